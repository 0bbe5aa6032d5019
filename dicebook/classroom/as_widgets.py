"""The adapter for Jupyter: a panel as stock ipywidgets, version 7.7 or 8."""

from base64 import b64encode
from collections.abc import Sequence
from functools import partial
from time import monotonic
from typing import Any, Protocol

import ipywidgets as widgets

from dicebook.classroom import host
from dicebook.classroom.parts import Box, Control, Html, Part

_KINDS = {
    "slider": (widgets.IntSlider, "db-control db-slider"),
    "menu": (widgets.Dropdown, "db-control db-menu"),
    "radios": (widgets.RadioButtons, ""),
    "switch": (partial(widgets.Checkbox, indent=False), "db-control db-switch"),
    "toggle": (widgets.ToggleButton, ""),
    "text": (widgets.Text, "db-control db-text"),
    "area": (partial(widgets.Textarea, rows=4), "db-control db-area"),
    "button": (widgets.Button, "db-control db-button"),
    "upload": (widgets.FileUpload, "db-control db-button db-upload"),
}
_HELD_BACK = 1.0  # seconds for which a browser may hold back keystrokes while Python is busy


class Model(Protocol):
    """The part of `Panel` that this adapter uses."""

    kind: str

    @property
    def state(self) -> Any: ...

    def view(self, state: Any) -> Sequence[Part]: ...

    def send(self, name: str, value: Any) -> None: ...

    def go_back(self, state: Any) -> None: ...


class Widgets:
    """Keeps one widget for each part of a panel's view, and sends the panel what the reader does to them."""

    def __init__(self, panel: Model) -> None:
        self._panel = panel
        self._made: dict[object, widgets.Widget] = {}
        self._classes: dict[widgets.Widget, list[str]] = {}
        self._showing = False
        self._typed_at = -_HELD_BACK
        self._pressed: tuple[str, Any] | None = None  # the last event if a button, and the state before it
        self.controls: dict[str, widgets.Widget] = {}
        self.box = self._classed(widgets.VBox(), f"db-panel db-{panel.kind}")
        sheet = "" if host.current.has_styles else f"<style>{host.styles()}</style>"
        self._sheet = widgets.HTML(sheet, layout={"display": "none"})
        self._show()

    def mime_bundle(self) -> dict[str, Any]:
        """How a notebook is told to show the widget. ipywidgets 7 has no method for this."""
        view = {"version_major": 2, "version_minor": 0, "model_id": self.box.model_id}
        return {"application/vnd.jupyter.widget-view+json": view}

    def _show(self) -> None:
        self._showing, self.controls = True, {}
        try:
            self.box.children = [*self._children(self._panel.view(self._panel.state), ()), self._sheet]
        finally:
            self._showing = False

    def _children(self, parts: Sequence[Part], place: tuple[int, ...]) -> list[widgets.Widget]:
        shown = (part for part in parts if not (isinstance(part, Control) and part.kind == "share"))
        return [self._widget(part, (*place, number)) for number, part in enumerate(shown)]

    def _widget(self, part: Part, place: tuple[int, ...]) -> widgets.Widget:
        key = (part.kind, part.name) if isinstance(part, Control) else (type(part), part.classes, place)
        widget = self._made[key] = self._made.get(key) or self._make(part)
        if isinstance(part, Box):
            ranges = [(each, each.min, each.max) for each in widget.children if hasattr(each, "max")]
            children = self._children(part.parts, place)
            # Home and End keep to the range that a slider was drawn with, so it is taken out and drawn again.
            if changed := [each for each, *ends in ranges if ends != [each.min, each.max]]:
                widget.children = [each for each in children if each not in changed]
            widget.children = children
        elif isinstance(part, Html):
            widget.value = part.html
        else:
            self.controls[part.name] = widget
            self._update(widget, part)
        return widget

    def _make(self, part: Part) -> widgets.Widget:
        if not isinstance(part, Control):
            has_formulas = isinstance(part, Html) and 'class="math' in part.html
            make = (
                widgets.Box if isinstance(part, Box) else widgets.HTMLMath if has_formulas else widgets.HTML
            )
            return self._classed(make(), part.classes)
        widget = _KINDS[part.kind][0]()
        if part.kind == "button":
            widget.on_click(lambda _: self._press(part.name))
        else:
            widget.observe(partial(self._changed, part), "value")
        if part.kind in ("text", "area"):
            widget.placeholder, widget.continuous_update = part.placeholder, part.eager
        if part.enter:
            widget.on_msg(lambda *_: self._press(part.enter))  # Enter is the only message that it sends
        return widget

    def _press(self, name: str) -> None:
        self._pressed = name, self._panel.state
        self._send(name, None)

    def _changed(self, control: Control, change: Any) -> None:
        if self._showing:
            return
        pressed, self._pressed, value = self._pressed, None, change.new
        if control.kind == "upload":
            return self._upload(control, change.owner)
        if control.enter:
            late = monotonic() - self._typed_at < _HELD_BACK and change.old and value.startswith(change.old)
            self._typed_at = monotonic()
            if late and pressed and pressed[0] == control.enter:
                # The press overtook the last keystrokes, so it is taken back and made again after them.
                self._panel.go_back(pressed[1])
                self._panel.send(control.name, value)
                return self._send(control.enter, None)
        self._send(control.name, value)

    def _upload(self, control: Control, widget: widgets.FileUpload) -> None:
        files = widget.value  # version 7 has a dictionary by name, and 8 a tuple
        for name, file in files.items() if isinstance(files, dict) else ((f["name"], f) for f in files):
            data = b64encode(file["content"][: control.high + 1]).decode()
            self._panel.send(control.name, {"name": name, "data": data})
        del self._made[control.kind, control.name]  # a new button, so that the same file can be chosen again
        self._show()

    def _send(self, name: str, value: Any) -> None:
        self._panel.send(name, value)
        self._show()

    def _update(self, widget: widgets.Widget, control: Control) -> None:
        with widget.hold_sync():
            self._classed(widget, f"{_KINDS[control.kind][1]} {control.classes}")
            widget.description = "" if control.kind == "radios" else control.label
            if control.tooltip:  # a stock toggle does not tell a screen reader its state
                is_picked = control.kind == "toggle" and control.value
                widget.tooltip = f"{control.tooltip}: picked" if is_picked else control.tooltip
            if control.kind == "slider":
                widget.max = max(widget.max, control.high)
                widget.min, widget.max = control.low, control.high
            if control.options and list(widget.options) != list(control.options):
                widget.options = list(control.options)
            if control.kind not in ("button", "upload") and widget.value != control.value:
                widget.value = control.value

    def _classed(self, widget: widgets.DOMWidget, classes: str) -> widgets.DOMWidget:
        for name in set(self._classes.get(widget, [])) - set(classes.split()):
            widget.remove_class(name)
        self._classes[widget] = classes.split()
        for name in classes.split():
            widget.add_class(name)
        return widget
