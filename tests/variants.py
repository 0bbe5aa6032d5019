"""Checks a chapter's recipes against solvers that read each question's words and do not use the package."""

import re
from fractions import Fraction

from dicebook.classroom.exercises.recipe import Recipe
from tests.chapters import questions

WORDS = "zero one two three four five six seven eight nine ten eleven twelve".split()  # noqa: SIM905
NAMES = {word: number for number, word in enumerate(WORDS)} | {"twenty": 20, "thirty": 30}
NAMES |= {"fourteen": 14, "fifteen": 15, "sixteen": 16, "eighteen": 18}


def numbers(text):
    """The whole numbers in some text, in digits or in words, in order."""
    found = re.findall(rf"\d+(?:,\d{{3}})*|\b(?:{'|'.join(NAMES)})\b", text.lower())
    return [NAMES[each] if each in NAMES else int(each.replace(",", "")) for each in found]


def check_recipes(results, solvers):
    """`solvers` has a function for each recipe's id, from a question's text to its answer.

    The text ends with the question's options and pictures, a line each. The answer is an exact number, an
    option, a list of cells, a list of entries, or for a written question some phrases of the model answer.
    """
    recipes = {
        each.value.first._id: each.value for each in results.values() if isinstance(each.value, Recipe)
    }
    assert recipes.keys() == solvers.keys()
    for id, recipe in recipes.items():
        for each in questions(recipe):
            text = "\n".join([each._question_text(), *map(repr, each._pictures)])
            want = solvers[id](text)
            if each._form == "why":
                assert want and all(phrase in each._solution for phrase in want), (text, want)
            elif each._form == "number":
                assert each._scheme.answer == want, text
            elif each._form == "blanks":
                assert [entry._scheme.answer for entry in each._entries.values()] == list(
                    map(Fraction, want)
                ), text
            else:
                assert each.check(want).status == "right", text
