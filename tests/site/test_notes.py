"""What a build tells the author of a copy, and the workflow that the copy comes with."""

import nbformat
import pytest
import yaml
from nbformat.v4 import new_code_cell, new_markdown_cell, new_output

from dicebook_site.copies.book import Book
from dicebook_site.copies.locations import BOOK_PARTS, TOOL, copy_parts, packaged_book
from dicebook_site.pages.notes import print_notes
from dicebook_site.pages.page import Page
from tests.books import write_book


@pytest.fixture
def notes(capsys):
    def printed(folder, *cells):
        book = Book.open(folder)
        pages = [Page(path, nbformat.read(folder / path, 4)) for path in book.notebooks]
        pages[0].notebook.cells[:0] = cells
        print_notes(book, pages)
        return capsys.readouterr().out.splitlines()

    return printed


def test_the_stock_book_gets_none(notes):
    assert notes(packaged_book()) == []


@pytest.mark.parametrize(
    ("prose", "named"),
    [
        ("As in Chapter\n7, count.", "07-given-that"),
        ("See [chapter 7](07-given-that.ipynb#cell-a).", "07-given-that"),
        ("Use the [calculator](calculator.ipynb).", "calculator"),
        ("Chapters 30, 40, and 7 go deeper.", "07-given-that"),
        ("Chapters 5 to 7 use a game.", "05-psycho-dice and 1 more"),
        ("In chapter 70, 7 is likely.", None),
        ("| Chapter | Asks |\n|-|-|\n| [Chapter 7](07-given-that.ipynb) | Why? |", None),
    ],
)
def test_a_mention_of_a_dropped_page_is_placed(notes, tmp_path, prose, named):
    listed = [f"  book/chapter.ipynb, cell 'title': {named}"] if named else []
    assert notes(write_book(tmp_path, {}, prose))[1:] == listed


def test_a_question_is_read_too_and_a_number_may_go_to_another_chapter(notes, tmp_path):
    hint = new_output("display_data", {"text/html": "<p>Look at chapter 7.</p>"})
    question = new_code_cell("", id="mine", outputs=[hint])
    book = write_book(tmp_path, {})
    assert notes(book, question)[1:] == ["  book/chapter.ipynb, cell 'mine': 07-given-that"]
    assert notes(book, new_markdown_cell("# 7. My own"), question) == []


def test_a_lost_listing_is_named(notes, tmp_path):
    names = ["dicebook.dice", "dicebook.gone", "dicebook.__name__"]
    markers = [f"<!-- source: {name} -->" for name in names]
    (write_book(tmp_path, {}) / "book/front.md").write_text("\n\n".join([*markers, "`<!-- source: a.b -->`"]))
    heading, *listed = notes(tmp_path)
    assert "source listings are left out" in heading
    assert listed == [f"  book/front.md: {name}" for name in names[1:]]


def test_many_mentions_make_a_short_note(notes, tmp_path):
    copy_parts(packaged_book(), BOOK_PARTS, tmp_path)
    contents = tmp_path / "_toc.yml"
    contents.write_text(contents.read_text().replace("      - file: book/01-two-dice\n", ""))
    _, *listed, rest = notes(tmp_path)
    assert [line.rpartition(": ")[2] for line in listed] == ["01-two-dice"] * 8
    assert rest.startswith("  and ")


def test_the_workflow_refreshes_before_it_builds():
    workflow = yaml.safe_load((TOOL / "copies/template/pages.yml").read_text())
    commands = [step["run"] for step in workflow["jobs"]["build"]["steps"] if "run" in step]
    assert commands[-2:] == ["dicebook refresh", "dicebook build"]
