"""Simulated pupils answer in chapter 1 and hand in, and the class page says what they got wrong."""

import re
import tomllib
import zipfile
from email.message import EmailMessage

import pytest
from playwright.sync_api import expect

from tests.books import succeed
from tests.chapters import BOOK

pytestmark = pytest.mark.slow
MISTAKES = tomllib.loads((BOOK / "mistakes.toml").read_text(encoding="utf-8"))
ANA, BEN, CAI = "Ana Okoro", "<i>Ben</i>", "Cai Wen"


def test_the_class_page_reports_exactly_the_mistakes_that_were_made(visit, site, tmp_path):
    pupil = visit(site).without_panel_python().open("book/01-two-dice.html")

    def sit(name, **responses):
        pupil.clear_work()
        pupil.page.get_by_label("Your name").fill(name)
        pupil.page.keyboard.press("Escape")
        pupil.unfold()
        for cell, texts in responses.items():
            for text in texts:
                pupil.answer(cell.replace("_", "-"), text)

    def line():
        pupil.my_work("Hand in")
        return pupil.page.get_by_label("Your work as one line").input_value()

    sit(ANA, total_five=["1/11", "2/36", "4/36"])
    pupil.cell("why-eleven").get_by_role("textbox").fill("Ana thinks 11 has two ways.")
    pupil.press("why-eleven", "Compare")
    pupil.cell("why-eleven").get_by_role("checkbox").first.check()
    anas = pupil.download_work(tmp_path / "ana.json")
    sit(BEN, total_five=["1/18"], two_d8=["5/16"])
    pupil.press("two-d8", "Another like this")
    pupil.cell("two-d8").locator(".db-variant").get_by_text("Solution").click()
    chat = f"Ben: {line()} sorry it is late\n"
    sit(CAI, two_d8=["5/64"])
    pupil.cell("total-five").get_by_text("Solution").click()
    pupil.answer("total-five", "1/9")
    chat += f"Cai: {line()}\nCai again: {line()[:99]}"
    sit(CAI, two_d8=["1/8"])
    other_cais = line()
    sit("dev", total_five=["1/9"])
    devs = line()
    (tmp_path / "chat.txt").write_text(chat, encoding="utf-8")
    with zipfile.ZipFile(tmp_path / "class.zip", "w", zipfile.ZIP_DEFLATED) as packed:
        packed.write(anas, f"{ANA}_123_assignsubmission_file_/work.json")

    teacher = visit(site, service_workers="block").open("book/teachers/class.html")
    page, report = teacher.page, teacher.page.locator(".db-report")
    teacher.state_is("ready")
    teacher.server.asked.clear()
    page.get_by_label("paste the lines").fill(chat)
    page.get_by_role("button", name="Add the lines").click()
    expect(report).to_contain_text("(Cai-Wen): The line was cut short")
    page.locator(".db-drop [type=file]").set_input_files(tmp_path / "class.zip")
    expect(page.locator(".db-bar-of-tools").first).to_contain_text("3 pupils")

    cards = report.locator("ol > .db-card")
    found = [[*card.locator("h3, .db-holders").all_inner_texts()] for card in cards.all()]
    still, corrected = f"Still wrong, or saw the solution (1): {BEN}", f"Put it right (1): {ANA}"
    assert found == [
        [MISTAKES["ignores-order"]["says"], still, corrected],
        [MISTAKES["adds-for-multiplies"]["says"], still],
        [MISTAKES["equally-likely"]["says"], corrected],
    ]
    expect(cards.first).to_contain_text(MISTAKES["ignores-order"]["reteach"])
    expect(report.get_by_label(re.compile(f"{CAI}, Q.*opened the solution"))).to_have_count(1)
    expect(report.get_by_label(re.compile(f"{BEN}, .*: 0 of 1".replace("/", r"\/")))).to_have_count(1)
    expect(report.locator(".db-side-by-side")).to_contain_text(f"{ANA} · ticked 1Ana thinks 11 has two ways.")
    report.get_by_label(re.compile(f"{ANA}, Q.*right in 3 tries")).click()
    expect(page.locator("dialog li b")).to_have_text(["1/11", "2/36", "4/36"])
    page.keyboard.press("Escape")
    page.keyboard.press("ArrowDown")
    expect(page.locator(":focus")).to_have_attribute("aria-label", re.compile(f"^{CAI}"))

    with page.expect_download() as download:
        page.get_by_role("button", name="Download every answer").click()
    given = (tmp_path / "chat.txt", tmp_path / "class.zip")
    command = succeed("marks", *given, "--spreadsheet", cwd=site, encoding="utf-8")
    assert download.value.path().read_text(encoding="utf-8") == command.stdout

    # An email brings a second Cai, and a form that has a full name and a row with no work.
    mail = EmailMessage()
    mail.set_content(f"<p>{other_cais}</p>", subtype="html", cte="base64")
    mail.add_attachment(
        f"Name;Work\nDév Shah;{devs}\nEve Wu;".encode("cp1252"), "text", "csv", filename="a.csv"
    )
    (tmp_path / "late.eml").write_bytes(bytes(mail))
    page.locator(".db-drop [type=file]").set_input_files(tmp_path / "late.eml")
    listed = report.locator(".db-grid").first.locator(".db-name")

    def press(name, *pupils):
        page.locator("#db-app").get_by_role("button", name=name, exact=True).first.click()
        expect(listed).to_have_text([ANA, *pupils, BEN])

    def edit(pupil):
        report.locator(".db-roll").get_by_role("button", name=pupil, exact=True).click()

    expect(report).to_contain_text("Eve Wu gave no hand-in line")
    expect(report.locator(".db-doubts")).to_contain_text("One pupil or two?")
    assert teacher.violations() == []
    press(f"One pupil, {CAI}", CAI, "Dév Shah")
    expect(report.locator(".db-doubts")).to_have_count(0)
    report.get_by_text("Rename, merge, split or remove a pupil").click()
    edit(CAI)
    press("Split off", CAI, f"{CAI} (2)", "Dév Shah")
    edit(f"{CAI} (2)")
    page.get_by_role("textbox", name="Name").fill("dev shah")
    press("Rename", CAI, f"{CAI} (2)", "Dév Shah")
    expect(report.locator("dialog")).to_contain_text("Dév Shah is in the list already")
    page.get_by_role("textbox", name="Name").fill("Cai Yu")
    press("Rename", CAI, "Cai Yu", "Dév Shah")
    edit("Cai Yu")
    page.get_by_label("The same pupil as").select_option("Dév Shah")
    press("Merge", CAI, "Dév Shah")
    press("Undo", CAI, "Cai Yu", "Dév Shah")
    edit("Dév Shah")
    press("Remove this pupil", CAI, "Cai Yu")
    press("Put back", CAI, "Cai Yu", "Dév Shah")

    with page.expect_event("dialog") as leaving:
        page.once("dialog", lambda dialog: dialog.dismiss())
        page.evaluate("location.reload()")
    assert leaving.value.type == "beforeunload"
    expect(listed).to_have_count(5)
    fetched = [path for path in teacher.server.asked if not path.endswith((".woff2", ".css", ".js"))]
    assert sorted(path.rpartition("/")[2] for path in fetched) == ["documents.bin", "text.bin"]

    page.get_by_label("Hide names").check()
    report.locator(".db-notes").evaluate_all("folds => folds.forEach(fold => fold.open = true)")
    expect(report).to_contain_text("Show names to read these.")
    assert not re.search(r"\b(Ana|Okoro|Ben|Cai|Wen|Shah|Eve)\b", page.locator("#db-app").inner_html())
    page.set_viewport_size({"width": 360, "height": 640})
    page.wait_for_function("document.documentElement.scrollWidth <= 360")


def test_a_one_die_mistake_gets_advice_for_one_die_and_its_table_keeps_its_columns(visit, site):
    reader = visit(site, service_workers="block").open("book/00-one-die.html")
    reader.named(ANA)
    reader.answer("from-a-bag", "1/3")
    reader.answer("missing-probability", "1/6")
    reader.my_work("Hand in")
    line = reader.page.get_by_label("Your work as one line").input_value()
    page = reader.open("book/teachers/class.html").page
    page.get_by_label("paste the lines").fill(line)
    page.get_by_role("button", name="Add the lines").click()
    card = page.locator(".db-reteach").first
    expect(card).to_contain_text("a bag with one red die")
    card.get_by_role("button", name="Q10").click()
    cells = page.locator("dialog .db-table td")
    expect(cells.first).to_have_text("0.05")
    expect(cells.first).to_have_css("padding-left", "6px")
