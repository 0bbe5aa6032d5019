"""A downloaded chapter works in JupyterLab, in a folder with nothing else in it."""

import os
import re
import secrets
import shutil
import subprocess
import sys

import nbformat
import pytest
from playwright.sync_api import expect

from tests.browser.reader import PATIENCE

pytestmark = pytest.mark.slow


@pytest.fixture
def lab(site, tmp_path):
    shutil.copy(site / "book/01-two-dice.ipynb", tmp_path)
    token = secrets.token_hex()
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--expose-app-in-browser"]
    offline = ["--LabApp.news_url=None", "--LabApp.extension_manager=readonly"]
    offline += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    environment = os.environ | {"JUPYTER_TOKEN": token, "JUPYTER_CONFIG_DIR": str(tmp_path / ".config")}
    command = [sys.executable, "-m", "jupyterlab", *options, *offline]
    with (tmp_path / "log").open("w+") as log:
        server = subprocess.Popen(command, cwd=tmp_path, env=environment, stderr=subprocess.PIPE, text=True)
        address = next(filter(None, (re.search(r"http://127.0.0.1:\d+/lab", line) for line in server.stderr)))
        drain = subprocess.Popen(["cat"], stdin=server.stderr, stdout=log)
        yield f"{address[0]}/tree/01-two-dice.ipynb?token={token}"
        server.terminate()
        server.wait()
        drain.wait()


def test_a_download_can_be_read_in_jupyterlab_and_answers_once_it_is_run(browser, lab, tmp_path):
    cells = nbformat.read(tmp_path / "01-two-dice.ipynb", 4).cells
    pictures = str([cell.get("outputs") for cell in cells]).count("<img ")
    page = browser.new_page(viewport={"width": 1200, "height": 30_000})  # so that every cell is drawn
    page.set_default_timeout(PATIENCE)
    page.goto(lab)
    page.wait_for_function("window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel")
    drawn = "[...document.querySelectorAll('.jp-OutputArea img')].filter(each => each.naturalWidth).length"
    page.wait_for_function(f"{drawn} == {pictures}")
    question = page.locator(".jp-OutputArea blockquote", has_text="that the total is 5")
    assert "4/36" in question.text_content() and "4/36" not in question.inner_text()

    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")

    explorer = page.locator(".db-panel", has_text="Find a total on the grid")
    explorer.get_by_role("slider").last.press("ArrowRight")
    expect(explorer.locator(".db-says")).to_contain_text("4/36")
    exercise = page.locator(".db-exercise", has_text="that the total is 5")
    exercise.get_by_role("textbox").fill("11.1%")
    exercise.get_by_role("button", name="Check").click()
    expect(exercise.locator(".db-feedback")).to_contain_text("Right.")
    page.close()
