"""Two dice taken from a bag, on a tree diagram."""

from dicebook.classroom.explorers.frame import Explorer, View
from dicebook.classroom.parts import menu, slider, switch
from dicebook.pictures import chance, tree
from dicebook.pictures.bag import dice_bag

_EVENTS = {
    "The same colour": [("Blue", "Blue"), ("White", "White")],
    "Different colours": [("Blue", "White"), ("White", "Blue")],
    "Both blue": [("Blue", "Blue")],
    "At least one blue": [("Blue", "Blue"), ("Blue", "White"), ("White", "Blue")],
    "The second is blue": [("Blue", "Blue"), ("White", "Blue")],
}


def explore_bag(blue: int = 3, white: int = 2) -> Explorer:
    """Fill a bag with up to ten dice of each colour, and take two, with or without replacement."""
    return Explorer(
        "Take two dice from a bag",
        _draw,
        [
            slider("blue", "Blue dice", 1, 10, blue),
            slider("white", "White dice", 1, 10, white),
            menu("event", "Event", _EVENTS, "The same colour"),
            switch("replace", "Put the first die back"),
        ],
    )


def _draw(blue: int, white: int, event: str, replace: bool) -> View:
    bag, size = {"Blue": blue, "White": white}, blue + white
    size_after = size if replace else size - 1
    pairs, ways, branches = size * size_after, {}, []
    for first, count in bag.items():
        seconds = []
        for second in bag:
            left = bag[second] - 1 if second == first and not replace else bag[second]
            ways[first, second] = count * left
            seconds.append((second, f"{left}/{size_after}", f"{count * left}/{pairs}"))
        branches.append((first, f"{count}/{size}", seconds))
    paths = _EVENTS[event]
    title = "With replacement" if replace else "Without replacement"
    picture = tree(branches, title=title, stages=["First die", "Second die", "Path"], highlight=paths)
    working = " + ".join(f"{ways[each]}/{pairs}" for each in paths) + " = " if paths[1:] else ""
    total = chance(sum(ways[each] for each in paths), pairs)
    return View([dice_bag(blue, white), picture], f"P({event.lower()}) = {working}{total}.")
