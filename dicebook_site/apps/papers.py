"""The paper maker's data; `Bank` in web/src/apps/papers/choose.ts."""

import json
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

from dicebook_site.copies.book import Book
from dicebook_site.copies.locations import TOOL
from dicebook_site.pages import sheets
from dicebook_site.pages.data_files import write_data
from dicebook_site.pages.page import Page
from dicebook_site.runtime.cache import Runtime

_ORDER = ("warm-up", "check", "core", "stretch")


def marks_for(question: dict[str, Any]) -> int:
    """One for each point of a reason, each two entries of a diagram, or each step and the answer."""
    match question["form"]:
        case "why":
            return len(question["marking"]["points"])
        case "blanks":
            return (len(question["marking"]["entries"]) + 1) // 2
        case "choice":
            return 1
    return len(question["method"]) + 1


def seen_numbers(exercises: Iterable[dict[str, Any]]) -> set[str]:
    """Two recipes can arrive at the same question, and a recipe knows only its own variants."""
    shown = (form for each in exercises for form in [each, *each.get("practice", [])])
    return {numbers for form in shown for numbers in form["numbers"]}


def data(book: Book, pages: Sequence[Page], static: Path, runtime: Runtime) -> dict[str, Any]:
    """Each chapter's recipes go in a file of their own, with only the variants that were kept for papers."""
    parts: Any = sheets.templates().get_template("apps/papers.html").module
    mistakes = book.mistakes

    def printed(variant: dict[str, Any]) -> dict[str, Any]:
        marks = marks_for(variant)
        return {
            "marks": marks,
            "higher": variant["higher"],
            "answer": variant["answer"] if variant["form"] in ("number", "choice") else "",
            "question": parts.question(variant, marks),
            "scheme": parts.scheme(variant, marks, mistakes),
        }

    seen = seen_numbers(each for page in pages for each in page.exercises)
    chapters = []
    for page in sheets.chapters(pages, book.pages[0]):
        recipes = [
            {
                "form": each["form"],
                "rank": _ORDER.index(each["level"]),
                "variants": [printed(form) for form in each["papers"] if seen.isdisjoint(form["numbers"])],
            }
            for each in page.exercises
            if "papers" in each
        ]
        if recipes:
            chapters.append({"title": page.title, "file": write_data(recipes, static)})
    styles = "".join(
        (TOOL / name).read_text(encoding="utf-8") for name in ("pages/static/sheet.css", "apps/papers.css")
    )
    # A file is named after its contents, so this changes whenever any question does.
    return {"edition": zlib.crc32(json.dumps(chapters).encode()), "chapters": chapters, "styles": styles}
