"""The two explorers that take their events or dice from the notebook."""

import re
from itertools import product

import pytest

from dicebook import DiceError, classroom, dice, die
from dicebook.pictures import chance
from tests.panels import drawn, html, pictures, press, says, use

ROLLS = list(product(range(1, 7), repeat=2))
EVENTS = {
    "Blue six": lambda blue, white: blue == 6,
    "Seven": lambda blue, white: blue + white == 7,
    "Eight": lambda blue, white: blue + white == 8,
    "Snake eyes": lambda blue, white: blue == white == 1,
    "Anything": lambda blue, white: True,
}
EFRON = {"A": [0, 0, 4, 4, 4, 4], "B": [3] * 6, "C": [2, 2, 2, 2, 6, 6], "D": [1, 1, 1, 5, 5, 5]}


def sizes(explorer):
    return re.findall(r'viewBox=".*?"', html(explorer)), html(explorer).count("<tr")


def duel(faces=EFRON, seed=1):
    return classroom.explore_duel({name: die(each) for name, each in faces.items()}, seed=seed)


def score(explorer):
    found = re.search(r"After ([\d,]+) .* won ([\d,]+) .* won ([\d,]+)\.", says(explorer))
    return [int(each.replace(",", "")) for each in found.groups()]


def test_every_pair_of_events_against_counting():
    explorer = classroom.explore_events(EVENTS)
    size = sizes(explorer)
    for first, second, given in product(EVENTS, EVENTS, ["", "A", "B"]):
        use(explorer, first=first, second=second, given=given)
        truth = [(EVENTS[first](*roll), EVENTS[second](*roll)) for roll in ROLLS]
        a, b = map(sum, zip(*truth, strict=True))
        both, either = sum(map(all, truth)), sum(map(any, truth))
        assert dict(pictures(explorer)[1].rows[1:]) == {
            "A": chance(a, 36),
            "B": chance(b, 36),
            "A and B": chance(both, 36),
            "A or B": chance(either, 36),
            "A given B": chance(both, b),
            "B given A": chance(both, a),
        }
        assert (drawn(explorer, "marked-cell"), drawn(explorer, "ring")) == (a, b)
        assert drawn(explorer, "faded") == 36 - {"": 36, "A": a, "B": b}[given]
        assert ("are independent" in says(explorer)) == (both * 36 == a * b)
        assert ("raises" in says(explorer)) == (both * 36 > a * b)
        assert sizes(explorer) == size
        assert len(says(explorer)) <= 170


def test_the_caption_follows_the_event_that_is_given():
    explorer = classroom.explore_events(EVENTS)
    use(explorer, second="Eight")
    assert "Knowing B raises the probability of A from 6/36 ≈ 16.7% to 1/5 = 20%" in repr(explorer)
    use(explorer, given="A")
    assert "Knowing A raises the probability of B from 5/36 ≈ 13.9% to 1/6 ≈ 16.7%" in repr(explorer)


@pytest.mark.parametrize(
    "events",
    [{}, {"One": max}, {"One": max, "Two": 7}, [max, min], {"One": max, "Never": lambda a, b: a > 6}],
)
def test_bad_events_are_refused(events):
    with pytest.raises(DiceError, match="events"):
        classroom.explore_events(events)


@pytest.mark.parametrize(("yours", "books"), ["AD", "BA", "CB", "DC"])
def test_the_book_picks_its_best_reply_and_wins_two_rounds_in_three(yours, books):
    explorer = duel()
    size = sizes(explorer)
    use(explorer, yours=yours)
    assert f"The book picks {books}." in says(explorer)
    assert drawn(explorer, "marked-cell") == 12
    assert "Book wins | – | 24/36 ≈ 66.7%" in repr(explorer)
    press(explorer, "once")
    you, book = map(int, re.search(r"You (\d), the book (\d)", repr(explorer)).groups())
    assert you in EFRON[yours] and book in EFRON[books]
    assert score(explorer) == [1, you > book, book > you]
    for _ in range(20):
        press(explorer, "hundred")
    rounds, won, lost = score(explorer)
    assert rounds == won + lost == 2001
    assert abs(won / rounds - 1 / 3) < 0.04
    assert sizes(explorer) == size


def test_a_new_die_or_a_new_start_clears_the_score():
    explorer = duel()
    fresh = repr(explorer)
    press(explorer, "hundred")
    press(explorer, "again")
    assert repr(explorer) == fresh
    press(explorer, "hundred")
    use(explorer, yours="D")
    assert "Play a round" in says(explorer)


def test_ties_are_counted_and_unlike_dice_can_meet():
    explorer = duel({"d2": [1, 2], "d12": range(1, 13)})
    assert "Tie | – | 2/24 ≈ 8.3%" in repr(explorer)
    press(explorer, "hundred")
    rounds, won, lost = score(explorer)
    assert f"Tie | {rounds - won - lost}.0%" in repr(explorer)


def test_only_a_seed_makes_the_rounds_repeat():
    def rounds(seed):
        explorer = duel(seed=seed)
        return [press(explorer, "hundred") or repr(explorer) for _ in range(12)]

    assert rounds(5) == rounds(5)
    assert rounds(None) != rounds(None)


def test_a_name_stays_text():
    explorer = duel({"<b>": [1, 2], "<i>": [3, 4]})
    assert not re.search("<[bi]>[:.<]", html(explorer))


@pytest.mark.parametrize("bad", [{}, {"A": die(6)}, {"A": die(6), "B": 6}, {"A": die(6), "B": dice("2d6")}])
def test_bad_dice_are_refused(bad):
    with pytest.raises(DiceError, match="two or more named dice"):
        classroom.explore_duel(bad)
