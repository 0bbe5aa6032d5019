"""The heights of a chart: checked, trimmed to what can be seen, and put into words."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import TypeVar

from dicebook._text.numbers import Number, exact, percent
from dicebook.errors import DiceError
from dicebook.pictures.axes import amount, label, ratio
from dicebook.pictures.canvas import opening
from dicebook.summary import some_outcomes

Heights = Mapping[int, Number]
T = TypeVar("T")

MANY = 120  # past this many outcomes, bars are too thin to draw one by one


def check(counts: Heights) -> None:
    """Refuse what cannot be a bar chart."""
    if not isinstance(counts, Mapping) or not counts:
        raise DiceError("A chart needs a height for at least one outcome, as in {2: 1, 3: 2} or roll.counts.")
    if not all(isinstance(outcome, int) for outcome in counts):
        raise DiceError("The outcomes along a chart must be whole numbers, as in {2: 1, 3: 2}.")
    if not all(isinstance(height, Number) and 0 <= height < float("inf") for height in counts.values()):
        raise DiceError("The height of a bar must be a number, and 0 or more.")


def tallest_of(layers: Iterable[Heights]) -> Heights:
    """The greatest height that each outcome has in any layer."""
    tallest: dict[int, Number] = {}
    for layer in layers:
        check(layer)
        for outcome, height in layer.items():
            tallest[outcome] = max(height, tallest.get(outcome, 0))
    return tallest


def leaders(heights: Heights) -> list[int]:
    """The outcomes that have the greatest height, in order."""
    peak = max(heights.values())
    return [outcome for outcome in sorted(heights) if heights[outcome] == peak]


def in_figures(height: Number, out_of: Number | None) -> str:
    """A height as it stands, or as a percentage of `out_of`."""
    return percent(exact(height) / exact(out_of)) if out_of else amount(height)


def worth_drawing(heights: Heights, marked: Collection[int] = ()) -> list[int]:
    """The outcomes in order, less any long tails that are too low to see."""
    outcomes, peak = sorted(heights), max(heights.values())
    if len(outcomes) <= MANY or not peak:
        return outcomes
    lone = marked if len(marked) == 1 else ()
    seen = [at for at, each in enumerate(outcomes) if each in lone or ratio(heights[each], peak) > 1e-4]
    kept = outcomes[seen[0] : seen[-1] + 1]
    return kept if len(kept) < 0.7 * len(outcomes) else outcomes


def describe(counts: Heights, title: str, show: Callable[[Number], str], marked: Collection[int] = ()) -> str:
    """Alt text for a bar chart."""
    peak, tallest = max(counts.values()), leaders(counts)
    words = f"{opening(title)}A bar chart from {label(min(counts))} to {label(max(counts))}. "
    if len(tallest) == 1:
        words += f"The tallest bar, at {label(tallest[0])}, is {show(peak)}."
    elif len(tallest) == len(counts):
        words += f"Every bar is {show(peak)}."
    else:
        words += f"{len(tallest):,} bars tie for tallest, at {show(peak)}, starting from {label(tallest[0])}."
    lit = {outcome: counts[outcome] for outcome in marked if outcome in counts}
    return words + (f" Highlighted: {listing(lit, show)}." if 0 < len(lit) < 13 else "")


def listing(heights: Mapping[int, T], show: Callable[[T], str], marked: Collection[int] = ()) -> str:
    """Each outcome with its height, marked ones in brackets. A long list keeps its ends and middle."""

    def entry(outcome: int) -> str:
        words = f"{label(outcome)}: {show(heights[outcome])}"
        return f"[{words}]" if outcome in marked else words

    outcomes = sorted(heights)
    shown = some_outcomes(outcomes, outcomes[len(outcomes) // 2], middle=5, most=60)
    return ", ".join("…" if each is None else entry(each) for each in shown)
