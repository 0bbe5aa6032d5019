"""The three chapters that teach Python: their tasks, their predictions and their numbers."""

import ast
import contextlib
import io
import random
import re
import sys
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import comb

import nbformat
import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from dicebook.classroom import host
from tests.chapters import BOOK, LESSONS, programs_in, solutions

ROLL, COUNT, SHOW = LESSONS
D6 = range(1, 7)


def cells_of(name):
    return nbformat.read(BOOK / f"{name}.ipynb", 4).cells


def source(name, id):
    return next(cell.source for cell in cells_of(name) if cell.id == id)


def printed_by(code, **names):
    with contextlib.redirect_stdout(io.StringIO()) as printed:
        exec(code, names)
    return printed.getvalue().splitlines()


def says(name, *phrases):
    text = " ".join(cell.source for cell in cells_of(name))
    text += (BOOK / "teachers/plans" / f"{name}.md").read_text(encoding="utf-8")
    return all(phrase in text for phrase in phrases)


def share(test, *dice):
    rolls = list(product(*dice))
    return Fraction(sum(test(*roll) for roll in rolls), len(rolls))


def sided(sides):
    return range(1, sides + 1)


def between(low, high, trials, chance):
    wins, losses = chance.numerator, chance.denominator - chance.numerator
    ways = sum(comb(trials, k) * wins**k * losses ** (trials - k) for k in range(low, high + 1))
    return ways / chance.denominator**trials


@pytest.fixture
def work_through(monkeypatch):
    """Runs a lesson in IPython with a reader's edits. Gives what each cell shows, or its error.

    With `last`, it stops at that cell, and leaves out the other tasks.
    """
    monkeypatch.setattr(host, "current", host.Host())
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # a shell replaces it
    monkeypatch.chdir(BOOK)
    shell = InteractiveShell.instance(config=Config({"HistoryManager": {"enabled": False}}))

    def work_through(name, edits, last=None):
        shell.reset(new_session=False)
        shown = {}
        for cell in cells_of(name):
            tags = cell.metadata.get("tags", [])
            is_task = "exercise" in tags or cell.id.startswith("your-")
            is_another_task = is_task and last not in (None, cell.id, f"your-{cell.id}")
            if cell.cell_type != "code" or "figure" in tags or is_another_task:
                continue
            random.seed(cell.id)
            with capture_output() as captured:
                result = shell.run_cell(edits.get(cell.id, cell.source))
            texts = [captured.stdout, *(output.data["text/plain"] for output in captured.outputs)]
            shown[cell.id] = result.error_in_exec or result.error_before_exec or "\n".join(texts)
            if cell.id == last:
                break
        return shown

    yield work_through
    InteractiveShell.clear_instance()


@pytest.mark.parametrize("name", LESSONS)
def test_every_printed_solution_is_right_without_the_other_answers(name, work_through):
    assert len(solutions(name)) >= 4
    for cell, code in solutions(name).items():
        shown = work_through(name, {cell: code}, last=cell)[cell]
        assert shown.splitlines()[-1].startswith("Right."), shown
        assert "Traceback" not in shown


@pytest.mark.parametrize("name", LESSONS)
def test_a_stub_is_a_draft_that_costs_no_try(name, work_through):
    shown = work_through(name, {})
    assert all(shown[cell].splitlines()[-1].startswith("Not solved yet.") for cell in solutions(name))
    assert host.current.work["answers"] == {}


@pytest.mark.parametrize("name", LESSONS)
def test_no_example_but_the_readers_explorer_depends_on_an_answer(name, work_through):
    """Each answer spoils every name that its solution sets, and then fails."""
    spoilt = {}
    for cell, code in solutions(name).items():
        names = {node.name for node in ast.parse(code).body if isinstance(node, ast.FunctionDef)}
        names |= set(re.findall(r"^(\w+) =", code, re.MULTILINE))
        spoilt[cell] = " = ".join(names) + " = None\n1 / 0"
    usual, shown = work_through(name, {}), work_through(name, spoilt)
    assert {cell for cell in shown if shown[cell] != usual[cell]} - {"my-explorer"} == spoilt.keys()


def names_set(code):
    """The names that some code gives values to, outside its functions and inside them."""

    def stored(nodes):
        found = (node for each in nodes for node in ast.walk(each) if isinstance(node, ast.Name))
        return {node.id for node in found if isinstance(node.ctx, ast.Store)}

    body = ast.parse(code).body
    return stored(each for each in body if not isinstance(each, ast.FunctionDef)), stored(body)


@pytest.mark.parametrize("name", LESSONS)
def test_no_name_left_by_another_cell_can_hide_a_missing_line(name):
    left, answers = set(), solutions(name)
    for cell in (cell for cell in cells_of(name) if cell.cell_type == "code"):
        outside, everywhere = names_set(answers.get(cell.id, cell.source))
        if cell.id in answers:
            assert (everywhere - names_set(cell.source)[1]) & left <= {"turn"}, cell.id
        left |= outside


def finished_explorer():
    (code,) = programs_in(source(SHOW, "finished-explorer"))
    return code


def test_the_explorer_waits_for_door_chance_and_its_two_steps_finish_it(work_through):
    def shown(edits):
        return work_through(SHOW, edits)["my-explorer"]

    stub, right = source(SHOW, "my-explorer"), solutions(SHOW)["your-door-explorer"]
    assert "Finish door_chance first." in shown({})
    assert "Finish door_chance first." in shown({"your-door-explorer": right.replace(">=", ">")})
    assert "Probability: 1/42" in shown({"your-door-explorer": right})
    steps = {
        "= 0": "= door_chance(blue_sides, white_sides, each)",
        "    target=": "    white_sides=(2, 12),\n    target=",
        "(blue_sides, target)": "(blue_sides, white_sides, target)",
        "    white_sides = 6\n": "",
    }
    for old, new in steps.items():
        stub = stub.replace(old, new)
    assert stub == finished_explorer().strip()
    assert "Probability: 3/49" in shown({"your-door-explorer": right, "my-explorer": stub})


DOOR_DICE = "    blue = randint(1, 6)\n    white = randint(1, 6)\n"
RETURN_IN = {
    "outer loop": ("    return", " " * 8 + "return"),
    "inner loop": ("    return", " " * 12 + "return"),
    "if": ("    return", " " * 16 + "return"),
}
SLIPS = [
    (ROLL, "all-rolls", "blue_sides * white", "blue_sides + white", "adds the sides"),
    (ROLL, "two-dice", "white = randint(1, 6)", "white = blue", "doubles it"),
    (ROLL, "two-dice", "blue + white", "randint(2, 12)", "equally likely"),
    (ROLL, "two-dice", "(1, 6)", "(1, 7)", "can show 7"),
    (ROLL, "two-dice", "blue + white", "blue", "only one die"),
    (ROLL, "ten-dice", "range(10)", "range(9)", "nine dice"),
    (ROLL, "ten-dice", "range(10)", "range(3)", "three dice"),
    (ROLL, "ten-dice", "    ten_total =", "ten_total =", "only one roll"),
    (ROLL, "ten-dice", "roll = randint(1, 6)", "if turn == 0: roll = randint(1, 6)", "one roll ten times"),
    (ROLL, "high-faces", ">= 5", "> 5", "only one face"),
    (ROLL, "high-faces", ">= 5", "== 5", "only one face"),
    (ROLL, "high-faces", "high = high", "sixes = sixes", "stays at 0"),
    (ROLL, "high-faces", "    face =", "    high = 0\n    face =", "only one roll"),
    (ROLL, "high-faces", "face = randint(1, 6)", "if turn == 0: face = randint(1, 6)", "one roll 20 times"),
    (ROLL, "open-the-door", ">= 9", "> 9", "leaves out 9"),
    (ROLL, "open-the-door", ">= 9", "== 9", "exactly 9"),
    (ROLL, "open-the-door", "blue + white", "blue + blue", "one die twice"),
    (ROLL, "open-the-door", "blue + white", "randint(2, 12)", "not like two dice"),
    (ROLL, "open-the-door", "    blue =", "    opened = 0\n    blue =", "only one try"),
    (ROLL, "open-the-door", "if total", "if face", "stays at 0"),
    (ROLL, "open-the-door", "if total", "if score", "counts every try"),
    (
        ROLL,
        "open-the-door",
        DOOR_DICE,
        DOOR_DICE.replace("    ", "    if turn == 0: "),
        "one roll 1,000 times",
    ),
    (ROLL, "higher-die", "white > blue", "white < blue", "lower face"),
    (COUNT, "odd-die", "(0, 5)", "(1, 5)", "first face"),
    (COUNT, "odd-die", "(0, 5)", "(0, 4)", "last face"),
    (COUNT, "odd-die", "faces[place]", "place", "That is the place"),
    (COUNT, "roll-two", "roll_one(sides)", "roll_one(6)", "always have six sides"),
    (COUNT, "roll-two", "blue + white", "blue + blue", "doubles one die"),
    (COUNT, "door-ways", "(1, 7)", "(1, 6)", "never show 6"),
    (COUNT, "door-ways", "(1, 7)", "(6)", "show 0 to 5"),
    (COUNT, "door-ways", *RETURN_IN["outer loop"], "after the first blue face"),
    (COUNT, "door-ways", *RETURN_IN["inner loop"], "Line `return` up"),
    (COUNT, "door-ways", *RETURN_IN["if"], "Line `return` up"),
    (COUNT, "door-ways", "for white", "count = 0\n        for white", "starts again"),
    (COUNT, "door-ways", "if blue", "count = 0\n            if blue", "`count = 0` above both loops"),
    (COUNT, "door-ways", "count = count + 1", "count + 1", "stays at 0"),
    (COUNT, "door-ways", ">= target", ">= 9", "always uses 9"),
    (COUNT, "door-ways", ">=", "==", "only the totals that equal"),
    (COUNT, "door-ways", "blue + white >= target", "...", "counts every roll"),
    (COUNT, "door-ways", ">=", ">", "leaves out"),
    (COUNT, "any-table", "(2 * sides + 1)", "13", "always has 13 places"),
    (COUNT, "any-table", "+= 1", "+ 1", "stays at 0"),
    (COUNT, "any-table", "+= 1", "=+ 1", "plus sign first"),
    (COUNT, "any-table", "(1, sides + 1)", "(1, sides)", "highest face"),
    (COUNT, "any-table", *RETURN_IN["outer loop"], "after the first blue face"),
    (COUNT, "any-table", "(2 * sides + 1)", "2 * sides + 1", "TypeError"),
    (COUNT, "any-table", "(2 * sides + 1)", "(2 * sides)", "IndexError"),
    (COUNT, "any-table", "counts = [0] * (2 * sides + 1)", "", "NameError"),
    (COUNT, "exact-chance", "sides * sides", "36", "Only six-sided"),
    (COUNT, "exact-chance", "sides * sides", "sides", "one die"),
    (COUNT, "exact-chance", "sides * sides", "sides + sides", "adds the sides"),
    (COUNT, "exact-chance", "count, sides * sides", "sides * sides, count", "upside down"),
    (COUNT, "three-dice", "red in range(1, 7)", "red in [0]", "two dice. Add a third"),
    (COUNT, "three-dice", " + red", "", "adds only two dice"),
    (COUNT, "three-dice", "(1, 7)", "(1, 6)", "never show 6"),
    (COUNT, "three-dice", "==", ">=", "higher totals too"),
    (COUNT, "three-dice", *RETURN_IN["outer loop"], "after the first blue face"),
    (SHOW, "tallest-bar", "sides + 1", "7", "only for six sides"),
    (SHOW, "tallest-bar", "sides + 1", "sides", "the height"),
    (SHOW, "tallest-bar", "sides + 1", "sides * 2", "the highest total"),
    (SHOW, "door-explorer", "Fraction(count, blue_sides * white_sides)", "count", "That is the count"),
    (SHOW, "door-explorer", "blue_sides * white_sides", "36", "divides by 36"),
    (SHOW, "door-explorer", "blue_sides * white", "blue_sides + white", "adds the sides"),
    (SHOW, "door-explorer", ">=", "==", "only the totals that equal"),
    (SHOW, "door-explorer", "blue + white >= target", "...", "counts every roll"),
    (SHOW, "door-explorer", ">=", ">", "leaves out"),
    (SHOW, "door-explorer", *RETURN_IN["outer loop"], "after the first blue face"),
    (SHOW, "door-explorer", *RETURN_IN["inner loop"], "stays at 0"),
    (SHOW, "door-explorer", *RETURN_IN["if"], "never gets past 1"),
    (SHOW, "list-shares", "result.append", "heights = ", "stays empty"),
    (SHOW, "list-shares", " / sum(counts)", "", "Those are the counts"),
    (SHOW, "list-shares", *RETURN_IN["outer loop"], "after one count"),
    (SHOW, "list-shares", "result.append", "result = ", "only the last share"),
    (SHOW, "list-shares", "sum(counts)", "36", "add up to 36"),
    (SHOW, "fairest-target", "+ 3", "+ 2", "middle of the chart"),
    (SHOW, "fairest-target", "+ 3", "+ 1", "lower half"),
    (SHOW, "fairest-target", "(blue_sides + white_sides + 3)", "blue_sides + white_sides + 3", "brackets"),
]


@pytest.mark.parametrize(("name", "task", "right", "slip", "feedback"), SLIPS)
def test_a_slip_gets_its_feedback(name, task, right, slip, feedback, work_through):
    cell = f"your-{task}"
    verdict = work_through(name, {cell: solutions(name)[cell].replace(right, slip)}, last=cell)[cell]
    assert host.current.work["answers"][task]["status"] == "wrong"
    assert feedback in verdict.splitlines()[-1]


def features(code):
    """The kinds of syntax in some code, and the functions that it calls without defining them."""
    nodes = list(ast.walk(ast.parse(code)))
    called = {ast.unparse(node.func).rpartition(".")[2] for node in nodes if isinstance(node, ast.Call)}
    defined = {node.name for node in nodes if isinstance(node, ast.FunctionDef)}
    return {type(node).__name__ for node in nodes} | (called - defined - {"checked"})


def test_no_task_needs_anything_that_has_not_been_shown():
    assert features("[n for n in max(a)]") - features("[a]") >= {"ListComp", "max"}
    shown = set()
    for name in LESSONS:
        answers = solutions(name)
        for cell in cells_of(name):
            if cell.id in answers:
                assert features(answers[cell.id]) | features(cell.source) <= shown, cell.id
            elif cell.cell_type == "markdown":
                for code in re.findall(r"`([^`\n]+)`", cell.source):
                    with contextlib.suppress(SyntaxError):
                        shown |= features(code)
            elif not {"hide-input", "exercise"} & set(cell.metadata.get("tags", [])):
                shown |= features(cell.source)


@pytest.mark.parametrize("name", LESSONS)
def test_a_lesson_shows_its_code_has_a_cover_and_sets_no_seed(name):
    cells = cells_of(name)
    assert "shows-code" in cells[0].metadata.tags
    assert sum("cover" in cell.metadata.get("tags", []) for cell in cells) == 1
    assert (cells[-1].id, cells[-1].source.splitlines()[0]) == ("investigate", "### Investigate")
    assert not any("seed" in cell.source for cell in cells)
    assert sum("hide-input" in cell.metadata.get("tags", []) for cell in cells) == 1


@pytest.mark.parametrize("name", [*LESSONS, "project-starter", "project-example"])
def test_every_line_of_code_fits_a_laptop(name):
    code = [cell.source for cell in cells_of(name) if cell.cell_type == "code"]
    code += [*solutions(name).values(), finished_explorer()]
    assert [line for line in "\n".join(code).splitlines() if len(line) >= 72] == []


@pytest.mark.parametrize(
    ("name", "cell", "read"),
    [
        (ROLL, "predict-print", "".join),
        (ROLL, "predict-names", "".join),
        (ROLL, "predict-loop", len),
        (COUNT, "predict-place", "".join),
        (COUNT, "predict-fraction", "".join),
        (COUNT, "predict-lines", len),
    ],
)
def test_a_prediction_is_what_its_code_does(name, cell, read, run_chapter):
    exercise = run_chapter(name)[cell].value
    (code,) = programs_in(exercise._question)
    assert exercise.check(str(read(printed_by(code, Fraction=Fraction)))).status == "right"


def test_one_face_used_twice_never_makes_seven(run_chapter):
    exercise = run_chapter(ROLL)["predict-twice"].value
    (code,) = programs_in(exercise._question)
    possible = {printed_by(code, randint=lambda *_, face=face: face)[0] for face in D6}
    assert {"2", "7", "12"} - possible == {exercise._right_response()}


def test_the_changes_that_the_pages_ask_for_do_what_they_say(work_through):
    def changed(name, cell, old, new):
        return work_through(name, {cell: source(name, cell).replace(old, new, 1)}, last=cell)[cell]

    assert isinstance(changed(ROLL, "first-print", "print(6", "pront(6"), NameError)
    assert isinstance(changed(COUNT, "first-list", "numbers[0]", "numbers[6]"), IndexError)
    assert "One face: 8" in changed(COUNT, "first-list", "numbers[0]", "numbers[5]")
    assert "12 expected 100 simulated 0\n" in changed(COUNT, "simulated-table", "roll_one(6)", "roll_one(5)")
    assert "1/2 - 1/(2*n)" in changed(SHOW, "first-formula", "(k, 1, n)", "(k, 1, n - 1)")
    own = source(COUNT, "simulated-table").replace("six_sided_table()", "ways_table(6)")
    shown = work_through(
        COUNT, {"your-any-table": solutions(COUNT)["your-any-table"], "simulated-table": own}
    )
    assert shown["simulated-table"] == work_through(COUNT, {})["simulated-table"]


def test_the_numbers_in_roll():
    door = share(lambda a, b: a + b >= 9, D6, D6)
    assert round(1000 * door) == 278
    assert round(20 * between(250, 306, 1000, door)) == 19
    assert round(1000 * share(lambda a, b: a + b > 9, D6, D6)) == 167
    assert round(1000 * share(lambda a, b: max(a, b) >= 5, D6, D6)) == 556
    assert says(ROLL, "about 278", "250 to 306", "near 167", "556 in 1,000")
    four, three = (share(lambda *faces: 6 in faces, *[D6] * rolls) for rolls in (4, 3))
    assert says(ROLL, f"{four} ≈ {float(four):.1%}", f"{three} ≈ {float(three):.1%}")
    assert says(ROLL, f"{round(10_000 * four):,} wins")
    assert between(0, 49, 100, four) > 0.3


def test_the_numbers_in_count(run_chapter):
    def totals(*dice):
        return Counter(map(sum, product(*dice)))

    door, results = share(lambda a, b: a + b >= 9, D6, D6), run_chapter(COUNT)
    assert f"Opens: {door}" in results["first-fraction"].printed
    assert says(COUNT, f"{door * 36}/36 = {door}", f"{float(door):.1%}", f"about {round(1000 * door)} times")
    assert results["table-of-ways"].printed.strip() == str([totals(D6, D6)[total] for total in range(13)])
    assert round(20 * between(557, 644, 3600, Fraction(1, 6))) == 19
    low, high = [1, 2, 2, 3, 3, 4], [1, 3, 4, 5, 6, 8]
    assert totals(low, high) == totals(D6, D6)
    assert says(COUNT, f"4 has {(ways := totals(D6, D6)[4])} ways, so expect it about {100 * ways} times")
    assert says(COUNT, "557 to 644", f"A double has {36 * share(int.__eq__, low, high)} ways")
    pairs = combinations_with_replacement(combinations_with_replacement(range(1, 8), 4), 2)
    alike = [pair for pair in pairs if totals(*pair) == totals(sided(4), sided(4))]
    assert alike == [((1, 2, 2, 3), (1, 3, 3, 5)), ((1, 2, 3, 4), (1, 2, 3, 4))]
    assert says(COUNT, "1, 2, 2, 3 with 1, 3, 3, 5")


def test_the_numbers_in_show(run_chapter):
    def door(target, *sides):
        return share(lambda *faces: sum(faces) >= target, *map(sided, sides))

    half, results = Fraction(1, 2), run_chapter(SHOW)
    assert door(8, 6, 6) < half
    assert says(SHOW, f"door_chance(6, 6, 9) != {door(9, 6, 6)!r}", f"should give {door(13, 7, 7)}")
    (axes,) = results["first-chart"].figures[0].axes
    assert [bar.get_height() for bar in axes.patches] == [1, 2, 3, 4, 5, 6, 5, 4, 3, 2, 1]
    for blue, white in product(range(2, 13), repeat=2):
        halves = [target for target in range(2, 25) if door(target, blue, white) == half]
        assert halves == ([(blue + white + 3) / 2] if (blue + white) % 2 else [])
        assert (share(int.__gt__, sided(blue), sided(white)) == half) == (blue == white + 1)
    for n in range(2, 9):
        assert results["first-formula"].value.subs("n", n) == door(n + 1, n, n)
        assert door(n + 2, n, n) == half - Fraction(1, 2 * n)
        assert any(door(target, n, n, n) == half for target in range(25)) == (n % 2 == 0)
    assert door(11, 6, 6, 6) == half


@pytest.mark.parametrize("name", [ROLL, COUNT])
def test_the_stored_rolls_are_the_first_after_the_seed(name, run_chapter):
    printed = {cell: result.printed for cell, result in run_chapter(name).items() if "your-" not in cell}
    stored = {
        cell.id: "".join(out.get("text", "") for out in cell.get("outputs", [])) for cell in cells_of(name)
    }
    assert printed.items() <= stored.items()


def test_a_slider_cell_stores_its_picture_and_a_sentence():
    picture, note = next(cell.outputs for cell in cells_of(SHOW) if cell.id == "first-slider")
    assert picture.data["text/plain"].startswith("Ways to open the door")
    assert note.data["text/plain"].endswith("They start at sides = 6, target = 11.")
