"""Simulated rolls against theory."""

from collections import Counter
from fractions import Fraction
from functools import partial

from dicebook._text.wording import counted
from dicebook.classroom.explorers.drawable import drawable
from dicebook.classroom.explorers.frame import Explorer, Luck, Values, View
from dicebook.classroom.explorers.throws import Throw, throw, tray
from dicebook.classroom.naming import result_name
from dicebook.classroom.parts import button
from dicebook.pictures import bars, canvas, chance, percent

_FIRST_ROLLS, _FIRST_SEED = 30, 1


def explore_rolling(roll: str = "2d6", *, seed: int | None = None) -> Explorer:
    """Roll 1, 100 or 10,000 times, and watch the bars settle towards theory.

    Everyone starts from the same 30 rolls. After that each reader's rolls differ, unless you give ``seed``.
    """
    theory = drawable(roll)
    likeliest = theory.modes[0]

    def piled(counts: list[int], thrown: list[int]) -> list[int]:
        new = Counter(thrown)
        return [old + new[total] for total, old in zip(theory.counts, counts, strict=True)]

    def roll_on(times: int, values: Values, luck: Luck) -> Values:
        last = throw(roll, luck)
        counts = piled(values["counts"], [*theory.sample(times - 1, seed=luck()), last.total])
        return {"counts": counts, "latest": [last.total] if times == 1 else [], "last": list(last)}

    def draw(counts: list[int], latest: list[int], last: Throw | None) -> View:
        seen = Counter(dict(zip(theory.counts, counts, strict=True)))
        rolls = seen.total()
        out_of = rolls or 1
        chart = bars(
            seen,
            title=f"{counted(rolls, 'simulated roll')} of {roll}",
            x_label=result_name(roll).title(),
            y_label="Share of the rolls",
            out_of=out_of,
            theory={
                total: Fraction(ways * out_of, theory.sample_space_size)
                for total, ways in theory.counts.items()
            },
            highlight=latest,
            landing=latest[0] if latest else None,
        )
        chart = canvas.stacked(tray(roll, last, rolls, "" if latest else "Last roll. "), chart)
        expected = percent(theory.probability(likeliest))
        if not rolls:
            return View(
                [chart], f"No rolls yet. The dashes show theory: {likeliest} has a probability of {expected}."
            )
        most = max(seen.values())
        leaders = [total for total in seen if seen[total] == most]
        news = f"You rolled {latest[0]}. " if latest else ""
        lead = (
            f"The tallest bar is at {leaders[0]}."
            if len(leaders) == 1
            else f"There are {len(leaders)} bars tied for tallest."
        )
        share = f"So far {likeliest} has come up in {chance(seen[likeliest], rolls)} of the rolls"
        return View([chart], f"{news}{lead} {share}, and theory says {expected}.")

    empty: Values = {"counts": [0] * len(theory.counts), "latest": [], "last": None}
    return Explorer(
        "Roll, and compare with theory",
        draw,
        [
            button("once", "Roll once", "db-main"),
            button("hundred", "Roll 100"),
            button("ten_thousand", "Roll 10,000"),
            button("again", "Start again"),
        ],
        memory=empty | {"counts": piled(empty["counts"], theory.sample(_FIRST_ROLLS, seed=_FIRST_SEED))},
        actions={"again": lambda _: empty},
        rolls={
            "once": partial(roll_on, 1),
            "hundred": partial(roll_on, 100),
            "ten_thousand": partial(roll_on, 10_000),
        },
        seed=seed,
    )
