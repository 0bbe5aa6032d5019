// The files that the teacher has given, and the Python that reads and marks them.
import { newId } from "../../page/dom";
import { Engine } from "../../page/panels/engine";
import type { Runtime } from "../../protocol";
import type { Decisions } from "./report";

export interface Data {
  book: { id: string; mistakes: Record<string, { says: string }> };
  /** The page that sets homework, and the misconceptions that it has questions on. */
  practice: { page: string | null; mistakes: string[] };
  modules: Record<string, string>;
  runtime: Runtime;
}

export interface Source {
  title: string;
  /** It may hold the pupil's name. */
  path: string;
  data: Blob;
}

/** The report, the markbook's file, the scores as CSV or .xlsx, or every answer as CSV. */
type Wanted = "report" | "markbook" | "scores" | "workbook" | "answers";

export class Marker extends Engine {
  private sources: (Source & { name: string })[] = [];
  private count = 0;
  /** The Python that has been sent the book's questions, which run to megabytes. */
  private hasBook?: unknown;
  private register?: { name: string; data: Blob };
  /** The markbook's id, once it has been opened or saved. */
  id = "";
  /** The id that it is to have if it has none. It changes when the page starts again. */
  spareId = newId();
  /** The homework or chapter to report on, "" for all, or null for the latest. */
  chapter: string | null = null;
  /** What the teacher has decided, step by step. */
  readonly steps: Decisions[] = [];

  constructor(private data: Data) {
    super(data.runtime);
  }

  get isEmpty(): boolean {
    return !this.sources.length && !this.register;
  }

  /** Returns the titles of those that cannot be opened, which would stop Python for good. */
  async add(sources: Source[]): Promise<string[]> {
    const unread: string[] = [];
    for (const source of sources) {
      // A file on disk may change or go while the page is open. Only a huge one is left there.
      const isHuge = source.data.size > 200e6;
      const bytes = await source.data
        .slice(0, isHuge ? 1 : undefined)
        .arrayBuffer()
        .catch(() => undefined);
      const name = String(++this.count);
      if (bytes) this.sources.push({ ...source, name, data: isHuge ? source.data : new Blob([bytes]) });
      else unread.push(source.title);
    }
    return unread;
  }

  /** Returns why it cannot be used, if it cannot. */
  async useRegister(content: Blob): Promise<string | undefined> {
    const bytes = await content
      .slice(0, 2e6)
      .arrayBuffer()
      .catch(() => undefined);
    if (!bytes) return "The browser could not open that file.";
    const register = { name: String(++this.count), data: new Blob([bytes]) };
    const result = await this.ask("report", register);
    if (typeof result === "string") return result;
    this.register = register;
    return undefined;
  }

  clear(): void {
    this.sources = [];
    this.register = undefined;
    this.id = "";
    this.spareId = newId();
    this.chapter = null;
    this.steps.length = 0;
  }

  /** Or else why it cannot be had. `handle` in dicebook_site/marks/page.py answers. */
  async ask<Result extends object>(wants: Wanted, register = this.register): Promise<Result | string> {
    await this.want();
    const { data, python } = this;
    const [book, modules] = [python === this.hasBook ? undefined : data.book, data.modules];
    const files = register ? [...this.sources, register] : this.sources;
    const request = { module: "dicebook_site.marks.page", modules, files };
    const input = {
      ...{ book, wants, chapter: this.chapter, id: this.id, spareId: this.spareId, now: Date.now() },
      files: this.sources.map(({ name, title, path }) => [name, title, path]),
      register: register?.name,
      decisions: Object.assign({}, ...this.steps),
    };
    const result = await this.draw<Result>({ type: "call", ...request, input });
    if (typeof result === "object") this.hasBook = python;
    return result ?? this.status;
  }
}

/** Every file in what was dropped, looking inside folders. */
export async function dropped(transfer: DataTransfer): Promise<Source[]> {
  const items = [...transfer.items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
  const found = items.map((item) => (item instanceof File ? [sourceOf(item)] : item ? filesIn(item) : []));
  return (await Promise.all(found)).flat();
}

export function sourceOf(file: File, title = file.name): Source {
  return { title, path: title.replace(/^[^/]*\//, ""), data: file };
}

async function filesIn(entry: FileSystemEntry): Promise<Source[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((done, fail) => (entry as FileSystemFileEntry).file(done, fail));
    return [sourceOf(file, entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Source[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((done, fail) => reader.readEntries(done, fail));
    if (!batch.length) return found;
    for (const each of batch) found.push(...(await filesIn(each)));
  }
}
