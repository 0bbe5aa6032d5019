"""A downloaded notebook, as a viewer that does not run it shows it."""

import re
from base64 import b64decode, b64encode
from pathlib import Path
from xml.etree import ElementTree

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from dicebook import classroom, pictures
from dicebook_site.pages.download import download
from dicebook_site.pages.page import Page
from dicebook_site.validate.execute import WIDGET
from tests.chapters import BOOK, NOTEBOOKS

ADDED = ("install-dicebook", "carry-questions")
HELP = {"hint": "Count them.", "solution": "It is forty."}


def downloaded(*cells):
    return download(Page(Path("book/chapter.ipynb"), new_notebook(cells=list(cells))))


def still(data, metadata=None):
    cell = new_code_cell("shown", outputs=[new_output("display_data", data, metadata=metadata or {})])
    return downloaded(cell).cells[-1].outputs[0].data


def shown(data, metadata=None):
    return BeautifulSoup(still(data, metadata)["text/html"], "html.parser")


def drawing(image):
    return ElementTree.fromstring(b64decode(image["src"].removeprefix("data:image/svg+xml;base64,")))


def test_a_picture_is_an_image_on_white_with_its_words_and_every_shape():
    picture = pictures.bars({1: 2, 2: 3}, title='Is 2 < 3 & "so" on?')
    image = shown({"text/html": picture.svg}).img
    assert image["alt"] == picture.alt
    assert "background:#fff" in drawing(image).get("style")
    shapes = [each.attrib for each in ElementTree.fromstring(picture.svg)]
    assert [each.attrib for each in drawing(image)][1:] == shapes


def test_an_authors_own_outputs_are_shown():
    png = b64encode(b"a photograph").decode()
    assert still({"image/png": png, "text/plain": "<Image>"})["image/png"] == png
    assert shown({"image/svg+xml": "<svg>\n  <g/>\n</svg>"}, {"alt": 'A "line"'}).img["alt"] == 'A "line"'
    slider = {WIDGET: {"model_id": "1"}, "text/plain": "IntSlider(value=3)"}
    assert WIDGET not in still(slider)
    assert shown(slider).text == "Run the notebook to see the controls."


def test_an_explorer_shows_its_settings_its_pictures_and_its_caption():
    explorer = shown(*classroom.explore_grid(sides=8, total=5)._repr_mimebundle_())
    assert "Sides: 8 Total: 5 A total of 5 comes up in 4 of" in " ".join(explorer.text.split())
    assert len(explorer("img")) == 2


def test_a_question_lists_its_options_and_folds_its_solution():
    asked = classroom.ask_choice("many", "How many?", options=["< 9", "Lots"], answer="Lots", **HELP)
    question = shown(*asked._repr_mimebundle_())
    assert [each.text for each in question("li")] == ["< 9", "Lots"]
    assert "forty" in question("details")[-1].extract().text
    assert "forty" not in question.text


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("See [chapter 2](02-triangle.ipynb#cell-sum) and [above](#top).", "See chapter 2 and above."),
        ("| [The code](source.md#add) | 2 |", "| The code (on the book's site) | 2 |"),
        ('<a href="?roll=d6">`d6`</a>', "`d6`"),
        ("[Away](https://example.org/a.html), `rules[0](face)`", None),
    ],
)
def test_only_links_within_the_book_become_words(written, read):
    assert downloaded(new_markdown_cell(written)).cells[0].source == (read or written)


def test_a_download_that_is_put_in_a_book_gets_no_second_note():
    once = downloaded(new_markdown_cell("# Mine", id="title"), new_code_cell("1", id="one"))
    assert [cell.id for cell in downloaded(*once.cells).cells] == ["title", "install-dicebook", "one"]


@pytest.mark.slow
@pytest.mark.parametrize("name", NOTEBOOKS)
def test_each_download_is_the_chapter_itself_with_its_pictures(site, name):
    file = site / f"book/{name}.ipynb"
    page = BeautifulSoup(file.with_suffix(".html").read_text(encoding="utf-8"), "html.parser")
    assert page.select_one(f'a[download][href="{name}.ipynb"]')
    assert file.stat().st_size < 1_000_000
    notebook, stored = nbformat.read(file, 4), nbformat.read(BOOK / file.name, 4)
    nbformat.validate(notebook)
    title, note = (cell.source for cell in notebook.cells[:2])
    assert title.startswith("# ")
    assert (site / re.search(r"%pip install (\S+\.whl)", note)[1]).is_file()

    cells = [cell for cell in notebook.cells if cell.id not in ADDED]
    for cell, original in zip(cells, stored.cells, strict=True):
        if cell.cell_type == "markdown":
            assert not re.search(r'(\]\(|href=")(?!https:)', cell.source), cell.id
            continue
        html = "".join(output.get("data", {}).pop("text/html", "") for output in cell.outputs)
        assert cell == original  # so nbval can check a download, and a refresh would change nothing
        outputs = BeautifulSoup(html, "html.parser")
        assert not outputs.select("svg, style, script, input, button, select, textarea, a"), cell.id
        assert all(len(drawing(image)) and image["alt"] for image in outputs("img")), cell.id
        on_page = page.select(f"#cell-{cell.id} .cell_output :is(img, svg[role=img])")
        assert len(outputs("img")) == len(on_page), cell.id
        if "exercise" in cell.metadata.get("tags", []):
            assert outputs("details") and not outputs.select("details[open]"), cell.id
