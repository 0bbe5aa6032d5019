"""Rolls that are small enough for an explorer."""

from dicebook import DiceError, Distribution, dice
from dicebook.notation import read
from dicebook.roll_tree import count

_WIDEST = 2000


def drawable(notation: str) -> Distribution:
    """The roll that this notation describes, if it is small enough to redraw at every change."""
    try:
        roll = dice(notation)
        if roll.highest - roll.lowest <= _WIDEST and roll.counts:
            return roll
    except DiceError:
        count(read(notation))  # any fault but the size of the table is raised here, with its own message
        raise DiceError("That roll is too large to count here. Try fewer or smaller dice.") from None
    raise DiceError(f"That roll has totals more than {_WIDEST:,} apart. Try fewer or smaller dice.")
