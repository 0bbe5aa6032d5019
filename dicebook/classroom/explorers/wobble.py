"""How the share of zero turns wobbles from one sample to the next."""

from fractions import Fraction
from functools import cache
from math import ceil
from random import Random

from dicebook import DiceError, Distribution, PsychoDice
from dicebook.classroom.explorers.frame import Explorer, Luck, Values, View
from dicebook.classroom.parts import button, menu
from dicebook.classroom.tally.theory import usual_range
from dicebook.pictures import Picture, bars, canvas, percent
from dicebook.pictures.axes import FLOOR, HEIGHT
from dicebook.pictures.palette import INK, MAIN, MARK, QUIET, paint, pen

_SIZES = (24, 48, 100, 200, 300, 400, 800)
_GROUPS = 20
_QUARTER = Fraction(1, 4)
_FIRST_SEED = 1


def explore_wobble(turns: int = 24, *, seed: int | None = None) -> Explorer:
    """Change the number of turns in a sample, and see how often a quarter or more of them score zero.

    Twenty simulated groups stand beside the exact probabilities. Everyone starts from the same groups.
    After that each reader's differ, unless you give ``seed``.
    """
    if not isinstance(turns, int) or turns not in _SIZES:
        raise DiceError(f"In this explorer, “Turns” must start at one of {', '.join(map(str, _SIZES))}.")
    zero = PsychoDice().zero_probability
    one_turn = Distribution.from_probabilities({1: zero, 0: 1 - zero})

    @cache
    def theory(turns: int) -> tuple[Picture, Fraction]:
        zeros, quarter = one_turn.repeat(turns), turns // 4
        size = zeros.sample_space_size
        chances = {count: ways / size for count, ways in zeros.counts.items()}
        chart = bars(
            {count: each for count, each in chances.items() if each > 1e-5},
            title=f"Exact probabilities, with {quarter} or more marked",
            x_label=f"Zero turns out of {turns}",
            out_of=1,
            highlight=range(quarter, turns + 1),
        )
        return chart, zeros.at_least(quarter)

    def play(values: Values, luck: Luck) -> Values:
        toss, limit = Random(luck()).random, float(zero)
        return {"zeros": [sum(toss() < limit for _ in range(values["turns"])) for _ in range(_GROUPS)]}

    def draw(turns: int, zeros: list[int]) -> View:
        shares = [Fraction(each, turns) for each in zeros]
        low, high = (Fraction(end, turns) for end in usual_range(turns, zero))
        chart, surprise = theory(turns)
        happened = f" It happened to {sum(share >= _QUARTER for share in shares)} of these {_GROUPS} groups."
        return View(
            [_dots(shares, zero, (low, high), f"{_GROUPS} simulated groups, {turns} turns each"), chart],
            f"In {turns} turns the usual range is {percent(low)} to {percent(high)}. "
            f"A quarter or more has a probability of {percent(surprise)}.{happened if shares else ''}",
        )

    return Explorer(
        "Watch the wobble",
        draw,
        [
            menu("turns", "Turns", [(str(size), size) for size in _SIZES], turns),
            button("again", "Play again", "db-main"),
        ],
        memory=play({"turns": turns}, lambda: _FIRST_SEED),
        actions={"turns": lambda _: {"zeros": []}},  # theory shows before the groups have played
        rolls={"turns": play, "again": play},
        seed=seed,
    )


def _dots(shares: list[Fraction], theory: Fraction, usual: tuple[Fraction, Fraction], title: str) -> Picture:
    """A row for each group, with a dot at its share. The scale stays put, unless a dot would fall off it."""
    tenths, top = max(5, ceil(10 * max(shares, default=0))), 50

    def x(share: Fraction) -> float:
        return 24 + 3520 * float(share) / tenths

    left, right = map(x, usual)
    band = paint(QUIET, tint=0.25)
    shapes = [
        canvas.heading(title)[0],
        canvas.box(left, top, right - left, FLOOR - top, band, part="band"),
        canvas.path(f"M{x(theory):.1f} {top - 18}V{FLOOR}", pen(INK, 2), "theory"),
        canvas.text(x(theory) - 6, top - 12, f"theory {percent(theory, 2)}", "end"),
        canvas.path(f"M{x(_QUARTER):.1f} {top - 18}V{FLOOR}", pen(MARK, 2, dashes="4 5")),
        canvas.text(x(_QUARTER) + 6, top - 12, "a quarter", "start"),
        canvas.box(290, top - 19, 12, 14, band, 2),
        canvas.text(307, top - 12, "usual range", "start", room=90),
        canvas.path(f"M24 {FLOOR}H376", pen(INK, 1.2, 0.7)),
        canvas.text(canvas.WIDTH / 2, FLOOR + 35, "Relative frequency of zero turns", style="opacity:.8"),
    ]
    for tick in (Fraction(tenth, 10) for tenth in range(tenths + 1)):
        shapes.append(canvas.path(f"M{x(tick):.1f} {FLOOR}v4", pen(INK, 1, 0.5)))
        shapes.append(canvas.text(x(tick), FLOOR + 14, percent(tick, 0)))
    for row, share in enumerate(shares):
        y = top + (row + 0.5) * (FLOOR - top) / len(shares)
        style, part = (paint(MARK, INK), "marked-dot") if share >= _QUARTER else (paint(MAIN), "dot")
        shapes.append(canvas.disc(x(share), y, 4.5, style, part))
    news = "They have not played yet."
    if shares:
        news = f"Their relative frequencies run from {percent(min(shares))} to {percent(max(shares))}."
    return canvas.picture(shapes, HEIGHT, f"{title}. {news}", f"{title}\n{', '.join(map(percent, shares))}")
