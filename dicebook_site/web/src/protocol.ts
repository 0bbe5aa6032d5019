// What the page, its workers and dicebook_site/kernel say to each other.

/** Where the build put things, relative to `_static`. web/tools/pack.py says what each file holds. */
export interface Runtime {
  files: Record<FileName, RuntimeFile>;
}

export type FileName =
  | "wasm"
  | "lean"
  | "models"
  | "dicebook"
  | "stdlib"
  | "packages"
  | "lock"
  | "rest"
  | "sympy"
  | "text"
  | "sheets"
  | "documents";

export interface RuntimeFile {
  path: string;
  size: number;
}

/** One output of a cell, as a notebook stores it. */
export type Output =
  | { output_type: "stream"; name: string; text: string }
  | { output_type: "error"; traceback: string[] }
  | { output_type: "display_data"; data: Record<string, unknown>; metadata: { alt?: string } };

export const WIDGET = "application/vnd.jupyter.widget-view+json";

export type Outcome = "ok" | "error" | "matplotlib";

/** A lean Python with the panels' models alone, or a full one for cells. */
export type Role = "panels" | "cells";

export interface Start {
  type: "start";
  role: Role;
  base: string;
  files: Runtime["files"];
  /** Pass over the browser's cache, which may hold the file that failed. */
  fresh: boolean;
}

/** A control's name, and its new value. */
export type PanelEvent = [name: string, value: unknown];
export type PanelState = { saved?: unknown; values?: Record<string, unknown>; seeds_used?: number };

export interface Drawn {
  state: PanelState;
  html: string;
}

export interface Given {
  name: string;
  data: Blob;
}

export type Request =
  | { type: "panel"; sources: string[]; state?: PanelState; saved: unknown; events: PanelEvent[] }
  /** Call `handle` in a module of the lean Python. `modules` are saved first, and `files` show in /given. */
  | { type: "call"; module: string; modules: Record<string, string>; files: Given[]; input: unknown }
  /** `answers` is the exercise, and any function, that the cell is there to answer. */
  | { type: "run"; code: string; answers?: [id: string, name: string] }
  /** Run cells out of the reader's sight and namespace. */
  | { type: "define"; sources: string[] }
  /** Drop the reader's variables. It fails if that would not undo all that their code has done. */
  | { type: "forget" }
  | { type: "comm"; comm: string; data: unknown; buffers: Uint8Array[] }
  /** Fetch matplotlib. After an "error", a stand-in for it draws plain bar charts. */
  | { type: "matplotlib" };

export type ToWorker = Start | (Request & { request: string; work?: unknown });

export interface CommMessage {
  type: "comm_open" | "comm_msg" | "comm_close";
  request: string;
  comm: string;
  data: unknown;
  metadata: unknown;
  buffers: Uint8Array[];
}

/** What a request produces before it is done. */
export type Product =
  | { type: "drawn"; request: string; json: string }
  | { type: "note"; request: string; text: string }
  | { type: "output"; request: string; output: Output }
  | { type: "clear"; request: string }
  | { type: "save"; request: string; shelf: "answers" | "data"; key: string; value: unknown }
  | CommMessage;

export type FromWorker =
  | { type: "progress"; fraction: number }
  | { type: "ready" }
  | { type: "failed"; reason: string }
  | { type: "done"; request: string; outcome: Outcome }
  | Product;
