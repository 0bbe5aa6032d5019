"""Chapter 9's answers and prose, against lists of every draw and every person."""

import re
from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest

from dicebook import classroom
from tests.chapters import BOOK
from tests.variants import check_recipes, numbers

NAME = "09-trees-and-tables"
PROSE = (BOOK / f"{NAME}.ipynb").read_text(encoding="utf-8")


def share(outcomes, event, given=lambda _: True):
    left = [each for each in outcomes if given(each)]
    return Fraction(sum(map(event, left)), len(left))


def draws(blue, white, replace=False):
    bag = "B" * blue + "W" * white
    return ["".join(each) for each in (product(bag, bag) if replace else permutations(bag, 2))]


def match(pair):
    return pair[0] == pair[1]


def branch(outcomes, path):
    return share(outcomes, lambda each: each.startswith(path), lambda each: each.startswith(path[:-1]))


def ill_given_positive(ill, found, alarms, tests=1):
    """Rolls a d100 for the illness and another for each test."""
    results = Counter()
    for is_ill, ways in Counter(roll < ill for roll in range(100)).items():
        rolls = product(range(100), repeat=tests)
        results[is_ill] = ways * sum(max(each) < (found if is_ill else alarms) for each in rolls)
    return Fraction(results[True], results.total())


def shown(text):
    """The numbers that a diagram gives, by name."""
    return {name: int(count) for name, count in re.findall(r"^(.+): (\d+)$", text, re.MULTILINE)}


def bag_tree(text):
    pairs = draws(*numbers(text)[:2])
    return [*(branch(pairs, path) for path in ("W", "BB", "BW", "WB")), share(pairs, "BB".__eq__)]


def biased_tree(text):
    red, green = ("S" * int(n) + "N" * (10 - int(n)) for n in re.findall(r"probability 0\.(\d)", text))
    pairs = [a + b for a in red for b in green]
    return [*(branch(pairs, path) for path in ("N", "SN", "NS", "NN")), share(pairs, "NN".__eq__)]


def frequency_tree(text):
    games, first, top, bottom, wins = numbers(text)[:5]
    starts = [number % bottom < top for number in range(first)]
    seconds = [number < wins - sum(starts) for number in range(games - first)]
    return [len(seconds), *(each.count(won) for each in (starts, seconds) for won in (True, False))]


def fill_table(text):
    given = shown(text)
    dice = range(given["Total, Total"])
    red = set(dice[: given["Red, Total"]])
    small = set(dice[len(red) - given["Red, Small"] :][: given["Total, Small"]])
    green, large = set(dice) - red, set(dice) - small
    return map(len, [red & large, green & small, green & large, green, large])


def fill_venn(text):
    size, one, other, both = numbers(text)[:4]
    a, b = set(range(one)), set(range(one - both, one - both + other))
    return map(len, [a & b, a - b, b - a, set(range(size)) - a - b])


def read_venn(text):
    regions = {name: numbers(faces) for name, faces in re.findall(r"^(.+): ([\d, ]+)$", text, re.MULTILINE)}
    faces = range(1, numbers(text)[1] + 1)
    assert sorted(face for each in regions.values() for face in each) == list(faces)
    a, b = (regions[f"{name} only"] + regions["Both"] for name in "AB")
    events = {
        "A ∩ B": lambda face: face in a and face in b,
        "A ∪ B": lambda face: face in a or face in b,
        "A′": lambda face: face not in a,
        "A ∩ B′": lambda face: face in a and face not in b,
    }
    return share(faces, events[re.search(r"P\((.*)\)", text)[1]])


def read_table(text):
    rows = re.findall(r"(Year \d+) \| (\d+) \| (\d+)", text)
    pupils = [
        f"{year} and chose {game}"
        for year, *counts in rows
        for game, count in zip(("dice", "cards"), counts, strict=True)
        for _ in range(int(count))
    ]
    return share(pupils, lambda pupil: pupil in text)


def venn_given(text):
    known, asked = re.search(r"likes (\w+), .* like (\w+)\?", text).groups()
    pupils = [name.replace("Both", "Ludo Pig") for name in Counter(shown(text)).elements()]
    return share(pupils, lambda likes: asked in likes, lambda likes: known in likes)


def read_three_sets(text):
    sign = re.search(r"P\((.*?)\)", text)[1]
    regions = Counter(shown(text)).elements()
    pupils = [set(re.findall(r"\b[ABC]\b", name.replace("All three", "A B C"))) for name in regions]
    return share(pupils, lambda sets: "A" not in sets if sign == "A′" else set(sign.split(" ∩ ")) <= sets)


def why_not_square(text):
    pairs = draws(*numbers(text)[:2])
    return [f"= {pairs.count('BB')}/{len(pairs)}."]


def test_every_variant_of_every_recipe(run_chapter):
    solvers = {
        "fill-tree": bag_tree,
        "one-of-each": lambda text: 1 - share(draws(*numbers(text)[:2]), match),
        "fill-frequency-tree": frequency_tree,
        "fill-table": fill_table,
        "fill-venn": fill_venn,
        "read-venn": read_venn,
        "read-three-sets": read_three_sets,
        "fill-biased-tree": biased_tree,
        "read-table": read_table,
        "why-not-square": why_not_square,
        "venn-given": venn_given,
        "faulty-dice": lambda text: ill_given_positive(*numbers(text)[:3]),
    }
    check_recipes(run_chapter(NAME), solvers)


def test_the_single_questions(run_chapter):
    (size,) = (6 + white for white in range(20) if share(draws(6, white), "BB".__eq__) == Fraction(1, 7))
    answers = {
        "guess-match": "Different colours",
        "guess-positive": ill_given_positive(1, 90, 10),
        "second-test": ill_given_positive(1, 90, 10, tests=2),
        "how-many-dice": size,
    }
    for cell, answer in answers.items():
        assert run_chapter(NAME)[cell].value.check(answer).status == "right"


def test_the_bag_in_the_prose_and_on_the_tree(run_chapter):
    results, pairs = run_chapter(NAME), draws(3, 2)
    assert (sum(map(match, pairs)), len(pairs), len(draws(15, 15))) == (8, 20, 870)
    assert share(draws(3, 2, replace=True), match) == Fraction(52, 100)
    assert repr(results["all-pairs"].value).count("same") == 8
    assert round(int(results["experiment"].value.rows[1][1]), -2) == 400
    for name, words, *_ in results["bag-tree"].value.layout.entries:
        path = "".join(re.findall("[BW]", name))
        assert Fraction(words) == (share(pairs, path.__eq__) if "Result" in name else branch(pairs, path))


def test_three_pictures_show_one_box_of_dice(run_chapter):
    results = run_chapter(NAME)
    tree, venn = (shown(repr(results[cell].value)) for cell in ("box-tree", "box-venn"))
    ends = [tree[f"{colour}, then {shape}"] for colour in ("Blue", "White") for shape in ("d6", "d8")]
    a, b, c, d = ends
    assert ends == [14, 10, 4, 12] == [venn[n] for n in ("Both", "A: blue only", "B: d6 only", "Neither")]
    rows = [list(map(int, row[1:])) for row in results["box-table"].value.rows[1:]]
    assert rows == [[a, b, tree["Blue"]], [c, d, tree["White"]], [a + c, b + d, tree["Total"]]]
    assert [row[2] for row in rows] == [a + b, c + d, sum(ends)]


def test_the_trick_die_and_the_thousand_people(run_chapter):
    results = run_chapter(NAME)
    tries = Counter([("Trick", True)] * 6 + [("Fair", face == 6) for face in range(1, 7)] * 9)
    tree = shown(repr(results["trick-tree"].value))
    for die, is_six in product(("Trick", "Fair"), (True, False)):
        assert tree[f"{die}, then {'Six' if is_six else 'No six'}"] == tries[die, is_six]
    marks = [len(each.get_offsets()) for each in results["thousand-people"].figures[0].axes[0].collections]
    assert (sum(marks), marks[0] + marks[2]) == (1000, 10)
    assert Fraction(marks[0], marks[0] + marks[1]) == ill_given_positive(1, 90, 10) == Fraction(9, 108)


def test_the_fair_bags_in_the_plan():
    bags = ((blue, white) for white in range(1, 16) for blue in range(1, white + 1))
    assert [bag for bag in bags if 2 * share(draws(*bag), match) == 1] == [(1, 3), (3, 6), (6, 10), (10, 15)]


def last_fraction(explorer):
    return Fraction(re.findall(r"\d+/\d+", repr(explorer))[-1])


@pytest.mark.parametrize(("blue", "white", "replace"), [*product((1, 3, 10), (1, 2, 10), (False, True))])
def test_the_bag_explorer(blue, white, replace):
    events = {
        "The same colour": match,
        "Different colours": lambda pair: not match(pair),
        "Both blue": lambda pair: "W" not in pair,
        "At least one blue": lambda pair: "B" in pair,
        "The second is blue": lambda pair: pair[1] == "B",
    }
    explorer = classroom.explore_bag(blue, white)
    explorer.send("replace", replace)
    for name, event in events.items():
        explorer.send("event", name)
        assert last_fraction(explorer) == share(draws(blue, white, replace), event)


@pytest.mark.parametrize(
    ("rates", "says"),
    [
        ((1, 90, 10), "8.3%"),
        ((1, 100, 10), "9.2%"),
        ((1, 90, 1), "47.6%"),
        ((10, 90, 10), "50%"),
        ((7, 53, 0), "100%"),
    ],
)
def test_the_screening_explorer(rates, says):
    explorer = classroom.explore_screening(*rates)
    assert last_fraction(explorer) == ill_given_positive(*rates)
    assert repr(explorer).endswith(f" {says}.")


def test_the_code_by_hand_agrees_with_the_explorers_and_the_table(run_chapter):
    value = {cell: result.value for cell, result in run_chapter(NAME).items()}
    assert list(value["list-draws"].values()) == list(Counter(draws(3, 2)).values()) == [6, 6, 6, 2]
    bag = classroom.explore_bag(3, 2)
    assert value["probability-code"] == value["path-code"] == last_fraction(bag) == Fraction(2, 5)
    bag.send("replace", True)
    assert value["replace-code"] == last_fraction(bag) == Fraction(13, 25)
    _, blue, _, totals = value["box-table"].rows
    assert value["box-code"] == Fraction(int(blue[1]), int(blue[3])) == Fraction(7, 12)
    assert value["box-reversed"] == Fraction(int(blue[1]), int(totals[1])) == Fraction(7, 9)
    assert value["bayes-code"] == Fraction(6, 6 + 9)
    assert value["medical-code"] == last_fraction(classroom.explore_screening(1, 90, 10)) == Fraction(1, 12)


def test_the_simulated_trick_die_comes_close_and_is_read_back(run_chapter):
    simulated = Fraction(run_chapter(NAME)["simulate-trick"].printed.split()[0])
    assert abs(simulated - Fraction(6, 15)) < 0.03
    assert f"gave {float(simulated):.1%} of the sixes" in PROSE
