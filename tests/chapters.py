"""Runs a chapter's cells in this process, so that tests can look at the objects they make."""

import ast
import contextlib
import io
import random
import re
from dataclasses import dataclass
from functools import cache
from inspect import cleandoc
from pathlib import Path

import matplotlib
import nbformat
from matplotlib import pyplot

from dicebook.classroom.exercises.exercise import Exercise
from dicebook.classroom.exercises.recipe import Recipe
from dicebook_site.validate.nbval_kernel import SEED

BOOK = Path(__file__).parents[1] / "book"
NOTEBOOKS = sorted(path.stem for path in BOOK.glob("*.ipynb"))
CHAPTERS = [name for name in NOTEBOOKS if name[0].isdigit()]
EXAMS = [name for name in NOTEBOOKS if name.startswith("exam-")]
LESSONS = [name for name in NOTEBOOKS if name.startswith("python-")]


@dataclass
class Result:
    value: object
    figures: list
    printed: str


def questions(value):
    """The exercise that a cell made or, for a recipe, its first question and then every variant."""
    if isinstance(value, Recipe):
        return [value.first, *value.practice, *value.papers]
    return [value] if isinstance(value, Exercise) else []


def run_cell(source, namespace):
    tree = ast.parse(source)
    last = tree.body.pop().value if isinstance(tree.body[-1], ast.Expr) else ast.Constant(None)
    with contextlib.chdir(BOOK), contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(compile(tree, "<cell>", "exec"), namespace)
        value = eval(compile(ast.fix_missing_locations(ast.Expression(last)), "<cell>", "eval"), namespace)
    figures = [pyplot.figure(number) for number in pyplot.get_fignums()]
    pyplot.close("all")
    return Result(value, figures, printed.getvalue())


def run_chapter(name):
    """Explorers and exercises see only the first cell, and nothing sees a figure, as on the site."""
    matplotlib.use("agg")
    pyplot.close("all")
    random.seed(SEED)
    first, *rest = (c for c in nbformat.read(BOOK / f"{name}.ipynb", 4).cells if c.cell_type == "code")
    shared = {}
    results = {first.id: run_cell(first.source, shared)}
    imports = dict(shared)
    for cell in rest:
        tags = set(cell.metadata.get("tags", []))
        namespace = dict(imports) if tags & {"explorer", "exercise"} else shared
        results[cell.id] = run_cell(cell.source, dict(namespace) if "figure" in tags else namespace)
    return results


def programs_in(text):
    """The fenced code in a question or a solution."""
    return re.findall(r"```python\n(.*?)```", cleandoc(text), re.DOTALL)


@cache
def solutions(name):
    """Each answer cell of a lesson, as its task's printed solution would fill it under the `checked` line."""
    results, filled = run_chapter(name), {}
    for cell in nbformat.read(BOOK / f"{name}.ipynb", 4).cells:
        if cell.id.startswith("your-"):
            (code,) = programs_in(results[cell.id.removeprefix("your-")].value._solution)
            mark = re.search(r"@?checked\(.*\n", cell.source)[0]
            filled[cell.id] = code.replace("def ", f"{mark}def ", 1) if mark[0] == "@" else mark + code
    return filled
