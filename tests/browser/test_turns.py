"""Pupils take turns at one laptop, and nothing that one has begun is lost or given to another."""

import json

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow
PAGE = "book/chapter.html"


def answers(reader, key="dicebook:small:book/chapter"):
    return json.loads(reader.page.evaluate("key => localStorage[key]", key))["answers"]


def go_away(reader, minutes):
    """Turn the clock on, for every page from now on."""
    now = reader.page.evaluate("Date.now()")
    reader.context.clock.set_system_time(now / 1000 + 60 * minutes)


def open_without_the_script(reader, name):
    reader.server.held = "page.js"
    reader.page.goto(reader.server.address + name, wait_until="commit")
    reader.page.locator("#db-page").wait_for(state="attached")


def test_after_time_away_the_page_asks_who_is_here_and_each_pupil_finds_their_own(reader):
    page = reader.open(PAGE).page
    who, box = page.get_by_role("dialog", name="Who is here?"), reader.cell("question").get_by_role("textbox")
    reader.named("Zoë")
    reader.answer("question", "1/9")
    reader.press("tally", "7")
    other = reader.context.new_page()
    other.goto(page.url)
    page.reload()
    expect(box).to_have_value("1/9")
    expect(who).to_be_hidden()

    go_away(reader, 16)
    page.mouse.click(700, 400)
    for _ in range(3):
        page.keyboard.press("Escape")
    expect(who).to_be_visible()
    assert reader.violations() == []
    for typed, says in [(" ", "Type your name first"), ("zoe", "Zoë is in the list")]:
        who.get_by_role("textbox").fill(typed)
        who.get_by_role("button", name="Start", exact=True).click()
        expect(who).to_contain_text(says)
    who.get_by_role("textbox").fill("Ben")
    page.keyboard.press("Enter")
    for tab in (page, other):
        expect(tab.locator(".db-whose")).to_have_text("Ben")
        expect(tab.locator("#cell-question").get_by_role("textbox")).to_have_value("")
        expect(tab.locator("#cell-tally")).to_contain_text("No rolls yet")
    other.close()
    reader.answer("question", "1/11")

    go_away(reader, 4)
    page.reload()
    expect(who).to_contain_text("Ben 1 answer")
    expect(box).to_have_value("")
    reader.choose_pupil("Zoë")
    expect(box).to_have_value("1/9")
    expect(reader.cell("tally")).to_contain_text("Whole class: 1 roll")
    assert answers(reader, "dicebook-2:small:book/chapter")["five"]["history"] == ["1/11"]

    go_away(reader, 60)
    reader.open(f"{PAGE}?present").page.get_by_role("button", name="Next").click()
    page.get_by_role("button", name="Leave").click()
    assert who.is_visible()


def test_another_name_never_takes_over_the_work_that_is_here(reader):
    page = reader.without_panel_python().open(PAGE).page
    menu, badge = page.locator(".db-work"), page.locator(".db-whose")
    box = reader.cell("question").get_by_role("textbox")
    reader.named("Ana")
    reader.answer("question", "1/9")

    reader.named("Ben")  # and the question is left unanswered
    expect(page.get_by_label("Your name")).to_have_value("Ana")
    menu.locator("summary").click()
    page.get_by_label("Your name").fill("Ben")
    reader.my_work("Hand in")
    expect(menu).to_contain_text("The work here is by Ana (1 answer), and will be kept.")
    expect(page.get_by_label("Your work as one line")).to_have_count(0)
    reader.my_work("Start my own work, as Ben")
    expect(badge).to_have_text("Ben")
    expect(box).to_have_value("")

    reader.type_name("ana")
    reader.my_work("Open Ana’s work")
    expect(box).to_have_value("1/9")
    reader.type_name("Ana Lee")
    reader.my_work("I am Ana: just correct my name")
    expect(badge).to_have_text("Ana Lee")
    expect(box).to_have_value("1/9")


def test_version_1_desks_open_whole(reader):
    reader.without_panel_python().open("book/front.html").fill_storage("storage-desks-version-1.json")
    reader.open(PAGE).choose_pupil("Ben")
    expect(reader.code("second")).to_have_text("'Ben'")
    reader.my_work("Someone else’s turn")
    reader.choose_pupil("Ana")
    expect(reader.code("second")).to_have_text("'Ana'")


def test_all_that_is_done_before_the_script_arrives_is_carried_out_in_order_for_the_right_pupil(
    visit, small_site
):
    reader = visit(small_site, service_workers="block").open(PAGE)
    reader.named("Ana")
    reader.answer("question", "2/36")
    go_away(reader, 60)
    reader.context.route("**/page.js", lambda route: route.continue_())  # which turns the cache off
    open_without_the_script(reader, PAGE)
    question = reader.cell("question")
    reader.answer("question", "1/11")
    question.get_by_text("Hint", exact=True).dblclick(delay=50)
    question.get_by_role("textbox").fill("4/36")
    reader.press("question", "Check")
    question.get_by_text("Solution").click()
    reader.slider("explorer", "Total").fill("2")
    reader.press("tally", "7")
    assert "One moment" in reader.page.evaluate("getComputedStyle(document.body, '::after').content")
    reader.server.held = None

    reader.page.get_by_label("Someone new?").fill("Ben")
    reader.page.keyboard.press("Enter")
    expect(question).to_contain_text("Right.")
    expect(reader.cell("explorer").locator(".db-says")).to_contain_text("1/36")
    expect(reader.cell("tally")).to_contain_text("Whole class: 1 roll")
    bens = answers(reader, "dicebook-2:small:book/chapter")["five"]
    assert [bens["history"], bens["hint"], bens["solution"]] == [["1/11", "4/36"], True, False]
    assert answers(reader)["five"]["history"] == ["2/36"]


def test_an_early_guess_and_early_cells_of_a_grid_count(visit, site):
    reader = visit(site).without_panel_python()
    open_without_the_script(reader, "book/01-two-dice.html")
    reader.unfold()
    guess = reader.page.locator(".db-panel:has([type=radio])").first
    guess.get_by_role("radio").nth(1).check()
    guess.get_by_role("button", name="Guess").click()
    grid = reader.page.locator(".db-exercise:has(.db-cell)").first
    for place in (0, 1, 2, 1):
        grid.locator(".db-cell").nth(place).click()
    expect(grid.locator("[aria-pressed=true]")).to_have_count(2)
    grid.get_by_role("button", name="Check").click()
    reader.server.held = None
    expect(grid).to_contain_text("Not yet.")
    guessed, picked = answers(reader, "dicebook:dicebook:book/01-two-dice").values()
    assert (guessed["status"], picked["history"]) == ("guessed", ["(1, 1), (1, 3)"])


def test_a_game_and_a_half_corrected_variant_outlast_a_reload_and_another_pupils_turn(visit, site):
    reader = visit(site).open("book/08-which-die.html")
    page = reader.page
    reader.named("Ana")
    reader.unfold()
    pig = page.locator(".db-panel", has_text="Play Pig against")
    pig.get_by_role("button", name="Roll", exact=True).click()
    expect(pig.locator(".db-says")).to_contain_text("You rolled")
    says = pig.locator(".db-says").text_content()
    recipe = page.locator(".db-cell-exercise:has(.db-another):has([data-name=response][type=text])").first
    recipe.get_by_text("Solution", exact=True).click()
    recipe.get_by_role("button", name="Another like this").click()
    variant = recipe.locator(".db-variant")
    variant.get_by_role("textbox").fill("987")
    variant.get_by_role("textbox").press("Enter")
    variant.get_by_role("textbox").fill("98")
    asked = variant.locator(".db-question").text_content()

    def is_as_it_was_left():
        expect(pig.locator(".db-says")).to_have_text(says)
        expect(variant.locator("input")).to_have_value("98")
        expect(variant.locator(".db-question")).to_have_text(asked)

    page.reload()
    is_as_it_was_left()
    reader.type_name("Ben")
    reader.my_work("Start my own work, as Ben")
    expect(pig).to_contain_text("You go first")
    expect(variant).to_be_empty()
    reader.my_work("Someone else’s turn")
    reader.choose_pupil("Ana")
    is_as_it_was_left()
    reader.unfold()
    pig.get_by_role("button", name="Roll", exact=True).click()
    page.wait_for_function("Object.values(sessionStorage).some(game => game.includes('\"moves\":2'))")
