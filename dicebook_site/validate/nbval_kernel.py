"""An IPython extension for the kernel in which a build or a refresh runs a chapter."""

from collections.abc import Callable
from functools import wraps
from inspect import isfunction
from typing import Any

from dicebook import DiceError, classroom
from dicebook.classroom.panel import Panel


def load_ipython_extension(shell: Any) -> None:
    """IPython's entry point."""
    shell.display_formatter.mimebundle_formatter.for_type_by_name("matplotlib.figure", "Figure", _alt_text)
    made: list[str] = []
    shell.events.register("pre_run_cell", lambda _: made.clear())
    for name in classroom.__all__:
        if isfunction(function := getattr(classroom, name)):
            setattr(classroom, name, _one_panel_to_a_cell(function, made))


_under_way: list[object] = []  # a panel that another makes, as a recipe makes its variants, is not counted


def _alt_text(figure: Any) -> tuple[dict[str, str], dict[str, str]]:
    """A figure's label, or failing that its titles, as metadata for its output."""
    titles = (axes.get_title(side) for axes in figure.axes for side in ("left", "center"))
    return {}, {"alt": figure.get_label() or ". ".join(filter(None, titles))}


def _one_panel_to_a_cell(function: Callable[..., object], made: list[str]) -> Callable[..., object]:
    """Count panels as they are made, since one that a cell does not display leaves no output to count."""

    @wraps(function)
    def counted(*arguments: object, **options: object) -> object:
        _under_way.append(function)
        try:
            result = function(*arguments, **options)
        finally:
            _under_way.pop()
        if isinstance(result, Panel) and not _under_way:
            made.append(function.__name__)
            if len(made) > 1:
                raise DiceError(
                    f"it makes two exercises or explorers ({made[0]}, {made[1]}), and a page shows one for "
                    "each cell. Give each a cell of its own"
                )
        return result

    return counted
