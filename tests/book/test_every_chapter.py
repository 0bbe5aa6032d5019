"""The rules that every chapter keeps."""

import ast
import re
from collections import Counter

import nbformat
import pytest

import dicebook
from dicebook import classroom, pictures
from dicebook_site.apps.paper_pairs import seen_numbers
from dicebook_site.copies.book import Book
from tests.chapters import BOOK, CHAPTERS, EXAMS, LESSONS, NOTEBOOKS, questions


def code_cells(name):
    return [cell for cell in nbformat.read(BOOK / f"{name}.ipynb", 4).cells if cell.cell_type == "code"]


def tagged(name, tag):
    return [cell.id for cell in code_cells(name) if tag in cell.metadata.get("tags", [])]


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_no_cell_escapes_nbval_or_rebinds_a_public_name(name):
    public = {*dicebook.__all__, *pictures.__all__, *classroom.__all__}
    for cell in code_cells(name):
        assert not re.search("nbval|raises-exception", f"{cell.source} {cell.metadata}", re.IGNORECASE)
        for statement in ast.parse(cell.source).body:
            if isinstance(statement, ast.FunctionDef):
                assert statement.name not in public
            elif isinstance(statement, ast.Assign | ast.For):
                targets = statement.targets if isinstance(statement, ast.Assign) else [statement.target]
                names = {node.id for each in targets for node in ast.walk(each) if isinstance(node, ast.Name)}
                assert not names & public, cell.id


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_chapter_has_an_explorer_a_figure_and_exercises_at_every_level(name, run_chapter):
    results = run_chapter(name)
    assert tagged(name, "explorer")
    assert [cell for cell, result in results.items() if result.figures] == tagged(name, "figure") != []
    levels = Counter(questions(results[cell].value)[0]._level for cell in tagged(name, "exercise"))
    assert levels.keys() == {"guess", "check", "warm-up", "core", "stretch"}
    assert levels.total() >= 10


@pytest.mark.parametrize("name", [*CHAPTERS, *EXAMS, *LESSONS, "index"])
def test_each_answer_is_accepted_and_each_known_mistake_gets_its_own_feedback(name, run_chapter):
    made = ((cell, run_chapter(name)[cell].value) for cell in tagged(name, "exercise"))
    whole = ((cell, each) for cell, value in made for each in questions(value))
    for cell, exercise in ((cell, part) for cell, each in whole for part in getattr(each, "_parts", [each])):
        if exercise._form == "why":
            continue
        assert exercise.check(exercise._right_response()).status == "right"
        verdicts = [exercise.check(mistake.response) for mistake in exercise._mistakes]
        for mistake, verdict in zip(exercise._mistakes, verdicts, strict=True):
            assert verdict.status in ("wrong", "near")
            assert mistake.feedback in verdict.message
        assert len({mistake.name for mistake in exercise._mistakes}) == len(verdicts)
        assert len({verdict.message for verdict in verdicts}) == len(verdicts), cell


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_chapter_has_five_recipes_a_written_one_and_a_cover(name, run_chapter):
    made = [questions(run_chapter(name)[cell].value) for cell in tagged(name, "exercise")]
    forms = Counter("why" if each[0]._form == "why" else "marked" for each in made if len(each) > 1)
    assert forms["marked"] >= 5
    assert forms["why"] >= 1
    assert len(tagged(name, "cover")) == 1
    assert "hide-input" in code_cells(name)[0].metadata.tags


@pytest.mark.parametrize("name", CHAPTERS)
def test_every_cell_shows_something_and_only_those_about_code_print(name, run_chapter):
    for cell, result in list(run_chapter(name).items())[1:]:
        is_stub = "checked(" in next(each.source for each in code_cells(name) if each.id == cell)
        assert is_stub or result.value is not None or result.figures or result.printed, cell
        assert is_stub or not result.printed or cell in tagged(name, "about-code"), cell


@pytest.mark.parametrize("name", CHAPTERS)
def test_a_chapter_has_seven_short_cells_in_sight(name):
    unseen = {"hide-input", "explorer", "exercise", "figure"}
    seen = [cell.source for cell in code_cells(name) if unseen.isdisjoint(cell.metadata.get("tags", []))]
    assert sum("checked(" not in source and len(source.splitlines()) <= 10 for source in seen) >= 7


SLIPS = re.compile(
    r"\b[Aa] (8|11|18|8\d|eight\w*|eleven)\b(?![.,]\d)|\b[Aa]n (?!8|11\b|18\b)\d"
    r"|(?<![\d/.,–−-])(?<!\d, )(?<!to )(?<!and )(?<!or )"
    r"\b1 (ways|rolls|faces|dice|times|points|sixes|bullets|outcomes)\b"
    r"|[+−×] -\d|\bNone\b|Fraction\(|\d\.\d{9}"
)


@pytest.mark.parametrize("name", [*CHAPTERS, *EXAMS])
def test_no_variant_has_a_slip_of_grammar_or_of_formatting(name, run_chapter):
    assert all(SLIPS.search(slip) for slip in ("a 8-sided die", "an 6", "has 1 ways", "3 + -2"))
    for result in run_chapter(name).values():
        for variant in questions(result.value)[1:]:
            assert not SLIPS.search(repr(variant)), repr(variant)


def test_the_misconceptions_are_all_named_somewhere_and_link_to_a_cell(run_chapter):
    listed = Book.open(BOOK.parent).mistakes
    made = [result.value for name in [*CHAPTERS, *EXAMS] for result in run_chapter(name).values()]
    named = {wrong.misconception for value in made for each in questions(value) for wrong in each._mistakes}
    assert named - {""} | {"count-for-chance"} == listed.keys()
    for entry in [each for whole in listed.values() for each in (whole, *whole.get("when", []))]:
        chapter, cell = entry["link"].split(".html#cell-")
        assert cell in run_chapter(chapter)
    skills = [value.skill for value in made if len(questions(value)) > 1]
    assert len(set(skills)) == len(skills)


def test_no_paper_has_the_numbers_of_a_question_that_pupils_see(run_chapter):
    def gist(each):
        text = " ".join([each._question_text(), *map(repr, each._pictures)])
        return *sorted(re.findall(r"\d+", text)), "" if each._form == "why" else each._answer

    made = [questions(result.value) for name in [*CHAPTERS, *EXAMS] for result in run_chapter(name).values()]
    for forms in (forms for forms in made if len(forms) > 1):
        assert len(forms) == 29, forms[0]._id
        assert set(map(gist, forms[:21])).isdisjoint(map(gist, forms[21:])), forms[0]._id


def test_a_paper_leaves_out_what_another_recipe_practises(run_chapter):
    made = {
        cell: run_chapter(name)[cell].value.details()
        for name, cell in [("01-two-dice", "ways-eight"), ("02-triangle", "out-of-range")]
    }
    seen = seen_numbers(made.values())
    left_out = [each["question"] for each in made["ways-eight"]["papers"] if seen & set(each["numbers"])]
    assert 0 < len(left_out) < 4
    assert any(re.findall(r"\d+", each)[:3] == ["1", "10", "18"] for each in left_out)


@pytest.mark.parametrize("name", NOTEBOOKS)
def test_a_question_is_one_line_of_its_notebook_and_no_html_is_stored(name):
    for cell in code_cells(name):
        assert not any("text/html" in output.get("data", {}) for output in cell.outputs)
        if cell.id in tagged(name, "exercise"):
            assert re.fullmatch(r'classroom\.question\("[\w.]+"\)', cell.source)
            assert "Answer:" not in cell.outputs[0].data["text/markdown"]
