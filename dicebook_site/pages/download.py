"""A chapter as a notebook to download, which can be read before it is run."""

import re

from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell

from dicebook_site.copies.wheel import wheel_name
from dicebook_site.pages.page import Page, carrying
from dicebook_site.pages.stills import still_forms
from dicebook_site.validate.execute import code_cells
from dicebook_site.validate.refresh import stored_form

HOW_TO_RUN = f"""\
<details><summary>You can read this notebook as it is. Open this note to see how to run it.</summary>

First install `dicebook`. It is on no package index, so do not install it by name.

1. Download `{wheel_name()}` from the site that this notebook came from. The page "Your own copy" \
links to it, and it is in the site's top folder. Keep its name as it is.
2. In Jupyter, put the file in the same folder as this notebook. In Colab, open **Files** on the left and \
upload it, which you must do again in each new session.
3. Run this line in a new code cell, and then run the notebook from the top.

```
%pip install ./{wheel_name()}
```

</details>"""
_ADDED = ("install-dicebook", "carry-questions")
_LINK = re.compile(r"\[([^][]+)\]\((?:[\w./-]+\.(ipynb|md|html)|(?=#))(?:#[\w-]+)?\)")
_HTML_LINK = re.compile(r'<a href="(?!\w+:)[^"]*">(.*?)</a>')


def download(page: Page) -> NotebookNode:
    """The notebook with its pictures. Under the title are a note on running it, and its questions' code."""
    notebook = stored_form(page.notebook)
    for cell, executed in zip(code_cells(notebook), code_cells(page.notebook), strict=True):
        for output, whole in zip(cell.outputs, executed.outputs, strict=True):
            if "data" in output:
                output.data.update(still_forms(whole))
    cells = [cell for cell in notebook.cells if cell.id not in _ADDED]
    for cell in cells:
        if cell.cell_type == "markdown":
            cell.source = _without_links(cell.source)
    added = [new_markdown_cell(HOW_TO_RUN, id=_ADDED[0])]
    for code in carrying({name: text for each in page.exercises for name, text in each["files"].items()}):
        hidden = {"jupyter": {"source_hidden": True}, "cellView": "form"}  # in JupyterLab, and in Colab
        title = "# @title The questions of this chapter"
        added.append(new_code_cell(f"{title}\n{code}", id=_ADDED[1], metadata=hidden))
    place = 1 if cells and cells[0].cell_type == "markdown" else 0
    notebook.cells = [*cells[:place], *added, *cells[place:]]
    return notebook


def _without_links(text: str) -> str:
    """A download is alone in its folder, so a link within the book becomes its words."""

    def words(link: re.Match[str]) -> str:
        return f"{link[1]} (on the book's site)" if link[2] in ("md", "html") else link[1]

    return _HTML_LINK.sub(r"\1", _LINK.sub(words, text))
