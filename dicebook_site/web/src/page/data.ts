// What the build wrote into this page, and where the page's other files are.
import type { Marking } from "../marker";
import type { Runtime } from "../protocol";

export interface Exercise {
  id: string;
  form: string;
  level: string;
  fingerprint: string;
  /** HTML. */
  question: string;
  marking: Marking;
  /** For a recipe, the file of its practice variants, relative to `_static`. */
  variants?: string;
  isVariant?: boolean;
  /** A recipe keeps one variant to be worked through. The others carry it, and it is never asked afresh. */
  example?: Example;
  isExample?: boolean;
}

/** As HTML. `filled` has its diagrams once they are complete, and `method` the steps that earn marks. */
export interface Example {
  question: string;
  hint: string;
  solution: string;
  filled: string;
  method: string[];
}

export interface CellData {
  id: string;
  /** A "widgets" cell is an author's own explorer, made with ipywidgets. */
  kind: "code" | "figure" | "explorer" | "exercise" | "widgets";
  source: string;
  /** For an explorer: the code that makes what it shows. */
  sources?: string[];
  exercise?: Exercise;
  /** For the cell in which an exercise is answered: the exercise, and the function to write. */
  answers?: [id: string, name: string];
  /** Where a panel keeps its work. */
  saves?: [shelf: "data", key: string];
  /** For a class tally, its dice. */
  roll?: string;
  /** The file of an explorer's recorded states, relative to `_static`. */
  recording?: string;
}

export interface PageData {
  book: string;
  chapter: string;
  title: string;
  cells: CellData[];
  /** The file of the code that sets up each question that asks for a function, relative to `_static`. */
  functions?: string;
  /** The workbench's page, if the book has one, relative to the site. */
  workbench?: string;
  /** What can be sent to it from beneath a Markdown cell: text, and code cells by id. */
  prompts?: Record<string, { isStarter: boolean; cells: (string | { id: string })[] }>;
  runtime: Runtime;
}

const script = (document.currentScript as HTMLScriptElement).src;

/** The address of `_static`, two folders above this script. */
export const staticBase = new URL("../../", script).href;

/** The address of the whole site. */
export const siteBase = new URL("../", staticBase).href;

export function scriptAddress(name: string): string {
  return new URL(name, script).href;
}

export function readPage(): PageData | null {
  return JSON.parse(document.getElementById("db-page")?.textContent ?? "null");
}

export function elementOf(cell: CellData): HTMLElement | null {
  return document.getElementById(`cell-${cell.id}`);
}
