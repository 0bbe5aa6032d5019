// A question that is answered with controls: marked and saved here, with no Python.
import { mark, presentText } from "../../marker";
import { isEmpty, split, toCheck } from "../../marker/parts";
import type { Verdict } from "../../marker/scheme";
import { wording } from "../../marker/tidying";
import type { Exercise } from "../data";
import { div, make, same } from "../dom";
import { typeset } from "../load";
import { type Answer, changeAnswer, type Keeper, recordTry, savedAnswer, watchHelp } from "../work/answers";
import { isAnswered } from "../work/first-go";
import { pressEnter } from "./controls";
import { offerExample } from "./example";

const STARTER = ".db-starters button";
const BOXES = "input[type=text], textarea";
/** Each gives a line of the response. */
const FIELDS = `${BOXES}, [role=radiogroup]`;

export class ExerciseForm {
  /** The part of the saved answer that the controls show. */
  private shown?: unknown;
  private isSaving = false;
  private listening = new AbortController();

  constructor(
    private exercise: Exercise,
    private panel: HTMLElement,
    private store: Keeper,
  ) {
    const { signal } = this.listening;
    panel.addEventListener("input", ({ target }) =>
      (target as Element).closest(".db-points") ? this.ticked() : this.edited(target as Element),
    );
    panel.addEventListener("keydown", pressEnter);
    panel.addEventListener("click", ({ target }) => {
      const pressed = (target as Element).closest("button");
      if (pressed?.dataset.name?.startsWith("check")) this.check(pressed);
      else if (pressed?.matches(STARTER)) this.start(pressed);
      else if (pressed?.matches(".db-cell")) {
        pressed.setAttribute("aria-pressed", String(pressed.getAttribute("aria-pressed") !== "true"));
        this.edited(pressed);
      }
    });
    store.addEventListener("change", () => this.restore(), { signal });
    store.addEventListener("replace", () => this.wipe(), { signal });
    this.restore();
    const offerHelp = offerExample(exercise, panel, store);
    for (const type of ["change", "replace"])
      store.addEventListener(type, () => offerHelp(type === "replace"), { signal });
    offerHelp();
    // Once each part has had its first answer, reading the solution must not take away the marks.
    watchHelp(
      panel,
      store,
      exercise,
      () => this.parts.length > 1 && isAnswered(exercise.marking, this.saved),
    );
  }

  remove(): void {
    this.listening.abort();
    this.panel.remove();
  }

  private get saved(): Answer | undefined {
    return savedAnswer(this.store, this.exercise);
  }

  private all<Kind extends Element>(selector: string): Kind[] {
    return [...this.panel.querySelectorAll<Kind>(selector)];
  }

  /** Each has its own feedback. A question with no parts is its own only part. */
  private get parts(): Element[] {
    const parts = this.all(".db-part");
    return parts.length ? parts : [this.panel];
  }

  private get response(): string {
    const lines: string[] = this.all<HTMLInputElement>(FIELDS).map(
      (field) => field.value ?? JSON.parse(field.querySelector<HTMLInputElement>(":checked")?.value ?? '""'),
    );
    const cells = this.all<HTMLElement>(".db-cell[aria-pressed=true]").map(pair);
    return lines.some(Boolean) ? lines.join("\n") : cells.join(", ");
  }

  private put(response: string): void {
    const fields = this.all<HTMLInputElement>(FIELDS);
    const lines = fields.length > 1 ? response.split("\n") : [presentText(this.exercise.marking, response)];
    for (const [place, field] of fields.entries()) {
      const line = lines[place] ?? "";
      if (field.matches(BOXES) && field.value !== line) field.value = line;
      for (const radio of field.querySelectorAll("input")) radio.checked = JSON.parse(radio.value) === line;
    }
    for (const cell of this.all<HTMLElement>(".db-cell")) {
      cell.setAttribute("aria-pressed", String(response.includes(pair(cell))));
    }
  }

  private statusOf({ status }: Verdict): Answer["status"] {
    if (status === "unreadable") return "draft";
    if (this.exercise.level === "guess") return "guessed";
    return status === "near" ? "wrong" : status;
  }

  /** Show the verdict on each part that still holds what was checked, and return the status to save. */
  private judge(checked: string): Answer["status"] {
    const { marking } = this.exercise;
    const whole = mark(marking, checked);
    const [then, now] = [split(marking, checked), split(marking, this.response)];
    for (const [place, part] of this.parts.entries()) {
      const verdict = whole.parts ? then[place] === now[place] && whole.parts[place] : whole;
      if (!verdict) continue;
      const said = make("div", {
        className: `db-verdict db-${this.statusOf(verdict)}`,
        innerHTML: verdict.html,
      });
      if (marking.form === "why" && verdict.status === "written") said.append(this.tickList(marking.points));
      say(part, said, verdict.entry);
    }
    return this.statusOf(whole);
  }

  private tickList(points: string[]): HTMLElement {
    const ticks = points.map((point, place) => {
      const tick = make("input", { type: "checkbox", checked: this.saved?.ticked?.includes(place) });
      return make("label", {}, tick, point);
    });
    return div("db-points", ...ticks);
  }

  private ticked(): void {
    const ticks = this.all<HTMLInputElement>(".db-points input");
    this.change({ ticked: ticks.flatMap((tick, place) => (tick.checked ? place : [])) });
  }

  /** Add a sentence starter to a written reason, once, on a line of its own. */
  private start(pressed: Element): void {
    const [box] = this.all<HTMLTextAreaElement>("textarea");
    if (!box) return;
    const written = box.value.trimEnd();
    if (!written.endsWith(wordsOf(pressed))) box.value = `${written}\n${wordsOf(pressed)} `.trimStart();
    box.focus();
    box.setSelectionRange(box.value.length, box.value.length);
    this.edited(box);
  }

  private check(pressed: Element): void {
    const { exercise, store, response, saved } = this;
    const starters = this.all(STARTER).map(wordsOf);
    if (starters.length && !starters.reduce((rest, each) => rest.replaceAll(each, ""), response).trim()) {
      say(this.panel, div("db-verdict", wording.says.noReason));
      return;
    }
    const part = pressed.closest(".db-part");
    const place = this.parts.indexOf(part as Element);
    if (part && isEmpty(split(exercise.marking, response)[place] ?? "")) {
      say(part, div("db-verdict", wording.says.noPart));
      return;
    }
    const last = saved?.question === exercise.fingerprint ? saved.history.at(-1) : "";
    const checked = toCheck(exercise.marking, last ?? "", response, place);
    const status = this.judge(checked);
    if (status === "draft") return;
    this.saving(() => recordTry(store, exercise, { response: checked, status }));
    if (checked !== response) this.change({ response, status: "draft" });
  }

  private edited(control: Element): void {
    say(control.closest(".db-part") ?? this.panel);
    // A guess stands until another is made.
    const stands = this.saved?.status === "guessed" && this.saved.question === this.exercise.fingerprint;
    if (!stands) this.change({ response: this.response, status: "draft" });
  }

  private change(changes: Partial<Answer>): void {
    this.saving(() => changeAnswer(this.store, this.exercise, changes));
  }

  private saving(save: () => void): void {
    this.isSaving = true;
    save();
    this.isSaving = false;
  }

  /** Take up an answer from an earlier visit or another tab. Its mark is never trusted. */
  private restore(): void {
    const { saved } = this;
    const shown = saved?.response ? [saved.question, saved.response, saved.status, saved.ticked] : undefined;
    const isShown = this.isSaving || same(shown, this.shown);
    this.shown = shown;
    if (isShown) return;
    this.put(saved?.response ?? "");
    for (const part of this.parts) say(part);
    if (!saved?.response) return;
    if (saved.question !== this.exercise.fingerprint) {
      const gone = this.response === saved.response ? "" : ` You had “${saved.response.slice(0, 200)}”.`;
      say(this.panel, div("db-verdict", `This question has changed.${gone}`));
    } else if (saved.status !== "draft") {
      const status = this.judge(this.response);
      if (status !== saved.status && this.response === saved.response) this.change({ status });
    } else if (this.parts.length > 1) this.judge(saved.history.at(-1) ?? "");
  }

  /** Leave nothing of the last reader. A new box has no typing for Ctrl+Z to bring back. */
  private wipe(): void {
    for (const box of this.all(BOXES)) box.replaceWith(box.cloneNode());
    this.shown = undefined;
    this.isSaving = false;
    this.put("");
    for (const part of this.parts) say(part);
  }
}

function say(part: Element, verdict?: HTMLElement, faultyEntry?: number): void {
  part.querySelector(".db-feedback")?.replaceChildren(verdict ?? "");
  for (const [place, box] of part.querySelectorAll(BOXES).entries()) {
    box.toggleAttribute("aria-invalid", false);
    if (place === faultyEntry) box.setAttribute("aria-invalid", "true");
  }
  if (verdict) typeset(verdict);
}

const wordsOf = (starter: Element) => (starter.textContent ?? "").replace(/ …$/, "");

function pair(cell: HTMLElement): string {
  return `(${cell.dataset.name?.replace(",", ", ")})`;
}
