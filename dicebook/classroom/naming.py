"""The book's word for the result of a roll."""

from functools import cache

from dicebook.classroom.explorers.throws import throw


@cache
def result_name(roll: str) -> str:
    """One die has a score, and several have a total.

    >>> [result_name(roll) for roll in ("d6", "1d20+5", "d{1,1,4}", "2d6", "d4+d8")]
    ['score', 'score', 'score', 'total', 'total']
    """
    return "score" if len(throw(roll, lambda: 0).faces) == 1 else "total"
