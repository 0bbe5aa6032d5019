"""Questions in parts, and lists."""

from fractions import Fraction

import pytest

from dicebook import DiceError
from dicebook.classroom import ask_blanks, ask_choice, ask_list, ask_number, ask_parts, ask_why, recipe
from dicebook.pictures import venn

HELP = {"hint": "H.", "solution": "S."}


def survey(follows="{b} × 200", options=("Too few", "Too many")):
    return ask_parts(
        "survey",
        "A survey asks 20 pupils.",
        ask_blanks(
            "a", "Fill it in.", venn("C", "D", [5, 3, 8, 4]), blanks={"C only": "No.", "Both": "No."}, **HELP
        ),
        ask_number(
            "b", "Work out P(C).", answer="8/20", wrong=[("5/20", "misses", "Add the overlap.")], **HELP
        )
        .method("5 + 3")
        .follows("({C only} + {Both}) ÷ 20"),
        ask_number("c", "How many of 200 are in C?", answer=80, **HELP).follows(follows),
        ask_choice(
            "d", "Why?", options=options, answer=options[0], wrong=[(options[1], "big", "No.")], **HELP
        ).on_paper(ask_why("d", "Explain.", points=["It is small."], **HELP)),
    )


def marked(response):
    verdict = survey().check(response)
    parts = ["-" if not each else "follows" if each.follows else each.status for each in verdict.parts]
    return verdict.status, " ".join(parts)


@pytest.mark.parametrize(
    ("response", "whole", "parts"),
    [
        ("5\n3\n0.4\n80 pupils\nA", "right", "right right right right"),
        ("5\n3", "wrong", "right - - -"),
        ("\n\n\n80\nB", "wrong", "- - right wrong"),
        # One slip costs one part, however far it is carried.
        ("8\n3\n11/20\n110\nA", "wrong", "wrong follows follows right"),
        ("5\n3\n25%\n50\nA", "wrong", "right wrong follows right"),
        ("5\n3\n1/3\n67\nA", "wrong", "right wrong follows right"),
        # A rounded answer may be carried on as it was typed, or exactly.
        ("5.3\n3\n0.42\n83\nA", "wrong", "wrong follows follows right"),
        ("5.3\n3\n0.42\n84\nA", "wrong", "wrong follows follows right"),
        ("8\n3\n2/5\n80\nA", "wrong", "wrong right right right"),
        ("8\n3\n11/20\n120\nA", "wrong", "wrong follows wrong right"),
        # Nothing follows from a probability above 1, from 0, or from an empty box.
        ("5\n3\n3/2\n300\nA", "wrong", "right wrong wrong right"),
        ("5\n3\n0\n0\nA", "wrong", "right wrong wrong right"),
        ("20\n3\n23/20\n230\nA", "wrong", "wrong wrong wrong right"),
        ("\n\n\n110\n", "wrong", "- - wrong -"),
        # A check that costs no try tells nothing about the other parts.
        ("5\n\n2/5\n81\nA", "unreadable", "unreadable - - -"),
        ("5\n3\n2/5\nlots\nB", "unreadable", "- - unreadable -"),
        (" \n", "unreadable", "- - - -"),
    ],
)
def test_each_part_is_marked_and_follows_from_a_slip(response, whole, parts):
    assert marked(response) == (whole, parts)


def test_each_part_names_its_own_mistake():
    assert [each.mistake for each in survey().check("5\n3\n5/20\n50\nB").parts] == ["", "misses", "", "big"]


def test_in_a_notebook_each_part_keeps_its_own_feedback_and_is_restored():
    panel = survey()
    panel.controls["entry-0:a"].value, panel.controls["entry-1:a"].value = "8", "3"
    panel.controls["check:a"].click()
    panel.controls["response:b"].value = "11/20"
    assert "Look at the box" in panel.html(panel.state)
    panel.controls["check:c"].click()
    assert "Answer this part first" in panel.html(panel.state)
    panel.controls["check:b"].click()
    assert "follows correctly" in panel.html(panel.state)
    panel.controls["response:d"].value = "A"
    panel.controls["check:d"].click()
    assert panel.state["saved"]["response"] == "8\n3\n11/20\n\nA"
    again = survey(options=("A small sample", "A large one"))
    html = again.html(again.restore(again.start(), panel.state["saved"]))
    assert (html.count("db-right"), html.count("db-wrong"), html.count(" checked")) == (2, 1, 1)


def test_paper_gets_the_written_form_and_what_each_part_follows():
    parts = survey().details()["parts"]
    assert [each["form"] for each in parts] == ["blanks", "number", "number", "why"]
    assert [each["follows"] for each in parts[1:3]] == [
        "(their “C only” + their “Both”) ÷ 20",
        "their (b) × 200",
    ]


@pytest.mark.parametrize(
    ("follows", "says"),
    [("{b} × 100", "does not give the answer"), ("{d} × 200", "can follow only from"), ("{c}", "only from")],
)
def test_working_that_does_not_give_the_key_is_refused(follows, says):
    with pytest.raises(DiceError, match=says):
        survey(follows)


def test_a_right_answer_that_was_rounded_may_be_carried_on_and_pence_are_not_pounds():
    chance = ask_number("a", "Work out the probability.", answer="9/40", **HELP)
    money = ask_number("b", "Estimate the takings, in £.", answer=135, **HELP).follows("{a} × 600")
    statuses = {"138": "right", "£135": "right", "135 pounds": "right", "13500p": "right", "135p": "wrong"}
    asked = ask_parts("stall", "A stall.", chance, money)
    assert {typed: asked.check(f"0.23\n{typed}").status for typed in statuses} == statuses


def test_parts_must_be_lettered_and_markable():
    a, b = (ask_number(id, "How many?", answer=2, **HELP) for id in "ab")
    for parts in [a], [b, a], [a, "b"], [a, ask_why("b", "Why?", points=["So."], **HELP)]:
        with pytest.raises(DiceError, match="two to six parts"):
            ask_parts("story", "A story.", *parts)


def test_a_syllabus_is_codes_or_beyond():
    def half(number):
        return ask_number("half", f"Halve {number}.", answer=Fraction(number, 2), **HELP)

    assert (
        recipe(half, 2, range(4, 99, 2), skill="Halving", syllabus="P1 N5").details()["syllabus"] == "P1 N5"
    )
    with pytest.raises(DiceError, match="such as 'P6 P8'"):
        recipe(half, 2, range(4, 99, 2), skill="Halving", syllabus="Beyond GCSE")


@pytest.mark.parametrize(
    ("typed", "says"),
    [
        *((each, "Right") for each in ("2,4,6", "{6, 4, 2}", "2 4 6.", "2; 4 and 6", "A ∩ B = {2, 4, 6, 6}")),
        ("1, 3, 5", "odd"),
        ("2, 4", "more to find"),
        ("246", "does not belong"),
        ("2, 4, 6, 8", "does not belong"),
        *(
            (each, "with commas")
            for each in ("", "evens", "2-6", "2.4, 6", "not 2, 4, 6", "2, 4, 6" + " " * 80)
        ),
    ],
)
def test_a_list_is_read_in_any_order_and_never_guessed_at(typed, says):
    evens = ask_list("evens", "List them.", answer={2, 4, 6}, wrong=[({1, 3, 5}, "Those are odd.")], **HELP)
    assert says in evens.check(typed).message
