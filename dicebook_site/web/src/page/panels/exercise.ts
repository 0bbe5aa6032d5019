// A question that is answered with controls: marked and saved here, with no Python.
import { mark, presentText } from "../../marker";
import type { Exercise } from "../data";
import { div, make, same } from "../dom";
import { typeset } from "../load";
import { type Answer, changeAnswer, type Keeper, recordTry, savedAnswer, watchHelp } from "../work/answers";
import { pressEnter } from "./controls";

const BOXES = "input[type=text], textarea";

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
      (target as Element).closest(".db-points") ? this.ticked() : this.edited(),
    );
    panel.addEventListener("keydown", pressEnter);
    panel.addEventListener("click", ({ target }) => {
      const pressed = (target as Element).closest("button");
      if (pressed?.dataset.name === "check") this.check();
      else if (pressed?.matches(".db-cell")) {
        pressed.setAttribute("aria-pressed", String(pressed.getAttribute("aria-pressed") !== "true"));
        this.edited();
      }
    });
    store.addEventListener("change", () => this.restore(), { signal });
    store.addEventListener("replace", () => this.wipe(), { signal });
    this.restore();
    watchHelp(panel, store, exercise);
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

  /** Several boxes give a line each. */
  private get response(): string {
    const [picked] = this.all<HTMLInputElement>("input[type=radio]:checked");
    const typed = this.all<HTMLInputElement>(BOXES).map((box) => box.value);
    const cells = this.all<HTMLElement>(".db-cell[aria-pressed=true]").map(pair);
    return picked ? JSON.parse(picked.value) : typed.some(Boolean) ? typed.join("\n") : cells.join(", ");
  }

  private put(response: string): void {
    const boxes = this.all<HTMLInputElement>(BOXES);
    const lines = boxes.length > 1 ? response.split("\n") : [response];
    for (const [place, box] of boxes.entries()) {
      if (box.value !== (lines[place] ?? "")) box.value = lines[place] ?? "";
    }
    for (const radio of this.all<HTMLInputElement>("input[type=radio]")) {
      radio.checked = JSON.parse(radio.value) === presentText(this.exercise.marking, response);
    }
    for (const cell of this.all<HTMLElement>(".db-cell")) {
      cell.setAttribute("aria-pressed", String(response.includes(pair(cell))));
    }
  }

  private say(verdict?: HTMLElement, faultyEntry?: number): void {
    this.panel.querySelector(".db-feedback")?.replaceChildren(verdict ?? "");
    for (const [place, box] of this.all(BOXES).entries()) {
      box.toggleAttribute("aria-invalid", false);
      if (place === faultyEntry) box.setAttribute("aria-invalid", "true");
    }
    if (verdict) typeset(verdict);
  }

  /** Show the verdict on what the controls hold, and return the status to save. */
  private judge(): Answer["status"] {
    const { marking, level } = this.exercise;
    const { status, html, entry } = mark(marking, this.response);
    const marked = status === "near" ? "wrong" : status;
    const saved = marked === "unreadable" ? "draft" : level === "guess" ? "guessed" : marked;
    const verdict = make("div", { className: `db-verdict db-${saved}`, innerHTML: html });
    if (marking.form === "why" && saved === "written") verdict.append(this.tickList(marking.points));
    this.say(verdict, entry);
    return saved;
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

  private check(): void {
    const status = this.judge();
    if (status === "draft") return;
    this.saving(() => recordTry(this.store, this.exercise, { response: this.response, status }));
  }

  private edited(): void {
    this.say();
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
    this.say();
    if (!saved?.response) return;
    if (saved.question !== this.exercise.fingerprint) {
      const gone = this.response === saved.response ? "" : ` You had “${saved.response.slice(0, 200)}”.`;
      this.say(div("db-verdict", `This question has changed.${gone}`));
    } else if (saved.status !== "draft") {
      const status = this.judge();
      if (status !== saved.status && this.response === saved.response) this.change({ status });
    }
  }

  /** Leave nothing of the last reader. A new box has no typing for Ctrl+Z to bring back. */
  private wipe(): void {
    for (const box of this.all(BOXES)) box.replaceWith(box.cloneNode());
    this.shown = undefined;
    this.isSaving = false;
    this.put("");
    this.say();
  }
}

function pair(cell: HTMLElement): string {
  return `(${cell.dataset.name?.replace(",", ", ")})`;
}
