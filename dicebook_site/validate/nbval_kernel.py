"""An IPython extension for the kernel in which a build, a refresh or nbval runs a chapter."""

import random
from functools import cache
from inspect import currentframe
from traceback import walk_stack
from types import FrameType
from typing import Any

from dicebook import DiceError, classroom
from dicebook.classroom.panel import Panel

SEED = 1  # of `random`, so that a cell which rolls afresh for a reader has one stored output

_calls: set[FrameType] = set()  # the calls into `classroom` that have made a panel in this cell


def load_ipython_extension(shell: Any) -> None:
    """IPython's entry point."""
    shell.display_formatter.mimebundle_formatter.for_type_by_name("matplotlib.figure", "Figure", _alt_text)
    shell.display_formatter.mimebundle_formatter.for_type_by_name(
        "ipywidgets.widgets.interaction", "interactive", _still_controls
    )
    shell.events.register("pre_run_cell", lambda _: _calls.clear())
    shell.events.register("pre_run_cell", lambda _: _seed_once())
    Panel.__new__ = staticmethod(_new_panel)  # type: ignore[method-assign, assignment]


@cache
def _seed_once() -> None:
    """This waits for the first cell, since a kernel that is starting draws random numbers for its ports."""
    random.seed(SEED)


def _alt_text(figure: Any) -> tuple[dict[str, str], dict[str, str]]:
    """A figure's label, or failing that its titles, as metadata for its output."""
    titles = (axes.get_title(side) for axes in figure.axes for side in ("left", "center"))
    return {}, {"alt": figure.get_label() or ". ".join(filter(None, titles))}


def _still_controls(interactive: Any) -> dict[str, Any]:
    """What stands for the controls of `interact` until its cell is run, in place of their long `repr`."""
    settings = ", ".join(f"{name} = {value!r}" for name, value in interactive.kwargs.items())
    words = f"Run this cell to get its controls. They start at {settings}."
    forms = {"text/plain": words} if settings else {}
    return {**interactive._repr_mimebundle_(), **forms}


def _new_panel(cls: type[Panel], /, *_: object, **__: object) -> Panel:
    """Count panels as they are made, since one that a cell does not display leaves no output to count.

    Only the outermost call counts, so a recipe is one panel however many variants it makes. `question` is
    passed over, since it only calls the author's function.
    """
    calls = [
        frame
        for frame, _line in walk_stack(currentframe())
        if frame.f_globals.get("__name__", "").startswith("dicebook.classroom.")
        and frame.f_code is not classroom.question.__code__
    ]
    _calls.update(calls[-1:])
    if len(_calls) > 1:
        raise DiceError(
            f"it makes two exercises or explorers ({', '.join(sorted(c.f_code.co_name for c in _calls))}), "
            "and a page shows one for each cell. Give each a cell of its own"
        )
    return object.__new__(cls)
