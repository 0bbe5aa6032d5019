"""The paths that give so many sixes in so many rolls."""

from itertools import combinations
from math import ceil, comb

from dicebook._text.wording import counted
from dicebook.classroom.explorers.frame import Explorer, View
from dicebook.classroom.parts import slider
from dicebook.pictures import Picture, bars, canvas, chance
from dicebook.pictures.axes import HEIGHT
from dicebook.pictures.faces import face
from dicebook.pictures.palette import MARK, QUIET, paint

_MOST_ROLLS = 6


def explore_binomial(rolls: int = 4, sixes: int = 2) -> Explorer:
    """List every order in which some sixes can come, and multiply by the probability of one such path."""

    def draw(rolls: int, sixes: int) -> View:
        ways = {count: comb(rolls, count) * 5 ** (rolls - count) for count in range(rolls + 1)}
        chart = bars(
            ways,
            title=f"Sixes in {counted(rolls, 'roll')} of a fair die",
            x_label="Number of sixes",
            out_of=6**rolls,
            highlight=[sixes],
        )
        one_path = " × ".join(["1/6"] * sixes + ["5/6"] * (rolls - sixes))
        return View(
            [_paths(rolls, sixes), chart],
            f"One path has probability {one_path}. With {counted(comb(rolls, sixes), 'path')}, "
            f"P(exactly {counted(sixes, 'six', 'sixes')}) = {chance(ways[sixes], 6**rolls)}.",
        )

    controls = [slider("rolls", "Rolls", 1, _MOST_ROLLS, rolls)]
    controls.append(slider("sixes", "Sixes", 0, rolls, sixes))
    return Explorer("Count the paths", draw, controls, ranges=lambda values: {"sixes": (0, values["rolls"])})


def _paths(rolls: int, sixes: int) -> Picture:
    """A row of dice for each path. A die that is not a six is left blank."""
    paths = list(combinations(range(rolls), sixes))
    title = f"{counted(len(paths), 'path')} with {counted(sixes, 'six', 'sixes')} in {counted(rolls, 'roll')}"
    columns = 1 if len(paths) <= 6 else 2
    rows, width = ceil(len(paths) / columns), canvas.WIDTH / columns
    row_height = min(56, (HEIGHT - 30) / rows)
    step = min(row_height * 0.8, width / (rolls + 1))
    size, top = step * 0.88, (HEIGHT + 30 - rows * row_height) / 2
    shapes = [canvas.heading(title)[0]]
    for place, path in enumerate(paths):
        column, row = divmod(place, rows)
        y = top + (row + 0.5) * row_height
        xs = ((column + 0.5) * width + (roll - (rolls - 1) / 2) * step for roll in range(rolls))
        dice = (
            face(x, y, size, 6, MARK)
            if roll in path
            else canvas.box(x - size / 2, y - size / 2, size, size, paint(QUIET, QUIET, tint=0.1), size / 5)
            for roll, x in enumerate(xs)
        )
        shapes.append(canvas.group(dice, "path"))
    listed = ", ".join("".join("S" if roll in path else "N" for roll in range(rolls)) for path in paths)
    return canvas.picture(shapes, HEIGHT, f"{title}, where S is a six and N is not: {listed}.")
