"""matplotlib figures in the book's style. matplotlib loads when the first one is made."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from functools import partial
from textwrap import fill
from typing import TYPE_CHECKING, Any

from dicebook._text.numbers import Number, exact, magnitude, power_of_ten
from dicebook._text.wording import clipped
from dicebook.errors import DiceError
from dicebook.pictures.arguments import check_list, check_text
from dicebook.pictures.axes import label, places, ratio
from dicebook.pictures.heights import MANY, check, describe, in_figures, worth_drawing
from dicebook.pictures.palette import PALETTE

if TYPE_CHECKING:
    from matplotlib.axes import Axes

_INK = "#222a35"
_TYPE = 14.5  # points: 11 px once a figure 6 inches wide has shrunk to fit a phone


def figure(
    title: str,
    x_label: str,
    y_label: str,
    *,
    alt: str,
    rows: int = 1,
    columns: int = 1,
    share_y: bool = False,
) -> Any:
    """Start a matplotlib figure in the book's style, and return its axes.

    With more than one row or column, return a list of axes in reading order. Lines and bars take the
    colours of ``PALETTE`` in turn. ``alt`` says what the figure shows, for a reader who cannot see it.
    It also raises matplotlib's default type size and line width, so that what you add later matches.
    """
    from matplotlib import pyplot

    if not alt.strip():
        raise DiceError('A figure needs alt text that says what it shows, as in alt="The bars peak at 7."')
    if not (1 <= rows <= 6 and 1 <= columns <= 6):
        raise DiceError("A figure has from 1 to 6 rows and from 1 to 6 columns.")
    pyplot.rcParams.update(
        {"font.size": _TYPE, "axes.titlesize": _TYPE, "legend.frameon": False, "lines.linewidth": 2.5}
    )
    size = (6, 3.6 + 1.7 * (rows - 1))
    made, table = pyplot.subplots(
        rows, columns, figsize=size, sharey=share_y, squeeze=False, layout="constrained"
    )
    made.set_label(alt)
    made.set_facecolor("white")
    panels = list(table.flat)
    for ax in panels:
        _style(ax)
    made.suptitle(fill(title, 40), fontsize=_TYPE + 1, fontweight="bold", color=_INK)
    if len(panels) > 1:
        made.supxlabel(x_label, fontsize=_TYPE, color=_INK)
        made.supylabel(y_label, fontsize=_TYPE, color=_INK)
        return panels
    panels[0].set_xlabel(x_label, color=_INK)
    panels[0].set_ylabel(y_label, color=_INK)
    return panels[0]


def bar_plot(
    counts: Mapping[int, Number],
    ax: "Axes | None" = None,
    *,
    title: str = "Ways to make each total",
    x_label: str = "Total",
    y_label: str = "",
    highlight: Collection[int] = (),
    out_of: int | None = None,
    alt: str = "",
) -> "Axes":
    """Draw what :func:`bars` draws, with matplotlib, and return the axes.

    Given ``ax``, it draws there and leaves the title and labels as they are.
    """
    from matplotlib.ticker import FuncFormatter, MaxNLocator

    check(counts)
    check_list(highlight, "highlight", "[7]")
    check_text(title=title, x_label=x_label, y_label=y_label)
    alt = alt or describe(counts, title, partial(in_figures, out_of=out_of), highlight)
    if ax is None:
        ax = figure(title, x_label, y_label or ("Probability" if out_of else "Ways"), alt=alt)
    elif not ax.figure.get_label():
        ax.figure.set_label(alt)
    outcomes = worth_drawing(counts, highlight)
    unit = Fraction(out_of or 1)
    power = magnitude(exact(max(counts.values()) or 1) / unit)
    if power > 14:
        unit *= 10**power
        ax.set_ylabel(f"{ax.get_ylabel()} (× {power_of_ten(power)})")
    heights = [ratio(counts[outcome], unit) for outcome in outcomes]
    xs, to_scale = places(outcomes)
    width = 1
    if to_scale and max(-outcomes[0], outcomes[-1]) < 10**6:
        width = (outcomes[-1] - outcomes[0]) // xs[-1] if xs[-1] else 1
        xs = outcomes
        ax.xaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10], min_n_ticks=1))
        if len(ax.figure.axes) > 1 and len(xs) <= MANY:  # a small panel has room for its ends and middle
            ax.set_xticks(sorted({xs[0], xs[(len(xs) - 1) // 2], xs[-1]}))
        elif xs[-1] - xs[0] < 12 * width and len(label(xs[-1])) < 3:
            ax.set_xticks(xs)
    else:
        ticks = sorted({0, len(xs) // 2, len(xs) - 1})
        ax.set_xticks([xs[at] for at in ticks], [clipped(label(outcomes[at]), 16) for at in ticks])
        ax.set_xlabel(ax.get_xlabel() + ("" if to_scale else " (gaps not to scale)"))
    lit = [outcome in highlight for outcome in outcomes]
    colours = [PALETTE["mark" if each else "main"] for each in lit]
    if len(xs) > MANY:
        ax.vlines(xs, 0, heights, colors=colours, linewidth=3)
    else:
        ax.bar(xs, heights, 0.82 * width, color=colours, edgecolor=[_INK if each else "none" for each in lit])
    if out_of:
        ax.yaxis.set_major_formatter(FuncFormatter(lambda y, _: f"{100 * y:g}%"))
    elif power <= 14 and all(isinstance(height, int) for height in counts.values()):
        ax.yaxis.set_major_locator(MaxNLocator("auto", integer=True, steps=[1, 2, 5, 10]))
    ax.set_ylim(bottom=0, auto=None)
    return ax


def _style(ax: "Axes") -> None:
    ax.set_prop_cycle(color=list(PALETTE.values()))
    ax.set_facecolor("white")
    for side in ("top", "right", "left"):
        ax.spines[side].set_visible(False)
    ax.spines["bottom"].set_color(PALETTE["quiet"])
    ax.tick_params(color=PALETTE["quiet"], labelcolor=_INK, labelsize=_TYPE, left=False)
    ax.grid(axis="y", color=PALETTE["quiet"], alpha=0.3)
    ax.set_axisbelow(True)
