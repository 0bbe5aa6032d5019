"""A teacher's path: install the wheel that the site serves, make a copy, change it, and build it."""

import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import nbformat
import pytest

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[2]
EXERCISE = """classroom.ask_number(
    "my-own", "How many rolls of a d4 and a d10 make 9?", answer=dice("d4+d10").counts[9],
    hint="Try each face of the d4.", solution="Each face of the d4 has one partner.",
)"""


def test_the_served_wheel_holds_what_a_built_wheel_holds(site, tmp_path):
    subprocess.run(
        [sys.executable, "-m", "pip", "wheel", "-q", "--no-deps", "-w", tmp_path, ROOT], check=True
    )
    (built,) = tmp_path.glob("*.whl")

    def contents(wheel):
        with zipfile.ZipFile(wheel) as packed:
            return {name: packed.read(name) for name in packed.namelist() if ".dist-info/" not in name}

    served = contents(site / built.name)
    assert served == contents(built)
    assert {"dicebook_site/_book/_toc.yml", "dicebook_site/web/package-lock.json"} <= served.keys()


def test_a_teacher_installs_copies_changes_and_builds(site, tmp_path):
    environment = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}

    def run(program, *arguments, status=0):
        command = [tmp_path / "env/bin" / program, *arguments]
        done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert done.returncode == status, done.stdout + done.stderr
        return done.stdout + done.stderr

    subprocess.run([sys.executable, "-m", "venv", tmp_path / "env"], check=True)
    (wheel,) = site.glob("*.whl")
    run("pip", "install", "--no-deps", wheel)
    assert "[book]" in run("dicebook", "build", status=1)
    run("pip", "install", "--no-compile", "--constraint", ROOT / "requirements.txt", f"{wheel}[book]")
    (package,) = tmp_path.glob("env/lib/*/site-packages/dicebook")

    def installed():
        return {p: p.stat().st_mtime for p in package.rglob("*") if p.is_file() and p.suffix != ".pyc"}

    before = installed()
    run("dicebook", "new", "course")
    course = tmp_path / "course"
    assert "id: course-" in (course / "_config.yml").read_text()
    assert (course / wheel.name).exists()
    assert "\nsphinx-book-theme==" in (course / "constraints.txt").read_text()

    # Keep chapter 1 alone, without its plan, and add an exercise to it.
    lines = (course / "_toc.yml").read_text().splitlines(keepends=True)
    (course / "_toc.yml").write_text(
        "".join(
            line for line in lines if not re.search(r"book/(\d|python-|calculator)", line) or "/01-" in line
        )
    )
    chapter = nbformat.read(course / "book/01-two-dice.ipynb", 4)
    chapter.cells.append(nbformat.v4.new_code_cell(EXERCISE))
    nbformat.write(chapter, course / "book/01-two-dice.ipynb")
    (course / "book/teachers/plans/01-two-dice.md").rename(course / "book/teachers/plans/unused.md")
    module = course / "book/questions/two_dice.py"
    module.write_text(module.read_text("utf-8").replace("Which number is", "Which total is"), "utf-8")
    run("dicebook", "refresh", "course")
    run("dicebook", "build", "course")

    pages = course / "_build/html/book"
    for page in ("01-two-dice", "teachers/sheets/01-two-dice", "teachers/sheets/01-two-dice-answers"):
        assert "a d4 and a d10 make 9?" in (pages / f"{page}.html").read_text(encoding="utf-8")
    assert 'id="db-page"' in (pages / "01-two-dice.html").read_text(encoding="utf-8")
    assert 'href="sheets/01-two-dice.html"' in (pages / "teachers/index.html").read_text(encoding="utf-8")
    assert list(pages.rglob("02-*")) == []
    assert "The triangle</" not in (pages / "index.html").read_text(encoding="utf-8")
    assert installed() == before

    # A pupil's download has the teacher's questions, and not the wheel's. nbval compares every output.
    download = Path(shutil.copy(pages / "01-two-dice.ipynb", tmp_path))
    assert "Which total is the best pick?" in download.read_text("utf-8")
    assert " passed" in run("pytest", "--nbval", "-p", "dicebook_site.nbval_settings", download.name)
