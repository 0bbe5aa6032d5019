"""The words of a web page or a word processor's file, with its tables kept as tables."""

import re
from html.parser import HTMLParser

_BREAKS = {"p", "div", "br", "li", "pre", "h1", "h2", "h3", "h4", "blockquote", "line-break", "textarea"}
_ROWS, _CELLS = {"tr", "table-row"}, {"td", "th", "tc", "table-cell"}
_ESCAPE = re.compile(r"\\(?:(?:u00|x)([0-9a-fA-F]{2})|([nrt])|(.))")
_UNSEEN = {"script", "style", "deltext", "instrtext", "fallback"}


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[list[str]]] = [[[]]]
        self.code: list[str] = []
        self._unseen = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        tag, given = tag.rpartition(":")[2], dict(attrs)
        self.code += filter(None, given.values())
        if tag in _UNSEEN:
            self._unseen = self._unseen or tag
        elif tag in _ROWS:
            self.rows.append([])
        elif tag in _CELLS:
            repeats = given.get("table:number-columns-repeated") or ""
            self.rows[-1] += ([] for _ in range(min(int(repeats), 50) if repeats.isdecimal() else 1))
        elif tag in _BREAKS:
            self.handle_data("\n")

    def handle_endtag(self, tag: str) -> None:
        tag = tag.rpartition(":")[2]
        if tag == self._unseen:
            self._unseen = ""
        elif tag in ("table", "tbl"):
            self.rows.append([[]])

    def handle_data(self, data: str) -> None:
        if self._unseen == "script":
            has_plain_file = '"dicebook-work"' in data  # its own escapes must stay
            self.code.append(data if has_plain_file else _ESCAPE.sub(_unescaped, data))
        elif not self._unseen and self.rows[-1]:
            self.rows[-1][-1].append(data)
        elif not self._unseen and data.strip():
            self.rows[-1].append([data])


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else escape[3] or " "


def read(markup: str) -> tuple[list[list[str]], list[str]]:
    """The rows that show, and the attributes and scripts. Text outside a table is a row of one cell."""
    reader = _Reader()
    reader.feed(markup)
    reader.close()
    rows = (["".join(cell).strip() for cell in row] for row in reader.rows)
    return [row for row in rows if any(row)], reader.code
