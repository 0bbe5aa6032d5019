"""Pool the rolls that pupils entered in a chapter's tally or score sheet."""

import re
from collections.abc import Sequence
from typing import Any

from dicebook._text.wording import counted
from dicebook.classroom.tally.experiment import MOST_ROLLS, Group
from dicebook.classroom.tally.record import Record
from dicebook_site.kernel.panels import value_of
from dicebook_site.marks.inbox import Note
from dicebook_site.marks.pupils import Pupil

_TOO_MANY_TO_COINCIDE = 6  # different totals


def pool(
    id: str, sources: list[str], chapter: str, pupils: Sequence[Pupil], notes: list[Note]
) -> dict[str, Any] | None:
    """The whole class's data in the panel that `sources` make, if there is any."""
    groups: list[Group] = []
    names: dict[frozenset[tuple[int, int]], set[str]] = {}
    repeats = rolls = 0
    panel: Record[Any] | None = None
    for pupil in pupils:
        shelves = pupil.chapters.get(chapter, {"data": {}, "waiting": {}})
        if shelves["waiting"].get(id):
            text = f"Some entries in the tally {id} were made before Python arrived, and are not counted."
            notes.append(Note(pupil.sources[-1], text, True))
        if id not in shelves["data"]:
            continue
        panel = panel or value_of(*sources)
        data = panel.read(shelves["data"][id])
        theirs = [] if data is None else [each for each in panel.groups(data) if each.rolls]
        if data is None or rolls + sum(group.rolls for group in theirs) > MOST_ROLLS:
            notes.append(Note(pupil.sources[-1], f"Its tally {id} is damaged, or for other dice.", True))
            continue
        # Partners each keep their group's rolls. Only a name, or many equal counts, can show that.
        new = [each for each in theirs if not _is_repeat(each, names)]
        for each in new:
            names.setdefault(frozenset(each.counts.items()), set()).add(each.name.casefold())
        repeats += len(theirs) - len(new)
        rolls += sum(each.rolls for each in new)
        groups += new
    if not (panel and groups):
        return None
    report = panel.report(groups)
    report["says"] += f" Left out {counted(repeats, 'copy', 'copies')} of a group’s counts." * bool(repeats)
    return {"id": id, "title": panel.title, **report}


def _is_repeat(group: Group, names: dict[frozenset[tuple[int, int]], set[str]]) -> bool:
    alike, name = names.get(frozenset(group.counts.items()), set()), group.name.casefold()
    was_named = not re.fullmatch(r"(group \d+)?", name)
    return bool(alike) and (len(group.counts) >= _TOO_MANY_TO_COINCIDE or (was_named and name in alike))
