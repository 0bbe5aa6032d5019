// JSON records in the browser's storage. One that the storage will not take lasts as long as the page.
import { notify } from "../status";

const KEEP_IT = "Your work lasts until you leave this page; download it from “My work” to keep it.";

/** The browser's storage, which static/guard.js may have set aside. Using it throws if it is off. */
function storage(): Storage {
  return "realStorage" in window ? (window.realStorage as Storage) : localStorage;
}

export class Records {
  /** The text of each record that is only in this page's memory, by key. */
  private unsaved = new Map<string, string>();

  /** Text that `isUnderstood` refuses is never overwritten or removed. */
  constructor(private isUnderstood: (key: string, text: string) => boolean) {}

  get isFailing(): boolean {
    return this.unsaved.size > 0 || ("realStorage" in window && !window.realStorage);
  }

  keys(): string[] {
    const keys = new Set(this.unsaved.keys());
    try {
      for (const key of Object.keys(storage())) keys.add(key);
    } catch {}
    return [...keys].sort();
  }

  get(key: string): string | null {
    return this.unsaved.get(key) ?? this.stored(key);
  }

  set(key: string, record: object): void {
    const text = JSON.stringify(record);
    let problem = "The work saved here is damaged, or from a newer edition, so it is left untouched.";
    if (this.mayChange(key)) {
      try {
        storage().setItem(key, text);
        if (this.unsaved.delete(key) && !this.unsaved.size) notify("storage");
        return;
      } catch {
        problem = "This browser's storage is off or full.";
      }
    }
    if (!this.unsaved.size) notify("storage", { text: `${problem} ${KEEP_IT}` });
    this.unsaved.set(key, text);
  }

  remove(key: string): void {
    this.dropUnsaved(key);
    if (this.stored(key) !== null && this.mayChange(key)) storage().removeItem(key);
  }

  dropUnsaved(key: string): void {
    this.unsaved.delete(key);
  }

  private mayChange(key: string): boolean {
    const text = this.stored(key);
    return text === null || this.isUnderstood(key, text);
  }

  private stored(key: string): string | null {
    try {
      return storage().getItem(key);
    } catch {
      return null;
    }
  }
}
