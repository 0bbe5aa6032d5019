"""What teachers' copies depend on, as data. The JSON files here are from the first release."""

import inspect
import io
import re
from contextlib import redirect_stdout, suppress
from importlib import import_module

from bs4 import BeautifulSoup

from dicebook_site.commands.cli import main

MODULES = ["dicebook", "dicebook.formulas", "dicebook.pictures", "dicebook.classroom"]
COMMANDS = [
    "dicebook",
    *(f"dicebook {name}" for name in ("table", "odds", "tally", "build", "serve", "refresh", "new")),
]


def arguments(thing):
    """Each argument's name, how it is passed, and its default. An exception or a value has none."""
    if not callable(thing) or (inspect.isclass(thing) and issubclass(thing, Exception)):
        return []
    return [
        [each.name, each.kind.name, None if each.default is each.empty else default_of(each)]
        for each in inspect.signature(thing).parameters.values()
    ]


def default_of(argument):
    return "a function" if callable(argument.default) else repr(argument.default)


def names():
    """Every public name, and every public member of a public class, with its arguments."""
    found = {}
    for module in map(import_module, MODULES):
        for name in module.__all__:
            found[f"{module.__name__}.{name}"] = arguments(thing := getattr(module, name))
            for member in dir(thing) if inspect.isclass(thing) else []:
                if not member.startswith("_") and not hasattr(Exception, member):
                    found[f"{module.__name__}.{name}.{member}"] = arguments(getattr(thing, member))
    return found


def flags():
    """The flags, and the choices for them, in each command's help."""
    found = {}
    for command in COMMANDS:
        with redirect_stdout(io.StringIO()) as printed, suppress(SystemExit):
            main([*command.split()[1:], "--help"])
        usage = printed.getvalue().partition("\n\n")[0]
        choices = (choice for group in re.findall(r"\{(.*?)\}", usage) for choice in group.split(","))
        found[command] = sorted({*re.findall(r"(?<![\w-])--?[a-z][\w-]*", usage), *choices})
    return found


def addresses(site):
    """Every page and notebook of a built site, with the ids of the page's cells and sections."""

    def ids(path):
        page = BeautifulSoup(path.read_text(encoding="utf-8"), "html.parser")
        return [each["id"] for each in page.select("article section[id], article [id^=cell-]")]

    paths = sorted([*site.glob("*.html"), *(site / "book").rglob("*.*")])
    return {path.relative_to(site).as_posix(): ids(path) if path.suffix == ".html" else [] for path in paths}
