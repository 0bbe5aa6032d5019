"""Marks a response from an exercise's `marking` data alone, for a teacher who has no chapter running."""

import re
from fractions import Fraction
from typing import Any, NamedTuple

from dicebook.classroom.exercises.marking import COUNT_FOR_CHANCE, Rounding, Scheme, Span
from dicebook.classroom.exercises.reading import Reading
from dicebook.classroom.exercises.wording import SAYS
from dicebook.errors import DiceError


class Mark(NamedTuple):
    """What `check` would say, less its message."""

    status: str
    mistake: str = ""  # the name of a misconception


def mark(marking: dict[str, Any], response: str) -> Mark:
    """The mark of a response, spelt as it is saved."""
    match marking["form"]:
        case "number":
            return _number(marking, response)
        case "blanks":
            lines = response.split("\n") + [""] * len(marking["entries"])
            marks = (
                _number(each["scheme"], line) for each, line in zip(marking["entries"], lines, strict=False)
            )
            return min(marks, key=lambda each: (each.status != "unreadable", each.status == "right"))
        case "why":
            is_enough = len(re.findall(r"[^ \n]+", response)) >= marking["fewestWords"]
            return Mark("written" if is_enough and len(response) <= marking["longest"] else "unreadable")
        case "grid":
            cells = cells_in(response)
            if not cells or any(not 1 <= face <= marking["sides"] for cell in cells for face in cell):
                return Mark("unreadable")
            return _listed(marking, ", ".join(map(str, sorted(cells))), "wrong")
    return _listed(marking, response, "unreadable")


def cells_in(response: str) -> set[tuple[int, int]]:
    """The cells in a grid's response, such as "(1, 2), (2, 1)"."""
    return {(int(a), int(b)) for a, b in re.findall(r"\b(\d{1,3}), ?(\d{1,3})\b", response, re.ASCII)}


def _listed(marking: dict[str, Any], response: str, otherwise: str) -> Mark:
    verdict = dict(marking["verdicts"]).get(response, {"status": otherwise})
    return Mark(verdict["status"], verdict.get("mistake", ""))


def _number(marking: dict[str, Any], response: str) -> Mark:
    def exact(text: str | None) -> Any:
        return text and Fraction(text)

    # Each known answer's HTML stands in for its feedback, and so leads back to its name.
    values, spans, rounding = marking["values"], marking["spans"], marking["rounding"]
    names = {each["verdict"]["html"]: each["verdict"].get("mistake", "") for each in values + spans}
    names[SAYS["count"]] = COUNT_FOR_CHANCE
    scheme = Scheme(
        exact(marking["answer"]),
        [
            (
                Reading(exact(each["value"]), exact(each["unit"]), goes_on=each["goesOn"]),
                each["verdict"]["html"],
            )
            for each in values
        ],
        [(Span(exact(each["low"]), exact(each["high"])), each["verdict"]["html"]) for each in spans],
        marking["guess"],
        rounding and Rounding(exact(rounding["value"]), exact(rounding["asPercent"])),
        marking["units"],
        marking["forms"],
        counts=marking["counts"],
    )
    try:
        verdict = scheme.mark(response)
    except DiceError:
        return Mark("unreadable")
    return Mark(verdict.status, names.get(verdict.message, ""))
