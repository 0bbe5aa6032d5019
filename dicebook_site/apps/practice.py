"""The practice page's data; `Course` in web/src/course.ts."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from dicebook.classroom.exercises.marking import COUNT_FOR_CHANCE
from dicebook_site.copies.book import Book
from dicebook_site.marks.homework_questions import edition
from dicebook_site.pages import sheets
from dicebook_site.pages.page import Page
from dicebook_site.pages.script_data import write_variants
from dicebook_site.runtime.cache import Runtime


def mistakes_in(exercise: dict[str, Any]) -> set[str]:
    """The misconceptions that a question or its variants can show."""
    forms = [exercise, *exercise.get("practice", [])]
    named = {each["mistake"] for form in forms for each in form["wrong"]} - {""}
    return named | {COUNT_FOR_CHANCE} if exercise["marking"].get("counts") else named


def listed(recipe: dict[str, Any]) -> dict[str, Any]:
    """`Listed` in web/src/course.ts."""
    is_higher = all(each["higher"] for each in recipe["practice"])
    return {"skill": recipe["skill"], "syllabus": recipe["syllabus"], "higher": is_higher}


def data(book: Book, pages: Sequence[Page], static: Path, runtime: Runtime) -> dict[str, Any]:
    """Every question that can show a mistake, with the skill and the variants of each recipe."""

    def described(exercise: dict[str, Any]) -> dict[str, Any]:
        about = {name: exercise[name] for name in ("id", "fingerprint", "marking")}
        about["mistakes"] = sorted(mistakes_in(exercise))
        if "skill" in exercise:
            about |= listed(exercise)
            about["variants"] = write_variants(exercise, static)
            about["edition"] = edition(exercise)
        return about

    chapters = []
    for page in sheets.chapters(pages, book.pages[0]):
        questions = [described(each) for each in page.exercises if each["form"] not in ("function", "why")]
        chapters.append({"name": page.name, "title": page.title, "questions": questions})
    return {"book": book.id, "chapters": chapters}
