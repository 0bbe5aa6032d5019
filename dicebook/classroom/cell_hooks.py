"""The adapter that checks a reader's answer when IPython has finished running its cell.

By then the helpers below the function exist, and its name has the last definition in the cell.
"""

import atexit
import re
import sys
from functools import cache
from typing import Any, Protocol

from dicebook.classroom.reruns import Cell, snapshot


class FunctionExercise(Protocol):
    """Each method returns an output to show, by MIME type."""

    function_name: str  # empty until it is known
    result_name: str  # empty if the answer is a function

    def submit(self, response: object) -> dict[str, str]: ...

    def missing(self, name: str) -> dict[str, str]: ...


def check_after_cell(exercise: FunctionExercise, function: Any) -> None:
    """Check a decorated function. Without IPython, print the verdict: for a script, when it ends."""

    def print_verdict() -> None:
        print(exercise.submit(_last_definition(function))["text/plain"])

    exercise.function_name = exercise.function_name or getattr(function, "__name__", "")
    if hooks := _hooks():
        hooks.decorated[exercise] = function
    elif getattr(function, "__module__", "") == "__main__" and not hasattr(sys, "ps1"):
        atexit.register(print_verdict)
    else:
        print_verdict()


def check_this_cell(exercise: FunctionExercise) -> None:
    """Check the running cell by running it again, from the names as they are now."""
    if not (hooks := _hooks()):
        print(f"`{exercise.result_name}` can be checked only in a notebook's cell.")
    elif exercise not in hooks.before:
        hooks.before[exercise] = snapshot(hooks.shell.user_ns)


def expect_in_next_cell(exercise: FunctionExercise, name: str) -> None:
    """Check what the next cell defines as `name`, or the result that the exercise names."""
    if exercise.result_name:
        check_this_cell(exercise)
    elif hooks := _hooks():
        hooks.shell.user_ns.pop(name, None)  # or an earlier run's function could earn the mark
        hooks.expected[exercise] = name


def watch_definitions(id: str, exercise: FunctionExercise) -> None:
    """Check the exercise's function whenever a reader defines it in Jupyter, with no decorator."""
    if hooks := _hooks():
        hooks.watched[id] = exercise


class _Hooks:
    def __init__(self, shell: Any) -> None:
        self.shell = shell
        self.watched: dict[str, FunctionExercise] = {}
        self.expected: dict[FunctionExercise, str] = {}
        self.decorated: dict[FunctionExercise, object] = {}
        self.before: dict[FunctionExercise, dict[str, Any]] = {}  # the names that a cell started from
        shell.events.register("post_run_cell", self._cell_ended)

    def _cell_ended(self, result: Any) -> None:
        try:
            if result and result.success:
                # Only JupyterLab names the cell that it runs. A build must not check an author's own code.
                if getattr(result.info, "cell_id", None):
                    self._expect_definitions(result.info.raw_cell)
                self._check(result.info.raw_cell)
        except KeyboardInterrupt:
            self.shell.showtraceback()
        finally:
            self.expected, self.decorated, self.before = {}, {}, {}

    def _expect_definitions(self, source: str) -> None:
        defined = re.findall(r"^def +(\w+)", source, re.MULTILINE)
        for exercise in self.watched.values():
            if exercise.function_name in defined and exercise not in self.decorated:
                self.expected[exercise] = exercise.function_name

    def _check(self, source: str) -> None:
        for exercise, before in list(self.before.items()):
            cell = Cell(self.shell.transform_cell(source), exercise.result_name, self.shell.user_ns, before)
            self._submit(exercise, cell)
        for exercise in {**self.decorated, **self.expected}:
            name = self.expected.get(exercise, "")
            if callable(function := self.shell.user_ns.get(name)):
                self._submit(exercise, function)
            elif exercise in self.decorated:
                self._submit(exercise, _last_definition(self.decorated[exercise]))
            else:
                self.shell.display_pub.publish(exercise.missing(name), {})

    def _submit(self, exercise: FunctionExercise, response: object) -> None:
        """Show the verdict, and nothing that the reader's code displays while it is tried."""
        publisher = self.shell.display_pub
        publish, publisher.publish = publisher.publish, lambda *_, **__: None
        try:
            output = exercise.submit(response)
        finally:
            publisher.publish = publish
        publish(output, {})


def _last_definition(function: Any) -> object:
    """A reader may paste a whole function below the decorated one, under the same name."""
    latest = getattr(function, "__globals__", {}).get(getattr(function, "__qualname__", ""))
    return latest if callable(latest) else function


def _hooks() -> _Hooks | None:
    """The hooks of the running IPython. Where none is running, it is not imported."""
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    return _hooks_of(shell) if shell else None


_hooks_of = cache(_Hooks)
