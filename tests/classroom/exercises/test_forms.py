"""Exercises as panels: their widgets, their saved work and what they tell the build."""

import json
import subprocess
import sys
from fractions import Fraction

import ipywidgets as widgets
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicebook import DiceError
from dicebook.classroom import ask_choice, ask_grid, ask_number, ask_why, host

TEXTS = {"hint": "A <hint>.", "solution": "A **solution**."}


@pytest.fixture(autouse=True)
def answers(monkeypatch):
    monkeypatch.setattr(host, "current", host.Host())
    return host.current.work["answers"]


def number(question="Five?", **more):
    return ask_number("q", question, **{"answer": "4/36", "wrong": {"1/11": "Eleven."}, **TEXTS, **more})


def choice(**more):
    defaults = {"options": [7, "`a<b`", "Neither"], "answer": 7, "wrong": {"Neither": "One is."}}
    return ask_choice("q", "Which?", **{**defaults, **TEXTS, **more})


def grid(**more):
    defaults = {"answer": lambda a, b: a + b == 3, "sides": 4, "wrong": {((1, 2),): "Order."}}
    return ask_grid("q", "Three?", **{**defaults, **TEXTS, **more})


def find(panel, kind):
    def walk(widget):
        yield widget
        for child in getattr(widget, "children", ()):
            yield from walk(child)

    return [each for each in walk(panel.widget) if isinstance(each, kind)]


def says(panel):
    return next(each.value for each in find(panel, widgets.HTML) if "db-feedback" in each._dom_classes)


def check(panel):
    find(panel, widgets.Button)[0].click()


def answer(panel, text):
    find(panel, widgets.Text)[0].value = text
    check(panel)


def test_tries_drafts_and_enter(answers):
    panel = number()
    answer(panel, "1/0")
    assert (answers["q"]["status"], answers["q"]["tries"], answers["q"]["response"]) == ("draft", 0, "1/0")
    answer(panel, "1/11")
    check(panel)
    assert (answers["q"]["status"], answers["q"]["tries"]) == ("wrong", 1)
    assert "Eleven." in says(panel)
    (box,) = find(panel, widgets.Text)
    box.value = "1/9"
    assert says(panel) == ""
    box._handle_custom_msg({"event": "submit"}, [])
    fingerprint = panel.details()["fingerprint"]
    assert answers["q"] == {"question": fingerprint, "response": "1/9", "status": "right", "tries": 2}


def test_a_guess_is_recorded_and_stands_while_the_reader_types(answers):
    panel = number(level="guess")
    answer(panel, "1/11")
    assert "Guess noted. Eleven." in says(panel)
    find(panel, widgets.Text)[0].value = "2"
    assert (answers["q"]["status"], answers["q"]["response"]) == ("guessed", "1/11")


def test_each_form_is_restored(answers):
    answer(number(), "0.11")
    assert find(again := number(hint="New."), widgets.Text)[0].value == "0.11"
    assert "Right." in says(again)

    find(panel := choice(), widgets.RadioButtons)[0].value = "a<b"
    check(panel)
    assert find(again := choice(), widgets.RadioButtons)[0].value == "a<b"
    assert "Not yet" in says(again)

    for cell in find(panel := grid(), widgets.ToggleButton):
        cell.value = cell.description in ("1,2", "2,1")
    check(panel)
    assert (answers["q"]["response"], answers["q"]["status"]) == ("(1, 2), (2, 1)", "right")
    picked = [cell.tooltip for cell in find(grid(), widgets.ToggleButton) if cell.value]
    assert picked == ["First die 1, second die 2: picked", "First die 2, second die 1: picked"]


def test_a_saved_mark_is_not_trusted(answers):
    answer(number(), "1/2")
    answers["q"]["status"] = "right"
    assert "Not yet" in says(again := number())
    assert again.state["saved"]["status"] == "wrong"


def test_an_answer_to_a_changed_question_is_kept_but_unmarked(answers):
    answer(number(), "<i>1/9")
    answer(number(), "1/9")
    before = dict(answers["q"])
    changed = number(answer="5/36")
    assert find(changed, widgets.Text)[0].value == "1/9"
    assert "has changed" in says(changed)
    assert "You had <code>1/9</code>" in says(choice())
    assert answers["q"] == before


def test_the_fingerprint_is_stable_and_follows_what_was_asked():
    assert number()._fingerprint == number(answer=Fraction(1, 9))._fingerprint == "acd0e521"
    assert number()._worded_fingerprint == "92c27be0"
    panels = [number(), number(answer=1), choice(), choice(options=[7, "Neither"]), grid(), grid(sides=6)]
    assert len({each._fingerprint for each in panels}) == len(panels)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text() | st.sampled_from(["right", "7"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.text(), inner, max_size=2),
    max_leaves=3,
)


@settings(derandomize=True, deadline=None, database=None, max_examples=40)
@given(JSON, JSON, JSON, st.sampled_from([number, choice, grid]))
def test_any_saved_json_is_safe(response, status, tries, make):
    panel = make()
    record = {"question": panel._fingerprint, "response": response, "status": status, "tries": tries}
    host.current.save("answers", "q", record)
    check(panel)
    assert "db-verdict" in says(panel)


@pytest.mark.parametrize("make", [number, choice, grid])
def test_three_forms_and_details(make):
    panel = make()
    forms, metadata = panel._repr_mimebundle_()
    details = json.loads(json.dumps(metadata))["dicebook"]
    assert (details["kind"], details["id"], details["hint"]) == ("exercise", "q", "<p>A &lt;hint&gt;.</p>")
    assert panel.check(details["answer"]).status == panel.check(panel._right_response()).status == "right"
    (mistake,) = panel._mistakes
    assert panel.check(mistake.response).message == f"Not yet. {mistake.feedback}"
    assert all(text in forms["text/plain"] for text in (details["answer"], mistake.feedback, *TEXTS.values()))
    assert forms["text/html"].count("<details>") == 2
    assert not any(tag in forms["text/html"] for tag in ("<hint>", "a<b"))
    assert 'data-name="check"' in forms["text/html"]


def test_the_models_load_neither_ipywidgets_nor_ipython():
    code = """
import sys
from dicebook.classroom import ask_choice, ask_function, ask_grid, ask_number
panel = ask_number("q", "Q?", answer=1, hint="H.", solution="S.")
panel.html(panel.advance(panel.start(), None, [("response", "1"), ("check", None)])), panel.details()
assert not {"ipywidgets", "IPython"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True)


def test_a_grid_says_how_far_off_it_is():
    assert grid().details()["cells"] == [[1, 2], [2, 1]]
    assert "Every cell you picked belongs" in grid().check([(2, 1)]).message
    assert grid().check([(1, 2), (2, 1), (1, 1)]).message == "Not yet. 1 of your cells does not belong."
    assert grid().check([]).status == choice().check(None).status == "unreadable"


@pytest.mark.parametrize(
    ("make", "slip"),
    [
        (number, {"level": "hard"}),
        (number, {"hint": " "}),
        (number, {"solution": "See [this](https://example.org)."}),
        (choice, {"answer": 8}),
        (choice, {"options": [7, "7", "Neither"]}),
        (choice, {"options": "7 Neither"}),
        (choice, {"wrong": {7: "Right."}}),
        (choice, {"wrong": {"a<b": "One.", "`a<b`": "Two."}}),
        (grid, {"sides": 20}),
        (grid, {"answer": lambda a, b: False}),
        (grid, {"answer": lambda total: True}),
        (grid, {"answer": [(1, 5)]}),
        (grid, {"wrong": {((2, 1), (1, 2)): "Right."}}),
        (grid, {"wrong": {((1, 1),): "One.", (lambda a, b: a + b == 2): "Two."}}),
    ],
)
def test_slips_name_the_exercise(make, slip):
    with pytest.raises(DiceError, match="Exercise 'q'"):
        make(**slip)


def test_an_id_is_required():
    with pytest.raises(DiceError, match="cannot be an id"):
        ask_number("What is it?", "q", answer=1, **TEXTS)


def test_a_starter_is_added_to_a_reason_once():
    why = ask_why("why", "Why?", points=["One."], starters=["First", "So"], **TEXTS)
    state = why.start()
    for name in ("starter-0", "starter-0", "starter-1"):
        state = why.step(state, name, None)
    assert state["response"] == "First\nSo "
    with pytest.raises(DiceError, match="starters as a list"):
        ask_why("why", "Why?", points=["One."], starters="First", **TEXTS)
