// Pupils against questions, and against the skills that they practised.
import { cardinals, secureAfter } from "../../../../../dicebook/classroom/exercises/wording.json";
import { div, make } from "../../page/dom";
import { aboutScores, entryFor, markButtons, scoreOf } from "./markbook";
import { answersTo } from "./questions";
import type { Answer, Chapter, Question, Skill } from "./report";
import { pressed, table } from "./table";
import { askedOf, follow, marksOf, openBox, STATUSES, small, story, topic, type View, wording } from "./view";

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
  if (isFirstTime && (status === "right" || status === "wrong")) return "right";
  if (status.endsWith("wrong")) return "wrong";
  if (status === "guessed") return status;
  if (answer?.saw_solution) return "solution";
  if (status === "right") return "later";
  if (status === "written") return status;
  return status === "reported-right" ? "reported" : status === "unanswered" ? "none" : "unmarked";
}

export function grid(view: View, { id, questions, title }: Chapter): Node[] {
  const { names } = view;
  const scores = () => view.report.scores.find((each) => each.id === id);
  const score = (pupil: string) => {
    const cell = make("span");
    follow(view, () => {
      const column = scores();
      const outOf = entryFor(column?.pupils, pupil) ? ` of ${column?.out_of}` : "";
      if (column) cell.replaceChildren(scoreOf(column, pupil), outOf);
    });
    return cell;
  };
  const columns = questions.map((question, place) => ({
    question,
    label: `Q${place + 1}`,
    answers: new Map(question.answers.map((answer) => [answer.pupil, answer])),
    firstTime: new Set(question.right_first_time),
  }));
  const told = (pupil: string, { question, label, answers }: (typeof columns)[number]) => [
    make("h3", {}, label),
    ...(answers.get(pupil)?.status === "changed" ? [] : [wording(askedOf(question, answers.get(pupil)))]),
    story(view, question, answers.get(pupil)),
    ...marksOf(question).flatMap((mark) => markButtons(view, id, mark, pupil)),
  ];
  /** The square of a question in parts has its marks. */
  const inParts = (pupil: string, question: Question, about: string, open: () => void) => {
    const square = pressed("", "", open);
    follow(view, () => {
      const earned = marksOf(question).filter((mark) =>
        entryFor(scores()?.pupils, pupil)?.earned.includes(mark),
      );
      const kind = earned.length === question.parts ? "right" : earned.length ? "later" : "wrong";
      square.className = `db-square db-is-${kind}`;
      square.textContent = `${earned.length}/${question.parts}`;
      square.ariaLabel = square.title = `${about}: ${earned.length} of ${question.parts} parts`;
    });
    return square;
  };
  const rows = names.all.map((pupil) => {
    const name = names.of(pupil);
    const squares = columns.map((column) => {
      const answer = column.answers.get(pupil);
      const open = () => openBox(name, ...told(pupil, column));
      if (answer && column.question.parts)
        return inParts(pupil, column.question, `${name}, ${column.label}`, open);
      const isEarned = entryFor(scores()?.pupils, pupil)?.earned.includes(column.question.id);
      const kind = kindOf(
        answer,
        column.question.level === "guess" ? column.firstTime.has(pupil) : Boolean(isEarned),
      );
      const says =
        kind === "later"
          ? `right in ${answer?.tries} tries`
          : kind === "unmarked"
            ? STATUSES[answer?.status ?? ""]
            : KINDS[kind][1];
      const sign = kind === "later" ? String(Math.min(answer?.tries ?? 0, 99)) : KINDS[kind][0];
      const square = pressed(`db-square db-is-${kind}`, sign, open, `${name}, ${column.label}: ${says}`);
      const byHand = () => entryFor(scores()?.to_mark[column.question.id], pupil);
      if (byHand())
        follow(view, () => {
          const earns = byHand()?.earns ?? null;
          if (earns === null) return;
          square.className = `db-square db-is-${earns ? "right" : "wrong"}`;
          square.textContent = KINDS[earns ? "right" : "wrong"][0];
          square.ariaLabel = square.title = `${name}, ${column.label}: ${says}, given ${Number(earns)}`;
        });
      return square;
    });
    const everything = () => openBox(name, ...columns.flatMap((column) => told(pupil, column)));
    return [pressed("db-name", name, everything), score(pupil), ...squares];
  });
  const head = columns.map(({ question, label }) => {
    const open = () => openBox(`${title}, ${label}`, ...answersTo(view, id, question));
    return pressed("db-link", label, open, `${label}, ${topic(question)}`);
  });
  const share = ({ answers, right_first_time: right, form }: Question) =>
    answers.length && form !== "why" && form !== "function"
      ? String(Math.round((100 * right.length) / answers.length))
      : "";
  const key = Object.entries(KINDS).map(([kind, [sign, words]]) =>
    make("span", {}, make("i", { className: `db-square db-is-${kind}` }, sign), words),
  );
  if (questions.some(({ parts }) => parts))
    key.push(
      make("span", {}, make("i", { className: "db-square db-is-later" }, "2/3"), "parts right first time"),
    );
  return [
    ...aboutScores(view, id),
    table(`${title}: pupils against questions`, "Pupil", ["Score", ...head], rows, [
      "% right first time",
      "",
      ...questions.map(share),
    ]),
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
    table(`${title}: practice`, "Pupil", head, rows, ["Secure", ...secure]),
    small(
      `Each square counts the questions that were right first time. ✓ means secure: the last ${inWords} were, with no solution opened.`,
    ),
  ];
}
