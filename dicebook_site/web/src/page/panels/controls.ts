// The form controls that dicebook/classroom/as_html.py writes: hearing them, and bringing them up to date.
import morphdom from "morphdom";
import type { PanelEvent } from "../../protocol";
import { allowDragging, placeHandle } from "./drag";

export type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

/** Boxes with typing in them that the panel has not been told of. */
const unreported = new WeakSet<Element>();

function isText(field: Element): boolean {
  return field.matches("input[type=text], textarea");
}

/** Whether a later event from this control makes an earlier one pointless. */
export function isContinuous(field: Element): boolean {
  return field.matches("input[type=range], [data-eager]");
}

function eventOf(field: Field): PanelEvent {
  const name = field.dataset.name ?? "";
  if (field.type === "checkbox") return [name, (field as HTMLInputElement).checked];
  return [name, isText(field) ? field.value : JSON.parse(field.value)];
}

/** No panel is a <form>, which a frame may forbid, so Enter is passed on by hand. */
export function pressEnter(event: KeyboardEvent): void {
  const field = event.target as HTMLElement;
  if (event.key !== "Enter" || event.isComposing) return;
  const name = field.matches("[type=radio]") ? '^="check"' : `="${field.dataset.enter}"`;
  field.closest(".db-part, .db-panel")?.querySelector<HTMLElement>(`button[data-name${name}]`)?.click();
}

async function upload(field: HTMLInputElement, file: File): Promise<PanelEvent> {
  const reader = new FileReader();
  reader.readAsDataURL(file.slice(0, Number(field.dataset.most) + 1));
  await new Promise((done) => reader.addEventListener("loadend", done));
  field.value = ""; // so that the same file can be chosen again
  return [field.dataset.name ?? "", { name: file.name, data: String(reader.result).split(",")[1] ?? "" }];
}

/** Call `heard` with each event from the controls inside `root`, whenever they were added. */
export function listen(root: HTMLElement, heard: (event: PanelEvent, from: Element) => void): void {
  const report = (field: Field) => {
    unreported.delete(field);
    heard(eventOf(field), field);
  };
  allowDragging(root);
  root.addEventListener("input", ({ target }) => {
    const field = target as Field;
    if (field.type === "range") {
      field.nextElementSibling?.replaceChildren(field.value);
      placeHandle(field as HTMLInputElement);
    }
    if (isContinuous(field)) report(field);
    else if (isText(field)) unreported.add(field);
  });
  root.addEventListener("change", async ({ target }) => {
    const field = target as HTMLInputElement;
    if (field.files?.[0]) heard(await upload(field, field.files[0]), field);
    else if (field.type !== "file" && !isContinuous(field) && (!isText(field) || unreported.has(field)))
      report(field);
  });
  root.addEventListener("keydown", (event) => {
    const field = event.target as Field;
    if (event.key === "Enter" && field.type === "text" && unreported.has(field)) report(field);
    pressEnter(event);
  });
  root.addEventListener("click", ({ target }) => {
    // Safari does not move the focus to a button, so the box that had it may not have reported.
    if (!(target as Element).closest("button, a")) return;
    const typing = document.activeElement as Field;
    if (root.contains(typing) && unreported.has(typing)) report(typing);
    const pressed = (target as Element).closest("button");
    if (pressed?.dataset.name) heard([pressed.dataset.name, null], pressed);
  });
}

/** Show a new view. A control stays as it is if it is `held`, or if the reader is typing in it. */
export function paint(panel: Element, html: string, held: Set<string>): void {
  morphdom(panel, html, {
    // A shape with a new key is made afresh, which starts its animation again.
    getNodeKey: (node) => (node as HTMLElement).dataset?.key ?? (node as Element).getAttribute?.("id"),
    onBeforeElUpdated(now, next) {
      const isHeld = (field: HTMLElement) => unreported.has(field) || held.has(field.dataset.name ?? "");
      if (now.matches(".db-slider") && isHeld(now.querySelector("input") as HTMLElement)) return false;
      if (now.matches("input, select, textarea"))
        return !(isHeld(now) && now.dataset.name === next.dataset.name);
      // Once a caption has needed more lines it keeps the room, so the page below stays still.
      if (now.matches(".db-says") && now.dataset.width === String(now.offsetWidth)) {
        next.style.minHeight = getComputedStyle(now).height;
      }
      if (now.matches(".db-says")) next.dataset.width = String(now.offsetWidth);
      return true;
    },
    onElUpdated(now) {
      // A slider's value is cut to its old range if it is set before the new one.
      if (now.matches("input[type=range]")) (now as HTMLInputElement).value = now.getAttribute("value") ?? "";
    },
  });
  for (const slider of panel.querySelectorAll<HTMLInputElement>("input[type=range]"))
    if (held.has(slider.dataset.name ?? "")) placeHandle(slider);
}
