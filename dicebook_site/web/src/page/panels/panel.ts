// An explorer, a tally or the calculator. The page holds its state; a recording or Python gives the next.
import type { Drawn, PanelEvent, PanelState } from "../../protocol";
import type { CellData } from "../data";
import { copy, make, same, whenWanted } from "../dom";
import { loadData } from "../load";
import { noPython } from "../python";
import type { Store } from "../work/store";
import { type Field, isContinuous, listen, paint } from "./controls";
import type { Engine } from "./engine";
import { keepGame, keptGame } from "./games";
import { Queue } from "./queue";
import { follow, type Recording } from "./recording";
import { savedGroup, showTaps } from "./taps";

export class Panel {
  /** Undefined for the opening state. */
  private state?: PanelState;
  private queue: Queue;
  private opening: string;
  private recording?: Recording;
  private wantsRecording: boolean;
  /** How many of the queue's events Python is working on, or -1 if it is not at work. */
  private sent = -1;
  private problem = "";
  /** A link that was clicked before what it leads to was up to date. */
  private clicked?: HTMLElement;
  private note = make("p", { className: "db-waiting-note", role: "status" });
  /** Whether the page's address holds this panel's settings. */
  private followsAddress: boolean;

  constructor(
    private cell: CellData,
    private element: HTMLElement,
    private store: Store,
    private engine: Engine,
  ) {
    this.queue = new Queue(store, cell.saves?.[1]);
    this.opening = this.panel.outerHTML;
    this.wantsRecording = Boolean(cell.recording);
    this.followsAddress = document.querySelector("[data-address]")?.closest(".db-panel") === this.panel;
    this.panel.after(this.note);
    listen(this.panel.parentElement as HTMLElement, (event, from) => this.add(event, isContinuous(from)));
    element.addEventListener("click", (event) => this.useLink(event));
    whenWanted(element, () => this.fetchRecording());
    engine.addEventListener("change", () => this.advance());
    store.addEventListener("change", () => cell.saves && queueMicrotask(() => this.advance()));
    store.addEventListener("replace", () => this.followsAddress || this.startAfresh());
    this.resume();
    if (this.followsAddress) this.readAddress();
    this.advance();
  }

  private get panel(): HTMLElement {
    return this.element.querySelector(".db-panel") as HTMLElement;
  }

  private get saved(): unknown {
    return this.cell.saves && this.store.read().data[this.cell.saves[1]];
  }

  /** Whether the view is not yet that of the controls and the saved work. */
  private get isBehind(): boolean {
    return this.queue.events.length > 0 || !same(this.saved, this.state?.saved);
  }

  /** In an address that was typed by hand, the + of d20+5 is no space. */
  private readAddress(): void {
    const query = new URLSearchParams(location.search.replaceAll("+", "%2B"));
    for (const field of this.panel.querySelectorAll<Field>("input, select")) {
      const name = field.dataset.name ?? "";
      if (!query.has(name)) continue;
      const value = query.getAll(name).join(", ");
      if (field.type === "text") field.value = value;
      this.add([name, value]);
    }
  }

  private add(event: PanelEvent, replacesLast = false): void {
    let events = [...this.queue.events];
    // Without Python, drop the events that need it, or they would block those that the recording has.
    if (noPython && this.recording) events = events.filter(([name]) => this.recording?.plain.includes(name));
    if (replacesLast && events.length > this.sent && events.at(-1)?.[0] === event[0]) events.pop();
    this.problem = "";
    this.fetchRecording();
    if (!noPython || !this.cell.saves) this.queue.set([...events, event]);
    else this.problem = `Nothing can be entered here, because ${noPython}.`;
    this.advance();
  }

  private async fetchRecording(): Promise<void> {
    if (!this.wantsRecording || this.engine.isReady) return;
    this.wantsRecording = false;
    try {
      this.recording = await loadData<Recording>(this.cell.recording ?? "");
      this.advance();
    } catch {
      this.wantsRecording = true; // Python draws the same, and a touch tries again
      this.explain();
    }
  }

  private advance(): void {
    if (this.engine.isReady) this.element.dataset.awake = "true";
    if (this.isBehind && this.sent < 0 && !this.problem) {
      if (this.engine.isReady) this.askPython();
      else if (this.recording) this.replay(this.recording);
    }
    // A slider's setting is likely to be in the recording, which Python's download would hold up.
    const mayBeRecorded =
      this.cell.recording && !this.recording && this.queue.events.every(([, to]) => to !== null);
    if (this.isBehind && !noPython && !mayBeRecorded) this.engine.want();
    if (this.isBehind && this.cell.saves && !(this.engine.isReady && this.state))
      showTaps(this.panel, savedGroup(this.saved, this.cell.roll), this.queue.events, Boolean(this.state));
    this.explain();
  }

  private replay(recording: Recording): void {
    const { events } = this.queue;
    const { done, now, preview } = follow(recording, this.state, events);
    if (!now || !(done || preview)) return;
    this.state = now.state;
    this.queue.set(events.slice(done));
    this.show((preview ?? now).html);
  }

  private async askPython(): Promise<void> {
    const { state, saved } = this;
    const { events } = this.queue;
    this.sent = events.length;
    const turn = this.store.owner.turn;
    const answer = await this.engine.draw({
      type: "panel",
      sources: this.cell.sources ?? [],
      state,
      saved,
      events,
    });
    this.sent = -1;
    const waiting = this.queue.events;
    // If another tab or another reader has changed the work meanwhile, the events are tried again on that.
    const holds = same(saved, this.saved) && same(events, waiting.slice(0, events.length));
    if (answer && holds && turn === this.store.owner.turn) {
      this.accept(answer, saved, waiting.slice(events.length));
    }
    this.advance();
  }

  private accept(answer: Drawn | string, saved: unknown, rest: PanelEvent[]): void {
    if (typeof answer === "string") {
      this.problem = `That could not be done. ${answer}`;
      this.queue.set(rest);
      return;
    }
    this.state = answer.state;
    const changed = !same(saved, answer.state.saved);
    if (changed || this.queue.events.length)
      this.queue.set(rest, changed ? { data: answer.state.saved } : {});
    this.show(answer.html);
  }

  private show(html: string): void {
    paint(this.panel, html, new Set(this.queue.events.map(([name]) => name)));
    if (this.state) keepGame(this.cell, this.store, { state: this.state, html });
    const link = this.panel.querySelector<HTMLAnchorElement>("[data-address]");
    if (link && this.followsAddress) history.replaceState(null, "", link.href);
  }

  /** Say, in the panel itself, why its picture does not yet match its controls. */
  private explain(): void {
    const { isBehind, engine } = this;
    const what = this.queue.events.length ? "What you did is kept." : "Your saved work will then show here.";
    let words = engine.isReady ? "Working…" : `${engine.status} ${what}`;
    if (noPython) words = `This needs Python, which cannot run because ${noPython}.`;
    if (this.cell.recording && !this.recording && !this.wantsRecording) words = "Working…";
    words = this.problem || (isBehind ? words : "");
    if (this.note.textContent !== words) this.note.textContent = words;
    if (words) {
      // The note keeps clear of a picture that can be dragged.
      const place = this.panel.querySelector("[data-drag]") ? ".db-says" : ".db-stage";
      this.note.style.top = `${this.panel.querySelector<HTMLElement>(place)?.offsetTop ?? 0}px`;
      this.note.classList.toggle("db-low", place === ".db-says");
    }
    this.element.dataset.behind = isBehind ? (engine.isReady ? "briefly" : "yes") : "no";
    if (isBehind) return;
    if (this.followsAddress) delete document.documentElement.dataset.asked;
    const { clicked } = this;
    this.clicked = undefined;
    if (clicked?.isConnected) clicked.click();
  }

  private async useLink(event: MouseEvent): Promise<void> {
    const link = (event.target as Element).closest<HTMLElement>("a[download], [data-copy]");
    if (link && this.isBehind) {
      event.preventDefault();
      this.clicked = link;
    } else if (link?.matches("[data-copy]")) {
      const { href } = link.previousElementSibling as HTMLAnchorElement;
      link.textContent = (await copy(href)) ? "Copied" : "Not allowed";
    }
  }

  /** Leave nothing of the last reader: no undo history, and no typing for Ctrl+Z to bring back. */
  private startAfresh(): void {
    this.state = this.clicked = undefined;
    this.problem = "";
    this.panel.outerHTML = this.opening;
    this.resume();
    this.explain();
  }

  /** Take up what this reader left unfinished. */
  private resume(): void {
    this.queue.adopt();
    const game = keptGame(this.cell, this.store);
    if (!game) return;
    this.state = game.state;
    this.panel.outerHTML = game.html;
  }
}
