"""An explorer: some controls, and a picture that is redrawn whenever one of them changes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from html import escape
from itertools import count
from random import Random
from typing import Any, NamedTuple, TypeAlias

from dicebook import DiceError
from dicebook.classroom.panel import Event, Panel, State
from dicebook.classroom.parts import Control, Html, Part, button, row

Values: TypeAlias = dict[str, Any]  # each control's value by its name, and whatever else is remembered
Luck: TypeAlias = Callable[[], int]  # gives a new seed at each call

_LONGEST_CAPTION = 170


class View(NamedTuple):
    """What an explorer shows under its controls."""

    pictures: Sequence[Any]  # each with a _repr_html_, shown side by side where they fit
    says: str  # a sentence or two that read the pictures back, with the numbers


class Explorer(Panel):
    """Calls `draw` with its values, by name, and shows the View that it returns.

    - `memory` holds the first values of whatever is not a control.
    - `ranges` gives the ends of any slider that depends on another control.
    - `actions` and `rolls` give, for a control, the values that change when it is used. Only `rolls` may
      be random. A `DiceError` from an action is shown under the last good picture.
    """

    def __init__(
        self,
        title: str,
        draw: Callable[..., View],
        controls: Sequence[Control],
        *,
        memory: Values | None = None,
        ranges: Callable[[Values], Mapping[str, tuple[int, int]]] = lambda _: {},
        actions: Mapping[str, Callable[[Values], Values]] | None = None,
        rolls: Mapping[str, Callable[[Values, Luck], Values]] | None = None,
        seed: int | None = None,
    ) -> None:
        self.title, self.draw, self.rolls = title, draw, rolls or {}
        self._controls, self._ranges, self.actions, self.seed = controls, ranges, actions or {}, seed
        self._first = {each.name: each.value for each in controls if each.kind != "button"} | (memory or {})

    def start(self) -> State:
        return {"values": self._first, "problem": "", "seeds_used": 0}

    def step(self, state: State, name: str, value: Any) -> State:
        state = self.before_rolling(state, name, value)
        if name not in self.rolls:
            return state
        used = count(state["seeds_used"])
        changes = self.rolls[name](state["values"], lambda: _nth_seed(self.seed, next(used)))
        return state | {"values": state["values"] | changes, "seeds_used": next(used)}

    def before_rolling(self, state: State, name: str, value: Any) -> State:
        """The part of a step that is the same for every reader, which the build can record."""
        values = state["values"] | ({name: value} if value is not None else {})
        for slider, (low, high) in self._ranges(values).items():
            values[slider] = min(max(values[slider], low), high)
        try:
            values |= self.actions[name](values) if name in self.actions else {}
        except DiceError as error:
            return state | {"values": values, "problem": _in_brief(error)}
        return state | {"values": values, "problem": "" if name in self.actions else state["problem"]}

    def moves(self, state: State) -> Iterator[Event]:
        """Every event that can come next, apart from typing."""
        for control in self._placed(state):
            choices: Mapping[str, Sequence[Any]] = {
                "slider": range(control.low, control.high + 1),
                "menu": [value for _, value in control.options],
                "switch": (False, True),
                "button": (None,),
            }
            yield from ((control.name, value) for value in choices.get(control.kind, ()))

    def view(self, state: State) -> Sequence[Part]:
        pictures, says = self.shown(state)
        drawn = "".join(f"<div>{each._repr_html_()}</div>" for each in pictures)
        outdated = " db-outdated" if state["problem"] else ""
        return [
            Html("db-title", escape(self.title)),
            row(self._placed(state)),
            Html("db-stage", f'<div class="db-pictures{outdated}">{drawn}</div>'),
            Html("db-says", escape(says), announced=True),
        ]

    def text(self, state: State) -> str:
        pictures, says = self.shown(state)
        return "\n".join([self.title, *map(repr, pictures), says])

    def shown(self, state: State) -> View:
        """The pictures of a state, with their caption or else the problem."""
        view = self.draw(**state["values"])
        return view._replace(says=state["problem"] or view.says)

    def _placed(self, state: State) -> Iterator[Control]:
        ranges = self._ranges(state["values"])
        for control in self._controls:
            low, high = ranges.get(control.name, (control.low, control.high))
            yield control._replace(value=state["values"].get(control.name), low=low, high=high)


def batch_buttons(verb: str, sizes: Mapping[str, int]) -> Iterator[Control]:
    """A button for each named number of goes, such as "Roll 100". The first is the main one."""
    for place, (name, times) in enumerate(sizes.items()):
        yield button(name, f"{verb} {times:,}" if times > 1 else f"{verb} once", "" if place else "db-main")


def _in_brief(error: DiceError) -> str:
    """A refusal. If it is too long for a caption, it offers each roll without its meaning in words."""
    if len(str(error)) <= _LONGEST_CAPTION or not error.choices:
        return str(error)
    return f"{error.reason} Did you mean {' or '.join(error.choices)}?"


def _nth_seed(seed: int | None, n: int) -> int:
    """The nth run of 64 random bits that a seed gives. With no seed, it is new every time."""
    return Random(seed).getrandbits(64 * (n + 1)) >> 64 * n
