"""Marks a typed number against the exact answer and the expected mistakes. Its twin is `marker/number.ts`."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import NamedTuple, Self

from dicebook._text.printable import in_full
from dicebook.classroom.exercises.reading import Reading, read
from dicebook.classroom.exercises.scheme import Json, Mistake, Verdict
from dicebook.classroom.exercises.wording import SAYS
from dicebook.errors import DiceError

COUNT_FOR_CHANCE = "count-for-chance"  # the one misconception that needs no listing by an author
_NEAR = Fraction(2, 100)  # of the answer


@dataclass(frozen=True)
class Span:
    """Every number strictly between two ends. An end of None is open."""

    low: Fraction | None
    high: Fraction | None

    def __contains__(self, value: Fraction) -> bool:
        return (self.low is None or self.low < value) and (self.high is None or value < self.high)

    def overlaps(self, other: "Span") -> bool:
        """Whether some number is in both."""
        pairs = (self.low, other.high), (other.low, self.high)
        return all(low is None or high is None or low < high for low, high in pairs)


class Rounding(NamedTuple):
    """The answer to the precision that a question asks for."""

    value: Fraction
    as_percent: Fraction  # also right with a % sign: 16.67% has two decimal places, as 0.17 has


def _text(value: Fraction | None) -> str | None:
    return None if value is None else in_full(value)


def _exact(text: str | None) -> Fraction | None:
    return None if text is None else Fraction(text)


@dataclass(frozen=True)
class NumberScheme:
    """The right answer to a question, and the mistake in each wrong value and span of values."""

    answer: Fraction
    guess: bool
    values: tuple[tuple[Reading, Mistake], ...] = ()
    spans: tuple[tuple[Span, Mistake], ...] = ()
    rounding: Rounding | None = None
    own_words: tuple[str, ...] = ()  # from `asking.own_words`; they may stand beside the number
    forms: tuple[str, ...] = ()  # the values of `Reading.form` that are asked for; if none, any will do
    request: str = ""  # what to tell a reader who gives the answer in another form, or rounds in another way
    counts: tuple[int, ...] = ()  # for a probability, the numbers of ways that give it

    def to_json(self) -> Json:
        """Each number is exact, written like "25/8"."""
        return {
            "form": "number",
            "answer": _text(self.answer),
            "guess": self.guess,
            "values": [
                {"value": _text(wrong.value), "unit": _text(wrong.unit), "goesOn": wrong.goes_on}
                | mistake.to_json(self.guess)
                for wrong, mistake in self.values
            ],
            "spans": [
                {"low": _text(span.low), "high": _text(span.high)} | mistake.to_json(self.guess)
                for span, mistake in self.spans
            ],
            "rounding": self.rounding and list(map(_text, self.rounding)),
            "ownWords": list(self.own_words),
            "forms": list(self.forms),
            "request": self.request,
            "counts": list(self.counts),
        }

    @classmethod
    def from_json(cls, data: Json) -> Self:
        """The reverse of `to_json`."""

        def reading(wrong: Json) -> Reading:
            return Reading(Fraction(wrong["value"]), _exact(wrong["unit"]), goes_on=wrong["goesOn"])

        def span(wrong: Json) -> Span:
            return Span(_exact(wrong["low"]), _exact(wrong["high"]))

        return cls(
            Fraction(data["answer"]),
            data["guess"],
            tuple((reading(each), Mistake.from_json(each)) for each in data["values"]),
            tuple((span(each), Mistake.from_json(each)) for each in data["spans"]),
            data["rounding"] and Rounding(*map(Fraction, data["rounding"])),
            tuple(data["ownWords"]),
            tuple(data["forms"]),
            data["request"],
            tuple(data["counts"]),
        )

    def mark(self, response: str) -> Verdict:
        """The verdict on what was typed."""
        try:
            return self._judge(response).with_opening(self.guess)
        except DiceError as error:
            return Verdict("unreadable", str(error))

    def _judge(self, text: str) -> Verdict:
        """Raises DiceError if the text has no one clear meaning."""
        numbers = [min(readings, key=self._misfit) for readings in read(text, self.own_words)]
        finest = min(numbers, key=lambda each: each.unit or 0)
        right = [each for each in numbers if self._is_right(each)] if finest.spells(self.answer) else []
        doubt = next((each.doubt for each in numbers if each.doubt), "")
        if not all(
            each in right or each.value == finest.value or (each.unit != 1 and each.rounds(finest.value))
            for each in numbers
        ):
            if doubt == "working":
                return Verdict("wrong", SAYS[doubt])
            # "4/36 = 1/8" is a wrong try. "12, 20 in all" and "1/9 or 1/8" give no clear answer.
            ends_wrong = not (self._fits(numbers[-1]) or numbers[-1].unit == 1 or doubt)
            if " or " in text.lower() or (any(map(self._fits, numbers)) and not ends_wrong):
                raise DiceError(SAYS["disagree"])
            return Verdict("wrong", SAYS["disagree"])
        best = min(right, key=lambda each: (not self._has_form(each), each.form == "spoken"), default=finest)
        verdict = self._mark(best)
        if verdict.status != "right" or not doubt:
            return verdict  # a wrong number is a wrong try, whatever is written beside it
        if doubt == "unclear":
            raise DiceError(SAYS[doubt])
        return Verdict("wrong", SAYS[doubt])

    def _misfit(self, typed: Reading) -> tuple[bool, bool, Fraction]:
        """Orders the readings of "1,296": right, then a known mistake, then nearest in size."""
        small, large = sorted((abs(typed.value), abs(self.answer)))
        return not self._fits(typed), not self._known(typed), -small / (large or 1)

    def _mark(self, typed: Reading) -> Verdict:
        if self._is_right(typed):
            if not self._has_form(typed):
                return Verdict("near", self.request)
            return Verdict("right", SAYS["spoken"] if typed.form == "spoken" else "")
        if self.stands_for_answer(typed):
            if typed.value == self.answer:
                return Verdict("near", SAYS["dots"])
            if self._known(typed) and typed.unit != 1:
                return Verdict("near", SAYS["ambiguous"])
        if self.rounding and self._is_rough(typed) and not self._is_listed(typed):
            return Verdict("near", self.request)
        if known := self._known(typed):
            return known.verdict
        if verdict := self._mark_percent_sign(typed):
            return verdict
        for span, mistake in self.spans:
            if typed.value in span:
                return mistake.verdict
        advice = self._advice(typed)
        if self.guess:
            higher, lower = ("justHigher", "justLower") if advice else ("higher", "lower")
            return Verdict(
                "near" if advice else "wrong", SAYS[higher if self.answer > typed.value else lower]
            )
        return Verdict("near", advice) if advice else Verdict("wrong", SAYS["again"])

    def stands_for_answer(self, typed: Reading) -> bool:
        """Whether this is the answer, or a rounding of it that the question allows."""
        if typed.value == self.answer:
            return True
        if rounding := self.rounding:
            as_percent = typed.form == "percentage" and typed.value == rounding.as_percent
            return bool(typed.unit) and (typed.value == rounding.value or as_percent)
        # 11 for a mean of 10.5 is a mistake about means, and not a rounding.
        if typed.unit == 1 and (self._is_listed(typed) or self.answer.denominator == 2):
            return False
        return typed.spells(self.answer)

    def _is_right(self, typed: Reading) -> bool:
        """Whether this stands for the answer, and could not as well be some other number."""
        if typed.value == self.answer:
            return not (typed.goes_on and typed.unit and typed.unit < 1)  # 0.3... is more than 0.3
        if not self.stands_for_answer(typed):
            return False
        if self.rounding:
            return True
        # 0.10 keeps only one digit of 0.096, and 1.00 would make 0.998 certain.
        is_coarse = 10 * (typed.unit or 0) > abs(self.answer) or (typed.value == 1 and self.answer < 1)
        return not is_coarse and not self._known(typed)

    def _has_form(self, typed: Reading) -> bool:
        return not self.forms or typed.form in self.forms

    def _is_rough(self, typed: Reading) -> bool:
        """Whether this is the answer, rounded. A chance is not rounded to 1."""
        return typed.rounds(self.answer) and (typed.unit != 1 or abs(self.answer) > 1)

    def _fits(self, typed: Reading) -> bool:
        return typed.spells(self.answer) or self._is_right(typed)

    def _is_listed(self, typed: Reading) -> bool:
        return any(typed.value == wrong.value for wrong, _ in self.values)

    def _known(self, typed: Reading) -> Mistake | None:
        """The nearest known mistake that this spells, if there is one."""
        matches = [
            (abs(typed.value - wrong.value), mistake)
            for wrong, mistake in self.values
            if typed.spells(wrong.value) or (wrong.digits >= 3 and wrong.rounds(typed.value))
        ]
        return min(matches, key=lambda match: match[0])[1] if matches else None

    def _mark_percent_sign(self, typed: Reading) -> Verdict | None:
        """Only a right answer is let off a slip with the % sign. A count given for a probability is wrong."""
        if typed.unit is None:
            return None
        if typed.form == "percentage":
            if typed.times(Fraction(100)).spells(self.answer):
                raise DiceError(SAYS["strayPercent"])
            return None
        if not 0 < self.answer < 1:
            return None
        percent = replace(typed.times(Fraction(1, 100)), form="percentage")
        is_percent = self._fits(percent) or self._known(percent)
        is_count = typed.value in self.counts or (typed.value > 1 and not is_percent)
        if self.counts and typed.unit == 1 and is_count:
            return Verdict("wrong", SAYS["count"], COUNT_FOR_CHANCE)
        if not (1 < typed.value <= 100 or self._fits(percent)):
            return None
        verdict = self._mark(percent)
        if verdict.status == "right" or (self.guess and not self.counts):
            raise DiceError(SAYS["missingPercent"])
        return verdict

    def _advice(self, typed: Reading) -> str:
        """What to tell a reader who is close. Empty for one who is not."""
        gap = abs(typed.value - self.answer)
        if typed.unit and self.answer.denominator > 1:
            if self._is_rough(typed):
                return SAYS["moreDigits"]
            if typed.digits >= 2 and gap < typed.unit < 1:
                return SAYS["lastDigit"]
        if gap > _NEAR * abs(self.answer):
            return ""
        return SAYS["exact" if self.answer.denominator == 1 else "roundLast"]
