// Help for a reader who has missed twice: a worked example with other numbers, one step at a time.
import { type Marking, mark } from "../../marker";
import { split } from "../../marker/parts";
import type { Example, Exercise } from "../data";
import { button, div, ignoreSecondClicks, line, make } from "../dom";
import { loadData, NOT_ARRIVED, typeset } from "../load";
import { type Answer, type Keeper, recordHelp, savedAnswer } from "../work/answers";

const MISSES = 2;

/** Whether some part has had two different wrong answers, and no right one. */
function isStuck(marking: Marking, { history }: Answer): boolean {
  const goes = history.map((response) => {
    const whole = mark(marking, response);
    return { texts: split(marking, response), verdicts: whole.parts ?? [whole] };
  });
  return split(marking, "").some((_, part) => {
    const marked = goes.filter(({ verdicts }) => verdicts[part]);
    const isMiss = ({ verdicts }: (typeof goes)[number]) =>
      ["wrong", "near"].includes(`${verdicts[part]?.status}`);
    return marked.every(isMiss) && new Set(marked.map(({ texts }) => texts[part])).size >= MISSES;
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

/** The hint comes first. A question in parts has a paragraph of each for each part. */
function stepsOf({ hint, solution }: Example, hasParts: boolean): Element[] {
  const [hints = [], answers = []] = [hint, solution].map((innerHTML) => [
    ...make("div", { innerHTML }).children,
  ]);
  if (!hasParts || hints.length !== answers.length) return [...hints, ...answers.flatMap(sentences)];
  return answers.flatMap((answer, part) => {
    answer.firstElementChild?.remove(); // its letter, which the hint has
    return [hints[part] as Element, ...sentences(answer)];
  });
}

function worked(example: Example, hasParts: boolean): HTMLElement {
  const steps = stepsOf(example, hasParts);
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
    recordHelp(store, exercise, isRecipe ? "hint" : "solution");
    const box = worked(example, exercise.form === "parts");
    place.replaceChildren(box);
    typeset(box);
    box.focus();
  });
  const place = make("div", { className: "db-stuck" });
  ignoreSecondClicks(place);
  return (isNewReader) => {
    const saved = savedAnswer(store, exercise);
    const isNeeded = saved?.question === exercise.fingerprint && isStuck(exercise.marking, saved);
    if (isNewReader || (!isNeeded && offer.isConnected)) place.remove();
    if (!isNeeded || place.isConnected) return;
    place.replaceChildren(offer, note);
    panel.querySelector(".db-help")?.before(place);
  };
}
