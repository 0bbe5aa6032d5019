"""Pupils' names in the folders and file names of a download whose platform is not known."""

import re
from collections import Counter, defaultdict
from collections.abc import Sequence

from dicebook.classroom.tally.experiment import one_line
from dicebook_site.marks.inbox import HandIn
from dicebook_site.marks.senders import LONGEST_NAME, agree, looks_like_a_name, words

_NOT_A_NAME = re.compile(r"(my-)?dicebook-work.*|\.(json|txt)$|_\d{3,}|^Version \d+$")
_BESIDE_A_NAME = re.compile(
    r"(?i).*dicebook-work|\.\w{2,5}$|\(\d+\)|_\d{3,}|\b(homework|hw|work|copy( of)?)\b"
)


def with_senders(handed_in: Sequence[HandIn]) -> list[HandIn]:
    """A place in the paths is the submitter's, if it mostly agrees with the names that pupils typed."""
    places: dict[object, dict[int, str]] = defaultdict(dict)
    for number, work in enumerate(handed_in):
        if not work.sender.is_sure:
            for place, name in _names_in(work.trail).items():
                places[place][number] = name
    works = list(handed_in)
    for names in places.values():
        pairs = {(words(handed_in[n].name), name) for n, name in names.items() if handed_in[n].name}
        agreeing = sum(agree(" ".join(typed), name) for typed, name in pairs)
        is_one_for_all = len({*names.values()}) == 1 and len(pairs) > 1
        is_sure = agreeing > 0 and 2 * agreeing >= len(pairs) and not is_one_for_all
        # A different full name for each pupil is enough to ask about, even if none agrees.
        full = {name for name in names.values() if len(words(name)) > 1}
        if is_sure or (len(full) > 1 and len(pairs) == len(full & {name for _, name in pairs})):
            for number, name in names.items():
                sender = works[number].sender
                if (is_sure, len(words(name))) > (sender.is_sure, len(words(sender.name))):
                    works[number] = works[number]._replace(sender=sender._replace(name=name, is_sure=is_sure))
    return works


def _names_in(trail: str) -> dict[object, str]:
    """Google puts the name in a file's own name, set apart by a dash."""
    found: dict[object, str] = {}
    within = trail.lower().rpartition(".zip/")[0].partition(".zip/")[0]
    *folders, file = trail.split("/")
    for depth, part in enumerate([*folders, file]):
        pieces = part.split(" - ")
        for place, piece in enumerate(pieces):
            name = one_line(_BESIDE_A_NAME.sub("", piece).replace("_", " "), LONGEST_NAME).strip(" -")
            is_folder = depth < len(folders)
            if looks_like_a_name(name.title() if is_folder and name.islower() else name):
                found[within, depth, is_folder, place and place - len(pieces)] = name
    return found


def own_parts(handed_in: Sequence[HandIn]) -> list[str]:
    """For work with no name at all: the words of its path that other pupils' paths do not share."""
    paths = [
        [one_line(_NOT_A_NAME.sub("", part).replace("_", " ")).strip(" -") for part in work.path.split("/")]
        for work in handed_in
    ]
    different = {tuple(path) for path in paths if len(path) > 1}
    uses = Counter(part for path in different for part in {*path})
    shared = {part for part, n in uses.items() if n > max(1, len(different) / 2)}
    own = ([part for part in path if part not in shared and any(map(str.isalpha, part))] for path in paths)
    return [" ".join(parts)[:LONGEST_NAME] for parts in own]
