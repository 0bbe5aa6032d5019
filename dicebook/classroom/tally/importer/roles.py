"""Proposes a role for each column, by the rules in docs/tallies.md. One that gets no role is left out."""

import re
from collections.abc import Mapping

from dicebook.classroom.tally.experiment import Experiment
from dicebook.classroom.tally.files import Row
from dicebook.classroom.tally.importer import rolls
from dicebook.classroom.tally.importer.columns import Column, Role, give, having, names_among, without
from dicebook.classroom.tally.importer.headings import DICE, is_sum
from dicebook.classroom.tally.importer.table import Table, find_table, in_order, lists_totals
from dicebook.classroom.tally.importer.working import propose_counts


def with_roles(rows: list[Row], experiment: Experiment, chosen: Mapping[str, Role]) -> Table:
    """The table in these rows. `chosen` overrules the rules, by a column's place."""
    table = find_table(rows, experiment)
    free = [each for each in table.columns if chosen.get(each.place) not in (Role.LEFT_OUT, Role.GROUP)]
    if table.turned:
        propose_counts(table.columns[0], [each for each in free[1:] if not each.is_working], experiment)
    else:
        _propose(free, experiment)
    for each in table.columns:
        if (role := chosen.get(each.place, each.role)) != each.role:
            give([each], role, "needs a role" * (role == Role.UNSURE))
    return table


def _propose(columns: list[Column], experiment: Experiment) -> None:
    data = _candidates(columns, experiment)
    listing = _listing(data, experiment) if len(data) > 1 else None
    rules = rolls.faces_beside_their_total, rolls.headed_as_dice, _counts, rolls.headed_as_totals
    if data and not any(rule(data, listing, experiment) for rule in rules):
        rolls.unheaded(data, experiment)
    names = names_among(without(columns, data))
    repeats = not listing or len(set(listing.numbers)) < len(listing.numbers)
    if repeats or (having(names, "group") and having(data, "count")):
        give(names, Role.GROUP)


def _candidates(columns: list[Column], experiment: Experiment) -> list[Column]:
    """The columns of numbers, without labels, row numbers or other dice."""
    data = [each for each in columns if each.is_numeric]
    if without(data, having(data, "serial", "count", "marks")):
        data = without(data, having(data, "serial"))
    dice = having(data, "die")
    if len(dice) > len(experiment.sides) == 1 and all(re.fullmatch(DICE, str(each.heading)) for each in dice):
        data = without(data, [each for each in dice if not experiment.is_called(str(each.heading))])
    if len(data) > 1 and _numbers_the_rows(data, experiment):
        give([data.pop(0)], Role.LEFT_OUT, "which numbers the rows")
    return data


def _counts(data: list[Column], listing: Column | None, experiment: Experiment) -> bool:
    """The rule for a table of counts. False if this is not one."""
    if not listing:
        give(data if having(data, "count", "marks") else [], Role.UNSURE, "could be totals or counts")
        return bool(having(data, Role.UNSURE))
    rest = without(data, [listing])
    named = having(rest, "total", "number", "die", "repeat")
    if listing.counts_up and listing.kind != "total" and rolls.share(named, experiment.totals) == 1:
        give([listing, *named], Role.UNSURE, "could be totals and counts, or row numbers and rolls")
    else:
        propose_counts(listing, rest, experiment)
    return True


def _lists_totals(column: Column, data: list[Column], experiment: Experiment) -> bool:
    """A column that counts 1, 2, 3 lists the totals only if it has them all, and no other has a count."""
    if column.kind == "total" or not column.counts_up:
        return lists_totals(column.numbers, experiment.totals)
    spare = [n for n, total in enumerate(column.cells) if total != "" and total not in experiment.chances]
    has_all = set(column.numbers) >= set(experiment.totals) and in_order(column.numbers)
    return has_all and not any(each.cells[n] for each in without(data, [column]) for n in spare)


def _numbers_the_rows(data: list[Column], experiment: Experiment) -> bool:
    first, rest = data[0], without(data[1:], having(data, "count", "marks"))
    has_gaps = first.kind == "number" and in_order(first.numbers) and first.numbers[0] <= 1
    if first.kind not in ("", "number") or not rest or not (first.counts_up or has_gaps):
        return False
    named = having(rest, "total", "die", "repeat")
    if _lists_totals(first, data, experiment):
        return bool(named) and rolls.share(named, experiment.totals) == 1 and not is_sum(named[0].heading)
    is_unheaded = first.heading == "" and len(rest) < len(data) - 1
    return bool(named or first.kind or is_unheaded) or max(first.numbers) > experiment.totals[-1]


def _listing(data: list[Column], experiment: Experiment) -> Column | None:
    """The column of totals that has counts beside it, if there is one."""
    named, rest = having(data, "total"), without(data, having(data, "count", "marks"))
    if found := [each for each in named + rest if _lists_totals(each, data, experiment)]:
        return found[0]
    if len(rest) < len(data):
        return (named or rest)[0] if len(named or rest) == 1 else None
    numbers, beside = data[0].numbers, data[1].counts
    is_ranked = len(numbers) > 3 and beside == sorted(beside, reverse=True) != sorted(beside)
    is_long = len(numbers) ** 2 >= 6 * len(experiment.totals)  # so many rolls would repeat a total
    is_list = len(set(numbers)) == len(numbers) and (numbers == sorted(numbers) or is_ranked or is_long)
    return data[0] if data[0] in named and is_list else None
