"""The adapter for the site and for print: a view as HTML, with real form controls.

The page's script finds a control by `data-name`. A menu's and a radio button's values are JSON.
"""

import json
from collections.abc import Sequence
from html import escape

from dicebook.classroom.parts import Box, Control, Html, Part


def as_html(kind: str, parts: Sequence[Part], id: str) -> str:
    """A whole panel. `id` keeps its radio buttons apart from those of other panels."""
    return f'<div class="db-panel db-{kind} db-form">{"".join(_part(part, id) for part in parts)}</div>'


def _part(part: Part, id: str) -> str:
    if isinstance(part, Html):
        return _tag("div", part.html, class_=part.classes, aria_live=part.announced and "polite")
    if isinstance(part, Box):
        return _tag("div", "".join(_part(each, id) for each in part.parts), class_=part.classes)
    return _control(part, id)


def _control(control: Control, id: str) -> str:
    label, value, classes = escape(control.label), control.value, f"db-control {control.classes}"
    named = {"data_name": control.name, "title": control.tooltip or None}
    field = named | {"autocomplete": "off"}  # or Back would bring back what the last pupil typed
    typed = field | {"placeholder": control.placeholder or None, "data_eager": control.eager}
    typed["aria_label"] = f"{control.label}: {control.about}" if control.about else control.label
    title, button = f'<span class="db-label">{label}</span>', f"db-button {classes}"

    def labelled(content: str) -> str:
        return _tag("label", content, class_=f"db-{control.kind} {classes}")

    match control.kind:
        case "button":
            return _tag("button", label, type="button", class_=button, data_count=value, **named)
        case "toggle":
            pressed = str(bool(value)).lower()
            spoken = {"aria_pressed": pressed, "aria_label": f"{control.label}: {control.tooltip}"}
            return _tag("button", label, type="button", class_=control.classes, **spoken, **named)
        case "slider":
            ends = {"min": control.low, "max": control.high, "value": value, "aria_label": control.label}
            track = _tag("input", type="range", **ends, **field)
            return labelled(f'{title}{track}<span class="db-readout" aria-hidden="true">{value}</span>')
        case "menu":
            options = "".join(
                _tag("option", escape(words), value=json.dumps(each), selected=each == value)
                for words, each in control.options
            )
            return labelled(title + _tag("select", options, aria_label=control.label, **field))
        case "radios":
            group = field | {"type": "radio", "name": f"{id}-{control.name}"}
            radios = (
                _tag("input", value=json.dumps(each), checked=each == value, **group) + escape(words)
                for words, each in control.options
            )
            options = "".join(_tag("label", radio) for radio in radios)
            return _tag("div", options, class_=control.classes, role="radiogroup", aria_label=control.label)
        case "switch":
            return labelled(_tag("input", type="checkbox", checked=bool(value), **field) + title)
        case "text":
            plain = {"autocapitalize": "off", "spellcheck": "false", "data_enter": control.enter or None}
            return labelled(title + _tag("input", type="text", value=value, **plain, **typed))
        case "area":  # a parser drops the first line break in a textarea
            return labelled(title + _tag("textarea", f"\n{escape(value)}", rows=3, **typed))
        case "upload":
            picker = _tag("input", type="file", data_most=control.high, **named)
            return _tag("label", label + picker, class_=f"db-upload {button}")
        case "share":  # its value is the query that opens the page on this state
            link = _tag("a", label, href=f"?{value}", data_address=True)
            copy = _tag("button", "Copy link", type="button", class_="db-control db-button", data_copy=True)
            return _tag("div", link + copy, class_=f"db-share {control.classes}")


def _tag(element: str, content: str | None = None, /, **attributes: object) -> str:
    """An element. An attribute that is True stands alone, and one that is False or None is left out."""
    written = "".join(
        f" {name.strip('_').replace('_', '-')}" + ("" if value is True else f'="{escape(str(value))}"')
        for name, value in attributes.items()
        if value is not None and value is not False
    )
    return f"<{element}{written}>" + ("" if content is None else f"{content}</{element}>")
