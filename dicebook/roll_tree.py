"""What a roll means: a small tree, which is walked to count it, describe it, throw it or score its faces.

`notation.read` makes the tree. The roll 2d6+1 becomes Operation(Group(2, Die(6)), "+", Number(1)).
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from typing import NamedTuple, TypeAlias

from dicebook import counting, rolls
from dicebook._input import checks, dialects
from dicebook._text.wording import counted
from dicebook.randomness import roller

Roll: TypeAlias = "Number | Group | Brackets | Negative | Operation"


@dataclass(frozen=True)
class Die:
    """One die. It is numbered from 1 unless its faces are listed."""

    sides: int
    faces: tuple[int, ...] = ()


@dataclass(frozen=True)
class Rule:
    """Which dice of a group count."""

    action: str  # "keep" or "drop"
    end: str  # "highest" or "lowest"
    n: int
    note: str = ""  # a warning to give with its description

    @property
    def keeps_highest(self) -> bool:
        return (self.action, self.end) in [("keep", "highest"), ("drop", "lowest")]

    def kept(self, dice: int) -> int:
        """How many of this many dice count."""
        return self.n if self.action == "keep" else dice - self.n


@dataclass(frozen=True)
class Group:
    """Some like dice, added up."""

    n: int
    die: Die
    rule: Rule | None = None


@dataclass(frozen=True)
class Number:
    value: int


@dataclass(frozen=True)
class Brackets:
    inside: Roll


@dataclass(frozen=True)
class Negative:
    inside: Roll


@dataclass(frozen=True)
class Operation:
    left: Roll
    sign: str  # "+", "-" or "*"
    right: Roll


def groups(roll: Roll) -> list[Group]:
    """The groups of dice in a roll, from left to right."""
    match roll:
        case Number():
            return []
        case Group():
            return [roll]
        case Brackets(inside) | Negative(inside):
            return groups(inside)
        case Operation(left, _, right):
            return groups(left) + groups(right)


def is_fixed(roll: Roll) -> bool:
    """Whether a roll can fall in only one way, and so is just a number."""
    return all(group.n == 0 or group.die.sides == 1 for group in groups(roll))


def is_one_die(roll: Roll) -> bool:
    """Whether a roll is one die and nothing else. Its result is then called a score, and not a total."""
    return is_one_die(roll.inside) if isinstance(roll, Brackets) else isinstance(roll, Group) and roll.n == 1


def count(roll: Roll) -> counting.Table:
    """The ways to make each total."""
    match roll:
        case Group(n, die, rule):
            one = rolls.listed(checks.from_faces(die.faces)) if die.faces else rolls.die(die.sides)
            if rule is None:
                return rolls.repeat(one, n)
            keep = rolls.keep_highest if rule.keeps_highest else rolls.keep_lowest
            return keep(one, n, rule.kept(n))
        case Number(value):
            return counting.Table({value: 1})
        case Brackets(inside):
            return count(inside)
        case Negative(inside):
            return rolls.scale(count(inside), -1)
        case Operation(left, sign, right):
            a, b = count(left), count(right)
            if sign == "*":
                return rolls.scale(a, b.lowest) if is_fixed(right) else rolls.scale(b, a.lowest)
            return rolls.add(a, b if sign == "+" else rolls.scale(b, -1))


def describe(roll: Roll) -> str:
    """The roll in words."""
    match roll:
        case Group(n, die, rule):
            kind = counted(die.sides, "side") + dialects.note_on_sides(die.sides)
            if die.faces:
                kind = f"faces {{{', '.join(map(str, die.faces))}}}"
            words = f"{counted(n, 'die', 'dice')} with {kind}"
            return f"{words} ({rule.action} the {rule.end} {rule.n:,}){rule.note}" if rule else words
        case Number(value):
            return f"{value:,}"
        case Brackets(inside):
            return f"[{describe(inside)}]"
        case Negative(inside):
            return f"negative {describe(inside)}"
        case Operation(left, sign, right):
            return describe(left) + {"+": ", plus ", "-": ", minus ", "*": " times "}[sign] + describe(right)


def throw(roll: Roll, new_seed: Callable[[], int]) -> list[int]:
    """A random face for each die, from left to right. Each group has a seed of its own."""
    faces = []
    for group in groups(roll):
        roll_die, in_order = roller(new_seed()), sorted(group.die.faces) or range(1, group.die.sides + 1)
        faces += [in_order[roll_die(group.die.sides)] for _ in range(group.n)]
    return faces


class Score(NamedTuple):
    """What some faces make."""

    total: int
    working: str  # the sum that gives the total
    is_kept: list[bool]  # for each face


def score(roll: Roll, faces: Iterable[int]) -> Score:
    """What a roll makes when its dice, from left to right, show these faces.

    >>> score(Negative(Group(3, Die(6), Rule("drop", "lowest", 1))), [4, 1, 6])
    Score(total=-10, working='−(4 + 6)', is_kept=[True, False, True])
    """
    return _score(roll, iter(faces), is_added=True)


def _score(roll: Roll, faces: Iterator[int], is_added: bool) -> Score:
    """Each group takes its faces from the front. Its working needs brackets unless it is simply added."""
    match roll:
        case Group(n, _, rule):
            shown = list(islice(faces, n))
            dropped = _dropped(shown, rule) if rule else set()
            kept = [face for place, face in enumerate(shown) if place not in dropped] or [0]
            working = " + ".join(f"(−{-face})" if face < 0 else str(face) for face in kept)
            if len(kept) > 1 and not is_added:
                working = f"({working})"
            return Score(sum(kept), working, [place not in dropped for place in range(n)])
        case Number(value):
            return Score(value, str(value), [])
        case Brackets(inside):
            a = _score(inside, faces, is_added=True)
            return Score(a.total, f"({a.working})", a.is_kept)
        case Negative(inside):
            a = _score(inside, faces, is_added=False)
            return Score(-a.total, f"−{a.working}", a.is_kept)
        case Operation(left, sign, right):
            a, b = _score(left, faces, is_added=sign != "*"), _score(right, faces, is_added=sign == "+")
            total = {"+": a.total + b.total, "-": a.total - b.total, "*": a.total * b.total}[sign]
            printed = {"+": "+", "-": "−", "*": "×"}[sign]
            return Score(total, f"{a.working} {printed} {b.working}", a.is_kept + b.is_kept)


def _dropped(faces: list[int], rule: Rule) -> set[int]:
    """The places of the faces that do not count. Of equal faces, the first is dropped."""
    worst_first = sorted(range(len(faces)), key=lambda place: faces[place], reverse=not rule.keeps_highest)
    return set(worst_first[: len(faces) - rule.kept(len(faces))])
