"""What a teacher and a pupil do with a homework. Right answers come from the chapters' own objects."""

import re
from functools import cache, partial

from playwright.sync_api import expect

from dicebook.classroom.exercises.recipe import Recipe
from dicebook_site.marks.chapters import run
from dicebook_site.marks.homework import of_recipes
from tests.chapters import BOOK, run_chapter

PAGE = "book/homework.html"
SETTER = "book/teachers/homework.html"
CLASS = "book/teachers/class.html"


described = cache(partial(run, BOOK.parent))


@cache
def recipes(chapter):
    made = (result.value for result in run_chapter(chapter).values())
    return {each.first._id: each for each in made if isinstance(each, Recipe)}


def homework(title, chapter, *ids):
    about = {each["id"]: each for each in described(f"book/{chapter}")["exercises"]}
    return of_recipes(title, [(f"book/{chapter}", about[id]) for id in ids])


def panels(page):
    return page.locator(".db-sheet .db-panel")


AS_BUILT = """question => question.innerHTML.replace(/<span class="db-word"[^>]*>(.*?)<.span>/g, "$1")"""


def shown(panel, recipe):
    """The variant that a panel shows. Its links may lead anywhere, or be plain words."""

    def unlinked(html):
        return re.sub(r"</?a\b[^>]*>", "", html)

    words = panel.locator(".db-question").first.evaluate(AS_BUILT)
    options = panel.locator(".db-options label").all_text_contents()
    (found,) = (
        each
        for each in recipe.practice
        if unlinked(each._question_html()) in unlinked(words) and getattr(each, "_options", []) == options
    )
    return found


def respond(panel, response):
    """Type a number, and check it."""
    panel.get_by_role("textbox").fill(response)
    panel.get_by_role("textbox").press("Enter")


def take_turn(reader, name):
    """As a pupil who is new to this laptop, or as one who has work on it."""
    reader.my_work("Someone else’s turn")
    dialog = reader.page.get_by_role("dialog", name="Who is here?")
    known = dialog.locator(".db-pupil").filter(has=reader.page.get_by_text(name, exact=True))
    if known.count():
        known.click()
    else:
        dialog.get_by_role("textbox").fill(name)
        dialog.get_by_role("button", name="Start", exact=True).click()


def hand_in(reader):
    reader.page.locator("#db-app").get_by_role("button", name="Hand in").click()
    line = reader.page.get_by_label("Your work as one line").input_value()
    reader.page.keyboard.press("Escape")
    return line


def add_own(page, ask, answer, wrong=(), is_choice=False):
    page.get_by_role("button", name="Add a question of your own").click()
    if is_choice:
        page.get_by_label("A choice").check()
    page.get_by_label("Question", exact=True).fill(ask)
    page.get_by_label("Right answer").fill(answer)
    for place, (given, says) in enumerate(wrong):
        page.get_by_label(f"Wrong answer {place + 1}").fill(given)
        page.get_by_label("What to say").nth(place).fill(says)
    page.get_by_role("button", name="Keep this question").click()


def paste(teacher, text):
    teacher.page.get_by_label("paste the lines").fill(text)
    teacher.page.get_by_role("button", name="Add the lines").click()
    expect(teacher.page.get_by_label("paste the lines")).to_have_value("")


def downloaded(page, label, path):
    with page.expect_download() as download:
        page.get_by_role("button", name=label).click()
    download.value.save_as(path)
    return path
