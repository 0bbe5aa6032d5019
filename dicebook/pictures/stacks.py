"""Every roll of two dice, piled up by total."""

from collections.abc import Collection

from dicebook.errors import DiceError
from dicebook.pictures.arguments import check_list
from dicebook.pictures.canvas import WIDTH, Picture, box, group, heading, opening, path, picture, text
from dicebook.pictures.faces import face
from dicebook.pictures.palette import INK, MAIN, MARK, paint, pen

_HEIGHT = 356
_FLOOR = _HEIGHT - 46


def stacked_rolls(sides: int = 6, *, highlight: Collection[int] = (), title: str = "") -> Picture:
    """Every roll of two dice as a little pair, stacked by total so that the piles make a bar chart.

    The dice have from 2 to 6 sides. ``highlight`` holds the totals whose piles stand out.

    >>> stacked_rolls(2)
    The 4 rolls, stacked by total
    2: 1+1
    3: 1+2 2+1
    4: 2+2
    """
    if not isinstance(sides, int) or not 2 <= sides <= 6:
        raise DiceError("Stacked rolls fit dice of 2 to 6 sides. For larger dice, use grid or bars.")
    check_list(highlight, "highlight", "[7]")
    title = title or f"The {sides * sides} rolls, stacked by total"
    top_line, top = heading(title)
    slot, tall = (WIDTH - 4) / (2 * sides - 1), (_FLOOR - top - 26) / sides
    wide = min(slot - 3, tall)
    size = min(tall / 2 - 2.5, wide * 0.6)
    across, down = (wide - size) / 2 - 2.5, (tall - size) / 2 - 3.5
    shapes, lines = [top_line], [title]
    for total in range(2, 2 * sides + 1):
        x, lit = 2 + (total - 1.5) * slot, total in highlight
        colour = MARK if lit else MAIN
        rolls = [(first, total - first) for first in range(1, sides + 1) if 1 <= total - first <= sides]
        for level, (first, second) in enumerate(rolls):
            y = _FLOOR - (level + 0.5) * tall
            style = paint(colour, INK if lit else "", 1, 0.2)
            tile = box(x - wide / 2, y - tall / 2 + 1, wide, tall - 2, style, 4)
            pair = [
                face(x - across, y - down, size, first, colour),
                face(x + across, y + down, size, second, colour, False),
            ]
            shapes.append(group([tile, *pair], "marked-roll" if lit else "roll"))
        shapes.append(text(x, _FLOOR - len(rolls) * tall - 10, str(len(rolls)), bold=lit, part="value"))
        shapes.append(text(x, _FLOOR + 14, str(total), bold=lit, part="x-tick"))
        lines.append(f"{total}: " + " ".join(f"{first}+{second}" for first, second in rolls))
    shapes.append(path(f"M2 {_FLOOR + 1}H{WIDTH - 2}", pen(INK, 1.2, 0.7)))
    shapes.append(text(WIDTH / 2, _FLOOR + 35, "Total", style="opacity:.8"))
    alt = (
        f"{opening(title)}The piles rise from one roll at a total of 2 to {sides} rolls at {sides + 1}, "
        f"then fall to one roll at {2 * sides}."
    )
    return picture(shapes, _HEIGHT, alt, "\n".join(lines), widest=520)
