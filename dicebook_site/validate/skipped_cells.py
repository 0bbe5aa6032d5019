"""Find a name that a reader's cell needs, and that only a cell which the page skips would define.

Before it runs a cell, the page runs the ordinary cells above, and no exercise, explorer or figure.
"""

import ast
import builtins
import dis
from dataclasses import dataclass, field
from pathlib import Path
from types import CodeType

from IPython.core.inputtransformer2 import TransformerManager
from nbformat import NotebookNode

from dicebook import DiceError
from dicebook_site.validate.execute import code_cells, kind_of


@dataclass
class _Names:
    """The global names in some code."""

    defined: set[str] = field(default_factory=set)
    needed: set[str] = field(default_factory=set)  # read before this code defines them
    needed_later: set[str] = field(default_factory=set)  # read by its functions, when they are called


def check_names(path: Path, notebook: NotebookNode) -> None:
    """Stop at the first cell that would run in Jupyter and fail in the page."""
    cells = [(cell, kind_of(cell), _names_in_cell(cell.source)) for cell in code_cells(notebook)]
    ordinary = {name for _, kind, names in cells if kind == "code" for name in names.defined}
    known = set(dir(builtins))
    for cell, kind, names in cells:
        if kind in ("code", "figure"):
            missing = (names.needed | (names.needed_later - names.defined - ordinary)) - known
            for other, other_kind, its in cells:
                if other is not cell and other_kind != "code" and (lost := missing & its.defined):
                    raise DiceError(
                        f"{path.as_posix()}, cell '{cell.id}' uses the name '{min(lost)}', which comes from "
                        f"the {other_kind} cell '{other.id}'. The page skips that cell, so define the name "
                        "in an ordinary code cell above"
                    )
        if kind == "code":
            known |= names.defined


def _names_in_cell(source: str) -> _Names:
    python = TransformerManager().transform_cell(source)
    try:
        return _names(compile(python, "<cell>", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT))
    except SyntaxError:  # the cell shows an error on purpose
        return _Names()


def _names(code: CodeType) -> _Names:
    """Bytecode, unlike a symbol table, keeps the order: `x = x + 1` needs `x`, and `x = 1; x` does not."""
    names = _Names()
    for step in dis.get_instructions(code):
        if step.opname in ("STORE_NAME", "STORE_GLOBAL"):
            names.defined.add(step.argval)
        elif step.opname in ("LOAD_NAME", "LOAD_GLOBAL") and step.argval not in names.defined:
            names.needed.add(step.argval)
    for inner in (_names(each) for each in code.co_consts if isinstance(each, CodeType)):
        names.needed_later |= inner.needed | inner.needed_later
    return names
