"""Search and the menus, on a phone."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow
TOO_WIDE = "document.documentElement.scrollWidth > innerWidth"


@pytest.fixture
def phone(visit, site):
    return visit(site, viewport={"width": 360, "height": 700}, service_workers="block").without_panel_python()


def test_a_search_hit_is_marked_and_unfolded(phone):
    page = phone.open("search.html?q=trapezoid").page
    result = page.locator("ul.search li:has(a[href*='book/02-triangle.html'])")
    expect(result.locator(".context")).to_be_visible()
    assert not page.evaluate(TOO_WIDE)
    icon, box = (page.locator(f"main .bd-search {part}").bounding_box() for part in ("i", "input"))
    assert icon["x"] + icon["width"] <= box["x"]
    result.get_by_role("link").first.click()
    expect(page.locator("mark", has_text="trapezoid").first).to_be_in_viewport()
    expect(page.locator(":focus")).to_contain_text("trapezoid")
    expect(page.locator(":focus")).to_be_in_viewport()


@pytest.mark.parametrize("word", ["mean", "variance"])
def test_results_are_in_a_pupils_order_and_worth_reading(phone, word):
    page = phone.open(f"search.html?q={word}").page
    expect(page.locator(".search-summary")).to_contain_text("Search finished")
    expect(page.locator("#search-results")).to_be_focused()
    links = page.locator("ul.search li > a").evaluate_all("links => links.map(link => link.pathname)")
    for_pupils = [at for at, link in enumerate(links) if re.search(r"book/(\d|glossary)", link)]
    assert max(for_pupils) < min(at for at, link in enumerate(links) if "reference" in link)

    expect(page.locator("ul.search li:not(:has(> .context, > span))")).to_have_count(0)
    excerpts = page.locator("ul.search .context").all_inner_texts()
    assert [text for text in excerpts if len(text.split()) < 6 and not text.startswith("In ")] == []
    entry = page.locator("ul.search li:has(a[href*='glossary'])")
    expect(entry.locator(".context")).to_have_text(re.compile(rf"^{word}\s+·\s+\w+ [^·]+$"))
    entry.get_by_role("link").click()
    expect(page.locator("td :focus")).to_have_text(word)


def test_a_result_for_a_section_puts_the_focus_on_its_heading(phone):
    page = phone.open("book/01-two-dice.html?find=exercis#exercises").page
    expect(page.locator("#exercises > h3")).to_be_focused()


def test_a_hit_shows_hidden_code_but_never_a_solution(visit, small_site):
    page = visit(small_site).without_panel_python().open("book/chapter.html?code=hide&find=pyplot").page
    expect(page.locator("#cell-figure mark")).to_have_count(1)
    expect(page.locator("#cell-figure mark")).to_be_in_viewport()
    page.reload()
    expect(page.get_by_role("switch", name="Code")).not_to_be_checked()
    html = "<article><div class='db-folds'><details><p>The secret is 7</p></details></div></article>"
    page.goto(page.url.replace("book/chapter.html", "search.html?q=secret"))
    said = page.evaluate("html => Search.makeSearchSummary(html, [], '').textContent", html)
    assert said == "In the hint or solution of a question."


def test_the_header_fits_and_the_contents_close_after_a_tap(phone):
    page = phone.open("book/01-two-dice.html").page
    for control in page.locator(".bd-header-article :is(button, summary):visible").all():
        expect(control).to_be_in_viewport(ratio=1)
    page.locator(".secondary-toggle").click()
    page.locator("dialog[open]").get_by_role("link", name="Exercises").first.click()
    expect(page.locator("dialog[open]")).to_have_count(0)
    expect(page.locator("#exercises > h3")).to_be_in_viewport()
