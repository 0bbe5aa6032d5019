"""A question that states a precision enforces it."""

from fractions import Fraction as F

import pytest

from dicebook import DiceError
from dicebook.classroom import ask_number

ONE_SIX = F(3125, 7776)  # 0.401877...
MEAN = F(837242, 52117)  # 16.0646...


def ask(question, answer=ONE_SIX, **more):
    return ask_number("q", question, answer=answer, hint="H.", solution="S.", **more)


@pytest.mark.parametrize(
    ("question", "answer", "key"),
    [
        ("What is it? Give a percentage to two decimal places, with the % sign.", ONE_SIX, "40.19%"),
        ("What is it, as a percentage? Round to 1 d.p.", ONE_SIX, "40.2%"),
        ("What percentage of rolls, to the nearest whole number, win?", ONE_SIX, "40%"),
        ("Give it to the nearest percent.", ONE_SIX, "40%"),
        ("Give it to the nearest 0.1%.", ONE_SIX, "40.2%"),
        ("Give a decimal or a percentage, to 2 decimal places.", ONE_SIX, "0.40"),
        ("Give a fraction, or a decimal to two places.", F(55, 16), "3.44"),
        ("Find the chance, giving your answer to **3 significant figures**.", ONE_SIX, "0.402"),
        ("What is the chance? (3 s.f.)", ONE_SIX, "0.402"),
        ("What is the chance (to 3 sig. figs)?", ONE_SIX, "0.402"),
        ("To three decimal places, what is the chance?", ONE_SIX, "0.402"),
        ("What is the mean? Round your answer to the nearest whole number.", MEAN, "16"),
        ("What is the mean? Your answer should be correct to the nearest tenth.", MEAN, "16.1"),
        ("Round 16.0646 to 1 decimal place.", MEAN, "16.1"),
        ("How many rolls, to the nearest hundred?", 1296, "1300"),
        ("How many rolls, to the nearest 1,000?", 1296, "1000"),
        ("What is the gain, to 2dp?", F(-1, 8), "-0.13"),
        ("What is it, to 2 s.f.?", F(9996, 10000), "1.0"),
        ("What percentage is it, to one decimal place?", F(50, 3), "16.7"),
        ("One is 20.47% to two decimal places. What is the other? Give it to 3 d.p.", ONE_SIX, "0.402"),
        ("Give a percentage.", F(1, 4), "25%"),
        ("Give a percentage.", ONE_SIX, "40.19%"),
    ],
)
def test_the_key_is_in_the_form_asked_for(question, answer, key):
    exercise = ask(question, answer)
    assert exercise.details()["answer"] == key
    assert exercise.check(key).status == "right"


@pytest.mark.parametrize(
    "question",
    [
        "A zero turn has chance 20.47%, to two decimal places. What is the chance of one six?",
        "To two decimal places, the chance is 0.20. What is the chance of one six?",
        "Given that it is 0.2 to one decimal place, what is the chance of one six?",
        "What is the chance of one six, if that of none is 33.5% (to 1 d.p.)?",
        "A player rounded each chance to three decimal places. What should he have got?",
        "Round each edge to three decimal places before multiplying. What do you get?",
        "Do not round to 2 decimal places.",
        "Give it to at least 2 decimal places.",
        "Give it to 2 decimal places or more.",
        "Give it to 2 or 3 decimal places.",
        "What is the chance that you can move to two places?",
        "What is the chance of moving to the nearest ten-point square?",
        "Give a fraction, a decimal or a percentage.",
        "Give it to the nearest whole number.",  # which would be 0
    ],
)
def test_other_words_set_no_precision(question):
    exercise = ask(question)
    assert exercise.details()["answer"] == "3125/7776"
    assert {exercise.check(text).status for text in ("40%", "0.402", "40.19%")} == {"right"}


def test_only_that_rounding_in_that_form_is_right():
    exercise = ask("Give a percentage to one decimal place.", wrong={"40.4%": "Known."})
    for text in ("40.2%", "0.402 = 40.2%", "40.188% = 40.2%", "3125/7776 (40.2%)"):
        assert exercise.check(text).status == "right", text
    for text in ("40%", "0.4", "0.402", "3125/7776", "40.19%", repr(float(ONE_SIX))):
        assert exercise.check(text).message == "Close. Give a percentage to 1 decimal place.", text
    assert exercise.check("40.4%").message == "Not yet. Known."
    assert exercise.check("40.2").status == "unreadable"
    assert "Answer: 3125/7776" in repr(exercise)


def test_a_percentage_may_have_the_decimal_places():
    exercise = ask("Give it to 2 decimal places.")
    assert [exercise.check(text).status for text in ("0.40", "40.19%", "0.4019")] == [
        "right",
        "right",
        "near",
    ]


def test_the_argument_states_a_precision_or_switches_it_off():
    assert ask("Give it to 1 d.p.", precision=False).check("0.402").status == "right"
    assert ask("Give it to 1 d.p.", precision="3 decimal places").details()["answer"] == "0.402"
    assert ask("How likely?", precision="a percentage to 3 s.f.").details()["answer"] == "40.2%"
    assert ask("How likely?", precision="nearest percent").details()["answer"] == "40%"


def test_words_alone_never_make_an_exercise_fail():
    question, wrong = "What is it, to the nearest whole number?", {16: "The median."}
    assert ask(question, MEAN, wrong=wrong).check("16.06").status == "right"
    with pytest.raises(DiceError, match="would be marked right"):
        ask(question, MEAN, wrong=wrong, precision="the nearest whole number")


@pytest.mark.parametrize("precision", [2, None, "roughly", "the nearest ten", "0 significant figures"])
def test_a_bad_precision_names_the_exercise(precision):
    with pytest.raises(DiceError, match="Exercise 'q'"):
        ask("How likely?", precision=precision)


@pytest.mark.parametrize(
    ("question", "key", "right", "near"),
    [
        ("Give a fraction.", "6/20", "6/20|0.3 = 3/10|three tenths", "0.3|30%|3 out of 10|1.5/5|0.3/1"),
        ("Give a fraction, not a decimal.", "6/20", "6/20", "0.3"),
        ("What fraction is red?", "6/20", "6/20", "0.3"),
        ("Give a fraction in its simplest form.", "3/10", "6/20 = 3/10", "6/20|0.3"),
        ("Write it in lowest terms.", "3/10", "3/10", "30/100"),
        ("Write it as a decimal.", "0.3", "0.30|3/10 = .3", "3/10|30%"),
        ("Give a fraction or a decimal.", "6/20", "0.3|3/10", "30%"),
        ("Give a percentage.", "30%", "thirty per cent", "0.3|3/10"),
        ("A fraction of the dice are red. How likely is red?", "6/20", "0.3|30%|3/10", ""),
    ],
)
def test_a_form_that_is_asked_for_is_enforced(question, key, right, near):
    exercise = ask(question, "6/20")
    assert exercise.details()["answer"] == key
    assert exercise.check(exercise.details()["answer"]).status == "right"
    assert {exercise.check(text).status for text in right.split("|")} == {"right"}
    for text in filter(None, near.split("|")):
        assert exercise.check(text).message.startswith("Close. Give a"), text
        assert ask(question, "6/20", precision=False).check(text).status == "right"
