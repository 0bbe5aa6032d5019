"""A question whose answer is a number."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from numbers import Rational

from dicebook._text.numbers import decimal
from dicebook._text.printable import in_full
from dicebook.classroom.exercises.asking import asked_forms, own_words
from dicebook.classroom.exercises.exercise import Coincidence, Exercise, Level, Prompt, Wrong
from dicebook.classroom.exercises.form import Form
from dicebook.classroom.exercises.marking import NumberScheme, Rounding, Span
from dicebook.classroom.exercises.precision import (
    Precision,
    asked_precision,
    asks_for_percentage,
    instructions,
    stated_precision,
)
from dicebook.classroom.exercises.reading import Reading, read
from dicebook.classroom.exercises.scheme import Mistake
from dicebook.classroom.exercises.wording import WORDING
from dicebook.classroom.parts import Control, Part, row, text_box
from dicebook.errors import DiceError

Number = int | Fraction | float | str

_LONGEST: int = WORDING["longest"]
_FORMS = {  # each form that a question may ask for, with the values of `Reading.form` that meet it
    "a fraction": ["fraction", "simplest", "whole"],
    "a fraction in its simplest form": ["simplest", "whole"],
    "a decimal": ["decimal", "whole"],
    "a percentage": ["percentage"],
    "a whole number": ["decimal", "whole"],
}


def ask_number(
    id: str,
    question: str,
    *,
    answer: Number,
    hint: str,
    solution: str,
    wrong: Wrong = None,
    level: Level = "check",
    precision: str | bool = True,
) -> Exercise:
    """A question answered by typing a number, as a fraction, a decimal or a percentage.

    A key of `wrong` is a number, or a pair `(low, high)` for anything strictly between; None is no end.
    A form or a precision that the question asks for is enforced. `precision` can state one, such as
    "a percentage to 2 decimal places", or be False to enforce neither.

    >>> five = ask_number("five", "What is the chance of a total of 5?", answer=Fraction(4, 36),
    ...                   hint="Count the rolls.", solution="4 of the 36 rolls.")
    >>> five.check("11.1%").status
    'right'
    """
    return NumberQuestion(Prompt(id, question, hint, solution, level), answer, wrong, precision)


def _spelling(value: Fraction) -> str:
    """Exact where a person could type it, and otherwise to four significant digits."""
    if value.denominator <= 10_000:
        return in_full(value)
    shown, sign = (value * 100, "%") if 0 < value < 1 else (value, "")
    places = next((places for places in range(2, _LONGEST) if abs(shown) * 10**places >= 1000), _LONGEST)
    return decimal(shown, places) + sign


def _briefly(value: Fraction) -> str:
    """With as few digits as a right answer may have."""
    return in_full(value) if value.denominator == 1 else Precision("", 2, significant=True).write(value)


class NumberQuestion(Form):
    """What `ask_number` makes."""

    _form = "number"
    _scheme: NumberScheme

    def __init__(
        self, prompt: Prompt, answer: Number, wrong: object, precision: object, box: str = ""
    ) -> None:
        """`box` names an entry, if the question is a diagram with several."""
        super().__init__(prompt)
        right, self._answer = self._authors_number(answer)
        self._scheme = NumberScheme(right.value, self._level == "guess")
        self._expect_counts()
        expected = self._wrong_answers(wrong)
        for key, *told in expected:
            if not isinstance(key, tuple):
                self._expect_value(key, *told)
        for key, *told in expected:
            if isinstance(key, tuple):
                self._expect_span(key, *told)
        if any(one.overlaps(other) for (one, _), (other, _) in combinations(self._scheme.spans, 2)):
            raise self._author_error("two ranges of wrong answers overlap. End one where the other starts.")
        self._key = self._answer  # rounded, or as a percentage, if the question says so
        self._write: Callable[[Fraction], str] | None = _briefly  # None if the precision had to be ignored
        if precision is True:
            self._follow_the_question()
        elif precision is not False:
            if not isinstance(precision, str) or not (stated := stated_precision(precision)):
                raise self._author_error(
                    f"{precision!r:.60} is not a precision. Try '2 decimal places', '3 significant figures', "
                    "'the nearest whole number' or False."
                )
            self._enforce(
                stated, asks_for_percentage(f"Give {precision}.") or asks_for_percentage(self._question)
            )
        self._check_own_answers()
        signs = ["#chance"] if 0 < right.value < 1 else []
        self._scheme = replace(self._scheme, own_words=(*own_words(self._question, box), *signs))
        if (box or precision is not False) and self._level != "guess":
            stated_forms = asked_forms(f"Give {precision}.") if isinstance(precision, str) else []
            self._ask_for(stated_forms or asked_forms(self._question))

    def _expect_counts(self) -> None:
        """If the answer is a probability, a reader may give the number of ways in its place."""
        scheme, asked = self._scheme, " ".join(instructions(self._question))
        if not 0 < scheme.answer < 1 or re.search(r"\b(?:how many|mean|average|variance|deviation)\b", asked):
            return
        if asked_forms(self._question) != ["a percentage"]:
            shown = re.findall(r"\b(\d+)/(\d+)\b", f"{self._answer} {self._solution}".replace(",", ""))
            tops = {int(top) for top, bottom in shown if int(top) == scheme.answer * int(bottom)}
            self._scheme = replace(
                self._scheme, counts=tuple(sorted(top for top in {1, *tops} if top < 10**9))
            )

    def _ask_for(self, names: list[str]) -> None:
        """Enforce these forms and write the key in one of them, unless the answer cannot take any."""
        scheme, answer = self._scheme, self._scheme.answer
        forms = [form for name in names for form in _FORMS[name]]
        if scheme.rounding and not names:
            forms = ["decimal", "whole", "percentage"]
        request = scheme.request or f"Give {' or '.join(names)}."
        strict = replace(scheme, forms=tuple(forms), request=request)
        rounded = Precision("", 4, significant=True).write(answer)
        for key in [self._key, in_full(answer), re.sub(r"(\.\d*?[1-9])0+$", r"\1", rounded)]:
            if forms and strict.mark(key).status == "right":
                self._scheme, self._key = strict, key
                return

    def _follow_the_question(self) -> None:
        """Take the answer's form from the question's words, unless the author's answers contradict it."""
        percentage, precision = asks_for_percentage(self._question), asked_precision(self._question)
        scheme = self._scheme
        with suppress(DiceError):
            if precision:
                self._enforce(precision, percentage)
            elif percentage and 0 < scheme.answer < 1 and "%" not in self._answer:
                shown = Precision("", 4, significant=True).write(100 * scheme.answer)
                is_exact = Fraction(shown) == 100 * scheme.answer
                self._key = (shown.rstrip("0").rstrip(".") if is_exact else shown) + "%"
            return self._check_own_answers()
        self._scheme, self._key, self._write = scheme, self._answer, None

    def _enforce(self, precision: Precision, percentage: bool) -> None:
        answer = self._scheme.answer
        percentage &= abs(answer) <= 1  # a larger answer is already a number out of 100
        as_percent = precision.round(100 * answer) / 100
        value = as_percent if percentage else precision.round(answer)
        if answer and not value:
            raise self._author_error(f"the answer is 0 {precision.words}. Ask for more digits.")
        request = f"Give {'a percentage' if percentage else 'your answer'} {precision.words}."
        self._scheme = replace(self._scheme, rounding=Rounding(value, as_percent), request=request)
        self._write = lambda each: precision.write(100 * each) + "%" if percentage else precision.write(each)
        self._key = self._write(answer)

    def _prove(self) -> None:
        """A reader who makes a mistake may then round it, and it must still be seen for what it is."""
        super()._prove()
        rounded = [self._write(wrong.value) for wrong, _ in self._scheme.values] if self._write else []
        is_right = any(
            self._scheme.stands_for_answer(read(each)[0][0]) for each in rounded if len(each) <= _LONGEST
        )
        if not self._write or is_right or len(set(rounded)) < len(rounded):
            raise self._author_error("two of its answers are the same once they are rounded.", Coincidence)

    def _authors_number(self, number: object) -> tuple[Reading, str]:
        """A number from the author, and how to write it."""
        if isinstance(number, Rational) and not isinstance(number, bool):
            value = Fraction(int(number.numerator), int(number.denominator))
            return Reading(value), _spelling(value)
        if isinstance(number, float) and float(f"{number:.12g}") != number:
            raise self._author_error(
                f"the float {number} is not exact. Give a Fraction, or text such as '20.4%'."
            )
        text = self._spelt(number)
        with suppress(DiceError):
            if not (reading := read(text)[0][0]).doubt:
                return reading, text
        raise self._author_error(f"{number!r:.60} is not a number. Give a Fraction, or text like '4/36'.")

    def _expect_value(self, number: object, says: str, misconception: str) -> None:
        reading, name = self._authors_number(number)
        mistake, values = Mistake(name, says, misconception), self._scheme.values
        if any(reading.value == other.value for other, _ in values):
            raise self._coincidence(mistake)
        wrong = replace(reading, form="")  # a wrong answer is wrong in any form
        self._scheme = replace(self._scheme, values=(*values, (wrong, mistake)))
        self._mistakes.append(mistake)

    def _expect_span(self, ends: tuple[object, ...], says: str, misconception: str) -> None:
        if len(ends) != 2 or ends == (None, None):
            raise self._author_error("a range of wrong answers is a pair (low, high), with at most one None.")
        low, high = (None if end is None else self._authors_number(end) for end in ends)
        span = Span(low[0].value if low else None, high[0].value if high else None)
        name = " and ".join(f"{word} {end[1]}" for word, end in (("above", low), ("below", high)) if end)
        if self._scheme.answer in span or (low and high and low[0].value >= high[0].value):
            raise self._author_error(
                f"the range {name} must hold some numbers, but not the right answer.", Coincidence
            )
        mistake = Mistake(f"anything {name}", says, misconception)
        self._scheme = replace(self._scheme, spans=(*self._scheme.spans, (span, mistake)))
        self._mistakes.append(mistake._replace(example=self._example(span, mistake.name)))

    def _example(self, span: Span, name: str) -> str:
        """A number that earns the feedback of `span`, and not that of a value inside it."""
        end = span.low or span.high or Fraction(0)
        reach = abs(end) or Fraction(1)
        low = end - reach if span.low is None else span.low
        high = end + reach if span.high is None else span.high
        tries = [_spelling(low + (high - low) / parts) for parts in range(2, 20)]
        return next((each for each in tries if self.check(each).expected == name), tries[0])

    def _spelt(self, response: object) -> str:
        """A number as it would be typed. Anything else is no text at all."""
        if isinstance(response, float) and "e" in repr(response):
            response = Fraction(repr(response))
        if isinstance(response, Fraction | int) and not isinstance(response, bool):
            return in_full(Fraction(response))
        return str(response).strip() if isinstance(response, str | float) else ""

    def _identity(self) -> object:
        return in_full(self._scheme.answer)

    def _answer_in_brief(self) -> str:
        return in_full(self._scheme.answer)

    def _controls(self, response: str, check: Control) -> Sequence[Part]:
        label = "Your guess" if self._level == "guess" else "Your answer"
        return [
            row(
                [text_box("response", label, response, enter="check", about=self._spoken), check],
                "db-reply",
            )
        ]
