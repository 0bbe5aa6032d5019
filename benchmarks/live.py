"""Time a cold page on a slow line and beside JupyterLite, and a redraw beside matplotlib.

Run as `python -m benchmarks.live` after `dicebook build`. Exits with 1 if a target is missed.
"""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import matplotlib
import nbformat
from matplotlib import pyplot
from playwright.sync_api import Page, sync_playwright

from benchmarks import jupyterlite
from dicebook import classroom, dice, pictures
from dicebook_site.copies.locations import SITE
from tests import chromium
from tests.browser.server import Line, Server

CHAPTER, NEXT_CHAPTER = Path("book/01-two-dice.ipynb"), Path("book/02-triangle.ipynb")
RUNS, SLOW_RUNS = 5, 3
CELLS = nbformat.read(CHAPTER, 4).cells
FIRST = next(place for place, cell in enumerate(CELLS) if cell.cell_type == "code")
EXPLORER = next(place for place, cell in enumerate(CELLS) if "explore_grid(" in cell.source)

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
_ANSWER = """
await until(() => document.documentElement?.dataset.python);
const question = document.querySelector(".db-exercise"), field = question.querySelector("input");
field.type === "radio" ? field.click() : (field.value = "5");
question.querySelector(".db-main").click();
await until(() => question.querySelector(".db-guessed"));
"""
_MOVE = """
const cell = await near("cell-explore-grid"), slider = cell.querySelector("[data-name=total]");
slider.value = 5;
slider.dispatchEvent(new Event("input", { bubbles: true }));
await until(() => cell.textContent.includes("A total of 5 comes up"));
"""
_ROLL = """
const cell = await near("cell-explore-rolling");
cell.querySelector(".db-main").click();
await until(() => cell.textContent.includes("You rolled"));
"""
_MOVE_WIDGET = """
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
        page.set_default_timeout(120_000)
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


def slow_line(gzip: bool) -> tuple[float, float, float, float]:
    """Seconds to a first mark; megabytes and seconds to a first roll; seconds to the next chapter's mark."""
    with new_browser(SITE, slow=True, gzip=gzip) as (page, server):
        start = perf_counter()
        marked = seconds_to(_ANSWER, page, server)
        act(page, _ROLL)
        megabytes, rolled = server.sent / 1e6, perf_counter() - start
        return marked, megabytes, rolled, seconds_to(_ANSWER, page, server, NEXT_CHAPTER)


def loopback(script: str) -> float:
    """Seconds from a cold start to the result of one act."""
    with new_browser(SITE) as (page, server):
        return seconds_to(script, page, server)


def in_jupyterlite(site: Path) -> float:
    """The same for the peer, which runs only the first cell and the explorer's, once it has a kernel."""
    run = """async (places) => {
        const notebook = jupyterapp.shell.currentWidget.content;
        for (const place of places) {
            notebook.activeCellIndex = place;
            await jupyterapp.commands.execute("notebook:run-cell");
        }
        notebook.scrollToItem(places[1]);
    }"""
    with new_browser(site) as (page, server):
        start = perf_counter()
        page.goto(f"{server.address}notebooks/index.html?path={CHAPTER.name}", wait_until="domcontentloaded")
        page.wait_for_function("window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel")
        page.evaluate(run, [FIRST, EXPLORER])
        act(page, _MOVE_WIDGET)
        return perf_counter() - start


def milliseconds(work: Callable[[int], object]) -> float:
    """The median time of `work(total)` over the totals of two dice, three times round."""
    times = []
    for total in [*range(2, 13)] * 3:
        start = perf_counter()
        work(total)
        times.append(perf_counter() - start)
    return 1000 * median(times)


def draw_png(total: int) -> None:
    """Only the explorer's bar chart, without its grid, which favours matplotlib."""
    pictures.bar_plot(dice("2d6").counts, highlight=[total])
    pyplot.savefig(io.BytesIO(), format="png")
    pyplot.close()


def main() -> int:
    """Print the figures for docs/live-pages.md."""
    with TemporaryDirectory() as scratch:
        site = jupyterlite.build(Path(scratch), CHAPTER)
        runs = [(loopback(_MOVE), loopback(_ROLL), in_jupyterlite(site)) for _ in range(RUNS)]
    moved, rolled, peer = map(median, zip(*runs, strict=True))
    slow = [median(each) for each in zip(*(slow_line(gzip=True) for _ in range(SLOW_RUNS)), strict=True)]
    plain = slow_line(gzip=False)
    matplotlib.use("agg")
    grid = classroom.explore_grid()
    redraw = milliseconds(lambda total: grid.html(grid.step(grid.start(), "total", total)))
    png = milliseconds(draw_png)
    lite = f"JupyterLite {peer:.1f} s"
    rows = [
        ("Slow line: open to the first marked answer", f"{slow[0]:.2f} s", slow[0], 3, " s"),
        (
            "Slow line: sent before the first simulated roll",
            f"{slow[1]:.2f} MB, in {slow[2]:.0f} s",
            slow[1],
            6,
            " MB",
        ),
        ("Slow line: next chapter, open to a marked answer", f"{slow[3]:.2f} s", slow[3], 1, " s"),
        (
            "Loopback: open to a redrawn explorer",
            f"{moved:.2f} s; {lite}; ratio {moved / peer:.3f}",
            moved / peer,
            0.05,
            "",
        ),
        (
            "Loopback: open to a state that only Python can draw",
            f"{rolled:.2f} s; {lite}; ratio {rolled / peer:.3f}",
            rolled / peer,
            0.15,
            "",
        ),
        (
            "Redraw, in CPython",
            f"{redraw:.2f} ms; matplotlib {png:.0f} ms; ratio {redraw / png:.3f}",
            redraw / png,
            0.1,
            "",
        ),
    ]
    print("| Cold, chapter 1 | Measured | At most |\n|---|---|---|")
    for name, words, value, target, unit in rows:
        print(f"| {name} | {words} | {target}{unit}: {'met' if value <= target else 'MISSED'} |")
    print("\nThe slow line with no gzip, once: {:.2f} s; {:.2f} MB, in {:.0f} s; {:.2f} s".format(*plain))
    print("Each loopback start, in seconds:", "; ".join(", ".join(f"{t:.2f}" for t in run) for run in runs))
    return int(any(value > target for *_, value, target, _ in rows))


if __name__ == "__main__":
    sys.exit(main())
