"""What the page does for a beginner's errors, and for their charts when matplotlib is blocked."""

import re

from playwright.sync_api import expect

from tests.classroom.mistaken_code import MISTAKES

PAGE = "book/chapter.html"
EVERY_MISTAKE = f"""
from dicebook.classroom.explanations import explain
said = []
for source, words in {MISTAKES!r}.items():
    try:
        exec(source, {{}})
    except Exception as error:
        said.append(source) if words in explain(error) else print("Missed:", source, error)
print(len(said), "explained")
"""
SIMULATION = """
from random import randint
if "asked" not in dir():  # the check runs this cell again
    asked = classroom.ask_simulation(
        "six", "Roll a six.", answer={True: 1, False: 5}, name="won", hint="H.", solution="randint(1, 6)"
    )
classroom.checked("six")
won = randint(1, 7) == 6
"""
EARLY_RETURN = """\
classroom.ask_function("ten", "Count.", answer=abs, cases=[3], hint="H.", solution="```\\nabs(n)\\n```")
@classroom.checked("ten")
def count(n):
    for each in range(n + 1):
        return each
        print(each)
"""
SLIDER = """
import ipywidgets
import matplotlib.pyplot as plt
@ipywidgets.interact(sides=(2, 8))
def chart(sides):
    plt.bar(range(1, sides + 1), 1)
    plt.title("One die")
"""


def test_the_pages_python_explains_each_common_error(reader):
    reader.without_panel_python().open(PAGE)
    output = reader.run("second", "Print(number)", "error")
    expect(output.locator(".db-error")).to_contain_text("NameError")
    expect(output.locator(".db-verdict")).to_have_text(
        "Capital letters matter in Python. Write print, not Print."
    )
    said = reader.run("second", EVERY_MISTAKE).locator(".db-stdout").all_inner_texts()
    assert "".join(said).strip() == f"{len(MISTAKES)} explained"


def test_the_pages_python_checks_a_cell_that_rolls(reader):
    expect(reader.without_panel_python().open(PAGE).run("second", SIMULATION)).to_contain_text(
        "Your randint(1, 7) gives 1 to 7."
    )
    expect(reader.run("second", SIMULATION.replace("1, 7", "1, 6"))).to_contain_text("Right.")


def test_the_pages_python_reads_a_functions_source(reader):
    output = reader.without_panel_python().open(PAGE).run("second", EARLY_RETURN)
    expect(output).to_contain_text("Your return is inside a loop")
    expect(output).to_contain_text("Line 6, print(each), never runs")


def test_a_slider_draws_bars_when_a_filter_never_answers(visit, small_site):
    reader = visit(small_site, service_workers="block")
    unanswered = []
    reader.context.route(re.compile("/pyodide/"), lambda route: unanswered.append(route))
    output = reader.without_panel_python().open(PAGE).run("figure", state="error")
    expect(output.get_by_alt_text("A rising line")).to_be_visible()
    assert unanswered
    reader.outside.clear()

    output = reader.run("second", SLIDER)
    expect(output.get_by_role("img", name="One die. A bar chart from 1 to 5")).to_be_visible()
    output.get_by_role("slider").press("ArrowRight")
    expect(output.get_by_role("img", name="from 1 to 6")).to_be_visible()
    expect(output.get_by_text("the book drew this chart with its own bars")).to_have_count(1)
