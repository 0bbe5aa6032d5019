"""What a reader does to a page."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from dicebook_site.runtime.cache import WEB

PATIENCE = 90_000  # milliseconds; only a page that is stuck should run out of it, however slow the machine
expect.set_options(timeout=PATIENCE)
PANELS = ":is(.db-cell-explorer, .db-cell-exercise):has(.db-panel)"
# The cookies are read first for the reason that pages/static/guard.js gives.
HAS_TYPE = 'try { document.cookie; localStorage.setItem("dicebook-type", "kept"); } catch {}'


class Reader:
    def __init__(self, context, server, has_type=True):
        """On a device that lacks the book's type, every line moves once, a moment after the page loads."""
        if has_type:
            context.add_init_script(HAS_TYPE)
        self.server, self.context = server, context
        self.outside, self.errors = [], []
        context.set_default_timeout(PATIENCE)
        context.on("request", self._note_request)
        self.page = context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))

    def _note_request(self, request):
        url = request.url.replace("//localhost:", "//127.0.0.1:")
        if url.startswith("http") and not url.startswith(self.server.origin + "/"):
            self.outside.append(request.url)

    def without_panel_python(self):
        """The explorers' Python never arrives, which saves three seconds of CPU a page. Cells still run.

        A page waits for that Python before it keeps itself for offline use, so it does not do that either.
        """
        self.context.add_init_script("""{
            const { postMessage } = Worker.prototype;
            Worker.prototype.postMessage = function (message) {
                if (message.role !== "panels") postMessage.call(this, message);
            };
        }""")
        return self

    def open(self, name):
        self.page.goto(self.server.address + name)
        return self

    def open_in_frame(self, name, sandbox, on_another_site=False):
        """From now on the reader's page is a frame inside another."""
        outer = self.page
        # To a browser, the test's server is another site when it goes by another name.
        outer.goto(self.server.origin.replace("127.0.0.1", "localhost" if on_another_site else "127.0.0.1"))
        address = self.server.address + name
        outer.set_content(f'<iframe src="{address}" sandbox="{sandbox}" width="1300" height="700"></iframe>')
        self.page = outer.frames[1]
        return self

    def wait_until_kept(self):
        expect(self.page.locator("html")).to_have_attribute("data-kept", "true")

    def notice(self, words):
        return self.page.locator(".db-status p", has_text=words)

    def waiting(self, name):
        return self.cell(name).locator(".db-waiting-note")

    def slider(self, name, label):
        return self.cell(name).get_by_role("slider", name=label)

    def answer(self, name, text):
        box = self.cell(name).get_by_role("textbox")
        box.fill(text)
        box.press("Enter")
        return self.cell(name).locator(".db-feedback")

    def state_is(self, state):
        expect(self.page.locator("html")).to_have_attribute("data-python", state)

    def cell(self, name):
        return self.page.locator(f"#cell-{name}")

    def output(self, name):
        return self.cell(name).locator(".cell_output")

    def panel(self, name):
        """Scroll to an explorer or exercise, and wait until all that it needs has arrived."""
        self.cell(name).evaluate("cell => cell.scrollIntoView({block: 'center', behavior: 'instant'})")
        expect(self.cell(name)).to_have_attribute("data-awake", "true")
        return self.cell(name)

    def unfold(self):
        self.page.evaluate("document.querySelectorAll('.db-reveal').forEach(fold => fold.open = true)")

    def wake_all(self):
        for name in self.page.locator(PANELS).evaluate_all("cells => cells.map(cell => cell.id)"):
            self.panel(name.removeprefix("cell-"))

    def editor(self, name):
        """The cell's editor, which is fetched if it is not there yet."""
        editor = self.cell(name).locator(".cm-content")
        if not editor.count():
            self.cell(name).locator(".db-edit").evaluate("button => button.click()")
        return editor

    def code(self, name):
        return self.cell(name).locator(".db-code")

    def edit(self, name, code):
        self.editor(name).click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(code)

    def press(self, name, label):
        self.cell(name).get_by_role("button", name=label, exact=True).click()

    def run(self, name, code=None, state="ok"):
        if code is not None:
            self.edit(name, code)
        self.press(name, "Run")
        expect(self.cell(name)).to_have_attribute("data-state", re.compile("ok|error|stale"))
        assert self.cell(name).get_attribute("data-state") == state, self.cell(name).inner_text()
        return self.output(name)

    def my_work(self, label):
        menu = self.page.locator(".db-work")
        if menu.get_attribute("open") is None:
            menu.locator("summary").click()
        menu.get_by_role("button", name=label, exact=True).click()

    def type_name(self, name):
        self.page.locator(".db-work").evaluate("menu => menu.open = true")
        self.page.get_by_label("Your name", exact=True).fill(name)
        self.page.get_by_label("Your name", exact=True).press("Enter")

    def named(self, name):
        self.type_name(name)
        self.page.get_by_label("Your name", exact=True).press("Escape")

    def choose_pupil(self, name):
        self.page.get_by_role("dialog", name="Who is here?").get_by_role("button", name=name).click()

    def fill_storage(self, name):
        """Store the records in a file of this folder, as an earlier visit would have left them."""
        fill = "all => Object.entries(all).forEach(([key, each]) => localStorage[key] = JSON.stringify(each))"
        self.page.evaluate(fill, json.loads(Path(__file__).with_name(name).read_text()))

    def clear_work(self):
        self.my_work("Clear")
        self.my_work("Yes, clear it")

    def download_work(self, path):
        with self.page.expect_download() as download:
            self.my_work("Download")
        download.value.save_as(path)
        return path

    def load_work(self, path):
        with self.page.expect_file_chooser() as chooser:
            self.my_work("Load")
        chooser.value.set_files(path)

    def stop_transitions(self):
        self.page.add_style_tag(content="* { transition: none !important }")

    def resize(self, size):
        self.page.set_viewport_size(size)
        self.page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def violations(self):
        """What axe-core finds serious or critical, and the same of the colours in any dark theme."""
        self.page.evaluate((WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8"))
        self.stop_transitions()
        return self.page.evaluate("""async () => {
            const { dataset } = document.documentElement;
            const isGrave = ({ impact }) => ["serious", "critical"].includes(impact);
            const slight = axe._audit.rules.filter((rule) => rule.impact && !isGrave(rule));
            const options = {
                light: { rules: Object.fromEntries(slight.map(({ id }) => [id, { enabled: false }])) },
                dark: { runOnly: ["color-contrast", "link-in-text-block"] },
            };
            const found = [];
            for (const theme of dataset.theme ? ["light", "dark"] : ["light"]) {
                dataset.theme = theme;
                const { violations } = await axe.run({ resultTypes: ["violations"], ...options[theme] });
                for (const { id, nodes } of violations.filter(isGrave))
                    found.push(`${theme} ${id} ${nodes[0].html} ${nodes[0].failureSummary}`);
            }
            return found;
        }""")
