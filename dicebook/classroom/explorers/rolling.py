"""Simulated rolls against theory. On the site the page can roll too; see dicebook_site/pages/rolling.py."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import partial

from dicebook._text.numbers import magnitude
from dicebook.classroom.explorers.drawable import drawable
from dicebook.classroom.explorers.frame import Explorer, Luck, Values, View, batch_buttons
from dicebook.classroom.explorers.throws import roll_batch, tray
from dicebook.classroom.parts import button
from dicebook.notation import result_name
from dicebook.pictures import Picture, bars, canvas, chance, percent
from dicebook.pictures.heights import leaders

_FIRST_ROLLS, _FIRST_SEED = 30, 1
BATCHES = {"once": 1, "hundred": 100, "ten_thousand": 10_000}


def explore_rolling(roll: str = "2d6", *, seed: int | None = None) -> Explorer:
    """Roll 1, 100 or 10,000 times, and watch the bars settle towards theory.

    Everyone starts from the same 30 rolls. After that each reader's rolls differ, unless you give ``seed``.
    """
    return Rolling(roll, seed)


class Rolling(Explorer):
    """It remembers the `counts` of its bars, the faces of the `last` throw, and a lone `latest` total."""

    def __init__(self, roll: str, seed: int | None) -> None:
        self.roll, self.piles = roll, drawable(roll)
        chances = self.piles.chances
        self.likeliest = max(chances, key=lambda pile: (pile not in self.piles.open, chances[pile]))
        self._expected, verb = percent(chances[self.likeliest]), "rolled"
        if result_name(roll) == "result":
            verb = "got"
        # The page fills in the same sentences.
        self.words = {
            "one": "1 simulated roll of {roll}",
            "many": "{rolls} simulated rolls of {roll}",
            "news": f"You {verb} {{total}}.",
            "lead": "The tallest bar is at {top}.",
            "tie": "There are {tied} bars tied for tallest.",
            "share": f"So far {self.likeliest} has come up in {{chance}} of the rolls, "
            f"and theory says {self._expected}.",
        }
        # The axis ends at the first of these shares that is high enough, so it seldom moves.
        powers = range(magnitude(chances[self.likeliest]), 0)
        rounded = (
            Fraction(halves, 2) * Fraction(10) ** power for power in powers for halves in (2, 3, 4, 6, 10)
        )
        self.tops = [top for top in [*rounded, Fraction(1)] if top >= max(chances.values())]
        empty: Values = {"counts": [0] * len(chances), "latest": [], "last": None}
        first = self.piles.roll.sample(_FIRST_ROLLS, seed=_FIRST_SEED)
        super().__init__(
            "Roll, and compare with theory",
            self._view,
            [*batch_buttons("Roll", BATCHES), button("again", "Start again")],
            memory=empty | {"counts": self._piled(empty["counts"], first)},
            actions={"again": lambda _: empty},
            rolls={name: partial(self._roll_on, times) for name, times in BATCHES.items()},
            seed=seed,
        )

    def dice(self, last: list[int] | None, rolls: int, is_alone: bool) -> Picture:
        """The tray. `is_alone` says that the throw was not the last of a batch."""
        return tray(self.roll, last, rolls, "" if is_alone else "Last roll. ")

    def chart(self, seen: Mapping[int, int], rolls: int, latest: list[int], title: str, lead: str) -> Picture:
        """Each bar as a share of `rolls`. The `lead` ends its alt text."""
        chances = self.piles.chances
        return bars(
            seen,
            title=title,
            x_label=self.piles.axis(result_name(self.roll)),
            y_label="Share of the rolls",
            out_of=rolls,
            up_to=next(top * rolls for top in self.tops if top * rolls >= max(seen.values())),
            theory={total: each * rolls for total, each in chances.items()},
            highlight=list(map(self.piles.of, latest)),
            landing=latest[0] if latest and latest[0] in chances else None,
            alt=f"{title}. A bar chart from {min(chances)} to {max(chances)}, with dashes for theory. {lead}",
        )

    def _piled(self, counts: list[int], thrown: list[int]) -> list[int]:
        new = Counter(map(self.piles.of, thrown))
        return [old + new[pile] for pile, old in zip(self.piles.chances, counts, strict=True)]

    def _roll_on(self, times: int, values: Values, luck: Luck) -> Values:
        totals, faces = roll_batch(self.roll, self.piles.roll, times, luck)
        counts = self._piled(values["counts"], totals)
        return {"counts": counts, "latest": totals if times == 1 else [], "last": faces}

    def _view(self, counts: list[int], latest: list[int], last: list[int] | None) -> View:
        seen, rolls, words = dict(zip(self.piles.chances, counts, strict=True)), sum(counts), self.words
        title = words["one" if rolls == 1 else "many"].format(rolls=f"{rolls:,}", roll=self.roll)
        if rolls:
            top = list(map(self.piles.name, leaders(seen)))
            lead = words["tie" if top[1:] else "lead"].format(top=top[0], tied=len(top))
            news = [words["news"].format(total=total) for total in latest]
            says = " ".join([*news, lead, words["share"].format(chance=chance(seen[self.likeliest], rolls))])
        else:
            lead = "No rolls yet."
            says = f"{lead} The dashes show theory: {self.likeliest} has a probability of {self._expected}."
        chart = self.chart(seen, rolls or 1, latest, title, lead)
        return View([canvas.stacked(self.dice(last, rolls, bool(latest)), chart)], says)
