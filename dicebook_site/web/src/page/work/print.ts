// This chapter's answers, on a sheet to hand in.
import { inWords, split } from "../../marker/parts";
import { type Exercise, elementOf, type PageData } from "../data";
import { button, div, line, make, printOr } from "../dom";
import { savedAnswer } from "./answers";
import { firstGoes } from "./first-go";
import { isDone, type Status, statusOf } from "./progress";
import type { Store } from "./store";

const WORDS: Record<Status, string> = {
  right: "right",
  wrong: "not yet right",
  guessed: "a guess",
  written: "written",
  draft: "not checked",
  changed: "not marked, as the question has changed",
  blank: "",
};

/** A fill-in question's diagram or table, with each line of the response in its box. */
function filledIn(blanks: Element, response: string): HTMLElement {
  const lines = response.split("\n");
  const entries = [...blanks.querySelectorAll(".db-control")].map((box, place) => {
    const words = lines[place] ?? "";
    const position = [...box.classList].find((name) => name.startsWith("db-at-"));
    const entry = make("b", { className: position, title: box.textContent ?? "" }, words);
    entry.classList.toggle("db-long", words.length > 7);
    return entry;
  });
  const drawing = blanks.querySelector(".db-drawing")?.cloneNode(true) ?? "";
  return div("db-filled", drawing, ...entries);
}

/** A grid question's cells, with a ring round each that the response names. */
function picked(grid: Element, response: string): HTMLElement {
  const cells = [...grid.querySelectorAll(".db-cell")].map(({ textContent }) => {
    const roll = textContent ?? "";
    return make(response.includes(`(${roll.replace(",", ", ")})`) ? "b" : "span", {}, roll);
  });
  return div(`db-picked db-sides-${Math.sqrt(cells.length)}`, ...cells);
}

/** The response in its place, if the question is answered on a drawing. */
function drawn(question: Element | null, response: string): HTMLElement | undefined {
  const blanks = question?.querySelector(".db-blanks");
  if (blanks) return filledIn(blanks, response);
  const grid = question?.querySelector(".db-cells");
  return grid ? picked(grid, response) : undefined;
}

function answered(exercise: Exercise, element: HTMLElement | null, store: Store): HTMLElement {
  const status = statusOf(exercise, store);
  const saved = savedAnswer(store, exercise);
  const { response = "", tries = 0, hint, solution } = saved ?? {};
  const help = solution ? "solution opened" : hint ? "hint opened" : "";
  const goes =
    saved && status !== "changed" && exercise.form === "parts" && firstGoes(exercise.marking, saved);
  const how = goes
    ? [`${goes.filter(Boolean).length} of ${goes.length} parts right first time`]
    : [WORDS[status], response && tries > 1 && `${tries} tries`];
  const note = [...how, help].filter(Boolean).join(", ");
  // A response to an earlier form of the question has no place in this drawing.
  const parts = [...(element?.querySelector(".db-panel")?.querySelectorAll(".db-part") ?? [])];
  const texts = parts.length ? split(exercise.marking, response) : [response];
  const drawings = texts.map((text, place) => drawn(parts[place] ?? element, text));
  const drawing = status === "changed" ? undefined : drawings.find(Boolean);
  const whole = drawing && response ? "Answered above" : response.replaceAll("\n", "; ");
  const words = (goes ? inWords(exercise.marking, response) : whole) || "No answer";
  const answer = line(make("b", {}, words), note && ` (${note})`);
  return make("li", {}, make("div", { innerHTML: exercise.question }), drawing ?? "", answer);
}

function sheet({ cells, title }: PageData, store: Store): HTMLElement {
  const items = cells.flatMap((cell) =>
    cell.exercise ? answered(cell.exercise, elementOf(cell), store) : [],
  );
  const done = cells.filter(({ exercise }) => exercise && isDone(exercise, store));
  const summary = `${done.length} of ${items.length} done · ${new Date().toLocaleDateString()}`;
  const name = line(`Name: ${store.everything().name.trim() || "_".repeat(24)} · ${summary}`);
  const page = div("db-hand-in", make("h1", {}, title), name, make("ol", {}, ...items));
  const edits = Object.values(store.read().edits).filter((source) => typeof source === "string");
  if (edits.length)
    page.append(make("h2", {}, "Code I changed"), ...edits.map((code) => make("pre", {}, code)));
  return page;
}

/** Print the sheet, or if that is forbidden, show it on the screen. */
export function printWork(page: PageData, store: Store): void {
  document.querySelector(".db-hand-in")?.remove();
  const printed = document.body.appendChild(sheet(page, store));
  for (const formula of printed.querySelectorAll<HTMLElement>(".math")) window.typesetFormulas?.(formula);
  const remove = () => printed.remove();
  addEventListener("afterprint", remove, { once: true });
  store.addEventListener("replace", remove, { once: true });
  printOr(() => {
    const why = "Printing did not start, so here is your sheet. Copy it, or take a screenshot. ";
    const close = button("Close", remove);
    printed.prepend(make("p", { className: "db-notice", role: "alert" }, why, close));
    printed.classList.add("db-on-screen");
    close.focus();
  });
}
