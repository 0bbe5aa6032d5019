// The files that the teacher has given, and the Python that reads and marks them.
import { Engine } from "../../page/panels/engine";
import type { Runtime } from "../../protocol";
import type { Decisions } from "./report";

export interface Data {
  book: unknown;
  modules: Record<string, string>;
  runtime: Runtime;
}

export interface Source {
  title: string;
  /** It may hold the pupil's name. */
  path: string;
  data: Blob;
}

export class Marker extends Engine {
  private sources: (Source & { name: string })[] = [];
  private count = 0;
  /** What the teacher has decided, step by step. */
  readonly steps: Decisions[] = [];

  constructor(private data: Data) {
    super(data.runtime);
  }

  get isEmpty(): boolean {
    return !this.sources.length;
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

  clear(): void {
    this.sources = [];
    this.steps.length = 0;
  }

  /** The report on one chapter or all, or its CSV; or else why there is none. */
  async ask<Result extends object>(chapter: string, csv = false): Promise<Result | string> {
    await this.want();
    const { book, modules } = this.data;
    const files = this.sources.map(({ name, title, path }) => [name, title, path]);
    const request = { module: "dicebook_site.marks.page", modules, files: this.sources };
    const input = { book, files, chapter, csv, decisions: Object.assign({}, ...this.steps) };
    return (await this.draw<Result>({ type: "call", ...request, input })) ?? this.status;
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
