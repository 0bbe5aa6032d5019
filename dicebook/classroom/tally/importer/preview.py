"""Shows how a paste or an upload will be read, before anything is added."""

from base64 import b64decode
from collections.abc import Iterator
from html import escape
from typing import Any

from dicebook._text.wording import counted
from dicebook.classroom.panel import State
from dicebook.classroom.parts import Html, Part, menu, row
from dicebook.classroom.tally.codes import find_codes
from dicebook.classroom.tally.experiment import Experiment, one_line, pooled
from dicebook.classroom.tally.files import read_sheets
from dicebook.classroom.tally.importer import export
from dicebook.classroom.tally.importer.columns import Role
from dicebook.classroom.tally.importer.reader import QuestionError
from dicebook.classroom.tally.importer.roles import with_roles
from dicebook.errors import DiceError
from dicebook.pictures.tables import Table

_ROWS, _COLUMNS, _MENUS, _GROUPS = 5, 24, 24, 8  # the most of each to show


class Preview:
    """The file or the cells in a tally's state, with the sheet and the roles chosen there."""

    def __init__(self, state: State, experiment: Experiment) -> None:
        self._experiment = experiment
        self._file = one_line(state["file"]["name"]) if state["file"] else ""
        if not state["file"] and find_codes(state["cells"][:5000], experiment).groups:
            raise DiceError("These are groups' codes. Choose the task “Pool by code”, and paste them there.")
        self._sheets = read_sheets(b64decode(state["file"]["data"]) if state["file"] else state["cells"])
        self._sheet = state["sheet"] or next(iter(self._sheets))
        chosen = {place: Role[name] for place, name in state["roles"].items()}
        self._table = with_roles(self._sheets[self._sheet], experiment, chosen)

    def read(self) -> export.Sheet:
        """The groups that would be added."""
        return export.read(self._table, self._experiment)

    def choice(self, name: str, value: Any) -> State:
        """What a choice in a menu changes. The other menus keep their roles."""
        if name == "sheet":
            return {"sheet": value, "roles": {}} if value in self._sheets else {}
        roles = {each.place: each.role.name for each in self._table.columns if each.role != Role.UNSURE}
        return {"roles": roles | {name.removeprefix("role-"): value}} if value in Role.__members__ else {}

    def parts(self) -> Iterator[Part]:
        """The first rows, a menu for each column, and the result."""
        rows = self._sheets[self._sheet][:_ROWS]
        width = range(min(max(len(each.cells) for each in rows), _COLUMNS))
        cells = [[str(each.number), *(str(each.at(n))[:24] for n in width)] for each in rows]
        first = Table("The first rows", [["Row", *(f"col. {n + 1}" for n in width)], *cells])
        columns = self._table.columns[1:] if self._table.turned else self._table.columns
        if len(columns) > _MENUS:
            columns = sorted(columns, key=lambda each: -list(Role).index(each.role))[:_MENUS]
        roles = [Role.COUNTS, Role.LEFT_OUT] if self._table.turned else list(Role)[:-1]
        menus = []
        for each in columns:
            offered = dict.fromkeys([*roles, each.role])
            options = [(role.replace("total", self._experiment.result), role.name) for role in offered]
            label = str(each.heading or each.place)[:24]
            menus.append(menu(f"role-{each.place}", label, options, each.role.name))
        sheets = menu("sheet", "Sheet", self._sheets, self._sheet)
        yield Html("db-title", escape(f"How {self._file or 'this'} will be read"))
        yield row([sheets] if len(self._sheets) > 1 else [])
        yield Html("db-rows", first._repr_html_())
        yield row(menus, "db-roles")
        yield Html("db-result", self._result(), announced=True)

    def _result(self) -> str:
        groups, layout, _, notes = self.read()
        layout = layout.replace("total", self._experiment.result)
        sizes = [f"{each.name} ({each.rolls:,})" for each in groups[:_GROUPS] if each.name]
        names = f": {', '.join(sizes)}{', …' if len(groups) > _GROUPS else ''}" if sizes else ""
        size = f"{counted(pooled(groups).rolls, 'roll')} in {counted(len(groups), 'group')}"
        notes = [f"Only the sheet “{self._sheet}” is read.", *notes] if len(self._sheets) > 1 else notes
        return f"<b>{size}</b>" + escape(" ".join([f"{names}. Read as {layout}.", *notes]))


def preview_parts(state: State, experiment: Experiment) -> Iterator[Part]:
    """As much of the preview as can be made, and then any problem."""
    try:
        yield from Preview(state, experiment).parts()
    except DiceError as error:
        problem = f"{error} Say which in the menus." if isinstance(error, QuestionError) else str(error)
        yield Html("db-result", f'<b class="db-problem">{escape(problem)}</b>', announced=True)
