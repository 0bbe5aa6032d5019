// Help for a reader who has missed twice: a worked example with other numbers, one step at a time.
import { type Marking, mark } from "../../marker";
import { split } from "../../marker/parts";
import type { Example, Exercise } from "../data";
import { button, div, ignoreSecondClicks, line, make } from "../dom";
import { loadData, NOT_ARRIVED, typeset } from "../load";
import { type Keeper, recordHelp, savedAnswer } from "../work/answers";

const MISSES = 2;

/** For each part: whether it has been tried, and whether it has had two different misses and nothing right. */
function standing(marking: Marking, history: string[]): { isTried: boolean; isStuck: boolean }[] {
  const goes = history.map((response) => {
    const whole = mark(marking, response);
    return { texts: split(marking, response), verdicts: whole.parts ?? [whole] };
  });
  return split(marking, "").map((_, part) => {
    const marked = goes.filter(({ verdicts }) => verdicts[part]);
    const allMissed = marked.every(({ verdicts }) => ["wrong", "near"].includes(`${verdicts[part]?.status}`));
    const different = new Set(marked.map(({ texts }) => texts[part]));
    return { isTried: marked.length > 0, isStuck: allMissed && different.size >= MISSES };
  });
}

/** Each sentence of a paragraph, as a paragraph. Bold words and formulas are never cut. */
function sentences(paragraph: Element): HTMLElement[] {
  const found = [line()];
  for (const node of paragraph.childNodes) {
    const pieces = node instanceof Text ? node.data.split(/(?<=[.?] )/) : [node.cloneNode(true)];
    for (const piece of pieces) {
      const words = typeof piece === "string" ? piece : (piece.textContent ?? "");
      if (/[.?]\s*$/.test(found.at(-1)?.textContent ?? "") && /^\s*[^\sa-z]/.test(words)) found.push(line());
      found.at(-1)?.append(piece);
    }
  }
  return found;
}

/** The paragraphs for each part. In a question with parts, each part's first opens with its letter. */
function byPart(innerHTML: string, hasParts: boolean): Element[][] {
  const parts: Element[][] = [];
  for (const paragraph of make("div", { innerHTML }).children) {
    if (!parts.length || (hasParts && /^<b>\(\w\)/.test(paragraph.innerHTML))) parts.push([]);
    parts.at(-1)?.push(paragraph);
  }
  return parts;
}

/** Each hint, and then its solution. A part that can still earn its mark is left out. */
function stepsOf({ hint, solution }: Example, tried: boolean[]): Element[] {
  const hasParts = tried.length > 1;
  const hints = byPart(hint, hasParts);
  return byPart(solution, hasParts).flatMap((paragraphs, part) => {
    if (hasParts) paragraphs[0]?.firstElementChild?.remove(); // its letter, which the hint has
    return tried[part] ? [...(hints[part] ?? []), ...paragraphs.flatMap(sentences)] : [];
  });
}

function worked(example: Example, tried: boolean[]): HTMLElement {
  const steps = stepsOf(example, tried);
  const list = make("ol", { ariaLive: "polite" }, make("li", {}, steps.shift() ?? ""));
  const next = button("Next step", () => {
    list.append(make("li", {}, steps.shift() ?? ""));
    typeset(list);
    if (steps.length) return;
    const marks = example.method.map((innerHTML) => make("li", { innerHTML }));
    const end = make("div", { tabIndex: -1, innerHTML: example.filled });
    if (marks.length)
      end.append(line("In a test, a marker looks for this working:"), make("ul", {}, ...marks));
    end.append(
      line(make("b", {}, example.question ? "Now try yours in the same way." : "Now try it again.")),
    );
    next.replaceWith(end);
    end.focus({ preventScroll: true });
  });
  const title = line(
    make("b", {}, example.question ? "A worked example, with other numbers" : "Step by step"),
  );
  const box = div("db-worked", title, make("div", { innerHTML: example.question }), list, next);
  box.tabIndex = -1;
  return box;
}

/** Returns what to call whenever the answer may have changed. A question with no variants works through itself. */
export function offerExample(
  exercise: Exercise,
  panel: HTMLElement,
  store: Keeper,
): (isNewReader?: boolean) => void {
  const folds = [...panel.querySelectorAll(".db-folds > details")];
  const [hint = "", solution = ""] = folds.map((fold) =>
    fold.innerHTML.replace(/<summary.*?<\/summary>/, ""),
  );
  const isRecipe = Boolean(exercise.example || exercise.variants);
  if (exercise.level === "guess" || !(isRecipe || hint)) return () => {};
  const parts = () => {
    const saved = savedAnswer(store, exercise);
    return standing(exercise.marking, saved?.question === exercise.fingerprint ? saved.history : []);
  };
  /** Which parts the example on show goes through. */
  let shown: boolean[] = [];
  const note = make("span", { role: "status" });
  const offer = button(isRecipe ? "Show me a worked example" : "Take me through it", async () => {
    const variants = exercise.variants
      ? await loadData<Exercise[]>(exercise.variants).catch(() => [])
      : [exercise];
    const example = isRecipe
      ? variants.find((each) => each.example)?.example
      : { question: "", hint, solution, filled: "", method: [] };
    note.textContent = example ? "" : NOT_ARRIVED;
    if (!example || !offer.isConnected) return;
    shown = parts().map(({ isTried }) => isTried);
    // To record the solution would take away the marks of the other parts.
    recordHelp(store, exercise, isRecipe || shown.length > 1 ? "hint" : "solution");
    const box = worked(example, shown);
    place.replaceChildren(box);
    typeset(box);
    box.focus();
  });
  const place = make("div", { className: "db-stuck" });
  ignoreSecondClicks(place);
  return (isNewReader) => {
    const now = parts();
    const isNeeded = now.some(({ isStuck }) => isStuck);
    const isOutgrown = !offer.isConnected && now.some(({ isStuck }, part) => isStuck && !shown[part]);
    if (isNewReader || isOutgrown || (!isNeeded && offer.isConnected)) place.remove();
    if (!isNeeded || place.isConnected) return;
    place.replaceChildren(offer, note);
    panel.querySelector(".db-help")?.before(place);
  };
}
