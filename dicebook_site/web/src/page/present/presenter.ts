// Present mode: one step at a time, filling the screen. The address `?present#cell-ID` says which.
import { button, div, make } from "../dom";
import { typeset } from "../load";
import { keepFitted } from "./fit";
import { hearKeys } from "./keys";
import { isAside, type Step } from "./steps";

const root = document.documentElement;

export class Presenter {
  readonly control = make(
    "button",
    { type: "button", className: "db-present-button", title: "Show this chapter one step at a time" },
    make("span", {}, "Present"),
  );
  private slide = make("div", { className: "db-slide bd-article", tabIndex: -1 });
  private name = make("span", { className: "db-present-title" });
  private count = make("span", { role: "status" });
  private back = button("Back", () => this.move(-1));
  private next = button("Next", () => this.move(1), "db-run");
  private screen: HTMLElement;
  private refit: () => void;
  private place = 0;
  private tidy?: () => void;
  /** Present while presenting. */
  private listening?: AbortController;

  constructor(
    private steps: Step[],
    private title: string,
  ) {
    const full = button("Full screen", () => fillScreen(!document.fullscreenElement), "db-wide-only");
    full.hidden = !document.fullscreenEnabled;
    const leave = button("Leave", () => this.go());
    const bar = make("nav", { ariaLabel: "Steps" }, leave, full, this.name, this.back, this.count, this.next);
    const view = div("db-present-view bd-content", this.slide);
    this.screen = make("main", { className: "db-present" }, view, bar);
    this.refit = keepFitted(this.slide);
    this.control.onclick = () => {
      this.go(steps.find(({ element }) => isAhead(element)) ?? steps.at(-1));
      fillScreen(true);
    };
    addEventListener("popstate", () => this.follow());
    queueMicrotask(() => this.follow()); // once the rest of the page has found its cells
  }

  private move(by: number): void {
    const step = this.steps[this.place + by];
    if (step) this.go(step);
  }

  /** With no step, go back to the page. */
  private go(step?: Step): void {
    const url = new URL(location.href);
    url.searchParams.delete("present");
    if (step) url.search += url.search ? "&present" : "present";
    url.hash = step?.element.id ?? "";
    try {
      history.pushState(null, "", url);
    } catch {} // a sandboxed frame may forbid it
    this.follow(url);
  }

  private follow(url = new URL(location.href)): void {
    this.tidy?.();
    this.tidy = undefined;
    this.slide.replaceChildren();
    const target = document.getElementById(url.hash.slice(1));
    const isReached = ({ element }: Step) =>
      !target ||
      element === target ||
      target.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_FOLLOWING;
    // A cell that is about code is no step, so a link to it opens the page.
    if (!url.searchParams.has("present") || (target && isAside(target))) this.close(target);
    else this.open(this.steps.find(isReached) ?? (this.steps.at(-1) as Step));
  }

  private open(step: Step): void {
    if (!this.listening) {
      this.listening = new AbortController();
      hearKeys(this.move.bind(this), () => this.go(), this.listening.signal);
      root.dataset.present = "";
      document.body.append(this.screen);
    }
    this.place = this.steps.indexOf(step);
    const lesson = step.element.closest(".db-lesson, .db-further")?.querySelector("h2")?.textContent;
    this.name.textContent = [this.title, lesson?.replace(/#$/, "")].filter(Boolean).join(" · ");
    this.tidy = step.show(this.slide);
    this.count.textContent = `${this.place + 1} of ${this.steps.length}`;
    this.back.ariaDisabled = String(this.place === 0);
    this.next.ariaDisabled = String(step === this.steps.at(-1));
    this.refit();
    typeset(this.slide);
    if (!document.activeElement?.closest(".db-present nav")) this.slide.focus({ preventScroll: true });
    this.slide.parentElement?.scrollTo(0, 0);
  }

  private close(target: Element | null): void {
    delete root.dataset.present;
    if (!this.listening) return;
    this.listening.abort();
    this.listening = undefined;
    this.screen.remove();
    fillScreen(false);
    this.control.focus({ preventScroll: true });
    const last = target ?? this.steps[this.place]?.element;
    (last?.closest("details:not([open])") ?? last)?.scrollIntoView({ block: "center", behavior: "instant" });
  }
}

/** Whether a cell is on the screen or below it. */
function isAhead(element: HTMLElement): boolean {
  return !element.closest("details:not([open])") && element.getBoundingClientRect().bottom > 120;
}

function fillScreen(isWanted: boolean): void {
  if (isWanted) root.requestFullscreen?.().catch(() => {});
  else if (document.fullscreenElement) document.exitFullscreen();
}
