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
  /** What this code last gave, as text. */
  output?: string;
}

export interface Entry extends Written {
  id: string;
  place: number;
  /** When it was last typed in, and last put in order. Of two copies of a cell, the later is kept. */
  at: number;
  placed: number;
  /** The `checksums` of the code that its output came from. */
  ran?: number;
}

/** How to go back from a change: the cells to take away, and the order. Any that are to come back are whole. */
interface Step {
  remove: string[];
  order: (string | Entry)[];
}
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
    placed: number(saved.placed),
    ran: number(saved.ran),
  };
}

function size(cells: Written[]): number {
  return cells.reduce((sum, { source }) => sum + source.length, 0);
}

/** For each cell, a number that stands for its code and all above. dicebook_site/marks/workbench.py has it too. */
function checksums(cells: Written[]): number[] {
  let sum = 1;
  return cells.map(({ kind, source }) => {
    if (kind === "code" && source)
      for (const letter of `${source}\0`) sum = (Math.imul(sum, 65599) + (letter.codePointAt(0) ?? 0)) >>> 0;
    return sum;
  });
}

/** In order, and with no output that came from other code. */
export function cellsIn(shelf: Record<string, unknown>): Entry[] {
  const cells = Object.entries(shelf).flatMap(([id, each]) => asCell(each, id) ?? []);
  const sums = checksums(cells.sort((one, other) => one.place - other.place));
  return cells.map((cell, index) => (cell.ran === sums[index] ? cell : { ...cell, output: undefined }));
}

export function clipped(output: string): string {
  return output.length > MOST_OUTPUT ? `${output.slice(0, MOST_OUTPUT)}…` : output;
}

function has(cells: Entry[], id: string): boolean {
  return cells.some((cell) => cell.id === id);
}

function recent(all: Step[]): Step[] {
  const steps = all.slice(0, MOST_STEPS);
  while (steps.length > 1 && JSON.stringify(steps).length > 3 * MOST_CHARACTERS) steps.pop();
  return steps;
}

function isStep(step: unknown): step is Step {
  return isRecord(step) && Array.isArray(step.remove) && Array.isArray(step.order);
}

export class Bench {
  /** Every cell reads at every change, so the same shelf is sorted only once. */
  private last?: { shelf: object; cells: Entry[] };

  constructor(private store: Store) {}

  get cells(): Entry[] {
    const shelf = this.store.read(WORKBENCH).cells;
    if (shelf !== this.last?.shelf) this.last = { shelf, cells: cellsIn(shelf) };
    return [...this.last.cells];
  }

  find(id: string): Entry | undefined {
    return this.cells.find((cell) => cell.id === id);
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

  /** If the cell gave something new, as a roll does, the outputs below it no longer follow from it. */
  keepOutput(id: string, output: string): void {
    const { cells } = this;
    const index = cells.findIndex((cell) => cell.id === id);
    if (index < 0 || cells[index]?.output === output) return;
    const changed = (cell: Entry) => ({
      ...cell,
      output: cell.id === id ? output : undefined,
      ran: undefined,
    });
    this.save([...cells.slice(0, index), ...cells.slice(index).map(changed)]);
  }

  steps(way: Way): Step[] {
    const saved = this.store.read(WORKBENCH).aside[way];
    return Array.isArray(saved) ? saved.filter(isStep) : [];
  }

  /** Undo or redo an add, a move or a deletion. Cells that came from a file since then stay, at the end. */
  travel(way: Way): void {
    const [step, ...rest] = this.steps(way);
    if (!step) return;
    const cells = step.order.flatMap((each) => {
      if (typeof each === "string") return this.find(each) ?? [];
      return this.find(each?.id) ?? asCell({ ...each, at: Date.now() }, String(each?.id)) ?? [];
    });
    cells.push(...this.cells.filter(({ id }) => !step.remove.includes(id) && !has(cells, id)));
    const back = way === "undo" ? "redo" : "undo";
    this.rearrange(cells, { [way]: rest, [back]: recent([this.stepBackFrom(cells), ...this.steps(back)]) });
  }

  /** Throws if these would make the notebook too large. */
  private admit(written: Written[], beside: Entry[]): Entry[] {
    const all = [...beside, ...written];
    if (all.length > MOST_CELLS) throw new Error(`The workbench holds up to ${MOST_CELLS} cells.`);
    if (size(written) && size(all) > MOST_CHARACTERS)
      throw new Error(`The workbench holds up to ${MOST_CHARACTERS.toLocaleString("en")} characters.`);
    const at = Date.now();
    return written.map((each) => ({ ...each, id: newId(), place: 0, at, placed: at }));
  }

  /** Nothing can be redone after this, so Undo takes over any typing that only Redo could have brought back. */
  private change(cells: Entry[]): void {
    const typed = this.steps("redo")
      .filter(({ order }) => order.some((each) => typeof each !== "string" && each?.source))
      .map((step) => ({ ...step, remove: [] }));
    this.rearrange(cells, {
      undo: recent([this.stepBackFrom(cells), ...typed, ...this.steps("undo")]),
      redo: [],
    });
  }

  private stepBackFrom(next: Entry[]): Step {
    const { cells } = this;
    const remove = next.flatMap(({ id }) => (has(cells, id) ? [] : id));
    return { remove, order: cells.map((cell) => (has(next, cell.id) ? cell.id : cell)) };
  }

  /** A new place is the time, so that notebooks begun on two devices merge end to end. */
  private rearrange(cells: Entry[], aside: Record<string, Step[]>): void {
    const [before, placed] = [this.cells, Date.now()];
    let place = Number.NEGATIVE_INFINITY;
    const moved = cells.map((cell, index) => {
      place = Math.max(place + 1, before[index]?.place ?? placed);
      return { ...cell, place, placed };
    });
    this.save(moved, aside);
  }

  private save(cells: Entry[], aside = {}): void {
    const sums = checksums(cells);
    const entries = new Map<string, object>(this.cells.map(({ id }) => [id, { at: Date.now() }]));
    cells.forEach(({ id, output, ran, ...cell }, index) => {
      const isCurrent = output !== undefined && (ran ?? sums[index]) === sums[index];
      entries.set(id, isCurrent ? { ...cell, output: clipped(output), ran: sums[index] } : cell);
    });
    this.store.update({ cells: Object.fromEntries(entries), aside }, WORKBENCH);
  }
}
