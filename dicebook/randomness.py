"""Random whole numbers that a seed repeats exactly, on any computer and any version of Python."""

from collections.abc import Callable
from typing import TypeAlias

from dicebook._input.checks import quoted
from dicebook.errors import DiceError

Seed: TypeAlias = int | str | None


def roller(seed: Seed) -> Callable[[int], int]:
    """A function that rolls a fair die with any number of sides, numbered from 0.

    It draws just enough random bits, and tries again if they spell a number that is too large.
    It uses only `getrandbits`, so that Jupyter and the page give the same rolls.
    """
    from random import Random

    if not isinstance(seed, int | str | None):
        raise DiceError(f"A seed must be a whole number or some text, not {quoted(seed)}.")
    random_bits = Random(seed).getrandbits

    def roll(sides: int) -> int:
        bits = (sides - 1).bit_length()
        while (face := random_bits(bits)) >= sides:
            pass
        return face

    return roll
