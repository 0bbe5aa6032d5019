"""Turns the signs and words that a pupil types into plain digits. Its twin is `marker/tidying.ts`."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from dicebook.classroom.exercises.wording import SAYS, WORDING
from dicebook.errors import DiceError

_CARDINALS: dict[str, int] = WORDING["cardinals"]
_ORDINALS: dict[str, int] = WORDING["ordinals"]


def _named(low: int, high: int, *lists: dict[str, int]) -> str:
    return "|".join(word for words in lists for word, value in words.items() if low <= value <= high)


_BELOW_100 = (
    f"(?:{_named(20, 90, _CARDINALS)})[ -]?(?:{_named(1, 9, _CARDINALS)}|(?:{_named(3, 9, _ORDINALS)})s?)"
    f"|{_named(0, 90, _CARDINALS)}|(?:{_named(2, 100, _ORDINALS)})s?"
)
_IN_WORDS = rf"\b(?:(?:a|{_named(1, 9, _CARDINALS)}) hundred(?: (?:and )?(?:{_BELOW_100}))?|{_BELOW_100})\b"
_WORD = "|".join([*_ORDINALS, "hundred", *sorted(_CARDINALS, key=len, reverse=True)])


@lru_cache(maxsize=1024)  # the variants of a question mark the same few numbers many times
def tidy(text: str) -> str:
    """The same answer in the few forms that `reading` knows.

    >>> tidy("Six and a half"), tidy("P(5) ≈ ⅑"), tidy("3.44 (2dp)")
    ('6 and 1/2', 'p(5) = 1/9', '3.44')
    """
    text = _spaced(re.sub(WORDING["invisible"], "", text))
    if not text or len(text) > WORDING["longest"]:
        raise DiceError(SAYS["tooLong" if text else "empty"])
    text = re.sub(WORDING["composed"], lambda found: " " + unicodedata.normalize("NFKC", found[0]), text)
    text = re.sub(WORDING["wide"], lambda found: unicodedata.normalize("NFKC", found[0]), text)
    return rewritten(in_digits(_spaced("".join(map(_ordinary, text)).lower())), WORDING["rewrites"])


def rewritten(text: str, rules: Iterable[dict[str, str]]) -> str:
    """The text after each rule of a list in `wording.json`."""
    for rule in rules:
        text = _spaced(re.sub(rule["find"], rule["put"].replace("$", "\\"), text, flags=re.ASCII))
    return text


def in_digits(text: str) -> str:
    """The text with its number words as digits."""
    return re.sub(_IN_WORDS, _in_digits, text, flags=re.ASCII)


@lru_cache(maxsize=1024)
def words_in(text: str) -> tuple[str, ...]:
    """Each word and whole number, in the one spelling that stands for its synonyms.

    >>> words_in("no reds above 5")
    ('not', 'red', 'more', '5')
    """
    return tuple(re.findall("[a-z]+|[0-9]+", rewritten(text, WORDING["synonyms"])))


def _spaced(text: str) -> str:
    return re.sub(WORDING["spaces"], " ", text).strip(" ")


def _ordinary(sign: str) -> str:
    """Any keyboard's digit or sign as ours. A raised digit is left, since 6² is not 62."""
    digits = (ord(sign) - ord(zero) for zero in WORDING["zeros"])
    return next((str(digit) for digit in digits if 0 <= digit <= 9), WORDING["signs"].get(sign, sign))


def _in_digits(found: re.Match[str]) -> str:
    """Writes "thirty six" as 36, and "thirty sixths" as 36th."""
    total, ending = 0, ""
    for word in re.findall(_WORD, found[0]):
        total = (total or 1) * 100 if word == "hundred" else total + (_CARDINALS | _ORDINALS)[word]
        ending = "th" if word in _ORDINALS else ""
    return f"{total}{ending}"
