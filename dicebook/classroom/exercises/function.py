"""A question answered by writing a short function in the cell below it."""

import dis
import io
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import nullcontext, redirect_stdout
from copy import deepcopy
from inspect import isfunction, unwrap
from itertools import pairwise
from random import Random
from types import CodeType
from typing import Any, NamedTuple, TypeVar

from dicebook.classroom import cell_hooks, host
from dicebook.classroom.exercises import markup
from dicebook.classroom.exercises.exercise import Exercise, Level, Prompt, feedback
from dicebook.classroom.exercises.results import agrees, as_python, as_written
from dicebook.classroom.exercises.saved import Saved
from dicebook.classroom.exercises.scheme import Verdict
from dicebook.errors import DiceError

Function = TypeVar("Function", bound=Callable[..., Any])
Spelling = Callable[[object], str]  # as_python or as_written

_DRAWS = 200  # of random cases, before repeats are dropped
_NOT_SOLVED = "Not solved yet. Make the function `return` its answer, then run the cell."
_NO_LOOPS = r"\b(?:no|without|not use|without using) (?:a |any )?loop"

_asked: dict[str, "_Function"] = {}


def ask_function(
    id: str,
    question: str,
    *,
    answer: Callable[..., object],
    cases: Iterable[object],
    random_case: Callable[[Random], object] | None = None,
    hint: str,
    solution: str,
    level: Level = "check",
) -> Exercise:
    """A question whose answer is a function, written in a later cell under `@checked(id)`.

    The reader's function must agree with `answer` on each case: a tuple of arguments, or one argument.
    `random_case` makes one more from a seeded `Random`, as `lambda random: random.randint(1, 20)` does,
    and is called many times.
    """
    _asked[id] = exercise = _Function(Prompt(id, question, hint, solution, level), answer, cases, random_case)
    cell_hooks.watch_definitions(id, exercise)
    return exercise


def checked(id: str) -> Callable[[Function], Function]:
    """A decorator. When its cell has finished, the function is tried on the cases of the exercise `id`."""
    exercise = _exercise(id)

    def check_later(function: Function) -> Function:
        cell_hooks.check_after_cell(exercise, function)
        return function

    return check_later


def expect_function(id: str, name: str) -> None:
    """Say that the next cell to run answers the exercise `id`, with or without its `@checked` line."""
    cell_hooks.expect_in_next_cell(_exercise(id), name)


def _exercise(id: str) -> "_Function":
    if not isinstance(id, str) or id not in _asked:
        raise DiceError(
            f"There is no exercise {id!r} yet. Run the cell that asks the question first, "
            'and keep the line @checked("its-id") as it was.'
        )
    return _asked[id]


class _Case(NamedTuple):
    arguments: tuple[object, ...]
    want: object


def _call(name: str, arguments: Sequence[object], spell: Spelling = as_python) -> str:
    return f"{name}({', '.join(map(spell, arguments))})"


def _arguments(case: object) -> tuple[object, ...]:
    return case if isinstance(case, tuple) else (case,)


def _has_loop(code: CodeType, names: dict[str, Any], seen: set[CodeType]) -> bool:
    """Whether some code, or a helper of the reader's that it uses, jumps back."""
    steps = pairwise(each.opname for each in dis.get_instructions(code))
    # Leaving an `except` block jumps back too.
    if any("JUMP_BACKWARD" in step and before != "POP_EXCEPT" for before, step in steps):
        return True
    used = (unwrap(names[name]) for name in code.co_names if callable(names.get(name)))
    helpers = [each.__code__ for each in used if getattr(each, "__globals__", None) is names]
    inner = [each for each in code.co_consts if isinstance(each, CodeType)]
    return any(_has_loop(each, names, seen | {code}) for each in {*inner, *helpers} - seen)


class _Function(Exercise):
    _form = "function"
    _never_a_guess = "a function"

    def __init__(self, prompt: Prompt, answer: Any, cases: object, random_case: Any) -> None:
        super().__init__(prompt)
        given = list(cases) if isinstance(cases, Iterable) and not isinstance(cases, str) else []
        if not callable(answer) or not given:
            raise self._author_error(
                "give a function as `answer`, and a list of arguments to try as `cases`."
            )
        self._reference = answer
        self._listed = [self._case(_arguments(case)) for case in given]
        self._drawn = [] if random_case is None else [self._case(each) for each in self._draw(random_case)]
        self._answer, self._key = self._listing(as_python), self._listing(as_written)
        printed = re.findall(r"^def (\w+)", self._solution, re.MULTILINE)
        self.function_name = next((name for name in reversed(printed) if f"`{name}" in self._question), "")

    def _draw(self, random_case: Any) -> list[tuple[object, ...]]:
        """New cases, shortest first, so that the one in a verdict is easy to work by hand."""
        random = Random(self._id)
        try:
            drawn = {
                _call("", each): each for each in (_arguments(random_case(random)) for _ in range(_DRAWS))
            }
        except Exception as error:
            raise self._author_error(f"random_case(random) fails: {error}") from error
        listed = {_call("", case.arguments) for case in self._listed}
        return [drawn[call] for call in sorted(drawn.keys() - listed, key=lambda call: (len(call), call))]

    def _case(self, arguments: tuple[object, ...]) -> _Case:
        try:
            want = self._reference(*deepcopy(arguments))
        except Exception as error:
            raise self._author_error(f"{_call('answer', arguments)} fails: {error}") from error
        if want is None or not agrees(self._reference(*deepcopy(arguments)), want):
            raise self._author_error(f"{_call('answer', arguments)} must return a value, the same each time.")
        return _Case(arguments, want)

    def _listing(self, spell: Spelling) -> str:
        return "; ".join(
            f"{_call('', arguments, spell)} gives {spell(want)}" for arguments, want in self._listed
        )

    def _right_response(self) -> object:
        return self._reference

    def check(self, response: object) -> Verdict:
        verdict = self._judge(response)
        return verdict if verdict.status == "unreadable" else verdict.with_opening()

    def _judge(self, function: object) -> Verdict:
        """The verdict on the first case that fails, without its opening words."""
        if not callable(function):
            return Verdict("unreadable", "Put a function, starting with `def`, under the `@checked` line.")
        cases = [*self._listed, *self._drawn]
        for place, (arguments, want) in enumerate(cases):
            call = markup.code(_call(getattr(function, "__name__", "f"), arguments, as_written))
            try:
                # A reader's `print` is a help on a few cases, and a flood on hundreds.
                with nullcontext() if place < len(self._listed) else redirect_stdout(io.StringIO()):
                    got = function(*deepcopy(arguments))
                if agrees(got, want):
                    continue
            except (Exception, SystemExit) as error:
                problem = markup.code(f"{type(error).__name__}: {error}")
                return Verdict("wrong", f"{call} stopped with an error: {problem}")
            if place == 0 and (got is None or got is ...):
                return Verdict("unreadable", _NOT_SOLVED)
            gives, should = markup.code(as_written(got)), markup.code(as_written(want))
            return Verdict("wrong", f"{call} gives {gives}, but it should give {should}.")
        written, bans_loops = unwrap(function), re.search(_NO_LOOPS, self._question, re.IGNORECASE)
        if bans_loops and isfunction(written) and _has_loop(written.__code__, written.__globals__, set()):
            return Verdict("wrong", "Every result is correct. Now find a formula that needs no loop.")
        return Verdict("right", f"Your function passes every case ({len(cases)} tried).")

    def submit(self, function: object) -> dict[str, str]:
        """Try a reader's function and save the verdict. Returns the output to show, by MIME type."""
        verdict = self._judge(function)
        if verdict.status == "unreadable":
            return _output(verdict.message, "draft")
        self._save(verdict)
        return _output(verdict.with_opening().message, verdict.status)

    def missing(self, name: str) -> dict[str, str]:
        """The output to show for a cell that should have defined `name`."""
        message = f"This cell has no function called `{name}`. Start yours with `def {name}(`, as it was."
        return _output(message, "draft")

    def _save(self, verdict: Verdict) -> None:
        before = Saved.from_json(host.current.load("answers", self._id))
        tries = before.tries if before and before.question == self._fingerprint else 0
        note = markup.plain(verdict.message)
        again = bool(tries and before and before.response == note)
        record = Saved(self._fingerprint, note, verdict.status, tries if again else tries + 1)
        host.current.save("answers", self._id, record.to_json())


def _output(message: str, status: str) -> dict[str, str]:
    return {"text/html": f'<div class="db-checked">{feedback(message, status)}</div>', "text/plain": message}
