"""Inside a school's learning platform, which forbids downloads, dialogs and printing."""

import json

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow
PAGE = "book/chapter.html"


def test_work_can_be_handed_in_cleared_and_brought_back(reader):
    page = reader.open_in_frame(PAGE, "allow-scripts allow-same-origin").page
    menu, progress = page.locator(".db-work"), page.locator(".db-progress")
    reader.answer("question", "1/9")
    reader.press("tally", "7")
    reader.cell("tally").get_by_role("link", name="Download CSV").click()
    expect(reader.notice("If no file arrived")).to_be_visible()

    reader.my_work("Print")
    expect(page.locator(".db-hand-in").get_by_text("Printing did not start")).to_be_visible()
    expect(page.locator(".db-hand-in")).to_contain_text("1/9 (right)")
    page.get_by_role("button", name="Close").click()

    reader.my_work("Download")
    text = menu.get_by_label("Your work as text").input_value()
    assert json.loads(text)["chapters"]["book/chapter"]["answers"]["five"]["response"] == "1/9"
    expect(menu).not_to_contain_text("Downloaded")
    reader.clear_work()
    expect(progress).to_have_text("0 of 2 done")
    reader.my_work("Paste work")
    menu.get_by_label("Work to load").fill(text)
    reader.my_work("Load this text")
    expect(progress).to_have_text("1 of 2 done")
    expect(reader.cell("tally")).to_contain_text("Whole class: 1 roll")


def test_work_goes_from_a_frame_to_the_books_own_tab(reader):
    reader.without_panel_python().open(PAGE).named("Ben")
    reader.answer("question", "1/11")
    # A frame with no origin of its own shares no storage with the tab, like a frame in another site.
    frame = reader.open_in_frame(PAGE, "allow-scripts allow-popups allow-popups-to-escape-sandbox").page
    reader.named("Zoë")
    reader.answer("question", "1/9")
    with reader.context.expect_page() as opened:
        reader.notice("restricted frame").get_by_role("button", name="Open in its own tab").click()
    assert "#work=dicebook1." in frame.get_by_label("The address, with your work").input_value()

    reader.page = opened.value
    reader.page.get_by_role(
        "button", name="It is mine: load it"
    ).click()  # such a frame does not say who it is
    expect(reader.page.locator(".db-whose")).to_have_text("Zoë")
    expect(reader.cell("question")).to_contain_text("Right.")
    assert reader.page.url == reader.server.address + PAGE
    reader.my_work("Someone else’s turn")
    reader.choose_pupil("Ben")
    expect(reader.cell("question").get_by_role("textbox")).to_have_value("1/11")


def test_work_from_another_sites_frame_arrives_with_no_question_and_again_later(reader):
    platform = reader.page
    for response in ("1/11", "4/36"):
        reader.page = platform
        reader.without_panel_python().open_in_frame(
            PAGE, "allow-scripts allow-same-origin allow-popups", on_another_site=True
        )
        reader.named("Ana")
        reader.answer("question", response)
        with reader.context.expect_page() as opened:
            reader.my_work("Open in its own tab")
        reader.page = opened.value
        expect(reader.page.locator(".db-work")).to_contain_text(
            "Loaded. The work here is now: Ana (1 answer)"
        )
        expect(reader.cell("question").get_by_role("textbox")).to_have_value(response)
        reader.page.close()
