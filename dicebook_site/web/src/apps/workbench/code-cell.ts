// A code cell of the reader's own. What it gave is saved beside it, as text.
import { type Actions, Cell, type Result } from "../../page/cells/cell";
import type { Notebook } from "../../page/cells/notebook";
import { text } from "../../page/cells/outputs";
import { div, make, whenWanted } from "../../page/dom";
import { type Bench, clipped } from "../../page/work/bench";
import type { Store } from "../../page/work/store";
import type { Output } from "../../protocol";
import { asText } from "./ipynb";

export class CodeCell extends Cell {
  private outputs: Output[] = [];
  /** What the output would have to come from, to be current. */
  private basis = "";
  /** The saved output that the screen agrees with. */
  private shown?: string;

  constructor(
    id: string,
    private bench: Bench,
    private store: Store,
    actions: Actions,
  ) {
    const element = div("cell", div("cell_input", make("pre", { tabIndex: 0 })));
    super({ id, kind: "code", source: "" }, element, "Python code", actions);
    whenWanted(element, () => this.code.edit());
  }

  override review(basis: string): void {
    this.basis = basis;
    const output = this.bench.find(this.data.id)?.output;
    if (!this.busy && output !== this.shown) {
      this.shown = output;
      if (output === undefined) this.outdate();
      else this.showBuiltOutput(); // another tab ran it, so its text takes over
    }
    super.review(basis);
  }

  override sink(notebook: Notebook): ReturnType<Cell["sink"]> {
    const sink = super.sink(notebook);
    const outputs: Output[] = [];
    this.outputs = outputs;
    const add = (output: Output) => {
      outputs.push(output);
      sink.add(output);
    };
    const clear = () => {
      outputs.length = 0;
      sink.clear();
    };
    return { ...sink, add, clear };
  }

  override finish(result: Result): void {
    super.finish(result);
    const isWhole = result.state === "ok" || result.state === "error";
    if (!isWhole || result.basis !== this.basis) return;
    this.shown = clipped(asText(this.outputs));
    this.bench.keepOutput(this.data.id, this.shown);
  }

  protected get saved(): string {
    return this.bench.find(this.data.id)?.source ?? "";
  }

  protected save(source: string): void {
    this.bench.write(this.data.id, source);
  }

  protected lastOutput(): Node | undefined {
    if (this.shown === undefined) return undefined;
    return this.shown ? text(this.shown) : new DocumentFragment();
  }

  /** An answer counts only in its chapter, where the page sees each try and hint. */
  protected keep(_source: string, shelf: "answers" | "data", key: string, value: unknown): void {
    if (shelf === "data") this.store.save(shelf, key, value);
  }
}
