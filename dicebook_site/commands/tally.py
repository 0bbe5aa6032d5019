"""`dicebook tally`: a class's real rolls against theory."""

import argparse
import sys
from pathlib import Path

from dicebook.errors import DiceError
from dicebook_site.commands import Commands

_FLAGS = {  # in the order of the roles
    "--totals": "a column of totals",
    "--faces": "a column of one die's faces",
    "--counts": "a column or row of counts",
    "--group": "the column that names the groups",
    "--leave-out": "a column or row that is not to be counted",
}


def register(commands: Commands) -> None:
    """Add the command."""
    parser = commands.add_parser(
        "tally",
        help="compare a file of real rolls with theory",
        description="Compare a file of real rolls with theory.",
        epilog="The file may hold one total on each line, the faces of one roll on each row, "
        "a row of counts for each group, or a row of counts for each total. "
        "A COLUMN is a heading, or a place such as 'column 3'. Repeat a flag for each column.",
    )
    parser.add_argument("file", metavar="FILE", help="a CSV, text or .xlsx file, or - for standard input")
    parser.add_argument("--dice", metavar="ROLL", default="2d6", help="what was rolled (default: 2d6)")
    parser.add_argument("--format", choices=["table", "csv", "json"], default="table", help="default: table")
    parser.add_argument("--sheet", metavar="NAME", help="which sheet of a workbook to read")
    for flag, holds in _FLAGS.items():
        parser.add_argument(flag, metavar="COLUMN", action="append", default=[], dest=flag, help=holds)
    parser.set_defaults(run=_run)


def _run(options: argparse.Namespace) -> None:
    from dicebook.classroom.tally.experiment import MOST_BYTES, Experiment
    from dicebook.classroom.tally.files import read_sheets
    from dicebook.classroom.tally.importer import export
    from dicebook.classroom.tally.importer.columns import Role
    from dicebook.classroom.tally.importer.flags import with_flags
    from dicebook.classroom.tally.importer.reader import QuestionError

    experiment = Experiment(options.dice)
    try:
        with sys.stdin.buffer if options.file == "-" else Path(options.file).open("rb") as file:
            sheets = read_sheets(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise DiceError(f"Cannot read {options.file!r}: {error.strerror}. Give the path of a file.") from None
    wanted = [name for name in sheets if options.sheet is None or name.casefold() == options.sheet.casefold()]
    if len(wanted) != 1:
        names = ", ".join(f"“{name}”" for name in sheets if name)
        raise DiceError(
            f"Choose a sheet with --sheet. These hold numbers: {names}."
            if names
            else "Only a workbook has sheets."
        )
    named = {role: vars(options)[flag] for role, flag in zip(Role, _FLAGS, strict=False)}
    try:
        sheet = export.read(with_flags(sheets[wanted[0]], experiment, named), experiment)
    except QuestionError as error:
        raise DiceError(f"{error} Say which with {', '.join(_FLAGS)}.") from None
    if options.format == "csv":
        print(sheet.roles, *sheet.notes, sep="\n", file=sys.stderr)
    write = {"table": export.as_table, "csv": export.as_csv, "json": export.as_json}[options.format]
    print(write(sheet, experiment))
