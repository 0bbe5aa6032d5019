"""Which fingerprint each question's answers are saved under.

A question's own fingerprint follows its answer, and holds no wording. A record in the notebook's metadata,
which `dicebook refresh` stores, adds what only the question's past can tell:

- Work from releases up to babf1f3 is saved under a hash of the wording. A notebook with no record is taken
  to be from one of those, and its questions keep that hash for good.
- A question about other numbers is a new question, even if its answer is the same.
- An option that has been reworded is still the option that a pupil picked.

The record lists every edition of each question and its variants, so that an edit can be undone. Each list is
kept as JSON text, which takes one line of the notebook.
"""

import json
from collections.abc import MutableMapping, Sequence
from typing import Any

from dicebook.classroom.exercises.exercise import checksum, numerals
from dicebook.classroom.exercises.tidying import in_digits
from dicebook.errors import DiceError

Json = MutableMapping[str, Any]

_VERSION = 1


def settle(metadata: Json, exercises: Sequence[Json]) -> None:
    """Set the fingerprints in each exercise's `details`, and bring the notebook's record up to date."""
    is_first_time = "dicebook" not in metadata
    for about in exercises:
        metadata.setdefault("dicebook", {"version": _VERSION, "questions": {}})
        if metadata["dicebook"].get("version") != _VERSION:
            raise DiceError("a notebook was refreshed by a newer Dicebook than this one. Install that one")
        record = metadata["dicebook"]["questions"]
        editions = json.loads(record.get(about["id"], "[]"))
        for each in (about, *about.get("practice", [])):
            editions = _settled(each, editions, is_first_time)
        record[about["id"]] = json.dumps(editions, ensure_ascii=False)


def _settled(about: Json, editions: list[Json], is_first_time: bool) -> list[Json]:
    """Set a question's fingerprint, and return the editions with this one last."""
    now: Json = {"identity": about["fingerprint"], "parameters": about.get("parameters"), "reworded": {}}
    now["digits"], now["numbers"] = _listed(about["words"]), _listed(in_digits(about["words"].lower()))
    now["options"] = about["marking"]["options"] if about["form"] == "choice" else []
    alike = [each for each in editions if each["identity"] == now["identity"]]
    if before := next((each for each in reversed(alike) if _is_reworded(each, now)), None):
        changed = _new_texts(before["options"], now["options"])
        earlier = {old: changed.get(text, text) for old, text in before.get("reworded", {}).items()}
        now["saved"], now["reworded"] = before["saved"], earlier | changed
        for old, text in now["reworded"].items():
            about["marking"]["reworded"][old] = now["options"].index(text)
    elif is_first_time:
        now["saved"] = about["wordedFingerprint"]
    else:
        now["saved"] = checksum(now) if alike else now["identity"]
    about["fingerprint"] = now["saved"]
    return [*(each for each in editions if each is not before), now]


def _listed(words: str) -> str:
    return " ".join(sorted(set(numerals(words))))


def _new_texts(before: list[str], now: list[str]) -> dict[str, str]:
    """Each option that has gone, with the one that has come in its stead."""
    gone, come = [each for each in before if each not in now], [each for each in now if each not in before]
    return dict(zip(gone, come, strict=True))


def _is_reworded(before: Json, now: Json) -> bool:
    """Rewording may add a number, drop one or spell one out. It does not put one in place of another."""

    def has_own_number(one: Json, other: Json) -> bool:
        telling = {*one["digits"].split(), *({*one["numbers"].split()} - {"1", "2"})}  # not "one" or "two"
        return not telling <= set(other["numbers"].split())

    parameters = {each["parameters"] for each in (before, now) if each.get("parameters")}
    if len(parameters) > 1 or (has_own_number(before, now) and has_own_number(now, before)):
        return False
    # Several options that are reworded at once can be told apart only if the others stay where they were.
    changed = _new_texts(before["options"], now["options"])
    has_moved = [changed.get(each, each) for each in before["options"]] != now["options"]
    return len(changed) < 2 or not (has_moved or len(changed) == len(now["options"]))
