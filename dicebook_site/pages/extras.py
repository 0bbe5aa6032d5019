"""What the pages link to and Sphinx does not make: notebooks to download, pages to print, the wheel."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

import nbformat

from dicebook_site.copies.book import Book
from dicebook_site.copies.wheel import write_wheel
from dicebook_site.pages import printed, sheets
from dicebook_site.pages.download import download
from dicebook_site.pages.page import Page
from dicebook_site.runtime.cache import Runtime


def add_extras(book: Book, pages: Sequence[Page], site: Path, runtime: Runtime | None) -> None:
    """Add them to a built site."""
    for page in pages:
        nbformat.write(download(page), site / page.path)
    sheets.write(sheets.chapters(pages, book.pages[0]), site, runtime, book.mistakes)
    printed.write(book, pages, site, runtime)
    write_wheel(site)
    (site / ".nojekyll").touch()  # or GitHub Pages hides _static
    front = escape(book.pages[0].with_suffix(".html").as_posix())
    if front != "index.html":
        title = escape(str(book.config.get("title", "Dicebook")))
        (site / "index.html").write_text(
            f'<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
            f'<link rel="next" href="{front}"><script>'  # a refresh would drop the address's query
            'location.replace(document.querySelector("link").href + location.search + location.hash)</script>'
            f'<noscript><meta http-equiv="refresh" content="0; url={front}"></noscript>'
            f'<a href="{front}">{title}</a></html>',
            encoding="utf-8",
        )
