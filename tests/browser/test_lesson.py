"""A pupil's lesson from start to end."""

import csv

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow


def test_a_whole_lesson(visit, site, tmp_path):
    reader = visit(site).open("book/01-two-dice.html")
    page, progress = reader.page, reader.page.locator(".db-progress")
    expect(reader.cell("explore-rolling")).to_be_hidden()
    guess = reader.panel("guess-number")
    guess.get_by_label("It makes no difference").check()
    guess.get_by_role("button", name="Guess").click()
    expect(reader.cell("explore-rolling")).to_be_visible()

    # Three groups: one taps, one types, one uploads.
    tally = reader.panel("class-tally")
    for total in ("7", "7", "12", "Undo", "4"):
        tally.get_by_role("button", name=total, exact=True).click()
    tally.get_by_role("button", name="New group").click()
    expect(tally.get_by_label("Name")).to_have_value("Group 2")
    tally.get_by_label("Name").fill("=1+1")
    tally.get_by_label("Name").press("Enter")
    tally.get_by_label("Task").select_option("Type counts")
    tally.get_by_role("textbox", name="8", exact=True).fill("5")
    page.keyboard.press("Enter")
    tally.get_by_label("Task").select_option("Paste or upload")
    (tmp_path / "owls.csv").write_text("group;die 1;die 2\nOwls;3;4\nOwls;6;6\n", encoding="utf-16")
    with page.expect_file_chooser() as chooser:
        tally.get_by_role("button", name="Upload").click()
    chooser.value.set_files(tmp_path / "owls.csv")
    tally.get_by_role("button", name="Add this file").click()
    expect(tally).to_contain_text("Whole class: 10 rolls")
    with page.expect_download() as download:
        tally.get_by_role("link", name="Download CSV").click()
    rows = list(csv.reader(download.value.path().read_text(encoding="utf-8-sig").splitlines()))
    assert "'=1+1" in [cell for row in rows for cell in row]

    question = reader.panel("total-five")
    box = question.get_by_role("textbox")
    box.fill("1/11")
    question.get_by_role("button", name="Check").click()
    expect(question.locator(".db-feedback")).to_contain_text("not equally likely")
    question.get_by_text("Hint", exact=True).click()
    expect(question.get_by_text("List the rolls that make 5")).to_be_visible()
    box.fill("4 out of 36")
    box.press("Enter")
    expect(question.locator(".db-feedback")).to_contain_text("Right.")

    def all_there():
        expect(progress).to_contain_text("2 of")
        expect(reader.cell("explore-rolling")).to_be_visible()
        expect(reader.panel("total-five").get_by_role("textbox")).to_have_value("4 out of 36")
        expect(reader.panel("class-tally")).to_contain_text("Whole class: 10 rolls")

    page.reload()
    all_there()
    work = reader.download_work(tmp_path / "work.json")
    reader.clear_work()
    expect(progress).to_contain_text("0 of")
    expect(reader.cell("explore-rolling")).to_be_hidden()
    expect(reader.panel("total-five").get_by_role("textbox")).to_have_value("")
    expect(reader.panel("class-tally")).to_contain_text("Whole class: 0 rolls")
    reader.load_work(work)
    all_there()


def test_the_score_sheet_keeps_its_turns(visit, site):
    reader = visit(site).open("book/06-a-quarter.html")
    reader.unfold()
    sheet = reader.panel("score-sheet")
    for label in ("Zero turn", "Scored", "Scored", "Scored"):
        sheet.get_by_role("button", name=label, exact=True).click()
    expect(sheet.locator(".db-says")).to_contain_text("1/4 = 25%")
    reader.page.reload()
    reader.unfold()
    expect(reader.panel("score-sheet").locator(".db-says")).to_contain_text("1/4 = 25%")


def test_reset_brings_back_the_true_chance_of_a_zero_turn(visit, site):
    reader = visit(site).without_panel_python().open("book/05-psycho-dice.html")
    reader.unfold()
    reader.edit("turn-graph", "game = PsychoDice(dice=5, sides=6, bullets=1)")
    expect(reader.run("six-turns")).to_contain_text("12.0%")
    reader.press("turn-graph", "Reset")
    expect(reader.output("six-turns")).to_contain_text("74.7%")
    expect(reader.run("six-turns")).to_contain_text("74.7%")
