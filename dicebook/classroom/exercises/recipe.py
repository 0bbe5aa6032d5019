"""A question with other numbers in reserve: some for practice, and some kept back for papers."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from numbers import Number
from random import Random
from typing import Any

from dicebook.classroom.as_html import as_html
from dicebook.classroom.exercises.exercise import Coincidence, Verdict, checksum, numerals
from dicebook.classroom.exercises.form import Form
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
    formerly: str = "",
    reserve: Iterable[object] = (),
) -> "Recipe":
    """The question `make(*first)`, with variants from the parameters in `others`.

    `make` returns an exercise, or None for parameters that do not suit. A variant is dropped if one of its
    mistakes cannot be told from the answer or from another mistake. 28 must remain. `skill` names what is
    practised, and `formerly` is as for a single question.

    A paper never has the numbers of a practice variant. `reserve` has more parameters, tried after `others`,
    in case too few are left for papers. Adding to `others` would change which variants are practised.
    """
    return Recipe(make, first, others, skill, formerly, reserve)


def _numbers_in(parameters: object) -> list[str]:
    """A parameter may be a word of the story, which is free to change."""
    if isinstance(parameters, tuple | list):
        return [number for each in parameters for number in _numbers_in(each)]
    return numerals(str(parameters)) if isinstance(parameters, Number | str) else []


class Recipe(Panel):
    """Shows its first question, and then each practice variant in turn."""

    kind = "exercise"

    def __init__(
        self,
        make: Callable[..., Any],
        first: object,
        others: Iterable[object],
        skill: str,
        formerly: str,
        reserve: Iterable[object],
    ) -> None:
        def made(parameters: object) -> Any:
            return make(*parameters) if isinstance(parameters, tuple) else make(parameters)

        self.first: Form = made(first)
        if not isinstance(self.first, Form):
            raise DiceError("A recipe's function must return a question, such as `return ask_number(...)`.")
        error = self.first._author_error
        if self.first._level == "guess":
            raise error("a guess keeps its one form, so it cannot be a recipe.")
        self.saves, self.skill = self.first.saves, self.first._required_text("the skill", skill)

        choices, dropped = list(others), 0
        Random(self.first._id).shuffle(choices)
        found = {self.first._worded_fingerprint: self.first}  # what a pupil would see as different
        alike: Counter[str] = Counter()
        seen = self.first._numbers
        self.papers: list[Form] = []
        for parameters in [*choices, *reserve]:
            try:
                variant = made(parameters)
                if variant is None:
                    continue
                variant._prove()
            except Coincidence:
                dropped += 1
                continue
            if variant.saves != self.saves:
                raise error("every variant must have the same id.")
            if found.setdefault(variant._worded_fingerprint, variant) is not variant:
                continue
            numbers = " ".join(_numbers_in(parameters))
            alike[numbers] += 1
            variant._variant = numbers, alike[numbers]
            if len(found) <= 1 + FOR_PRACTICE:
                seen |= variant._numbers
            elif not variant._numbers & seen:
                self.papers.append(variant)
            if len(self.papers) == FOR_PAPERS:
                break
        if len(found) <= FOR_PRACTICE + FOR_PAPERS:
            raise error(
                f"it has only {len(found) - 1} different variants, after {dropped} were dropped because "
                f"their answers coincide. Give parameters for {FOR_PRACTICE + FOR_PAPERS} or more."
            )
        self.practice = list(found.values())[1 : 1 + FOR_PRACTICE]
        self.first.formerly(formerly)

    def check(self, response: object) -> Verdict:
        """The verdict on a response to the first question."""
        return self.first.check(response)

    def _shown(self, state: State) -> Form:
        return self.practice[(state["turn"] - 1) % FOR_PRACTICE] if state["turn"] else self.first

    def start(self) -> State:
        return self.first.start() | {"turn": 0}

    def step(self, state: State, name: str, value: Any) -> State:
        if name == "another":
            turn = state["turn"] + bool(state["tries"])
            return self.start() | {"turn": turn, "saved": state["saved"]} if turn > state["turn"] else state
        after = self._shown(state).step(state, name, value)
        return after | {"saved": state["saved"]} if state["turn"] else after

    def restore(self, state: State, saved: Any) -> State:
        return self.first.restore(state, saved) | {"turn": 0}

    def view(self, state: State) -> Sequence[Part]:
        another = [row([button("another", "Another like this")], "db-another")]
        return [*self._shown(state).view(state), *another * bool(state["tries"])]

    def text(self, state: State) -> str:
        variants = checksum([each.text(state) for each in (*self.practice, *self.papers)])
        return f"{self._shown(state).text(state)}\nSkill: {self.skill}\nChecksum of the variants: {variants}"

    def details(self) -> dict[str, Any]:
        def described(variant: Form) -> dict[str, Any]:
            return variant.details() | {
                "html": as_html(self.kind, variant.view(variant.start()), variant._fingerprint)
            }

        return self.first.details() | {
            "skill": self.skill,
            "practice": [described(each) for each in self.practice],
            "papers": [each.details() for each in self.papers],
        }
