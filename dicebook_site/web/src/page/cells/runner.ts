// Run the reader's code, in a Python of its own that Stop can end without harm to the explorers.
// A cell is marked as done only if running the page's present code from the top would give its output.
import type { Outcome } from "../../protocol";
import type { PageData } from "../data";
import { whenWanted } from "../dom";
import { notify, setState } from "../status";
import type { Store } from "../work/store";
import type { Actions, Cell, CellState } from "./cell";
import { Notebook } from "./notebook";
import { isCodeHidden } from "./switch";

const NO_MATPLOTLIB = "matplotlib could not be fetched from the internet, so nothing new was drawn.";

/** A cell that has run since the variables were last dropped. It is `whole` if its present code ran to the end. */
interface Step {
  cell: Cell;
  source: string;
  whole: boolean;
}

export class Runner implements Actions {
  private cells: Cell[] = [];
  private notebook?: Notebook;
  /** The last Python that tried to fetch matplotlib. If that failed, it has a stand-in for bar charts. */
  private fetchedIn?: Notebook;
  private steps: Step[] = [];
  /** Code that the reader had to stop, or has seen fail. Running a later cell does not halt at it again. */
  private stopped = new Map<Cell, string>();
  private failed = new Map<Cell, string>();
  private waiting = new Set<Cell>();
  private queue = Promise.resolve();
  /** Counts the stops, so that a run can tell that it has been called off. */
  private stops = 0;
  private hasEditors = false;

  constructor(
    private page: Pick<PageData, "runtime" | "functions">,
    private store: Store,
  ) {
    store.addEventListener("change", () => this.load());
    store.addEventListener("replace", () => {
      this.stop();
      this.load(true);
    });
    addEventListener("code", () => isCodeHidden() && this.showBuiltOutputs());
  }

  /** Run these cells from now on, in this order. A run that was to use other code is called off. */
  arrange(cells: Cell[]): void {
    const bases = () => [...this.waiting].map((cell) => this.cells.includes(cell) && this.basis(cell)).join();
    const before = bases();
    if (this.hasEditors) for (const cell of cells) if (!this.cells.includes(cell)) offerEditor(cell);
    this.cells = cells;
    if (bases() !== before) this.stop();
    this.load();
  }

  restart(cell: Cell): void {
    this.waiting.add(cell);
    this.stop("Python has forgotten every variable. The next Run starts from the top.");
  }

  /** Beside the book's words and with no code in sight, the output of an edit would mislead. */
  private showBuiltOutputs(): void {
    if (this.waiting.size) this.stop();
    for (const cell of this.cells) cell.showBuiltOutput();
    this.review();
  }

  private load(isNewReader = false): void {
    for (const cell of this.cells) cell.load(isNewReader);
    this.review();
  }

  review(): void {
    for (const cell of this.cells) cell.review(this.basis(cell));
  }

  /** The cells that a cell depends on. None depends on a figure. */
  private above(cell: Cell): Cell[] {
    return this.cells.slice(0, this.cells.indexOf(cell)).filter(({ data }) => data.kind === "code");
  }

  private basis(cell: Cell): string {
    const edited = [...this.above(cell), cell].filter((each) => each.edited);
    return edited.map(({ data, source }) => JSON.stringify([data.id, source])).join();
  }

  run(cell: Cell): void {
    const { stops } = this;
    this.waiting.add(cell);
    cell.setState("waiting", "Waiting for Python…");
    if (!this.hasEditors) this.cells.forEach(offerEditor);
    this.hasEditors = true;
    this.queue = this.queue.then(() => this.runUpTo(cell, stops)).catch(console.error);
  }

  private start(): Notebook {
    const notebook = new Notebook(this.page.runtime, this.store, this.page.functions);
    notebook.onfailure = (text) => this.callOff(`${text} Run tries again.`);
    // The loop may be in a cell far above, or in a widget's callback, which has no Stop button.
    let timer: ReturnType<typeof setTimeout> | undefined;
    notebook.onbusy = (busy) => {
      clearTimeout(timer);
      notify("busy");
      if (busy) timer = setTimeout(() => this.offerToStop(), 3000);
    };
    document.documentElement.dataset.cells = "started";
    return notebook;
  }

  private offerToStop(): void {
    const running = this.cells.find(({ element }) => element.dataset.state === "running");
    const isAbove = running?.edited && this.waiting.size > 1;
    const text = isAbove ? "A cell above, with your own code, is still running." : "Your code is running.";
    const stop = () => {
      this.stop();
      if (isAbove) reveal(running);
    };
    notify("busy", { text, action: [isAbove ? "Stop it and show it" : "Stop it", stop] });
  }

  stop(note = "Stopped. The next Run starts Python afresh."): void {
    for (const cell of this.waiting) {
      if (cell.edited && cell.element.dataset.state === "running") this.stopped.set(cell, cell.source);
    }
    this.notebook?.end();
    this.callOff(note);
  }

  private callOff(note: string): void {
    this.stops++;
    this.steps = [];
    for (const cell of this.waiting) cell.abandon(note, this.basis(cell));
    this.waiting.clear();
    for (const cell of this.cells) cell.dropWidgets();
    this.review();
  }

  /** A Python in which nothing has run but the first few of these cells, as they now stand. */
  private async prepare(above: Cell[], stops: number): Promise<Notebook | undefined> {
    if (!this.steps.every(({ cell, source }, place) => cell === above[place] && source === cell.source)) {
      this.steps = [];
      for (const cell of this.cells) cell.dropWidgets();
      if ((await this.notebook?.ask({ type: "forget" })) !== "ok") this.notebook?.end();
    }
    if (stops !== this.stops) return undefined;
    if (!this.notebook || this.notebook.ended) {
      if (this.notebook) setState(this.notebook, "idle");
      this.notebook = this.start();
    }
    await this.notebook.started;
    return this.notebook;
  }

  private async runUpTo(target: Cell, stops: number, fetches = false): Promise<void> {
    const above = this.above(target);
    const notebook = stops === this.stops && (await this.prepare(fetches ? [] : above, stops));
    if (!notebook || notebook.ended) return;
    if (fetches) {
      this.fetchedIn = notebook;
      target.setState("waiting", "Fetching matplotlib from the internet…");
      await notebook.ask({ type: "matplotlib" });
    }
    this.stopped.delete(target);
    for (const cell of [...above.slice(this.steps.length), target]) {
      if (notebook.ended) return;
      const isKnown = this.failed.get(cell) === cell.source;
      const which = cell.edited && cell.data.source ? "a cell that you changed," : "the cells";
      if (cell !== target) target.setState("waiting", `Running ${which} above first…`);
      // Once a fetch has failed, only a cell that the reader chose tries again.
      const mayFetch = !fetches && (cell === target || this.fetchedIn !== notebook);
      const outcome = await this.runOne(cell, notebook, mayFetch);
      if (outcome === "matplotlib" && mayFetch) {
        this.waiting.add(target);
        target.setState("waiting", "Waiting for Python…");
        return this.runUpTo(target, stops, true);
      }
      if (outcome === "error" && !isKnown && cell !== target) {
        const note = "A cell above has an error. Mend it, or press Run again to go on.";
        this.waiting.delete(target);
        target.abandon(note, this.basis(target));
        this.review();
        return reveal(cell);
      }
    }
  }

  /** Run one cell or, in place of an edit that the reader had to stop, the book's own code. */
  private async runOne(cell: Cell, notebook: Notebook, mayFetch: boolean): Promise<Outcome | "ended"> {
    const { source, data } = cell;
    const basis = this.basis(cell);
    const avoided = this.stopped.get(cell) === source;
    // The reader may have gone on typing in a cell above while it ran.
    const isSound = this.steps.every((step) => step.whole && step.source === step.cell.source);
    this.waiting.add(cell);
    cell.setState("running", "Running…");
    const sink = cell.sink(notebook);
    const outcome = await notebook.ask(
      { type: "run", code: avoided ? data.source : source, answers: data.answers },
      sink,
    );
    if (outcome === "ok" || outcome === "error") await sink.finish();
    if (notebook.ended) return "ended";
    this.waiting.delete(cell);
    this.steps.push({ cell, source, whole: outcome === "ok" && !avoided });
    if (outcome === "error") this.failed.set(cell, source);
    const finish = (state: CellState, note = "") => cell.finish({ basis, state, note });
    if (outcome === "matplotlib" && data.kind === "figure") cell.showBuiltOutput();
    if (avoided)
      finish(
        "stale",
        `You stopped this code, so ${data.source ? "the book's own ran in its place" : "it was left out"}.`,
      );
    else if (outcome === "matplotlib")
      finish(basis || mayFetch ? "stale" : "error", mayFetch ? "" : NO_MATPLOTLIB);
    else if (outcome === "error") finish("error");
    else if (isSound) finish("ok", "Done");
    else finish("stale", "This ran, but a cell above did not, so it may be wrong.");
    this.review();
    return outcome;
  }
}

function offerEditor(cell: Cell): void {
  whenWanted(cell.element, () => cell.code.edit());
}

function reveal({ element }: Cell): void {
  element.closest("details")?.setAttribute("open", "");
  element.querySelector("details")?.setAttribute("open", "");
  element.scrollIntoView({ block: "center" });
}
