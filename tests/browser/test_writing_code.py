"""A reader works through the three chapters that teach Python, in the page."""

import re

import nbformat
import pytest
from playwright.sync_api import expect

from tests.chapters import BOOK, LESSONS, programs_in, solutions

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", LESSONS)
def test_every_cell_runs_and_every_solution_is_marked_right(visit, site, name):
    reader = visit(site).without_panel_python().open(f"book/{name}.html")
    for cell, code in solutions(name).items():
        expect(reader.run(cell, code).locator(".db-verdict")).to_contain_text("Right.")
    states = reader.page.locator(".db-cell-code").evaluate_all("all => all.map(cell => cell.dataset.state)")
    assert set(states) == {"ok"}
    if name == "python-3-show":
        cells = {cell.id: cell.source for cell in nbformat.read(BOOK / f"{name}.ipynb", 4).cells}
        explorer = reader.run("my-explorer", *programs_in(cells["finished-explorer"]))
        expect(explorer).to_contain_text("Probability: 3/49")
        explorer.get_by_role("slider").first.press("ArrowRight")
        expect(explorer).to_contain_text("Probability: 3/28")
        expect(explorer.get_by_role("img", name="My door")).to_be_visible()


def test_each_run_rolls_afresh(visit, site):
    reader = visit(site).without_panel_python().open("book/python-2-count.html")
    stored = reader.output("simulated-table").inner_text()
    runs = [reader.run("simulated-table").inner_text() for _ in range(2)]
    assert len({"".join(each.split()) for each in (stored, *runs)}) == 3


def test_a_reader_can_break_stop_and_reset_as_the_first_lesson_asks(visit, site):
    reader = visit(site).without_panel_python().open("book/python-1-roll.html")
    error = reader.run("first-print", 'print("The total is")\npront(6 * 3)', state="error")
    expect(error).to_contain_text(re.compile("Line 2.*NameError", re.DOTALL))
    reader.press("first-print", "Reset")
    reader.edit("first-if", "for turn in range(6000000000):\n    face = randint(1, 6)")
    reader.press("first-if", "Run")
    expect(reader.cell("first-if")).to_have_attribute("data-state", "running")
    reader.press("first-if", "Stop")
    reader.press("first-if", "Reset")
    expect(reader.run("first-if")).to_contain_text("Sixes:")


def test_the_chart_is_drawn_with_no_matplotlib(visit, site):
    reader = visit(site).without_panel_python().open("book/python-3-show.html")
    reader.edit("first-chart", reader.code("first-chart").inner_text().replace("size = 6", "size = 10"))
    reader.press("first-chart", "Run")
    expect(reader.output("first-chart").get_by_role("img", name="from 2 to 20")).to_be_visible()
    expect(reader.cell("first-chart")).to_contain_text("could not be fetched")
    reader.outside.clear()  # the page asked for matplotlib, and the browser's rules refused
