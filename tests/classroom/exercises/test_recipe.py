"""Named mistakes, written reasons, and recipes."""

import ast
import re
from fractions import Fraction
from itertools import product

import pytest

from dicebook import DiceError, classroom, pictures
from dicebook.classroom import ask_choice, ask_grid, ask_number, ask_why, recipe
from tests.chapters import BOOK, questions
from tests.panels import part, press, use

HELP = {"hint": "H.", "solution": "S."}
PAIRS = list(product(range(2, 9), repeat=2))


def rolls(a, b, hint="H."):
    wrong = [(a + b, "adds", "You added."), (a * a, "You squared.")]
    return ask_number("rolls", f"What is {a} × {b}?", answer=a * b, wrong=wrong, hint=hint, solution="S.")


def test_a_wrong_answer_of_any_kind_may_carry_a_name():
    number = ask_number(
        "a", "?", answer=5, wrong={3: ("order", "No."), 6: "Plain.", (9, None): ("big", "Less.")}, **HELP
    )
    assert [number.check(each).mistake for each in ("three", "6", "10", "5", "4")] == [
        "order",
        "",
        "big",
        "",
        "",
    ]
    assert number.check("3").message == "Not yet. No."
    choice = ask_choice(
        "b", "?", options=["a", "b"], answer="a", wrong=[("b", "order", "No.")], level="guess", **HELP
    )
    assert choice.check("b").mistake == "order"
    grid = ask_grid("c", "?", answer=[(1, 2), (2, 1)], wrong={((1, 2),): ("order", "No.")}, **HELP)
    assert grid.check([(1, 2)]).mistake == "order"


def test_a_written_reason_shows_the_model_answer_only_after_some_words():
    why = ask_why("why", "Why?", points=["One <b>.", "Two."], hint="H.", solution="The model.")
    press(use(why, response="dunno"), "check")
    assert "Write your reason" in part(why, ".db-feedback").text
    assert not part(why, ".db-points")
    press(use(why, response="it has <i>more</i> ways"), "check")
    assert "The model." in part(why, ".db-feedback").text
    assert "One <b>." in part(use(why, **{"point-0": True}), ".db-points label:has([checked])").text
    assert part(why, "textarea").text.strip() == "it has <i>more</i> ways"
    assert why.state["saved"]["status"] == "written"
    assert "1,000 characters" in why.check("word " * 201).message


def test_variants_differ_and_leave_out_those_whose_answers_coincide():
    made = recipe(rolls, (4, 6), PAIRS * 2, skill="Times", reserve=[(9, 2), (9, 3)])
    assert (len(made.practice), len(made.papers)) == (20, 8)
    asked = [tuple(map(int, re.findall(r"\d", each._question))) for each in questions(made)]
    assert asked[0] == (4, 6)
    assert len(set(asked)) == 29
    assert all(len({a * b, a + b, a * a}) == 3 for a, b in asked)


@pytest.mark.parametrize(
    ("words", "wrong"),
    [
        ("", [Fraction(10, 69)]),  # 0.14, like the answer
        ("", [Fraction(500, 999), Fraction(1, 2)]),
        (" Give it to 1 decimal place.", [Fraction(1, 8)]),
    ],
)
def test_a_variant_is_dropped_if_rounding_hides_its_mistake(words, wrong):
    def make(n):
        listed = [(each, f"Not {each}.") for each in wrong]
        return ask_number("a", f"What is number {n}?{words}", answer=Fraction(1, 7), wrong=listed, **HELP)

    with pytest.raises(DiceError, match="only 0 different variants, after 40 were dropped"):
        recipe(make, 0, range(40), skill="S")


@pytest.mark.parametrize(
    ("make", "problem"),
    [
        (lambda n: ask_number("a", f"{n}?", answer=n, wrong={-1: "No."}, **HELP), "as a list"),
        (lambda n: ask_number("a", f"{n}?", answer=n, level="guess", **HELP), "keeps its one form"),
        (lambda n: ask_number(f"a{n}", f"{n}?", answer=n, **HELP), "the same id"),
        (lambda n: ask_number("a", f"{n % 9}?", answer=n % 9, **HELP), "only 8 different"),
        (lambda n: n, "must return a question"),
    ],
)
def test_a_faulty_recipe_says_why(make, problem):
    with pytest.raises(DiceError, match=problem):
        recipe(make, 0, range(40), skill="S")


def test_a_paper_never_has_practised_numbers_and_a_reserve_changes_no_practice():
    def make(thing, n):
        return ask_number("a", f"Double {n} {thing}.", answer=2 * n, **HELP)

    stories = list(product(["cats", "dogs", "dice"], range(1, 11)))
    short = recipe(make, ("cats", 1), stories, skill="S")
    full = recipe(make, ("cats", 1), stories, skill="S", reserve=product(["cats"], range(1, 30)))
    seen = {each._answer for each in [full.first, *full.practice]}
    assert len(short.papers) < len(full.papers) == 8
    assert seen.isdisjoint(each._answer for each in [*short.papers, *full.papers])
    assert list(map(repr, short.practice)) == list(map(repr, full.practice))


def test_variants_may_differ_only_in_a_picture():
    def make(n):
        return ask_number("a", "Read it.", answer=1, **HELP).showing(pictures.table(["n"], [[n]], title="T"))

    assert "<caption>T</caption>" in recipe(make, 0, range(40), skill="S").details()["papers"][0]["question"]


def test_the_text_for_nbval_changes_with_any_variant():
    made = recipe(rolls, (4, 6), PAIRS, skill="Times")
    last = made.papers[0]._question

    def changed(a, b):
        return rolls(a, b, "Another hint.") if last == f"What is {a} × {b}?" else rolls(a, b)

    assert repr(recipe(changed, (4, 6), PAIRS, skill="Times")) != repr(made)
    assert repr(recipe(rolls, (4, 6), PAIRS, skill="Times")) == repr(made)


def test_in_a_notebook_another_comes_after_a_try_and_leaves_the_saved_answer():
    made = recipe(rolls, (4, 6), PAIRS, skill="Times")
    assert not part(made, ".db-another")
    press(use(made, response="24"), "check")
    seen = set()
    for _ in range(20):
        press(made, "another")
        press(made, "another")  # a double click
        seen.add(part(made, ".db-question").text)
        press(use(made, response="1"), "check")
    assert len(seen) == 20
    assert made.state["saved"]["response"] == "24"


def test_the_example_for_teachers_is_a_recipe_of_ten_lines():
    code = re.search(
        r"new numbers.*?```python\n(.*?)```", (BOOK / "your-own-copy.md").read_text("utf-8"), re.DOTALL
    )[1]
    assert len(code.splitlines()) <= 10
    *setup, last = ast.parse(code).body
    exec(ast.unparse(ast.Module(setup, [])), names := {"classroom": classroom})
    assert eval(ast.unparse(last), names).check("10").mistake == "adds-for-multiplies"
