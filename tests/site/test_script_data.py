"""What the build works out for a page's script: the code behind each panel, and its recorded states."""

import gzip
import json
from pathlib import Path

import pytest
from nbformat.v4 import new_code_cell, new_notebook, new_output

from dicebook import DiceError, classroom
from dicebook.classroom.explorers.frame import Explorer
from dicebook_site.pages.page import Page
from dicebook_site.pages.recording import record
from dicebook_site.pages.script_data import script_data
from tests.chapters import CHAPTERS, run_chapter


def described(tmp_path, *sources, shows):
    """The data for a chapter whose last cell showed this panel when it was validated."""
    cells = [new_code_cell(source, id=f"cell-{place}") for place, source in enumerate(sources)]
    forms, metadata = shows._repr_mimebundle_()
    cells[-1].outputs = [new_output("display_data", forms, metadata=metadata)]
    return script_data(Page(Path("chapter.ipynb"), new_notebook(cells=cells)), tmp_path)["cells"][-1]


IMPORTS = "%matplotlib inline\nimport numpy\nfrom dicebook import classroom\nsides = 4"


@pytest.mark.parametrize(("middle", "sides", "cells"), [("other = 1", 4, 2), ("sides += 1", 5, 3)])
def test_a_panel_gets_the_cells_that_it_needs(tmp_path, middle, sides, cells):
    data = described(
        tmp_path, IMPORTS, middle, "classroom.explore_grid(sides)", shows=classroom.explore_grid(sides)
    )
    assert len(data["sources"]) == cells
    assert (tmp_path / data["recording"]).is_file()


@pytest.mark.parametrize("imports", ["fractions", "numpy"])
def test_a_function_question_takes_its_file_to_the_page(tmp_path, monkeypatch, imports):
    asking = 'ask_function("f", "Write it.", answer=abs, cases=[1], hint="Think.", solution="Use abs.")'
    module = f"import {imports}\nfrom dicebook.classroom import ask_function\ndef f():\n    return {asking}"
    (tmp_path / "questions").mkdir()
    (tmp_path / "questions/mine.py").write_text(module)
    monkeypatch.chdir(tmp_path)
    cells, shows = [IMPORTS, 'classroom.question("mine.f")'], classroom.question("mine.f")
    if imports == "numpy":
        with pytest.raises(DiceError, match="the page has no numpy"):
            described(tmp_path, *cells, shows=shows)
    else:
        assert described(tmp_path, *cells, shows=shows)["exercise"]["form"] == "function"


@pytest.mark.parametrize(
    ("sides", "cause"),
    [
        ("int(numpy.int8(4))", "numpy"),
        ("len(open('README.md').read(4))", "README.md"),
        ("5", "something else"),
    ],
)
def test_a_panel_that_would_be_dead_or_different_stops_the_build(tmp_path, sides, cause):
    with pytest.raises(DiceError, match=f"cell 'cell-1' would not work in the page .*{cause}"):
        described(tmp_path, IMPORTS, f"classroom.explore_grid({sides})", shows=classroom.explore_grid(4))


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_recording_holds_every_first_move_and_agrees_with_python(name):
    explorers = [result.value for result in run_chapter(name).values() if isinstance(result.value, Explorer)]
    assert explorers
    for explorer in explorers:
        recording = json.loads(text := json.dumps(record(explorer), separators=(",", ":")))
        assert len(gzip.compress(text.encode())) < 110_000
        states = recording["states"]
        assert [tuple(move[:2]) for move in states[0]["moves"]] == list(explorer.moves(explorer.start()))
        for each in states[:: len(states) // 4 + 1]:
            for control, value, place in each["moves"]:
                if control not in recording["rolling"]:
                    assert states[place]["html"] == explorer.html(
                        explorer.step(each["state"], control, value)
                    )


def test_few_states_are_all_recorded_and_luck_never_is():
    assert len(record(classroom.explore_bullets())["states"]) == 12 * 5
    opening, *others = record(classroom.explore_wobble())["states"]
    assert 'data-part="dot"' in opening["html"]
    assert len(others) == 7
    assert not any('dot"' in each["html"] for each in others)
