"""Bringing groups into the class tally: by code, by paste and by upload."""

from collections import Counter
from random import Random

import pytest

from dicebook.classroom import class_tally
from dicebook.classroom.tally.codes import code_for
from dicebook.classroom.tally.experiment import Experiment, Group
from dicebook.classroom.tally.groups import Groups
from tests.classroom.tally.reading import workbook
from tests.classroom.tally.tab import Tab

SEVENS, FOURS = (code_for({total: 3}, Experiment("2d6")) for total in (7, 4))


def by_code(*codes, box="Code"):
    tab = Tab(class_tally("t"))
    tab.choose("Task", "Pool by code")
    for code in codes:
        tab.fill(box, code)
        tab.press("Add codes")
    return tab


def add(tab, text):
    tab.upload(text.encode())
    tab.press("Add this file")


def test_a_group_sees_the_code_that_the_teacher_types():
    pupil = Tab(class_tally("p"))
    pupil.press("7", "7", "7")
    assert f"<b>{SEVENS}</b>" in pupil.page
    teacher = by_code(SEVENS, FOURS)
    assert teacher.groups == {"Group 1": {"7": 3}, "Group 2": {"4": 3}}
    assert teacher.control("Code").value == ""


def test_a_repeated_code_is_asked_about():
    tab = by_code(SEVENS, SEVENS, FOURS, SEVENS)
    assert "same counts as Group 1" in tab.page
    assert len(tab.groups) == 2
    tab.press("It is a repeat", "Count both")
    assert tab.groups == {"Group 1": {"7": 3}, "Group 2": {"4": 3}, "Group 3": {"7": 3}}
    assert "same counts" not in tab.page


THIRTY = dict(zip(range(2, 13), [1, 2, 2, 4, 4, 6, 4, 3, 2, 1, 1], strict=True))


@pytest.mark.parametrize("change", [{7: 5}, {7: 5, 8: 5}, {2: 2, 7: 8, 9: 4}, {7: 16}], ids=str)
@pytest.mark.parametrize("answer", ["Replace", "Keep both", "Keep the old"])
def test_a_corrected_code_with_no_name_is_asked_about(change, answer):
    old, new = THIRTY, THIRTY | change
    first, second = (code_for(each, Experiment("2d6")) for each in (old, new))
    tab = by_code(first, SEVENS, second)
    assert "almost the same counts as Group 1 (30 rolls). Is it a correction?" in tab.page
    assert len(tab.groups) == 2
    tab.press(answer)
    expected = {"Replace": [new, {7: 3}], "Keep both": [old, {7: 3}, new], "Keep the old": [old, {7: 3}]}
    found = {name: {int(total): n for total, n in counts.items()} for name, counts in tab.groups.items()}
    assert found == {f"Group {n}": counts for n, counts in enumerate(expected[answer], 1)}
    assert "correction" not in tab.page


def test_a_partner_may_send_the_correction():
    old, new = (code_for(each, Experiment("2d6")) for each in (THIRTY, THIRTY | {7: 5}))
    tab = by_code(f"Ann: {old}\nBo: {new}", box="Chat")
    tab.press("Replace")
    assert {name: counts["7"] for name, counts in tab.groups.items()} == {"Ann": 5}


@pytest.mark.parametrize(
    ("roll", "sizes", "most"),
    [
        ("2d6", [30], 1),
        ("2d6", range(25, 36), 3),
        ("2d4h1", [30], 0),
        ("2d4h1", range(25, 36), 15),
        ("2d{0,0,0,0,0,1}", [30], 0),
        ("2d{0,0,0,0,0,1}", range(25, 36), 30),
    ],
)
def test_among_1500_different_groups_few_are_taken_for_corrections(roll, sizes, most):
    random, chances, asked = Random(1), Experiment(roll).chances, 0
    for _ in range(100):
        groups = Groups()
        for _ in range(15):
            counts = Counter(random.choices([*chances], [*chances.values()], k=random.choice(sizes)))
            arrival = Group("", counts)
            asked += bool(groups.close_to(arrival) and not groups.alike(arrival))
            groups = groups.added(arrival)
        if len(sizes) == 1:
            assert groups.close_to(Group("", counts - Counter([max(counts)])))
    assert asked <= most


def test_codes_typed_before_the_box_is_cleared():
    tab = by_code(SEVENS, SEVENS + FOURS, SEVENS + FOURS + FOURS)
    assert tab.groups == {"Group 1": {"7": 3}, "Group 2": {"4": 3}}
    assert "same counts as Group 2" in tab.page


def test_a_slip_stays_in_its_box():
    tab = by_code(SEVENS, FOURS[:-1])
    assert tab.control("Code").value == FOURS[:-1]
    assert "is not a code for this tally" in tab.page
    assert len(tab.groups) == 1


def test_a_chat_adds_its_codes_and_keeps_its_slips():
    tab = by_code(f"Ann: {SEVENS}\nhello\nBo: {FOURS[:-1]}\nCy: {SEVENS}", box="Chat")
    assert tab.groups == {"Ann": {"7": 3}}
    assert tab.control("Chat").value == f"Bo: {FOURS[:-1]}"
    assert "Cy has just the same counts as Ann" in tab.page
    tab.choose("Task", "Paste or upload")
    tab.fill("Cells", SEVENS)
    assert "Choose the task “Pool by code”" in tab.page


def test_a_file_whose_names_clash_is_counted_once():
    tab = Tab(class_tally("t"))
    tab.press("7")
    add(tab, "group,total\nGroup 1,5")
    tab.press("Keep both")
    add(tab, "group,total\nGroup 1,5")
    assert tab.groups == {"Group 1": {"7": 1}, "Group 1 (2)": {"5": 1}}
    assert "Group 1 (2) was here already" in tab.page


def test_a_corrected_sheet_replaces_its_groups():
    tab = Tab(class_tally("t"))
    add(tab, "group,total\nA,5\nB,6\nC,7")
    add(tab, "group,total\nA,6\nB,5\nC,7\nD,7")
    assert "A and 1 more group are here already" in tab.page
    tab.press("Replace", "Count both")
    assert tab.groups == {"A": {"6": 1}, "B": {"5": 1}, "C": {"7": 1}, "D": {"7": 1}}
    tab.press("Undo", "Undo")
    assert tab.groups == {"A": {"5": 1}, "B": {"6": 1}, "C": {"7": 1}}


def test_the_preview_asks_and_adds_nothing_until_told(data):
    tab = Tab(class_tally("t"))
    tab.choose("Task", "Paste or upload")
    tab.fill("Cells", "Red,<i>\n3,4\n2,5\n6,2")
    tab.press("Add these cells")
    assert tab.page.count("“Red” and “&lt;i&gt;” could be faces, totals or counts") >= 1
    assert "<i>" not in tab.page
    tab.choose("Red", "totals")
    tab.choose("<i>", "counts")
    assert "11 rolls in 1 group" in tab.page
    tab.choose("Red", "a die's faces")
    tab.choose("<i>", "a die's faces")
    assert "3 rolls in 1 group" in tab.page
    assert data["t"] is None
    tab.press("Add these cells")
    assert tab.groups == {"Group 1": {"7": 2, "8": 1}}


def test_a_sheet_of_a_workbook_is_chosen_in_the_preview():
    tab = Tab(class_tally("t"))
    tab.upload(workbook(Monday=[[7]], Friday=[[8], [9]]), "week.xlsx")
    assert "Only the sheet “Monday” is read" in tab.page
    tab.choose("Sheet", "Friday")
    tab.press("Add this file")
    assert tab.groups == {"Group 1": {"8": 1, "9": 1}}


def test_the_blank_class_sheet_reads_back_once_filled_in():
    tab = Tab(class_tally("t"))
    tab.choose("Task", "Paste or upload")
    blank = tab.download("t-blank.csv").decode()
    add(tab, blank.replace("Group 1,,", "Group 1,4,").replace("Group 3,,,", "Group 3,,2,"))
    assert tab.groups == {"Group 1": {"2": 4}, "Group 3": {"3": 2}}


@pytest.mark.parametrize("still_there", [SEVENS + FOURS, FOURS, ""])
def test_codes_are_told_apart_however_late_the_box_is_cleared(still_there):
    tab = by_code(SEVENS, SEVENS + FOURS, still_there + code_for({9: 3}, Experiment("2d6")))
    assert list(tab.groups.values()) == [{"7": 3}, {"4": 3}, {"9": 3}]
    assert "same counts" not in tab.page
