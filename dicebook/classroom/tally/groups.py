"""A class's groups, and each change that a reader can make to them."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from dicebook._text.wording import counted
from dicebook.classroom.tally.experiment import Group, check_size, one_line, pooled
from dicebook.errors import DiceError

TOO_MANY_TO_COINCIDE = 6  # different totals
_ENOUGH_TO_COMPARE, _A_FEW = 20, 5  # rolls


def is_close(one: Group, other: Group, *, is_suspected: bool) -> bool:
    """Whether these look like one group's counts before and after a correction.

    That is one tap changed, a few rolls added or undone, or one count typed again. Among few totals,
    different groups are often as close, so there must be some other reason to suspect it.
    """
    gained, lost = _changes(one, other)
    if max(one.rolls, other.rolls) < _ENOUGH_TO_COMPARE:
        return False
    is_small = gained.total() == lost.total() == 1 if gained and lost else (gained + lost).total() <= _A_FEW
    if len({*one.counts, *other.counts}) >= TOO_MANY_TO_COINCIDE:
        return is_small or len(gained + lost) == 1
    return is_small and is_suspected


def _changes(one: Group, other: Group) -> tuple[Counter[int], Counter[int]]:
    """The rolls that only the first group has, and those that only the second has."""
    return Counter(one.counts) - Counter(other.counts), Counter(other.counts) - Counter(one.counts)


class Groups(NamedTuple):
    """Each change returns new Groups, and a sentence that says what was done."""

    all: tuple[Group, ...] = (Group("Group 1", {}),)
    chosen: int = 0

    @property
    def current(self) -> Group:
        return self.all[self.chosen]

    def tapped(self, total: int) -> tuple["Groups", str]:
        after, says = self.typed(total, self.current.counts.get(total, 0) + 1)
        return after, f"Added {total}. {says}"

    def typed(self, total: int, times: int) -> tuple["Groups", str]:
        counts = {each: n for each, n in {**self.current.counts, total: times}.items() if n}
        after = self._with(self.current._replace(counts=counts))
        return after, f"{after.current.name}: {counted(after.current.rolls, 'roll')}."

    def renamed(self, text: str) -> tuple["Groups", str]:
        name = one_line(text)
        if not name:
            raise DiceError("A group needs a name. Type one in the box.")
        if name.casefold() != self.current.name.casefold() and _find(self.all, name):
            raise DiceError(f"There is already a group called {name}. Choose another name.")
        return self._with(self.current._replace(name=name)), f"This group is now {name}."

    def extended(self) -> tuple["Groups", str]:
        name = _new_name(self.all, "")
        return _sized([*self.all, Group(name, {})], len(self.all)), f"Added {name}."

    def without_current(self) -> tuple["Groups", str]:
        rest = self.all[: self.chosen] + self.all[self.chosen + 1 :]
        after = Groups(rest, max(self.chosen - 1, 0)) if rest else Groups()
        return after, f"Removed {self.current.name}. Undo brings it back."

    def joined(self, arrivals: Sequence[Group]) -> tuple["Groups", str, list[Group]]:
        """Also gives the arrivals to ask about: those that may be a group that is here."""
        after, held, known = self, [], []
        for arrival in (each for each in arrivals if each.rolls):
            alike = self.alike(arrival)
            if alike and re.sub(r" \(\d+\)$", "", alike.name).casefold() == arrival.name.casefold():
                known.append(alike.name)
            elif alike or after.clashes(arrival) or self.close_to(arrival):
                held.append(arrival)
            else:
                after = after.added(arrival)
        rolls = pooled(after.all).rolls - pooled(self.all).rolls
        already = f"{known[0]} was" if len(known) == 1 else f"{len(known)} groups were"
        return (
            after,
            f"Added {counted(rolls, 'roll')}." + (f" {already} here already." if known else ""),
            held,
        )

    def clashes(self, arrival: Group) -> bool:
        """Whether a group of the same name has rolls."""
        twin = _find(self.all, arrival.name)
        return bool(twin and twin.rolls)

    def alike(self, arrival: Group) -> Group | None:
        """A group with just the same counts, and with the same name if there is one."""
        same = [group for group in self.all if group.counts == arrival.counts]
        return _find(same, arrival.name) or next(iter(same), None)

    def close_to(self, arrival: Group) -> Group | None:
        """The nearest group that an arrival may correct.

        Where all the other groups have the same number of rolls, an odd number is a reason to suspect it.
        """
        sizes, close = Counter(group.rolls for group in self.all if group.rolls), []
        for group in reversed(self.all):
            usual = set(sizes - Counter([group.rolls]))
            is_odd = group.rolls != arrival.rolls and usual in (set(), {group.rolls}, {arrival.rolls})
            if group.rolls and is_close(group, arrival, is_suspected=is_odd):
                close.append(group)
        return min(close, key=lambda group: sum(map(Counter.total, _changes(group, arrival))), default=None)

    def added(self, arrival: Group, replace: bool = False) -> "Groups":
        """An arrival fills an empty group of its name, or replaces a full one, or else is a new group."""
        groups = [] if self == Groups() else list(self.all)
        twin = _find(groups, arrival.name or self.current.name)
        if twin and (not twin.rolls or (replace and arrival.name)):
            return self._replace(chosen=groups.index(twin))._with(twin._replace(counts=arrival.counts))
        return _sized([*groups, Group(_new_name(groups, arrival.name), arrival.counts)], len(groups))

    def _with(self, group: Group) -> "Groups":
        return _sized([*self.all[: self.chosen], group, *self.all[self.chosen + 1 :]], self.chosen)


def _sized(groups: Sequence[Group], chosen: int) -> Groups:
    check_size(groups)
    return Groups(tuple(groups), chosen)


def _find(groups: Sequence[Group], name: str) -> Group | None:
    return next((group for group in groups if group.name.casefold() == name.casefold()), None)


def _new_name(groups: Sequence[Group], wanted: str) -> str:
    if wanted and not _find(groups, wanted):
        return wanted
    names = (f"{wanted[:54].strip()} ({n})" for n in count(2))
    if not wanted:
        names = (f"Group {n}" for n in count(len(groups) + 1))
    return next(name for name in names if not _find(groups, name))
