"""Checks the working that a pupil shows, as in "6x6=36". Its twin is `marker/working.ts`."""

import re
from fractions import Fraction
from math import factorial, prod

from dicebook.classroom.exercises.tidying import rewritten
from dicebook.classroom.exercises.wording import WORDING

_MOST_POWER = 1000  # all the exponents multiplied together, which keeps every result small


def value_of(working: str) -> Fraction | None:
    """The exact value, or None if it cannot be followed.

    >>> str(value_of("1 - (5/6)²")), str(value_of("1/36 / 5/36")), value_of("2 + + 2")
    ('11/36', '1/5', None)
    """
    working = rewritten(working, WORDING["workingRewrites"])
    working = re.sub("[²³⁴-⁹]", lambda found: f"^{'⁰¹²³⁴⁵⁶⁷⁸⁹'.index(found[0])}", working)
    if prod(int(each) or 1 for each in re.findall(r"\^([0-9]+)", working)) > _MOST_POWER:
        return None
    tokens = re.findall(WORDING["workingToken"], working, re.ASCII)

    def take(pattern: str) -> str:
        return tokens.pop(0) if tokens and re.fullmatch(pattern, tokens[0], re.ASCII) else ""

    def total() -> Fraction:
        value = product()
        while sign := take("[-+]"):
            value = value + product() if sign == "+" else value - product()
        return value

    def product() -> Fraction:
        value = factor()
        while sign := take("[*/]"):
            value = value * factor() if sign == "*" else value / factor()
        return value

    def factor() -> Fraction:
        if take("-"):
            return -factor()
        if take(r"\("):
            value = total()
            if not take(r"\)"):
                raise ValueError
        elif number := take(r"\d\d?!"):
            value = Fraction(factorial(int(number[:-1])))
        else:
            value = Fraction(take(r"\d*\.?\d+"))
        if take("%"):
            value /= 100
        return value ** int(take(r"\^\d+")[1:] or 1)

    try:
        value = total()
    except (ValueError, ZeroDivisionError):
        return None
    return None if tokens else value
