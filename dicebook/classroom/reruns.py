"""Runs a reader's cell again and again, each time from the names as they were before it."""

import ast
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from copy import copy
from inspect import isfunction
from types import CodeType
from typing import Any, NamedTuple

UNSET = object()  # the result of a cell that gave its name no value

_CONTAINERS = (list, dict, set)
_ONLY_SHOWS = {"checked", "display", "interact", "ipywidgets", "pictures", "plt"}


class Cell(NamedTuple):
    """A cell that leaves its result in `name`. `names` is where it ran, and `before` is a `snapshot`."""

    source: str
    name: str
    names: dict[str, Any]
    before: dict[str, Any]

    @property
    def has_gap(self) -> bool:
        """Whether a `...` is still to be filled in."""
        return any(getattr(node, "value", None) is ... for node in ast.walk(ast.parse(self.source)))

    @property
    def code(self) -> CodeType:
        """The cell, less its charts and displays."""
        tree = ast.parse(self.source)
        tree.body = [each for each in tree.body if not _only_shows(each)]
        return compile(tree, "<cell>", "exec")

    @contextmanager
    def as_function(self) -> Iterator[Callable[[], object]]:
        """A function that runs the cell and returns its result. Afterwards every name is as it was.

        It uses the reader's own namespace, because that is where their earlier functions look.
        """
        code, names, after = self.code, self.names, dict(self.names)
        before = {name: value for name, value in self.before.items() if name != self.name}
        used = {name for each in code_used(code, before) for name in each.co_names}
        changeable = [name for name in used if isinstance(before.get(name), _CONTAINERS)]

        def run() -> object:
            names.clear()
            names.update(before)
            for name in changeable:
                names[name] = _copied(before[name])
            exec(code, names)
            return names.get(self.name, UNSET)

        try:
            yield run
        finally:
            names.clear()
            names.update(after)


def snapshot(names: dict[str, Any]) -> dict[str, Any]:
    """The names as they are now. Lists, dicts and sets are copied, except for IPython's own."""
    saved = dict(names)
    for name, value in names.items():
        if not name.startswith("_") and name not in ("In", "Out"):
            with suppress(RecursionError):  # a list that holds itself
                saved[name] = _copied(value)
    return saved


def code_used(code: CodeType, names: dict[str, Any]) -> list[CodeType]:
    """Some code, the functions inside it, and those of the reader's own that it names."""
    found = [code]
    for each in found:
        named = (names.get(name) for name in each.co_names)
        helpers = [
            one.__code__ for one in named if isfunction(one) and one.__module__ == names.get("__name__")
        ]
        found += {one for one in (*each.co_consts, *helpers) if isinstance(one, CodeType)} - {*found}
    return found


def _copied(value: Any) -> Any:
    if not isinstance(value, _CONTAINERS):
        return value
    new: Any = copy(value)
    kinds = set(map(type, value.values() if isinstance(value, dict) else value))
    if any(issubclass(kind, _CONTAINERS) for kind in kinds):
        for place in value if isinstance(value, dict) else range(len(value)):
            new[place] = _copied(new[place])
    return new


def _only_shows(statement: ast.stmt) -> bool:
    """Whether this is like `plt.bar(...)`, which is slow and cannot change the result."""
    is_call = isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Call)
    return is_call and ast.unparse(statement).partition("(")[0].partition(".")[0] in _ONLY_SHOWS
