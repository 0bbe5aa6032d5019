// Run the reader's code, in a Python of its own that Stop can end without harm to the explorers.
// A cell is marked as done only if running the page's present code from the top would give its output.
import type { Outcome } from "../../protocol";
import { elementOf, type PageData } from "../data";
import { whenWanted } from "../dom";
import { notify, setState } from "../status";
import type { Store } from "../work/store";
import { Cell } from "./cell";
import { Notebook } from "./notebook";
import { isCodeHidden } from "./switch";

const NO_MATPLOTLIB = "matplotlib could not be fetched from the internet, so nothing new was drawn.";

/** A cell that has run since the variables were last dropped. It is `whole` if its present code ran to the end. */
interface Step {
  cell: Cell;
  source: string;
  whole: boolean;
}

export class Runner {
  private cells: Cell[] = [];
  private notebook?: Notebook;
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
    private page: PageData,
    private store: Store,
  ) {
    const actions = {
      run: (cell: Cell) => this.request(cell),
      stop: () => this.stop(),
      review: () => this.review(),
      asked: (id: string) =>
        page.cells.find(({ exercise }) => exercise?.form === "function" && exercise.id === id)?.exercise,
      restart: (cell: Cell) => {
        this.waiting.add(cell);
        this.stop("Python has forgotten every variable. The next Run starts from the top.");
      },
    };
    for (const data of page.cells.filter(({ kind }) => kind === "code" || kind === "figure")) {
      const element = elementOf(data);
      const label = `Python code, cell ${this.cells.length + 1}`;
      if (element?.querySelector(".cell_input"))
        this.cells.push(new Cell(data, element, label, store, actions));
    }
    store.addEventListener("change", () => this.load());
    store.addEventListener("replace", () => {
      this.stop();
      this.load(true);
    });
    addEventListener("code", () => isCodeHidden() && this.showBuiltOutputs());
    this.load();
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

  private review(): void {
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

  private request(cell: Cell): void {
    const { stops } = this;
    this.waiting.add(cell);
    cell.setState("waiting", "Waiting for Python…");
    if (!this.hasEditors) for (const each of this.cells) whenWanted(each.element, () => each.code.edit());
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
    const text = isAbove ? "A cell above, which you changed, is still running." : "Your code is running.";
    const stop = () => {
      this.stop();
      if (isAbove) reveal(running);
    };
    notify("busy", { text, action: [isAbove ? "Stop it and show it" : "Stop it", stop] });
  }

  private stop(note = "Stopped. The next Run starts Python afresh."): void {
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

  private async runUpTo(target: Cell, stops: number, mayFetch = true): Promise<void> {
    const above = this.above(target);
    const notebook = stops === this.stops && (await this.prepare(above, stops));
    if (!notebook) return;
    for (const cell of above.slice(this.steps.length)) {
      if (notebook.ended) return;
      const isKnown = this.failed.get(cell) === cell.source;
      target.setState(
        "waiting",
        `Running ${cell.edited ? "a cell that you changed," : "the cells"} above first…`,
      );
      if ((await this.run(cell, notebook, this.stopped.get(cell) === cell.source)) === "error" && !isKnown) {
        const note = "A cell above has an error. Mend or reset it, or press Run again to go on.";
        this.waiting.delete(target);
        target.abandon(note, this.basis(target));
        this.review();
        return reveal(cell);
      }
    }
    if (notebook.ended) return;
    this.stopped.delete(target);
    // Only a cell that the reader chose may go to the internet for matplotlib.
    if ((await this.run(target, notebook, false)) !== "matplotlib" || !mayFetch) return;
    this.waiting.add(target);
    target.setState("running", "Fetching matplotlib from the internet…");
    const outcome = await notebook.ask({ type: "matplotlib" });
    if (outcome === "ok") return this.runUpTo(target, stops, false);
    if (outcome === "ended") return;
    this.waiting.delete(target);
    if (target.data.kind === "figure") target.showBuiltOutput();
    const basis = this.basis(target);
    target.finish({ basis, state: basis ? "stale" : "error", note: NO_MATPLOTLIB });
    this.review();
  }

  /** Run one cell, or else the book's own code in place of an edit that is to be `avoided`. */
  private async run(cell: Cell, notebook: Notebook, avoided: boolean): Promise<Outcome | "ended"> {
    const { source, data } = cell;
    const basis = this.basis(cell);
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
    if (avoided)
      cell.finish({
        basis,
        state: "stale",
        note: "You stopped this code, so the book's own ran in its place.",
      });
    else if (outcome === "matplotlib")
      cell.finish({ basis, state: "stale", note: "Skipped, because it draws with matplotlib." });
    else if (outcome === "error") cell.finish({ basis, state: "error", note: "" });
    else if (isSound) cell.finish({ basis, state: "ok", note: "Done" });
    else
      cell.finish({ basis, state: "stale", note: "This ran, but a cell above did not, so it may be wrong." });
    this.review();
    return outcome;
  }
}

function reveal({ element }: Cell): void {
  element.closest("details")?.setAttribute("open", "");
  element.querySelector("details")?.setAttribute("open", "");
  element.scrollIntoView({ block: "center" });
}
