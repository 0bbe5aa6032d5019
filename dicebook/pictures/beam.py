"""The mean as the point at which a beam balances."""

from collections.abc import Iterator, Mapping
from fractions import Fraction
from math import asin, ceil, degrees

from dicebook._text.numbers import Number, equals, exact
from dicebook.errors import DiceError
from dicebook.pictures import canvas
from dicebook.pictures.axes import amount, label, ratio, round_ticks
from dicebook.pictures.canvas import WIDTH, Picture, box, group, path, text, width_of
from dicebook.pictures.heights import check, listing
from dicebook.pictures.palette import INK, MAIN, MARK, QUIET, paint, pen

_HEIGHT = 290
_GROUND = 260
_TOP, _UNDER = 204, 226  # the two edges of the beam
_LENGTH = 356


def balance(
    counts: Mapping[int, int], *, pivot: Number | None = None, title: str = "", slider: str = ""
) -> Picture:
    """A beam with a weight on each outcome for every way to make it, and a line at the midrange.

    The pivot sits at the mean, where the beam balances. Put ``pivot`` anywhere else and the beam tips.
    In a panel, ``slider`` names the slider that dragging the pivot moves.

    >>> balance({1: 1, 2: 3, 3: 5, 4: 7}, pivot=2.5)
    The beam tips to the right
    Weights: 1: 1, 2: 3, 3: 5, 4: 7
    pivot = 2.5, midrange = 2.5
    """
    check(counts)
    weights = {outcome: count for outcome, count in sorted(counts.items()) if count}
    if not weights or not all(isinstance(count, int) for count in weights.values()):
        raise DiceError("A beam needs a whole number of weights on at least one outcome, as in {1: 1, 2: 3}.")
    low, high = min(weights), max(weights)
    mean = Fraction(sum(outcome * count for outcome, count in weights.items()), sum(weights.values()))
    point, midrange = mean if pivot is None else exact(pivot), Fraction(low + high, 2)
    if not low <= point <= high:
        raise DiceError(f"The pivot must be under the beam, from {label(low)} to {label(high)}.")
    state = "balances at the mean" if point == mean else f"tips to the {'right' if mean > point else 'left'}"
    title = title or f"The beam {state}"
    top_line, top = canvas.heading(title)
    slot = min(max(ratio(_LENGTH, high - low + 1), 6), 90)
    span = min(_LENGTH - slot, 90 * min(high - low, 4))

    def x(outcome: Number) -> float:
        return WIDTH / 2 + ratio(outcome - midrange, high - low or 1) * span

    piles: dict[float, int] = {}  # outcomes too close to tell apart share a pile
    for outcome, count in weights.items():
        at = x(outcome) if slot > 6 else WIDTH / 2 + 6 * round((x(outcome) - WIDTH / 2) / 6)
        piles[at] = piles.get(at, 0) + count
    line_top = top + (28 if point == mean else 46)
    midrange_words = f"midrange {equals(midrange)}".replace("-", "−")
    pivot_words = f"{'mean' if point == mean else 'pivot'} {equals(point)}".replace("-", "−")
    ends = WIDTH / 2 - _LENGTH / 2 - 6, WIDTH / 2 + _LENGTH / 2 + 6
    load = [
        box(ends[0], _TOP, ends[1] - ends[0], _UNDER - _TOP, paint(QUIET, QUIET, 1.2, 0.25), 5),
        *_weights(piles, min(slot * 0.8, 44), _TOP - line_top - 14),
        path(f"M{WIDTH / 2} {line_top}V{_TOP}", pen(INK, 1.8, 0.85, "4 5"), "midrange"),
        text(WIDTH / 2, line_top - 11, midrange_words),
    ]
    widest = max(width_of(label(low)), width_of(label(high)))
    gap = Fraction(1) if widest + 3 <= slot else Fraction((high - low + 1) * ceil(widest + 10), _LENGTH)
    for outcome in round_ticks(low, high, gap) or [low]:
        reach = width_of(label(outcome)) / 2
        if ends[0] <= x(outcome) - reach and x(outcome) + reach <= ends[1]:
            load.append(text(x(outcome), (_TOP + _UNDER) / 2, label(outcome), part="x-tick"))

    arm = (ends[1] if mean > point else ends[0]) - x(point)
    tilt = 0 if point == mean else max(-7, min(7, degrees(asin(max(-1, min(1, (_GROUND - _UNDER) / arm))))))
    reach = min(width_of(pivot_words, bold=True), WIDTH - 4) / 2
    triangle = f"M{x(point):.1f} {_UNDER + 1}l19 {_GROUND - _UNDER - 1}h-38z"
    stand = path(triangle, paint(MARK, MARK, 1.5), "pivot")
    if slider and span:
        arrows = path(f"M{x(point) - 25:.1f} {_UNDER + 16}l-6 6 6 6m50-12l6 6-6 6", pen(MARK, 2.5), "grip")
        within_reach = box(x(point) - 36, _UNDER - 8, 72, 64, "fill:transparent")
        stand = canvas.handle(
            [within_reach, stand, arrows], slider, ratio(point - low, high - low), (span, 0)
        )
    shapes = [
        top_line,
        path(f"M8 {_GROUND}H{WIDTH - 8}", pen(INK, 1.2, 0.5)),
        group(load, "beam", transform=f"rotate({tilt:.1f} {x(point):.1f} {_UNDER})"),
        text(min(max(x(point), reach + 2), WIDTH - reach - 2), _GROUND + 16, pivot_words, bold=True),
        stand,
    ]
    alt = (
        f"{canvas.opening(title)}A beam carries weights from {label(low)} to {label(high)}, and {state}: "
        f"{pivot_words}, {midrange_words}."
    )
    return canvas.picture(
        shapes, _HEIGHT, alt, f"{title}\nWeights: {listing(weights, amount)}\n{pivot_words}, {midrange_words}"
    )


def _weights(piles: Mapping[float, int], width: float, room: float) -> Iterator[str]:
    """Blocks that can be counted, or plain columns when there are too many."""
    peak = max(piles.values())
    for x, count in piles.items():
        if peak <= 20:
            tall = min(room / peak, max(width, 14), 36)
            for level in range(1, count + 1):
                y, corner = _TOP - level * tall, min(4, tall / 5)
                yield box(x - width / 2, y, width, tall - 1.5, paint(MAIN), corner, "weight")
        else:
            tall = max(ratio(count, peak) * room, 0.6)
            yield box(x - width / 2, _TOP - 1 - tall, width, tall, paint(MAIN), min(2.5, width / 6), "weight")
