// A numbered set of questions, each with numbers of the pupil's own. The page and a learning platform share it.
import { isEmpty, split } from "../marker/parts";
import { wording } from "../marker/tidying";
import { counted, div, make } from "../page/dom";
import { askable, isTried, showVariant, type Variant } from "../page/panels/another";
import type { ExerciseForm } from "../page/panels/exercise";
import { type Answer, changeAnswer, type Keeper, savedAnswer } from "../page/work/answers";
import { firstGoes, isAnswered } from "../page/work/first-go";
import "./sheet.css";

/** One question. Each variant has the question's number as its id. */
export interface Item {
  variants: Variant[];
  notice?: string;
}

export interface Go {
  variant: Variant;
  answer: Answer;
}

/** The variant that a pupil was given. Work from two devices may hold two, and the first to be tried counts. */
export function goAt({ variants }: Item, keeper: Keeper): Go | undefined {
  const begun = variants.flatMap((variant) => {
    const answer = savedAnswer(keeper, variant);
    return answer ? { variant, answer } : [];
  });
  const tried = begun.filter(({ answer }) => isTried(answer));
  tried.sort((one, other) => (one.answer.at ?? 0) - (other.answer.at ?? 0));
  return tried[0] ?? begun.find(({ answer }) => answer.response) ?? begun[0];
}

export function scoreRule(items: Item[]): string {
  const hasParts = items.some(({ variants }) => variants[0]?.form === "parts");
  return hasParts ? `${wording.scoreRule[0]} ${wording.partsRule}` : String(wording.scoreRule[0]);
}

export function standing(items: Item[], keeper: Keeper, ofUnchecked = "") {
  const asked = items.filter(({ variants }) => variants.length);
  const goes = asked
    .flatMap((item) => goAt(item, keeper) ?? [])
    .map((go) => ({ ...go, firsts: firstGoes(go.variant.marking, go.answer) }));
  const score = goes.flatMap(({ firsts }) => firsts).filter(Boolean).length;
  const outOf = asked.flatMap(({ variants: [variant] }) =>
    variant ? split(variant.marking, "") : [],
  ).length;
  const done = goes.filter(({ answer, firsts }) => answer.tries && !firsts.includes(undefined)).length;
  const unchecked = goes.filter(({ variant, answer, firsts }) =>
    split(variant.marking, answer.response).some(
      (text, part) => !isEmpty(text) && firsts[part] === undefined,
    ),
  );
  const says = [
    `You have answered ${done} of ${counted(asked.length, "question")}.`,
    outOf && `Your score is ${score} out of ${outOf}.`,
    unchecked.length &&
      `Not yet checked: ${unchecked.map(({ variant }) => `Q${variant.id}`).join(", ")}. ${ofUnchecked}`,
  ];
  return { score, outOf, isFinished: done === asked.length, says: says.filter(Boolean).join(" ") };
}

/** Put a variant at the end of `parent`, labelled with its number. */
export function showNumbered(variant: Variant, parent: HTMLElement, keeper: Keeper): ExerciseForm {
  const form = showVariant(variant, parent, keeper);
  parent.querySelector(".db-level")?.replaceChildren(`Q${variant.id}${variant.higher ? " · Higher" : ""}`);
  return form;
}

/** `met` has the fingerprints of the variants that the pupil has seen elsewhere. */
export function sheet(items: Item[], keeper: Keeper, met: () => string[] = () => []): HTMLElement {
  const places = items.map((item) => ({
    item,
    element: make("li"),
    shown: undefined as Variant | undefined,
    form: undefined as ExerciseForm | undefined,
  }));
  let isDealing = false;

  /** The choice is saved at once, so that the numbers are the same tomorrow. */
  function deal(item: Item): void {
    const dealt = items.map((each) => goAt(each, keeper)?.variant.fingerprint);
    const seen = met();
    const cost = ({ fingerprint }: Variant) =>
      2 * Number(dealt.includes(fingerprint)) + Number(seen.includes(fingerprint)) + Math.random();
    const [first] = askable(item.variants)
      .map((each) => ({ each, cost: cost(each) }))
      .sort((a, b) => a.cost - b.cost);
    if (first) changeAnswer(keeper, first.each, {});
  }

  function update(): void {
    if (isDealing) return;
    isDealing = true;
    for (const item of items) if (item.variants.length && !goAt(item, keeper)) deal(item);
    isDealing = false;
    for (const [number, place] of places.entries()) {
      const { item, element } = place;
      const go = goAt(item, keeper);
      if (go?.variant !== place.shown || !element.hasChildNodes()) {
        place.form?.remove();
        const notice = item.notice && div("db-notice", make("b", {}, `Q${number + 1}. `), item.notice);
        element.replaceChildren(notice || "");
        place.shown = go?.variant;
        place.form = go && showNumbered(go.variant, element, keeper);
      }
      const solution = element.querySelectorAll<HTMLElement>(".db-folds > details")[1];
      if (solution) solution.hidden = !(go && isAnswered(go.variant.marking, go.answer));
    }
  }

  keeper.addEventListener("replace", () => {
    for (const place of places) place.shown = undefined;
  });
  keeper.addEventListener("change", update);
  update();
  return make("ol", { className: "db-sheet list-unstyled" }, ...places.map(({ element }) => element));
}
