"""Setting a homework and doing it, neither of which needs Python."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from dicebook_site.marks.homework import from_link, from_text
from tests.books import succeed
from tests.browser.homework import (
    PAGE,
    SETTER,
    add_own,
    hand_in,
    homework,
    panels,
    recipes,
    respond,
    shown,
    take_turn,
)
from tests.browser.test_offline import unplug

pytestmark = pytest.mark.slow
CHAPTER = "01-two-dice"
NUMBERS = ("ways-eight", "total-five", "two-d8", "catan-corner", "ten-or-more") * 2
MARKUP = "<img src=x onerror=alert(1)> Is 1 < 2 & $x$?"


def scores(site, folder, lines, *flags):
    (folder / "lines.txt").write_text("\n".join(lines), encoding="utf-8")
    run = succeed("marks", folder / "lines.txt", "--format", "scores", *flags, cwd=site, encoding="utf-8")
    return run.stdout.replace('"', "").splitlines()[1:]


def test_a_teacher_sets_it_in_three_steps_and_a_pupil_does_it(visit, site, tmp_path):
    teacher = visit(site, service_workers="block").open(SETTER)
    page, link = teacher.page, teacher.page.get_by_label("The homework’s link")
    page.locator(".db-skill-group", has_text="1. Two dice").locator("summary").click()
    page.get_by_label("The probability of a total P7, Foundation").check()
    page.get_by_role("button", name="Ask twice: Q1").dblclick()
    expect(panels(page)).to_have_count(2)
    add_own(page, MARKUP, "1/3", [("2/6", "Near.")])
    expect(page.locator(".db-own")).to_contain_text("“2/6” would be marked right")
    page.reload()
    expect(page.get_by_label("Question", exact=True)).to_have_value(MARKUP)
    page.get_by_label("Wrong answer 1").fill("1/2")
    page.get_by_label("What to say").first.fill("<b>Count</b> again.")
    page.get_by_role("button", name="Keep this question").click()
    add_own(page, "Which?", "<i>Seven</i>", [("Two", ""), ("Eleven", "No.")], is_choice=True)
    page.get_by_role("button", name="Move up: Q4").click()
    page.get_by_label("Name of the homework").fill("Week <1>")
    expect(page.get_by_alt_text("The link as a QR code")).to_be_visible()
    address = link.input_value()
    page.reload()
    expect(link).to_have_value(address)
    page.get_by_label("GCSE only").uncheck()
    page.get_by_label("3. More dice").check()
    page.get_by_label("4. Averages").click()
    expect(page.locator(".db-problem")).to_contain_text("up to 20 questions")
    expect(page.get_by_label("4. Averages")).not_to_be_checked()
    assert teacher.violations() == []

    pupil = visit(site, viewport={"width": 360, "height": 640}).open(address.split(teacher.server.address)[1])
    page, recipe = pupil.page, recipes(CHAPTER)["total-five"]
    first, second, choice, own = (panels(page).nth(place) for place in range(4))
    expect(page.locator(".db-level")).to_have_text(["Q1", "Q2", "Q3", "Q4"])
    expect(page.locator(".bd-article h1")).to_have_text("Week <1>")
    expect(page.locator("#db-app")).to_contain_text("one mark if your first answer is right")
    expect(own).to_contain_text(MARKUP)
    asked = [shown(each, recipe) for each in (first, second)]
    assert asked[0] is not asked[1]
    respond(first, "no idea")
    expect(page.get_by_text("Solution", exact=True).locator("visible=true")).to_have_count(0)
    respond(first, asked[0]._mistakes[0].response)
    first.get_by_text("Solution", exact=True).click()
    respond(first, asked[0]._right_response())
    respond(own, "50%")
    expect(own.locator(".db-verdict")).to_have_text("Not yet. <b>Count</b> again.")
    respond(own, "0.9")
    expect(own.locator(".db-verdict")).to_have_text("Not yet. Try again.")
    choice.get_by_label("<i>Seven</i>").check()
    choice.get_by_role("button", name="Check").click()
    choice.get_by_label("Two").check()
    choice.get_by_role("button", name="Check").click()
    expect(choice.locator(".db-verdict")).to_have_text("Not yet. Try again.")
    assert pupil.violations() == []
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    pupil.wait_until_kept()
    expect(page.locator("#db-app")).to_have_attribute("data-kept", "true")
    assert not pupil.server.was_asked_for(".bin")
    unplug(pupil)
    page.reload()
    assert [shown(each, recipe) for each in (first, second)] == asked
    tab = pupil.context.new_page()
    tab.goto(page.url)
    respond(panels(tab).nth(1), asked[1]._right_response())
    expect(page.locator(".db-standing")).to_contain_text("4 of 4 questions. Your score is 2 out of 4.")
    pupil.named("Ana Lee")
    line = hand_in(pupil)
    assert scores(site, tmp_path, [line], "--homework", address) == ["Ana Lee,true,2,4"]

    whole = pupil.download_work(tmp_path / "work.json").read_text(encoding="utf-8")
    assert scores(site, tmp_path, [whole]) == ["Ana Lee,true,2,4"]
    page.keyboard.press("Escape")

    take_turn(pupil, "Ben")
    expect(page.locator(".db-standing")).to_contain_text("answered 0 of 4")
    expect(page.locator(".db-verdict, .db-sheet details[open]")).to_have_count(0)
    expect(own.get_by_role("textbox")).to_have_value("")

    phone = visit(site, service_workers="block").open(f"{PAGE}#{from_link(address).code}")
    phone.my_work("Paste work")
    phone.page.get_by_label("Work to load").fill(line)
    phone.my_work("Load this text")
    expect(phone.page.locator(".db-standing")).to_contain_text("4 of 4 questions. Your score is 2 out of 4.")
    assert shown(panels(phone.page).first, recipe) is asked[0]
    phone.open(PAGE).page.get_by_role("link", name="Week <1>").click()
    expect(panels(phone.page)).to_have_count(4)


def test_ten_numbers_fit_a_short_line_and_a_long_one_can_be_shortened(visit, site, tmp_path):
    work = homework("Lesson 3. Two dice, theory and experiment, for Year 9 set 2", CHAPTER, *NUMBERS)
    pupil = visit(site, service_workers="block").open(f"{PAGE}#{work.code}")
    page, menu = pupil.page, pupil.page.locator(".db-work")
    expect(panels(page)).to_have_count(10)
    expect(page.locator("#db-app .db-notice")).to_have_count(0)
    pupil.named("Maximiliana Featherstonehaugh-Cholmondeley")
    for place, id in enumerate(NUMBERS):
        variant = shown(panel := panels(page).nth(place), recipes(CHAPTER)[id])
        for response in [*(["98765", variant._mistakes[0].response] if place % 2 else []), variant._key]:
            respond(panel, response)
    lines = [hand_in(pupil)]
    assert len(lines[0]) < 1000

    for turn in range(60):
        respond(panels(page).nth(turn % 4), str(pow(7, turn + 40, 10**15)))
    lines.append(hand_in(pupil))
    pupil.my_work("Hand in")
    expect(menu).to_contain_text(re.compile(r"It is 1,\d{3} characters long. Some forms cut off"))
    page.get_by_label("First answers only").check()
    expect(menu).not_to_contain_text("Some forms cut off")
    lines.append(page.get_by_label("Your work as one line").input_value())
    expect(menu).to_contain_text(f"It is {len(lines[2])} characters long.")
    assert len(lines[2]) < 1000 <= len(lines[1])
    for given in ([lines[1]], [lines[2]], lines):
        assert [row[-9:] for row in scores(site, tmp_path, given, "--homework", work.code)] == ["true,5,10"]


def test_a_link_opens_in_a_later_edition_and_says_what_has_changed(visit, site):
    released = Path(__file__).with_name("homework-link-version-1.txt").read_text().strip()
    pupil = visit(site, service_workers="block").open(f"{PAGE}#{released}")
    page, app = pupil.page, pupil.page.locator("#db-app")
    expect(page.locator(".db-level")).to_have_text(["Q1", "Q2", "Q3"])
    page.evaluate("location.hash = 'main-content'")
    page.wait_for_url(f"**#{released}")

    questions = [[f"book/{CHAPTER}", "two-d8", "0000"], [f"book/{CHAPTER}", "dropped", "0000"]]
    pupil.open(f"{PAGE}#{from_text(json.dumps({'title': 'Old', 'questions': questions})).code}")
    expect(app.locator(".db-notice")).to_contain_text(["Q1. The book’s question has changed", "Q2. This"])
    expect(app).to_contain_text("0 out of 1.")
    page.go_back()
    expect(panels(page)).to_have_count(3)
    for code, says in [(released[:-9], "cut short"), (released.replace("hw1", "hw2"), "newer edition")]:
        expect(pupil.open(f"{PAGE}#{code}").page.get_by_role("alert")).to_contain_text(says)

    page.goto(f"{(site / PAGE).as_uri()}#{released}")
    expect(panels(page)).to_have_count(3)


def test_every_homework_in_the_unit_plan_is_a_ready_link(visit, site):
    plan = Path(__file__).parents[2].joinpath("book/teachers/unit.md").read_text(encoding="utf-8")
    planned = re.findall(r"<!-- homework: (.*?): (.*?) -->", plan)
    teacher = visit(site, service_workers="block").open("book/teachers/unit.html")
    page = teacher.page
    links = page.get_by_role("link", name=re.compile(r"\d+ questions")).evaluate_all(
        "all => all.map(a => a.href)"
    )
    found = [(each.title, len(each.questions)) for each in map(from_link, links)]
    assert found == [(title, len(ids.split())) for title, ids in planned]
    assert len(found) == 15

    page.get_by_role("link", name="QR code, or change").last.click()
    expect(page.get_by_label("The homework’s link")).to_have_value(links[-1])
    page.goto(links[-1])
    expect(panels(page)).to_have_count(found[-1][1])
    expect(page.locator("#db-app .db-notice")).to_have_count(0)
