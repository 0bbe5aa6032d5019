"""A reader's work outlasts reloads, new editions and broken storage."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow
PAGE = "book/chapter.html"
KEY = "dicebook:small:book/chapter"


def stored(reader):
    return reader.page.evaluate("JSON.stringify(localStorage)")


def saved_answer(reader, *fields):
    answer = json.loads(json.loads(stored(reader))[KEY])["answers"]["five"]
    return [answer.get(field) for field in fields]


def test_work_outlasts_a_new_edition_whose_files_never_mix_with_the_old(reader, second_edition):
    reader.open(PAGE).edit("second", "print('mine')")
    reader.answer("question", "1/9")
    expect(reader.page.locator(".db-progress")).to_have_text("1 of 2 done")
    reader.wait_until_kept()
    old_package = next(path for path in reader.server.asked if path.endswith("models.bin"))
    reader.server.site, reader.server.asked = second_edition, []

    reader.page.reload()
    expect(reader.output("added")).to_have_text("second edition")
    expect(reader.code("second")).to_have_text("print('mine')")
    expect(reader.panel("question").get_by_role("textbox")).to_have_value("1/9")
    expect(reader.cell("question")).to_contain_text(re.compile("How likely is 5.*Right", re.DOTALL))
    expect(reader.page.locator(".db-progress")).to_have_text("1 of 2 done")
    expect(reader.output("second")).to_have_text("42")  # a saved edit waits for Run
    expect(reader.cell("second")).to_have_attribute("data-state", "stale")
    expect(reader.run("second")).to_have_text("mine")
    expect(reader.cell("added")).to_have_attribute("data-state", "ok")
    assert old_package not in reader.server.asked


def test_tries_are_counted_and_a_saved_mark_is_not_trusted(reader):
    reader.without_panel_python().open(PAGE)
    for text in ("1/0", "1/11", "1/11", "2/36"):
        reader.answer("question", text)
    record = json.loads(json.loads(stored(reader))[KEY])
    assert record["answers"]["five"] | {"question": "", "at": 0} == {
        **{"question": "", "at": 0, "response": "2/36", "status": "wrong", "tries": 2},
        **{"history": ["1/11", "2/36"], "solved": False, "hint": False, "solution": False},
    }
    record["answers"]["five"]["status"] = "right"
    reader.page.evaluate("([k, v]) => localStorage.setItem(k, v)", [KEY, json.dumps(record)])
    reader.page.reload()
    expect(reader.cell("question")).to_contain_text("Not yet.")
    expect(reader.page.locator(".db-progress")).to_have_text("0 of 2 done")
    record["answers"]["five"] |= {"question": "another", "response": "1/9"}
    reader.page.evaluate("([k, v]) => localStorage.setItem(k, v)", [KEY, json.dumps(record)])
    reader.page.reload()
    expect(reader.cell("question")).to_contain_text("This question has changed.")
    expect(reader.page.locator(".db-progress")).to_have_text("0 of 2 done")


def test_responses_and_help_are_recorded_across_tabs_reloads_and_double_clicks(reader):
    first = reader.without_panel_python().open(PAGE).page
    second = reader.context.new_page()
    second.goto(first.url)
    question = reader.cell("question")
    question.get_by_role("textbox").fill("1/11")
    question.get_by_role("button", name="Check").dblclick()
    assert saved_answer(reader, "history", "tries", "hint") == [["1/11"], 1, False]
    began = saved_answer(reader, "at")

    reader.page = second
    expect(reader.cell("question").get_by_role("textbox")).to_have_value("1/11")
    reader.cell("question").get_by_text("Hint", exact=True).dblclick(delay=50)  # opened, and shut again
    reader.answer("question", "2/36")
    reader.page = first
    expect(question.get_by_role("textbox")).to_have_value("2/36")
    first.reload()
    reader.press("question", "Check")
    reader.answer("question", "4/36")
    question.get_by_text("Solution").click()
    assert saved_answer(reader, "history", "tries", "hint", "solution", "at") == [
        *(["1/11", "2/36", "4/36"], 3, True, False, *began)
    ]

    reader.clear_work()
    question.get_by_text("Solution").click()
    first.wait_for_function("key => localStorage[key]?.includes('\"solution\":true')", arg=KEY)
    first.reload()
    for number in range(1, 23):
        reader.answer("question", f"{number}/198")  # the last is right
    kept = [f"{number}/198" for number in (*range(1, 20), 22)]
    assert saved_answer(reader, "history", "tries", "status", "solution") == [kept, 22, "right", True]


@pytest.mark.parametrize("help", ["Hint", "Solution"])
@pytest.mark.parametrize("then", ["summary", "button[data-name=check]"], ids=["shut", "answered"])
def test_help_is_recorded_on_a_page_too_busy_to_do_anything_between_two_clicks(reader, help, then):
    question = reader.without_panel_python().open(PAGE).panel("question")
    question.get_by_role("textbox").fill("4/36")
    question.get_by_text(help, exact=True).evaluate(
        """async (summary, then) => {
            summary.click();
            await null; // as after any click, microtasks run, but queued events still wait
            (summary.closest(then) ?? summary.closest(".db-panel").querySelector(then)).click();
        }""",
        then,
    )
    assert saved_answer(reader, "hint", "solution") == [help == "Hint", help == "Solution"]
    question.get_by_text(help, exact=True).evaluate("summary => summary.parentElement.open = true")
    reader.clear_work()  # which shuts the fold, and that is no use of it by the next pupil
    assert "five" not in stored(reader)


def test_a_line_needs_a_name_and_loads_back_unless_it_is_damaged(reader):
    page = reader.without_panel_python().open(PAGE).page
    menu, line = page.locator(".db-work"), page.get_by_label("Your work as one line")
    for released in ("work-version-2.json", "line-version-1.txt"):
        reader.clear_work()
        reader.load_work(Path(__file__).with_name(released))
        expect(menu).to_contain_text("Zoë Ito (1 answer, 1 tally, 1 code edit)")
        assert saved_answer(reader, "history", "hint") == [["1/11", "2/36", "4/36"], True]

    reader.clear_work()
    reader.answer("question", "1/9")
    expect(page.locator(".db-whose")).to_have_text("No name")
    reader.my_work("Hand in")
    expect(menu).to_contain_text("Type your name")
    page.keyboard.type("Ana")
    reader.my_work("Hand in")
    text = line.input_value()
    assert re.fullmatch(r"dicebook1\.Ana\.\S+\.end", text)
    reader.type_name("ANA")
    expect(line).to_have_count(0)  # it would be out of date

    reader.clear_work()
    reader.my_work("Paste work")
    for pasted, says in [
        (text[:-20], "cut short"),
        (text[:70] + text[70:90].swapcase() + text[90:], "changed on its way"),
        (f"Here is mine: {text[:60]}\n> {text[60:]} Thanks!", "Ana (1 answer)"),
    ]:
        menu.get_by_label("Work to load").fill(pasted)
        reader.my_work("Load this text")
        expect(menu).to_contain_text(says)


def test_taps_made_before_python_arrives_outlast_a_reload_and_count_once(reader):
    reader.server.held = "models.bin"
    reader.open(PAGE)
    for total in ("7", "7", "4"):
        reader.press("tally", total)
    expect(reader.waiting("tally")).to_contain_text("What you did is kept")
    reader.page.reload()
    reader.press("tally", "12")
    other = reader.context.new_page()
    other.goto(reader.page.url)
    reader.server.held = None
    for page in (reader.page, other):
        expect(page.locator("#cell-tally")).to_have_attribute("data-awake", "true")
        expect(page.locator("#cell-tally")).to_contain_text("Whole class: 4 rolls")
    assert json.loads(json.loads(stored(reader))[KEY])["waiting"] == {}


def test_a_saved_tally_is_not_shown_as_empty_while_python_is_on_its_way(visit, small_site):
    reader = visit(small_site, service_workers="block").open(PAGE)
    reader.press("tally", "7")
    expect(reader.cell("tally")).to_contain_text("Whole class: 1 roll")
    reader.context.route("**/models.bin", lambda route: None)
    reader.page.reload()
    expect(reader.waiting("tally")).to_contain_text("Your saved work will then show here")
    expect(reader.cell("tally").get_by_text("No rolls yet")).to_be_hidden()


def test_clear_leaves_nothing_for_the_next_pupil(reader):
    page = reader.open(PAGE).page
    reader.named("Ana")
    reader.cell("question").get_by_role("textbox").press_sequentially("1/9")
    reader.cell("question").get_by_text("Solution").click()
    reader.press("tally", "7")
    reader.run("second", "secret = 'Ana'")
    reader.my_work("Clear")
    expect(page.locator(".db-work")).to_contain_text("Ana (1 answer, 1 tally, 1 code edit)")
    reader.my_work("Cancel")
    assert "1/9" in stored(reader)
    reader.clear_work()

    expect(page.get_by_label("Your name")).to_have_value("")
    for place in (reader.editor("second"), reader.cell("question").get_by_role("textbox")):
        place.press("ControlOrMeta+z")
    reader.press("tally", "Undo")
    expect(reader.cell("tally")).to_contain_text("nothing to undo")
    expect(reader.editor("second")).to_have_text("number * 7")
    expect(reader.cell("question").get_by_role("textbox")).to_have_value("")
    expect(reader.cell("question").locator("details[open]")).to_have_count(0)
    assert not re.search("Ana|1/9", stored(reader))
    expect(reader.run("second", "secret", "error")).to_contain_text("NameError")


def test_loading_says_whose_work_is_whose_and_can_be_undone(reader, tmp_path):
    page = reader.without_panel_python().open(PAGE).page
    menu, box = page.locator(".db-work"), reader.cell("question").get_by_role("textbox")
    reader.named("<b>Ana</b>")
    reader.answer("question", "1/9")
    anas = reader.download_work(tmp_path / "ana.json")
    reader.clear_work()
    reader.named("Ben")
    reader.edit("second", "'Ben'")
    page.reload()

    def is_here(name, response, code):
        expect(page.locator(".db-whose")).to_have_text(name)
        expect(box).to_have_value(response)
        expect(reader.code("second")).to_have_text(code)

    reader.load_work(anas)
    for words in ("Here: Ben (1 code edit)", "To load: <b>Ana</b> (1 answer)"):
        expect(menu).to_contain_text(words)
    assert reader.violations() == []
    is_here("Ben", "", "'Ben'")
    reader.my_work("Add")
    is_here("Ben", "1/9", "'Ben'")
    menu.get_by_role("button", name="Undo the load").dblclick()
    is_here("Ben", "", "'Ben'")

    reader.load_work(anas)
    reader.my_work("Keep them apart")
    is_here("<b>Ana</b>", "1/9", "number * 7")
    reader.edit("second", "'Ana'")
    reader.load_work(anas)
    reader.my_work("Replace")
    is_here("<b>Ana</b>", "1/9", "number * 7")
    page.reload()
    reader.my_work("Undo the load")
    is_here("<b>Ana</b>", "1/9", "'Ana'")

    reader.my_work("Clear")
    expect(menu).to_contain_text("before the last load goes too: <b>Ana</b> (1 answer)")
    expect(menu).to_contain_text("This keeps the work by Ben (1 code edit)")
    reader.my_work("Yes, clear it")
    assert "Ana" not in stored(reader)
    reader.my_work("Someone else’s turn")
    reader.choose_pupil("Ben")
    is_here("Ben", "", "'Ben'")


def test_the_browser_is_asked_to_keep_the_work_and_safari_gets_a_warning(reader):
    reader.context.add_init_script("""
        Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
        navigator.storage.persist = async () => { window.asked = true; return false };
    """)
    reader.without_panel_python().open(PAGE).answer("question", "1/9")
    expect(reader.notice("seven days")).to_be_visible()
    assert reader.page.evaluate("window.asked")
    reader.page.get_by_text("My work", exact=True).click()
    expect(reader.page.locator(".db-work")).to_contain_text("seven days")


def test_the_contents_button_works_with_storage_blocked(visit, small_site):
    reader = visit(small_site, viewport={"width": 360, "height": 640})
    reader.context.add_init_script("""for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, {configurable: true, get() { throw Error("off") }})""")
    reader.without_panel_python().open(PAGE).page.get_by_role("button", name="Toggle primary sidebar").click()
    expect(reader.page.get_by_role("link", name="Chapter", exact=True)).to_be_in_viewport()


def test_a_page_prints_in_dark_ink_from_dark_mode(visit, small_site):
    page = visit(small_site, color_scheme="dark").open("book/front.html").page
    ink = "getComputedStyle(document.querySelector('article h1')).color"
    on_screen = page.evaluate(ink)
    page.evaluate(f"addEventListener('beforeprint', () => window.onPaper = {ink})")
    page.pdf()
    assert max(map(int, re.findall(r"\d+", page.evaluate("onPaper")))) < 60
    assert page.evaluate(ink) == on_screen != page.evaluate("onPaper")


def test_a_page_from_an_old_edition_asks_for_a_reload(reader, small_site, tmp_path):
    reader.server.site = shutil.copytree(small_site, tmp_path / "site")
    next(reader.server.site.rglob("models.bin")).unlink()
    reader.open(PAGE).state_is("failed")
    expect(reader.page.locator(".db-status")).to_contain_text("Reload the page")


@pytest.mark.parametrize(
    "fault",
    [
        "Object.defineProperty(window, 'localStorage', {configurable: true, get() { throw Error('off') }})",
        "Storage.prototype.setItem = () => { throw new DOMException('full', 'QuotaExceededError') }",
    ],
    ids=["off", "full"],
)
def test_the_page_works_without_storage_and_says_so(reader, fault, tmp_path):
    reader.context.add_init_script(fault)
    expect(reader.without_panel_python().open(PAGE).run("second", "number + 1")).to_have_text("7")
    expect(reader.page.locator(".db-status")).to_contain_text("storage is off or full")
    saved = json.loads(reader.download_work(tmp_path / "work.json").read_text())
    assert saved["chapters"]["book/chapter"]["edits"] == {"second": "number + 1"}


def test_work_from_a_newer_edition_is_left_untouched(reader):
    newer = '{"version": 99, "edits": "in some new shape"}'
    reader.without_panel_python().open("book/front.html").page.evaluate(
        "([k, v]) => localStorage.setItem(k, v)", [KEY, newer]
    )
    reader.open(PAGE).edit("second", "1")
    expect(reader.page.locator(".db-status")).to_contain_text("left untouched")
    reader.clear_work()  # which could not name that work
    reader.edit("second", "2")
    reader.page.reload()
    expect(reader.code("second")).to_have_text("2")
    assert reader.page.evaluate("key => localStorage.getItem(key)", KEY) == newer


def test_a_version_1_file_loads_and_prints_and_other_files_change_nothing(reader, tmp_path):
    file = Path(__file__).with_name("work-version-1.json")
    reader.without_panel_python().open(PAGE).load_work(file)
    expect(reader.panel("question").get_by_role("textbox")).to_have_value("4/36")
    expect(reader.code("second")).to_have_text("print('<img src=x>')")
    expect(reader.page.locator(".db-progress")).to_have_text("1 of 2 done")

    good = json.loads(file.read_text())
    before = reader.page.evaluate("key => localStorage.getItem(key)", KEY)
    for content, reason in [
        ("<html>", "Choose a file made by Download"),
        (json.dumps(good | {"version": 4}), "newer edition"),
        (json.dumps(good | {"book": "other"}), "another book"),
        (json.dumps(good | {"chapters": {"book/chapter": {"version": 1, "edits": 3}}}), "damaged"),
        (" " * 10_000_001, "larger than 10 MB"),
    ]:
        (tmp_path / "bad.json").write_text(content)
        reader.load_work(tmp_path / "bad.json")
        expect(reader.page.locator(".db-work")).to_contain_text(reason)
    assert reader.page.evaluate("key => localStorage.getItem(key)", KEY) == before

    reader.type_name("<i>Pupil</i>")
    reader.page.evaluate("window.print = () => dispatchEvent(new Event('beforeprint')); 0")
    reader.my_work("Print")
    reader.page.emulate_media(media="print")
    printed = re.sub(r"\s+", " ", reader.page.locator("body").inner_text())
    assert printed.startswith("Chapter Name: <i>Pupil</i> · 1 of 2 done")
    assert "What is the chance of 5? 4/36 (right, 2 tries)" in printed
    assert printed.endswith("print('<img src=x>')")


def test_version_1_storage_opens_whole(reader):
    reader.open("book/front.html").fill_storage("storage-version-1.json")
    reader.open(PAGE).choose_pupil("Ana")
    expect(reader.cell("tally")).to_contain_text("Owls: 3 rolls")
    expect(reader.cell("question")).to_contain_text("Right.")
    expect(reader.page.get_by_label("Your name")).to_have_value("Ana")
    reader.answer("question", "1/9")
    assert saved_answer(reader, "history", "tries", "solution") == [["4/36", "1/9"], 3, None]
    reader.my_work("Undo the load")
    expect(reader.code("second")).to_have_text("'Ben'")


def test_a_large_upload_does_not_fill_the_storage(reader, tmp_path):
    (tmp_path / "many.csv").write_text("total\n" + "7\n" * 100_000)
    tally = reader.open(PAGE).panel("tally")
    tally.get_by_label("Task").select_option("Paste or upload")
    reader.page.evaluate("""() => {
        const { setItem } = Storage.prototype;
        Storage.prototype.setItem = function (key, text) {
            window.longest = Math.max(window.longest ?? 0, text.length);
            setItem.call(this, key, text);
        };
    }""")
    tally.locator("[type=file]").set_input_files(tmp_path / "many.csv")
    expect(tally).to_contain_text("100,000")
    assert reader.page.evaluate("longest") < 1000
