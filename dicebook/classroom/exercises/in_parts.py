"""A question in parts, as an exam sets it: one story, and then (a), (b) and (c)."""

import re
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from typing import Any

from dicebook.classroom.exercises.asking import own_words
from dicebook.classroom.exercises.exercise import Coincidence, Exercise, Level, Prompt, feedback
from dicebook.classroom.exercises.form import Form
from dicebook.classroom.exercises.marking import NumberScheme
from dicebook.classroom.exercises.parts_scheme import LETTERS, PartsScheme, followed, members_in
from dicebook.classroom.exercises.schemes import BlanksScheme, ChoiceScheme, ListScheme, as_part
from dicebook.classroom.panel import State
from dicebook.classroom.parts import Box, Control, Html, Part
from dicebook.errors import DiceError

_NAMED = r"\{([^{}]+)\}"
_SIGNS = str.maketrans("×−÷", "*-/")


def ask_parts(id: str, story: str, *parts: Exercise, level: Level = "core") -> Exercise:
    """A story, and then two to six questions about it, whose ids are "a", "b" and so on.

    Each comes from `ask_number`, `ask_choice`, `ask_list` or `ask_blanks`, and is marked by itself.
    """
    forms = [each for each in parts if isinstance(each, Form) and each._form not in ("why", "grid", "parts")]
    if len(parts) < 2 or len(forms) < len(parts) or [each._id for each in forms] != [*LETTERS[: len(parts)]]:
        raise DiceError(
            f"Exercise {id!r}: give two to six parts, with the ids 'a', 'b' and so on. "
            "Make each with ask_number, ask_choice, ask_list or ask_blanks."
        )
    hint = "\n\n".join(f"**({each._id})** {each._hint}" for each in forms)
    solution = "\n\n".join(f"**({each._id})** {each._solution}" for each in forms)
    return _InParts(Prompt(id, story, hint, solution, level), forms)


class _InParts(Form):
    _form = "parts"
    _never_a_guess = "a question in parts"
    _scheme: PartsScheme

    def __init__(self, prompt: Prompt, parts: Sequence[Form]) -> None:
        super().__init__(prompt)
        self._parts = parts
        self._answer = " ".join(f"({each._id}) {each._key or each._answer}" for each in parts)
        self._scheme = PartsScheme(())
        for part in parts:
            self._add(part)
        right = [each._right_response() for each in parts]
        self._mistakes = [
            each._replace(
                name=f"{each.name} in ({part._id})",
                example="\n".join([*right[:place], each.response, *right[place + 1 :]]),
            )
            for place, part in enumerate(parts)
            for each in part._mistakes
        ]

    def _add(self, part: Form) -> None:
        scheme = part._scheme
        if isinstance(scheme, ChoiceScheme):  # saved as a letter, so that an option can be reworded
            scheme = replace(scheme, reworded=tuple((chr(65 + at), at) for at in range(len(scheme.options))))
        elif isinstance(scheme, NumberScheme):  # "40 pupils" is an answer, if the story is about pupils
            signs = [each for each in scheme.own_words if each == "#chance"]
            scheme = replace(scheme, own_words=(*own_words(f"{self._question} {part._question}"), *signs))
        earlier = self._parts[: len(self._scheme.parts)]
        names = [name for each in earlier for name in _names(each)]
        if not set(re.findall(_NAMED, part._follows)) <= set(names) - {""}:
            raise self._author_error(f"part ({part._id}) can follow only from {sorted(set(names) - {''})}.")
        follows = re.sub(_NAMED, lambda found: f"{{{names.index(found[1])}}}", part._follows)
        added = as_part(scheme, follows.translate(_SIGNS))
        keys = [_key(box) for each in self._scheme.parts for box in each.boxes]
        if follows and followed(added, keys) != (_key(scheme) or ""):
            raise self._author_error(f"{part._follows} does not give the answer to part ({part._id}).")
        self._scheme = PartsScheme((*self._scheme.parts, added))

    def _prove(self) -> None:
        for part in self._parts:
            part._prove()
        keys = [each._scheme.answer for each in self._parts if isinstance(each._scheme, NumberScheme)]
        if len(set(keys)) < len(keys):
            raise self._author_error("two of its parts have the same answer.", Coincidence)

    def _right_response(self) -> str:
        return "\n".join(each._right_response() for each in self._parts)

    def _identity(self) -> object:
        return [(each._form, each._identity()) for each in self._parts]

    def _worded_identity(self) -> object:
        return [each._worded_fingerprint for each in self._parts]

    def _question_text(self) -> str:
        parts = (
            [f"({each._id}) {each._question_text()}", *map(repr, each._pictures)] for each in self._parts
        )
        return "\n\n".join([self._question, *map("\n".join, parts)])

    def text(self, state: State) -> str:
        parts = (each.text(state) for each in self._parts)
        return "\n\n".join(
            [f"{self._label} ({self._id}): {self._question}", *map(repr, self._pictures), *parts]
        )

    def details(self) -> dict[str, Any]:
        def their(found: re.Match[str]) -> str:
            if found[1] not in LETTERS:
                return f"their “{found[1]}”"
            is_list = self._parts[LETTERS.index(found[1])]._form == "list"
            return f"the size of their set in ({found[1]})" if is_list else f"their ({found[1]})"

        def printed(part: Form) -> dict[str, Any]:
            return (part._written or part).details() | {
                "id": part._id,
                "follows": re.sub(_NAMED, their, part._follows),
            }

        story = self._question_html()
        return super().details() | {
            "question": story + "".join(map(_lettered, self._parts)),
            "story": story,
            "parts": [printed(each) for each in self._parts],
        }

    def _controls(self, response: str, check: Control) -> Sequence[Part]:
        return []  # each part has its own

    def view(self, state: State) -> Sequence[Part]:
        question, *_, help = super().view(state)
        texts, said = self._scheme.split(state["response"]), state.get("said", {})
        boxes: list[Part] = []
        for part, text, marked in zip(self._parts, texts, self._scheme.parts, strict=True):
            check = Control("button", "check", "Check", tooltip=f"Check part ({part._id})")
            controls = [_of_part(each, part._id, marked.scheme) for each in part._controls(text, check)]
            verdict = Html("db-feedback", said.get(part._id, ""), announced=True)
            boxes.append(Box("db-part", [Html("db-question", _lettered(part)), *controls, verdict]))
        return [question, *boxes, help]

    def step(self, state: State, name: str, value: Any) -> State:
        action, _, letter = name.rpartition(":")
        if action != "check":
            after = super().step(state, name, value)
            return after if after is state else after | {"said": state.get("said", {}) | {letter: ""}}
        said = state.get("said", {}) | self._said(state["response"], letter)
        return super().step(state, "check", None) | {"said": said}

    def restore(self, state: State, saved: Any) -> State:
        state = super().restore(state, saved)
        return state | {"said": self._said(state["marked"]) if state["marked"] else {"a": state["feedback"]}}

    def _said(self, response: str, pressed: str = "") -> dict[str, str]:
        """The feedback under the part whose Check was pressed, or else under each that has an answer."""
        verdicts = dict(zip(LETTERS, self._scheme.verdicts(response), strict=False))
        if pressed:
            verdicts = {pressed: verdicts.get(pressed) or self.check("")}
        return {at: feedback(each.message, self._status(each)) for at, each in verdicts.items() if each}

    def _edited(self, response: str, name: str, value: Any) -> str:
        action, _, letter = name.rpartition(":")
        texts = self._scheme.split(response)
        for place, part in enumerate(self._parts):
            if part._id == letter and isinstance(value, str):
                typed = value.replace("\n", " ")
                is_diagram = isinstance(part._scheme, BlanksScheme)
                text = part._edited(texts[place], action, typed) if is_diagram else typed
                texts[place] = text or "\n" * texts[place].count("\n")
        return "\n".join(texts) if "".join(texts).strip("\n") else ""


def _names(part: Form) -> list[str]:
    """What `follows` may call each of a part's boxes. Nothing follows from a choice."""
    if isinstance(part._scheme, BlanksScheme):
        return [name for name, _ in part._scheme.entries]
    return [part._id if isinstance(part._scheme, NumberScheme | ListScheme) else ""]


def _key(box: object) -> Fraction | None:
    if isinstance(box, ListScheme):
        return Fraction(len(members_in(box.answer)))
    return box.answer if isinstance(box, NumberScheme) else None


def _lettered(part: Form) -> str:
    return part._question_html().replace("<p>", f"<p><b>({part._id})</b> ", 1)


def _of_part(piece: Part, letter: str, scheme: object) -> Part:
    """The same controls, under names that say which part they belong to."""
    if isinstance(piece, Box):
        return piece._replace(parts=[_of_part(each, letter, scheme) for each in piece.parts])
    if isinstance(piece, Html):
        return piece
    piece = piece._replace(name=f"{piece.name}:{letter}", enter=piece.enter and f"check:{letter}")
    if isinstance(scheme, ChoiceScheme) and piece.options:
        return piece._replace(options=[(scheme.options[place], code) for code, place in scheme.reworded])
    return piece._replace(label=f"Answer ({letter})") if piece.name == f"response:{letter}" else piece
