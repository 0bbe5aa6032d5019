"""The marks that go on a chart's axes."""

from collections.abc import Iterator, Mapping, Sequence

from dicebook._text.numbers import Number
from dicebook.pictures.axes import Axes, label
from dicebook.pictures.canvas import WIDTH, box, disc, fresh, group, path, text, through, width_of
from dicebook.pictures.heights import MANY, Heights
from dicebook.pictures.palette import INK, MAIN, MARK, QUIET, paint, pen


def skyline(axes: Axes, heights: Heights) -> list[tuple[float, float]]:
    """The top of the tallest bar in each unit of width, from left to right."""
    tops: dict[int, float] = {}
    for outcome, x in axes.placed(heights):
        tops[round(x)] = min(axes.y(heights[outcome]), tops.get(round(x), axes.floor))
    return list(tops.items())


def columns(axes: Axes, counts: Heights, marked: set[int], width: float) -> Iterator[str]:
    """A bar for each outcome."""
    for outcome, x in axes.placed(counts):
        tall = max(axes.floor - axes.y(counts[outcome]), 0.6 if counts[outcome] else 0)
        style = paint(MARK, INK, min(1.5, width / 6)) if outcome in marked else paint(MAIN)
        part = "marked-bar" if outcome in marked else "bar"
        yield box(x - width / 2, axes.floor - tall, width, tall, style, min(2.5, width / 6), part)


def arrival(axes: Axes, counts: Heights, outcome: int, width: float) -> Iterator[str]:
    """A counter that drops from above the chart, and the bar that it joins."""
    count = counts.get(outcome, 0)
    x, y = axes.x[outcome], axes.y(count)
    counter = [
        disc(x, 0, 14, paint(MARK, INK)),
        text(x, 0, label(outcome), bold=True, room=24, style="fill:#111"),
    ]
    start = f"opacity:0;--db-across:{WIDTH / 2 - x:.1f}px;--db-down:{y:.1f}px"
    bar = group(columns(axes, {outcome: count}, {outcome}, width), "joined")
    yield fresh([bar, group(counter, "dropping", style=start)], f"landing {sum(counts.values())}")


def outline(axes: Axes, counts: Heights, marked: set[int]) -> Iterator[str]:
    """Very many bars, merged into one shape."""
    reach = max(axes.slot, 1) / 2 + 0.5
    lit = {outcome: counts[outcome] for outcome in marked if outcome in counts}
    for heights, colour, part in (counts, MAIN, "bars"), (lit, MARK, "marked-bars"):
        strips = (
            f"M{x - reach:.1f} {axes.floor}V{y:.1f}h{2 * reach:.1f}V{axes.floor}z"
            for x, y in skyline(axes, heights)
        )
        yield path("".join(strips), paint(colour), part)


def curve(axes: Axes, heights: Heights) -> Iterator[str]:
    """A curve through the heights, which leaves each one parallel to the line between its neighbours."""
    if points := [(x, axes.y(heights[outcome])) for outcome, x in axes.placed(heights)]:
        steps = through(points[:: len(points) // WIDTH + 1]) if len(points) > MANY else _smooth(points)
        yield path(steps, pen(INK, 2), "curve")


def _smooth(points: Sequence[tuple[float, float]]) -> str:
    padded = [points[0], *points, points[-1]]
    steps = through(points[:1])
    for at in range(len(points) - 1):
        (ax, ay), (bx, by), (cx, cy), (dx, dy) = padded[at : at + 4]
        steps += f"C{bx + (cx - ax) / 6:.1f} {by + (cy - ay) / 6:.1f} "
        steps += f"{cx - (dx - bx) / 6:.1f} {cy - (dy - by) / 6:.1f} {cx:.1f} {cy:.1f}"
    return steps


def ranges(axes: Axes, band: Mapping[int, tuple[Number, Number]]) -> Iterator[str]:
    """A grey box behind each bar, from a low height to a high one."""
    reach = min(axes.slot * 0.48, 33)
    for outcome, x in axes.placed(band):
        y, bottom = sorted(map(axes.y, band[outcome]))
        yield box(x - reach, y, 2 * reach, bottom - y, paint(QUIET, tint=0.35), 2, "band")


def dashes(axes: Axes, theory: Heights, width: float) -> Iterator[str]:
    """A dash across each bar."""
    for outcome, x in axes.placed(theory):
        yield path(f"M{x - width / 2:.1f} {axes.y(theory[outcome]):.1f}h{width:.1f}", pen(INK, 2.5), "theory")


def frame(axes: Axes, first: int, last: int, top: float) -> Iterator[str]:
    """A window round a run of outcomes."""
    if inside := [x for outcome, x in axes.x.items() if first <= outcome <= last]:
        x, width = inside[0] - axes.slot / 2, inside[-1] - inside[0] + axes.slot
        yield box(x, top, width, axes.floor - top, paint(MARK, MARK, 1.5, 0.1), 4, "window")


def key(y: float, theory: bool, band: bool) -> Iterator[str]:
    """What the dashes and the grey boxes mean."""
    x = WIDTH - 4.0
    if band:
        x -= width_of("usual range") + 20
        yield box(x, y - 7, 14, 14, paint(QUIET, tint=0.35), 2) + text(x + 20, y, "usual range", "start")
    if theory:
        x -= width_of("theory") + 30
        yield path(f"M{x:.1f} {y}h16", pen(INK, 2.5)) + text(x + 22, y, "theory", "start")
