"""What the questions that are answered in code share: finding the answer, and saving its verdict."""

import ast
import re
from abc import abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Self, TypeVar

from dicebook.classroom import cell_hooks, host
from dicebook.classroom.exercises import markup, source
from dicebook.classroom.exercises.exercise import Exercise, Prompt, feedback
from dicebook.classroom.exercises.results import as_python
from dicebook.classroom.exercises.saved import Saved
from dicebook.classroom.exercises.scheme import Verdict
from dicebook.classroom.explanations import explain
from dicebook.errors import DiceError

Function = TypeVar("Function", bound=Callable[..., Any])
Spelling = Callable[[object], str]  # as_python or as_written

NO_FUNCTION = Verdict("unreadable", "Put a function, starting with `def`, under the `@checked` line.")

_asked: dict[str, "Program"] = {}


def checked(id: str) -> Callable[[Function], Function]:
    """Mark the answer to the exercise `id`, which is checked when its cell has finished.

    Write `@checked(id)` above a function. If the exercise asks for a name to hold a result, write
    `checked(id)` as the first line of the cell.
    """
    exercise = _exercise(id)
    if exercise.result_name:
        cell_hooks.check_this_cell(exercise)

    def check_later(function: Function) -> Function:
        if not exercise.result_name:
            cell_hooks.check_after_cell(exercise, function)
        return function

    return check_later


def expect_answer(id: str, name: str) -> None:
    """Say that the next cell to run answers the exercise `id`, with or without its `checked` line."""
    cell_hooks.expect_in_next_cell(_exercise(id), name)


def _exercise(id: str) -> "Program":
    if not isinstance(id, str) or id not in _asked:
        raise DiceError(
            f"There is no exercise {id!r} yet. Run the cell that asks the question first, "
            'and keep the line with checked("its-id") as it was.'
        )
    return _asked[id]


def as_call(name: str, arguments: Sequence[object], spell: Spelling = as_python) -> str:
    """A call as it would be typed."""
    return f"{name}({', '.join(map(spell, arguments))})"


def as_arguments(case: object) -> tuple[object, ...]:
    """A case is a tuple of arguments, or one argument."""
    return case if isinstance(case, tuple) else (case,)


def listed_cases(cases: object) -> list[tuple[object, ...]]:
    """The arguments of each case. It is empty if an author gave something that is not a list of cases."""
    return (
        list(map(as_arguments, cases)) if isinstance(cases, Iterable) and not isinstance(cases, str) else []
    )


def no_return(tree: ast.Module) -> Verdict:
    """The verdict on a function that gives nothing back."""
    if any(source.after_returns(tree)):
        return Verdict("unreadable", "Not solved yet. A `return` ends your function before its last lines.")
    return Verdict("unreadable", "Not solved yet. Make the function `return` its answer, then run the cell.")


def stopped(subject: str, error: BaseException, advice: str = "") -> Verdict:
    """The verdict on code that raised an error."""
    problem = markup.code(f"{type(error).__name__}: {error}")
    return Verdict("wrong", f"{subject} stopped with an error: {problem}. {advice or explain(error)}".strip())


class Program(Exercise):
    """An exercise that is answered in the code cell below it."""

    _form = "function"
    _never_a_guess = "a function"
    result_name = ""  # where the cell leaves its result, if the reader writes no function

    def __init__(self, prompt: Prompt) -> None:
        super().__init__(prompt)
        self._model = source.printed_in(self._solution)
        printed = re.findall(r"^def (\w+)", self._solution, re.MULTILINE)
        self.function_name = next((name for name in reversed(printed) if f"`{name}" in self._question), "")

    def asked(self) -> Self:
        """Let `checked` find this exercise by its id."""
        _asked[self._id] = self
        cell_hooks.watch_definitions(self._id, self)
        return self

    def _pairs(self, wrong: Any, kind: str) -> list[Any]:
        """The author's wrong answers, each with its feedback."""
        pairs = list(wrong.items() if isinstance(wrong, Mapping) else wrong or ())
        if not all(isinstance(pair, tuple | list) and len(pair) == 2 for pair in pairs):
            raise self._author_error(f"`wrong` must be a list of ({kind}, feedback) pairs.")
        return pairs

    @abstractmethod
    def _judge(self, response: object) -> Verdict:
        """The verdict, without its opening words."""

    def check(self, response: object) -> Verdict:
        verdict = self._judge(response)
        return verdict if verdict.status == "unreadable" else verdict.with_opening()

    def submit(self, response: object) -> dict[str, str]:
        """Try a reader's code and save the verdict. Returns the output to show, by MIME type."""
        verdict = self._judge(response)
        if verdict.status == "unreadable":
            return note(verdict.message)
        self._save(verdict)
        return note(verdict.with_opening().message, verdict.status)

    def missing(self, name: str) -> dict[str, str]:
        """The output to show for a cell that should have defined `name`."""
        message = f"This cell has no function called `{name}`. Start yours with `def {name}(`, as it was."
        return note(message)

    def _save(self, verdict: Verdict) -> None:
        before = Saved.from_json(host.current.load("answers", self._id))
        tries = before.tries if before and before.question == self._fingerprint else 0
        note = markup.plain(verdict.message)
        again = bool(tries and before and before.response == note)
        record = Saved(self._fingerprint, note, verdict.status, tries if again else tries + 1)
        host.current.save("answers", self._id, record.to_json())


def note(message: str, status: str = "draft") -> dict[str, str]:
    """A message to show under a cell, by MIME type."""
    return {"text/html": f'<div class="db-checked">{feedback(message, status)}</div>', "text/plain": message}
