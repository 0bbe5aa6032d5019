"""What the questions of several chapters have in common."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from dicebook.classroom import Exercise, recipe

#: Wrong answers, each as (answer, feedback) or (answer, misconception, feedback).
Mistakes = list[tuple[Any, ...]]
Make = Callable[..., Exercise | None]


def varied(
    first: object, others: Iterable[object], *, skill: str, reserve: Iterable[object] = ()
) -> Callable[[Make], Callable[[], object]]:
    """Make a `recipe` of the function below. The chapter shows it with the parameters `first`."""
    return lambda make: partial(recipe, make, first, others, skill=skill, reserve=reserve)
