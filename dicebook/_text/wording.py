"""Plain text that the panels and the commands both write."""

from collections.abc import Sequence


def counted(number: int, one: str, many: str = "") -> str:
    """1 way, 2 ways; 1 die, 2 dice."""
    return f"{number:,} {one if number == 1 else many or one + 's'}"


def clipped(words: str, longest: int) -> str:
    """The words, cut short if there are too many."""
    return words if len(words) <= longest else words[: longest - 1] + "…"


def csv_cell(text: str, *, is_safe: bool) -> str:
    """Text as a quoted cell. Unless it is safe, an apostrophe stops a spreadsheet from interpreting it."""
    return '"' + ("" if is_safe else "'") + text.replace('"', '""') + '"'


def aligned(cells: Sequence[Sequence[str]]) -> list[str]:
    """A line for each row, with every column set flush right."""
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    return ["  ".join(map(str.rjust, row, widths)).rstrip() for row in cells]
