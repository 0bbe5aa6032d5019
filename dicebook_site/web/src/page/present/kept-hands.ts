// The counts of a show of hands. They last for a lesson, through any visit to the plan and in any tab.
import { isRecord, parseJson } from "../dom";

const VERSION = 1;
const LASTS = 55 * 60_000;

export class Hands extends Map<string, number> {
  private key: string;
  private at = Date.now();

  constructor(name: string) {
    super();
    this.key = `dicebook-hands:${name}`;
  }

  /** When the counts last changed, as on a clock. */
  get time(): string {
    return new Date(this.at).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
  }

  /** Where storage is off, the counts stay as this page has them. */
  load(): void {
    const kept = parseJson(localStorage.getItem(this.key));
    if (!isRecord(kept) || kept.version !== VERSION || !isRecord(kept.hands)) return;
    this.clear();
    this.at = Number(kept.at);
    if (Date.now() - this.at < LASTS)
      for (const [name, count] of Object.entries(kept.hands)) this.set(name, Number(count) || 0);
  }

  count(name: string, count: number): void {
    if (count === (this.get(name) ?? 0)) return;
    this.set(name, count);
    this.keep();
  }

  forget(): void {
    this.clear();
    this.keep();
  }

  private keep(): void {
    this.at = Date.now();
    const kept = { version: VERSION, at: this.at, hands: Object.fromEntries(this) };
    try {
      localStorage.setItem(this.key, JSON.stringify(kept));
    } catch {}
  }
}
