"""A homework's questions, in the form that `chapters.described` gives a chapter's."""

import re
from collections.abc import Sequence
from html import escape
from typing import Any

from dicebook.classroom.exercises.exercise import checksum
from dicebook.classroom.exercises.marking import NumberScheme
from dicebook.classroom.exercises.reading import read
from dicebook.classroom.exercises.scheme import Json, Mistake, Scheme
from dicebook.classroom.exercises.schemes import ChoiceScheme
from dicebook.classroom.exercises.tidying import words_in
from dicebook.classroom.tally.experiment import one_line

_GONE = {"form": "number", "level": "check", "question": "", "answer": "", "points": [], "variants": {}}


def described(questions: Sequence[Any], chapters: Sequence[Json]) -> tuple[list[Json], list[str]]:
    """Each question, with its number as its id; and a sentence for each that is not as it was set."""
    recipes = {(chapter["id"], each["id"]): each for chapter in chapters for each in chapter["exercises"]}
    found, changes = [], []
    for number, question in enumerate(questions, 1):
        numbered = {"id": str(number), "practice": []}
        if isinstance(question, dict):
            found.append(own_question(question) | numbered | {"skill": ""})
        elif (recipe := recipes.get((question[0], question[1]))) and recipe["practice"]:
            variants = {each["fingerprint"]: each for each in recipe["practice"]}
            found.append(recipe | numbered | {"variants": variants, "chapter": question[0]})
            if edition(recipe) != question[2]:
                changes.append(f"Q{number} has changed in the book since this homework was set.")
        else:
            parts = re.fullmatch(r"\w+/([2-6])", question[2])
            found.append(_GONE | numbered | {"skill": ""} | ({"parts": int(parts[1])} if parts else {}))
            changes.append(f"Q{number} is no longer in the book.")
    return found, changes


def edition(recipe: Json) -> str:
    """Four characters that change when any of a recipe's variants does, and then its number of parts, if any.

    With that number, a question that leaves the book keeps all its marks in a markbook.
    """
    parts = len(recipe["marking"].get("parts", []))
    return checksum(sorted(each["fingerprint"] for each in recipe["practice"]))[:4] + (
        f"/{parts}" if parts else ""
    )


def own_question(own: Json) -> Json:
    """A question that a teacher typed. web/src/homework/own.ts is its twin."""
    ask, words = own["ask"], words_in(own["ask"].lower())
    if {*"£$€"} & {*ask}:
        words = (*words, "#money")
    wrong = tuple(Mistake(answer, "") for answer, _ in own["wrong"])
    scheme: Scheme
    if "options" in own:
        scheme = ChoiceScheme(tuple(own["options"]), own["answer"], wrong, False)
    else:
        values = tuple((read(each.name, words)[0][0], each) for each in wrong)
        right = read(own["answer"], words)[0][0].value
        scheme = NumberScheme(right, False, values, own_words=(*words, "#chance") if 0 < right < 1 else words)
    return {
        "form": "choice" if "options" in own else "number",
        "level": "own",
        "fingerprint": "own",
        "question": f"<p>{escape(ask)}</p>".replace("\n", "<br>"),
        "answer": one_line(own["answer"], 200),
        "marking": scheme.to_json(),
        "points": [],
        "wrong": [{"answer": answer, "feedback": escape(feedback)} for answer, feedback in own["wrong"]],
    }
