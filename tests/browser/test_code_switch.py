"""The switch that hides all code."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow
NO_STORAGE = "Object.defineProperty(window, 'localStorage', {get() { throw Error() }, configurable: true})"


def test_hidden_code_leaves_the_books_own_outputs_and_keeps_the_edit(reader):
    page = reader.without_panel_python().open("book/chapter.html").page
    switch = page.get_by_role("switch", name="Code")
    expect(reader.run("second", "number * 100")).to_have_text("600")
    switch.click()
    expect(reader.output("second")).to_have_text("42")
    expect(page.locator(".cell_input:visible, summary:has-text('the code'):visible")).to_have_count(0)
    for gone in (reader.cell("task"), reader.cell("stub"), page.get_by_text("Download this notebook")):
        expect(gone).to_be_hidden()
    expect(page.locator(".db-progress")).to_have_text("0 of 1 done")
    page.reload()
    expect(switch).not_to_be_checked()
    reader.open("book/chapter.html?code=show")
    expect(reader.code("second")).to_have_text("number * 100")
    expect(page.locator(".db-progress")).to_have_text("0 of 2 done")


def test_a_link_hides_the_code_before_any_script_arrives(reader):
    reader.page.route("**/page.js", lambda route: route.abort())
    reader.open("book/chapter.html?code=hide")
    expect(reader.output("second")).to_be_visible()
    expect(reader.page.locator(".cell_input:visible")).to_have_count(0)


def test_links_carry_the_choice_in_a_file_with_no_storage(reader, small_site):
    page = reader.page
    page.add_init_script(NO_STORAGE)
    page.goto((small_site / "book/front.html").as_uri() + "?code=hide")
    page.locator(".bd-links").get_by_text("Chapter").click()
    expect(page.get_by_role("switch", name="Code")).not_to_be_checked()
    page.get_by_role("button", name="Present").click()
    expect(page.locator(".db-slide .db-explorer")).to_be_visible()
