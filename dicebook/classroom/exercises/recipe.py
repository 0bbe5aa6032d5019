"""A question with other numbers in reserve: some for practice, and some kept back for papers."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from numbers import Number
from random import Random
from typing import Any

from dicebook.classroom.as_html import as_html
from dicebook.classroom.exercises.exercise import Coincidence, checksum, numerals
from dicebook.classroom.exercises.form import Form
from dicebook.classroom.exercises.scheme import Verdict
from dicebook.classroom.panel import Panel, State
from dicebook.classroom.parts import Part, button, row
from dicebook.errors import DiceError

FOR_PRACTICE, FOR_PAPERS = 20, 8


def recipe(
    make: Callable[..., Any],
    first: object,
    others: Iterable[object],
    *,
    skill: str,
    syllabus: str = "",
    formerly: str = "",
    reserve: Iterable[object] = (),
) -> "Recipe":
    """The question `make(*first)`, with variants from the parameters in `others`.

    `make` returns an exercise, or None for parameters that do not suit. A variant is dropped if one of its
    mistakes cannot be told from the answer or from another mistake. 28 must remain. `skill` names what is
    practised, and `syllabus` gives its GCSE codes, such as "P6 P8", or is "beyond". `formerly` matters only
    in an older copy's first refresh.

    A paper never has the numbers of a practice variant. `reserve` has more parameters, tried after `others`,
    in case too few are left for papers. Adding to `others` would change which variants are practised.
    """

    def made(parameters: object) -> Any:
        return make(*parameters) if isinstance(parameters, tuple) else make(parameters)

    question = made(first)
    if not isinstance(question, Form):
        raise DiceError(f"A recipe's function must return a question for the parameters {first!r:.40}.")
    error = question._author_error
    if question._level == "guess":
        raise error("a guess keeps its one form, so it cannot be a recipe.")
    skill = question._required_text("the skill", skill)
    if not isinstance(syllabus, str) or not re.fullmatch(r"beyond|([A-Z]\d\d?( |$))*", syllabus):
        raise error(f"the syllabus is {syllabus!r:.40}. Give codes such as 'P6 P8', or 'beyond'.")

    choices, dropped = list(others), 0
    Random(question._id).shuffle(choices)
    found = {question._worded_fingerprint: question}  # what a pupil would see as different
    alike: Counter[str] = Counter()
    seen = question._numbers
    papers: list[Form] = []
    for parameters in [*choices, *reserve]:
        try:
            variant = made(parameters)
            if variant is None:
                continue
            variant._prove()
        except Coincidence:
            dropped += 1
            continue
        if variant.saves != question.saves:
            raise error("every variant must have the same id.")
        if found.setdefault(variant._worded_fingerprint, variant) is not variant:
            continue
        numbers = " ".join(_numbers_in(parameters))
        alike[numbers] += 1
        variant._variant = numbers, alike[numbers]
        if len(found) <= 1 + FOR_PRACTICE:
            seen |= variant._numbers
        elif not variant._numbers & seen:
            papers.append(variant)
        if len(papers) == FOR_PAPERS:
            break
    if len(found) <= FOR_PRACTICE + FOR_PAPERS:
        raise error(
            f"it has only {len(found) - 1} different variants, after {dropped} were dropped because "
            f"their answers coincide. Give parameters for {FOR_PRACTICE + FOR_PAPERS} or more."
        )
    practice = list(found.values())[1 : 1 + FOR_PRACTICE]
    return Recipe(
        question.formerly(formerly), practice, papers, skill, syllabus, " ".join(_numbers_in(first))
    )


def _numbers_in(parameters: object) -> list[str]:
    """A parameter may be a word of the story, which is free to change."""
    if isinstance(parameters, tuple | list):
        return [number for each in parameters for number in _numbers_in(each)]
    return numerals(str(parameters)) if isinstance(parameters, Number | str) else []


class Recipe(Panel):
    """Shows its first question, and then each practice variant in turn."""

    kind = "exercise"

    def __init__(
        self, first: Form, practice: list[Form], papers: list[Form], skill: str, syllabus: str, numbers: str
    ) -> None:
        self.first, self.practice, self.papers = first, practice, papers
        self.saves, self.skill, self.syllabus, self._parameters = first.saves, skill, syllabus, numbers

    def check(self, response: object) -> Verdict:
        """The verdict on a response to the first question."""
        return self.first.check(response)

    def _shown(self, state: State) -> Form:
        return self.practice[(state["turn"] - 1) % FOR_PRACTICE] if state["turn"] else self.first

    def start(self) -> State:
        return self.first.start() | {"turn": 0}

    def step(self, state: State, name: str, value: Any) -> State:
        if name == "another":
            next_turn = self.start() | {"turn": state["turn"] + 1, "saved": state["saved"]}
            return next_turn if state["tries"] else state
        after = self._shown(state).step(state, name, value)
        return after | {"saved": state["saved"]} if state["turn"] else after

    def restore(self, state: State, saved: Any) -> State:
        return self.first.restore(state, saved) | {"turn": 0}

    def view(self, state: State) -> Sequence[Part]:
        parts = self._shown(state).view(state)
        another = row([button("another", "Another like this")], "db-another")
        return [*parts, another] if state["tries"] else parts

    def outline(self) -> str:
        return self.first.outline()

    def text(self, state: State) -> str:
        variants = checksum([each.text(state) for each in (*self.practice, *self.papers)])
        skill = f"{self.skill} ({self.syllabus})" if self.syllabus else self.skill
        return f"{self._shown(state).text(state)}\nSkill: {skill}\nChecksum of the variants: {variants}"

    def details(self) -> dict[str, Any]:
        def described(variant: Form) -> dict[str, Any]:
            html = as_html(self.kind, variant.view(variant.start()), variant._fingerprint)
            return variant.details() | {"html": html}

        return self.first.details() | {
            "skill": self.skill,
            "syllabus": self.syllabus,
            "parameters": self._parameters,
            "practice": [described(each) for each in self.practice],
            "papers": [each.details() for each in self.papers],
        }
