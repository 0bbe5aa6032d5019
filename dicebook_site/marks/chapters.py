"""What marking needs to know of a chapter, from a build's outputs or by running its exercise cells."""

import json
import re
from collections.abc import Sequence
from contextlib import chdir
from pathlib import Path
from typing import Any

from dicebook.errors import DiceError
from dicebook_site.copies.identities import settle
from dicebook_site.kernel.panels import IPYTHON_LINE, value_of
from dicebook_site.marks.report import Json

_KEPT = ("id", "form", "level", "fingerprint", "question", "answer", "marking")
_ASKS = re.compile(r"\b(ask_\w+|recipe|question)\(")
_TALLY = re.compile(r"\b(class_tally|score_sheet)\(")


def described(id: str, cells: Sequence[Any], exercises: Sequence[Json]) -> Json:
    """A chapter, given its notebook's cells and the `details` of its exercises. Papers are left out."""

    def kept(about: Json) -> Json:
        found = {key: about[key] for key in _KEPT} | {"points": (about["marking"] or {}).get("points", [])}
        return found | {"parts": len(about["parts"])} if "parts" in about else found

    def with_practice(about: Json) -> Json:
        practice = [kept(each) for each in about.get("practice", [])]
        return kept(about) | {"wrong": about["wrong"], "skill": about.get("skill", ""), "practice": practice}

    prose = "\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    title = re.search(r"(?m)^# +(.*)", prose)
    code = [cell for cell in cells if cell["cell_type"] == "code"]
    made = [_run(id, code, place) for place, cell in enumerate(code) if _TALLY.search(_source(cell))]
    return {
        "id": id,
        "title": title[1].strip() if title else id,
        "exercises": [with_practice(about) for about in exercises],
        "tallies": {panel.saves[1]: code for code, panel in made if getattr(panel, "kind", "") == "tally"},
    }


def run(root: Path, id: str) -> Json:
    """Describe a chapter with no kernel and no build."""
    try:
        notebook = json.loads((root / f"{id}.ipynb").read_bytes())
        cells, metadata = notebook["cells"], notebook.get("metadata", {})
    except (ValueError, KeyError, TypeError):
        raise DiceError(f"{id}.ipynb is not a readable notebook") from None
    code, exercises = [cell for cell in cells if cell["cell_type"] == "code"], []
    for place, cell in enumerate(code):
        if "exercise" in _tags(cell) or _ASKS.search(_source(cell)):
            with chdir((root / id).parent):  # where its `questions` folder is
                _, made = _run(id, code, place)
            if getattr(made, "kind", "") == "exercise":
                exercises.append(made.details())
    settle(metadata, exercises)
    return described(id, cells, exercises)


def _source(cell: Any) -> str:
    return IPYTHON_LINE.sub("", "".join(cell["source"]))


def _tags(cell: Any) -> set[str]:
    return set(cell.get("metadata", {}).get("tags", []))


def _run(id: str, code: Sequence[Any], place: int) -> tuple[list[str], Any]:
    """As in the page: after the first cell or, if that is not enough, after the ordinary cells above."""
    above = [_source(cell) for cell in code[:place] if not _tags(cell) & {"exercise", "explorer", "figure"}]
    for setup in (above[:1], above):
        shown: list[object] = []
        sources = [*setup, _source(code[place])]
        try:
            return sources, value_of(*sources, display=shown.append) or next(reversed(shown), None)
        except Exception as error:
            problem = f"{type(error).__name__}: {error}"
    raise DiceError(f"{id}.ipynb, cell '{code[place].get('id', place)}' failed: {problem}")
