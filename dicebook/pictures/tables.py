"""A small table of numbers, alone or beside a picture."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from html import escape

from dicebook.errors import DiceError


@dataclass(frozen=True, repr=False)
class Table:
    """Rows of text. The first row heads the columns, and the first cell of each other row heads that row."""

    name: str
    rows: Sequence[Sequence[str]]
    marked: str | None = None  # the heading of a row that stands out
    is_titled: bool = False  # the name is shown, and not only spoken

    def _repr_html_(self) -> str:
        head = "".join(f'<th scope="col">{escape(cell)}</th>' for cell in self.rows[0])
        body = "".join(
            ('<tr class="db-marked">' if heading == self.marked else "<tr>")
            + f'<th scope="row">{escape(heading)}</th>'
            + "".join(f"<td>{_breakable(escape(cell))}</td>" for cell in cells)
            + "</tr>"
            for heading, *cells in self.rows[1:]
        )
        title = f"<caption>{escape(self.name)}</caption>" if self.is_titled else ""
        return (
            f'<div class="db-table" role="group" aria-label="{escape(self.name)}" tabindex="0">'
            f"<table>{title}<thead><tr>{head}</tr></thead><tbody>{body}</tbody></table></div>"
        )

    def __repr__(self) -> str:
        rows = "\n".join(" | ".join(row) for row in self.rows)
        return f"{self.name}\n{rows}" if self.is_titled else rows


def table(
    headings: Iterable[object], rows: Iterable[Iterable[object]], *, title: str, highlight: object = None
) -> Table:
    """Rows under their headings. `highlight` is the first entry of a row that is to stand out.

    >>> table(["Total", "Ways"], [(2, 1), (7, 6)], title="7 has more ways than 2")
    7 has more ways than 2
    Total | Ways
    2 | 1
    7 | 6
    """
    cells = [[str(cell) for cell in row] for row in (headings, *rows)]
    if not cells[0] or any(len(row) != len(cells[0]) for row in cells):
        raise DiceError("A table needs some headings, and an entry under each of them in every row.")
    return Table(title, cells, None if highlight is None else str(highlight), is_titled=True)


def _breakable(html: str) -> str:
    """A long fraction may wrap after its stroke."""
    return re.sub(r"(?<=[0-9]{7})/", "/<wbr>", html)
