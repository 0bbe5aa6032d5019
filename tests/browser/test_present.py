"""Leading chapter 1 from the projector."""

import re

import pytest
from playwright.sync_api import expect

from tests.chapters import CHAPTERS

pytestmark = pytest.mark.slow
CHAPTER = "book/01-two-dice.html"
SAVED = "localStorage.getItem('dicebook:dicebook:book/01-two-dice')"
FITS = """() => {
    const slide = document.querySelector(".db-slide");
    const [inner, outer] = [slide, slide.parentElement].map(each => each.getBoundingClientRect());
    return inner.bottom <= outer.bottom + 1 && slide.scrollWidth <= slide.clientWidth + 1
        && inner.width / slide.offsetWidth > 1.1;
}"""
SHOWS = """id => {
    const words = (element) => element?.querySelector("p, .db-title, svg")?.textContent.slice(0, 12);
    const cell = document.getElementById(id);
    const shown = document.querySelector(".db-slide")?.textContent ?? "";
    return shown.includes(words(cell.querySelector(".cell_output") ?? cell));
}"""


@pytest.fixture
def teacher(visit, site):
    return visit(site, viewport={"width": 1280, "height": 720}, service_workers="block")


def at(name):
    return re.compile(rf"\?present#cell-{name}$")


def test_no_saved_answer_shows_or_changes_and_every_step_fits(teacher):
    page, slide = teacher.without_panel_python().open(CHAPTER).page, teacher.page.locator(".db-slide")
    teacher.unfold()
    expect(teacher.answer("total-five", "4/36")).to_contain_text("Right")
    teacher.cell("total-five").get_by_text("Solution").click()
    before = page.evaluate(SAVED)
    page.evaluate("scrollTo({top: 0, behavior: 'instant'})")
    page.get_by_role("button", name="Present").click()
    for _ in range(int(page.locator(".db-present nav [role=status]").inner_text().split()[-1])):
        assert page.evaluate(FITS), page.url
        assert not page.locator(":is(.db-verdict, details[open], h2, .cell_input):visible").count()
        if at("total-five").search(page.url):
            expect(slide.get_by_role("textbox")).to_be_empty()
            slide.get_by_role("textbox").fill("1/11")
            page.keyboard.press("PageDown")
            expect(page).to_have_url(at("total-five"))
            page.keyboard.press("Enter")
            expect(slide.locator(".db-wrong")).to_be_visible()
        page.keyboard.press("PageDown")
    page.keyboard.press("Escape")
    expect(teacher.cell("total-five").get_by_role("textbox")).to_have_value("4/36")
    assert page.evaluate(SAVED) == before


def test_a_plan_opens_a_show_of_hands_and_the_address_follows(teacher):
    page = teacher.without_panel_python().open("book/teachers/plans/01-two-dice.html").page
    page.locator("td a[href*='present#cell-']").first.click()
    expect(page.locator(".db-slide")).to_be_visible()
    teacher.open(f"{CHAPTER}?present#cell-guess-number")
    page.get_by_label("Hands for 7").fill("4")
    page.get_by_label("One more for 6").click(click_count=2)
    expect(page.locator(".db-hands-foot")).to_contain_text("6 hands")
    six, seven = (page.locator(".db-bar").nth(place).bounding_box()["height"] for place in (4, 5))
    assert seven / six == pytest.approx(2, abs=0.05)
    assert teacher.violations() == []
    page.get_by_role("button", name="Next").click()
    page.go_back()
    expect(page.get_by_label("Hands for 7")).to_have_value("4")
    teacher.open("book/teachers/plans/01-two-dice.html").page.locator("td a[href*='present#']").first.click()
    expect(page.get_by_label("Hands for 7")).to_have_value("4")
    page.get_by_role("button", name="Next").click()
    expect(page).to_have_url(at("class-tally"))
    page.clock.install()
    page.clock.fast_forward("01:00:00")
    page.get_by_role("button", name="Back").click()
    expect(page.get_by_label("Hands for 7")).to_have_value("0")

    teacher.open(f"{CHAPTER}?present#cell-count-rolls").page.reload()
    for called in ("36", "12", "72/2", "lots"):
        page.get_by_label("A number called out").fill(called)
        page.keyboard.press("Enter")
    expect(page.locator(".db-vote > :first-child")).to_have_text(["12", "36"])
    expect(page.get_by_label("Hands for 36")).to_have_value("2")
    expect(page.locator(".db-hands-problem")).not_to_be_empty()


@pytest.mark.parametrize("name", CHAPTERS)
def test_every_row_of_a_plan_opens_its_own_step_which_fits(teacher, name):
    page = teacher.without_panel_python().open(f"book/teachers/plans/{name}.html").page
    links = page.locator("td:first-child a").evaluate_all("links => links.map((link) => link.href)")
    page.goto(links[0])
    places = []
    for link in links:
        page.evaluate("link => { location.href = link }", link)
        page.wait_for_function(SHOWS, arg=link.partition("#")[2])
        assert page.evaluate(FITS), link
        places.append(int(page.locator(".db-present nav [role=status]").inner_text().split()[0]))
    assert places == sorted(places) and len(set(places)) == len(set(links))


def test_a_picture_leaves_room_for_the_answer_box(teacher):
    page = teacher.without_panel_python().open("book/09-trees-and-tables.html?present#cell-read-venn").page
    assert page.locator(".db-slide").get_by_role("textbox").bounding_box()["width"] > 100
    assert page.evaluate(FITS)


def test_a_slider_does_not_trap_the_clicker_and_a_tally_is_kept(teacher):
    page = teacher.open(f"{CHAPTER}?present#cell-explore-grid").page
    slider = teacher.slider("explore-grid", "Sides")
    slider.press("ArrowRight")
    expect(slider).to_have_value("7")
    slider.press("PageDown")
    expect(page).not_to_have_url(at("explore-grid"))
    page.keyboard.press("PageUp")
    slider.click()
    page.keyboard.press("ArrowRight")
    expect(page).not_to_have_url(at("explore-grid"))

    teacher.open(f"{CHAPTER}?present#cell-class-tally").press("class-tally", "7")
    chart = page.get_by_role("img", name="Whole class: 1 roll.")
    assert chart.bounding_box()["width"] > 640
    page.get_by_role("button", name="Leave").click()
    page.reload()
    expect(chart).to_be_visible()
