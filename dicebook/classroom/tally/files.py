"""Turns a file, or text pasted from a spreadsheet, into rows of cells."""

import csv
import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from dicebook.classroom.tally.cells import UNSAVED, Cell, cell
from dicebook.classroom.tally.experiment import MOST_BYTES
from dicebook.errors import DiceError

_MOST_ROWS, _MOST_COLUMNS, _MOST_CELLS, _MOST_UNPACKED = 500_000, 2_000, 3_000_000, 30_000_000
_LIMITS = f"{_MOST_ROWS:,} rows, {_MOST_COLUMNS:,} columns or {_MOST_CELLS:,} cells"
_TOO_LARGE = f"That is over the limit of {_LIMITS}. Give counts, not every roll."
_WAY_OUT = "Save the sheet as CSV or .xlsx, or copy its cells and paste them in."


class Row(NamedTuple):
    """A row that is not empty, and its number in the spreadsheet."""

    number: int
    cells: list[Cell]

    def at(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else ""

    @property
    def filled(self) -> list[Cell]:
        return [each for each in self.cells if each != ""]

    @property
    def numbers(self) -> list[int]:
        return [each for each in self.cells if isinstance(each, int)]


class Rows(list[Row]):
    """A sheet's rows. `hidden` names the rows and columns that it hides, which are not among them."""

    hidden: Sequence[str] = ()


@lru_cache(maxsize=1)  # every choice in the preview reads the same file again
def read_sheets(data: bytes | str) -> dict[str, Rows]:
    """The rows of each sheet that holds a number. Text has one sheet, with no name."""
    if len(data) > MOST_BYTES:
        raise DiceError(f"That is over the limit of {MOST_BYTES // 10**6} MB. Give counts, not every roll.")
    if isinstance(data, bytes) and data.startswith(b"PK\x03\x04"):
        sheets = _workbook(data)
    else:
        text = data if isinstance(data, str) else decoded(data, ["utf_8", "utf_16", "utf_32", "cp1252"])
        if text is None or (isinstance(data, bytes) and re.search(r"\A(%PDF|\{\\rtf)|[\x01-\x08]", text)):
            raise DiceError(f"This is not a text file in UTF-8, UTF-16 or Windows-1252. {_WAY_OUT}")
        sheets = {"": _rows(_records(text))}
    if found := {n: rows for n, rows in sheets.items() if any(r.numbers or UNSAVED in r.cells for r in rows)}:
        return found
    raise DiceError("There are no rolls in that: no cell holds just a whole number.")


def _rows(records: Iterable[Sequence[str]]) -> Rows:
    rows, width, read_cell = Rows(), 0, cache(cell)
    for number, record in enumerate(records, 1):
        cells = list(map(read_cell, record))
        while cells and cells[-1] == "":
            cells.pop()
        if cells and not str(cells[0]).startswith(("```", "sep=")):
            rows.append(Row(number, cells))
            width = max(width, len(cells))
            if number > _MOST_ROWS or width > _MOST_COLUMNS or len(rows) * width > _MOST_CELLS:
                raise DiceError(_TOO_LARGE)
    return rows


def _workbook(data: bytes) -> dict[str, Rows]:
    from zipfile import ZipFile

    from openpyxl import load_workbook

    try:
        if sum(part.file_size for part in ZipFile(io.BytesIO(data)).infolist()) > _MOST_UNPACKED:
            raise DiceError(f"That workbook unpacks to over {_MOST_UNPACKED // 10**6} MB. Save it as CSV.")
        with warnings.catch_warnings(action="ignore"):  # about features that openpyxl could not save again
            book = load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            return {each.title: _shown(each) for each in book.worksheets if each.sheet_state == "visible"}
    except (DiceError, ImportError):
        raise
    except Exception:  # openpyxl has no one error for a file that it cannot read
        raise DiceError(f"This is a damaged workbook, or one that is not .xlsx. {_WAY_OUT}") from None


def _shown(sheet: Any) -> Rows:
    """What a worksheet shows. Only its XML says what is hidden, and which formulas have no saved value."""
    from xml.etree.ElementTree import iterparse

    hides, unsaved, hidden = set[str](), set[str](), dict[str, None]()
    for _, part in iterparse(sheet._get_source()):
        if part.get("hidden") in ("1", "true"):  # a row, or a run of columns
            run = range(int(part.get("min", 1)), min(int(part.get("max", 0)), _MOST_COLUMNS) + 1)
            hides |= {f"column {n}" for n in run} or {f"row {part.get('r')}"}
        elif part.find("{*}f") is not None and not part.findtext("{*}v") and part.get("t") != "str":
            unsaved.add(part.get("r", ""))
        if part.tag.endswith("}row"):
            part.clear()

    def text(each: Any) -> str:
        if each.value is None and getattr(each, "coordinate", None) not in unsaved:
            return ""
        hidden.update(dict.fromkeys(places := hides & {f"row {each.row}", f"column {each.column}"}))
        return "" if places else UNSAVED if each.value is None else str(each.value)

    sheet.reset_dimensions()  # some programs record the wrong size, which would cut the rows short
    rows = _rows(list(map(text, row)) for row in sheet.rows)
    rows.hidden = list(hidden)
    return rows


def decoded(data: bytes, encodings: list[str]) -> str | None:
    """The bytes as text, or None. The library's test for prose is relaxed, because a table would fail it."""
    from charset_normalizer import from_bytes

    found = from_bytes(data, 1, 1, threshold=10, cp_isolation=encodings, preemptive_behaviour=False).best()
    return None if found is None else str(found)


def _records(text: str) -> Iterator[list[str]]:
    text = re.sub(r"\r\n?", "\n", text.lstrip("\ufeff").replace("\0", ""))
    separator = _separator(text)
    if "\n" not in text.strip() and text.count(separator or " ") >= _MOST_COLUMNS:
        text, separator = text.replace(separator or " ", "\n"), ""  # one long line of totals
    if text.count("\n") > _MOST_ROWS or text.count(separator or " ") > _MOST_CELLS:
        raise DiceError(_TOO_LARGE)
    csv.field_size_limit(MOST_BYTES)
    records = csv.reader(io.StringIO(text), delimiter=separator or "\t", skipinitialspace=True)
    for number, record in enumerate(records, 1):
        if any("\n" in each and re.search(r"\n\d+(\n|$)|\n.*[,;\t] ?\d", each) for each in record):
            raise DiceError(f'Row {number} opens a quotation mark (") and does not close it.')
        yield record if separator or len(record) != 1 else _spaced(record[0])


def _separator(text: str) -> str:
    """The separator on most of the first lines, or none if the numbers are set apart by spaces."""
    lines = [line.strip(" ") for line in re.sub(r'"[^"\n]*"', "x", text[:50_000]).split("\n")[:200]]
    lines = [line for line in lines if not re.fullmatch(r"\d+,0+", line)]  # this may be a decimal comma
    votes = {sign: sum(sign in line for line in lines) for sign in "\t;,|"}
    votes[""] = sum(len(_spaced(line)) > 1 for line in lines)
    return max(votes, key=votes.__getitem__)


def _spaced(line: str) -> list[str]:
    """A line of numbers such as "7 5 9" or "7: 12" as its cells. Any other line is one cell."""
    words = line.replace(": ", " ").split()
    return words if all(word.removeprefix("-").isdecimal() for word in words) else [line]
