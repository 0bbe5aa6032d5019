"""Small books for the tests of the build and of the live page."""

import subprocess
import sys
import tarfile
from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

DICEBOOK = [sys.executable, "-c", "import sys; from dicebook_site.commands.cli import main; sys.exit(main())"]
RELEASED = Path(__file__).parent / "site/released"
RELEASES = ["670e10b", "babf1f3"]


def dicebook(*arguments, **options):
    """Run the command as a user would."""
    return subprocess.run([*DICEBOOK, *map(str, arguments)], capture_output=True, text=True, **options)


def succeed(*arguments, **options):
    run = dicebook(*arguments, **options)
    assert run.returncode == 0, run.stdout + run.stderr
    return run


def write_book(folder, cells, prose="Half is $\\frac{1}{2}$."):
    """A book of one chapter, `book/chapter.ipynb`, with these code cells by id and no stored outputs."""
    (folder / "book").mkdir(parents=True, exist_ok=True)
    (folder / "_config.yml").write_text("title: Small\ndicebook: {id: small}\n")
    (folder / "_toc.yml").write_text("format: jb-book\nroot: book/front\nchapters:\n- file: book/chapter\n")
    (folder / "book/front.md").write_text("# Front\n")
    made = [new_code_cell(source, id=name) for name, source in cells.items()]
    title = new_markdown_cell(f"# Chapter\n\n{prose}", id="title")
    nbformat.write(new_notebook(cells=[title, *made]), folder / "book/chapter.ipynb")
    return folder


def unpack_released_copy(folder, release=RELEASES[0]):
    """The book, settings and contents of a copy that was made with a release."""
    with tarfile.open(RELEASED / f"{release}.tar.xz") as packed:
        packed.extractall(folder, filter="data")
    return folder


def built(folder):
    succeed("refresh", folder)
    succeed("build", folder)
    return folder / "_build/html"
