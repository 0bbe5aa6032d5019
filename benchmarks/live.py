"""Time a cold page on a slow line and beside JupyterLite, and a redraw beside matplotlib.

Run as `python -m benchmarks.live` after `dicebook build`. Exits with 1 if a target is missed.
"""

import io
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import matplotlib
from matplotlib import pyplot

from benchmarks import jupyterlite, visits
from benchmarks.visits import CHAPTER, act, in_jupyterlite, new_browser, seconds_to
from dicebook import classroom, dice, pictures
from dicebook_site.copies.locations import SITE

NEXT_CHAPTER = Path("book/02-triangle.ipynb")
RUNS, SLOW_RUNS = 5, 3


def slow_line(gzip: bool = True) -> tuple[float, ...]:
    """Seconds to a mark, a roll and Python's drawing; megabytes by then; seconds to a mark in chapter 2."""
    with new_browser(SITE, slow=True, gzip=gzip) as (page, server):
        start = perf_counter()
        figures = [seconds_to(visits.ANSWER, page, server)]
        for script in visits.ROLL, visits.SIMULATE:
            act(page, script)
            figures.append(perf_counter() - start)
        return *figures, server.sent / 1e6, seconds_to(visits.ANSWER, page, server, NEXT_CHAPTER)


def cold(script: str, slow: bool = False) -> tuple[float, float]:
    """Seconds and megabytes from a cold start to the result of one act."""
    with new_browser(SITE, slow, gzip=slow) as (page, server):
        return seconds_to(script, page, server), server.sent / 1e6


def medians(measure: Callable[[], tuple[float, ...]], runs: int) -> list[float]:
    """The median of each figure. Every run is printed too."""
    results = [measure() for _ in range(runs)]
    print("Runs:", "; ".join(", ".join(f"{each:.2f}" for each in result) for result in results), flush=True)
    return [median(each) for each in zip(*results, strict=True)]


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

        def on_loopback() -> tuple[float, ...]:
            peer = in_jupyterlite(site, "explore-grid", visits.MOVE_WIDGET)
            return cold(visits.MOVE)[0], cold(visits.SIMULATE)[0], peer[0]

        def first_run() -> tuple[float, ...]:
            return *cold(visits.RUN, slow=True), *in_jupyterlite(
                site, "one-throw", visits.RUN_SHOWN, slow=True
            )

        moved, simulated, peer = medians(on_loopback, RUNS)
        ran, ran_mb, peer_ran, peer_mb = medians(first_run, SLOW_RUNS)
    marked, rolled, drawn, megabytes, next_marked = medians(slow_line, SLOW_RUNS)
    matplotlib.use("agg")
    grid = classroom.explore_grid()
    redraw = milliseconds(lambda total: grid.html(grid.step(grid.start(), "total", total)))
    png = milliseconds(draw_png)
    lite, slow_lite = f"JupyterLite {peer:.1f} s", f"JupyterLite {peer_ran:.0f} s and {peer_mb:.1f} MB"
    rows = [
        ("Slow line: seconds to the first marked answer", marked, 1, ""),
        ("Slow line: seconds to the first simulated roll", rolled, 3, ""),
        ("Slow line: MB before a state that only Python can draw", megabytes, 4.3, f"in {drawn:.0f} s"),
        (
            "Slow line: first Run, as a ratio",
            ran / peer_ran,
            0.4,
            f"{ran:.0f} s and {ran_mb:.1f} MB; {slow_lite}",
        ),
        ("Slow line: seconds to a marked answer in the next chapter", next_marked, 1, ""),
        ("Loopback: a redrawn explorer, as a ratio", moved / peer, 0.05, f"{moved:.2f} s; {lite}"),
        ("Loopback: a state that only Python can draw", simulated / peer, 0.15, f"{simulated:.2f} s; {lite}"),
        ("Redraw in CPython, as a ratio", redraw / png, 0.1, f"{redraw:.2f} ms; matplotlib {png:.0f} ms"),
    ]
    print("| Cold, chapter 1 | Measured | At most | |\n|---|---|---|---|")
    for name, value, target, more in rows:
        print(f"| {name} | {value:.3f} | {target}: {'met' if value <= target else 'MISSED'} | {more} |")
    plain = "mark {:.2f} s; roll {:.2f} s; Python {:.0f} s and {:.2f} MB; next chapter {:.2f} s"
    print("\nThe slow line with no gzip, once:", plain.format(*slow_line(gzip=False)))
    return int(any(value > target for _, value, target, _ in rows))


if __name__ == "__main__":
    sys.exit(main())
