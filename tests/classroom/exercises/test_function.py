"""Exercises that check a reader's function."""

import re
from array import array
from decimal import Decimal
from fractions import Fraction

import numpy
import pytest
import sympy

from dicebook import DiceError
from dicebook.classroom import ask_function, checked, host


@pytest.fixture(autouse=True)
def fresh_host(monkeypatch):
    monkeypatch.setattr(host, "current", host.Host())


def ask(question="Write it.", **more):
    defaults = {
        "answer": lambda sides: Fraction(1, sides),
        "cases": [2, (3,)],
        "hint": "H.",
        "solution": "S.",
    }
    return ask_function("one", question, **defaults | more)


@pytest.mark.parametrize(
    ("function", "status", "says"),
    [
        (lambda n: ..., "unreadable", "Not solved yet"),
        (lambda n: None, "unreadable", "Not solved yet"),
        (lambda n: 0.5, "wrong", "`<lambda>(3)` gives `0.5`, but it should give `1/3`"),
        (lambda n: 1 / 0, "wrong", "ZeroDivisionError"),
        (lambda: 1, "wrong", "TypeError"),
        (lambda n: 6**9000, "wrong", "cannot be shown"),
        (lambda n: 1 / n, "right", "every case"),
        (lambda n: numpy.float64(1) / n, "right", "every case"),
        (lambda n: Decimal(1) / n, "right", "every case"),
        (lambda n: numpy.float64(0.25), "wrong", "gives `0.25`, but"),
        (lambda n: numpy.array([0.5, 0.5]), "wrong", "gives `[0.5, 0.5]`, but"),
        (lambda n: Fraction(1 / n), "wrong", "Use a comma"),
        (lambda n: 1 / sympy.Symbol("k"), "wrong", "still has the letter `k` in it. Use `.subs`"),
        (lambda n: round(1 / n, 4), "wrong", "gives `0.3333`, but"),
    ],
)
def test_verdicts(function, status, says):
    verdict = ask().check(function)
    assert verdict.status == status
    assert says in verdict.message


def test_without_ipython_the_decorator_prints_saves_and_returns(capsys):
    def stub(n): ...

    ask()
    assert checked("one")(stub) is stub
    assert capsys.readouterr().out.startswith("Not solved yet.")
    assert host.current.load("answers", "one") is None
    for function in (lambda n: 0, lambda n: 1 / n, lambda n: 1 / n, stub):
        checked("one")(function)
    record = host.current.load("answers", "one")
    assert (record["status"], record["tries"]) == ("right", 2)
    assert record["response"] == "Your function passes every case (2 tried)."


def test_a_result_is_escaped():
    assert "<b>" not in ask().submit(lambda n: "`<b>**x**")["text/html"]


def test_an_array_may_stand_for_a_list():
    exercise = ask(answer=lambda n: [Fraction(1, n)] * n)
    assert exercise.check(lambda n: numpy.ones(n) / n).status == "right"
    assert exercise.check(lambda n: array("d", [1 / n] * n)).status == "right"
    assert exercise.check(lambda n: numpy.ones(n)).message.endswith("should give `[1/2, 1/2]`.")


def test_floats_that_should_cancel():
    assert ask(answer=lambda n: Fraction(0)).check(lambda n: 0.1 + 0.2 - 0.3).status == "right"


def test_random_cases_are_seeded_and_leave_the_text_and_the_fingerprint_alone():
    def up_to_nine(n):
        return 1 / min(n, 9)

    few, many, again = ask(), *(ask(random_case=lambda random: random.randint(1, 999)) for _ in range(2))
    assert few.check(up_to_nine).status == "right"
    assert many.check(up_to_nine) == again.check(up_to_nine)
    assert re.search(r"up_to_nine\(\d\d\)", many.check(up_to_nine).message)
    assert (repr(many), many.details()) == (repr(few), few.details())


def test_only_the_listed_cases_print(capsys):
    ask(random_case=lambda random: random.randint(1, 99)).check(lambda n: print(n) or 1 / n)
    assert capsys.readouterr().out == "2\n3\n"


def test_a_function_cannot_spoil_the_cases():
    exercise = ask(answer=sorted, cases=[[2, 1]])
    assert exercise.check(lambda faces: faces.clear() or []).status == "wrong"
    assert exercise.check(lambda faces: tuple(sorted(faces))).status == "right"


def test_details():
    exercise = ask(answer=lambda n: n * n)
    assert exercise.details()["form"] == "function"
    assert "Answer: (2) gives 4; (3) gives 9" in repr(exercise)
    assert ask().details()["answer"] == "(2) gives 1/2; (3) gives 1/3"
    assert "(2) gives Fraction(1, 2)" in repr(ask())
    assert exercise.check(exercise._right_response()).status == "right"


@pytest.mark.parametrize(
    "slip",
    [
        {"cases": []},
        {"cases": [0]},
        {"answer": 3},
        {"answer": lambda n: None},
        {"random_case": 3},
        {"random_case": lambda random: random.randint(0, 9)},
    ],
)
def test_slips_name_the_exercise(slip):
    with pytest.raises(DiceError, match="Exercise 'one'"):
        ask(**slip)


def test_an_unknown_id():
    with pytest.raises(DiceError, match="Run the cell that asks"):
        checked("nobody")


def test_a_wrong_function_is_named_only_if_it_agrees_on_every_case():
    more = {"random_case": lambda random: random.randint(4, 9)}
    exercise = ask(wrong=[(lambda sides: Fraction(1, sides + 1), "One side too many.")], **more)
    named = exercise.check(lambda n: 1 / (n + 1)).message
    assert "should give `1/2`" in named and "One side too many." in named
    for other in (lambda n: Fraction(1, min(n + 1, 9)), lambda n: Fraction(1, 3) if n == 2 else 1 / 0):
        verdict = exercise.check(other)
        assert verdict.status == "wrong" and "too many" not in verdict.message
    assert exercise.details()["fingerprint"] == ask(**more).details()["fingerprint"]


@pytest.mark.parametrize(
    ("wrong", "says"),
    [
        ([(lambda sides: 1 / sides, "F.")], "agrees with `answer` on every case"),
        ([(lambda sides: 1 / 0, "F.")], r"wrong\(2\) fails"),
        ([lambda sides: 0], "pairs"),
    ],
)
def test_a_bad_wrong_function_is_refused(wrong, says):
    with pytest.raises(DiceError, match=says):
        ask(wrong=wrong)


@pytest.mark.parametrize("question", ["Return a `Fraction`.", "It returns the chance as a `Fraction`."])
def test_a_question_that_asks_for_a_fraction_refuses_a_decimal(question):
    verdict = ask(question).check(lambda n: 1 / n)
    assert verdict.status == "wrong"
    assert "gives `0.5`. That is the right value as a decimal. Return a `Fraction`" in verdict.message
    assert "should give `1/3`" in ask(question).check(lambda n: 0.5).message
    assert ask(question, cases=[1, 2]).check(lambda n: 1 if n == 1 else Fraction(1, n)).status == "right"
    assert ask("You may use `Fraction`.").check(lambda n: 1 / n).status == "right"
