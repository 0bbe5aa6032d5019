"""A reader works through the three chapters that teach Python, in the page."""

import pytest
from playwright.sync_api import expect

from tests.chapters import LESSONS, solutions

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", LESSONS)
def test_every_cell_runs_and_every_solution_is_marked_right(visit, site, name):
    reader = visit(site).without_panel_python().open(f"book/{name}.html")
    for cell, code in solutions(name).items():
        expect(reader.run(cell, code).locator(".db-verdict")).to_contain_text("Right.")
    states = reader.page.locator(".db-cell-code").evaluate_all("all => all.map(cell => cell.dataset.state)")
    assert set(states) == {"ok"}
    if name == "python-3-show":
        explorer = reader.output("your-door-explorer")
        expect(explorer).to_contain_text("probability 3/49")
        explorer.get_by_role("slider").first.press("ArrowRight")
        expect(explorer).to_contain_text("probability 3/28")
        expect(explorer.get_by_role("img", name="My door")).to_be_visible()


def test_each_run_rolls_afresh(visit, site):
    reader = visit(site).without_panel_python().open("book/python-2-count.html")
    stored = reader.output("simulated-table").inner_text()
    runs = [reader.run("simulated-table").inner_text() for _ in range(2)]
    assert len({"".join(each.split()) for each in (stored, *runs)}) == 3
