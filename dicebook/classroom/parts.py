"""What a panel's view is made of: controls, pieces of HTML, and boxes that hold them. All are plain data."""

from base64 import b64encode
from collections.abc import Iterable, Sequence
from html import escape
from typing import Any, Literal, NamedTuple, TypeAlias

from dicebook.errors import DiceError


class Control(NamedTuple):
    """Something to operate. Using it sends the panel an event: this `name`, and the new value."""

    kind: Literal["slider", "menu", "radios", "switch", "toggle", "text", "area", "button", "upload", "share"]
    name: str
    label: str
    value: Any = None  # JSON data
    options: Sequence[tuple[str, Any]] = ()  # of a menu or radios: each label, with its value
    low: int = 0
    high: int = 0  # of a slider; of an upload, the most bytes that will be read
    placeholder: str = ""
    tooltip: str = ""  # a longer name, which a screen reader says
    about: str = ""  # the question that a box answers, which a screen reader says after its label
    eager: bool = True  # text reports every keystroke, and not only Enter or leaving the box
    enter: str = ""  # the button that Enter presses in a line of text
    classes: str = ""


class Html(NamedTuple):
    """Something to read. Whatever a reader typed must be escaped before it goes in."""

    classes: str
    html: str
    announced: bool = False  # a screen reader says it when it changes


class Box(NamedTuple):
    """Parts that the style sheet lays out together."""

    classes: str
    parts: Sequence["Part"]


Part: TypeAlias = Control | Html | Box


def slider(name: str, label: str, low: int, high: int, value: int) -> Control:
    """A slider over whole numbers. It starts where the author asked, never somewhere else in silence."""
    if not isinstance(value, int) or not low <= value <= high:
        raise DiceError(f"In this explorer, “{label}” must start at a whole number from {low} to {high}.")
    return Control("slider", name, label, int(value), low=low, high=high)


def menu(name: str, label: str, options: Iterable[str | tuple[str, Any]], value: Any = None) -> Control:
    """A drop-down menu. An option is a label with its value, or some text that is both."""
    pairs = [(each, each) if isinstance(each, str) else each for each in options]
    return Control("menu", name, label, value, pairs)


def switch(name: str, label: str, value: bool = False) -> Control:
    """A tick box."""
    return Control("switch", name, label, bool(value))


def text_box(name: str, label: str, value: str = "", **more: Any) -> Control:
    """A line of text."""
    return Control("text", name, label, value, **more)


def button(name: str, label: str, classes: str = "") -> Control:
    """A button, whose event has the value None. At most one in a panel has the class `db-main`."""
    return Control("button", name, label, classes=classes)


def key(name: str, label: str, count: int) -> Control:
    """A button whose event is `tap-NAME`. On the site it shows how many times it has come up."""
    return Control("button", f"tap-{name}", label, f"×{count}" if count else "")


def row(parts: Iterable[Part], classes: str = "") -> Box:
    """Controls side by side, wrapping on a narrow screen."""
    return Box(f"db-controls {classes}".strip(), list(parts))


def download_link(name: str, kind: str, data: bytes, label: str = "") -> str:
    """HTML for a link that saves `data` as a file, with no server."""
    address, ending = f"data:{kind};base64,{b64encode(data).decode()}", name.rpartition(".")[2]
    label = label or f"Download {ending.upper()}"
    return f'<a download="{escape(name)}" href="{address}">{escape(label)}</a>'
