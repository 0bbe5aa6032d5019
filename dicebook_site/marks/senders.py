"""Who sent some work, by the word of a platform, a form or a chat, and whether two names agree."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from dicebook.classroom.tally.experiment import one_line

LONGEST_NAME = 80

_NO_ACCENT_TO_STRIP = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})
_MOODLE = re.compile(r"(?P<within>.*/|)(?P<name>[^/]+?)_(?P<id>\d+)_assignsubmission_")
_CANVAS = re.compile(
    r"(?:.*/|)(?P<name>[^\W\d_][^/_\s]*)_(?i:late_)?(?P<id>\d+)_(\d{3,}_|text\.html|link\.html)"
)
_BLACKBOARD = re.compile(r".*_(?P<id>[^/_]+)_attempt_\d{4}(-\d\d){5}")
_TEAMS = re.compile(r"(?P<within>.*/|)(?:Submitted|Working) files/(?P<name>[^/]+)/")
_TIME = r"(?:\[[^\]\n]{1,30}\]|\d[\d:/.,\s-]{3,22}(?:[AaPp][Mm])?[\s-]*)"
_SPEAKER = re.compile(
    rf"(?m)^\u200e?(?:{_TIME}[ ~\u202f]*(?:From +)?(?P<timed>[^\n:]{{2,40}}?)(?: +[Tt]o [^\n:]+)?(?::|\r?$)"
    rf"|(?P<plain>[^\n:\t\d]{{2,40}}?)(?::|\t|,? +\[?\d[\d:/., ]{{3,20}}(?:[AaPp][Mm])?\]?\r?$))"
)
_FORWARDED = re.compile(r'(?m)^[ *]*From:[ *"]*([^\n<\["]*)"? *(?:<|\[mailto:)([^\s<>\]]+@[^\s<>\]]+)')
_HEADERS = {"from", "to", "cc", "subject", "date", "sent", "re", "ps"}


class Sender(NamedTuple):
    """A submitter. Two with different `id`s `within` one list are two people."""

    name: str = ""
    is_sure: bool = False  # whether this is a pupil, and not perhaps a parent, a nickname or some other word
    within: str = ""
    id: str = ""

    @property
    def called(self) -> str:
        return self.name or self.id


@lru_cache(maxsize=10_000)
def words(name: str) -> tuple[str, ...]:
    """A name without its accents, capitals and punctuation.

    >>> words("O’Neill,  Zoë") == words("zoe oneill")
    True
    """
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_NO_ACCENT_TO_STRIP)
    bare = re.sub("[\u0300-\u036f'’]", "", " ".join(reversed(letters.split(",", 1))))
    spaced = "".join(each if unicodedata.category(each)[0] in "LMN" else " " for each in bare)
    return tuple(spaced.split() or name.split())


def _without_class(name: str) -> list[str]:
    return [word for word in words(name) if not re.fullmatch(r"\d+[a-z]", word)]


def fullest(*names: str) -> str:
    """Of some ways to write one name, the first that has the most words and is written as a name.

    >>> fullest("Gus", "gus van der berg 9B", "Gus van der Berg")
    'Gus van der Berg'
    """
    return max(names, key=lambda each: (len(_without_class(each)), each[:1].isupper() and not each.isupper()))


def agree(typed: str, known: str) -> bool:
    """Whether both could be one pupil's name.

    >>> agree("Ben N 9B", "Benjamin Ng"), agree("Ana", "leeana"), agree("Ana Ng", "Ana Lee")
    (True, True, False)
    """
    ours, theirs = _without_class(typed), _without_class(known)
    if not ours or not theirs:
        return False
    if len(theirs) == 1 and not known.istitle() and all(word in theirs[0] for word in ours if word.isalpha()):
        return ours == theirs or all(map(str.isalpha, ours))  # Canvas runs the names together

    def fits(some: list[str], others: list[str]) -> bool:
        return all(
            any(each == word or (word.isalpha() and each.startswith(word)) for each in others)
            for word in some
        )

    return fits(ours, theirs) or fits(theirs, ours) or "".join(ours) == "".join(theirs)


def looks_like_a_name(text: str) -> bool:
    """A few words with no digits, of which the first and the last do not begin with a small letter."""
    parts = text.split()
    if not 0 < len(parts) <= 5 or re.search(r"[\d!?\"{}<>=/@]", text):
        return False
    return all(word[0].isalpha() and not word[0].islower() for word in (parts[0], parts[-1]))


def of_platform(path: str) -> Sender | None:
    """The submitter in a path that Moodle, Canvas, Blackboard or Teams made."""
    if found := _MOODLE.match(path):  # its numbers are for one assignment only
        return Sender(
            one_line(found["name"].replace("_", " "), LONGEST_NAME), True, found["within"], found["id"]
        )
    if found := _BLACKBOARD.match(path):
        return Sender("", True, "Blackboard", one_line(found["id"], LONGEST_NAME))
    if found := _CANVAS.match(path):
        return Sender(one_line(found["name"], LONGEST_NAME), True, "Canvas", found["id"])
    if found := _TEAMS.match(path):
        name = one_line(found["name"], LONGEST_NAME)
        return Sender(name, True, found["within"], name)
    return None


def of_address(name: str, address: str, is_sure: bool) -> Sender:
    """From a form's columns or an email's header. An address such as ana.lee@… gives a name too."""
    address = one_line(address, LONGEST_NAME).lower() if "@" in address else ""
    if not name and (spelled := re.match(r"([a-z]{2,})[._]([a-z-]{2,})\d*@", address)):
        name, is_sure = " ".join(spelled.groups()).title(), False
    return Sender(one_line(name, LONGEST_NAME), is_sure and bool(name), "email", address)


def of_forwarded(before: str) -> Sender | None:
    """The writer of the last email to be forwarded or quoted in some text."""
    found = _FORWARDED.findall(before)
    return of_address(found[-1][0], found[-1][1], False) if found else None


def of_chat(before: str) -> Sender:
    """The speaker of the last message to begin in some text."""
    for found in reversed(list(_SPEAKER.finditer(before[-1000:]))):
        name = one_line(found["timed"] or found["plain"]).rstrip(",;")
        if name.lower() in _HEADERS:
            break
        if looks_like_a_name(name):
            return Sender(name)
        if found["timed"] or found.end() >= len(before[-1000:].rstrip()):
            break
    return Sender()
