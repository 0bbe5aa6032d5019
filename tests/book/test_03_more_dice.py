"""Chapter 3's figure, lists and lesson plan, against counts made here."""

import re
from collections import Counter
from fractions import Fraction
from functools import cache
from itertools import product
from pathlib import Path
from unicodedata import normalize

import nbformat
import pytest
import sympy

from tests.variants import check_recipes, numbers

NAME = "03-more-dice"
BOOK = Path(__file__).parents[2] / "book"
FACES = range(1, 7)


@cache
def totals(number, sides=6):
    """Every roll of each half of the dice, paired up: ten dice have too many rolls to list at once."""
    faces = range(1, sides + 1)
    halves = [Counter(map(sum, product(faces, repeat=half))) for half in (number // 2, (number + 1) // 2)]
    counts = Counter()
    for a, b in product(*halves):
        counts[a + b] += halves[0][a] * halves[1][b]
    return counts


def source(cell_id):
    return next(cell.source for cell in nbformat.read(BOOK / f"{NAME}.ipynb", 4).cells if cell.id == cell_id)


def test_the_four_shapes(run_chapter):
    (figure,) = run_chapter(NAME)["four-shapes"].figures
    for number, ax in zip([1, 2, 3, 10], figure.axes, strict=True):
        drawn = {round(bar.get_center()[0]): bar.get_height() for bar in ax.patches}
        assert ax.get_title() == f"{number}d6"
        assert drawn == pytest.approx({total: 100 * n / 6**number for total, n in totals(number).items()})


def combinations_making(total, sides=6):
    """Each combination of three faces with this total, as it is written, and its number of rolls."""
    rolls = (roll for roll in product(range(1, sides + 1), repeat=3) if sum(roll) == total)
    return Counter("+".join(map(str, sorted(roll))) for roll in rolls)


@pytest.mark.parametrize(("total", "column"), [(9, 0), (10, 2)])
def test_galileos_lists_and_their_orders(total, column, run_chapter):
    cells, found = run_chapter(NAME), combinations_making(total)
    assert f"Total {total}: {', '.join(found)}" in repr(cells["opening-picture"].value).splitlines()
    shown = {row[column]: int(row[column + 1]) for row in cells["count-orders"].value.rows[1:]}
    assert shown == {**found, "All six": found.total()}
    assert re.search(
        rf"is {total}\) = {found.total()}/216 . {found.total() / 216:.1%}", source("orders-result")
    )


def test_the_short_simulation_misleads_and_the_long_one_does_not(run_chapter):
    cells = run_chapter(NAME)
    score = re.search(r"9 wins this run, (\d+ to \d+)", repr(cells["an-evening"].value))[1]
    assert f"by {score}" in source("evening-result")
    nines, tens = (numbers(row[1]) for row in cells["a-lifetime"].value.rows[1:])
    assert nines < tens


def test_the_sliding_sum_in_python(run_chapter):
    cells = run_chapter(NAME)
    assert cells["one-window"].value == totals(3)[9]
    assert cells["add-a-die"].value is cells["many-dice"].value is True
    assert cells["middle-share"].value == sum(totals(10)[total] for total in range(30, 41)) / 6**10


def test_the_code_lists_and_tallies_every_roll(run_chapter):
    cells = run_chapter(NAME)
    rolls = list(product(FACES, repeat=3))
    assert cells["all-rolls"].value == len(rolls)
    assert cells["list-orders"].value == [roll for roll in rolls if sorted(roll) == [1, 4, 4]]
    assert cells["tally-rolls"].value == (totals(3)[9], totals(3)[10])
    assert "the same {} and {}.".format(*cells["tally-rolls"].value) in source("tally-rolls-comes")


def test_the_simulated_evening_misleads_until_it_is_made_longer(run_chapter):
    nines, tens = run_chapter(NAME)["own-evening"].value
    assert nines > tens
    assert f"by {nines} to {tens}." in source("own-evening-result")
    longer = {}
    exec(source("own-evening").replace("200", "20000"), longer)
    assert longer["evening"].count(9) < longer["evening"].count(10)


def test_sicherman_dice_share_out_the_factors_of_two_d6(run_chapter):
    x = sympy.Symbol("x")
    shared, last = x * (x + 1) * (x**2 + x + 1), x**2 - x + 1
    for factors, faces in [
        (shared * last, FACES),
        (shared, [1, 2, 2, 3, 3, 4]),
        (shared * last**2, [1, 3, 4, 5, 6, 8]),
    ]:
        assert sympy.expand(factors) == sum(x**face for face in faces)
    assert run_chapter(NAME)["sicherman"].value == [totals(2)[total] for total in range(12, 1, -1)]


def test_the_cubed_polynomial_is_written_out_correctly(run_chapter):
    terms = re.findall(r"(\d*)x\^\{(\d+)\}", source("cube-result").split("\n\n")[1])
    assert {int(total): int(ways or 1) for ways, total in terms} == totals(3)
    assert run_chapter(NAME)["cube-it"].value == (totals(3)[9], totals(3)[10])


def test_the_table_of_ways_to_reach_nine():
    for face in FACES:
        assert f"| {face} | {9 - face} | {totals(2)[9 - face]} |" in source("add-one-die-at-a-time-more")


def every_roll(*sides):
    return list(product(*(range(1, each + 1) for each in sides)))


def outcomes(text):
    found = numbers(text)
    number, sides = (found[2], found[1]) if "spinner" in text else (found[0], found[2])
    return totals(number, sides).total()


def orders(text):
    _, _, sides, total, *_ = numbers(text)
    found = combinations_making(total, sides)
    assert re.findall(r"\d+\+\d+\+\d+", text) == list(found)
    return found.total()


def listed_ways(text):
    return numbers(re.search(r"in ([\d, ]+) ways", text)[1])


def with_a_third_die(text):
    sides, new = map(int, re.findall(r"numbered 1 to (\d+)", text))
    assert listed_ways(text) == list(totals(2, sides).values())
    return sum(sum(roll) == numbers(text)[-1] for roll in every_roll(sides, sides, new))


def with_one_more_die(text):
    (number, sides, low, high, *_), (*_, more, _, total) = numbers(text), numbers(text)
    assert listed_ways(text) == [totals(number, sides)[each] for each in range(low, high + 1)]
    return totals(more, sides)[total]


def better_choice(text):
    target, _, _, top, number, _, sides, *_ = numbers(text)
    one, several = (
        Fraction(sum(sum(roll) >= target for roll in rolls), len(rolls))
        for rolls in (every_roll(top), every_roll(*[sides] * number))
    )
    return re.findall(r"- (.*)", text)[0 if one > several else 1 if several > one else 2]


def from_a_polynomial(text):
    sides, (spins, total) = numbers(text)[1], numbers(text)[-2:]
    ways = totals(spins, sides)
    terms = re.findall(r"(\d*)x(\d+)", normalize("NFKC", text.partition("gives")[2]))
    assert {int(power): int(count or 1) for count, power in terms} == ways
    return Fraction(ways[total], ways.total())


def of_three(text):
    number, _, sides, total = numbers(text)
    return Fraction(totals(number, sides)[total], totals(number, sides).total())


def of_odd_dice(text):
    _, *faces, _, total = numbers(text)
    return Fraction(sum(a + b == total for a, b in product(faces, faces)), len(faces) ** 2)


def reasons(text):
    first, second = re.findall(r"\d\+\d\+\d", text)
    few, many = (combinations_making(sum(numbers(each)))[each] for each in (first, second))
    assert few < many
    return [f"{second} has {many} orders and {first} has only {few}"]


def test_every_variant(run_chapter):
    solvers = {
        "three-d4-rolls": outcomes,
        "three-dice-six": orders,
        "slide-a-d4": with_a_third_die,
        "three-ways-to-eighteen": better_choice,
        "read-a-polynomial": from_a_polynomial,
        "mixed-rolls": lambda text: len(every_roll(*map(int, re.findall(r"\d+", text)))),
        "three-dice-four": of_three,
        "slide-to-four": with_one_more_die,
        "odd-die": of_odd_dice,
        "why-orders": reasons,
    }
    check_recipes(run_chapter(NAME), solvers)


def test_the_mistakes_in_sliding_to_five_dice(run_chapter):
    exercise, four = run_chapter(NAME)["slide-to-four"].value, totals(4)
    assert exercise.check(str(totals(5)[12])).status == "right"
    for response, words in [
        (sum(four[total] for total in range(7, 13)), "includes 12"),
        (sum(four[total] for total in range(12)), "every total below 12"),
        (6 * four[12], "one count by 6"),
    ]:
        assert words in exercise.check(str(response)).message


def test_the_numbers_in_the_plan():
    plan = (BOOK / "teachers" / "plans" / f"{NAME}.md").read_text(encoding="utf-8")
    three = totals(3)
    assert f"ways for 9 and 10 ({three[9]} and {three[10]})" in plan
    assert f"11, by {three[11]} ways to {three[12]}" in plan
    assert f"about {450 * three[9] / 216:.0f} nines and {450 * three[10] / 216:.0f} tens" in plan
    assert f"({sum(totals(10)[total] for total in range(30, 41)) / 6**10:.1%})" in plan
    assert f"12 with five dice | {totals(5)[13]} |" in plan
    coins = Counter(map(sum, product([1, 2], repeat=3)))
    assert f"the ways {', '.join(map(str, coins.values()))}" in plan
    doubles = sum(a == b for a, b in product([1, 2, 2, 3, 3, 4], [1, 3, 4, 5, 6, 8]))
    assert f"(No: {doubles}/36, against 6/36.)" in plan
    assert f"five coins give {', '.join(map(str, totals(5, 2).values()))}" in plan
    for number, word in [(2, "two"), (4, "four"), (6, "six")]:
        assert f"{totals(number, 2)[3 * number // 2]}/{2**number} with {word}" in plan
