"""Diagrams to fill in."""

import re

import pytest
from bs4 import BeautifulSoup

from dicebook import DiceError
from dicebook.classroom import ask_blanks
from dicebook.classroom.exercises.schemes import from_json
from dicebook.pictures import table, tree, venn

TREE = tree([("Red", "3/5", [("Red", "2/4"), ("Blue", "2/4")]), ("Blue", "2/5")])
TEXTS = {"hint": "H.", "solution": "S."}


def ask(**changes):
    arguments = {
        "diagram": TREE,
        "blanks": {"Blue": "They add up to 1.", "Red, then Red": "Count what is left."},
        "wrong": {"Red, then Red": [("3/5", "assumes-independence", "One has gone.")]},
    }
    return ask_blanks("bag", "Fill it in.", **arguments | TEXTS | changes)


@pytest.mark.parametrize(
    ("response", "status", "box", "says", "mistake"),
    [
        ("0.4\n1/2", "right", "", "Every entry", ""),
        ("1/5\n3/5", "wrong", "Blue", "add up to 1", ""),
        ("4/5\n1/2", "wrong", "Blue", "add up to 1", ""),
        ("2/5\n60%", "wrong", "Red, then Red", "One has gone", "assumes-independence"),
        ("2/5\n0", "wrong", "Red, then Red", "what is left", ""),
        ("1/5", "unreadable", "Red, then Red", "Type a number", ""),
        ("", "unreadable", "Blue", "Type a number", ""),
    ],
)
def test_the_verdict_names_one_box_and_gives_its_reason(response, status, box, says, mistake):
    verdict, marking = ask().check(response), ask().details()["marking"]
    assert (verdict.status, verdict.mistake) == (status, mistake)
    assert verdict == from_json(marking).mark(response)
    assert says in verdict.message
    assert re.findall("“(.*)”", verdict.message) == [box] * bool(box)


def test_widgets_keep_each_box_and_save_a_line_for_each():
    exercise = ask()
    exercise.controls["entry-1"].value = "2/4"
    exercise.controls["entry-0"].value = "2/5"
    exercise.controls["check"].click()
    assert exercise.state["saved"]["response"] == "2/5\n2/4"
    assert exercise.state["saved"]["status"] == "right"


@pytest.mark.parametrize(
    ("diagram", "name"),
    [
        (tree([("Ill", 77), ("Well", 23)], total=100), "Ill"),
        (venn("A", "B", [1, 2, 77, 4]), "B only"),
        (table(["", "Six", "Other"], [("Red", 1, 2), ("Blue", 77, 4)], title="Rolls"), "Blue, Six"),
    ],
)
def test_a_box_lies_where_its_hidden_answer_is_drawn_in_the_key(diagram, name):
    exercise = ask(diagram=diagram, blanks={name: "Because."}, wrong=None)
    details, page = exercise.details(), BeautifulSoup(exercise.html(exercise.start()), "html.parser")
    assert details["answer"] == f"{name}: 77"
    assert page.select_one(".db-blanks label").text == name
    for svg in page.svg, BeautifulSoup(details["blank"], "html.parser").svg:
        assert "77" not in svg.text + svg["aria-label"]
    answer = BeautifulSoup(details["filled"], "html.parser").find("text", string="77")
    place = page.select_one(".db-blanks label")["class"][-1]
    left, top = map(float, re.search(rf"{place}{{left:(.*?)%;top:(.*?)%", page.style.text).groups())
    width, height = map(float, page.svg["viewbox"].split()[2:])
    assert left * width / 100 == pytest.approx(float(answer["x"]), abs=1)
    assert top * height / 100 == pytest.approx(float(answer["y"]), abs=6)


@pytest.mark.parametrize(
    ("changes", "says"),
    [
        ({"blanks": {"Green": "No."}}, "among 'Red', 'Red, then Red'"),
        ({"blanks": {}}, "dict of reasons"),
        ({"blanks": {"Red, then Red": ""}}, "a reason must be"),
        ({"wrong": {"Red": {1: "No."}}}, "among those of `blanks`"),
        ({"wrong": {"Blue": {"0.4": "No."}}}, "would be marked right"),
        ({"diagram": "tree"}, "pictures.tree"),
        ({"diagram": venn("Blue", "B", ["x", 1, 1, 1]), "blanks": {"Blue only": "No."}, "wrong": {}}, "'x'"),
        ({"level": "guess"}, "cannot be a guess"),
    ],
)
def test_an_author_is_told_what_is_wrong(changes, says):
    with pytest.raises(DiceError, match=says):
        ask(**changes)
