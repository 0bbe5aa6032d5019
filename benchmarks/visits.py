"""A reader's first visit to chapter 1, in a new browser: what they do, and how long it takes."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from time import perf_counter

import nbformat
from playwright.sync_api import Page, sync_playwright

from tests import chromium
from tests.browser.server import Line, Server

CHAPTER = Path("book/01-two-dice.ipynb")

# Each of these acts as a reader would, as soon as the page can hear, and settles when the result is drawn.
_HELPERS = """
const until = async (found) => { while (!found()) await new Promise(requestAnimationFrame); return found(); };
const near = async (id) => {
    await until(() => document.documentElement?.dataset.python);
    for (const fold of document.querySelectorAll(".db-reveal")) fold.open = true;
    const cell = document.getElementById(id);
    cell.scrollIntoView({ behavior: "instant" });
    return cell;
};
"""
ANSWER = """
await until(() => document.documentElement?.dataset.python);
const question = document.querySelector(".db-exercise"), field = question.querySelector("input");
field.type === "radio" ? field.click() : (field.value = "5");
question.querySelector(".db-main").click();
await until(() => question.querySelector(".db-guessed"));
"""
MOVE = """
const cell = await near("cell-explore-grid"), slider = cell.querySelector("[data-name=total]");
slider.value = 5;
slider.dispatchEvent(new Event("input", { bubbles: true }));
await until(() => cell.textContent.includes("A total of 5 comes up"));
"""
ROLL = """
const cell = await near("cell-explore-rolling");
cell.querySelector(".db-main").click();
await until(() => cell.textContent.includes("You rolled"));
"""
SIMULATE = """
const cell = await near("cell-explore-runs");
cell.querySelector(".db-main").click();
await until(() => cell.textContent.includes("Run 2:"));
"""
RUN = """
const cell = await near("cell-one-throw");
(await until(() => cell.querySelector(".db-run"))).click();
await until(() => cell.dataset.state === "ok");
"""
RUN_SHOWN = """
const outputs = document.getElementsByClassName("jp-OutputArea-output");
await until(() => [...outputs].some((out) => out.innerText.trim() === "7"));
"""
MOVE_WIDGET = """
const handle = await until(() => document.querySelectorAll(".db-panel .noUi-handle")[1]);
handle.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowRight" }));
await until(() => document.querySelector(".db-says").textContent.includes("A total of 5 comes up"));
"""


@contextmanager
def new_browser(site: Path, slow: bool = False, gzip: bool = False) -> Iterator[tuple[Page, Server]]:
    """A browser with an empty cache, and a server of its own."""
    with closing(Server(site)) as server, sync_playwright() as playwright:
        server.line, server.compresses = Line(1_600_000, delay=0.15) if slow else None, gzip
        page = chromium.launch(playwright).new_page(viewport={"width": 1366, "height": 768})
        page.set_default_timeout(300_000)
        page.wait_for_timeout(2000)  # a browser that has just been launched is busy with itself
        yield page, server


def act(page: Page, script: str) -> None:
    """Run one of the scripts above to its end."""
    page.evaluate(f"async () => {{ {_HELPERS} {script} }}")


def seconds_to(script: str, page: Page, server: Server, chapter: Path = CHAPTER) -> float:
    """From asking for a chapter until the reader's first act has had its result."""
    start = perf_counter()
    page.goto(server.address + chapter.with_suffix(".html").as_posix(), wait_until="commit")
    act(page, script)
    return perf_counter() - start


def in_jupyterlite(site: Path, cell: str, script: str, slow: bool = False) -> tuple[float, float]:
    """The peer's seconds and megabytes. Once it has a kernel, it runs only the imports and this cell."""
    ids = [each.id for each in nbformat.read(CHAPTER, 4).cells]
    run = """async (places) => {
        const notebook = jupyterapp.shell.currentWidget.content;
        for (const place of places) {
            notebook.activeCellIndex = place;
            await jupyterapp.commands.execute("notebook:run-cell");
        }
        notebook.scrollToItem(places[1]);
    }"""
    with new_browser(site, slow, gzip=slow) as (page, server):
        start = perf_counter()
        page.goto(f"{server.address}notebooks/index.html?path={CHAPTER.name}", wait_until="domcontentloaded")
        page.wait_for_function("window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel")
        page.evaluate(run, [ids.index("imports"), ids.index(cell)])
        act(page, script)
        return perf_counter() - start, server.sent / 1e6
