"""Two records of one question, as one. The twin of web/src/page/work/merge_answers.ts."""

from typing import Any, NamedTuple

from dicebook_site.marks.answers import MOST_RESPONSES, Attempt


class Merged(NamedTuple):
    """One answer in place of two."""

    answer: Any
    is_newer: bool  # whether the response that shows is the newer side's
    dropped: str = ""  # a response of the other side that is no longer anywhere


def is_ahead(saved: Any, other: Any) -> bool:
    """Whether `saved` has tries that `other` lacks."""
    if saved == other:
        return False
    one, two = Attempt.from_json(saved), Attempt.from_json(other)
    return bool(one and one.history and not (two and holds(two, one)))


def holds(one: Attempt, other: Attempt) -> bool:
    """Whether `one` has all the tries of `other`, and does not hide an earlier first try."""
    if not other.history:
        return True
    starts_first = one.history[:1] == other.history[:1] or other.at is None or (one.at or 0) <= other.at
    return starts_first and not _unseen(one.history, other.history)


def merge_answers(older_saved: Any, newer_saved: Any) -> Merged:
    """No try is lost, and help that was opened on either side stays opened."""
    older, newer = Attempt.from_json(older_saved), Attempt.from_json(newer_saved)
    if older and not newer:
        return Merged(older_saved, False)
    if not older or not newer or older_saved == newer_saved:
        return Merged(older_saved if newer_saved is None else newer_saved, True)
    first, final = sorted([older, newer], key=lambda each: _rank(each, newer if each is older else older))
    saved, response = newer_saved if final is newer else older_saved, first.last.response
    if first.last.question != final.last.question:
        return Merged(saved, final is newer, response)

    history, unkept = final.history, 0
    if not holds(final, first):
        history = first.history + _unseen(first.history, final.history)
        # Version 1 counted tries that it did not keep, and they came before all of these.
        if len(first.history) < MOST_RESPONSES:
            unkept = max(first.last.tries - len(first.history), 0)
    is_same = response == final.last.response
    answer = saved | {
        "history": history[:-1][: MOST_RESPONSES - 1] + history[-1:],
        "tries": max(len(history) + unkept, first.last.tries, final.last.tries),
        "solved": first.solved or final.solved,
        "hint": _either(first.hint, final.hint),
        "solution": _either(first.solution, final.solution),
        "at": min((each.at for each in (first, final) if each.at is not None), default=None),
        "ticked": (first.ticked if is_same and not final.ticked else final.ticked) or None,
    }
    answer = {field: value for field, value in answer.items() if value is not None}
    return Merged(answer, final is newer, "" if is_same or response in history else response)


def _unseen(history: list[str], other: list[str]) -> list[str]:
    """What is left of `other`, once as much of its start as possible is found, in order, in `history`."""
    for response in history:
        if other[:1] == [response]:
            other = other[1:]
    return other


def _rank(one: Attempt, other: Attempt) -> tuple[int, ...]:
    """The one whose response is to show ranks higher."""
    question, response, _, tries = one.last
    if question != other.last.question:
        return bool(one.history), one.at or 0
    if holds(one, other) != holds(other, one):
        return (holds(one, other),)
    if holds(one, other):  # with the same tries, something typed since is the later
        return tries, bool(response), one.history[-1:] != [response]
    # Tries that never came right go first, so a second device can neither undo a right answer
    # nor hide a wrong one.
    return one.solved, one.at or 0, tries


def _either(one: bool | None, other: bool | None) -> bool | None:
    if one or other:
        return True
    return None if one is None else other
