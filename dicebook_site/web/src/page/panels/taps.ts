// A tally's keys show their running counts before Python has arrived to carry the taps out.
import type { PanelEvent } from "../../protocol";
import { isRecord } from "../dom";

/** Events that leave the counts as they are. */
const HARMLESS = ["name", "task"];

/** The counts on the keys in what `Record` saved: those of the chosen group, or of a score sheet. */
function savedCounts(saved: unknown, roll?: string): Record<string, unknown> {
  if (!isRecord(saved) || saved.version !== 1 || saved.roll !== roll) return {};
  const counts = Array.isArray(saved.groups) ? saved.groups[Number(saved.chosen ?? 0)]?.counts : saved;
  return isRecord(counts) ? counts : {};
}

/** After an event whose result only Python knows, such as New group, a key shows only its taps since. */
export function showTaps(
  panel: Element,
  saved: unknown,
  roll: string | undefined,
  events: PanelEvent[],
): void {
  let before: Record<string, unknown> | undefined = savedCounts(saved, roll);
  let steps: string[] = [];
  for (const [name] of events) {
    if (name === "undo" && steps.at(-1)?.startsWith("tap-")) steps.pop();
    else if (name.startsWith("tap-") || HARMLESS.includes(name)) steps.push(name);
    else [before, steps] = [undefined, []];
  }
  const last = events.at(-1)?.[0];
  let words = last === "undo" && before ? "Undone." : "";
  let sum = 0;
  for (const key of panel.querySelectorAll<HTMLElement>("[data-name^=tap-]")) {
    const name = key.dataset.name ?? "";
    const count = (Number(before?.[name.slice(4)]) || 0) + steps.filter((step) => step === name).length;
    key.dataset.count = count ? `${before ? "×" : "+"}${count}` : "";
    if (name === last) words = `Counted: ${key.textContent}.`;
    sum += count;
  }
  if (words && before) words += ` That makes ${sum} in all.`;
  const feedback = panel.querySelector(".db-feedback");
  if (feedback && events.length && feedback.textContent !== words) feedback.textContent = words;
}
