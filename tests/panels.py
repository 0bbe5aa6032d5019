"""Read a panel as a page shows it, and use it as a page does."""

import json

from bs4 import BeautifulSoup

from dicebook.classroom.parts import Box, Control


def controls_in(parts):
    """Every control of a view, however deep in boxes."""
    for part in parts:
        if isinstance(part, Box):
            yield from controls_in(part.parts)
        elif isinstance(part, Control):
            yield part


def use(panel, **values):
    """Set some controls, or press them with None. The state goes through JSON each time, as on the site."""
    for name, value in values.items():
        panel.send(name, value)
        assert json.loads(json.dumps(panel.state)) == panel.state
    return panel


def press(panel, name):
    use(panel, **{name: None})


def html(panel):
    return panel.html(panel.state)


def part(panel, selector):
    return BeautifulSoup(html(panel), "html.parser").select_one(selector)


def says(explorer):
    return explorer.shown(explorer.state).says


def pictures(explorer):
    return explorer.shown(explorer.state).pictures


def drawn(panel, name):
    return html(panel).count(f'data-part="{name}"')
