"""One score for each pupil, on a homework or a chapter. `scoreRule` in wording.json is the rule."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from dicebook.classroom.exercises.exercise import checksum
from dicebook.classroom.exercises.scheme import Json
from dicebook_site.marks.answers import Attempt, Question, first_goes, is_right_first_time, letters_of, pieces
from dicebook_site.marks.claims import Place
from dicebook_site.marks.doubts import COLUMN, MARK, Decisions
from dicebook_site.marks.homework import FOLDER
from dicebook_site.marks.markbook import Markbook
from dicebook_site.marks.pupils import Pupil


class Go(NamedTuple):
    """A pupil's first go at a question, or at one of its parts."""

    key: str  # the same in every hand-in that holds this go, whatever name it is under
    earns: bool | None  # None if only the teacher can say
    at: int
    says: str  # what the teacher has to go on, if the question has changed


class Column(NamedTuple):
    """A homework or a chapter, marked as far as it can be without the teacher."""

    marked: Json  # its part of the report
    about: Json  # as `chapters.described` gives it
    handed_in: list[str]
    goes: dict[str, dict[str, Go]]  # by question or part, such as "3 b", and then by pupil; a guess has none
    automatic: set[str]  # the questions that need no teacher


def column(marked: Json, about: Json, questions: Sequence[Question], pupils: Sequence[Pupil]) -> Column:
    """Opening a homework is not handing it in, but a line for that homework is, even with no answers."""
    piece = about["id"]
    answered = {each["pupil"] for question in marked["questions"] for each in question["answers"]}
    handed_in = [
        pupil
        for pupil in pupils
        if pupil.name in answered
        or (piece.startswith(FOLDER) and any([*each.work.chapters] == [piece] for each in pupil.claims))
    ]
    goes, automatic = {}, set()
    for question in (each for each in questions if each.about["level"] != "guess"):
        place = piece, "answers", question.about["id"]
        for letter in letters_of(question.about):
            id = mark_name(place[2], letter)
            goes[id] = {
                each.name: go for each in handed_in if (go := _first_go(question, place, each, letter))
            }
            if question.is_automatic:
                automatic.add(id)
    return Column(marked, about, [each.name for each in handed_in], goes, automatic)


def mark_name(id: str, letter: str) -> str:
    """A question's id or, for a part, that and its letter. No id has a space in it."""
    return f"{id} {letter}".strip()


def _earliest(question: Question, place: Place, pupil: Pupil, letter: str = "") -> Attempt | None:
    def is_tried(attempt: Attempt) -> bool:
        if not (letter and attempt.history and question.asked_in(attempt)):
            return bool(attempt.history)
        checked = attempt._replace(last=attempt.last._replace(response=""))
        return letter in first_goes(question.answer("", checked, {}) or {})

    handed = (each.attempts.get(place) for each in pupil.claims)
    tried = [each for each in handed if each and (each.solution or is_tried(each))]
    return min(tried, key=lambda each: (not question.asked_in(each), each.at or 0), default=None)


def in_order(question: Question, place: Place, pupil: Pupil) -> Attempt | None:
    """Merging puts wrong tries first. If the earliest go earned its mark, the report begins with that."""
    merged, first = pupil.attempts.get(place), _earliest(question, place, pupil)
    if (
        not merged
        or not first
        or (merged.history[:1], merged.solution) == (first.history[:1], first.solution)
    ):
        return merged
    if (
        not first.at
        or not (answer := question.answer("", first, {}))
        or not is_right_first_time(answer, question.about)
    ):
        return merged
    later = merged.history if merged.last.question == first.last.question else []
    history = [*first.history, *(each for each in later if each not in first.history)]
    return first._replace(history=history, last=first.last._replace(response=history[-1], tries=len(history)))


def _first_go(question: Question, place: Place, pupil: Pupil, letter: str) -> Go | None:
    """The earliest on any device. Typing that was never checked counts only if there is nothing else."""
    attempt = _earliest(question, place, pupil, letter) or pupil.attempts.get(place)
    if not attempt or not (answer := question.answer("", attempt, {})) or not answer["responses"]:
        return None
    key = checksum((place, attempt.at, (attempt.history or [attempt.last.response])[0])) + letter
    is_for_teacher = answer["status"] == "changed" or question.is_in_words
    earns = None if is_for_teacher and not attempt.solution else first_goes(answer).get(letter, False)
    says = ""
    if answer["status"] == "changed" and attempt.history and not (question.is_in_words or letter):
        was_right = attempt.solved and attempt.last.tries == 1
        says = f"The pupil’s page {'marked' if was_right else 'did not mark'} it right at the first try."
    return Go(key, earns, attempt.at or 0, says)


def earned(columns: Sequence[Column]) -> dict[str, bool]:
    """The marks to keep in a markbook, which stand if their questions change in a later edition."""
    return {
        go.key: go.earns
        for each in columns
        for id, by_pupil in each.goes.items()
        for go in by_pupil.values()
        if id in each.automatic and go.earns is not None
    }


def totals(columns: Sequence[Column], markbook: Markbook, pupils: Sequence[Json]) -> list[Json]:
    """`Scores` in web/src/apps/class_page/report.ts, oldest first. `pupils` is as in the report."""
    decisions, size = markbook.decisions, sum(bool(each["sources"]) for each in pupils)
    found = [_totalled(each, decisions, markbook.earned) for each in columns if each.goes]
    for each in found:
        # A pupil who reads ahead does not start a column for the whole class.
        is_usual = each["id"].startswith(FOLDER) or 2 * len(each["pupils"]) >= size
        each["is_column"] = {"yes": True, "no": False}.get(decisions.get(COLUMN + each["id"], ""), is_usual)
    return sorted(found, key=lambda each: each["when"])


def _totalled(column: Column, decisions: Decisions, kept: Mapping[str, bool]) -> Json:
    pupils: Json = {
        name: {"score": 0, "waiting": 0, "earned": [], "skills": {}, "mistakes": []}
        for name in column.handed_in
    }
    out_of = 0
    to_mark: Json = defaultdict(dict)
    for about, letter in ((each, at) for each in column.about["exercises"] for at in letters_of(each)):
        if (id := mark_name(about["id"], letter)) not in column.goes:
            continue
        # Any other question counts once it has been marked for someone.
        counts = id in column.automatic or any(go.key in kept for go in column.goes[id].values())
        for name, go in column.goes[id].items():
            pupil, earns = pupils[name], go.earns
            if earns is None:
                earns = {"1": True, "0": False}.get(decisions.get(MARK + go.key, ""), kept.get(go.key))
                to_mark[id][name] = {"key": MARK + go.key, "earns": earns, "says": go.says}
                counts |= earns is not None
            pupil["waiting"] += earns is None
            pupil["score"] += bool(earns)
            if earns:
                pupil["earned"].append(id)
            if about["skill"] and earns is not None:
                right, asked = pupil["skills"].get(about["skill"], (0, 0))
                pupil["skills"][about["skill"]] = right + earns, asked + 1
        out_of += counts
    for shown in (each for each in column.marked["questions"] if each["level"] != "guess"):
        for answer in shown["answers"]:
            seen = pupils[answer["pupil"]]["mistakes"]
            seen += {each["mistake"] for each in pieces(answer)} - {"", *seen}
    times = sorted(go.at for by_pupil in column.goes.values() for go in by_pupil.values())
    return {
        **{key: column.about[key] for key in ("id", "title")},
        "when": times[len(times) // 2] if times else 0,
        "changes": column.about.get("changes", []),
        "out_of": out_of,
        "pupils": pupils,
        "to_mark": to_mark,
    }
