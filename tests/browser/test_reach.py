"""A mouse can reach every control of every panel, and none overlaps another.

Each mode of an explorer, a tally or the calculator is worked out here and put into the built page, so that
the test does not wait for the page's Python. Exercises need no Python, and are worked in the page.
"""

from base64 import b64encode
from itertools import product
from pathlib import Path
from random import Random

import pytest

from tests.browser.explorers import explorers
from tests.chapters import NOTEBOOKS
from tests.classroom.tally.reading import workbook
from tests.panels import controls_in

pytestmark = pytest.mark.slow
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


def modes(panel, seen):
    """The HTML for the opening state, and for each other set of controls that is not yet in `seen`."""
    found = []
    for state in states(panel):
        shape = tuple((each.kind, each.name) for each in controls_in(panel.view(state)))
        if not found or shape not in seen:
            found.append(panel.html(state))
        seen.add(shape)
    return found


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


def faults_of(reader, name, shown, place):
    """What is wrong with a cell's panel. `shown` is the HTML of its modes, or None for an exercise."""
    cell = reader.cell(name)
    root = cell.locator(".cell_output")
    if place == "Present":
        reader.page.evaluate(GO, f"?present#cell-{name}")
        root = reader.page.locator(".db-slide")
    for number, html in enumerate(shown or ["unanswered", "answered"]):
        if shown:
            cell.evaluate(SHOW, html)
        elif html == "answered":
            answer(root)
        for fault in root.evaluate(FAULTS):
            yield f"{name}, mode {number}: {fault}"


def faults_in_chapter(reader, panels):
    """To lay out a chapter is slow, so every panel is tried before the screen or the place changes."""
    steps = {
        name: shown
        for name, shown in panels.items()
        if name != "calculator" and "tag_about-code" not in reader.cell(name).get_attribute("class")
    }
    for (place, chosen), screen in product([("page", panels), ("Present", steps)], SCREENS):
        reader.resize(SCREENS[screen])
        for name, shown in chosen.items():
            yield from (f"{place} on a {screen}: {fault}" for fault in faults_of(reader, name, shown, place))


def test_every_control_can_be_reached_and_overlaps_no_other(visit, site):
    reader = visit(site, reduced_motion="reduce", service_workers="block").without_panel_python()
    faults, tried, seen = [], {}, set()
    for chapter in NOTEBOOKS:
        reader.open(f"book/{chapter}.html").unfold()
        reader.stop_transitions()
        exercises = {kind: name for kind, name in exercise_kinds(reader.page).items() if kind not in tried}
        panels = {name: modes(panel, seen) for name, panel in explorers(chapter).items()}
        tried |= exercises | {name: name for name in panels}
        faults += faults_in_chapter(reader, panels | dict.fromkeys(exercises.values()))
    assert not faults, "\n".join(faults)
    assert set(tried.values()) >= {"class-tally", "score-sheet", "calculator", "play-pig", "pick-nine"}
