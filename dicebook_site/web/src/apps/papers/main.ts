// The paper maker. A paper's number stays out of the address, which a browser prints on every page.
import { scriptAddress } from "../../page/data";
import { button, fieldForm, line, make, printOr } from "../../page/dom";
import { loadData, NOT_ARRIVED, typeset } from "../../page/load";
import { choices } from "../controls";
import { start } from "../start";
import {
  type Bank,
  choose,
  LENGTHS,
  numberOf,
  type Paper,
  paperOf,
  type Recipe,
  SEEDS,
  type Variant,
} from "./choose";
import "../../sheet-page.css";
import "./papers.css";

const INSTRUCTIONS =
  "Show your working. You may use a calculator. Unless a question says otherwise, give a probability as a " +
  "fraction, or as a decimal or percentage to at least 2 significant figures.";
const MARKING =
  "M1 is a mark for a step of the method, and A1 for the answer. A right answer earns the method marks too. " +
  "Unless the question asks for a form, accept any equal fraction. For a probability, also accept a decimal or " +
  "percentage that is right to 2 significant figures. The notes on wrong answers are worded for the pupil.";
const NOT_PRINTED =
  "Printing did not start. If this page is inside another site, open it in a tab of its own.";
const NO_SUCH_PAPER =
  "No paper has that number. Check it against the mark scheme. If it is right, the book’s questions have changed since.";

function sheet(
  paper: Paper,
  bank: Bank,
  pairs: Variant[][],
  version: number,
  isScheme: boolean,
): HTMLElement {
  const variants = pairs.map((pair) => pair[version] as Variant);
  const title = `${LENGTHS[paper.length]?.name} ${"AB"[version]}, ${paper.isHigher ? "Higher" : "Foundation"}`;
  const total = variants.reduce((sum, { marks }) => sum + marks, 0);
  const chapters = paper.chapters.map((place) => bank.chapters[place]?.title).join("; ");
  const top = isScheme
    ? line(make("b", {}, `Paper number ${numberOf(paper, bank.edition)}`), ` · ${chapters}`)
    : make("p", { className: "name" }, make("span", {}, "Name"), make("span", {}, "Date"));
  const items = variants.map((each) => make("li", { innerHTML: isScheme ? each.scheme : each.question }));
  return make(
    "main",
    { className: isScheme ? "scheme" : "", role: "none" },
    make("h1", {}, `Probability: ${title}${isScheme ? ". Mark scheme" : ""}`),
    top,
    line(isScheme ? MARKING : INSTRUCTIONS),
    make("p", { className: "total" }, `${total} marks`),
    make("ol", { className: "questions" }, ...items),
  );
}

start<Bank>((bank, root) => {
  const titles = bank.chapters.map(({ title }) => title);
  const lengths = LENGTHS.map((each) => `${each.name}: ${each.questions} questions`);
  const chapters = choices("Chapters", "checkbox", titles, []);
  const length = choices("Length", "radio", lengths, [1]);
  const tier = choices("Tier", "radio", ["Foundation", "Higher"], [0]);
  const part = choices("Show and print", "radio", ["Version A", "Version B", "Both mark schemes"], [0]);
  const typed = make("input", {
    className: "db-field",
    type: "text",
    inputMode: "numeric",
    autocomplete: "off",
  });
  const note = make("p", { role: "status" });
  const preview = make("div", { className: "db-paper", tabIndex: 0, role: "region", ariaLabel: "The paper" });
  const sheets = make("div");
  const formulas = make("link", { rel: "stylesheet", href: scriptAddress("formulas.css") });
  preview.attachShadow({ mode: "open" }).append(make("style", {}, bank.styles), formulas, sheets);
  const print = button("Print", () => printOr(() => note.replaceChildren(NOT_PRINTED)), "db-run");
  const result = make("div", { hidden: true }, part.element, print, preview);
  let latest: Paper | undefined;

  async function show(paper: Paper): Promise<void> {
    latest = paper;
    chapters.pick(paper.chapters);
    length.pick([paper.length]);
    tier.pick([Number(paper.isHigher)]);
    history.replaceState(numberOf(paper, bank.edition), "");
    const files = paper.chapters.map((place) => loadData<Recipe[]>(bank.chapters[place]?.file ?? ""));
    const recipes = await Promise.all(files).catch(() => undefined);
    if (paper !== latest) return;
    const pairs = choose(recipes ?? [], paper);
    const short = `These chapters give ${pairs.length || "no"} questions at this tier. Tick another chapter for more.`;
    note.textContent = pairs.length < (LENGTHS[paper.length]?.questions ?? 0) ? short : "";
    if (!recipes) note.textContent = NOT_ARRIVED;
    result.hidden = !pairs.length;
    const [shown = 0] = part.picked();
    const versions = shown < 2 ? [shown] : [0, 1];
    sheets.replaceChildren(...versions.map((each) => sheet(paper, bank, pairs, each, shown === 2)));
    typeset(sheets);
  }

  function withdraw(why: string): void {
    latest = undefined;
    result.hidden = true;
    note.textContent = why;
  }

  function makeNew(): void {
    if (!chapters.picked().length) {
      withdraw("Tick at least one chapter.");
      return;
    }
    const seed = ((latest?.seed ?? 0) + 1 + Math.floor(Math.random() * (SEEDS - 1))) % SEEDS;
    show({
      chapters: chapters.picked(),
      length: length.picked()[0] ?? 0,
      isHigher: tier.picked()[0] === 1,
      seed,
    });
  }

  const again = fieldForm("db-again", "Or bring back paper number", typed, "Open", () => {
    const paper = paperOf(typed.value, bank);
    if (paper) show(paper);
    else withdraw(NO_SUCH_PAPER);
  });
  const settings = make("div", {}, chapters.element, length.element, tier.element);
  settings.oninput = () => latest && makeNew(); // so that what is shown always matches the settings
  part.element.oninput = () => latest && show(latest);
  root.append(settings, button("Make a new paper", makeNew, "db-run"), again, note, result);

  addEventListener("beforeprint", () => result.hidden || document.body.append(preview));
  addEventListener("afterprint", () => result.append(preview));
  const before = paperOf(String(history.state), bank);
  if (before) show(before);
});
