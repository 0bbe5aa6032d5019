"""The book with the network gone, and a new edition on a device that has kept the last."""

import re

import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.slow
PAGE = "book/chapter.html"
KEEP = "Keep the whole book on this device"


def unplug(reader):
    """Leave nothing but what the service worker has kept."""
    reader.server.down = True
    reader.context.new_cdp_session(reader.page).send("Network.clearBrowserCache")


def rolls(reader):
    reader.press("rolling", "Roll once")
    expect(reader.cell("rolling")).to_contain_text("31 simulated rolls")


def kept(reader):
    return reader.page.evaluate("""async () => {
        const each = async (name) => (await (await caches.open(name)).keys()).map(({ url }) => url);
        return (await Promise.all((await caches.keys()).map(each))).flat();
    }""")


def test_one_visit_keeps_a_chapter_and_its_python(reader):
    reader.open(PAGE).wait_until_kept()
    assert sum(path.endswith("wasm.bin") for path in reader.server.asked) == 1
    unplug(reader)
    reader.open(PAGE + "?from=a-link#cell-rolling")
    rolls(reader)
    expect(reader.answer("question", "1/9")).to_contain_text("Right.")
    expect(reader.page.locator(".katex").first).to_be_visible()
    expect(reader.cell("figure").locator("img")).not_to_have_js_property("naturalWidth", 0)
    reader.press("second", "Run")
    expect(reader.cell("second")).to_contain_text("Python could not start")
    expect(reader.open("book/front.html").page.get_by_text("not yet kept on this device")).to_be_visible()


def test_one_visit_keeps_every_style_sheet_and_script_and_no_error_comes_back_out_of_a_cache(reader):
    reader.open(PAGE).wait_until_kept()
    reader.context.new_cdp_session(reader.page).send("Network.clearBrowserCache")
    reader.server.asked = []
    reader.open("book/front.html").wait_until_kept()
    assert reader.server.was_asked_for("front.html")
    assert [path for path in reader.server.asked if re.search(r"(?<!/sw)\.(css|js)\b", path)] == []

    reader.server.refused = {"sympy.bin": 503, "editor.js": 200, "search.html": 403, "searchindex.js": 404}
    reader.without_panel_python().open(PAGE).my_work(KEEP)
    menu = reader.page.locator(".db-work")
    expect(menu).to_contain_text("Not all of it could be kept")
    reader.server.refused = {}
    reader.my_work(KEEP)
    expect(menu).to_contain_text(re.compile(r"The whole book \([\d.]+ MB\) is on this device"))


@pytest.mark.parametrize("file", ["_images/*", "**/lean.bin", "**/sheets.bin", "**/theme.js"])
def test_a_file_that_has_not_changed_keeps_its_address_in_a_new_edition(small_site, second_edition, file):
    first, second = ([p.relative_to(site) for p in site.glob(file)] for site in (small_site, second_edition))
    assert first == second != []


def test_after_one_run_any_module_can_be_imported_with_no_network(reader):
    reader.open(PAGE).wait_until_kept()
    reader.run("second")
    while not any(address.endswith("rest.bin") for address in kept(reader)):
        reader.page.wait_for_timeout(50)
    unplug(reader)
    expect(reader.open(PAGE).run("second", "import calendar\ncalendar.isleap(2028)")).to_have_text("True")


def test_the_whole_book_is_kept_and_follows_a_new_edition(reader, small_site, second_edition):
    reader.server.beside = {"/course/other/": small_site}
    reader.page.goto(f"{reader.server.origin}/course/other/{PAGE}")
    reader.wait_until_kept()
    neighbours = set(kept(reader))

    reader.open(PAGE).edit("second", "print('mine')")
    reader.wait_until_kept()
    reader.server.cut_short = "sympy.bin"
    reader.my_work(KEEP)
    menu = reader.page.locator(".db-work")
    expect(menu).to_contain_text(re.compile(r"Not all of it could be kept.* [\d.]+ MB still to fetch"))
    reader.server.cut_short, reader.server.held = None, "sympy.bin"
    reader.my_work(KEEP)
    expect(menu.get_by_role("progressbar")).to_be_visible()
    reader.server.held = None
    expect(menu).to_contain_text(re.compile(r"The whole book \([\d.]+ MB\) is on this device"))

    # The new edition shows at once, but half of it is no use offline, so the old one is still kept.
    reader.server.site, reader.server.cut_short, reader.server.asked = second_edition, "unusual.html", []
    reader.server.headers = {"Cache-Control": "no-cache"}
    expect(reader.open(PAGE).output("added")).to_have_text("second edition")
    reader.page.evaluate("""async () => {
        const { installing } = await (await navigator.serviceWorker.ready).update();
        while (installing?.state === "installing") await new Promise((done) => setTimeout(done, 50));
    }""")
    unplug(reader)
    expect(reader.open(PAGE).cell("question")).to_contain_text("What is the chance of 5?")
    rolls(reader)

    reader.server.down, reader.server.cut_short = False, None
    reader.open(PAGE).page.evaluate("""async () => {
        const found = await (await navigator.serviceWorker.ready).update();
        while (found.installing || found.waiting || found.active.state !== "activated")
            await new Promise((done) => setTimeout(done, 50));
    }""")
    reader.wait_until_kept()
    assert not reader.server.was_asked_for("sympy.bin")  # it has not changed
    unplug(reader)
    reader.open(PAGE).wait_until_kept()
    expect(reader.run("added", "import dicebook, sympy\ndicebook.EDITION")).to_have_text("'second edition'")
    expect(reader.code("second")).to_have_text("print('mine')")
    ours = set(kept(reader)) - neighbours
    assert len([address for address in ours if "models.bin" in address]) == 1
    expect(reader.open("book/unusual.html").cell("late")).to_be_visible()

    assert neighbours <= set(kept(reader))
    reader.page.goto(f"{reader.server.origin}/course/other/{PAGE}")
    expect(reader.cell("question")).to_contain_text("What is the chance of 5?")
    rolls(reader)


def test_with_no_service_worker_python_starts_after_an_error_and_the_book_cannot_be_kept(reader):
    reader.context.add_init_script("delete Navigator.prototype.serviceWorker")
    reader.server.refused = {"lean.bin": 503}
    reader.open(PAGE).state_is("failed")
    reader.server.refused = {}
    rolls(reader.open(PAGE))
    reader.page.get_by_text("My work").click()
    expect(reader.page.locator(".db-work")).to_contain_text("cannot keep the book")


def test_a_host_that_drops_html_from_addresses(reader):
    reader.server.drops_html = True
    reader.open(PAGE).wait_until_kept()
    assert reader.page.url.endswith("/book/chapter")
    expect(reader.open(PAGE).cell("question")).to_be_visible()
    reader.my_work(KEEP)
    expect(reader.page.locator(".db-work")).to_contain_text("is on this device")
    unplug(reader)
    for address in ("", "book/front", "book/front.html"):
        expect(reader.open(address).page.locator("article h1")).to_contain_text("Front")
    for address in (PAGE, "book/chapter?from=a-link"):
        expect(reader.open(address).cell("question")).to_be_visible()
    rolls(reader)


def test_a_kept_page_shows_through_a_filter_and_no_other_claims_to_be_kept(reader):
    reader.open(PAGE).wait_until_kept()
    for status in (403, 404, 429, 503, 200):
        reader.server.refused = {"": status}
        assert reader.open(PAGE).cell("question").count() == 1, status
    rolls(reader)
    expect(reader.open("book/front.html").page.locator("body")).to_have_text("Blocked by the filter")
    reader.server.refused = {}
    reader.open("book/front.html").wait_until_kept()

    html = (reader.server.site / PAGE).read_text(encoding="utf-8")
    reader.page.route("**/unlisted.html", lambda route: route.fulfill(body=html, content_type="text/html"))
    expect(reader.open("book/unlisted.html").page.locator("html")).to_have_attribute("data-kept", "false")
