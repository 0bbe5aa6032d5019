"""A score sheet for real turns of Psycho Dice: how many scored zero?"""

from collections.abc import Sequence
from fractions import Fraction
from html import escape
from typing import Any

from dicebook import DiceError, PsychoDice
from dicebook._text.wording import counted
from dicebook.classroom.panel import Panel, State
from dicebook.classroom.parts import Html, Part, button, row
from dicebook.classroom.tally.experiment import MOST_ROLLS, Group
from dicebook.classroom.tally.record import Record, typed_count
from dicebook.classroom.tally.theory import usual_range
from dicebook.pictures import Picture, canvas, chance, percent
from dicebook.pictures.palette import INK, MARK, QUIET, paint, pen

Turns = tuple[int, int]  # how many scored zero, and how many scored

_KEYS, _BOXES = ("tap-zero", "tap-scored"), ("count-zero", "count-scored")


def score_sheet(id: str, *, theory: bool = True) -> Panel:
    """A panel that records real turns of Psycho Dice, and shows the share of zero turns against theory.

    Its data is saved under `id`. With `theory=False` it shows the share alone, and gives nothing away.
    """
    return _ScoreSheet(id, theory)


def _checked(zero: int, scored: int) -> Turns:
    if not all(type(n) is int and n >= 0 for n in (zero, scored)) or zero + scored > MOST_ROLLS:
        raise DiceError(f"A score sheet holds up to {MOST_ROLLS:,} turns. Check the counts.")
    return zero, scored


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
        at = x(Fraction(zero, turns))
        shapes.append(canvas.disc(at, 48, 7, paint(MARK, INK, 1.5), "share"))
        shapes.append(
            canvas.text(min(max(at, 60), 340), 14, f"yours {percent(Fraction(zero, turns))}", bold=True)
        )
    alt = f"The share of zero turns, on a line from 0% to 100%. {says}"
    return canvas.picture(shapes, 90 if theory is None else 118, alt)


def _with(turns: Turns, which: int, count: int) -> tuple[Turns, str]:
    after = _checked(count, turns[1]) if which == 0 else _checked(turns[0], count)
    return after, f"{counted(sum(after), 'turn')} so far."


class _ScoreSheet(Record[Turns]):
    def __init__(self, id: str, theory: bool) -> None:
        super().__init__(id, "Score sheet: how many turns score zero?", (0, 0))
        self._theory = PsychoDice().zero_probability if theory else None

    def groups(self, data: Turns) -> Sequence[Group]:
        return [Group("", dict(enumerate(data)))]

    def report(self, groups: Sequence[Group]) -> dict[str, Any]:
        zero, scored = (sum(group.counts[which] for group in groups) for which in (0, 1))
        says = self._reading(zero, zero + scored)
        return {
            "counts": self._packed((zero, scored)),
            "says": f"{counted(len(groups), 'sheet')}. {says}",
            "html": _gauge(zero, zero + scored, self._theory, says).svg,
        }

    def _invitation(self, state: State) -> str:
        return "Play a turn with five dice, then tap how it ended."

    def _packed(self, data: Turns) -> dict[str, Any]:
        return {"zero": data[0], "scored": data[1]}

    def _unpacked(self, saved: Any) -> Turns:
        return _checked(saved["zero"], saved["scored"])

    def _act(self, state: State, name: str, value: Any) -> State:
        if name in _KEYS:
            turns, which = self._data(state), _KEYS.index(name)
            return self._changed(state, *_with(turns, which, turns[which] + 1))
        if name in _BOXES:
            which = _BOXES.index(name)
            return self._edited(state, name, value, lambda turns: _with(turns, which, typed_count(value)))
        return state

    def view(self, state: State) -> Sequence[Part]:
        zero, scored = self._data(state)
        turns, says = zero + scored, self._reading(zero, zero + scored)
        keys = zip((*_KEYS, "undo", "clear"), ("Zero turn", "Scored", "Undo", "Clear"), strict=True)
        boxes = [
            self._box(state, _BOXES[0], "Zero turns", str(zero or ""), "Turns that scored zero"),
            self._box(state, _BOXES[1], "Other turns", str(scored or ""), "Turns that scored"),
        ]
        return [
            Html("db-title", self.title),
            row(button(*key) for key in keys),
            row(boxes),
            self._feedback(state),
            Html("db-stage", _gauge(zero, turns, self._theory, says).svg),
            Html("db-says", escape(says)),
        ]

    def text(self, state: State) -> str:
        zero, scored = self._data(state)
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
