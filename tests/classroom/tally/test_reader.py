"""Class data as people save it."""

import codecs
from contextlib import suppress
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicebook import DiceError, dice
from dicebook.classroom.tally.class_sheet import groups_csv
from dicebook.classroom.tally.experiment import Experiment, Group, one_line, pooled
from tests.classroom.tally.reading import read

seeded = settings(derandomize=True, deadline=None, database=None, max_examples=150)
TWO = Experiment("2d6")
OWLS, BEES = {2: 1, 7: 2}, {7: 1, 11: 1}
BOTH = {"Owls": OWLS, "Abbé": BEES}
ALL = {"": {2: 1, 7: 3, 11: 1}}
TOTALS = "2,3,4,5,6,7,8,9,10,11,12"
OWLS_ROW, BEES_ROW, SUM_ROW = "1,0,0,0,0,2,0,0,0,0,0", "0,0,0,0,0,1,0,0,0,1,0", "1,0,0,0,0,3,0,0,0,1,0"
BY_GROUP = f"group,{TOTALS}\nOwls,{OWLS_ROW}\nAbbé,{BEES_ROW}\n"
ROLLS = "group,die 1,die 2\nOwls,1,1\nOwls,3,4\nOwls,6,1\nAbbé,2,5\nAbbé,5,6\n"


def by_total(head, row="{t},{a},{b}"):
    cells = ({"t": t, "a": OWLS.get(t, 0), "b": BEES.get(t, 0)} for t in range(2, 13))
    return head + "\n" + "".join(row.format(**each, s=each["a"] + each["b"]) + "\n" for each in cells)


def groups(data, experiment=TWO):
    return dict(read(data, experiment).groups)


def lines(change):
    return lambda text: "\n".join(map(change, text.splitlines()))


SAVINGS = {
    "as it is": str,
    "semicolons": lambda text: text.replace(",", ";"),
    "tabs": lambda text: text.replace(",", "\t"),
    "Windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "old Mac": lambda text: text.replace("\n", "\r"),
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 big end": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "UTF-16 unmarked": lambda text: text.encode("utf-16-le"),
    "title": lambda text: f"Dice, class 8B; Monday\nYear,8\n,,\n{text}",
    "fence": lambda text: f"```csv\nsep=,\n{text}```",
    "empty rows": lambda text: text.replace("\n", "\n \n,,\n"),
    "margins": lines(lambda line: f",{line},"),
    "quotes": lines(lambda line: ", ".join(f'"{each}"' for each in line.split(","))),
    "points": lines(lambda line: ",".join(each + ".0" * each.isdigit() for each in line.split(","))),
    "commas": lines(lambda line: ";".join(each + ",0" * each.isdigit() for each in line.split(","))),
    "blanks for 0": lines(lambda line: ",".join("" if each == "0" else each for each in line.split(","))),
    "mirrored": lines(lambda line: ",".join(reversed(line.split(",")))),
    "capitals": lambda text: text.replace("group", "GROUP").replace("total", "Total").replace("die", "DIE"),
    "Markdown": lines(lambda line: f"| {line.replace(',', ' | ')} |"),
}


@pytest.mark.parametrize("saving", SAVINGS)
@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (BY_GROUP, BOTH),
        (f"group,{TOTALS},Total\nOwls,{OWLS_ROW},3\nAbbé,{BEES_ROW},2\nTOTAL,{SUM_ROW},5", BOTH),
        (by_total("total,Owls,Abbé"), BOTH),
        (by_total("total,Owls,Abbé,Total", "{t},{a},{b},{s}") + "Total,3,2,5", BOTH),
        (ROLLS, BOTH),
        (ROLLS + "Total,17,17", BOTH),
        ("total\n2\n7\n7\n7\n11\n", ALL),
    ],
    ids=["groups", "groups+sums", "totals", "totals+sums", "rolls", "rolls+sums", "list"],
)
def test_every_layout_however_it_is_saved(text, expected, saving):
    assert groups(SAVINGS[saving](text)) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("2\n7\n7\n7\n11", ALL),
        ("Our rolls\n2\n7.0\n７\n7E+00\n11\nTotal: 34", ALL),
        ("2,0\n7,0\n7,0\n7,0\n11,0", ALL),
        ("2, 7, 7, 7, 11", ALL),
        ("7 2 7 11 7", ALL),
        ("1,1\n3,4\n6,1\n2,5\n5,6", ALL),
        ("1 1 2\n3 4 7\n6 1 7\n2 5 7\n5 6 11", ALL),
        ("Roll,Red,Blue,Sum\n1,1,1,2\n2,3,4,7\n3,6,1,7\n4,2,5,7\n5,5,6,11", ALL),
        ("Roll #,Total\n1,2\n2,7\n3,7\n4,7\n5,11", ALL),
        ("Score,Tally,Frequency,%\n7,|||,3,60\n2,|,1,20\n11,|,1,20", ALL),
        ("total,observed,expected\n2,1,0.1389\n7,3,0.8333\n11,1,1", ALL),
        (f"Total,{TOTALS}\nFrequency,{SUM_ROW}\nExpected,0.1,0.3", ALL),
        (f"1,{TOTALS}\n0,{SUM_ROW}", ALL),
        (by_total("", "{t}: {s}"), ALL),
        (by_total("Punkte;Wie oft", "{t};{s}"), {"Wie oft": ALL[""]}),
        (f"{TOTALS}\nOwls,{OWLS_ROW}\nAbbé,{BEES_ROW}", BOTH),
        (f"{BY_GROUP},{SUM_ROW}", BOTH),
        (by_total(",Owls,Abbé,Class", "{t},{a},{b},{s}") + ",3,2,5", BOTH),
        (by_total("total,Owls,Abbé,Remarks", "{t},{a},{b},fine"), BOTH),
        (by_total("total,1,2"), {"Group 1": OWLS, "Group 2": BEES}),
        (f"group,{TOTALS}\n1,{OWLS_ROW}\n2,{BEES_ROW}", {"Group 1": OWLS, "Group 2": BEES}),
        ("group,die 1,die 2\nOwls,1,1\n,3,4\nOWLS,6,1\ngroup,die 1,die 2\nAbbé,2,5\n,5,6", BOTH),
        ("name,total\nOwls,2\nOwls,7\nAbbé,7\nOwls,7\nAbbé,11", BOTH),
        ("group,total,count\nOwls,2,1\nOwls,7,2\nAbbé,7,1\nAbbé,11,1", BOTH),
        ("Owls,Abbé\n7,11\n2,7\n7,", BOTH),
        ("Owls,1,1\nOwls,3,4\nOwls,6,1\nAbbé,2,5\nAbbé,5,6", BOTH),
    ],
)
def test_other_ways_to_set_it_out(text, expected):
    assert groups(text) == expected


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ("7\n\n13", "Row 3: 2d6 cannot make a total of 13"),
        ("7\n7.5", "Row 2: “7.5”"),
        ("7\nseven\n8", "Row 2: “seven”"),
        (ROLLS + "Owls,7,1", "Row 7: 2d6 cannot show 7 and 1"),
        (ROLLS + "Owls,,1", "Row 7 has a number missing"),
        (ROLLS + '"Owls,1,1\nOwls,2,2', "Row 7 opens a quotation mark"),
        ("die 1,die 2,total\n3,4,8", "Row 2: the dice make 7, not 8"),
        ("die 1,die 2,die 3\n3,4,1", "3 columns of faces, but 2d6 needs 2"),
        (BY_GROUP.replace("Owls,1", "Owls,-1"), "Row 2: a count cannot be -1"),
        (BY_GROUP.replace("Owls,1", "Owls,n/a"), "Row 2: “n/a”"),
        (BY_GROUP.replace("group,2", "group,too"), "gives no total above it"),
        ("total,count\n7,3\n7,4", "Row 3 repeats the total 7"),
        ("total,count\n7,3\n,4", "Row 3 has a count but no total"),
        pytest.param('7\n"8\n' + "9\n" * 100_000, "Row 2 opens a quotation mark", id="long quotation"),
        ("total;count\n7;1.000", "like 7 or 1000"),
        ("3,4\n2,5\n6,2", "could be faces, totals or counts"),
        ("Red,Blue\n3,4\n2,5\n6,2", "could be faces, totals or counts"),
        ("2\n3\n4\n5\n6\n7\n6\n5\n4\n3\n2", "could be totals or counts"),
        ("Owls,2,3,4,5,6,7,6,5,4,3,2", "could be totals or counts"),
        (by_total(f",{TOTALS}", "{t},1"), "In the corner"),
        ("", "no rolls"),
        (f"group,{TOTALS}", "no rolls"),
        (b"PK\x03\x04 and so on", r"\.xlsx.*Save the sheet as CSV"),
        (bytes(range(256)), "not a text file"),
        ("total,count\n7,99999999", "10,000,000 rolls"),
        pytest.param("7\n" * 5_000_001, "10 MB", id="bytes"),
        pytest.param(("7," * 2001 + "\n") * 2, "2,000 columns", id="columns"),
        pytest.param("7\n" * 500_001, "500,000 rows", id="rows"),
        pytest.param("group,total\n" + "".join(f"G{n},7\n" for n in range(201)), "200 groups", id="groups"),
    ],
)
def test_a_refusal_names_the_row_or_cause(data, message):
    with pytest.raises(DiceError, match=message):
        read(data, TWO)


def test_what_is_left_out_is_said():
    assert read(ROLLS + "Total,17,17", TWO).notes == ["Left out “Total”, so that nothing is counted twice."]


@pytest.mark.parametrize("saving", ["as it is", "margins", "mirrored", "Markdown"])
def test_groups_numbered_like_the_totals(saving):
    square = SAVINGS[saving]("CORNER,1,2\n1,5,0\n2,3,4")
    down, across = (groups(square.replace("CORNER", word), Experiment("d2")) for word in ("total", "group"))
    assert down == {"Group 1": {1: 5, 2: 3}, "Group 2": {2: 4}}
    assert across == {"Group 1": {1: 5}, "Group 2": {1: 3, 2: 4}}


def test_a_hundred_thousand_rolls():
    assert groups("7 " * 100_000) == {"": {7: 100_000}}
    assert groups("group,die 1,die 2\n" + "Owls,3,4\n" * 100_000) == {"Owls": {7: 100_000}}


@pytest.mark.parametrize("roll", ["d6", "3d4", "d4 + d6 - 1", "2d4h1", "3d4kl2", "4d3d1", "3d4dh1+2"])
def test_every_possible_roll_gives_the_distribution(roll):
    experiment = Experiment(roll)
    head = ",".join(f"die {n + 1}" for n in range(len(experiment.sides)))
    rolls = product(*(range(1, sides + 1) for sides in experiment.sides))
    text = "\n".join([head, *(",".join(map(str, faces)) for faces in rolls)])
    assert groups(text, experiment) == {"": dice(roll).counts}


def test_dice_whose_faces_are_not_simply_added():
    assert groups("die 1,die 2,total\n1,4,-3", Experiment("d6-d6")) == {"": {-3: 1}}
    with pytest.raises(DiceError, match="Add a column headed “total”"):
        read("die 1,die 2\n1,4", Experiment("d6-d6"))


AWKWARD = [
    "=1+1",
    "+a",
    "@a",
    "-",
    "7",
    "1/2",
    "Total",
    "Class",
    "'x",
    'a"b',
    "a;b;c",
    "TRUE",
    "May 4",
    "100%",
]
NAMES = (st.sampled_from(AWKWARD) | st.text().map(one_line)).filter(bool)
COUNTS = st.dictionaries(st.integers(2, 12), st.integers(1, 2000))


@seeded
@given(
    st.lists(st.builds(Group, NAMES, COUNTS), min_size=1, max_size=4, unique_by=lambda g: g.name.casefold())
)
def test_an_export_reads_back(original):
    if pooled(original).rolls:
        assert read(groups_csv(original, TWO).encode("utf-8-sig"), TWO).groups == original


@pytest.mark.parametrize("name", ["=1+1", "+a", "-a", "@a", "007", "1/2", "TRUE", "May 4"])
def test_an_exported_name_stays_text(name):
    assert groups_csv([Group(name, {})], TWO).splitlines()[1].startswith(f'"\'{name}",')


CELLS = st.sampled_from(
    [*"0123677", "12", "-1", "", "", "total", "group", "die 1", "die 2", "count", "A", '"']
)
TABLES = st.lists(st.lists(CELLS | st.just(TOTALS), max_size=4).map(",".join), max_size=5).map("\n".join)


@seeded
@given(st.text() | st.binary() | TABLES, st.sampled_from([TWO, Experiment("d2"), Experiment("4dF")]))
def test_anything_ends_in_a_result_or_a_dice_error(data, experiment):
    with suppress(DiceError):
        counts = pooled(read(data, experiment).groups).counts
        assert counts
        assert set(counts) <= set(experiment.totals)
