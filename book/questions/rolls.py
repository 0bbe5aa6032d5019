"""The rolls that questions list and count."""

from collections.abc import Callable
from itertools import product

from dicebook import Distribution, die

Roll = tuple[int, int]  # what two dice show, in order
Rule = Callable[[int, int], int]  # the score for a roll
Faces = tuple[int, ...]
Counts = tuple[int, ...]
Sample = tuple[int, int]  # how often something happened, and in how many trials


def all_rolls(sides: int, other: int | None = None) -> list[Roll]:
    """Every roll of two dice. The second is like the first, unless it has `other` sides."""
    return list(product(range(1, sides + 1), range(1, (other or sides) + 1)))


def rolls_making(total: int, sides: int, other: int | None = None) -> list[Roll]:
    """The rolls of two dice that add up to the total."""
    return [roll for roll in all_rolls(sides, other) if sum(roll) == total]


def sides_and_totals(*sizes: int) -> list[tuple[int, int]]:
    """Each number of sides, with each total that two such dice can make in more than one way."""
    return [(sides, total) for sides in sizes for total in range(3, 2 * sides)]


def ways_ignoring_order(rolls: list[Roll]) -> int:
    """How many rolls a pupil finds who takes (2, 5) and (5, 2) to be the same."""
    return len({frozenset(roll) for roll in rolls})


def doubles_in(rolls: list[Roll]) -> list[Roll]:
    """The rolls in which both dice show the same face."""
    return [(a, b) for a, b in rolls if a == b]


def both_orders(roll: Roll) -> str:
    """(2, 5) and (5, 2)"""
    return f"{roll} and {roll[::-1]}"


def difference(first: int, second: int) -> int:
    """How far apart two faces are."""
    return abs(first - second)


def hits_in(rolls: int, sides: int = 6, marked: int = 1) -> Distribution:
    """How often a fair die lands on a marked face. `hits_in(60)` is the number of sixes in 60 rolls."""
    return die([1] * marked + [0] * (sides - marked)).repeat(rolls)
