"""The sheet that "My work" prints, the worksheets, and the whole book."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow
MIDDLES = """parts => parts.map(part => {
    const { x, y, width, height } = part.getBoundingClientRect();
    const frame = part.closest(".db-blanks, .db-filled").getBoundingClientRect();
    return [(x + width / 2 - frame.x) / frame.width, (y + height / 2 - frame.y) / frame.height];
}).flat()"""


def print_work(reader):
    reader.page.evaluate("window.print = () => dispatchEvent(new Event('beforeprint')); 0")
    reader.my_work("Print")
    reader.page.emulate_media(media="print")


def test_an_answer_on_a_drawing_is_printed_in_its_place(visit, site):
    reader = visit(site).without_panel_python()
    page = reader.open("book/09-trees-and-tables.html").page
    reader.unfold()
    boxes = page.locator(".db-blanks input")
    typed = [f"{place}/99" for place in range(boxes.count())]
    typed[:2] = "", "<i>1</i>"
    for box, words in zip(boxes.all(), typed, strict=True):
        box.fill(words)
    on_screen = boxes.evaluate_all(MIDDLES)

    print_work(reader)
    expect(page.locator(".db-filled svg:visible")).to_have_count(page.locator(".db-blanks").count())
    entries = page.locator(".db-filled > b")
    expect(entries).to_have_text(typed)
    assert entries.evaluate_all(MIDDLES) == pytest.approx(on_screen, abs=0.01)

    page.emulate_media(media="screen")
    reader.open("book/01-two-dice.html").unfold()
    for roll in ("1,4", "6,2"):
        page.locator(".db-cells").first.get_by_text(roll).click()
    print_work(reader)
    grid = page.locator(".db-picked").first
    expect(grid.locator("b")).to_have_text(["1,4", "6,2"])
    first, below = (grid.get_by_text(roll).bounding_box() for roll in ("1,2", "6,2"))
    assert first["x"] == below["x"]


def test_a_worksheet_has_its_python_question_only_when_asked(visit, site):
    reader = visit(site)
    for sheet in ("01-two-dice", "01-two-dice-answers"):
        page = reader.open(f"book/teachers/sheets/{sheet}.html").page
        assert "Python function" not in page.locator(".questions").inner_text()
        page.get_by_label("Include the Python questions").check()
        assert "Python function" in page.locator(".questions").inner_text()
    expect(
        reader.open("book/teachers/sheets/python-1-roll.html").page.locator(".function").first
    ).to_be_visible()


OVERFLOWING = """() => [...document.querySelectorAll(".column > *")].filter((block) => {
    const { bottom } = block.getBoundingClientRect();
    const folio = block.closest(".page").querySelector(".folio").getBoundingClientRect();
    return bottom > folio.top || Number(block.style.zoom || 1) < 0.75;
}).map((block) => block.textContent.slice(0, 60))"""


def test_the_whole_book_prints_as_numbered_pages_with_its_answers_at_the_back(visit, site):
    reader = visit(site, service_workers="block")
    page = reader.open("book/print.html").page
    count = int(page.wait_for_selector("html[data-pages]").get_attribute("data-pages"))
    assert page.evaluate(OVERFLOWING) == []
    listed = page.locator(".contents a").evaluate_all("""links => links.map((link) => [
        link.lastChild.data,
        document.getElementById(link.hash.slice(1)).closest(".page").querySelector(".folio > b").textContent,
    ])""")
    assert len(listed) > 60 and all(printed == actual for printed, actual in listed)

    chapter = (site / "book/05-psycho-dice.html").read_text(encoding="utf-8")
    printed = page.locator(".page:has(.db-explorer, .question)").filter(
        has=page.locator(".folio", has_text="Psycho")
    )
    assert printed.locator(".db-explorer").count() == chapter.count('class="db-panel db-explorer') > 0
    numbers = [each.split()[0] for each in printed.locator(".level").all_text_contents()]
    assert numbers == page.locator(".answers div[data-name='05-psycho-dice'] > b").all_text_contents()
    assert "0.144145" not in " ".join(printed.all_text_contents())
    assert "0.144145" in " ".join(page.locator(".answers").all_text_contents())
    assert page.locator(".page :is(button, input, select)").count() == 0
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == count
