"""Every model through both adapters, and through neither."""

import re
import subprocess
import sys
import textwrap
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from dicebook import classroom
from dicebook.classroom import host
from dicebook.classroom.panel import Panel
from tests.chapters import NOTEBOOKS, run_chapter
from tests.panels import controls_in

ROOT = Path(__file__).parents[2]


@pytest.fixture(autouse=True)
def answers(monkeypatch):
    monkeypatch.setattr(host, "current", host.Host())
    return host.current.work["answers"]


@pytest.mark.parametrize("name", [name for name in NOTEBOOKS if not name.startswith("project")])
def test_both_adapters_show_every_control(name):
    panels = [result.value for result in run_chapter(name).values() if isinstance(result.value, Panel)]
    assert panels
    for panel in panels:
        controls = [each for each in controls_in(panel.view(panel.state)) if each.kind != "share"]
        page = BeautifulSoup(panel.html(panel.state), "html.parser")
        names = [each.name for each in controls]
        assert list(dict.fromkeys(each["data-name"] for each in page.select("[data-name]"))) == names
        assert list(panel.controls) == names
        assert [getattr(each, "value", None) for each in panel.controls.values()] == [
            None if c.kind == "button" else c.value for c in controls
        ]


def test_a_slider_follows_the_range_that_another_sets():
    explorer = classroom.explore_sliding(dice=1)
    dice, total = explorer.controls.values()
    dice.value = 4
    assert (total.min, total.max, total.value) == (5, 30, 6)
    total.value, dice.value = 30, 1
    assert (total.min, total.max, total.value) == (2, 12, 12)
    assert "1 way to make 12" in repr(explorer)


def test_a_slider_is_drawn_again_when_its_range_changes_and_only_then():
    explorer, shown = classroom.explore_sliding(dice=1), []
    dice, total = explorer.controls.values()
    explorer.widget.children[1].observe(lambda change: shown.append(change.new), "children")
    total.value = 4
    dice.value = 4
    assert shown == [(dice,), (dice, total)]


def test_a_check_that_overtakes_the_last_keystrokes_counts_once(answers, monkeypatch):
    now = 100
    monkeypatch.setattr("dicebook.classroom.as_widgets.monotonic", lambda: now)
    box, check = classroom.ask_number("q", "Five?", answer="4/36", hint="H.", solution="S.").controls.values()
    box.value = "1/3"
    check.click()
    box.value = "1/36"
    assert (answers["q"]["response"], answers["q"]["status"], answers["q"]["tries"]) == ("1/36", "wrong", 1)
    check.click()
    now += 5
    box.value = "1/360"
    assert answers["q"]["status"] == "draft"


MODELS_ALONE = """
import sys
sys.modules.update(dict.fromkeys(["ipywidgets", "IPython", "traitlets"]))
from dicebook import classroom
question = classroom.ask_number("q", "Five?", answer=5, hint="H.", solution="S.")
for panel in [question, classroom.explore_turn(), classroom.class_tally("t"), classroom.dice_calculator()]:
    assert "<button" in panel.html(panel.start())
for name in classroom.__all__:
    getattr(classroom, name)
"""


def test_the_models_need_no_widgets():
    subprocess.run([sys.executable, "-c", MODELS_ALONE], check=True)


AS_IN_COLAB = """
import ipywidgets
from dicebook.classroom.panel import Panel
from tests.chapters import NOTEBOOKS, run_chapter
assert ipywidgets.__version__.startswith("7.7")
for name in NOTEBOOKS:
    for result in run_chapter(name).values():
        if isinstance(result.value, Panel):
            forms, _ = result.value._repr_mimebundle_()
            view = forms["application/vnd.jupyter.widget-view+json"]
            assert view["model_id"] == result.value.widget.model_id
cells = {name: result.value for name, result in run_chapter("01-two-dice").items()}
cells["explore-grid"].controls["total"].value = 8
assert "5/36" in repr(cells["explore-grid"])
cells["total-five"].controls["response"].value = "1/9"
cells["total-five"].controls["check"].click()
assert any("Right." in str(getattr(each, "value", "")) for each in cells["total-five"].widget.children)

tally = cells["class-tally"]
task = tally.controls["task"]
task.label = next(label for label, _ in task.options if "upload" in label)
(upload,) = (each for each in tally.controls.values() if isinstance(each, ipywidgets.FileUpload))
file = memoryview(b"group,total\\nOwls,7")
upload.set_state({"metadata": [{"name": "owls.csv"}], "data": [file], "_counter": 1})
assert "Owls" in tally.html(tally.state)
"""


@pytest.mark.slow
def test_panels_work_with_the_ipywidgets_that_colab_has(tmp_path):
    install = [sys.executable, "-m", "pip", "install", "-q", "--no-deps", "--target", tmp_path]
    subprocess.run([*install, "ipywidgets==7.7.1", "ipython_genutils==0.2.0"], check=True)
    script = f"import sys; sys.path.insert(0, {str(tmp_path)!r})\n{AS_IN_COLAB}"
    subprocess.run([sys.executable, "-c", script], check=True, cwd=ROOT)


def test_the_manuals_explorer_works():
    (code,) = re.findall(
        r"```python\n(.*?) *```", (ROOT / "docs/architecture.md").read_text("utf-8"), re.DOTALL
    )
    exec(textwrap.dedent(code), names := {})
    explorer = names["explore_best"]()
    explorer.controls["count"].value = 3
    assert repr(explorer).endswith(f"{1 - (5 / 6) ** 3:.1%}.")
