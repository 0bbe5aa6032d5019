"""What chapter 4 draws, its questions, and the numbers in its lesson plan."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from statistics import median, mode

import nbformat
import pytest

from dicebook import dice
from dicebook.pictures import decimal
from tests.chapters import BOOK
from tests.variants import check_recipes, numbers

NAME = "04-averages"
PLAN = (BOOK / "teachers" / "plans" / f"{NAME}.md").read_text(encoding="utf-8")
MOVES = list(map(max, product(range(1, 5), repeat=2)))


def mean_by_listing(keep, *sides):
    values = [keep(roll) for roll in product(*(range(1, each + 1) for each in sides))]
    return Fraction(sum(values), len(values))


def test_the_running_average_settles_between_the_right_lines(run_chapter):
    average, higher, single = run_chapter(NAME)["settling"].figures[0].axes[0].lines
    moves = dice("2d4h1").sample(1000, seed=1)
    assert list(average.get_xdata()) == list(range(1, 1001))
    assert list(average.get_ydata()) == pytest.approx([sum(moves[:n]) / n for n in range(1, 1001)])
    assert set(higher.get_ydata()) == {mean_by_listing(max, 4, 4)}
    assert set(single.get_ydata()) == {mean_by_listing(max, 4)}
    low, high = average.axes.get_ylim()
    assert all(low < y < high for y in average.get_ydata())


def test_the_two_staircases_make_a_rectangle(run_chapter):
    up, down = run_chapter(NAME)["staircase"].figures[0].axes[0].containers
    assert [(bar.get_y(), bar.get_height()) for bar in up] == [(0, face) for face in range(1, 7)]
    assert [(bar.get_y(), bar.get_height()) for bar in down] == [(face, 7 - face) for face in range(1, 7)]


def test_the_midrange_and_the_mode_are_named_as_mistakes(run_chapter):
    exercise = run_chapter(NAME)["mean-of-higher"].value
    assert exercise.check("25/8").status == "right"
    assert "midrange" in exercise.check("5/2").message
    assert "mode" in exercise.check("4").message


def mean(values):
    return Fraction(sum(values), len(values))


def midrange(values):
    return Fraction(min(values) + max(values), 2)


def distances(pivot):
    return [sum(max(side * (move - pivot), 0) for move in MOVES) for side in (-1, 1)]


def spinner(text):
    pairs = re.findall(r"(\d+) with probability 0\.(\d)", text)
    sectors = [int(score) for score, tenths in pairs for _ in range(int(tenths))]
    assert len(sectors) == 10
    return mean(sectors)


def kept(text):
    _, sides, value = numbers(text)
    keep = max if "higher" in text else min
    return [roll for roll in product(range(1, sides + 1), repeat=2) if keep(roll) == value]


def game(text):
    sizes = [int(each) for each in re.findall(r"1 to (\d+)", text)]
    rule = max if "higher" in text else min if "lower" in text else lambda roll: max(roll) - min(roll)
    scores = list(map(rule, product(range(1, sizes[0] + 1), range(1, sizes[-1] + 1))))
    for score, count in re.findall(r"(\d+) has (\d+) way", text):
        assert scores.count(int(score)) == int(count)
    return mean(scores)


def run_of_faces(text):
    sides, *shown = numbers(text)
    faces = range(shown[0], shown[-1] + 1, shown[1] - shown[0] if "so on" in text else 1)
    assert len(faces) == sides
    return mean(faces)


def many_dice(text):
    count, _, sides = numbers(text)
    ways = Counter([0])
    for _ in range(count):
        ways = sum(
            (Counter({t + face: n for t, n in ways.items()}) for face in range(1, sides + 1)), Counter()
        )
    return Fraction(sum(total * n for total, n in ways.items()), ways.total())


def missing_face(text):
    *known, wanted = numbers(text)[2:]
    return next(face for face in range(99) if mean([*known, face]) == wanted)


@cache
def balances_halfway(option):
    dice = [range(1, int(sides) + 1) for sides in re.findall(r"d(\d+)", option)]
    if "higher" in option:
        values = list(map(max, product(*dice * 2)))
    elif "best" in option:
        values = [sum(roll) - min(roll) for roll in product(*dice * 4)]
    else:
        values = list(map(sum, product(*dice))) if dice else numbers(option)
    return mean(values) == midrange(values)


def safe(text):
    (only,) = filter(balances_halfway, text.split("\n- ")[1:])
    return only


def not_halfway(text):
    faces = numbers(text)[:6]
    assert f"which is {float(midrange(faces)):g}." in text
    return [f"{sum(faces)}/6", "below" if mean(faces) < midrange(faces) else "above"]


def test_every_variant(run_chapter):
    solvers = {
        "spinner": spinner,
        "pick-threes": kept,
        "mean-of-higher": game,
        "run-of-faces": run_of_faces,
        "ten-dice": many_dice,
        "mean-d12": run_of_faces,
        "odd-die": lambda text: mean(numbers(text)[1:]),
        "mean-of-lower": game,
        "missing-face": missing_face,
        "which-is-safe": safe,
        "why-not-midrange": not_halfway,
    }
    check_recipes(run_chapter(NAME), solvers)


def test_the_beam_is_argued_from_distances(run_chapter):
    rows = run_chapter(NAME)["distances"].value.rows[1:]
    pivots = {"Midrange": midrange(MOVES), "Median": median(MOVES), "Mean": mean(MOVES), "Mode": mode(MOVES)}
    assert {name: list(map(Fraction, row)) for name, *row in rows} == {
        name: [pivot, *distances(pivot)] for name, pivot in pivots.items()
    }
    for pivot in 2.5, 3:
        assert "from {}: {:g} on the left and {:g} on the right".format(pivot, *distances(pivot)) in PLAN
    below = sum(move < mean(MOVES) for move in MOVES)
    assert f"{below} blocks on the left and {16 - below} on the right" in PLAN


@pytest.mark.parametrize("n", range(1, 13))
def test_each_step_to_the_mean_of_the_higher_die(n):
    assert Counter(map(max, product(range(1, n + 1), repeat=2)))[n] == 2 * n - 1
    assert n * (n + 1) * (4 * n - 1) - (n - 1) * n * (4 * n - 5) == n * (12 * n - 6)
    assert mean_by_listing(max, n, n) == Fraction((n + 1) * (4 * n - 1), 6 * n)


@pytest.mark.parametrize("n", [4, 6, 8])
def test_the_findings_of_the_investigation(n):
    cards = [lambda roll: roll[0] + 1, max, lambda roll: roll[1] if roll[0] == 1 else roll[0]]
    rises = [mean_by_listing(card, n, n) - mean_by_listing(sum, n) for card in cards]
    assert f"| d{n} | {' | '.join(map(str, rises))} |" in PLAN


def test_the_numbers_in_the_plan():
    assert f"100 ({sum(range(1, 101)):,})" in PLAN
    assert f"{mean_by_listing(max, 4, 4)} and {mean_by_listing(min, 4, 4)}" in PLAN
    assert f"{mean_by_listing(max, 6, 6)} ≈ {decimal(mean_by_listing(max, 6, 6))}" in PLAN


def test_the_code_finds_each_mean_as_the_library_does(run_chapter):
    cells = run_chapter(NAME)
    expected = {
        "define-mean": [dice("d4").mean],
        "mean-of-totals": [dice("2d4").mean],
        "routes": [dice("2d4").mean],
        "mean-of-highs": [mean(MOVES)] * 2,
        "beam-sum": [0],
        "add-means": [dice("d4 + d8").mean] * 2,
        "lopsided": [mean([1, 1, 3, 3, 3, 4]), midrange([1, 4]), False],
    }
    for cell, values in expected.items():
        assert cells[cell].printed.split() == list(map(str, values)), cell
    assert cells["mirror"].value == (dice("2d4").is_symmetric, dice("2d4h1").is_symmetric) == (True, False)
    assert cells["formula-higher"].value is True


def test_the_simulated_players_in_the_code(run_chapter):
    cells = run_chapter(NAME)
    assert cells["own-moves"].value == pytest.approx(mean(MOVES), abs=0.1)
    assert [cells["first-player"].value * 1000] == pytest.approx(numbers(cells["simulate"].value.rows[1][1]))


def test_the_sum_promised_for_a_pivot_at_the_midrange():
    text = {cell.id: cell.source for cell in nbformat.read(BOOK / f"{NAME}.ipynb", 4).cells}
    left, right = distances(2.5)
    assert f"{right:g} − {left:g} = {sum(move - 2.5 for move in MOVES):g}." in text["beam-sum-comes"]
