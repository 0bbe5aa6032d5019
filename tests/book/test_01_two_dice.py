"""Chapter 1's figure, simulations and lesson plan, against counts made here."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache, reduce
from itertools import product
from math import exp, lgamma, log, sqrt
from operator import add, ge, gt, le, lt, mul

import nbformat
import numpy
import pytest

from dicebook import dice
from tests.chapters import BOOK
from tests.variants import check_recipes, numbers

NAME = "01-two-dice"
PLAN = BOOK / "teachers" / "plans" / f"{NAME}.md"


def source(cell_id):
    return next(cell.source for cell in nbformat.read(BOOK / f"{NAME}.ipynb", 4).cells if cell.id == cell_id)


def totals(sides):
    return Counter(map(sum, product(range(1, sides + 1), repeat=2)))


@cache
def seven_wins(rolls):
    """The chance that 7 is the single tallest bar, with no simulation.

    The bars are distributed like independent Poisson counts, given that they add up to `rolls`.
    """

    def poisson(mean):
        return [exp(k * log(mean) - mean - lgamma(k + 1)) for k in range(rolls + 1)]

    others = {total: poisson(rolls * ways / 36) for total, ways in totals(6).items()}
    found = 0
    for sevens, weight in enumerate(others.pop(7)):
        if sevens and weight > 1e-12:
            shorter = reduce(numpy.convolve, (bar[:sevens] for bar in others.values()))
            found += weight * shorter[rolls - sevens : rolls - sevens + 1].sum()
    return found / poisson(rolls)[rolls]


def test_the_exact_chance_that_seven_wins_agrees_with_a_hand_count():
    assert seven_wins(3) == pytest.approx((6**3 + 3 * 6**2 * 30) / 36**3)


def test_each_pupil_has_the_bars_and_the_winner_described(run_chapter):
    (figure,) = run_chapter(NAME)["four-pupils"].figures
    winners = []
    for seed, ax in enumerate(figure.axes, start=1):
        drawn = {round(bar.get_center()[0]): bar.get_height() for bar in ax.patches}
        rolls = dice("2d6").sample(30, seed=seed)
        assert drawn == {total: rolls.count(total) for total in range(2, 13)}
        winners.append([total for total in drawn if drawn[total] == max(drawn.values())])
    assert winners == [[3], [6, 7, 8], [10], [7]]


def test_the_simulations_are_within_luck_of_the_exact_chances(run_chapter):
    cells = run_chapter(NAME)
    shown = [("30", cells["seven-wins"].value.rows[1][2]), *cells["longer-runs"].value.rows[1:]]
    for (rolls, share), runs in zip(shown, [2000, 800, 800, 800], strict=True):
        exact = seven_wins(*numbers(rolls))
        assert numbers(share)[0] / 100 == pytest.approx(
            exact, abs=3 * sqrt(exact * (1 - exact) / runs) + 0.005
        )


def test_the_table_of_peaks(run_chapter):
    for name, peak, ways in run_chapter(NAME)["six-peaks"].value.rows[1:]:
        assert totals(numbers(name)[1]).most_common(1) == [(int(peak), int(ways))]


def rolls_in(text):
    """Every outcome of the two dice or spinners that a question describes."""
    sides = [int(each) for each in re.findall(r"\b1 to (\d+)", text)] or [4 if "four-sided" in text else 6]
    return list(product(range(1, sides[0] + 1), range(1, sides[-1] + 1)))


def probability(text, test):
    return Fraction(sum(test(a + b) for a, b in rolls_in(text)), len(rolls_in(text)))


def of_the_total(text):
    total = int(re.search(r"total (?:is|of) (\d+)", text)[1])
    return probability(text, lambda each: each == total)


def of_a_range(text):
    words = re.search(r"total is (.*?)\.", text)[1]
    compare = {"or more": ge, "more than": gt, "or less": le, "less than": lt}[words.strip("0123456789 ")]
    return probability(text, lambda each: compare(each, *numbers(words)))


def cells_of_the_event(text):
    rule = add if "total" in text else mul if "multiply" in text else lambda a, b: abs(a - b)
    return [roll for roll in rolls_in(text) if rule(*roll) == numbers(text)[-1]]


def conclusion(text):
    """By how often fair dice put the rival at least that far ahead of 7."""
    _, _, throws, rival, seen, _, sevens, *_ = numbers(text)
    step = [6 / 36, (30 - totals(6)[rival]) / 36, totals(6)[rival] / 36]
    leads = numpy.fft.irfft(numpy.fft.rfft(step, 2 * throws + 2) ** throws)
    share = leads[throws + seen - sevens :].sum()
    assert not 1e-5 < share < 0.05
    return next(line[2:] for line in text.splitlines() if ("common" if share > 0.01 else "biased") in line)


def reasons(text):
    rolls = rolls_in(text)
    ways = Counter(map(sum, rolls))
    if claim := re.search(r"(\d+) pairs of numbers that make (\d+), and \1 that make (\d+)", text):
        pairs, odd, even = map(int, claim.groups())
        assert [sum(a <= b and a + b == total for a, b in rolls) for total in (odd, even)] == [pairs, pairs]
        return [f"{odd} has {ways[odd]} ways and {even} has only {ways[even]}"]
    assert f"There are {len(ways)} possible totals" in text
    return [f"probability is {of_the_total(text) * len(rolls)}/{len(rolls)}"]


def test_every_variant(run_chapter):
    solvers = {
        "ways-eight": lambda text: of_the_total(text) * len(rolls_in(text)),
        "total-five": of_the_total,
        "two-d8": of_the_total,
        "catan-corner": lambda text: probability(text, lambda total: total in numbers(text)[2:]),
        "pick-nine": cells_of_the_event,
        "rolls-two-d10": lambda text: len(rolls_in(text)),
        "ten-or-more": of_a_range,
        "expect-fours": lambda text: of_the_total(text) * int(re.search(r"(\d+) times", text)[1]),
        "eight-won": conclusion,
        "why-eleven": reasons,
    }
    check_recipes(run_chapter(NAME), solvers)


def test_the_loops_and_the_tables_count_every_roll(run_chapter):
    cells = run_chapter(NAME)
    assert cells["nested-loops"].value == list(totals(6).values())
    lines = []
    for sides in (4, 6, 8, 10, 12, 20):
        lines += [f"--- {sides}-Sided Dice ---", *(f"{s}: {ways}" for s, ways in totals(sides).items())]
    assert cells["score-table"].printed.splitlines() == lines


@pytest.mark.parametrize(
    ("cell", "mistakes"),
    [
        ("count-rolls", {"12": "adds-for-multiplies", "21": "ignores-order"}),
        ("ways-eight", {"6": "counts-twice", "3": "ignores-order"}),
        ("total-five", {"1/11": "equally-likely", "2/21": "ignores-order", "2/36": "ignores-order"}),
        ("two-d8", {"5/36": "wrong-denominator", "3/64": "ignores-order", "6/64": "counts-twice"}),
    ],
)
def test_the_usual_mistakes_are_named(run_chapter, cell, mistakes):
    exercise = run_chapter(NAME)[cell].value
    assert {response: exercise.check(response).mistake for response in mistakes} == mistakes


def test_the_answer_for_six_sided_dice_is_recognised(run_chapter):
    assert "probability for two six-sided dice" in run_chapter(NAME)["two-d8"].value.check("1/36").message


def test_the_dice_that_answer_the_investigation():
    plan, faces = PLAN.read_text(encoding="utf-8"), r"((?:\d+, ){5}\d+)"
    pairs = re.findall(
        f"{faces} with {faces}", plan.replace("an ordinary die with one marked", "1, 2, 3, 4, 5, 6 with")
    )
    for (first, second), top in zip(pairs, [12, 12, 12, 9], strict=True):
        ways = Counter(map(sum, product(numbers(first), numbers(second))))
        assert ways == dict.fromkeys(range(1, top + 1), 36 // top)


def test_the_numbers_in_the_plan():
    plan = PLAN.read_text(encoding="utf-8")
    for rolls, runs in [(30, "runs of 30"), (100, "100"), (450, "450"), (1500, "1,500")]:
        assert f"{seven_wins(rolls):.0%} of {runs}" in plan
    assert f"predictions ({totals(4).most_common(1)[0][0]} and {totals(8).most_common(1)[0][0]})" in plan
    assert f"loses in {36 - totals(6)[7]} of the 36" in plan
    products = Counter(a * b for a, b in product(range(1, 7), repeat=2))
    (first, most), (second, tied), (_, third) = products.most_common(3)
    assert most == tied > third
    assert f"({first} and {second}, with {most} ways each.)" in plan


def test_the_code_counts_rolls_as_the_library_does(run_chapter):
    cells, library = run_chapter(NAME), dice("2d6")
    assert cells["all-rolls"].value == library.sample_space_size
    assert cells["sevens"].value == [(first, 7 - first) for first in range(1, 7)]
    assert cells["piles"].value == totals(6)
    assert cells["piles-agree"].value is True
    assert cells["define-p"].value == library.probability(7)
    cards = [72 * sum(map(library.probability, corner)) for corner in [(2, 8, 11), (4, 5, 10)]]
    assert numbers(cells["expected-cards"].printed) == cards == numbers(source("expected-cards-comes"))


def test_the_simulated_rolls_are_read_back_correctly(run_chapter):
    cells = run_chapter(NAME)
    (winner, points), (second, _), (third, _) = cells["thousand-rolls"].value
    said = f"{winner} wins with {points} points, ahead of {second} and {third}."
    assert said in source("thousand-rolls-result")
    runs = map(numbers, cells["four-runs"].printed.splitlines())
    assert [rolls for rolls, top, most, _, fewer in runs if top == 7 and most > fewer] == [1500]
