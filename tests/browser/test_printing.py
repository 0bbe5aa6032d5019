"""The sheet that "My work" prints."""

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
