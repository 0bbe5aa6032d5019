"""What chapter 5 draws, and the numbers in its prose and its lesson plan that no cell shows."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, pairwise, product
from math import comb, prod

import nbformat
import pytest

from dicebook import PsychoDice
from dicebook.pictures import percent
from tests.chapters import BOOK, questions
from tests.variants import check_recipes, numbers

NAME = "05-psycho-dice"


def source(cell_id):
    return next(cell.source for cell in nbformat.read(BOOK / f"{NAME}.ipynb", 4).cells if cell.id == cell_id)


def edge(before, after, bullet=Fraction(1, 3)):
    return comb(before, after) * (1 - bullet) ** after * bullet ** (before - after)


def zero_turn(hand, edge=edge):
    chances = [1]
    for held in range(1, hand + 1):
        chances.append(sum(edge(held, left) * chances[left] for left in range(held)))
    return chances[hand]


def test_the_lengths_are_those_of_a_walk_down_the_graph(run_chapter):
    ax = run_chapter(NAME)["length-figure"].figures[0].axes[0]
    at, ends = {5: 1.0}, []
    for _ in range(100):
        after = Counter()
        for held, chance in at.items():
            after.update({left: chance * edge(held, left) for left in range(held + 1)})
        ends.append(after.pop(0))
        at = after
    assert [bar.get_center()[0] for bar in ax.patches] == pytest.approx(range(1, 21))
    assert [bar.get_height() for bar in ax.patches] == pytest.approx([100 * end for end in ends[:20]])
    mean = sum(rolls * chance for rolls, chance in enumerate(ends, start=1))
    assert ax.lines[0].get_xdata()[0] == pytest.approx(mean)


def test_the_curve_is_the_chance_of_a_zero_turn(run_chapter):
    curve, dot = run_chapter(NAME)["curve"].figures[0].axes[0].lines
    assert (curve.get_xdata()[0], curve.get_xdata()[-1]) == (0, 1)
    for p, height in [*curve.get_xydata(), *dot.get_xydata()]:
        assert height == pytest.approx(100 * zero_turn(5, lambda a, b, p=p: edge(a, b, p)))
    assert list(dot.get_xdata()) == [1 / 3]


def kept(hand, sides=6, bullets=2):
    """The probability of each number of dice left, from a list of every roll."""
    hit = Fraction(bullets, sides)
    faces = [0] * hit.numerator + [1] * (hit.denominator - hit.numerator)
    rolls = Counter(map(sum, product(faces, repeat=hand)))
    return [Fraction(rolls[left], rolls.total()) for left in range(hand + 1)]


def enumerated_zero(hand, sides=6, bullets=2):
    return zero_turn(hand, lambda before, after: kept(before, sides, bullets)[after])


def dice_in(text):
    """The hand, the sides and the bullets."""
    return numbers(text.split("faces")[0])


def test_every_variant_against_enumeration(run_chapter):
    def on_a_tree(text):
        wanted = re.search(r"probability of (.*)\?", text)[1]
        _, sides, bullets = dice_in(text)
        assert f"Bullet, then Number: {sides - bullets}/{sides}" in text
        return kept(*dice_in(text))[["two bullets", "exactly one bullet", "no bullet"].index(wanted)]

    def from_three(text):
        _, *die = dice_in(text)
        quoted = [*kept(3, *die)[2::-1], enumerated_zero(2, *die), enumerated_zero(1, *die)]
        assert list(map(Fraction, re.findall(r"\d+/\d+", text))) == quoted
        return enumerated_zero(3, *die)

    def one_path(text):
        moves = re.findall(r"from (\d) to (\d) with probability (\d+/\d+)", text)
        edges = {(a, b): Fraction(each) for a, b, each in moves}
        return prod(edges[move] for move in pairwise(re.findall(r"\d", text.split("the path")[1])))

    def one_lost(text):
        _, sides, *bullets = numbers(text.split("count as")[0])
        rolls = product(range(1, sides + 1), repeat=2)
        return [roll for roll in rolls if sum(face in bullets for face in roll) == 1]

    def both_paths(text):
        size = dice_in(text)[1] ** 2
        return [f"add to {kept(*dice_in(text))[1] * size}/{size}"]

    solvers = {
        "two-dice-path": on_a_tree,
        "three-dice-fail": lambda text: sum(kept(*dice_in(text))[:-1]),
        "zero-from-three": from_three,
        "one-path": one_path,
        "four-bullets": lambda text: kept(*dice_in(text))[0],
        "pick-one-lost": one_lost,
        "why-both-paths": both_paths,
        "two-coins": lambda text: enumerated_zero(*dice_in(text)),
    }
    check_recipes(run_chapter(NAME), solvers)


def test_the_trees_and_the_table_of_one_roll(run_chapter):
    shown = {cell: repr(result.value) for cell, result in run_chapter(NAME).items()}
    both, one, none = kept(2)
    assert re.findall(r"Result.*: (.*)", shown["two-dice-tree"]) == list(
        map(str, [both, one / 2, one / 2, none])
    )
    ends = re.findall(r"Result.*: (.*)", shown["two-dice-turn"])
    assert sum(map(Fraction, ends)) == enumerated_zero(2) == Fraction(7, 27)
    labels = [*kept(3)[:1:-1], enumerated_zero(2), kept(3)[1], enumerated_zero(1), kept(3)[0]]
    assert re.findall(r"\d+/\d+", shown["three-dice-turn"]) == list(map(str, labels))
    assert list(map(Fraction, re.findall(r"\d+/243", shown["dice-kept"]))) == kept(5)[::-1]


def test_the_whole_graph_is_not_shown_until_after_the_trees(run_chapter):
    results = run_chapter(NAME)
    with_graph = [cell for cell, result in results.items() if "5→4" in repr(result.value)]
    assert with_graph[:2] == ["turn-graph", "turn-explorer"]
    assert "Dice showing" in repr(results["turn-dice"].value)


def test_the_figures_given_for_a_zero_turn_lead_to_its_answer(run_chapter):
    first, second = (run_chapter(NAME)[cell].value for cell in ("first-two-edges", "zero-turn"))
    edges = [Fraction(each) for each in re.findall(r"\d+/\d+", repr(first._pictures[0]))]
    assert edges == kept(5)[4::-1]
    four, three = map(Fraction, re.findall(r"\d+/\d+", first._question))
    assert (four, three) == (enumerated_zero(4), enumerated_zero(3))
    done = Fraction(f"{float(edges[0] * four + edges[1] * three):.6f}")
    assert first.check(f"{float(done)}").status == "right"
    assert "0.144145" not in first._words + second._words
    rest = sum(Fraction(edge) * Fraction(after) for _, edge, after in second._pictures[0].rows[1:])
    assert second.check(percent(done + rest, 2)).status == "right"
    assert percent(done + rest, 2) == percent(enumerated_zero(5), 2)
    assert run_chapter(NAME)["four-dice-table"].value.rows[-1][-1] == str(enumerated_zero(4))


@pytest.mark.parametrize(
    ("cell", "answers"), [("zero-from-three", "55/243|22.6"), ("zero-turn", "20.47|0.2047|978853")]
)
def test_an_answer_is_printed_nowhere_before_its_question_nor_just_after(run_chapter, cell, answers):
    cells, results = nbformat.read(BOOK / f"{NAME}.ipynb", 4).cells, run_chapter(NAME)
    for each in cells[: [each.id for each in cells].index(cell) + 5]:
        value = results[each.id].value if each.id in results else each.source
        assert not re.search(answers, questions(value)[0]._question if questions(value) else repr(value))


def test_the_findings_of_the_investigation():
    def zero(a, b):
        """A die that is left alone is rolled once more, so list two rolls of each die."""
        rolls = product(range(6), repeat=4)
        lost = ((w < a, x < a, y < b, z < b) for w, x, y, z in rolls)
        return Fraction(sum((w and y) or (w and z) or (y and x) for w, x, y, z in lost), 6**4)

    plan = (BOOK / "teachers" / "plans" / f"{NAME}.md").read_text(encoding="utf-8")
    designs = list(combinations_with_replacement(range(1, 7), 2))
    assert min(designs, key=lambda each: abs(zero(*each) - Fraction(1, 10))) == (1, 1)
    for a, b in (1, 1), (1, 2), (1, 3), (2, 2):
        assert f"{a} and {b} give {zero(a, b)} ≈ {percent(zero(a, b))}" in plan
    assert {enumerated_zero(hand, 2, 1) for hand in range(1, 8)} == {Fraction(1, 2)}


@pytest.mark.parametrize(
    ("typed", "reply"),
    [
        ("20.47%", "Right."),
        ("20.5%", "Give a percentage to 2 decimal places."),
        ("20.40%", "rounding early"),
        ("1/243", "five bullets at once"),
        ("0.86%", "one at a time"),
        ("211/243", "only one roll"),
    ],
)
def test_answers_for_a_zero_turn(run_chapter, typed, reply):
    assert reply in run_chapter(NAME)["zero-turn"].value.check(typed).message


def test_the_numbers_in_the_plan():
    plan = (BOOK / "teachers" / "plans" / f"{NAME}.md").read_text(encoding="utf-8")
    one_bullet = zero_turn(5, lambda a, b: edge(a, b, Fraction(1, 6)))
    assert f"to {percent(one_bullet, 2)}, while twelve dice leave them at {percent(zero_turn(12), 2)}" in plan
    score, one, both = (36 * edge(2, left) for left in (2, 1, 0))
    assert f"{score} rolls score, {one} lose one die and {both} lose both" in plan
    for held in range(1, 6):
        row = " | ".join(str(edge(held, left)) for left in reversed(range(held)))
        assert f"| {held} |{' |' * (5 - held)} {row} |" in plan


def test_the_code_multiplies_and_adds_as_the_library_does(run_chapter):
    cells, game = run_chapter(NAME), PsychoDice()
    assert cells["one-bullet"].value == kept(2)[1]
    assert cells["define-step"].value == game.step(5, 4) == kept(5)[4]
    assert cells["two-paths"].value == enumerated_zero(2)
    assert cells["list-paths"].value == len(list(game.paths()))
    assert cells["add-paths"].value == float(game.zero_probability)
    assert percent(cells["add-paths"].value, 2) in source("paths-figure-comes")
    assert cells["zero-from"].printed.split() == [str(enumerated_zero(5))] * 2


def test_each_path_has_a_bar_of_its_probability(run_chapter):
    (figure,), game = run_chapter(NAME)["paths-figure"].figures, PsychoDice()
    (ax,) = figure.axes
    paths = [tuple(numbers(label.get_text())) for label in ax.get_yticklabels()]
    lengths = [bar.get_width() for bar in ax.patches]
    assert sorted(paths) == sorted(game.paths())
    assert lengths == pytest.approx([100 * game.path_probability(path) for path in paths])
    assert f"longest is {max(lengths):.2f}%, the shortest {min(lengths):.2f}%" in figure.get_label()


def test_the_simulated_turns_are_read_back_correctly(run_chapter):
    cells = run_chapter(NAME)
    path = cells["play-turn"].value
    assert [*path[:2], path[-1]] == [5, cells["dice-left"].value, 0]
    assert path == sorted(path, reverse=True)
    assert len(set(path)) < len(path)
    assert cells["own-turns"].value == pytest.approx(enumerated_zero(5), abs=0.04)
    assert f"turns, {round(1000 * cells['own-turns'].value)} scored nothing" in source("own-turns-result")
