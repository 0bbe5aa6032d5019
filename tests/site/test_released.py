"""Copies and saved work from each release keep working.

`released/` holds a copy from each, the fingerprints that its own code gave, and the first one's public names.
"""

import json
from functools import cache

import pytest

from dicebook_site.marks.chapters import run
from tests.books import RELEASED, RELEASES, dicebook, unpack_released_copy
from tests.chapters import BOOK
from tests.site.released import surface


def released(name):
    return json.loads((RELEASED / f"{name}.json").read_text(encoding="utf-8"))


def accepts_the_old_calls(new, old):
    """The old arguments keep their order, kind and defaults, and any new one may be left out."""
    by_place = [each for each in old if each[1] != "KEYWORD_ONLY"]
    added = [each for each in new if each not in old]
    return (
        new[: len(by_place)] == by_place
        and all(each in new for each in old)
        and all(default is not None or kind.startswith("VAR_") for _, kind, default in added)
    )


def test_the_public_names_take_the_same_arguments():
    old, new = released("names"), surface.names()
    assert old.keys() - new.keys() == set()
    assert {name: new[name] for name in old if not accepts_the_old_calls(new[name], old[name])} == {}


def test_the_commands_take_the_same_flags():
    new = surface.flags()
    for command, flags in released("flags").items():
        assert set(flags) <= set(new[command]), command


@cache
def fingerprints(root, chapter):
    """Each question's fingerprint, and then those of its practice variants."""
    exercises = run(root, f"book/{chapter}")["exercises"]
    return {each["id"]: [form["fingerprint"] for form in (each, *each["practice"])] for each in exercises}


def assert_work_opens_marked(root, release):
    for chapter, saved in released(release).items():
        now = fingerprints(root, chapter)
        for id, old in saved.items():
            assert now[id][: len(old.split())] == old.split(), (chapter, id)


@pytest.mark.parametrize("release", RELEASES)
def test_work_from_a_release_opens_marked_in_todays_book(release):
    assert_work_opens_marked(BOOK.parent, release)


@pytest.mark.slow
def test_a_refreshed_copy_builds_with_its_addresses_and_its_pupils_marks(released_site):
    root = released_site.parents[1]
    assert_work_opens_marked(root, root.name)
    if root.name == RELEASES[0]:
        old, new = released("addresses"), surface.addresses(released_site)
        assert {path: new.get(path) for path in old} == old


@pytest.mark.slow
def test_a_copy_that_was_not_refreshed_is_told_to_be(tmp_path):
    unpack_released_copy(tmp_path, RELEASES[-1])
    (tmp_path / "_toc.yml").write_text("format: jb-book\nroot: book/index\n")
    refusal = dicebook("build", cwd=tmp_path)
    assert refusal.returncode == 1
    assert refusal.stderr.endswith("or upgraded Dicebook, run: dicebook refresh\n")
