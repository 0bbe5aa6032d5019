"""The marking scheme of each form of question. Their twins are in `marker/single.ts`."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TypeAlias

from dicebook.classroom.exercises import markup
from dicebook.classroom.exercises.marking import NumberScheme
from dicebook.classroom.exercises.parts_scheme import PartScheme, PartsScheme, members_in
from dicebook.classroom.exercises.scheme import Json, Mistake, Scheme, Verdict
from dicebook.classroom.exercises.wording import SAYS, WORDING

Cell: TypeAlias = tuple[int, int]

_HEADING = "**Look at the box for “{}”.**"


def from_json(data: Json) -> Scheme:
    """The scheme whose `to_json` gave this."""
    wrong, guess = tuple(map(Mistake.from_json, data.get("wrong", []))), data.get("guess", False)
    match data["form"]:
        case "choice":
            reworded = tuple(data["reworded"].items())
            return ChoiceScheme(tuple(data["options"]), data["answer"], wrong, guess, reworded)
        case "grid":
            return GridScheme(data["sides"], cells_in(data["answer"]), wrong, guess)
        case "blanks":
            entries = ((each["label"], NumberScheme.from_json(each["scheme"])) for each in data["entries"])
            return BlanksScheme(tuple(entries))
        case "why":
            return WhyScheme(tuple(data["points"]), data["solution"])
        case "list":
            return ListScheme(data["answer"], wrong)
        case "parts":
            parts = (as_part(from_json(each["scheme"]), each["follows"]) for each in data["parts"])
            return PartsScheme(tuple(parts))
    return NumberScheme.from_json(data)


def as_part(scheme: Scheme, follows: str) -> PartScheme:
    """A diagram has a box for each entry, and any other part has one."""
    boxes = [box for _, box in scheme.entries] if isinstance(scheme, BlanksScheme) else [scheme]
    return PartScheme(scheme, tuple(boxes), follows)


@dataclass(frozen=True)
class ChoiceScheme:
    """A response is the plain text of an option, as it is now or as it was."""

    options: tuple[str, ...]
    answer: str
    wrong: tuple[Mistake, ...]
    guess: bool
    reworded: tuple[tuple[str, int], ...] = ()  # each earlier text of an option, with the option's position

    def present_text(self, response: str) -> str:
        """The option that a response picks, in the words that it has now."""
        place = dict(self.reworded).get(response)
        return response if response in self.options or place is None else self.options[place]

    def mark(self, response: str) -> Verdict:
        picked = self.present_text(response)
        if picked not in self.options:
            return Verdict("unreadable", SAYS["noOption"])
        if picked == self.answer:
            return Verdict("right", "").with_opening(self.guess)
        listed = (each.verdict for each in self.wrong if each.name == picked)
        general = Verdict("wrong", SAYS["otherwise" if self.guess else "again"])
        return next(listed, general).with_opening(self.guess)

    def to_json(self) -> Json:
        return {
            "form": "choice",
            "guess": self.guess,
            "options": list(self.options),
            "answer": self.answer,
            "wrong": [each.to_json(self.guess) for each in self.wrong],
            "reworded": dict(self.reworded),
        }


def cells_in(response: str) -> frozenset[Cell]:
    """The cells in a grid's response, such as "(1, 2), (2, 1)"."""
    return frozenset(
        (int(a), int(b)) for a, b in re.findall(r"\b(\d{1,3}), ?(\d{1,3})\b", response, re.ASCII)
    )


def written(cells: Iterable[Cell]) -> str:
    """The response that picks these cells."""
    return ", ".join(map(str, sorted(cells)))


@dataclass(frozen=True)
class GridScheme:
    """A response lists some cells on the grid of two dice."""

    sides: int
    answer: frozenset[Cell]
    wrong: tuple[Mistake, ...]
    guess: bool

    def mark(self, response: str) -> Verdict:
        picked = cells_in(response)
        if not picked or any(not 1 <= face <= self.sides for cell in picked for face in cell):
            return Verdict("unreadable", SAYS["noCells"])
        return self._judge(picked).with_opening(self.guess)

    def _judge(self, picked: frozenset[Cell]) -> Verdict:
        if picked == self.answer:
            return Verdict("right", SAYS["cellsRight"].format(count=len(picked), all=self.sides**2))
        for each in self.wrong:
            if each.name == written(picked):
                return each.verdict
        if not (extra := len(picked - self.answer)):
            return Verdict("wrong", SAYS["tooFewCells"])
        says = SAYS["extraCell" if extra == 1 else "extraCells"].format(count=extra)
        return Verdict("wrong", says + (SAYS["andMoreCells"] if self.answer - picked else "."))

    def to_json(self) -> Json:
        return {
            "form": "grid",
            "guess": self.guess,
            "sides": self.sides,
            "answer": written(self.answer),
            "wrong": [each.to_json(self.guess) for each in self.wrong],
        }


def in_braces(members: Iterable[int]) -> str:
    """A set as it is printed, such as {2, 4, 6}."""
    return f"{{{', '.join(map(str, sorted(set(members))))}}}"


@dataclass(frozen=True)
class ListScheme:
    """A response lists some whole numbers, in any order."""

    answer: str
    wrong: tuple[Mistake, ...]

    def mark(self, response: str) -> Verdict:
        if len(response) > WORDING["longest"] or not re.fullmatch(WORDING["list"], response, re.ASCII):
            return Verdict("unreadable", SAYS["noList"])
        members = members_in(response)
        if in_braces(members) == self.answer:
            return Verdict("right", "").with_opening()
        listed = (each.verdict for each in self.wrong if each.name == in_braces(members))
        general = Verdict(
            "wrong", SAYS["tooFewMembers" if members < members_in(self.answer) else "extraMember"]
        )
        return next(listed, general).with_opening()

    def to_json(self) -> Json:
        return {"form": "list", "answer": self.answer, "wrong": [each.to_json(False) for each in self.wrong]}


@dataclass(frozen=True)
class BlanksScheme:
    """A response has a line for each entry of a diagram."""

    entries: tuple[tuple[str, NumberScheme], ...]  # each has a label

    def lines(self, response: str) -> dict[str, str]:
        """What was typed, by the label of its entry."""
        typed = response.split("\n") + [""] * len(self.entries)
        return {label: line for (label, _), line in zip(self.entries, typed, strict=False)}

    def faults(self, response: str) -> dict[str, Verdict]:
        """The verdict on each entry that is not right, by its label."""
        lines = self.lines(response)
        verdicts = ((label, scheme.mark(lines[label])) for label, scheme in self.entries)
        return {label: verdict for label, verdict in verdicts if verdict.status != "right"}

    def mark(self, response: str) -> Verdict:
        """The verdict on the first entry that cannot be read, or else on the first that is not right."""
        if not (faults := self.faults(response)):
            return Verdict("right", SAYS["entriesRight"]).with_opening()
        label, verdict = min(faults.items(), key=lambda fault: fault[1].status != "unreadable")
        return replace(verdict, message=f"{_HEADING.format(label)}\n\n{verdict.message}")

    def to_json(self) -> Json:
        entries = [
            {"label": label, "heading": markup.html(_HEADING.format(label)), "scheme": scheme.to_json()}
            for label, scheme in self.entries
        ]
        return {"form": "blanks", "entries": entries}


@dataclass(frozen=True)
class WhyScheme:
    """A response is a reason, which the reader compares with a model answer."""

    points: tuple[str, ...]
    solution: str

    @property
    def _model(self) -> Verdict:
        says = f"**A model answer.** {self.solution}\n\nTick each point that your answer makes."
        return Verdict("written", says)

    def mark(self, response: str) -> Verdict:
        if len(response) > WORDING["longestReason"]:
            return Verdict("unreadable", SAYS["longReason"])
        if len(re.findall(r"[^ \n]+", response)) < WORDING["fewestWords"]:
            return Verdict("unreadable", SAYS["noReason"])
        return self._model

    def to_json(self) -> Json:
        model = self._model.to_json()
        return {"form": "why", "points": list(self.points), "solution": self.solution, "written": model}
