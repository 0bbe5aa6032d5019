"""A mouse can reach every control of every panel, and none overlaps another.

Each mode of an explorer, a tally or the calculator is worked out here and put into the built page, so that
the test does not wait for the page's Python. Exercises need no Python, and are worked in the page.
"""

from base64 import b64encode
from itertools import product
from pathlib import Path
from random import Random

import nbformat
import pytest

from dicebook.classroom.parts import controls_in
from tests.classroom.tally.reading import workbook

pytestmark = pytest.mark.slow
BOOK = Path(__file__).parents[2] / "book"
FAULTS = Path(__file__).with_name("reach.js").read_text(encoding="utf-8")
SCREENS = {"laptop": {"width": 1366, "height": 768}, "phone": {"width": 360, "height": 640}}
SHOW = """(cell, html) => cell.querySelector(".db-panel").outerHTML = html"""
GO = """address => { history.pushState(null, "", address); dispatchEvent(new Event("popstate")) }"""

SHEET = [["The name of the group", "Total", "Notes"], ["The Owls at the back", 2, "fine"]]
UPLOAD = {"name": "week.xlsx", "data": b64encode(workbook(Monday=SHEET, Friday=SHEET)).decode()}
# Modes that only typing leads to: a preview, a question about a name, a file, and a question about counts.
TYPED = [
    ("task", "Paste or upload"),
    *[("cells", "group,total\nOwls,2"), ("add", None), ("cells", "group,total\nOwls,2\nOwls,2")],
    *[("add", None), ("skip", None), ("upload", UPLOAD), ("add", None)],
]


def explorers(notebook):
    """The panel of each cell that is tagged as one, by the cell's id."""
    cells, names = [each for each in nbformat.read(notebook, 4).cells if each.cell_type == "code"], {}
    for cell in cells:
        if "explorer" in cell.metadata.get("tags", []) and "classroom." in cell.source:
            setup, call = cell.source.split("classroom.", 1)
            exec(f"{cells[0].source}\n{setup}", names)
            yield cell.id, eval(f"classroom.{call}", names)


def values(control):
    if control.options:
        return [value for _, value in control.options]
    known = {"slider": [control.low, control.high], "switch": [True, False], "button": [None]}
    return known.get(control.kind, [])


def states(panel):
    """The states after each control has had each of its values, and then after some play at random."""
    random, state = Random(1), panel.start()
    yield state

    def events():
        return [(each.name, value) for each in controls_in(panel.view(state)) for value in values(each)]

    for event in events() + (TYPED if "task" in state else []):
        yield (state := panel.step(state, *event))
    for _ in range(20 if panel.kind == "explorer" and any(value is None for _, value in events()) else 0):
        yield (state := panel.step(state, *random.choice(events())))


def modes(panel):
    """The HTML for each different set of controls."""
    found = {}
    for state in states(panel):
        shape = tuple((each.kind, each.name) for each in controls_in(panel.view(state)))
        found.setdefault(shape, state)
    return [panel.html(state) for state in found.values()]


def exercise_kinds(page):
    """An exercise of each shape. Each diagram has its blanks in different places."""
    return page.locator(".db-cell-exercise:has(.db-panel)").evaluate_all("""cells => {
        const parts = ["textarea", ".db-options", ".db-cells", ".db-reply input", "svg[role]", "details"];
        const shape = cell => cell.querySelector(".db-blanks") ? cell.id
            : parts.filter(part => cell.querySelector(`.db-panel ${part}`))
                + cell.querySelector(".db-main")?.textContent;
        return Object.fromEntries(cells.map(cell => [shape(cell), cell.id.replace("cell-", "")]));
    }""")


def answer(root):
    """Answer an exercise, open its folds, and ask for another like it."""
    root.evaluate("""root => {
        for (const box of root.querySelectorAll("[type=text], textarea")) {
            box.value = box.matches("textarea") ? "Because each roll is as likely as any other." : "1/7";
            box.dispatchEvent(new Event("input", { bubbles: true }));
        }
        for (const part of ["[type=radio], .db-cell", ".db-main, .db-hands button"])
            root.querySelector(part)?.click();
        for (const fold of root.querySelectorAll(".db-panel details")) fold.open = true;
    }""")
    if (another := root.get_by_role("button", name="Another like this")).is_visible():
        another.dispatch_event("click")
        root.locator(".db-variant > .db-panel").wait_for()


def faults_of(reader, name, shown):
    """What is wrong with a cell's panel. `shown` is the HTML of its modes, or None for an exercise."""
    page, cell = reader.page, reader.cell(name)
    page.evaluate(GO, "?")
    is_step = name != "calculator" and "tag_about-code" not in cell.get_attribute("class")
    for place, screen in product(("page", "Present") if is_step else ("page",), SCREENS):
        page.set_viewport_size(SCREENS[screen])
        page.evaluate(GO, f"?present#cell-{name}" if place == "Present" else "?")
        root = page.locator(".db-slide") if place == "Present" else cell.locator(".cell_output")
        for number, html in enumerate(shown or ["unanswered", "answered"]):
            if shown:
                cell.evaluate(SHOW, html)
            elif html == "answered":
                answer(root)
            for fault in root.evaluate(FAULTS):
                yield f"{name}, mode {number}, {place} on a {screen}: {fault}"


def test_every_control_can_be_reached_and_overlaps_no_other(visit, site):
    reader, faults, tried = visit(site, service_workers="block", reduced_motion="reduce"), [], {}
    reader.context.route("**/worker.js", lambda route: None)  # Python never arrives
    for notebook in sorted(BOOK.glob("*.ipynb")):
        reader.open(f"book/{notebook.stem}.html").unfold()
        reader.stop_transitions()
        exercises = {kind: name for kind, name in exercise_kinds(reader.page).items() if kind not in tried}
        panels = {name: modes(panel) for name, panel in explorers(notebook)}
        tried |= exercises | {name: name for name in panels}
        for name, shown in (panels | dict.fromkeys(exercises.values())).items():
            faults += faults_of(reader, name, shown)
    assert not faults, "\n".join(faults)
    assert set(tried.values()) >= {"class-tally", "score-sheet", "calculator", "play-pig", "pick-nine"}
