"""Turn an executed notebook into a page: the cells that Sphinx renders, and the data its script needs."""

import copy
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from html import escape
from pathlib import Path
from typing import Any

from nbformat import NotebookNode
from nbformat.v4 import new_markdown_cell

from dicebook import DiceError
from dicebook.classroom.exercises.wording import WORDING
from dicebook_site.copies.book import MISTAKES
from dicebook_site.pages import markdown
from dicebook_site.pages.shaping import SECTION_TAGS
from dicebook_site.validate.execute import WIDGET, code_cells, exercises_in, kind_of, outputs_with, panel_of
from dicebook_site.validate.skipped_cells import check_names

_ABOUT_CODE = "about-code"
_STARTER = "starter"
_TASK = "task"
_LEVEL = '<span class="db-level">'
_RULE = '<p class="db-score-rule"><b>If you hand this page in:</b> {} {}</p>'
_STUB = re.compile(r"(?m)^@?[\w.]*checked\(")


@dataclass(frozen=True)
class Page:
    """An executed notebook, and its path in the book."""

    path: Path
    notebook: NotebookNode

    def __post_init__(self) -> None:
        if any("id" not in cell for cell in self.notebook.cells):
            raise DiceError(f"{self.path.as_posix()} has cells with no id. 'dicebook refresh' adds them")
        ids = [exercise["id"] for exercise in self.exercises]
        for cell in reversed(self.notebook.cells):
            if _is_exercise(cell) and ids.count(name := panel_of(cell)["id"]) > 1:
                raise self._fault(cell, f"there are two exercises with the id '{name}'. Change one")
            if len(outputs_with(cell, "dicebook")) > 1:
                raise self._fault(cell, "it shows two exercises or explorers. Give each a cell of its own")
            if _ABOUT_CODE in _tags(cell) and (headings := _headings(cell)):
                raise self._fault(
                    cell,
                    f"the heading '{headings[0].words}' cannot be hidden with the code. "
                    f"Move it to a cell that is not tagged '{_ABOUT_CODE}'",
                )
            if _TASK in _tags(cell) and _headings(cell):
                raise self._fault(
                    cell, f"a cell tagged '{_TASK}' cannot hold a heading. Move it to the cell above"
                )
        check_names(self.path, self.notebook)

    @property
    def name(self) -> str:
        """What Sphinx and the page's script call it."""
        return self.path.with_suffix("").as_posix()

    @property
    def title(self) -> str:
        """The first heading."""
        found = (heading.words for cell in self.notebook.cells for heading in _headings(cell))
        return next(found, self.path.stem)

    @property
    def exercises(self) -> list[dict[str, Any]]:
        """Each exercise's account of itself, in order."""
        return exercises_in(self.notebook)

    @property
    def shows_code(self) -> bool:
        """Whether the code is the page's subject, so that the Code switch leaves it showing."""
        return any({"shows-code", _STARTER} & {*_tags(cell)} for cell in self.notebook.cells)

    @property
    def prompts(self) -> dict[str, Any]:
        """What the button under a Markdown cell sends to the workbench; see web/src/page/data.ts."""
        prompts = {}
        for cell in filter(_is_prompt, self.notebook.cells):
            is_starter = _STARTER in _tags(cell)
            cells = [
                each.source if each.cell_type == "markdown" else {"id": each.id}
                for each in (self.notebook.cells if is_starter else [cell])
                if each.cell_type != "raw" and not _is_exercise(each)
            ]
            prompts[cell.id] = {"isStarter": is_starter, "cells": cells}
        return prompts

    def check_mistakes(self, listed: Collection[str]) -> None:
        """Refuse a wrong answer that names a misconception which is not in the book's list."""
        for cell in filter(_is_exercise, self.notebook.cells):
            about = panel_of(cell)
            forms = [about, *about.get("practice", []), *about.get("papers", [])]
            for name in sorted({each["mistake"] for form in forms for each in form["wrong"]} - {"", *listed}):
                raise self._fault(cell, f"the misconception '{name}' is not in {MISTAKES.as_posix()}. Add it")

    def for_sphinx(self) -> NotebookNode:
        """The notebook with still outputs only, and with whatever follows a guess folded away."""
        notebook = copy.deepcopy(self.notebook)
        notebook.metadata.pop("dicebook", None)
        for cell in code_cells(notebook):
            self._set_display(cell)
        waiting, notebook.cells = notebook.cells, []
        while waiting:
            notebook.cells.append(cell := waiting.pop(0))
            if (guess := panel_of(cell)).get("level") == "guess" and (result := self._take_result(waiting)):
                opening = (
                    f'<details class="db-reveal" data-guess="{escape(guess["id"])}">'
                    "<summary>Guess first, or skip and see the result</summary>"
                )
                notebook.cells += [new_markdown_cell(opening), *result, new_markdown_cell("</details>")]
        _number(notebook.cells)
        for cell in code_cells(notebook):
            for output in outputs_with(cell, "dicebook"):
                del output.metadata["dicebook"]  # which is large, and of no use to Sphinx
        notebook.cells = [part for cell in notebook.cells for part in _wrapped(cell)]
        return notebook

    def _set_display(self, cell: NotebookNode) -> None:
        """Tell MyST-NB what to hide or fold in a code cell, and give it the alt text."""
        kind = kind_of(cell)
        cell.metadata["dicebook"] = {"id": cell.id, "kind": kind}
        if kind == "exercise":
            cell.metadata["mystnb"] = {"remove_code_source": True}
        elif kind == "explorer" or "hide-input" in _tags(cell):
            prompts = {"code_prompt_show": "Show the code", "code_prompt_hide": "Hide the code"}
            cell.metadata.update(mystnb=prompts, tags=[*_tags(cell), "hide-input"])
        if panel_of(cell).get("form") == "function" or _STUB.search(cell.source):
            cell.metadata["tags"] = [*_tags(cell), _ABOUT_CODE]
        elif not cell.outputs:
            cell.metadata["tags"] = [*_tags(cell), "no-output"]
        for output in cell.outputs:
            output.get("data", {}).pop(WIDGET, None)
        if alts := [out.metadata["alt"] for out in outputs_with(cell, "alt")]:
            if not all(alts):
                raise self._fault(
                    cell,
                    "a figure has no alt text. "
                    "Give it a title, or draw it with dicebook.pictures.figure(..., alt=...)",
                )
            cell.metadata.setdefault("mystnb", {})["image"] = {"alt": " ".join(alts)}

    def _take_result(self, cells: list[NotebookNode]) -> list[NotebookNode]:
        """Remove and return what answers a guess: the next cell, and all up to the last tagged `result`.

        A fold cannot hold a heading, so it takes only the words above one.
        """
        taken: list[NotebookNode] = []
        while cells and (_result_is_ahead(cells) or not (taken or _is_exercise(cells[0]))):
            if headings := _headings(cell := cells[0]):
                words, start = headings[0]
                above, cell.source = cell.source[:start].strip(), cell.source[start:]
                if (_is_result(cell) and not above) or any(map(_is_result, cells[1:2])):
                    raise self._fault(
                        cell,
                        f"the heading '{words}' would leave the result of a guess showing. "
                        "Move it below the cells tagged 'result', or make it plain text",
                    )
                return [*taken, new_markdown_cell(above)] if above else taken
            taken.append(cells.pop(0))
        return taken

    def _fault(self, cell: NotebookNode, problem: str) -> DiceError:
        return DiceError(f"{self.path.as_posix()}, cell '{cell.id}': {problem}")


def carrying(files: Mapping[str, str]) -> list[str]:
    """The code, if any is needed, that stands in for these files of a `questions` folder."""
    texts = dict(sorted(files.items()))
    return [f"from dicebook import classroom\n\nclassroom.carry_questions({texts!r})"] if texts else []


def _number(cells: list[NotebookNode]) -> None:
    """Give each exercise its number on the class page, and put the rule above the first that earns a mark."""
    exercises = [cell for cell in cells if _is_exercise(cell)]
    if len(exercises) < 2:
        return
    for number, cell in enumerate(exercises, 1):
        data = outputs_with(cell, "dicebook")[0].data
        data["text/html"] = data.get("text/html", "").replace(_LEVEL, f"{_LEVEL}Q{number} · ", 1)
    if marked := [cell for cell in exercises if panel_of(cell)["level"] != "guess"]:
        first = min(marked, key=lambda cell: _ABOUT_CODE in _tags(cell))
        rule, exceptions = WORDING["scoreRule"]
        has_parts = ["parts" in panel_of(cell) for cell in exercises]
        more = [
            *([] if all(has_parts) else [exceptions]),
            *([WORDING["partsRule"]] if any(has_parts) else []),
        ]
        cells.insert(cells.index(first), new_markdown_cell(_RULE.format(rule, " ".join(more))))


def _tags(cell: NotebookNode) -> list[str]:
    return list(cell.metadata.get("tags", []))


def _wrapped(cell: NotebookNode) -> list[NotebookNode]:
    """MyST-NB makes classes of a code cell's tags, but a Markdown cell has no element to carry them."""
    cells = [cell]
    if _is_prompt(cell):
        cells.append(new_markdown_cell(f'<div class="db-prompt" id="send-{cell.id}"></div>'))
    tags = _tags(cell) if cell.cell_type == "markdown" else []
    cells += [new_markdown_cell(f"<!-- db-{tag} -->") for tag in SECTION_TAGS if tag in tags]
    for tag, opening in (
        (_TASK, f'class="db-task" id="cell-{cell.id}"'),
        (_ABOUT_CODE, f'class="tag_{_ABOUT_CODE}"'),
    ):
        if tag in tags:
            cells = [new_markdown_cell(f"<div {opening}>"), *cells, new_markdown_cell("</div>")]
    return cells


def _is_prompt(cell: NotebookNode) -> bool:
    return cell.cell_type == "markdown" and (cell.id == "investigate" or _STARTER in _tags(cell))


def _headings(cell: NotebookNode) -> list[markdown.Heading]:
    return markdown.headings(cell.source) if cell.cell_type == "markdown" else []


def _result_is_ahead(cells: list[NotebookNode]) -> bool:
    """Whether a cell tagged `result` comes before the next heading or guess."""
    for cell in cells:
        if _is_result(cell) or _headings(cell) or panel_of(cell).get("level") == "guess":
            return _is_result(cell)
    return False


def _is_exercise(cell: NotebookNode) -> bool:
    return panel_of(cell).get("kind") == "exercise"


def _is_result(cell: NotebookNode) -> bool:
    return "result" in _tags(cell)
