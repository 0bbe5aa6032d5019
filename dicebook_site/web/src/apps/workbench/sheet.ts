// The workbench's cells on the page, kept in step with what is saved, each with the buttons that arrange it.
import type { Runner } from "../../page/cells/runner";
import { button, div, ignoreSecondClicks, make, same } from "../../page/dom";
import { notify } from "../../page/status";
import type { Bench, Entry, Written } from "../../page/work/bench";
import type { Store } from "../../page/work/store";
import { CodeCell } from "./code-cell";
import { TextCell } from "./text-cell";

interface Row {
  element: HTMLElement;
  cell: CodeCell | TextCell;
  up: HTMLButtonElement;
  down: HTMLButtonElement;
}

export class Sheet {
  readonly element = make("div", { className: "db-sheet", tabIndex: -1 });
  code: CodeCell[] = [];
  private rows = new Map<string, Row>();
  /** The step that the notice offers to undo. The notice goes when that is no longer the last. */
  private offered?: object;

  constructor(
    private bench: Bench,
    private store: Store,
    private runner: Runner,
  ) {
    store.addEventListener("change", () => this.update());
    store.addEventListener("replace", () => {
      // Nothing of the last pupil's may stay, not even in an editor's own undo.
      this.rows.clear();
      notify("bench");
    });
  }

  /** The buttons that add a cell after this one, or with no id, at the top. */
  adders(id?: string): HTMLElement[] {
    const add = (kind: Written["kind"]) => {
      const index = this.bench.cells.findIndex((cell) => cell.id === id) + 1;
      try {
        const added = this.bench.add([{ kind, source: "" }], index);
        const cell = this.rows.get(added ?? "")?.cell;
        if (cell instanceof TextCell) cell.setEditing(true);
        else cell?.code.edit(0);
      } catch (error) {
        notify("bench", { text: (error as Error).message });
      }
    };
    const look = id ? "db-quiet" : "";
    return [button("+ Code", () => add("code"), look), button("+ Text", () => add("text"), look)];
  }

  update(): void {
    const rows = new Map(this.bench.cells.map((each) => [each.id, this.rows.get(each.id) ?? this.row(each)]));
    const list = [...rows.values()];
    this.rows = rows;
    if (!same(this.offered, this.bench.steps("undo")[0])) notify("bench");
    const focused = document.activeElement as HTMLElement | null;
    for (const old of [...this.element.children]) if (!list.some((row) => row.element === old)) old.remove();
    for (const [place, { element, cell, up, down }] of list.entries()) {
      const present = this.element.children[place] ?? null;
      if (present !== element) this.element.insertBefore(element, present);
      element.ariaLabel = `Cell ${place + 1}, ${cell instanceof TextCell ? "text" : "code"}`;
      up.ariaDisabled = String(place === 0);
      down.ariaDisabled = String(place === list.length - 1);
      if (cell instanceof TextCell) cell.load();
    }
    if (focused !== document.activeElement) focused?.focus(); // moving an element takes the focus from it
    this.code = list.flatMap(({ cell }) => (cell instanceof CodeCell ? cell : []));
    this.runner.arrange(this.code);
  }

  private row({ id, kind }: Entry): Row {
    const { bench } = this;
    const cell = kind === "code" ? new CodeCell(id, bench, this.store, this.runner) : new TextCell(id, bench);
    const mover = (sign: string, ariaLabel: string, by: number) =>
      Object.assign(
        button(sign, () => bench.move(id, by), "db-quiet"),
        { ariaLabel, title: ariaLabel },
      );
    const [up, down] = [mover("↑", "Move up", -1), mover("↓", "Move down", 1)];
    const remove = button("Delete", () => this.remove(id), "db-quiet");
    const own = cell instanceof TextCell ? [cell.toggle] : [];
    const tools = div("db-arrange", ...this.adders(id), ...own, up, down, remove);
    ignoreSecondClicks(tools);
    const element = make("div", { id: `cell-${id}`, role: "group", tabIndex: -1 }, cell.element, tools);
    return { element, cell, up, down };
  }

  private remove(id: string): void {
    const element = this.rows.get(id)?.element;
    const neighbour = (element?.nextElementSibling ?? element?.previousElementSibling) as HTMLElement | null;
    this.bench.remove(id);
    (neighbour ?? this.element).focus({ preventScroll: true });
    notify("bench", { text: "The cell was deleted.", action: ["Undo", () => this.bench.travel("undo")] });
    this.offered = this.bench.steps("undo")[0];
  }
}
