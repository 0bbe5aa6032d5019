"""Several distributions on one chart."""

from collections.abc import Mapping
from functools import partial

from dicebook._text.wording import clipped
from dicebook.errors import DiceError
from dicebook.pictures.axes import HEIGHT, Axes, label, ratio
from dicebook.pictures.canvas import WIDTH, Picture, heading, opening, path, picture, text, through
from dicebook.pictures.heights import Heights, check, in_figures, listing, tallest_of, worth_drawing
from dicebook.pictures.marks import skyline
from dicebook.pictures.palette import FOURTH, INK, MAIN, MARK, QUIET, THIRD, paint, pen

_ROUND = "m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0"
_LOOKS = (  # colour, dashes, marker
    (MAIN, "", _ROUND),
    (MARK, "7 5", "m-3.6-3.6h7.2v7.2h-7.2z"),
    (THIRD, "1 4", "m0-5l5 8.5h-10z"),
    (FOURTH, "9 4 1 4", "m0-5l5 5l-5 5l-5-5z"),
    (QUIET, "3 4", "m0 5l5-8.5h-10z"),
    (INK, "14 5", "m-1.5-5h3v3.5h3.5v3h-3.5v3.5h-3v-3.5h-3.5v-3h3.5z"),
)


def compare(
    series: Mapping[str, Heights],
    *,
    title: str,
    x_label: str = "Total",
    y_label: str = "Probability",
    out_of: Mapping[str, int] | None = None,
) -> Picture:
    """Up to six named sets of counts on one chart, each as a line of probabilities.

    Each set is divided by its own sum, or by the number that ``out_of`` gives for its name.

    >>> compare({"d2": {1: 1, 2: 1}, "2d2h1": {1: 1, 2: 3}}, title="A second chance")
    A second chance
    d2: 1: 50.0%, 2: 50.0%
    2d2h1: 1: 25.0%, 2: 75.0%
    """
    if not isinstance(series, Mapping):
        raise DiceError('Give each set of counts a name, as in compare({"d6": die(6).counts}, title=...).')
    if not 1 <= len(series) <= len(_LOOKS):
        raise DiceError(f"One chart can compare from 1 to {len(_LOOKS)} rolls, not {len(series)}.")
    chances: dict[str, Heights] = {}
    lines, peaks = [title], []
    for name, counts in series.items():
        check(counts)
        size = (out_of or {}).get(name) or sum(counts.values()) or 1
        chances[name] = {outcome: ratio(counts[outcome], size) for outcome in worth_drawing(counts)}
        mode = max(counts, key=counts.__getitem__)
        lines.append(f"{name}: {listing(counts, partial(in_figures, out_of=size))}")
        peaks.append(f"{name} reaches {in_figures(counts[mode], size)} at {label(mode)}")
    if any(len(chances[name]) < len(counts) for name, counts in series.items()):
        x_label += " (thin tails left off)"

    top_line, top = heading(title)
    across = len(series) if len(series) <= 3 else (len(series) + 1) // 2
    key_ends = top + 20 * -(-len(series) // across)
    tallest = tallest_of(chances.values())
    axes = Axes(sorted(tallest), max(tallest.values()), key_ends + 34, 1)
    shapes = [top_line, *axes.shapes(x_label, y_label, key_ends + 12)]
    for at, (name, heights) in enumerate(chances.items()):
        colour, dashes, marker = _LOOKS[at]
        points = skyline(axes, heights)
        dotted = axes.slot >= 8 or len(points) <= 12
        style = pen(colour, 2.2, 1, "" if dotted else dashes)
        shapes.append(path(through(points), style, "series"))
        x, y = 6 + at % across * WIDTH / across, top + 10 + at // across * 20
        shapes.append(path(f"M{x:.1f} {y}h28", style))
        shapes.append(text(x + 34, y, clipped(name, 42 // across), "start", room=WIDTH / across - 44))
        if dotted:
            markers = "".join(f"M{a:.1f} {b:.1f}{marker}" for a, b in [*points, (x + 14, y)])
            shapes.append(path(markers, paint(colour)))
    alt = f"{opening(title)}A chart with a line for each roll: {'; '.join(peaks)}."
    return picture(shapes, HEIGHT, alt, "\n".join(lines))
