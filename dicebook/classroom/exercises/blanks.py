"""A tree, a Venn diagram or a table with some entries to fill in."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from dicebook.classroom.exercises import markup
from dicebook.classroom.exercises.exercise import Exercise, Level, Mistake, Prompt, Verdict, Wrong
from dicebook.classroom.exercises.form import Form
from dicebook.classroom.exercises.marking import Span
from dicebook.classroom.exercises.number import NumberQuestion
from dicebook.classroom.panel import State
from dicebook.classroom.parts import Box, Control, Html, Part, row, text_box
from dicebook.pictures.canvas import WIDTH
from dicebook.pictures.diagram import Diagram, ruled
from dicebook.pictures.tables import Table

_ALL_RIGHT = "Every entry is correct."
_HEADING = "**Look at the box for “{}”.**"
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
    """A response has a line for each entry. Its twin is `markBlanks` in `marker/index.ts`."""

    _form = "blanks"

    def __init__(self, prompt: Prompt, diagram: object, blanks: object, wrong: object) -> None:
        super().__init__(prompt)
        if self._level == "guess":
            raise self._author_error("a diagram to fill in cannot be a guess. Choose another level.")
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
        for name, entry in self._entries.items():
            for each in entry._mistakes:
                lines = (
                    each.response if one is entry else one._answer_as_asked for one in self._entries.values()
                )
                response = "\n".join(map(str, lines))
                self._mistakes.append(Mistake(f"{each.name} for “{name}”", response, each.feedback))
            self._misconceptions |= entry._misconceptions
        self._blank = self._layout.draw(self._entries)

    def _entry(self, prompt: Prompt, name: str, wrong: object) -> NumberQuestion:
        """One box. Its reason covers every number below its answer, and every number above."""
        entry = NumberQuestion(prompt, self._places[name].words, wrong, False, box=name)
        scheme, reason = entry._scheme, self._reasons[name]
        rest = [(Span(None, scheme.answer), reason), (Span(scheme.answer, None), reason)]
        entry._scheme = replace(scheme, spans=[*scheme.spans, *rest])
        return entry

    def check(self, response: object) -> Verdict:
        """The verdict on the first entry that cannot be read, or else on the first that is not right."""
        lines = self._lines(response if isinstance(response, str) else "")
        verdicts = {label: entry.check(lines[label]) for label, entry in self._entries.items()}
        faults = [(label, each) for label, each in verdicts.items() if each.status != "right"]
        if not faults:
            return super().check(response)
        label, verdict = min(faults, key=lambda fault: fault[1].status != "unreadable")
        return replace(verdict, message=f"{_HEADING.format(label)}\n\n{verdict.message}")

    def _judge(self, response: object) -> Verdict:
        return Verdict("right", _ALL_RIGHT)

    def _prove(self) -> None:
        for entry in self._entries.values():
            entry._prove()

    def _right_response(self) -> object:
        return "\n".join(entry._answer_as_asked for entry in self._entries.values())

    def _marking(self) -> dict[str, Any]:
        entries = [
            {"heading": markup.html(_HEADING.format(label)), "scheme": entry._marking()}
            for label, entry in self._entries.items()
        ]
        return {"entries": entries, "right": self.check(self._right_response()).to_json()}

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
            "entries": [[name, entry._answer] for name, entry in self._entries.items()],
            "reasons": [[name, markup.html(reason)] for name, reason in self._reasons.items()],
        }

    def _lines(self, response: str) -> dict[str, str]:
        return dict(zip(self._entries, response.split("\n") + [""] * len(self._entries), strict=False))

    def _controls(self, response: str, check: Control) -> Sequence[Part]:
        # A stock widget takes a class but no style, so each place on the diagram gets a class of its own.
        boxes, rules = [], ""
        for number, (name, line) in enumerate(self._lines(response).items()):
            entry = self._places[name]
            left, top = 100 * entry.x / WIDTH, 100 * (entry.y + entry.lift) / self._layout.height
            place = f"db-at-{10 * left:.0f}-{10 * top:.0f}"
            rules += f".{place}{{left:{left:.1f}%;top:{top:.1f}%}}"
            boxes.append(text_box(f"entry-{number}", name, line, enter="check", classes=place))
        drawing = Html("db-drawing", f"<style>{rules}</style>{self._blank.svg}")
        return [Box("db-blanks", [drawing, *boxes]), row([check], "db-reply")]

    def _edited(self, response: str, name: str, value: Any) -> str:
        lines = enumerate(self._lines(response).values())
        typed = [str(value).replace("\n", " ") if name == f"entry-{at}" else line for at, line in lines]
        return "\n".join(typed) if any(typed) else ""
