"""Chapter 2's figures and lesson plan, against counts made here."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from pathlib import Path

from dicebook import dice
from tests.variants import check_recipes, numbers

NAME = "02-triangle"
PLAN = Path(__file__).parents[2] / "book" / "teachers" / "plans" / f"{NAME}.md"


@cache
def totals(first, second):
    return Counter(map(sum, product(range(1, first + 1), range(1, second + 1))))


def bars(ax):
    return {round(bar.get_center()[0]): bar.get_height() for bar in ax.patches}


def test_the_six_triangles(run_chapter):
    (figure,) = run_chapter(NAME)["six-pairs"].figures
    drawn = {ax.get_title(): bars(ax) for ax in figure.axes}
    assert drawn == {f"2d{sides}": totals(sides, sides) for sides in (4, 6, 8, 10, 12, 20)}


def test_each_bar_stops_at_the_lower_line(run_chapter):
    (figure,) = run_chapter(NAME)["two-lines"].figures
    (ax,) = figure.axes
    lines = {line.get_label(): line.get_xydata().tolist() for line in ax.lines}
    assert lines == {"s − 1": [[2, 1], [12, 11]], "13 − s": [[2, 11], [12, 1]]}
    assert bars(ax) == totals(6, 6)


def test_the_formula_given_for_unlike_dice():
    for m, n in product(range(1, 13), repeat=2):
        if m <= n:
            assert totals(m, n) == {s: min(s - 1, m + n + 1 - s, m) for s in range(2, m + n + 1)}


def test_the_check_passes_the_formula_and_catches_the_bad_copy(run_chapter):
    cases = [(s, n, ways) for n in range(1, 21) for s, ways in totals(n, n).items()]
    shown = [numbers(row[1]) for row in run_chapter(NAME)["check-formula"].value.rows[1:]]
    assert shown == [[400, len(cases)], [sum(min(s - 1, 2 * n - s) == ways for s, n, ways in cases), 400]]


def test_each_step_of_the_proof_from_the_diagonals():
    for n in range(1, 13):
        rolls = list(product(range(1, n + 1), repeat=2))
        making = {s: [roll for roll in rolls if sum(roll) == s] for s in range(2, 2 * n + 1)}
        for s, diagonal in making.items():
            assert sorted((n + 1 - a, n + 1 - b) for a, b in diagonal) == making[2 * n + 2 - s]
            assert s > n + 1 or [row for row, _ in diagonal] == list(range(1, s))


def sides_in(text):
    sides = [int(each) for each in re.findall(r"numbered 1 to (\d+)", text)]
    return sides[0], sides[-1]


def total_in(text):
    return int(re.findall(r"total (?:is|of) (\d+)", text)[-1])


def rolls_making(text):
    faces = range(1, sides_in(text)[0] + 1)
    total = total_in(text)
    return [roll for roll in product(faces, faces) if sum(roll) == total]


def likeliest(text):
    ways = totals(*sides_in(text))
    return [total for total in ways if ways[total] == max(ways.values())]


def number_of_sides(text):
    ways, total = numbers(text)[-2:]
    (sides,) = (n for n in range(1, 2 * total) if totals(n, n)[total] == ways)
    return sides


def reasons(text):
    rolls = rolls_making(text)
    assert numbers(text)[-1] != len(rolls)
    return [f"show {rolls[0][0]} to {rolls[-1][0]}, so there are {len(rolls)} ways"]


def test_every_variant(run_chapter):
    solvers = dict.fromkeys(
        ["use-the-formula", "fifty-sides", "out-of-range"], lambda text: len(rolls_making(text))
    ) | {
        "peak-thirty": lambda text: likeliest(text)[0],
        "pick-diagonal": rolls_making,
        "lowest-face": lambda text: (min if "smallest" in text else max)(rolls_making(text))[0],
        "chance-thirty-three": lambda text: Fraction(
            len(rolls_making(text)), totals(*sides_in(text)).total()
        ),
        "find-the-sides": number_of_sides,
        "flat-top": lambda text: len(likeliest(text)),
        "why-rule-stops": reasons,
    }
    check_recipes(run_chapter(NAME), solvers)


def test_the_findings_of_the_investigation():
    def differences(m, n):
        ways = Counter(abs(a - b) for a, b in product(range(1, m + 1), range(1, n + 1)))
        return [ways[each] for each in range(n)]

    shown = re.findall(r"differences 0 to 5 have (.*?) ways", PLAN.read_text(encoding="utf-8"))
    assert list(map(numbers, shown)) == [differences(6, 6), differences(4, 6)]
    for n in range(1, 13):
        assert differences(n, n) == [n, *(2 * (n - d) for d in range(1, n))]


def test_the_numbers_in_the_plan():
    plan = PLAN.read_text(encoding="utf-8")
    assert f"100-sided dice ({totals(100, 100)[150]})" in plan
    assert totals(8, 8)[6] == totals(8, 8)[12]
    assert totals(6, 6)[4] == totals(100, 100)[4]
    assert f"A total of 4 has {totals(6, 6)[4]} ways" in plan
    for m, n in product(range(2, 13), repeat=2):
        ways = list(totals(m, n).values())
        assert (ways.count(max(ways)) == 3) == (abs(m - n) == 2)


def test_the_code_counts_and_calculates_as_the_library_does(run_chapter):
    cells = run_chapter(NAME)
    assert cells["count-every-roll"].value == cells["formula"].value == dice("2d100").counts[150]
    assert cells["every-total"].value == dice("2d4").counts
    assert cells["check-all"].value is True
    assert cells["disagree"].value == [0, 14, 15, 16]
    firsts = [a for a, b in product(range(1, 101), repeat=2) if a + b == 150]
    assert cells["first-faces"].value == (firsts[0], firsts[-1], len(firsts))
    assert cells["billion-sides"].value == (500_000_001, 500_000_001)
