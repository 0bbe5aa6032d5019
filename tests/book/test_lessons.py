"""How each chapter is divided into lessons, and how the plans and the unit follow them."""

import re
from collections import defaultdict
from itertools import product
from math import comb

import nbformat
import pytest

from dicebook_site.copies.book import Book
from dicebook_site.pages import glossary
from tests.chapters import BOOK, CHAPTERS, EXAMS, LESSONS, questions

UNIT = (BOOK / "teachers" / "unit.md").read_text(encoding="utf-8")
BULLETS = re.compile(r"(?i)psycho|bullet|roulette")


def cells_of(name):
    return nbformat.read(BOOK / f"{name}.ipynb", 4).cells


def tags(cell):
    return set(cell.metadata.get("tags", []))


def plan_of(name):
    return (BOOK / "teachers" / "plans" / f"{name}.md").read_text(encoding="utf-8")


def lessons_of(name):
    """The cells of each lesson, by its heading. The chapter's opening belongs to the first."""
    cells = cells_of(name)
    heading = next(cell.source for cell in cells if "lesson" in tags(cell))
    lessons = defaultdict(list)
    for cell in cells:
        if tags(cell) & {"lesson", "further"}:
            heading = cell.source
        lessons[heading.splitlines()[0]].append(cell)
    return lessons


def timetables_of(name):
    """Each heading of a plan that has a timetable, with the start, end and cell of each row."""
    row = re.compile(rf"(?m)^\| \[(\d+)–(\d+)\]\(\.\./\.\./{name}\.ipynb#cell-([\w-]+)\)")
    parts = re.split(r"(?m)^(?=## )", plan_of(name))
    return {part.splitlines()[0]: row.findall(part) for part in parts if row.search(part)}


def words_in(cells):
    """What a pupil reads with the code hidden: the prose, and the wording of each question."""
    texts = [cell.source for cell in cells if cell.cell_type == "markdown" and "about-code" not in tags(cell)]
    texts += [cell.outputs[0].data["text/markdown"] for cell in cells if "exercise" in tags(cell)]
    return len(re.findall(r"\w[\w/.%’'-]*", re.sub(r"\]\(.*?\)|\$[^$]*\$", "", " ".join(texts))))


@pytest.mark.parametrize("name", [*CHAPTERS, *LESSONS])
def test_a_chapter_is_short_lessons_with_a_summary_each_and_then_its_extras(name):
    *lessons, extras = lessons_of(name).values()
    assert "further" in tags(extras[0])
    for cells in lessons:
        assert words_in(cells) < 1500
        assert sum("summary" in tags(cell) for cell in cells) == 1


@pytest.mark.parametrize("name", [*CHAPTERS, *LESSONS])
def test_a_plan_takes_each_lesson_in_the_chapters_order_and_in_fifty_minutes(name):
    lessons, timetables = list(lessons_of(name).items())[:-1], timetables_of(name)
    for (heading, cells), (title, rows) in zip(lessons, timetables.items(), strict=True):
        assert heading.startswith(title)
        minutes = [int(each) for start, end, _ in rows for each in (start, end)]
        assert minutes == [0, *(each for end in minutes[1:-1:2] for each in (end, end)), 50]
        places = [[cell.id for cell in cells].index(id) for *_, id in rows]
        assert places == sorted(places), title


@pytest.mark.parametrize("name", CHAPTERS)
def test_every_row_of_a_plan_opens_on_something_to_do_and_no_guess_is_passed_over(name):
    cells = {cell.id: cell for cell in cells_of(name)}
    for rows in timetables_of(name).values():
        for *_, id in rows:
            assert tags(cells[id]) & {"task", "exercise", "explorer", "cover"}, id
    linked = {id for rows in timetables_of(name).values() for *_, id in rows}
    guesses = [
        cell.id
        for lesson in list(lessons_of(name).values())[:-1]
        for cell in lesson
        if "exercise" in tags(cell) and cell.outputs[0].data["text/markdown"].startswith("**Guess")
    ]
    assert set(guesses[1 if "opening-picture" in linked else 0 :]) <= linked


def test_only_the_unit_numbers_its_lessons_and_it_has_four_on_trees_and_sets():
    for plan in (BOOK / "teachers" / "plans").glob("*.md"):
        assert not re.search(r"(?im)^#.*lesson \d", plan.read_text(encoding="utf-8"))
    rows = re.findall(r"(?m)^\| (\d+) \| (.*?) \|", UNIT)
    assert [int(number) for number, _ in rows] == list(range(1, 17))
    assert sum("09-trees" in taught for _, taught in rows) == 4


def test_the_game_with_bullets_stays_in_its_two_chapters(run_chapter):
    def mentions_it(name):
        texts = [cell.source for cell in cells_of(name)]
        texts += [repr(each) for result in run_chapter(name).values() for each in questions(result.value)]
        return BULLETS.search(" ".join(texts))

    assert [name[:2] for name in [*CHAPTERS, *EXAMS, *LESSONS] if mentions_it(name)] == ["05", "06"]
    assert not re.search(r"\b0[56]\b", UNIT.partition("## With more time")[0])
    papers = (BOOK / "teachers" / "papers.md").read_text(encoding="utf-8")
    assert {"05", "06"}.isdisjoint(re.search(r"<!-- unit: (.*) -->", papers)[1].split())
    assert not BULLETS.search(" ".join(each["meaning"] for each in glossary.entries(Book.open(BOOK.parent))))


@pytest.mark.parametrize("name", CHAPTERS)
def test_each_written_reason_has_starters_of_its_own_and_each_link_has_its_section(name, run_chapter):
    made = [each for result in run_chapter(name).values() for each in questions(result.value)[:1]]
    assert all("I think that" not in each._starters for each in made if each._form == "why")
    prose = "\n".join(cell.source for cell in cells_of(name) if cell.cell_type == "markdown")
    headings = re.findall(r"(?m)^#+ (.*)", prose)
    anchors = {re.sub(r"[^\w ]", "", each.lower()).replace(" ", "-") for each in headings}
    anchors |= {f"cell-{cell.id}" for cell in cells_of(name)}
    assert set(re.findall(r"\]\(#([\w-]+)\)", " ".join(map(repr, made)))) <= anchors


def test_a_vote_on_a_number_offers_every_number(run_chapter):
    totals = sorted({str(sum(roll)) for roll in product(range(1, 7), repeat=2)}, key=int)
    assert run_chapter("01-two-dice")["guess-number"].value._options[:-1] == totals
    assert run_chapter("00-one-die")["guess-hardest"].value._options[:-1] == list("123456")


def test_the_ordinary_luck_of_sixty_rolls():
    chances = [comb(60, k) * 5 ** (60 - k) / 6**60 for k in range(61)]
    usual = [k for k in range(61) if min(sum(chances[: k + 1]), sum(chances[k:])) > 0.025]
    assert f"{usual[0]} to {usual[-1]} sixes" in plan_of("10-is-it-fair")
    assert any(f"from {usual[0]} to {usual[-1]} is" in cell.source for cell in cells_of("10-is-it-fair"))


def test_the_glossary_as_data():
    entries = {each["word"]: each for each in glossary.entries(Book.open(BOOK.parent))}
    assert entries["2d6"] == entries["d6"] | {"word": "2d6"}
    assert entries["union"]["meaning"].startswith('<span class="math">\\(A \\cup B\\)</span>')
    assert entries["run"]["isEveryday"] and entries["run"]["pages"] == ["book/01-two-dice"]
    assert not entries["sample space"]["isEveryday"]
    listed = re.search(r"everyday: (.*) -->", (BOOK / "glossary.md").read_text(encoding="utf-8"))[1]
    assert set(listed.split(", ")) <= entries.keys()
