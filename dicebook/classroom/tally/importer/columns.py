"""One column of a table: what it holds, and its role."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from itertools import pairwise

from dicebook.classroom.tally.cells import UNSAVED, Cell
from dicebook.classroom.tally.experiment import MOST_GROUPS
from dicebook.classroom.tally.importer.headings import as_total, kind

NOT_DATA = "statistic", "working", "date"
_MONTH = "(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATE = rf"(?i)\d[-/.]\d+[-/.]\d|\d:\d|\d/\d|\d(st|nd|rd|th)?\W{_MONTH}\b|\b{_MONTH}\W\d"


class Role(StrEnum):
    """What a column is used for."""

    TOTALS = "totals"
    FACES = "a die's faces"
    COUNTS = "counts"
    GROUP = "a group's name"
    LEFT_OUT = "left out"
    UNSURE = "not sure"


class Column:
    """`place` is like "column 3", and `rows` has each cell's row. `labels` fills each gap from above."""

    def __init__(self, place: str, heading: Cell, cells: Sequence[Cell], rows: Sequence[int]) -> None:
        if kind(heading) == "total" and isinstance(cells[0], str) and as_total(cells[0]) != cells[0]:
            cells = list(map(as_total, cells))
        self.place, self.heading, self.cells, self.rows = place, heading, cells, rows
        self.name = place if heading == "" else f"“{heading}”"
        self.role, self.why, self.kind = Role.LEFT_OUT, "", kind(heading)
        self.numbers = numbers = [each for each in cells if isinstance(each, int)]
        above: Cell = ""
        self.labels = [above := above if each == "" else each for each in cells]
        self.counts = [each if isinstance(each, int) else 0 for each in cells]
        words = [each for each in cells if isinstance(each, str) and each]
        decimals = sum(bool(re.fullmatch(r"-?\d*[.,/]\d+%?|\d+ ?%", each)) for each in words)
        if self.kind in ("", "doubtful") and decimals > max(len(numbers), 1):
            self.kind = "working"
        has_numbers = bool(numbers) and (bool(self.kind) or len(words) <= 3 * len(numbers))  # allow for slips
        is_meant = UNSAVED in words or self.kind in ("count", "marks") or (decimals and self.kind == "total")
        self.is_numeric = bool(has_numbers or is_meant) and self.kind not in (*NOT_DATA, "group")
        steps = all(b in (a + 1, numbers[0]) for a, b in pairwise(numbers))  # each group may start again
        self.counts_up = steps and numbers[:2] in ([0, 1], [1, 2])


def give(columns: Iterable[Column], role: Role, why: str = "") -> None:
    """Give each of these columns a role."""
    for column in columns:
        column.role, column.why = role, why


def having(columns: list[Column], *marks: str) -> list[Column]:
    """The columns with any of these roles, or kinds of heading."""
    return [each for each in columns if each.role in marks or each.kind in marks]


def without(columns: list[Column], others: list[Column]) -> list[Column]:
    """The columns that are not among the others."""
    return [each for each in columns if each not in others]


def listed(columns: list[Column]) -> str:
    """The names of some columns."""
    names = [each.name for each in columns]
    *most, last = names if len(names) < 8 else [*names[:6], f"{len(names) - 6:,} more"]
    return f"{', '.join(most)} and {last}" if most else last


def names_among(columns: list[Column]) -> list[Column]:
    """The column that names the groups, if one does."""
    for each in having(columns, "group") + without(columns, having(columns, *NOT_DATA)):
        top = "  ".join(map(str, each.cells[:3]))
        has_words = not each.is_numeric and re.search(r"[^\d\W]|'", top) and not re.search(_DATE, top)
        if each.kind == "group" or (has_words and len(set(each.cells)) <= MOST_GROUPS):
            return [each]
    return []
