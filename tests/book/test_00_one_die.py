"""The One die page, against lists of every outcome."""

import re
from fractions import Fraction
from itertools import count, product
from random import Random

import nbformat
import pytest

from tests.chapters import BOOK
from tests.variants import check_recipes, numbers

NAME = "00-one-die"


def source(cell_id):
    return next(cell.source for cell in nbformat.read(BOOK / f"{NAME}.ipynb", 4).cells if cell.id == cell_id)


def share(outcomes, test):
    return Fraction(sum(map(test, outcomes)), len(outcomes))


def decimals(text):
    return [Fraction(each) for each in re.findall(r"0\.\d+", text)]


def hundred_sections(probability):
    return [section < 100 * probability for section in range(100)]


def bag(text):
    return [colour for many, colour in re.findall(r"(\d+) (\w+) dice", text) for _ in range(int(many))]


def one_roll(text):
    words, number = re.search(r"is (\w+ \w+) (\d+)\?", text).groups()
    test = {"more than": int.__gt__, "less than": int.__lt__, "at least": int.__ge__}[words]
    return share(range(1, numbers(text)[0] + 1), lambda face: test(face, int(number)))


def from_trials(text):
    rolls = [face for face, many in enumerate(numbers(text.split("Frequency")[1]), 1) for _ in range(many)]
    return share(rolls, lambda face: face == numbers(text)[0])


def how_many_times(text):
    sections, red, spins = numbers(text)
    return sum(spin % sections < red for spin in range(spins))


def which_letter(text):
    _, blue, white = numbers(text)[:3]
    wanted = share(["blue"] * blue + ["white"] * white, lambda colour: f"lands on {colour}" in text)
    (letter,) = (name for name, at in re.findall(r"([A-D]) at ([\d/]+)", text) if Fraction(at) == wanted)
    return letter


def repeated_faces(text):
    _, *faces, wanted = numbers(text)
    return share(faces, lambda face: face == wanted)


def missing(text):
    row = text.split("Probability | ")[1].split(" | ")
    assert f"the number {row.index('?') + 1}?" in text
    return next(Fraction(n, 100) for n in range(101) if Fraction(n, 100) + sum(decimals(text)) == 1)


def biased_expected(text):
    return share(hundred_sections(*decimals(text)), bool) * int(re.search(r"(\d+) times", text)[1])


def why_not_half(text):
    dice, colour = bag(text), re.search(r"probability of (\w+)", text)[1]
    return [f"P({colour}) = {dice.count(colour)}/{len(dice)}"]


def how_many_blue(text):
    red, top, bottom = numbers(text)
    return next(blue for blue in range(200) if Fraction(red, red + blue) == Fraction(top, bottom))


def two_missing(text):
    times = 2 if "twice" in text else numbers(text)[-1]
    white = next(n for n in count() if 100 * sum(decimals(text)) + n + times * n >= 100)
    return Fraction(times * white, 100)


def test_every_variant_has_the_right_answer(run_chapter):
    solvers = {
        "one-roll": one_roll,
        "from-a-bag": lambda text: share(bag(text), lambda colour: f"is {colour}?" in text),
        "not-happening": lambda text: share(hundred_sections(*decimals(text)), lambda hit: not hit),
        "from-trials": from_trials,
        "how-many-times": how_many_times,
        "which-letter": which_letter,
        "repeated-faces": repeated_faces,
        "missing-probability": missing,
        "biased-expected": biased_expected,
        "why-not-half": why_not_half,
        "how-many-blue": how_many_blue,
        "two-missing": two_missing,
    }
    check_recipes(run_chapter(NAME), solvers)


def test_the_scale_marks_each_event_at_its_share_of_the_faces(run_chapter):
    events = {"a 7": [7], "a 6": [6], "odd": range(1, 10, 2), "under 10": range(10)}
    for name, hits in events.items():
        assert f"{name} at {share(range(1, 7), hits.__contains__)}" in repr(
            run_chapter(NAME)["the-scale"].value
        )


def test_the_relative_frequency_jumps_and_then_settles(run_chapter):
    (figure,) = run_chapter(NAME)["settling"].figures
    heights = figure.axes[0].lines[0].get_ydata()
    assert max(heights[:20]) - min(heights[:20]) > 0.1
    assert max(heights) < figure.axes[0].get_ylim()[1]
    assert list(heights[-50:]) == pytest.approx([1 / 6] * 50, abs=0.015)


def test_all_the_code_that_shows_can_be_hidden():
    for cell in nbformat.read(BOOK / f"{NAME}.ipynb", 4).cells:
        if cell.cell_type == "code":
            assert {"hide-input", "exercise", "explorer", "about-code"} & {*cell.metadata.tags}


def test_the_plans_figures():
    no_sixes = share(list(product(range(1, 7), repeat=4)), lambda rolls: 6 not in rolls) ** 5
    plan = (BOOK / "teachers" / "plans" / f"{NAME}.md").read_text(encoding="utf-8")
    assert f"{float(no_sixes):.1%} of pairs" in plan
    assert round(1 / (1 - (1 - no_sixes) ** 15)) == 3


def test_the_code_counts_faces_as_the_library_does(run_chapter):
    cells = run_chapter(NAME)
    assert cells["list-odd"].value == 3
    assert cells["divide"].value == share(cells["list-faces"].value, lambda face: face % 2)
    marks = re.findall(r" at ([\d/]+)", repr(cells["the-scale"].value))
    assert cells["define-p"].printed.split() == marks
    assert "{}, {}, {} and {},".format(*marks) in source("define-p-result")
    assert cells["not-a-six"].printed == 2 * cells["book-die"].printed == "5/6\n5/6\n"


def test_the_simulated_rolls_are_read_back_correctly(run_chapter):
    cells = run_chapter(NAME)
    assert cells["first-roll"].value == Random(1).randint(1, 6) != Random(5).randint(1, 6)
    rolls = numbers(cells["twenty-rolls"].printed)
    assert (len(rolls), set(rolls)) == (20, {1, 2, 3, 4, 5, 6})
    said = f"{rolls.count(6)} sixes, so the relative frequency is {cells['share-of-sixes'].value}."
    assert said in source("share-of-sixes-result")
    sixes = numbers(cells["sixty-rolls"].printed)
    assert (len(sixes), sixes.count(10)) == (5, 1)
    assert f"from {min(sixes)} to {max(sixes)}." in source("sixty-rolls-result")
