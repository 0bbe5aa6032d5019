"""The axes of a chart: where each outcome and each height goes, and what is written along them."""

from collections.abc import Container, Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import accumulate, pairwise
from math import ceil, gcd
from typing import NamedTuple

from dicebook._text.numbers import Number, brief, exact, magnitude, power_of_ten, scientific, whole
from dicebook._text.wording import clipped
from dicebook.pictures.canvas import WIDTH, path, text, width_of
from dicebook.pictures.palette import INK, QUIET, pen

HEIGHT = 290
FLOOR = HEIGHT - 46
_ROW_HEIGHT, _ROW_MARGIN = 22, 36  # of a row of figures under the outcomes, and of its heading


class Label(NamedTuple):
    """The words for an outcome's height, centred on a point, and how far they reach to each side."""

    outcome: int
    words: str
    x: float
    y: float
    reach: float


class Named(int):
    """A place along a chart that is written as some words."""

    words: str

    def __new__(cls, place: int, words: str) -> "Named":
        named = super().__new__(cls, place)
        named.words = words
        return named


def label(outcome: Number) -> str:
    """An outcome as it is written in a picture."""
    return outcome.words if isinstance(outcome, Named) else whole(outcome).replace("-", "−")


def round_step(least: Fraction) -> Fraction:
    """The smallest of …, 1, 2, 5, 10, 20, … that is at least this much."""
    power = Fraction(10) ** magnitude(least)
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least)


def round_ticks(low: int, high: int, least_gap: Fraction) -> range:
    """The multiples of a round whole number from low to high, at least this far apart."""
    step = ceil(round_step(least_gap))
    return range(-(-low // step) * step, high + 1, step)


def ratio(top: Number, bottom: Number) -> float:
    """top / bottom, even when neither fits in a float."""
    (a, b), (c, d) = top.as_integer_ratio(), bottom.as_integer_ratio()
    return (a * d) / (b * c)


def places(outcomes: Sequence[int]) -> tuple[list[int], bool]:
    """A slot for each of these rising outcomes, and whether the slots are to scale.

    Outcomes that lie far apart would leave only hairlines, so their gaps shrink to one empty slot.
    """
    gaps = [high - low for low, high in pairwise(outcomes)]
    if not gaps or outcomes[-1] - outcomes[0] < 24:
        return [outcome - outcomes[0] for outcome in outcomes], True
    stride = gcd(*gaps)
    to_scale = (outcomes[-1] - outcomes[0]) // stride <= max(60, 8 * len(outcomes))
    steps = (gap // stride if to_scale else min(gap // stride, 2) for gap in gaps)
    return list(accumulate(steps, initial=0)), to_scale


class Axes:
    """Outcomes along the floor, and heights from 0 up to `peak`, which is reached at `ceiling`.

    With `has_row`, the floor is raised to leave room for a row of figures under the outcomes.
    """

    def __init__(
        self, outcomes: Sequence[int], peak: Number, ceiling: float, out_of: int | None, has_row: bool = False
    ) -> None:
        self._peak, self._ceiling = exact(peak) or Fraction(1), ceiling
        self._y_ticks, self._unit = self._round_heights(out_of)
        self.left = max(width_of(words) for _, words in self._y_ticks) + 10
        self.floor = FLOOR
        if has_row:
            self.left, self.floor = max(self.left, _ROW_MARGIN), FLOOR - _ROW_HEIGHT
        slots, self._to_scale = places(outcomes)
        self.slot = (WIDTH - 6 - self.left) / (slots[-1] + 1)
        self.x = {each: self.left + (at + 0.5) * self.slot for each, at in zip(outcomes, slots, strict=True)}

    def y(self, height: Number) -> float:
        """How far down the picture this height is."""
        return self.floor - ratio(height, self._peak) * (self.floor - self._ceiling)

    def placed(self, wanted: Container[int]) -> list[tuple[int, float]]:
        """Those of the wanted outcomes that are on the chart, each with its x, from left to right."""
        return [(outcome, x) for outcome, x in self.x.items() if outcome in wanted]

    def shapes(
        self,
        x_label: str,
        y_label: str,
        top: float,
        bold: Iterable[int] = (),
        ruled: bool = True,
        clear_of: Sequence[Label] = (),
    ) -> Iterator[str]:
        """The rules, numbers and names of both axes. The name of the heights sits level, at `top`."""
        yield text(2, top, clipped(y_label, 50) + self._unit, "start", style="opacity:.8", part="y-label")
        for height, words in self._y_ticks:
            y = self.y(height)
            style = pen(QUIET, 1, 0.3) if height else pen(INK, 1.2, 0.7)
            right = WIDTH - 4 if ruled or not height else self.left + 1
            gaps = "".join(
                f"H{each.x - each.reach:.1f}M{each.x + each.reach:.1f} {y:.1f}"
                for each in clear_of
                if ruled and height and abs(each.y - y) < 9
            )
            yield path(f"M{self.left - 3:.1f} {y:.1f}{gaps}H{right:.1f}", style, "rule")
            yield text(self.left - 7, y, words, "end", style="opacity:.8", part="y-tick")
        marked = set(bold)
        for outcome, x in self._x_ticks(marked):
            yield path(f"M{self.x[outcome]:.1f} {self.floor}v4", pen(INK, 1, 0.5))
            yield text(x, self.floor + 14, label(outcome), bold=outcome in marked, part="x-tick")
        x_label = clipped(x_label, 60) + ("" if self._to_scale else " (gaps not to scale)")
        yield text(WIDTH / 2, FLOOR + 35, x_label, style="opacity:.8", part="x-label")

    def _round_heights(self, out_of: int | None) -> tuple[list[tuple[Fraction, str]], str]:
        """Round heights with their labels, and the power of ten that the labels leave out."""
        scale = Fraction(100, out_of) if out_of else Fraction(1)
        top = self._peak * scale
        step = round_step(top / 5)
        if not out_of and top.denominator == 1:
            step = max(step, Fraction(1))
        power = 0 if -3 < magnitude(top) < 6 else magnitude(top)
        sign = "%" if out_of else ""
        ticks = [
            (n * step / scale, brief(n * step / Fraction(10) ** power, 4) + ("" if power else sign))
            for n in range(top // step + 1)
        ]
        return ticks, f" (× {power_of_ten(power)}{sign})" if power else ""

    def _x_ticks(self, marked: set[int]) -> Iterator[tuple[int, float]]:
        """Round outcomes, as many as fit, after a lone marked one."""
        outcomes = list(self.x)
        first, last = outcomes[0], outcomes[-1]
        wanted, gap = outcomes, 2
        widest = max(width_of(label(first)), width_of(label(last))) + 3
        if self._to_scale and widest > self.slot and last > first:
            spaces = Fraction(ceil(widest + 8), ceil(self.x[last] - self.x[first]))
            ticks = round_ticks(first, last, (last - first) * spaces)
            wanted = [each for each in outcomes if each in ticks] or [first, last]
            gap = 7  # among so few labels, two that nearly touch would read as one number
        taken: list[tuple[float, float]] = []
        for outcome in dict.fromkeys([*(marked & self.x.keys() if len(marked) == 1 else ()), *wanted]):
            if any(abs(self.x[outcome] - x) < half for x, half in taken):
                continue
            reach = width_of(label(outcome)) / 2
            at = min(max(self.x[outcome], reach), WIDTH - reach)
            if all(abs(at - x) >= reach + half + gap for x, half in taken):
                taken.append((at, reach))
                yield outcome, at


def amount(height: Number) -> str:
    """A height as it is written in a picture, never rounded to nothing."""
    words = whole(height)
    return scientific(height) if height and words == "0" else words
