"""Two events on the grid, with every probability that they make between them."""

from collections.abc import Callable, Mapping
from itertools import product

from dicebook import DiceError
from dicebook.classroom.explorers.frame import Explorer, View
from dicebook.classroom.parts import menu
from dicebook.pictures import chance, grid
from dicebook.pictures.tables import Table

_ROLLS = frozenset(product(range(1, 7), range(1, 7)))
_SHOWN = (("All the rolls", ""), ("Given A", "A"), ("Given B", "B"))


def explore_events(events: Mapping[str, Callable[[int, int], object]]) -> Explorer:
    """Choose two events, and see their regions, their probabilities and whether they are independent.

    Each event is a name and a test of two d6, the blue one first, as in
    ``{"A double": lambda blue, white: blue == white}``. It starts on the first two.
    """
    if not isinstance(events, Mapping) or len(events) < 2 or not all(map(callable, events.values())):
        raise DiceError('Give two or more named events, each like "A double": lambda a, b: a == b.')
    regions = {str(name): frozenset(roll for roll in _ROLLS if test(*roll)) for name, test in events.items()}
    for name, region in regions.items():
        if not region:
            raise DiceError(f"No roll of two d6 fits “{name}”. Give only events that can happen.")

    def draw(first: str, second: str, given: str) -> View:
        a, b, size = regions[first], regions[second], len(_ROLLS)
        chosen = {"A": a, "B": b}
        both, left = len(a & b), chosen.get(given)
        picture = grid(
            highlight=a,
            ring=b,
            given=left,
            key=("Event A", "Event B"),
            names=("Blue die", "White die"),
            title=f"Given {given}: {len(left)} of the {size} rolls" if left else f"All {size} rolls",
        )
        rows = [
            ("Event", "Probability"),
            ("A", chance(len(a), size)),
            ("B", chance(len(b), size)),
            ("A and B", chance(both, size)),
            ("A or B", chance(len(a | b), size)),
            ("A given B", chance(both, len(b))),
            ("B given A", chance(both, len(a))),
        ]
        table = Table(
            "Probabilities of the two events", rows, {"A": "B given A", "B": "A given B"}.get(given)
        )
        news, asked = ("A", "B") if given == "A" else ("B", "A")
        before, out_of = len(chosen[asked]), len(chosen[news])
        change, after = both * size - before * out_of, chance(both, out_of)
        if change:
            says = (
                f"{'raises' if change > 0 else 'lowers'} the probability of {asked} from "
                f"{chance(before, size)} to {after}. The events are not independent."
            )
        else:
            says = f"leaves the probability of {asked} at {after}. The events are independent."
        return View([picture, table], f"Knowing {news} {says}")

    names = list(regions)
    return Explorer(
        "Choose two events",
        draw,
        [
            menu("first", "Event A", names, names[0]),
            menu("second", "Event B", names, names[1]),
            menu("given", "Show", _SHOWN, ""),
        ],
    )
