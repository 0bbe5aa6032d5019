"""The words of a web page or a word processor's file, with its tables kept as tables."""

from html.parser import HTMLParser

_BREAKS = {"p", "div", "br", "li", "pre", "h1", "h2", "h3", "h4", "blockquote", "line-break", "textarea"}
_ROWS, _CELLS = {"tr", "table-row"}, {"td", "th", "tc", "table-cell"}
_UNSEEN = {"script", "style", "deltext", "instrtext", "fallback"}


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.rows: list[list[list[str]]] = [[[]]]
        self._unseen = ""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        tag, given = tag.rpartition(":")[2], dict(attrs)
        if tag in _UNSEEN:
            self._unseen = self._unseen or tag
        elif tag in _ROWS:
            self.rows.append([])
        elif tag in _CELLS:
            repeats = given.get("table:number-columns-repeated") or ""
            self.rows[-1] += ([] for _ in range(min(int(repeats), 50) if repeats.isdecimal() else 1))
        elif tag in _BREAKS:
            self.handle_data("\n")
        elif tag == "input":
            self.handle_data(f"\n{given.get('value') or ''}\n")

    def handle_endtag(self, tag: str) -> None:
        tag = tag.rpartition(":")[2]
        if tag == self._unseen:
            self._unseen = ""
        elif tag in ("table", "tbl"):
            self.rows.append([[]])

    def handle_data(self, data: str) -> None:
        if not self._unseen and self.rows[-1]:
            self.rows[-1][-1].append(data)
        elif not self._unseen and data.strip():
            self.rows[-1].append([data])


def rows_of(markup: str) -> list[list[str]]:
    """Text outside a table is a row of one cell."""
    reader = _Reader()
    reader.feed(markup)
    reader.close()
    rows = (["".join(cell).strip() for cell in row] for row in reader.rows)
    return [row for row in rows if any(row)]
