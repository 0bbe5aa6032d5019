// Pupils against questions, and against the skills that they practised.
import { cardinals, secureAfter } from "../../../../../dicebook/classroom/exercises/wording.json";
import { div, make } from "../../page/dom";
import { answersTo } from "./questions";
import type { Answer, Chapter, Question, Skill } from "./report";
import { openBox, STATUSES, small, story, type View, wording } from "./view";

/** Each kind of square has a sign as well as a colour. */
const KINDS = {
  right: ["✓", "right first time"],
  later: ["2", "right, in that many tries"],
  solution: ["S", "opened the solution first"],
  wrong: ["✗", "wrong"],
  guessed: ["g", "a guess that missed"],
  written: ["w", "written"],
  reported: ["c", "code, right by the pupil’s own report"],
  unmarked: ["?", "not marked"],
  none: ["·", "no answer"],
} as const;
type Kind = keyof typeof KINDS;

function kindOf(answer: Answer | undefined, isFirstTime: boolean): Kind {
  const status = answer?.status ?? "unanswered";
  if (status.endsWith("wrong")) return "wrong";
  if (status === "guessed") return status;
  if (answer?.saw_solution) return "solution";
  if (status === "right") return isFirstTime ? "right" : "later";
  if (status === "written") return status;
  return status === "reported-right" ? "reported" : status === "unanswered" ? "none" : "unmarked";
}

function pressed(className: string, text: string, onclick: () => void, ariaLabel = text): HTMLElement {
  const named = { ariaLabel, title: ariaLabel };
  return make("button", { type: "button", className, onclick, tabIndex: -1, ...named }, text);
}

/** The table is one stop for Tab, and the arrow keys move about in it. */
function table(caption: string, head: Node[], rows: Node[][], foot: string[]): HTMLElement {
  const row = ([first = "", ...rest]: (Node | string)[]) =>
    make("tr", {}, make("th", { scope: "row" }, first), ...rest.map((cell) => make("td", {}, cell)));
  const headings = ["Pupil", ...head].map((cell) => make("th", { scope: "col" }, cell));
  const top = make("thead", {}, make("tr", {}, ...headings), row(foot));
  const element = make("table", { ariaLabel: caption }, top, make("tbody", {}, ...rows.map(row)));
  let stop = element.querySelector("button");
  if (stop) stop.tabIndex = 0;
  element.addEventListener("focusin", ({ target }) => {
    if (stop) stop.tabIndex = -1;
    stop = target as HTMLButtonElement;
    stop.tabIndex = 0;
  });
  element.onkeydown = (event) => {
    const move = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] }[event.key];
    const cell = stop?.closest<HTMLTableCellElement>("td, th");
    if (!move || !cell) return;
    event.preventDefault();
    const [down = 0, right = 0] = move;
    const place = (cell.parentElement as HTMLTableRowElement).rowIndex + down;
    element.rows[place === 1 ? place + down : place]?.cells[cell.cellIndex + right]
      ?.querySelector("button")
      ?.focus();
  };
  return div("db-grid", element);
}

export function grid(view: View, { questions, title }: Chapter): Node[] {
  const { names } = view;
  const columns = questions.map((question, place) => ({
    question,
    label: `Q${place + 1}`,
    answers: new Map(question.answers.map((answer) => [answer.pupil, answer])),
    firstTime: new Set(question.right_first_time),
  }));
  const told = (pupil: string, { question, label, answers }: (typeof columns)[number]) => [
    make("h3", {}, label),
    wording(question),
    story(view, question, answers.get(pupil)),
  ];
  const rows = names.all.map((pupil) => {
    const name = names.of(pupil);
    const squares = columns.map((column) => {
      const answer = column.answers.get(pupil);
      const kind = kindOf(answer, column.firstTime.has(pupil));
      const says =
        kind === "later"
          ? `right in ${answer?.tries} tries`
          : kind === "unmarked"
            ? STATUSES[answer?.status ?? ""]
            : KINDS[kind][1];
      const sign = kind === "later" ? String(Math.min(answer?.tries ?? 0, 99)) : KINDS[kind][0];
      const open = () => openBox(name, ...told(pupil, column));
      return pressed(`db-square db-is-${kind}`, sign, open, `${name}, ${column.label}: ${says}`);
    });
    const everything = () => openBox(name, ...columns.flatMap((column) => told(pupil, column)));
    return [pressed("db-name", name, everything), ...squares];
  });
  const head = columns.map(({ question, label }) => {
    const open = () => openBox(`${title}, ${label}`, ...answersTo(view, question));
    return pressed("db-link", label, open, `${label}, ${question.id}`);
  });
  const share = ({ answers, right_first_time: right, form }: Question) =>
    answers.length && form !== "why" && form !== "function"
      ? String(Math.round((100 * right.length) / answers.length))
      : "";
  const key = Object.entries(KINDS).map(([kind, [sign, words]]) =>
    make("span", {}, make("i", { className: `db-square db-is-${kind}` }, sign), words),
  );
  return [
    table(`${title}: pupils against questions`, head, rows, ["% right first time", ...questions.map(share)]),
    div("db-key db-small", ...key),
  ];
}

export function practice(view: View, { skills, title }: Chapter): Node[] {
  const { names } = view;
  const columns = skills.map((skill) => ({
    skill,
    rows: new Map(skill.pupils.map((row) => [row.pupil, row])),
  }));
  const told = ({ variants, skill }: Skill, answers: Answer[]) => [
    make("h3", {}, skill),
    ...answers.flatMap((answer) => {
      const asked = variants[answer.variant ?? ""];
      return asked ? [wording(asked), story(view, asked, answer)] : [];
    }),
  ];
  const isWritten = ({ variants }: Skill) => Object.values(variants)[0]?.form === "why";
  const pupils = names.all.filter((pupil) => columns.some(({ rows }) => rows.has(pupil)));
  const rows = pupils.map((pupil) => {
    const name = names.of(pupil);
    const squares = columns.map(({ skill, rows }) => {
      const { answers = [], secure, right_first_time: right = 0 } = rows.get(pupil) ?? {};
      const [kind, text] = !answers.length
        ? ["none", "·"]
        : isWritten(skill)
          ? ["written", `${answers.length} tried`]
          : [
              secure ? "right" : 2 * right >= answers.length ? "later" : "wrong",
              `${secure ? "✓ " : ""}${right} of ${answers.length}`,
            ];
      const label = `${name}, ${skill.skill}: ${answers.length ? text.replace("✓", "secure,") : "not tried"}`;
      const open = () => openBox(name, ...told(skill, answers));
      return pressed(`db-square db-long db-is-${kind}`, text, open, label);
    });
    return [make("span", { className: "db-name" }, name), ...squares];
  });
  const head = skills.map(({ skill }) => make("span", { className: "db-skill" }, skill));
  const [inWords] = Object.entries(cardinals).find(([, number]) => number === secureAfter) ?? [secureAfter];
  const secure = skills.map((skill) =>
    isWritten(skill) ? "" : String(skill.pupils.filter((each) => each.secure).length),
  );
  return [
    table(`${title}: practice`, head, rows, ["Secure", ...secure]),
    small(
      `Each square counts the questions that were right first time. ✓ means secure: the last ${inWords} were, with no solution opened.`,
    ),
  ];
}
