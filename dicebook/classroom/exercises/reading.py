"""Reads a number the way a pupil types it. Nothing is ever evaluated. Its twin is `marker/reading.ts`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from math import gcd

from dicebook.classroom.exercises.tidying import rewritten, tidy, words_in
from dicebook.classroom.exercises.wording import SAYS, WORDING
from dicebook.classroom.exercises.working import value_of
from dicebook.errors import DiceError

_CALCULATOR_DIGITS = 7  # the fewest that a calculator shows; a cheap one cuts the rest off
_FLOAT_DIGITS = 14  # with this many it is a float from Python, whose last few digits are noise
_FLOAT_NOISE = Fraction(1, 10**12)
_DRIFT = Fraction(1, 20)  # how far working with rounded numbers may stray from its result
_AFTER = "|".join([*WORDING["after"], *(f"{unit}s?" for unit in WORDING["units"])])
_NEVER_HARMLESS = f"not|more|less|than|least|most|{WORDING['changesANumber']}"
_ENDS = [
    (f"(?:,? |^)(?:{_AFTER})$", "(?:,? |^)[a-z]+$"),
    (f"^(?:{'|'.join(WORDING['before'])})(?:[ :,]+|$)", "^[a-z]+(?:[ :,]+|$)"),
]


@dataclass(frozen=True)
class Reading:
    """One meaning of some typed text."""

    value: Fraction
    unit: Fraction | None = None  # what its last digit is worth: 0 if the digits recur, None for a fraction
    form: str = ""  # "percentage", "decimal", "whole", "simplest", "fraction", or "spoken" for "1 in 9"
    goes_on: bool = False  # it ends in dots, so its digits may be cut short and not rounded
    doubt: str = ""  # what is amiss with the words or working beside it: "otherLabel", "working" or "unclear"

    @property
    def digits(self) -> int:
        """How many significant digits were typed. Trailing zeros count."""
        return len(str(abs(self.value) // self.unit).lstrip("0")) if self.unit else 0

    def rounds(self, exact: Fraction) -> bool:
        """Whether this is `exact` to the digits typed, with halves rounded away from zero."""
        if not self.unit or exact * self.value <= 0:
            return False
        if self.unit < 1 and self.digits >= _FLOAT_DIGITS:
            return abs(exact - self.value) <= max(self.unit, _FLOAT_NOISE * abs(exact))
        excess = (abs(exact) - abs(self.value)) / self.unit
        cut_short = self.goes_on or (self.unit < 1 and self.digits >= _CALCULATOR_DIGITS)
        return -1 <= 2 * excess < (2 if cut_short else 1)

    def spells(self, exact: Fraction) -> bool:
        """Whether this is `exact`, or a rounding of it with two significant digits or more."""
        return self.value == exact or (self.digits >= 2 and self.rounds(exact))

    def times(self, factor: Fraction) -> "Reading":
        """The same digits, worth `factor` times as much."""
        return replace(self, value=self.value * factor, unit=self.unit and self.unit * abs(factor))


def read(text: str, own: Sequence[str] = ()) -> list[list[Reading]]:
    """The meanings of each number in a line such as "4/36 = 11.1%". Most numbers have only one.

    `own` is from `asking.own_words`. Those words and the listed ones may stand beside a number. Any other
    puts it in doubt, because "not 3" and "3 billion" are not 3.

    >>> [[str(each.value) for each in number] for number in read("mean = 3 + 1/8 = 3 1/8 or 3,125")]
    [['25/8'], ['3125', '25/8']]
    """
    text = rewritten(tidy(text), [rule for rule in WORDING["askedRewrites"] if rule["asks"] in own])
    doubt, numbers = "", []
    for pattern in WORDING["labels"]:
        if found := re.search(pattern, text, re.ASCII):
            doubt = doubt or _doubt_of_label(found[1], own)
            text = text.replace(found[0], "", 1)
    if re.search(WORDING["denies"], text, re.ASCII):
        doubt = "otherLabel"
    for alternative in re.split(",? or ", text):
        sides = [_bare(side, own) for side in alternative.split("=")]
        of_words = _doubt_of_words(" ".join(spare for _, spare in sides), own)
        doubt = doubt or of_words
        numbers += _chain([part for part, _ in sides if part])
    return [[replace(each, doubt=doubt or each.doubt) for each in number] for number in numbers]


def _chain(parts: Sequence[str]) -> list[list[Reading]]:
    """The numbers in a chain of equals signs, less those that a later step uses, as in "5+1 = 6 = 6/32"."""
    numbers: list[list[Reading]] = []
    worked: list[Fraction | None] = []
    for part in parts:
        terms = {*re.split("(?!^)-|[+*x^() ]", part), *part.split("/")} - {part}
        used = {value_of(term) for term in terms if numbers or worked} - {None}
        numbers = [each for each in numbers if each[0].doubt or each[0].value not in used]
        worked = [each for each in worked if each not in used]
        if readings := _signed(part):
            numbers.append([replace(each, doubt=_doubt_of_working(each, worked)) for each in readings])
            worked = []
        elif re.search(WORDING["working"], part, re.ASCII):
            worked.append(value_of(part))
        else:
            raise DiceError(SAYS["odds" if re.search(WORDING["odds"], part, re.ASCII) else "noNumber"])
    if worked or not numbers:
        raise DiceError(SAYS["arithmetic" if worked else "noNumber"])
    return numbers


def _doubt_of_label(label: str, own: Sequence[str]) -> str:
    """A label such as "P(not red)" may use any words, unless they name something that was not asked for."""
    words = words_in(re.split(r"\||\bgiven\b", label)[0])
    foreign = set(words) - set(own)
    kinds = [*WORDING["rivals"], WORDING["numeral"]]
    rivals = {word for kind in kinds if _among(kind, own) for word in _among(kind, foreign)}
    lacks_not = "#opposite" in own and "not" not in words and bool(_among("|".join(kinds), words))
    if "not" in foreign or rivals or lacks_not:
        # One change makes another event. Several, or a number, may not: "P(not blue)" can be "P(red)".
        changes = rivals | (foreign - {*WORDING["before"], "p"})
        is_other = len(changes) + lacks_not == 1 and not _among(WORDING["numeral"], changes)
        return "otherLabel" if is_other else "unclear"
    is_doubtful = any(f"-{word}" in own for word in words) or _among(WORDING["changesALabel"], foreign)
    return "unclear" if is_doubtful else ""


def _doubt_of_words(spare: str, own: Sequence[str]) -> str:
    """What to make of the words that `_bare` could not pass as harmless."""
    words = words_in(spare)
    if _among(WORDING["changesANumber"], words):
        raise DiceError(SAYS["noNumber"])
    # "1/6, no change" does not deny its number.
    named = " ".join(word for word in words if word != "not")
    return _doubt_of_label(named, own) or ("unclear" if words else "")


def _among(kind: str, words: Iterable[str]) -> set[str]:
    return {word for word in words if re.fullmatch(kind, word)}


def _bare(part: str, own: Sequence[str]) -> tuple[str, str]:
    """One side of an equals sign without the words at either end, and those of them that may matter."""
    part, spare = re.sub(r"([^.])\.$", r"\1", part.strip(" ")), ""
    for listed, any_word in _ENDS:
        while found := re.search(listed, part) or re.search(any_word, part):
            words = words_in(found[0])
            if found.re.pattern == any_word and (set(words) - set(own) or _among(_NEVER_HARMLESS, words)):
                spare += f" {found[0]}"
            part = part[: found.start()] + part[found.end() :]
    return part, spare


def _doubt_of_working(result: Reading, worked: Sequence[Fraction | None]) -> str:
    """Each piece of working must give this result. That for a percentage may end in "× 100"."""
    results = [result, result.times(Fraction(100))] if result.form == "percentage" else [result]
    for value in worked:
        if value is None:
            return "unclear"
        if not any(each.value == value or each.rounds(value) for each in results):
            is_close = any(abs(each.value - value) < _DRIFT * abs(value) for each in results)
            return "unclear" if is_close else "working"
    return ""


def _signed(text: str) -> list[Reading]:
    found = re.fullmatch(r"([-+]?) ?(.+?)(?:e([-+]?[0-9]{1,2}))?(\.\.\.*)?(%?)(\.\.\.*)?", text)
    if not found:
        return []
    sign, body, power, dots, percent, late_dots = found.groups()
    factor = Fraction(-1 if sign == "-" else 1) * Fraction(10) ** (int(power or 0) - 2 * len(percent))
    return [
        replace(
            each.times(factor), form="percentage" if percent else each.form, goes_on=bool(dots or late_dots)
        )
        for each in (_fractions(body) if "/" in body else [*_decimals(body), *_recurring(body)])
    ]


def _fractions(text: str) -> Iterator[Reading]:
    over, line, under = re.split(" ?(//?) ?", text, maxsplit=1)
    top, bottom = next(_decimals(over), None), next(_decimals(under), None)
    if not bottom:
        return
    if not bottom.value:
        raise DiceError(SAYS["overZero"])

    def form(top: Reading) -> str:
        if line == "//":
            return "spoken"
        if top.unit != 1 or bottom.unit != 1:
            return ""
        return "simplest" if gcd(int(top.value), int(bottom.value)) == 1 else "fraction"

    if top:
        yield Reading(top.value / bottom.value, form=form(top))
    mixed = re.fullmatch("([0-9]+) (?:and |& )?([1-9][0-9]*)", over)
    if mixed and int(mixed[2]) < bottom.value:
        yield Reading(int(mixed[1]) + int(mixed[2]) / bottom.value, form=form(next(_decimals(mixed[2]))))


def _decimals(text: str) -> Iterator[Reading]:
    """In some countries 1,296 is a whole number, and in others a decimal. Nobody writes 2,500 for 2.5."""
    grouped = r"([1-9]\d{0,2}(?:(?:,\d{3})+|(?: \d{3})+|(?:'\d{3})+))(?:\.(\d+))?"
    for pattern in (grouped, r"(\d*)(?:[.,·](\d+))?"):
        if text and (found := re.fullmatch(pattern, text, re.ASCII)):
            whole, rest = found.groups("")
            unit = Fraction(1, 10 ** len(rest))
            yield Reading(int(re.sub("[, ']", "", whole) + rest) * unit, unit, "decimal" if rest else "whole")
            if text.endswith("0"):
                return


def _recurring(text: str) -> Iterator[Reading]:
    """0.8(3) says which digits repeat. "0.83r" does not, so it may be 0.8333… or 0.8383…."""
    if found := re.fullmatch(r"(\d*)[.,·](\d*)(?:\((\d+)\)|r)", text, re.ASCII):
        whole, rest, marked = found.groups("")
        rest += marked
        for start in [len(rest) - len(marked)] if marked else reversed(range(len(rest))):
            top = int(whole + rest) - int("0" + whole + rest[:start])
            yield Reading(Fraction(top, 10 ** len(rest) - 10**start), Fraction(0), "decimal")
