// The line at the foot of the screen that says what Python is doing, and `<html data-python>`.
import { button, line, make } from "./dom";

export type State = "idle" | "loading" | "ready" | "failed";

interface Notice {
  text: string;
  fraction?: number;
  action?: [label: string, act: () => void];
}

const tray = make("div", { className: "db-status", role: "status" });
const lines = new Map<string, { element: HTMLElement; text: string }>();
const states = new Map<object, State>();

/** Show a line under this name, in place of the last; with no notice, remove it. */
export function notify(name: string, notice?: Notice): void {
  const old = lines.get(name);
  const bar = old?.element.querySelector("progress");
  if (bar && notice?.fraction !== undefined && old?.text === notice.text) {
    bar.value = notice.fraction;
    return;
  }
  old?.element.remove();
  lines.delete(name);
  if (!notice) return;
  const element = line(make("span", {}, notice.text));
  if (notice.fraction !== undefined) {
    element.append(make("progress", { value: notice.fraction, ariaLabel: "Download" }));
  } else {
    if (notice.action) element.append(button(...notice.action));
    const dismiss = button("×", () => notify(name));
    element.append(Object.assign(dismiss, { ariaLabel: "Dismiss" }));
  }
  lines.set(name, { element, text: notice.text });
  tray.append(element);
}

/** Record the state of one Python. The page takes the most pressing of them. */
export function setState(python: object, state: State): void {
  states.set(python, state);
  const all = [...states.values()];
  const pressing = (["loading", "failed", "ready"] as const).find((each) => all.includes(each));
  document.documentElement.dataset.python = pressing ?? "idle";
}

export function showStatus(): void {
  document.body.append(tray);
  setState(tray, "idle");
}
