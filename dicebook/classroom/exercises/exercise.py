"""What every exercise has: a question, a checker, a hint and a worked solution."""

import re
import zlib
from abc import abstractmethod
from collections.abc import Mapping, Sequence
from inspect import cleandoc
from typing import Any, Literal, NamedTuple, Self, TypeAlias, get_args

from dicebook.classroom.exercises import markup
from dicebook.classroom.exercises.saved import checked_id
from dicebook.classroom.exercises.scheme import Mistake, Verdict
from dicebook.classroom.panel import Panel, State
from dicebook.classroom.parts import Html, Part
from dicebook.errors import DiceError

Level = Literal["guess", "check", "warm-up", "core", "stretch"]
#: Each wrong answer with its feedback, which may follow the name of a misconception.
Wrong: TypeAlias = Mapping[Any, str | tuple[str, str]] | Sequence[tuple[Any, ...]] | None


class Coincidence(DiceError):
    """Two of an author's answers cannot be told apart."""


class Prompt(NamedTuple):
    """What an author gives for every kind of exercise."""

    id: str
    question: str
    hint: str
    solution: str
    level: Level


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
    """What `ask_number` and the like return. Call one of those to make it."""

    kind = "exercise"
    _form: str
    _answer: str  # as a person would write it
    _key = ""  # the answer as a key prints it, where that differs
    _never_a_guess = ""  # what to call a form that cannot have the level "guess"

    def __init__(self, prompt: Prompt) -> None:
        id, question, hint, solution, level = prompt
        self._id = checked_id(id)
        self.saves = ("answers", id)
        if level not in get_args(Level):
            raise self._author_error(f"the level is {level!r}. Use one of: {', '.join(get_args(Level))}.")
        if level == "guess" and self._never_a_guess:
            raise self._author_error(f"{self._never_a_guess} cannot be a guess. Choose another level.")
        self._level = level
        self._question = self._required_text("the question", question)
        self._hint = self._required_text("the hint", hint)
        self._solution = self._required_text("the solution", solution)
        self._mistakes: list[Mistake] = []
        self._is_higher = False
        self._first_wording = self._question
        self._variant: object = None  # what tells a recipe's variants apart
        self._pictures: Sequence[Any] = ()
        self._method: list[str] = []
        self._follows = ""
        self._written: Exercise | None = None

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

    def follows(self, working: str) -> Self:
        """In `ask_parts`: how this number comes from earlier parts or entries, as in "{a} × 200".

        A reader who does that correctly with a wrong earlier answer gets the mark.
        """
        self._follows = self._required_text("the working that it follows", working)
        return self

    def on_paper(self, written: "Exercise") -> Self:
        """In `ask_parts`: print this `ask_why` in place of a choice, since a teacher can mark a reason."""
        if not isinstance(written, Exercise) or written._form != "why":
            raise self._author_error("`on_paper` takes a question from `ask_why`.")
        self._written = written
        return self

    def higher(self, is_higher: bool = True) -> Self:
        """Mark the question as Higher tier, which keeps it off a Foundation paper."""
        self._is_higher = bool(is_higher)
        return self

    @abstractmethod
    def check(self, response: object) -> Verdict:
        """The verdict on a response, with the message that a reader would see. Nothing is saved."""

    def _right_response(self) -> Any:
        """A response that is right. Each of `_mistakes` holds one that is not."""
        return self._key or self._answer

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
            "answer": self._key or self._answer,
            "hint": markup.html(self._hint),
            "solution": markup.html(self._solution),
            "wrong": [
                {"answer": each.name, "feedback": markup.html(each.feedback), "mistake": each.misconception}
                for each in self._mistakes
            ],
            "marking": None,
        }

    @property
    def _label(self) -> str:
        label = "Quick check" if self._level == "check" else self._level.capitalize()
        return f"{label} · Higher" if self._is_higher else label

    def _question_html(self) -> str:
        drawn = "".join(f"<div>{each._repr_html_()}</div>" for each in self._pictures)
        return markup.html(self._question) + (drawn and f'<div class="db-pictures">{drawn}</div>')

    def _question_text(self) -> str:
        """The question in plain text."""
        return self._question

    def outline(self) -> str:
        return "\n\n".join([f"**{self._label}.** {self._question_text()}", *map(repr, self._pictures)])

    def text(self, state: State) -> str:
        lines = [f"{self._label} ({self._id}): {self._question_text()}", *map(repr, self._pictures)]
        lines.append(f"Answer: {self._answer}")
        for each in self._mistakes:
            named = f" ({each.misconception})" if each.misconception else ""
            lines.append(f"If {each.name}{named}: {each.feedback}")
        lines += (f"Method: {step}" for step in self._method)
        if self._follows:
            lines.append(f"Follows: {self._follows}")
        if self._written:
            lines += [f"On paper: {self._written._question}", f"Look for: {self._written._answer}"]
        return "\n".join([*lines, f"Hint: {self._hint}", f"Solution: {self._solution}"])
