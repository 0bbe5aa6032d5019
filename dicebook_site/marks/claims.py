"""Whose work each hand-in seems to be, taken by itself: its submitter's, or else the name typed in it."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

from dicebook_site.marks import paths
from dicebook_site.marks.answers import Attempt
from dicebook_site.marks.doubts import short_id
from dicebook_site.marks.inbox import HandIn
from dicebook_site.marks.merge import Shelves
from dicebook_site.marks.senders import Sender, agree, words

Place: TypeAlias = tuple[str, str, str]  # a chapter, a shelf and a key


class Claim(NamedTuple):
    """A hand-in, and the name to list it under."""

    id: str
    work: HandIn
    attempts: dict[Place, Attempt]
    name: str
    sender: Sender  # nobody, if it seems to have been sent on another's behalf
    is_disputed: bool  # whether it carries another name than its submitter's

    @property
    def moments(self) -> list[tuple[Place, int]]:
        """The millisecond at which an answer was begun tells one pupil's work from another's."""
        return [(place, each.at) for place, each in self.attempts.items() if each.at]

    @property
    def lateness(self) -> tuple[float, int]:
        """Of two files that do not say when they were made, the later has more tries."""
        return self.work.saved, sum(each.last.tries + 1 for each in self.attempts.values())


def attempts_in(chapters: dict[str, Shelves]) -> dict[Place, Attempt]:
    """Every answer that can be read."""
    return {
        (chapter, shelf, key): attempt
        for chapter, shelves in chapters.items()
        for shelf in ("answers", "practice")
        for key, saved in shelves[shelf].items()
        if (attempt := Attempt.from_json(saved))
    }


def claims(handed_in: Sequence[HandIn]) -> list[Claim]:
    """In the same order."""
    works = paths.with_senders(handed_in)
    carried: dict[Sender, dict[tuple[str, ...], str]] = defaultdict(dict)
    submitters: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for work in works:
        if work.sender.within == "Canvas":
            submitters[words(work.name)].add(work.sender.name)
        if work.name:
            carried[work.sender][words(work.name)] = work.name

    found = []
    for work in works:
        sender, name = work.sender, work.name
        is_disputed = bool(name and sender.name) and not agree(name, sender.name)
        is_for_others = bool(sender.called) and any(
            not agree(name, other) and not agree(other, name) for other in carried[sender].values()
        )
        if is_disputed and sender.is_sure and not is_for_others:
            name = sender.name
        elif is_disputed or (name and is_for_others and not sender.name):
            sender = Sender()
        elif len(words(sender.name)) > len(words(name)) or (sender.is_sure and sender.name.istitle()):
            name = max(sender.name, name, key=lambda each: len(words(each)))
        elif sender.within == "Canvas" and len(submitters[words(name)]) > 1:
            name = f"{name} ({sender.name})"
        id = short_id(
            work.sender.name, work.sender.id, work.name, work.name or work.path, work.saved, work.chapters
        )
        found.append(Claim(id, work, attempts_in(work.chapters), name, sender, is_disputed))

    signed = {moment: each.name for each in found if each.name for moment in each.moments}
    for number, (claim, from_path) in enumerate(zip(found, paths.own_parts(works), strict=True)):
        if not claim.name:
            name = next((signed[each] for each in claim.moments if each in signed), "")
            found[number] = claim._replace(name=name or claim.sender.id or from_path)
    return found
