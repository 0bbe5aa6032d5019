// What the reader did before this script arrived, as static/guard.js noted it.

interface Early {
  type: "input" | "change" | "keydown" | "click";
  target: HTMLInputElement;
  value: string;
  checked: boolean;
  /** For a fold's summary, whether the fold was open before the click. */
  wasOpen?: boolean;
}

const noted = window as { earlyEvents?: Early[] };
const foldOf = (summary: Element) => summary.parentElement as HTMLDetailsElement;

/** Shut the folds that were opened. Once the panels are listening, the result does it all again, in order. */
export function rewindEarlyEvents(): () => Promise<void> {
  const events = noted.earlyEvents ?? [];
  noted.earlyEvents = undefined;
  delete document.documentElement.dataset.early;
  for (const { target } of events) if (target.matches("summary")) foldOf(target).open = false;

  return async () => {
    // The reader began on an empty grid, whatever has been saved for it.
    const grids = events.filter(({ target }) => target.matches(".db-cell"));
    for (const grid of new Set(grids.map(({ target }) => target.closest(".db-panel"))))
      for (const cell of grid?.querySelectorAll(".db-cell") ?? []) cell.setAttribute("aria-pressed", "false");
    for (const event of events) {
      repeat(event);
      await null; // an opened hint is recorded before the next answer is
    }
  };
}

function repeat({ type, target, value, checked, wasOpen }: Early): void {
  if (type === "click") {
    if (wasOpen === undefined || wasOpen === foldOf(target).open) target.click();
    return;
  }
  if (target.type !== "file") Object.assign(target, { value, checked });
  const options = { bubbles: true, key: "Enter" };
  target.dispatchEvent(type === "keydown" ? new KeyboardEvent(type, options) : new Event(type, options));
}
