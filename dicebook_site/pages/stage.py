"""Prepare the copy of a book that Jupyter Book reads."""

import inspect
import json
import os
import pkgutil
import re
import textwrap
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import nbformat
import yaml

from dicebook_site.copies.book import Book
from dicebook_site.copies.locations import TOOL, copy_parts, packaged_book
from dicebook_site.copies.wheel import wheel_name
from dicebook_site.pages import glossary, homework, markdown, sheets
from dicebook_site.pages.data_files import write_data
from dicebook_site.pages.page import Page
from dicebook_site.pages.script_data import script_data
from dicebook_site.runtime.cache import Runtime

# `_config.yml` names this extension for `jupyter-book build`. Here its work is done before Sphinx starts.
_PLAIN_BUILD = "dicebook_site.plain"


def copy_sources(book: Book, stage: Path) -> None:
    """Copy the folders that hold pages, and the files that the settings name."""
    named = [book.config.get("logo"), (book.config.get("html") or {}).get("favicon")]
    parts = {page.parts[0] for page in book.pages} | {"_toc.yml", "_static", *filter(None, named)}
    if any(len(page.parts) == 1 for page in book.pages):
        parts.add(".")
    copy_parts(book.root, parts, stage)


def kept_pages(book: Book) -> list[Path]:
    """The pages, less the lesson plan of any chapter that was dropped."""
    names = {path.stem for path in book.pages if path.parent != sheets.PLANS}
    return [path for path in book.pages if path.parent != sheets.PLANS or path.stem in names]


def final_texts(book: Book, pages: Sequence[Page]) -> dict[Path, str]:
    """What Sphinx is to read for each notebook and Markdown page."""
    chapters, kept, wheel = sheets.chapters(pages, book.pages[0]), kept_pages(book), wheel_name()
    plans = [path for path in kept if path.parent == sheets.PLANS]
    texts = {}
    for page in pages:
        notebook = page.for_sphinx()
        for cell in notebook.cells:
            if cell.cell_type == "markdown":
                cell.source, _ = without_dropped(book, page.path, cell.source)
        texts[page.path] = nbformat.writes(notebook)
    for path in (path for path in kept if path.suffix == ".md"):
        text, _ = without_dropped(book, path, (book.root / path).read_text(encoding="utf-8-sig"))
        markers = {
            **{marker: source_of(name) for marker, name in source_markers(text).items()},
            **homework.ready_links(text, path, book, pages),
            "<!-- sheets -->": sheets.links(chapters, path, plans),
            "<!-- wheel -->": f'<a href="{"../" * (len(path.parts) - 1)}{wheel}" download>{wheel}</a>',
        }
        texts[path] = markdown.fill_comments(text, markers).replace("WHEEL-FILE", wheel)
    return texts


def without_dropped(book: Book, path: Path, text: str) -> tuple[str, list[Path]]:
    """A dropped page takes its table rows with it. Other links to it become words, and are listed."""

    def target_of(address: str) -> Path:
        return Path(os.path.normpath(path.parent / address.partition("#")[0]))

    def is_dropped(address: str) -> bool:
        target = target_of(address)
        if target.suffix not in (".ipynb", ".md") or target in kept_pages(book):
            return False
        return any((root / target).exists() for root in (book.root, packaged_book()))

    left, addresses = markdown.drop_links(text, is_dropped)
    return left, [target_of(address) for address in addresses]


def source_markers(text: str) -> dict[str, str]:
    """Each comment that asks for a source listing, with the name that it asks for."""
    return dict(re.findall(r"(<!-- source: ([\w.]+) -->)", text))


def source_of(name: str) -> str:
    """A function or a property of the package, as a block of code under the name of its file."""
    try:
        found = pkgutil.resolve_name(name)
        function = getattr(found, "func", found)
        code = textwrap.dedent(inspect.getsource(function))
    except (ImportError, AttributeError, TypeError, ValueError):
        return ""  # a later release may rename it. A teacher's copy must still build, and notes.py tells them
    return f"From `{function.__module__.replace('.', '/')}.py`:\n\n```python\n{code}```"


def write_pages(book: Book, pages: Sequence[Page], stage: Path) -> None:
    """Replace each page by its final text."""
    for path in set(book.pages) - set(kept_pages(book)):
        (stage / path).unlink()
    for path, text in final_texts(book, pages).items():
        (stage / path).write_text(text, encoding="utf-8")


def reading_settings(book: Book) -> dict[str, Any]:
    """The Sphinx settings that the pages' text relies on, however the book is built."""
    has_plans = any(path.parent == sheets.PLANS for path in kept_pages(book))
    return {
        "language": "en",
        "myst_heading_anchors": 3,
        "autodoc_member_order": "bysource",
        "autodoc_typehints": "none",
        "autodoc_preserve_defaults": True,
        "toc_object_entries_show_parents": "hide",
        "suppress_warnings": ["myst.domains"] if has_plans else ["myst.domains", "etoc.glob"],
    }


def write_settings(book: Book, pages: Sequence[Page], stage: Path, runtime: Runtime | None) -> None:
    """Write `_config.yml`, with the author's settings laid over ours, and the data for our extension."""
    mark = str(TOOL / "pages/static/mark.svg")
    title = book.config.get("title", "Dicebook")
    ours = {
        "title": title,
        "author": "",
        "logo": mark,
        "only_build_toc_files": True,
        "html": {"favicon": mark, "home_page_in_navbar": False},
        "sphinx": {
            "extra_extensions": ["dicebook_site.pages.extension", "sphinx.ext.autodoc"],
            "recursive_update": True,
            "config": {
                **reading_settings(book),
                "html_context": {"default_mode": "auto"},
                "html_copy_source": False,
                "html_show_copyright": False,
                "html_use_index": False,
                "html_domain_indices": False,
                "html_theme_options": {
                    "logo": {"text": title, "alt_text": f"{title}: front page"},
                    "navbar_persistent": [],
                    "show_toc_level": 2,
                    "back_to_top_button": False,
                    "enable_search_shortcuts": False,  # it would take each "/" that is typed in the editor
                    "use_download_button": False,
                    "use_fullscreen_button": False,
                    "footer_content_items": ["author.html", "extra-footer.html"],
                },
            },
        },
    }
    config = _merge(_merge(ours, book.config), {"execute": {"execute_notebooks": "off"}})
    sphinx = config["sphinx"]
    sphinx["extra_extensions"] = [name for name in sphinx["extra_extensions"] if name != _PLAIN_BUILD]
    (stage / "_config.yml").write_text(yaml.safe_dump(config), encoding="utf-8")
    bench = book.page_with("workbench")
    data = {
        "book": book.id,
        "workbench": bench,
        "words": write_data(words, stage / "_dicebook")
        if runtime and (words := glossary.entries(book))
        else None,
        "showing code": [bench, *(page.name for page in pages if page.shows_code)],
        "runtime": runtime.manifest() if runtime else None,
        "pages": {page.name: script_data(page, stage / "_dicebook") if runtime else {} for page in pages},
    }
    (stage / "dicebook.json").write_text(json.dumps(data), encoding="utf-8")


def _merge(base: Any, over: Any) -> Any:
    if isinstance(base, dict) and isinstance(over, dict):
        return base | {key: _merge(base.get(key), value) for key, value in over.items()}
    if isinstance(base, list) and isinstance(over, list):
        return base + over
    return base if over is None else over
