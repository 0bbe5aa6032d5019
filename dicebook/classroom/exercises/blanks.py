"""A tree, a Venn diagram or a table with some entries to fill in."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from dicebook.classroom.exercises import markup
from dicebook.classroom.exercises.exercise import Exercise, Level, Prompt, Wrong
from dicebook.classroom.exercises.form import Form
from dicebook.classroom.exercises.marking import Span
from dicebook.classroom.exercises.number import NumberQuestion
from dicebook.classroom.exercises.scheme import Mistake
from dicebook.classroom.exercises.schemes import BlanksScheme
from dicebook.classroom.panel import State
from dicebook.classroom.parts import Box, Control, Html, Part, row, text_box
from dicebook.pictures.canvas import WIDTH
from dicebook.pictures.diagram import Diagram, ruled
from dicebook.pictures.tables import Table

_IN_BLACK = "color:#000;--db-main:#000;--db-mark:#000;--db-third:#000;--db-quiet:#000"


def ask_blanks(
    id: str,
    question: str,
    diagram: Diagram | Table,
    *,
    blanks: Mapping[str, str],
    hint: str,
    solution: str,
    wrong: Mapping[str, Wrong] | None = None,
    level: Level = "check",
) -> Exercise:
    """A finished `tree`, `venn` or `table`, with some of its numbers hidden for the reader to fill in.

    :param blanks: the name of each entry to hide, in the order to work them out, with the reason to give
        for any wrong value.
    :param wrong: for any of those names, the wrong values to expect, as for :func:`ask_number`.
    """
    return _Blanks(Prompt(id, question, hint, solution, level), diagram, blanks, wrong or {})


class _Blanks(Form):
    _form = "blanks"
    _never_a_guess = "a diagram to fill in"
    _scheme: BlanksScheme

    def __init__(self, prompt: Prompt, diagram: object, blanks: object, wrong: object) -> None:
        super().__init__(prompt)
        if not isinstance(diagram, Diagram | Table):
            raise self._author_error("the diagram must come from pictures.tree, venn or table.")
        self._layout = (ruled(diagram) if isinstance(diagram, Table) else diagram).layout
        self._places = {entry.name: entry for entry in self._layout.entries}
        if not isinstance(blanks, Mapping) or not blanks or not blanks.keys() <= self._places.keys():
            names = ", ".join(map(repr, self._places))
            raise self._author_error(f"`blanks` is a dict of reasons, whose keys are among {names}.")
        if not isinstance(wrong, Mapping) or not wrong.keys() <= blanks.keys():
            raise self._author_error("`wrong` is a dict whose keys are among those of `blanks`.")
        self._reasons = {name: self._required_text("a reason", each) for name, each in blanks.items()}
        self._entries = {name: self._entry(prompt, name, wrong.get(name)) for name in blanks}
        self._answer = "; ".join(f"{name}: {entry._answer}" for name, entry in self._entries.items())
        self._scheme = BlanksScheme(tuple((name, entry._scheme) for name, entry in self._entries.items()))
        right = {name: entry._right_response() for name, entry in self._entries.items()}
        self._mistakes = [
            each._replace(
                name=f"{each.name} for “{name}”", example="\n".join((right | {name: each.response}).values())
            )
            for name, entry in self._entries.items()
            for each in entry._mistakes
        ]
        self._blank = self._layout.draw(self._entries)

    def _entry(self, prompt: Prompt, name: str, wrong: object) -> NumberQuestion:
        """One box. Its reason covers every number below its answer, and every number above."""
        entry = NumberQuestion(prompt, self._places[name].words, wrong, False, box=name)
        scheme, reason = entry._scheme, Mistake("anything else", self._reasons[name])
        rest = [(Span(None, scheme.answer), reason), (Span(scheme.answer, None), reason)]
        entry._scheme = replace(scheme, spans=(*scheme.spans, *rest))
        return entry

    def _prove(self) -> None:
        for entry in self._entries.values():
            entry._prove()

    def _right_response(self) -> object:
        return "\n".join(entry._right_response() for entry in self._entries.values())

    def _identity(self) -> object:
        return [entry._identity() for entry in self._entries.values()]

    def _worded_identity(self) -> object:
        return self._answer, repr(self._blank)

    def _question_text(self) -> str:
        return f"{self._question}\n{self._blank!r}"

    def text(self, state: State) -> str:
        reasons = (f"Reason for “{name}”: {reason}" for name, reason in self._reasons.items())
        return "\n".join([super().text(state), *reasons])

    def details(self) -> dict[str, Any]:
        filled = self._layout.draw(self._entries, filled=True)
        return super().details() | {
            "blank": f'<div class="diagram" style="{_IN_BLACK}">{self._blank.svg}</div>',
            "filled": f'<div class="diagram" style="{_IN_BLACK}">{filled.svg}</div>',
            "reasons": [[name, markup.html(reason)] for name, reason in self._reasons.items()],
        }

    def _controls(self, response: str, check: Control) -> Sequence[Part]:
        # A stock widget takes a class but no style, so each place on the diagram gets a class of its own.
        boxes, rules = [], ""
        for number, (name, line) in enumerate(self._scheme.lines(response).items()):
            entry = self._places[name]
            left, top = 100 * entry.x / WIDTH, 100 * (entry.y + entry.lift) / self._layout.height
            place = f"db-at-{10 * left:.0f}-{10 * top:.0f}"
            rules += f".{place}{{left:{left:.1f}%;top:{top:.1f}%}}"
            boxes.append(text_box(f"entry-{number}", name, line, enter="check", classes=place))
        drawing = Html("db-drawing", f"<style>{rules}</style>{self._blank.svg}")
        return [Box("db-blanks", [drawing, *boxes]), row([check], "db-reply")]

    def _edited(self, response: str, name: str, value: Any) -> str:
        lines = enumerate(self._scheme.lines(response).values())
        typed = [str(value).replace("\n", " ") if name == f"entry-{at}" else line for at, line in lines]
        return "\n".join(typed) if any(typed) else ""
