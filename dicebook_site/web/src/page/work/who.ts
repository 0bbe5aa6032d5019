// "Who is here?": pupils take turns at one laptop, and each finds their own work.
import { button, ignoreSecondClicks, line, make } from "../dom";
import { LONGEST_NAME } from "./file";
import { contents } from "./merge";
import type { Pupil, Store } from "./store";

/** Minutes without a touch after which it may be someone else. A page that stays open may just be being read. */
const AWAY = { onOpening: 3, whileOpen: 15 };
const TICK = 10_000;

/** Accents, case and spacing do not make two pupils. */
export function isSameName(one: string, other: string): boolean {
  const options = { sensitivity: "base", ignorePunctuation: true } as const;
  return one.trim().localeCompare(other.trim(), "en", options) === 0;
}

export function pupilCalled(name: string, store: Store): Pupil | undefined {
  return store.pupils().find((pupil) => pupil.name.trim() && isSameName(pupil.name, name));
}

export function nameBox(): HTMLInputElement {
  return make("input", { type: "text", autocomplete: "off", maxLength: LONGEST_NAME });
}

export class WhoIsHere {
  /** Settles once it is known whose turn it is. */
  readonly known: Promise<void>;
  private dialog = make("dialog", { className: "db-who", ariaLabel: "Who is here?" });
  private key: string;
  /** When this page last saw the pupil, which stands in if the storage cannot say. */
  private seenHere = 0;
  private isDue = false;
  private askedAt?: number;
  private onAnswer = () => {};

  constructor(private store: Store) {
    this.key = `dicebook-seen:${store.book}`;
    document.body.append(this.dialog);
    ignoreSecondClicks(this.dialog);
    // Escape is no answer. Chrome shuts a dialog at the second press, whatever the page says.
    this.dialog.oncancel = (event) => event.preventDefault();
    this.dialog.onclose = () => this.askedAt && this.dialog.showModal();
    this.check(AWAY.onOpening);
    this.touched();
    this.known = new Promise((done) => {
      if (this.askedAt) this.onAnswer = done;
      else done();
    });
    addEventListener("pageshow", ({ persisted }) => persisted && this.check(AWAY.onOpening));
    for (const type of ["focus", "storage", "click", "keyup"])
      addEventListener(type, () => this.check(AWAY.whileOpen));
    setInterval(() => this.check(AWAY.whileOpen), TICK);
    for (const type of ["pointerdown", "keydown", "wheel", "input"])
      addEventListener(type, () => this.touched(), { capture: true, passive: true });
  }

  ask(): void {
    this.askedAt = Date.now();
    this.isDue = false;
    const listed = this.store.pupils().sort((one, other) => one.name.localeCompare(other.name));
    const name = nameBox();
    const problem = make("p", { role: "status" });
    const start = button("Start", () => this.startAs(name.value.trim(), problem), "db-run");
    name.onkeyup = ({ key, isComposing }) => key === "Enter" && !isComposing && start.click();
    const title = make("h2", { tabIndex: -1 }, "Who is here?");
    this.dialog.replaceChildren(
      title,
      line("Choose your own work. Everyone else’s is kept for them."),
      ...listed.map((pupil) => this.choice(pupil)),
      make("label", {}, "Someone new? Type your name", name),
      start,
      problem,
    );
    if (!this.dialog.open) this.dialog.showModal();
    title.focus(); // so that a key which was meant for the page chooses nobody
  }

  private choice(pupil: Pupil): HTMLElement {
    const choice = button("", () => this.answer(() => this.store.sitAt(pupil.desk)), "db-pupil");
    choice.append(make("b", {}, pupil.name.trim() || "No name"), " ", contents(pupil) || "Just started");
    return choice;
  }

  private startAs(name: string, problem: HTMLElement): void {
    const namesake = pupilCalled(name, this.store);
    if (!name) problem.textContent = "Type your name first, so that you can find your work again.";
    else if (namesake)
      problem.textContent = `${namesake.name} is in the list. If that is not you, add to your name.`;
    else this.answer(() => this.store.sitAtNewDesk(name));
  }

  private answer(takeTurn: () => void): void {
    takeTurn();
    this.noteSeen();
    this.close();
  }

  private close(): void {
    this.askedAt = undefined;
    this.dialog.close();
    this.dialog.replaceChildren();
    this.onAnswer();
  }

  private get seen(): number {
    return Math.max(Number(localStorage.getItem(this.key)) || 0, this.seenHere);
  }

  private noteSeen(): void {
    this.seenHere = Date.now();
    try {
      localStorage.setItem(this.key, String(this.seenHere));
    } catch {}
  }

  private check(minutes: number): void {
    const { askedAt, seen } = this;
    if (askedAt) {
      if (seen > askedAt && seen <= Date.now()) this.close(); // it was answered in another tab
      return;
    }
    this.isDue ||= Math.abs(Date.now() - seen) > minutes * 60_000 && this.store.pupils().length > 0;
    // Present shows nobody's answers, so the question waits until it ends.
    if (this.isDue && !("present" in document.documentElement.dataset)) this.ask();
  }

  private touched(): void {
    this.check(AWAY.whileOpen);
    if (!this.askedAt && !this.isDue && Math.abs(Date.now() - this.seen) > TICK) this.noteSeen();
  }
}
