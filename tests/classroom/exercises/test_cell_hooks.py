"""A reader's function is checked when its cell has finished."""

import subprocess
import sys

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from dicebook.classroom import host
from dicebook.classroom.exercises.function import expect_function

QUESTION = """
from fractions import Fraction
from dicebook.classroom import ask_function, checked
ask_function("half", "Write `half(n)`.", answer=lambda n: Fraction(n, 2), cases=[1, 4], hint="H.",
             solution="```python\\ndef half(n):\\n    return n / 2\\n```");
"""
MARK = '@checked("half")\n'
RIGHT = "def half(n):\n    return n / 2\n"
WITH_HELPER = "def half(n):\n    return n / two()\ndef two():\n    return {}\n"
PASSES = "Right. Your function passes every case (2 tried)."


@pytest.fixture
def run(monkeypatch):
    """Runs a cell, and gives each output's forms."""
    monkeypatch.setattr(host, "current", host.Host())
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # a shell replaces it
    shell = InteractiveShell.instance(config=Config({"HistoryManager": {"enabled": False}}))
    shell.displayhook.write_format_data = lambda *forms: shell.display_pub.publish(*forms)

    def run(source, **more):
        with capture_output() as captured:
            shell.run_cell(source, **more)
        assert "Error in callback" not in captured.stdout
        return [output.data for output in captured.outputs]

    run(QUESTION)
    yield run
    InteractiveShell.clear_instance()


def texts(outputs):
    return [each["text/plain"] for each in outputs]


def status():
    return (host.current.load("answers", "half") or {}).get("status")


def test_a_helper_below_the_function_counts(run):
    assert texts(run(MARK + WITH_HELPER.format(2))) == [PASSES]
    assert status() == "right"
    assert texts(run(MARK + WITH_HELPER.format(3)))[0].startswith("Not yet.")
    assert status() == "wrong"
    assert run("x = 1") == []


def test_a_solution_pasted_below_the_stub_counts(run):
    assert texts(run(MARK + "def half(n):\n    return ...\n" + RIGHT)) == [PASSES]


def test_a_cell_that_ends_in_a_value_shows_it_and_then_the_verdict(run):
    value, verdict = run(MARK + "def half(n):\n    return 0\nhalf(1)")
    assert verdict["text/plain"] == "Not yet. `half(1)` gives `0`, but it should give `1/2`."
    assert value["text/plain"] == "0"


@pytest.mark.parametrize("ending", ["1 / 0", "raise KeyboardInterrupt", "("])
def test_a_cell_that_stops_gets_no_verdict(run, ending):
    expect_function("half", "half")
    assert run(MARK + RIGHT + ending) == run("x = 1") == []
    assert status() is None


@pytest.mark.parametrize(
    "source",
    [RIGHT, MARK + RIGHT, MARK + "def two():\n    return 2\n" + RIGHT, MARK + RIGHT.replace("half", "mine")],
)
def test_the_page_gets_one_verdict_wherever_the_mark_is(run, source):
    expect_function("half", "half")
    assert texts(run(source)) == [PASSES]
    assert status() == "right"


def test_a_missing_function_is_named_and_an_earlier_one_earns_nothing(run):
    run(RIGHT)
    expect_function("half", "half")
    (said,) = texts(run(RIGHT.replace("half", "halve")))
    assert "no function called `half`" in said
    assert status() is None


def test_a_bare_definition_is_checked_in_jupyterlab_but_not_under_nbval(run):
    assert run(RIGHT) == []
    assert run("def other(n): ...\nx = half(2)", cell_id="a") == []
    assert texts(run(RIGHT, cell_id="b")) == texts(run(MARK + RIGHT, cell_id="b")) == [PASSES]


def test_a_script_is_checked_when_it_ends():
    script = QUESTION + MARK + WITH_HELPER.format(2)
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == PASSES
