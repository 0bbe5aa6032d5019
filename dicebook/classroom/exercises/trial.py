"""Calls a reader's code many times, with seeded luck and no output, and tallies what it gives."""

import io
import random
from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass, field
from time import monotonic
from typing import Any

from dicebook.classroom.exercises.luck import Ways
from dicebook.classroom.exercises.results import agrees, as_written

PATIENCE = 15  # seconds, after which a trial is given up


@dataclass
class Trial:
    """What some runs gave, and what the code did on the way."""

    tally: Counter[Any] = field(default_factory=Counter)
    given: dict[Any, object] = field(default_factory=dict)  # each result in the tally, as the code gave it
    printed: bool = False
    rolled: bool = False
    seeded: bool = False  # the code set a seed of its own, so every run has the same luck


def as_result(value: Any) -> Hashable:
    """A value in a form that can be counted."""
    if isinstance(value, list | tuple):
        return tuple(map(as_result, value))
    if isinstance(value, set):
        return frozenset(value)
    return value if isinstance(value, Hashable) else (type(value).__name__, as_written(value))


def run_trial(run: Callable[[], object], ways: Ways, runs: int, seed: str) -> Trial:
    """Stops early if the code is slow, or gives nothing on its first run. Its errors are passed on."""
    trial, deadline = Trial(), monotonic() + PATIENCE
    with _seeded(seed, trial), redirect_stdout(_Sink(trial)), redirect_stderr(_Sink(trial)):
        states = [random.getstate()]
        for place in range(runs):
            value = run()
            result = value if type(value) is int else _matched(value, ways)
            trial.tally[result] += 1
            trial.given.setdefault(result, value)
            if place < 2:
                states.append(random.getstate())
            if monotonic() > deadline or (not place and value is ...):
                break
        trial.rolled |= random.getstate() != states[0]
        trial.seeded |= len(states) == 3 and states[0] != states[1] == states[2] == random.getstate()
    return trial


def _matched(value: object, ways: Ways) -> Hashable:
    """The possible result that a value stands for, as 0.333… does for 1/3, or else the value itself."""
    result = as_result(value)
    if result in ways or not (isinstance(value, float) or len(ways) == 1):
        return result
    return next((each for each in ways if agrees(value, each)), result)


@contextmanager
def _seeded(seed: str, trial: Trial) -> Iterator[None]:
    """Seed the `random` module, and each new `Random()`, which is how dicebook rolls. Then undo it."""
    state, seeds, plain_seed = random.getstate(), random.Random(f"{seed} seeds"), random.Random.seed

    def seed_from_ours(self: random.Random, a: Any = None, version: int = 2) -> None:
        trial.rolled = True
        trial.seeded |= a is not None
        plain_seed(self, seeds.getrandbits(64) if a is None else a, version)

    random.seed(seed)
    random.Random.seed = seed_from_ours  # type: ignore[method-assign]
    try:
        yield
    finally:
        random.Random.seed = plain_seed  # type: ignore[method-assign]
        random.setstate(state)


class _Sink(io.TextIOBase):
    def __init__(self, trial: Trial) -> None:
        self._trial = trial

    def write(self, text: str) -> int:
        self._trial.printed = True
        return len(text)
