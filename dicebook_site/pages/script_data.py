"""What a page's script needs to know about its cells; `PageData` in web/src/page/data.ts."""

import ast
import builtins
import re
import sys
from contextlib import chdir, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from nbformat import NotebookNode

from dicebook import DiceError
from dicebook.classroom.explorers.frame import Explorer
from dicebook.classroom.panel import Panel
from dicebook_site.kernel.panels import IPYTHON_LINE, value_of
from dicebook_site.pages.data_files import write_data
from dicebook_site.pages.page import Page, carrying
from dicebook_site.pages.recording import record
from dicebook_site.validate.execute import WIDGET, code_cells, kind_of, outputs_with, panel_of

_IN_THE_PAGE = {*sys.stdlib_module_names, "dicebook", "sympy", "mpmath", "ipywidgets", "IPython"}
_IMPORT = re.compile(r"(?m)^(?:import|from(?= [\w.]+ import)) (?!questions\b)(\w+)")
_EXERCISE_FIELDS = ("id", "form", "level", "fingerprint", "question", "marking")


def script_data(page: Page, static: Path) -> dict[str, Any]:
    """Describe each cell, and write its explorer's recording or its recipe's variants under `static`."""
    cells: list[dict[str, Any]] = []
    functions: list[list[str]] = []
    for cell in code_cells(page.notebook):
        data: dict[str, Any] = {"id": cell.id, "kind": kind_of(cell), "source": ""}
        about = panel_of(cell)
        if about.get("kind") == "exercise":
            data["exercise"] = {name: about.get(name) for name in _EXERCISE_FIELDS}
        if "practice" in about:
            data["exercise"]["variants"] = write_variants(about, static)
        if data["kind"] in ("code", "figure"):
            data |= {"source": cell.source, "answers": _function_to_write(cell.source)}
        elif any(WIDGET in out.get("data", {}) for out in cell.outputs) and not about.get("marking"):
            above = [each["source"] for each in cells if each["kind"] == "code"]
            sources, made = _run_as_in_page(page, cell, above)
            if "exercise" in data:
                functions.append(sources)
            elif not isinstance(made, Panel):
                data |= {"sources": sources, "kind": "widgets"}
            else:
                recording = write_data(record(made), static) if isinstance(made, Explorer) else None
                data |= {"sources": sources, "saves": about.get("saves"), "recording": recording}
                data["roll"] = made.start().get("data", {}).get("roll")
        cells.append({name: value for name, value in data.items() if value is not None})
    fetched = {"functions": write_data(functions, static)} if functions else {}
    return {"chapter": page.name, "title": page.title, "cells": cells, "prompts": page.prompts, **fetched}


def write_variants(recipe: dict[str, Any], static: Path) -> str:
    """Write a recipe's practice variants, and return the file's path below `static`."""
    fields = (*_EXERCISE_FIELDS, "higher", "html")
    # The worked example suits the lower tier if any variant does, and has another answer than the chapter's.
    worked = min(
        reversed(recipe["practice"]), key=lambda each: (each["higher"], each["answer"] == recipe["answer"])
    )
    example = {"example": _as_example(worked)}
    variants = [
        {name: each[name] for name in fields}
        | {"isVariant": True}
        | ({"isExample": True} if each is worked else example)
        for each in recipe["practice"]
    ]
    return write_data(variants, static)


def _as_example(variant: dict[str, Any]) -> dict[str, Any]:
    """`Example` in web/src/page/data.ts. It has no controls, so its options and diagrams join its wording."""
    parts = variant.get("parts", [variant])
    options = "".join(f"<li>{option}</li>" for part in parts for option in part["options"])
    blank, filled = ("".join(part.get(name, "") for part in parts) for name in ("blank", "filled"))
    return {
        "question": variant["question"] + blank + (options and f"<ul>{options}</ul>"),
        "filled": filled,
        **{name: variant[name] for name in ("hint", "solution", "method")},
    }


def _run_as_in_page(page: Page, cell: NotebookNode, above: list[str]) -> tuple[list[str], object]:
    """The code that makes a cell's panel in the page, and what it makes.

    The chapter's first cell is usually enough. Failing that, all the code above runs first.
    """
    validated = [out.data["text/plain"] for out in outputs_with(cell, "dicebook")]
    files = panel_of(cell).get("files", {})
    imports = _IMPORT.findall("\n".join(files.values()))
    for setup in (above[:1], above):
        sources = [*carrying(files), *(IPYTHON_LINE.sub("", source) for source in (*setup, cell.source))]
        with TemporaryDirectory() as empty, chdir(empty):
            try:
                for name in imports:
                    _import_as_in_page(name)
                made = value_of(*sources, __builtins__=vars(builtins) | {"__import__": _import_as_in_page})
            except Exception as error:
                problem = f"{type(error).__name__}: {error}"
                continue
        if not isinstance(made, Panel) or [repr(made)] == validated:
            return sources, made
        problem = "it shows something else there"
    raise DiceError(
        f"{page.path.as_posix()}, cell '{cell.id}' would not work in the page ({problem}). It can use the "
        "ordinary cells above it, but no files, and no package but dicebook, sympy and ipywidgets"
    )


def _import_as_in_page(name: str, *arguments: Any) -> Any:
    if name.partition(".")[0] not in _IN_THE_PAGE:
        raise ModuleNotFoundError(f"the page has no {name}")
    return __import__(name, *arguments)


def _function_to_write(source: str) -> list[str] | None:
    """The id in a cell's `checked("id")`, and the name of the function under it, if that is a decorator."""
    with suppress(SyntaxError):
        for node in ast.parse(source).body:
            match node:
                case ast.FunctionDef(name, decorator_list=[ast.Call(called, [ast.Constant(str(id))]), *_]):
                    if ast.unparse(called).endswith("checked"):
                        return [id, name]
                case ast.Expr(ast.Call(called, [ast.Constant(str(id))])):
                    if ast.unparse(called).endswith("checked"):
                        return [id, ""]
    return None
