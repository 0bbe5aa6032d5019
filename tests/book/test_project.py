"""The project's numbers, against a count of every roll."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product

import nbformat
import pytest

from tests.chapters import BOOK, run_cell

BRIEF = (BOOK / "project.md").read_text(encoding="utf-8")
PLAN = (BOOK / "teachers/plans/project.md").read_text(encoding="utf-8")
STEPS = ["Design", "Simulate", "Solve", "Make it fair", "Write it up"]


def rolls(dice):
    return list(product(range(1, 7), repeat=dice))


def mean_gain(dice, cost, handed):
    return Fraction(sum(handed(*roll) for roll in rolls(dice)), 6**dice) - cost


def written(number):
    return str(number).replace("-", "−")


def cells(name):
    return nbformat.read(BOOK / f"project-{name}.ipynb", 4).cells


def prose(name):
    return "\n".join(cell.source for cell in cells(name) if cell.cell_type == "markdown")


def printed(result):
    return [Fraction(line.split()[-1]) for line in result.printed.splitlines()]


def sandwich(thin):
    return lambda a, b, c: (a < c < b or b < c < a) * (thin if abs(a - b) == 2 else 3)


def late_six(*prizes):
    return lambda *faces: prizes[faces.index(6)] if 6 in faces else 0


def last_face(a, b):
    return b if a <= 2 else a


def idea(name):
    """Its rules in the brief, and its row in the plan."""
    return re.search(rf"\*\*{name}\.\*\* (.*)", BRIEF)[1], re.search(rf"\| {name} \| (.*)", PLAN)[1]


@pytest.mark.parametrize(
    ("name", "dice", "wins"),
    [
        ("Neighbours", 2, lambda a, b: abs(a - b) == 1),
        ("Big product", 2, lambda a, b: a * b >= 20),
        ("Staircase", 3, lambda a, b, c: a < b < c),
    ],
)
def test_an_idea_with_one_prize(name, dice, wins):
    rules, answer = idea(name)
    cost, *_, prize = map(int, re.findall(r"\d+", rules))
    *_, fair_cost, fair_prize = map(int, re.findall(r"\d+", answer))
    chance = mean_gain(dice, 0, wins)
    assert answer.startswith(f"{written(chance * prize - cost)} | {chance * 6**dice} of {6**dice} rolls win")
    assert chance * prize != cost
    assert chance * fair_prize == fair_cost
    assert (cost / chance).denominator > 1  # so the cost has to change too


@pytest.mark.parametrize(
    ("name", "dice", "handed", "change", "fair"),
    [
        (
            "Mind the gap",
            2,
            lambda a, b: abs(a - b),
            "A double six wins 2",
            lambda a, b: 2 if a == b == 6 else abs(a - b),
        ),
        (
            "Second chance",
            2,
            last_face,
            "1 or 2 wins nothing",
            lambda a, b: last_face(a, b) if last_face(a, b) > 2 else 0,
        ),
        ("Late six", 3, late_six(1, 2, 3), "are 1, 1 and 6", late_six(1, 1, 6)),
    ],
)
def test_an_idea_with_several_prizes(name, dice, handed, change, fair):
    rules, answer = idea(name)
    cost = int(re.match(r"Pay (\d+)", rules)[1])
    assert answer.startswith(f"{written(mean_gain(dice, cost, handed))} |")
    assert change in answer
    assert mean_gain(dice, cost, handed) != 0 == mean_gain(dice, cost, fair)


def test_the_starters_game(run_chapter):
    results = run_chapter("project-starter")
    exact = {prize: mean_gain(2, 1, lambda a, b, p=prize: p * (a + b == 5)) for prize in range(6, 11)}
    assert printed(results["exact"]) == [exact[6]]
    assert printed(results["try-prizes"]) == list(exact.values())
    assert printed(results["rules"]) == [6, 0]
    assert abs(printed(results["simulation"])[0] - exact[6]) < 0.05
    assert f"{36 * (exact[6] + 1)}/36 − 1 = {written(exact[6])}." in prose("starter")
    assert exact[9] == 0
    assert "9: 1," in repr(results["chart"].value)


def test_the_starter_takes_another_game_with_the_changes_that_the_plan_gives():
    """Neighbours, at a cost of its 10 winning rolls."""
    changes = {
        "first + second == 5": "abs(first - second) == 1",
        "cost = 1\nprizes = range(6, 11)": "cost = 10\nprizes = range(34, 39)",
    }
    code = "\n".join(cell.source for cell in cells("starter") if cell.cell_type == "code")
    for old, new in changes.items():
        code = code.replace(old, new)
    result = run_cell(code, {})
    assert "`range(34, 39)`" in PLAN
    assert "Prize 36 mean gain 0" in result.printed.splitlines()
    assert "36: 10," in repr(result.value)


def test_the_briefs_example_of_a_mean_gain():
    assert f"1/6 × 3 − 1 = {written(mean_gain(1, 1, lambda face: 3 * (face == 6)))}." in BRIEF


def test_the_examples_count_by_hand():
    text = prose("example")
    bread = Counter(abs(a - b) for a, b in rolls(2))
    sandwiches = Counter(abs(a - b) for a, b, c in rolls(3) if sandwich(3)(a, b, c))
    for gap, count in sandwiches.items():
        assert f"| {gap} | {bread[gap]} | {count // bread[gap]} | {count} |" in text
    wins = sandwiches.total()
    assert f"{wins}/216 ≈ {wins / 216:.1%}" in text
    assert f"216 ÷ {wins} = {216 / wins}" in text
    assert f"$${sandwiches[2]}t + {wins - sandwiches[2]} \\times 3 = 216.$$" in text
    assert f"= {sum(len(set(roll)) == 3 for roll in rolls(3))} rolls have three different faces" in text
    assert f"{216 - wins} of the 216 rolls win nothing" in BRIEF


def test_the_examples_code(run_chapter):
    results, exact = run_chapter("project-example"), mean_gain(3, 1, sandwich(3))
    assert printed(results["exact"]) == [exact]
    assert f"{written(exact)} ≈ {written(round(float(exact), 3))}" in prose("example")
    assert [-0.5 < each < -0.4 for each in printed(results["simulation"])] == [True] * 3
    fair, simulated = printed(results["fair-rules"])
    assert fair == mean_gain(3, 1, sandwich(15)) == 0
    assert abs(simulated) < 0.05
    for thin in range(12, 19):
        assert f"{thin}: {216 * mean_gain(3, 0, sandwich(thin))}" in repr(results["chart"].value)


@pytest.mark.parametrize("name", ["starter", "example"])
def test_a_notebook_has_the_rubrics_steps_and_can_go_in_the_workbench(name):
    assert re.findall(r"(?m)^## \d\. (.*)", prose(name)) == STEPS
    assert re.findall(r"(?m)^\| ([\w ]+) \| [A-Z].*\. \|", BRIEF) == [step for step in STEPS for _ in "12"]
    assert "shows-code" in cells(name)[0].metadata.tags
    assert not any(re.search(r"classroom|<\w|!\[", cell.source) for cell in cells(name))


def test_each_of_the_three_lessons_fills_fifty_minutes():
    spans = [(int(start), int(end)) for start, end in re.findall(r"(?m)^\| \[?(\d+)–(\d+)", PLAN)]
    assert [start for start, _ in spans] == [0, *(end % 50 for _, end in spans[:-1])]
    assert sum(end - start for start, end in spans) == 150
