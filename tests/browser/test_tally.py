"""A class pools its rolls in the page."""

from collections import Counter
from random import Random

import pytest
from playwright.sync_api import expect

from dicebook.classroom.tally.codes import code_for
from dicebook.classroom.tally.experiment import Experiment
from tests.classroom.tally.reading import workbook

pytestmark = pytest.mark.slow


def tally_at(reader, task):
    tally = reader.open("book/chapter.html").panel("tally")
    tally.get_by_label("Task").select_option(label=task)
    return tally


def downloaded(reader, tally):
    """The rows of the CSV file, without its headings."""
    with reader.page.expect_download() as download:
        tally.get_by_role("link", name="Download CSV").click()
    return [line.split(",") for line in download.value.path().read_text("utf-8-sig").splitlines()[1:]]


def test_fifteen_groups_are_pooled_by_code(reader):
    random, experiment = Random(1), Experiment("2d6")
    groups = [Counter(random.randint(1, 6) + random.randint(1, 6) for _ in range(30)) for _ in range(15)]
    codes = [code_for(counts, experiment) for counts in groups]
    tally = tally_at(reader, "Pool by code")
    box = tally.get_by_role("textbox", name="Code")

    box.press_sequentially(codes[0][:-1] + "\n")
    expect(tally).to_contain_text("is not a code for this tally")
    box.press_sequentially(codes[0][-1] + "\n")
    for code in [*codes[1:10], codes[3]]:  # with no pause for the panel to answer
        box.press_sequentially(code.lower() + "\n")
    expect(tally).to_contain_text("same counts as Group 4")
    reader.press("tally", "It is a repeat")
    tally.get_by_label("Chat").fill(
        "\n".join(f"10:3{n} Pair {n}: {code}" for n, code in enumerate(codes[10:]))
    )
    reader.press("tally", "Add codes")

    expect(tally).to_contain_text("Whole class: 450 rolls")
    rows = downloaded(reader, tally)
    assert [row[1:] for row in rows] == [[str(counts[total]) for total in range(2, 13)] for counts in groups]
    assert rows[-1][0] == '"Pair 4"'


def test_a_count_is_downloaded_without_enter(reader):
    tally = tally_at(reader, "Type counts")
    box = tally.get_by_role("textbox", name="2", exact=True)
    box.fill("4")
    expect(tally).to_contain_text("Whole class: 4 rolls")
    box.press_sequentially("1")
    assert downloaded(reader, tally)[0][1] == "41"
    box.press("End")
    box.press_sequentially("o")
    expect(tally.locator(".db-wrong input")).to_have_value("41o")


def test_a_workbook_is_previewed_before_it_is_added(reader, tmp_path):
    path = tmp_path / "class.xlsx"
    path.write_bytes(workbook(Rolls=[["Red", "Blue"], [3, 4], [2, 5], [6, 2]]))
    tally = tally_at(reader, "Paste or upload")
    tally.locator("input[type=file]").set_input_files(path)
    expect(tally).to_contain_text("“Red” and “Blue” could be faces, totals or counts")
    for column in ("Red", "Blue"):
        tally.get_by_role("combobox", name=column).select_option(label="a die's faces")
    expect(tally).to_contain_text("3 rolls in 1 group")
    expect(tally).to_contain_text("Whole class: 0 rolls")
    assert reader.violations() == []
    reader.press("tally", "Add this file")
    expect(tally).to_contain_text("Whole class: 3 rolls")

    path = tmp_path / "class.csv"
    path.write_bytes("group,total\nZoë,7\n".encode("cp1252"))
    tally.locator("input[type=file]").set_input_files(path)
    expect(tally).to_contain_text("1 roll in 1 group: Zoë")


def counts_on(tally):
    counts = "keys => keys.filter(key => key.dataset.count).map(key => key.textContent + key.dataset.count)"
    return tally.locator("[data-count]").evaluate_all(counts)


@pytest.mark.parametrize(
    ("presses", "waiting", "after"),
    [
        (["Undo", "7", "7", "4", "9", "Undo"], ["4×1", "7×3"], ["4×1", "7×3"]),
        (["7", "New group", "4", "4"], ["4+2"], ["4×2"]),
    ],
)
def test_taps_show_on_their_keys_before_python_arrives(reader, presses, waiting, after):
    tally = reader.open("book/chapter.html").panel("tally")
    reader.press("tally", "New group")
    name = tally.get_by_role("textbox", name="Name")
    expect(name).to_have_value("Group 2")
    reader.press("tally", "7")
    expect(tally).to_contain_text("Whole class: 1 roll")
    reader.context.route("**/models.bin", lambda route: None)
    reader.page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.unregister())")
    reader.context.add_init_script("delete Navigator.prototype.serviceWorker")
    reader.page.reload()
    expect(tally.get_by_role("button", name="7", exact=True)).to_have_attribute("data-count", "×1")
    for label in presses:
        reader.press("tally", label)
    assert counts_on(tally) == waiting
    group = "" if "New group" in presses else "Group 2"
    expect(name).to_have_value(group)
    expect(tally.get_by_label("Group", exact=True)).to_have_text(group)
    said = "Undone. That makes 4 in all." if "Undo" in presses else "Counted: 4."
    expect(tally.locator(".db-feedback")).to_have_text(said)
    reader.page.reload()
    expect(reader.waiting("tally")).to_contain_text("What you did is kept")
    assert counts_on(tally) == waiting

    reader.context.unroute("**/models.bin")
    reader.page.reload()
    expect(tally).to_contain_text("Whole class: 4 rolls")
    assert counts_on(tally) == after
