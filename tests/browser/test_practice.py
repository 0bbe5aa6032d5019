"""“Another like this” and the practice page, neither of which needs Python."""

import re
from functools import cache

import pytest
from playwright.sync_api import expect

from tests.browser.homework import AS_BUILT
from tests.chapters import questions, run_chapter

pytestmark = pytest.mark.slow
CHAPTER = "01-two-dice"


@cache
def recipes():
    made = (result.value for result in run_chapter(CHAPTER).values())
    return {each.first._id: each for each in made if len(questions(each)) > 1}


def shown(panel):
    """The recipe and the practice variant that a panel shows."""
    words = panel.locator(".db-question").evaluate(AS_BUILT)
    options = panel.locator(".db-options label").all_text_contents()
    (found,) = (
        (recipe, each)
        for recipe in recipes().values()
        for each in recipe.practice
        if each._question_html() in words and getattr(each, "_options", []) == options
    )
    return found


def respond(panel, exercise, response):
    if exercise._form == "grid":
        for first, second in re.findall(r"(\d), (\d)", response):
            panel.locator(f"[data-name='{first},{second}']").click()
    elif exercise._form == "choice":
        panel.get_by_label(response, exact=True).check()
    else:
        panel.get_by_role("textbox").fill(response)
    panel.locator(".db-main").click()


def without_python(visit, site):
    return visit(site, service_workers="block").without_panel_python()


def test_another_like_this_never_repeats_and_goes_with_its_pupil(visit, site):
    reader = without_python(visit, site).open(f"book/{CHAPTER}.html")
    another = reader.panel("two-d8").get_by_role("button", name="Another like this")
    panel = reader.cell("two-d8").locator(".db-variant")
    expect(another).to_be_hidden()
    reader.answer("two-d8", "5/64")
    seen = []
    for turn in range(20):
        if turn == 10:
            reader.page.reload()
        another.click()
        expect(another).to_be_hidden()
        _, variant = shown(panel)
        seen.append(variant)
        wrong = variant._mistakes[0].response
        respond(panel, variant, wrong)
        assert panel.locator(".db-verdict").inner_html() == variant.check(wrong).to_json()["html"]
    assert len(set(recipes()["two-d8"].practice) - set(seen[:19])) == 1  # the worked example
    assert seen[19] is seen[0]
    expect(reader.cell("two-d8").get_by_role("textbox").first).to_have_value("5/64")
    reader.clear_work()
    expect(panel.locator(".db-panel")).to_have_count(0)
    expect(another).to_be_hidden()


def test_practice_brings_back_a_miss_until_three_are_right_with_no_solution(visit, site):
    reader = without_python(visit, site).open(f"book/{CHAPTER}.html")
    reader.panel("two-d8")
    reader.answer("two-d8", "1/15")
    page, missed = reader.open("book/practice.html").page, recipes()["two-d8"]
    panel, skill = page.locator("#db-app .db-panel"), page.locator(".db-skills li", has_text=missed.skill)
    expect(skill).to_contain_text("Try again")

    def sit(peek=False):
        """Get five right, and return the recipes that they came from."""
        page.get_by_role("button", name="Start a set of five").click()
        asked = []
        for number in range(1, 6):
            expect(page.locator("#db-app")).to_contain_text(f"Question {number} of 5")
            recipe, variant = shown(panel)
            if number == 3:
                page.reload()
                assert shown(panel)[1] is variant
            if peek and recipe is missed:
                panel.get_by_text("Solution", exact=True).click()
            respond(panel, variant, variant._right_response())
            asked.append(recipe)
            page.get_by_role("button", name=re.compile("Next question|Finish")).click()
        expect(page.locator("#db-app")).to_contain_text(f"You got {5 - peek} of 5 right")
        return asked

    assert missed in sit(peek=True)
    expect(skill).to_contain_text("Try again")
    assert missed in sit()
    expect(skill).to_contain_text("1 of 3")

    reader.open(f"book/{CHAPTER}.html")
    for _ in range(2):
        reader.press("two-d8", "Another like this")
        variant_panel = reader.cell("two-d8").locator(".db-variant")
        variant = shown(variant_panel)[1]
        respond(variant_panel, variant, variant._right_response())
    page.go_back()
    expect(skill).to_contain_text("Secure")
    reader.clear_work()
    expect(page.locator(".db-secure")).to_have_count(0)


def test_misses_survive_a_restart_and_a_double_click_moves_on_once(visit, site):
    reader = without_python(visit, site).open(f"book/{CHAPTER}.html")
    reader.answer("two-d8", "5")
    expect(reader.panel("two-d8")).to_contain_text("That is a count")
    page = reader.open("book/practice.html").page
    app, panel = page.locator("#db-app"), page.locator("#db-app .db-panel")
    expect(page.get_by_label("Include Higher")).not_to_be_checked()

    page.get_by_role("button", name="Start a set of five").dblclick()
    for number in range(1, 6):
        expect(app).to_contain_text(f"Question {number} of 5")
        expect(panel.locator("details[open], input:checked, [aria-pressed=true]")).to_have_count(0)
        variant = shown(panel)[1]
        respond(panel, variant, variant._right_response())
        page.get_by_role("button", name=re.compile("Next question|Finish")).dblclick()
    expect(app).to_contain_text("You got 5 of 5 right")

    reader.open("book/10-is-it-fair.html").answer("add-spreads", "7")
    reader.open("book/practice.html")
    expect(page.get_by_label("1. Two dice")).to_be_checked()
    expect(page.locator(".db-skills li", has_text="Add variances")).to_contain_text("Try again")
