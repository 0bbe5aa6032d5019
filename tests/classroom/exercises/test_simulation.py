"""Exercises that judge a reader's simulation."""

import random
from fractions import Fraction
from random import Random, choice, choices, randint, randrange

import pytest

from dicebook import DiceError, dice, die
from dicebook.classroom import ask_simulation, host
from dicebook.classroom.exercises import trial

SEVENS = dice("2d6").map(lambda total: total == 7).repeat(1000)
COUNTING = """
from random import randint
sevens = 0
{above}
for _ in range({tries}):
    {inside}
    if total == {wanted}:
        sevens {count} 1
"""
ROLL = "total = randint(1, 6) + randint(1, 6)"


@pytest.fixture(autouse=True)
def fresh_host(monkeypatch):
    monkeypatch.setattr(host, "current", host.Host())


def ask(**more):
    return ask_simulation("one", "Roll.", **{"answer": dice("2d6"), "hint": "H.", "solution": "S."} | more)


def two(roll):
    return lambda: roll() + roll()


@pytest.mark.parametrize(
    "roll",
    [
        lambda: randint(1, 6),
        lambda: randrange(6) + 1.0,
        lambda: choice(range(1, 7)),
        lambda: choices(range(1, 7))[0],
        lambda: Random().randint(1, 6),
        lambda: print("rolling") or randint(1, 6),
        lambda: die(6).sample(1)[0],
    ],
)
def test_any_fair_way_of_rolling_passes_in_silence(roll, capsys):
    assert ask(runs=2000).check(two(roll)).status == "right"
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("function", "says"),
    [
        (two(lambda: randint(1, 7)), "Not yet. Your results fit a die numbered 1 to 7."),
        (two(lambda: randint(1, 7)), "`13` came up, but a right program gives only 2 to 12."),
        (two(lambda: randint(0, 6)), "numbered 0 to 6"),
        (two(lambda: randrange(6)), "numbered 0 to 5"),
        (two(lambda: randrange(1, 6)), "numbered 1 to 5. `range` and `randrange` stop"),
        (lambda: 2 * randint(1, 6), "one die, doubled"),
        (lambda: randint(1, 6), "just one die"),
        (lambda: randint(1, 6) * randint(1, 6), "multiplied"),
        (lambda: randint(2, 12), "as with `randint(2, 12)`"),
        (lambda: 7, "Roll the dice inside the function"),
        (lambda: (randint(1, 6), randint(1, 6)), "several values"),
        (lambda: [randint(1, 6)], "a list"),
        (lambda: str(randint(1, 6)), "text"),
        (lambda: {7: randint(1, 6)}, "never gives that"),
        (lambda: randint, "Put brackets"),
        (lambda: choice([7, None]), "without reaching a `return`"),
        (lambda: 1 / 0, "ZeroDivisionError"),
    ],
)
def test_the_usual_slips_are_named(function, says):
    verdict = ask().check(function)
    assert verdict.status == "wrong"
    assert says in verdict.message


@pytest.mark.parametrize(
    ("function", "cause"),
    [
        (lambda: randint(1, 7) == 6, "Your `randint(1, 7)` gives 1 to 7. For 1 to 6, write `randint(1, 6)`."),
        (lambda: random.randrange(1, 6) == 5, "gives 1 to 5. For 1 to 6, write `randint(1, 6)`."),
        (lambda: randrange(1, 7) > 4, "Not yet."),
        (lambda: randint(1, 6) > 4, "Not yet."),
        (lambda: randint(1, 20) == 6, "Not yet."),
    ],
)
def test_a_misnumbered_die_is_found_in_the_code_when_the_results_hide_it(function, cause):
    exercise = ask(answer={True: 1, False: 5}, solution="`randint(1, 6) == 6`")
    assert exercise.check(function).message.partition(" The book ran")[0].endswith(cause)


def test_no_cause_is_named_when_none_fits():
    message = ask().check(lambda: randint(1, 4) + randint(1, 8)).message
    assert message.startswith("Not yet. The book ran your code 10,000 times, and `7` came up 1,2")
    assert message.endswith("times. A right program gives it about 1,667 times.")


@pytest.mark.parametrize(
    ("function", "says"),
    [
        (lambda: ..., "Not solved yet"),
        (lambda: None, "Not solved yet"),
        (lambda: randint(1, 6) + ..., "in place of `...`"),
        (lambda: print(randint(1, 6)), "Use `return`"),
        (lambda: random.seed(1) or randint(1, 6) + randint(1, 6), "Take the seed out"),
        (lambda: dice("2d6").sample(1, seed=1)[0], "Take the seed out"),
        (7, "starting with `def`"),
    ],
)
def test_drafts_cost_no_try(function, says):
    assert says in ask(runs=100).submit(function)["text/plain"]
    assert host.current.load("answers", "one") is None


@pytest.mark.parametrize("function", [lambda: randint(2, 12), lambda: Random().randint(2, 12)])
def test_a_verdict_repeats_and_leaves_the_readers_luck_alone(function):
    exercise, state = ask(runs=2000), random.getstate()
    first = exercise.check(function)
    assert random.getstate() == state
    assert Random().random() != Random().random()
    random.random()
    assert exercise.check(function) == first


def test_slow_code_is_given_up(monkeypatch):
    monkeypatch.setattr(trial, "PATIENCE", -1)
    assert "too slow" in ask().check(two(lambda: randint(1, 6))).message
    assert ask().check(lambda: 13).status == "wrong"


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({}, "Right."),
        ({"wanted": 6}, "A right program's are mostly from `147` to `186`, with an average of 166.7."),
        ({"wanted": 6}, "Its results were mostly from `122` to `158`, with an average of 139.0."),
        ({"tries": 100}, "Not yet. Your results are about 10 times too small. Check how many times"),
        ({"tries": 10}, "about 100 times too small"),
        ({"count": "+= 9 +"}, "about 10 times too large"),
        ({"tries": 500}, "Not yet. The book ran"),
        ({"count": "+"}, "Not yet. The line `sevens + 1` works out a value, but does not keep it."),
        ({"wanted": "7 or 11"}, "always true. Give each side its own test: `total == 7 or total == 11`."),
        ({"above": ROLL, "inside": ""}, "Roll inside it."),
        ({"count": "= 0; sevens +=", "wanted": "7 and _ == 999"}, "never passes 1"),
    ],
)
def test_a_count_in_a_thousand_rolls(change, says):
    usual = {"above": "", "inside": ROLL, "wanted": 7, "count": "+=", "tries": 1000}
    source = COUNTING.format(**usual | change)
    assert says in ask(answer=SEVENS, name="sevens", runs=100).check(source).message


@pytest.mark.parametrize(
    ("answer", "right", "wrong"),
    [
        (36, "6 * 6", "6 + 6"),
        (die([36]), "6 * 6", "'36'"),
        (Fraction(1, 3), "1 / 3", "0.33"),
        ([1, 2, 1], "[1, 2, 1]", "[1, 2]"),
        ({True: 1, False: 5}, "randint(1, 6) == 6", "randint(1, 6) > 4"),
        ({"heads": 1, "tails": 1}, "['heads', 'tails'][randint(0, 1)]", "'heads'"),
        (dice("1d6!"), "dice('1d6!').sample(1)[0]", "randint(1, 6)"),
    ],
)
def test_other_kinds_of_answer(answer, right, wrong):
    exercise = ask(answer=answer, name="x", runs=1000)
    start = "from random import randint\nfrom dicebook import dice\nx = "
    assert [exercise.check(start + each).status for each in (right, wrong)] == ["right", "wrong"]


def test_cases_and_the_authors_feedback():
    exercise = ask(answer=die(6).repeat, cases=[1, 3], wrong=[(lambda n: die(6) * n, "Roll each one.")])
    assert exercise.check(lambda n: sum(randint(1, 6) for _ in range(n))).status == "right"
    assert exercise.check(exercise._right_response()).status == "right"
    for response in (lambda n: n * randint(1, 6), exercise._mistakes[0].response):
        message = exercise.check(response).message
        assert "(3)`" in message
        assert message.startswith("Not yet. Roll each one. The book ran")


def test_the_key_and_the_fingerprint():
    details = ask(wrong=[(die(range(2, 13)), "F.")]).details()
    assert details["form"] == "function"
    assert details["answer"].startswith("2 (1/36), 3 (2/36), ")
    assert details["wrong"][0]["answer"] == "2, 3, 4, …, 12, all equally likely"
    assert ask(answer=SEVENS).details()["answer"] == "0 to 1000, with a mean of 166.67"
    assert details["fingerprint"] == ask(runs=500).details()["fingerprint"]
    assert details["fingerprint"] != ask(answer=die(4) + die(8)).details()["fingerprint"]


@pytest.mark.parametrize(
    "slip",
    [
        {"answer": die},
        {"answer": None},
        {"answer": {1: 0.5}},
        {"cases": [1]},
        {"answer": die, "cases": [0]},
        {"answer": die, "cases": [6], "name": "x"},
        {"name": "two words"},
        {"runs": 0},
        {"wrong": [die(6)]},
        {"wrong": [(dice("2d6"), "The same.")]},
        {"wrong": [(die(4) + die(8), "Too close for so few runs.")], "runs": 500},
    ],
)
def test_an_authors_slips_name_the_exercise(slip):
    with pytest.raises(DiceError, match="Exercise 'one'"):
        ask(**slip)
