"""Pool the rolls that pupils entered in a chapter's tally or score sheet, counting each group once."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from dicebook._text.wording import counted
from dicebook.classroom.exercises.exercise import checksum
from dicebook.classroom.tally.experiment import MOST_ROLLS, Group
from dicebook.classroom.tally.groups import TOO_MANY_TO_COINCIDE, is_close
from dicebook.classroom.tally.record import Record
from dicebook_site.kernel.panels import value_of
from dicebook_site.marks.doubts import Choice, Decisions, Doubt
from dicebook_site.marks.inbox import Note
from dicebook_site.marks.pupils import Pupil, Roll
from dicebook_site.marks.senders import agree, words


@dataclass(eq=False)
class _Copies:
    """Every group that has just these counts."""

    group: Group
    holders: Counter[Pupil] = field(default_factory=Counter)
    names: Counter[tuple[str, ...]] = field(default_factory=Counter)  # those that were typed
    was_collected: bool = False  # whether a pupil has it among other groups

    @property
    def who(self) -> str:
        return " and ".join(each.name for each in self.holders)

    def is_named_for(self, other: "_Copies") -> bool:
        """A code from a chat takes the name of its sender, who may have gone on to change the counts."""
        senders = (each.name for each in other.holders if not other.was_collected)
        return any(agree(" ".join(name), sender) for sender in senders for name in self.names)

    def may_correct(self, other: "_Copies") -> bool:
        """Whether both may be one group's counts, before and after a change."""
        # A pupil who pools by code may hold both, but among few totals close counts are common.
        is_shared = bool(self.holders.keys() & other.holders.keys())
        if self.names and other.names:
            return bool(self.names & other.names) and not is_shared
        if not is_shared and (self.is_named_for(other) or other.is_named_for(self)):
            return True
        is_missing = not is_shared and (self.was_collected or other.was_collected)
        return is_close(self.group, other.group, is_suspected=is_missing)


# Put a question with some choices, and get the key of the teacher's choice, or else the first.
Ask: TypeAlias = Callable[[Sequence[_Copies], str, dict[str, str]], str]


def pool(
    id: str, sources: list[str], chapter: str, roll: Roll, decisions: Decisions
) -> dict[str, Any] | None:
    """The whole class's data in the panel that `sources` make, if there is any. Adds to the roll's notes."""
    found: dict[frozenset[tuple[int, int]], _Copies] = {}
    rolls = 0
    panel: Record[Any] | None = None
    for pupil in roll.pupils:
        shelves = pupil.chapters.get(chapter, {"data": {}, "waiting": {}})
        if shelves["waiting"].get(id):
            text = f"Some entries in the tally {id} were made before Python arrived, and are not counted."
            roll.notes.append(Note(pupil.sources[-1], text, True))
        if id not in shelves["data"]:
            continue
        panel = panel or value_of(*sources)
        data = panel.read(shelves["data"][id])
        theirs = [] if data is None else [each for each in panel.groups(data) if each.rolls]
        if data is None or rolls + sum(group.rolls for group in theirs) > MOST_ROLLS:
            roll.notes.append(Note(pupil.sources[-1], f"Its tally {id} is damaged, or for other dice.", True))
            continue
        rolls += sum(each.rolls for each in theirs)
        for group in theirs:
            copies = found.setdefault(frozenset(group.counts.items()), _Copies(group))
            copies.holders[pupil] += 1
            copies.was_collected |= len(theirs) > 1
            if not re.fullmatch(r"(group \d+)?", group.name.casefold()):
                copies.names[words(group.name)] += 1
    if not (panel and found):
        return None

    def ask(about: Sequence[_Copies], text: str, choices: dict[str, str]) -> str:
        held = [(sorted(each.group.counts.items()), each.holders.total()) for each in about]
        key = checksum((chapter, id, held))
        if decisions.get(key) in choices:
            return decisions[key]
        listed = [Choice(choice, says, {key: choice}) for choice, says in choices.items()]
        roll.doubts.append(Doubt(key, f"The tally {id}", text, listed))
        return next(iter(choices))

    groups = [
        copies.group
        for versions in _versions(list(found.values()))
        for copies in _standing(versions, ask)
        for _ in range(_times(copies, ask))
    ]
    report = panel.report(groups)
    if repeats := sum(each.holders.total() for each in found.values()) - len(groups):
        report["says"] += f" Left out {counted(repeats, 'copy', 'copies')} of a group’s counts."
    return {"id": id, "title": panel.title, **report}


def _versions(everything: list[_Copies]) -> list[list[_Copies]]:
    """Each list may be the stages of one group's counts, the latest to be handed in first."""
    found: list[list[_Copies]] = []
    in_order = sorted(everything, key=lambda each: max(p.claims[-1].work.saved for p in each.holders))
    for copies in reversed(in_order):
        for versions in found:
            if versions[0].may_correct(copies):
                versions.append(copies)
                break
        else:
            found.append([copies])
    return found[::-1]


def _standing(versions: list[_Copies], ask: Ask) -> list[_Copies]:
    if len(versions) == 1:
        return versions
    told = " and ".join(f"{each.group.name} as {each.who} had it" for each in versions)
    choices = {
        str(place): f"One group: count {each.who}’s {each.group.name}, {counted(each.group.rolls, 'roll')}"
        for place, each in enumerate(versions, 1)
    }
    text = f"{told} have different counts. Is it one group, which made a correction?"
    choice = ask(versions, text, choices | {"all": "Different groups: count them all"})
    return versions if choice == "all" else [versions[int(choice) - 1]]


def _times(copies: _Copies, ask: Ask) -> int:
    """How many groups really got these counts. Partners each keep their group's rolls."""
    fewest, most = max(copies.holders.values()), copies.holders.total()
    if fewest == most or len(copies.group.counts) >= TOO_MANY_TO_COINCIDE or most in copies.names.values():
        return fewest
    # Score sheets, which have no names and just two counts, are often the same by chance.
    likely = max(fewest, len(copies.names)) if copies.group.name else most
    numbers = dict.fromkeys([likely, *range(fewest, min(most, fewest + 4)), most])
    choices = {str(n): "Count them once" if n == 1 else f"Count them {n} times" for n in numbers}
    text = f"{copies.who} have just the same counts. Did they roll together, or get the same by chance?"
    return int(ask([copies], text, choices))
