"""Answer the class page, in Pyodide. The worker shows each file as /given/ID."""

import json
from functools import lru_cache
from pathlib import Path
from typing import TypeAlias

from dicebook_site.marks import export
from dicebook_site.marks.inbox import Inbox
from dicebook_site.marks.report import Json, narrowed, report

Files: TypeAlias = tuple[tuple[str, str, str], ...]

_book: Json = {}


@lru_cache(maxsize=1)
def _read(files: Files) -> list[Inbox]:
    inboxes = []
    for id, source, path in files:
        with Path("/given", id).open("rb") as file:
            inboxes.append(Inbox(_book["id"]).read(source, file, path))
    return inboxes


@lru_cache(maxsize=1)
def _report(files: Files, decisions: tuple[tuple[str, str], ...]) -> Json:
    def described(names: set[str]) -> list[Json]:
        return [each for each in _book["chapters"] if each["id"] in names]

    return report(_book["id"], _book["mistakes"], _read(files), described, dict(decisions))


def handle(text: str) -> str:
    """Each request gives every file and decision, and asks for the report or for its CSV."""
    request = json.loads(text)
    _book.update(request.get("book", {}))
    whole = _report(tuple(map(tuple, request["files"])), tuple(request["decisions"].items()))
    wanted = narrowed(whole, _book["mistakes"], request["chapter"])
    if request["csv"]:
        return json.dumps({"csv": export.as_csv(wanted, for_spreadsheet=True) + "\n"})
    return json.dumps(wanted | {"titles": {each["id"]: each["title"] for each in whole["chapters"]}})
