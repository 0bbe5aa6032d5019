"""What every marking scheme has, and the verdicts that it gives. Its twin is `marker/scheme.ts`.

A scheme is all that is needed to mark one question. `check` uses the question's own, and whatever has no
chapter running, such as the class page, makes an equal one from the JSON in `details()["marking"]`.
"""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, Protocol, Self, TypeAlias

from dicebook.classroom.exercises import markup
from dicebook.classroom.exercises.wording import WORDING

Json: TypeAlias = dict[str, Any]


@dataclass(frozen=True)
class Verdict:
    """What a response earns. An "unreadable" response does not count as a try."""

    status: Literal["right", "near", "wrong", "unreadable", "written"]
    message: str
    mistake: str = ""  # the name of the misconception that the response shows
    expected: str = field(default="", repr=False)  # the name of the author's wrong answer that it matches
    parts: tuple["Verdict | None", ...] = ()  # of a question in parts; None for one that is not yet answered
    follows: bool = field(default=False, repr=False)  # it is right only given an earlier slip

    def with_opening(self, guess: bool = False) -> Self:
        """The verdict with its first words, such as "Not yet."."""
        of_guess = "rightGuess" if self.status == "right" else "guess"
        opening = WORDING["openings"][of_guess if guess else self.status]
        return replace(self, message=f"{opening} {self.message}".strip())

    def to_json(self) -> Json:
        """The verdict as a page shows it."""
        named = {"mistake": self.mistake} if self.mistake else {}
        parts = {"parts": [each and each.to_json() for each in self.parts]} if self.parts else {}
        return {"status": self.status, "html": markup.html(self.message), **named, **parts}


class Mistake(NamedTuple):
    """A wrong answer that the author expects."""

    name: str  # as an answer key would print it
    feedback: str
    misconception: str = ""
    example: Any = ""  # a response that makes the mistake, if the name is not one

    @property
    def response(self) -> Any:
        """Something that a reader might give."""
        return self.example or self.name

    @property
    def verdict(self) -> Verdict:
        """What it earns, less the opening words."""
        return Verdict("wrong", self.feedback, self.misconception, self.name)

    def to_json(self, guess: bool) -> Json:
        """A page cannot turn Markdown into HTML, so it is also given the finished verdict."""
        verdict = self.verdict.with_opening(guess).to_json()
        return {"name": self.name, "feedback": self.feedback, "verdict": verdict}

    @classmethod
    def from_json(cls, data: Json) -> Self:
        """The reverse of `to_json`."""
        return cls(data["name"], data["feedback"], data["verdict"].get("mistake", ""))


class Scheme(Protocol):
    """How one question is marked."""

    def mark(self, response: str) -> Verdict:
        """The verdict on a response, spelt as it is saved."""

    def to_json(self) -> Json:
        """`Marking` in `marker/parts.ts`. `schemes.from_json` is the reverse."""
