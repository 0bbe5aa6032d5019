"""Read a roll such as 4d6kh3+2 into the tree of `roll_tree`.

Each function reads one line of this grammar, and calls the functions for the lines below it:

    sum     = product, then any number of (+ or -, product)
    product = signed, then any number of (*, signed)
    signed  = any number of (+ or -), then a number, a group or (sum)
    group   = [number] d die [keep or drop rule [number]]
    die     = number, %, F or {faces}
"""

from dicebook._fast import limits
from dicebook._input import dialects
from dicebook._input.scanner import Scanner
from dicebook.distribution import Distribution, from_table
from dicebook.roll_tree import (
    Brackets,
    Die,
    Group,
    Negative,
    Number,
    Operation,
    Roll,
    Rule,
    count,
    describe,
    is_fixed,
    is_one_die,
)

_NUMBERS = {str(number): number for number in range(1, 101)}
_NAMED_DICE = {"%": Die(100), "f": Die(3, faces=(-1, 0, 1))}
_RULES = {
    **dict.fromkeys(("k", "kh", "h"), ("keep", "highest")),
    **dict.fromkeys(("kl", "l"), ("keep", "lowest")),
    **dict.fromkeys(("d", "dl"), ("drop", "lowest")),
    "dh": ("drop", "highest"),
}


def dice(roll: str) -> Distribution:
    """The distribution of a roll written in dice notation.

    ``2d6`` is the total of two six-sided dice. ``d%``, ``4dF`` and ``2d{1,2,2,3}`` have other faces.
    ``kh`` and ``kl`` keep the highest or lowest dice, and ``dh`` and ``dl`` drop them. Join rolls with
    ``+`` and ``-``, multiply by a whole number with ``*``, and group with brackets.

    >>> dict(dice("2d4h1").counts)
    {1: 1, 2: 3, 3: 5, 4: 7}
    >>> dice("2d20 - d5 + 4").mean
    Fraction(22, 1)
    """
    return from_table(count(read(roll)))


def in_words(roll: str) -> str:
    """Say how a roll is read, since dialects disagree.

    >>> in_words("4d6d1 + 2")
    '4 dice with 6 sides (drop the lowest 1), plus 2'
    """
    return describe(read(roll))


def result_name(roll: str) -> str:
    """The book's word for what a roll gives: "score" for one die, and otherwise "total"."""
    return "score" if is_one_die(read(roll)) else "total"


def read(roll: str) -> Roll:
    """The tree of a roll. Nothing is counted yet.

    >>> read("−(7)")
    Negative(inside=Brackets(inside=Number(value=7)))
    """
    n, _, sides = roll.partition("d") if isinstance(roll, str) else ("", "", "")
    if n in _NUMBERS and sides in _NUMBERS:  # scanning a roll as simple as 2d6 takes as long as counting it
        return Group(_NUMBERS[n], Die(_NUMBERS[sides]))
    text = Scanner(roll)
    tree = _sum(text, depth=0)
    if text.next == ")":
        text.refuse("this bracket was never opened", text.place)
    if text.next:
        text.expected("+, - or * here, or the end of the roll")
    return tree


def _sum(text: Scanner, depth: int) -> Roll:
    roll = _product(text, depth)
    while text.next in ("+", "-"):
        roll = Operation(roll, text.take(), _product(text, depth))
    return roll


def _product(text: Scanner, depth: int) -> Roll:
    roll = _signed(text, depth)
    while text.next == "*":
        place = text.place
        roll = Operation(roll, text.take(), _signed(text, depth))
        if not (is_fixed(roll.right) or is_fixed(roll.left)):
            text.refuse("dice can be multiplied by a whole number, as in 2*d6, but not by dice", place)
    return roll


def _signed(text: Scanner, depth: int) -> Roll:
    minus = False
    while text.next in ("+", "-"):
        minus ^= text.take() == "-"
    roll = _brackets(text, depth + 1) if text.next == "(" else _number_or_group(text)
    return Negative(roll) if minus else roll


def _brackets(text: Scanner, depth: int) -> Brackets:
    if depth > limits.MAX_NESTING:
        text.refuse(f"brackets can be at most {limits.MAX_NESTING} deep. Leave some out", text.place)
    text.take()
    inside = _sum(text, depth)
    text.close(")", "a closing bracket")
    return Brackets(inside)


def _number_or_group(text: Scanner) -> Number | Group:
    place, n = text.place, 1
    if text.next not in ("d", "w"):
        n = text.number("a number or some dice, such as 2d6")
        if text.next not in ("d", "w"):
            return Number(n)
        if text.has_spaces and (reason := dialects.why_count_is_unclear(*text.around(text.place))):
            text.refuse(reason, text.place)
    if n > limits.MAX_DICE:
        text.refuse(f"a group can have at most {limits.MAX_DICE:,} dice. Use fewer", place)
    text.take()
    die = _die(text)
    return Group(n, die, _rule(text, n, die, group=place) if text.next in _RULES else None)


def _rule(text: Scanner, dice: int, die: Die, group: int) -> Rule:
    place, letters = text.place, text.take()
    if letters == "d" and (not text.at_number or text.around(place)[0][-1].isspace()):
        if dialects.is_best_of(text.text):
            text.refuse(dialects.UNLIKE_DICE, place)
        text.refuse("write + before more dice, or dl1 to drop the lowest", place)
    action, end = _RULES[letters]
    n = text.number("how many") if text.at_number else 1
    # A rule that takes its whole group or more, as in d6+d8kh1, was probably meant for the earlier dice too.
    note = f" ({dialects.UNLIKE_DICE})" if n >= dice and dialects.has_dice(text.around(group)[0]) else ""
    if n > dice:
        words = describe(Group(dice, die))
        text.refuse(f"cannot {action} {n:,} of {words}. Roll more, or {action} fewer{note}", place)
    return Rule(action, end, n, note)


def _die(text: Scanner) -> Die:
    place = text.place
    if text.next == "{":
        return _listed_die(text)
    if text.next in _NAMED_DICE:
        return _NAMED_DICE[text.take()]
    sides = text.number("the number of sides, as in d6, or %, F or {faces}")
    if sides == 0:
        text.refuse("a die needs at least 1 side", place)
    return Die(sides)


def _listed_die(text: Scanner) -> Die:
    faces: list[int] = []
    while not faces or text.next == ",":
        text.take()
        minus = text.next in ("+", "-") and text.take() == "-"
        face = text.number("a face, as in d{1,2,2,3}")
        faces.append(-face if minus else face)
    text.close("}", "a comma or a closing }")
    return Die(len(faces), tuple(faces))
