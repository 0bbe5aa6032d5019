"""Which fingerprint each question's answers are saved under.

A question's own fingerprint follows its answer, and holds no wording. A record in the notebook's metadata,
which `dicebook refresh` stores, adds what only the question's past can tell:

- Work from releases up to babf1f3 is saved under a hash of the wording. A notebook with no record is taken
  to be from one of those, and its questions keep that hash for good.
- A question about other numbers is a new question, even if its answer is the same.
- An option that has been reworded is still the option that a pupil picked.
"""

from collections.abc import MutableMapping, Sequence
from typing import Any

from dicebook.classroom.exercises.exercise import checksum, numerals
from dicebook.classroom.exercises.tidying import in_digits
from dicebook.errors import DiceError

Json = MutableMapping[str, Any]

_VERSION = 1


def settle(metadata: Json, exercises: Sequence[Json]) -> None:
    """Set the fingerprints in each exercise's `details`, and bring the notebook's record up to date."""
    if not exercises:
        return
    is_first_time = "dicebook" not in metadata
    metadata.setdefault("dicebook", {"version": _VERSION, "questions": {}, "variants": {}})
    record = metadata["dicebook"]
    if record.get("version") != _VERSION:
        raise DiceError("a notebook was refreshed by a newer Dicebook than this one. Install that one")
    for about in exercises:
        id, variants = about["id"], about.get("practice", [])
        if is_first_time and variants:
            pairs = (f"{_of_variant(each)}:{each['wordedFingerprint']}" for each in variants)
            record["variants"][id] = " ".join(pairs)
        kept = dict(pair.split(":") for pair in record["variants"].get(id, "").split())
        for each in variants:
            each["fingerprint"] = kept.get(_of_variant(each), _of_variant(each))
        record["questions"][id] = _settled(about, record["questions"].get(id, []), is_first_time)


def _of_variant(about: Json) -> str:
    """The record does not keep a variant's options, so one whose options are reworded is new."""
    return checksum((about["fingerprint"], about["options"]))


def _settled(about: Json, editions: list[Json], is_first_time: bool) -> list[Json]:
    """Set a question's fingerprint, and return each form that it has had, so that an edit can be undone."""
    options = about["marking"]["options"] if about["form"] == "choice" else []
    now: Json = {
        "identity": about["fingerprint"],
        "digits": _listed(about["words"]),
        "numbers": _listed(in_digits(about["words"].lower())),
    }
    if options:
        now["options"] = {text: place for place, text in enumerate(options)}
    if before := next((each for each in reversed(editions) if _is_reworded(each, now)), None):
        now["fingerprint"] = before["fingerprint"]
        if options:
            now["options"] = before["options"] | now["options"]
            about["marking"]["reworded"] = {
                text: place for text, place in now["options"].items() if text not in options
            }
    elif is_first_time:
        now["fingerprint"] = about["wordedFingerprint"]
    else:
        now["fingerprint"] = checksum(now) if editions else now["identity"]
    about["fingerprint"] = now["fingerprint"]
    return [*(each for each in editions if each is not before), now]


def _listed(words: str) -> str:
    return " ".join(sorted(set(numerals(words))))


def _is_reworded(before: Json, now: Json) -> bool:
    """Rewording may add a number, drop one or spell one out. It does not put one in place of another."""

    def has_own_number(one: Json, other: Json) -> bool:
        return not set(one["digits"].split()) <= set(other["numbers"].split())

    if before["identity"] != now["identity"] or (has_own_number(before, now) and has_own_number(now, before)):
        return False
    return "options" not in now or not now["options"].keys().isdisjoint(before["options"])
