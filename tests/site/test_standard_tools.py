"""nbval and Jupyter Book, run on a new copy as their own manuals say."""

import os
import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest
from bs4 import BeautifulSoup

from dicebook_site.copies.locations import files_under
from tests.books import succeed

pytestmark = pytest.mark.slow


@pytest.fixture
def copy(tmp_path):
    """A new copy, with chapter 1 as its only chapter."""
    succeed("new", tmp_path)
    lines = (tmp_path / "_toc.yml").read_text().splitlines(keepends=True)
    kept = (line for line in lines if "/01-" in line or not re.search(r"book/(\d|python-|calculator)", line))
    (tmp_path / "_toc.yml").write_text("".join(kept))
    return tmp_path


def run(folder, tool, *arguments):
    command = [Path(sys.executable).with_name(tool), *arguments]
    return subprocess.run(command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


def test_nbval_passes_a_chapter_and_fails_a_changed_digit(copy):
    chapter = (copy / "book/01-two-dice.ipynb").read_text(encoding="utf-8")
    for notebook in (copy / "book").glob("*.ipynb"):
        notebook.unlink()
    (copy / "book/right.ipynb").write_text(chapter, encoding="utf-8")
    wrong = nbformat.reads(chapter, 4)
    cells = [cell for cell in wrong.cells if cell.cell_type == "code"]
    texts = [cell.outputs[0].get("data", {}).get("text/plain", "") if cell.outputs else "" for cell in cells]
    place = next(place for place, text in enumerate(texts) if "6" in text)
    cells[place].outputs[0].data["text/plain"] = texts[place].replace("6", "5", 1)
    wrong.cells = cells[: place + 1]
    nbformat.write(wrong, copy / "book/wrong.ipynb")

    report = run(copy, "pytest", "--nbval", "book").stdout
    assert f"FAILED book/wrong.ipynb::Cell {place}" in report
    assert f"= 1 failed, {len(cells) + place} passed" in report, report


def test_jupyter_book_alone_builds_a_readable_book_that_a_later_build_replaces(copy):
    sources = {path: path.read_bytes() for path in files_under(copy)}
    built = run(copy, "jupyter-book", "build", "-W", ".")
    assert built.returncode == 0, built.stdout
    assert {path: path.read_bytes() for path in files_under(copy)} == sources

    def read(name):
        return BeautifulSoup((copy / f"_build/html/book/{name}.html").read_text("utf-8"), "html.parser")

    chapter = read("01-two-dice")
    for part in ("svg", "img[alt]", ".db-exercise", "details.db-reveal:not([open])"):
        assert chapter.select(f"article.bd-article {part}"), part
    assert chapter.select(".tag_exercise")
    assert not chapter.select(".tag_exercise .cell_input")  # a question's code may hold its answer
    guide = read("your-own-copy")
    assert "WHEEL-FILE" not in guide.get_text()
    assert (copy / "_build/html/book" / guide.select_one("article a[download]")["href"]).is_file()
    sheet = read("teachers/index").find("a", string="Worksheet")
    assert (copy / "_build/html/book/teachers" / sheet["href"]).is_file()

    (copy / "_toc.yml").write_text("format: jb-book\nroot: book/credits\n")
    succeed("build", copy, env=os.environ | {"PATH": ""})
    assert {path.name for path in (copy / "_build/html/book").glob("*.*")} == {"credits.html", "print.html"}
    assert not read("print").select(".db-exercise")
