"""A question that asks for a reason. The reader writes one, and then marks it against a model answer."""

import re
from collections.abc import Sequence
from typing import Any

from dicebook.classroom.exercises import markup
from dicebook.classroom.exercises.exercise import Exercise, Level, Prompt, Verdict
from dicebook.classroom.exercises.form import Form
from dicebook.classroom.panel import State
from dicebook.classroom.parts import Control, Part, row

_FEWEST_WORDS, _LONGEST = 3, 1000
_TOO_SHORT = "Write your reason first, in a sentence or two."
_TOO_LONG = f"That is over {_LONGEST:,} characters. Shorten it to a few sentences."


def ask_why(
    id: str, question: str, *, points: Sequence[str], hint: str, solution: str, level: Level = "core"
) -> Exercise:
    """A question answered in words. `solution` is the model answer, and `points` are what it should say."""
    return _Why(Prompt(id, question, hint, solution, level), points)


class _Why(Form):
    _form, _button = "why", "Compare"

    def __init__(self, prompt: Prompt, points: object) -> None:
        super().__init__(prompt)
        if self._level == "guess":
            raise self._author_error("a reason cannot be a guess. Choose another level.")
        if not isinstance(points, list | tuple) or not points:
            raise self._author_error("give a list of the points that a good answer makes.")
        self._points = [markup.plain(self._required_text("a point", each)) for each in points]
        self._answer = " ".join(self._points)
        self._model = Verdict(
            "written", f"**A model answer.** {self._solution}\n\nTick each point that your answer makes."
        )

    def _judge(self, response: object) -> Verdict:
        text = response if isinstance(response, str) else ""
        if len(text) > _LONGEST:
            return Verdict("unreadable", _TOO_LONG)
        words = [word for word in text.replace("\n", " ").split(" ") if word]
        return self._model if len(words) >= _FEWEST_WORDS else Verdict("unreadable", _TOO_SHORT)

    def _identity(self) -> object:
        return None

    def details(self) -> dict[str, Any]:
        return super().details() | {"points": self._points}

    def _answer_in_brief(self) -> str:
        """The same numbers call for the same reason, whichever colour or name each goes with."""
        return " ".join(sorted(re.findall(r"\d+", self._question)))

    def _marking(self) -> dict[str, Any]:
        return {
            "points": self._points,
            "fewestWords": _FEWEST_WORDS,
            "longest": _LONGEST,
            "written": self._model.to_json(),
            "tooShort": Verdict("unreadable", _TOO_SHORT).to_json(),
            "tooLong": Verdict("unreadable", _TOO_LONG).to_json(),
        }

    def _controls(self, response: str, check: Control) -> Sequence[Part]:
        return [Control("area", "response", "Your reason", response), row([check], "db-reply")]

    def step(self, state: State, name: str, value: Any) -> State:
        return state | {name: bool(value)} if name.startswith("point-") else super().step(state, name, value)

    def view(self, state: State) -> Sequence[Part]:
        *above, help = super().view(state)
        names = {f"point-{place}": point for place, point in enumerate(self._points)}
        ticks = [Control("switch", name, point, state.get(name, False)) for name, point in names.items()]
        return [*above, *[row(ticks, "db-points")] * bool(state["marked"]), help]
