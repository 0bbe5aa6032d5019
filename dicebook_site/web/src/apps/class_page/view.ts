// The pieces that the sections share: a question, a pupil's answer, a bar, and the box that opens over the page.
import { partLetters } from "../../../../../dicebook/classroom/exercises/wording.json";
import { button, counted, div, make } from "../../page/dom";
import { typeset } from "../../page/load";
import type { Data } from "./marker";
import type { Names } from "./names";
import type { Answer, Asked, Decisions, Question, Report, Response } from "./report";

export interface View {
  book: Data["book"];
  practice: Data["practice"];
  report: Report;
  names: Names;
  /** `decide` draws the report again. `mark` changes only scores, and calls the `followers`. */
  decide: (decisions: Decisions) => void;
  mark: (decisions: Decisions) => void;
  followers: (() => void)[];
  show: (piece: string) => void;
  download: (what: "scores" | "workbook") => void;
}

/** Do something now, and again whenever a score may have changed. */
export function follow(view: View, update: () => void): void {
  view.followers.push(update);
  update();
}

/** How many pupils handed in what is on show. */
export function classSize({ report }: View): number {
  const scores = report.scores.find(({ id }) => id === report.chapter);
  const theirs = report.misconceptions.flatMap(({ pupils }) => Object.values(pupils).flat());
  if (scores) return new Set([...Object.keys(scores.pupils), ...theirs]).size;
  return report.pupils.filter(({ sources }) => sources.length).length;
}

/** The form of a question that one pupil was asked. */
export const askedOf = (question: Question, answer?: Answer): Asked =>
  question.variants?.[answer?.variant ?? ""] ?? question;

export const lettersOf = ({ parts = 0 }: Asked) => [...partLetters.slice(0, parts)];

/** The name of each mark that a question can earn, as in dicebook_site/marks/scores.py. */
export const marksOf = (asked: Asked) =>
  asked.parts ? lettersOf(asked).map((at) => `${asked.id} ${at}`) : [asked.id];

export const topic = ({ skill, level, id }: Question) =>
  skill ?? (level === "own" ? "your own question" : id);

export const OWN_REPORT = "This mark is the pupil’s own report. Their code is shown here, and never run.";
export const STATUSES: Record<string, string> = {
  right: "right",
  wrong: "wrong",
  guessed: "a guess that missed",
  written: "written",
  unreadable: "not readable as an answer",
  changed: "not marked, as the question has changed",
  "reported-right": "right, by the pupil’s own report",
  "reported-wrong": "wrong, by the pupil’s own report",
  "not-run": "the code has changed since this run",
  unanswered: "no answer",
};

export const small = (...parts: (Node | string)[]) => make("p", { className: "db-small" }, ...parts);

/** Parts of a class, end to end. The numbers are always beside it in words. */
export function bar(outOf: number, ...parts: [kind: string, count: number][]): HTMLElement {
  const pieces = parts.map(([kind, count]) => {
    const piece = make("span", { className: `db-is-${kind}` });
    piece.style.width = `${(100 * count) / outOf}%`;
    return piece;
  });
  return div("db-meter", ...pieces);
}

/** Its links lead to places in its chapter, so they become words. */
export function wording({ question }: Asked): HTMLElement {
  const element = make("div", { className: "db-wording", innerHTML: question });
  for (const link of element.querySelectorAll("a")) link.replaceWith(...link.childNodes);
  return element;
}

export function mistakeNamed({ report }: View, name: string): string {
  return report.misconceptions.find((each) => name && each.name === name)?.says ?? name;
}

export function responseText({ names }: View, { form }: Asked, text: string): string {
  return names.typed(form === "why" ? text : text.replaceAll("\n", "; "));
}

/** All that one pupil did with one question. */
export function story(view: View, asked: Asked, answer?: Answer): HTMLElement {
  if (!answer) return small("No answer.");
  const told = ({ text, status, mistake, faults = "" }: Response, follows = false) => {
    const said = follows ? "follows from an earlier slip" : STATUSES[status];
    const verdict = [said, view.names.typed(faults), mistakeNamed(view, mistake)].filter(Boolean).join(": ");
    return [make("b", {}, responseText(view, asked, text)), verdict && ` (${verdict})`];
  };
  const items = answer.responses.map((response) => {
    const parts = response.parts?.map((each) => div("", `(${each.part}) `, ...told(each, each.follows)));
    return make("li", {}, ...(parts ?? told(response)));
  });
  const { tries, responses, saw_hint: hint, saw_solution: solution, ticked, code } = answer;
  const facts = [
    tries > responses.length && `${counted(tries, "try", "tries")} in all, of which these were kept.`,
    answer.unchecked && "The last was typed, but never checked.",
    hint && "Opened the hint.",
    solution && "Opened the solution.",
    solution === null && "This work is from before hints and solutions were recorded.",
    ticked &&
      `Ticked ${ticked.length} of ${asked.points.length} points. ${ticked.map((at) => asked.points[at]).join(" ")}`,
    code !== undefined && OWN_REPORT,
  ];
  const shown = code ? [make("pre", {}, view.names.typed(code))] : [];
  return div("db-story", make("ol", {}, ...items), small(facts.filter(Boolean).join(" ")), ...shown);
}

export function openBox(title: string, ...parts: Node[]): void {
  const close = button("Close", () => box.close());
  const heading = div("db-row", make("h2", {}, title), close);
  const box = make("dialog", { ariaLabel: title }, div("db-box", heading, ...parts));
  box.onclose = () => box.remove();
  box.addEventListener("click", ({ target }) => target === box && box.close());
  document.querySelector(".db-report")?.append(box);
  box.showModal();
  typeset(box);
}

/** A fold whose contents are made when it first opens. */
export function fold(summary: Node | string, contents: () => Node[], className = "", open = false) {
  const element = make("details", { className, open }, make("summary", {}, summary));
  const fill = () => {
    if (!element.open || element.childNodes.length > 1) return;
    element.append(...contents());
    typeset(element);
  };
  element.addEventListener("toggle", fill);
  fill();
  return element;
}
