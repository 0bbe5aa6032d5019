"""A pupil's own notebook, as text. web/src/page/work/bench.ts saves it."""

from collections.abc import Mapping
from typing import Any

NAME = "workbench"  # of its record, among those of the chapters


def source_of(cell: Any) -> str:
    """Empty for a cell that was deleted, or is damaged."""
    return _text_in(cell, "source")


def number_in(cell: Any, key: str) -> float:
    """Zero if it is missing."""
    value = cell.get(key) if isinstance(cell, dict) else None
    return value if isinstance(value, int | float) and not isinstance(value, bool) else 0


def listed(work: Mapping[str, Any]) -> dict[str, Any]:
    """The report's `workbenches`, from each pupil's records. The key is left out if there are none."""
    benches = []
    for pupil, records in work.items():
        saved = records.get(NAME, {}).get("cells", {}).values()
        cells = [
            {
                "kind": "code" if cell.get("kind") == "code" else "text",
                "source": _whole(source_of(cell)),
                "output": _whole(_text_in(cell, "output")),
            }
            for cell in sorted(filter(source_of, saved), key=lambda cell: number_in(cell, "place"))
        ]
        if cells:
            benches.append({"pupil": pupil, "cells": cells})
    return {"workbenches": benches} if benches else {}


def _text_in(cell: Any, key: str) -> str:
    value = cell.get(key) if isinstance(cell, dict) else None
    return value if isinstance(value, str) else ""


def _whole(text: str) -> str:
    """A browser's text may end in half an emoji, which no file can hold."""
    return text.encode(errors="replace").decode()
