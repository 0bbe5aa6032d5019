import os
import re

import nbformat
import pytest
from playwright.sync_api import sync_playwright

from dicebook_site.copies.locations import TOOL, copy_parts
from tests import chromium
from tests.books import built, succeed, write_book
from tests.browser.reader import Reader
from tests.browser.server import Server

QUESTION = 'classroom.ask_number("five", "{}", answer=dice("2d6").probability(5), hint="h", solution="s")'
CELLS = {
    "imports": "from dicebook import classroom, dice",
    "explorer": "classroom.explore_grid()",
    "question": QUESTION.format("What is the chance of 5?"),
    "first": "number = 6",
    "figure": 'import matplotlib.pyplot as plt\n\nplt.plot([1, 2])\ntitle = plt.title("A rising line")',
    "second": "number * 7",
    "task": 'classroom.ask_function("double", "Double it.", answer=lambda n: 2 * n, cases=[1, 2], '
    'hint="h", solution="s")',
    "stub": '@classroom.checked("double")\ndef double(n):\n    ...',
    "dice": "classroom.explore_rolling()",
    "rolling": 'classroom.explore_rolling("4d6")',  # too many ways to fall for the page, so it needs Python
    "tally": 'classroom.class_tally("rolls")',
}
# What an author may do beyond the book's own habits.
UNUSUAL = {
    "late": "classroom.explore_grid(sides=number + 2)",
    "formula": r'classroom.ask_choice("half", r"Is $\frac{3}{6}$ a half?", options=[number, "Yes"], '
    'answer="Yes", hint="h", solution="s")',
    "own": "import ipywidgets\n\nslider = ipywidgets.IntSlider(number)\n"
    "label = ipywidgets.Label()\n"
    "ipywidgets.dlink((slider, 'value'), (label, 'value'), lambda n: f'{n * n} ways')\n"
    "ipywidgets.VBox([slider, label])",
}


@pytest.fixture(scope="session")
def flags():
    """Chromium spends most of a second of CPU on each new window's address bar, unless that is turned off.

    It obeys only the last --disable-features, so ours must repeat the one that Playwright gives it.
    """
    with sync_playwright() as playwright:
        info = chromium.launch(playwright).new_browser_cdp_session().send("SystemInfo.getInfo")
    playwrights = re.search(r"--disable-features=\S+", info["commandLine"])[0]
    ours = "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess"
    return [*chromium.FLAGS, chromium.NO_OTHER_HOST, f"{playwrights},{ours}"]


@pytest.fixture(scope="module")
def browser(flags):
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium.find(playwright), args=flags)


@pytest.fixture(scope="session")
def small_site(once):
    return once("small-book", lambda folder: built(write_book(folder, CELLS))) / "_build/html"


@pytest.fixture(scope="session")
def second_edition(once, small_site):
    """The small book with a cell added above, a reworded question, a second chapter and a changed package."""

    def make(folder):
        copy_parts(TOOL.parent, ["dicebook", "dicebook_site"], folder)
        with (folder / "dicebook/__init__.py").open("a") as source:
            source.write("EDITION = 'second edition'\n")
        unusual = {name: CELLS[name] for name in ("imports", "first")} | UNUSUAL
        chapter = write_book(folder / "new", unusual, prose="No formula.") / "book/chapter.ipynb"
        notebook = nbformat.read(chapter, 4)
        notebook.cells[-1].metadata.tags = ["explorer"]
        nbformat.write(notebook, chapter.with_stem("unusual"))
        cells = {"imports": "", "added": "import dicebook\nprint(dicebook.EDITION)"} | CELLS
        book = write_book(folder / "new", cells | {"question": QUESTION.format("How likely is 5?")})
        notebook = nbformat.read(chapter, 4)
        notebook.metadata = nbformat.read(small_site / "book/chapter.ipynb", 4).metadata
        nbformat.write(notebook, chapter)
        with (book / "_toc.yml").open("a") as contents:
            contents.write("- file: book/unusual\n")
        for name in ("refresh", "build"):
            succeed(name, book, cwd=folder, env=os.environ | {"PYTHONPATH": str(folder)})

    return once("second-edition", make) / "new/_build/html"


@pytest.fixture
def visit(browser):
    """`visit(site)` is a new reader, with empty storage and cache, who must contact no other host."""
    readers = []

    def start(site, has_type=True, **options):
        context = browser.new_context(**{"viewport": {"width": 1366, "height": 768}} | options)
        readers.append(Reader(context, Server(site), has_type))
        return readers[-1]

    yield start
    for reader in readers:
        reader.context.close()
        reader.server.close()
    assert [address for reader in readers for address in reader.outside] == []
    assert [error for reader in readers for error in reader.errors] == []


@pytest.fixture
def reader(visit, small_site):
    return visit(small_site)
