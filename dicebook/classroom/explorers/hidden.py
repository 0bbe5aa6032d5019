"""A die whose probability of a six is a secret."""

from collections import Counter
from fractions import Fraction
from functools import partial
from random import Random

from dicebook._text.wording import counted
from dicebook.classroom.explorers.frame import Explorer, Luck, Values, View, batch_buttons
from dicebook.classroom.parts import button, slider
from dicebook.pictures import Picture, bars, canvas, chance, percent
from dicebook.pictures.axes import HEIGHT
from dicebook.pictures.palette import MAIN, paint

_FACES = range(1, 7)
_LOADED = [*range(5, 13), *range(21, 41)]  # the percentage of sixes, well clear of a fair die's
_FAIR_SHARE = 0.25
_BATCHES = {"ten": 10, "hundred": 100, "thousand": 1000}
_NEW_DIE: Values = {"weights": [], "counts": [0] * 6, "final": None, "too_soon": False}


def explore_hidden_die(*, seed: int | None = None) -> Explorer:
    """Roll a die that may be loaded, estimate its probability of a six, and then reveal the truth.

    The die is chosen at the first roll, so no page holds it. Each reader's differs, unless you give ``seed``.
    """

    def throw(times: int, values: Values, luck: Luck) -> Values:
        random = Random(luck())
        weights = values["weights"] or _secret_weights(random)
        new = Counter(random.choices(_FACES, weights, k=times))
        counts = [old + new[face] for face, old in zip(_FACES, values["counts"], strict=True)]
        return {"weights": weights, "counts": counts, "too_soon": False}

    def reveal(values: Values) -> Values:
        if not values["weights"]:
            return {"too_soon": True}
        return {"final": values["estimate"]} if values["final"] is None else {}

    return Explorer(
        "The hidden die",
        _draw,
        [
            *batch_buttons("Roll", _BATCHES),
            slider("estimate", "P(six) in %", 0, 50, 17),
            button("reveal", "Reveal"),
            button("again", "New die"),
        ],
        memory=_NEW_DIE,
        actions={"reveal": reveal, "again": lambda _: _NEW_DIE},
        rolls={name: partial(throw, times) for name, times in _BATCHES.items()},
        seed=seed,
    )


def _secret_weights(random: Random) -> list[int]:
    """The other five faces share equally what the six leaves."""
    if random.random() < _FAIR_SHARE:
        return [1] * 6
    sixes = random.choice(_LOADED)
    return [100 - sixes] * 5 + [5 * sixes]


def _unrolled() -> Picture:
    x, y = canvas.WIDTH / 2, HEIGHT / 2
    shapes = [
        canvas.box(x - 75, y - 75, 150, 150, paint(MAIN), 30),
        canvas.text(x, y, "?", bold=True, size=96, style="fill:#fff"),
    ]
    return canvas.picture(shapes, HEIGHT, "A die with a question mark on it. It has not been rolled yet.")


def _draw(estimate: int, weights: list[int], counts: list[int], final: int | None, too_soon: bool) -> View:
    rolls = sum(counts)
    if too_soon:
        return View([_unrolled()], "Roll the die first. Then set your estimate, and press Reveal.")
    if not rolls:
        return View([_unrolled()], "This die may be fair, or it may be loaded. Roll it to find out.")
    truth = [] if final is None else [Fraction(weight, sum(weights)) for weight in weights]
    chart = bars(
        dict(zip(_FACES, counts, strict=True)),
        title=f"{counted(rolls, 'simulated roll')} of the hidden die",
        x_label="Face",
        y_label="Relative frequency",
        out_of=rolls,
        highlight=[6],
        theory={face: rolls * each for face, each in enumerate(truth, start=1)},
    )
    seen = f"The relative frequency of a six is {chance(counts[-1], rolls)}."
    if final is None:
        return View([chart], f"{seen} Your estimate is {estimate}%. Roll again, or press Reveal.")
    kind = "fair" if len(set(weights)) == 1 else "loaded"
    return View([chart], f"The die is {kind}: P(six) is {percent(truth[-1])}. You said {final}%. {seen}")
