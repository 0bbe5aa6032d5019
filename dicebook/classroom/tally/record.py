"""A panel whose data is saved after every change, and whose changes can be undone."""

import json
from abc import abstractmethod
from collections.abc import Callable, Sequence
from contextlib import suppress
from html import escape
from itertools import accumulate
from typing import Any, Generic, TypeVar

from dicebook.classroom.exercises.saved import checked_id
from dicebook.classroom.panel import Panel, State
from dicebook.classroom.parts import Control, Html, text_box
from dicebook.classroom.tally.cells import cell
from dicebook.classroom.tally.experiment import Group
from dicebook.errors import DiceError

Data = TypeVar("Data")

_VERSION = 1
_HISTORY = 100_000  # characters of earlier data to keep for Undo, as the state travels with every event


def typed_count(text: str) -> int:
    """The count in a box. An empty box is 0."""
    count = cell(text) or 0
    if not isinstance(count, int) or count < 0:
        raise DiceError(f"“{count}” is not a count. Type a whole number, 0 or more, in plain digits.")
    return count


class Record(Panel, Generic[Data]):
    """The state holds:

    - `data`, as it is saved, and `history`, its earlier values as JSON text;
    - `typed`, the text in each box that the reader has typed in, and `wrong`, why any of it was refused;
    - `editing`, the box that made the last change, so that one Undo takes back all its keystrokes;
    - `status`, a sentence about the last event, and whether that is a `problem`.
    """

    kind = "tally"

    def __init__(self, id: str, title: str, empty: Data) -> None:
        self._id, self.title, self._empty = checked_id(id), title, empty
        self.saves = ("data", id)

    @abstractmethod
    def groups(self, data: Data) -> Sequence[Group]:
        """The data as counts, which can be pooled with another reader's."""

    @abstractmethod
    def report(self, groups: Sequence[Group]) -> dict[str, Any]:
        """For the class page: these groups' `counts` together, what that `says`, and a picture as `html`."""

    @abstractmethod
    def _invitation(self, state: State) -> str:
        """What to do next."""

    @abstractmethod
    def _packed(self, data: Data) -> dict[str, Any]:
        """The data as JSON."""

    @abstractmethod
    def _unpacked(self, saved: Any) -> Data:
        """The data in some saved JSON. Raises an error if there is none."""

    @abstractmethod
    def _act(self, state: State, name: str, value: Any) -> State:
        """The state after an event. Raises DiceError to refuse it."""

    def start(self) -> State:
        blank: State = {"saved": None, "history": [], "typed": {}, "wrong": {}, "editing": ""}
        return said(blank, self._invitation(blank)) | {"data": self._packed(self._empty)}

    def read(self, saved: Any) -> Data | None:
        """The data that was saved, or None if it is damaged, for other dice or from a later version."""
        with suppress(ValueError, TypeError, KeyError, AttributeError):
            if saved["version"] == _VERSION:
                return self._unpacked(saved)
        return None

    def restore(self, state: State, saved: Any) -> State:
        data, status = self._empty if saved is None else self.read(saved), self._invitation(state)
        if data is None:
            data = self._empty
            status = "The saved data does not fit here. Anything you enter will replace it."
        # Text that was accepted is in the data, so only refused text still has to be kept.
        typed = {name: state["typed"][name] for name in state["wrong"]}
        taken_up = {"saved": saved, "data": self._packed(data), "history": [], "typed": typed, "editing": ""}
        return said(state, status) | taken_up

    def step(self, state: State, name: str, value: Any) -> State:
        if name == "undo":
            return self._undone(state) if state["history"] else said(state, "There is nothing to undo.")
        if name == "clear":
            return self._changed(state, self._empty, "Cleared. Undo brings it all back.")
        try:
            return self._act(state, name, value)
        except DiceError as error:
            return said(state, str(error), problem=True)

    def details(self) -> dict[str, Any]:
        return {"id": self._id}

    def _data(self, state: State) -> Data:
        return self._unpacked(state["data"])

    def _moved(self, state: State, data: Data, status: str) -> State:
        """Save `data`, and show it in every box."""
        packed = self._packed(data)
        saved = {"version": _VERSION, **packed} if packed != state["data"] else state["saved"]
        return said(state, status) | {"data": packed, "saved": saved, "typed": {}, "wrong": {}, "editing": ""}

    def _changed(self, state: State, data: Data, status: str) -> State:
        """Save `data`, in a way that Undo takes back."""
        after = self._moved(state, data, status)
        if after["data"] == state["data"]:
            return after
        older = state["history"]
        fitting = sum(size <= _HISTORY for size in accumulate(map(len, reversed(older))))
        return after | {"history": [*older[len(older) - fitting :], json.dumps(state["data"])]}

    def _undone(self, state: State) -> State:
        *history, last = state["history"]
        return self._moved(state, self._unpacked(json.loads(last)), "Undone.") | {"history": history}

    def _edited(self, state: State, name: str, text: str, edit: Callable[[Data], tuple[Data, str]]) -> State:
        """A keystroke in a box. It counts at once, so a download never waits for Enter.

        Each keystroke starts again from the data as it was before the first, so "1o" does not count as 1.
        """
        before = self._undone(state) if state["editing"] == name else state
        wrong = {box: why for box, why in state["wrong"].items() if box != name}
        try:
            after = self._changed(before, *edit(self._data(before)))
        except DiceError as error:
            after, wrong[name] = said(before, ""), str(error)
        editing = name if after["data"] != before["data"] else ""
        return after | {"typed": state["typed"] | {name: text}, "wrong": wrong, "editing": editing}

    def _box(self, state: State, name: str, label: str, value: str, tooltip: str = "") -> Control:
        """A box that shows `value`, unless the reader has typed in it."""
        classes = "db-wrong" if name in state["wrong"] else ""
        return text_box(name, label, state["typed"].get(name, value), tooltip=tooltip, classes=classes)

    def _feedback(self, state: State) -> Html:
        """What the last event did, and what is wrong with any box."""
        problems = ([state["status"]] if state["problem"] else []) + list(state["wrong"].values())
        html = "".join(f'<b class="db-problem">{escape(each)}</b>' for each in problems)
        return Html("db-feedback", html or escape(state["status"]), announced=True)


def said(state: State, status: str, problem: bool = False) -> State:
    """The same state, with a new sentence under the controls."""
    return state | {"status": status, "problem": problem}
