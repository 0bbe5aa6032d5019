"""Decides whether luck can explain a tally of results.

An event of chance p comes up as far from n * p as k times in n, on that side, with a chance of at most
exp(-n * KL(k/n, p)). That is Chernoff's bound. Each event is given an equal share of the risk.
"""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import asin, inf, log, sqrt
from typing import Any, NamedTuple, TypeAlias

Ways: TypeAlias = Mapping[Any, int]  # each result, with its ways or with the times that it came up


class Event(NamedTuple):
    """One result or, if `or_less`, all up to it. It has `ways` of `size`, and came `times` in `runs`."""

    result: Any
    or_less: bool
    ways: int
    size: int
    times: int
    runs: int

    def surprise(self, times: int) -> float:
        """n * KL(k/n, p). It takes logarithms of whole numbers, since p may be too small for a float."""
        sides = (times, self.ways), (self.runs - times, self.size - self.ways)
        return sum(
            k * (log(k / self.runs) + log(self.size) - log(ways)) if ways else inf for k, ways in sides if k
        )

    def allowed(self, limit: float) -> range:
        """The numbers of times whose surprise is within the limit."""
        middle = self.runs * self.ways // self.size + 1
        low = bisect_left(range(middle), True, key=lambda k: self.surprise(k) <= limit)
        high = bisect_left(range(self.runs + 1), True, middle, key=lambda k: self.surprise(k) > limit)
        return range(low, high)


def are_numbers(results: Ways) -> bool:
    """Whether the results have an order. True and False do not count."""
    return all(isinstance(each, int | float | Fraction) and not isinstance(each, bool) for each in results)


def events(ways: Ways, tally: Ways) -> Iterator[Event]:
    """Each possible result and, for numbers, each "this or less" that is not one result or all but one."""
    size, runs = sum(ways.values()), sum(tally.values())
    for result, count in ways.items():
        yield Event(result, False, count, size, tally.get(result, 0), runs)
    if are_numbers(ways):
        count = times = 0
        for place, result in enumerate(sorted(ways)[:-2]):
            count, times = count + ways[result], times + tally.get(result, 0)
            if place:
                yield Event(result, True, count, size, times, runs)


def limit(ways: Ways, risk: float) -> float:
    """The most surprise to allow. Each result makes at most two events, and each event has two tails."""
    return log(4 * len(ways) / risk)


def surprises(ways: Ways, tally: Ways, risk: float) -> list[Event]:
    """The events that came too often or too seldom. Luck gives any with a chance below `risk`."""
    most = limit(ways, risk)
    return [each for each in events(ways, tally) if each.surprise(each.times) > most]


def fits(ways: Ways, tally: Ways, risk: float) -> bool:
    """Whether every result in the tally is possible, and none of the events is a surprise."""
    return tally.keys() <= ways.keys() and not surprises(ways, tally, risk)


def can_tell(right: Ways, wrong: Ways, runs: int, risk: float, miss: float) -> bool:
    """Whether a tally drawn from `wrong` fits `right` with a chance below `miss`."""
    size = sum(wrong.values())
    if (sum(wrong.get(result, 0) for result in right) / size) ** runs < miss:
        return True

    def gap(event: Event) -> float:
        return abs(asin(sqrt(event.ways / event.size)) - asin(sqrt(event.times / size)))

    event = max(events(right, wrong), key=gap)
    allowed = event._replace(runs=runs).allowed(limit(right, risk))
    actual = event._replace(ways=event.times, size=size, runs=runs)
    mean = Fraction(runs * actual.ways, size)
    if allowed[0] <= mean <= allowed[-1]:
        return False
    return min(actual.surprise(allowed[0]), actual.surprise(allowed[-1])) > -log(miss)
