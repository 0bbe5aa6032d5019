"""What nbval cannot see in chapter 11. It solves equations, and these tests play the games forwards."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb
from random import randint
from statistics import fmean
from textwrap import dedent

import pytest

from tests.chapters import BOOK
from tests.variants import check_recipes, numbers

NAME = "11-your-own-game"
PROSE = (BOOK / f"{NAME}.ipynb").read_text(encoding="utf-8")
PLAN = (BOOK / f"teachers/plans/{NAME}.md").read_text(encoding="utf-8")
D6 = range(1, 7)


def endings(start, outcomes, move, is_over):
    """The probability of ending in each state after each number of rolls, until next to nothing is left."""
    playing, ended, rolls = {start: 1.0}, Counter(), 0
    while sum(playing.values()) > 1e-14:
        before, playing, rolls = playing, Counter(), rolls + 1
        for (state, share), outcome in product(before.items(), outcomes):
            after = move(state, outcome)
            if is_over(after):
                ended[after, rolls] += share / len(outcomes)
            else:
                playing[after] += share / len(outcomes)
    return ended


def mean_rolls(ended):
    return sum(rolls * share for (_, rolls), share in ended.items())


def share_of(ended, *ends):
    return sum(share for (end, _), share in ended.items() if end in ends)


def as_fraction(value):
    return Fraction(value).limit_denominator(10_000)


def board(jumps, last=12, faces=D6):
    return endings(1, faces, lambda at, face: jumps.get(at + face, at + face), lambda at: at >= last)


def test_the_boards(run_chapter):
    games = [board({3: 1}, 4, (1, 2)), board({2: 10, 11: 3}), board({})]
    for (_, exact, rounded), game in zip(run_chapter(NAME)["exact-means"].value.rows[1:], games, strict=True):
        assert float(Fraction(exact)) == pytest.approx(mean_rolls(game))
        assert rounded == f"{mean_rolls(game):.2f}"
    assert mean_rolls(games[1]) > mean_rolls(games[2])
    assert f"near {mean_rolls(games[1]):.2f} rolls" in PROSE
    assert f"a mean of {mean_rolls(games[2]):.2f} rolls" in PROSE
    assert run_chapter(NAME)["guess-cancel"].value.check("They make it longer").status == "right"


def test_the_first_player_wins_unless_she_needs_more_rolls(run_chapter):
    games = board({2: 10, 11: 3}).items()
    wins = sum(p * q for ((_, mine), p), ((_, yours), q) in product(games, games) if mine <= yours)
    assert run_chapter(NAME)["race-result"].value.rows[2] == ["Exact", f"{wins:.1%}"]
    assert f"has {run_chapter(NAME)['race-code'].value} states" in PROSE
    assert f"same. You win {wins:.1%}" in PROSE
    assert run_chapter(NAME)["guess-race"].value.check(f"About {round(wins, 1):.0%}").status == "right"


def test_collecting_with_every_face_remembered(run_chapter):
    mean = mean_rolls(endings(frozenset(), D6, lambda seen, face: seen | {face}, lambda seen: len(seen) == 6))
    results = run_chapter(NAME)
    assert results["faces-result"].value.rows[1][1] == f"{as_fraction(mean)} = {mean:.1f}" == "147/10 = 14.7"
    assert results["guess-faces"].value.check(f"About {mean:.0f}").status == "right"
    blanks = [entry._scheme.answer for entry in results["fill-waits"].value._entries.values()]
    assert blanks == [Fraction(3, 2), 2, Fraction(1, 3), 3, 6, as_fraction(mean)]


def totals(sides):
    return [sum(roll) for roll in product(range(1, sides + 1), repeat=2)]


def comes_first(sides, good, bad):
    ended = endings(0, totals(sides), lambda _, total: total * (total in (good, bad)), bool)
    return as_fraction(share_of(ended, good))


def test_craps(run_chapter):
    first = {7: 1, 11: 1, 2: 0, 3: 0, 12: 0} | {n: comes_first(6, n, 7) for n in (4, 5, 6, 8, 9, 10)}
    wins = sum(first[total] for total in totals(6)) / 36
    results = run_chapter(NAME)
    assert results["craps-exact"].value == wins == Fraction(244, 495)
    *rows, total = results["craps-table"].value.rows[1:]
    for name, _, product_of_path in rows:
        assert Fraction(product_of_path) * 36 == sum(first[n] for n in totals(6) if n in numbers(name))
    assert total[2] == str(wins)
    assert f"{wins} ≈ {float(wins):.1%}" in PROSE
    runs = [int(won) for _, won, _ in results["craps-runs"].value.rows[1:]]
    assert min(runs) < 50 < max(runs)
    assert results["guess-craps"].value.check("Just under half").status == "right"


def test_the_chart_of_players_shows_what_its_words_say(run_chapter):
    figure = run_chapter(NAME)["many-players"].figures[0]
    *players, _, mean = (line.get_ydata() for line in figure.axes[0].lines)
    assert mean[-1] == 20_000 * Fraction(244 - 251, 495)
    assert f"about −{round(-mean[-1])}" in figure.get_label()
    assert len(players) == 20
    assert sum(each[-1] < 0 for each in players) >= 18
    assert sum(max(each) > 0 for each in players) >= 10


def test_games_with_one_roll(run_chapter):
    results = run_chapter(NAME)
    straights = sum(len(set(roll)) == 5 and max(roll) - min(roll) == 4 for roll in product(D6, repeat=5))
    assert results["five-straight"].value.check(f"{straights}/{6**5}").status == "right"
    assert f"Five dice win: {Fraction(6, 6**5)}\n" in results["one-roll-code"].printed
    means = [
        fmean(a * b for a, b in product(D6, D6)),
        fmean(map(max, product(D6, range(1, 9)))),
        2 * fmean(a if a > 2 else b for a, b in product(D6, D6)),
        5 * fmean(face >= 8 for face in range(1, 11)),
        sum(fmean(D6) / 6**sixes for sixes in range(20)),
    ]
    assert [row[2] for row in results["more-rolls"].value.rows[1:]] == [f"{each:.2f}" for each in means]


def test_two_sixes_and_the_state(run_chapter):
    ended = endings((False, False), D6, lambda last, face: (last[1], face == 6), all)
    assert run_chapter(NAME)["two-sixes"].value.check(str(as_fraction(mean_rolls(ended)))).status == "right"
    assert run_chapter(NAME)["pick-the-state"].value.check("Your total so far").status == "right"


def test_bouncing_one_square_at_a_time(run_chapter):
    def walk(square, face):
        return [*range(1, 13), *range(11, 0, -1)][square - 1 + face]

    assert run_chapter(NAME)["write-bounce"].value.check(walk).status == "right"


def next_square(text):
    square, head, tail, _, sides, wanted = numbers(text)
    landings = range(square + 1, square + sides + 1)
    assert head in landings
    return Fraction(sum((tail if each == head else each) == wanted for each in landings), sides)


def leave_the_pit(text):
    _, sides, least, _ = numbers(text)
    return as_fraction(mean_rolls(endings(False, range(1, sides + 1), lambda _, face: face >= least, bool)))


def slow_loss(text):
    share, gain, loss, games = numbers(text)
    return games * Fraction((100 - share) * loss - share * gain, 100)


def finish_the_set(text):
    """By inclusion and exclusion, which the chapter does not use."""
    _, toys, owned = numbers(text)
    left = toys - owned
    return sum((-1) ** (k + 1) * comb(left, k) * Fraction(toys, k) for k in range(1, left + 1))


def first_to_roll(text):
    _, sides, least = numbers(text)
    ended = endings(False, range(1, sides + 1), lambda _, face: face >= least, bool)
    return as_fraction(sum(share for (_, rolls), share in ended.items() if rolls % 2))


def no_sooner(text):
    sides = re.search(r"1 to (\d+)", text)[1]
    return [f"still 1/{sides}", f"still {sides} more rolls"]


def test_every_variant(run_chapter):
    solvers = {
        "next-square": next_square,
        "leave-the-pit": leave_the_pit,
        "point-first": lambda text: comes_first(*numbers(text)[2:]),
        "slow-loss": slow_loss,
        "finish-the-set": finish_the_set,
        "why-no-sooner": no_sooner,
        "first-to-roll": first_to_roll,
    }
    check_recipes(run_chapter(NAME), solvers)


def test_ten_exactly(run_chapter):
    ended = endings(0, D6, lambda total, face: 0 if face == 1 else total + face, lambda total: total >= 10)
    printed = run_chapter(NAME)["your-game"].printed
    assert f"win: {share_of(ended, 10):.1%}\nMean number of rolls: {mean_rolls(ended):.2f}" in printed
    assert f"won {share_of(ended, 10):.1%} of the time" in PLAN
    assert f"that becomes {share_of(ended, 10, 11):.1%}" in PLAN


def test_the_boards_in_the_plan():
    longest, no_ladder = mean_rolls(board({4: 5, 11: 1})), mean_rolls(board({11: 1}))
    assert f"The mean is {longest:.2f} rolls, but with no ladder it is {no_ladder:.2f}" in PLAN
    for jumps in {2: 10, 9: 5}, {}:
        assert f"the mean is {mean_rolls(board(jumps)):.2f} rolls" in PLAN


def test_the_code_by_hand_agrees_with_the_library(run_chapter):
    results, mean = run_chapter(NAME), mean_rolls(board({2: 10, 11: 3}))
    assert results["board-move"].value == [10, 3, 4, 5, 6, 7]
    assert results["solve-board"].value == results["board-code"].printed.split()[-1] == f"{mean:.2f}"
    assert f"settles at {mean:.2f} rolls" in PROSE
    assert results["simulate-board"].value == pytest.approx(mean, abs=0.15)
    assert f"took a mean of {results['simulate-board'].value} rolls" in PROSE
    assert results["add-waits"].value == (Fraction(147, 10), Fraction(147, 10))
    assert results["win-from"].value == comes_first(6, 4, 7)
    assert results["craps-sum"].value == results["craps-exact"].value


@pytest.mark.parametrize(
    ("right", "slip", "says"),
    [
        ("", "", "fit the exact chances"),
        ("total == 7", "total != point", "after one roll"),
        ("randint(1, 6) + randint(1, 6)", "randint(2, 12)", "equally likely totals"),
        ("return ", "return not ", "wrong way round"),
        ("randint(1, 6)", "randint(1, 7)", "seven faces"),
        ("total == 7", "randint(1, 6) + randint(1, 6) == 7", "rolling afresh"),
        ("randint(1, 6) + randint(1, 6)", "2 * randint(1, 6)", "one die doubled"),
    ],
)
def test_the_model_simulation_passes_and_each_slip_in_it_is_named(run_chapter, right, slip, says):
    exercise, names = run_chapter(NAME)["simulate-point"].value, {"randint": randint}
    exec(dedent(exercise._solution.split("```")[1].removeprefix("python")).replace(right, slip), names)
    assert says in exercise.check(names["makes_point"]).message
