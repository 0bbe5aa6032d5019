"""What nbval cannot see in chapter 8: its figures, its answers and its lesson plan."""

import re
from collections import Counter
from fractions import Fraction
from itertools import combinations, product

import pytest

from tests.chapters import BOOK
from tests.variants import WORDS, check_recipes, numbers

NAME = "08-which-die"
PROSE = (BOOK / f"{NAME}.ipynb").read_text(encoding="utf-8")
PLAN = (BOOK / f"teachers/plans/{NAME}.md").read_text(encoding="utf-8")
D6, D20 = range(1, 7), range(1, 21)
HIGHER = [max(roll) for roll in product(D20, D20)]


def mean(values):
    return Fraction(sum(values), len(values))


def reaches(totals, target):
    return mean([total >= target for total in totals])


def wins(mine, yours):
    return mean([a > b for a, b in product(mine, yours)])


def pig_turn(stop_at):
    """The mean score, found by carrying chances forwards. The chapter works backwards."""
    reached = Counter({0: Fraction(1)})
    for points, face in product(range(stop_at), range(2, 7)):
        reached[points + face] += Fraction(reached[points], 6)
    return sum(points * each for points, each in reached.items() if points >= stop_at)


def test_the_chart_of_targets(run_chapter):
    lines = run_chapter(NAME)["every-target"].figures[0].axes[0].lines
    for line, totals in zip(lines, [HIGHER, range(4, 24)], strict=True):
        assert list(line.get_xdata()) == list(range(1, 24))
        assert list(line.get_ydata()) == [100 * reaches(totals, target) for target in range(1, 24)]


def test_the_chart_of_stopping_points(run_chapter):
    curve, best = run_chapter(NAME)["stopping-chart"].figures[0].axes[0].lines
    scores = {stop_at: pig_turn(stop_at) for stop_at in range(2, 51)}
    assert dict(zip(*curve.get_data(), strict=True)) == scores
    top = max(scores.values())
    assert dict(zip(*best.get_data(), strict=True)) == {n: top for n in scores if scores[n] == top}


@pytest.mark.parametrize(
    ("cell", "answer"),
    [
        ("guess-favour", "It depends on the target"),
        ("guess-long-shot", wins([0] * 5 + [30], D6)),
        ("guess-pig", 20),
        ("second-go", max(mean([a if a >= keep else b for a, b in product(D6, D6)]) for keep in D6)),
    ],
)
def test_answers(run_chapter, cell, answer):
    assert run_chapter(NAME)[cell].value.check(str(answer)).status == "right"


def faces(text):
    return range(1, int(re.search(r"numbered 1 to (\d+)", text)[1]) + 1)


def listed(text):
    return [numbers(each) for each in re.findall(r"\d+(?:, \d+){5}", text)]


def fair_prize(text):
    cost, least = numbers(text)[0], int(re.search(r"total is (\d+)", text)[1])
    totals = list(map(sum, product(faces(text), repeat=2)))
    return Fraction(cost * len(totals), sum(total >= least for total in totals))


def gain(text, held, bad):
    return mean([-held if face == bad else face for face in faces(text)])


def break_even(text):
    bad = int(re.search(r"Rolling (\d+)", text)[1])
    return next(held for held in range(100) if gain(text, held, bad) == 0)


def higher_face(text):
    dice = [faces(each) for each in text.split(" and ")]
    return wins(*dice) if "higher" in text else wins(*reversed(dice))


def best_reply(text):
    theirs, *choices = listed(text)
    *_, second, best = sorted(choices, key=lambda each: wins(each, theirs))
    assert wins(second, theirs) < wins(best, theirs)
    return ", ".join(map(str, best))


def higher_mean_loses(text):
    (mine,), steady = listed(text), int(re.search(r"B has (\d+)", text)[1])
    assert mean(mine) > steady and wins(mine, [steady]) < Fraction(1, 2)
    return [f"{mean(mine)} against {steady}", f"probability of {6 * wins(mine, [steady])}/6"]


def test_every_variant(run_chapter):
    solvers = {
        "need-sixteen": lambda text: reaches(
            list(map(max, product(faces(text), repeat=2))), numbers(text)[-1]
        ),
        "c-against-a": lambda text: wins(*listed(text)),
        "fair-prize": fair_prize,
        "holding-eight": lambda text: gain(text, numbers(text)[0], 1),
        "six-against-six": higher_face,
        "fair-price": lambda text: mean([int(re.search(r"(\d+)p", text)[1]) * face for face in faces(text)]),
        "beat-this-die": best_reply,
        "eight-sided-pig": break_even,
        "why-mean-loses": higher_mean_loses,
    }
    check_recipes(run_chapter(NAME), solvers)


def test_the_targets_where_two_dice_beat_each_bonus(run_chapter):
    for bonus, targets in run_chapter(NAME)["better-targets"].value.rows[1:]:
        totals = [face + numbers(bonus)[0] for face in D20]
        low, high = numbers(targets) or (1, 0)
        assert [t for t in range(30) if reaches(HIGHER, t) > reaches(totals, t)] == list(range(low, high + 1))


def test_the_numbers_in_the_prose():
    assert f"two d20 has a mean of {float(mean(HIGHER))}" in PROSE
    assert f"{mean([0, *range(21, 26)])} ≈ 19.17" in PROSE


def test_the_plan_lists_every_circle_of_three_dice():
    shares = {
        (a, b, tuple(n for n in range(1, 10) if n not in a + b))
        for a, b in product(combinations(range(1, 10), 3), repeat=2)
        if 1 in a and not set(a) & set(b)
    }
    circles = [dice for dice in shares if all(wins(dice[at - 1], dice[at]) > 0.5 for at in range(3))]
    assert f"{len(shares) // 2} ways to share out the numbers, and {len(circles)} of them" in PLAN
    for dice in circles:
        assert " | ".join(", ".join(map(str, each)) for each in dice) in PLAN
    assert f"in only {WORDS[sum(len(set(map(sum, dice))) == 1 for dice in circles)]} of these" in PLAN


def test_the_numbers_in_the_plan():
    assert all(reaches(HIGHER, target) <= reaches(range(6, 26), target) for target in range(30))
    assert f"11, with {100 * reaches(range(6, 26), 11)}% each" in PLAN
    assert reaches(HIGHER, 11) == reaches(range(6, 26), 11)
    assert f"C, with {mean([2, 2, 2, 2, 6, 6])}" in PLAN
    assert f"the mean gain is {mean([-14, 2, 3, 4, 5, 6])} point" in PLAN
    assert f"({sum([0, *range(20, 25)])}/6 ≈ 18.33.)" in PLAN


def test_the_code_by_hand_agrees_with_the_library(run_chapter):
    results = run_chapter(NAME)
    assert results["list-results"].value == (len(D20), len(HIGHER))
    assert list(results["mean-code"].value) == [row[1] for row in results["two-favours"].value.rows[1:]]
    bonus, two_dice = (100 * reaches(totals, 11) for totals in (range(4, 24), HIGHER))
    assert results["reaches-code"].value == (f"{bonus}.0%", f"{two_dice}.0%")
    assert f"the bonus gives {bonus}% and two dice give {two_dice}%" in PROSE
    low, high = numbers(dict(results["better-targets"].value.rows)["Add 3"])
    assert results["ahead-code"].value == list(range(low, high + 1))
    assert list(results["heroes-code"].value) == results["four-drop-one-numbers"].value.rows[2][1:]
    fair = [int(prize) for prize, gain, _ in results["stall"].value.rows[1:] if gain == "0"]
    assert results["fair-prize-code"].value == fair == [6]


def test_the_simulations_come_close_and_are_read_back(run_chapter):
    results = run_chapter(NAME)
    simulated, exact = map(Fraction, re.findall(r"\d+/\d+", results["simulate-duel"].printed))
    assert exact == wins([1, 1, 1, 5, 5, 5], [0, 0, 4, 4, 4, 4])
    assert abs(simulated - exact) < 0.02
    assert results["mean-turn"].value == f"{float(pig_turn(20)):.2f}"
    assert f"worth {results['mean-turn'].value} points" in PROSE
    assert abs(float(results["simulate-pig"].value) - pig_turn(20)) < 0.3
    assert f"Their mean is {results['simulate-pig'].value}," in PROSE
