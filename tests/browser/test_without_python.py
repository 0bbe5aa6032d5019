"""Questions are marked and explorers move before Python arrives, and where it never can."""

import re
import time

import pytest
from playwright.sync_api import expect

from dicebook_site.pages.sheets import guard_script

pytestmark = pytest.mark.slow
PAGE = "book/chapter.html"


def first_tier_works(reader, reason):
    reader.state_is("failed")
    expect(
        reader.page.locator(".db-status p", has_text="Python").or_(reader.notice("Questions"))
    ).to_contain_text(reason)
    expect(reader.page.locator(".katex").first).to_be_visible()
    expect(reader.answer("question", "1/11")).to_contain_text("Not yet.")
    expect(reader.answer("question", "11.1%")).to_contain_text("Right.")
    expect(reader.page.locator(".db-progress")).to_have_text("1 of 2 done")
    reader.slider("explorer", "Total").press("ArrowRight")
    expect(reader.cell("explorer").locator(".db-says")).to_contain_text("5/36")
    reader.press("dice", "Roll once")
    expect(reader.cell("dice").get_by_text("You rolled")).to_be_visible()
    expect(reader.cell("dice")).to_contain_text("31 simulated rolls")
    reader.press("rolling", "Roll once")
    expect(reader.waiting("rolling")).to_contain_text(reason)


def test_opened_as_a_file(reader, small_site):
    reader.page.goto((small_site / PAGE).as_uri())
    first_tier_works(reader, "opened as a file")
    expect(reader.page.locator("div.cell .db-run")).to_have_count(0)
    reader.press("tally", "7")
    expect(reader.waiting("tally")).to_contain_text("Nothing can be entered")
    reader.page.reload()
    expect(reader.cell("question").get_by_role("textbox")).to_have_value("11.1%")

    # A setting that was not recorded is not shown as if it were, and there is a way back from it.
    reader.slider("explorer", "Sides").fill("20")
    expect(reader.slider("explorer", "Total")).to_have_attribute("max", "40")
    reader.slider("explorer", "Total").fill("39")
    expect(reader.cell("explorer").locator(".db-says")).to_be_hidden()
    reader.slider("explorer", "Total").fill("8")
    reader.slider("explorer", "Sides").fill("6")
    expect(reader.cell("explorer").get_by_text("A total of 8 comes up in 5 of the 36")).to_be_visible()


def test_a_file_finds_its_saved_work_however_soon_its_first_script_runs(visit, tmp_path):
    """The script is run before there is any page, so only its first part, on storage, can finish."""
    (tmp_path / "page.html").write_text("<p>A page")
    page = visit(tmp_path, has_type=False).page
    page.goto((tmp_path / "page.html").as_uri())
    page.evaluate("localStorage.work = 'kept'")
    page.add_init_script(f"try {{ {guard_script()} }} catch {{}}")
    for _ in range(80):
        page.reload()
        assert page.evaluate("localStorage.work") == "kept"


@pytest.mark.parametrize(
    ("policy", "reason"),
    [
        ("script-src 'self' 'unsafe-inline'", "WebAssembly is turned off"),
        ("worker-src 'none'", "web workers"),
    ],
)
def test_blocked_by_the_server(reader, policy, reason):
    reader.server.headers = {"Content-Security-Policy": policy}
    first_tier_works(reader.open(PAGE), reason)
    assert not reader.server.was_asked_for("stdlib.bin")


def test_in_a_frame_that_allows_only_scripts(reader):
    first_tier_works(reader.open_in_frame(PAGE, "allow-scripts"), "restricted frame")
    expect(reader.notice("storage is off")).to_be_visible()


def test_an_old_browser_is_told_so(reader):
    reader.context.add_init_script("delete Array.prototype.toSorted")
    first_tier_works(reader.open(PAGE), "too old. They need Chrome")
    expect(reader.page.locator("#db-no-script")).to_be_hidden()


def test_a_browser_that_cannot_read_the_script_is_told_so(reader):
    reader.context.route("**/page.js", lambda route: route.fulfill(body="}", content_type="text/javascript"))
    expect(reader.open(PAGE).page.get_by_text("the browser may be too old")).to_be_visible()
    assert len(reader.errors) == 1
    reader.errors.clear()


@pytest.mark.parametrize("file", ["wasm.bin", "models.bin", "worker.js"])
def test_a_download_cut_short_can_be_retried(reader, file):
    reader.server.cut_short = file
    first_tier_works(reader.open(PAGE), "Python could not start")
    reader.server.cut_short = None
    reader.page.get_by_role("button", name="Try again").click()
    expect(reader.cell("rolling")).to_contain_text("31 simulated rolls")
    reader.state_is("ready")
    expect(reader.page.locator(".db-status")).to_be_empty()


def test_what_is_done_while_python_is_on_its_way_is_carried_out(reader):
    reader.server.held = "models.bin"
    reader.open(PAGE).state_is("loading")
    explorer = reader.cell("explorer")
    reader.slider("explorer", "Sides").fill("20")
    expect(explorer.locator(".db-says")).to_contain_text("6 of the 400")
    total = reader.slider("explorer", "Total")
    total.fill("39")
    total.press("ArrowLeft")
    expect(reader.waiting("explorer")).to_contain_text(re.compile(r"on its way: [89]\d%"))
    expect(explorer.locator(".db-readout").last).to_have_text("38")
    expect(explorer.locator(".db-says")).to_be_hidden()
    reader.cell("rolling").get_by_role("button", name="Roll 100", exact=True).dblclick()
    total.focus()
    height = reader.page.evaluate("document.body.scrollHeight")
    assert reader.violations() == []

    reader.server.held = None
    expect(explorer.locator(".db-says")).to_contain_text("A total of 38 comes up in 3 of the 400")
    expect(reader.cell("rolling")).to_contain_text("230 simulated rolls")
    expect(total).to_be_focused()
    expect(reader.waiting("explorer")).to_be_empty()
    assert reader.page.evaluate("document.body.scrollHeight") == height
    for name in ("editor.js", "widgets.js", "packages.bin", "stdlib.bin", ".map", "fa-solid-900.woff2"):
        assert not reader.server.was_asked_for(name)


def test_a_page_asks_for_one_style_sheet_and_two_scripts_and_the_next_for_none(visit, small_site):
    reader = visit(small_site, has_type=False, service_workers="block")
    reader.open("book/front.html").page.wait_for_function("localStorage.getItem('dicebook-type')")
    asked = [path.rpartition("/")[2] for path in reader.server.asked]
    names = sorted({name for name in asked if not name.startswith("type-")})
    assert names == ["front.html", "mark.svg", "page.js", "theme.css", "theme.js"]
    ready = reader.page.evaluate("performance.getEntriesByType('navigation')[0].loadEventEnd")
    fetched = reader.page.evaluate("performance.getEntriesByType('resource').map((each) => each.toJSON())")
    assert min(each["startTime"] for each in fetched if "/type-" in each["name"]) >= ready
    # A browser asks again for a file once a tenth of its age has passed.
    for path in [*small_site.glob("_static/live/*/*"), *small_site.glob("_images/*")]:
        assert time.time() - path.stat().st_mtime > 365 * 24 * 3600
    reader.server.asked = []
    reader.open(PAGE)
    assert not any(map(reader.server.was_asked_for, names[2:]))


@pytest.mark.parametrize(("clock", "is_set"), [(1000, True), (9000, False)])
def test_the_type_is_set_all_at_once_and_if_it_is_late_on_the_next_page(visit, small_site, clock, is_set):
    reader = visit(small_site, has_type=False, service_workers="block").without_panel_python()
    reader.context.add_init_script(f"performance.now = () => {clock}")
    reader.server.held = "type-bold.woff2"
    uses_type = "getComputedStyle(document.querySelector('h1')).fontFamily.includes('Figtree')"
    page = reader.open(PAGE).page
    page.wait_for_function("document.fonts.check('1em Literata')")
    expect(reader.answer("question", "1/9")).to_contain_text("Right.")
    assert not page.evaluate(uses_type)
    reader.server.held = None
    page.wait_for_function("localStorage.getItem('dicebook-type')")
    assert page.evaluate(uses_type) == is_set
    assert reader.open("book/front.html").page.evaluate(uses_type)


def test_a_reader_who_is_waiting_for_python_gets_that_before_the_type(visit, small_site):
    reader = visit(small_site, has_type=False, service_workers="block")
    reader.server.held = ("theme.js", "models.bin")  # the first keeps the page from finishing
    reader.page.goto(reader.server.address + PAGE, wait_until="commit")
    reader.press("rolling", "Roll once")
    reader.state_is("loading")
    reader.server.held = "models.bin"
    reader.page.wait_for_load_state()
    reader.page.wait_for_timeout(1000)
    assert not reader.server.was_asked_for("type-text.woff2")
    reader.server.held = None
    reader.page.wait_for_function("localStorage.getItem('dicebook-type')")


def test_the_first_run_waits_only_for_what_it_needs(reader):
    reader.server.held = ("rest.bin", "widgets.js", "lean.bin")
    expect(reader.open(PAGE).run("second")).to_have_text("42")
    reader.run("second", "import csv, string, statistics, time\ndice('2d6')")
    expect(reader.run("second", "print(missing)", state="error")).to_contain_text("NameError")
    reader.server.held = None
    every_module = """
import json, importlib.util
rest = {name.partition(".")[0] for name in json.load(open("/lib/site/index.json"))["rest"]}
len(rest) > 50, [name for name in rest if not importlib.util.find_spec(name).origin]"""
    expect(reader.run("second", every_module)).to_have_text("(True, [])")


def test_a_page_with_no_code_never_loads_python(reader):
    reader.open("book/front.html").wait_until_kept()
    reader.state_is("idle")
    assert not reader.server.was_asked_for("worker.js")


def test_an_ipad_gets_no_garbage_collected_webassembly_and_each_reader_has_their_own_luck(visit, small_site):
    """An iPad says that it is a Mac, with a touch screen. Pyodide's two such modules are small."""
    watch = """
        Object.defineProperty(navigator, "platform", { value: "MacIntel" });
        self.usesGc = [];
        const { compile, Module } = WebAssembly;
        const names = /Jsv_GetError|trampoline_call/;
        const note = (bytes) => bytes.byteLength < 1e6 && names.test(new TextDecoder().decode(bytes))
            && usesGc.push(1);
        WebAssembly.compile = (bytes) => (note(bytes), compile(bytes));
        WebAssembly.Module = new Proxy(Module, { construct: (_, [b]) => (note(b), new Module(b)) });
    """
    script = watch + next(small_site.rglob("worker.js")).read_text(encoding="utf-8")
    charts = set()
    for touch_points, modules in [(0, 2), (5, 0)]:
        reader = visit(small_site, service_workers="block")
        reader.context.add_init_script(
            f'Object.defineProperty(navigator, "maxTouchPoints", {{value: {touch_points}}})'
        )
        reader.context.route(
            "**/worker.js", lambda route: route.fulfill(body=script, content_type="text/javascript")
        )
        reader.open(PAGE).press("rolling", "Roll 10,000")
        expect(reader.cell("rolling")).to_contain_text("10,030 simulated rolls")
        assert reader.page.workers[0].evaluate("usesGc.length") == modules
        charts.add(reader.cell("rolling").locator(".db-stage").inner_html())
    assert len(charts) == 2
