"""The page's kernel when matplotlib cannot be fetched."""

import json
import subprocess
import sys

import pytest
from bs4 import BeautifulSoup

SCRIPT = """
import json, sys
sys.modules.update(dict.fromkeys(["jedi", "prompt_toolkit", "matplotlib_inline"]))  # the page lacks these
from dicebook_site.kernel.cells import Kernel
sent = []
kernel = Kernel(lambda text, _: sent.append(json.loads(text)))
for line in sys.stdin:
    outcome = kernel.handle(line)
    print(json.dumps([outcome, [each["output"] for each in sent if "output" in each]]), file=sys.__stdout__)
    sys.__stdout__.flush()
    sent.clear()
"""


@pytest.fixture(scope="module")
def ask():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", SCRIPT], **pipes) as kernel:

        def ask(**request):
            print(json.dumps({"request": "1", **request}), file=kernel.stdin, flush=True)
            return json.loads(kernel.stdout.readline())

        yield ask


@pytest.fixture
def run(ask):
    assert ask(type="matplotlib", fetched=False) == ["error", []]
    ask(type="run", code="import matplotlib.pyplot as plt\nfrom fractions import Fraction")
    return lambda code: ask(type="run", code=code)


def page(output):
    return BeautifulSoup(output["data"]["text/html"], "html.parser")


def parts(output, name):
    return [each.text.strip() for each in page(output).select(f"[data-part={name}]")]


@pytest.mark.parametrize(
    ("code", "ticks", "values"),
    [
        ("plt.bar(range(2, 5), [1, 2, 3], color='red', width=0.5)", ["2", "3", "4"], ["1", "2", "3"]),
        ("d = {3: 5, 2: 4}\nplt.bar(d.keys(), d.values())\nplt.xticks([2, 3])", ["2", "3"], ["4", "5"]),
        ("plt.bar(['win', 'lose'], [Fraction(1, 4), 0.75])\nplt.show()", ["win", "lose"], ["0.25", "0.75"]),
        ("plt.figure(figsize=(4, 3))\nplt.bar([1.5, 1, 2], 7)", ["1", "1.5", "2"], ["7", "7", "7"]),
        ("plt.bar([0, 1], [1, 2])\nplt.xticks([0, 1], ['no', 'yes'])", ["no", "yes"], ["1", "2"]),
    ],
)
def test_a_bar_chart_is_drawn_once_and_says_how(run, code, ticks, values):
    outcome, (chart,) = run(code)
    assert (outcome, parts(chart, "x-tick"), parts(chart, "value")) == ("ok", ticks, values)
    assert parts(chart, "y-label") == [""]
    assert "matplotlib could not be fetched" in page(chart).p.text


def test_labels_and_the_axis_belong_to_one_chart(run):
    labels = "plt.title('T'); plt.xlabel('X'); plt.ylabel('Y'); plt.ylim(0, 10)"
    _, (first, second) = run(f"plt.bar([1], [2]); {labels}; plt.show(); plt.bar([1], [2])")
    assert (parts(first, "x-label"), parts(first, "y-label")) == (["X"], ["Y"])
    assert page(first).svg["aria-label"].startswith("T.")
    assert [parts(each, "y-tick")[-1] for each in (first, second)] == ["10", "2"]


def test_long_names_go_in_a_key(run):
    _, (chart,) = run("plt.bar([f'<b>a very long name {n}' for n in 'abc'], [1, 2, 3])")
    assert parts(chart, "x-tick") == ["1", "2", "3"]
    assert "Bar 2 is <b>a very long name b." in page(chart).p.text


@pytest.mark.parametrize(
    "code",
    [
        "plt.bar([1], [1]); plt.bar([1], [2])",
        "plt.bar([1], [1]); plt.plot([1], [2])",
        "plt.bar([1], [1]); plt.ylim(0.5, 2)",
        "plt.bar([1], [1], bottom=[2])",
        "plt.bar([1], [-1])",
        "plt.bar([1], [1])[0].set_color('red')",
        "plt.figure().add_subplot()",
        "from matplotlib.ticker import MaxNLocator",
        "from matplotlib import cm",
        "import dicebook; dicebook.die(6).plot()",
    ],
)
def test_anything_else_asks_for_matplotlib_and_draws_nothing(run, code):
    outcome, outputs = run(code)
    assert outcome == "matplotlib"
    assert all(each["output_type"] == "stream" for each in outputs)
    assert run("x = 1") == ["ok", []]


@pytest.mark.parametrize("code", ["plt.bar([1, 2, 3], [1, 2])", "plt.titel('T')", "plt.bar({1: 2}, [2])"])
def test_a_readers_slip_is_an_ordinary_error(run, code):
    assert run(code)[0] == "error"


def test_the_real_one_takes_over_even_from_an_old_import(run, ask):
    assert ask(type="matplotlib", fetched=True)[0] == "ok"
    outcome, (figure,) = run("lines = plt.plot([1, 2])")
    assert (outcome, list(figure["data"])) == ("ok", ["image/svg+xml"])


def test_the_usual_first_line_of_a_notebook_from_elsewhere_does_no_harm(run):
    assert run("%matplotlib inline") == ["ok", []]
