"""Rolls that are small enough for an explorer."""

from dicebook import DiceError, Distribution, dice
from dicebook.notation import in_words

_WIDEST = 2000


def drawable(notation: str) -> Distribution:
    """The roll that this notation describes, if it is small enough to redraw at every change."""
    try:
        roll = dice(notation)
        if roll.highest - roll.lowest <= _WIDEST and roll.counts:
            return roll
    except DiceError:
        in_words(notation)  # if the fault is in the reading, this raises it with its own message
        raise DiceError("That roll is too large to count here. Try fewer or smaller dice.") from None
    raise DiceError(f"That roll has totals more than {_WIDEST:,} apart. Try fewer or smaller dice.")
