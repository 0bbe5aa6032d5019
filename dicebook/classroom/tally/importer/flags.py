"""Roles that a command's flags choose by heading."""

from collections.abc import Mapping, Sequence

from dicebook.classroom.tally.experiment import Experiment
from dicebook.classroom.tally.files import Rows
from dicebook.classroom.tally.importer.columns import Column, Role, having, listed
from dicebook.classroom.tally.importer.roles import with_roles
from dicebook.classroom.tally.importer.table import Table
from dicebook.errors import DiceError


def with_flags(rows: Rows, experiment: Experiment, named: Mapping[Role, Sequence[str]]) -> Table:
    """Named columns replace those proposed for their role, unless they only answer a question."""
    table = with_roles(rows, experiment, {})
    found = {role: [c for name in names for c in _called(name, table)] for role, names in named.items()}
    replaced = [role for role in (Role.COUNTS, Role.GROUP) if any(c.role != Role.UNSURE for c in found[role])]
    if found[Role.TOTALS] or found[Role.FACES]:
        replaced += [Role.TOTALS, Role.FACES, Role.UNSURE]
    chosen = {each.place: Role.LEFT_OUT for each in having(table.columns, *replaced)}
    chosen |= {each.place: role for role, some in found.items() for each in some}
    return with_roles(rows, experiment, chosen) if chosen else table


def _called(name: str, table: Table) -> list[Column]:
    wanted, columns = name.strip().casefold(), table.columns
    if found := [each for each in columns if wanted in (str(each.heading).casefold(), each.place)]:
        return found
    there = listed(columns) if columns else "no data"
    raise DiceError(f"Nothing in the table is called “{name}”. It has {there}.")
