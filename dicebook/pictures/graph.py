"""A turn of Psycho Dice as a graph: a circle for the dice in hand, an arrow for each roll."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import hypot

from dicebook._text.numbers import Number, fraction, percent
from dicebook.errors import DiceError
from dicebook.pictures import canvas
from dicebook.pictures.arguments import check_list, check_pair_function
from dicebook.pictures.canvas import Picture, Point, disc, group, heading, opening, picture, text, through
from dicebook.pictures.palette import INK, MAIN, MARK, QUIET, THIRD, paint, pen

# The corners of a hexagon in reading order, so that no arrow points up, and those that each game uses.
_CORNERS = ((200, 62), (44, 142), (356, 142), (44, 302), (356, 302), (200, 382))
_USED = {1: (0, 5), 2: (3, 4, 5), 3: (1, 2, 3, 4), 4: (1, 2, 3, 4, 5), 5: (0, 1, 2, 3, 4, 5)}
# How far along an arrow between two corners its label is clear of all the others, if not half way.
_CLEAR = {
    (0, 1): 0.56, (0, 2): 0.56, (0, 3): 0.225, (0, 4): 0.225, (0, 5): 0.37, (1, 2): 0.21, (1, 4): 0.37,
    (1, 5): 0.21, (2, 3): 0.37, (2, 5): 0.21, (3, 4): 0.21,
}  # fmt: skip
RADIUS = 19


def turn_graph(
    step: Callable[[int, int], Number],
    dice: int = 5,
    *,
    path: Sequence[int] = (),
    leaving: int = 0,
    title: str = "",
) -> Picture:
    """The graph of a turn that starts with up to five dice, as in ``turn_graph(game.step)``.

    :param step: the probability that one roll takes you from so many dice to so many.
    :param path: the dice in hand as a turn goes on, such as ``(5, 3, 0)``. Its arrows stand out.
    :param leaving: a number of dice. Only the arrows that lead down from it are drawn, with exact fractions.

    >>> turn_graph(lambda before, after: 0.5, 1, path=(1, 0), title="One coin")
    One coin
    1→1 50.0%, [1→0 50.0%]
    """
    if dice not in _USED:
        raise DiceError("The graph has room for a turn that starts with 1 to 5 dice.")
    check_pair_function(step, "step", "PsychoDice().step")
    check_list(path, "path", "[5, 3, 0]")
    corner = dict(zip(range(dice, -1, -1), _USED[dice], strict=True))
    taken = {*pairwise(path), *((leaving, after) for after in range(leaving))}
    if any(each not in corner for each in (*path, leaving)) or any(a < b or a == 0 for a, b in taken):
        raise DiceError(f"A path counts the dice in hand, from {dice} or fewer down to 0, as in ({dice}, 0).")
    title = title or "Dice in hand, and each roll’s probability"
    top_line, top = heading(title)
    shapes, lines = list[str](), [title]
    for before in range(dice, 0, -1):
        line = []
        for after in range(before, -1, -1):
            lit = (before, after) in taken
            if not (chance := step(before, after)) or (leaving and not lit):
                continue
            words, clear = (fraction(chance), {}) if leaving else (percent(chance), _CLEAR)
            colour, width = arrow_style(chance, is_lit=lit, is_loop=before == after)
            start, end = corner[before], corner[after]
            along = clear.get((start, end), 0.5)
            drawn, place = (
                _loop(start, colour, width) if start == end else _arrow(start, end, colour, width, along)
            )
            drawn.append(text(*place, words, bold=lit, room=50, part="chance"))
            add_arrow(shapes, drawn, is_lit=lit, has_path=bool(taken))
            line.append(f"[{before}→{after} {words}]" if lit else f"{before}→{after} {words}")
        if line:
            lines.append(", ".join(line))
    for held, at in corner.items():
        x, y = _CORNERS[at]
        style, ink = node_style(is_lit=held in path or 0 < held == leaving)
        shapes.append(disc(x, y, RADIUS, style, "node"))
        shapes.append(text(x, y, str(held), bold=True, size=21, style=ink))
    arrows = "with an arrow for each loss of dice and a loop for each roll that scores. From the start"
    if leaving:
        arrows = f"with the arrows that lead down from {leaving}"
    listed = " ".join(lines[1:2]).replace("→", " to ")
    alt = f"{opening(title)}Circles from {dice} dice down to 0, {arrows}: {listed}."
    if path:
        alt += f" Highlighted: {' to '.join(map(str, path))}."
    unused = 250 if dice == 2 else 0  # two dice keep their place at the foot of the five-dice graph
    placed = group(shapes, transform=f"translate(0 {top / 2 + 5 - unused})")
    return picture([top_line, placed], 432 - unused, alt, "\n".join(lines), 440)


def node_style(*, is_lit: bool) -> tuple[str, str]:
    """The styles of a circle and of the name in it."""
    return (paint(MARK, INK, 2), "fill:#111") if is_lit else (paint(MAIN), "fill:#fff")


def arrow_style(chance: Number, *, is_lit: bool, is_loop: bool) -> tuple[str, float]:
    """The colour and the width of an arrow. A likelier one is wider."""
    return (MARK, 4.5) if is_lit else (THIRD if is_loop else QUIET, 1 + 2.5 * float(chance))


def add_arrow(shapes: list[str], drawn: list[str], *, is_lit: bool, has_path: bool) -> None:
    """Put an arrow of the path in front of the shapes, and any other behind them."""
    edge = group(drawn, "marked-edge" if is_lit else "edge", opacity=0.7 if has_path and not is_lit else 1)
    shapes.insert(len(shapes) if is_lit else 0, edge)


def _arrow(first: int, second: int, colour: str, width: float, along: float) -> tuple[list[str], Point]:
    """A straight arrow between two corners, and the place of the gap that it leaves for its label."""
    (x, y), (end_x, end_y) = _CORNERS[first], _CORNERS[second]
    length = hypot(end_x - x, end_y - y)
    dx, dy = (end_x - x) / length, (end_y - y) / length

    def at(distance: float) -> Point:
        return x + dx * distance, y + dy * distance

    middle = along * length
    gap = min(27 / (abs(dx) or 0.01), 12 / (abs(dy) or 0.01))
    parts = (RADIUS + 2, middle - gap), (middle + gap, length - RADIUS - 12)
    line = canvas.path("".join(through(map(at, ends)) for ends in parts), pen(colour, width), "line")
    return [line, arrow_head(at(length - RADIUS - 3), dx, dy, colour, width)], at(middle)


def _loop(corner: int, colour: str, width: float) -> tuple[list[str], Point]:
    """A loop on the outer side of a corner, and the place of its label."""
    x, y = _CORNERS[corner]
    out = -1 if y < 200 else 1
    arc = f"M{x - 11} {y + 18 * out}A16 16 0 1 {int(out < 0)} {x + 14.5} {y + 26 * out}"
    head = arrow_head((x + 9.5, y + 18 * out), -0.42, -0.91 * out, colour, width - 2)
    place = (x + 47, y - 34) if x == _CORNERS[0][0] else (x, y + 60 * out)
    return [canvas.path(arc, pen(colour, width)), head], place


def arrow_head(tip: Point, dx: float, dy: float, colour: str, width: float) -> str:
    """A triangle that points along (dx, dy)."""
    long, wide = 10 + width, 4 + width * 0.7
    x, y = tip[0] - dx * long, tip[1] - dy * long
    corners = [tip, (x - dy * wide, y + dx * wide), (x + dy * wide, y - dx * wide)]
    return canvas.path(through(corners) + "z", paint(colour))
