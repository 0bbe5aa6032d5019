"""What rounding early does to the probability of a zero turn."""

from fractions import Fraction
from itertools import pairwise
from math import prod

from dicebook import PsychoDice
from dicebook._text.wording import counted
from dicebook.classroom.explorers.frame import Explorer, View
from dicebook.classroom.parts import slider
from dicebook.pictures import decimal, percent, table

_PUBLISHED = "20.40%"


def explore_rounding() -> Explorer:
    """Round every edge of the graph before multiplying, and compare the result with the published one."""
    game = PsychoDice()

    def draw(places: int) -> View:
        def rounded(edge: tuple[int, int]) -> str:
            return decimal(game.step(*edge), places)

        paths = (prod(Fraction(rounded(edge)) for edge in pairwise(path)) for path in game.paths())
        total = percent(sum(paths), 2)
        longest = pairwise(range(game.dice, -1, -1))
        edges = [(f"{a} → {b}", game.step(a, b), rounded((a, b))) for a, b in longest]
        answers = [("Exact", percent(game.zero_probability, 2)), ("Published", _PUBLISHED), ("Yours", total)]
        return View(
            [
                table(["Edge", "Exact", "Rounded"], edges, title="Five of the edges"),
                table(["Answer", "P(zero turn)"], answers, title="All 16 paths added", highlight="Yours"),
            ],
            f"With every edge rounded to {counted(places, 'decimal place')}, the paths add to {total}."
            + (" That is the published figure." if total == _PUBLISHED else ""),
        )

    return Explorer("Round before you multiply", draw, [slider("places", "Decimal places", 1, 6, 6)])
