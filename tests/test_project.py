"""Promises about the project as a whole."""

import re
from importlib.metadata import version
from pathlib import Path

import pytest

from dicebook_site.commands.cli import main

ROOT = Path(__file__).parents[1]


def pins(path):
    return set(re.findall(r"^[\w-]+==[\w.]+", (ROOT / path).read_text(), re.MULTILINE))


def test_the_page_and_nbval_run_the_same_versions():
    assert set() < pins("dicebook_site/web/requirements.txt") <= pins("requirements.txt")


def test_links_in_the_manual_resolve():
    for page in [ROOT / "README.md", *ROOT.glob("docs/*.md")]:
        text = re.sub(r"```.*?```|`[^`]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
        for target in re.findall(r"\]\((?!https:)([^)#]+)", text):
            assert (page.parent / target).exists(), (page.name, target)


@pytest.mark.parametrize("command", ["table", "odds", "tally", "build", "serve", "refresh", "new", "marks"])
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert capsys.readouterr().out.startswith(f"usage: dicebook {command}")


def test_the_version_and_a_mistyped_command(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"dicebook {version('dicebook')}\n"
    with pytest.raises(SystemExit, match="2"):
        main(["biuld"])
    assert len(capsys.readouterr().err.splitlines()) == 1


def test_a_browser_without_has_loses_only_the_rules_that_need_it():
    """Firefox before 121 drops a whole rule if one of its selectors uses `:has()`."""
    sheets = [*ROOT.glob("dicebook/**/*.css"), *ROOT.glob("dicebook_site/pages/**/*.css")]
    sheets += ROOT.glob("dicebook_site/web/src/**/*.css")
    text = re.sub(r"/\*.*?\*/", "", "".join(sheet.read_text() for sheet in sheets), flags=re.DOTALL)
    rules = [rule.strip().split(",\n") for rule in re.findall(r"([^{};]*:has\([^{};]*)\{", text)]
    assert rules
    assert [rule for rule in rules if not all(":has(" in selector for selector in rule)] == []
