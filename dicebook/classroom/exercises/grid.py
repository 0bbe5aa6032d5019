"""A question answered by picking cells on the grid of two dice."""

from collections.abc import Callable, Iterable, Sequence
from itertools import product
from typing import Any

from dicebook.classroom.exercises.exercise import Exercise, Level, Mistake, Prompt, Verdict, Wrong
from dicebook.classroom.exercises.form import Form
from dicebook.classroom.exercises.marker import cells_in
from dicebook.classroom.parts import Box, Control, Html, Part, row
from dicebook.errors import DiceError

Cell = tuple[int, int]

_MOST_SIDES = 8  # more would make the cells too small for a finger on a phone
_KEY = "Each cell is one roll: first die, second die."


def ask_grid(
    id: str,
    question: str,
    *,
    answer: Callable[[int, int], object] | Iterable[Cell],
    sides: int = 6,
    hint: str,
    solution: str,
    wrong: Wrong = None,
    level: Level = "check",
) -> Exercise:
    """A question answered by picking rolls of two dice.

    `answer`, and each key of `wrong`, is a test such as `lambda first, second: first + second == 5`,
    or the cells themselves, such as `((1, 4), (4, 1))`.
    """
    return _Grid(Prompt(id, question, hint, solution, level), sides, answer, wrong)


def _written(cells: Iterable[Cell]) -> str:
    return ", ".join(map(str, sorted(cells)))


def _toggle(first: int, second: int, is_picked: bool) -> Control:
    name, spoken = f"{first},{second}", f"First die {first}, second die {second}"
    return Control("toggle", name, name, is_picked, tooltip=spoken, classes="db-cell")


def _how_far_off(extra: int, missing: bool) -> str:
    if not extra:
        return "Every cell you picked belongs, and there is more to find."
    says = f"{extra} of your cells {'does' if extra == 1 else 'do'} not belong"
    return says + (", and there is more to find." if missing else ".")


class _Grid(Form):
    _form = "grid"

    def __init__(self, prompt: Prompt, sides: int, answer: object, wrong: object) -> None:
        super().__init__(prompt)
        if type(sides) is not int or not 2 <= sides <= _MOST_SIDES:
            raise self._author_error(f"a grid has from 2 to {_MOST_SIDES} sides, not {sides!r}.")
        self._sides = sides
        self._rolls = list(product(range(1, sides + 1), range(1, sides + 1)))
        self._cells = self._authors_cells(answer)
        self._answer = _written(self._cells)
        for key, says in self._wrong_answers(wrong):
            name = _written(self._authors_cells(key))
            self._mistakes.append(Mistake(name, name, says))
        self._check_own_answers()

    def _authors_cells(self, cells: object) -> set[Cell]:
        try:
            return self._read([roll for roll in self._rolls if cells(*roll)] if callable(cells) else cells)
        except (DiceError, TypeError) as error:
            raise self._author_error(
                "give each answer as a test of two faces, or as pairs like ((1, 2), (2, 1)). "
                f"It must pick at least one cell, with faces from 1 to {self._sides}."
            ) from error

    def _read(self, response: object) -> set[Cell]:
        if isinstance(response, str):
            response = cells_in(response)
        given = list(response) if isinstance(response, Iterable) else []
        cells = [tuple(each) if isinstance(each, list) else each for each in given]
        if not cells or any(each not in self._rolls for each in cells):
            raise DiceError("Pick some cells on the grid first.")
        return {roll for roll in self._rolls if roll in cells}

    def _judge(self, response: object) -> Verdict:
        picked = self._read(response)
        if picked == self._cells:
            return Verdict("right", f"That is {len(picked)} of the {len(self._rolls)} rolls.")
        for mistake in self._mistakes:
            if mistake.name == _written(picked):
                return Verdict("wrong", mistake.feedback)
        return Verdict("wrong", _how_far_off(len(picked - self._cells), bool(self._cells - picked)))

    def _identity(self) -> object:
        return self._sides, self._answer

    def details(self) -> dict[str, Any]:
        cells = [list(each) for each in sorted(self._cells)]
        return super().details() | {"sides": self._sides, "cells": cells}

    def _marking(self) -> dict[str, Any]:
        known = self._verdicts_on([self._answer, *(mistake.name for mistake in self._mistakes)])
        by_extra_cells = [
            [self._wrong_verdict(_how_far_off(extra, missing))["html"] for missing in (False, True)]
            for extra in range(len(self._rolls) - len(self._cells) + 1)
        ]
        return {"sides": self._sides, "answer": self._answer, **known, "byExtraCells": by_extra_cells}

    def _controls(self, response: str, check: Control) -> Sequence[Part]:
        cells = [_toggle(a, b, str((a, b)) in response) for a, b in self._rolls]
        grid = Box(f"db-cells db-sides-{self._sides}", cells)
        return [Html("db-cells-key", _KEY), grid, row([check], "db-reply")]

    def _fitted(self, response: str) -> str:
        return _written(roll for roll in self._rolls if str(roll) in response)

    def _edited(self, response: str, name: str, value: Any) -> str:
        return _written(
            (a, b) for a, b in self._rolls if (value if name == f"{a},{b}" else str((a, b)) in response)
        )
