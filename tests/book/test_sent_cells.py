"""A cell that is sent to the workbench takes along all that it needs from the cells above."""

import re

import nbformat
import pytest

from tests import node
from tests.chapters import BOOK, NOTEBOOKS, run_cell

DRIVER = """
import { standAlone } from "./src/set-up";
const answer = (asked) => asked.map(([above, cell]) => standAlone(above, cell));
"""
CASES = [
    (["a = 1\nb = 2\nprint(a)"], "a + 1", "a = 1"),
    (["import math as m\nimport os", "r = m.pi"], "f'{r}'", "import math as m\nr = m.pi"),
    (
        ["seen = []", "for n in range(3):\n    seen.append(n)"],
        "seen",
        "seen = []\n\nfor n in range(3):\n    seen.append(n)",
    ),
    (["c = [0]\ni = 0", "c[i] += 1"], "c", "c = [0]\ni = 0\nc[i] += 1"),
    (
        ["def f(n):\n    t = n\n    return t * k", "n = t = 0\nk = 2"],
        "f(n=1)",
        "def f(n):\n    t = n\n    return t * k\n\nk = 2",
    ),
    (["x = 1\ny = [2]"], "sum(x for x in y), [x for x in y], lambda x: x", "y = [2]"),
    (["x = 1\ny = 2"], "y = 3\nx = x + y", "x = 1"),
    (["a, (b, c) = 1, (2, 3)", "print(("], "c", "a, (b, c) = 1, (2, 3)"),
    (
        ["from dicebook.classroom import checked", '@checked("a")\ndef f(): ...'],
        'checked("b")\nf()',
        "def f(): ...",
    ),
]


def test_only_the_statements_that_matter_are_taken(tmp_path):
    found = node.run(DRIVER, [case[:2] for case in CASES], tmp_path)
    assert [set_up for set_up, _ in found] == [case[2] for case in CASES]
    assert found[-1][1] == "f()"


@pytest.fixture(scope="module")
def sent(tmp_path_factory):
    asked = {}
    for name in NOTEBOOKS:
        above = []
        for cell in nbformat.read(BOOK / f"{name}.ipynb", 4).cells:
            tags = set(cell.metadata.get("tags", []))
            if cell.cell_type == "code" and "exercise" not in tags:
                asked[name, cell.id] = [above, cell.source]
                above = above if tags & {"explorer", "figure"} else [*above, cell.source]
    return dict(zip(asked, node.run(DRIVER, [*asked.values()], tmp_path_factory.mktemp("sent")), strict=True))


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_every_cell_of_the_book_gives_alone_what_it_gave_in_its_chapter(name, sent, run_chapter):
    for (chapter, cell), (set_up, source) in sent.items():
        if chapter == name:
            run_cell(f"{set_up}\npass", names := {})
            alone, before = run_cell(source, names), run_chapter(name)[cell]
            assert len(alone.figures) == len(before.figures), cell
            if not re.search(r"\b(randint|choice)\b|= \.\.\.|return \.\.\.", set_up + source):
                assert (repr(alone.value), alone.printed) == (repr(before.value), before.printed), cell
