// What the next paper is to be. Changing it never changes the paper that is on show.
import { button, div, make } from "../../page/dom";
import { chooser } from "../chooser";
import { choices } from "../controls";
import { isInUnit, itemsOf, KINDS, type Paper, type Skill, totalOf } from "./bank";

const MOST_MARKS = 100;
export const BAD_TOTAL = `The total must be a whole number of marks, from 1 to ${MOST_MARKS}.`;

export function settings(skills: Skill[]) {
  const kinds = choices(
    "Kind",
    "radio",
    KINDS.map(({ name }) => name),
    [KINDS.length - 1],
  );
  const tier = choices("Tier", "radio", ["Foundation", "Higher"], [0]);
  const total = make("input", {
    type: "text",
    inputMode: "numeric",
    className: "db-field",
    autocomplete: "off",
  });
  const ticks = chooser("Skills", skills, true);
  const tick = (label: string, wanted: (skill: Skill) => boolean) =>
    button(label, () => {
      ticks.pick(wanted);
      element.dispatchEvent(new Event("change"));
    });
  const element = div(
    "db-settings",
    kinds.element,
    tier.element,
    make("label", { className: "db-total" }, "Total marks", total),
    ticks.element,
    div(
      "db-buttons",
      tick("Tick the whole unit", isInUnit),
      tick("Untick all", () => false),
    ),
  );
  const kind = () => KINDS[kinds.picked()[0] ?? 0] ?? KINDS[0];
  const isHigher = () => tier.picked()[0] === 1;
  const offer = () => ticks.offer((skill) => itemsOf([skill], isHigher()).length > 0);
  const setTotal = (marks: number | string) => {
    total.value = String(marks);
  };
  const nameOf = ({ question }: Skill) => question.link;

  /** As plain data, to keep with the page's place in the history. */
  const saved = () => ({
    kind: kinds.picked(),
    tier: tier.picked(),
    total: total.value,
    ticked: ticks.picked().map(nameOf),
  });

  function restore(before: ReturnType<typeof saved>): void {
    kinds.pick(before.kind);
    tier.pick(before.tier);
    setTotal(before.total);
    ticks.pick((skill) => before.ticked.includes(nameOf(skill)));
    offer();
  }

  /** A link does not say what was ticked, so tick the chapters that its paper draws on. */
  function suit({ kind, isHigher, items }: Paper): void {
    const isLike = ({ chapter, question }: Skill) =>
      items.some(
        (item) => item.question === question || (item.chapter === chapter && question.syllabus !== "beyond"),
      );
    const ticked = skills.filter(isLike).map(nameOf);
    restore({ kind: [KINDS.indexOf(kind)], tier: [Number(isHigher)], total: String(totalOf(items)), ticked });
  }

  kinds.element.addEventListener("change", () => setTotal(kind().total));
  tier.element.addEventListener("change", offer);
  restore({ ...saved(), total: String(kind().total), ticked: skills.filter(isInUnit).map(nameOf) });
  return {
    ...{ element, saved, restore, suit },
    blank: (): Paper => ({ kind: kind(), isHigher: isHigher(), items: [] }),
    pool: (paper: Paper) => itemsOf(ticks.picked(), paper.isHigher),
    /** Or 0, if what was typed is unfit. */
    total: () =>
      /^\d+$/.test(total.value.trim()) && Number(total.value) <= MOST_MARKS ? Number(total.value) : 0,
  };
}
