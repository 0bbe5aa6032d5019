"""Store each chapter's outputs, for nbval to compare with."""

import copy
from pathlib import Path

import nbformat
from nbformat import NotebookNode

from dicebook_site.copies.book import Book
from dicebook_site.copies.locations import book_around
from dicebook_site.validate.execute import code_cells, execute, kind_of

_COMPARED = ("text/plain", "text/latex", "text/markdown")
_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}


def refresh(target: Path) -> None:
    """Run a book's notebooks, or one notebook, and rewrite those whose stored form has changed."""
    if target.is_file():
        root, pages = target.parent, [Path(target.name)]
    else:
        root = book_around(target) or target
        pages = Book.open(root).notebooks
    print("Running the chapters", flush=True)
    changed = []
    for page, notebook in execute(root, pages, remedy=None).items():
        text = nbformat.writes(stored_form(notebook)) + "\n"
        if text != (root / page).read_text(encoding="utf-8"):
            (root / page).write_text(text, encoding="utf-8", newline="\n")
            changed.append(page.as_posix())
    print(f"Updated {', '.join(changed)}" if changed else "Nothing changed")


def stored_form(executed: NotebookNode) -> NotebookNode:
    """The notebook without anything that varies from run to run, and with its cells tagged by kind.

    A question's plain text gives its answer away, so a viewer is given its Markdown.
    """
    notebook = copy.deepcopy(executed)
    notebook.nbformat_minor = max(notebook.nbformat_minor, 5)  # the first with cell ids
    notebook.metadata.pop("widgets", None)
    notebook.metadata.update(kernelspec=_KERNEL, language_info={"name": "python"})
    for cell in notebook.cells:
        cell.setdefault("id", nbformat.v4.new_raw_cell().id)
    for cell in code_cells(notebook):
        kind = kind_of(cell)
        for key in ("execution", "collapsed", "scrolled", "trusted"):
            cell.metadata.pop(key, None)
        if kind != "code" and kind not in cell.metadata.setdefault("tags", []):
            cell.metadata.tags.append(kind)
        if kind in ("explorer", "exercise"):
            cell.metadata["jupyter"] = {"source_hidden": True}
        for output in cell.outputs:
            if "data" in output:
                output.data = {form: value for form, value in output.data.items() if form in _COMPARED}
                output.metadata = {}
    return notebook
