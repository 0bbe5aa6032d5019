"""What the page needs to roll the rolling explorer's dice with no Python; see page/panels/rolling.ts.

That is every throw with its count and its picture, and the chart with every bar at full height. None of it
is random.
"""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import prod
from typing import Any

from dicebook.classroom.explorers.rolling import BATCHES, Rolling
from dicebook.notation import read
from dicebook.pictures import canvas
from dicebook.roll_tree.nodes import fixed_groups, groups
from dicebook.roll_tree.throwing import score

_MOST_THROWS, _MOST_BARS = 216, 20
_LONGEST_ROLL = 16  # letters; a longer name could take the title on to a second line
_ROLLS = 10**9  # so many that a bar is at full height before its last roll has landed


def for_the_page(explorer: Rolling) -> dict[str, Any] | None:
    """None if only Python can roll these dice: they have a seed, no end, or too many ways to fall."""
    tree, totals = read(explorer.roll), list(explorer.piles.chances)
    fixed = fixed_groups(tree)
    if explorer.seed is not None or len(explorer.roll) > _LONGEST_ROLL or len(totals) > _MOST_BARS:
        return None
    if fixed != groups(tree) or any(group.die.explode or group.die.reroll for group in fixed):
        return None
    if prod(group.die.sides**group.n for group in fixed) > _MOST_THROWS:
        return None
    throws = Counter(product(*(group.die.all_faces for group in fixed for _ in range(group.n))))
    return {
        "roll": explorer.roll,
        "batches": BATCHES,
        "words": explorer.words,
        "totals": totals,
        "likeliest": totals.index(explorer.likeliest),
        "throws": [
            {"faces": faces, "ways": ways, "bar": totals.index(score(tree, faces).total)}
            | {"alone": _tray(explorer, list(faces), True), "last": _tray(explorer, list(faces), False)}
            for faces, ways in throws.items()
        ],
        "charts": [
            {"top": top.as_integer_ratio(), "plain": _chart(explorer, top, [])}
            | {"landing": [_chart(explorer, top, [total]) for total in totals]}
            for top in explorer.tops
        ],
    }


def _tray(explorer: Rolling, faces: list[int], is_alone: bool) -> dict[str, str]:
    tray = explorer.dice(faces, 0, is_alone)
    return {"tray": tray._shapes, "dice": tray.alt}


def _chart(explorer: Rolling, top: Fraction, latest: list[int]) -> str:
    """The whole picture, with a name in braces for each part that the page fills in."""
    full = dict.fromkeys(explorer.piles.chances, top.numerator * _ROLLS)
    chart = explorer.chart(full, top.denominator * _ROLLS, latest, "{title}", "{lead}")
    tray = replace(explorer.dice(None, 0, False), _shapes="{tray}", alt="{dice}")
    return canvas.stacked(tray, chart).svg
