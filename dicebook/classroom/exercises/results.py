"""Compares and shows the values that a reader's function returns."""

import math
import re
from collections.abc import Mapping
from contextlib import suppress
from decimal import Decimal
from fractions import Fraction
from typing import Any

_FLOAT_NOISE = 1e-12  # what is left over when floats that should cancel do not


def agrees(got: Any, want: Any) -> bool:
    """Equality that forgives a float its last digits, and a list for being a tuple or an array."""
    got, want = _built_in(got), _built_in(want)
    if isinstance(got, Mapping) and isinstance(want, Mapping):
        return got.keys() == want.keys() and all(agrees(got[key], want[key]) for key in want)
    if isinstance(got, list | tuple) and isinstance(want, list | tuple):
        return len(got) == len(want) and all(map(agrees, got, want))
    numbers = all(isinstance(each, int | float | Fraction | Decimal) for each in (got, want))
    inexact = any(isinstance(each, float | Decimal) for each in (got, want))
    if numbers and inexact and not isinstance(want, int):
        return math.isclose(got, want, abs_tol=_FLOAT_NOISE)
    return bool(got == want)


def as_python(value: object) -> str:
    """A value as Python prints it, the same on every run. Fingerprints depend on this form."""
    if isinstance(value, set | frozenset) and value:
        return "{" + ", ".join(sorted(map(as_python, value))) + "}"
    try:
        return repr(dict(value) if isinstance(value, Mapping) else value)
    except Exception:
        return "something that cannot be shown"


def as_written(value: object) -> str:
    """A value as a reader would write it.

    >>> as_written([Fraction(25, 8), Fraction(3)])
    '[25/8, 3]'
    """
    return re.sub(r"\bFraction\((-?\d+), (\d+)\)", _over, as_python(_built_in(value)))


def _over(found: re.Match[str]) -> str:
    return f"{found[1]}/{found[2]}".removesuffix("/1")


def _built_in(value: Any) -> Any:
    """An array as a list, and a NumPy number as an ordinary one."""
    with suppress(AttributeError, TypeError):
        return value.tolist()
    return value
