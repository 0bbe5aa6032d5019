// A chapter as steps: each task, question, picture, table and explorer, with none of the reader's work showing.
import { showsCode } from "../cells/switch";
import { type CellData, type Exercise, elementOf, type PageData } from "../data";
import { div, make } from "../dom";
import { offerAnother } from "../panels/another";
import { ExerciseForm } from "../panels/exercise";
import type { Keeper } from "../work/answers";
import { asWork, type Shelf, VERSION, type Work } from "../work/store";
import { showOfHands } from "./hands";
import { Hands } from "./kept-hands";

export interface Step {
  /** The cell, in the page. */
  element: HTMLElement;
  /** Put the step on a slide. Returns what must be done before the slide is emptied, if anything. */
  show(slide: HTMLElement): (() => void) | undefined;
}

class Memory extends EventTarget implements Keeper {
  private work = asWork({ version: VERSION }) as Work;

  read(): Work {
    return this.work;
  }

  save(shelf: Shelf, key: string, value: unknown): void {
    this.work[shelf][key] = value;
    this.dispatchEvent(new Event("change"));
  }
}

/** Call this before anything saved is put into the page, since it notes each output as it was built. */
export function stepsOf(page: PageData): Step[] {
  const cells = page.cells.flatMap((cell) => {
    const element = elementOf(cell);
    if (!element || isAside(element) || cell.answers) return [];
    const output = element.querySelector(".cell_output");
    const code = showsCode && element.querySelector(":scope > .cell_input");
    if (!code && !output?.childElementCount) return [];
    const built = (code ? code.outerHTML : "") + (output?.innerHTML ?? "");
    return { element, show: shower(cell, element, built, `${page.book}:${page.chapter}:${cell.id}`) };
  });
  const tasks = [...document.querySelectorAll<HTMLElement>(".db-task")].map((element): Step => {
    const { innerHTML } = element;
    return { element, show: (slide) => void slide.append(make("div", { className: "db-task", innerHTML })) };
  });
  const isBefore = (one: Step, other: Step) =>
    one.element.compareDocumentPosition(other.element) & Node.DOCUMENT_POSITION_FOLLOWING;
  return [...cells, ...tasks].sort((one, other) => (isBefore(one, other) ? -1 : 1));
}

/** Whether a cell is about code, in a chapter that is not. */
export function isAside(element: Element): boolean {
  return !showsCode && element.matches(".tag_about-code");
}

function shower(
  { kind, exercise }: CellData,
  element: HTMLElement,
  built: string,
  name: string,
): Step["show"] {
  if (kind === "explorer" || kind === "widgets") return (slide) => lend(element, slide);
  const hands = new Hands(name);
  return (slide) => {
    const output = make("div", { className: "cell_output", innerHTML: built });
    // A form keeps these radio buttons apart from the page's own, which have the same names.
    slide.append(make("form", { onsubmit: () => false }, div("cell", output)));
    output.classList.toggle("db-figure", kind === "figure");
    output.classList.toggle("db-long-text", element.matches(".tag_scroll-output"));
    const panel = output.querySelector<HTMLElement>(".db-panel");
    if (exercise && exercise.form !== "function" && panel) ask(exercise, panel, hands);
    else if (!panel && output.querySelector("svg, img")) {
      const stage = div("db-stage", ...output.children);
      output.append(div("db-still", ...openingWords(element), stage));
    }
    return undefined;
  };
}

/** An explorer moves to the slide and back, so it stays live, and a tally is saved as usual. */
function lend(element: HTMLElement, slide: HTMLElement): () => void {
  const place = make("div");
  element.replaceWith(place);
  slide.append(element);
  return () => place.replaceWith(element);
}

function ask(exercise: Exercise, panel: HTMLElement, hands: Hands): void {
  for (const fold of panel.querySelectorAll("details")) fold.open = false;
  const counter = exercise.level === "guess" && showOfHands(exercise.marking, hands);
  if (counter) {
    for (const part of panel.querySelectorAll(".db-options, .db-reply, .db-feedback")) part.remove();
    panel.querySelector(".db-question")?.after(counter);
    return;
  }
  const memory = new Memory();
  new ExerciseForm(exercise, panel, memory);
  if (exercise.variants) offerAnother(exercise, exercise.variants, panel, memory);
}

/** The chapter's title and question, which go with its opening picture. No other heading is ever shown. */
function openingWords(element: HTMLElement): Element[] {
  if (!element.matches(".db-opening > .tag_cover")) return [];
  const words = element
    .closest(".db-has-opening")
    ?.querySelectorAll("h1, .db-opening-words > :is(p, ul, ol)");
  return [...(words ?? [])].map((each) => each.cloneNode(true) as Element);
}
