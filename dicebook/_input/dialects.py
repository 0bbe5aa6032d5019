"""What people type that is not one roll in this notation, and what to tell them."""

import re

UNLIKE_DICE = (
    "keeping the best or worst of unlike dice is not supported. A rule covers one group, as in 2d8kh1"
)

# Notation from other dice tools, recognised by how it starts.
_UNSUPPORTED = [
    (r"adv|dis", "advantage is not a word we read. Write 2d20kh1, or 2d20kl1 for disadvantage"),
    (r"!|e(?![a-z])|explod", "exploding dice are not supported, because they have no highest total"),
    (
        r"r[or]?(?![a-z])|reroll",
        "rerolls are not supported. For a d6 that never stays on 1, write d{2,3,4,5,6}",
    ),
    (
        r"x",
        "x is not supported, as it can mean multiply, repeat or explode. To multiply, write * as in 3d6*10",
    ),
    (
        r"[<>=≤≥]|c[sf]",
        "counting successes is not supported. To count fives and sixes, write 4d{0,0,0,0,1,1}",
    ),
    (r"[/÷]", "division is not supported, because every total must be a whole number"),
    (r"[.,][0-9]", "only whole numbers are supported, written without commas or points"),
    (r"mi|ma", "minimum and maximum are not supported. List the faces instead, as in 2d{3,3,3,4,5,6}"),
    (
        r"([kd][hl]|[khl])(?![a-z])",
        "keep or drop straight after the dice, and only once, as in 4d6kh3 or 4d6dl1",
    ),
    (r"[\[\]]", "square brackets are not supported. Group with ( ), and list faces with { }"),
]

_DIE = r"(?<![a-z])[dw]\s*[0-9%f{]"
_CHOOSE = r"\b(max|min(?!us)|best|better|wors[te]|high|low|large[rs]|smalle[rs]|greate[rs]|top|keep|drop)"
_RULE = r"([kd][hl]|[khl]|d(?=[0-9]))(?![a-z])"
_TWO_DICE = rf"(?>.*?{_DIE}){{2}}"
_BEST_OF = rf"{_CHOOSE}{_TWO_DICE}|^{_TWO_DICE}.*{_CHOOSE}|[(\[{{]{_TWO_DICE}.*[)\]}}]\s*{_RULE}"
_THOUSANDS = r"(?<![0-9dw])[1-9][0-9]{,2}([,. ][0-9]{3})+(?![0-9])|(?<=[dw])[0-9]{1,3}(,[0-9]{3})+(?![0-9dw])"
_PIECE = re.compile(
    r"""
      \{[^}]*\}? | \([^)]*\)?                                # a comma inside brackets separates nothing
    | (?:[dwkhl]\ ?[0-9]+)(?=,[1-9][0-9]{2}\ ?[dw])          # the comma in d6,100d6 follows a whole roll
    | [0-9]+(?:,[0-9]{3}(?![0-9]))*                          # those in 10,000d6 and d1,000 are in a number
    | (?P<gap>[,;&] | (?<![a-z])(?:vs?\.?|versus|against|and|or)(?![a-z]))
    | .
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)


def rolls_in(line: str) -> list[str]:
    """The text of each roll in a line that may list several."""
    marked = _PIECE.sub(lambda piece: "\n" if piece["gap"] else piece[0], _tidy(line))
    return [roll.strip() for roll in marked.split("\n") if roll.strip()]


def why_unread(before: str, rest: str) -> str | None:
    """The reason that reading stopped between two pieces of text, if it is one that we know by name."""
    text = before + rest
    if is_best_of(text):
        return UNLIKE_DICE
    for number in re.finditer(_THOUSANDS, text, re.IGNORECASE):
        if number.start() < len(before) < number.end():
            meant = text[: number.start()] + re.sub("[,. ]", "", number[0]) + text[number.end() :]
            return f"a number must be whole, without commas, points or spaces. Did you mean {_tidy(meant)}?"
    if before[-1:].isspace() and has_dice(before) and re.match(rf"[0-9]*{_DIE}", rest, re.IGNORECASE):
        return f"there is a space with no sign. {_one_roll_or_two(before, '+', rest)}"
    return next((reason for begins, reason in _UNSUPPORTED if re.match(begins, rest.lower())), None)


def is_best_of(text: str) -> bool:
    """Whether some text asks to choose among several groups of dice."""
    return bool(re.search(_BEST_OF, text, re.IGNORECASE | re.DOTALL))


def has_dice(text: str) -> bool:
    """Whether some text mentions a die."""
    return bool(re.search(_DIE, text, re.IGNORECASE))


def why_count_is_unclear(before: str, rest: str) -> str | None:
    """Why a number may not count the dice after it, as in 2d6+3 d12. In 2 d6+3 d12 spaces are the style."""
    is_top_level = before.count("(") == before.count(")")
    is_parted = before[-1].isspace() and has_dice(before) and re.match(_DIE, rest, re.IGNORECASE)
    is_style = re.search(r"[0-9]\s+[dDwW]", before)
    if is_parted and is_top_level and not is_style:
        return f"a space comes between the number and its dice. {_one_roll_or_two(before, '', rest)}"
    return None


def note_on_sides(sides: int) -> str:
    """What to add about a die such as d66, which some games roll one digit at a time."""
    digits = str(sides)
    if not 2 <= len(digits) <= 4 or (digits.strip("468") and digits.strip("3")):
        return ""
    terms = [f"{10**place}*d{digit}" for place, digit in enumerate(reversed(digits))]
    other = "+".join(reversed(terms)).replace("+1*", "+")
    places = ", ".join(["thousands", "hundreds", "tens"][4 - len(digits) :])
    return f" (some games read d{sides} as dice for the {places} and units: for that, write {other})"


def _one_roll_or_two(first: str, sign: str, second: str) -> str:
    first, second = _tidy(first), _tidy(second)
    return f"Did you mean one roll, {first}{sign}{second}, or two rolls, {first} and {second}?"


def _tidy(text: str) -> str:
    return " ".join(text.split())
