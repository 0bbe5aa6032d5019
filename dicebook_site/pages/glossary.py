"""The glossary as data, so that its words can explain themselves; see web/src/page/words.ts."""

import posixpath
import re
from html import escape
from typing import Any

from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

from dicebook_site.copies.book import Book

_EVERYDAY = re.compile(r"<!-- everyday:([^>]*)-->")


def entries(book: Book) -> list[dict[str, Any]]:
    """The rows of the page that holds `<!-- everyday: … -->`: words in bold, a meaning, and links."""
    for path in (path for path in book.pages if path.suffix == ".md"):
        text = (book.root / path).read_text(encoding="utf-8-sig")
        if listed := re.search(rf"(?m)^{_EVERYDAY.pattern}", text):
            return _rows(text, path.parent.as_posix(), {each.strip() for each in listed[1].split(",")})
    return []


def _rows(text: str, folder: str, everyday: set[str]) -> list[dict[str, Any]]:
    parser = MarkdownIt().enable("table").use(dollarmath_plugin)
    parser.add_render_rule(
        "math_inline",
        lambda _, tokens, at, *__: f'<span class="math">\\({escape(tokens[at].content)}\\)</span>',
    )
    rows: list[list[str]] = [[]]
    for token in parser.parse(text):
        if token.type in ("tr_open", "table_close"):
            rows.append([])
        elif token.type == "inline" and token.level > 2:
            rows[-1].append(token.content)
    return [
        {
            "word": word,
            "meaning": parser.renderInline(row[1]),
            "isEveryday": word in everyday,
            "pages": [
                posixpath.normpath(posixpath.join(folder, name))
                for name in re.findall(r"\]\(([^)]+)\.ipynb", "".join(row[2:]))
            ],
        }
        for row in rows
        if len(row) > 1 and (bold := re.match(r"\*\*(.+?)\*\*", row[0]))
        for word in bold[1].split(", ")
    ]
