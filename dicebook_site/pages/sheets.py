"""Pages to print: a worksheet and an answer key from each chapter's own exercises, a grid and a tally."""

import os
import re
from collections.abc import Collection, Mapping, Sequence
from html import escape
from pathlib import Path
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup
from sphinx.ext.mathjax import MATHJAX_URL

from dicebook_site.copies.locations import TOOL
from dicebook_site.pages import markdown
from dicebook_site.pages.page import Page
from dicebook_site.runtime.cache import Runtime

FOLDER = Path("book", "teachers", "sheets")
PLANS = FOLDER.with_name("plans")


def chapters(pages: Sequence[Page], front: Path) -> list[Page]:
    """The pages that get a worksheet: all with exercises, but the front page."""
    return [page for page in pages if page.exercises and page.path != front]


def links(chapters: Sequence[Page], source: Path, plans: Collection[Path]) -> str:
    """Markdown for the page `source`: in a plan, links to its own sheets; elsewhere, a table of them all."""

    def link(words: str, path: Path) -> str:
        address = Path(os.path.relpath(path, source.parent)).as_posix()
        is_sheet = path.suffix == ".html"  # which Sphinx does not know of
        return f'<a href="{escape(address)}">{words}</a>' if is_sheet else f"[{words}](<{address}>)"

    def sheets(*named: tuple[str, str]) -> str:
        return " · ".join(link(words, FOLDER / f"{name}.html") for words, name in named)

    blanks = sheets(("Blank grids", "grid"), ("Tally sheet", "tally"))
    rows = ["| Chapter | Lesson | To print |", "|---|---|---|"]
    for page in chapters:
        stem = page.path.stem
        plan, own = PLANS / f"{stem}.md", sheets(("Worksheet", stem), ("Answer key", f"{stem}-answers"))
        if plan == source:
            return f"{link('The chapter', page.path)} · {own} · {blanks}"
        chapter = link(markdown.escape(page.title), page.path)
        rows.append(f"| {chapter} | {link('Plan', plan) if plan in plans else ''} | {own} |")
    return blanks if source in plans else "\n".join([*rows, "", blanks])


def guard_script() -> str:
    """What runs first in every page, without its comments."""
    return re.sub(r"(?m)^ *(//.*\n)?", "", (TOOL / "pages/static/guard.js").read_text(encoding="utf-8"))


def type_sheet(folder: str) -> str:
    """The styles that name the book's fonts, whose files are with the scripts in `folder`."""
    return (TOOL / "pages/static/type.css").read_text(encoding="utf-8").replace('url("', f'url("{folder}/')


def formulas_script(runtime: Runtime | None, static: str) -> str:
    """The address of the script that sets formulas, given that of `_static`."""
    return f"{static}/{runtime.manifest()['folder']}/formulas.js" if runtime else MATHJAX_URL


def templates() -> Environment:
    """The templates in `paper/`, with their filter."""
    found = Environment(
        loader=FileSystemLoader(TOOL), autoescape=True, undefined=StrictUndefined, trim_blocks=True
    )
    found.filters["on_paper"] = _on_paper
    return found


def write(chapters: Sequence[Page], site: Path, runtime: Runtime | None, mistakes: Mapping[str, Any]) -> None:
    """Write every sheet into a built site. `mistakes` is the book's list of misconceptions."""
    paper = templates()
    formulas = formulas_script(runtime, "../" * len(FOLDER.parts) + "_static")
    (site / FOLDER).mkdir(parents=True, exist_ok=True)

    def sheet(name: str, template: str, title: str, chapter: Page | None = None) -> None:
        exercises = chapter.exercises if chapter else []
        # Where Python is not the subject, its questions wait to be asked for.
        offers_python = (
            chapter and not chapter.shows_code and any(each["form"] == "function" for each in exercises)
        )
        text = paper.get_template(f"pages/paper/{template}.html").render(
            title=title,
            exercises=exercises,
            offers_python=offers_python,
            formulas=formulas,
            mistakes=mistakes,
        )
        (site / FOLDER / f"{name}.html").write_text(text, encoding="utf-8")

    sheet("grid", "grids", "Blank grids")
    sheet("tally", "tally", "Tally sheet")
    for page in chapters:
        sheet(page.path.stem, "worksheet", f"{page.title}: worksheet", page)
        sheet(f"{page.path.stem}-answers", "key", f"{page.title}: answer key", page)


def _on_paper(html: str) -> Markup:
    """An exercise's HTML without its links to the chapter's pictures, which lead nowhere on paper."""
    html = re.sub(r" (?=[∩∪])|(?<=[∩∪]) |(?<=Year) ", "\N{NO-BREAK SPACE}", html)
    return Markup(re.sub(r"</?a\b[^>]*>", "", html))
