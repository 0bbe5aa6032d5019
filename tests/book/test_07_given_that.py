"""What nbval cannot see in chapter 7: its figures, its answers and its lesson plan."""

import re
from collections import Counter
from fractions import Fraction
from itertools import product
from math import isqrt

import pytest

from dicebook.pictures import percent
from tests.chapters import BOOK
from tests.variants import check_recipes, numbers

NAME = "07-given-that"
PROSE = (BOOK / f"{NAME}.ipynb").read_text(encoding="utf-8")
PLAN = (BOOK / f"teachers/plans/{NAME}.md").read_text(encoding="utf-8")
ROLLS = list(product(range(1, 7), repeat=2))


def share(event, rolls=ROLLS):
    return Fraction(sum(event(*roll) for roll in rolls), len(rolls))


def heads_and_sixes():
    """Each way for four coins and four tries to fall: the heads, and whether a try that counts is a six."""
    return [
        (sum(coins), 6 in tries[: sum(coins)])
        for coins in product((0, 1), repeat=4)
        for tries in product(range(1, 7), repeat=4)
    ]


def test_the_chart_of_adding_against_the_truth(run_chapter):
    truth, adding = run_chapter(NAME)["adding-against-truth"].figures[0].axes[0].lines
    expected = [Fraction(0)]
    for _ in range(12):
        expected.append(expected[-1] + (1 - expected[-1]) / 6)
    assert list(truth.get_xdata()) == list(range(1, 13))
    assert list(truth.get_ydata()) == pytest.approx([100 * each for each in expected[1:]])
    assert list(adding.get_ydata()) == pytest.approx([100 * n / 6 for n in adding.get_xdata()])


@pytest.mark.parametrize(
    ("cell", "answer"),
    [
        ("guess-two-tries", share(lambda *roll: 6 in roll)),
        ("guess-de-mere", "Only bet 1"),
        ("guess-one-is-six", share(lambda b, w: b == w, [roll for roll in ROLLS if 6 in roll])),
        ("six-is-due", "1/6"),
        ("trick-die", "36/37"),
    ],
)
def test_answers(run_chapter, cell, answer):
    assert run_chapter(NAME)[cell].value.check(str(answer)).status == "right"


@pytest.mark.parametrize(
    ("cell", "mistake", "words"),
    [
        ("guess-two-tries", "1/3", "counts the double six twice"),
        ("six-is-due", "1/5", "never due"),
        ("six-is-due", "100%", "never due"),
    ],
)
def test_the_classic_mistakes_are_named(run_chapter, cell, mistake, words):
    assert words in run_chapter(NAME)[cell].value.check(mistake).message


def fits(words, n):
    """Whether one die's number fits some words, such as "a multiple of 3"."""
    k = [*numbers(words), 0][0]
    tests = {
        "odd": lambda: n % 2 == 1,
        "even": lambda: n % 2 == 0,
        "multiple": lambda: n % k == 0,
        "less than": lambda: n < k,
        "more than": lambda: n > k,
        "or more": lambda: n >= k,
        "square": lambda: isqrt(n) ** 2 == n,
        "": lambda: n == k,
    }
    return next(test for key, test in tests.items() if key in words)()


def happens(words, roll):
    if "same" in words:
        return roll[0] == roll[1]
    if "at least one" in words:
        return numbers(words)[-1] in roll
    return fits(words, sum(roll) if "total" in words else roll["white" in words])


def faces(text):
    return range(1, int(re.search(r"(?:numbered 1 to |fair )(\d+)", text)[1]) + 1)


def rolls_in(text, dice=2):
    return list(product(faces(text), repeat=dice))


def parts(pattern, text):
    return re.search(pattern, text).groups()


def either_on_the_grid(text):
    events = parts(r"outcome that (.*) or (has a total.*)", text)
    return [roll for roll in rolls_in(text) if any(happens(each, roll) for each in events)]


def exclusive(text):
    (event,), options = parts("“(.*)”", text), text.split("\n- ")[1:]
    (only,) = (each for each in options if not any(fits(event, n) and fits(each, n) for n in faces(text)))
    return only


def either(text):
    events = parts(r"number is (.*) or is (.*)", text)
    return share(lambda n: any(fits(each, n) for each in events), rolls_in(text, 1))


def at_least_once(text):
    times, event = parts(r", (\w+)[\w ]*\. What.* shows (.*) at least once", text)
    rolls = rolls_in(text, 2 if times == "twice" else numbers(times)[0])
    good = {n for n in faces(text) if fits(event, n)}
    return share(lambda *roll: not good.isdisjoint(roll), rolls)


def not_adding(text):
    tries, sides = numbers(text)[-2:]
    hits = 0
    for done in range(tries):
        hits = hits * sides + sides**done - hits
    return [f"gives {hits}/{sides**tries}"]


def given(text):
    news, event = parts(r"Given that (.*), what is the probability that (.*)", text)
    return share(lambda *roll: happens(event, roll), [roll for roll in rolls_in(text) if happens(news, roll)])


def independent(text):
    (news,), rolls = parts("“(.*)”", text), rolls_in(text)
    left = [roll for roll in rolls if happens(news, roll)]

    def is_unchanged(words):
        return len({share(lambda *roll: happens(words, roll), each) for each in (rolls, left)}) == 1

    (only,) = filter(is_unchanged, text.split("\n- ")[1:])
    return only


def both(text):
    events = parts(r"that (the blue.*) and (the white.*)", text)
    return share(lambda *roll: all(happens(each, roll) for each in events), rolls_in(text))


def enough_tries(text):
    tries, so_far = 0, Fraction(0)
    while so_far <= Fraction(*parts(r"more than ([\d.]+)", text)):
        tries, so_far = tries + 1, so_far + (1 - so_far) / len(faces(text))
    return tries


def test_every_variant(run_chapter):
    solvers = {
        "pick-double-or-ten": either_on_the_grid,
        "which-exclusive": exclusive,
        "multiple-or-high": either,
        "three-tries": at_least_once,
        "why-not-add": not_adding,
        "double-given-eight": given,
        "which-independent": independent,
        "not-seven": lambda text: share(lambda a, b: a + b != numbers(text)[-1], rolls_in(text)),
        "even-and-high": both,
        "ten-given-six": given,
        "tries-for-twelve": enough_tries,
        "why-not-due": lambda text: [f"still 1/{len(faces(text))}"],
    }
    check_recipes(run_chapter(NAME), solvers)


def test_the_tables_the_chart_and_the_words_for_reasoning_backwards(run_chapter):
    cells, goes = run_chapter(NAME), heads_and_sixes()
    working, shares = (cells[name].value.rows[1:] for name in ("first-roll", "first-roll-shares"))
    before, after = cells["first-roll-chart"].figures[0].axes[0].containers
    every, lucky = Counter(heads for heads, _ in goes), Counter(heads for heads, six in goes if six)
    for n in range(5):
        start, both = Fraction(every[n], len(goes)), Fraction(lucky[n], len(goes))
        given = Fraction(lucky[n], lucky.total())
        assert working[n] == [str(n), percent(start, 2), percent(both / start), percent(both, 2)]
        assert shares[n] == [str(n), percent(given)]
        assert (before[n].get_height(), after[n].get_height()) == pytest.approx((100 * start, 100 * given))
        assert n == 0 or percent(given) in PROSE
    assert f"The total, {percent(Fraction(lucky.total(), len(goes)), 2)}," in PROSE


@pytest.mark.parametrize(
    ("news", "sides", "blues"),
    [
        ("The blue die is a six", 6, [6]),
        ("The blue die is even", 6, [2, 4, 6]),
        ("The blue die is 3 or less", 6, [1, 2, 3]),
        ("A four-sided blue die is a four", 4, [4]),
    ],
)
def test_the_findings_of_the_investigation(news, sides, blues):
    ways, left = (Counter(map(sum, product(each, range(1, 7)))) for each in (range(1, sides + 1), blues))
    totals = [total for total in ways if ways[total] * left.total() == left[total] * ways.total()]
    assert f"| {news} | {', '.join(map(str, totals))} |" in PLAN


def test_the_numbers_in_the_plan():
    assert f"25, which gives {percent(1 - Fraction(35, 36) ** 25)}" in PLAN
    assert f"about {round(15 * 30 * share(lambda *roll: 6 in roll))} rolls with a six" in PLAN
    assert f"{15 * 30 // 36} or 13 double sixes" in PLAN
    tens = [roll for roll in ROLLS if sum(roll) == 10]
    assert f"total of 10, what is the probability of a double?* {share(lambda b, w: b == w, tens)}." in PLAN


def test_the_code_by_hand_agrees_with_the_library(run_chapter):
    results = run_chapter(NAME)
    assert results["probability-code"].value == share(lambda b, w: b == 6)
    assert re.findall(r"\d+/\d+", results["or-rule-code"].printed) == [str(share(lambda *r: 6 in r))] * 3
    assert results["four-tries"].value == {"lose": 5**4, "win": 6**4 - 5**4}
    assert results["given-code"].value == (Fraction(1, 6), results["given-library"].value)
    assert results["given-library"].value == Fraction(1, sum(6 in roll for roll in ROLLS))
    assert re.findall(r"\d+/\d+", results["independent-code"].printed) == ["1/6", "1/6", "5/36", "1/6"]
    assert results["no-six-yet"].value == percent(Fraction(5**6, 6**6))
    assert f"six rolls, {results['no-six-yet'].value} of players" in PROSE


def test_the_simulations_come_close_and_are_read_back(run_chapter):
    results = run_chapter(NAME)
    assert results["simulate-tries"].value == pytest.approx(3600 * 11 / 36, abs=60)
    after_misses = Fraction(results["simulate-due"].printed.split()[0])
    assert after_misses == pytest.approx(1 / 6, abs=0.02)
    assert f"After five misses, {percent(after_misses)} of" in PROSE
