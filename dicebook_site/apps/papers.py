"""The paper maker's data; `Bank` in web/src/apps/papers/bank.ts."""

import re
import zlib
from collections import Counter
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from typing import Any

from dicebook_site.apps.paper_pairs import Variant, diagram_marks, is_fair, marks_for, paired, seen_numbers
from dicebook_site.apps.practice import listed
from dicebook_site.copies.book import Book
from dicebook_site.copies.locations import TOOL
from dicebook_site.pages import sheets
from dicebook_site.pages.data_files import write_data
from dicebook_site.pages.page import Page
from dicebook_site.runtime.cache import Runtime
from dicebook_site.validate.execute import code_cells, panel_of

_ORDER = ("warm-up", "check", "core", "stretch")
_LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"  # as in web/src/apps/papers/address.ts


def _key(page: Page, pair: Sequence[Variant]) -> str:
    """Six letters that stand for a question in a paper's address, until its answers or marks change."""
    number = zlib.crc32(
        ascii([page.name, *((each["fingerprint"], marks_for(each)) for each in pair)]).encode()
    )
    return "".join(_LETTERS[number >> shift & 31] for shift in range(0, 30, 5))


def _unit(book: Book) -> tuple[str, ...]:
    """The starts of file names, from the page's `<!-- unit: 00 01 exam -->`. With none, all count."""
    texts = ((book.root / path).read_text(encoding="utf-8") for path in book.pages if path.suffix == ".md")
    found = re.search(
        r"<!-- unit: ([^>]+) -->", "".join(each for each in texts if "<!-- app: papers" in each)
    )
    return tuple(found[1].split()) if found else ("",)


def data(book: Book, pages: Sequence[Page], static: Path, runtime: Runtime) -> dict[str, Any]:
    """Each recipe's questions go in a file of their own, with only the variants that were kept for papers."""
    templates = sheets.templates()
    templates.filters["marks"], templates.globals["diagram_marks"] = marks_for, diagram_marks
    parts: Any = templates.get_template("apps/papers.html").module
    mistakes, practice, unit = book.mistakes, book.page_with("practice"), _unit(book)
    exercises = [each for page in pages for each in page.exercises]
    seen, uses = seen_numbers(exercises), Counter(each["id"] for each in exercises)

    def link(page: Page, recipe: Variant) -> str:
        """The practice page has no written questions, so those are practised in their chapter."""
        id = recipe["id"]
        if practice and recipe["form"] != "why":
            return f"{practice}.html#{id if uses[id] == 1 else f'{page.path.stem}/{id}'}"
        cell = next(each for each in code_cells(page.notebook) if panel_of(each).get("id") == id)
        return f"{page.name}.html#cell-{cell.id}"

    def described(page: Page, recipe: Variant) -> dict[str, Any]:
        variants = recipe["papers"]
        offered = paired([each for each in variants if seen.isdisjoint(each["numbers"])])
        # Rewording a solution can change which pairs are offered, so a key must open any pair.
        pairs = [
            {"key": _key(page, [a, b]), "marks": marks_for(a), "higher": a["higher"], "places": [one, other]}
            | ({"isOffered": True} if (a, b) in offered else {})
            for (one, a), (other, b) in combinations(enumerate(variants), 2)
            if is_fair(a, b)
        ]
        printed = [
            {"question": parts.question(each), "scheme": parts.scheme(each, mistakes)} for each in variants
        ]
        return listed(recipe) | {
            "form": recipe["form"],
            "rank": _ORDER.index(recipe["level"]),
            "link": link(page, recipe),
            "file": write_data(printed, static),
            "pairs": pairs,
        }

    chapters = [
        {
            "name": page.name,
            "title": page.title,
            "place": place,
            "isInUnit": page.path.name.startswith(unit),
            "questions": [described(page, each) for each in page.exercises if "papers" in each],
        }
        for place, page in enumerate(sheets.chapters(pages, book.pages[0]))
    ]
    styles = "".join(
        (TOOL / name).read_text(encoding="utf-8") for name in ("pages/static/sheet.css", "apps/papers.css")
    )
    return {"chapters": chapters, "styles": styles}
