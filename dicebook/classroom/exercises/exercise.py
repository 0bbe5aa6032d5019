"""What every exercise has: a question, a checker, a hint and a worked solution."""

import re
import zlib
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from inspect import cleandoc
from typing import Any, Literal, NamedTuple, Self, TypeAlias

from dicebook.classroom.exercises import markup
from dicebook.classroom.exercises.saved import checked_id
from dicebook.classroom.exercises.wording import WORDING
from dicebook.classroom.panel import Panel, State
from dicebook.classroom.parts import Html, Part
from dicebook.errors import DiceError

Level = Literal["guess", "check", "warm-up", "core", "stretch"]
Status = Literal["right", "near", "wrong", "unreadable", "written"]
#: Each wrong answer with its feedback, which may follow the name of a misconception.
Wrong: TypeAlias = Mapping[Any, str | tuple[str, str]] | Sequence[tuple[Any, ...]] | None

_LABELS = {
    "guess": "Guess",
    "check": "Quick check",
    "warm-up": "Warm-up",
    "core": "Core",
    "stretch": "Stretch",
}


class Coincidence(DiceError):
    """Two of an author's answers cannot be told apart."""


class Prompt(NamedTuple):
    """What an author gives for every kind of exercise."""

    id: str
    question: str
    hint: str
    solution: str
    level: Level


@dataclass(frozen=True)
class Verdict:
    """What a response earns. An "unreadable" response does not count as a try."""

    status: Status
    message: str
    mistake: str = ""  # the name of the misconception that the response shows

    def to_json(self) -> dict[str, str]:
        """The verdict as a page shows it."""
        named = {"mistake": self.mistake} if self.mistake else {}
        return {"status": self.status, "html": markup.html(self.message), **named}


@dataclass(frozen=True)
class Mistake:
    """A wrong answer that the author expects."""

    name: str  # as an answer key would print it
    response: object  # something a reader might give that shows it
    feedback: str


def feedback(message: str, status: str) -> str:
    """A message as HTML. The style sheet marks each status with a sign as well as a colour."""
    return f'<div class="db-verdict db-{status}">{markup.html(message)}</div>' if message else ""


def checksum(value: object) -> str:
    """Eight characters that change when the value does."""
    return f"{zlib.crc32(ascii(value).encode()):08x}"


def numerals(text: str) -> list[str]:
    """The numbers that are written in digits."""
    return re.findall(r"\d+(?:[.,]\d+)*", text)


class Exercise(Panel):
    """A subclass sets `_answer` and `_mistakes`, and then calls `_check_own_answers`."""

    kind = "exercise"
    _form: str
    _answer: str  # as a person would write it

    def __init__(self, prompt: Prompt) -> None:
        id, question, hint, solution, level = prompt
        self._id = checked_id(id)
        self.saves = ("answers", id)
        if not isinstance(level, str) or level not in _LABELS:
            raise self._author_error(f"the level is {level!r}. Use one of: {', '.join(_LABELS)}.")
        self._level = level
        self._question = self._required_text("the question", question)
        self._hint = self._required_text("the hint", hint)
        self._solution = self._required_text("the solution", solution)
        self._mistakes: list[Mistake] = []
        self._misconceptions: dict[str, str] = {}  # the name that goes with each piece of feedback
        self._wrong_is_dict = self._is_higher = False
        self._first_wording = self._question
        self._variant: object = None  # what tells a recipe's variants apart
        self._pictures: Sequence[Any] = ()
        self._method: list[str] = []

    def formerly(self, question: str) -> Self:
        """The wording under which a release up to babf1f3 saved answers. See `_worded_fingerprint`."""
        self._first_wording = question or self._first_wording
        return self

    def showing(self, *pictures: Any) -> Self:
        """Put pictures or tables under the question, on the screen and on paper."""
        self._pictures = pictures
        return self

    def method(self, *steps: str) -> Self:
        """Give the steps of working that each earn a mark in a paper's mark scheme."""
        self._method = [self._required_text("a step of the method", each) for each in steps]
        return self

    def higher(self, is_higher: bool = True) -> Self:
        """Mark the question as Higher tier, which keeps it off a Foundation paper."""
        self._is_higher = bool(is_higher)
        return self

    def check(self, response: object) -> Verdict:
        """The verdict on a response, with the message that a reader would see. Nothing is saved."""
        return self._with_opening(self._bare_verdict(response))

    def _bare_verdict(self, response: object) -> Verdict:
        """The verdict without its opening words."""
        try:
            return self._judge(response)
        except DiceError as error:
            return Verdict("unreadable", str(error))

    def _with_opening(self, verdict: Verdict) -> Verdict:
        if verdict.status in ("unreadable", "written"):
            return verdict
        of_guess = "rightGuess" if verdict.status == "right" else "guess"
        opening = WORDING["openings"][of_guess if self._level == "guess" else verdict.status]
        name = self._misconceptions.get(verdict.message, "")
        return replace(verdict, message=f"{opening} {verdict.message}".strip(), mistake=name)

    @abstractmethod
    def _judge(self, response: object) -> Verdict:
        """Mark a response, or raise DiceError if it cannot be read."""

    def _right_response(self) -> object:
        """A response that is right. Each of `_mistakes` holds one that is not."""
        return self._answer

    def _identity(self) -> object:
        """What makes a saved response out of date when it changes. It holds no wording."""
        return self._answer

    def _worded_identity(self) -> object:
        return self._identity()

    def _author_error(self, problem: str, kind: type[DiceError] = DiceError) -> DiceError:
        return kind(f"Exercise {self._id!r}: {problem}")

    def _required_text(self, name: str, text: object) -> str:
        if not isinstance(text, str) or not text.strip():
            raise self._author_error(f"{name} must be some text, not {text!r}.")
        if re.search(r"\]\((?!#)[^)]*\)", re.sub(r"`+[^`]*`+", "", text)):
            raise self._author_error(f"{name} links outside the page. Write a link as [words](#anchor).")
        return cleandoc(text).strip()

    def _wrong_answers(self, wrong: object) -> list[tuple[Any, str]]:
        """The author's `wrong`, as pairs of an answer and its feedback."""
        if isinstance(wrong, Mapping):
            self._wrong_is_dict = True
            wrong = [(key, *says) if isinstance(says, tuple) else (key, says) for key, says in wrong.items()]
        wrong = [] if wrong is None else wrong
        if not isinstance(wrong, list) or not all(
            type(each) is tuple and 1 < len(each) < 4 for each in wrong
        ):
            raise self._author_error(
                "`wrong` must be a dict from each wrong answer to its feedback, "
                "or a list of (answer, feedback) or (answer, misconception, feedback)."
            )
        pairs = []
        for answer, *named, text in wrong:
            says = self._required_text("the feedback on a wrong answer", text)
            name = self._required_text("a misconception's name", named[0]) if named else ""
            if self._misconceptions.setdefault(says, name) != name:
                raise self._author_error("two different misconceptions have the same feedback. Reword one.")
            pairs.append((answer, says))
        return pairs

    def _check_own_answers(self) -> None:
        """Refuse an exercise whose own answers would not be marked as its author meant."""
        if self.check(self._right_response()).status != "right":
            raise self._author_error(f"the answer {self._answer[:40]} is too long to be typed in.")
        for mistake in self._mistakes:
            verdict = self._bare_verdict(mistake.response)
            if verdict.status == "right" or (
                verdict.status == "near" and verdict.message != mistake.feedback
            ):
                raise self._author_error(
                    f"the wrong answer {mistake.name} would be marked right. Take it out.", Coincidence
                )
            twins = sum(other.name == mistake.name for other in self._mistakes) > 1
            if twins or verdict.message != mistake.feedback:
                raise self._author_error(
                    f"the wrong answer {mistake.name} coincides with another. Keep only one.", Coincidence
                )

    def _prove(self) -> None:
        """Raise Coincidence if this is not fit to be a variant, whose numbers no author has looked at."""
        if self._wrong_is_dict:
            raise self._author_error(
                "in a recipe, give `wrong` as a list of (answer, feedback), since a dict would hide "
                "two wrong answers that come out the same."
            )

    @property
    def _fingerprint(self) -> str:
        return checksum((self._id, self._form, self._identity(), self._variant))

    @property
    def _worded_fingerprint(self) -> str:
        """What releases up to babf1f3 saved answers under. Their work depends on this exact form."""
        return checksum((" ".join(self._first_wording.split()), self._worded_identity(), *self._pictures))

    @property
    def _words(self) -> str:
        """All that the reader is given, in plain text."""
        return " ".join([self._question_text(), *map(repr, self._pictures)])

    @property
    def _numbers(self) -> set[str]:
        """Two questions that share one of these have the same answer, from the same numbers or working."""
        asked, working = numerals(self._words), numerals(self._solution)
        keys = [("asked", asked)] if asked else []
        if len(set(working)) > 2:
            keys.append(("working", working))
        return {f"{name} {sorted(set(found))}: {self._answer_in_brief()}" for name, found in keys}

    def _answer_in_brief(self) -> str:
        """The answer without the names and the things in its story."""
        return " ".join(numerals(self._answer)) or self._answer

    def start(self) -> State:
        return {"saved": None}

    def step(self, state: State, name: str, value: Any) -> State:
        return state

    def view(self, state: State) -> Sequence[Part]:
        level = f'<span class="db-level">{self._label}</span>'
        folds = "".join(
            f"<details><summary>{name}</summary>{markup.html(text)}</details>"
            for name, text in (("Hint", self._hint), ("Solution", self._solution))
        )
        return [
            Html("db-question", level + self._question_html()),
            Html("db-help", f'<div class="db-folds">{folds}</div>'),
        ]

    def details(self) -> dict[str, Any]:
        return {
            "id": self._id,
            "form": self._form,
            "level": self._level,
            "fingerprint": self._fingerprint,
            "wordedFingerprint": self._worded_fingerprint,
            "words": self._words,
            "numbers": sorted(self._numbers),
            "higher": self._is_higher,
            "question": self._question_html(),
            "method": [markup.html(step) for step in self._method],
            "options": [],
            "sides": None,
            "cells": [],
            "answer": self._answer,
            "hint": markup.html(self._hint),
            "solution": markup.html(self._solution),
            "wrong": [
                {"answer": each.name, "feedback": markup.html(each.feedback), "mistake": self._name_of(each)}
                for each in self._mistakes
            ],
            "marking": None,
        }

    @property
    def _label(self) -> str:
        return _LABELS[self._level] + " · Higher" * self._is_higher

    def _name_of(self, mistake: Mistake) -> str:
        return self._misconceptions.get(mistake.feedback, "")

    def _question_html(self) -> str:
        drawn = "".join(f"<div>{each._repr_html_()}</div>" for each in self._pictures)
        return markup.html(self._question) + (drawn and f'<div class="db-pictures">{drawn}</div>')

    def _question_text(self) -> str:
        """The question in plain text."""
        return self._question

    def text(self, state: State) -> str:
        names = [self._name_of(each) and f" ({self._name_of(each)})" for each in self._mistakes]
        return "\n".join(
            [
                f"{self._label} ({self._id}): {self._question_text()}",
                *map(repr, self._pictures),
                f"Answer: {self._answer}",
                *(
                    f"If {each.name}{name}: {each.feedback}"
                    for each, name in zip(self._mistakes, names, strict=True)
                ),
                *(f"Method: {step}" for step in self._method),
                f"Hint: {self._hint}",
                f"Solution: {self._solution}",
            ]
        )
