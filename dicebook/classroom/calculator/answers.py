"""The calculator's chart and tables. Each stays small, however large the rolls are."""

from bisect import bisect_left
from collections.abc import Sequence
from fractions import Fraction
from html import escape
from itertools import combinations
from typing import NamedTuple

from dicebook import DiceError, Distribution, notation, roll_tree
from dicebook.classroom.calculator.question import MEASURES
from dicebook.distribution import from_table
from dicebook.pictures import Picture, bars, chance, compare, percent, whole
from dicebook.pictures.tables import Table

MOST_TOTALS = 20_000  # in a roll that is charted and listed
_MOST_ROWS, _RUN, _ENDS = 120, 15, 2  # a longer table shows one run of totals and its two ends
_LONGEST_NAME = 14


class Roll(NamedTuple):
    """One roll, which shows itself as the words for how it was read."""

    name: str  # short enough to head a column, and unlike the others
    text: str
    tree: roll_tree.Roll
    odds: Distribution

    def _repr_html_(self) -> str:
        return f"<b>{escape(self._label)}</b> is read as {escape(roll_tree.describe(self.tree))}."

    def __str__(self) -> str:
        return f"{self._label} is read as {roll_tree.describe(self.tree)}."

    @property
    def is_listed(self) -> bool:
        return self.odds._plan.fits(MOST_TOTALS)

    @property
    def _label(self) -> str:
        return self.text if self.name == self.text else f"{self.name}: {self.text}"

    def ways(self, measure: str, total: int) -> int:
        """The ways to make exactly, at least or at most this total."""
        table = self.odds._table
        if measure == "Exactly":
            return table.ways(total)
        if measure == "At most":
            return table.ways_at_most(total)
        return table.size - table.ways_at_most(total - 1)

    def share(self, measure: str, total: int) -> str:
        """Those ways as a percentage of all the rolls."""
        return percent(Fraction(self.ways(measure, total), self.odds.sample_space_size), 2)


def read(texts: Sequence[str]) -> list[Roll]:
    """The rolls that were typed. Every one is read before any is worked out."""
    rolls, trees = [], [notation.read(text) for text in texts]
    for number, (text, tree) in enumerate(zip(texts, trees, strict=True), 1):
        name = text if len(text) <= _LONGEST_NAME and texts.count(text) == 1 else f"Roll {number}"
        rolls.append(Roll(name, text, tree, from_table(roll_tree.count(tree))))
    return rolls


def facts(rolls: Sequence[Roll]) -> Table:
    """The range, mean, spread and so on, with a column for each roll."""
    columns = [roll.odds._summary.facts() for roll in rolls]
    rows = [[fact, *(column[fact] for column in columns)] for fact in columns[0]]
    return Table("Summary of each roll", [["Roll", *(roll.name for roll in rolls)], *rows])


def contests(rolls: Sequence[Roll]) -> Table:
    """For each pair of rolls, the chance that the first is higher, the same or lower."""
    rows = [["Head to head", "Wins", "Ties", "Loses"]]
    for one, other in combinations(rolls, 2):
        try:
            wins, loses = one.odds.beats(other.odds), other.odds.beats(one.odds)
            cells = [percent(each, 2) for each in (wins, 1 - wins - loses, loses)]
        except DiceError:
            cells = ["too large"] * 3
        rows.append([f"{one.name} against {other.name}", *cells])
    return Table("The probability that one roll beats another", rows)


def one_total(rolls: Sequence[Roll], total: int) -> Table:
    """The probabilities of one total. A sum of fair dice needs no table for these."""
    result = result_name(rolls)
    rows = [[result.title(), *(roll.name for roll in rolls)]]
    for measure in MEASURES:
        chances = (chance(roll.ways(measure, total), roll.odds.sample_space_size) for roll in rolls)
        rows.append([f"{measure} {whole(total)}", *chances])
    return Table(f"The probabilities of one {result}", rows)


def chart(rolls: Sequence[Roll], measure: str, total: int | None) -> Picture:
    """Bars for one roll, or a line for each of several."""
    result = result_name(rolls)
    title, x_label = f"The probability of {measure.lower()} each {result}", result.title()
    sizes = {roll.name: roll.odds.sample_space_size for roll in rolls}
    totals = _totals(rolls)
    series = {
        roll.name: roll.odds.counts if measure == "Exactly" else {x: roll.ways(measure, x) for x in totals}
        for roll in rolls
    }
    if len(rolls) > 1:
        return compare(series, title=title, x_label=x_label, out_of=sizes)
    name = rolls[0].name
    marked = [total] if total in series[name] and total is not None else []
    title = f"{name}: {title.lower()}"
    return bars(series[name], title=title, x_label=x_label, out_of=sizes[name], highlight=marked)


def listing(rolls: Sequence[Roll], measure: str, total: int | None) -> tuple[Table, str]:
    """A row for each total, and a note if some are left out. One roll has room for all three measures."""
    totals, result = _totals(rolls), result_name(rolls)
    shown: list[int | None] = [*totals]
    note = ""
    if len(totals) > _MOST_ROWS:
        centre = total if total is not None and totals[0] <= total <= totals[-1] else rolls[0].odds.median
        start = min(max(bisect_left(totals, centre) - _RUN // 2, 0), len(totals) - _RUN)
        places = sorted({*range(_ENDS), *range(start, start + _RUN), *range(len(totals))[-_ENDS:]})
        shown = []
        for place in places:
            shown += [totals[place]] if place == 0 or place - 1 in places else [None, totals[place]]
        note = f"These are {len(places)} of the {len(totals):,} {result}s. "
        note += f"Type a {result} above to see those near it."

    first = rolls[0]
    head = ["Ways", *MEASURES] if len(rolls) == 1 else [roll.name for roll in rolls]

    def row(x: int | None) -> list[str]:
        if x is None:
            return ["…"] * (len(head) + 1)
        if len(rolls) == 1:
            return [whole(x), whole(first.ways("Exactly", x)), *(first.share(each, x) for each in MEASURES)]
        return [whole(x), *(roll.share(measure, x) for roll in rolls)]

    rows = [[result.title() if len(rolls) == 1 else measure, *head], *map(row, shown)]
    return Table(f"The probabilities of each {result}", rows, None if total is None else whole(total)), note


def result_name(rolls: Sequence[Roll]) -> str:
    """What the rolls make: one die has a score, and any other roll has a total."""
    return "score" if all(roll_tree.is_one_die(roll.tree) for roll in rolls) else "total"


def _totals(rolls: Sequence[Roll]) -> list[int]:
    return sorted({total for roll in rolls for total in roll.odds.counts})
