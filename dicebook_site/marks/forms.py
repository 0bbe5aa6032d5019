"""A form's export, or any table with a column of names: who sent each row."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeAlias

from dicebook_site.marks.finding import MOST_BYTES, holds_work
from dicebook_site.marks.senders import Sender, of_address, words

Rows: TypeAlias = Sequence[Sequence[str]]

_MOST_TITLE_ROWS = 20
_SOMEONE_ELSE = re.compile(
    r"\b(teachers?|partners?|parents?|group|team|school|file|assignment|form name|class name|name of|points"
    r"|feedback|paste|line|work)\b"
)
_HEADINGS = {
    "email": re.compile(r"\b(e ?mail|username|courriel|correo)\b"),
    "first": re.compile(
        r"\b((first|given) ?name|forename|prenom|vorname|voornaam)\b(?! (and )?(last|sur|family))"
    ),
    "last": re.compile(
        r"^(?!.*first).*\b((last|family|second) ?name|surname|nachname|achternaam|apellidos?)\b"
    ),
    "name": re.compile(r"\b((full)?name|nom|nombre|naam|nome)\b|^(student|pupil|learner|who are you)$"),
}


class Passage(NamedTuple):
    """Some text that should hold work."""

    text: str
    row: int = 0
    sender: Sender = Sender()


def rows_in(text: str) -> Rows:
    """The rows of some text that is a table with a column of names. Any other text is one cell."""
    limit = csv.field_size_limit(MOST_BYTES)
    try:
        for separator in ",;\t":
            rows = list(csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True))
            place, columns = _header(rows)
            # A chat may have a line that reads like headings, but its work is not in columns below them.
            widths = [len(row) for row in rows[place + 1 :] if holds_work(" ".join(row))]
            fitting = sum(max(2, len(rows[place]) - 1) <= width <= len(rows[place]) + 1 for width in widths)
            is_cut_up = any(re.fullmatch(r'format: "dicebook-work"', row[0]) for row in rows if row)
            if columns and 2 * fitting >= len(widths) and not is_cut_up:
                return rows
    except csv.Error:
        pass
    finally:
        csv.field_size_limit(limit)
    return [[text]]


def passages(rows: Rows) -> Iterator[Passage]:
    """Each row that has a sender or some work. With no column of names, the whole table is one passage."""
    place, columns = _header(rows)
    if not columns:
        yield Passage("\n".join("\t".join(row) for row in rows))
        return
    for number, row in enumerate(rows[place + 1 :], place + 2):

        def cell(kind: str, row: Sequence[str] = row) -> str:
            cells = (row[at].strip() for at in columns.get(kind, []) if at < len(row))
            return next(
                (each for each in cells if each.lower() not in ("", "anonymous") and not holds_work(each)), ""
            )

        halves = [cell("first"), cell("last")]
        name = cell("name")
        if all(halves) or not name:
            name = " ".join(halves).strip()
        elif halves[0] and not {*words(halves[0])} <= {*words(name)}:
            name = f"{halves[0]} {name}"  # beside a first name, "Name" is the family's
        sender, text = of_address(name, cell("email"), True), "\t".join(row)
        if row != rows[place] and (sender.called or holds_work(text) or "dicebook" in text):
            yield Passage(text, number, sender)


def _header(rows: Rows) -> tuple[int, dict[str, list[int]]]:
    """The place of the headings, which may be under a title, and the columns of each kind."""
    for place, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        if holds_work(" ".join(row)):
            break
        columns: dict[str, list[int]] = {}
        for at, cell in enumerate(row):
            heading = " ".join(words(re.sub(r"\(.*\)|,", " ", cell[:200])))
            kind = next((kind for kind, pattern in _HEADINGS.items() if pattern.search(heading)), "")
            if kind and not _SOMEONE_ELSE.search(heading):
                columns.setdefault(kind, []).append(at)
        if columns and sum(bool(cell.strip()) for cell in row) > 1:
            return place, columns
    return 0, {}
