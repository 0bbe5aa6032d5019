"""Two records of one chapter, as one.

This is the rule that Load uses, in web/src/page/work/merge.ts, and a test holds the two equal.
"""

from math import inf
from typing import Any, NamedTuple, TypeAlias

from dicebook_site.marks.merge_answers import is_ahead, merge_answers
from dicebook_site.marks.merge_tallies import merge_tallies
from dicebook_site.marks.workbench import is_cell, number_in

Shelves: TypeAlias = dict[str, dict[str, Any]]

ANSWERS = ("answers", "practice")
_WHAT = {"edits": "the code in", "waiting": "the last taps in"}


class Lost(NamedTuple):
    """Something that there was no room for."""

    what: str
    was_added: bool


def merge(here: Shelves, added: Shelves) -> tuple[Shelves, list[Lost]]:
    """What has no history is taken from the added work, unless its answers show that it is the older."""
    is_stale = _goes_further(here, added) and not _goes_further(added, here)
    older, newer = (added, here) if is_stale else (here, added)
    merged: Shelves = {shelf: {} for shelf in here | added}
    lost: list[Lost] = []
    verdicts: list[tuple[str, str, Shelves]] = []
    for shelf in ANSWERS:
        for key in _keys(shelf, here, added):
            answer, is_newer, dropped = merge_answers(_at(older, shelf, key), _at(newer, shelf, key))
            side = newer if is_newer else older
            merged[shelf][key] = answer
            if dropped:
                lost.append(Lost(f"the answer “{dropped[:40]}” to {key.split(' ')[0]}", side is here))
            if shelf == "answers" and (cell := _cell_of(key, answer, here, added)):
                verdicts.append((key, cell, side))

    for key in _keys("data", here, added):
        merged["data"][key], names = merge_tallies(_at(older, "data", key), _at(newer, "data", key))
        for name in names:
            lost.append(Lost(f"the counts{name and f' of {name}'} in the tally {key}", older is added))

    for key in _keys("cells", here, added):
        old, new = _at(older, "cells", key), _at(newer, "cells", key)
        cell, copy = (old, new) if _time(old, "at") > _time(new, "at") else (new, old)
        merged["cells"][key] = cell
        if is_cell(cell) and is_cell(copy) and _time(copy, "placed") > _time(cell, "placed"):
            merged["cells"][key] = cell | {name: copy.get(name, 0) for name in ("place", "placed")}
        if is_cell(copy) and copy["source"] not in ("", is_cell(cell) and cell["source"]):
            was_added = copy is _at(added, "cells", key)
            lost.append(Lost(f"an earlier form of the cell “{copy['source'][:40]}”", was_added))

    for shelf in (each for each in merged if each not in (*ANSWERS, "data", "cells")):
        for key in _keys(shelf, here, added):
            first = next((side for _, cell, side in verdicts if shelf == "edits" and cell == key), newer)
            in_order = (here, added) if first is here else (added, here)
            sides = [side for side in in_order if _at(side, shelf, key) is not None]
            for side in sides:
                # Taps that were waiting for Python may be among the other side's counts already.
                if shelf != "waiting" or _at(side, "data", key) == _at(merged, "data", key):
                    merged[shelf].setdefault(key, side[shelf][key])
            for side in sides:
                if side[shelf][key] != _at(merged, shelf, key):
                    lost.append(Lost(f"{_WHAT.get(shelf, 'the state of')} {key}", side is added))

    for id, cell, side in verdicts:
        if _at(side, "edits", cell) != _at(merged, "edits", cell):
            merged["answers"][id] = merged["answers"][id] | {"status": "draft", "response": ""}
    return merged, lost


def _keys(shelf: str, *sides: Shelves) -> list[str]:
    return list(dict.fromkeys(key for side in sides for key in side.get(shelf, {})))


def _at(side: Shelves, shelf: str, key: str) -> Any:
    return side.get(shelf, {}).get(key)


def _time(cell: Any, name: str) -> float:
    """One of a workbench cell's two times. Any cell is later than none."""
    return -inf if cell is None else number_in(cell, name)


def _goes_further(one: Shelves, other: Shelves) -> bool:
    return any(
        is_ahead(_at(one, shelf, key), _at(other, shelf, key))
        for shelf in ANSWERS
        for key in _keys(shelf, one)
    )


def _cell_of(id: str, answer: Any, *sides: Shelves) -> str | None:
    """The cell that a function's verdict is about. An answer from the first release may not name it."""
    if not isinstance(answer, dict) or not isinstance(answer.get("response"), str):
        return None
    if isinstance(answer.get("cell"), str):
        return str(answer["cell"])
    for cell in _keys("edits", *sides):
        if any(f'checked("{id}")' in str(_at(side, "edits", cell)) for side in sides):
            return cell
    return None
