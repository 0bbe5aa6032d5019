// The paper maker. Each paper has a place of its own in the history, and its address holds it.
import { tagOf } from "../../course";
import { scriptAddress } from "../../page/data";
import { button, counted, div, fieldForm, ignoreSecondClicks, make, printOr } from "../../page/dom";
import { NOT_ARRIVED, typeset } from "../../page/load";
import { choices, problemBox } from "../controls";
import { start } from "../start";
import { codeOf, keyOf, paperOf } from "./address";
import { allItems, type Bank, codesIn, type Item, type Paper, skillsIn, totalOf } from "./bank";
import { filled, swapped } from "./choose";
import { BAD_TOTAL, settings } from "./settings";
import { afterTheTest, loadPrinted, sheet, titleOf } from "./sheets";
import "../../sheet-page.css";
import "./papers.css";

const VIEWS = ["Version A", "Version B", "Both mark schemes", "Everything"];
const NOT_PRINTED =
  "Printing did not start. If this page is inside another site, open it in a tab of its own.";
const TOO_FEW = "The ticked skills have no question that fits. Tick some more.";
const SAME_SKILL =
  "No other ticked skill has the same marks and covers as much, so this one has new numbers. Remove it if you prefer.";

start<Bank>((bank, root) => {
  const skills = skillsIn(bank);
  const next = settings(skills);
  const view = choices("Show and print", "radio", VIEWS, [0]);
  const typed = make("input", {
    className: "db-field",
    type: "text",
    autocomplete: "off",
    spellcheck: false,
  });
  const note = problemBox();
  const about = make("p", { role: "status" });
  const preview = make("div", { className: "db-paper", tabIndex: 0, role: "region", ariaLabel: "The paper" });
  const sheets = make("div");
  const formulas = make("link", { rel: "stylesheet", href: scriptAddress("formulas.css") });
  preview.attachShadow({ mode: "open" }).append(make("style", {}, bank.styles), formulas, sheets);
  const topUp = button("", () => paper && fill(paper));
  const print = button("Print", startPrinting, "db-run");
  const result = make("div", { hidden: true }, about, view.element, div("db-buttons", print, topUp), preview);
  const pageTitle = document.title;
  const swappedOut: Item[] = [];
  let paper: Paper | undefined;
  let turn = 0;

  const address = () => location.pathname + (paper ? `#paper=${keyOf(paper)}` : "");
  const state = () => ({ key: paper && keyOf(paper), settings: next.saved(), view: view.picked() });
  const keep = (at = address()) => history.replaceState(state(), "", at);

  /** Go on to a new paper, from which Back returns. Nothing changes unless its questions arrive. */
  async function goTo(made: Paper, says = ""): Promise<void> {
    if ((await show(made, says)) !== "shown") return;
    history.pushState(state(), "", address());
    describe();
  }

  function fill(start: Paper): void {
    const total = next.total();
    const made = filled(start, next.pool(start), total);
    const short =
      totalOf(made.items) < total && `The ticked skills cannot make ${total} marks. Tick some more.`;
    if (made.items.length > start.items.length) goTo(made, short || "");
    else note.textContent = total ? TOO_FEW : BAD_TOTAL;
  }

  function tools(shown: Paper, place: number): Node {
    const item = shown.items[place] as Item;
    const act = (label: string, change: () => Paper | undefined) => {
      const pressed = button(label, async () => {
        const made = change();
        if (!made) return note.replaceChildren(TOO_FEW);
        const isSameSkill = change === swap && made.items[place]?.question === item.question;
        await goTo(made, isSameSkill ? SAME_SKILL : "");
        const same = sheets.querySelectorAll<HTMLElement>(`[aria-label^=${label}]`);
        (same[Math.min(place, made.items.length - 1)] ?? preview).focus({ preventScroll: true });
      });
      return Object.assign(pressed, { ariaLabel: `${label}: Q${place + 1}` });
    };
    const swap = () => {
      swappedOut.push(item);
      return swapped(shown, place, next.pool(shown), swappedOut);
    };
    return div(
      "tools",
      make(
        "span",
        {},
        make("b", {}, item.question.skill ?? ""),
        ` · ${tagOf({ ...item.question, ...item })}`,
      ),
      act("Swap", swap),
      act("Remove", () => ({ ...shown, items: shown.items.toSpliced(place, 1) })),
    );
  }

  /** It is "overtaken" if another paper was asked for while its questions were on their way. */
  async function show(wanted: Paper | undefined, says = ""): Promise<"shown" | "missing" | "overtaken"> {
    const mine = ++turn;
    const printed = wanted && (await loadPrinted(wanted).catch(() => undefined));
    if (mine !== turn) return "overtaken";
    note.textContent = wanted && !printed ? NOT_ARRIVED : says;
    if (wanted && !printed) return "missing";
    paper = wanted;
    result.hidden = !wanted;
    if (wanted && printed) {
      const one = (version: number, side: "question" | "scheme") =>
        sheet(wanted, printed, version, side, (place) => tools(wanted, place));
      const views = [
        () => [one(0, "question")],
        () => [one(1, "question")],
        () => [one(0, "scheme"), one(1, "scheme"), afterTheTest(wanted)],
      ];
      const picked = views[view.picked()[0] ?? 0];
      sheets.replaceChildren(...(picked ? picked() : views.flatMap((each) => each())));
      typeset(sheets);
    }
    return "shown";
  }

  /** The title has the code, so that a search of the browser's history finds the paper. */
  function describe(): void {
    document.title = paper ? `Paper ${codeOf(paper)}: ${titleOf(paper)}` : pageTitle;
    if (!paper) return;
    const [marks, codes] = [totalOf(paper.items), codesIn(paper.items)];
    const missing = codesIn(next.pool(paper)).filter((code) => !codes.includes(code));
    about.replaceChildren(
      make("b", {}, `${document.title}. `),
      `${counted(paper.items.length, "question")}, ${counted(marks, "mark")}.`,
      codes.length
        ? ` It tests ${codes.join(", ")}${missing.length ? `, but not ${missing.join(", ")}` : ""}.`
        : "",
    );
    topUp.hidden = next.total() <= marks;
    topUp.textContent = `Fill up to ${next.total()} marks`;
  }

  function read(text: string) {
    try {
      return paperOf(text, allItems(skills));
    } catch (error) {
      note.textContent = (error as Error).message;
    }
  }

  /** Show what this place in the history holds. A link to a heading leaves the paper as it is. */
  async function arrive(): Promise<void> {
    const before = history.state;
    const key = location.hash.includes("paper=") ? location.hash : before?.key;
    if (!key && location.hash && !before) return keep();
    const found = key ? read(key) : undefined;
    if (before?.settings) next.restore(before.settings);
    else if (found) next.suit(found.paper);
    view.pick(before?.view ?? [0]);
    const says = key && !found ? note.textContent : found?.loss;
    if ((await show(found?.paper, says ?? "")) === "missing") await show(undefined, NOT_ARRIVED);
    describe();
  }

  /** A browser may print the address on each page, and from that a pupil could open the mark scheme. */
  const hideAddress = () => keep(location.pathname);

  function startPrinting(): void {
    hideAddress();
    printOr(() => {
      note.textContent = NOT_PRINTED;
      keep();
    });
  }

  const again = fieldForm("db-again", "Or open a paper by its key", typed, "Open", () => {
    const found = read(typed.value);
    if (!found) return;
    next.suit(found.paper);
    goTo(found.paper, found.loss);
  });
  const makeNew = button("Make a new paper", () => fill(next.blank()), "db-run");
  root.append(next.element, div("db-buttons", makeNew, again), result, note);
  for (const area of [root, sheets]) ignoreSecondClicks(area);
  next.element.addEventListener("change", () => {
    keep(location.href);
    describe();
  });
  view.element.onchange = () => show(paper).then(() => keep());
  addEventListener("popstate", arrive);
  addEventListener("beforeprint", () => {
    if (!paper) return;
    hideAddress();
    document.body.append(preview);
  });
  addEventListener("afterprint", () => {
    result.append(preview);
    keep();
  });
  return arrive();
});
