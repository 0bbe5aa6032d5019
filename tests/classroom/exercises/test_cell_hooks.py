"""A reader's function is checked when its cell has finished."""

import subprocess
import sys

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from dicebook.classroom import host
from dicebook.classroom.exercises.program import expect_answer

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
    expect_answer("half", "half")
    assert run(MARK + RIGHT + ending) == run("x = 1") == []
    assert status() is None


@pytest.mark.parametrize(
    "source",
    [RIGHT, MARK + RIGHT, MARK + "def two():\n    return 2\n" + RIGHT, MARK + RIGHT.replace("half", "mine")],
)
def test_the_page_gets_one_verdict_wherever_the_mark_is(run, source):
    expect_answer("half", "half")
    assert texts(run(source)) == [PASSES]
    assert status() == "right"


def test_a_missing_function_is_named_and_an_earlier_one_earns_nothing(run):
    run(RIGHT)
    expect_answer("half", "half")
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


TOTAL = """
from random import randint
from dicebook import dice
from dicebook.classroom import ask_simulation
ask_simulation("total", "Roll.", answer=dice("2d6"), name="total", runs=2000, hint="H.", solution="S.");
"""
BARE = 'checked("total")\n'
FITS = "Right. The book ran your code 2,000 times, and its results fit the exact chances."


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("total = ...", "Not solved yet."),
        ("total = 0\nfor _ in range(2):\n    ...", "Not solved yet."),
        ("totl = randint(1, 6) + randint(1, 6)", "This cell never gives `total` a value."),
        ("total += randint(1, 6)", "NameError"),
        ("total = old + old", "Roll the dice in this cell."),
        ("total = randint(1, 6) + randint(1, 6)", FITS),
    ],
)
def test_a_cell_with_no_function_is_run_again_without_its_old_result(run, source, says):
    run(TOTAL + "total = 7\nold = 3")
    (said,) = texts(run(BARE + source))
    assert says in said
    assert run("x = 1") == []


def test_each_run_has_fresh_lists_and_the_reader_keeps_their_own(run):
    run(TOTAL + "rolls = {'faces': []}\ndef roll():\n    rolls['faces'].append(randint(1, sides))")
    source = "sides = 6\nroll()\nroll()\ntotal = sum(rolls['faces'])\nshown = display(total)"
    shown, verdict = texts(run(BARE + source))
    assert verdict == FITS
    assert texts(run("len(rolls['faces']), total")) == [f"(2, {shown})"]


def test_a_chart_is_drawn_once(run):
    run(TOTAL + "class plt:\n    calls = []\n    bar = calls.append")
    assert texts(run(BARE + "total = randint(1, 6) + randint(1, 6)\nplt.bar(total)")) == [FITS]
    assert texts(run("len(plt.calls)")) == ["1"]


@pytest.mark.parametrize("mark", ["", BARE])
def test_the_page_checks_a_name_once_with_or_without_the_mark(run, mark):
    run(TOTAL)
    expect_answer("total", "")
    assert texts(run(mark + "total = randint(1, 6) + randint(1, 6)")) == [FITS]
    assert host.current.load("answers", "total")["status"] == "right"


@pytest.mark.parametrize(
    ("source", "says"),
    [
        ("total = randint(1, 6) + old", "This cell uses `old` but never sets it"),
        ("total = randint(1, 6) + (gap != 1)", "This cell uses `gap` but never sets it"),
        ("old = 3\ntotal = random.randint(1, 6) + abs(old) + zero()", "Not yet. The book ran"),
        ("if randint(1, 6) > 1:\n    total = 7", "miss every `if`, and then `total` gets no value"),
        ("if randint(1, 6) > 1:\n    a = 7\ntotal = a", "miss every `if`, and then `a` gets no value"),
        ("if randint(1, 6) > 1:\n    total = total + 1", "again, and it stopped with an error"),
    ],
)
def test_a_value_that_is_left_over_or_sometimes_missing(run, source, says):
    run(TOTAL + "import random\nrandom.seed(0)\ntotal, old, gap, zero = 7, 3, ..., lambda: 0")
    (said,) = texts(run(BARE + source))
    assert says in said
    assert ("miss every" in said) == ("miss every" in says)


@pytest.mark.parametrize(
    ("body", "says"),
    [
        ("return\n    return n / 2", "A `return` ends your function before its last lines."),
        ("for i in range(n):\n        return 0.5", "Your `return` is inside a loop"),
        ("for i in range(n):\n        if i:\n            return 2", "Your `return` is inside a loop"),
        ("n / 2\n    return n", "The line `n / 2` works out a value, but does not keep it."),
    ],
)
def test_a_slip_in_a_functions_source_is_named(run, body, says):
    (said,) = texts(run(f"{MARK}def half(n):\n    {body}"))
    assert says in said
