"""Help for the stuck, hidden chapters, the phone and the dark, in the whole book."""

import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.chapters import CHAPTERS

pytestmark = pytest.mark.slow
ONE, TWO = "book/00-one-die.html", "book/01-two-dice.html"
BULLETS = re.compile("psycho|bullet|quarter\\?", re.IGNORECASE)


@pytest.fixture
def pupil(visit, site):
    return visit(site, service_workers="block").without_panel_python()


def test_a_second_miss_offers_a_worked_example_that_is_never_asked(pupil):
    page, cell = pupil.open(TWO).page, pupil.panel("total-five")
    offer = cell.get_by_role("button", name="Show me a worked example")
    for wrong in ("2/7", "2/7", "lots"):
        pupil.answer("total-five", wrong)
    expect(offer).to_have_count(0)
    pupil.answer("total-five", "3/7")
    page.reload()
    offer.dblclick()
    worked = cell.locator(".db-worked")
    expect(worked.locator("ol > li")).to_have_count(1)
    shown = worked.locator("> div").first.inner_text()
    assert shown not in cell.locator(".db-question").inner_text()
    while worked.get_by_role("button", name="Next step").count():
        assert "Now try yours" not in worked.inner_text()
        worked.get_by_role("button", name="Next step").click()
    expect(worked.locator("ol > li")).to_have_count(3)
    expect(worked.locator("ul > li")).to_have_count(2)
    expect(cell.get_by_role("textbox")).to_have_value("3/7")
    assert pupil.violations() == []

    expect(pupil.answer("total-five", "4/36")).to_contain_text("Right")
    asked = set()
    for _ in range(22):
        cell.get_by_role("button", name="Another like this").click()
        variant = cell.locator(".db-variant")
        expect(variant.get_by_role("textbox")).to_be_empty()
        asked.add(variant.locator(".db-question > p").inner_text())
        variant.get_by_role("textbox").fill("0.999")
        page.keyboard.press("Enter")
    assert len(asked) == 19 and shown not in asked
    pupil.clear_work()
    expect(cell.locator(".db-stuck")).to_have_count(0)


def test_a_question_with_no_variants_is_taken_step_by_step_and_a_part_counts_its_own_misses(pupil):
    cell = pupil.open(TWO).panel("one-apart")
    for wrong in ("2/7", "3/7"):
        pupil.answer("one-apart", wrong)
    cell.get_by_role("button", name="Take me through it").click()
    expect(cell.locator(".db-worked li")).to_have_text([cell.locator(".db-folds p").first.text_content()])

    cell = pupil.open("book/exam-1-chance.html").panel("bus-ratio")
    for part, wrong, offers in ((0, "0.97", 0), (1, "0.97", 0), (0, "0.98", 1)):
        cell.get_by_role("textbox").nth(part).fill(wrong)
        pupil.page.keyboard.press("Enter")
        expect(cell.get_by_role("button", name="Show me a worked example")).to_have_count(offers)


def test_an_example_leaves_out_a_part_that_can_still_earn_its_mark(pupil):
    cell = pupil.open("book/exam-1-chance.html").panel("hockey-error")
    for part, letters in ((0, ["(b)"]), (1, ["(b)", "(c)"])):
        for wrong in ("0.97", "0.98"):
            cell.get_by_role("textbox").nth(part).fill(wrong)
            pupil.page.keyboard.press("Enter")
        pupil.press("hockey-error", "Show me a worked example")
        expect(cell.locator(".db-worked")).to_be_visible()
        while cell.get_by_role("button", name="Next step").count():
            pupil.press("hockey-error", "Next step")
        assert re.findall(r"\([abc]\)", cell.locator(".db-worked ol").inner_text()) == letters


def test_the_example_for_a_diagram_shows_it_blank_and_then_filled_in(pupil):
    cell = pupil.open("book/09-trees-and-tables.html").panel("fill-table")
    for wrong in ("98", "99"):
        for box in cell.get_by_role("textbox").all():
            box.fill(wrong)
        pupil.press("fill-table", "Check")
    pupil.press("fill-table", "Show me a worked example")
    expect(cell.locator(".db-worked svg")).to_have_count(1)
    while cell.get_by_role("button", name="Next step").count():
        pupil.press("fill-table", "Next step")
    expect(cell.locator(".db-worked svg")).to_have_count(2)


def test_a_starter_begins_a_reason_and_every_box_is_named_for_its_question(pupil):
    cell = pupil.open(ONE).panel("why-not-half")
    cell.get_by_role("button", name="The probability of red is").dblclick()
    expect(cell.get_by_role("textbox")).to_have_value("The probability of red is ")
    pupil.press("why-not-half", "Compare")
    expect(cell.locator(".db-feedback")).to_contain_text("Write your reason first")
    cell.get_by_role("button", name="The probability of red is").click()
    pupil.page.keyboard.type("2/9.")
    pupil.page.reload()
    expect(cell.get_by_role("textbox")).to_have_value("The probability of red is 2/9.")

    for question in pupil.page.locator(".db-exercise:has(input[type=text], textarea)").all():
        words = re.escape(question.locator(".db-question > p").first.text_content()[:30])
        expect(question.get_by_role("textbox")).to_have_accessible_name(re.compile(f"^Your \\w+: {words}"))


def test_a_glossary_word_explains_itself_on_a_tap_and_on_focus(visit, site):
    pupil = visit(site, viewport={"width": 360, "height": 700}, has_touch=True, service_workers="block")
    page = pupil.without_panel_python().open(ONE).page
    tip, word = page.get_by_role("tooltip"), page.locator(".db-word", has_text="sample space").first
    word.tap()
    expect(tip).to_contain_text("The list of all the outcomes.")
    expect(tip).to_be_in_viewport(ratio=1)
    expect(word).to_have_accessible_description(re.compile("The list of all"))
    page.keyboard.press("Tab")
    expect(tip).to_contain_text("equally likely")
    page.keyboard.press("Escape")
    expect(tip).to_be_hidden()
    assert {"run", "check", "mean"}.isdisjoint(
        each.lower() for each in page.locator(".db-word").all_inner_texts()
    )

    pupil.open("book/practice.html#from-trials")
    page.locator(".db-question .db-word", has_text="relative frequency").tap()
    expect(tip).to_contain_text("divided by the number of trials")


def test_a_teachers_link_hides_chapters_until_they_are_shown_again(pupil):
    page = pupil.open("index.html?hide=5,6").page
    expect(page.locator(".db-cards > li")).to_have_count(len(CHAPTERS) - 2)
    for name in ("index", "04-averages", "practice", "glossary", "teachers/homework", "print"):
        pupil.open(f"book/{name}.html")
        expect(page.locator("#db-app:not([data-awake])")).to_have_count(0)
        shown = re.sub(
            r"(?s)Where the book began.*?Software", "", page.locator("body").inner_text()
        )  # credits
        assert not BULLETS.search(shown), name
    expect(pupil.open("book/04-averages.html").page.locator(".right-next")).to_contain_text("Given that")
    pupil.open("search.html?q=recursion")
    expect(page.locator("#search-results li")).not_to_have_count(0)
    expect(page.locator("#search-results a[href*='05-']")).to_have_count(0)

    pupil.open("search.html?q=psycho")
    expect(page.locator("#search-results li:has(a[href*='book/index']) .context")).not_to_contain_text(
        "Psycho"
    )

    pupil.open("book/index.html?hide=psycho")
    expect(pupil.notice("Give chapter numbers")).to_be_visible()
    pupil.open("book/05-psycho-dice.html?present#cell-guess-zero")
    expect(page.locator("h1:visible")).to_have_text("This chapter is hidden")
    assert not BULLETS.search(page.locator("body").inner_text() + page.title())
    page.get_by_role("button", name="Show every chapter").click()
    expect(pupil.cell("guess-zero")).to_be_visible()
    expect(pupil.open("book/index.html").page.locator(".db-cards > li")).to_have_count(len(CHAPTERS))


def test_only_a_teachers_page_lists_the_plans(site):
    def plans(name):
        sidebar = re.search(r'(?s)<nav class="bd-links.*?</nav>', (site / name).read_text(encoding="utf-8"))[
            0
        ]
        return sidebar.count("plans/"), "Lesson plans" in sidebar, "01-two-dice" in sidebar

    assert plans(ONE) == (0, False, True)
    assert plans("book/teachers/unit.html") == (16, True, True)


def test_a_figure_has_no_white_ground_in_the_dark(visit, site):
    pupil = visit(site, color_scheme="dark", service_workers="block").without_panel_python()
    figure = pupil.open(ONE).cell("settling").locator("img")
    expect(figure).not_to_have_js_property("naturalWidth", 0)
    shot = Image.open(BytesIO(figure.screenshot())).convert("L")
    assert shot.getpixel((12, 12)) < 40 and shot.getextrema()[1] > 180


FIRST_CHANGE = """(panel) => {
    const shapes = () => [...panel.querySelectorAll(".db-stage svg, .db-stage table, .db-says")];
    panel.before = shapes().map((each) => each.innerHTML);
    panel.changed = () => shapes().find((each, at) => each.innerHTML !== panel.before[at]);
}"""


@pytest.mark.parametrize("name", CHAPTERS)
def test_on_a_phone_a_buttons_result_is_close_under_it(visit, site, name):
    pupil = visit(site, viewport={"width": 360, "height": 640}, service_workers="block")
    page = pupil.open(f"book/{name}.html").page
    pupil.unfold()
    for id in page.locator(".db-cell-explorer:has(.db-explorer .db-main)").evaluate_all(
        "all => all.map(e => e.id)"
    ):
        panel = pupil.panel(id.removeprefix("cell-")).locator(".db-panel")
        panel.evaluate(FIRST_CHANGE)
        panel.locator(".db-main").click()
        changed = page.wait_for_function("panel => panel.changed()", arg=panel.element_handle()).as_element()
        assert changed.bounding_box()["y"] - panel.locator(".db-main").bounding_box()["y"] < 280, id
