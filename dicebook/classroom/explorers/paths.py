"""The paths to a zero turn, one at a time."""

from itertools import accumulate, pairwise

from dicebook import PsychoDice
from dicebook.classroom.explorers.frame import Explorer, View
from dicebook.classroom.parts import button, menu
from dicebook.pictures import bars, fraction, percent, turn_graph


def explore_paths() -> Explorer:
    """Pick one of the 16 paths to a zero turn, see its edges multiply, and watch the paths add up."""
    game = PsychoDice()
    paths = dict(enumerate(game.paths(), start=1))
    chances = {number: game.path_probability(path) for number, path in paths.items()}
    running = dict(zip(paths, accumulate(chances.values()), strict=True))
    routes = {number: " → ".join(map(str, path)) for number, path in paths.items()}
    names = [(f"No. {number}:  {route}", number) for number, route in routes.items()]

    def draw(number: int) -> View:
        path = paths[number]
        factors = " × ".join(fraction(game.step(*edge)) for edge in pairwise(path))
        product = f" = {fraction(chances[number])}" if len(path) > 2 else ""
        so_far = f"Paths 1 to {number} add to" if number > 1 else "The total so far is"
        total = percent(running[number], 2)
        ending = (
            f"All {number} paths add to {total}: the probability of a zero turn."
            if number == len(paths)
            else f"{so_far} {total}."
        )
        graph = turn_graph(game.step, game.dice, path=path, title=f"Path {number}: {routes[number]}")
        added = range(1, number + 1)
        chart = bars(chances, title=f"{so_far} {total}", x_label="Path", out_of=1, highlight=added)
        says = f"This path’s probability is {factors}{product} ≈ {percent(chances[number], 2)}. {ending}"
        return View([graph, chart], says)

    return Explorer(
        "Follow a path to zero",
        draw,
        [menu("number", "Path", names, 3), button("next", "Next path", "db-main")],
        actions={"next": lambda values: {"number": values["number"] % len(paths) + 1}},
    )
