"""`dicebook table`: the ways to make each total with two dice."""

import argparse

from dicebook.tables import USUAL_SIDES, score_table
from dicebook_site.commands import Commands


def register(commands: Commands) -> None:
    """Add the command."""
    summary = "print the ways to make each total with two dice"
    parser = commands.add_parser("table", help=summary, description=summary.capitalize() + ".")
    parser.add_argument(
        "sides",
        metavar="SIDES",
        nargs="*",
        type=_sides,
        help=f"the number of sides, one for each table (default: {' '.join(map(str, USUAL_SIDES))})",
    )
    parser.set_defaults(run=lambda options: print(score_table(options.sides or USUAL_SIDES)))


def _sides(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"give a whole number, such as 6, not {text[:40]!r}") from None
