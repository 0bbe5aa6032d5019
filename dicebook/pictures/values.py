"""The figures that give each bar's height, placed so that they can be read as nothing else."""

from collections.abc import Iterable, Iterator, Mapping

from dicebook.pictures.axes import Axes, Label
from dicebook.pictures.canvas import WIDTH, box, path, text, width_of
from dicebook.pictures.heights import Heights
from dicebook.pictures.palette import INK, MAIN, MARK, paint, pen


def all_fit(axes: Axes, words: Mapping[int, str]) -> bool:
    """Whether every bar has room for its own figure."""
    return bool(words) and max(map(width_of, words.values())) <= axes.slot + 1


def above(axes: Axes, words: Mapping[int, str], counts: Heights) -> Iterator[Label]:
    """A place over each bar. A wide figure rises clear of the bars beside it."""
    for outcome, each in words.items():
        x, reach = _across(axes, outcome, each)
        clear = max(reach, width_of(each, bold=len(words) == 1) / 2) + axes.slot * 0.4  # a lone one is bold
        below = [other for other, at in axes.placed(counts) if abs(at - x) < clear]
        yield Label(outcome, each, x, min(axes.y(counts[other]) for other in [outcome, *below]) - 10, reach)


def over_bars(axes: Axes, labels: Iterable[Label], counts: Heights, marked: set[int]) -> Iterator[str]:
    """The figures in those places. One that has risen has a thread down to its bar."""
    for outcome, words, x, y, _ in labels:
        top = axes.y(counts[outcome])
        if top - y > 18:
            yield path(f"M{axes.x[outcome]:.1f} {top - 3:.1f}V{y + 10:.1f}", pen(INK, 1, 0.6))
        yield text(x, y, words, bold=outcome in marked, part="value")


def in_a_row(axes: Axes, words: Mapping[int, str], marked: set[int], widest: str = "") -> Iterator[str]:
    """The figures under the outcomes, each on its bar's colour, with room for `widest` if that is given."""
    y = axes.floor + 34
    if words:
        yield text(axes.left - 7, y, "Bar", "end", style="opacity:.8", part="row-name")
    for outcome, each in words.items():
        x, reach = _across(axes, outcome, widest or each)
        colour = MARK if outcome in marked else MAIN
        if len(words) == 1 and widest:  # with no neighbours, it may pass the axis to stay under its bar
            x = min(x, max(axes.x[outcome], x - 6))
        elif len(words) == 1:
            reach += 6
        yield box(x - reach + 1, y - 10, 2 * reach - 2, 20, paint(colour, tint=0.25), 4)
        yield text(x, y, each, bold=outcome in marked, part="value")


def _across(axes: Axes, outcome: int, words: str) -> tuple[float, float]:
    """Where the middle of a figure goes, inside the chart, and half of its width."""
    reach = max(width_of(words), min(axes.slot, 24)) / 2
    return min(max(axes.x[outcome], axes.left + reach), WIDTH - reach - 2), reach
