"""A downloaded chapter or workbench works in JupyterLab, away from the book's files."""

import json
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


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("downloads")


@pytest.fixture(scope="module")
def address(folder):
    token = secrets.token_hex()
    options = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--expose-app-in-browser"]
    offline = ["--LabApp.news_url=None", "--LabApp.extension_manager=readonly"]
    offline += ["--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate"]
    environment = os.environ | {"JUPYTER_TOKEN": token, "JUPYTER_CONFIG_DIR": str(folder / ".config")}
    environment.pop("MPLBACKEND", None)  # which `dicebook marks` sets, if a test has run it in this process
    command = [sys.executable, "-m", "jupyterlab", *options, *offline]
    with (folder / "log").open("w+") as log:
        server = subprocess.Popen(command, cwd=folder, env=environment, stderr=subprocess.PIPE, text=True)
        address = next(filter(None, (re.search(r"http://127.0.0.1:\d+/lab", line) for line in server.stderr)))
        drain = subprocess.Popen(["cat"], stdin=server.stderr, stdout=log)
        yield lambda name: f"{address[0]}/workspaces/{name[:-6]}/tree/{name}?token={token}"
        server.terminate()
        server.wait()
        drain.wait()


@pytest.fixture
def lab(browser, address):
    """`lab(name)` is a page with that notebook open, and its kernel started."""
    page = browser.new_page(viewport={"width": 1200, "height": 30_000})  # so that every cell is drawn
    page.set_default_timeout(PATIENCE)

    def show(name):
        page.goto(address(name))
        page.wait_for_function("window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel")
        return page

    yield show
    page.close()


def test_a_download_can_be_read_in_jupyterlab_and_answers_once_it_is_run(site, lab, folder):
    cells = nbformat.read(shutil.copy(site / "book/01-two-dice.ipynb", folder), 4).cells
    pictures = str([cell.get("outputs") for cell in cells]).count("<img ")
    page = lab("01-two-dice.ipynb")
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


def test_a_workbench_download_is_valid_and_runs_in_jupyterlab_with_matplotlib(visit, site, lab, folder):
    reader = visit(site).without_panel_python().open("book/python-3-show.html")
    for code in ("plt.bar(", "@interact("):
        cell = reader.page.locator(".db-runs", has_text=code).first
        cell.get_by_role("button", name="Send to workbench").click()
        expect(cell).to_contain_text("Sent.")
    with reader.open("book/workbench.html").page.expect_download() as download:
        reader.page.get_by_role("button", name="Download .ipynb").click()
    download.value.save_as(folder / "mine.ipynb")
    nbformat.validate(json.loads((folder / "mine.ipynb").read_bytes()))

    page = lab("mine.ipynb")
    page.evaluate("jupyterapp.commands.execute('notebook:run-all-cells')")
    expect(page.locator(".jp-RenderedImage img")).to_have_count(1)
    page.get_by_role("slider").first.press("ArrowRight")
    expect(page.locator(".widget-output svg")).to_contain_text("14")
    expect(page.locator(".jp-Notebook")).not_to_contain_text("Traceback")
