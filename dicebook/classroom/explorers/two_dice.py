"""A total's diagonal on the grid, beside its bar."""

from dicebook import die
from dicebook._text.wording import counted
from dicebook.classroom.explorers.frame import Explorer, View
from dicebook.classroom.parts import slider
from dicebook.pictures import bars, chance, grid


def explore_grid(sides: int = 6, total: int | None = None) -> Explorer:
    """Choose the sides of two dice and a total, and see its diagonal and its bar light up.

    It starts on the total with the most ways, unless you give ``total``.
    """
    sides_slider = slider("sides", "Sides", 2, 20, sides)
    total_slider = slider("total", "Total", 2, 2 * sides, sides + 1 if total is None else total)

    def draw(sides: int, total: int) -> View:
        roll = die(sides).repeat(2)
        ways, size = roll.counts[total], roll.sample_space_size
        peak = sides + 1
        verdict = "No other total has as many." if total == peak else f"The most likely total is {peak}."
        return View(
            [
                grid(sides, highlight=lambda first, second: first + second == total),
                bars(roll.counts, title=f"{counted(ways, 'way')} to make {total}", highlight=[total]),
            ],
            f"A total of {total} comes up in {ways} of the {size} rolls, "
            f"so its probability is {chance(ways, size)}. {verdict}",
        )

    return Explorer(
        "Find a total on the grid",
        draw,
        [sides_slider, total_slider],
        ranges=lambda values: {"total": (2, 2 * values["sides"])},
    )
