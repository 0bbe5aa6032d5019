"""Run notebooks, a few at a time, and tell from the fresh outputs what each cell is."""

import asyncio
import json
import os
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import nbformat
from nbformat import NotebookNode

from dicebook import DiceError
from dicebook_site.copies.identities import settle
from dicebook_site.validate.processes import one_interrupt, run_module

WIDGET = "application/vnd.jupyter.widget-view+json"


def execute(root: Path, pages: Sequence[Path], *, remedy: str | None) -> dict[Path, NotebookNode]:
    """Run the notebooks `pages` under `root`.

    With a `remedy`, the command to suggest, an output that differs from the stored one is an error.
    """
    places = asyncio.Semaphore(min(4, os.cpu_count() or 1))

    async def in_turn(page: Path) -> NotebookNode:
        async with places:
            return await _execute(root, page, remedy)

    async def run_all() -> dict[Path, NotebookNode]:
        runs, done = {page: asyncio.create_task(in_turn(page)) for page in pages}, {}
        with one_interrupt():
            try:
                for number, (page, run) in enumerate(runs.items(), 1):
                    done[page] = await run
                    print(f"  {number}/{len(runs)} {page.as_posix()}", flush=True)
            finally:  # a failure, or Ctrl+C, ends the others at once
                for run in runs.values():
                    run.cancel()
                await asyncio.gather(*runs.values(), return_exceptions=True)
        return done

    return asyncio.run(run_all())


def code_cells(notebook: NotebookNode) -> list[NotebookNode]:
    """The cells that run."""
    return [cell for cell in notebook.cells if cell.cell_type == "code"]


def outputs_with(cell: NotebookNode, key: str) -> list[NotebookNode]:
    """The outputs whose metadata has this key: "dicebook" for a panel, and "alt" for a figure."""
    return [output for output in cell.get("outputs", []) if key in output.get("metadata", {})]


def panel_of(cell: NotebookNode) -> dict[str, Any]:
    """What the explorer or exercise that a cell shows says about itself; empty for any other cell."""
    return next((output.metadata["dicebook"] for output in outputs_with(cell, "dicebook")), {})


def exercises_in(notebook: NotebookNode) -> list[dict[str, Any]]:
    """Each exercise's account of itself, in order."""
    return [about for about in map(panel_of, notebook.cells) if about.get("kind") == "exercise"]


def kind_of(cell: NotebookNode) -> str:
    """Whether an executed cell is an "explorer", an "exercise", a "figure" or plain "code"."""
    tags = cell.metadata.get("tags", [])
    for kind in ("explorer", "exercise", "figure"):
        if kind in tags:
            return kind
    if panel := panel_of(cell):
        return "exercise" if panel["kind"] == "exercise" else "explorer"
    return "figure" if outputs_with(cell, "alt") else "code"


def _read_notebook(path: Path) -> NotebookNode:
    """Read a notebook, or say why it is not one."""
    try:
        notebook: NotebookNode = nbformat.reads(path.read_text(encoding="utf-8-sig"), as_version=4)
    except (ValueError, AttributeError, nbformat.ValidationError) as error:
        raise DiceError(f"{path.name} is not a readable notebook: {str(error).splitlines()[0]}") from None
    return notebook


async def _report(root: Path, page: Path, remedy: str | None) -> dict[str, Any]:
    with TemporaryDirectory() as scratch:
        file = Path(scratch, "report.json")
        arguments = [str((root / page).resolve()), str(file), "compare" if remedy else "record"]
        printed = await run_module("dicebook_site.validate.nbval_run", arguments)
        if not file.exists():
            print(printed, file=sys.stderr)
            raise DiceError(f"nbval could not run {page.as_posix()}; its report is above")
        return dict(json.loads(file.read_text(encoding="utf-8")))


async def _execute(root: Path, page: Path, remedy: str | None) -> NotebookNode:
    notebook = _read_notebook(root / page)
    report = await _report(root, page, remedy)
    if report["failure"] and not report["failure"]["started"]:
        # Jupyter picks a kernel's ports before the kernel binds them, and another kernel can take one first.
        report = await _report(root, page, remedy)
    cells = code_cells(notebook)
    if failure := report["failure"]:
        print(failure["detail"], flush=True)
        if not failure["started"]:
            raise DiceError(f"Jupyter's kernel would not start for {page.as_posix()}: see above")
        where = f"{page.as_posix()}, cell '{cells[failure['cell']].get('id', failure['cell'])}'"
        if failure["differs"]:
            raise DiceError(
                f"{where}: the output differs from the stored one. If you have changed code or a question, "
                f"or upgraded Dicebook, run: {remedy}"
            )
        raise DiceError(f"{where} failed: {' '.join((failure['error'] or 'see above').split())}")
    for count, (cell, outputs) in enumerate(zip(cells, report["outputs"], strict=True), 1):
        cell.execution_count = count
        cell.outputs = [
            nbformat.from_dict(out | {"execution_count": count} if "execution_count" in out else out)
            for out in outputs
        ]
    settle(notebook.metadata, exercises_in(notebook))
    return notebook
