"""A picture whose entries have names, so that an exercise can leave some of them blank."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from dicebook.errors import DiceError
from dicebook.pictures.canvas import TYPE, WIDTH, Picture, box, heading, opening, picture, text, width_of
from dicebook.pictures.palette import INK, QUIET, paint
from dicebook.pictures.tables import Table

BOX_WIDTH, BOX_HEIGHT = 60, 32  # every entry has this much room for a box to write in


class Entry(NamedTuple):
    """Some words, centred on a point. The `name` says where they are, to a reader who cannot see."""

    name: str
    words: str
    x: float
    y: float
    bold: bool = False
    room: float = BOX_WIDTH
    lift: float = 0  # how far down a box must move to be as clear of the lines as the words are


class Layout(NamedTuple):
    """The fixed shapes of a diagram, and its entries."""

    about: str
    shapes: Sequence[str]
    entries: Sequence[Entry]
    height: float

    def draw(self, boxed: Collection[str] = (), *, filled: bool = False) -> Picture:
        """The picture, with a box in place of each entry named in `boxed`, or round it if `filled`."""
        shapes, lines = list(self.shapes), [self.about]
        for name, words, x, y, bold, room, lift in self.entries:
            if name in boxed:
                y, bold = y + lift, True
                corner = x - BOX_WIDTH / 2, y - BOX_HEIGHT / 2
                shapes.append(box(*corner, BOX_WIDTH, BOX_HEIGHT, paint("#fff", INK), 5, "blank"))
            is_shown = filled or name not in boxed
            if is_shown:
                shapes.append(wrapped(x, y, words, room, bold=bold, part="entry"))
            if words:
                lines.append(f"{name}: {words if is_shown else 'blank'}")
        return picture(shapes, self.height, f"{self.about} {'; '.join(lines[1:])}".strip(), "\n".join(lines))


@dataclass(frozen=True, repr=False)
class Diagram(Picture):
    """A picture that keeps its layout."""

    layout: Layout = field(kw_only=True)


def diagram(layout: Layout) -> Diagram:
    """The layout, drawn with every entry showing."""
    names = [entry.name for entry in layout.entries]
    if twice := [name for name in names if names.count(name) > 1]:
        raise DiceError(f"Two parts of this diagram are both called “{twice[0]}”. Rename one.")
    whole = layout.draw()
    return Diagram(whole.svg, whole.alt, repr(whole), layout=layout)


def ruled(table: Table) -> Diagram:
    """A table as a diagram. An entry's name is its row's heading and then its column's."""
    (corner, *columns), *rows = table.rows
    if not 1 <= len(columns) <= 4:
        raise DiceError("A table to fill in has room for 1 to 4 columns beside its row headings.")
    top_line, top = heading(table.name)
    wide, high = min(96, 300 // len(columns)), 44
    left = (WIDTH - 96 - wide * len(columns)) / 2
    shapes, entries = [top_line], []
    for down, (first, *cells) in enumerate([(corner, *columns), *rows]):
        y = top + 4 + down * high
        for across, words in enumerate((first, *cells)):
            x, width = (left + 96 + (across - 1) * wide, wide) if across else (left, 96)
            is_heading, middle = not (down and across), (x + width / 2, y + high / 2)
            shapes.append(box(x, y, width, high, paint(QUIET, QUIET, tint=0.12 if is_heading else 0)))
            if is_heading:
                shapes.append(wrapped(*middle, words, width - 12, bold=True))
            else:
                entries.append(Entry(f"{first}, {columns[across - 1]}", words, *middle))
    about = f"{opening(table.name)}A table."
    return diagram(Layout(about, shapes, entries, top + 8 + high * len(table.rows)))


def lines_of(words: str, room: float) -> list[str]:
    """The words, broken at spaces to fit a width."""
    lines: list[str] = []
    for word in words.split():
        if lines and width_of(f"{lines[-1]} {word}") <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def widest(phrases: Iterable[str], room: float) -> float:
    """The width that the widest of these takes, once it is broken to fit `room`."""
    return min(room, max((width_of(line) for each in phrases for line in lines_of(each, room)), default=0))


def wrapped(x: float, y: float, words: str, room: float, *, bold: bool = False, part: str = "") -> str:
    """Text on as many lines as it needs, centred on a point."""
    lines = lines_of(words, room)
    top = y - (len(lines) - 1) * (TYPE + 2) / 2
    return "".join(
        text(x, top + row * (TYPE + 2), line, bold=bold, room=room + 8, part=part)
        for row, line in enumerate(lines)
    )
