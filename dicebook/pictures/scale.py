"""The probability scale, as a line from 0 to 1."""

from collections.abc import Mapping
from fractions import Fraction

from dicebook._text.numbers import Number, exact, fraction
from dicebook.errors import DiceError
from dicebook.pictures import canvas
from dicebook.pictures.canvas import WIDTH, Picture, box, disc, path, text, width_of
from dicebook.pictures.palette import INK, MAIN, MARK, paint, pen

_LEFT, _LENGTH = 44, 320
_WORDS = ("impossible", "unlikely", "even chance", "likely", "certain")


def probability_line(
    events: Mapping[str, Number], *, parts: int = 6, title: str = "The probability scale"
) -> Picture:
    """A few events, each with a short name and a probability, on a line that is cut into equal ``parts``.

    >>> probability_line({"a seven": 0, "odd": 0.5})
    The probability scale. A line from 0 to 1, in 6 equal parts. Marked: a seven at 0, odd at 1/2.
    """
    if not isinstance(events, Mapping) or not all(0 <= exact(each) <= 1 for each in events.values()):
        raise DiceError('Give each event a probability from 0 to 1, as in {"odd": 0.5}.')
    if not isinstance(parts, int) or not 1 <= parts <= 20:
        raise DiceError("The line can be cut into 1 to 20 parts.")
    top_line, top = canvas.heading(title)
    y = top + 68
    shapes = [top_line, box(_LEFT, y - 2, _LENGTH, 4, paint(MAIN))]
    for part in range(parts + 1):
        shapes.append(path(f"M{_x(Fraction(part, parts)):.1f} {y - 7}v14", pen(INK, 1.5), "tick"))
    for quarter, (number, word) in enumerate(zip(("0", "", "1/2", "", "1"), _WORDS, strict=True)):
        x = _x(Fraction(quarter, 4))
        shapes += [text(x, y + 21, number, bold=True), text(x, y + 41, word, size=14, style="opacity:.8")]
    placed = sorted((exact(probability), str(name)) for name, probability in events.items())
    taken = 0.0  # how far the lower row of names has reached
    for probability, name in placed:
        x, reach = _x(probability), width_of(name, bold=True) / 2 + 5
        middle = min(max(x, reach), WIDTH - reach)
        is_raised = middle - reach < taken
        taken = taken if is_raised else middle + reach
        shapes.append(path(f"M{x:.1f} {y}v{-42 if is_raised else -20}", pen(MARK, 2)))
        shapes.append(disc(x, y, 6, paint(MARK, INK), "event"))
        shapes.append(text(middle, y - (53 if is_raised else 31), name, bold=True))
    marked = ", ".join(f"{name} at {fraction(probability)}" for probability, name in placed) or "nothing"
    alt = f"{canvas.opening(title)}A line from 0 to 1, in {parts} equal parts. Marked: {marked}."
    return canvas.picture(shapes, y + 54, alt)


def _x(probability: Fraction) -> float:
    return _LEFT + _LENGTH * float(probability)
