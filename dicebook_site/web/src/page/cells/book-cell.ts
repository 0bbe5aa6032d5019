// A cell of a chapter. The reader's edit can be reset, and may answer an exercise.
import { type CellData, elementOf, type PageData } from "../data";
import { button, div } from "../dom";
import { type Answer, type Asked, recordTry, savedAnswer } from "../work/answers";
import type { Store } from "../work/store";
import { type Actions, Cell } from "./cell";
import { Edits } from "./edits";

export function bookCells(page: PageData, store: Store, actions: Actions): Cell[] {
  return page.cells
    .filter((data) => ["code", "figure"].includes(data.kind) && elementOf(data)?.querySelector(".cell_input"))
    .map((data, place) => new BookCell(data, `Python code, cell ${place + 1}`, page, store, actions));
}

class BookCell extends Cell {
  private edits: Edits;
  private resetButton = button("Reset", () => this.reset());
  private undoButton = button("Undo reset", () => this.undo());

  constructor(
    data: CellData,
    label: string,
    private page: PageData,
    private store: Store,
    actions: Actions,
  ) {
    super(data, elementOf(data) as HTMLElement, label, actions);
    this.edits = new Edits(data, store);
    this.resetButton.title = "Go back to the book's own code";
    this.undoButton.title = "Bring back the code that you had before";
    this.restartButton.before(this.resetButton, this.undoButton);
  }

  override review(basis: string): void {
    this.resetButton.hidden = !this.edited;
    this.undoButton.hidden = !this.edits.aside.length;
    this.undoButton.textContent = this.edited ? "Earlier code" : "Undo reset";
    super.review(basis);
  }

  protected get saved(): string {
    return this.edits.code;
  }

  protected save(source: string): void {
    this.edits.save(source);
  }

  protected lastOutput(): Node | undefined {
    const asked = this.asked(this.data.answers?.[0] ?? "");
    const answer = asked && savedAnswer(this.store, asked);
    if (answer?.question !== asked?.fingerprint) return undefined; // it was for another question
    if (answer?.status !== "right" && answer?.status !== "wrong") return undefined;
    const words = `${answer.status === "right" ? "Right." : "Not yet."} ${answer.response}`;
    return div("db-checked", div(`db-verdict db-${answer.status}`, words));
  }

  /** A mark is for the code that earned it, so it notes its cell and goes when that changes. */
  protected keep(source: string, shelf: "answers" | "data", key: string, value: unknown): void {
    if (shelf !== "answers") this.store.save(shelf, key, value);
    else if (source === this.source) {
      const { question: fingerprint, response, status } = value as Answer;
      recordTry(this.store, this.asked(key) ?? { id: key, fingerprint }, {
        response,
        status,
        cell: this.data.id,
      });
    }
  }

  /** The page's question that asks for code, if it has one with this id. */
  private asked(id: string): Asked | undefined {
    return this.page.cells.find(({ exercise }) => exercise?.form === "function" && exercise.id === id)
      ?.exercise;
  }

  /** The editor follows what is saved, so these two change only that. */
  private reset(): void {
    if (this.busy) this.actions.stop();
    this.edits.reset();
    this.runButton.focus();
  }

  private undo(): void {
    if (this.busy) this.actions.stop();
    this.edits.undo();
    this.showBuiltOutput();
    this.actions.review();
    this.runButton.focus();
  }
}
