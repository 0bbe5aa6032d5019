"""Bytes to cells: text in each promised encoding, and workbooks."""

import io
from datetime import date
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import load_workbook

from dicebook import DiceError
from dicebook.classroom.tally.experiment import Experiment
from dicebook.classroom.tally.files import read_sheets
from tests.classroom.tally.reading import read, workbook


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("name", ["É", "Zoë", "½ €", "Søren’s “team”"])
@pytest.mark.parametrize("rows", [1, 500])
def test_a_name_survives_each_encoding(encoding, name, rows):
    (found,) = read_sheets((f"{name},7\n" * rows).encode(encoding)).values()
    assert found[-1].cells == [name, 7]


def test_a_workbook():
    rows = [["Our rolls"], [], ["", "Name", "Total"], [date(2024, 3, 1), "Owls", 7.0], [None, None, "8"]]
    found = read(workbook(Hidden=[[5]], Rolls=rows), Experiment("2d6"))
    assert found.groups == [("Owls", {7: 1, 8: 1})]
    with pytest.raises(DiceError, match=r"Row 6: “7\.5”"):
        read(workbook(Rolls=[*rows, [None, None, 7.5]]), Experiment("2d6"))


def edited(data, old, new):
    """A workbook with a change in the XML of its sheets."""
    file = io.BytesIO()
    with ZipFile(io.BytesIO(data)) as source, ZipFile(file, "w") as archive:
        for name in source.namelist():
            archive.writestr(name, source.read(name).replace(old, new))
    return file.getvalue()


def test_what_is_hidden_is_left_out_and_named():
    rows = [["Name", "Old", "Older", "Total"], ["Ann", 2, 3, 7], ["Bo", 4, 5, 8], ["Cy", 6, 6, 9]]
    book, file = load_workbook(io.BytesIO(workbook(Rolls=rows))), io.BytesIO()
    book["Rolls"].column_dimensions.group("B", "C", hidden=True)
    book["Rolls"].row_dimensions[3].hidden = True
    book.save(file)
    found = read(file.getvalue(), Experiment("2d6"))
    assert found.groups == [("Ann", {7: 1}), ("Cy", {9: 1})]
    assert found.notes == [f"Left out {each}, which is hidden." for each in ("column 2", "column 3", "row 3")]


@pytest.mark.parametrize(
    "rows",
    [
        [["Total", "Count"], [7, "=1+1"], [8, 3]],
        [["Total", "Owls", "Bees"], [6, 1, "=1+1"], [7, 3, "=2+1"]],
        [["group", *range(2, 13)], ["Owls", "=1+1", 2]],
        [["Total"], ["=RANDBETWEEN(2,12)"], ["=RANDBETWEEN(2,12)"]],
    ],
)
def test_a_formula_with_no_saved_value_is_not_counted_as_nothing(rows):
    with pytest.raises(DiceError, match="Row 2 has a formula with no saved value"):
        read(workbook(Rolls=rows), Experiment("2d6"))


def test_formulas_that_have_a_value_or_are_not_needed():
    sums = workbook(Rolls=[["Die 1", "Die 2", "Total"], [3, 4, "=A2+B2"], ["Mean", "=B2"]])
    assert read(sums, Experiment("2d6")).groups == [("", {7: 1})]
    counts = workbook(Rolls=[["Total", "Count"], [7, "=1+1"], [8, 3]])
    assert read(edited(counts, b"</f><v />", b"</f><v>2</v>"), Experiment("2d6")).groups == [
        ("", {7: 2, 8: 3})
    ]
    blank = edited(counts, b'<c r="B2">', b'<c r="B2" t="str">')
    assert read(blank, Experiment("2d6")).groups == [("", {8: 3})]


def test_a_feature_that_openpyxl_does_not_know_brings_no_warning(recwarn):
    data = edited(workbook(Rolls=[[7]]), b"</worksheet>", b'<extLst><ext uri="{0}"/></extLst></worksheet>')
    assert read_sheets(data) == {"Rolls": [(1, [7])]}
    assert not recwarn.list


def zipped(content):
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("make", "message"),
    [
        (lambda: zipped(" " * 30_000_001), "unpacks to over 30 MB"),
        (lambda: zipped("<sheet/>"), "not .xlsx"),
        (lambda: workbook(Rolls=[[7]])[:-200], "damaged"),
        (lambda: workbook(Rolls=[[7] * 2001]), "2,000 columns"),
        (lambda: b"%PDF-1.4\n7\n", "not a text file"),
        (lambda: b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x03\x00", "Save the sheet as CSV or .xlsx"),
    ],
)
def test_a_file_that_cannot_be_read(make, message):
    with pytest.raises(DiceError, match=message):
        read_sheets(make())
