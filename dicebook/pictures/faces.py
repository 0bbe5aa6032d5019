"""Dice, seen face on."""

from collections.abc import Collection, Sequence
from itertools import chain, islice

from dicebook.errors import DiceError
from dicebook.pictures.arguments import check_list
from dicebook.pictures.axes import label
from dicebook.pictures.canvas import TYPE, WIDTH, Picture, box, group, heading, opening, path, picture, text
from dicebook.pictures.palette import INK, MAIN, MARK, QUIET, paint, pen

# The nine places for a pip, numbered in reading order.
_PIPS = {1: (4,), 2: (2, 6), 3: (2, 4, 6), 4: (0, 2, 6, 8), 5: (0, 2, 4, 6, 8), 6: (0, 2, 3, 5, 6, 8)}
_BULLET = "M-11 14V-4C-11-18-5-27 0-32C5-27 11-18 11-4V14zM-11 17h22v7h-22zM-14 26h28v6h-28z"
_MOST = 12


def face(
    x: float,
    y: float,
    size: float,
    value: int | None,
    colour: str = MAIN,
    solid: bool = True,
    pips: bool = True,
) -> str:
    """One die centred on (x, y), showing `value`, or a bullet for None."""
    ink = "#fff" if solid else INK
    style = paint(colour, colour, max(1, size / 26), 1 if solid else 0.08)
    shapes = [box(x - size / 2, y - size / 2, size, size, style, size * 0.2)]
    if value is None:
        place = f"translate({x:.1f} {y:.1f}) rotate(35) scale({size / 84:.2f})"
        shapes.append(group([path(_BULLET, paint(ink))], "bullet", transform=place))
    elif pips and value in _PIPS:
        gap = size * 0.255
        dots = (f"M{x + (at % 3 - 1) * gap:.1f} {y + (at // 3 - 1) * gap:.1f}h.01" for at in _PIPS[value])
        shapes.append(path("".join(dots), pen(ink, size * 0.19), "pips"))
    else:
        type_size, fill = max(TYPE, size * 0.52), paint(ink)
        shapes.append(text(x, y, label(value), bold=size > 24, size=type_size, room=size * 0.88, style=fill))
    return group(shapes, "die")


def tumbling(die: str, wait: float = 0) -> str:
    """A die that tumbles into its place in a panel, after so many seconds."""
    return group([die], "tumbling", style=f"animation-delay:{wait:.2f}s")


def dice_faces(
    faces: Sequence[int | None],
    *,
    bullets: Collection[int] = (),
    aside: Sequence[int | None] | None = None,
    white: int = 0,
    title: str = "",
) -> Picture:
    """Up to twelve dice in a row, with pips, or with numerals if any face is not from 1 to 6.

    :param bullets: the faces to draw as a bullet. A face of ``None`` is always one.
    :param aside: dice that have been put aside, drawn small and grey in a tray underneath.
    :param white: how many of the dice, counting from the right, are white like a grid's second die.

    >>> dice_faces([6, 2, 3], bullets=[2, 5], aside=[5])
    Dice showing 6, bullet, 3. Put aside: bullet.
    """
    for name, listed in ("faces", faces), ("bullets", bullets), ("aside", aside or ()):
        check_list(listed, name, "[2, 5]")
    every = list(islice(chain(faces, aside or ()), _MOST + 1))
    if not 1 <= len(every) <= _MOST or not all(isinstance(each, int | None) for each in every):
        raise DiceError(f"Give from 1 to {_MOST} faces, each a whole number, as in dice_faces([3, 4]).")
    pips = all(each is None or each in _PIPS for each in every)
    rolled = [None if each in bullets else each for each in faces]
    put_aside = [None if each in bullets else each for each in aside or ()]
    top_line, top = heading(title) if title else ("", 0)
    shapes = [top_line]
    step = min(72, (WIDTH - 8) / len(every))
    for at, each in enumerate(rolled):
        x, colour = WIDTH / 2 + (at - (len(faces) - 1) / 2) * step, MARK if each is None else MAIN
        shapes.append(face(x, top + 42, step * 0.82, each, colour, at < len(faces) - white, pips))
    alt = f"{opening(title)}Dice showing {_names(rolled)}."
    if aside is None:
        return picture(shapes, top + 84, alt)
    shapes.append(box(22, top + 90, WIDTH - 44, 50, pen(QUIET, 1.2, 0.8, "4 5"), 10))
    shapes.append(text(36, top + 115, "Put aside", "start", style="opacity:.8"))
    step = min(42, 250 / len(every))
    tray = (
        face(122 + (at + 0.5) * step, top + 115, step * 0.8, each, QUIET, False, pips)
        for at, each in enumerate(put_aside)
    )
    return picture([*shapes, group(tray, "aside")], top + 144, f"{alt} Put aside: {_names(put_aside)}.")


def _names(dice: Sequence[int | None]) -> str:
    return ", ".join("bullet" if each is None else label(each) for each in dice) or "none"
