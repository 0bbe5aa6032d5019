"""The whole book as one page to print. web/src/print/main.ts sets its blocks in numbered pages."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from bs4 import BeautifulSoup, Tag
from markupsafe import Markup

from dicebook_site.copies.book import Book
from dicebook_site.pages import sheets
from dicebook_site.pages.page import Page
from dicebook_site.runtime.cache import Runtime
from dicebook_site.validate.execute import code_cells, panel_of

PATH = Path("book", "print.html")
_MARKER = "<!-- print -->"
_FOR_THE_SCREEN = ".headerlink, .db-prompt, .db-score-rule, .db-lessons, .tag_no-output, .cell > details"
_MOST_ROWS = 12
_CODE = ".tag_about-code, .cell_input"
_NOT_YET_SOLVED = ".tag_about-code > .cell_output"
_FOR_THE_HAND = ".db-controls, .db-desk, .db-group-code, .db-tally .db-feedback, [data-part=grip]"


def write(book: Book, pages: Sequence[Page], site: Path, runtime: Runtime | None) -> None:
    """It has each chapter, and each Markdown page that holds `<!-- print -->`. The pages must be built."""
    if PATH.with_suffix("") in (path.with_suffix("") for path in book.pages):
        return  # the author has a page of that name
    chapters = {page.path: page for page in sheets.chapters(pages, book.pages[0])}
    paths = [
        path
        for path in book.pages
        if path in chapters or (path.suffix == ".md" and _MARKER.encode() in (book.root / path).read_bytes())
    ]
    sections = [_part(site, path, chapters.get(path)) for path in paths]
    front = _article(site, book.pages[0])
    folder = f"../_static/{runtime.manifest()['folder']}" if runtime else ""
    text = (
        sheets.templates()
        .get_template("pages/paper/book.html")
        .render(
            title=book.config.get("title", "Dicebook"),
            author=book.config.get("author", ""),
            cover=[
                Markup(each) for each in front.select(".db-opening-words > p:first-child, .tag_cover svg")
            ],
            sections=sections,
            folder=folder,
            formulas=sheets.formulas_script(runtime, "../_static"),
            guard=Markup(sheets.guard_script()),
            type=Markup(sheets.type_sheet(folder) if runtime else ""),
            offers_python=False,
        )
    )
    (site / PATH).parent.mkdir(exist_ok=True)
    (site / PATH).write_text(text, encoding="utf-8")


def _article(site: Path, path: Path) -> Tag:
    """The top section of a built page, with its pictures' addresses as they are from the printed book."""
    html = (site / path.with_suffix(".html")).read_text(encoding="utf-8")
    page = BeautifulSoup(html[html.find("<article") : html.rfind("</article>")], "html.parser")
    for image in page.select("img:not([src*=':'])"):
        image["src"] = Path(os.path.relpath(path.parent / str(image["src"]), PATH.parent)).as_posix()
        del image["loading"]
    return page.select_one("section") or page


def _part(site: Path, path: Path, page: Page | None) -> dict[str, Any]:
    chapter, shows_code = _article(site, path), bool(page and page.shows_code)
    unwanted = [_FOR_THE_SCREEN, _FOR_THE_HAND, _NOT_YET_SOLVED if shows_code else _CODE]
    for each in chapter.select(", ".join(unwanted)):
        each.extract()
    for link in chapter.select("a"):
        link.unwrap()
    questions = {}
    for cell in code_cells(page.notebook) if page else []:
        if page and panel_of(cell) in page.exercises and chapter.find(id=f"cell-{cell.id}"):
            questions[f"cell-{cell.id}"] = page.exercises.index(panel_of(cell)) + 1, panel_of(cell)
    headings = chapter.select("h1, :is(.db-lesson, .db-further) > h2")
    for place, heading in enumerate(headings):
        heading["id"] = f"{path.stem}-{place}"
    return {
        "name": path.stem,
        "classes": " ".join(
            each for each in chapter.get_attribute_list("class") if each.startswith("db-hue")
        ),
        "is_wide": shows_code,
        "headings": [(each["id"], Markup(each.decode_contents())) for each in headings],
        "blocks": [questions.get(str(each.get("id"))) or _plain(each) for each in _blocks(chapter)],
        "questions": list(questions.values()),
    }


def _blocks(holder: Tag) -> Iterator[Tag]:
    """The pieces that a column may break between. A long table, such as a glossary, becomes a list."""
    for child in holder.find_all(recursive=False):
        classes = child.get_attribute_list("class")
        rows = child.select("tbody > tr") if "cell" not in classes else []
        if (child.name == "section" and "db-summary" not in classes) or "db-reveal" in classes:
            yield from _blocks(child)
        elif child.name == "summary":
            child.name, child.string, child["class"] = "p", "Guess first. Then read on.", "read-on"
            yield child
        elif len(rows) > _MOST_ROWS and all(len(row.select("td > p")) > 1 for row in rows):
            for row in rows:
                words, *others = row.select("td > p")
                for other in others:
                    other.name = "span"
                    words.extend([" ", other])
                words["class"] = "entry"
                yield words
        else:
            yield child


def _plain(block: Tag) -> Markup:
    """A cell's id is unique only in its own chapter."""
    for each in [block, *block.find_all(True)]:
        if each.name not in ("h1", "h2"):
            del each["id"]
        if each.name == "details":
            each["open"] = ""
    return Markup(block)
