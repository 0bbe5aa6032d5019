"""How a question gets its variants."""

from collections.abc import Callable, Iterable
from functools import cache, partial

from dicebook.classroom import Exercise, recipe

#: Makes a question from its parameters, or returns None if they do not suit.
Make = Callable[..., Exercise | None]


def varied(
    first: object, others: Iterable[object], *, skill: str, syllabus: str = "", reserve: Iterable[object] = ()
) -> Callable[[Make], Callable[[], object]]:
    """Make a `recipe` of the function below. The chapter shows it with the parameters `first`.

    Pupils' work is filed under the numbers in the parameters, so keep those and their order. If there are
    too few variants, add to `reserve`.
    """
    # The recipe is made only once, because `others` may be an iterator, which cannot be read again.
    return lambda make: cache(
        partial(recipe, make, first, others, skill=skill, syllabus=syllabus, reserve=reserve)
    )
