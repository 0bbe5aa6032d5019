"""The chance that a simulation's check errs, worked out exactly."""

from collections import Counter
from fractions import Fraction
from itertools import product
from math import comb, prod

import pytest

from dicebook import dice, die
from dicebook.classroom.exercises import luck
from dicebook.classroom.exercises.simulation import MISS, RISK

TWO_DICE = dice("2d6").counts


def count_of(total, rolls=1000):
    return dice("2d6").map(lambda each: each == total).repeat(rolls).counts


def chance_within(times, runs, ways, size):
    """The binomial chance of a count in this range."""
    if ways in (0, size):
        return int(runs * ways // size in times)
    term = comb(runs, times[0]) * ways ** times[0] * (size - ways) ** (runs - times[0])
    total = 0
    for k in times:
        total += term
        term = term * (runs - k) * ways // ((k + 1) * (size - ways))
    return Fraction(total, size**runs)


def allowed(ways, runs):
    for event in luck.events(ways, {min(ways): runs}):
        yield event, event.allowed(luck.limit(ways, RISK))


def chance_of_every_tally(right, actual, runs, risk):
    """The chance of failing, from a list of every sequence of results."""
    tallies = Counter(tuple(sorted(each)) for each in product(actual, repeat=runs))
    failing = (each for each in tallies if not luck.fits(right, Counter(each), risk))
    ways = sum(tallies[each] * prod(map(actual.get, each)) for each in failing)
    return Fraction(ways, sum(actual.values()) ** runs)


@pytest.mark.parametrize(
    ("ways", "runs"),
    [(TWO_DICE, 10_000), (TWO_DICE, 20), ({True: 1, False: 1295}, 10_000), (count_of(7, rolls=40), 100)],
)
def test_a_right_program_fails_less_than_once_in_a_million(ways, runs):
    failing = 0
    for event, times in allowed(ways, runs):
        failing += 1 - chance_within(times, runs, event.ways, event.size)
        passing = [k for k in range(runs + 1) if event.surprise(k) <= luck.limit(ways, RISK)]
        assert passing == list(times)
    assert 0 < failing < RISK < 1e-6


@pytest.mark.parametrize("risk", [0.5, 0.05, 0.001])
def test_the_bound_holds_over_every_sequence(risk):
    ways = {1: 1, 2: 2, 3: 5, 4: 1}
    assert 0 < chance_of_every_tally(ways, ways, 7, risk) < risk


@pytest.mark.parametrize(
    "wrong",
    [die(range(2, 13)), die(6) * 2, die(5).repeat(2), die(4) + die(8), die(5) + die(7)],
    ids=["flat", "doubled", "2d5", "d4+d8", "d5+d7"],
)
def test_a_slip_with_two_dice_seldom_passes(wrong):
    size, chances = wrong.sample_space_size, []
    for event, times in allowed(TWO_DICE, 10_000):
        if not event.or_less:
            chances.append(chance_within(times, 10_000, wrong.counts.get(event.result, 0), size))
    is_caught = luck.can_tell(TWO_DICE, wrong.counts, 10_000, RISK, MISS)
    assert is_caught == (min(chances) < MISS) == (wrong != die(5) + die(7))


def test_a_count_of_sixes_is_told_from_a_count_of_sevens_but_one_roll_fewer_is_not():
    sevens, sixes = count_of(7), count_of(6)
    event = next(each for each in luck.events(sevens, {0: 100}) if each.or_less and each.result == 152)
    chance = Fraction(sum(sixes[each] for each in range(153)), 36**1000).limit_denominator(10**9)
    assert chance_within(event.allowed(luck.limit(sevens, RISK)), 100, *chance.as_integer_ratio()) < 1e-12
    assert luck.can_tell(sevens, sixes, 100, RISK, MISS)
    assert not luck.can_tell(sevens, count_of(7, rolls=999), 100, RISK, MISS)
