"""Running and changing code in the page."""

import gzip
import hashlib
import io
import json
import re
import zipfile
from base64 import b64decode

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow
OTHER_HOSTS = re.compile("^https:")
PAGE = "book/chapter.html"


def test_cells_run_as_in_a_notebook(reader):
    reader.without_panel_python().open(PAGE).edit("first", "number = 100")
    reader.editor("second").press("Shift+Enter")  # runs the edited cell above, and skips the figure
    expect(reader.output("second")).to_have_text("700")
    expect(reader.cell("figure")).to_have_attribute("data-state", "stale")
    reader.press("first", "Reset")
    expect(reader.editor("first")).to_have_text("number = 6")
    expect(reader.editor("first").locator(".tok-number")).to_have_text("6")
    expect(reader.run("second")).to_have_text("42")

    expect(reader.run("second", 'print("<b>plain</b>")')).to_have_text("<b>plain</b>")
    shown = "from IPython.display import HTML, SVG, display\n"
    expect(reader.run("second", shown + 'HTML("<b>bold</b>")').locator("b")).to_have_text("bold")
    drawing = """SVG('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>')"""
    expect(reader.run("second", shown + drawing).locator("img")).to_have_js_property("naturalWidth", 9)
    expect(reader.run("second", 'dice("2d4")').locator("svg")).to_be_visible()

    trace = reader.run("second", 'def bad():\n    return dice("4d0")\nbad()', "error").inner_text()
    assert trace.splitlines()[:2] == ["Line 3: bad()", 'Line 2, in bad: return dice("4d0")']
    assert trace.splitlines()[2].startswith("DiceError: ")
    assert ".py" not in trace
    expect(reader.run("second", "1 +", "error")).to_contain_text("SyntaxError")
    expect(reader.run("second", "def f(): f()\nf()", "error")).to_contain_text("RecursionError")
    expect(reader.run("second", "input()", "error")).to_contain_text("Write the value in the code")
    expect(reader.run("second", "raise SystemExit", "error")).to_contain_text("SystemExit")

    code = "from ipywidgets import interact\n@interact(n=(1, 9))\ndef square(n):\n    print(n * n)"
    widget = reader.run("second", code)
    expect(widget.locator(".widget-output")).to_have_text("25")
    widget.get_by_role("slider").press("ArrowRight")
    expect(widget.locator(".widget-output")).to_have_text("36")

    reader.edit("first", "1 / 0")
    reader.run("second", "2", "stale")
    expect(reader.output("first")).to_contain_text("ZeroDivisionError")
    expect(reader.cell("second")).to_contain_text("above has an error")
    expect(reader.run("second", state="stale")).to_have_text("2")
    expect(reader.cell("second")).to_contain_text("a cell above did not")


def test_done_means_what_a_run_from_the_top_would_give(reader):
    def state_of(name, state):
        expect(reader.cell(name)).to_have_attribute("data-state", state)

    reader.without_panel_python().open(PAGE).run("first", "number = 6\nsum = 0")
    state_of("second", "stale")
    reader.press("first", "Reset")
    state_of("second", "idle")
    expect(reader.run("second", "sum([number, 1])")).to_have_text("7")

    for _ in range(2):  # a cell does not build on its own last run, or on a cell below
        expect(reader.run("second", "number += 1\nnumber")).to_have_text("7")
    expect(reader.run("first", "number", "error")).to_contain_text("NameError")
    state_of("second", "stale")

    reader.run("first", "import math\nmath.pi = number = 3")
    expect(reader.run("second", "import math\nround(math.pi * number, 1)")).to_have_text("9")
    reader.press("first", "Reset")
    state_of("second", "stale")
    expect(reader.run("second")).to_have_text("18.8")

    mark = "import os\nseen = os.path.exists('mark')\nopen('mark', 'w').close()\nseen"
    assert [reader.run("second", mark).inner_text().strip() for _ in range(2)] == ["False", "True"]
    reader.press("second", "Restart")
    expect(reader.run("second")).to_have_text("False")


def test_a_beginner_gets_help(reader):
    reader.without_panel_python().open(PAGE).cell("second").get_by_role("button", name="Run").dblclick()
    expect(reader.cell("second")).to_have_attribute("data-state", "ok")
    expect(reader.run("second", "print((1 + 2)", "error")).to_contain_text(
        "SyntaxError: '(' was never closed"
    )
    for code in ("import numpy", "%pip install numpy", "!pip install numpy", "pip install numpy"):
        expect(reader.run("second", code, "error")).to_contain_text("open it in Jupyter")
    expect(reader.run("second", "if number:\nprint(1)", "error")).to_contain_text("Press Tab to indent")

    reader.code("second").get_by_text("print").click()
    reader.page.keyboard.press("Tab")
    expect(reader.cell("second").get_by_text("Tab indents")).to_be_visible()
    bar = reader.cell("second").locator(".db-cell-bar")
    while_typing = bar.bounding_box()
    reader.editor("second").blur()
    assert bar.bounding_box() == while_typing  # or a click on Run would miss
    expect(reader.run("second")).to_have_text("1")
    reader.page.keyboard.press("Shift+Tab")  # passing through by keyboard changes nothing
    expect(reader.editor("second")).to_be_focused()
    for keys in (["Tab"], ["Shift+Tab", "End", "Escape", "Tab"]):
        for key in keys:
            reader.page.keyboard.press(key)
        expect(reader.cell("second").get_by_role("button", name="Run")).to_be_focused()
    expect(reader.cell("second")).to_have_attribute("data-state", "ok")


def test_clicking_on_code_starts_typing_there(reader):
    reader.without_panel_python().open(PAGE).code("second").get_by_text("7").click(position={"x": 1, "y": 5})
    expect(reader.code("second").get_by_role("textbox")).to_be_focused()
    reader.page.keyboard.type("1")
    expect(reader.code("second")).to_have_text("number * 17")


def test_an_endless_loop_is_ended_by_reset_and_found_after_a_reload(reader):
    reader.without_panel_python().open(PAGE).edit("first", "while True: pass")
    reader.page.reload()
    reader.press("second", "Run")
    expect(reader.notice("A cell above, with your own code, is still running")).to_be_visible()
    reader.page.get_by_role("button", name="Stop it and show it").click()
    expect(reader.cell("first")).to_be_in_viewport()
    reader.press("first", "Run")
    expect(reader.cell("first")).to_have_attribute("data-state", "running")
    reader.press("first", "Reset")
    expect(reader.run("second")).to_have_text("42")


def test_sympy_loads_when_first_needed_and_a_cut_download_can_be_retried(reader):
    reader.open(PAGE).run("second")
    assert not reader.server.was_asked_for("sympy.bin")
    reader.server.cut_short = "sympy.bin"
    code = 'import sympy\nsympy.Symbol("n") / 2'
    expect(reader.run("second", code, "error")).to_contain_text("cut short")
    reader.server.cut_short = None
    expect(reader.run("second").locator(".katex annotation")).to_contain_text(r"\frac{n}{2}")


def test_stop_ends_an_endless_loop_and_no_cell_can_harm_an_explorer(reader):
    explorer = reader.open(PAGE).panel("explorer")
    reader.run("first", "import dicebook\ndice = dicebook.dice = dicebook.Distribution.counts = 3")
    reader.edit("second", "while True: pass")
    reader.press("second", "Run")
    expect(reader.cell("second")).to_have_attribute("data-state", "running")
    explorer.get_by_role("slider", name="Total").press("ArrowRight")
    expect(explorer.locator(".db-says")).to_contain_text("5/36")
    reader.press("second", "Stop")
    expect(reader.cell("second")).to_contain_text("Stopped")

    reader.press("first", "Reset")
    reader.edit("second", "while True: print('again')")
    reader.press("second", "Run")
    expect(reader.output("second")).to_contain_text("the rest is not shown")
    assert len(reader.output("second").inner_text()) < 51_000
    reader.press("second", "Stop")
    reader.edit("second", "number + 1")

    reader.edit("first", "while True: pass")
    reader.press("first", "Run")
    expect(reader.cell("first")).to_have_attribute("data-state", "running")
    reader.press("first", "Stop")
    expect(reader.run("second", state="stale")).to_have_text("7")  # and does not fall into the loop above
    expect(reader.editor("first")).to_have_text("while True: pass")


def test_a_function_exercise_shows_the_first_failing_case(reader):
    reader.without_panel_python().open(PAGE)
    stub = '@classroom.checked("double")\ndef double(n):\n    return '
    expect(reader.run("stub", stub + "n + 1")).to_contain_text("double(2) gives 3, but it should give 4")
    expect(reader.run("stub", stub + "n + n")).to_contain_text("Right.")
    progress = reader.page.locator(".db-progress")
    expect(progress).to_have_text("1 of 2 done")

    helped = stub + "times(n)\ndef times(n):\n    return n * "
    expect(reader.run("stub", helped + "3")).to_contain_text("Not yet.")
    expect(reader.run("stub", helped + "2")).to_contain_text("Right.")
    expect(reader.run("stub", "def twice(n):\n    return 2 * n")).to_contain_text("double")
    expect(progress).to_have_text("0 of 2 done")
    expect(reader.run("stub", "def double(n):\n    return 2 * n")).to_contain_text("Right.")

    reader.page.reload()
    expect(reader.output("stub")).to_contain_text("Right.")
    expect(progress).to_have_text("1 of 2 done")
    reader.page.evaluate("""() => {
        const key = "dicebook:small:book/chapter", work = JSON.parse(localStorage[key]);
        work.answers.double.question = "another";
        localStorage[key] = JSON.stringify(work);
    }""")
    reader.page.reload()
    expect(reader.cell("stub")).to_contain_text("Your edit")
    expect(reader.output("stub")).not_to_contain_text("Right.")
    reader.press("stub", "Reset")
    expect(reader.output("stub")).to_contain_text("Not solved yet")
    expect(progress).to_have_text("0 of 2 done")


def test_reset_can_be_undone_with_its_mark(reader):
    solved = "def double(n):\n    return 2 * n"
    progress = reader.page.locator(".db-progress")

    def button(name):
        return reader.cell("stub").get_by_role("button", name=name, exact=True)

    def is_solved():
        expect(reader.code("stub")).to_contain_text("return 2 * n")
        expect(reader.output("stub")).to_contain_text("Right.")
        expect(progress).to_have_text("1 of 2 done")

    reader.without_panel_python().open(PAGE).run(
        "stub", f"\n{solved}"
    )  # as long as the book's code, so the buttons stay still
    button("Reset").dblclick()
    expect(progress).to_have_text("0 of 2 done")
    reader.page.reload()
    button("Undo reset").dblclick()
    is_solved()
    expect(button("Undo reset")).to_be_hidden()

    for typed in ("# a slip", "# a new start"):  # neither a second Reset nor going back loses anything
        button("Reset").click()
        reader.edit("stub", typed)
    button("Earlier code").click()
    expect(reader.code("stub")).to_have_text("# a slip")
    button("Earlier code").click()
    is_solved()
    button("Earlier code").click()
    expect(reader.code("stub")).to_have_text("# a new start")
    expect(reader.output("stub")).not_to_contain_text("Right.")
    expect(progress).to_have_text("0 of 2 done")

    button("Reset").click()
    reader.named("Ana")
    reader.my_work("Hand in")
    line = reader.page.get_by_label("Your work as one line").input_value()
    handed_in = gzip.decompress(b64decode(line.split(".")[2] + "==")).decode()
    assert '"double"' in handed_in and "2 * n" not in handed_in
    reader.clear_work()
    expect(button("Undo reset")).to_be_hidden()
    assert "2 * n" not in reader.page.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_a_cell_that_shows_an_error_never_says_done(reader):
    reader.without_panel_python().open(PAGE)
    for code in (
        "class Odd:\n    def _repr_html_(self): 1 / 0\nOdd()",
        "import traceback\ntry: 1 / 0\nexcept Exception: traceback.print_exc()",
        "import ipywidgets\nout = ipywidgets.Output()\nwith out: 1 / 0\nout",
    ):
        reader.edit("second", code)
        reader.press("second", "Run")
        expect(reader.output("second")).to_contain_text("ZeroDivisionError")
        expect(reader.cell("second")).to_have_attribute("data-state", "error")

    note = reader.cell("second").get_by_role("status")
    widget = reader.run("second", "import ipywidgets\n@ipywidgets.interact(n=(0, 2))\ndef f(n): print(1 / n)")
    for key, says in (("ArrowLeft", "There is an error below."), ("ArrowRight", "Done")):
        widget.get_by_role("slider").press(key)
        expect(note).to_have_text(says)
    code = "import ipywidgets\ngo = ipywidgets.Button(description='Go')\ngo.on_click(lambda _: 1 / 0)\ngo"
    reader.run("second", code).get_by_role("button").click()
    expect(note).to_have_text("There is an error below.")

    reader.run("second", "import sys\nprint('Oh no', file=sys.stderr)")
    expect(note).to_have_text("This ran. Read the message below.")
    expect(reader.run("stub", "def double(n):\n    return m")).to_contain_text("NameError")
    expect(reader.cell("stub").get_by_role("status")).to_have_text("This ran. Read the message below.")


def test_a_figure_stays_when_matplotlib_cannot_be_fetched(visit, small_site):
    reader = visit(small_site, service_workers="block")
    reader.context.route(OTHER_HOSTS, lambda route: route.abort())
    reader.without_panel_python().open(PAGE).run("second")
    assert reader.outside == []
    expect(reader.run("figure", state="error").get_by_alt_text("A rising line")).to_be_visible()
    expect(reader.cell("figure")).to_contain_text("matplotlib could not be fetched")
    assert reader.outside
    assert all("/pyodide/" in address for address in reader.outside)
    reader.outside.clear()
    expect(reader.run("second")).to_have_text("42")


STAND_IN = """
class Figure:
    def get_label(self): return "Drawn in the page"
    def savefig(self, file, **_): file.write('<svg xmlns="http://www.w3.org/2000/svg" width="7" height="7"/>')
_open = []
def plot(values): _open.append(1)
def title(text): pass
def get_fignums(): return list(_open)
def figure(number): return Figure()
def close(which): _open.clear()
"""


def test_a_figure_is_redrawn_when_matplotlib_arrives(visit, small_site):
    """PyPI has no matplotlib for WebAssembly, so the request is answered with a stand-in wheel."""
    with zipfile.ZipFile(wheel := io.BytesIO(), "w") as packed:
        packed.writestr("matplotlib/__init__.py", "")
        packed.writestr("matplotlib/pyplot.py", STAND_IN)
        packed.writestr("matplotlib-1.dist-info/METADATA", "Name: matplotlib\nVersion: 1\n")
    reader = visit(small_site, service_workers="block")
    original = next(small_site.rglob("lock.json")).read_text()
    lock = json.loads(original)
    entry = lock["packages"]["matplotlib"] | {
        "depends": [],
        "sha256": hashlib.sha256(wheel.getvalue()).hexdigest(),
    }
    lock["packages"] = {"matplotlib": entry}
    reader.context.route(
        "**/lock.json", lambda route: route.fulfill(body=json.dumps(lock).ljust(len(original)))
    )
    allowed = {"Access-Control-Allow-Origin": "*"}
    reader.context.route(OTHER_HOSTS, lambda route: route.fulfill(body=wheel.getvalue(), headers=allowed))

    picture = reader.without_panel_python().open(PAGE).run("figure").get_by_alt_text("Drawn in the page")
    expect(picture).to_have_js_property("naturalWidth", 7)
    assert [address.rpartition("/")[2] for address in reader.outside] == [entry["file_name"]]
    reader.outside.clear()
