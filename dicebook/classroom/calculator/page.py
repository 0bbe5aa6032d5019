"""The calculator's controls, and what it shows for each question."""

from collections.abc import Sequence
from functools import lru_cache
from html import escape
from typing import Any

from dicebook import DiceError
from dicebook.classroom.calculator import answers, downloads
from dicebook.classroom.calculator.question import MEASURES, query, read_total, split
from dicebook.classroom.panel import Panel, State
from dicebook.classroom.parts import Box, Control, Html, Part, button, download_link, menu, row, text_box
from dicebook.pictures import Picture
from dicebook.pictures.tables import Table

_EXAMPLES = ("3d6", "2d6, d12", "4d6dl1, 3d6", "2d20h1, d20+3", "100d6", "2d1000000000")
_SMALL_CSV = 100_000  # bytes; a larger file is written only when the reader asks for it

_Thing = str | DiceError | answers.Roll | Picture | Table


def dice_calculator(*rolls: str) -> Panel:
    """A calculator for up to six rolls in dice notation, starting on these, or on 2d6.

    On the site, an address that ends like ``?roll=2d6&roll=d12`` starts it on those rolls instead.
    """
    if not all(isinstance(roll, str) for roll in rolls):
        raise DiceError('Give each roll as text in quotes, as in dice_calculator("2d6", "d12").')
    return _Calculator(", ".join(rolls or ["2d6"]))


@lru_cache(maxsize=2)
def _worked_out(*texts: str) -> tuple[list[answers.Roll], Table, Table | str]:
    """The rolls, their summary and their contests: the slow part, which a new total does not change."""
    rolls = answers.read(texts)
    return rolls, answers.facts(rolls), answers.contests(rolls) if len(rolls) > 1 else ""


class _Calculator(Panel):
    """`roll`, `total` and `show` are its controls, and the fields of its address."""

    kind = "calculator"

    def __init__(self, first: str) -> None:
        self._first = first
        _worked_out(*split(first))

    def start(self) -> State:
        controls = {"roll": self._first, "total": "", "show": MEASURES[0]}
        return controls | {"answered": split(self._first), "problem": "", "wants_csv": False}

    def step(self, state: State, name: str, value: Any) -> State:
        if name in ("roll", "go", *_EXAMPLES):
            return _asked(state, {"roll": value, "go": state["roll"]}.get(name, name))
        if name == "show":
            measure = value.replace("+", " ").capitalize()
            return state | {"show": measure if measure in MEASURES else MEASURES[0], "wants_csv": False}
        # A large CSV is not written again at every change of total.
        total = value if name == "total" else state["total"]
        return state | {"total": total, "wants_csv": name == "make_csv"}

    def view(self, state: State) -> Sequence[Part]:
        things = _answers(state)
        outdated = " db-outdated" if state["problem"] else ""

        def shown(name: str) -> Html:
            if name == "feedback":
                return Html("db-feedback", _html(things[name][0]), announced=True)
            html = "".join(map(_html, filter(None, things[name])))
            return Html(f"db-answer db-{name}", f'<div class="db-things{outdated}">{html}</div>')

        # A box reports only on Enter or on leaving it, because a half-typed roll may be slow or senseless.
        rolls = text_box("roll", "Rolls", state["roll"], placeholder="2d6, d12", eager=False)
        result = answers.result_name(_worked_out(*state["answered"])[0])
        total = text_box("total", f"One {result}", state["total"], placeholder="such as 7", eager=False)
        charts = [each.svg.encode() for each in things["stage"] if isinstance(each, Picture)]
        asked = [state["roll"]] if state["problem"] else state["answered"]
        address = query(asked, state["total"], state["show"])
        keep = [
            *_csv(state),
            *(Html("db-svg", download_link("dice-odds.svg", "image/svg+xml", svg)) for svg in charts),
            Control("share", "link", "Link to this question", address),
        ]
        return [
            row([rolls, button("go", "Work it out", "db-main")], "db-ask"),
            shown("feedback"),
            Box("db-examples", [button(each, each) for each in _EXAMPLES]),
            *map(shown, ("readings", "stage", "contests")),
            row([total, menu("show", "Show", MEASURES, state["show"])]),
            *map(shown, ("total", "listing")),
            Box("db-answer db-keep", keep),
        ]

    def text(self, state: State) -> str:
        return "\n".join(str(thing) for things in _answers(state).values() for thing in things if thing)


def _asked(state: State, line: str) -> State:
    """Answer a line of rolls. If it cannot be read, the last answer stays."""
    try:
        _worked_out(*split(line))
    except DiceError as error:
        return state | {"roll": line, "problem": str(error)}
    return state | {"roll": line, "answered": split(line), "problem": "", "wants_csv": False}


def _answers(state: State) -> dict[str, Sequence[_Thing]]:
    rolls, facts, contests = _worked_out(*state["answered"])
    listed, measure, total = [roll for roll in rolls if roll.is_listed], state["show"], None
    result = answers.result_name(rolls)
    try:
        total = read_total(state["total"])
        prompt = f"Type a {result} for its probabilities as exact fractions."
        about_total: _Thing = prompt if total is None else answers.one_total(rolls, total)
    except DiceError as error:
        about_total = error
    large = " and ".join(roll.name for roll in rolls if not roll.is_listed)
    too_large = f"Too large to chart or list: {large}. You can still ask about one {result} above."
    advice = "Put commas between rolls, and press Enter."
    return {
        "feedback": [DiceError(state["problem"]) if state["problem"] else advice],
        "readings": rolls,
        "stage": [answers.chart(listed, measure, total) if listed else "", facts],
        "contests": [contests],
        "total": [about_total],
        "listing": [too_large if large else "", *(answers.listing(listed, measure, total) if listed else ())],
    }


def _csv(state: State) -> list[Part]:
    listed = [roll for roll in _worked_out(*state["answered"])[0] if roll.is_listed]
    if downloads.csv_size(listed) > _SMALL_CSV and not state["wants_csv"]:
        return [button("make_csv", "Make the CSV")]
    try:
        return [Html("db-csv", downloads.csv_link(listed))] if listed else []
    except DiceError as error:
        return [Html("db-csv", _html(error))]


def _html(thing: _Thing) -> str:
    if isinstance(thing, DiceError):
        return f'<div class="db-problem">{escape(str(thing))}</div>'
    return f"<div>{escape(thing) if isinstance(thing, str) else thing._repr_html_()}</div>"
