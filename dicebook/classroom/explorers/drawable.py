"""Rolls that are small enough for an explorer."""

from dicebook import DiceError, Distribution
from dicebook.distribution import from_table
from dicebook.notation import read
from dicebook.roll_tree import count

_WIDEST = 2000


def drawable(notation: str) -> Distribution:
    """The roll that this notation describes, if it is small enough to redraw at every change."""
    table = count(read(notation))
    try:
        roll = from_table(table)
        if roll.highest - roll.lowest <= _WIDEST and roll.counts:
            return roll
    except DiceError:  # the only fault that is left is the size of the table
        raise DiceError("That roll is too large to count here. Try fewer or smaller dice.") from None
    raise DiceError(f"That roll has totals more than {_WIDEST:,} apart. Try fewer or smaller dice.")
