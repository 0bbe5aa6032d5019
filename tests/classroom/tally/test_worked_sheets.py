"""Sheets that hold a teacher's own working beside the data."""

from collections import Counter
from itertools import zip_longest
from random import Random
from statistics import median

import pytest

from dicebook import DiceError
from dicebook.classroom.tally.experiment import Experiment, pooled
from dicebook.classroom.tally.importer.reader import QuestionError
from tests.classroom.tally.reading import read

TWO = Experiment("2d6")
OWLS = dict(zip(range(2, 13), [1, 2, 1, 4, 4, 5, 3, 1, 2, 1, 1], strict=True))
BEES = dict(zip(range(2, 13), [1, 1, 3, 2, 6, 4, 4, 2, 1, 1, 2], strict=True))
BOTH = {total: OWLS[total] + BEES[total] for total in OWLS}


def sheet(columns, *, across=False):
    rows = [["Score", *columns], *([total, *(each[total] for each in columns.values())] for total in OWLS)]
    return "\n".join(",".join(map(str, row)) for row in (zip(*rows, strict=True) if across else rows))


@pytest.mark.parametrize("across", [False, True])
@pytest.mark.parametrize("name", ["8B", "Frequency", "Class results", "Tot."])
def test_a_sum_under_any_name_is_not_counted_twice(name, across):
    for columns in {"Owls": OWLS, "Bees": BEES, name: BOTH}, {name: BOTH, "Owls": OWLS, "Bees": BEES}:
        found = read(sheet(columns, across=across), TWO)
        assert dict(found.groups) == {"Owls": OWLS, "Bees": BEES}
        assert found.notes == [f"Left out “{name}”, which adds up the others."]


@pytest.mark.parametrize("across", [False, True])
@pytest.mark.parametrize(
    ("name", "working"),
    [
        ("fx", {total: total * count for total, count in OWLS.items()}),
        ("Tally", {total: "1" * count for total, count in OWLS.items()}),
        ("Prediction", BEES),
        ("My guess", BEES),
    ],
)
def test_working_beside_a_frequency_is_left_out(name, working, across):
    found = read(sheet({name: working, "Frequency": OWLS}, across=across), TWO)
    assert dict(found.groups) == {"": OWLS}
    assert name in found.notes[0]


def rolled(seed, rolls=30):
    random = Random(seed)
    seen = Counter(random.randint(1, 6) + random.randint(1, 6) for _ in range(rolls))
    return {total: seen[total] for total in OWLS}


def worked(formula, *groups):
    return {total: formula([each[total] for each in groups]) for total in OWLS}


CLASS = {f"Pair {letter}": rolled(letter) for letter in "ABCDEFGHIJKLMNO"}
PAIRS = list(CLASS.values())


@pytest.mark.parametrize("across", [False, True])
@pytest.mark.parametrize(
    "working",
    [
        {"Front": worked(sum, *PAIRS[:2]), "Back": worked(sum, *PAIRS[2:]), "8B": worked(sum, *PAIRS)},
        {"Girls": worked(sum, *PAIRS[::2]), "Boys": worked(sum, *PAIRS[1::2])},
        {"Slice": worked(lambda counts: round(sum(counts) * 360 / 450), *PAIRS)},
        {"Share": worked(lambda counts: round(sum(counts) * 100 / 450), *PAIRS)},
        {"Max": worked(max, *PAIRS), "Total": worked(sum, *PAIRS)},
        {"Total": worked(sum, *PAIRS) | {7: 70}},
        {"Spread": worked(lambda counts: max(counts) - min(counts), *PAIRS)},
        {"Middle": worked(median, *PAIRS)},
    ],
    ids=lambda working: next(iter(working)),
)
def test_what_can_be_worked_out_is_left_out_and_named(working, across):
    found = read(sheet(CLASS | working, across=across), TWO)
    assert [group.name for group in found.groups] == list(CLASS)
    assert [note.split("“")[1].split("”")[0] for note in found.notes] == list(working)


@pytest.mark.parametrize("across", [False, True])
@pytest.mark.parametrize(
    ("columns", "why"),
    [
        ({**CLASS, "Min": worked(min, OWLS, *PAIRS)}, "the lowest"),
        ({"Frequency": BEES, "Class": worked(sum, BEES, OWLS, *PAIRS)}, "includes the others"),
        ({"Foo": OWLS}, "the same as another"),
        ({"Foo": worked(lambda counts: round(1.7 * sum(counts)), OWLS)}, "in proportion"),
        ({"Bees": BEES, "Foo": BOTH | {7: 8}}, "nearly adds up"),
        ({"Foo": worked(sum, OWLS, *PAIRS)}, "includes the others"),
        ({"Whole class": worked(sum, OWLS, *PAIRS)}, "includes the others"),
        ({"Foo": {total: (total - 7) ** 2 for total in OWLS}}, "unlike dice"),
    ],
)
def test_what_may_be_working_is_asked_about(columns, why, across):
    with pytest.raises(
        QuestionError, match=f"^“{list(columns)[-1]}” could be real counts, or working.*{why}"
    ):
        read(sheet({"Owls": OWLS} | columns, across=across), TWO)


def test_counts_that_were_written_down_again_after_each_round():
    stages = {f"After {30 * n}": worked(sum, *PAIRS[:n]) for n in (1, 2, 3)}
    with pytest.raises(QuestionError, match=r"“After 60” and “After 90” could be .* includes the others"):
        read(sheet(stages), TWO)


def test_a_group_beside_its_table_is_asked_about_though_both_headings_could_be_groups():
    with pytest.raises(QuestionError, match=r"“Table 4” could be .* includes the others"):
        read(sheet({"Owls": OWLS, "Table 4": worked(sum, OWLS, *PAIRS[:2])}), TWO)


def test_the_gap_between_two_groups_is_not_a_third():
    gap = worked(lambda two: abs(two[0] - two[1]), *PAIRS[:2])
    assert len(read(sheet({"Owls": PAIRS[0], "Bees": PAIRS[1], "Foo": gap}), TWO).groups) == 2


def test_a_subtotal_among_rows_that_name_their_group():
    groups = {"Owls": OWLS, "Bees": BEES, "Front": BOTH}
    rows = [f"{name},{total},{n}" for name, counts in groups.items() for total, n in counts.items()]
    with pytest.raises(DiceError, match="“Front” adds up the others"):
        read("\n".join(["group,total,count", *rows]), TWO)


@pytest.mark.parametrize(("head", "label"), [("", "how many {}:"), ("Roll,Score,Frequency\n", "{}")])
def test_a_summary_beside_the_rolls_is_not_more_rolls(head, label):
    rolls = [*Counter(OWLS).elements()]
    Random(1).shuffle(rolls)
    rows = zip_longest(rolls, map(label.format, OWLS), OWLS.values(), fillvalue="")
    assert read(head + "\n".join(",".join(map(str, row)) for row in rows), TWO).groups == [("", OWLS)]


def test_real_groups_are_kept():
    assert len(read(sheet({"Max": OWLS, "Min": BEES}), TWO).groups) == 2
    assert len(read(sheet({"Owls": OWLS, "'Bees": OWLS}), TWO).groups) == 2
    assert len(read(sheet({"Owls": OWLS, "Bees": BEES, "'Total": BOTH}), TWO).groups) == 3
    assert len(read("total,A,B,C\n7,1,0,1\n8,0,1,1", TWO).groups) == 3


@pytest.mark.parametrize(("heading", "start"), [("", 0), ("", 1), ("No.", 1)])
def test_row_numbers_are_not_counts(heading, start):
    rows = (f"{n},{total},{count}" for n, (total, count) in enumerate(OWLS.items(), start))
    assert dict(read("\n".join([f"{heading},total,count", *rows]), TWO).groups) == {"": OWLS}


def test_formulas_filled_down_past_the_last_roll():
    assert pooled(read("die 1,die 2,total\n3,4,7\n,,0\n,,0", TWO).groups).counts == {7: 1}
    with pytest.raises(DiceError, match="Row 3 has a number missing"):
        read("die 1,die 2,total\n3,4,7\n3,,3", TWO)


@pytest.mark.parametrize("across", [False, True])
def test_a_year_as_the_title(across):
    assert dict(read("2026\n" + sheet({"Owls": OWLS}, across=across), TWO).groups) == {"Owls": OWLS}


def test_numbered_rolls_along_the_top_are_not_totals():
    found = read("group,1,2,3,4,5,6,7,8,9,10\nOwls,7,5,9,2,7,7,8,4,6,11", TWO)
    assert dict(found.groups) == {"Owls": {2: 1, 4: 1, 5: 1, 6: 1, 7: 3, 8: 1, 9: 1, 11: 1}}
    with pytest.raises(DiceError, match=r"cannot make a total of 1.*If row 1 only numbers the rolls"):
        read("group,1,2,3,4,5,6,7,8,9,10,11,12\nOwls,7,5,9,2,7,7,8,4,6,11,3,3", TWO)
