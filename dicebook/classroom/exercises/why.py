"""A question that asks for a reason. The reader writes one, and then marks it against a model answer."""

import re
from collections.abc import Sequence
from typing import Any

from dicebook.classroom.exercises import markup
from dicebook.classroom.exercises.exercise import Exercise, Level, Prompt
from dicebook.classroom.exercises.form import Form
from dicebook.classroom.exercises.schemes import WhyScheme
from dicebook.classroom.panel import State
from dicebook.classroom.parts import Control, Html, Part, button, row


def ask_why(
    id: str,
    question: str,
    *,
    points: Sequence[str],
    hint: str,
    solution: str,
    level: Level = "core",
    starters: Sequence[str] = ("I think that", "This is because", "So"),
) -> Exercise:
    """A question answered in words. `solution` is the model answer, and `points` are what it should say.

    `starters` are ways to begin a sentence. Pressing one puts it in the reader's box.
    """
    return _Why(Prompt(id, question, hint, solution, level), points, starters)


class _Why(Form):
    _form, _button = "why", "Compare"
    _never_a_guess = "a reason"

    def __init__(self, prompt: Prompt, points: object, starters: object) -> None:
        super().__init__(prompt)
        if not isinstance(points, list | tuple) or not points:
            raise self._author_error("give a list of the points that a good answer makes.")
        if not isinstance(starters, list | tuple):
            raise self._author_error("give the starters as a list, such as ['This is because'].")
        self._starters = [markup.plain(self._required_text("a starter", each)) for each in starters]
        self._points = [markup.plain(self._required_text("a point", each)) for each in points]
        self._answer = " ".join(self._points)
        self._scheme = WhyScheme(tuple(self._points), self._solution)

    def _identity(self) -> object:
        return None

    def _answer_in_brief(self) -> str:
        """The same numbers call for the same reason, whichever colour or name each goes with."""
        return " ".join(sorted(re.findall(r"\d+", self._question)))

    def _controls(self, response: str, check: Control) -> Sequence[Part]:
        starters = [button(f"starter-{at}", f"{words} …") for at, words in enumerate(self._starters)]
        offered = [row([Html("", "You could start with:"), *starters], "db-starters")] if starters else []
        box = Control("area", "response", "Your reason", response, about=self._spoken)
        return [box, *offered, row([check], "db-reply")]

    def _edited(self, response: str, name: str, value: Any) -> str:
        starters = {f"starter-{at}": words for at, words in enumerate(self._starters)}
        if name in starters and not response.rstrip().endswith(starters[name]):
            return f"{response.rstrip()}\n{starters[name]} ".lstrip()
        return super()._edited(response, name, value)

    def details(self) -> dict[str, Any]:
        return super().details() | {"starters": self._starters}

    def step(self, state: State, name: str, value: Any) -> State:
        return state | {name: bool(value)} if name.startswith("point-") else super().step(state, name, value)

    def view(self, state: State) -> Sequence[Part]:
        *above, help = super().view(state)
        names = {f"point-{place}": point for place, point in enumerate(self._points)}
        ticks = [Control("switch", name, point, state.get(name, False)) for name, point in names.items()]
        return [*above, row(ticks, "db-points"), help] if state["marked"] else [*above, help]
