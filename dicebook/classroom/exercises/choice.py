"""A question with a few options, one of them right."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from dicebook.classroom.exercises import markup
from dicebook.classroom.exercises.exercise import (
    Coincidence,
    Exercise,
    Level,
    Mistake,
    Prompt,
    Verdict,
    Wrong,
)
from dicebook.classroom.exercises.form import Form
from dicebook.classroom.exercises.wording import SAYS
from dicebook.classroom.parts import Control, Part, row
from dicebook.errors import DiceError


def ask_choice(
    id: str,
    question: str,
    *,
    options: Iterable[object],
    answer: object,
    hint: str,
    solution: str,
    wrong: Wrong = None,
    level: Level = "check",
) -> Exercise:
    """A question answered by picking one of `options`. `answer` and the keys of `wrong` are options."""
    return _Choice(Prompt(id, question, hint, solution, level), options, answer, wrong)


def _label(option: object) -> str:
    return markup.plain(" ".join(str(option).split()))


class _Choice(Form):
    _form = "choice"

    def __init__(self, prompt: Prompt, options: object, answer: object, wrong: object) -> None:
        super().__init__(prompt)
        if isinstance(options, str | set | frozenset) or not isinstance(options, Iterable):
            raise self._author_error("give the options as a list, in the order to show them.")
        self._options = [_label(each) for each in options]
        if not 2 <= len(set(self._options)) == len(self._options) or "" in self._options:
            raise self._author_error("give two or more options, all different and none empty.", Coincidence)
        self._answer = self._option(answer)
        for key, says in self._wrong_answers(wrong):
            self._mistakes.append(Mistake(self._option(key), self._option(key), says))
        self._check_own_answers()

    def _option(self, given: object) -> str:
        if _label(given) not in self._options:
            raise self._author_error(
                f"{given!r} is not one of the options: {', '.join(map(repr, self._options))}."
            )
        return _label(given)

    def _judge(self, response: object) -> Verdict:
        picked = response if response in self._options else _label(response)
        if picked not in self._options:
            raise DiceError("Pick one of the options first.")
        if picked == self._answer:
            return Verdict("right", "")
        guess = self._level == "guess"
        general = "It turns out differently. Read on to see why." if guess else SAYS["again"]
        return Verdict(
            "wrong", next((each.feedback for each in self._mistakes if each.name == picked), general)
        )

    def _identity(self) -> object:
        """An option with no letters is a value. Any other may be reworded."""
        values = ["" if any(map(str.isalpha, each)) else each for each in self._options]
        return values, self._options.index(self._answer)

    def _worded_identity(self) -> object:
        return self._options, self._answer

    def _question_text(self) -> str:
        return "\n- ".join([self._question, *self._options])

    def details(self) -> dict[str, Any]:
        return super().details() | {"options": [escape(each) for each in self._options]}

    def _marking(self) -> dict[str, Any]:
        return self._verdicts_on(self._options)

    def _controls(self, response: str, check: Control) -> Sequence[Part]:
        options = [(each, each) for each in self._options]
        label = _label(self._question)
        radios = Control("radios", "response", label, response or None, options, classes="db-options")
        return [radios, row([check], "db-reply")]

    def _fitted(self, response: str) -> str:
        return response if response in self._options else ""
