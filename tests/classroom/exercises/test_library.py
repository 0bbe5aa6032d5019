"""Questions that are kept in a `questions` folder."""

import pytest

from dicebook import DiceError, classroom

MODULE = """from dicebook.classroom import ask_number
from .shared import SIDES

def rolls():
    return ask_number("rolls", "How many rolls? ½", answer=SIDES**2, hint="Grid.", solution="Square it.")

def forgets():
    rolls()
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "questions").mkdir()
    for name, text in {"mine": MODULE, "shared": "SIDES = 6", "other": "1 / 0"}.items():
        (tmp_path / f"questions/{name}.py").write_text(text, encoding="utf-8-sig")
    monkeypatch.chdir(tmp_path)
    yield tmp_path / "questions"
    classroom.carry_questions({})


def test_an_edit_shows_when_the_cell_is_run_again(folder):
    assert classroom.question("mine.rolls").check("36").status == "right"
    (folder / "shared.py").write_text("SIDES = 8", encoding="utf-8-sig")
    assert classroom.question("mine.rolls").check("64").status == "right"


def test_carried_files_serve_only_where_the_folder_is_missing(folder, monkeypatch):
    files = classroom.question("mine.rolls").files
    assert files == {"questions/mine.py": MODULE, "questions/shared.py": "SIDES = 6"}
    classroom.carry_questions(files | {"questions/shared.py": "SIDES = 4"})
    assert classroom.question("mine.rolls").check("36").status == "right"
    monkeypatch.chdir(folder)
    assert classroom.question("mine.rolls").check("16").status == "right"


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("rolls", "not a question's name"),
        ("mine.total-five", "not a question's name"),
        (7, "not a question's name"),
        ("yours.rolls", "no questions/yours.py beside this notebook"),
        ("mine.roll", "no function called roll"),
        ("mine.SIDES", "no function called SIDES"),
        ("mine.forgets", "must return a question"),
    ],
)
def test_a_wrong_name_is_told_why(name, cause):
    with pytest.raises(DiceError, match=cause):
        classroom.question(name)
