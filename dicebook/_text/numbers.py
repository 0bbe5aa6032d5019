"""Numbers as a reader sees them. Halves round away from zero, and no size is too large or small."""

from decimal import Decimal
from fractions import Fraction
from math import isfinite
from numbers import Rational

from dicebook.errors import DiceError

Number = int | Fraction | float

_HUGE = 10**21
_RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def whole(n: Number) -> str:
    """A whole number with commas, or to three figures once it passes 21 digits. Others go to `brief`.

    >>> whole(6**4), whole(6**100)
    ('1,296', '6.53 × 10⁷⁷')
    """
    if not isinstance(n, int):
        return brief(n)
    return f"{n:,}" if abs(n) < _HUGE else scientific(n)


def decimal(x: Number, places: int = 2) -> str:
    """A number rounded to so many decimal places, with halves rounded up.

    >>> decimal(Fraction(25, 8))
    '3.13'
    """
    value = exact(x)
    if not isinstance(places, int) or not 0 <= places <= 1000:
        raise DiceError("The number of decimal places must be a whole number from 0 to 1,000.")
    if abs(value) >= _HUGE:
        return scientific(value)
    rounded = _round(abs(value) * 10**places)
    units, rest = divmod(rounded, 10**places)
    sign = "-" if value < 0 and rounded else ""
    return f"{sign}{units:,}" + (f".{rest:0{places}}" if places else "")


def percent(x: Number, places: int = 1) -> str:
    """A chance as a percentage. Only the impossible shows as 0, and only the certain as 100%.

    >>> percent(Fraction(1, 6)), percent(Fraction(1, 6**6)), percent(1 - Fraction(1, 6**6))
    ('16.7%', '0.0021%', '99.998%')
    """
    value = exact(x) * 100
    text = decimal(value, places)
    if value and not text.strip("0."):
        power = magnitude(value)
        text = decimal(value, 1 - power) if power >= -5 else scientific(value)
    elif 0 < value < 100 and text.startswith("100"):
        longer = (decimal(value, more) for more in range(places + 1, 7))
        text = next((each for each in longer if each.startswith("99")), "> 99.999999")
    return f"{text}%"


def fraction(x: Number) -> str:
    """A fraction in its lowest terms, with any huge part given to three figures.

    >>> fraction(Fraction(50, 16)), fraction(5)
    ('25/8', '5')
    """
    top, bottom = exact(x).as_integer_ratio()
    if bottom == 1:
        return str(top) if abs(top) < _HUGE else scientific(top)
    return _over(top, bottom)


def chance(ways: int, out_of: int) -> str:
    """A count beside its percentage.

    >>> chance(6, 36), chance(4, 16)
    ('6/36 ≈ 16.7%', '4/16 = 25%')
    """
    if not all(isinstance(n, Rational) and n.denominator == 1 for n in (ways, out_of)):
        raise DiceError("Give two whole numbers, as in chance(6, 36). To show a fraction, use percent.")
    if out_of < 1:
        raise DiceError("A chance needs at least one roll to be out of, as in chance(6, 36).")
    value = Fraction(ways, out_of)
    if (value * 1000).denominator == 1:
        return f"{_over(ways, out_of)} = {brief(value * 100, 1)}%"
    text = percent(value)
    if text.startswith(">"):
        return f"{_over(ways, out_of)} {text}"
    is_exact = "×" not in text and Fraction(text[:-1].replace(",", "")) == value * 100
    return f"{_over(ways, out_of)} {'=' if is_exact else '≈'} {text}"


def digits(n: int) -> str:
    """Every digit of a whole number, even past the 4,300 at which `str` gives up."""
    return format(Decimal(n), "f")


def brief(x: Number, places: int = 2) -> str:
    """Like `decimal`, without zeros at the end: 2.5 and 5, not 2.50 and 5.00."""
    text = decimal(x, places)
    return text.rstrip("0").rstrip(".") if "." in text and "×" not in text else text


def equals(x: Number) -> str:
    """The end of an equation: "= 3.125" where three places are enough, or else "≈ 4.47"."""
    value = exact(x)
    is_exact = (value * 1000).denominator == 1 and abs(value) < _HUGE
    return f"= {brief(value, 3)}" if is_exact else f"≈ {decimal(value)}"


def scientific(x: Number) -> str:
    """A number other than 0, to three figures times a power of ten."""
    value = exact(x)
    power = magnitude(value)
    figures = _round(abs(value) / Fraction(10) ** (power - 2))
    if figures == 1000:
        figures, power = 100, power + 1
    sign = "-" if value < 0 else ""
    return f"{sign}{figures // 100}.{figures % 100:02} × {power_of_ten(power)}"


def power_of_ten(power: int) -> str:
    """10 with a raised power."""
    return "10" + str(power).translate(_RAISED)


def magnitude(x: Fraction) -> int:
    """The power p for which 10ᵖ ≤ |x| < 10ᵖ⁺¹."""
    size = abs(x)
    power = int((size.numerator.bit_length() - size.denominator.bit_length()) * 0.3010299956639812) - 2
    while Fraction(10) ** (power + 1) <= size:
        power += 1
    return power


def exact(x: Number) -> Fraction:
    """The number as a fraction. A float means the decimal that it prints as."""
    try:
        if not isinstance(x, float):
            return Fraction(x)
        if isfinite(x):
            return Fraction(str(x))
    except (TypeError, ValueError):
        pass
    raise DiceError(f"{str(x)[:40]!r} is not a number to show. Give a whole number, a fraction or a decimal.")


def _round(x: Fraction) -> int:
    return (2 * x.numerator + x.denominator) // (2 * x.denominator)


def _over(top: int, bottom: int) -> str:
    return "/".join(str(n) if abs(n) < _HUGE else f"({scientific(n)})" for n in (top, bottom))
