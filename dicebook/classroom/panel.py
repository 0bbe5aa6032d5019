"""The model that explorers, exercises, tallies and the calculator share.

A state is JSON. An event turns one state into the next, and the view is a function of the state. Two
adapters show any model: `as_widgets` in Jupyter, and `as_html` on the site.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeAlias

from dicebook.classroom import host
from dicebook.classroom.as_html import as_html
from dicebook.classroom.parts import Part

State: TypeAlias = dict[str, Any]
Event: TypeAlias = tuple[str, Any]  # a control's name, and its new value


class Panel(ABC):
    """A model, which a notebook shows as a widget. No method changes a state that it is given."""

    kind = "explorer"
    #: Where `state["saved"]` is kept between visits, for a panel that keeps anything.
    saves: tuple[host.Shelf, str] | None = None
    #: The text of each file that made a question, if it came from a book's `questions` folder.
    files: Mapping[str, str] = {}

    @abstractmethod
    def start(self) -> State:
        """The state that every reader first sees."""

    @abstractmethod
    def step(self, state: State, name: str, value: Any) -> State:
        """The state after an event. The event may have waited, so its control may be gone."""

    @abstractmethod
    def view(self, state: State) -> Sequence[Part]:
        """What to show, from top to bottom."""

    @abstractmethod
    def text(self, state: State) -> str:
        """The panel in plain text, with all its numbers. nbval compares this."""

    def restore(self, state: State, saved: Any) -> State:
        """Take up work from an earlier visit or another tab. It may be None, or any JSON at all."""
        return state | {"saved": saved}

    def details(self) -> dict[str, Any]:
        """JSON data for the build, which finds it in the output's metadata under "dicebook"."""
        return {}

    def outline(self) -> str:
        """Markdown to show in place of a `text` that gives an answer away, where the panel cannot run."""
        return ""

    def advance(self, state: State, saved: Any, events: Iterable[Event]) -> State:
        """Carry out events on the work as it is now saved, so that none from another tab is lost."""
        if self.saves and saved != state.get("saved"):
            state = self.restore(state, saved)
        for name, value in events:
            state = self.step(state, name, value)
        return state

    def html(self, state: State) -> str:
        """The view as HTML, with real form controls."""
        return as_html(self.kind, self.view(state), self.saves[1] if self.saves else "")

    # The rest is for a notebook, where the panel holds its own state. On the site, the page holds it.

    @cached_property
    def state(self) -> State:
        """The present state."""
        return self.advance(self.start(), self.saves and host.current.load(*self.saves), [])

    def send(self, name: str, value: Any = None) -> None:
        """Carry out an event, and save what it changed."""
        saved = self.saves and host.current.load(*self.saves)
        self.state = self.advance(self.state, saved, [(name, value)])
        if self.saves and self.state.get("saved") != saved:
            host.current.save(*self.saves, self.state["saved"])

    def go_back(self, state: State) -> None:
        """Return to an earlier state, and to what was saved then."""
        self.state = state
        if self.saves:
            host.current.save(*self.saves, state.get("saved"))

    @cached_property
    def _widgets(self) -> Any:
        from dicebook.classroom.as_widgets import Widgets

        return Widgets(self)

    @property
    def widget(self) -> Any:
        """The panel as an ipywidgets widget."""
        return self._widgets.box

    @property
    def controls(self) -> dict[str, Any]:
        """The ipywidgets widget of each control, by name."""
        return dict(self._widgets.controls)

    def __repr__(self) -> str:
        return self.text(self.state)

    def _repr_mimebundle_(self, **_: object) -> tuple[dict[str, Any], dict[str, Any]]:
        forms = {"text/plain": repr(self), "text/html": self.html(self.state), **self._widgets.mime_bundle()}
        if outline := self.outline():
            forms["text/markdown"] = outline
        about = {"kind": self.kind, "saves": self.saves, "files": dict(self.files), **self.details()}
        return forms, {"dicebook": about}
