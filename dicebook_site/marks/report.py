"""What a class's work shows. This is the JSON of `dicebook marks`, and all that the class page draws."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any, TypeAlias

from dicebook._text.wording import clipped, counted
from dicebook.classroom.exercises.reading import read
from dicebook.classroom.exercises.wording import WORDING
from dicebook.classroom.tally.experiment import one_line
from dicebook.errors import DiceError
from dicebook_site.marks import tallies, workbench
from dicebook_site.marks.answers import Question, has_first, is_right_first_time, plain
from dicebook_site.marks.claims import claims
from dicebook_site.marks.doubts import Decisions
from dicebook_site.marks.inbox import NO_WORK, Inbox, Note, in_brief
from dicebook_site.marks.merge import ANSWERS
from dicebook_site.marks.pupils import Pupil, Roll
from dicebook_site.marks.senders import of_platform

Json: TypeAlias = dict[str, Any]

VERSION = 1
SECURE_AFTER: int = WORDING["secureAfter"]
_HOLDS = ("still", "corrected", "guess")  # a pupil is listed under the first that fits
_SHOWN = ("id", "form", "level", "question", "answer", "points")


def report(
    book: str,
    mistakes: Json,
    inboxes: Sequence[Inbox],
    chapters: Callable[[set[str]], list[Json]],
    decisions: Decisions,
    only: str = "",
) -> Json:
    """`chapters(names)` describes those of the named chapters that the book has, in order.

    Work is passed over unless its chapter's name holds `only`. The key `unsettled` is for the page and the
    command to ask the teacher with, and is no part of the JSON.
    """
    roll = Roll(claims([work for inbox in inboxes for work in inbox.found]), decisions)
    pupils = roll.pupils
    named = {name for each in pupils for name, shelves in each.chapters.items() if any(shelves.values())}
    described = chapters({name for name in named if only in name})
    benches = workbench.listed({each.name: each.chapters for each in pupils if only in workbench.NAME})
    if only and pupils and not described and not benches:
        have = one_line(", ".join(sorted(named)), 500) or "none"
        raise DiceError(f"No chapter with work has {only!r} in its name. Those with work: {have}.")
    roll.notes += _unknown(described, pupils, only)
    marked = [_chapter(each, roll, decisions) for each in described]
    notes = _on_files(inboxes, pupils) + roll.notes
    return {
        "format": "dicebook-marks",
        "version": VERSION,
        "book": book,
        "pupils": [{"name": each.name, "sources": each.sources} for each in pupils],
        "notes": [each._asdict() for each in sorted(notes, key=lambda note: not note.left_out)],
        "misconceptions": _misconceptions(marked, mistakes),
        "chapters": marked,
        **benches,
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
    benches: Json = {"workbenches": []} if chapter else {}
    return whole | {"chapters": kept, "misconceptions": _misconceptions(kept, mistakes), **benches}


def _on_files(inboxes: Sequence[Inbox], pupils: Sequence[Pupil]) -> list[Note]:
    """Many pupils send a comment or a photo along with their work."""
    submitters = {each.work.sender: pupil.name for pupil in pupils for each in pupil.claims}
    notes, beside = [], []
    for note in (note for inbox in inboxes for note in inbox.notes):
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
            if only in chapter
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


def _chapter(described: Json, roll: Roll, decisions: Decisions) -> Json:
    name, pupils = described["id"], roll.pupils

    def answers(question: Question, shelf: str, key: str) -> Iterator[tuple[Json, int]]:
        for pupil in pupils:
            attempt = pupil.attempts.get((name, shelf, key))
            if not attempt or (shelf == "practice" and not attempt.history and not attempt.solution):
                continue
            if answer := question.answer(pupil.name, attempt, pupil.chapters[name]["edits"]):
                yield answer, attempt.at or 0

    questions, skills = [], []
    for about in described["exercises"]:
        given = [answer for answer, _ in answers(Question(about), "answers", about["id"])]
        shown = {key: about[key] for key in _SHOWN}
        first_time = [each["pupil"] for each in given if is_right_first_time(each)]
        questions.append(
            shown | {"right_first_time": first_time, "groups": _groups(about, given), "answers": given}
        )

        practised: dict[str, list[Json]] = defaultdict(list)
        variants = {}
        for variant in about["practice"]:
            for answer, at in answers(Question(variant), "practice", _key(variant)):
                variants[variant["fingerprint"]] = {key: variant[key] for key in _SHOWN}
                practised[answer["pupil"]].append(answer | {"variant": variant["fingerprint"], "at": at})
        if practised:
            rows = [_practice(each.name, practised[each.name]) for each in pupils if each.name in practised]
            skills.append({"id": about["id"], "skill": about["skill"], "variants": variants, "pupils": rows})

    pooled = [
        tallies.pool(id, sources, name, roll, decisions) for id, sources in described["tallies"].items()
    ]
    return {
        "id": name,
        "title": described["title"],
        "questions": questions,
        "skills": skills,
        "tallies": [each for each in pooled if each],
    }


def _practice(pupil: str, answers: list[Json]) -> Json:
    """The practice page has no Python, so `standing` in its skills.ts is a twin of this rule for "secure"."""
    answers.sort(key=lambda each: each["at"])
    right = [is_right_first_time(each) for each in answers]
    is_secure = right[-SECURE_AFTER:] == [True] * SECURE_AFTER
    return {"pupil": pupil, "right_first_time": sum(right), "secure": is_secure, "answers": answers}


def _gist(response: Json) -> str:
    return str(response.get("faults") or response["text"])


def _value(about: Json, response: str) -> Any:
    """What makes two responses the same: 2/36 and 1/18 are one answer."""
    if about["form"] == "number":
        with suppress(DiceError):
            return (0, read(response, about["marking"]["ownWords"])[0][0].value)
    return (1, response)


def _groups(about: Json, answers: list[Json]) -> list[Json]:
    """Each different response, with the pupils who gave it first and those who came to it later."""
    if about["form"] in ("why", "function"):
        return []
    is_guess, options = about["level"] == "guess", about["marking"].get("options", [])
    typed = {_gist(each) for answer in answers for each in answer["responses"]}
    values = {text: _value(about, text) for text in typed}
    feedback = {_value(about, each["answer"]): each["feedback"] for each in about["wrong"]}
    right = _value(about, about["answer"])
    groups: dict[Any, Json] = {}

    def group(value: Any, status: str, mistake: str) -> Json:
        empty: Json = {"first": [], "later": [], "response": Counter()}
        said = {"status": status, "mistake": mistake, "feedback": feedback.get(value, "")}
        return groups.setdefault((value, status, mistake), empty | said)

    for option in options if is_guess else []:
        group((1, option), *Question(about).mark(option))["response"][option] += 1
    for answer in answers:
        for place, each in enumerate([] if answer["status"] == "changed" else answer["responses"]):
            value = right if each["status"] == "right" else values[_gist(each)]
            found = group(value, each["status"], each["mistake"])
            found["response"][_gist(each)] += 1
            if answer["pupil"] not in found["first"][-1:] + found["later"][-1:]:
                found["first" if not place and has_first(answer) else "later"].append(answer["pupil"])
    if not is_guess:
        keys = sorted(
            groups, key=lambda key: (key[1] != "right", -len(groups[key]["first"] + groups[key]["later"]))
        )
    else:
        keys = list(groups) if options else sorted(groups)
    return [groups[key] | {"response": groups[key]["response"].most_common(1)[0][0]} for key in keys]


def _misconceptions(chapters: list[Json], listed: Json) -> list[Json]:
    """Commonest first. A wrong answer with no name is listed after those, if two pupils or more gave it."""
    holders: dict[Any, dict[str, str]] = defaultdict(dict)
    seen: dict[Any, dict[tuple[str, str, bool, str], Json]] = defaultdict(dict)
    unnamed: dict[Any, Json] = {}

    def note(key: Any, where: tuple[str, str, bool], level: str, answer: Json, response: str) -> None:
        is_corrected = answer["status"] == "right" and not answer["saw_solution"]
        holds = "guess" if level == "guess" else "corrected" if is_corrected else "still"
        pupil = answer["pupil"]
        holders[key][pupil] = min(holds, holders[key].get(pupil, holds), key=_HOLDS.index)
        # Each response to a question is listed by itself. Practice has other numbers every time.
        found = seen[key].setdefault(
            (*where, "" if where[2] else response), {"responses": Counter(), "pupils": {}}
        )
        found["responses"][response] += 1
        found["pupils"][pupil] = None

    for chapter in chapters:
        practice = {
            each["id"]: [a for row in each["pupils"] for a in row["answers"]] for each in chapter["skills"]
        }
        for number, question in enumerate(chapter["questions"], 1):
            id, level = question["id"], question["level"]
            for answer in question["answers"] + practice.get(id, []):
                where = chapter["id"], id, "variant" in answer
                for each in answer["responses"]:
                    if each["mistake"]:
                        note(each["mistake"], where, level, answer, _gist(each))
            by_pupil = {each["pupil"]: each for each in question["answers"]}
            for place, group in enumerate(question["groups"]):
                pupils, key = group["first"] + group["later"], (chapter["id"], id, place)
                if group["status"] == "wrong" and not group["mistake"] and len(pupils) > 1:
                    says = f"Answered “{brief(group['response'], 60)}” to Q{number}, {id}"
                    unnamed[key] = {"says": says, "reteach": plain(group["feedback"])}
                    for pupil in pupils:
                        note(key, (chapter["id"], id, False), level, by_pupil[pupil], group["response"])

    def entry(key: Any) -> Json:
        told = {"says": key, "reteach": "", "link": ""} | (unnamed.get(key) or listed.get(key, {}))
        about = {part: str(told[part]) for part in ("says", "reteach", "link")}
        where: list[Json] = [
            {"chapter": chapter, "exercise": id, "practice": is_practice, "pupils": list(found["pupils"])}
            | {"response": found["responses"].most_common(1)[0][0]}
            for (chapter, id, is_practice, _), found in seen[key].items()
        ]
        pupils = {holds: sorted(p for p, how in holders[key].items() if how == holds) for holds in _HOLDS}
        where.sort(key=lambda each: -len(each["pupils"]))
        name = "" if key in unnamed else key
        return {"name": name, **about, "count": len(holders[key]), "pupils": pupils, "seen": where}

    entries = map(entry, list(holders))
    return sorted(entries, key=lambda each: (not each["name"], -each["count"], -len(each["pupils"]["still"])))


def brief(response: str, longest: int) -> str:
    """A response on one line, cut to length."""
    return clipped(one_line(response.replace("\n", "; "), 1000), longest)
