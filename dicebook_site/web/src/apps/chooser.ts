// Tick skills, one at a time or a chapter at once.
import { type Listed, tagOf } from "../course";
import { counted, div, make } from "../page/dom";
import { isHidden } from "../page/hidden";
import "./controls.css";

/** `element` fires "change" when the reader alters the ticks. `pick` alters them silently. */
export function chooser<Skill extends { question: Listed; chapter: { name: string; title: string } }>(
  title: string,
  skills: Skill[],
  hasGcseOnly = false,
) {
  const tick = () => make("input", { type: "checkbox", autocomplete: "off" });
  const isBeyond = ({ question }: Skill) => question.syllabus === "beyond";
  const gcseOnly = Object.assign(tick(), { checked: hasGcseOnly });
  let isOffered = (_: Skill) => true;
  const rows = skills.map((skill) => {
    const box = tick();
    const words = make("span", {}, `${skill.question.skill} `, make("small", {}, tagOf(skill.question)));
    return { skill, box, label: make("label", {}, box, words) };
  });
  const groups = [...new Set(skills.map(({ chapter }) => chapter))].map((chapter) => {
    const own = rows.filter(({ skill }) => skill.chapter === chapter);
    const whole = tick();
    const summary = make("summary");
    const fold = make("details", {}, summary, ...own.map(({ label }) => label));
    const element = div("db-skill-group", make("label", {}, whole, chapter.title), fold);
    whole.onchange = () => {
      for (const { box } of own) box.checked = whole.checked;
    };
    return { own, whole, summary, element };
  });

  function show(): void {
    for (const { skill, box, label } of rows) {
      const isOut = isHidden(skill.chapter.name) || (gcseOnly.checked && isBeyond(skill));
      if (isOut) box.checked = false;
      label.hidden = isOut || !isOffered(skill);
    }
    for (const { own, whole, summary, element } of groups) {
      const shown = own.filter(({ label }) => !label.hidden);
      const count = shown.filter(({ box }) => box.checked).length;
      whole.checked = count === shown.length;
      whole.indeterminate = count > 0 && !whole.checked;
      summary.textContent = `${whole.indeterminate ? `${count} of ` : ""}${counted(shown.length, "skill")}`;
      element.hidden = !shown.length;
    }
  }

  const list = make("div", {}, ...groups.map(({ element }) => element));
  const filter = hasGcseOnly && skills.some(isBeyond) ? make("label", {}, gcseOnly, "GCSE only") : "";
  const element = make(
    "fieldset",
    { className: "db-choices db-chooser" },
    make("legend", {}, title),
    filter,
    list,
  );
  element.addEventListener("change", show);
  show();
  return {
    element,
    picked: () => rows.flatMap(({ skill, box }) => (box.checked ? skill : [])),
    pick(wanted: (skill: Skill) => boolean): void {
      for (const { skill, box } of rows) box.checked = wanted(skill);
      if (skills.filter(wanted).some(isBeyond)) gcseOnly.checked = false;
      show();
    },
    /** Hide the other skills. They keep their ticks. */
    offer(wanted: (skill: Skill) => boolean): void {
      isOffered = wanted;
      show();
    },
  };
}
