"""Tell the author of a copy what its pages have lost. None of it stops a build."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from dicebook_site.copies.book import Book
from dicebook_site.copies.locations import packaged_book
from dicebook_site.pages import markdown, stage
from dicebook_site.pages.page import Page

_MOST_LISTED = 8
_CHAPTERS = re.compile(r"(?i)\bchapter\s+\d+|\bchapters\s+\d+(?:(?:[,–-]|,?\s+(?:and|or|to))\s*\d+)*")


def print_notes(book: Book, pages: Sequence[Page]) -> None:
    """List the source listings that are left out, and the places that still mention a dropped page."""
    listings, mentions, dropped = [], [], _dropped_chapters(book, pages)
    for path, place, text in _texts(book, pages):
        for marker, name in stage.source_markers(text).items():
            is_shown_as_code = markdown.fill_comments(text, {marker: ""}) == text
            if not is_shown_as_code and not stage.source_of(name):
                listings.append(f"{place}: {name}")
        left, linked = stage.without_dropped(book, path, text)
        numbers = {int(each) for phrase in _CHAPTERS.findall(left) for each in re.findall(r"\d+", phrase)}
        if names := {page.stem for page in linked} | {dropped[each] for each in numbers & dropped.keys()}:
            first, *others = sorted(names)
            mentions.append(f"{place}: {first}" + (f" and {len(others)} more" if others else ""))
    _print("these source listings are left out, since Dicebook has no function of that name.", listings)
    _print("these places still mention a page that was dropped. Links to it are now plain words.", mentions)


def _print(note: str, lines: list[str]) -> None:
    if lines:
        print(f"Note: {note}", *lines[:_MOST_LISTED], sep="\n  ")
    if len(lines) > _MOST_LISTED:
        print(f"  and {len(lines) - _MOST_LISTED} more")


def _dropped_chapters(book: Book, pages: Sequence[Page]) -> dict[int, str]:
    """Each chapter's file name by its number, unless a page of the book now has that number."""
    files = [path for root in (packaged_book(), book.root) for path in sorted(root.glob("book/*.ipynb"))]
    taken = {_number(name) for page in pages for name in (page.path.stem, page.title)}
    return {number: path.stem for path in files if (number := _number(path.stem)) and number not in taken}


def _number(name: str) -> int | None:
    found = re.match(r"(?i)(?:chapter )?(\d+)", name)
    return int(found[1]) if found else None


def _texts(book: Book, pages: Sequence[Page]) -> Iterator[tuple[Path, str, str]]:
    """Each page, place and text that a reader sees. A question's words are in its cell's output."""
    for page in pages:
        for cell in page.notebook.cells:
            shown = " ".join(out.get("data", {}).get("text/html", "") for out in cell.get("outputs", []))
            place = f"{page.path.as_posix()}, cell '{cell.id}'"
            yield page.path, place, cell.source if cell.cell_type == "markdown" else shown
    for path in stage.kept_pages(book):
        if path.suffix == ".md":
            yield path, path.as_posix(), (book.root / path).read_text(encoding="utf-8-sig")
