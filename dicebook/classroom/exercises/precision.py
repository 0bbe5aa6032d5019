"""Finds the precision that a question asks for, such as "Give a percentage to two decimal places"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

from dicebook._text.numbers import decimal, magnitude
from dicebook._text.wording import counted
from dicebook.classroom.exercises.wording import WORDING

_NEAREST = {
    **dict.fromkeys(["whole number", "integer", "whole", "percent", "per cent"], "1"),
    **{"tenth": "0.1", "hundredth": "0.01", "thousandth": "0.001"},
    **{"ten": "10", "hundred": "100", "thousand": "1000"},
}
_PHRASE = re.compile(
    rf"(?:\b(?:to|with) |\()(?P<count>\d{{1,2}}|{'|'.join(WORDING['cardinals'])}) ?"
    r"(?:(?P<figures>significant (?:figure|digit)|sig\.? ?fig|s\.? ?f)"
    r"|decimal(?: place| point)?|d\.? ?p|place)"
    r"s?\b(?!(?: place| point)?s?\.? or (?:more|better))"
    rf"|\bto the nearest (?P<nearest>{'|'.join(_NEAREST)}|1(?:,?0)*|0\.0*1)\b(?![-.,]\w)"
)
_VERBS = (
    "give|giving|write|type|enter|state|express|leave|answer|find|work out|calculate|estimate|guess|fill in"
)
_ASKS = re.compile(
    rf"(?:^|[,;:(] ?|\b(?:and|then|please|now) )(?:(?:{_VERBS})\b"
    r"|round(?:ing)?(?: (?:your|the)(?: final)? (?:answer|result)| it| this| \d\S*)?(?: off)? (?=to)"
    r"|your answer (?:should|must)\b)"
    r"|\b(?:what|how)\b(?=.*\?)"
)


@dataclass(frozen=True)
class Precision:
    """How an answer is to be rounded."""

    words: str  # such as "to 2 decimal places"
    digits: int  # decimal places, or -1 for the nearest ten; or else significant figures
    significant: bool = False

    def places(self, value: Fraction) -> int:
        """The number of decimal places that `value` keeps."""
        return self.digits - 1 - magnitude(value) if self.significant and value else self.digits

    def round(self, value: Fraction) -> Fraction:
        """Halves round away from zero."""
        unit = Fraction(10) ** -self.places(value)
        return (abs(value) + unit / 2) // unit * unit * (-1 if value < 0 else 1)

    def write(self, value: Fraction) -> str:
        """The rounded value, with any zeros that belong at its end."""
        rounded = self.round(value)
        return decimal(rounded, max(0, self.places(rounded))).replace(",", "")


def stated_precision(words: str) -> Precision | None:
    """The precision in an author's words, such as "2 decimal places" or "the nearest ten"."""
    found = _PHRASE.search(f"to {words.lower()}".replace("to nearest", "to the nearest"))
    return _precision(found) if found else None


def asked_precision(question: str) -> Precision | None:
    """The one precision that a question's instructions ask for. A rounded figure that it quotes is not one.

    >>> asked_precision("To one decimal place, 1/6 is 16.7%. What is 1/7, to 3 s.f.?").words
    'to 3 significant figures'
    """
    asked = {
        _precision(found)
        for instruction in instructions(question)
        for found in _PHRASE.finditer(instruction)
        if _is_about_the_answer(found)
    }
    return asked.pop() if len(asked) == 1 else None


def asks_for_percentage(question: str) -> bool:
    """Whether the instructions name a percentage, and do not offer a decimal in its place."""
    asked = " ".join(instructions(question))
    percentage = r"\b(?:a|what|in|nearest(?: whole)?) per ?cent(?:age)?\b(?! point)|% sign|nearest [\d.]+ ?%"
    return bool(re.search(percentage, asked)) and not re.search(r"\b(?:a|or) decimal\b(?! place)", asked)


def instructions(question: str) -> Iterator[str]:
    """Each sentence that asks for something, from where the asking starts."""
    text = " ".join(re.sub(r"[*`$]", "", question).lower().split())
    for sentence in re.split(r"(?<=[.?!])(?<!\bd\.)(?<!\bs\.)(?<!\bsig\.) ", text):
        opening = _PHRASE.match(re.sub(r"^\(?(?:correct |rounded )?(?=to )", "", sentence))
        rest = opening.string[opening.end() :].lstrip(".,) ") if opening else ""
        if opening and (not rest or _ASKS.match(rest)):
            yield opening.string
        elif asks := _ASKS.search(sentence):
            yield sentence[asks.start() :]


def _is_about_the_answer(found: re.Match[str]) -> bool:
    before = found.string[: found.start()]
    if re.search("(?<!decimal )places?$", found[0]) and not re.search(
        "decimal|percent|round|correct|answer", before
    ):
        return False  # places on a board, or in a race
    quoted = re.search(r"(\d*\.\d+|\d+(?=%))%?,? \(?(?:which is )?(?:rounded |correct )?$", before)
    return not quoted or _precision(found).round(Fraction(quoted[1])) != Fraction(quoted[1])


def _precision(found: re.Match[str]) -> Precision:
    if nearest := found["nearest"]:
        unit = Fraction(_NEAREST.get(nearest, nearest).replace(",", ""))
        return Precision(f"to the nearest {'whole number' if unit == 1 else nearest}", -magnitude(unit))
    count = int(WORDING["cardinals"].get(found["count"], found["count"]))
    kind = "significant figure" if found["figures"] else "decimal place"
    return Precision(f"to {counted(count, kind)}", count, bool(found["figures"]))
