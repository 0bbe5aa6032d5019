"""A question answered by writing a short function in the cell below it."""

import dis
import io
import re
from collections.abc import Callable, Iterable
from contextlib import nullcontext, redirect_stdout, suppress
from copy import deepcopy
from fractions import Fraction
from inspect import isfunction, unwrap
from itertools import pairwise
from random import Random
from types import CodeType
from typing import Any, NamedTuple

from dicebook.classroom.exercises import markup, source
from dicebook.classroom.exercises.exercise import Exercise, Level, Prompt
from dicebook.classroom.exercises.program import (
    NO_FUNCTION,
    Program,
    Spelling,
    as_arguments,
    as_call,
    listed_cases,
    no_return,
    stopped,
)
from dicebook.classroom.exercises.results import agrees, as_python, as_written
from dicebook.classroom.exercises.scheme import Mistake, Verdict

_DRAWS = 200  # of random cases, before repeats are dropped
_NO_LOOPS = r"\b(?:no|without|not use|without using) (?:a |any )?loop"
_A_FRACTION = r"\b(?:as|returns?) (?:an? |an exact )?`Fraction`"


def ask_function(
    id: str,
    question: str,
    *,
    answer: Callable[..., object],
    cases: Iterable[object],
    random_case: Callable[[Random], object] | None = None,
    wrong: Iterable[tuple[Callable[..., object], str]] = (),
    hint: str,
    solution: str,
    level: Level = "check",
) -> Exercise:
    """A question whose answer is a function, written in a later cell under `@checked(id)`.

    The reader's function must agree with `answer` on each case: a tuple of arguments, or one argument.
    `random_case` makes one more from a seeded `Random`, as `lambda random: random.randint(1, 20)` does,
    and is called many times. `wrong` pairs functions with the feedback for a reader whose function agrees
    with one of them on every case.
    """
    return _Function(Prompt(id, question, hint, solution, level), answer, cases, random_case, wrong).asked()


class _Case(NamedTuple):
    arguments: tuple[object, ...]
    want: object


def _listing(cases: list[_Case], spell: Spelling) -> str:
    return "; ".join(f"{as_call('', arguments, spell)} gives {spell(want)}" for arguments, want in cases)


def _passes(function: Callable[..., object], cases: list[_Case]) -> bool:
    with suppress(Exception, SystemExit), redirect_stdout(io.StringIO()):
        return all(agrees(function(*deepcopy(arguments)), want) for arguments, want in cases)
    return False


def _wrong_form(got: object, want: object) -> str:
    """Advice on a result that is one step short of a number, or has been rounded on the way."""
    if (letters := getattr(got, "free_symbols", None)) and not getattr(want, "free_symbols", None):
        letter = min(map(str, letters))
        return (
            f"Your formula still has the letter `{letter}` in it. "
            f"Use `.subs` on all of it to put a number there, as in `formula.subs({letter}, 6)`."
        )
    if isinstance(got, Fraction) and isinstance(want, Fraction) and _is_rounded(got, want):
        return "`/` makes a rounded decimal. Use a comma: `Fraction(1, 6)`, not `Fraction(1 / 6)`."
    return ""


def _is_rounded(got: Fraction, want: Fraction) -> bool:
    """A float's denominator is a power of 2."""
    return got.denominator.bit_count() == 1 and abs(got - want) < abs(want) / 10**12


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


class _Function(Program):
    def __init__(self, prompt: Prompt, answer: Any, cases: object, random_case: Any, wrong: Any) -> None:
        super().__init__(prompt)
        given = listed_cases(cases)
        if not callable(answer) or not given:
            raise self._author_error(
                "give a function as `answer`, and a list of arguments to try as `cases`."
            )
        self._reference = answer
        self._listed = [self._case(answer, case) for case in given]
        self._drawn = [self._case(answer, each) for each in self._draw(random_case)] if random_case else []
        self._answer, self._key = _listing(self._listed, as_python), _listing(self._listed, as_written)
        self._wrong = [self._slip(*pair) for pair in self._pairs(wrong, "function")]
        self._mistakes = [mistake for _, mistake in self._wrong]

    def _slip(self, function: Any, feedback: str) -> tuple[list[_Case], Mistake]:
        """What one of the author's wrong functions gives in every case."""
        right = [*self._listed, *self._drawn]
        cases = [self._case(function, case.arguments, "wrong") for case in right]
        differing = [its for its, case in zip(cases, right, strict=True) if not agrees(its.want, case.want)]
        if not differing:
            raise self._author_error("a function in `wrong` agrees with `answer` on every case. Add a case.")
        name = _listing(differing[: len(self._listed)], as_written)
        return cases, Mistake(name, self._required_text("feedback", feedback), example=function)

    def _draw(self, random_case: Any) -> list[tuple[object, ...]]:
        """New cases, shortest first, so that the one in a verdict is easy to work by hand."""
        random = Random(self._id)
        try:
            drawn = {
                as_call("", each): each for each in (as_arguments(random_case(random)) for _ in range(_DRAWS))
            }
        except Exception as error:
            raise self._author_error(f"random_case(random) fails: {error}") from error
        listed = {as_call("", case.arguments) for case in self._listed}
        return [drawn[call] for call in sorted(drawn.keys() - listed, key=lambda call: (len(call), call))]

    def _case(self, function: Any, arguments: tuple[object, ...], name: str = "answer") -> _Case:
        try:
            want = function(*deepcopy(arguments))
        except Exception as error:
            raise self._author_error(f"{as_call(name, arguments)} fails: {error}") from error
        if want is None or not agrees(function(*deepcopy(arguments)), want):
            raise self._author_error(f"{as_call(name, arguments)} must return a value, the same each time.")
        return _Case(arguments, want)

    def _right_response(self) -> object:
        return self._reference

    def _judge(self, function: object) -> Verdict:
        """The verdict on the first case that fails."""
        if not callable(function):
            return NO_FUNCTION
        cases, decimal = [*self._listed, *self._drawn], ""
        for place, (arguments, want) in enumerate(cases):
            call = markup.code(as_call(getattr(function, "__name__", "f"), arguments, as_written))
            try:
                # A reader's `print` is a help on a few cases, and a flood on hundreds.
                with nullcontext() if place < len(self._listed) else redirect_stdout(io.StringIO()):
                    got = function(*deepcopy(arguments))
                if agrees(got, want):
                    if isinstance(got, float) and isinstance(want, Fraction):
                        decimal = decimal or f"{call} gives {markup.code(as_written(got))}."
                    continue
            except (Exception, SystemExit) as error:
                return stopped(call, error)
            tree = source.parsed(function)
            slip = source.slip(tree, self._model)
            if place == 0 and (got is None or got is ...) and not slip:
                return no_return(tree)
            gives, should = markup.code(as_written(got)), markup.code(as_written(want))
            seen = f"{call} gives {gives}, but it should give {should}."
            for its_cases, mistake in self._wrong:
                if _passes(function, its_cases):
                    return Verdict("wrong", f"{seen} {mistake.feedback}", expected=mistake.name)
            return Verdict("wrong", f"{seen} {_wrong_form(got, want) or slip}".strip())
        if decimal and re.search(_A_FRACTION, self._question, re.IGNORECASE):
            mend = "Return a `Fraction`, as in `Fraction(1, 6)`."
            return Verdict("wrong", f"{decimal} That is the right value as a decimal. {mend}")
        written, bans_loops = unwrap(function), re.search(_NO_LOOPS, self._question, re.IGNORECASE)
        if bans_loops and isfunction(written) and _has_loop(written.__code__, written.__globals__, set()):
            return Verdict("wrong", "Every result is correct. Now find a formula that needs no loop.")
        return Verdict("right", f"Your function passes every case ({len(cases)} tried).")
