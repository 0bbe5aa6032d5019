"""Jupyter picks a kernel's ports before the kernel binds them, so another program can take one first."""

import os

from tests.books import dicebook, write_book

# Python runs this as it starts. In a kernel, it holds one of the ports, for the first few kernels only.
TAKE_A_PORT = """
import json, socket, sys
from pathlib import Path

if "ipykernel_launcher" in sys.orig_argv:
    starts = Path(__file__).with_name("starts")
    starts.write_text(starts.read_text() + "x")
    if len(starts.read_text()) <= {times}:
        chosen = json.loads(Path(sys.orig_argv[sys.orig_argv.index("-f") + 1]).read_text())
        held = socket.create_server((chosen["ip"], chosen["shell_port"]))
"""


def refresh(folder, code, *, ports_taken):
    """How the command ended, and how many kernels it started."""
    (folder / "sitecustomize.py").write_text(TAKE_A_PORT.format(times=ports_taken))
    (folder / "starts").write_text("")
    book = write_book(folder / "copy", {"sum": code})
    run = dicebook("refresh", book, env=os.environ | {"PYTHONPATH": str(folder)})
    return run, len((folder / "starts").read_text())


def test_a_kernel_that_loses_its_port_is_started_again(tmp_path):
    run, starts = refresh(tmp_path, "print(1234 * 2)", ports_taken=1)
    assert (run.returncode, starts) == (0, 2), run.stderr
    assert "2468" in (tmp_path / "copy/book/chapter.ipynb").read_text()


def test_a_kernel_that_never_starts_is_not_blamed_on_a_cell(tmp_path):
    run, starts = refresh(tmp_path, "1", ports_taken=9)
    assert (run.returncode, starts) == (1, 2)
    assert run.stderr.endswith("Jupyter's kernel would not start for book/chapter.ipynb: see above\n")


def test_a_cell_that_fails_is_run_only_once(tmp_path):
    run, starts = refresh(tmp_path, "1 / 0", ports_taken=0)
    assert (run.returncode, starts) == (1, 1)
    assert "cell 'sum' failed: ZeroDivisionError" in run.stderr
