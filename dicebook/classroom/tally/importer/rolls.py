"""The rules for a table with a row for each roll. Each gives roles and returns True, if it applies.

`data` holds the columns of numbers, and `listing` is the one that seems to list the totals, if any does.
"""

from collections.abc import Iterable
from itertools import pairwise

from dicebook.classroom.tally.experiment import Experiment
from dicebook.classroom.tally.importer.columns import Column, Role, give, having, without
from dicebook.classroom.tally.importer.table import in_order

_NEARLY_ALL = 5 / 6  # of the numbers are faces, so the rest are slips and not totals


def share(columns: list[Column], possible: Iterable[int]) -> float:
    """The share of the numbers in these columns that are possible."""
    numbers = [n for each in columns for n in each.numbers]
    return sum(map(set(possible).__contains__, numbers)) / max(len(numbers), 1)


def faces_beside_their_total(data: list[Column], listing: Column | None, experiment: Experiment) -> bool:
    """Columns are faces if most rows make the total beside them. The other rows are slips."""
    dice, needed = having(data, "die", "repeat"), len(experiment.sides)
    for total in having(data, "total") or data[-1:]:
        before, after = data[: data.index(total)], data[data.index(total) + 1 :]
        neighbours = before[-needed:] if len(before) >= needed else after[:needed]
        faces = dice if dice or needed < 2 else neighbours
        rows = zip(total.cells[:200], *(each.counts for each in faces), strict=False)
        made = [experiment.total(row) == given for given, *row in rows if given]
        if listing in (None, total) and total not in dice and 2 * sum(made) > len(made):
            return _as_faces(faces, [total], data)
    return False


def headed_as_dice(data: list[Column], listing: Column | None, experiment: Experiment) -> bool:
    """Columns such as Die 1 or First roll are faces, or are a roll each if the dice say so."""
    dice, totals, needed = having(data, "die", "repeat"), having(data, "total"), len(experiment.sides)
    has_counts = listing and (listing not in dice or len(dice) == 1)
    names_the_die = needed == len(dice) == 1 and having(data, "total", "number")
    if not dice or has_counts or names_the_die or (totals and not needed):
        return False
    fit = len(dice) == needed and share(dice, experiment.faces) >= _NEARLY_ALL
    if not (fit or having(dice, "die")) or (len(dice) > 1 and experiment.total([1]) == 1):
        give(dice, Role.TOTALS)
        return True
    return _as_faces(dice, totals[:1], data)


def _as_faces(faces: list[Column], total: list[Column], data: list[Column]) -> bool:
    give(faces, Role.FACES)
    give(total, Role.TOTALS)
    for each in having(data, "count")[:1]:
        give([each], Role.UNSURE if each.counts_up else Role.COUNTS, "could be counts or row numbers")
    return True


def headed_as_totals(data: list[Column], _: Column | None, experiment: Experiment) -> bool:
    """The column that is named as the rolls is the only one, unless it could be a list with counts."""
    named = having(data, "total", "number") + ([] if having(data, "total") else having(data, "die"))
    named = named or [each for each in data if experiment.is_called(str(each.heading))]
    if not named:
        return False
    varied = [each for each in data if len(set(each.numbers)) > 1 and not each.counts_up]
    named = [each for each in named if each in varied and share([each], experiment.totals) > 0.5] or named
    give(named, Role.UNSURE if len(named) > 1 else Role.TOTALS, "could each be the totals")
    numbers = named[0].numbers
    steps = [b - a for a, b in pairwise(numbers)]
    if numbers == experiment.totals and len(numbers) > 4:
        give(named, Role.UNSURE, "lists each total once, so it could be rolls or be waiting for counts")
    elif len(set(numbers)) == len(numbers) or 2 * steps.count(1) > len(steps) > 3:
        give(without(varied, named), Role.UNSURE, "could be counts, or something else")
    return True


def unheaded(data: list[Column], experiment: Experiment) -> None:
    """With no heading to go by, the numbers must rule out every reading but one."""
    first, has_headings = data[0].numbers, any(each.heading for each in data)
    faces, totals = share(data, experiment.faces), share(data, experiment.totals)
    one_for_each_die = len(data) == len(experiment.sides) > 1
    if len(data) == 1:
        might_count = len(first) == len(experiment.totals) or (data[0].kind == "serial" and data[0].counts_up)
    else:
        is_list = len(first) > 1 and (in_order(first) or (not has_headings and len(data) < 4))
        might_count = is_list or len(data) - len(experiment.totals) in (0, 1)
    if one_for_each_die and (faces > totals or _NEARLY_ALL <= faces < 1):
        give(data, Role.FACES)
    elif one_for_each_die and (faces == 1 or not has_headings):
        give(data, Role.UNSURE, "could be faces, totals or counts")
    elif might_count:
        give(data, Role.UNSURE, "could be totals or counts")
    else:
        odd = [
            each for each in data if _is_steady(each) or share([each], experiment.totals) < min(0.5, totals)
        ]
        narrow = [each for each in data if _is_narrow(each, experiment)]
        odd += narrow if len(narrow) < len(data) else []  # if all are, the dice may be loaded
        like_faces = [each for each in data if share([each], experiment.faces) == 1]
        odd += like_faces if len(like_faces) > 1 and share(like_faces, experiment.totals) < 1 else []
        give(data, Role.TOTALS)
        give(
            odd if len(data) > 1 and len(first) > 1 else [], Role.UNSURE, "could be totals, or something else"
        )


def _is_steady(column: Column) -> bool:
    """Whether a column is more orderly than dice would make it."""
    numbers = column.numbers
    is_constant = len(numbers) > 2 and len(set(numbers)) == 1
    return is_constant or (len(numbers) > 4 and (column.counts_up or numbers == sorted(numbers)))


def _is_narrow(column: Column, experiment: Experiment) -> bool:
    """Whether a column keeps to so few totals, as an age or a seat number does, that dice would not."""
    chance = sum(float(experiment.chances.get(total, 0)) for total in set(column.numbers))
    return len(column.numbers) >= 12 and chance ** len(column.numbers) < 1e-7
