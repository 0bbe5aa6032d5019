"""Carry out a panel's events. The page holds every state, so nothing here is worth keeping."""

import ast
import io
import json
import re
from contextlib import redirect_stdout, suppress
from functools import cache
from typing import Any

IPYTHON_LINE = re.compile(r"(?m)^[%!].*")  # `value_of` runs plain Python, so its callers leave these out


def value_of(*sources: str, **names: Any) -> Any:
    """Run some cells in a namespace of their own, and return what the last one ends in.

    A notebook's first cell may import more than the page has, so an import that fails is passed over.
    """
    namespace, value = {"__name__": "__main__", "display": lambda *_, **__: None, **names}, None
    with redirect_stdout(io.StringIO()):
        for statement in (each for source in sources for each in ast.parse(source).body):
            value = None
            if isinstance(statement, ast.Expr):
                value = eval(compile(ast.Expression(statement.value), "<cell>", "eval"), namespace)
            else:
                with suppress(ImportError):
                    exec(compile(ast.Module([statement], []), "<cell>", "exec"), namespace)
    return value


_panel = cache(value_of)


def handle(text: str) -> str:
    """Answer a "panel" request with the new state and its view."""
    request = json.loads(text)
    panel = _panel(*request["sources"])
    state = panel.advance(request.get("state") or panel.start(), request.get("saved"), request["events"])
    return json.dumps({"state": state, "html": panel.html(state)})
