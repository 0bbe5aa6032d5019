"""A chapter's explorers and tallies, made here without the cost of running the rest of it."""

import nbformat

from tests.chapters import BOOK


def explorers(chapter):
    """The panel of each cell that is tagged as one, by the cell's id."""
    cells = [each for each in nbformat.read(BOOK / f"{chapter}.ipynb", 4).cells if each.cell_type == "code"]
    names, found = {}, {}
    for cell in cells:
        if "explorer" in cell.metadata.get("tags", []) and "classroom." in cell.source:
            setup, call = cell.source.split("classroom.", 1)
            exec(f"{cells[0].source}\n{setup}", names)
            found[cell.id] = eval(f"classroom.{call}", names)
    return found
