"""What a question's own words say about its answer: the words that may go with it, and its form."""

import re

from dicebook.classroom.exercises.precision import asks_for_percentage, instructions
from dicebook.classroom.exercises.tidying import in_digits, words_in
from dicebook.classroom.exercises.wording import WORDING

_NAMED = {
    "a fraction": r"\b(?:a|as|with|in|or|what|simplified|exact|single) fractions?\b(?! of (?:a|an)\b)",
    "a fraction in its simplest form": r"\b(?:simplest form|lowest terms|simplif(?:y|ied))\b",
    "a decimal": r"\b(?:a|as|with|in|or) decimals?\b(?! p)",
    "a percentage": r"\b(?:a|as|with|or) percentages?\b(?! point)",
    "a whole number": r"\b(?:give|as) a whole number\b",
}


def own_words(question: str, box: str = "") -> list[str]:
    """The question's words, less the rivals of what it asks for. `box` names one entry of a diagram.

    Each rival follows with a minus sign before it, and then each name in `asks` that applies.

    >>> own = own_words("A bag has 8 red dice. How many are blue?")
    >>> "dice" in own, "blue" in own, "red" in own
    (True, True, False)
    """
    asked = in_digits((box or " ".join(instructions(question)) or question).lower())
    everywhere, named = words_in(f"{in_digits(question.lower())} {asked}"), words_in(asked)
    own = set(everywhere)
    names = "|".join(re.findall(r"(?<=[a-z] )[A-Z][a-z]+", question)).lower()
    sorts = "|".join(re.findall(r"\b([a-z]{4,}) dic?e\b", question.lower()))  # a trick die, or a fair one
    kinds = [*WORDING["rivals"], names, sorts]
    if not re.search("how many|number of", asked):  # which may be answered by "40 out of 100"
        kinds.append(WORDING["numeral"])
    for kind in kinds:
        if any(re.fullmatch(kind, word) for word in named):
            own -= {word for word in everywhere if re.fullmatch(kind, word) and word not in named}
    if "not" not in named:
        own.discard("not")
    signs = [name for name, pattern in WORDING["asks"].items() if re.search(pattern, asked)]
    return sorted(own) + sorted(f"-{word}" for word in set(everywhere) - own if word.isalpha()) + signs


def asked_forms(question: str) -> list[str]:
    """The forms that a question offers for its answer. If there are none, any will do.

    >>> asked_forms("1/6 is a fraction. What is 1/7? Give a decimal or a percentage, not a fraction.")
    ['a decimal', 'a percentage']
    """
    asked = re.sub(
        r"\b(?:not|rather than|instead of|no need to) [^,.]*", "", " ".join(instructions(question))
    )
    forms = [
        form
        for form, pattern in _NAMED.items()
        if re.search(pattern, asked) or (form == "a percentage" and asks_for_percentage(question))
    ]
    if "a fraction in its simplest form" in forms:
        return [form for form in forms if form != "a fraction"]
    return [] if {"a fraction", "a decimal", "a percentage"} <= set(forms) else forms
