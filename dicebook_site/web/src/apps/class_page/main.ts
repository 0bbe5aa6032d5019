// The class page: take in the pupils' files and lines, and show what they add up to. Nothing is stored or sent.
import "./class.css";
import { button, counted, div, filePicker, ignoreSecondClicks, line, make } from "../../page/dom";
import { typeset } from "../../page/load";
import { noPython } from "../../page/python";
import { showStatus } from "../../page/status";
import { start } from "../start";
import { type Data, dropped, Marker, type Source, sourceOf } from "./marker";
import { Names } from "./names";
import type { Chapter, Decisions, Report } from "./report";
import { sections } from "./sections";

/** The chapter to open: the last that at least half the class has worked on. */
function latest({ chapters, pupils }: Report): string {
  const isShared = ({ questions }: Chapter) =>
    questions.some(({ answers }) => 2 * answers.length >= pupils.length);
  return (chapters.findLast(isShared) ?? chapters[0])?.id ?? "";
}

class ClassPage {
  private report?: Report;
  private lots = new Map<string, number>();
  private opened = new Set<string>();
  private asked = 0;
  private pastes = 0;
  private pasted?: { title: string; value: string };
  private unopened: string[] = [];
  private said = make("p", { role: "status" });
  private lines = make("textarea", {
    className: "db-field",
    rows: 2,
    placeholder: "dicebook1…",
    spellcheck: false,
  });
  private hide = make("input", { type: "checkbox", onchange: () => this.draw() });
  private chapter = make("select", { className: "db-field", onchange: () => this.update() });
  private size = make("b");
  private shown = div("db-report");
  private undo = button("Undo", () => this.decide());
  private tools = div(
    "db-row",
    make("label", {}, "Chapter ", this.chapter),
    button("Print", () => print()),
    button("Download CSV", () => this.download()),
    button("Start again", () => this.clear()),
    this.undo,
  );

  constructor(
    private marker: Marker,
    private root: HTMLElement,
  ) {
    const picker = filePicker({ multiple: true }, (files) => this.add(files.map((file) => sourceOf(file))));
    const choose = button("Choose files", () => picker.click(), "db-run");
    const invitation = line("Drop the files here, or a zip or a folder of them.");
    const box = make("label", {}, "Or paste the lines, with any chat around them", this.lines);
    const add = button("Add the lines", () => this.paste());
    const inbox = div("db-inbox", div("db-drop", invitation, choose, picker), div("db-paste", box, add));
    const hide = make("label", {}, this.hide, " Hide names");
    const bar = div("db-row db-bar-of-tools", this.size, hide, this.tools);
    root.classList.add("db-class");
    root.append(inbox, bar, this.said, this.shown);

    addEventListener(
      "dragover",
      (event) => event.dataTransfer?.types.includes("Files") && event.preventDefault(),
    );
    addEventListener("drop", (event) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      dropped(event.dataTransfer).then(
        (sources) => this.add(sources),
        () => this.said.replaceChildren("That folder could not be opened. Zip it, or choose its files."),
      );
    });
    addEventListener("beforeunload", (event) => {
      if (!marker.isEmpty || this.lines.value.trim()) event.preventDefault();
    });
    ignoreSecondClicks(this.shown);
    addEventListener("beforeprint", () => {
      for (const each of root.querySelectorAll<HTMLDetailsElement>(".db-rarer, .db-chapter")) {
        each.open = true;
        each.dispatchEvent(new Event("toggle"));
      }
    });
    marker.addEventListener("change", () => {
      if (marker.isEmpty) return;
      marker.isReady ? this.update() : this.said.replaceChildren(`${marker.status} The work is kept for it.`);
    });
    this.draw();
  }

  private async paste(): Promise<void> {
    const { value } = this.lines;
    if (!value.trim()) return this.said.replaceChildren("Paste the pupils’ lines in the box first.");
    this.pasted = { title: `Paste ${++this.pastes}`, value };
    await this.add([{ title: this.pasted.title, path: "", data: new Blob([value]) }]);
  }

  private async add(sources: Source[]): Promise<void> {
    this.unopened.push(...(await this.marker.add(sources)));
    await this.update();
  }

  /** With no decisions, take back the last. */
  private async decide(decisions?: Decisions): Promise<void> {
    const wasQuestion = Boolean(document.activeElement?.closest(".db-doubts"));
    if (decisions) this.marker.steps.push(decisions);
    else this.marker.steps.pop();
    this.shown.querySelector("dialog")?.close();
    this.shown.inert = true; // its buttons are about the list as it was
    await this.update();
    this.shown.inert = false;
    if (!decisions && !this.undo.hidden) return;
    const next = this.shown.querySelector<HTMLElement>(
      `:is(${wasQuestion ? ".db-doubts, " : ""}.db-roll) > summary`,
    );
    next?.focus({ preventScroll: true });
  }

  private async update(): Promise<void> {
    const turn = ++this.asked;
    this.said.replaceChildren(this.marker.isReady ? "Marking…" : this.marker.status);
    const report = await this.marker.ask<Report>(this.chapter.value);
    if (turn !== this.asked) return;
    if (typeof report === "string") return this.said.replaceChildren(`The work was not marked. ${report}`);
    const chosen = this.chapter.value;
    const titles = Object.entries({ "": "All chapters", ...report.titles });
    this.chapter.replaceChildren(...titles.map(([id, title]) => new Option(title, id, false, id === chosen)));
    const before = this.report?.pupils.length ?? 0;
    if (!before) this.opened.add(latest(report));
    const unopened = this.unopened.map((source) => ({
      source,
      text: "The browser could not open it.",
      left_out: true,
    }));
    this.report = { ...report, notes: [...unopened, ...report.notes] };
    this.draw();
    // Text that could not all be read stays in the box. One line at a time leaves the box in view.
    const isWhole = report.notes.every(
      (note) => !note.left_out || note.source.split(",")[0] !== this.pasted?.title,
    );
    if (isWhole && this.lines.value === this.pasted?.value) this.lines.value = "";
    if (report.pupils.length > before + 1) this.size.scrollIntoView({ behavior: "instant" });
  }

  private draw(): void {
    const { report } = this;
    const pupils = report?.pupils.map(({ name }) => name) ?? [];
    const names = new Names(pupils, this.hide.checked, this.lots);
    this.root.classList.toggle("db-no-names", names.areHidden);
    this.tools.hidden = !report;
    this.undo.hidden = !this.marker.steps.length;
    this.size.textContent = report ? counted(pupils.length, "pupil") : "";
    if (report) this.said.replaceChildren(pupils.length ? "" : "No work was found.");
    const decide = (decisions: Decisions) => this.decide(decisions);
    this.shown.replaceChildren(...(report ? sections({ report, names, decide }, this.opened) : []));
    typeset(this.shown);
  }

  private async download(): Promise<void> {
    const result = await this.marker.ask<{ csv: string }>(this.chapter.value, true);
    if (typeof result === "string") return this.said.replaceChildren(result);
    const href = URL.createObjectURL(new Blob([result.csv], { type: "text/csv" }));
    make("a", { href, download: "dicebook-marks.csv" }).click();
    this.said.replaceChildren("Look for dicebook-marks.csv in your downloads. It has the real names.");
  }

  private clear(): void {
    this.asked++;
    this.marker.clear();
    this.report = undefined;
    this.lines.value = "";
    this.chapter.replaceChildren();
    this.said.replaceChildren();
    this.unopened = [];
    this.opened.clear();
    this.draw();
  }
}

start<Data>((data, root) => {
  if (noPython) {
    const instead = "The command “dicebook marks” gives the same report.";
    return root.append(
      make("p", { className: "db-notice" }, `Work cannot be marked here, because ${noPython}. ${instead}`),
    );
  }
  showStatus();
  const marker = new Marker(data);
  new ClassPage(marker, root);
  marker.want();
});
