"""A bag of blue and white dice."""

from math import ceil, sqrt

from dicebook.errors import DiceError
from dicebook.pictures.canvas import WIDTH, Picture, box, group, heading, path, picture
from dicebook.pictures.faces import face
from dicebook.pictures.palette import MAIN, MARK, QUIET, paint, pen

_SACK = (
    "M170 38C120 62 84 112 84 160Q84 204 136 204H264Q316 204 316 160C316 112 280 62 230 38"
    "L248 8Q224 18 200 8Q176 18 152 8z"
)
_CORD = "M166 38H234q22 0 30 -14M234 38q24 2 38 16"
_MOST = 20


def dice_bag(blue: int, white: int) -> Picture:
    """A bag that holds up to twenty dice.

    >>> dice_bag(3, 2)
    A bag of dice: 3 blue and 2 white.
    """
    if not all(isinstance(n, int) and n >= 0 for n in (blue, white)) or not 0 < blue + white <= _MOST:
        raise DiceError(f"A bag holds from 1 to {_MOST} dice, as in dice_bag(3, 2).")
    count, title = blue + white, f"A bag of dice: {blue} blue and {white} white"
    across = ceil(sqrt(count * 1.25))
    step = min(54, 150 / across)
    shapes = [path(_SACK, paint(QUIET, QUIET, 2.5, 0.12)), path(_CORD, pen(MARK, 5))]
    for number in range(count):
        row, place = divmod(number, across)
        in_row = min(across, count - row * across)
        x, y = WIDTH / 2 + (place - (in_row - 1) / 2) * step, 194 - (row + 0.5) * step
        size = step * 0.76
        body = box(x - size / 2, y - size / 2, size, size, paint("#fff"), size * 0.2)  # white in any theme
        die = face(x, y, size, (4 + number * 5) % 6 + 1, MAIN if number < blue else QUIET, number < blue)
        shapes.append(
            group([body, die], color="#222", transform=f"rotate({number * 17 % 29 - 14} {x:.1f} {y:.1f})")
        )
    top_line, top = heading(title)
    return picture([top_line, group(shapes, transform=f"translate(0 {top})")], top + 210, f"{title}.")
