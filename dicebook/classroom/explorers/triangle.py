"""Two dice of any sizes: a triangle, or a trapezium."""

from dicebook import die
from dicebook._text.wording import counted
from dicebook.classroom.explorers.frame import Explorer, View
from dicebook.classroom.parts import slider
from dicebook.pictures import bars, grid


def explore_triangle(first: int = 6, second: int = 6) -> Explorer:
    """Change the sides of each of two dice, and see the triangle's peak flatten into a trapezium."""

    def draw(first: int, second: int) -> View:
        roll = die(first) + die(second)
        modes, end = roll.modes, roll.highest + 1
        most = roll.counts[modes[0]]
        if first == second:
            shape, top, cap = "triangle", f"the peak is {counted(most, 'way')}, at {modes[0]}", ""
        else:
            shape, cap = "trapezium", f", {most}"
            top = f"the top is flat at {counted(most, 'way')}, from {modes[0]} to {modes[-1]}"
        return View(
            [
                grid(first, second, highlight=lambda a, b: a + b in modes),
                bars(roll.counts, title=f"d{first} + d{second} makes a {shape}", highlight=modes),
            ],
            f"A {shape}: {top}. For a total s from 2 to {roll.highest}, ways = min(s − 1, {end} − s{cap}).",
        )

    return Explorer(
        "From triangle to trapezium",
        draw,
        [
            slider("first", "First die’s sides", 2, 20, first),
            slider("second", "Second die’s sides", 2, 20, second),
        ],
    )
