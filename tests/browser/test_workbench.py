"""The reader's own notebook: written, arranged, saved, sent to, opened and handed in."""

import gzip
import json
import string
from base64 import b64decode
from pathlib import Path

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output
from playwright.sync_api import expect

from tests.browser.reader import Reader
from tests.browser.test_offline import KEEP, unplug

pytestmark = pytest.mark.slow
PAGE = "book/workbench.html"
SLIDER = """from ipywidgets import interact
@interact(n=(1, 5))
def show(n):
    print(n, "dice have", sides**n, "rolls")"""


@pytest.fixture
def pupil(visit, site):
    return visit(site).without_panel_python()


def press(reader, label):
    reader.page.locator("#db-app").get_by_role("button", name=label, exact=True).last.click()


def add(reader, source, kind="Code"):
    """Type a new last cell, and return its id."""
    press(reader, f"+ {kind}")
    row = reader.page.locator(".db-sheet > *").last
    expect(row.get_by_role("textbox")).to_be_focused()
    reader.page.keyboard.insert_text(source)
    return row.get_attribute("id").removeprefix("cell-")


def run(reader, cell, state="ok"):
    reader.press(cell, "Run")
    expect(reader.cell(cell).locator(".cell")).to_have_attribute("data-state", state)
    return reader.output(cell)


def holds(reader, *texts):
    expect(reader.page.locator(".db-sheet :is(.db-code, .db-words)")).to_have_text(list(texts))


def open_file(reader, path, text):
    path.write_text(text, encoding="utf-8-sig")
    with reader.page.expect_file_chooser() as chooser:
        press(reader, "Open .ipynb")
    chooser.value.set_files(path)


def test_a_slider_is_built_moved_reloaded_and_handed_in(pupil, visit, site):
    pupil.open(f"{PAGE}?code=hide")
    add(pupil, "# Ana's <b>dice</b>\n\nThere are $6^n$ rolls.", "Text")
    press(pupil, "Done")
    first = add(pupil, "sides = 6\nprint('<img src=x onerror=oops()>')")
    regret = add(pupil, "my_secret = 1")
    pupil.press(regret, "Delete")
    slider = add(pupil, SLIDER)
    run(pupil, slider).get_by_role("slider").press("ArrowRight")
    expect(pupil.output(slider)).to_contain_text("4 dice have 1296 rolls")

    pupil.page.reload()
    expect(pupil.page.get_by_role("heading", name="Ana's <b>dice</b>")).to_be_visible()
    expect(pupil.page.locator(".db-words .katex")).to_be_visible()
    expect(pupil.output(first)).to_have_text("<img src=x onerror=oops()>")
    pupil.state_is("idle")
    assert pupil.violations() == []
    press(pupil, "Run all")
    expect(pupil.output(slider)).to_contain_text("3 dice have 216 rolls")
    pupil.type_name("Ana")
    pupil.my_work("Hand in")
    line = pupil.page.get_by_label("Your work as one line").input_value()
    work = gzip.decompress(b64decode(line.split(".")[2] + "==")).decode()
    assert "interact" in work and "my_secret" not in work

    teacher = visit(site).open("book/teachers/class.html")
    teacher.page.get_by_label("paste the lines").fill(line)
    teacher.page.get_by_role("button", name="Add the lines").click()
    teacher.page.get_by_text("Ana: 3 cells").click()
    bench = teacher.page.locator(".db-bench")
    expect(bench.locator("p")).to_contain_text("# Ana's <b>dice</b>")
    assert bench.locator("pre").last.text_content() == SLIDER
    expect(bench.locator("samp").first).to_have_text("<img src=x onerror=oops()>")


def test_undo_outlasts_a_reload_and_two_tabs_and_the_next_pupil_sees_nothing(pupil):
    pupil.open(PAGE).load_work(Path(__file__).with_name("work-version-3.json"))
    expect(pupil.page.locator(".db-work")).to_contain_text("Zoë Ito (2 workbench cells)")
    pupil.page.keyboard.press("Escape")
    other = Reader(pupil.context, pupil.server).open(PAGE)
    expect(other.output("sum")).to_have_text("42")
    other.cell("notes").get_by_role("button", name="+ Code").dblclick()
    expect(other.page.get_by_label("Python code").first).to_be_focused()
    other.page.keyboard.type("print('deleted')")
    holds(pupil, "My game", "print('deleted')", "print(6 * 7)")
    expect(pupil.cell("sum").locator(".cell")).to_have_attribute("data-state", "stale")
    expect(other.open(PAGE).output("sum")).to_be_empty()  # the code above it has changed

    pupil.cell("sum").get_by_role("button", name="Move up").click()
    pupil.edit("sum", "typed_later")
    holds(other, "My game", "typed_later", "print('deleted')")
    pupil.cell("notes").get_by_role("button", name="Delete").dblclick()
    holds(other, "typed_later", "print('deleted')")
    press(pupil, "Delete all")
    pupil.page.reload()
    for _ in range(3):
        press(pupil, "Undo")
    holds(pupil, "My game", "print('deleted')", "typed_later")
    press(pupil, "Redo")
    holds(other, "My game", "typed_later", "print('deleted')")

    pupil.my_work("Someone else’s turn")
    pupil.page.get_by_label("Someone new?").fill("Ben")
    pupil.page.get_by_role("button", name="Start", exact=True).click()
    for tab in (pupil, other):
        holds(tab)
        expect(tab.page.get_by_role("button", name="Undo", exact=True)).to_be_disabled()


def test_every_key_types_and_a_new_roll_outdates_the_cells_below(pupil):
    first = add(pupil.open(PAGE), "")
    pupil.page.keyboard.type(f"def roll():\nreturn (id(object()),\nrandom())\n# {string.punctuation}\n")
    lines = pupil.cell(first).locator(".cm-line").all_text_contents()
    assert lines[1:4] == ["    return (id(object()),", "            random())", f"    # {string.punctuation}"]
    pupil.edit(first, "")
    pupil.page.keyboard.type("from random import random\ndef roll():\nreturn random() / 2\nx = roll()\nx")
    second = add(pupil, "x")
    assert run(pupil, second).inner_text() == pupil.output(first).inner_text()
    run(pupil, first)
    expect(pupil.cell(second).locator(".cell")).to_have_attribute("data-state", "stale")

    pupil.wait_until_kept()
    unplug(pupil)
    expect(pupil.open(PAGE).output(first)).to_contain_text("0.")
    expect(pupil.output(second)).to_be_empty()
    expect(run(pupil, second)).to_contain_text("0.")


def test_a_python_lesson_is_presented_with_the_books_own_code_to_its_end(pupil):
    pupil.open("book/python-1-roll.html").edit("first-print", "print('private')")
    pupil.page.get_by_role("button", name="Present").click()
    slides, forward = [], pupil.page.get_by_role("button", name="Next")
    while forward.get_attribute("aria-disabled") == "false":
        slides.append(pupil.page.locator(".db-slide").inner_text())
        forward.click()
    assert "private" not in "".join(slides)
    assert any('print("The total is")' in each for each in slides)
    assert any("Simulate 1,000 tries" in each for each in slides)


def test_an_opened_notebook_runs_nothing_and_a_wrong_file_changes_nothing(pupil, tmp_path):
    script = '<img src="x" onerror="oops()"><script>oops()</script>'
    outputs = [
        new_output(
            "display_data", {"text/html": script, "application/javascript": "oops()", "text/plain": script}
        ),
        new_output("display_data", {"image/svg+xml": '<svg onload="oops()"/>'}),
        new_output("error", ename="E", evalue="", traceback=["\x1b[31mNameError\x1b[0m"]),
    ]
    words = f"{script} [a](javascript:oops()) ![b](http://pictures.invalid/b.png) "
    words += r"$\href{javascript:oops()}{c}$"
    cells = [
        new_markdown_cell(f"{words} [d](01-two-dice.ipynb#top)"),
        new_code_cell("1 / 0", outputs=outputs),
    ]
    text = nbformat.writes(new_notebook(cells=cells))
    pupil.open(PAGE)
    add(pupil, "mine = 1")
    for content, says in [
        (text[:-9], "not a Jupyter notebook"),
        ('{"nbformat": 3, "worksheets": []}', "not in version 4"),
        (json.dumps(json.loads(text) | {"metadata": {"kernelspec": {"language": "R"}}}), "is in R"),
        (" " * 10_000_001, "larger than 10 MB"),
    ]:
        open_file(pupil, tmp_path / "a.ipynb", content)
        expect(pupil.page.locator("#db-app")).to_contain_text(says)
    open_file(pupil, tmp_path / "a.ipynb", json.dumps(json.loads(text) | {"cells": cells * 100}))
    press(pupil, "After my cells")
    expect(pupil.page.locator("#db-app")).to_contain_text("holds up to 200 cells")
    holds(pupil, "mine = 1")

    open_file(pupil, tmp_path / "a.ipynb", text)
    press(pupil, "In place of my cells")
    expect(pupil.page.locator(".db-sheet .cell_output")).to_have_text(f"{script}\n[A picture]\nNameError")
    expect(pupil.page.locator(".db-words .katex")).to_be_visible()
    expect(pupil.page.locator(".db-words")).to_contain_text(script)
    links = pupil.page.locator(".db-sheet a").evaluate_all("all => all.map(a => a.getAttribute('href'))")
    assert links == ["http://pictures.invalid/b.png", "01-two-dice.html#top"]
    expect(pupil.page.locator(".db-sheet :is(img, script, svg[onload])")).to_have_count(0)
    pupil.state_is("idle")
    press(pupil, "Undo")
    holds(pupil, "mine = 1")


def test_cells_prompts_and_the_starter_are_sent_and_run_with_no_network(pupil):
    pupil.open("book/python-1-roll.html?code=hide").my_work(KEEP)
    expect(pupil.page.locator(".db-work")).to_contain_text("is on this device")
    pupil.page.keyboard.press("Escape")
    unplug(pupil)
    pupil.edit("your-two-dice", 'checked("two-dice")\ntotal = randint(4, 4) * 2\nprint(total)')
    pupil.cell("your-two-dice").get_by_role("button", name="Send to workbench").dblclick()
    expect(pupil.cell("your-two-dice")).to_contain_text("Sent.")
    pupil.page.get_by_role("button", name="Send this to the workbench").click()
    pupil.open("book/project-starter.html").page.get_by_role("button", name="Copy this notebook").click()
    pupil.page.get_by_role("link", name="Open the workbench").click()

    rows = pupil.page.locator(".db-sheet > *")
    expected = [
        "From Python 1: Roll",
        "from random import randint",
        "randint(4, 4)",
        "From",
        "A gambler bets",
    ]
    for place, words in enumerate(expected):
        expect(rows.nth(place)).to_contain_text(words)
    expect(rows.nth(6).get_by_role("heading", name="Project starter")).to_be_in_viewport()
    press(pupil, "Run all")
    expect(pupil.page.locator(".db-sheet .cell").last).to_have_attribute("data-state", "ok")
    expect(rows.nth(2).locator(".cell_output")).to_have_text("8")
    pupil.open("book/01-two-dice.html")
    expect(pupil.page.locator("#send-investigate")).to_be_hidden()  # the link's choice holds here
