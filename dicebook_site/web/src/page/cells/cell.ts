// One visible code cell, of the book or of the workbench: its code, its buttons and its output.
import type { Output } from "../../protocol";
import type { CellData } from "../data";
import { button, div, ignoreSecondClicks, line, make } from "../dom";
import { keepAccessible } from "./access";
import { Code } from "./code";
import type { Notebook, Sink } from "./notebook";
import { draw, troubleIn } from "./outputs";

export type CellState = "idle" | "waiting" | "running" | "ok" | "error" | "stale";

export interface Actions {
  run(cell: Cell): void;
  stop(): void;
  restart(cell: Cell): void;
  review(): void;
}

/** What the output came from, and how that went. */
export interface Result {
  /** The edits in this cell and those above it. It is "" for the book's own code. */
  basis: string;
  state: CellState;
  note: string;
}

const BUILT: Result = { basis: "", state: "idle", note: "" };
const RUN_IT = "Run it to see its output.";
const KEYS = "Tab indents, and Shift+Tab goes back. Shift+Enter runs. Esc then Tab leaves the code.";

export abstract class Cell {
  readonly code: Code;
  busy = false;
  private result = BUILT;
  private built: Node[];
  private output: HTMLElement;
  private message = make("span", { className: "db-cell-note" });
  protected runButton: HTMLButtonElement;
  private stopButton: HTMLButtonElement;
  protected restartButton: HTMLButtonElement;

  constructor(
    readonly data: CellData,
    readonly element: HTMLElement,
    label: string,
    protected actions: Actions,
  ) {
    this.output = element.querySelector(".cell_output") ?? element.appendChild(div("cell_output"));
    this.built = [...this.output.childNodes];
    const input = element.querySelector(".cell_input") as Element;
    const run = () => {
      this.message.role = "status"; // only a cell that the reader has run speaks up
      if (!this.busy) actions.run(this);
    };
    const note = (text: string) => this.message.replaceChildren(text);
    const change = () => this.save(this.source);
    this.code = new Code(input, data.source, label, { change, run, note });
    this.runButton = button("Run", run, "db-run");
    this.stopButton = button("Stop", () => actions.stop(), "db-stop");
    this.restartButton = button("Restart", () => actions.restart(this), "db-restart");
    this.restartButton.title = "Start Python afresh. Your code stays as it is.";
    const edit = button("Edit", () => this.code.edit(this.source.length), "db-edit");
    const buttons = [this.runButton, this.stopButton, edit, this.restartButton];
    const keys = make("span", { className: "db-cell-note db-keys" }, KEYS);
    const bar = input.appendChild(div("db-cell-bar", ...buttons, this.message, keys));
    ignoreSecondClicks(bar);
    keepAccessible(this.output);
    const watch = () => !this.busy && this.result.state === "ok" && actions.review();
    new MutationObserver(watch).observe(this.output, { subtree: true, childList: true });
  }

  /** The code as it is saved. */
  protected abstract get saved(): string;
  protected abstract save(source: string): void;
  /** What is saved of how the saved code did when it last ran. */
  protected abstract lastOutput(): Node | undefined;
  /** Keep something that a run of `source` has asked to have kept. */
  protected abstract keep(source: string, ...kept: Parameters<Sink["save"]>): void;

  get source(): string {
    return this.code.text;
  }

  get edited(): boolean {
    return this.source !== this.data.source;
  }

  /** Show the code that is saved, which another tab may have changed. */
  load(isNewReader = false): void {
    const source = this.saved;
    if (source !== this.source || isNewReader)
      this.code.show(source, source === this.data.source, !isNewReader);
    if (isNewReader) this.showBuiltOutput();
  }

  /** Show whether the output is what the page's present code would give. */
  review(basis: string): void {
    if (this.busy) return;
    if (basis !== this.result.basis && !basis) this.showBuiltOutput();
    if (this.result === BUILT && this.edited) this.showLastOutput(basis);
    const why = this.edited ? "Your edit. " : "Code above has changed. ";
    if (basis === this.result.basis) this.showResult();
    else if (!this.edited && !this.output.hasChildNodes()) this.setState("idle");
    else this.setState("stale", `${this.data.source && why}${RUN_IT}`);
  }

  finish(result: Result): void {
    this.result = result;
    this.busy = false;
  }

  /** Give up waiting or running, with the output as it then is. */
  abandon(note: string, basis: string): void {
    const wasRunning = this.element.dataset.state === "running";
    const isCurrent = !wasRunning && this.result.basis === basis && this.result.state !== "stale";
    this.finish({ basis, note, state: isCurrent || !this.output.hasChildNodes() ? "idle" : "stale" });
  }

  setState(state: CellState, message = ""): void {
    this.busy = state === "waiting" || state === "running";
    this.element.dataset.state = state;
    this.runButton.ariaDisabled = String(this.busy);
    if (!this.busy && document.activeElement === this.stopButton) this.runButton.focus();
    this.stopButton.hidden = !this.busy;
    if (this.message.textContent !== message) this.message.textContent = message;
    if (!this.busy) this.output.style.minHeight = "";
  }

  /** Somewhere for a run to put its output. The old output stays until the first new one, or `finish`. */
  sink(notebook: Notebook): Sink & { finish(): Promise<unknown> } {
    const drawing: Promise<void>[] = [];
    const { source } = this;
    let isOld = true;
    const clear = () => {
      if (this.busy) this.output.style.minHeight = `${this.output.offsetHeight}px`;
      this.output.replaceChildren();
      isOld = false;
    };
    return {
      clear,
      add: (output: Output) => {
        if (isOld) clear();
        drawing.push(draw(output, this.output, notebook));
      },
      note: (text) => this.message.replaceChildren(text),
      save: (...kept) => this.keep(source, ...kept),
      finish() {
        if (isOld) clear();
        return Promise.allSettled(drawing);
      },
    };
  }

  /** Remove any widgets that this cell made, since their variables have gone. */
  dropWidgets(): void {
    for (const widget of this.output.querySelectorAll(".output > .jupyter-widgets")) {
      widget.replaceWith(line("Run this cell again to bring its widget back."));
    }
  }

  /** The output stays, but no longer counts as current. */
  protected outdate(): void {
    if (this.result !== BUILT) this.result = { ...this.result, state: "stale", note: RUN_IT };
  }

  showBuiltOutput(): void {
    this.output.replaceChildren(...this.built);
    this.result = BUILT;
  }

  private showLastOutput(basis: string): void {
    const output = this.lastOutput();
    if (!output) return;
    this.output.replaceChildren(output);
    this.result = { basis, state: "idle", note: "From its last run" };
  }

  /** Code can run to its end and still show an error, and a widget can show one long afterwards. */
  private showResult(): void {
    const { state, note } = this.result;
    const trouble = state === "ok" ? troubleIn(this.output) : undefined;
    if (trouble === "error") this.setState("error", "There is an error below.");
    else if (trouble) this.setState("ok", "This ran. Read the message below.");
    else this.setState(state, note);
    this.element.classList.toggle("db-has-message", Boolean(trouble));
  }
}
