"""Scores, registers and markbooks, through `dicebook marks`."""

import csv
import io
import json
import random
from pathlib import Path

import openpyxl
import pytest

from dicebook import DiceError
from dicebook.classroom.exercises import schemes
from dicebook_site.commands.cli import main
from dicebook_site.marks import gradebook, register
from dicebook_site.marks.answers import letters_of
from dicebook_site.marks.chapters import run
from dicebook_site.marks.homework import FOLDER, from_link, from_text, of_recipes
from dicebook_site.marks.homework_questions import described, own_question
from tests import node
from tests.books import write_book
from tests.site.test_marks import CELLS, MADE, RELEASED, book, five, line, marks, tried, work, zipped

__all__ = ["book", "marks"]
SQUARE = MADE["square"]
OWN = {"ask": "Half of 1?", "answer": "1/2", "wrong": [["2", "That is twice."]]}
# The small book is never refreshed, so its answers are saved under the fingerprints of their words.
RECIPE = SQUARE.details() | {
    "practice": [{"fingerprint": each._worded_fingerprint} for each in SQUARE.practice]
}
WEEK = of_recipes("Week 1", [("book/chapter", RECIPE)] * 2)
WEEK = from_text(json.dumps({"title": "Week 1", "questions": [*WEEK.questions, OWN]}))
LINK = f"https://school.example/book/homework.html#{WEEK.code}"


def row(number, variant, *checked, at=1, flags=0, typed=""):
    """True stands for the right answer."""
    asked = SQUARE.practice[variant]
    history = [asked._answer if each is True else each for each in checked]
    return [
        f"{number} {asked._worded_fingerprint}",
        at,
        flags,
        history,
        asked._answer if typed is True else typed,
    ]


def handed(name, *rows, device="", saved=1, homework=WEEK, **changes):
    opening = {"format": "dicebook-homework", "version": 1, "book": "small", "saved": saved, "name": name}
    whole = opening | {"device": device or name, "answers": rows} | homework.as_json() | changes
    return line(json.dumps(whole))


@pytest.fixture
def scores(marks):
    def run(*contents, names=None, flags=("--homework", LINK)):
        if names is not None:
            Path("names.csv").write_text(names, encoding="utf-8")
            flags = (*flags, "--register", "names.csv")
        text = marks(*contents, format="scores", flags=flags)
        heading, *rows = map(",".join, csv.reader(text.splitlines()))
        assert heading == "pupil,handed_in,score,out_of"
        return rows

    return run


def refusal(capsys, content, *flags):
    Path("given.txt").write_text(content, encoding="utf-8")
    assert main(["marks", "given.txt", "--format", "scores", *flags]) == 1
    return capsys.readouterr().err


def test_only_a_first_answer_that_is_right_with_no_solution_earns_a_mark(scores):
    lines = [
        handed("Right", row(1, 0, True, flags=1), row(2, 1, True, "1"), ["3 own", 1, 0, ["50%"]]),
        handed("Second", row(1, 0, "1", True, at=2), ["3 own", 2, 4, ["2", "1/2"]]),
        handed("Copied", row(1, 0, True, flags=2, at=3)),
        handed("Typed", row(1, 0, typed=True, at=0), row(2, 1, "1", typed=True, at=4)),
        handed("Blank", row(1, 0, at=0)),
    ]
    assert scores("\n".join(lines), names="Typed\nRight\nSecond\nCopied\nBlank\nAbsent") == [
        *("Typed,true,1,3", "Right,true,3,3", "Second,true,0,3"),
        *("Copied,true,0,3", "Blank,true,0,3", "Absent,false,,3"),
    ]


def test_each_part_earns_by_its_own_first_answer_in_any_hand_in(scores, tmp_path):
    source = """from dicebook import classroom
ask = lambda id, answer: classroom.ask_number(id, "How many?", answer=answer, hint="H.", solution="S.")
classroom.ask_parts("story", "A story.", ask("a", 2), ask("b", 20).follows("{a} × 10"), ask("c", 7))"""
    write_book(tmp_path, {"story": source})
    question = run(tmp_path, "book/chapter")["exercises"][0]["fingerprint"]

    def sent(name, *history, typed=None, saved=1, **more):
        answer = {"question": question, "response": typed or history[-1], "history": history, "at": saved}
        answer |= {"status": "draft" if typed else "wrong", "tries": len(history), "solution": False}
        return work(name, {"story": answer | more}, saved=saved, device=name)

    given = [
        sent("One by one", "2\n\n", "2\n20\n", "2\n20\n7"),
        sent("Slip", "3\n30\n", "2\n30\n7", "2\n20\n7"),
        *(sent("Two hand-ins", "2\n\n"), sent("Two hand-ins", "2\n\n", "2\n20\n8", saved=2, at=1)),
        sent("Unchecked", "2\n\n", typed="2\n20\nsome"),
        sent("Copied", "2\n20\n7", solution=True),
        sent("Worn out", *(f"{a}\n\n" for a in range(3, 22)), "2\n20\n7", tries=30),
    ]
    assert sorted(scores(*given, flags=("--chapter", "chapter"))) == [
        *("Copied,true,0,3", "One by one,true,3,3", "Slip,true,2,3"),
        *("Two hand-ins,true,2,3", "Unchecked,true,2,3", "Worn out,true,0,3"),
    ]


def test_a_question_in_parts_that_has_left_the_book_keeps_a_mark_for_each_part():
    (gone,), _ = described([["book/exam", "story", "0a1b/3"]], [])
    assert letters_of(gone) == ["a", "b", "c"]


def test_a_chapter_has_the_same_score_and_leaves_out_guesses_reasons_and_code(scores):
    answers = {
        "five": tried("five", "1/9"),
        "guess": tried("guess", "7"),
        "why": tried("why", "Because it is so."),
        "double": tried("double", "ran"),
        "square": tried(SQUARE.first, "9", solution=True),
    }
    given = work("Ana", answers), five("Ben", "1/11", "1/9"), work("Cai"), handed("Dev", row(1, 0, True))
    assert scores(*given, names="Ana\nBen\nCai\nDev\nEve", flags=("--chapter", "chapter")) == [
        *("Ana,true,1,2", "Ben,true,0,2"),
        *(f"{name},false,,2" for name in ("Cai", "Dev", "Eve")),
    ]


def test_the_earliest_go_on_any_device_decides_in_any_order(scores):
    luck = random.Random(5)
    for _ in range(25):
        times = iter(luck.sample(range(1, 100), 6))
        goes = {
            (device, number): (next(times), luck.choice([[True], ["1"], ["1", True]]))
            for device in "abc"
            for number in (1, 2)
            if luck.random() < 0.7
        }
        lines = [
            handed(
                "Ana Lee",
                *(
                    row(n, luck.randrange(2), *said, at=at)
                    for (on, n), (at, said) in goes.items()
                    if on == device
                ),
                device=device,
                saved=luck.randrange(100),
            )
            for device in luck.sample("abc", 3)
        ]
        firsts = [
            min((go for (_, n), go in goes.items() if n == number), default=(0, [0])) for number in (1, 2)
        ]
        assert scores(*lines, names="Ana Lee") == [f"Ana Lee,true,{sum(go[1] == [True] for go in firsts)},3"]


def test_the_report_tells_the_same_story_as_the_score(marks):
    goes = [
        handed("Ana", ["3 own", at, 0, [said]], device=said, saved=at) for at, said in [(1, "1/2"), (2, "2")]
    ]
    Path("names.csv").write_text("Ana")
    own = marks(*goes, flags=("--register", "names.csv"))["chapters"][0]["questions"][2]
    assert own["right_first_time"] == ["Ana"]
    assert [each["text"] for each in own["answers"][0]["responses"]] == ["1/2", "2"]


def test_work_finds_its_pupil_on_the_register_or_the_teacher_is_asked(scores, marks):
    def right(name, count, at, **more):
        return handed(name, *(row(n + 1, n, n < count or "1", at=at + n) for n in range(2)), saved=at, **more)

    names = "Lee, Ana\nNg, Benjamin\nKhan, Sam\nKhan, Sam\nIto, Jo\nIto, Joe\nWu, Zoë\nFox, Christopher"
    lines = [
        *(right("ana lee", 2, 10), right("Ben N", 1, 20), right("WU ZOE", 1, 30)),
        *(right("Sam Khan", 2, 40, device="one"), right("Sam Khan", 0, 50, device="two")),
        handed("Sam Khan", ["3 own", 60, 0, ["1/2"]], device="two", saved=60),
        *(right("J Ito", 2, 70), right("Kit Fox", 1, 80)),
    ]
    found = [each.rsplit(",", 3) for each in scores(*lines, names=names)]
    assert [(name, score) for name, _, score, _ in found] == [
        *[("Lee, Ana", "2"), ("Ng, Benjamin", "1"), ("Khan, Sam", "2"), ("Khan, Sam (2)", "1")],
        *[("Ito, Jo", ""), ("Ito, Joe", ""), ("Wu, Zoë", "1"), ("Fox, Christopher", "")],
        *[("J Ito", "2"), ("Kit Fox", "1")],
    ]
    asked = [each["text"] for each in marks(*lines, flags=("--register", "names.csv"))["notes"]]
    [about_kit] = (each for each in asked if "It is Fox, Christopher’s" in each)
    assert sum("Whose is it?" in each for each in asked) == 4
    answer = about_kit.rpartition("--answer ")[2].rstrip(").")
    assert "Fox, Christopher,true,1,3" in scores(*lines, names=names, flags=("--answer", answer))


def test_a_platform_or_an_address_tells_namesakes_apart(scores):
    form = "Name,Email,Line\n" + "".join(
        f"Sam Lee,{email},{handed('Sam Lee', row(1, 0, said, at=at), device=email)}\n"
        for email, said, at in [("b@s.example", True, 1), ("a@s.example", "1", 2)]
    )
    assert scores(form, names="Name,Email\nSam Lee,a@s.example\nSam Lee,B@s.example") == [
        "Sam Lee (a@s.example),true,0,3",
        "Sam Lee (b@s.example),true,1,3",
    ]
    canvas = zipped({"leeana_12_3456_work.txt": handed("Ana", row(1, 0, True))})
    assert scores(canvas, names="Ana Le\nAna Lee") == ["Ana Le,false,,3", "Ana Lee,true,1,3"]


@pytest.mark.parametrize(
    ("names", "given", "wanted", "questions"),
    [
        ("Sam Khan,1@s.x\nSamuel Khan,2@s.x", [("Sam Khan", "2@s.x", "a")], ["Samuel Khan"], 0),
        (
            "Sam Lee,1@s.x\nSam Lee,2@s.x",
            [("Sam Lee", "1@s.x", "a"), ("Sam Lee", "2@s.x", "a")],
            ["1@", "2@"],
            0,
        ),
        ("Ana Lee,1@s.x\nBenjamin Ng,2@s.x", [("Ben Ng", "1@s.x", "a")], ["Benjamin Ng"], 1),
        ("Christopher Fox,1@s.x\nAna Lee,2@s.x", [("Kit", "1@s.x", "a")], ["Christopher Fox"], 0),
        ("Sam\nSam B", [("Sam", "", "a"), ("Sam", "", "b")], ["Sam", "Sam (2)"], 1),
        ("Alex\nAlexander", [("Alex", "", "a"), ("Alex", "", "b")], ["Alex", "Alex (2)"], 1),
        ("Mary-Jane O'Neil\nAna", [("Maryjane Oneil", "", "a")], ["Mary-Jane O'Neil"], 0),
        ("Ana Tomlin\nThomas Ng", [("Tom", "", "a")], ["Tom"], 1),
        ("Ben Ng\nBen Brown", [("Ben B", "", "a")], ["Ben Brown"], 0),
        ("Wei Li\nLi Wei", [("Li Wei", "", "a")], ["Li Wei"], 0),
        ("Ben Ng\nAna Lee", [("Ben", "", "a"), ("Ben Ng", "", "b")], ["Ben Ng"], 1),
        (
            "Christopher Fox\nAna",
            [("Christopher Fox", "", "a"), ("Kit", "", "a")],
            ["Christopher Fox", "Kit"],
            1,
        ),
    ],
)
def test_who_is_given_work_and_when_the_teacher_is_asked(marks, names, given, wanted, questions):
    Path("names.csv").write_text(names, encoding="utf-8")
    form = "Name,Email,Line\n" + "".join(
        f"{name if email else ''},{email},{handed(name, row(1, 0, True, at=at), device=device, saved=at)}\n"
        for at, (name, email, device) in enumerate(given, 1)
    )
    report = marks(form, flags=("--register", "names.csv"))
    found = [each["name"] for each in report["pupils"] if each["sources"]]
    assert [
        part if "@" in part and part in name else name for name, part in zip(found, wanted, strict=True)
    ] == wanted
    assert sum("--answer" in each["text"] for each in report["notes"]) == questions


def test_a_decision_and_a_pupil_outlast_a_new_register_and_a_new_moodle_number(scores):
    markbook = (RELEASED / "markbook-version-1.json").read_bytes()
    assert scores(markbook, names="NG Ben\nITO Zoe") == ["NG Ben,true,1,3", "ITO Zoe,true,2,3"]
    weeks = {
        "Ben Ng_11_assignsubmission_file_/a.txt": five("Ben", "1/9"),
        "Ben Ng_52_assignsubmission_file_/a.txt": handed("Ben", row(1, 0, True)),
    }
    assert scores(zipped(weeks), names="Ben Ng") == ["Ben Ng,true,1,3"]


def workbook(rows):
    made = openpyxl.Workbook()
    for each in rows:
        made.active.append(each)
    made.save(file := io.BytesIO())
    return file.getvalue()


@pytest.mark.parametrize(
    "given",
    [
        "Ana Lee\nZoë Ng\n",
        "\n\n1. Ana Lee\r\n\r\n2. Zoë Ng",
        "Ana Lee, Zoë Ng",
        "Ana Lee <ana@s.example>; Zoë Ng <zoe@s.example>",
        "9B maths register\nAna Lee\nZoë Ng\nTotal: 2",
        "Term 2\n\nNAME\nAna Lee\nZoë Ng",
        "Ana\tLee\nZoë\tNg",
        "1042,Ana Lee,9B\n1043,Zoë Ng,9B",
        "Class 9B;;\nSurname;Forename;Parent name\nLee;Ana;Mo Lee\n;;\nNg;Zoë;Li Ng",
        "Name,Surname\nAna,Lee\nZoë,Ng",
        'Name,Note\n"Ana\nLee",new\nZoë Ng,',
        "Tutor name,User name,Middle name(s),Student name\nMr Fox,al,May,Ana Lee\nMr Fox,zn,,Zoë Ng",
        "Class,First,Last\nMaths 9B,Ana,Lee\nMaths 9B,Zoë,Ng",
        'Student,ID\n Points Possible,\nAna Lee,1\nZoë Ng,2\n"Student, Test",3',
        "Surname Forename\nAna Lee\nPage 1 of 2\nZoë Ng",
        "Legal Forename,Preferred Forename,Surname\nAnastasia,Ana,Lee\nZoë,,Ng",
        "id,pupil\n1,Ana Lee\n2,Zoë Ng",
        "Name\nAna Lee\nZoë Ng".encode("utf-16"),
        "Name\nAna Lee\nZoë Ng".encode("cp1252"),
        pytest.param(
            workbook([["9B"], [], ["First name", "Last name"], ["Ana", "Lee"], ["Zoë", "Ng"]]), id="xlsx"
        ),
    ],
)
def test_a_register_as_people_keep_it(given):
    entries = register.read(given.encode() if isinstance(given, str) else given).entries
    assert [each.name for each in entries] == ["Ana Lee", "Zoë Ng"]


@pytest.mark.parametrize(
    ("given", "says"),
    [
        ("", "needs from 1 to 2,000 names"),
        ("Ana\n" * 2001, "needs from 1 to 2,000 names"),
        ("Ana Lee,Mo Lee\nZoë Ng,Li Ng", "which columns"),
        ("Name,Class\nAna,9B\n,9B\nBen,9B", "no name in the line “9B”"),
        (handed("Ana"), "pupils’ work"),
        ('"Ana\nBen', "quotation mark"),
        ("First name,Last name,Email", "needs from 1"),
    ],
    ids=range(7),
)
def test_a_register_that_is_not_plain_is_refused(capsys, given, says):
    Path("names.txt").write_text(given, encoding="utf-8")
    assert says in refusal(capsys, handed("Ana"), "--register", "names.txt")


def test_a_register_that_unpacks_to_too_much_is_refused():
    with pytest.raises(DiceError, match="unpacks to over 30 MB"):
        register.read(zipped({"xl/workbook.xml": " " * 30_000_001}))


def test_scores_need_one_piece_of_work_and_its_questions(scores, capsys):
    bare = handed("Ana", row(1, 0, True), set=None)
    assert "Add the homework’s link" in refusal(capsys, bare)
    assert scores(bare) == scores(f"Teacher: do {LINK}\nAna: {bare}", flags=()) == ["Ana,true,1,3"]
    easier = json.dumps({"title": "Week 1", "questions": [OWN]})
    assert "Add the homework’s link" in refusal(capsys, handed("Ana", row(1, 0, True), set=easier))
    assert "book/chapter; Week 1" in refusal(
        capsys, f"{five('Ana', '1/9')}\n{handed('Ana', row(1, 0, True))}"
    )
    assert "cut short" in refusal(capsys, bare, "--homework", LINK[:-9])
    assert "newer edition" in refusal(capsys, handed("Ana", version=2))
    other = from_text(easier)
    assert scores(bare, flags=("--homework", other.code)) == ["Ana,false,,1"]


def test_version_1_opens_and_its_marks_stand_when_a_question_changes(scores, marks, tmp_path):
    hand_in, markbook = (
        (RELEASED / name).read_bytes() for name in ("homework-line-version-1.txt", "markbook-version-1.json")
    )
    link = from_link((RELEASED / "homework-link-version-1.txt").read_text())
    assert (link.title, link.set, len(link.questions)) == ("Café dice", "2027-01-11", 3)
    assert scores(hand_in, flags=()) == ["Zoë Ito,true,2,3"]
    week = ["Zoë Ito,true,2,3", "Ben Ng,true,1,3", "Absent,false,,3"]
    assert scores(markbook) == scores(markbook, hand_in, markbook) == week
    assert scores(markbook, flags=("--chapter", "chapter"))[1] == "Ben Ng,true,2,3"  # one is the teacher's

    for changed, says in [("range(40, 90)", "Q1 has changed"), ("", "Q1 is no longer in the book")]:
        source = changed and CELLS["square"].replace("range(4, 40)", changed)
        write_book(tmp_path, CELLS | {"square": source or "pass"})
        assert scores(markbook) == week
        assert says in marks(markbook, flags=("--homework", LINK))["notes"][0]["text"]

    saved = json.loads(markbook)
    for change, says in [
        ({"id": "b"}, "another class’s"),
        ({"version": 2}, "newer"),
        ({"hand_ins": 1}, "damaged"),
    ]:
        assert says in marks(markbook, json.dumps(saved | change))["notes"][0]["text"]


def test_what_was_typed_stays_text_in_an_export():
    name = '=HYPERLINK("x")'
    column = {"id": FOLDER, "title": "=1+1", "out_of": 8, "pupils": {name: {"score": 1}}}
    sheet = openpyxl.load_workbook(io.BytesIO(gradebook.as_workbook([column], [name]))).active
    assert [(cell.value, cell.data_type) for cell in sheet[2]] == [(name, "s"), (1, "n"), (1, "n"), (13, "n")]
    assert sheet["B1"].data_type == "s"
    headings, cells = csv.reader(io.StringIO(gradebook.as_csv([column], [name])))
    assert (headings[1][0], cells[0][0]) == ("'", "'")
    assert gradebook.as_scores(column, [name]).splitlines()[1].lstrip('"').startswith("'=")


def test_the_page_and_python_mark_a_teachers_question_alike(tmp_path):
    numbers = [
        "1/6",
        "0.17",
        "16.7%",
        "17%",
        "2/12",
        "6",
        "-2.5",
        "1 1/2",
        "0.1666...",
        "50%",
        "1,000",
        "0",
        "1",
    ]
    typed = [*numbers, "0.167", "1 in 6", "6 counters", "six", "50", "1000", "3/2", "", "x", "£6"]
    luck = random.Random(2)
    owns = [
        {"ask": "How many counters?", "answer": answer, "wrong": [[each, "No."] for each in wrong]}
        for answer, *wrong in (luck.sample(numbers, 3) for _ in range(60))
    ]
    owns.append({"ask": "Which?", "answer": "6", "options": ["6", "x"], "wrong": [["x", ""]]})
    owns.append({"ask": "A game costs £2. What do three cost?", "answer": "£6", "wrong": []})
    driver = """
        import { ownMarking } from "./src/homework/own";
        import { mark } from "./src/marker";
        const answer = ([owns, typed]) =>
            owns.map((own) => typed.map((each) => mark(ownMarking(own), each).status));"""
    marked = [
        [schemes.from_json(own_question(own)["marking"]).mark(each).status for each in typed] for own in owns
    ]
    assert node.run(driver, [owns, typed], tmp_path) == marked
    assert (marked[-1][typed.index("6")], marked[-1][-1], marked[0][-1]) == ("right", "right", "unreadable")
    assert {each for statuses in marked for each in statuses} == {"right", "near", "wrong", "unreadable"}
