"""What a question is worth on paper, and which of its variants make a fair pair for versions A and B."""

import re
from collections.abc import Iterable, Sequence
from itertools import combinations
from typing import Any, TypeAlias

from dicebook_site.marks.answers import plain

Variant: TypeAlias = dict[str, Any]

_MOST_UNEVEN = 1.2  # the working of one version may be this many times as long as that of the other


def marks_for(question: Variant) -> int:
    """One for each point of a reason, each two entries of a diagram, or each step and the answer."""
    match question["form"]:
        case "parts":
            return sum(map(marks_for, question["parts"]))
        case "why":
            return len(question["marking"]["points"])
        case "blanks":
            return (len(question["marking"]["entries"]) + 1) // 2
        case "choice":
            return 1
    return len(question["method"]) + 1


def diagram_marks(entries: int) -> str:
    """What follows "B3" in a scheme.

    >>> diagram_marks(5)
    'for all 5 entries correct (B2 for 4 correct, B1 for 2 or 3 correct)'
    """
    fewer = ", ".join(
        f"B{marks} for {2 * marks}{f' or {2 * marks + 1}' if 2 * marks + 1 < entries else ''} correct"
        for marks in range((entries - 1) // 2, 0, -1)
    )
    whole = {1: "the entry", 2: "both entries"}.get(entries, f"all {entries} entries")
    return f"for {whole} correct ({fewer})" if fewer else f"for {whole} correct"


def seen_numbers(exercises: Iterable[Variant]) -> set[str]:
    """Two recipes can arrive at the same question, and a recipe knows only its own variants."""
    shown = (form for each in exercises for form in [each, *each.get("practice", [])])
    return {numbers for form in shown for numbers in form["numbers"]}


def effort(variant: Variant) -> int:
    """The digits in its answer and its worked solution, less any percentage that repeats a fraction."""
    working = re.sub(r"(?<=/)(\d[\d,]*) [=≈] [\d.]+%", r"\1", plain(variant["solution"]))
    return 1 + len(re.findall(r"\d", f"{working} {variant['answer']}"))


def _unevenness(pair: tuple[Variant, Variant]) -> float:
    return max(map(effort, pair)) / min(map(effort, pair))


def is_fair(one: Variant, other: Variant) -> bool:
    """They are worth the same, and neighbours can copy no short answer."""
    parts = zip(one.get("parts", [one]), other.get("parts", [other]), strict=False)
    is_copied = any(
        a["form"] != "why"
        and a["marking"].get("answer", a["answer"]) == b["marking"].get("answer", b["answer"])
        for a, b in parts
    )
    return (marks_for(one), one["higher"]) == (marks_for(other), other["higher"]) and not is_copied


def paired(variants: Sequence[Variant]) -> list[tuple[Variant, Variant]]:
    """The pairs that are nearest in effort: the nearest of all, and any others that are even enough."""
    pairs: list[tuple[Variant, Variant]] = []
    for pair in sorted((each for each in combinations(variants, 2) if is_fair(*each)), key=_unevenness):
        is_even = _unevenness(pair) <= _MOST_UNEVEN or not pairs
        if is_even and not any(each in used for used in pairs for each in pair):
            pairs.append(pair)
    return pairs
