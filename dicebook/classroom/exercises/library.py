"""Questions that are kept in a book's `questions` folder, and not in its notebooks."""

import atexit
import sys
from collections.abc import Mapping
from importlib import import_module, invalidate_caches
from pathlib import Path
from types import ModuleType

from dicebook.classroom.panel import Panel
from dicebook.errors import DiceError

_PACKAGE = "questions"
_carried: list[Path] = []


def question(name: str) -> Panel:
    """Show a question from the book's `questions` folder.

    `question("two_dice.ways_eight")` calls the function `ways_eight` in `questions/two_dice.py`, beside
    the notebook. The file is read again each time, so an edit shows at once.
    """
    module, _, function = str(name).partition(".")
    if not (module.isidentifier() and function.isidentifier()):
        raise DiceError(
            f"{name!r:.70} is not a question's name. Give a file and a function: 'two_dice.ways'."
        )
    file = f"{_PACKAGE}/{module}.py"
    home = next((each for each in (Path.cwd(), *_carried) if (each / file).is_file()), None)
    if not home:
        raise DiceError(
            f"There is no {file} beside this notebook. Check the name, or use 'Download this notebook' on "
            "the book's site, which gives a notebook that carries its questions."
        )
    make = getattr(_import_afresh(home, module), function, None)
    if not callable(make):
        raise DiceError(f"{file} has no function called {function}.")
    made = make()
    if not isinstance(made, Panel) or made.kind != "exercise":
        raise DiceError(f"{function} in {file} must return a question, such as `return ask_number(...)`.")
    files = [Path(path) for each in _imported().values() if (path := getattr(each, "__file__", None))]
    made.files = {each.relative_to(home).as_posix(): each.read_text(encoding="utf-8-sig") for each in files}
    return made


def carry_questions(files: Mapping[str, str]) -> None:
    """Give `question` the text of files that it may not find. A downloaded notebook starts with this."""
    from tempfile import TemporaryDirectory

    folder = TemporaryDirectory(prefix="dicebook-")
    atexit.register(folder.cleanup)
    _carried[:] = [Path(folder.name)]
    for name, text in files.items():
        (_carried[0] / name).parent.mkdir(parents=True, exist_ok=True)
        (_carried[0] / name).write_text(text, encoding="utf-8")


def _imported() -> dict[str, ModuleType]:
    return {name: each for name, each in sys.modules.items() if name.partition(".")[0] == _PACKAGE}


def _import_afresh(home: Path, module: str) -> ModuleType:
    for name in _imported():
        del sys.modules[name]
    sys.modules[_PACKAGE] = package = ModuleType(_PACKAGE)
    package.__path__ = [str(home / _PACKAGE)]
    invalidate_caches()
    # Python would go on using the bytecode after a quick edit that leaves the file's length the same.
    setting, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        return import_module(f"{_PACKAGE}.{module}")
    finally:
        sys.dont_write_bytecode = setting
