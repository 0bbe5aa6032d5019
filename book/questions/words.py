"""Numbers, lists and working, as questions write them. Each docstring shows what comes out."""

from collections.abc import Iterable, Sequence
from fractions import Fraction

NUMBER_WORDS = {
    2: "two",
    3: "three",
    4: "four",
    5: "five",
    6: "six",
    7: "seven",
    8: "eight",
    9: "nine",
    10: "ten",
    12: "twelve",
    14: "fourteen",
    15: "fifteen",
    16: "sixteen",
    18: "eighteen",
    20: "twenty",
    30: "thirty",
}
PUPILS = ["Asha", "Leo", "Mei", "Omar", "Sam"]


def in_words(number: int) -> str:
    """six, or the digits of a number that is not in `NUMBER_WORDS`"""
    return NUMBER_WORDS.get(number, str(number))


def face_plural(face: int) -> str:
    """fours, sixes, twenties"""
    return {6: "sixes", 20: "twenties", 30: "thirties"}.get(face, f"{in_words(face)}s")


def how_often(times: int) -> str:
    """twice, three times"""
    return "twice" if times == 2 else f"{in_words(times)} times"


def counted(number: int, thing: str) -> str:
    """1 way, 2 ways"""
    return f"1 {thing}" if number == 1 else f"{number} {thing}s"


def pupil(number: int) -> str:
    """One of `PUPILS`, and always the same one for the same number."""
    return PUPILS[number % len(PUPILS)]


def as_decimal(number: Fraction | float) -> str:
    """3.5 or 7, to at most six figures"""
    return f"{float(number):g}"


def superscript(power: int) -> str:
    """²⁴"""
    return "".join("⁰¹²³⁴⁵⁶⁷⁸⁹"[int(digit)] for digit in str(power))


def as_list(items: Iterable[object]) -> str:
    """1, 2, 3"""
    return ", ".join(map(str, items))


def and_list(items: Iterable[object]) -> str:
    """1, 2 and 3"""
    *most, last = items
    return f"{as_list(most)} and {last}" if most else str(last)


def as_set(numbers: Iterable[int]) -> str:
    """{1, 2, 3}"""
    return "{" + as_list(sorted(numbers)) + "}"


def as_sum(terms: Iterable[object]) -> str:
    """1 + 2 + 3"""
    return " + ".join(map(str, terms))


def worked_sum(terms: Sequence[int | Fraction]) -> str:
    """1 + 2 + 3 = 6"""
    return f"{as_sum(terms)} = {sum(terms)}"


def as_product(factors: Iterable[object]) -> str:
    """6 × 6 × 6"""
    return " × ".join(map(str, factors))
