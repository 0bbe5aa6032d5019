"""What a class's work shows. This is the JSON of `dicebook marks`, and all that the class page draws."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, TypeAlias

from dicebook._text.wording import counted
from dicebook.classroom.exercises.reading import read
from dicebook.classroom.exercises.wording import WORDING
from dicebook.classroom.tally.experiment import one_line
from dicebook.errors import DiceError
from dicebook_site.marks import homework_questions, scores, tallies, workbench
from dicebook_site.marks.answers import Question, has_first, is_right_first_time
from dicebook_site.marks.doubts import Decisions
from dicebook_site.marks.homework import FOLDER, Homework
from dicebook_site.marks.inbox import NO_WORK, Note, in_brief
from dicebook_site.marks.markbook import Markbook
from dicebook_site.marks.merge import ANSWERS
from dicebook_site.marks.pupils import Pupil, Roll
from dicebook_site.marks.reteach import gist, misconceptions
from dicebook_site.marks.seating import SeatedRoll
from dicebook_site.marks.senders import of_platform

Json: TypeAlias = dict[str, Any]

VERSION = 1
SECURE_AFTER: int = WORDING["secureAfter"]


def report(
    markbook: Markbook, mistakes: Json, chapters: Callable[[set[str]], list[Json]], only: str = ""
) -> Json:
    """`chapters(names)` describes those of the named chapters that the book has, in order.

    Work is passed over unless `only` is its homework's name, or is in its chapter's. The keys `unsettled`, to
    ask the teacher with, and `columns`, for `scores.totals`, are no part of the JSON.
    """
    roll = SeatedRoll(markbook.register) if markbook.register else Roll()
    pupils = roll.fill(markbook.claims, markbook.decisions).pupils
    named = {name for each in pupils for name, shelves in each.chapters.items() if any(shelves.values())}
    in_book = {name for name in named if not name.startswith(FOLDER)}
    described = chapters({name for name in in_book if only in name})
    described += (
        found
        for each in markbook.homeworks.values()
        if each.name == only or (not only and each.name in named)
        for found in _homework(each, chapters, roll.notes)
    )
    benches = workbench.listed({each.name: each.chapters for each in pupils if only in workbench.NAME})
    if only and markbook.claims and not described and not benches:
        have = one_line(", ".join(sorted(in_book)), 500) or "none"
        raise DiceError(f"No chapter with work has {only!r} in its name. Those with work: {have}.")
    roll.notes += _unknown(described, pupils, only)
    columns = [_chapter(each, roll, markbook.decisions) for each in described]
    columns = [each for each in columns if only or each.handed_in or each.about["id"] in in_book]
    marked = [each.marked for each in columns]
    notes = _on_files(markbook.notes, pupils) + roll.notes
    return {
        "format": "dicebook-marks",
        "version": VERSION,
        "book": markbook.book,
        "pupils": [{"name": each.name, "sources": each.sources} for each in pupils],
        "notes": [each._asdict() for each in sorted(notes, key=lambda note: not note.left_out)],
        "misconceptions": misconceptions(marked, mistakes),
        "chapters": marked,
        **benches,
        "columns": columns,
        "unsettled": {
            "doubts": [
                doubt._asdict() | {"choices": [each._asdict() for each in doubt.choices]}
                for doubt in roll.doubts
            ],
            "hand_ins": {
                pupil.name: [{"id": each.id, "source": each.work.source} for each in pupil.claims]
                for pupil in pupils
            },
            "removed": [{"id": each.id, "source": each.work.source} for each in roll.removed],
        },
    }


def narrowed(whole: Json, mistakes: Json, chapter: str) -> Json:
    """The same report for one chapter, or for all if none is named."""
    kept = [each for each in whole["chapters"] if chapter in ("", each["id"])]
    return whole | {"chapters": kept, "misconceptions": misconceptions(kept, mistakes)}


def _homework(
    homework: Homework, chapters: Callable[[set[str]], list[Json]], notes: list[Note]
) -> Iterator[Json]:
    if not homework.text:
        says = "Its hand-ins had no room for the questions. Add the homework’s link, and they will be marked."
        return notes.append(Note(homework.title, says, True))
    used = chapters({each[0] for each in homework.questions if isinstance(each, list)})
    exercises, changes = homework_questions.described(homework.questions, used)
    notes += (Note(homework.title, f"{each} Marks that were saved in a markbook stand.") for each in changes)
    about = {"id": homework.name, "title": homework.title, "changes": changes}
    yield about | {"exercises": exercises, "tallies": {}}


def _on_files(all_notes: Sequence[Note], pupils: Sequence[Pupil]) -> list[Note]:
    """Many pupils send a comment or a photo along with their work."""
    submitters = {each.work.sender: pupil.name for pupil in pupils for each in pupil.claims}
    notes, beside = [], []
    for note in all_notes:
        if note.text == NO_WORK and (sender := of_platform(note.source)) in submitters:
            beside.append((submitters[sender], note))
        else:
            notes.append(note)
    return notes + in_brief(beside, "They hold no work, but these pupils sent their work beside them")


def _unknown(described: list[Json], pupils: Sequence[Pupil], only: str) -> Iterator[Note]:
    known = set()
    for chapter in described:
        for about in chapter["exercises"]:
            known.add((chapter["id"], "answers", about["id"]))
            known |= {(chapter["id"], "practice", _key(each)) for each in about["practice"]}
    for pupil in pupils:
        saved = (
            (chapter, shelf, key)
            for chapter, shelves in pupil.chapters.items()
            for shelf in ANSWERS
            for key in shelves[shelf]
            if only in chapter and not chapter.startswith(FOLDER)
        )
        lost = [place for place in saved if place not in known or place not in pupil.attempts]
        if lost:
            first = one_line(f"{lost[0][2].partition(' ')[0]} in {lost[0][0]}", 120)
            why = "damaged, or for a question that this edition lacks"
            text = f"Left out {counted(len(lost), 'answer')}, as {why}. The first is {first}."
            yield Note(pupil.sources[-1], text, True)


def _key(variant: Json) -> str:
    """Where the answer to a practice variant is saved."""
    return f"{variant['id']} {variant['fingerprint']}"


def _shown(about: Json) -> Json:
    return {
        key: about[key]
        for key in ("id", "form", "level", "question", "answer", "points", "parts")
        if key in about
    }


def _chapter(described: Json, roll: Roll, decisions: Decisions) -> scores.Column:
    name, pupils = described["id"], roll.pupils

    def answers(question: Question, shelf: str, key: str) -> Iterator[tuple[Json, int]]:
        for pupil in pupils:
            attempt = scores.in_order(question, (name, shelf, key), pupil)
            if not attempt or (shelf == "practice" and not attempt.history and not attempt.solution):
                continue
            if answer := question.answer(pupil.name, attempt, pupil.chapters[name]["edits"]):
                yield answer, attempt.at or 0

    questions, skills = [], []
    markers = [*map(Question, described["exercises"])]
    for marker in markers:
        about = marker.about
        given = [answer for answer, _ in answers(marker, "answers", about["id"])]
        shown = _shown(about)
        if "variants" in about:
            asked = {
                each["variant"]: about["variants"][each["variant"]] for each in given if "variant" in each
            }
            shown |= {"skill": about["skill"], "chapter": about.get("chapter", "")}
            shown |= {"variants": {key: _shown(each) for key, each in asked.items()}}
        first_time = [each["pupil"] for each in given if is_right_first_time(each, about)]
        questions.append(
            shown | {"right_first_time": first_time, "groups": _groups(marker, given), "answers": given}
        )

        practised: dict[str, list[Json]] = defaultdict(list)
        variants = {}
        for variant in about["practice"]:
            for answer, at in answers(Question(variant), "practice", _key(variant)):
                variants[variant["fingerprint"]] = _shown(variant)
                practised[answer["pupil"]].append(answer | {"variant": variant["fingerprint"], "at": at})
        if practised:
            rows = [
                _practice(each.name, practised[each.name], about) for each in pupils if each.name in practised
            ]
            skills.append({"id": about["id"], "skill": about["skill"], "variants": variants, "pupils": rows})

    pooled = [
        tallies.pool(id, sources, name, roll, decisions) for id, sources in described["tallies"].items()
    ]
    marked = {
        "id": name,
        "title": described["title"],
        "questions": questions,
        "skills": skills,
        "tallies": [each for each in pooled if each],
    }
    return scores.column(marked, described, markers, pupils)


def _practice(pupil: str, answers: list[Json], about: Json) -> Json:
    """The practice page has no Python, so `standing` in its skills.ts is a twin of this rule for "secure"."""
    answers.sort(key=lambda each: each["at"])
    right = [is_right_first_time(each, about) for each in answers]
    is_secure = right[-SECURE_AFTER:] == [True] * SECURE_AFTER
    return {"pupil": pupil, "right_first_time": sum(right), "secure": is_secure, "answers": answers}


def _value(about: Json, response: str) -> Any:
    """What makes two responses the same: 2/36 and 1/18 are one answer. Variants have no values in common."""
    if "variants" in about:
        return None
    if about["form"] == "number":
        with suppress(DiceError):
            return (0, read(response, about["marking"]["ownWords"])[0][0].value)
    return (1, response)


def _groups(question: Question, answers: list[Json]) -> list[Json]:
    """Each different response, with the pupils who gave it first and those who came to it later."""
    if question.is_in_words or "parts" in question.about:
        return []
    about = question.about
    is_guess, options = about["level"] == "guess", about.get("marking", {}).get("options", [])
    typed = {gist(each) for answer in answers for each in answer["responses"]}
    values = {text: _value(about, text) for text in typed}
    feedback = {_value(about, each["answer"]): each["feedback"] for each in about.get("wrong", [])}
    right = _value(about, about["answer"])
    groups: dict[Any, Json] = {}

    def group(value: Any, status: str, mistake: str) -> Json:
        empty: Json = {"first": [], "later": [], "response": Counter()}
        said = {"status": status, "mistake": mistake, "feedback": feedback.get(value, "") if value else ""}
        return groups.setdefault((value, status, mistake), empty | said)

    for option in options if is_guess else []:
        group((1, option), *question.mark(option))["response"][option] += 1
    for answer in answers:
        for place, each in enumerate([] if answer["status"] == "changed" else answer["responses"]):
            value = right if each["status"] == "right" else values[gist(each)]
            found = group(value, each["status"], each["mistake"])
            found["response"][gist(each)] += 1
            if answer["pupil"] not in found["first"][-1:] + found["later"][-1:]:
                found["first" if not place and has_first(answer) else "later"].append(answer["pupil"])
    if not is_guess:
        keys = sorted(
            groups, key=lambda key: (key[1] != "right", -len(groups[key]["first"] + groups[key]["later"]))
        )
    else:
        keys = list(groups) if options else sorted(groups)
    return [groups[key] | {"response": groups[key]["response"].most_common(1)[0][0]} for key in keys]
