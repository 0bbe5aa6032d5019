"""`dicebook marks`, which reads and marks with the same Python as the class page."""

import csv
import gzip
import io
import json
import random
import re
import textwrap
import zipfile
from base64 import b64encode
from email.message import EmailMessage
from pathlib import Path

import openpyxl
import pytest

from dicebook.classroom.exercises.tidying import in_digits
from dicebook_site.commands.cli import main
from dicebook_site.copies.book import Book
from dicebook_site.kernel.panels import value_of
from dicebook_site.marks import inbox
from dicebook_site.marks.chapters import run
from dicebook_site.marks.report import SECURE_AFTER
from tests import node
from tests.books import unpack_released_copy, write_book
from tests.chapters import BOOK

RELEASED = Path(__file__).parents[1] / "browser"
HELP = 'hint="h", solution="s"'
CELLS = {
    "imports": "from dicebook import classroom, dice",
    "five": f'classroom.ask_number("five", "What is the chance of 5?", answer="1/9", {HELP}, wrong='
    '{"1/11": ("equal", "Not equal."), "2/36": ("order", "Both orders."), "1/12": "Not 12."})',
    "options": "options = [6, 7, 12]",
    "guess": f'classroom.ask_choice("guess", "Which?", options=options, answer=7, level="guess", {HELP}, '
    'wrong={12: ("equal", "Not equal.")})',
    "why": f'classroom.ask_why("why", "Why?", points=["One.", "Two."], {HELP})',
    "double": f'classroom.ask_function("double", "Double it.", answer=lambda n: 2 * n, cases=[1], {HELP})',
    "square": 'classroom.recipe(lambda n: classroom.ask_number("square", f"Square {n}.", answer=n * n,'
    f' {HELP}, wrong=[(2 * n, "adds", "Multiply.")]), 3, range(4, 40), skill="Squares")',
    "rolls": 'classroom.class_tally("rolls")',
    "turns": 'classroom.score_sheet("turns")',
}
MADE = {name: value_of(CELLS["imports"], CELLS["options"], source) for name, source in CELLS.items()}


@pytest.fixture(autouse=True)
def book(tmp_path, monkeypatch):
    write_book(tmp_path, CELLS)
    listed = (
        f'[{name}]\nsays = "Says {name}"\nreteach = "Teach {name}."\n' for name in ("equal", "order", "adds")
    )
    (tmp_path / "book/mistakes.toml").write_text("".join(listed))
    monkeypatch.chdir(tmp_path)


def tried(question, *history, **more):
    """A saved answer, which always claims to be right."""
    fingerprint = (MADE[question] if isinstance(question, str) else question).details()["wordedFingerprint"]
    said = {"question": fingerprint, "response": history[-1], "status": "right", "tries": len(history)}
    return said | {"history": history, "hint": False, "solution": False} | more


def work(name, answers=None, book="small", saved=0, **shelves):
    chapters = {"book/chapter": {"version": 2, "answers": answers or {}, **shelves}}
    whole = {"format": "dicebook-work", "version": 2, "book": book, "saved": saved}
    return json.dumps(whole | {"name": name, "chapters": chapters})


def five(name, *history, saved=0, **more):
    return work(name, {"five": tried("five", *history, **more)}, saved=saved)


def line(text):
    letters = b64encode(gzip.compress(text.encode(), mtime=0)).decode().rstrip("=")
    return f"dicebook1.{json.loads(text)['name']}.{letters}.end"


def zipped(entries):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packed:
        for name, content in entries.items():
            packed.writestr(name, content)
    return file.getvalue()


@pytest.fixture
def marks(capsys):
    def run(*contents, format="json", flags=()):
        names = [f"{place}.txt" for place in range(len(contents))]
        for name, content in zip(names, contents, strict=True):
            Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        assert main(["marks", *names, "--format", format, *flags]) == 0
        out = capsys.readouterr().out
        if format == "csv":
            return {(row["pupil"], row["exercise"]): row for row in csv.DictReader(io.StringIO(out))}
        return json.loads(out) if format == "json" else out

    return run


def names(report):
    return [each["name"] for each in report["pupils"]]


def notes(report):
    return "\n".join(f"{each['source']}: {each['text']}" for each in report["notes"])


def question(report, id):
    return next(each for each in report["chapters"][0]["questions"] if each["id"] == id)


def test_released_files_and_lines_give_the_released_json(marks):
    old, new, pasted = (
        (RELEASED / name).read_bytes()
        for name in ("work-version-1.json", "work-version-2.json", "line-version-1.txt")
    )
    report = marks(old, new, pasted)
    report["chapters"][0]["tallies"][0] |= {"says": "", "html": ""}
    assert report == json.loads((RELEASED / "marks-version-1.json").read_bytes())


def test_a_workbench_is_shown_in_order_as_text_and_a_later_hand_in_deletes_from_it(marks):
    first = json.loads((RELEASED / "work-version-3.json").read_bytes()) | {"book": "small"}
    [bench] = marks(json.dumps(first))["workbenches"]
    assert (bench["pupil"], [(each["kind"], each["output"]) for each in bench["cells"]]) == (
        "Zoë Ito",
        [("text", ""), ("code", "42")],
    )
    cells = {
        "notes": {"at": 2e12},
        "new": {"kind": "code", "source": "\tprint('\x1b[2J \ud83c')", "place": 2e12, "output": "old"},
        "damaged": [],
    }
    later = first | {"saved": 2 * 10**12, "chapters": {"workbench": {"version": 3, "cells": cells}}}
    table = marks(json.dumps(later), json.dumps(first), format="table", flags=["--chapter", "workbench"])
    assert table.endswith("WORKBENCH: Zoë Ito\n\n  | print(6 * 7)\n  > 42\n\n  |     print('[2J ?')\n")
    assert "workbenches" not in marks(json.dumps(first), five("Ana", "1/9"), flags=["--chapter", "chapter"])


def test_misconceptions_come_commonest_first_with_who_still_holds_them(marks):
    files = [
        five("Ana", "1/11", "2/36", "4/36"),
        five("Ben", "1/18"),
        five("Cai", "2/36", "1/9", solution=True),
        work("Dev", {"guess": tried("guess", "12"), "five": tried("five", "1/12")}),
        five("Eve", "3/36", "1/9"),
    ]
    report = marks(*files)
    assert [(each["says"], each["reteach"], each["pupils"]) for each in report["misconceptions"]] == [
        ("Says order", "Teach order.", {"still": ["Ben", "Cai"], "guess": [], "corrected": ["Ana"]}),
        ("Says equal", "Teach equal.", {"still": [], "guess": ["Dev"], "corrected": ["Ana"]}),
        ("Answered “1/12” to Q1, five", "Not 12.", {"still": ["Dev"], "guess": [], "corrected": ["Eve"]}),
    ]
    assert [
        (each["response"], each["first"], each["later"]) for each in question(report, "five")["groups"]
    ] == [
        ("1/9", [], ["Ana", "Cai", "Eve"]),
        ("2/36", ["Ben", "Cai"], ["Ana"]),
        ("1/12", ["Dev", "Eve"], []),
        ("1/11", ["Ana"], []),
    ]
    guesses = {each["response"]: each["first"] for each in question(report, "guess")["groups"]}
    assert guesses == {"6": [], "7": [], "12": ["Dev"]}
    table = marks(*files, format="table")
    assert table.index("Says order: 3 of 5") < table.index("Ben, Cai") < table.index("Says equal: 2 of 5")
    assert "  S  .  .  .  .  Cai" in table


@pytest.mark.parametrize(
    ("id", "saved", "cells"),
    [
        (
            "five",
            tried("five", "1/11", "2/36", "4/36", hint=True),
            "1/11|4/36|right|3|equal; order|true|false",
        ),
        ("five", tried("five", "1/11"), "1/11|1/11|wrong|1|equal|false|false"),
        ("five", tried("five", "1/9", response="2/36"), "1/9|2/36|wrong|2|order|false|false"),
        ("five", tried("five", "1/9", response="1", status="draft"), "1/9|1/9|right|1||false|false"),
        ("five", tried("five", "1/11", response="1/9", status="draft"), "1/11|1/9|right|2|equal|false|false"),
        ("five", tried("five", "1/11", response="1/", status="draft"), "1/11|1/11|wrong|1|equal|false|false"),
        ("five", tried("five", "", history=[], tries=0, solution=True), "||unanswered|0||false|true"),
        ("five", tried("guess", "1/11"), "1/11|1/11|changed|1||false|false"),
        ("five", tried("five", "=1+1\ud800"), "'=1+1?|'=1+1?|unreadable|1||false|false"),
        (
            "five",
            {"question": "1c29386e", "response": "2/36", "status": "right", "tries": 4},
            "2/36|2/36|wrong|4|order||",
        ),
        ("guess", tried("guess", "12"), "12|12|guessed|1|equal|false|false"),
        ("why", tried("why", 'It is,\n"so"'), 'It is,; "so"|It is,; "so"|written|1||false|false'),
        ("double", tried("double", "Passes."), "Passes.|Passes.|reported-right|1||false|false"),
    ],
)
def test_a_row_of_the_csv(marks, id, saved, cells):
    rows = marks(work("Ana", {id: saved}), format="csv")
    assert [exercise for _, exercise in rows] == ["five", "guess", "why", "double", "square"]
    columns = "pupil chapter exercise first_response response status tries mistake saw_hint saw_solution"
    assert list(rows["Ana", id]) == columns.split()
    assert "|".join(rows["Ana", id].values()) == f"Ana|book/chapter|{id}|{cells}"


def test_names_and_fractions_stay_text_in_a_spreadsheet(marks):
    files = [five(name, "1/11") for name in ("=SUM(A1)", '@a,"b"', "\x1b[31mRed\nRay")]
    assert {name for name, _ in marks(*files, format="csv")} == {"'=SUM(A1)", '\'@a,"b"', "Red Ray"}
    assert '"\'1/11"' in marks(files[0], format="table", flags=["--spreadsheet"])


def test_code_is_shown_and_never_run(marks):
    code = "open('ran', 'w')"
    report = marks(work("Ana", {"double": tried("double", "Passes.", cell="stub")}, edits={"stub": code}))
    assert question(report, "double")["answers"][0]["code"] == code
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("tries", "is_secure"),
    [("wrrr", True), ("rrrw", False), ("rr", False), ("rrsr", False), ("rrlr", False), ("rrrd", True)],
)
def test_a_skill_is_secure_after_three_right_at_once(marks, tries, is_secure):
    """Right, wrong, right after the solution, right later, or a draft. The shelf has the latest first."""
    shelf = {}
    for at, (variant, how) in reversed(list(enumerate(zip(MADE["square"].practice, tries, strict=False), 1))):
        right, wrong = variant.details()["answer"], variant.details()["wrong"][0]["answer"]
        saved = tried(
            variant, *{"w": [wrong], "l": [wrong, right]}.get(how, [right]), at=at, solution=how == "s"
        )
        draft = {"history": [], "status": "draft", "tries": 0} if how == "d" else {}
        shelf[f"square {saved['question']}"] = saved | draft
    report = marks(work("Ana", practice=shelf))
    [row] = report["chapters"][0]["skills"][0]["pupils"]
    assert (row["secure"], row["right_first_time"]) == (is_secure, tries.count("r"))
    assert [each["name"] for each in report["misconceptions"]] == ["adds"] * bool({*tries} & {"w", "l"})
    assert marks(work("Ana", practice=shelf), format="csv")["Ana", "square"]["status"] == "unanswered"


PRACTISE = """
let clock = 0;
const document = { currentScript: { src: "file:///_static/runtime/page.js" }, createElement: () => ({}) };
Object.assign(globalThis, { window: {}, addEventListener() {}, document });
Date.now = () => ++clock;
const { mark } = require("./src/marker");
const { changeAnswer, recordHelp, recordTry } = require("./src/page/work/answers");
const { attempts, SECURE, standing } = require("./src/apps/practice/skills");
const answer = ([variants, pupils]) => pupils.map((steps) => {
  const work = { answers: {}, practice: {} };
  const store = { read: () => work, save: (shelf, key, value) => (work[shelf][key] = value) };
  for (const [place, step, response] of steps) {
    const variant = variants[place];
    if (step === "type") changeAnswer(store, variant, { response, status: "draft" });
    else if (step !== "check") recordHelp(store, variant, step);
    else {
      const status = mark(variant.marking, response).status === "right" ? "right" : "wrong";
      recordTry(store, variant, { response, status });
    }
  }
  const question = { id: "square", mistakes: [] };
  const all = attempts(question, variants, store).sort((one, other) => one.at - other.at);
  const clean = all.filter((each) => each.isClean);
  return [work.practice, standing(question, all).streak === SECURE, clean.length];
});
"""


def test_the_practice_page_and_the_class_report_agree_on_who_is_secure(marks, tmp_path):
    square = next(each for each in run(tmp_path, "book/chapter")["exercises"] if each["id"] == "square")
    variants = [each | {"isVariant": True} for each in square["practice"][:6]]
    chance = random.Random(0)

    def steps():
        for place in chance.choices(range(6), k=chance.randint(3, 9)):
            right = ("check", variants[place]["answer"])
            others = [[("check", "1")], [("hint", "")], [("solution", "")], [("type", right[1])]]
            played_with = [right, *(("check", str(number)) for number in range(-25, 0))]
            for step in chance.choice([[right]] * 8 + [played_with, *others]):
                yield place, *step

    in_the_page = node.run(PRACTISE, [variants, [list(steps()) for _ in range(100)]], tmp_path)
    files = (work(f"P{number}", practice=shelf) for number, (shelf, *_) in enumerate(in_the_page))
    rows = marks(*files)["chapters"][0]["skills"][0]["pupils"]
    reported = {row["pupil"]: [row["secure"], row["right_first_time"]] for row in rows}
    assert [reported.get(f"P{number}", [False, 0]) for number in range(100)] == [
        each[1:] for each in in_the_page
    ]
    assert 20 < sum(row["secure"] for row in rows) < 80
    assert f"{SECURE_AFTER} times in a row" in in_digits((BOOK / "practice.md").read_text(encoding="utf-8"))


def test_an_option_in_its_earlier_words_is_grouped_with_the_present_one(marks, monkeypatch):
    def reworded(root, id):
        chapter = run(root, id)
        next(each for each in chapter["exercises"] if each["id"] == "guess")["marking"]["reworded"] = {
            "XII": 2
        }
        return chapter

    monkeypatch.setattr("dicebook_site.marks.chapters.run", reworded)
    report = marks(
        *(work(name, {"guess": tried("guess", text)}) for name, text in [("A", "XII"), ("B", "12")])
    )
    groups = [(each["response"], each["first"]) for each in question(report, "guess")["groups"]]
    assert groups == [("6", []), ("7", []), ("12", ["A", "B"])]
    [found] = report["misconceptions"]
    assert [(each["response"], each["pupils"]) for each in found["seen"]] == [("12", ["A", "B"])]


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("files", "statuses", "says"),
    [
        ([five("Ana", "1/11"), line(five("Ana", "1/11"))], {"Ana": "wrong"}, "repeats"),
        ([five("Ana", "1/11", at=5), five("Ana", "1/11", "1/9", at=5)], {"Ana": "right"}, "adds to"),
        (
            [five("Ana", "1/9", saved=1), work("Ana", {"why": tried("why", "a b c")}, saved=2)],
            {"Ana": "right"},
            "adds to",
        ),
        (
            [five("Ana", "1/11", at=5), five("Ana", "1/11", "1/9", at=6)],
            {"Ana": "wrong", "Ana (2)": "right"},
            "One pupil or two?",
        ),
        (
            [five("Ana", "1/11", saved=1), five("Ana", "1/9", saved=2)],
            {"Ana": "wrong", "Ana (2)": "right"},
            "One pupil or two?",
        ),
        ([five("", "1/11", at=5), five("Ana", "1/11", "1/9", at=5)], {"Ana": "right"}, "adds to"),
        ([five("Ana", "1/9", at=5), five("Ben", "1/9", at=5)], {"Ana": "right", "Ben": "right"}, "a copy of"),
    ],
)
def test_repeats_later_files_and_namesakes(marks, files, statuses, says, order):
    report = marks(*files[::order])
    assert {each["pupil"]: each["status"] for each in question(report, "five")["answers"]} == statuses
    assert says in notes(report)


def test_a_platforms_zip(marks):
    nameless = five("", "1/9")
    report = marks(
        zipped(
            {
                "Dice/Ana Lee_4821_assignsubmission_file_/my-dicebook-work.json": nameless,
                "Dice/Ben Ito/Version 1/my-dicebook-work (1).json": nameless,
                "Dice/Cai/text.html": f"<p>{line(five('Cai', '1/9')).replace('+', '&#43;')}</p>",
                "Dice/Dev/inner.zip": zipped({"a/b.json": "\ufeff" + five("Dev", "1/9")}),
                "Dice/Eve/work.json": five("Eve", "1/9").encode("utf-16"),
                "Dice/Fay/photo.jpg": b"\xff\xd8\0",
                "Dice/my-dicebook-work.json": five("", "1/11"),
                "Dice/.DS_Store": b"\0",
                "__MACOSX/Dice/._work.json": b"\0",
            }
        )
    )
    assert names(report) == ["Ana Lee", "Ben Ito", "Cai", "Dev", "Eve", "No name 1"]
    assert [each["source"] for each in report["notes"] if each["left_out"]] == ["0.txt/Dice/Fay/photo.jpg"]
    assert notes(report).count("has no name") == 3


def test_lines_in_a_chat_an_email_and_a_forms_export(marks):
    ana, ben, cai, dev = (line(five(name, "1/9")) for name in ("Ana", "Ben", "Cai", "Dev"))
    sheet = openpyxl.Workbook()
    sheet.active.append(["Dev", dev])
    sheet.save(workbook := io.BytesIO())
    report = marks(
        f"[9:02] Ana: here miss {ana}thanks\n[9:03] Bo: is it dicebook.org?",
        "Hi,\r\n> " + "\r\n> ".join(textwrap.wrap(ben.capitalize()[:10] + ben[10:], 7)),
        f'\ufeffTime,Work,Comment\n9:00,"{cai}","hard, but fun"\n',
        workbook.getvalue(),
    )
    assert (names(report), notes(report)) == (["Ana", "Ben", "Cai", "Dev"], "")


def table(rows, separator=","):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(rows)
    return text.getvalue()


def workbook(*sheets):
    book = openpyxl.Workbook(write_only=True)
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file := io.BytesIO())
    return file.getvalue()


def answering(report, choice):
    """The flags that give the answer whose words begin with `choice`."""
    return ["--answer", re.search(rf"{choice}[^;]*? \(--answer (\S+)\)", notes(report))[1]]


def tries(report):
    answers = question(report, "five")["answers"]
    return {each["pupil"]: [response["text"] for response in each["responses"]] for each in answers}


def test_a_stale_device_does_not_undo_a_correction(marks):
    stale = work("Ana", {"five": tried("five", "1/11", at=5), "why": tried("why", "a b c")}, saved=9)
    report = marks(five("Ana", "1/11", "1/9", at=5, saved=1), stale)
    assert tries(report) == {"Ana": ["1/11", "1/9"]} and question(report, "why")["answers"]


SAMS = five("Sam", "1/11", at=5), work("Sam", {"guess": tried("guess", "7", at=6)})


@pytest.mark.parametrize(
    ("jones", "patel"),
    [
        ("Sam Jones_11_assignsubmission_file_/w.json", "Sam Patel_12_assignsubmission_file_/w.json"),
        ("Sam Jones_11_assignsubmission_file_w.json", "Sam Patel_12_assignsubmission_file_w.json"),
        (
            "Submitted files/Sam Jones/Dice/Version 1/w.json",
            "Submitted files/Sam Patel/Dice/Version 1/w.json",
        ),
        ("Dice/Sam Jones/Version 1/w.json", "Dice/Sam Patel/Version 2/w.json"),
        ("Jones, Sam/w.json", "Patel, Sam/w.json"),
        ("Sam-dicebook-work - Sam Jones.json", "Sam-dicebook-work - Sam Patel.json"),
        ("Sam Jones - Sam-dicebook-work.json", "Sam Patel - Sam-dicebook-work.json"),
        ("Sam_Jones.json", "Sam_Patel.json"),
        ("jonessam_11_901_Sam-dicebook-work.json", "patelsam_LATE_12_902_Sam-dicebook-work.json"),
    ],
)
def test_namesakes_are_told_apart_by_their_submitters(marks, jones, patel):
    report = marks(zipped({jones: SAMS[0], patel: SAMS[1]}))
    first, second = (name.lower() for name in names(report))
    assert "jones" in first and "patel" in second and "--answer" not in notes(report)


def test_a_first_name_that_fits_two_pupils_is_one_question(marks):
    files = (
        five("Sam Jones", "1/9", at=1),
        five("Sam Patel", "1/11", at=2),
        five("Sam", "2/36", at=3, saved=1),
    )
    report = marks(*files)
    assert len(names(report)) == 3 and len(report["notes"]) == 1
    answered = marks(*files, flags=answering(report, "One pupil, Sam Patel"))
    assert tries(answered) == {"Sam Jones": ["1/9"], "Sam Patel": ["1/11", "2/36"]}


def test_two_accounts_with_one_full_name_are_two_pupils(marks):
    folders = (f"Sam Jones_{n}_assignsubmission_file_/w.json" for n in (1, 2))
    assert names(marks(zipped(dict(zip(folders, SAMS, strict=True))))) == ["Sam Jones", "Sam Jones (2)"]


@pytest.mark.parametrize("heading", ["Name", "Your full name:", "Name of student", "Pwy wyt ti?", None])
@pytest.mark.parametrize(
    "saved",
    [
        table,
        lambda rows: table(rows, ";").encode("cp1252"),
        lambda rows: table(rows, "\t").encode("utf-16"),
        lambda rows: table([["Dice homework"], [], *rows]),
        workbook,
        lambda rows: "<table>" + "".join("<tr><td>" + "<td>".join(row) for row in rows) + "</table>",
    ],
)
def test_a_forms_rows_are_credited_to_their_senders_or_named(marks, heading, saved):
    whole = line(five("Fay", "1/9", at=4))
    rows = [
        ["9:00", "Eve Wu", ""],
        ["9:01", "Zoë Lee", line(five("zoe", "1/9", at=1))],
        ["9:02", "Dev Shah", line(five("Ben", "1/11", at=2))],
        ["9:03", "Cai Wen", json.dumps(json.loads(five("Cai", "2/36", at=3)), indent=1)],
        ["9:04", "Fay Orr", whole[:99]],
        ["9:05", "Gus Poe", whole[99:]],
    ]
    report = marks(saved([["Time", heading, "Your work"], *rows] if heading else rows))
    assert tries(report) == {"Cai Wen": ["2/36"], "Dev Shah": ["1/11"], "Zoë Lee": ["1/9"]}
    expected = ["Eve Wu gave no", "(Fay Orr): The line was cut", "(Gus Poe): The line has lost its beginning"]
    expected += ["Dev Shah handed in work that carries the name Ben"]
    assert all(says in note for says, note in zip(expected, notes(report).splitlines(), strict=True))


def test_work_under_another_name_goes_where_the_teacher_says(marks):
    given = zipped(
        {
            "Ben Ng_1_assignsubmission_file_/w.json": work("Ben", {"why": tried("why", "a b c", at=1)}),
            "Dev Shah_2_assignsubmission_file_/w.json": five("Ben", "1/11", at=2),
        }
    )
    report = marks(given)
    assert tries(report) == {"Dev Shah": ["1/11"]}
    moved = marks(given, flags=answering(report, "It is Ben Ng’s"))
    assert (names(moved), tries(moved)) == (["Ben Ng"], {"Ben Ng": ["1/11"]})
    assert names(marks(given, flags=answering(report, "Leave it out"))) == ["Ben Ng"]


def test_the_teacher_answers_merges_splits_renames_and_removes(marks, capsys):
    files = five("Ana", "1/11", at=5), five("ANA", "1/9", at=6), five("Ben", "2/36", at=7)
    report = marks(*files)
    one = answering(report, "One pupil, ")
    assert tries(marks(*files, flags=one)) == {"Ana": ["1/11", "1/9"], "Ben": ["2/36"]}
    two = marks(*files, flags=answering(report, "Two pupils"))
    assert tries(two) == tries(report) and not two["notes"]
    for assigned, expected in {
        "ana=Ana Lee": {"Ana Lee": ["1/11", "1/9"], "Ben": ["2/36"]},
        "Ben=Ana": {"Ana": ["1/11", "1/9", "2/36"]},
        "1.txt=Ana B": {"Ana": ["1/11"], "Ana B": ["1/9"], "Ben": ["2/36"]},
        "Ana=": {"Ben": ["2/36"]},
    }.items():
        assert tries(marks(*files, flags=[*one, "--assign", assigned])) == expected
    assert main(["marks", "0.txt", "--assign", "Bob=Ben"]) == main(["marks", "0.txt", *one]) == 1
    assert re.search("one of: Ana.*no open question", capsys.readouterr().err, re.DOTALL)


def test_a_name_typed_with_no_space_is_its_submitters(marks):
    report = marks(zipped(moodle({"Eve Wu": five("EveWu", "1/9")})))
    assert (names(report), notes(report)) == (["Eve Wu"], "")


@pytest.mark.parametrize("again", ["zoe oneill", "ZOË  O’NEILL", "Zoe\u0308 O'Neill", "O'Neill, Zoë"])
def test_accents_and_case_do_not_make_two_pupils(marks, again):
    later = work(again, {"why": tried("why", "a b c", at=6)}, saved=2)
    assert names(marks(five("Zoë O'Neill", "1/9", at=5), later)) == ["Zoë O'Neill"]


def mailed(body, encoding, subtype="plain", attached=None, html=None):
    message = EmailMessage()
    message["From"], message["Subject"] = "Ana Lee <ana@school.example>", "Dice"
    message.set_content(body, subtype=subtype, cte=encoding)
    if html:
        message.add_alternative(html, subtype="html")
    if attached:
        message.add_attachment(attached.encode(), "application", "json", filename="work.json")
    return bytes(message)


ANAS = five("Ana", "1/11", "1/9")


@pytest.mark.parametrize(
    "saved",
    [
        mailed(f"Voilà: {line(ANAS)}", "quoted-printable"),
        mailed(line(ANAS), "base64"),
        mailed(f"<p>{line(ANAS)}</p>", "quoted-printable", "html"),
        mailed(ANAS, "quoted-printable"),
        mailed(line(ANAS), "base64", html=f"<p>{line(ANAS)}</p>"),
        mailed("It is attached.", "7bit", attached=ANAS),
        "<!doctype html><p>" + "<wbr>".join(textwrap.wrap(line(ANAS), 7)),
        json.dumps([{"user": "Ana", "text": line(ANAS)}]).replace("/", "\\/"),
        json.dumps({"messages": [{"text": ANAS}]}),
        "<pre>" + ANAS.replace('"', "&quot;"),
        zipped({"[Content_Types].xml": "", "word/document.xml": f"<w:p><w:t>{line(ANAS)}</w:t></w:p>"}),
    ],
    ids=range(11),
)
def test_saved_emails_pages_and_documents(marks, saved):
    report = marks(saved)
    assert list(tries(report).values()) == [["1/11", "1/9"]] and not report["notes"]


CLASS = ["Ana Lee", "Ben Ito", "Cai Wen", "Dev Shah", "Gus van der Berg"]
BY = {name: five(name.lower(), "1/11", at=at) for at, name in enumerate(CLASS, 1)}


def chat(layout):
    return "".join(layout.format(name=name, line=line(text)) for name, text in BY.items())


def moodle(files, folder="{name}_{n}_assignsubmission_file_"):
    return {f"{folder.format(name=name, n=n)}/w.json": text for n, (name, text) in enumerate(files.items())}


@pytest.mark.parametrize(
    "given",
    [
        zipped(moodle(BY)),
        chat("09:01:02 From {name} to Mrs Khan(Direct Message):\n\t{line}\n"),
        chat("09:01:02\t From  {name} : {line}\n"),
        chat("\u200e[01/10/2026, 09:01:11] ~\u202f{name}: here, miss {line}\r\n"),
        mailed(chat("--- Forwarded message ---\nFrom: {name} <{name[0]}@s.example>\n\n{line}\n"), "base64"),
        table([["Email", "Name", "Work"], *(["lab@s.example", name, line(BY[name])] for name in CLASS)]),
    ],
    ids=["moodle", "zoom", "old zoom", "whatsapp", "forwarded", "one address"],
)
def test_a_clean_class_is_listed_by_its_senders_with_no_note(marks, given):
    report = marks(given)
    assert (names(report), notes(report)) == (CLASS, "")


@pytest.mark.parametrize(
    "given",
    [
        zipped(moodle(BY, "Participant_{n}_assignsubmission_file_")),
        table([["Name", "Work"], *([f"s23{n}", line(text)] for n, text in enumerate(BY.values()))]),
        chat("[9:00] Mrs Khan: {line}\n"),
        chat("09:00 - Mr {name[0]}x: Next\n09:01 - +44 7700 900123: {line}\n"),
    ],
    ids=["blind marking", "user names", "passed on", "phone numbers"],
)
def test_a_class_whose_senders_are_not_known_keeps_its_typed_names(marks, given):
    report = marks(given)
    assert (names(report), notes(report)) == ([name.lower() for name in CLASS], "")


def test_a_class_that_swapped_laptops_is_still_asked_about(marks):
    rows = ([name.split()[0], line(BY[CLASS[n - 1]])] for n, name in enumerate(CLASS))
    assert notes(marks(table([["Name", "Work"], *rows]))).count("Whose is it?") == len(CLASS)


def test_an_address_alone_neither_joins_nor_parts_pupils(marks):
    twins = [
        ["mum@home.example", f"{name} Lee", line(five(name, "1/9", at=len(name)))] for name in ("Ana", "Jo")
    ]
    report = marks(table([["Email", "Name", "Work"], *twins]))
    assert names(report) == ["Ana Lee", "Jo Lee"] and "One pupil or two?" in notes(report)
    report = marks(*(mailed(line(five("", "1/9", at=at)), "base64") for at in (1, 2)))
    assert len(names(report)) == 2 and "One pupil or two?" in notes(report)
    from_home = mailed(line(five("Ana", "1/11", "1/9", at=1)), "base64").replace(b"@school", b"@home")
    report = marks(mailed(line(five("Ana", "1/11", at=1)), "base64"), from_home)
    assert tries(report) == {"Ana Lee": ["1/11", "1/9"]} and "--answer" not in notes(report)


def test_routine_notes_on_a_whole_class_become_one_of_each_kind(marks):
    unsigned = {name: five("", "1/11", at=at) for at, name in enumerate(CLASS, 1)}
    comments = dict.fromkeys([*CLASS, "Zoë Hall"], "Here it is")
    first = moodle(unsigned) | moodle(comments, "{name}_{n}_assignsubmission_onlinetext_")
    report = marks(zipped(first), zipped(moodle(BY)))
    missing, *routine = report["notes"]
    assert names(report) == CLASS and "Zoë Hall" in missing["source"] and missing["left_out"]
    assert [each["text"].partition(": ")[2] for each in routine] == [", ".join(CLASS) + "."] * 3


def test_blackboards_receipts_are_named_only_for_a_pupil_with_no_work(marks):
    stems = [f"Dice_s23{n}_attempt_2026-10-01-09-00-00" for n in range(6)]
    files = {f"{stem}_w.json": text for stem, text in zip(stems, BY.values(), strict=False)}
    report = marks(zipped(files | {f"{stem}.txt": "Assignment: Dice" for stem in stems}))
    assert [each["source"] for each in report["notes"]] == [f"0.txt/{stems[5]}.txt", "5 hand-ins"]


def test_work_in_a_pages_code_counts_unless_it_repeats_what_shows(marks):
    ana, ben, cai, dev, gus = (line(text).replace(" ", "-") for text in BY.values())
    state = json.dumps([ana, cai, BY["Dev Shah"]]).replace("/", "\\/").replace("+", "\\u002B")
    report = marks(
        f'<!doctype html><p title="{ana[:90]}">{ana}</p><input value="{ben}"><a data-work="{gus[:90]}"></a>'
        f'<img src="data:image/png;base64,{dev[30:-4]}"><script>var state = {state}</script>'
    )
    assert names(report) == ["ana lee", "ben ito", "cai wen", "dev shah"]
    assert re.fullmatch(r"0.txt, in its code, line \d \(gus.*cut short.*", notes(report))


def test_every_sheet_is_read_or_named(marks):
    report = marks(workbook(*([[line(five(f"P{n}", "1/9"))]] for n in range(25)), [["Nothing"]]))
    assert names(report) == [f"P{n}" for n in range(25)]
    assert notes(report) == "0.txt/Sheet25: The sheet holds no hand-in line."


def test_all_that_is_in_a_chat_is_counted_or_named():
    rng = random.Random(3)
    for _ in range(300):
        messages, whole, has_cut_file = [], [], False
        for name in rng.sample(["Ana", "Ben", "Cai", "Dev", "Eve"], 4):
            text = five(name, "1/9")
            text = rng.choice([line(text), text, json.dumps(json.loads(text), indent=1)])
            piece = rng.choice([text, text, text[: rng.randrange(90, 150)], text[rng.randrange(40, 150) :]])
            if has_cut_file and not text.startswith(piece):
                continue  # a file with no end and a piece with no start look like one damaged file
            has_cut_file |= piece[0] == "{" and piece != text
            messages.append(rng.choice(["", f"{name}: ", f"[9:02] {name}: here {{sorry}} "]) + piece)
            if piece == text:
                whole.append(name)
        read = inbox.Inbox("small").read("chat", io.BytesIO("\n".join(messages).encode()))
        assert [each.name for each in read.found] == whole, messages
        assert len(read.notes) == len(messages) - len(whole), messages


@pytest.mark.parametrize("first", ["Miss: type your name, then send it", "My name is Ana, hello"])
def test_a_chat_is_not_taken_for_a_form(marks, first):
    report = marks(f"{first}\nhere you go, {line(ANAS)}")
    assert (names(report), notes(report)) == (["Ana"], "")


def test_a_line_with_no_start_is_named_by_its_speaker(marks):
    assert "line 2 (Cai Wen): The line has lost" in notes(marks(f"{line(ANAS)}\nCai Wen: {line(ANAS)[60:]}"))


def test_rows_and_folders_with_no_sure_name_are_still_asked_about(marks):
    form = table([["Time", "Work"], ["9:00", line(ANAS)], ["9:01", ""], ["9:02", line(ANAS)[40:200]]])
    assert [each["source"] for each in marks(form)["notes"]] == ["0.txt, row 3", "0.txt, row 4"]
    titled = table([["Name:", "Dice"], ["Time", "Name", "Work"], ["9:00", "Ana Lee", line(ANAS)]])
    assert names(marks(titled)) == ["Ana Lee"]
    folders = zipped({"Dev Shah/w.json": ANAS, "Eve Wu/w.json": five("", "1/9")})
    assert "Dev Shah handed in work that carries the name Ana" in notes(marks(folders))


def test_a_card_counts_the_pupils_who_gave_each_response(marks):
    [card] = marks(five("Ana", "2/36", "1/11", "2/36"), five("Ben", "1/18"))["misconceptions"][:1]
    assert [(each["response"], each["pupils"]) for each in card["seen"]] == [
        ("2/36", ["Ana"]),
        ("1/18", ["Ben"]),
    ]


def test_no_cut_or_changed_letter_is_misread():
    whole = line(five("Ana", "1/11", "1/9"))
    [meant] = inbox.Inbox("small").read("", io.BytesIO(whole.encode())).found
    for at in range(len("dicebook1.Ana."), len(whole)):
        for text in (whole[:at] + " sorry", whole[:at] + whole[at + 1 :], whole[:at] + "A" + whole[at + 1 :]):
            read = inbox.Inbox("small").read("", io.BytesIO(text.encode()))
            assert read.found == [meant] or (not read.found and "(Ana)" in read.notes[0].source)


GOOD = five("Bad", "1/9")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        ("Dear Miss", "not a Dicebook work file"),
        (GOOD[:90], "damaged, or was cut short"),
        ('{"format": "dicebook-work", "a": ' + "[" * 100_000, "damaged"),
        (work("Bad", book="other"), "another book, “other”"),
        (GOOD.replace('"version": 2', '"version": 4', 1), "newer edition"),
        (line(GOOD).replace("dicebook1", "dicebook2"), "newer edition"),
        (line(GOOD)[:99], "line 1 (Bad): The line was cut short"),
        (line(GOOD)[:99] + line(GOOD)[120:], "changed on its way"),
        (line(GOOD)[30:], "lost its beginning"),
        (line(GOOD + " " * 10**7), "unpacks to over 10 MB"),
        (zipped({"big.json": " " * 11 * 10**6}), "big.json: It is larger than 10 MB"),
        (zipped({"a.json": GOOD})[:-30], "damaged zip"),
        (zipped({}), "no files"),
        (zipped({"a.zip": zipped({"b.zip": zipped({"c.zip": zipped({"d": GOOD})})})}), "3 other zips"),
        (zipped({f"{n}.txt": "" for n in range(5001)}), "over 5,000 files"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 45 else "",
)
def test_a_bad_file_is_named_and_the_rest_still_load(marks, content, cause):
    report = marks(content, five("Ana", "1/9"))
    assert names(report) == ["Ana"]
    assert cause in notes(report) and notes(report).startswith("0.txt")


def test_odd_parts_of_a_file_are_named_and_its_other_parts_count(marks):
    odd = json.loads(
        work("Ana", {"five": tried("five", "1/9", ticked=7), "gone": tried("five", "1"), "why": 3})
    )
    odd["chapters"] |= {"../outside": {"version": 2, "edits": {"a": "b"}}, "book/bad": []}
    report = marks(json.dumps(odd))
    assert question(report, "five")["right_first_time"] == ["Ana"]
    assert "book/bad is damaged" in notes(report) and "Left out 2 answers" in notes(report)


def test_tallies_are_pooled_and_partners_count_once(marks):
    def rolled(name, group, counts, roll="2d6"):
        rolls = {"version": 1, "roll": roll, "groups": [{"name": group, "counts": counts}]}
        return work(name, data={"rolls": rolls, "turns": {"version": 1, "zero": 1, "scored": 3}})

    many = dict.fromkeys("456789", 1)
    report = marks(
        *(rolled(name, "Group 1", many) for name in "AB"),
        *(rolled(name, "Owls", {"7": 10}) for name in "CD"),
        *(rolled(name, "Group 1", {"7": 100}) for name in "EF"),
        rolled("G", "Bees", {"7": 1000}, roll="3d6"),
    )
    rolls, turns = report["chapters"][0]["tallies"]
    assert (rolls["counts"]["7"], sum(rolls["counts"].values())) == (111, 116)
    assert "E and F have just the same counts" in notes(report)
    assert "Left out 3 copies" in rolls["says"] and "for other dice" in notes(report)
    assert turns["counts"] == {"zero": 7, "scored": 21}
    assert rolls["title"] == "Class tally: 2d6" and rolls["says"].startswith("116 rolls by 3 groups.")
    assert "Whole class: 116 rolls" in rolls["html"]
    assert turns["says"].startswith("7 sheets. Zero turns: 7/28 = 25%.") and "yours 25.0%" in turns["html"]


FEW, MANY = {"6": 10, "7": 12, "8": 8}, dict.fromkeys("456789", 5)


@pytest.mark.parametrize(
    ("held", "rolls", "other_answer", "other_rolls"),
    [
        ([{"Group 1": FEW}, {"Group 1": FEW}], 30, "Count them 2 times", 60),
        ([{"Owls": FEW}, {"owls": FEW | {"7": 21}}], 39, "One group: count Ana", 30),
        ([{"Group 1": MANY}, {"Group 1": MANY | {"7": 6}}], 31, "Different groups", 61),
        ([{"Group 1": MANY, "Ben": FEW}, {"Group 1": {"6": 20, "7": 20}}], 70, "Different groups", 100),
        ([{"Group 1": MANY, "Group 2": MANY | {"7": 6}}, {"Group 1": MANY | {"7": 6}}], 31, "Different", 61),
    ],
)
def test_partners_and_corrected_counts_count_once_unless_the_teacher_says(
    marks, held, rolls, other_answer, other_rolls
):
    files = []
    for saved, (name, groups) in enumerate(zip(["Ana", "Ben"], held, strict=True)):
        listed = [{"name": group, "counts": counts} for group, counts in groups.items()]
        files.append(work(name, saved=saved, data={"rolls": {"version": 1, "roll": "2d6", "groups": listed}}))
    report = marks(*files)
    answered = marks(*files, flags=answering(report, other_answer))
    totals = [sum(each["chapters"][0]["tallies"][0]["counts"].values()) for each in (report, answered)]
    assert totals == [rolls, other_rolls] and not answered["notes"]


def test_a_tally_says_what_it_could_not_count(marks):
    files = (
        work("A", data={"turns": {"version": 1, "zero": 1, "scored": 3}}),
        work("B", data={"turns": {"version": 1, "zero": 0, "scored": 0}}),
        work("C", data={"turns": {"version": 2, "zero": 9, "scored": 9}}),
        work("D", waiting={"rolls": [["page", "tap-7", None]]}),
    )
    said = notes(marks(*files)).splitlines()
    assert [each[:5] for each in said] == ["3.txt", "2.txt"]
    assert "before Python arrived" in said[0] and "turns is damaged" in said[1]
    table = marks(*files, format="table")
    assert "turns score zero?\n  zero: 1, scored: 3\n  1 sheet." in table and "Class tally" not in table


@pytest.mark.parametrize("is_old_copy", [False, True])
def test_the_stock_book_and_a_copy_from_the_first_release(marks, tmp_path_factory, monkeypatch, is_old_copy):
    folder = tmp_path_factory.mktemp("elsewhere")
    monkeypatch.chdir(unpack_released_copy(folder) if is_old_copy else folder)
    answers = {"total-five": {"question": "c81e5af9", "response": "1/11", "status": "right", "tries": 1}}
    whole = {
        "format": "dicebook-work",
        "version": 1,
        "book": Book.unlisted(folder).id if is_old_copy else "dicebook",
    }
    chapters = {"book/01-two-dice": {"version": 1, "answers": answers}}
    [found] = marks(*(json.dumps(whole | {"name": n, "chapters": chapters}) for n in "AB"))["misconceptions"]
    assert found["pupils"]["still"] == ["A", "B"] and found["reteach"]
    assert found["seen"][0]["exercise"] == "total-five"


def test_a_fill_in_question_is_grouped_by_its_wrong_boxes(marks, tmp_path_factory, monkeypatch):
    chapter = "book/09-trees-and-tables"
    about = next(each for each in run(BOOK.parent, chapter)["exercises"] if each["id"] == "fill-venn")
    _, *rest = (each["scheme"]["answer"] for each in about["marking"]["entries"])
    saved = {"question": about["fingerprint"], "response": "\n".join(["999", *rest]), "status": "right"}
    whole = {"format": "dicebook-work", "version": 2, "book": "dicebook"}
    monkeypatch.chdir(tmp_path_factory.mktemp("elsewhere"))
    report = marks(
        json.dumps(whole | {"chapters": {chapter: {"version": 2, "answers": {"fill-venn": saved}}}})
    )
    assert [each["response"] for each in question(report, "fill-venn")["groups"]] == ["999 for “Both”"]


def test_it_fails_with_a_reason_if_there_is_nothing_to_mark(capsys):
    Path("ana.json").write_text(GOOD)
    assert main(["marks", "missing.json"]) == main(["marks", ".", "--chapter", "09"]) == 1
    out, err = capsys.readouterr()
    assert not out and "missing.json: It cannot be opened" in err and "Those with work: book/chapter" in err


def test_advice_is_for_the_chapter_in_which_the_mistake_was_made(marks, capsys):
    file = Path("book/mistakes.toml")
    advice = '[[{}.when]]\nchapters = ["{}"]\nreteach = "Teach it here."\n'
    file.write_text(file.read_text() + advice.format("equal", "chap") + advice.format("order", "other"))
    report = marks(five("A", "1/11"), five("B", "2/36"))
    told = {each["name"]: each["reteach"] for each in report["misconceptions"]}
    assert told == {"equal": "Teach it here.", "order": "Teach order."}
    file.write_text(file.read_text().replace('["chap"]', '"chap"'))
    assert main(["marks", "0.txt"]) == 1
    assert "[[equal.when]] needs a line" in capsys.readouterr().err
