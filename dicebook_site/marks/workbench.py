"""A pupil's own notebook, as text. web/src/page/work/bench.ts saves it."""

from collections.abc import Iterator, Mapping
from typing import Any

NAME = "workbench"  # of its record, among those of the chapters


def is_cell(saved: Any) -> bool:
    """False for one that was deleted, or is damaged."""
    return isinstance(saved, dict) and isinstance(saved.get("source"), str)


def number_in(cell: Any, key: str) -> float:
    """Zero if it is missing."""
    value = cell.get(key) if isinstance(cell, dict) else None
    return value if isinstance(value, int | float) and not isinstance(value, bool) else 0


def listed(work: Mapping[str, Any]) -> dict[str, Any]:
    """The report's `workbenches`, from each pupil's records. The key is left out if there are none."""
    shelves = {pupil: records.get(NAME, {}).get("cells", {}) for pupil, records in work.items()}
    benches = [
        {"pupil": pupil, "cells": cells} for pupil, shelf in shelves.items() if (cells := [*cells_in(shelf)])
    ]
    return {"workbenches": benches} if benches else {}


def cells_in(shelf: Mapping[str, Any]) -> Iterator[dict[str, str]]:
    """In order, and with no output that came from other code, which a merge can leave."""
    checksum = 1
    for cell in sorted(filter(is_cell, shelf.values()), key=lambda cell: number_in(cell, "place")):
        kind, source = "code" if cell.get("kind") == "code" else "text", cell["source"]
        if not source:
            continue
        if kind == "code":
            for letter in f"{source}\0":
                checksum = (checksum * 65599 + ord(letter)) % 2**32
        is_current = cell.get("ran") == checksum and isinstance(cell.get("output"), str)
        yield {"kind": kind, "source": _whole(source), "output": _whole(cell["output"] if is_current else "")}


def _whole(text: str) -> str:
    """A browser's text may end in half an emoji, which no file can hold."""
    return text.encode(errors="replace").decode()
