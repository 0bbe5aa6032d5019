"""Every page of the real book, under a sub-path, with every other host blocked."""

import json
import re

import pytest
from playwright.sync_api import expect

from dicebook.classroom.explorers.frame import Explorer
from tests.browser.explorers import explorers
from tests.chapters import BOOK, CHAPTERS, LESSONS, NOTEBOOKS, questions, run_chapter
from tests.panels import controls_in, pictures, says

pytestmark = pytest.mark.slow
WIDE, NARROW = {"width": 1366, "height": 768}, {"width": 360, "height": 640}
TYPED = {"roll": "3d4", "faces": "1 1 2 8"}
# One question of each form is answered here. tests/book/test_page_marker.py marks all the others.
ANSWERED = {
    "01-two-dice": ["guess-number", "count-rolls", "total-five", "pick-nine", "eight-won", "why-eleven"],
    "09-trees-and-tables": ["fill-tree"],
}
FORMS = {"choice", "number", "grid", "why", "blanks", "parts", "function"}  # test_cells.py answers the last


def cell_heights(reader):
    reader.stop_transitions()  # the sidebar slides
    heights = {}
    for size in (NARROW, WIDE):
        reader.resize(size)
        found = reader.page.locator("div.cell").evaluate_all("all => all.map(c => [c.id, c.offsetHeight])")
        heights |= {(name, size["width"]): height for name, height in found}
        assert reader.page.evaluate("document.documentElement.scrollWidth") <= size["width"]
    return heights


def change_every_control(panel, twin):
    """Do the same to the explorer in the page and to its twin here, and expect the same numbers."""
    seen = {repr(twin)}
    for name in twin.controls:
        control = next(each for each in controls_in(twin.view(twin.state)) if each.name == name)
        field = panel.locator(f"[data-name={name}]")
        if control.kind == "slider":
            step = 1 if control.value < control.high else -1
            field.press("ArrowRight" if step == 1 else "ArrowLeft")
            twin.send(name, control.value + step)
        elif control.kind == "menu":
            values = [value for _, value in control.options]
            index = (values.index(control.value) + 1) % len(values)
            field.select_option(index=index)
            twin.send(name, values[index])
        elif control.kind == "switch":
            field.click()
            twin.send(name, not control.value)
        elif control.kind == "text":
            field.fill(TYPED[name])
            twin.send(name, TYPED[name])
        else:
            continue
        # The wobble explorer simulates afresh at every change, so only its exact part can be foretold.
        expect(panel.locator(".db-says")).to_contain_text(says(twin).partition("It happened to")[0].strip())
        for alt in (picture.alt for picture in pictures(twin) if hasattr(picture, "alt")):
            if "simulated groups" not in alt:
                expect(panel.get_by_role("img", name=alt, exact=True)).to_be_visible()
        seen.add(repr(twin))
    if panel.locator(".db-main").count():  # what it rolls differs for each reader
        before = panel.locator(".db-stage").inner_html()
        panel.locator(".db-main").click()
        changed = "([panel, before]) => panel.querySelector('.db-stage').innerHTML !== before"
        panel.page.wait_for_function(changed, arg=[panel.element_handle(), before])
    else:
        assert len(seen) > 1


def answer_rightly(panel, exercise):
    if exercise._form == "parts":
        for element, part in zip(panel.locator(".db-part").all(), exercise._parts, strict=True):
            answer_rightly(element, part)
        return
    answer = "A reason in words" if exercise._form == "why" else exercise._right_response()
    if boxes := panel.get_by_role("textbox").all():
        for box, line in zip(boxes, answer.split("\n"), strict=True):
            box.fill(line)
    elif panel.get_by_role("radio").count():
        panel.get_by_label(answer, exact=True).check()
    for first, second in exercise.details().get("cells", []):
        panel.get_by_role("button", name=f"First die {first}, second die {second}").click()
    panel.locator("[data-name^=check]").click()
    expect(panel.locator(".db-feedback")).to_contain_text(re.compile("^Right|it is right|^A model answer"))


def code_gives_the_validated_outputs(reader):
    """The page was built from the outputs that nbval compared. Run, on the last cell, runs all above it."""
    cells = reader.page.locator(".db-cell-code")
    words = """cells => cells.map(cell => {
        const output = cell.querySelector(".cell_output");
        return [cell.id, output.textContent.replace(/\\s/g, ""), output.querySelectorAll("svg").length];
    })"""
    validated = cells.evaluate_all(words)
    cells.locator(".cell_output").evaluate_all("all => all.forEach(output => output.replaceChildren())")
    cells.last.evaluate("cell => cell.querySelector('details.hide')?.setAttribute('open', '')")
    reader.run(cells.last.get_attribute("id").removeprefix("cell-"))
    assert set(cells.evaluate_all("cells => cells.map(cell => cell.dataset.state)")) == {"ok"}
    assert cells.evaluate_all(words) == validated


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_chapter_asleep_awake_and_run(visit, site, name):
    reader = visit(site)
    reader.server.held = "worker.js"  # holds the page asleep
    reader.open(f"book/{name}.html").unfold()
    expect(reader.page.locator(".math:not(:has(.katex)), .katex-error")).to_have_count(0)
    reader.page.evaluate("document.fonts.ready")
    if name in (*CHAPTERS, *LESSONS):
        expect(reader.page.locator(".tag_cover svg").first).to_be_in_viewport(ratio=1)
        expect(reader.page.locator("div.cell").first.locator("pre")).to_be_hidden()
    if name in ("01-two-dice", "calculator"):  # the others are checked below, with the same panels awake
        assert reader.violations() == []
    asleep = cell_heights(reader)

    reader.server.held = None
    reader.wake_all()
    assert cell_heights(reader) == asleep

    for cell, twin in explorers(name).items():
        if isinstance(twin, Explorer):
            change_every_control(reader.panel(cell), twin)
    cells = json.loads(reader.page.locator("#db-page").text_content())["cells"]
    assert {cell["exercise"]["form"] for cell in cells if cell.get("exercise")} <= FORMS
    if name in ANSWERED:
        results = run_chapter(name)
        for cell in ANSWERED[name]:
            answer_rightly(reader.cell(cell), questions(results[cell].value)[0])
    for file in ("stdlib.bin", "packages.bin", "sheets.bin", "widgets.js", "editor.js", "fa-solid-900.woff2"):
        assert not reader.server.was_asked_for(file)

    # A lesson rolls afresh in the page. test_writing_code.py runs its cells.
    if name not in LESSONS and reader.page.locator(".db-cell-code").count():
        code_gives_the_validated_outputs(reader)
    assert reader.violations() == []


def test_the_pages_without_code_are_accessible_and_fit_a_phone(visit, site):
    reader = visit(site, service_workers="block")
    prose = [path.relative_to(BOOK.parent).with_suffix(".html") for path in BOOK.rglob("*.md")]
    sheets = [path.relative_to(site) for path in site.glob("book/teachers/sheets/*.html")]
    for page in [*sorted(prose), *sorted(sheets), "search.html"]:
        reader.open(str(page))
        assert reader.violations() == [], page
        reader.page.set_viewport_size(NARROW)
        assert reader.page.evaluate("document.documentElement.scrollWidth") <= NARROW["width"], page
        reader.page.set_viewport_size(WIDE)


def test_the_front_page_asks_its_question_within_one_screen_and_search_works(visit, site):
    reader = visit(site).without_panel_python().open("")
    expect(reader.page.get_by_role("button", name="Guess", exact=True)).to_be_in_viewport(ratio=1)
    expect(reader.cell("opening-picture").locator("svg")).to_be_in_viewport(ratio=1)
    expect(reader.page.locator(".db-cards > li > div > svg")).to_have_count(len(CHAPTERS))
    reader.page.locator(".db-cards li", has_text="1. Two dice").click()
    reader.panel("total-five")
    reader.answer("total-five", "1/9")
    reader.page.go_back()
    expect(reader.page.locator(".db-cards li", has_text="1. Two dice")).to_contain_text(
        re.compile(r"\D1 of \d+")
    )
    reader.open("search.html?q=trapezium")
    expect(reader.page.locator("#search-results")).to_contain_text("The triangle")


def test_touch_at_phone_width(visit, site):
    reader = visit(site, viewport=NARROW, has_touch=True, is_mobile=True).open("book/01-two-dice.html")
    reader.page.get_by_text("Guess first, or skip").first.tap()
    rolling = reader.panel("explore-rolling")
    height = rolling.bounding_box()["height"]
    rolling.get_by_role("button", name="Roll 100", exact=True).tap()
    expect(rolling).to_contain_text("130 simulated rolls")
    assert rolling.bounding_box()["height"] == height

    grid = reader.panel("explore-grid")
    track = grid.get_by_role("slider").last
    track.tap(position={"x": track.bounding_box()["width"] / 2, "y": 18})
    expect(grid.locator(".db-says")).to_contain_text("6/36")
    reader.cell("nested-loops").get_by_role("button", name="Run").tap()
    expect(reader.cell("nested-loops")).to_have_attribute("data-state", "ok")
    reader.page.get_by_role("button", name="Toggle primary sidebar").tap()
    expect(reader.page.get_by_role("link", name="4. Averages and symmetry")).to_be_in_viewport()
    reader.page.get_by_role("button", name="Search", exact=True).tap()
    expect(reader.page.get_by_role("searchbox")).to_be_focused()
