"""What the pages link to and Sphinx does not make: notebooks to download, sheets to print, the wheel."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

import nbformat
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from dicebook_site.copies.book import Book
from dicebook_site.copies.wheel import wheel_name, write_wheel
from dicebook_site.pages import sheets
from dicebook_site.pages.page import Page, carrying
from dicebook_site.runtime.cache import Runtime
from dicebook_site.validate.refresh import stored_form

_HOW_TO_INSTALL = """\
**Before you run this notebook**, install `dicebook`. It is on no package index, so do not install it by name.

1. Download `{wheel}` from the site that this notebook came from. The page "Your own copy" links to it, \
and it is in the site's top folder. Keep its name as it is.
2. In Jupyter, put the file in the same folder as this notebook. In Colab, open **Files** on the left and \
upload it, which you must do again in each new session.
3. Run this line in a new code cell, and then run the notebook from the top.

```
%pip install ./{wheel}
```"""


def add_extras(book: Book, pages: Sequence[Page], site: Path, runtime: Runtime | None) -> None:
    """Add them to a built site."""
    for page in pages:
        nbformat.write(_download(page), site / page.path)
    sheets.write(sheets.chapters(pages, book.pages[0]), site, runtime, book.mistakes)
    write_wheel(site)
    (site / ".nojekyll").touch()  # or GitHub Pages hides _static
    front = escape(book.pages[0].with_suffix(".html").as_posix())
    if front != "index.html":
        title = escape(str(book.config.get("title", "Dicebook")))
        (site / "index.html").write_text(
            f'<!DOCTYPE html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
            f'<meta http-equiv="refresh" content="0; url={front}"><a href="{front}">{title}</a></html>',
            encoding="utf-8",
        )


def _download(page: Page) -> NotebookNode:
    """The notebook, after a note on installing and a cell that carries its questions."""
    notebook = stored_form(page.notebook, keeps_html=True)
    added = [new_markdown_cell(_HOW_TO_INSTALL.format(wheel=wheel_name()), id="install-dicebook")]
    for code in carrying({name: text for each in page.exercises for name, text in each["files"].items()}):
        hidden = {"jupyter": {"source_hidden": True}, "cellView": "form"}  # in JupyterLab, and in Colab
        title = "# @title The questions of this chapter"
        added.append(new_code_cell(f"{title}\n{code}", id="carry-questions", metadata=hidden))
    notebook.cells = [
        *added,
        *(cell for cell in notebook.cells if cell.id not in [each.id for each in added]),
    ]
    return notebook
