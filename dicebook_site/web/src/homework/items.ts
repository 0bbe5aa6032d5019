// A homework's questions, each with the variants that a pupil may be given.
import { type Course, loadVariants, type Skill } from "../course";
import { div, line, make } from "../page/dom";
import type { Variant } from "../page/panels/another";
import { type FromBook, isFromBook, type Own } from "./link";
import { OWN_FINGERPRINT, ownMarking } from "./own";
import type { Item } from "./sheet";

const GONE = "This question is no longer in the book, so leave it out.";
const CHANGED = "The book’s question has changed since this homework was set. This is the new one.";

export function skillFor([name, id]: FromBook, course: Course): Skill | undefined {
  const chapter = course.chapters.find((each) => each.name === name);
  const question = chapter?.questions.find((each) => each.id === id && each.variants);
  return chapter && question && { question, chapter };
}

/** The panel that dicebook/classroom/as_html.py would write, made so that what was typed stays text. */
function ownPanel({ ask, answer, options, solution }: Own, group: string): HTMLElement {
  const words = (text: string) => make("p", { className: "db-typed" }, text);
  const check = make("button", { type: "button", className: "db-button db-control db-main" }, "Check");
  check.dataset.name = "check";
  const input = (attributes: Record<string, string>) => {
    const element = make("input", { autocomplete: "off" });
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
    return element;
  };
  const radios = options?.map((option) =>
    make("label", {}, input({ type: "radio", name: group, value: JSON.stringify(option) }), option),
  );
  const box = input({ type: "text", autocapitalize: "off", spellcheck: "false", "data-enter": "check" });
  box.setAttribute("aria-label", `Your answer: ${ask}`);
  const label = make("span", { className: "db-label" }, "Your answer");
  const controls = radios
    ? [make("div", { className: "db-options", role: "radiogroup", ariaLabel: ask }, ...radios)]
    : [];
  const reply = radios ? [] : [make("label", { className: "db-text db-control" }, label, box)];
  const told = [line(`The answer is ${answer}`), ...(solution ? [words(solution)] : [])];
  return div(
    "db-panel db-exercise db-form",
    div("db-question", make("span", { className: "db-level" }), words(ask)),
    ...controls,
    div("db-controls db-reply", ...reply, check),
    make("div", { className: "db-feedback", ariaLive: "polite" }),
    div(
      "db-help",
      div(
        "db-folds",
        make("details", { hidden: true }), // where a hint would be
        make("details", {}, make("summary", {}, "Solution"), ...told),
      ),
    ),
  );
}

/** Throws if the variants do not arrive, or if a teacher's answer is not a number. */
export async function itemOf(question: FromBook | Own, place: number, course: Course): Promise<Item> {
  const id = String(place + 1);
  if (!isFromBook(question)) {
    const marking = ownMarking(question);
    const html = ownPanel(question, `own-${id}`).outerHTML;
    const about = { form: marking.form, level: "own", question: "", higher: false, isVariant: true };
    return { variants: [{ ...about, id, fingerprint: OWN_FINGERPRINT, marking, html }] };
  }
  const skill = skillFor(question, course);
  if (!skill) return { variants: [], notice: GONE };
  const all = await loadVariants(skill);
  const variants = all.filter(({ higher }) => skill.question.higher || !higher);
  const numbered = (variant: Variant) => ({
    ...variant,
    id,
    html: variant.html.replaceAll(` name="${variant.fingerprint}`, ` name="q${id}`),
  });
  return { variants: variants.map(numbered), notice: skill.question.edition === question[2] ? "" : CHANGED };
}
