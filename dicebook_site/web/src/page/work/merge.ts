// Two lots of work side by side: what each holds, and the rule that puts them together.
// dicebook_site/marks/merge.py is the same rule for the class page, and a test holds the two equal.
import { counted, isRecord, same } from "../dom";
import { asAnswer } from "./answers";
import { asCell } from "./bench";
import { isAhead, mergeAnswers } from "./merge_answers";
import { mergeTallies } from "./merge_tallies";
import type { Folder, Work } from "./store";

type Entries = Record<string, unknown>;
type Shelves = Record<string, Entries>;
/** Say that an entry of one side is not in the result. */
type Lose = (side: Shelves, what: string) => void;

const NOUNS = {
  answers: ["answer", "answers"],
  practice: ["practice answer", "practice answers"],
  data: ["tally", "tallies"],
  edits: ["code edit", "code edits"],
  cells: ["workbench cell", "workbench cells"],
} as const;
const ANSWERS = ["answers", "practice"];

function shelvesOf(work: object): Shelves {
  return Object.fromEntries(Object.entries(work).filter(([, shelf]) => isRecord(shelf)));
}

/** An answer with no response is no work, and nor is a cell that was deleted. */
function counts(shelf: string, entry: unknown): boolean {
  if (shelf === "cells") return Boolean(asCell(entry));
  return Boolean(ANSWERS.includes(shelf) ? asAnswer(entry)?.response : entry);
}

/** Such as "3 answers, 1 tally", or "" for no work at all. */
export function contents({ chapters }: Folder): string {
  const parts = Object.entries(NOUNS).flatMap(([shelf, [one, many]]) => {
    const values = Object.values(chapters).flatMap((work) => Object.values(shelvesOf(work)[shelf] ?? {}));
    const count = values.filter((each) => counts(shelf, each)).length;
    return count ? counted(count, one, many) : [];
  });
  return parts.join(", ");
}

/** Such as "Ana (3 answers)". */
export function whose(folder: Folder): string {
  return `${folder.name.trim() || "no name"} (${contents(folder) || "no work"})`;
}

/** Both lots of work together, and a line for each thing, from either, that there was no room for. */
export function merge(here: Folder, file: Folder): { merged: Folder; lost: string[] } {
  const chapters = new Map(Object.entries(here.chapters));
  const lost: string[] = [];
  for (const [chapter, added] of Object.entries(file.chapters)) {
    const work = chapters.get(chapter);
    const [ours, theirs] = [shelvesOf(work ?? {}), shelvesOf(added)];
    const lose: Lose = (side, what) =>
      lost.push(`${chapter.split("/").pop()}: ${what}${side === ours ? "" : " (in the added work)"}`);
    chapters.set(chapter, work ? ({ ...work, ...mergeChapter(ours, theirs, lose) } as Work) : added);
  }
  return { merged: { name: here.name || file.name, chapters: Object.fromEntries(chapters) }, lost };
}

function keysOf(shelf: string, ...sides: Shelves[]): string[] {
  return [...new Set(sides.flatMap((side) => Object.keys(side[shelf] ?? {})))];
}

function at(side: Shelves, shelf: string, key: string): unknown {
  return Object.hasOwn(side[shelf] ?? {}, key) ? (side[shelf]?.[key] ?? undefined) : undefined;
}

function opening(text: string): string {
  return [...text].slice(0, 40).join("");
}

/** One of a workbench cell's two times. Any cell is later than none. */
function timeOf(cell: unknown, time: string): number {
  if (cell === undefined) return Number.NEGATIVE_INFINITY;
  return isRecord(cell) && typeof cell[time] === "number" ? cell[time] : 0;
}

function goesFurther(one: Shelves, other: Shelves): boolean {
  return ANSWERS.some((shelf) =>
    keysOf(shelf, one).some((key) => isAhead(at(one, shelf, key), at(other, shelf, key))),
  );
}

/** The cell that a function's verdict is about. An answer from the first release may not name it. */
function cellOf(id: string, answer: unknown, ...sides: Shelves[]): string | undefined {
  const checks = (cell: string) =>
    sides.some((side) => String(at(side, "edits", cell)).includes(`checked("${id}")`));
  return asAnswer(answer)?.cell ?? keysOf("edits", ...sides).find(checks);
}

function mergeChapter(here: Shelves, added: Shelves, lose: Lose): Shelves {
  // What has no history is taken from the added work, unless its answers show that it is the older.
  const isStale = goesFurther(here, added) && !goesFurther(added, here);
  const [older, newer] = isStale ? [added, here] : [here, added];
  const otherThan = (side: Shelves) => (side === here ? added : here);
  const merged: Shelves = Object.fromEntries(Object.keys({ ...here, ...added }).map((shelf) => [shelf, {}]));
  const put = (shelf: string, key: string, value: unknown) => {
    if (value !== undefined) merged[shelf] = { ...merged[shelf], [key]: value };
  };

  const verdicts: { id: string; cell: string; side: Shelves }[] = [];
  for (const shelf of ANSWERS) {
    for (const key of keysOf(shelf, here, added)) {
      const { answer, isNewer, dropped } = mergeAnswers(at(older, shelf, key), at(newer, shelf, key));
      const side = isNewer ? newer : older;
      put(shelf, key, answer);
      if (dropped) lose(otherThan(side), `the answer “${opening(dropped)}” to ${key.split(" ")[0]}`);
      const cell = shelf === "answers" && asAnswer(answer) && cellOf(key, answer, here, added);
      if (cell) verdicts.push({ id: key, cell, side });
    }
  }

  for (const key of keysOf("data", here, added)) {
    const { tally, dropped } = mergeTallies(at(older, "data", key), at(newer, "data", key));
    put("data", key, tally);
    for (const name of dropped) lose(older, `the counts${name && ` of ${name}`} in the tally ${key}`);
  }

  for (const key of keysOf("cells", here, added)) {
    const isLater = (one: Shelves, other: Shelves, time: string) =>
      timeOf(at(one, "cells", key), time) > timeOf(at(other, "cells", key), time);
    const [kept, other] = isLater(older, newer, "at") ? [older, newer] : [newer, older];
    const [cell, copy] = [kept, other].map((side) => at(side, "cells", key)) as [Entries, Entries];
    const isMoved = asCell(cell) && asCell(copy) && isLater(other, kept, "placed");
    put("cells", key, isMoved ? { ...cell, place: copy.place ?? 0, placed: copy.placed ?? 0 } : cell);
    const source = asCell(copy)?.source;
    if (source && source !== asCell(cell)?.source)
      lose(other, `an earlier form of the cell “${opening(source)}”`);
  }

  for (const shelf of Object.keys(merged).filter((each) => ![...ANSWERS, "data", "cells"].includes(each))) {
    for (const key of keysOf(shelf, here, added)) {
      const first = (shelf === "edits" && verdicts.find(({ cell }) => cell === key)?.side) || newer;
      const sides = [first, otherThan(first)].filter((side) => at(side, shelf, key) !== undefined);
      // Taps that were waiting for Python may be among the other side's counts already.
      const kept = sides.find(
        (side) => shelf !== "waiting" || same(at(side, "data", key), at(merged, "data", key)),
      );
      put(shelf, key, kept && at(kept, shelf, key));
      const what =
        shelf === "edits" ? "the code in" : shelf === "waiting" ? "the last taps in" : "the state of";
      for (const side of sides)
        if (!same(at(side, shelf, key), at(merged, shelf, key))) lose(side, `${what} ${key}`);
    }
  }

  for (const { id, cell, side } of verdicts) {
    if (same(at(side, "edits", cell), at(merged, "edits", cell))) continue;
    put("answers", id, { ...(at(merged, "answers", id) as Entries), status: "draft", response: "" });
  }
  return merged;
}
