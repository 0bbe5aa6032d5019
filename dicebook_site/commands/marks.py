"""`dicebook marks`: a class's work in a terminal."""

import io
import json
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial
from pathlib import Path

from dicebook.classroom.tally.experiment import one_line
from dicebook.errors import DiceError
from dicebook_site.copies.book import Book
from dicebook_site.copies.locations import book_around, files_under, packaged_book
from dicebook_site.marks import chapters, export
from dicebook_site.marks.doubts import Decisions
from dicebook_site.marks.inbox import Inbox, Note
from dicebook_site.marks.report import Json, report
from dicebook_site.marks.senders import words


def marks(
    files: Sequence[str],
    format: str,
    chapter: str,
    for_spreadsheet: bool,
    answers: Sequence[str] = (),
    assigned: Sequence[str] = (),
) -> None:
    """Print the report, with any notes on standard error. It fails only if no work can be read."""
    os.environ.setdefault("MPLBACKEND", "agg")  # a cell above an exercise may draw
    book = Book.unlisted(book_around(Path()) or packaged_book())
    run = cache(partial(chapters.run, book.root))

    def described(names: set[str]) -> list[Json]:
        notebooks = (path for path in files_under(book.root) if path.suffix == ".ipynb")
        here = {path.relative_to(book.root).with_suffix("").as_posix() for path in notebooks}
        return [run(name) for name in sorted(names & here)]

    marked = partial(report, book.id, book.mistakes, list(_read(book.id, files)), described, only=chapter)
    whole = _decided(marked, answers, assigned)
    whole["notes"] += map(_as_note, whole.pop("unsettled")["doubts"])
    for note in whole["notes"]:
        print(f"{note['source']}: {note['text']}", file=sys.stderr)
    if not whole["pupils"]:
        raise DiceError(
            f"No work for the book “{book.id}” was found. Run this in the folder of your own copy."
        )
    if format == "csv" or for_spreadsheet:
        print(export.as_csv(whole, for_spreadsheet))
    else:
        print(json.dumps(whole, indent=1) if format == "json" else export.as_table(whole))


def _decided(marked: Callable[[Decisions], Json], answers: Sequence[str], assigned: Sequence[str]) -> Json:
    """The report, once every `--answer` and then every `--assign` has been carried out."""
    decisions: Decisions = {}
    whole = marked(decisions)
    for given in [*answers, *assigned]:
        if given in answers:
            decisions |= _answer(whole["unsettled"]["doubts"], given)
        else:
            decisions |= _assignment(whole["unsettled"]["hand_ins"], given)
        whole = marked(decisions)
    return whole


def _answer(doubts: list[Json], given: str) -> Decisions:
    choices = {
        f"{doubt['id']}={each['key']}": each["decides"] for doubt in doubts for each in doubt["choices"]
    }
    if given not in choices:
        raise DiceError(f"--answer {given} answers no open question. Run the command without it to see them.")
    return dict(choices[given])


def _assignment(hand_ins: dict[str, list[Json]], given: str) -> Decisions:
    who, equals, name = given.rpartition("=")

    def work_of(pupil: str) -> list[Json]:
        return [
            each for listed, theirs in hand_ins.items() if words(listed) == words(pupil) for each in theirs
        ]

    moved = work_of(who) or [each for theirs in hand_ins.values() for each in theirs if each["source"] == who]
    if not equals or not moved:
        pupils = one_line(", ".join(hand_ins), 500)
        raise DiceError(f"--assign {given} must be WHO=NAME, where WHO is a source or one of: {pupils}.")
    return {each["id"]: name for each in moved + work_of(name)}


def _as_note(doubt: Json) -> Json:
    ways = [f"{each['says']} (--answer {doubt['id']}={each['key']})" for each in doubt["choices"]]
    text = f"{doubt['text']} For now: {ways[0]}. Or: {'; '.join(ways[1:])}."
    return Note(doubt["source"], text)._asdict()


def _read(book: str, files: Sequence[str]) -> Iterator[Inbox]:
    for name in files:
        if name == "-":
            yield Inbox(book).read("Standard input", io.BytesIO(sys.stdin.buffer.read()))
            continue
        given = Path(name)
        for path in files_under(given) if given.is_dir() else [given]:
            inside = path.relative_to(given).as_posix() if given.is_dir() else path.name
            try:
                with path.open("rb") as file:
                    yield Inbox(book).read(str(path), file, inside)
            except OSError as error:
                yield Inbox(book, notes=[Note(str(path), f"It cannot be opened: {error.strerror}.", True)])
