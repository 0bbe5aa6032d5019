"""What only a browser can show of the explorers: a finger on a handle, and dice that move."""

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def swipe(page, shape, across, down):
    # A touch is aimed at what has been painted, so wait until the shape has been still for a few frames.
    shape.evaluate("""async (shape) => {
        shape.scrollIntoView({block: "center", behavior: "instant"});
        await document.fonts.ready;
        for (let still = 0, last; still < 5; ) {
            await new Promise(requestAnimationFrame);
            const { top } = shape.getBoundingClientRect();
            [still, last] = [top === last ? still + 1 : 0, top];
        }
    }""")
    box, screen = shape.bounding_box(), page.context.new_cdp_session(page)
    x, y, top = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, page.evaluate("scrollY")
    for step in range(7):
        finger = {"x": x + across * step / 6, "y": y + down * step / 6}
        kind = "touchMove" if step else "touchStart"
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    return page.evaluate("scrollY") - top


def test_a_finger_drags_before_python_arrives_and_scrolls_elsewhere(visit, site):
    reader = visit(site, viewport={"width": 390, "height": 800}, has_touch=True, service_workers="block")
    reader.server.held = "models.bin"
    page = reader.open("book/04-averages.html").page
    reader.unfold()
    expect(page.locator(".math:not(:has(.katex))")).to_have_count(0)  # typesetting moves the page
    beam, die = (page.locator(".db-panel", has_text=title) for title in ("Balance a roll", "Load a die"))
    assert swipe(page, beam.locator("[data-part=pivot]"), -250, -40) == 0
    expect(beam.locator(".db-says")).to_contain_text("Pivot = 1. ")

    bar = die.locator("[data-drag=face_6] [data-part=weight]")
    low = bar.bounding_box()["height"]
    for name, down in ("face_1", 90), ("face_2", 90), ("face_6", -200):  # too many changes for a recording
        assert swipe(page, die.locator(f"[data-drag={name}] circle"), 0, down) == 0
    expect(die.locator(".db-says")).to_be_hidden()
    assert bar.bounding_box()["height"] == pytest.approx(low * 10 / 3, rel=0.01)
    assert swipe(page, die.locator("[data-part=pivot]"), 0, -150) > 0
    reader.server.held = None
    expect(die.locator(".db-says")).to_contain_text("96/19")


def test_dice_tumble_at_every_press_unless_motion_is_reduced(reader):
    panel = reader.open("book/chapter.html").cell("dice").locator(".db-panel")
    reader.panel("dice")
    height = panel.bounding_box()["height"]
    panel.evaluate("panel => panel.addEventListener('animationstart', e => e.target.dataset.moved = true)")
    for rolls in 31, 32:
        reader.press("dice", "Roll once")
        expect(panel).to_contain_text(f"{rolls} simulated rolls")
        expect(panel.locator("[data-part=tumbling][data-moved]")).to_have_count(2)
        assert panel.bounding_box()["height"] == height
    reader.page.emulate_media(reduced_motion="reduce")
    expect(panel.locator("[data-part=tumbling]").first).to_have_css("animation-name", "none")
