"""`dicebook tally`."""

import json
import subprocess
import sys

import pytest

from dicebook_site.commands.cli import main
from tests.classroom.tally.reading import workbook


@pytest.fixture
def file(tmp_path):
    path = tmp_path / "class.csv"
    path.write_text("total;Owls;Bees;Total\n2;9;0;9\n3;0;2;2\n4;0;1;1\n", encoding="utf-16")
    return str(path)


def test_csv(file, capsys):
    assert main(["tally", file, "--dice", "2d2", "--format", "csv"]) == 0
    out, err = capsys.readouterr()
    assert out == "total,observed,expected\n2,9,3\n3,2,6\n4,1,3\n"
    assert "Left out “Total”" in err


def test_table(file, capsys):
    assert main(["tally", file, "--dice", "2d2"]) == 0
    lines = [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]
    assert lines[0] == "12 rolls of 2d2, read as a row of counts for each total."
    assert lines[1] == "Totals: “total”. Counts: “Owls” and “Bees”."
    assert {"2 9 3.00 0 to 6 high", "3 2 6.00 3 to 9 low", "0 2 1 3 Bees"} <= set(lines)


def test_json(file, capsys):
    assert main(["tally", file, "--format", "json"]) == 0
    report = json.loads(capsys.readouterr().out)
    assert (report["version"], report["dice"], report["rolls"]) == (1, "2d6", 12)
    assert report["totals"][5] == {"total": 7, "observed": 0, "expected": 2.0, "usual_range": [0, 5]}
    assert [(group["name"], group["rolls"]) for group in report["groups"]] == [("Owls", 9), ("Bees", 3)]


def test_errors_are_one_line(file, capsys):
    assert main(["tally", file, "--dice", "3d6"]) == main(["tally", file + "x"]) == 1
    impossible, missing = capsys.readouterr().err.splitlines()
    assert "Row 2: 3d6 cannot make a total of 2" in impossible
    assert "Cannot read" in missing


def test_it_reads_a_pipe_without_loading_the_widgets():
    script = "import sys, dicebook_site.commands.cli as c; c.main(['tally', '-'])"
    script += "; sys.exit('ipywidgets' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], input=b"7\n8\n", capture_output=True, check=True)
    assert done.stdout.startswith(b"2 rolls of 2d6")


def rolls_by_group(tmp_path, capsys, data, *flags):
    """Each group's number of rolls, or else the error."""
    path = tmp_path / "rolls"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    main(["tally", str(path), "--format", "json", *flags])
    out, err = capsys.readouterr()
    return err or {group["name"]: group["rolls"] for group in json.loads(out)["groups"]}


UNCLEAR = "Red,Blue\n3,4\n2,5\n6,2"
STEADY = "group,1,2,3,4,5,6\nOwls,1,0,2,3,0,1\nBees,2,2,2,2,2,2"


@pytest.mark.parametrize(
    ("text", "flags", "expected"),
    [
        (UNCLEAR, "--faces red --faces BLUE", {"": 3}),
        (UNCLEAR, "--totals Red --totals Blue", {"Red": 3, "Blue": 3}),
        (UNCLEAR, "--totals Red --counts Blue", {"Blue": 11}),
        (UNCLEAR, "--totals Blue", {"": 3}),
        (UNCLEAR, "--leave-out Red", {"": 3}),
        (UNCLEAR, "--group Red", {"Group 3": 1, "Group 2": 1, "Group 6": 1}),
        ("Total,Frequency,Guess\n6,2,5\n7,3,9", "--counts Guess", {"Guess": 14}),
        (STEADY, "--dice d6 --counts Bees", {"Owls": 7, "Bees": 12}),
        (STEADY, "--dice d6 --leave-out Bees", {"Owls": 7}),
    ],
)
def test_flags_choose_columns_by_heading(tmp_path, capsys, text, flags, expected):
    assert rolls_by_group(tmp_path, capsys, text, *flags.split()) == expected


def test_a_question_names_the_columns_and_the_flags(tmp_path, capsys):
    assert "“Red” and “Blue” could be faces, totals or counts. Say which with --totals" in rolls_by_group(
        tmp_path, capsys, UNCLEAR
    )
    assert "called “Green”. It has “Red” and “Blue”" in rolls_by_group(
        tmp_path, capsys, UNCLEAR, "--totals", "Green"
    )
    assert rolls_by_group(tmp_path, capsys, "3,4\n2,5", "--totals", "column 2") == {"": 2}


def test_a_workbook_with_several_sheets_of_numbers(tmp_path, capsys):
    book = workbook(Notes=[["Roll two dice"]], Monday=[["total"], [7]], Friday=[["total"], [7], [8]])
    assert "--sheet. These hold numbers: “Monday”, “Friday”" in rolls_by_group(tmp_path, capsys, book)
    assert rolls_by_group(tmp_path, capsys, book, "--sheet", "friday") == {"": 2}
