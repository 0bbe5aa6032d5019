import os
from pathlib import Path

import pytest
from filelock import FileLock

from dicebook_site.copies.locations import BOOK_PARTS, SITE, copy_parts
from tests.books import RELEASES, built, succeed, unpack_released_copy

ROOT = Path(__file__).parents[1]
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # the tests start Python some hundreds of times


@pytest.fixture(scope="session")
def once(tmp_path_factory):
    """`once(name, make)` has `make` fill a folder one time in a test run, however many processes ask."""
    shared = tmp_path_factory.getbasetemp()
    shared = shared.parent if "PYTEST_XDIST_WORKER" in os.environ else shared

    def folder_from(name, make):
        folder, done = shared / name, shared / f"{name}.done"
        with FileLock(shared / f"{name}.lock"):
            if not done.exists():
                assert not folder.exists(), f"making '{name}' has already failed in this run"
                folder.mkdir()
                make(folder)
                done.touch()
        return folder

    return folder_from


@pytest.fixture(scope="session")
def site(once):
    """The whole book, validated by nbval and built."""

    def make(folder):
        copy_parts(ROOT, BOOK_PARTS, folder)
        succeed("build", folder, "--zip")

    return once("whole-book", make) / "_build/html"


@pytest.fixture(scope="session", params=RELEASES)
def released_site(once, request):
    """A teacher's copy from each release, built after the step in CHANGELOG.md, which is to refresh it."""
    return once(request.param, lambda folder: built(unpack_released_copy(folder, request.param))) / SITE
