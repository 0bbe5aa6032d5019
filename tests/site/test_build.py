import os
import shutil
import signal
import subprocess
import time
import zipfile
from urllib.request import urlopen

import nbformat
import psutil
import pytest

from tests.books import DICEBOOK, dicebook, succeed, write_book

pytestmark = pytest.mark.slow
CELLS = {
    "imports": "from dicebook import classroom, dice",
    "sevens": 'print(dice("2d6").counts[7], "ways")',
    "explorer": "classroom.explore_grid()",
    "chart": 'ax = dice("2d6").plot()',
}


@pytest.fixture
def book(once, tmp_path):
    fresh = once("refreshed", lambda folder: succeed("refresh", write_book(folder, CELLS)))
    return shutil.copytree(fresh, tmp_path / "my book")


def change(book, name, edit):
    notebook = nbformat.read(book / "book/chapter.ipynb", 4)
    edit(next(cell for cell in notebook.cells if cell.id == name))
    nbformat.write(notebook, book / "book/chapter.ipynb")


def refusal(*arguments, **options):
    run = dicebook(*arguments, **options)
    assert run.returncode == 1
    assert "Traceback" not in run.stderr
    return run.stderr.splitlines()[-1]


@pytest.mark.parametrize(
    ("name", "plant"),
    [
        ("sevens", lambda cell: cell.outputs[0].update(text="5 ways\n")),
        ("sevens", lambda cell: cell.update(outputs=[], execution_count=None)),
        ("explorer", lambda cell: cell.update(source="classroom.explore_grid(total=8)")),
    ],
    ids=["wrong number", "never run", "explorer"],
)
def test_a_wrong_output_stops_the_build_and_names_the_cell_and_the_cure(book, name, plant):
    change(book, name, plant)
    line = refusal("build", book)
    assert f"book/chapter.ipynb, cell '{name}'" in line
    assert line.endswith(f"dicebook refresh '{book}'")
    assert not (book / "_build").exists()


def test_a_cell_that_raises_stops_a_refresh_and_changes_no_file(book):
    change(book, "sevens", lambda cell: cell.update(source="1 / 0"))
    before = (book / "book/chapter.ipynb").read_bytes()
    assert "cell 'sevens' failed: ZeroDivisionError" in refusal("refresh", book)
    assert (book / "book/chapter.ipynb").read_bytes() == before


QUESTIONS = """
from dicebook.classroom import ask_number, recipe

def double(n):
    return ask_number("double", f"Double {n}.", answer=2 * n, hint="Add.", solution=f"It is {2 * n}.")

def doubles():
    return recipe(double, 3, range(10, 200), skill="Doubling")

def two():
    double(3)
    return double(4)
"""


@pytest.mark.parametrize(
    ("source", "made"),
    [
        ("for total in (7, 8):\n    classroom.explore_grid(total=total)", "explore_grid, explore_grid"),
        ('classroom.question("mine.doubles")\nclassroom.explore_grid()', "explore_grid, recipe"),
        ('classroom.question("mine.two")', "ask_number, ask_number"),
    ],
)
def test_a_second_panel_in_a_cell_is_refused_even_if_it_is_not_displayed(tmp_path, source, made):
    cells = {"imports": CELLS["imports"], "one": 'classroom.question("mine.doubles")', "two": source}
    book = write_book(tmp_path, cells)
    (book / "book/questions").mkdir()
    (book / "book/questions/mine.py").write_text(QUESTIONS)
    line = refusal("refresh", book)
    assert f"cell 'two' failed: DiceError: it makes two exercises or explorers ({made})" in line


def test_an_error_that_quotes_nbval_is_not_taken_for_a_changed_output(book):
    change(book, "sevens", lambda cell: cell.update(source='raise ValueError("Cell outputs differ")'))
    assert "cell 'sevens' failed: ValueError" in refusal("build", book)


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def hold_down(pid, number):
    """Send the signal again and again, until the process ends."""
    while is_running(psutil.Process(pid)):
        os.kill(pid, number)
        time.sleep(0.001)


@pytest.mark.parametrize(("command", "send"), [("build", os.killpg), ("refresh", hold_down)])
def test_an_interrupt_is_quiet_and_leaves_nothing_behind(tmp_path, command, send):
    started, scratch = tmp_path / "started", tmp_path / "scratch"
    scratch.mkdir()
    book = write_book(tmp_path / "book", {"endless": f"open({str(started)!r}, 'w')\nwhile True: pass"})
    with psutil.Popen(
        [*DICEBOOK, command, book],
        env=os.environ | {"TMPDIR": str(scratch)},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a background job ignores it
    ) as run:
        while not started.exists():
            assert run.poll() is None
            time.sleep(0.05)
        children = run.children(recursive=True)
        send(run.pid, signal.SIGINT)
        printed, errors = run.communicate()
    assert (run.returncode, errors) == (130, b"")
    assert printed.splitlines()[-1] in (b"Checking the chapters with nbval", b"Running the chapters")
    assert len(children) >= 2  # nbval and its kernel
    assert not any(map(is_running, children))
    assert list(scratch.iterdir()) == []


def test_refresh_stores_only_what_is_steady_and_tags_the_cells(book):
    before = (book / "book/chapter.ipynb").read_text()
    assert "Nothing changed" in succeed("refresh", cwd=book / "book").stdout
    assert (book / "book/chapter.ipynb").read_text() == before
    cells = nbformat.reads(before, 4).cells
    assert [cell.metadata.get("tags") for cell in cells] == [None, None, None, ["explorer"], ["figure"]]
    assert [list(cell.outputs[0].data) for cell in cells[3:]] == [["text/plain"], ["text/plain"]]


def test_a_sphinx_warning_fails_the_build(book):
    (book / "book/front.md").write_text("# Front\n\n[Lost](nowhere.md)\n")
    run = dicebook("build", book)
    assert run.returncode == 1
    assert "book/front.md:3: WARNING" in run.stderr
    assert "Traceback" not in run.stderr


def test_without_node_the_book_is_readable_and_can_be_served_and_zipped(book):
    front = "# Front\n\nSee chapter 7.\n\n```{note}\nMine\n```\n\n```{card}\nMine\n```\n"
    (book / "book/front.md").write_text(front)
    run = succeed("build", "--zip", cwd=book / "book", env=os.environ | {"PATH": ""})
    assert "  book/front.md: 07-given-that\n" in run.stdout
    assert "sphinx-design" in (book / "_build/html/book/front.html").read_text(encoding="utf-8")
    assert list(book.glob("_build/html/_static/vendor/fontawesome/**/fa-solid*"))  # for the note's icon
    assert "stock" not in run.stdout
    assert "Node.js with npm was not found" in run.stdout.splitlines()[-1]
    assert "book/chapter.html" in zipfile.ZipFile(book / "_build/site.zip").namelist()

    with subprocess.Popen(
        [*DICEBOOK, "serve", "--port=0"], cwd=book / "book", stdout=subprocess.PIPE
    ) as server:
        try:
            address = server.stdout.readline().split()[4].decode()
            page = urlopen(address + "book/chapter.html").read().decode()
        finally:
            server.terminate()
    assert address.startswith("http://127.0.0.1:")
    assert "6 ways to make 7" in page
    assert "built without Node.js" in page
    assert "mathjax" in page
    assert [name for name in ("page.js", "sphinx-design", "searchindex", "fontawesome") if name in page] == []


@pytest.mark.parametrize("path", ["_build/html/notes.txt", "_build/site.zip"])
def test_a_build_never_overwrites_other_files(book, path):
    (book / path).parent.mkdir(parents=True)
    (book / path).write_text("mine")
    assert "Move" in refusal("build", book, "--zip")
    assert (book / path).read_text() == "mine"


@pytest.mark.parametrize(
    ("file", "content", "message"),
    [
        ("_config.yml", "title: [", "_config.yml is not valid YAML"),
        ("_config.yml", "title: Mine", "dicebook: {id: my-course}"),
        ("_toc.yml", "chapters: 3", "_toc.yml is not a table of contents"),
        ("_toc.yml", "format: jb-book\nroot: book/gone", "book/gone, but there is no such page"),
        ("book/chapter.ipynb", "{", "chapter.ipynb is not a readable notebook"),
    ],
)
def test_a_broken_book_gets_one_clear_line(book, file, content, message):
    (book / file).write_text(content)
    assert message in refusal("build", book)


def test_commands_outside_a_book_say_what_to_do(tmp_path):
    assert "dicebook new" in refusal("refresh", cwd=tmp_path)
    assert "dicebook build" in refusal("serve", cwd=tmp_path)
    (tmp_path / "notes.txt").write_text("mine")
    assert "not an empty folder" in refusal("new", tmp_path)
    assert list(tmp_path.iterdir()) == [tmp_path / "notes.txt"]
