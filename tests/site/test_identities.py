"""A saved answer stays marked while a question is reworded, and only then."""

import json
from pathlib import Path

import pytest

from dicebook import DiceError
from dicebook.classroom import ask_choice, ask_number, ask_why, recipe
from dicebook_site.copies.identities import settle
from tests.books import RELEASED

HELP = {"hint": "Count.", "solution": "Count them."}
FIVE = "You roll two six-sided dice. What is the chance of a total of 5?"


class Notebook:
    """Stores its record between edits, as `dicebook refresh` does."""

    def __init__(self):
        self.metadata = {}

    def refresh(self, *panels):
        details = [panel.details() for panel in panels]
        settle(self.metadata, details)
        self.metadata = json.loads(json.dumps(self.metadata))
        return details[-1]


@pytest.fixture(params=["from a release", "added later"])
def notebook(request):
    notebook = Notebook()
    if request.param == "added later":
        notebook.refresh(ask_number("other", "One?", answer=1, **HELP))
    return notebook


def number(question, answer="4/36"):
    return ask_number("q", question, answer=answer, **HELP)


def choice(*options, answer=0):
    return ask_choice("q", "Which is likelier?", options=options, answer=options[answer], **HELP)


@pytest.mark.parametrize(
    "reworded",
    [
        number(FIVE.replace(" What", "  What")),
        number(FIVE.replace("chance", "probability"), "1/9"),
        number("A pair of dice are numbered 1 to 6. How likely is a total of 5?"),
        number("Two 6-sided dice are rolled. Find P(the total is five)."),
    ],
)
def test_rewording_keeps_the_fingerprint(notebook, reworded):
    assert notebook.refresh(number(FIVE))["fingerprint"] == notebook.refresh(reworded)["fingerprint"]


@pytest.mark.parametrize(
    "changed",
    [
        number(FIVE.replace("5", "6"), "5/36"),
        number(FIVE.replace("5", "9")),
        number(FIVE.replace("5", "nine")),
        number(FIVE.replace("six", "eight"), "4/64"),
        ask_why("q", FIVE, points=["Four rolls."], **HELP),
    ],
)
def test_another_question_gets_another_fingerprint_until_the_edit_is_undone(notebook, changed):
    first, second, again, undone = (
        notebook.refresh(each)["fingerprint"] for each in (number(FIVE), changed, changed, number(FIVE))
    )
    assert first == undone != second == again


def test_a_question_that_is_never_refreshed_on_disk_survives_rewording_too():
    """A workflow on GitHub refreshes, and stores nothing."""
    stored = Notebook()
    stored.refresh(ask_number("other", "One?", answer=1, **HELP))
    details = [number(FIVE).details(), number(f"Think. {FIVE}").details()]
    for each in details:
        settle(json.loads(json.dumps(stored.metadata)), [each])
    assert details[0]["fingerprint"] == details[1]["fingerprint"]


def test_a_reworded_option_is_still_the_one_that_was_picked(notebook):
    first = notebook.refresh(choice("Seven", "Twelve", "Niether"))
    notebook.refresh(choice("Seven", "Twelve", "Neither"))
    last = notebook.refresh(choice("A seven", "Twelve", "Neither"))
    assert first["fingerprint"] == last["fingerprint"]
    assert last["marking"]["reworded"] == {"Seven": 0, "Niether": 2}


def test_an_option_is_followed_when_it_is_reworded_and_moved(notebook):
    first = notebook.refresh(choice("Seven", "Twelve", "Niether", "Both"))["fingerprint"]
    moved = notebook.refresh(choice("Seven", "Neither", "Twelve", "Both"))
    assert (moved["fingerprint"], moved["marking"]["reworded"]) == (first, {"Niether": 1})
    assert notebook.refresh(choice("Seven", "Both", "Twelve", "Neither"))["marking"]["reworded"] == {
        "Niether": 3
    }
    assert notebook.refresh(choice("Seven", "Twelve", "The two", "None"))["fingerprint"] != first


def test_a_recipe_follows_its_first_parameters_and_its_variants_options(notebook):
    def refreshed(first, other):
        def make(a, b):
            return ask_choice("q", f"Is {a} or {b} even?", options=["Yes", other], answer="Yes", **HELP)

        return notebook.refresh(recipe(make, first, [(2, n) for n in range(40)], skill="Even"))

    before, after = refreshed((6, 8), "No"), refreshed((6, 6), "Never")
    assert before["fingerprint"] != after["fingerprint"]
    for old, new in zip(before["practice"], after["practice"], strict=True):
        assert (new["fingerprint"], new["marking"]["reworded"]) == (old["fingerprint"], {"No": 1})


@pytest.mark.parametrize(
    "changed", [choice("Red", "Blue"), choice("Seven", "Twelve", answer=1), choice("Seven", "Twelve", "Two")]
)
def test_other_options_make_another_question(notebook, changed):
    assert (
        notebook.refresh(choice("Seven", "Twelve"))["fingerprint"] != notebook.refresh(changed)["fingerprint"]
    )


def test_variants_keep_their_fingerprints_and_differ_from_each_other(notebook):
    def fingerprints(words, things):
        def make(count, thing):
            return ask_number("q", words.format(count=count, thing=thing), answer=count // 2, **HELP)

        made = recipe(make, (2, "cats"), [(n, each) for n in range(4, 24) for each in things], skill="Halve")
        return [each["fingerprint"] for each in notebook.refresh(made)["practice"]]

    before = fingerprints("Halve {count} {thing}.", ["dice", "coins"])
    assert fingerprints("What is half of {count} {thing}?", ["dice", "counters"]) == before
    assert len(set(before)) == 20


def test_a_record_from_a_newer_release_is_refused():
    with pytest.raises(DiceError, match="newer Dicebook"):
        settle({"dicebook": {"version": 2}}, [number(FIVE).details()])


def test_a_version_1_record_still_gives_its_fingerprint():
    record = json.loads(Path(__file__).with_name("record-version-1.json").read_text(encoding="utf-8"))
    options = ["2", "6", "7", "10", "12", "Any of them"]
    asked = ask_choice("guess-number", "Which total is best?", options=options, answer="7", **HELP).details()
    settle(record, [asked])
    assert (
        asked["fingerprint"]
        == json.loads((RELEASED / "babf1f3.json").read_text())["01-two-dice"]["guess-number"]
    )
    assert asked["marking"]["reworded"] == {"It makes no difference": 5}
