"""What the reader asked: as it is typed, and as it travels in a link."""

import re
from collections.abc import Sequence
from urllib.parse import quote, urlencode

from dicebook import DiceError

MOST_ROLLS = 6
MEASURES = ("Exactly", "At least", "At most")

_TOKEN = re.compile(
    r"""
      \{[^}]*\}? | \([^)]*\)?                                # a comma inside brackets separates nothing
    | (?:[dwkhl]\ ?[0-9]+)(?=,[1-9][0-9]{2}\ ?[dw])          # the comma in d6,100d6 follows a whole roll
    | [0-9]+(?:,[0-9]{3}(?![0-9]))*                          # those in 10,000d6 and d1,000 are in a number
    | (?P<gap>[,;&] | (?<![a-z])(?:vs?\.?|versus|against|and|or)(?![a-z]))
    | .
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_TWO_WAYS = re.compile(r"(.{1,250}[-+*×] ?[0-9]{1,30}) ([dDwW][0-9%fF{].{0,250})")
_TOTAL = re.compile(r"[-+]?(?:[0-9]{1,3}(?:[, ][0-9]{3}){1,10}|[0-9]{1,33})")


def split(text: str) -> list[str]:
    """The rolls in a line of text.

    >>> split("2d6, d{1,2,2} vs d12")
    ['2d6', 'd{1,2,2}', 'd12']
    """
    marked = _TOKEN.sub(lambda token: "\n" if token["gap"] else token[0], " ".join(text.split()))
    pieces = (piece.strip() for piece in marked.split("\n"))
    rolls = list(filter(None, pieces))
    if not rolls:
        raise DiceError("Type a roll, such as 2d6, or several with commas between them.")
    if len(rolls) > MOST_ROLLS:
        raise DiceError(f"Up to {MOST_ROLLS} rolls can be shown together, and here are {len(rolls):,}.")
    for roll in rolls:
        if (found := _TWO_WAYS.fullmatch(roll)) and not re.match(r"[0-9]+ ", roll):  # as in 2 d6 + 3 d8
            first, second = found.groups()
            raise DiceError(
                f"Is that two rolls or one? For two, put a comma between them: {first}, {second}. "
                f"For one, leave out the space: {first}{second}."
            )
    return rolls


def read_total(text: str) -> int | None:
    """The total that was typed, or None for an empty box."""
    text = text.strip().replace("−", "-").replace("–", "-")
    if text and not _TOTAL.fullmatch(text):
        raise DiceError("Give the total as one whole number, such as 7, -2 or 1,000.")
    return int(re.sub("[, ]", "", text)) if text else None


def query(rolls: Sequence[str], total: str, measure: str) -> str:
    """What follows the ? in the address of this question.

    >>> query(["2d6+1", "d12"], "", "At most")
    'roll=2d6%2B1&roll=d12&show=at%20most'
    """
    fields = [("roll", roll) for roll in rolls]
    if total.strip():
        fields.append(("total", total.strip()))
    if measure != MEASURES[0]:
        fields.append(("show", measure.lower()))
    return urlencode(fields, quote_via=quote)
