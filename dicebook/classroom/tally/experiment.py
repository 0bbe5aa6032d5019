"""What a class is rolling, and the counts that its groups have made."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from dicebook import DiceError, dice, roll_tree
from dicebook.notation import read, result_name

MOST_BYTES = 10_000_000
MOST_TOTALS = 1_000
MOST_GROUPS = 200
MOST_ROLLS = 10_000_000
LONGEST_NAME = 60


class Group(NamedTuple):
    """How often each total came up for one group."""

    name: str
    counts: Mapping[int, int]

    @property
    def rolls(self) -> int:
        return sum(self.counts.values())


def pooled(groups: Iterable[Group]) -> Group:
    """Every group's rolls together."""
    counts: Counter[int] = Counter()
    for group in groups:
        counts.update(group.counts)
    return Group("Whole class", +counts)


def check_size(groups: Sequence[Group]) -> None:
    """Refuse more than a tally holds."""
    if len(groups) > MOST_GROUPS:
        raise DiceError(f"A tally holds up to {MOST_GROUPS} groups. Give some of them the same name.")
    if sum(group.rolls for group in groups) > MOST_ROLLS:
        raise DiceError(f"A tally holds up to {MOST_ROLLS:,} rolls. Look for a count with too many digits.")


def one_line(text: str, longest: int = LONGEST_NAME) -> str:
    """A name or a cell, without a terminal's colour codes, control characters or extra spaces."""
    text = re.sub(r"\x1b\[[0-9;]*m|[\u200b\u202a-\u202e\u2066-\u2069\ufeff]", "", text[:1000])
    text = re.sub(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]", " ", text)
    return " ".join(unicodedata.normalize("NFC", text).split())[:longest].strip()


class Experiment:
    """A roll in dice notation: the chance of each total, and how faces make a total."""

    def __init__(self, notation: str) -> None:
        roll = dice(notation)
        self.notation = "".join(notation.split())
        if roll.highest - roll.lowest >= MOST_TOTALS:
            raise DiceError(f"A tally has room for {MOST_TOTALS:,} totals. Use fewer dice or sides.")
        self.chances = {total: roll.probability(total) for total in roll.counts}
        self.totals = list(self.chances)
        self.result = result_name(notation)  # "score" or "total"
        self._tree = read(notation)
        self.sides = _sides_in(self._tree)
        self.faces = range(1, max(self.sides, default=0) + 1)

    def is_called(self, text: str) -> bool:
        """Whether a heading or a cell is this roll's notation, as "D20" is for 1d20."""
        try:
            return read(text) == self._tree
        except DiceError:
            return False

    def total(self, faces: Sequence[int]) -> int | None:
        """The total of one roll, or None if these dice cannot show those faces in any order."""
        if len(faces) != len(self.sides) or not faces:
            return None
        fits = all(1 <= face <= sides for face, sides in zip(sorted(faces), self.sides, strict=True))
        return roll_tree.score(self._tree, faces).total if fits else None


def _sides_in(roll: roll_tree.Roll) -> list[int]:
    """The sides of each die, fewest first, or none at all if a sheet's faces cannot be scored.

    A sheet does not say which die is which, so their order must not matter. Listed faces are not scored,
    because a class rolls ordinary dice for them: 2d{0,0,0,0,0,1} counts sixes.
    """
    groups = roll_tree.groups(roll)
    if any(group.die.faces for group in groups) or (len(groups) > 1 and not _only_adds(roll)):
        return []
    return sorted(group.die.sides for group in groups for _ in range(group.n))


def _only_adds(roll: roll_tree.Roll) -> bool:
    """Whether every die in a roll is simply added to its total."""
    match roll:
        case roll_tree.Group(rule=None):
            return True
        case roll_tree.Brackets(inside):
            return _only_adds(inside)
        case roll_tree.Operation(left, "+", right):
            return _only_adds(left) and _only_adds(right)
        case roll_tree.Operation(left, "-", right):
            return _only_adds(left) and not roll_tree.groups(right)
    return not roll_tree.groups(roll)
