"""A plain sentence or two, in an exercise's markup, for each error that beginners often meet."""

import builtins
import dis
import re
from keyword import kwlist
from traceback import walk_tb
from types import FrameType

_LIBRARIES = {"sympy", "mpmath", "matplotlib", "numpy", "ipywidgets", "traitlets", "IPython"}
_IMPORTS = {
    **{name: f"from random import {name}" for name in ("randint", "randrange", "choices", "shuffle")},
    **{name: f"from math import {name}" for name in ("sqrt", "comb", "factorial")},
    **{name: f"import {name}" for name in ("random", "math", "sympy", "ipywidgets")},
    "Fraction": "from fractions import Fraction",
    "Counter": "from collections import Counter",
    "plt": "import matplotlib.pyplot as plt",
    "interact": "from ipywidgets import interact",
    "checked": "from dicebook.classroom import checked",
}
_INDENTING = "Press Tab to indent a line by four spaces, and Shift+Tab to take them away."
_NUMBER = "'(?:int|float|Fraction)'"
_ANYTHING = ""
_DOTS = "'ellipsis'|not ellipsis|^Ellipsis$"
_NO_SLIDER = r"cannot find widget or abbreviation for argument: '(\w+)'"
_CODE = r"\n[^\"'#]*?"  # the start of a line, short of any text or comment
_NAME = rf"\b(?!(?:{'|'.join(kwlist)})\b)[A-Za-z_]\w*"

# The first row that fits is used: a kind of error, a pattern, and what to say. `{0}` is the first group.
# The pattern is looked for in the error's message. A SyntaxError's line of code follows on a second line.
_SENTENCES: list[tuple[type[Exception], str, str]] = [
    (IndentationError, "expected an indented", f"The line after a colon must be indented. {_INDENTING}"),
    (IndentationError, _ANYTHING, f"This line does not start in the right place. {_INDENTING}"),
    (SyntaxError, "character '[“”‘’]'", 'Python cannot read curly quotes. Type them again here, as `"`.'),
    (SyntaxError, "character '[×·]'", "Python's sign for multiplying is `*`, as in `6 * 6`."),
    (SyntaxError, "character '÷'", "Python's sign for dividing is `/`, as in `6 / 36`."),
    (SyntaxError, "character '[−–—]'", "That dash is not Python's minus sign. Type it again here, as `-`."),
    (SyntaxError, "character '[²³]'", "Python writes a power with `**`, as in `6 ** 2`."),
    (SyntaxError, "character '[≤≥]'", "Python writes ≤ as `<=`, and ≥ as `>=`."),
    (SyntaxError, "character '≠'", "Python writes ≠ as `!=`."),
    (SyntaxError, r"^invalid syntax\n.*=([<>])", "Write `{0}=`, with the `=` second."),
    (SyntaxError, "unterminated .*string", "A quote is missing. Text needs the same quote at each end."),
    (SyntaxError, "'(.)' was never closed", "This `{0}` needs a closing bracket to go with it."),
    (SyntaxError, "unmatched '(.)'", "This `{0}` has no opening bracket. Add one, or take this one out."),
    (
        SyntaxError,
        "does not match opening",
        "These brackets are not a pair. Close `(` with `)`, and `[` with `]`.",
    ),
    (SyntaxError, "call to 'print'", "`print` needs brackets round what it shows, as in `print(total)`."),
    (
        SyntaxError,
        r"\n\s*else if\b|\n\s*else +[^:\s]",
        "`else` takes no test. For another test, write `elif`.",
    ),
    (SyntaxError, "expected ':'", "This line needs a colon, `:`, at its end."),
    (
        SyntaxError,
        r"\n\s*(?:if|elif|while) [^=]*[^=<>!:]=[^=]",
        "To ask if two things are equal, write `==`.",
    ),
    (SyntaxError, r"'function call' is an illegal", "Pick an item with square brackets, as in `rolls[0]`."),
    (SyntaxError, "cannot assign to", "Put the name on the left of the `=`, as in `total = a + b`."),
    (
        SyntaxError,
        rf"^invalid syntax.*{_CODE}\d +x +\d",
        "Python's sign for multiplying is `*`, as in `6 * 6`.",
    ),
    (SyntaxError, r"^invalid syntax.*\n.*: *:\s*$", "This line ends with two colons. It needs just one."),
    (SyntaxError, "'return' outside", "`return` works only inside a function. Indent it under the `def`."),
    (
        SyntaxError,
        "invalid decimal",
        "A name cannot start with a digit. To multiply, write `*`, as in `2 * n`.",
    ),
    (
        SyntaxError,
        r"\n\s*(For|If|Else|Elif|While|Def|Return|Import|From)\b",
        "Write `{0}` with no capital letter.",
    ),
    (SyntaxError, r"^invalid syntax\n\s*(else|elif)\b", "`{0}` must line up under its `if`."),
    (
        SyntaxError,
        rf"^invalid syntax.*{_CODE}(?:\.\.\. *\w|[\w)]\.\.\.)",
        "Delete the three dots, `...`. They only mark the place for your code.",
    ),
    (
        SyntaxError,
        "forgot a comma",
        "Something is missing between two values here, such as a comma or a `+`.",
    ),
    (
        SyntaxError,
        rf"^invalid syntax{_CODE}({_NAME}) +({_NAME}|\d+)",
        "Python cannot read `{0} {1}`. A name cannot have a space, so if it is one name, write `{0}_{1}`. "
        "If not, look for a misspelt word or a missing sign.",
    ),
    (SyntaxError, "^invalid syntax", "Python cannot read this line. Look at the place that `^` points to."),
    (
        UnboundLocalError,
        r"'(\w+)'",
        "Check the spelling of `{0}`. Or give it a starting value in the function.",
    ),
    (Exception, _DOTS, "There is still a `...` to replace with your own code."),
    (
        Exception,
        "'NoneType'|\"NoneType\"|not NoneType",
        "A value here is `None`. That comes from `print`, `append`, or a function that has no `return`.",
    ),
    (
        TypeError,
        f"concatenate str|{_NUMBER} and 'str'|'str' and {_NUMBER}",
        'This mixes text with a number. Take the quotes off a number, or use commas: `print("Total", 7)`.',
    ),
    (
        TypeError,
        r'concatenate list \(not "int',
        "This adds a number to a list. If the number is part of the list's length, use round brackets, "
        "as in `[0] * (n + 1)`. If it is a new item, use `append`.",
    ),
    (
        TypeError,
        f"{_NUMBER} and 'list'|'list' and {_NUMBER}",
        "This mixes a list with a number. Use `sum`, `len` or `append`, or pick one item, as in `rolls[0]`.",
    ),
    (
        TypeError,
        "'(?:function|method|builtin_function_or_method)'(?! object is not subs)",
        "A function is used here without being called. Put round brackets after its name, as in `roll()`.",
    ),
    (
        Exception,
        "'float' object cannot be interpreted|non-integer (?:arg|stop)|indices must .* not float",
        "This needs a whole number. `/` always gives a decimal, and `//` gives a whole number.",
    ),
    (TypeError, "'str' object cannot be interpreted", "This needs a number, so leave off the quotes."),
    (TypeError, "'list' object cannot be interpreted", "This needs a number, and was given a list."),
    (TypeError, "should be Rational", "`Fraction` needs two whole numbers, as in `Fraction(1, 6)`."),
    (
        TypeError,
        f"{_NUMBER} object is not iterable",
        "This needs several values, not one number. A loop needs `range(10)`, `sum` needs a list, "
        "and `+= 1` needs one item of a list, as in `counts[7] += 1`.",
    ),
    (
        TypeError,
        f"{_NUMBER} object is not callable",
        "A number has a bracket straight after it. To multiply, write `*`, as in `2 * (3 + 4)`. "
        "If you gave a number a name such as `sum`, choose another name.",
    ),
    (
        TypeError,
        "'(?:list|dict)' object is not callable",
        "Pick an item with square brackets, as in `rolls[0]`.",
    ),
    (
        TypeError,
        f"{_NUMBER} object is not subs",
        "This is one number, so square brackets cannot pick from it.",
    ),
    (
        TypeError,
        "(?:function|method|'range)' (?:object )?is not subs",
        "Call a function with round brackets.",
    ),
    (
        TypeError,
        r"(\w+)\(\) missing \d+ required",
        "`{0}` needs more values in its brackets than it was given.",
    ),
    (TypeError, r"(\w+)\(\) takes .* given", "`{0}` was given the wrong number of values in its brackets."),
    (ValueError, _NO_SLIDER, "Give `{0}` a slider in `@interact`, as in `{0}=(1, 6)`."),
    (
        ValueError,
        "empty range",
        "There is no number in that range. Put the lower one first: `randint(1, 6)`.",
    ),
    (
        IndexError,
        "index out of range",
        "There is no item at that place. Places start at 0, so the last is one less than the list's length.",
    ),
    (KeyError, r"^([^`]{1,40})$", "There is no entry for `{0}`. Check it, or make that entry first."),
    (ZeroDivisionError, _ANYTHING, "Nothing can be divided by 0. Check the number that you divide by."),
    (AttributeError, r"module '[\w.]+' has no attribute '(\w+)'", "Check the spelling of `{0}`."),
    (ImportError, r"cannot import name '(\w+)'", "Check the spelling of `{0}`, and its capital letters."),
    (RecursionError, _ANYTHING, "A function keeps calling itself, and never stops."),
]


def explain(error: BaseException) -> str:
    """What an error probably means, or "" if it is not a common one.

    >>> explain(ZeroDivisionError("division by zero"))
    'Nothing can be divided by 0. Check the number that you divide by.'
    """
    frames = [frame for frame, _ in walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError):
        words = f"{error.msg}\n{error.text or ''}"
    elif re.search(_NO_SLIDER, words := str(error)):
        pass  # the one library error that is about the reader's own code
    elif frames and str(frames[-1].f_globals.get("__name__")).partition(".")[0] in _LIBRARIES:
        return ""  # the message is about the library's own values
    elif type(error) is NameError and error.name and frames:
        return _unknown_name(error.name, frames[-1])
    elif re.search(_DOTS, words) and (name := _name_of_dots(error)):
        return f"`{name}` was set to `...`, here or in a cell above. Give it a real value before this line."
    for kind, pattern, sentence in _SENTENCES:
        if isinstance(error, kind) and (found := re.search(pattern, words)):
            return sentence.format(*found.groups())
    return ""


def _name_of_dots(error: BaseException) -> str:
    """A name on the reader's failing line that holds `...`, or "" if there is none."""
    for frame, line in walk_tb(error.__traceback__):
        if frame.f_globals.get("__name__", "__main__") == "__main__":
            names = {**frame.f_globals, **frame.f_locals}
            for step in dis.get_instructions(frame.f_code):
                is_read = step.opname.startswith("LOAD") and getattr(step.positions, "lineno", 0) == line
                if is_read and step.opname != "LOAD_CONST" and names.get(step.argval) is ...:
                    return str(step.argval)
    return ""


def _unknown_name(name: str, frame: FrameType) -> str:
    if name in _IMPORTS:
        return f"`{name}` must be imported first. Put `{_IMPORTS[name]}` above this line."
    names = (*frame.f_locals, *frame.f_globals, *_IMPORTS, *dir(builtins), *kwlist)
    known = [each for each in names if each not in (name, "In", "Out") and not each.startswith("_")]
    for each in known:
        if each.lower() == name.lower():
            return f"Capital letters matter in Python. Write `{each}`, not `{name}`."
    is_in_function = not frame.f_code.co_name.startswith("<")
    where = "with `=`, or in the brackets of `def`" if is_in_function else "with `=`"
    for each in known:
        if len(name) > 3 and _less_a_letter(each) & _less_a_letter(name):
            return (
                f"Python does not know the name `{name}`. Did you mean `{each}`? "
                f"If not, give `{name}` a value first, {where}."
            )
    return f"`{name}` has no value yet. Give it one first, {where}. If it is text, add quotes."


def _less_a_letter(word: str) -> set[str]:
    """Two words share one of these if a letter was added, dropped, changed or swapped."""
    return {word[:place] + word[place + 1 :] for place in range(len(word) + 1)}
