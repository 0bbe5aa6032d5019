// The events that a panel has yet to carry out. Those of a panel that keeps work are saved too, so that
// leaving the page before Python has arrived loses nothing.
import type { PanelEvent } from "../../protocol";
import { newId, same } from "../dom";
import type { Store } from "../work/store";

/** The page that will carry an event out, and the event. */
type Entry = [page: string, ...event: PanelEvent];

const THIS_PAGE = newId();

/** An upload could fill the storage, and the reader still has the file. */
const isWorthSaving = (event: PanelEvent) => JSON.stringify(event).length < 50_000;

export class Queue {
  private all: PanelEvent[] = [];

  constructor(
    private store: Store,
    private key?: string,
  ) {}

  get events(): PanelEvent[] {
    if (!this.key) return this.all;
    const saved = this.entries().flatMap(([page, ...event]) => (page === THIS_PAGE ? [event] : []));
    return same(saved, this.all.filter(isWorthSaving)) ? this.all : saved;
  }

  /** Set this page's events. `data` is saved in the same write, so no event is carried out twice. */
  set(events: PanelEvent[], data: { data?: unknown } = {}): void {
    this.all = events;
    if (!this.key) return;
    const others = this.entries().filter(([page]) => page !== THIS_PAGE);
    const waiting = [...others, ...events.filter(isWorthSaving).map((event) => [THIS_PAGE, ...event])];
    this.store.saveAll(this.key, { ...data, waiting: waiting.length ? waiting : undefined });
  }

  /** Take over the events that other pages left. One that is still open sees that they are no longer its own. */
  adopt(): void {
    this.all = [];
    const waiting = this.entries().map(([, ...event]) => [THIS_PAGE, ...event]);
    if (this.key && waiting.length) this.store.save("waiting", this.key, waiting);
  }

  private entries(): Entry[] {
    const saved = this.key && this.store.read().waiting[this.key];
    return Array.isArray(saved) ? saved.filter((each) => Array.isArray(each) && each.length === 3) : [];
  }
}
