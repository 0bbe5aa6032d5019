"""A question answered by code that rolls dice. Its results are judged against the exact distribution."""

import ast
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from functools import partial
from inspect import isfunction, ismodule
from itertools import accumulate
from keyword import iskeyword
from math import log
from random import choices
from types import CodeType
from typing import Any, NamedTuple

from dicebook.classroom.exercises import luck, markup, slips, source
from dicebook.classroom.exercises.exercise import Exercise, Level, Prompt
from dicebook.classroom.exercises.luck import Ways
from dicebook.classroom.exercises.program import (
    NO_FUNCTION,
    Program,
    as_call,
    listed_cases,
    no_return,
    stopped,
)
from dicebook.classroom.exercises.results import as_python, as_written
from dicebook.classroom.exercises.scheme import Mistake, Verdict
from dicebook.classroom.exercises.trial import Trial, as_result, run_trial
from dicebook.classroom.reruns import UNSET, Cell, code_used
from dicebook.distribution import Distribution

RISK = 5e-7  # that a right program fails. Half of one in a million is kept for the tails of exploding dice.
MISS = 1e-3  # that one of the author's wrong programs passes

_RUNS, _RUNS_FOR_ONE_VALUE, _MOST_RUNS = 10_000, 50, 100_000
_SEEDED = Verdict(
    "unreadable",
    "Your code sets a seed, so it rolls the same every time. The check needs fresh rolls. "
    "Take the seed out, then run the cell.",
)
_PRINTS = Verdict(
    "unreadable",
    "Your function prints, but it gives nothing back. `print` only shows a value. Use `return` to give it.",
)
_GAP = Verdict("unreadable", "Not solved yet. Put your own code in place of `...`, then run the cell.")
_MISSED = "Some rolls may miss every `if`, and then `{}` gets no value. Check that each roll is covered."


def ask_simulation(
    id: str,
    question: str,
    *,
    answer: object,
    wrong: Iterable[tuple[object, str]] = (),
    cases: Iterable[object] | None = None,
    name: str | None = None,
    runs: int | None = None,
    hint: str,
    solution: str,
    level: Level = "check",
) -> Exercise:
    """A question whose answer is code that gives one random result, in a later cell.

    The reader writes a function under `@checked(id)`. With `name`, they write a cell that starts with
    `checked(id)` and leaves its result in that name. The code is run `runs` times, 10,000 by default.

    `answer` is a `Distribution`, a mapping from each result to its ways, or the only right value. With
    `cases`, it is a function that makes one of those from a case's arguments. `wrong` pairs more of the
    same with feedback. A right program fails less than once in a million checks.
    """
    return _Simulation(Prompt(id, question, hint, solution, level), answer, wrong, cases, name, runs).asked()


class _Case(NamedTuple):
    arguments: tuple[object, ...]
    ways: Ways
    wrong: list[Ways]  # one for each of the exercise's mistakes
    runs: int


class _Written(NamedTuple):
    """What the reader wrote."""

    tree: ast.Module
    code: list[CodeType]
    before: Mapping[str, object]  # the names that a cell started from


class _Simulation(Program):
    def __init__(self, prompt: Prompt, answer: Any, wrong: Any, cases: object, name: Any, runs: Any) -> None:
        super().__init__(prompt)
        if name is not None:
            if not isinstance(name, str) or not name.isidentifier() or iskeyword(name) or cases is not None:
                raise self._author_error('`name` must be a Python name, such as "total", with no `cases`.')
            self.result_name, self.function_name = name, ""
        given = [()] if cases is None else listed_cases(cases)
        if not given or callable(answer) == (cases is None):
            raise self._author_error("give a distribution as `answer`, or a function and a list of `cases`.")
        if runs is not None and not (isinstance(runs, int) and 1 <= runs <= _MOST_RUNS):
            raise self._author_error(f"`runs` must be a whole number from 1 to {_MOST_RUNS:,}.")
        pairs = self._pairs(wrong, "distribution")
        self._risk = RISK / len(given)
        self._cases: list[_Case] = []
        for arguments in given:
            ways, *others = (self._ways(each, arguments) for each in (answer, *(pair[0] for pair in pairs)))
            usual = _RUNS if any(len(each) > 1 for each in (ways, *others)) else _RUNS_FOR_ONE_VALUE
            self._cases.append(_Case(arguments, ways, others, runs or usual))
        self._answer = self._listing([case.ways for case in self._cases])
        self._mistakes = [self._mistake(place, feedback) for place, (_, feedback) in enumerate(pairs)]

    def _ways(self, given: Any, arguments: tuple[object, ...]) -> Ways:
        try:
            made = given(*deepcopy(arguments)) if callable(given) else given
        except Exception as error:
            raise self._author_error(f"{as_call('answer', arguments)} fails: {error}") from error
        ways = made.counts if isinstance(made, Distribution) else made
        if not isinstance(ways, Mapping):
            ways = {as_result(made): 1}
        are_counts = all(isinstance(each, int) and each >= 0 for each in ways.values())
        if None in ways or not are_counts or not any(ways.values()):
            raise self._author_error("each result must be a value, with a whole number of ways.")
        order = sorted(ways) if luck.are_numbers(ways) else sorted(ways, key=as_python)
        return {result: ways[result] for result in order if ways[result]}

    def _mistake(self, place: int, feedback: str) -> Mistake:
        odds = [case.wrong[place] for case in self._cases]
        name = self._listing(odds)
        if not any(luck.can_tell(c.ways, c.wrong[place], c.runs, self._risk, MISS) for c in self._cases):
            raise self._author_error(
                f"the check cannot tell the wrong answer '{name}' from the right one. Give more `runs`, "
                "or leave it out."
            )
        return Mistake(name, self._required_text("feedback", feedback), example=self._rolling(odds))

    def _listing(self, odds: Sequence[Ways]) -> str:
        return "; ".join(
            f"{as_call('', case.arguments, as_written)} gives {_described(ways)}"
            if case.arguments
            else _described(ways)
            for case, ways in zip(self._cases, odds, strict=True)
        )

    def _rolling(self, odds: Sequence[Ways]) -> Callable[..., object]:
        """A program that has these odds in each case."""
        arguments = [case.arguments for case in self._cases]
        tables = [(list(ways), list(accumulate(_chances(ways)))) for ways in odds]

        def roll(*given: object) -> object:
            results, running = tables[arguments.index(given)]
            return choices(results, cum_weights=running)[0]

        return roll

    def _right_response(self) -> object:
        return self._rolling([case.ways for case in self._cases])

    def _identity(self) -> object:
        odds = [(as_python(c.arguments), [*map(as_python, c.ways)], _chances(c.ways)) for c in self._cases]
        return self.result_name, odds

    def _judge(self, response: object) -> Verdict:
        """A response is a function or, if the exercise has a `name`, a cell or its source."""
        if isinstance(response, str) and self.result_name:
            response = Cell(response, self.result_name, {}, {"__name__": "__main__"})
        if isinstance(response, Cell):
            try:
                code, has_gap = code_used(response.code, response.before), response.has_gap
            except SyntaxError as error:
                return stopped("Your cell", error)
            with response.as_function() as run:
                verdict = self._try(run, _Written(source.parsed(response.source), code, response.before))
            return _GAP if has_gap and verdict.status != "right" else verdict
        if not callable(response):
            return NO_FUNCTION
        code = code_used(response.__code__, response.__globals__) if isfunction(response) else []
        verdict = self._try(response, _Written(source.parsed(response), code, {}))
        return _GAP if verdict.status == "wrong" and code and ... in code[0].co_consts else verdict

    def _try(self, function: Callable[..., object], written: _Written) -> Verdict:
        for case in self._cases:
            call = as_call(getattr(function, "__name__", "f"), case.arguments, as_written)
            subject = markup.code(self.result_name or call)
            try:
                trial = run_trial(_calling(function, case.arguments), case.ways, case.runs, self._id)
            except (Exception, SystemExit) as error:
                name = error.name or "" if isinstance(error, NameError) else ""
                advice = _MISSED.format(name) if source.is_set_by_an_if(name, written.tree) else ""
                again = "The book ran your cell again, and it"
                return stopped(again if self.result_name else subject, error, advice)
            if fault := self._unfinished(trial, case, written) or self._fault(trial, case, subject, written):
                return fault
        if all(len(case.ways) == 1 for case in self._cases):
            said = f"{subject} holds the right value." if self.result_name else "Every result is correct."
            return Verdict("right", said)
        runs = sum(case.runs for case in self._cases)
        return Verdict("right", f"{slips.ran(runs)}, and its results fit the exact chances.")

    def _unfinished(self, trial: Trial, case: _Case, written: _Written) -> Verdict | None:
        """Why these runs cannot be judged, if they cannot."""
        results, name = trial.tally.keys(), self.result_name
        if UNSET in results:
            never = f"This cell never gives `{name}` a value. Write `{name} =` and a result."
            return Verdict("unreadable", never if len(results) == 1 else _MISSED.format(name))
        if results <= {None, ...} and not name:
            return _PRINTS if trial.printed else no_return(written.tree)
        if trial.seeded and len(results) == 1 < len(case.ways):
            return _SEEDED
        if trial.tally.total() < case.runs and results <= case.ways.keys():
            slow = f"Your code is too slow to run {case.runs:,} times. Make it roll only what the task asks."
            return Verdict("unreadable", slow)
        return None

    def _fault(self, trial: Trial, case: _Case, subject: str, written: _Written) -> Verdict | None:
        tally = trial.tally
        if luck.fits(case.ways, tally, self._risk):
            return None
        if len(case.ways) > 1:
            seen = slips.evidence(case.ways, trial, self._risk, subject if case.arguments else "your code")
        else:
            got = slips.shown(next(value for result, value in trial.given.items() if result not in case.ways))
            # Showing the value of a name would leave nothing to work out.
            should = (
                "which is not right" if self.result_name else f"but it should give {slips.shown(*case.ways)}"
            )
            seen = f"{subject} {'holds' if self.result_name else 'gives'} {got}, {should}."
        fitting = [
            place for place, ways in enumerate(case.wrong) if luck.fits(ways, tally, slips.NAMING_RISK)
        ]
        if fitting:
            mistake = self._mistakes[max(fitting, key=lambda place: _likelihood(case.wrong[place], tally))]
            cause, expected = mistake.feedback, mistake.name
        else:
            cause, expected = self._cause(trial, case, written), ""
        message = f"{cause} {seen}" if len(case.ways) > 1 else f"{seen} {cause}"
        return Verdict("wrong", message.strip(), expected=expected)

    def _cause(self, trial: Trial, case: _Case, written: _Written) -> str:
        return (
            source.slip(written.tree, self._model)
            or slips.cause(case.ways, trial, bool(self.result_name))
            or slips.misnumbered_die(written.code, self._solution)
            or slips.miscounted_loop(case.ways, trial, written.code)
            or self._left_over(written)
        )

    def _left_over(self, written: _Written) -> str:
        """Names a value that a cell takes from an earlier one, unless the task means it to."""
        given = {*source.never_set(self._model), *re.findall(r"`(\w+)", self._question)}
        for name in source.never_set(written.tree):
            value = written.before.get(name)
            if not (name in given or value is None or callable(value) or ismodule(value)):
                return (
                    f"This cell uses `{name}` but never sets it, so its value is left over from earlier. "
                    f"Work out `{name}` in this cell."
                )
        return ""


def _calling(function: Callable[..., object], arguments: tuple[object, ...]) -> Callable[[], object]:
    """A call that cannot spoil its arguments for the next."""
    if all(isinstance(each, int | float | str) for each in arguments):
        return partial(function, *arguments)
    return lambda: function(*deepcopy(arguments))


def _chances(ways: Ways) -> list[float]:
    size = sum(ways.values())
    return [count / size for count in ways.values()]


def _likelihood(ways: Ways, tally: Ways) -> float:
    size = log(sum(ways.values()))
    return sum(times * (log(ways[result]) - size) for result, times in tally.items())


def _described(ways: Ways) -> str:
    """The odds as an answer key prints them."""
    results, size = [*map(as_written, ways)], sum(ways.values())
    if len(ways) == 1:
        return results[0]
    if len(set(ways.values())) == 1:
        listed = results if len(ways) <= 6 else [*results[:3], "…", results[-1]]
        return f"{', '.join(listed)}, all equally likely"
    if luck.are_numbers(ways) and (len(ways) > 12 or size > 10**6):
        return f"{results[0]} to {results[-1]}, with a mean of {round(slips.mean(ways), 2):g}"
    return ", ".join(
        f"{result} ({count}/{size})" for result, count in zip(results, ways.values(), strict=True)
    )
