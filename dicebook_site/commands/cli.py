"""The `dicebook` command. Each module in `dicebook_site.commands` adds its own subcommands."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from typing import NoReturn

from dicebook import DiceError
from dicebook_site.commands import book, odds, table, tally

__all__ = ["main"]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see '{self.prog} --help')\n")


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command and return its exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # Windows gives a file or pipe a code page with no ≈ in it
            stream.reconfigure(encoding="utf-8", errors="replace")
    parser = _Parser(prog="dicebook", description="Exact dice odds, and the book that teaches them.")
    parser.add_argument("--version", action="version", version=f"dicebook {version('dicebook')}")
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for module in (table, odds, tally, book):
        module.register(commands)
    options = parser.parse_args(arguments)
    try:
        options.run(options)
        sys.stdout.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except (DiceError, OSError) as error:
        print(f"dicebook: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
