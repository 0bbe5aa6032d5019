"""What to reteach: the misconceptions in some marked work, and who holds each."""

from collections import Counter, defaultdict
from typing import Any

from dicebook._text.wording import clipped
from dicebook.classroom.exercises.scheme import Json
from dicebook.classroom.tally.experiment import one_line
from dicebook_site.marks.answers import pieces, plain

_HOLDS = ("still", "corrected", "guess")  # a pupil is listed under the first that fits


def misconceptions(chapters: list[Json], listed: Json) -> list[Json]:
    """Commonest first. A wrong answer with no name is listed after those, if two pupils or more gave it."""
    holders: dict[Any, dict[str, str]] = defaultdict(dict)
    seen: dict[Any, dict[tuple[str, str, bool, str], Json]] = defaultdict(dict)
    unnamed: dict[Any, Json] = {}
    files = {  # a homework's question names the chapter that it comes from
        (chapter["id"], question["id"]): (question.get("chapter") or chapter["id"]).rpartition("/")[2]
        for chapter in chapters
        for question in chapter["questions"]
    }

    def note(key: Any, where: tuple[str, str, bool], level: str, answer: Json, response: str) -> None:
        is_corrected = answer["status"] == "right" and not answer["saw_solution"]
        holds = "guess" if level == "guess" else "corrected" if is_corrected else "still"
        pupil = answer["pupil"]
        holders[key][pupil] = min(holds, holders[key].get(pupil, holds), key=_HOLDS.index)
        # Each response to a question is listed by itself. A variant has other numbers every time.
        found = seen[key].setdefault(
            (*where, "" if "variant" in answer else response), {"responses": Counter(), "pupils": {}}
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
                where = chapter["id"], id, "variant" in answer and "variants" not in question
                for each in pieces(answer):
                    if each["mistake"]:
                        note(each["mistake"], where, level, answer, gist(each))
            by_pupil = {each["pupil"]: each for each in question["answers"]}
            for place, group in enumerate([] if "variants" in question else question["groups"]):
                pupils, key = group["first"] + group["later"], (chapter["id"], id, place)
                if group["status"] == "wrong" and not group["mistake"] and len(pupils) > 1:
                    says = f"Answered “{brief(group['response'], 60)}” to Q{number}"
                    says += "" if id == str(number) else f", {id}"
                    unnamed[key] = {"says": says, "reteach": plain(group["feedback"])}
                    for pupil in pupils:
                        note(key, (chapter["id"], id, False), level, by_pupil[pupil], group["response"])

    def entry(key: Any) -> Json:
        where: list[Json] = [
            {"chapter": chapter, "exercise": id, "practice": is_practice, "pupils": list(found["pupils"])}
            | {"response": found["responses"].most_common(1)[0][0]}
            for (chapter, id, is_practice, _), found in seen[key].items()
        ]
        pupils = {holds: sorted(p for p, how in holders[key].items() if how == holds) for holds in _HOLDS}
        where.sort(key=lambda each: -len(each["pupils"]))
        told = {"says": key, "reteach": "", "link": ""} | (unnamed.get(key) or listed.get(key, {}))
        file = files[where[0]["chapter"], where[0]["exercise"]]
        told |= next((each for each in told.get("when", []) if file.startswith(tuple(each["chapters"]))), {})
        about = {part: str(told[part]) for part in ("says", "reteach", "link")}
        name = "" if key in unnamed else key
        return {"name": name, **about, "count": len(holders[key]), "pupils": pupils, "seen": where}

    entries = map(entry, list(holders))
    return sorted(entries, key=lambda each: (not each["name"], -each["count"], -len(each["pupils"]["still"])))


def brief(response: str, longest: int) -> str:
    """A response on one line, cut to length."""
    return clipped(one_line(response.replace("\n", "; "), 1000), longest)


def gist(response: Json) -> str:
    """A response, or just its wrong boxes."""
    words = str(response.get("faults") or response["text"])
    return f"({response['part']}) {words}" if "part" in response else words
