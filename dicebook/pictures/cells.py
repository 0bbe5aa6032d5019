"""The grid of every roll of two dice."""

from collections.abc import Callable, Collection, Iterator, Sequence
from operator import add

from dicebook._text.numbers import Number
from dicebook._text.wording import clipped
from dicebook.errors import DiceError
from dicebook.pictures import canvas
from dicebook.pictures.arguments import check_list, check_pair_function
from dicebook.pictures.axes import label
from dicebook.pictures.canvas import TYPE, WIDTH, Picture, box, disc, group, text, width_of
from dicebook.pictures.faces import face
from dicebook.pictures.palette import MAIN, MARK, QUIET, THIRD, paint

Region = Callable[[int, int], object] | Collection[tuple[int, int]]

_HEIGHT = 428
_MOST = 20


def grid(
    rows: int | Sequence[int] = 6,
    columns: int | Sequence[int] | None = None,
    *,
    value: Callable[[int, int], object] | None = add,
    highlight: Region = (),
    ring: Region = (),
    given: Region | None = None,
    key: Sequence[str] = (),
    names: tuple[str, str] = ("First die", "Second die"),
    title: str = "",
) -> Picture:
    """Every roll of two dice: a row for each face of the first, a column for each face of the second.

    Give each die as its sides (up to 20) or as a list of faces. A region is a test such as
    ``lambda first, second: first == second``, or a collection of ``(first, second)`` rolls.

    :param value: what to write in a cell, given the two faces. ``None`` leaves the grid blank.
    :param highlight: a region to shade.
    :param ring: a second region to circle. Where the two overlap, a cell has both marks.
    :param given: the region that is still possible. Every other cell fades.
    :param key: names for the shaded region and the circled one.
    :param names: what to call the two dice.

    >>> grid(2, 3, highlight=lambda first, second: first + second == 4)
    The 6 rolls of a d2 and a d3
    1: 2 3 [4]
    2: 3 [4] 5
    """
    firsts, seconds = _faces(rows), _faces(rows if columns is None else columns)
    for name, region in ("highlight", highlight), ("ring", ring), ("given", () if given is None else given):
        _check_region(region, name)
    if value is not None:
        check_pair_function(value, "value", "max")
    check_list(key, "key", '["A double"]')
    down, across = len(firsts), len(seconds)
    pair = f"two d{down}" if down == across else f"a d{down} and a d{across}"
    title = title or f"The {down * across} rolls of {pair}"
    top_line, top = canvas.heading(title)
    bottom = _HEIGHT - (26 if key else 2)
    cell = min((WIDTH - 22) / (across + 1), (bottom - top - 22) / (down + 1), 76)
    left = (WIDTH + 20 - cell * (across + 1)) / 2 + cell
    top = (top + 22 + bottom - cell * (down + 1)) / 2 + cell
    shapes = [top_line, *_edges(firsts, seconds, names, left, top, cell), *_key(key)]
    lines, marks = [title], []
    for row, first in enumerate(firsts):
        line = []
        for column, second in enumerate(seconds):
            lit, ringed = _holds(highlight, first, second), _holds(ring, first, second)
            words = _words(value(first, second)) if value else ""
            drawn = _cell(left + (column + 0.5) * cell, top + (row + 0.5) * cell, cell, words, lit, ringed)
            if given is None or _holds(given, first, second):
                shapes.append(drawn)
                marks.append((lit, ringed))
                circled = f"({words or '_'})" if ringed else words or "_"
                line.append(f"[{circled}]" if lit else circled)
            else:
                shapes.append(group([drawn], "faded", opacity=0.2))
                line.append("·")
        lines.append(f"{label(first)}: {' '.join(line)}")
    shade_name, ring_name, *_ = [*(f" ({name})" for name in key), "", ""]
    alt = f"{canvas.opening(title)}A {'' if value else 'blank '}grid of {down} by {across} cells, one a roll."
    alt += f" Still possible: {len(marks)}." if given is not None else ""
    alt += f" Shaded{shade_name}: {sum(lit for lit, _ in marks)}." if highlight else ""
    alt += f" Circled{ring_name}: {sum(ringed for _, ringed in marks)}." if ring else ""
    alt += f" Both: {marks.count((True, True))}." if highlight and ring else ""
    return canvas.picture(shapes, _HEIGHT, alt, "\n".join(lines), widest=440)


def _faces(die: int | Sequence[int]) -> Sequence[int]:
    faces = range(1, min(die, _MOST + 1) + 1) if isinstance(die, int) else die
    if isinstance(faces, Sequence) and 1 <= len(faces) <= _MOST and all(isinstance(n, int) for n in faces):
        return faces
    raise DiceError(f"A die on the grid has from 1 to {_MOST} sides, as in grid(6) or grid([1, 2, 2, 3], 6).")


def _check_region(region: Region, name: str) -> None:
    test = "lambda first, second: first + second == 7"
    if callable(region):
        check_pair_function(region, name, test)
    elif not isinstance(region, Collection) or not all(isinstance(r, tuple) and len(r) == 2 for r in region):
        raise DiceError(f"Give {name} as a list of rolls, such as [(3, 4), (4, 3)], or as a test: {test}.")


def _holds(region: Region, first: int, second: int) -> bool:
    return bool(region(first, second)) if callable(region) else (first, second) in region


def _words(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return label(value) if isinstance(value, Number) else clipped(str(value), 12)


def _cell(x: float, y: float, size: float, words: str, lit: bool, ringed: bool) -> str:
    side = size - max(1.5, size * 0.07)
    style = paint(MARK, MARK, min(2.5, size / 12), 0.4) if lit else paint(QUIET, tint=0.16)
    drawn = box(x - side / 2, y - side / 2, side, side, style, size * 0.13, "marked-cell" if lit else "cell")
    if ringed:
        drawn += disc(x, y, side * 0.42, paint(THIRD, THIRD, min(3, size / 12), 0.18), "ring")
    if words:
        type_size = min(max(TYPE, size * 0.38), 20) if len(words) < 4 else TYPE
        drawn += text(x, y, words, bold=lit, size=type_size, room=side * 0.86, part="value")
    return drawn


def _edges(
    firsts: Sequence[int], seconds: Sequence[int], names: Sequence[str], left: float, top: float, cell: float
) -> Iterator[str]:
    pips = all(1 <= each <= 6 for each in (*firsts, *seconds))
    size = max(cell * 0.74, min(cell - 2, 22))
    for row, each in enumerate(firsts):
        yield face(left - cell / 2, top + (row + 0.5) * cell, size, each, MAIN, True, pips)
    for column, each in enumerate(seconds):
        yield face(left + (column + 0.5) * cell, top - cell / 2, size, each, MAIN, False, pips)
    beside, above = (clipped(name, 24) for name in names)
    turned = f"translate({left - cell - 10:.1f} {top + len(firsts) * cell / 2:.1f}) rotate(-90)"
    yield group([text(0, 0, beside, style="opacity:.8")], transform=turned)
    yield text(left + len(seconds) * cell / 2, top - cell - 10, above, style="opacity:.8")


def _key(names: Sequence[str]) -> Iterator[str]:
    names = [clipped(name, 52 // len(names[:2])) for name in names[:2]]
    rooms = [min(width_of(name), WIDTH / len(names) - 38) for name in names]
    x, y = (WIDTH - sum(rooms) - 36 * len(names) + 12) / 2, _HEIGHT - 11
    for at, (name, room) in enumerate(zip(names, rooms, strict=True)):
        if at:
            yield disc(x + 8, y, 8, paint(THIRD, THIRD, 2, 0.18))
        else:
            yield box(x, y - 8, 16, 16, paint(MARK, MARK, 2, 0.4), 3)
        yield text(x + 23, y, name, "start", room=room)
        x += room + 36
