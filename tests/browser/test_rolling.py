"""The page rolls the first dice itself: fairly, and into the very picture that Python would draw."""

import json
import re
import subprocess
from fractions import Fraction

import pytest
from bs4 import BeautifulSoup
from playwright.sync_api import expect

from dicebook import classroom, dice
from dicebook.notation import read
from dicebook.roll_tree.throwing import score
from dicebook_site.pages.recording import record
from dicebook_site.runtime.cache import WEB

pytestmark = pytest.mark.slow
PAGE = "book/chapter.html"
ROLLS = ["d6", "2d6", "d7", "3d6", "d20", "2d{0,0,0,0,0,1}", "4dF", "(2d6)>=7", "2d4h1", "d4*d4", "d1"]
SEEDED = """(seed) => {
    Math.random = () => (seed = (Math.imul(seed, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}"""
PRESS = """([recording, names]) => {
    let state;
    return names.map((name) => {
        const { now } = page.follow(recording, state, [[name, null]]);
        state = now.state;
        return now;
    });
}"""


@pytest.fixture(scope="module")
def script(browser):
    """A blank page, with the script that carries out a recording's events."""
    bundle = [WEB / "node_modules/.bin/esbuild", "--bundle", "--global-name=page"]
    page = browser.new_page()
    source = subprocess.check_output([*bundle, "src/page/panels/recording.ts"], cwd=WEB, text=True)
    page.add_script_tag(content=source)
    yield page
    page.close()


def pressed(script, roll, names):
    return script.evaluate(PRESS, [json.loads(json.dumps(record(classroom.explore_rolling(roll)))), names])


def taken_apart(html):
    """The heights of the bars and of the counter, and all the rest."""
    soup, heights = BeautifulSoup(html, "html.parser"), []
    for bar in soup.select("[data-part=bar], [data-part=marked-bar]"):
        heights += [float(bar.attrs.pop(name)) for name in ("y", "height")]
    for counter in soup.select("[data-part=dropping]"):
        across, down = re.findall(r"(-?[\d.]+)px", counter.attrs.pop("style"))
        heights += [float(across), float(down)]
    return heights, str(soup)


@pytest.mark.parametrize("roll", ROLLS)
def test_the_page_draws_its_counts_as_python_does(script, roll):
    script.evaluate(SEEDED, 25)
    names = ["once", "again", *["once"] * 20, "hundred", "once", "ten_thousand", "once", "again", "hundred"]
    explorer = classroom.explore_rolling(roll)
    rolls = 30
    for name, drawn in zip(names, pressed(script, roll, names), strict=True):
        values = drawn["state"]["values"]
        rolls = 0 if name == "again" else rolls + {"once": 1, "hundred": 100, "ten_thousand": 10_000}[name]
        assert sum(values["counts"]) == rolls
        assert values["latest"] == ([score(read(roll), values["last"]).total] if name == "once" else [])
        (ours, rest), (pythons, pythons_rest) = map(
            taken_apart, (drawn["html"], explorer.html(drawn["state"]))
        )
        assert rest == pythons_rest
        assert ours == pytest.approx(pythons, abs=0.16)  # both round to a tenth


@pytest.mark.parametrize("roll", ROLLS)
def test_the_pages_rolls_follow_the_exact_distribution(script, roll):
    exact = dice(roll)
    size, chances = exact.sample_space_size, [exact.probability(total) for total in exact.counts]
    # One random number from each of the equal parts of 0 to 1 must give the exact counts.
    script.evaluate("(size) => { let n = 0; Math.random = () => (n++ + 0.5) / size; }", size)
    counts = pressed(script, roll, ["again", *["once"] * size])[-1]["state"]["values"]["counts"]
    assert [Fraction(count, size) for count in counts] == chances

    script.evaluate(SEEDED, 1)
    counts = pressed(script, roll, ["again", *["ten_thousand"] * 10])[-1]["state"]["values"]["counts"]
    for count, chance in zip(counts, chances, strict=True):
        assert (count - 100_000 * chance) ** 2 <= 4**2 * 100_000 * chance * (1 - chance)


def test_the_build_records_no_luck_and_leaves_to_python_what_it_cannot_list():
    assert record(classroom.explore_rolling()) == record(classroom.explore_rolling())
    assert record(classroom.explore_rolling(seed=1))["dice"] is None
    for roll in ("d6!", "2d6rr1", "(d2)d4", "4d6", "d100"):
        assert record(classroom.explore_rolling(roll))["dice"] is None


def test_python_carries_on_from_the_pages_rolls_and_nothing_moves_as_it_arrives(reader):
    reader.server.held = "models.bin"
    panel = reader.open(PAGE).cell("dice")
    panel.get_by_role("button", name="Roll 100", exact=True).dblclick()
    reader.press("dice", "Roll once")
    expect(panel).to_contain_text("231 simulated rolls")
    expect(reader.waiting("dice")).to_be_empty()
    before = panel.locator(".db-panel").inner_html()
    reader.server.held = None
    reader.panel("dice")
    assert panel.locator(".db-panel").inner_html() == before

    def counts():
        return reader.page.evaluate("""() => {
            const key = Object.keys(sessionStorage).find((each) => each.includes(":dice:"));
            return JSON.parse(sessionStorage[key]).state.values.counts;
        }""")

    pages = counts()
    reader.page.evaluate("() => { Math.random = () => { throw new Error('The page rolled.'); }; }")
    reader.press("dice", "Roll once")
    expect(panel).to_contain_text("232 simulated rolls")
    assert sorted(new - old for old, new in zip(pages, counts(), strict=True)) == [0] * 10 + [1]


def test_from_a_file_each_reader_has_their_own_rolls_and_a_reload_keeps_them(visit, small_site):
    charts = set()
    for reader in visit(small_site), visit(small_site):
        reader.page.goto((small_site / PAGE).as_uri())
        reader.press("dice", "Roll 10,000")
        expect(reader.cell("dice")).to_contain_text("10,030 simulated rolls")
        chart = reader.cell("dice").locator(".db-stage").inner_html()
        charts.add(chart)
        reader.page.reload()
        expect(reader.cell("dice")).to_contain_text("10,030 simulated rolls")
        reader.press("dice", "Start again")
        reader.page.reload()
        expect(reader.cell("dice")).to_contain_text("No rolls yet")
    assert len(charts) == 2


def test_presses_that_come_before_the_dice_do_are_all_carried_out(reader):
    reader.server.headers = {"Content-Security-Policy": "script-src 'self' 'unsafe-inline'"}
    reader.server.held = tuple(path.name for path in reader.server.site.glob("_static/live/data/*"))
    reader.page.goto(reader.server.address + PAGE, wait_until="domcontentloaded")
    for label in ("Roll once", "Roll 100", "Roll once"):
        reader.press("dice", label)
    expect(reader.waiting("dice")).to_have_text("Working…")
    reader.server.held = None
    expect(reader.cell("dice")).to_contain_text("132 simulated rolls")
