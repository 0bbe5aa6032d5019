"""A question with a few options, one of them right."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import Any

from dicebook.classroom.exercises import markup
from dicebook.classroom.exercises.exercise import Coincidence, Exercise, Level, Prompt, Wrong
from dicebook.classroom.exercises.form import Form
from dicebook.classroom.exercises.scheme import Mistake, Verdict
from dicebook.classroom.exercises.schemes import ChoiceScheme
from dicebook.classroom.parts import Control, Part, row

_FITS_A_ROW = 60  # characters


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
        self._mistakes = [Mistake(self._option(key), *told) for key, *told in self._wrong_answers(wrong)]
        is_guess = self._level == "guess"
        self._scheme = ChoiceScheme(tuple(self._options), self._answer, tuple(self._mistakes), is_guess)
        self._check_own_answers()

    def _option(self, given: object) -> str:
        if _label(given) not in self._options:
            raise self._author_error(
                f"{given!r} is not one of the options: {', '.join(map(repr, self._options))}."
            )
        return _label(given)

    def check(self, response: object) -> Verdict:
        """A program may give an option as its author wrote it."""
        return super().check(response if response in self._options else _label(response))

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

    def _controls(self, response: str, check: Control) -> Sequence[Part]:
        options = [(each, each) for each in self._options]
        classes = "db-options db-in-a-row" if len("".join(self._options)) <= _FITS_A_ROW else "db-options"
        radios = Control("radios", "response", self._spoken, response or None, options, classes=classes)
        return [radios, row([check], "db-reply")]

    def _fitted(self, response: str) -> str:
        return response if response in self._options else ""
