"""The panel in which a class enters and pools its rolls."""

from collections.abc import Sequence
from html import escape
from typing import Any

from dicebook._text.wording import counted
from dicebook.classroom.panel import Panel, State
from dicebook.classroom.parts import Box, Control, Html, Part, button, key, menu, row, text_box
from dicebook.classroom.tally import pooling, views
from dicebook.classroom.tally.cells import cell
from dicebook.classroom.tally.class_sheet import blank_csv, groups_csv
from dicebook.classroom.tally.experiment import MOST_BYTES, Experiment, Group, check_size, one_line, pooled
from dicebook.classroom.tally.groups import Groups
from dicebook.classroom.tally.record import Record, said, typed_count
from dicebook.errors import DiceError

_MOST_KEYS = 40
_TAP, _TYPE, _CODES = "Tap in rolls", "Type counts", "Pool by code"
_PASTE, _TABLE = "Paste or upload", "See every group"
_TASKS = {
    _TAP: "Roll your dice, and tap each {result} as it comes up.",
    _TYPE: "Under each {result}, type how many times it came up.",
    _CODES: "Type each group's code and press Enter, or paste a chat that holds the codes.",
    _PASTE: "Paste cells or upload a file. You will see how it is read before anything is added.",
    _TABLE: "Each row holds the counts of one group.",
}
_PASTE_HINT = "Copy cells from a spreadsheet and paste them here, or type one {result} on each line."
_NO_FILE: State = {"file": None, "sheet": "", "roles": {}}


def class_tally(id: str, roll: str = "2d6", *, title: str = "") -> Panel:
    """A panel that pools the real rolls of a class's groups, and shows them against theory.

    Its data is saved under `id`. `roll` is in dice notation, and may have up to 40 totals. A `title` takes
    the notation's place at the top.
    """
    return _ClassTally(id, Experiment(roll), title)


class _ClassTally(Record[Groups]):
    """The state also holds:

    - the `task`, and the text of `cells`, `chat` and `code`, less any codes already `taken` from that box;
    - the text of `rare`, the box for a total that has no key;
    - an uploaded `file`, with the `sheet` and `roles` chosen for it;
    - the groups that are `held` until a question is answered.
    """

    def __init__(self, id: str, experiment: Experiment, title: str) -> None:
        if len(experiment.piles.chances) > _MOST_KEYS:
            raise DiceError(f"A class tally has keys for {_MOST_KEYS} totals. Use fewer dice or sides.")
        super().__init__(id, f"Class tally: {title or experiment.notation}", Groups())
        self._experiment = experiment
        self._keys = {f"tap-{total}": total for total in experiment.piles.chances}
        self._boxes = {f"count-{total}": total for total in experiment.chances}

    def start(self) -> State:
        boxes = {"cells": "", "code": "", "taken": [], "chat": "", "rare": ""}
        return super().start() | _NO_FILE | boxes | {"task": _TAP, "held": []}

    def restore(self, state: State, saved: Any) -> State:
        """A tab stays on its own group, whichever one another tab has chosen."""
        after = super().restore(state, saved)
        groups, here = self._data(after), self._data(state).current.name
        names = [group.name for group in groups.all]
        if state["saved"] is not None and here in names:
            after["data"] = self._packed(groups._replace(chosen=names.index(here)))
        return after

    def step(self, state: State, name: str, value: Any) -> State:
        after = super().step(state, name, value)
        return after | {"held": []} if name == "clear" else after

    def groups(self, data: Groups) -> Sequence[Group]:
        return data.all

    def report(self, groups: Sequence[Group]) -> dict[str, Any]:
        everyone, experiment = pooled(groups), self._experiment
        size = f"{counted(everyone.rolls, 'roll')} by {counted(len(groups), 'group')}"
        return {
            "counts": {str(total): everyone.counts.get(total, 0) for total in experiment.listed(groups)},
            "says": f"{size}. {views.reading(everyone, experiment)}",
            "html": views.chart(everyone, experiment).svg,
        }

    def _invitation(self, state: State) -> str:
        return _TASKS[state.get("task", _TAP)].format(result=self._experiment.result)

    def _packed(self, data: Groups) -> dict[str, Any]:
        return {"roll": self._experiment.notation, "groups": _as_json(data.all), "chosen": data.chosen}

    def _unpacked(self, saved: Any) -> Groups:
        groups = tuple(_from_json(saved["groups"]))
        entries = [entry for group in groups for entry in group.counts.items()]
        sound = all(total in self._experiment.chances and type(n) is int and n > 0 for total, n in entries)
        names = {group.name.casefold() for group in groups} - {""}
        if not (sound and 0 < len(names) == len(groups) and saved["roll"] == self._experiment.notation):
            raise DiceError("other dice, or damaged")
        check_size(groups)
        chosen = saved.get("chosen")
        return Groups(groups, chosen if type(chosen) is int and 0 <= chosen < len(groups) else 0)

    def _act(self, state: State, name: str, value: Any) -> State:
        groups = self._data(state)
        match name:
            case _ if name in self._keys:
                return self._changed(state, *groups.tapped(self._keys[name]))
            case _ if name in self._boxes:
                total = self._boxes[name]
                return self._edited(state, name, value, lambda each: each.typed(total, typed_count(value)))
            case "name":
                return self._edited(state, name, value, lambda each: each.renamed(value))
            case "group" if value in range(len(groups.all)):
                return self._moved(state, groups._replace(chosen=value), f"Now on {groups.all[value].name}.")
            case "task" if value in _TASKS:
                on_task = state | {"task": value, "editing": ""}
                return said(on_task, self._invitation(on_task))
            case "new":
                return self._changed(state, *groups.extended())
            case "remove":
                return self._changed(state, *groups.without_current())
            case "code":
                taken = _still_in_the_box(state["taken"], value)
                return state | {"code": value.removeprefix("".join(taken)), "taken": taken}
            case "chat" | "rare":
                return state | {name: value}
            case "add-rare":
                return self._changed(state, *groups.tapped(self._rare(state["rare"]))) | {"rare": ""}
            case "add-codes":
                return self._add_codes(state)
            case "replace" | "keep-both" | "count-again" | "skip" if state["held"]:
                after, says, held = pooling.answered(groups, _from_json(state["held"]), name)
                return self._changed(state, after, says) | {"held": _as_json(held)}
            case "cells":
                return said(state, _TASKS[_PASTE]) | _NO_FILE | {"cells": value}
            case "upload":
                return said(state, _TASKS[_PASTE]) | _NO_FILE | {"file": value}
            case "cancel":
                return state | _NO_FILE
            case _ if name in ("add", "sheet") or name.startswith("role-"):
                return self._preview_step(state, name, value)
        return state

    def _rare(self, text: str) -> int:
        total = cell(text)
        if not isinstance(total, int):
            raise DiceError(f"Type one {self._experiment.result} in plain digits, and then add it.")
        if total not in self._experiment.chances:
            raise DiceError(self._experiment.why_not(total))
        return total

    def _add_codes(self, state: State) -> State:
        groups = self._data(state)
        after, says, held, left = pooling.with_codes(groups, state["code"], state["chat"], self._experiment)
        done = self._changed(state, after, says) | {"held": state["held"] + _as_json(held)}
        taken = state["taken"] if left["code"] else [*state["taken"], state["code"]]
        return done | left | {"taken": taken, "problem": any(left.values())}

    def _preview_step(self, state: State, name: str, value: Any) -> State:
        from dicebook.classroom.tally.importer.preview import Preview

        if not (state["file"] or state["cells"].strip()):
            raise DiceError("There is nothing to add yet. Paste some cells, or upload a file.")
        preview = Preview(state, self._experiment)
        if name != "add":
            return said(state, _TASKS[_PASTE]) | preview.choice(name, value)
        groups, says, held = self._data(state).joined(preview.read().groups)
        used = _NO_FILE | ({} if state["file"] else {"cells": ""})
        return self._changed(state, groups, says) | used | {"held": state["held"] + _as_json(held)}

    def view(self, state: State) -> Sequence[Part]:
        groups, experiment = self._data(state), self._experiment
        everyone = pooled(groups.all)
        top = [
            menu("group", "Group", ((each.name, n) for n, each in enumerate(groups.all)), groups.chosen),
            self._box(state, "name", "Name", groups.current.name),
            menu("task", "Task", _TASKS, state["task"]),
            button("new", "New group"),
        ]
        charts = (f"<div>{views.chart(each, experiment).svg}</div>" for each in (groups.current, everyone))
        link = views.download(self._id, groups_csv(groups.all, experiment), "Download CSV")
        download = Html("db-download", link if everyone.rolls else "")
        return [
            Html("db-title", escape(self.title)),
            row(top),
            Box("db-desk", [*self._desk(state, groups), button("undo", "Undo", "db-undo")]),
            self._feedback(state),
            Box("db-asking", pooling.question(groups, _from_json(state["held"]))),
            Html("db-group-code", views.code(groups.current, experiment)),
            Html("db-stage", f'<div class="db-pictures">{"".join(charts)}</div>'),
            Html("db-says", escape(views.reading(everyone, experiment))),
            row([button("remove", "Remove group"), button("clear", "Clear all"), download]),
        ]

    def _desk(self, state: State, groups: Groups) -> Sequence[Part]:
        """The controls for the chosen task."""
        experiment, counts = self._experiment, groups.current.counts
        box = text_box("rare", f"A {experiment.result} not shown above", state["rare"], enter="add-rare")
        add = button("add-rare", "Add one roll")
        rare = [row([box, add], "db-wide")] if experiment.piles.open else []
        if state["task"] == _TAP:
            return [*(key(str(each), str(each), counts.get(each, 0)) for each in self._keys.values()), *rare]
        if state["task"] == _TYPE:
            listed = experiment.listed([groups.current])
            boxes = (
                self._box(
                    state, name, str(total), str(counts.get(total, "")), f"How many times {total} came up"
                )
                for name, total in self._boxes.items()
                if total in listed or name in state["typed"]
            )
            return [*boxes, *rare]
        if state["task"] == _TABLE:
            return [Html("db-wide", views.table(groups.all, experiment))]
        if state["task"] == _CODES:
            hint = "Or paste a chat or a column of codes here."
            return [
                text_box("code", "Code", state["code"], enter="add-codes", classes="db-wide"),
                Control("area", "chat", "Chat", state["chat"], placeholder=hint, classes="db-wide"),
                button("add-codes", "Add codes", "db-main db-long"),
            ]
        hint = _PASTE_HINT.format(result=experiment.result)
        blank = views.download(f"{self._id}-blank", blank_csv(experiment), "Download a blank class sheet")
        shown: list[Part] = []
        if state["file"] or state["cells"].strip():
            from dicebook.classroom.tally.importer.preview import preview_parts

            shown += preview_parts(state, experiment)
        return [
            Html("db-wide db-download", blank),
            Control("area", "cells", "Cells", state["cells"], placeholder=hint, classes="db-wide"),
            Box("db-wide db-preview", shown),
            button("add", "Add this file" if state["file"] else "Add these cells", "db-main db-long"),
            Control("upload", "upload", "Upload a file", high=MOST_BYTES, classes="db-long"),
            *([button("cancel", "Cancel", "db-long")] if state["file"] else []),
        ]

    def text(self, state: State) -> str:
        groups = self._data(state)
        everyone = pooled(groups.all)
        charts = (repr(views.chart(each, self._experiment)) for each in (groups.current, everyone))
        return "\n".join([self.title, *charts, views.reading(everyone, self._experiment)])


def _still_in_the_box(taken: list[str], text: str) -> list[str]:
    """The codes that were added, but had not left the box when the reader began to type the next one."""
    runs = (taken[start:] for start in range(len(taken)))
    return next((run for run in runs if text.startswith("".join(run)) and text != "".join(run)), [])


def _as_json(groups: Sequence[Group]) -> list[dict[str, Any]]:
    return [{"name": name, "counts": {str(t): n for t, n in counts.items()}} for name, counts in groups]


def _from_json(groups: Any) -> list[Group]:
    return [Group(one_line(g["name"]), {int(t): n for t, n in g["counts"].items() if n}) for g in groups]
