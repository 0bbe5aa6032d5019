"""A question answered by listing the members of a set."""

from collections.abc import Collection, Sequence

from dicebook.classroom.exercises.exercise import Coincidence, Exercise, Level, Prompt, Wrong
from dicebook.classroom.exercises.form import Form
from dicebook.classroom.exercises.scheme import Mistake
from dicebook.classroom.exercises.schemes import ListScheme, in_braces
from dicebook.classroom.parts import Control, Part, row, text_box


def ask_list(
    id: str,
    question: str,
    *,
    answer: Collection[int],
    hint: str,
    solution: str,
    wrong: Wrong = None,
    level: Level = "check",
) -> Exercise:
    """A question answered by typing some whole numbers, in any order.

    >>> evens = ask_list("evens", "List the even faces of a die.", answer={2, 4, 6},
    ...                  hint="Count in twos.", solution="They are 2, 4 and 6.")
    >>> evens.check("6, 2 and 4").status
    'right'
    """
    return _List(Prompt(id, question, hint, solution, level), answer, wrong)


class _List(Form):
    _form = "list"
    _never_a_guess = "a list"

    def __init__(self, prompt: Prompt, answer: object, wrong: object) -> None:
        super().__init__(prompt)
        self._answer, expected = self._authors_list(answer), self._wrong_answers(wrong)
        self._mistakes = [Mistake(self._authors_list(key), *told) for key, *told in expected]
        self._scheme = ListScheme(self._answer, tuple(self._mistakes))
        self._check_own_answers()

    def _authors_list(self, members: object) -> str:
        if written := self._spelt(members):
            return written
        raise self._author_error("give each answer as a set of one or more whole numbers.", Coincidence)

    def _spelt(self, response: object) -> str:
        members = list(response) if isinstance(response, Collection) else []
        return in_braces(members) if members and all(type(each) is int for each in members) else ""

    def _controls(self, response: str, check: Control) -> Sequence[Part]:
        return [
            row(
                [text_box("response", "Your list", response, enter="check", about=self._spoken), check],
                "db-reply",
            )
        ]
