"""Marks a question in parts, following through from an earlier slip. Its twin is `marker/parts.ts`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple

from dicebook.classroom.exercises.marking import NumberScheme
from dicebook.classroom.exercises.reading import read
from dicebook.classroom.exercises.scheme import Json, Scheme, Verdict
from dicebook.classroom.exercises.wording import SAYS, WORDING
from dicebook.classroom.exercises.working import value_of

LETTERS: str = WORDING["partLetters"]


class PartScheme(NamedTuple):
    """One part, whose response has a line for each of its `boxes`."""

    scheme: Scheme
    boxes: tuple[Scheme, ...]
    follows: str = ""  # how its answer comes from earlier boxes, such as "{0} * 200"


@dataclass(frozen=True)
class PartsScheme:
    """A response has a line for each box of each part. A reader may leave a part until later."""

    parts: tuple[PartScheme, ...]

    def split(self, response: str) -> list[str]:
        """The response to each part."""
        lines = iter(response.split("\n"))
        return ["\n".join(next(lines, "") for _ in part.boxes) for part in self.parts]

    def verdicts(self, response: str) -> list[Verdict | None]:
        """The verdict on each part, or None if it is empty."""
        typed: list[Fraction | None] = []  # the number in each box so far
        meant: list[Fraction | None] = []  # the same, or the exact value of one that is rightly rounded
        found: list[Verdict | None] = []
        for part, text in zip(self.parts, self.split(response), strict=True):
            verdict, exact = _marked(part, text, [followed(part, meant), followed(part, typed)])
            found.append(verdict if text.strip(" \n") else None)
            for box, line in zip(part.boxes, text.split("\n"), strict=True):
                typed.append(_value(box, line))
                if isinstance(box, NumberScheme) and box.mark(line).status == "right":
                    meant.append(box.answer)
                else:
                    meant.append(exact or typed[-1])
        return found

    def mark(self, response: str) -> Verdict:
        """A response that cannot all be read costs no try, so it is told nothing about its other parts."""
        parts = tuple(self.verdicts(response))
        unread = tuple(each if each and each.status == "unreadable" else None for each in parts)
        if any(unread) or not any(parts):
            return Verdict(
                "unreadable", next((each.message for each in unread if each), SAYS["noPart"]), parts=unread
            )
        if all(each and each.status == "right" for each in parts):
            return Verdict("right", "", parts=parts).with_opening()
        mistake = next((each.mistake for each in parts if each and each.mistake), "")
        return Verdict("wrong", "", mistake, parts=parts).with_opening()

    def to_json(self) -> Json:
        parts = [{"scheme": each.scheme.to_json(), "follows": each.follows} for each in self.parts]
        return {"form": "parts", "parts": parts}


def followed(part: PartScheme, values: Sequence[Fraction | None]) -> Fraction | None:
    """What a part's answer would be, if the earlier boxes were right to hold these values."""
    value = value_of(re.sub(r"\{(\d+)\}", lambda found: f"({values[int(found[1])] or '?'})", part.follows))
    return value if _is_sensible(value, part.scheme) else None


def _marked(
    part: PartScheme, text: str, others: Sequence[Fraction | None]
) -> tuple[Verdict, Fraction | None]:
    """The verdict on a part, and which of some other answers it gives, if it gives one."""
    verdict = part.scheme.mark(text)
    if verdict.status == "right" or not isinstance(part.scheme, NumberScheme):
        return verdict, None
    for theirs in (each for each in others if each and each != part.scheme.answer):
        own = replace(part.scheme, answer=theirs, values=(), spans=(), rounding=None).mark(text)
        if own.status == "right":
            return Verdict("right", SAYS["followed"], follows=True), theirs
        if own.status == "unreadable":
            verdict = own
    return verdict, None


def _value(box: Scheme, text: str) -> Fraction | None:
    """The number in a box. A list stands for how many members it has."""
    if box.mark(text).status == "unreadable":
        return None
    if not isinstance(box, NumberScheme):
        return Fraction(len(members_in(text)))
    value = read(text, box.own_words)[-1][0].value
    return value if _is_sensible(value, box) else None


def _is_sensible(value: Fraction | None, box: Scheme) -> bool:
    """Nothing follows from a negative count, or from a probability that is not between 0 and 1."""
    is_chance = isinstance(box, NumberScheme) and 0 < box.answer < 1
    return value is not None and value > 0 and not (is_chance and value >= 1)


def members_in(response: str) -> set[int]:
    """The whole numbers in a list."""
    return set(map(int, re.findall("-?[0-9]+", response)))
