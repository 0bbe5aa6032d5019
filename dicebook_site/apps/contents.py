"""The front page's picture of each chapter, and the questions that its progress counts."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from dicebook_site.copies.book import Book
from dicebook_site.pages import sheets
from dicebook_site.pages.page import Page
from dicebook_site.pages.shaping import hue
from dicebook_site.runtime.cache import Runtime


def data(book: Book, pages: Sequence[Page], static: Path, runtime: Runtime) -> dict[str, Any]:
    """A chapter's picture is the first drawing in its cell tagged `cover`."""

    def described(page: Page) -> dict[str, Any]:
        covers = (cell for cell in page.notebook.cells if "cover" in cell.metadata.get("tags", []))
        html = "".join(out.get("data", {}).get("text/html", "") for cell in covers for out in cell.outputs)
        picture = re.search(r"<svg\b.*?</svg>", html, re.DOTALL)
        exercises = [{name: each[name] for name in ("id", "fingerprint", "form")} for each in page.exercises]
        return {
            "name": page.name,
            "hue": hue(pages.index(page)),
            "picture": picture[0] if picture else "",
            "exercises": exercises,
        }

    return {"book": book.id, "chapters": [described(page) for page in sheets.chapters(pages, book.pages[0])]}
