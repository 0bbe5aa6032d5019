// This chapter's answers, on a sheet to hand in.
import { elementOf, type PageData } from "../data";
import { button, make } from "../dom";
import { savedAnswer } from "./answers";
import { isDone, type Mark, marks } from "./progress";
import type { Store } from "./store";

const WORDS: Record<Mark["status"], string> = {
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
  return make("div", { className: "db-filled" }, drawing, ...entries);
}

/** A grid question's cells, with a ring round each that the response names. */
function picked(grid: Element, response: string): HTMLElement {
  const cells = [...grid.querySelectorAll(".db-cell")].map(({ textContent }) => {
    const roll = textContent ?? "";
    return make(response.includes(`(${roll.replace(",", ", ")})`) ? "b" : "span", {}, roll);
  });
  return make("div", { className: `db-picked db-sides-${Math.sqrt(cells.length)}` }, ...cells);
}

/** The response in its place, if the question is answered on a drawing. */
function drawn(question: Element | null | undefined, response: string): HTMLElement | undefined {
  const blanks = question?.querySelector(".db-blanks");
  if (blanks) return filledIn(blanks, response);
  const grid = question?.querySelector(".db-cells");
  return grid ? picked(grid, response) : undefined;
}

function sheet(page: PageData, store: Store): HTMLElement {
  const all = marks(page, store);
  const items = all.map(({ exercise, response, status, tries }) => {
    const saved = savedAnswer(store, exercise);
    const help = saved?.solution ? "solution opened" : saved?.hint ? "hint opened" : "";
    const note = [WORDS[status], tries > 1 ? `${tries} tries` : "", help].filter(Boolean).join(", ");
    const cell = page.cells.find((each) => each.exercise === exercise);
    // A response to an earlier form of the question has no place in this drawing.
    const drawing = cell && status !== "changed" ? drawn(elementOf(cell), response) : undefined;
    const words = drawing && response ? "Answered above" : response.replaceAll("\n", "; ") || "No answer";
    const answer = make("p", {}, make("b", {}, words), note && ` (${note})`);
    const question = make("div", { innerHTML: exercise.question });
    return make("li", {}, question, drawing ?? "", answer);
  });
  const edits = Object.values(store.read().edits).filter((source) => typeof source === "string");
  const summary = `${all.filter(isDone).length} of ${all.length} done · ${new Date().toLocaleDateString()}`;
  return make(
    "div",
    { className: "db-hand-in" },
    make("h1", {}, page.title),
    make("p", {}, `Name: ${store.everything().name.trim() || "_".repeat(24)} · ${summary}`),
    make("ol", {}, ...items),
    ...(edits.length
      ? [make("h2", {}, "Code I changed"), ...edits.map((source) => make("pre", {}, source))]
      : []),
  );
}

/** Print the sheet. A frame may forbid that without a word, and then it is shown on the screen. */
export function printWork(page: PageData, store: Store): void {
  document.querySelector(".db-hand-in")?.remove();
  const printed = document.body.appendChild(sheet(page, store));
  for (const formula of printed.querySelectorAll<HTMLElement>(".math")) window.typesetFormulas?.(formula);
  const remove = () => printed.remove();
  const refused = setTimeout(() => {
    const why = "Printing did not start, so here is your sheet. Copy it, or take a screenshot. ";
    const close = button("Close", remove);
    printed.prepend(make("p", { className: "db-notice", role: "alert" }, why, close));
    printed.classList.add("db-on-screen");
    close.focus();
  }, 1000);
  addEventListener("beforeprint", () => clearTimeout(refused), { once: true });
  addEventListener("afterprint", remove, { once: true });
  store.addEventListener("replace", remove, { once: true });
  print();
}
