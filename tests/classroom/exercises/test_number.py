"""What the number checker makes of what pupils type."""

from decimal import ROUND_HALF_UP, Decimal
from fractions import Fraction as F

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicebook import DiceError
from dicebook.classroom import ask_number

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=200)
ZERO_TURN = F(978853, 4782969)


def ask(answer, **more):
    return ask_number("q", "How much?", answer=answer, hint="A hint.", solution="A solution.", **more)


def cases(table):
    return [(answer, text) for answer, texts in table for text in texts.split("|")]


@pytest.mark.parametrize(
    ("answer", "text"),
    cases(
        [
            (
                F(1, 9),
                "1/9|4/36| 4 / 36 |0.111|.11|0,111|,11|11.1%|11,1 %|11%|11 Per Cent|1 in 9|4 out of 36",
            ),
            (F(1, 9), "⅑|1⁄9|1÷9|１／９|0·11|= 1/9|≈0.11|about 11%|1/9.|4/36 = 1/9 ≈ 11.1%|11 1/9%|0.111…"),
            (F(1, 9), "4\u00a0/\u00a036|\u200b1/9|١/٩|144/1,296|0.1111111111"),
            (F(25, 8), "3 1/8|3⅛|3 ⅛|3 and 1/8|3.125|3,125|3.13|3.1|3.1250|50/16|312.5%"),
            (1296, "1296|1,296|1 296|1'296|1296.0|1,296.00|+1296|1296 ways|2592/2|01296"),
            (3125, "3,125"),
            (12, "twelve|n = 12|12 counters|12p|12 pence|12 percentage points"),
            (F(1, 9), "one in nine|P = 1/9"),
            (ZERO_TURN, "20.47%|20.5%|20%|0.205|978853/4782969|978,853/4,782,969"),
            (F(-1, 8), "-1/8|−1/8|– 0.125|-.13|-12.5%"),
            (F(2, 3), "0.67|0.666...|0.667|66 2/3%"),
            (F(837242, 52117), "16.06|16.1|16"),
            (F(1, 1296), "0.00077|0.077%|1 in 1,296"),
            (0, "0|none|zero|0.0|0%|0/36|-0"),
            (1, "1|100%|36/36|certain"),
            (F(1, 6), f"{1 / 6}|{1 - 5 / 6}|{100 / 6}%|0.1666666|Fraction(1, 6)|1/6 = {1 / 6}|a sixth"),
            (F(1, 5), f"{1 - 0.8}|20% chance|one fifth|A fifth of the time|twenty percent|%20|point two"),
            (F(1, 6**6), f"{1 / 6**6}|2.1 x 10^-5"),
            (35, f"{0.35 * 100 + 1e-14}|mean = 35|The mean is 35.|E(X) = 35|x̄ = 35|Answer: 35|35 on average"),
            (100, "100 different rolls|a hundred|one hundred possible outcomes|10 × 10 = 100|10^2=100"),
            (240, "two hundred and forty"),
            (36, "thirty six|Thirty-six|6x6=36|6² = 36|6 times 6 is 36|36 (6x6)|36?|I think it’s 36|36ish"),
            (36, "there are 36 ways in total!|'36'|36 (I think)|36 or so|number of rolls = 36"),
            (F(1, 9), "P(5) = 1/9|P(total=5) is 4/36|4/36 or 1/9|4/36 (11%)|4/36(11%)|1/9th|(1/9)|1\\9"),
            (F(1, 9), "a 1 in 9 chance|4 ways out of 36|4/36 -> 1/9|4/36, 11%|4/36 which is 1/9|1/9 or 0.1"),
            (F(1, 9), "four thirty-sixths|the chance of rolling a 5 is 1/9|1 - 8/9 = 1/9|11.1% recurring"),
            (F(55, 16), "3.44 (2dp)|3.44 to 2 d.p.|3.4 (2 s.f.)|3.44 to two decimal places|3.44 (rounded)"),
            (F(13, 2), "6 and a half|six and a half|six point five|6½|(1+12)/2 = 6.5"),
            (F(1, 2), "half|a half|one half|about half"),
            (F(5, 6), "0.83 recurring|0.8(3)|0.83r|0.83\u0307|0.833 repeating|P(A) = 5/6|five sixths"),
            (F(83, 99), "0.83 recurring|0.(83)|0.8\u03073\u0307"),
            (F(1, 9), "4/36 11%|1/9 because 4/36"),
            (36, "36 because 6x6|36, as 6 x 6 = 36|36 goes|36 attempts|a gain of 36"),
            (35, "7!/(3!4!) = 35|7!/3!4! = 35|6x6=36-1=35|40 minus 5 is 35|5(3+4)=35|10 x 3 1/2 = 35"),
            (40, "100/5=20, 20x2=40|100/5=20x2=40|40 because 2 of the 5 are red"),
            (F(3, 16), "5+1=6 so 6/32|5+1=6/32|6 ways so 6/32|2^5=32, 6/32"),
            (F(1, 5), "1/36 ÷ 5/36 = 1/5|1/5 x 100 = 20%|1-80% = 0.2|0,1+0,1=0,2"),
            (F(11, 36), "1-(5/6)^2 = 11/36|1 - (5/6)² = 0.31|1-(5/6)**2=30.6%"),
            (F(1, 2), "even chance|an even chance|evens|50/50|50-50|fifty-fifty|50:50|a 50/50 chance"),
            (1, "50/50"),
            (-2, "minus two|negative 2"),
            (0, "impossible|no ways|0 ways"),
        ]
    ),
)
def test_right(answer, text):
    assert ask(answer).check(text).status == "right"


@pytest.mark.parametrize(
    ("answer", "text"),
    cases(
        [
            (F(1, 9), "0.1|0.110|0.112|12%|11/100"),
            (F(25, 8), "3.12|3|3.10"),
            (1296, "1300|1295|1296.4"),
            (ZERO_TURN, "20.40%|20.4%|0.2|1 in 4.9"),
            (F(2, 3), "0.66|0.666"),
            (F(21, 2), "11"),
            (F(3, 10), "0.3...|0.30…"),
            (F(31, 32), "1.0"),
            (F(499, 500), "1.00|100%"),
            (F(96, 1000), "0.10|10%"),
        ]
    ),
)
def test_near(answer, text):
    assert ask(answer).check(text).status == "near"


@pytest.mark.parametrize(
    ("answer", "text"),
    cases([(F(1, 9), "1/6|0|1|-1/9|0.2|9/1"), (36, "35|12|-36"), (1296, "1.296|1,29"), (F(3, 5), "1")]),
)
def test_wrong(answer, text):
    assert ask(answer).check(text).status == "wrong"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "Type a number"),
        ("1/0", "0 underneath"),
        ("1 in 0", "0 underneath"),
        ("1:8", "two ways"),
        ("1/3*1/3", "no arithmetic"),
        ("6²", "no arithmetic"),
        ("1/9 or 1/6", "do not agree"),
        ("11.1", "add the % sign"),
        ("0.111%", "Check the % sign"),
        ("50% = 1/9", "do not agree"),
        ("1/9 conkers", "cannot follow"),
        ("9^999^999 = 1/9", "cannot follow"),
        ("9" * 10**6, "more than this box"),
        *(
            (text, "one number")
            for text in [
                "<b>1/9</b>",
                "3 thousand",
                "1e9999",
                "nan",
                "1/2/3",
                "1 9",
                "1,2,3",
                "3 9/8",
                ".",
            ]
        ),
    ],
    ids=lambda value: value[:20],
)
def test_unreadable(text, cause):
    verdict = ask(F(1, 9)).check(text)
    assert verdict.status == "unreadable"
    assert cause in verdict.message


@pytest.mark.parametrize(
    ("answer", "text"),
    cases(
        [
            (F(1, 9), "not 1/9|1/9 or 1/6|1/9 or less|1/9 (not)|1 - 1/9|1-(1/9)|P(5) > 1/9|x != 1/9|≠ 1/9"),
            (F(1, 9), "half of 1/9|1/9 of 36|1/9 squared|(1/9)(1/9)|1/9 chance of not rolling a 5|1/9 or"),
            (4, "more than 4|at least 4|over 4|under 4|4 or more|4+|>=4|4!|4 to 5|4-5|4 fewer|twice 4|4th"),
            (3, "3 thousand|three million|3k|3 dozen|3 hundred|3 times the mean|3 in|3 and a bit|3 or 3.1"),
            (36, "6x6|6x6=35|36=35|36 or 12|36 or 6x5|36 = 6x5|36x2|it is not 36|__import__('os') = 36"),
            (F(13, 2), "6 or 6.5|6.5 or 7|6 half"),
            (F(1, 6), "0.17 recurring|0.1666666667666667|almost 1/6"),
            (F(1, 2), "not half|less than half|half a dozen"),
            (36, "35 because 6x6|36 because 6x6=35"),
            (3100, "3 hundred"),
            (100, "100,000|100 000"),
            (F(5, 2), "2,500"),
            (36, "6x5=36|36 (6x5)|6 plus 6 = 36|6^3=36|6x5=6x6=36|36 because 5x7|6/0+1=36|9^999^999=36"),
            (10**15, str(10**15 + 1)),
        ]
    ),
)
def test_words_that_change_the_meaning_stop_it(answer, text):
    assert ask(answer).check(text).status != "right"


def test_working_is_passed_over_and_its_result_is_marked():
    assert ask(36, wrong={12: "Added."}).check("6 + 6 = 12").message == "Not yet. Added."


@pytest.mark.parametrize(
    ("answer", "text"),
    cases(
        [
            (F(1, 9), "1/9 = 50%|4/36 = 1/8|4/36 = 1/8 = 0.125|not 1/9|more than 1/9|P(not A) = 1/9"),
            (36, "6x5=36|6x4=31, 31+5=36|at least 36|up to 36|12 conkers|definitely 12|12 since I added"),
        ]
    ),
)
def test_a_false_statement_is_a_wrong_try(answer, text):
    assert ask(answer).check(text).status == "wrong"


def test_words_do_not_hide_a_known_mistake():
    exercise = ask_number("q", RED, answer="3/10", wrong={"7/10": "Blue."}, hint="H.", solution="S.")
    for text in ("P(blue) = 7/10", "7/10 blue", "obviously 7/10"):
        assert exercise.check(text).message == "Not yet. Blue."


def test_several_guesses_at_once_earn_no_verdict():
    assert ask(36).check("12 or 18 or 24").status == "unreadable"


RED = "A bag holds 3 red dice and 7 blue dice. What is the probability that you pick red?"
SPINS = "You spin a red and blue spinner 100 times. How many times should it land on red?"


@pytest.mark.parametrize(
    ("question", "answer", "right", "refused"),
    [
        ("How many marbles are left?", 3, "3 marbles|3 marbles left", "3 conkers|3 marbles or more"),
        (
            RED,
            "3/10",
            "red = 0.3|P(R)=3/10|P(red): 30%|3/10 red|the chance of getting red is 3/10|0.3 chance of red",
            "P(not red)=3/10|P(blue)=3/10|blue = 0.3|3/10 blue|P(R')=0.3|3/10 chance of no red|it isn't 3/10",
        ),
        (
            "What is the probability that the total is not 7?",
            "5/6",
            "P(not 7) = 5/6|not 7 = 5/6|P = 5/6|probability = 5/6",
            "P(7) = 5/6|P(not 8) = 5/6|not 5/6",
        ),
        ("What is P(more than 5)?", "3/8", "P(X > 5) = 3/8|P(over 5)=3/8", "P(X<5) = 3/8|more than 3/8"),
        (
            SPINS,
            40,
            "40 spins|40 reds|40 out of 100|red 40 times",
            "40 blues|40/100|40 out of 50|at least 40",
        ),
        ("What is the smallest number of rolls?", 8, "at least 8|8 or more|at least 8 rolls", "at most 8"),
        ("What is your mean gain, counting a loss as negative?", -2, "loss of 2|lose 2|a 2 point loss", "2"),
        ("What is your mean gain, counting a loss as negative?", 2, "gain of 2|win 2", "loss of 2|2 loss"),
        ("What is your mean loss?", 2, "a loss of 2", "-2"),
    ],
)
def test_a_questions_own_words_may_go_with_the_number_unless_they_change_it(question, answer, right, refused):
    exercise = ask_number("q", question, answer=answer, hint="H.", solution="S.")
    texts = f"{right}|{refused}".split("|")
    assert [text for text in texts if exercise.check(text).status == "right"] == right.split("|")


def test_only_a_right_percentage_is_let_off_its_sign():
    exercise = ask(F(7, 36), wrong={"1/11": "Eleven."})
    assert {exercise.check(text).mistake for text in ("7", "seven", "7 ways", "6", "1", "216")} == {
        "count-for-chance"
    }
    assert [exercise.check(text).status for text in ("19.4", "19", "25.5")] == ["unreadable"] * 2 + ["wrong"]
    assert exercise.check("9.1").message == "Not yet. Eleven."
    assert ask("27/100").check("27").mistake == "count-for-chance"


def test_out_of_is_right_with_a_remark():
    assert "In an exam" in ask(F(1, 2)).check("3 out of 6").message
    assert ask(F(1, 2)).check("3 out of 6 = 1/2").message == "Right."


@seeded
@given(st.integers(1, 10**4), st.integers(1, 10**4))
def test_any_float_that_python_prints_is_right(top, bottom):
    assert ask(F(top, bottom)).check(repr(top / bottom)).status == "right"


@pytest.mark.parametrize(
    ("says", "text"),
    cases([("Eleven.", "1/11|0.091|9.1%|1 in 11"), ("Order.", "2/21|0.095"), ("Large.", "1/2|0.13|2/1")]),
)
def test_known_mistakes_in_any_spelling(text, says):
    exercise = ask(F(1, 9), wrong={(F(1, 8), None): "Large.", F(1, 11): "Eleven.", "2/21": "Order."})
    assert exercise.check(text).message == f"Not yet. {says}"


@pytest.mark.parametrize("early", ["20.40%", F(204024, 10**6), 0.204024])
def test_a_known_mistake_comes_before_a_near_miss(early):
    exercise = ask(ZERO_TURN, wrong={early: "Rounded early."})
    for text in ("20.40%", "20.4%", "0.204", "0.204024"):
        assert exercise.check(text).message == "Not yet. Rounded early."
    assert [exercise.check(text).status for text in ("20.47%", "20.5%")] == ["right", "right"]


def test_a_range_leaves_the_right_answer_and_single_values_alone():
    exercise = ask(F(1, 6), wrong={(F(1, 6), None): "Due.", 1: "Certain.", (None, 0): "Negative."})
    assert exercise.check("0.17").status == "right"
    assert exercise.check("100%").message.endswith("Certain.")
    assert exercise.check("16.7").status == "unreadable"
    names = [each["answer"] for each in exercise.details()["wrong"]]
    assert names == ["1", "anything above 1/6", "anything below 0"]


def test_a_whole_number_that_is_a_known_mistake_is_not_a_rounding():
    assert ask(F(15869, 1296), wrong={12: "The median."}).check("12").message.endswith("The median.")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1/9", "Your guess is noted, and it is right."),
        ("1/2", "Guess noted. The answer is lower. Read on to see why."),
        ("0.110", "Guess noted. The answer is just a little higher. Read on to see why."),
    ],
)
def test_a_guess_is_compared(text, message):
    assert ask(F(1, 9), level="guess").check(text).message == message


@pytest.mark.parametrize(
    ("answer", "wrong"),
    [
        (F(1, 9), {"4/36": "Same."}),
        (F(1, 9), {"11.1%": "Rounded."}),
        (F(1, 9), {F(1, 12): "One.", "3/36": "Two."}),
        (F(1, 9), {(0, 1): "Holds the answer."}),
        (F(1, 9), {(1, F(1, 2)): "Backwards."}),
        (F(1, 9), {(F(1, 2), None): "One.", (F(1, 3), 1): "Two."}),
        (F(1, 9), {(None, None): "All."}),
        (F(1, 9), {1: ""}),
        (F(1, 9), [1]),
        (1 / 9, None),
        (float("nan"), None),
        ("many", None),
        (True, None),
        (None, None),
        pytest.param(6**6000, None, id="huge"),
    ],
)
def test_slips_name_the_exercise(answer, wrong):
    with pytest.raises(DiceError, match="Exercise 'q'"):
        ask(answer, wrong=wrong)


@seeded
@given(st.integers(1, 5000), st.integers(1, 5000), st.integers(1, 6))
def test_rounding_agrees_with_the_decimal_module(top, bottom, places):
    step = Decimal(10) ** -places
    rounded = (Decimal(top) / bottom).quantize(step, ROUND_HALF_UP)
    exercise = ask(F(top, bottom))
    enough = (F(top, bottom) >= 10 * step and (rounded != 1 or top > bottom)) or rounded == F(top, bottom)
    assert (exercise.check(f"{rounded:f}").status == "right") == enough
    assert exercise.check(f"{rounded + step:f}").status != "right"


PIECES = [*"0123456789/.,%-−=⅛²' :\n`<", " in ", " out of ", "...", "000", "about "]


@seeded
@given(st.text() | st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_gets_a_verdict(text):
    verdict = ask(F(1, 9), wrong={F(1, 11): "Eleven.", (F(1, 2), None): "Large."}).check(text)
    assert verdict.status in ("right", "near", "wrong", "unreadable")
    assert 0 < len(verdict.message) < 200
