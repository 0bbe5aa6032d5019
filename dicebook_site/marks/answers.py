"""One saved answer, marked afresh. docs/class.md says what each status means."""

import re
from functools import cached_property
from html import unescape
from typing import Any, NamedTuple

from dicebook.classroom.exercises import schemes
from dicebook.classroom.exercises.parts_scheme import LETTERS, PartsScheme
from dicebook.classroom.exercises.saved import Saved
from dicebook.classroom.exercises.scheme import Json, Scheme, Verdict

MOST_RESPONSES = 20
_LONGEST_CODE = 20_000


class Attempt(NamedTuple):
    """`Answer` in web/src/page/work/answers.ts, of either version, made safe to use."""

    last: Saved
    history: list[str]  # the responses that were checked
    hint: bool | None
    solution: bool | None
    at: int | None
    ticked: list[int]
    cell: str | None
    solved: bool

    @staticmethod
    def from_json(found: Any) -> "Attempt | None":
        if not (last := Saved.from_json(found)):
            return None

        def field(name: str, kind: type) -> Any:
            return found[name] if type(found.get(name)) is kind else None

        checked = [
            _text(each) for each in (field("history", list) or [])[:MOST_RESPONSES] if type(each) is str
        ]
        if last.status != "draft" and last.response and checked[-1:] != [last.response]:
            checked.append(last.response)
        ticked = [each for each in field("ticked", list) or [] if type(each) is int]
        helps = field("hint", bool), field("solution", bool)
        solved = bool(field("solved", bool)) or last.status not in ("draft", "wrong")
        return Attempt(last, checked, *helps, field("at", int), ticked, field("cell", str), solved)


def _text(typed: str, longest: int = 2000) -> str:
    return typed[:longest].encode(errors="replace").decode()


class Mark(NamedTuple):
    """What the report says of one response."""

    status: str
    mistake: str = ""  # the name of a misconception


def _mark(verdict: Verdict, is_guess: bool = False) -> Mark:
    missed = "guessed" if is_guess else "wrong"
    return Mark(missed if verdict.status in ("wrong", "near") else verdict.status, verdict.mistake)


def _described(scheme: Scheme, text: str, marked: Mark) -> Json:
    """A reworded option is given as it now reads. A wrong diagram says which of its boxes are wrong."""
    response = {"text": text, **marked._asdict()}
    if isinstance(scheme, schemes.ChoiceScheme):
        response["text"] = scheme.present_text(text)
    elif isinstance(scheme, schemes.BlanksScheme) and marked.status == "wrong":
        lines, faults = scheme.lines(text), scheme.faults(text)
        response["faults"] = "; ".join(f"{lines[label].strip()} for “{label}”" for label in faults)
    return response


def _described_parts(scheme: PartsScheme, text: str) -> list[Json]:
    """Each part that has an answer."""
    found = zip(LETTERS, scheme.parts, scheme.split(text), scheme.verdicts(text), strict=False)
    return [
        _described(part.scheme, typed, _mark(verdict)) | {"part": letter, "follows": verdict.follows}
        for letter, part, typed, verdict in found
        if verdict
    ]


def letters_of(about: Json) -> list[str]:
    """The letter of each part. A question with no parts has one mark, and so one empty letter."""
    return list(LETTERS[: about.get("parts", 0)]) or [""]


class Question:
    """An exercise, or one practice variant, as `chapters.described` gives it.

    In a homework it may have `variants`, of which each pupil was asked one.
    """

    def __init__(self, about: Json) -> None:
        self.about = about
        self._marks: dict[str, Mark] = {}
        self._parts: dict[str, list[Json]] = {}

    @cached_property
    def _asked(self) -> dict[str, "Question"]:
        if "variants" in self.about:
            return {fingerprint: Question(each) for fingerprint, each in self.about["variants"].items()}
        return {self.about["fingerprint"]: self}

    def asked_in(self, attempt: Attempt) -> "Question | None":
        """The form of the question that was answered, unless it has changed since."""
        return self._asked.get(attempt.last.question)

    @property
    def is_in_words(self) -> bool:
        """Whether it asks for a reason or for code."""
        return self.about["form"] in ("why", "function")

    @property
    def is_automatic(self) -> bool:
        """Whether it can be marked without the teacher."""
        return not self.is_in_words and self.about.get("variants") != {}

    @cached_property
    def scheme(self) -> Scheme:
        """Every form has one but a function."""
        return schemes.from_json(self.about["marking"])

    def mark(self, response: str) -> Mark:
        """A class gives few different responses, so each is marked once."""
        if response not in self._marks:
            self._marks[response] = _mark(self.scheme.mark(response), self.about["level"] == "guess")
        return self._marks[response]

    def answer(self, pupil: str, attempt: Attempt, edits: Json) -> Json | None:
        """A pupil's part in the report, or None if they have done nothing here.

        Typing that was never checked counts as the last response, unless the question was settled.
        """
        asked = self.asked_in(attempt)
        if asked and asked is not self:
            answer = asked.answer(pupil, attempt, edits)
            return answer and answer | {"variant": attempt.last.question}
        texts, typed, more = attempt.history, attempt.last.response, Json()
        is_unchecked = bool(typed.strip()) and texts[-1:] != [typed]
        if not asked:
            if is_unchecked and not texts:
                texts = [typed]
            marks = [Mark("changed")] * len(texts)
        elif self.about["form"] == "function":
            status = attempt.last.status
            said = f"reported-{status}" if status in ("right", "wrong") else "not-run"
            marks = [Mark("")] * (len(texts) - 1) + [Mark(said)] if texts else []
            more["code"] = self._code(attempt, edits)
        else:
            marks = [self.mark(each) for each in texts]
            is_settled = any(each.status in ("right", "guessed") for each in marks)
            is_readable = "parts" in self.about or self.mark(typed).status != "unreadable"
            if is_unchecked and not is_settled and (not texts or is_readable):
                texts, marks, more["unchecked"] = [*texts, typed], [*marks, self.mark(typed)], True
            if points := self.about["points"]:
                more["ticked"] = [place for place in range(len(points)) if place in attempt.ticked]
        if not (texts or attempt.hint or attempt.solution):
            return None
        return {
            "pupil": pupil,
            "status": marks[-1].status if marks else "unanswered",
            "tries": max(attempt.last.tries, len(attempt.history)) + ("unchecked" in more),
            "responses": list(map(self._response, texts, marks)),
            "saw_hint": attempt.hint,
            "saw_solution": attempt.solution,
            **more,
        }

    def _response(self, text: str, marked: Mark) -> Json:
        if marked.status == "changed" or self.about["form"] == "function":
            return {"text": text, **marked._asdict()}
        if not isinstance(self.scheme, PartsScheme):
            return _described(self.scheme, text, marked)
        if text not in self._parts:
            self._parts[text] = _described_parts(self.scheme, text)
        parts = self._parts[text]
        words = " ".join(f"({each['part']}) {each['text']}" for each in parts)
        return {"text": words.replace("\n", "; "), **marked._asdict(), "parts": parts}

    def _code(self, attempt: Attempt, edits: Json) -> str:
        """An answer from the first release may not name its cell."""
        codes = {cell: code for cell, code in edits.items() if isinstance(code, str)}
        named = next((code for code in codes.values() if f'checked("{self.about["id"]}")' in code), "")
        return _text(codes.get(attempt.cell or "", named), _LONGEST_CODE)


def has_first(answer: Json) -> bool:
    """Whether the first response that was kept is the first that was given. Version 1 kept only the last."""
    return len(answer["responses"]) >= max(1, min(answer["tries"], MOST_RESPONSES))


def pieces(answer: Json) -> list[Json]:
    """Every response in turn or, if the question has parts, the response to each part."""
    return [part for each in answer["responses"] for part in each.get("parts", [each])]


def first_goes(answer: Json) -> dict[str, bool]:
    """By the letter of each part that was answered: whether it was right at first, with no solution opened.

    Its twin is web/src/page/work/first-go.ts.
    """
    is_fair, found = has_first(answer) and not answer["saw_solution"], dict[str, bool]()
    for place, response in enumerate(answer["responses"]):
        is_overwritten = place == MOST_RESPONSES - 1 and answer["tries"] > len(answer["responses"])
        for each in response.get("parts", [response]):
            found.setdefault(
                each.get("part", ""), each["status"] == "right" and is_fair and not is_overwritten
            )
    return found


def is_right_first_time(answer: Json, about: Json) -> bool:
    """Whether every part of the question earned its mark."""
    return all(map(first_goes(answer).get, letters_of(about)))


def plain(html: str) -> str:
    """The words in some of the book's HTML."""
    return " ".join(
        unescape(re.sub(r"<[^<>]*>|\\[()]", "", re.sub(r"</(p|t[dh]|caption)>", " ", html))).split()
    )
