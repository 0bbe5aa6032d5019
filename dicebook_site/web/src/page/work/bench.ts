// The workbench as it is saved: the reader's own cells, in order, and the changes that can be undone.
// docs/saved-work.md has the format.
import { isRecord, newId } from "../dom";
import type { Store } from "./store";

/** The name of its record, among those of the chapters. */
export const WORKBENCH = "workbench";
const MOST_CELLS = 200;
const MOST_CHARACTERS = 200_000;
const MOST_STEPS = 20;
const MOST_OUTPUT = 2000;

export interface Written {
  kind: "code" | "text";
  source: string;
  /** What this code last gave, as text. It goes when the code changes, here or above. */
  output?: string;
}

export interface Entry extends Written {
  id: string;
  place: number;
  /** When it was last typed in. Of two copies of a cell, the later is kept. */
  at: number;
}

/** The notebook before a change. A cell that the change left in place is there by its id alone. */
type Step = (string | Entry)[];
type Way = "undo" | "redo";

/** A saved cell, made safe to use. One that was deleted has only its `at`. */
export function asCell(saved: unknown, id = ""): Entry | undefined {
  if (!isRecord(saved) || typeof saved.source !== "string") return undefined;
  const number = (value: unknown) => (typeof value === "number" ? value : 0);
  return {
    id,
    kind: saved.kind === "code" ? "code" : "text",
    source: saved.source,
    output: typeof saved.output === "string" ? saved.output : undefined,
    place: number(saved.place),
    at: number(saved.at),
  };
}

function size(cells: Written[]): number {
  return cells.reduce((sum, { source }) => sum + source.length, 0);
}

/** For each cell, all the code that its output rests on. */
function foundations(cells: Entry[]): Map<string, string> {
  let code = "";
  return new Map(
    cells.map(({ id, kind, source }) => {
      if (kind === "code" && source) code += `${source}\0`;
      return [id, code];
    }),
  );
}

function clipped(output?: string): string | undefined {
  return output && output.length > MOST_OUTPUT ? `${output.slice(0, MOST_OUTPUT)}…` : output;
}

export class Bench {
  constructor(private store: Store) {}

  get cells(): Entry[] {
    const saved = Object.entries(this.store.read(WORKBENCH).cells);
    return saved.flatMap(([id, each]) => asCell(each, id) ?? []).sort((a, b) => a.place - b.place);
  }

  find(id: string): Entry | undefined {
    return asCell(this.store.read(WORKBENCH).cells[id], id);
  }

  /** Put cells before the one at `index`, or else at the end. Returns the first one's id. */
  add(written: Written[], index?: number): string | undefined {
    const { cells } = this;
    const added = this.admit(written, cells);
    cells.splice(index ?? cells.length, 0, ...added);
    this.change(cells);
    return added[0]?.id;
  }

  replace(written: Written[]): void {
    this.change(this.admit(written, []));
  }

  remove(id: string): void {
    this.change(this.cells.filter((cell) => cell.id !== id));
  }

  move(id: string, by: number): void {
    const { cells } = this;
    const index = cells.findIndex((cell) => cell.id === id);
    if (index < 0 || !cells[index + by]) return;
    cells.splice(index + by, 0, ...cells.splice(index, 1));
    this.change(cells);
  }

  write(id: string, source: string): void {
    this.save(this.cells.map((cell) => (cell.id === id ? { ...cell, source, at: Date.now() } : cell)));
  }

  keepOutput(id: string, output: string): void {
    this.save(this.cells.map((cell) => (cell.id === id ? { ...cell, output: clipped(output) } : cell)));
  }

  steps(way: Way): Step[] {
    const saved = this.store.read(WORKBENCH).aside[way];
    return Array.isArray(saved) ? saved.filter(Array.isArray) : [];
  }

  /** Undo or redo an add, a move or a deletion. What was typed since then stays. */
  travel(way: Way): void {
    const [step, ...rest] = this.steps(way);
    if (!step) return;
    const cells = step.flatMap((each) => {
      if (typeof each === "string") return this.find(each) ?? [];
      return asCell({ ...each, at: Date.now() }, String(each?.id)) ?? [];
    });
    const back = way === "undo" ? "redo" : "undo";
    this.save(cells, { [way]: rest, [back]: this.withStepFrom(cells, back) });
  }

  /** Throws if these would make the notebook too large. */
  private admit(written: Written[], beside: Entry[]): Entry[] {
    const all = [...beside, ...written];
    if (all.length > MOST_CELLS) throw new Error(`The workbench holds up to ${MOST_CELLS} cells.`);
    if (size(written) && size(all) > MOST_CHARACTERS)
      throw new Error(`The workbench holds up to ${MOST_CHARACTERS.toLocaleString("en")} characters.`);
    const at = Date.now();
    return written.map((each) => ({ ...each, output: clipped(each.output), id: newId(), place: 0, at }));
  }

  private change(cells: Entry[]): void {
    this.save(cells, { undo: this.withStepFrom(cells, "undo"), redo: undefined });
  }

  /** The steps in one direction, led by the one that comes back from `next` to the present notebook. */
  private withStepFrom(next: Entry[], way: Way): Step[] {
    const step = this.cells.map((cell) => (next.some(({ id }) => id === cell.id) ? cell.id : cell));
    const steps = [step, ...this.steps(way)].slice(0, MOST_STEPS);
    while (steps.length > 1 && JSON.stringify(steps).length > 3 * MOST_CHARACTERS) steps.pop();
    return steps;
  }

  private save(cells: Entry[], aside = {}): void {
    const before = this.cells;
    const [was, is] = [foundations(before), foundations(cells)];
    const entries = new Map<string, object>(before.map(({ id }) => [id, { at: Date.now() }]));
    // A new place is the time, so that notebooks begun on two devices merge end to end.
    let last = Number.NEGATIVE_INFINITY;
    cells.forEach(({ id, output, ...cell }, index) => {
      last = Math.max(last + 1, before[index]?.place ?? Date.now());
      const isCurrent = !was.has(id) || was.get(id) === is.get(id);
      entries.set(id, { ...cell, place: last, output: isCurrent ? output : undefined });
    });
    this.store.update({ cells: Object.fromEntries(entries), aside }, WORKBENCH);
  }
}
