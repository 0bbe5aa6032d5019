"""A report written out: for a terminal, and for a gradebook."""

import re
from collections.abc import Iterator
from textwrap import fill

from dicebook._text.wording import counted, csv_cell
from dicebook.classroom.tally.class_sheet import as_text
from dicebook_site.marks.answers import pieces
from dicebook_site.marks.gradebook import NOT_HANDED_IN
from dicebook_site.marks.report import Json
from dicebook_site.marks.reteach import brief

COLUMNS = "pupil,chapter,exercise,first_response,response,status,tries,mistake,saw_hint,saw_solution"
_FLAGS = {True: "true", False: "false", None: ""}
_HOLDS = {
    "still": "Still wrong, or saw the solution",
    "guess": "Only in a guess",
    "corrected": "Put it right",
}
_MOST_UNNAMED, _MOST_GROUPS = 10, 5


def as_csv(report: Json, for_spreadsheet: bool = False) -> str:
    """A row for each pupil and exercise. Only `for_spreadsheet` keeps 1/11 from being read as a date."""

    def typed(response: Json | None) -> str:
        text = brief(response["text"], 1000) if response else ""
        is_harmless = re.fullmatch(r"[\w(.].*|-[\d./]+", text) and not for_spreadsheet
        if not text or re.fullmatch(r"-?\d{1,15}(\.\d+)?", text, re.ASCII):
            return text
        return csv_cell(text, is_safe=True) if is_harmless else as_text(text)

    def cells(answer: Json | None) -> list[str]:
        if not answer:
            return ["", "", "unanswered", "0", "", "", ""]
        responses = answer["responses"] or [None]
        mistakes = dict.fromkeys(each["mistake"] for each in pieces(answer) if each["mistake"])
        return [
            *(typed(responses[0]), typed(responses[-1]), answer["status"], str(answer["tries"])),
            *(_own("; ".join(mistakes)), _FLAGS[answer["saw_hint"]], _FLAGS[answer["saw_solution"]]),
        ]

    questions = [
        (_own(chapter["id"]), question["id"], {each["pupil"]: each for each in question["answers"]})
        for chapter in report["chapters"]
        for question in chapter["questions"]
    ]
    names = {each["name"]: as_text(each["name"]) for each in report["pupils"]}
    rows = (
        ",".join([guarded, chapter, id, *cells(answers.get(name))])
        for name, guarded in names.items()
        for chapter, id, answers in questions
    )
    return "\n".join([f"\ufeff{COLUMNS}" if for_spreadsheet else COLUMNS, *rows])


def _own(text: str) -> str:
    """A name that the book's author chose."""
    return text if re.fullmatch(r"(\w[\w /;.-]*)?", text) else as_text(text)


def as_table(report: Json, totals: list[Json]) -> str:
    """What to reteach, and then each chapter's questions and pupils. `totals` is from `scores.totals`."""
    size = len(report["pupils"])
    lines = [f"{counted(size, 'pupil')}.", "", "WHAT TO RETEACH"]
    named = sum(bool(each["name"]) for each in report["misconceptions"])
    for each in report["misconceptions"][: named + _MOST_UNNAMED]:
        lines += ["", f"{each['says']}: {each['count']} of {size}"]
        if each["reteach"]:
            lines.append(_indented(each["reteach"]))
        lines += (_indented(f"{_HOLDS[how]}: {', '.join(who)}") for how, who in each["pupils"].items() if who)
    if not report["misconceptions"]:
        lines += ["", "No answer shows a known misconception, and no two pupils share a wrong answer."]
    for chapter in report["chapters"]:
        scores = next((each for each in totals if each["id"] == chapter["id"]), None)
        lines += ["", chapter["title"].upper(), "", *_chapter(chapter, report["pupils"], scores)]
    for bench in report.get("workbenches", []):
        lines += ["", f"WORKBENCH: {bench['pupil']}", *_workbench(bench["cells"])]
    return "\n".join(lines)


def _workbench(cells: list[Json]) -> Iterator[str]:
    """Each line has a margin, and no character that a terminal would obey."""
    for cell in cells:
        yield ""
        for margin, text in [("|" if cell["kind"] == "code" else " ", cell["source"]), (">", cell["output"])]:
            for line in text.expandtabs(4).splitlines():
                yield f"  {margin} {''.join(filter(str.isprintable, line))}"


def _indented(text: str) -> str:
    return fill(text, 100, initial_indent="  ", subsequent_indent="    ", break_on_hyphens=False)


def _chapter(chapter: Json, pupils: list[Json], scores: Json | None) -> Iterator[str]:
    signs: dict[str, str] = {each["name"]: "" for each in pupils}
    for number, question in enumerate(chapter["questions"], 1):
        answers = {each["pupil"]: each for each in question["answers"]}
        for name in signs:
            signs[name] += f"{_sign(answers.get(name), name in question['right_first_time']):>3}"
        groups = sorted(question["groups"], key=lambda each: -len(each["first"]))[:_MOST_GROUPS]
        topic = "your own" if question["level"] == "own" else question.get("skill") or question["id"]
        line = f"{number:>3} {topic}: {len(answers)} answered"
        firsts = ", ".join(_first_given(each) for each in groups if each["first"])
        yield f"{line}; first {firsts}" if firsts and "variants" not in question else line
    yield from ["", "".join(f"{n:>3}" for n, _ in enumerate(chapter["questions"], 1))]
    yield from (f"{row}  {name}{_score(scores, name) if scores else ''}" for name, row in signs.items())
    yield "  + right first time, o right later, S right after the solution,"
    yield "  x wrong, g guessed, w written, c code reported right, ? not marked, . no answer"
    for skill in chapter["skills"]:
        secure = sum(each["secure"] for each in skill["pupils"])
        yield from ["", f"Practice, {skill['skill']}: {len(skill['pupils'])} tried, {secure} secure"]
    for tally in chapter["tallies"]:
        yield from ["", tally["title"], _indented(", ".join(f"{t}: {n}" for t, n in tally["counts"].items()))]
        yield _indented(tally["says"])


def _score(scores: Json, pupil: str) -> str:
    given = scores["pupils"].get(pupil)
    return f": {given['score']} of {scores['out_of']}" if given else f": {NOT_HANDED_IN}"


def _first_given(group: Json) -> str:
    right = " (right)" if group["status"] == "right" else ""
    return f"{brief(group['response'], 30)}{right} ×{len(group['first'])}"


def _sign(answer: Json | None, is_first_time: bool) -> str:
    status = answer["status"] if answer else "unanswered"
    if answer and status == "right":
        return "S" if answer["saw_solution"] else "+" if is_first_time else "o"
    signs = {"wrong": "x", "reported-wrong": "x", "guessed": "g", "written": "w", "reported-right": "c"}
    return "." if status == "unanswered" else signs.get(status, "?")
