"""A roll on the balance beam."""

from fractions import Fraction
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from dicebook import DiceError, Distribution
from dicebook._text.numbers import brief, equals
from dicebook.classroom.explorers.drawable import drawable
from dicebook.classroom.explorers.frame import Explorer, Values, View
from dicebook.classroom.parts import Control, menu, switch, text_box
from dicebook.pictures import balance
from dicebook.pictures.axes import round_step

_EXAMPLES = {
    "1d4": "One d4",
    "2d4": "Two d4, added",
    "3d4": "Three d4, added",
    "2d4h1": "The higher of two d4",
    "2d4l1": "The lower of two d4",
    "2d6": "Two d6, added",
    "d4+d8": "A d4 plus a d8",
    "4d6h3": "The best three of four d6",
    "2d20h1": "The higher of two d20",
}


def explore_balance(roll: str = "2d4h1", tipped: bool = False) -> Explorer:
    """Pick a roll or type one, and move the pivot of its beam to see where it balances.

    The beam starts level, unless it is ``tipped``, which leaves the reader to find the mean.
    """
    _weights(roll)
    examples = [*((name, each) for each, name in _EXAMPLES.items()), ("Your own", "")]

    def placed(values: Values) -> Values:
        """Draw the roll in the box, with the pivot where the switch says."""
        drawn = values["roll"].strip()
        stops = _stops(drawn)
        return {"drawn": drawn, "pivot": stops.midrange if values["at_midrange"] else stops.mean}

    def typed(values: Values) -> Values:
        roll = values["roll"].strip()
        return placed(values) | {"example": roll if roll in _EXAMPLES and not values["own"] else ""}

    def picked(values: Values) -> Values:
        chosen = {"roll": values["example"] or values["roll"], "own": not values["example"]}
        return chosen | placed(values | chosen)

    def moved(values: Values) -> Values:
        _stops(values["roll"].strip())  # a mistake in the box is still reported
        return {"at_midrange": False}

    def draw(drawn: str, at_midrange: bool, pivot: int, **_: object) -> View:
        theory, point = _weights(drawn), _stops(drawn).places[pivot]
        if at_midrange or point == theory.mean:
            return weigh(theory, at_midrange, "pivot")
        return View([balance(theory.counts, pivot=point, slider="pivot")], _tipping(theory, point))

    first = {"own": False} | typed({"roll": roll, "own": False, "at_midrange": False})
    return Explorer(
        "Balance a roll",
        draw,
        [
            menu("example", "Pick a roll", examples),
            text_box("roll", "Or type one", roll, placeholder="such as 3d6h2"),
            switch("at_midrange", "Pivot at the midrange"),
            Control("slider", "pivot", "Move the pivot", classes="db-unnumbered"),
        ],
        memory=first | ({"pivot": first["pivot"] // 2} if tipped else {}),
        ranges=lambda values: {"pivot": (0, len(_stops(values["drawn"]).places) - 1)},
        actions={"roll": typed, "example": picked, "at_midrange": placed, "pivot": moved},
    )


def _weights(notation: str) -> Distribution:
    roll = drawable(notation).roll
    if roll._endless is not None:
        raise DiceError(
            "Exploding dice can go on for ever, so a beam cannot hold a weight for every roll. "
            "Try dice that do not explode."
        )
    return roll


class _Stops(NamedTuple):
    """The places for the pivot, and which of them are nearest the mean and the midrange."""

    places: list[Fraction]
    mean: int
    midrange: int


@lru_cache(maxsize=16)
def _stops(notation: str) -> _Stops:
    """Round steps along the beam. The one nearest the mean is moved onto it, so that the beam can balance."""
    roll = _weights(notation)
    width = roll.highest - roll.lowest or 1
    step = round_step(Fraction(width, 50))
    stops = [min(roll.lowest + at * step, Fraction(roll.highest)) for at in range(ceil(width / step) + 1)]
    mean, midrange = (round((point - roll.lowest) / step) for point in (roll.mean, roll.midrange))
    stops[mean] = roll.mean
    return _Stops(stops, mean, midrange)


def _tipping(roll: Distribution, point: Fraction) -> str:
    turning = [ways * (outcome - point) for outcome, ways in roll.counts.items()]
    left, right = -sum(each for each in turning if each < 0), sum(each for each in turning if each > 0)
    side = "right" if right > left else "left"
    sums = f"more on the {side}"
    if left + right < 10**7:
        sums = f"{brief(left)} on the left and {brief(right)} on the right"
    why = f"The distances of the weights from it add to {sums}"
    return f"Pivot {equals(point)}. {why}, so the beam tips to the {side}.".replace("-", "−")


def weigh(roll: Distribution, at_midrange: bool, slider: str = "") -> View:
    """The beam, and whether the midrange is a fair shortcut to the mean."""
    if roll.is_symmetric:
        verdict = "The weights are symmetric, so the two agree."
    elif roll.mean == roll.midrange:
        verdict = "The two agree, although the weights are not symmetric."
    else:
        side = "above" if roll.mean > roll.midrange else "below"
        verdict = f"The weights are not symmetric, and the mean lies {side} the midrange."
    size = roll.sample_space_size
    working = f" = {roll.mean * size}/{size}" if 1 < size < 10**7 and abs(roll.mean) < 10**4 else ""
    return View(
        [balance(roll.counts, pivot=roll.midrange if at_midrange else None, slider=slider)],
        f"Mean{working} {equals(roll.mean)}. Midrange {equals(roll.midrange)}. {verdict}".replace("-", "−"),
    )
