"""A score sheet for real turns of Psycho Dice: how many scored zero?"""

from collections.abc import Sequence
from fractions import Fraction
from html import escape
from typing import Any

from dicebook import DiceError, PsychoDice
from dicebook._text.wording import counted
from dicebook.classroom.panel import Panel, State
from dicebook.classroom.parts import Html, Part, button, key, row
from dicebook.classroom.tally.experiment import MOST_ROLLS, Group
from dicebook.classroom.tally.record import Record, typed_count
from dicebook.classroom.tally.theory import usual_range
from dicebook.pictures import Picture, canvas, chance, percent
from dicebook.pictures.palette import INK, MARK, QUIET, paint, pen

Turns = dict[str, int]  # how many turns were "zero", and how many "scored"


def score_sheet(id: str, *, theory: bool = True) -> Panel:
    """A panel that records real turns of Psycho Dice, and shows the share of zero turns against theory.

    Its data is saved under `id`. With `theory=False` it shows the share alone, and gives nothing away.
    """
    return _ScoreSheet(id, theory)


def _checked(turns: Turns) -> Turns:
    if not all(type(n) is int and n >= 0 for n in turns.values()) or sum(turns.values()) > MOST_ROLLS:
        raise DiceError(f"A score sheet holds up to {MOST_ROLLS:,} turns. Check the counts.")
    return turns


def _gauge(zero: int, turns: int, theory: Fraction | None, says: str) -> Picture:
    """A line from 0% to 100%, with theory, the usual range and the sheet's own share on it."""

    def x(share: Fraction) -> float:
        return 24 + 348 * float(share)

    shapes = [canvas.path("M24 62H372", pen(QUIET, 1.5))]
    for share in (Fraction(quarter, 4) for quarter in range(5)):
        shapes.append(canvas.path(f"M{x(share)} 62v5", pen(QUIET, 1.5)))
        shapes.append(canvas.text(x(share), 80, percent(share, 0)))
    if theory is not None:
        band = paint(QUIET, tint=0.35)
        if turns:
            low, high = (x(Fraction(end, turns)) for end in usual_range(turns, theory))
            shapes.append(canvas.box(low, 34, high - low, 28, band, 2, "band"))
        shapes += [
            canvas.path(f"M{x(theory):.1f} 29V62", pen(INK, 2.5), "theory"),
            canvas.path("M72 97v16", pen(INK, 2.5)),
            canvas.text(82, 105, f"theory {percent(theory, 2)}", "start"),
            canvas.box(220, 98, 14, 14, band, 2),
            canvas.text(240, 105, "usual range", "start"),
        ]
    if turns:
        share = Fraction(zero, turns)
        shapes.append(canvas.disc(x(share), 48, 7, paint(MARK, INK, 1.5), "share"))
        shapes.append(canvas.text(min(max(x(share), 60), 340), 14, f"yours {percent(share)}", bold=True))
    alt = f"The share of zero turns, on a line from 0% to 100%. {says}"
    return canvas.picture(shapes, 90 if theory is None else 118, alt)


def _with(turns: Turns, which: str, count: int) -> tuple[Turns, str]:
    after = _checked(turns | {which: count})
    return after, f"{counted(sum(after.values()), 'turn')} so far."


class _ScoreSheet(Record[Turns]):
    def __init__(self, id: str, theory: bool) -> None:
        super().__init__(id, "Score sheet: how many turns score zero?", {"zero": 0, "scored": 0})
        self._theory = PsychoDice().zero_probability if theory else None

    def groups(self, data: Turns) -> Sequence[Group]:
        return [Group("", dict(enumerate(data.values())))]

    def report(self, groups: Sequence[Group]) -> dict[str, Any]:
        zero, scored = (sum(group.counts[which] for group in groups) for which in (0, 1))
        says = self._reading(zero, zero + scored)
        return {
            "counts": {"zero": zero, "scored": scored},
            "says": f"{counted(len(groups), 'sheet')}. {says}",
            "html": _gauge(zero, zero + scored, self._theory, says).svg,
        }

    def _invitation(self, state: State) -> str:
        return "Play a turn with five dice, then tap how it ended."

    def _packed(self, data: Turns) -> dict[str, Any]:
        return data

    def _unpacked(self, saved: Any) -> Turns:
        return _checked({which: saved[which] for which in self._empty})

    def _act(self, state: State, name: str, value: Any) -> State:
        turns, (action, _, which) = self._data(state), name.partition("-")
        if action == "tap" and which in turns:
            return self._changed(state, *_with(turns, which, turns[which] + 1))
        if action == "count" and which in turns:
            return self._edited(state, name, value, lambda turns: _with(turns, which, typed_count(value)))
        return state

    def view(self, state: State) -> Sequence[Part]:
        zero, scored = self._data(state).values()
        turns, says = zero + scored, self._reading(zero, zero + scored)
        keys = [key("zero", "Zero turn", zero), key("scored", "Scored", scored)]
        boxes = [
            self._box(state, "count-zero", "Zero turns", str(zero or ""), "Turns that scored zero"),
            self._box(state, "count-scored", "Other turns", str(scored or ""), "Turns that scored"),
        ]
        return [
            Html("db-title", self.title),
            row([*keys, button("undo", "Undo"), button("clear", "Clear")]),
            row(boxes),
            self._feedback(state),
            Html("db-stage", _gauge(zero, turns, self._theory, says).svg),
            Html("db-says", escape(says)),
        ]

    def text(self, state: State) -> str:
        zero, scored = self._data(state).values()
        return f"{self.title}\n{self._reading(zero, zero + scored)}"

    def _reading(self, zero: int, turns: int) -> str:
        if self._theory is None:
            return f"Zero turns: {chance(zero, turns)}." if turns else "No turns yet."
        if not turns:
            return f"No turns yet. In theory, {percent(self._theory, 2)} of turns score zero."
        low, high = usual_range(turns, self._theory)
        place = "below" if zero < low else "above" if zero > high else "within"
        return (
            f"Zero turns: {chance(zero, turns)}. That is {place} the usual range: "
            f"in {counted(turns, 'turn')}, chance gives {low:,} to {high:,} at least 19 times in 20."
        )
