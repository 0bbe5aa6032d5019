"""The sheets to print."""

import json
from html import escape
from pathlib import Path

import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from playwright.sync_api import expect, sync_playwright

from dicebook import classroom, pictures
from dicebook_site.pages import sheets
from dicebook_site.pages.page import Page
from dicebook_site.runtime.cache import Runtime
from tests import chromium


@pytest.fixture
def write(tmp_path):
    """Write the sheets of a chapter with one exercise, and return a function that reads one."""

    def write(exercise):
        data, metadata = exercise._repr_mimebundle_()
        shown = new_output("display_data", data, metadata=json.loads(json.dumps(metadata)))
        cells = [new_markdown_cell("# Less \\<b> more"), new_code_cell(outputs=[shown])]
        (cache := tmp_path / "scripts-1").mkdir()
        page = Page(Path("book/one.ipynb"), new_notebook(cells=cells))
        sheets.write([page], tmp_path, Runtime(cache, cache, cache), {"twice": {"says": "Counts twice"}})
        return lambda name: BeautifulSoup(
            (tmp_path / sheets.FOLDER / f"{name}.html").read_text("utf-8"), "html.parser"
        )

    return write


def test_only_a_sheet_with_a_formula_loads_the_typesetter(write):
    read = write(classroom.ask_number("half", "Half of 6?", answer=3, hint="Halve.", solution="$6/2 = 3$"))
    assert read("one").select("script[src]") == []
    (script,) = read("one-answers").select("script[src]")
    assert script["src"] == "../../../_static/live/scripts-1/formulas.js"


def test_titles_are_escaped_and_links_become_words(write):
    read = write(classroom.ask_number("half", "See [it](#it).", answer=3, hint="Halve.", solution="Three."))
    assert read("one").h1.string == "Less <b> more: worksheet"
    assert read("one").select_one(".questions p").decode_contents() == "See it."


def test_a_diagram_is_blank_on_the_worksheet_and_explained_in_the_key(write):
    read = write(
        classroom.ask_blanks(
            "sets",
            "Fill it in.",
            pictures.venn("A", "B", [1, 2, 3, 77]),
            blanks={"Neither": "Add them up."},
            wrong={"Neither": {75: ("twice", "Too few.")}},
            hint="H.",
            solution="S.",
        )
    )
    assert "77" not in read("one").select_one(".diagram").text
    assert "77" in read("one-answers").select_one(".diagram").text
    assert " ".join(read("one-answers").dl.get_text(" ").split()) == (
        "Hint: H. If they give 75 for “Neither”: Counts twice. Too few. If “Neither” is wrong: Add them up."
    )


@pytest.mark.slow
def test_print_says_so_when_a_frame_blocks_it(write):
    sheet = escape(str(write(classroom.ask_number("q", "Q?", answer=3, hint="h", solution="s"))("one")))
    with sync_playwright() as playwright:
        page = chromium.launch(playwright).new_page()
        page.clock.install()
        for allowed, blocked in (("allow-scripts", True), ("allow-scripts allow-modals", False)):
            page.set_content(f'<iframe sandbox="{allowed} allow-same-origin" srcdoc="{sheet}"></iframe>')
            frame = page.frame_locator("iframe")
            frame.get_by_role("button", name="Print").click()
            page.clock.run_for(5000)
            expect(frame.get_by_text("Printing did not start")).to_be_visible(visible=blocked)
