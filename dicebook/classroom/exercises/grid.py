"""A question answered by picking cells on the grid of two dice."""

from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from itertools import product
from typing import Any

from dicebook.classroom.exercises.exercise import Exercise, Level, Prompt, Wrong
from dicebook.classroom.exercises.form import Form
from dicebook.classroom.exercises.scheme import Mistake
from dicebook.classroom.exercises.schemes import Cell, GridScheme, cells_in, written
from dicebook.classroom.parts import Box, Control, Html, Part, row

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


def _toggle(first: int, second: int, is_picked: bool) -> Control:
    name, spoken = f"{first},{second}", f"First die {first}, second die {second}"
    return Control("toggle", name, name, is_picked, tooltip=spoken, classes="db-cell")


class _Grid(Form):
    _form = "grid"

    def __init__(self, prompt: Prompt, sides: int, answer: object, wrong: object) -> None:
        super().__init__(prompt)
        if type(sides) is not int or not 2 <= sides <= _MOST_SIDES:
            raise self._author_error(f"a grid has from 2 to {_MOST_SIDES} sides, not {sides!r}.")
        self._sides = sides
        self._rolls = list(product(range(1, sides + 1), range(1, sides + 1)))
        self._answer, expected = self._authors_cells(answer), self._wrong_answers(wrong)
        self._mistakes = [Mistake(self._authors_cells(key), *told) for key, *told in expected]
        self._scheme = GridScheme(
            sides, cells_in(self._answer), tuple(self._mistakes), self._level == "guess"
        )
        self._check_own_answers()

    def _authors_cells(self, cells: object) -> str:
        with suppress(TypeError):
            if callable(cells):
                cells = [roll for roll in self._rolls if cells(*roll)]
            if response := self._spelt(cells_in(cells) if isinstance(cells, str) else cells):
                return response
        raise self._author_error(
            "give each answer as a test of two faces, or as pairs like ((1, 2), (2, 1)). "
            f"It must pick at least one cell, with faces from 1 to {self._sides}."
        )

    def _spelt(self, response: object) -> str:
        given = response if isinstance(response, Iterable) else []
        cells = [tuple(each) if isinstance(each, list) else each for each in given]
        are_rolls = all(each in self._rolls for each in cells)
        return written(roll for roll in self._rolls if roll in cells) if are_rolls else ""

    def _identity(self) -> object:
        return self._sides, self._answer

    def details(self) -> dict[str, Any]:
        cells = [list(each) for each in sorted(cells_in(self._answer))]
        return super().details() | {"cells": cells}

    def _controls(self, response: str, check: Control) -> Sequence[Part]:
        cells = [_toggle(a, b, str((a, b)) in response) for a, b in self._rolls]
        grid = Box(f"db-cells db-sides-{self._sides}", cells)
        rule = (
            f"<style>.db-sides-{self._sides}{{--db-sides:{self._sides}}}</style>"  # a widget takes no style
        )
        return [Html("db-cells-key", _KEY + rule), grid, row([check], "db-reply")]

    def _fitted(self, response: str) -> str:
        return written(roll for roll in self._rolls if str(roll) in response)

    def _edited(self, response: str, name: str, value: Any) -> str:
        return written(
            (a, b) for a, b in self._rolls if (value if name == f"{a},{b}" else str((a, b)) in response)
        )
