// A paper as it is printed: the pupils' sheets, the mark schemes, and the list of skills to practise.
import { tagOf } from "../../course";
import { siteBase } from "../../page/data";
import { counted, div, line, make } from "../../page/dom";
import { loadData } from "../../page/load";
import { codeOf, keyOf } from "./address";
import { type Item, type Paper, type Printed, totalOf } from "./bank";

const INSTRUCTIONS =
  "Answer every question, and show your working. You may use a calculator. Unless a question says otherwise, " +
  "give a probability as a fraction, or as a decimal or percentage to at least 2 significant figures.";
const MARKING =
  "M1 is for a step of the method, A1 for the answer, B for a result that needs no working, and C1 for a point " +
  "in a reason, in any words. A right answer earns the method marks too. “ft” means follow through from an earlier slip, but " +
  "never with a probability above 1. In a diagram, an entry that follows from a slip counts, but not for full " +
  "marks, and a later part may use the pupil’s own diagram. Unless a form is asked for, accept any equal fraction, or a decimal or percentage that is right to " +
  "2 significant figures. The notes on wrong answers are worded for the pupil.";

export const titleOf = ({ kind, isHigher }: Paper) => `${kind.name}, ${isHigher ? "Higher" : "Foundation"}`;

/** For each question, its forms in versions A and B. */
export function loadPrinted({ items }: Paper): Promise<Printed[][]> {
  const load = async ({ places, question }: Item) => {
    const variants = await loadData<Printed[]>(question.file);
    return places.flatMap((place) => variants[place] ?? []);
  };
  return Promise.all(items.map(load));
}

function page(className: string, title: string, ...parts: Node[]): HTMLElement {
  return make("main", { className, role: "none" }, make("h1", {}, title), ...parts);
}

const spread = (className: string, ...words: string[]) =>
  div(className, ...words.map((each) => make("span", {}, each)));

/** The code stands under each question, so that it is on every page in any browser. */
export function sheet(
  paper: Paper,
  printed: Printed[][],
  version: number,
  side: keyof Printed,
  tools: (place: number) => Node,
): HTMLElement {
  const code = `Paper ${codeOf(paper)}-${"AB"[version]}`;
  const items = paper.items.map(({ marks, question }, place) => {
    const isShown = side === "question" && question.form !== "parts";
    const worth = isShown ? "" : `Total for question ${place + 1}: ${counted(marks, "mark")}`;
    const html = make("div", { innerHTML: printed[place]?.[version]?.[side] ?? "" });
    return make("li", {}, tools(place), html, spread("foot", code, worth));
  });
  const body = [
    spread("total", code, counted(totalOf(paper.items), "mark")),
    make("ol", { className: "questions" }, ...items),
  ];
  const title = `Probability: ${titleOf(paper)}. Version ${"AB"[version]}`;
  if (side === "question") {
    const name = make("p", { className: "name" }, make("span", {}, "Name"), make("span", {}, "Date"));
    return page("", title, name, line(INSTRUCTIONS), ...body);
  }
  const key = make("a", { href: `${location.href.split("#")[0]}#paper=${keyOf(paper)}` }, keyOf(paper));
  const keep = make("p", { className: "key" }, "Keep this key from pupils. It opens the paper again: ", key);
  return page("scheme", `${title}. Mark scheme`, line(MARKING), keep, ...body);
}

/** It gives no answer away, so pupils can be handed it. */
export function afterTheTest(paper: Paper): HTMLElement {
  const row = (tag: "th" | "td", ...cells: (Node | string)[]) =>
    make("tr", {}, ...cells.map((cell) => make(tag, {}, cell)));
  const rows = paper.items.map(({ marks, higher, question }: Item, place) => {
    const { href } = new URL(question.link, new URL(siteBase, location.href));
    const skill = div("", question.skill ?? "", make("a", { href }, href.replace(/^https?:\/\//, "")));
    return row("td", String(place + 1), skill, tagOf({ ...question, higher }), String(marks), "");
  });
  const head = row("th", "Q", "Skill, and where to practise it", "GCSE", "Marks", "Yours");
  return page(
    "scheme",
    `Probability: ${titleOf(paper)}. What to practise`,
    spread("total", `Paper ${codeOf(paper)}, versions A and B`, counted(totalOf(paper.items), "mark")),
    line("Write in your marks. Where you lost some, follow the link for more questions of that kind."),
    make("table", { className: "skills" }, head, ...rows),
  );
}
