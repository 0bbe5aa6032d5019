// A tally's keys show their running counts before Python has arrived to carry the taps out.
import type { PanelEvent } from "../../protocol";
import { isRecord } from "../dom";

type Counted = { name?: unknown; counts?: Record<string, unknown> };

/** Events that leave the counts as they are. */
const HARMLESS = ["name", "task"];
const isTap = (name = "") => name.startsWith("tap-");

/** What the keys count in the data that `Record` saved: the chosen group, or a whole score sheet. */
export function savedGroup(saved: unknown, roll?: string): Counted {
  if (!isRecord(saved) || saved.version !== 1 || saved.roll !== roll) return {};
  return (Array.isArray(saved.groups) ? saved.groups[Number(saved.chosen ?? 0)] : { counts: saved }) ?? {};
}

/**
 * After an event whose result only Python knows, such as New group, a key shows only its taps since.
 * `canUndo` says that Python was here, and so may have changes of its own to take back.
 */
export function showTaps(panel: Element, saved: Counted, events: PanelEvent[], canUndo: boolean): void {
  let before: Counted | undefined = saved;
  let steps: PanelEvent[] = [];
  let words = "";
  for (const [name, value] of events) {
    words = "";
    if (isTap(name) || HARMLESS.includes(name)) steps.push([name, value]);
    else if (name === "undo" && isTap(steps.at(-1)?.[0])) [steps, words] = [steps.slice(0, -1), "Undone."];
    else if (name === "undo" && before && !steps.length && !canUndo) words = "There is nothing to undo.";
    else [before, steps] = [undefined, []];
  }
  let sum = 0;
  for (const key of panel.querySelectorAll<HTMLElement>("[data-name^=tap-]")) {
    const tap = key.dataset.name ?? "";
    const count =
      (Number(before?.counts?.[tap.slice(4)]) || 0) + steps.filter(([name]) => name === tap).length;
    key.dataset.count = count ? `${before ? "×" : "+"}${count}` : "";
    if (tap === events.at(-1)?.[0]) words = `Counted: ${key.textContent}.`;
    sum += count;
  }
  if (words && before) words += ` That makes ${sum} in all.`;
  const feedback = panel.querySelector(".db-feedback");
  if (feedback && events.length && feedback.textContent !== words) feedback.textContent = words;
  const typed = steps.filter(([name]) => name === "name").at(-1)?.[1];
  showGroup(panel, typed ?? (before ? before.name : ""));
}

/** The boxes name the group that the keys count, or are blank if only Python knows which that is. */
function showGroup(panel: Element, name: unknown): void {
  const box = panel.querySelector<HTMLInputElement>("[data-name=name]");
  if (!box || typeof name !== "string") return;
  if (box.value !== name) box.value = name;
  panel.querySelector("[data-name=group] :checked")?.replaceChildren(name);
}
