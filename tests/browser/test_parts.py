"""A question in parts, from a pupil's homework to the teacher's marks."""

import pytest
from playwright.sync_api import expect

from tests.browser.homework import CLASS, PAGE, hand_in, homework, panels, paste, recipes, take_turn

pytestmark = pytest.mark.slow
CHAPTER = "exam-1-chance"


def check(part, typed):
    part.get_by_role("textbox").fill(str(typed))
    part.get_by_role("button", name="Check").click()
    return part.locator(".db-verdict")


def test_printed_work_has_each_part_and_its_marks(visit, site):
    pupil = visit(site).open(f"book/{CHAPTER}.html")
    a, b = pupil.cell("travel-in-x").locator(".db-part").all()
    check(a, "0.1")
    expect(check(b, 240)).to_contain_text("follows correctly")
    pupil.page.evaluate("window.print = () => {}")
    pupil.my_work("Print")
    expect(pupil.page.locator(".db-hand-in")).to_contain_text(
        "(a) 0.1 (b) 240 (1 of 2 parts right first time)"
    )


def test_each_part_earns_its_mark_and_a_slip_is_paid_for_once(visit, site):
    pupil = visit(site).open(f"{PAGE}#{homework('Exam', CHAPTER, 'hockey-error').code}")
    take_turn(pupil, "Ana")
    page, panel = pupil.page, panels(pupil.page).first
    words = panel.text_content()
    variants = recipes(CHAPTER)["hockey-error"].practice
    (asked,) = (each for each in variants if each._question in words and each._parts[2]._question in words)
    reason, lose, count = asked._parts
    a, b, c = panel.locator(".db-part").all()
    standing, solution = page.locator(".db-standing"), panel.get_by_text("Solution", exact=True)

    c.get_by_role("button", name="Check").click()
    expect(c.locator(".db-verdict")).to_have_text("Answer this part first.")
    slip = lose._mistakes[0]
    for draft in ("1", "lots"):  # one part's Check neither spends nor waits for another's draft
        c.get_by_role("textbox").fill(draft)
        expect(check(b, slip.name)).to_contain_text(slip.feedback)
        expect(c.locator(".db-verdict")).to_have_count(0)
    page.reload()
    expect(b.locator(".db-verdict")).to_contain_text(slip.feedback)
    expect(c.get_by_role("textbox")).to_have_value("lots")
    theirs = count._scheme.answer / lose._scheme.answer * (1 - lose._scheme.answer)
    expect(check(c, theirs)).to_contain_text("follows correctly")
    expect(standing).to_contain_text("0 of 1 question. Your score is 1 out of 3.")
    expect(solution).to_be_hidden()
    a.get_by_label(reason._answer).check()
    expect(standing).to_contain_text("Not yet checked: Q1")
    a.get_by_label(reason._answer).press("Enter")
    expect(standing).to_have_text("You have answered 1 of 1 question. Your score is 2 out of 3.")

    solution.click()
    expect(check(b, lose._answer)).to_have_text("Right.")
    expect(c.locator(".db-verdict")).to_contain_text("Not yet")
    page.reload()
    expect(panel.locator(".db-verdict")).to_contain_text(["Right.", "Right.", "Not yet"])
    expect(standing).to_contain_text("2 out of 3")
    assert pupil.violations() == []

    teacher = visit(site).open(CLASS)
    paste(teacher, hand_in(pupil))
    expect(teacher.page.locator("#db-app")).to_contain_text("Gives the probability of the opposite event")
    teacher.page.get_by_role("button", name="Ana, Q1: 2 of 3 parts").click()
    expect(teacher.page.get_by_role("dialog")).to_contain_text(f"(c) {theirs} (follows from an earlier slip)")
