"""A stand-in for `matplotlib.pyplot` that draws one plain bar chart with `pictures.bars`.

It is for a page that cannot fetch matplotlib. Asked for more, it fails as a missing matplotlib does.
"""

import sys
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from html import escape
from importlib import import_module
from math import gcd, inf, lcm
from types import ModuleType
from typing import Any, NoReturn

from IPython.display import display

from dicebook.pictures import bars
from dicebook.pictures.axes import Named, label
from dicebook.pictures.canvas import WIDTH, width_of

_NOTE = "matplotlib could not be fetched, so the book drew this chart with its own bars."
_OFFERED = ("bar", "title", "xlabel", "ylabel", "xticks", "ylim", "figure", "show")
_ONLY_LOOKS = {"color", "edgecolor", "facecolor", "alpha", "linewidth", "label"}
_AXIS_WIDTH = 50  # the most that the heights take from a picture's width


class Refusal(ModuleNotFoundError):
    """Something was asked for that only the real matplotlib can draw."""

    def __init__(self, what: str) -> None:
        message = f"Without matplotlib, this page can draw only a plain bar chart. It cannot do {what}."
        super().__init__(message, name="matplotlib")


class _Unusable:
    """What a call returns, in place of one of matplotlib's objects. It shows as nothing."""

    def _ipython_display_(self) -> None:
        pass

    def __getattr__(self, name: str) -> NoReturn:
        raise AttributeError(name) if name.startswith("_") else Refusal(name)

    def __getitem__(self, place: object) -> NoReturn:
        raise Refusal("changes to a part of the chart")


@dataclass
class _Chart:
    heights: dict[Any, Any] = field(default_factory=dict)  # by text, or by Fraction
    names: dict[Any, str] = field(default_factory=dict)  # from `xticks`
    title: str = ""
    x_label: str = ""
    y_label: str = ""
    top: Any = 0

    def forms(self) -> dict[str, str]:
        heights, key = self._placed(), ""
        are_words = self.names or isinstance(next(iter(self.heights)), str)
        room = (WIDTH - _AXIS_WIDTH) / (max(heights) - min(heights) + 1)
        if are_words and max(width_of(label(each)) for each in heights) + 3 > room:
            key = "".join(f"Bar {place} is {label(each)}. " for place, each in enumerate(heights, 1))
            heights = dict(enumerate(heights.values(), 1))
        # A blank y_label would be read as "Ways".
        chart = bars(
            heights, title=self.title, x_label=self.x_label, y_label=self.y_label or " ", up_to=self.top
        )
        note = f'<p style="font-size:.85em;text-align:center">{escape(key)}{_NOTE}</p>'
        return {"text/html": chart.svg + note, "text/plain": f"{chart!r}\n{key}{_NOTE}"}

    def _placed(self) -> dict[int, Any]:
        """The heights by whole numbers, which is all that `bars` takes."""
        if isinstance(next(iter(self.heights)), str):
            return {
                Named(place, self.names.get(place, self.names.get(x, x))): height
                for place, (x, height) in enumerate(self.heights.items())
            }
        xs = sorted(self.heights)
        scale = lcm(*(x.denominator for x in xs))
        if scale == 1 and not self.names:
            return {int(x): self.heights[x] for x in xs}
        step = Fraction(gcd(*(int((x - xs[0]) * scale) for x in xs)) or 1, scale)
        return {Named((x - xs[0]) // step, self.names.get(x, f"{float(x):.4g}")): self.heights[x] for x in xs}


class _Pyplot:
    """Each public method is a function of pyplot's. Fonts, colours and sizes are ignored."""

    def __init__(self) -> None:
        self.chart = _Chart()

    def bar(self, x: Any, height: Any, width: Any = None, **more: Any) -> _Unusable:
        if unknown := more.keys() - _ONLY_LOOKS:
            raise Refusal(f"{min(unknown)}=")
        if self.chart.heights:
            raise Refusal("two sets of bars on one chart")
        xs, heights = _listed(x), [_height(each) for each in _listed(height)]
        if len(heights) == 1:
            heights *= len(xs)
        if len(xs) != len(heights):
            raise ValueError(f"plt.bar needs a height for each bar, but got {len(heights)} for {len(xs)}.")
        are_words = any(isinstance(each, str) for each in xs)
        for place, tall in zip(map(str if are_words else _place, xs), heights, strict=True):
            self.chart.heights[place] = max(tall, self.chart.heights.get(place, 0))  # one hides the other
        return _Unusable()

    def title(self, label: object, **_: Any) -> _Unusable:
        self.chart.title = str(label)
        return _Unusable()

    def xlabel(self, xlabel: object, **_: Any) -> _Unusable:
        self.chart.x_label = str(xlabel)
        return _Unusable()

    def ylabel(self, ylabel: object, **_: Any) -> _Unusable:
        self.chart.y_label = str(ylabel)
        return _Unusable()

    def xticks(self, ticks: Any = (), labels: Any = None, **_: Any) -> _Unusable:
        if labels is not None:
            places = (each if isinstance(each, str) else _place(each) for each in _listed(ticks))
            self.chart.names = dict(zip(places, map(str, _listed(labels)), strict=True))
        return _Unusable()

    def ylim(self, bottom: Any = None, top: Any = None, **more: Any) -> _Unusable:
        if isinstance(bottom, list | tuple):
            bottom, top = bottom
        if bottom or more:
            raise Refusal("an axis that is not from 0 upwards")
        self.chart.top = _height(top or 0)
        return _Unusable()

    def figure(self, num: object = None, **_: Any) -> _Unusable:
        if num is not None:
            raise Refusal("numbered figures")
        self.show()
        return _Unusable()

    def show(self, **_: Any) -> None:
        chart, self.chart = self.chart, _Chart()
        if chart.heights:
            display(chart.forms(), raw=True)
        elif chart != _Chart():
            print("This chart has no bars. Call plt.bar before plt.show().")


def _listed(values: Any) -> list[Any]:
    if isinstance(values, Mapping):
        raise TypeError("A chart needs a list here. For a dict, give its .keys() or its .values().")
    return list(values) if isinstance(values, Collection) and not isinstance(values, str) else [values]


def _place(x: Any) -> Fraction:
    return Fraction(x) if isinstance(x, int) else Fraction(float(x)).limit_denominator(10**6)


def _height(height: Any) -> Any:
    if isinstance(height, str):
        raise Refusal("heights that are text")
    number = height if isinstance(height, int | Fraction) else float(height)
    if not 0 <= number < inf:
        raise Refusal(f"a height of {height}")
    return number


_pyplot = _Pyplot()
_MODULES = {name: ModuleType(name) for name in ("matplotlib", "matplotlib.pyplot")}


def is_in_use() -> bool:
    """Whether `import matplotlib` gives the stand-in."""
    return sys.modules.get("matplotlib") is _MODULES["matplotlib"]


def finish(is_whole: bool) -> None:
    """Draw the chart that has not been shown yet, unless some of it was refused."""
    if not is_whole:
        _pyplot.chart = _Chart()
    _pyplot.show()


def choose(is_fetched: bool) -> bool:
    """Use the real matplotlib if all of it has arrived, and say so. Otherwise use the stand-in."""
    if is_in_use():
        for name in _MODULES:
            del sys.modules[name]
    try:
        if is_fetched and import_module("matplotlib.pyplot"):
            return True
    except ImportError:
        pass
    package, pyplot = _MODULES.values()
    vars(package).update(__path__=[], pyplot=pyplot, __getattr__=_Unusable().__getattr__)
    vars(pyplot).update(__getattr__=_function)
    sys.modules.update(_MODULES)
    return False


def _function(name: str) -> Any:
    """`plt.name`. A `plt` that was imported before the real one came leads to the real one."""
    if not is_in_use():
        return getattr(import_module("matplotlib.pyplot"), name)
    if name in _OFFERED:
        return getattr(_pyplot, name)
    is_misspelt = sorted(name.lower()) in map(sorted, _OFFERED)
    if is_misspelt or name.startswith("_"):
        raise AttributeError(f"module 'matplotlib.pyplot' has no attribute '{name}'")
    raise Refusal(f"plt.{name}")
