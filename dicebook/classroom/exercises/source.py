"""Finds the slips in a reader's source that Python lets pass with no error."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress
from inspect import getsource
from itertools import pairwise
from textwrap import dedent
from typing import Any

from dicebook.classroom.exercises import markup


def parsed(code: Any) -> ast.Module:
    """The tree of some source or of a function. It is empty if that cannot be had."""
    with suppress(OSError, TypeError, SyntaxError, ValueError):
        return ast.parse(code if isinstance(code, str) else dedent(getsource(code)))
    return ast.parse("")


def printed_in(text: str) -> ast.Module:
    """The tree of the fenced code in an author's text."""
    return parsed("\n".join(map(dedent, re.findall(r"```\w*\n(.*?)```", text, re.DOTALL))))


def after_returns(tree: ast.Module) -> Iterator[tuple[ast.Return, ast.stmt]]:
    """Each `return` that has a statement below it in the same block, with that statement."""
    for block in (each for node in ast.walk(tree) for _, each in ast.iter_fields(node)):
        for before, after in pairwise(block if isinstance(block, list) else ()):
            if isinstance(before, ast.Return) and after.lineno > before.lineno:
                yield before, after


def never_runs(source: str) -> str:
    """A note on a line that comes straight after a `return`, or "" if there is none."""
    for before, after in after_returns(parsed(source)):
        number = min(each.lineno for each in (after, *getattr(after, "decorator_list", ())))
        line = markup.code(source.split("\n")[number - 1].strip())
        mend = (
            "Delete that `return`, and put yours last."
            if ast.unparse(before) in ("return", "return ...")
            else "Take its indent away with Shift+Tab. If it is part of the function, move the `return` down."
        )
        return f"Line {number}, {line}, never runs, because the `return` above it ends the function. {mend}"
    return ""


def slip(tree: ast.Module, solution: ast.Module) -> str:
    """What may have made this code go wrong, or "" if nothing is found."""
    for node in ast.walk(tree):
        # A cell shows the value of its last line.
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.BinOp) and node is not tree.body[-1]:
            return (
                f"The line {_quoted(node)} works out a value, but does not keep it. "
                "Put a name and `=` in front of it."
            )
        match node:
            case ast.BoolOp(ast.Or(), [ast.Compare(left, [ast.Eq()]) as test, ast.Constant(value) as last]):
                if value:
                    whole = ast.BoolOp(ast.Or(), [test, ast.Compare(left, [ast.Eq()], [last])])
                    return f"{_quoted(node)} is always true. Give each side its own test: {_quoted(whole)}."
    if solution.body and _returns_in_a_loop(tree) and not _returns_in_a_loop(solution):
        return (
            "Your `return` is inside a loop, so it can end the function before the loop has finished. "
            "To make it wait, line it up with the first `for`."
        )
    return ""


def never_set(tree: ast.Module) -> list[str]:
    """The names that some code reads, but never gives a value."""
    own = {*_names(tree, ast.Store), *(each.arg for each in ast.walk(tree) if isinstance(each, ast.arg))}
    return [name for name in _names(tree, ast.Load) if name not in own]


def is_set_by_an_if(name: str, tree: ast.Module) -> bool:
    """Whether an `if` gives this name a value, which does not build on an earlier one."""
    tests = [each for each in ast.walk(tree) if isinstance(each, ast.If)]
    grown = [each.target for each in ast.walk(tree) if isinstance(each, ast.AugAssign)]
    is_read = any(name in _names(each, ast.Load) for each in tests) or name in map(ast.unparse, grown)
    return not is_read and any(name in _names(each, ast.Store) for each in tests)


def _names(tree: ast.AST, use: type[ast.expr_context]) -> Iterator[str]:
    return (each.id for each in ast.walk(tree) if isinstance(each, ast.Name) and isinstance(each.ctx, use))


def _returns_in_a_loop(tree: ast.Module) -> bool:
    loops = (each for each in ast.walk(tree) if isinstance(each, ast.For))
    return any(isinstance(each, ast.Return) for loop in loops for each in ast.walk(loop))


def _quoted(node: ast.AST) -> str:
    return markup.code(ast.unparse(node))
