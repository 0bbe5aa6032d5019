"""Books that are not ours: a copy from each release, and cells that only another author would write."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_copy_from_a_release_runs(visit, released_site):
    reader = visit(released_site).open("book/01-two-dice.html")
    reader.unfold()
    expect(reader.answer("total-five", "1/11")).to_contain_text("not equally likely")
    reader.panel("explore-rolling")
    reader.press("explore-rolling", "Roll 100")
    expect(reader.cell("explore-rolling")).to_contain_text("130 simulated rolls")
    reader.press("class-tally", "7")
    expect(reader.cell("class-tally")).to_contain_text("Whole class: 1 roll")
    solution = reader.cell("write-at-least").locator("pre").text_content()
    expect(reader.run("your-at-least", solution)).to_contain_text("Right.")


def test_panels_may_use_the_cells_above_and_an_author_may_bring_widgets(visit, second_edition):
    reader = visit(second_edition).open("book/unusual.html")
    late = reader.panel("late")
    reader.slider("late", "Total").fill("16")
    expect(late).to_contain_text("1 of the 64 rolls")
    expect(reader.cell("formula").locator(".katex")).to_be_visible()
    reader.cell("formula").get_by_label("Yes").check()
    reader.press("formula", "Check")
    expect(reader.cell("formula")).to_contain_text("Right.")
    reader.panel("own").get_by_role("slider").press("ArrowRight")
    expect(reader.output("own")).to_contain_text("49 ways")
