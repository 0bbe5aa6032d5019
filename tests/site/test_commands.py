"""Where the commands look for a book, what they write for a copy, and how they behave on Windows."""

import os
import re
import runpy
import socket
import sys
from http.server import ThreadingHTTPServer
from pathlib import Path

import pytest

from dicebook import DiceError
from dicebook_site.commands import build
from dicebook_site.commands.cli import main
from tests.books import dicebook, succeed, write_book

ROOT = Path(__file__).parents[2]
FIRST_ON_NODE_24 = {
    "checkout": 5,
    "setup-python": 6,
    "setup-node": 5,
    "upload-artifact": 6,
    "upload-pages-artifact": 5,
    "deploy-pages": 5,
}


@pytest.fixture(scope="module")
def copy(tmp_path_factory):
    folder = tmp_path_factory.mktemp("copy")
    assert main(["new", str(folder)]) == 0
    return folder


@pytest.fixture
def started(monkeypatch, capsys):
    """Start a build in a folder, and stop it at the chapters. Returns them, and what it had printed."""

    def start(folder, *arguments):
        pages = []

        def stop(root, notebooks, remedy):
            pages.extend(path.stem for path in notebooks)
            raise DiceError("far enough")

        monkeypatch.setattr(build, "execute", stop)
        monkeypatch.chdir(folder)
        main(["build", *arguments])
        return pages, capsys.readouterr().out

    return start


@pytest.mark.parametrize(
    ("inside", "arguments"), [(".", []), ("book", []), ("book/a/b", []), ("book", ["."]), (".", ["book"])]
)
def test_a_build_finds_the_book_that_it_is_in(tmp_path, started, inside, arguments):
    (write_book(tmp_path, {}) / "book/a/b").mkdir(parents=True)
    pages, printed = started(tmp_path / inside, *arguments)
    assert pages == ["chapter"]
    assert f"Building the book in {tmp_path}" in printed


def test_a_mistyped_folder_is_not_taken_for_the_book_around_it(tmp_path, started):
    assert started(write_book(tmp_path, {}), "boko") == ([], "")


def test_building_the_stock_book_says_so(tmp_path, started):
    for folder in (tmp_path, ROOT / "book"):
        pages, printed = started(folder)
        assert "01-two-dice" in pages
        assert "Building the stock Dicebook" in printed


def test_a_copy_installs_the_tested_versions(copy):
    workflow = (copy / ".github/workflows/pages.yml").read_text()
    (name,) = re.findall(r"pip install --constraint (\S+)", workflow)
    ours, theirs = (
        re.findall(r"^\w.*", path.read_text(), re.M) for path in (ROOT / "requirements.txt", copy / name)
    )
    assert ours == theirs != []


def test_the_workflows_run_on_node_24(copy):
    for folder in (ROOT, copy):
        used = re.findall(r"uses: (\S+)@v(\d+)", (folder / ".github/workflows/pages.yml").read_text())
        assert used
        assert [name for name, major in used if int(major) < FIRST_ON_NODE_24[name.split("/")[1]]] == []


def test_redirected_output_is_utf_8_whatever_the_code_page(tmp_path):
    windows = {"env": os.environ | {"PYTHONIOENCODING": "cp1252"}, "encoding": "utf-8", "cwd": tmp_path}
    assert "Łódź≈" in succeed("new", "Łódź≈", **windows).stdout
    assert "Łódź≈" in dicebook("new", "Łódź≈", **windows).stderr


@pytest.mark.parametrize(("platform", "reuses"), [("win32", False), ("linux", True)])
def test_on_windows_the_server_does_not_ask_to_share_its_port(tmp_path, monkeypatch, platform, reuses):
    (tmp_path / "_build/html").mkdir(parents=True)
    (tmp_path / "_build/html/index.html").touch()
    asked = []

    def note(server):
        asked.append(bool(server.socket.getsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR)))

    monkeypatch.setattr(ThreadingHTTPServer, "serve_forever", note)
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        serve = runpy.run_path(ROOT / "dicebook_site/commands/serve.py")["serve"]
    serve(tmp_path, 0)
    assert asked == [reuses]
