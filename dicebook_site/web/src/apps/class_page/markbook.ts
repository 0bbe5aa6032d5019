// Pupils against homeworks, and one pupil's skills and misconceptions from week to week.
import { button, counted, div, line, make } from "../../page/dom";
import type { Scores } from "./report";
import { pressed, table } from "./table";
import { fold, follow, openBox, small, type View } from "./view";

const day = ({ when }: Scores) =>
  when ? new Date(when).toLocaleDateString("en-GB", { day: "numeric", month: "short" }) : "";
const heading = (column: Scores) => [make("b", {}, column.title), make("small", {}, day(column))];

/** A pupil may be called "constructor". */
export const entryFor = <Entry>(all: Record<string, Entry> | undefined, name: string) =>
  all && Object.hasOwn(all, name) ? all[name] : undefined;

export function scoreOf(column: Scores, pupil: string): HTMLElement {
  const given = entryFor(column.pupils, pupil);
  if (!given) return make("span", { className: "db-absent" }, "not handed in");
  return make("b", {}, `${given.score}${given.waiting ? "*" : ""}`);
}

function overTime(view: View, pupil: string, columns: Scores[]): Node[] {
  const given = columns.map((column) => entryFor(column.pupils, pupil));
  const row = (name: string, cells: (Node | string)[]) => [make("span", {}, name), ...cells];
  const head = () => columns.map((column) => div("db-column", ...heading(column)));
  const scores = columns.map((column, place) =>
    make("span", {}, scoreOf(column, pupil), given[place] ? ` of ${column.out_of}` : ""),
  );
  const skills = [...new Set(given.flatMap((each) => Object.keys(each?.skills ?? {})))].map((skill) => {
    const cells = given.map((each) => {
      const [right, asked] = each?.skills[skill] ?? [0, 0];
      const kind = right === asked ? "right" : right ? "later" : "wrong";
      return asked
        ? make("span", { className: `db-square db-long db-is-${kind}` }, `${right} of ${asked}`)
        : "";
    });
    return row(skill, cells);
  });
  const mistakes = [...new Set(given.flatMap((each) => each?.mistakes ?? []))].map((name) => {
    const seen = () => make("span", { className: "db-square db-long db-is-wrong" }, "seen");
    const cells = given.map((each) => (each?.mistakes.includes(name) ? seen() : ""));
    return row(view.book.mistakes[name]?.says ?? name, cells);
  });
  return [
    table("Skills: the marks earned", "Skill", head(), skills, ["Score", ...scores]),
    mistakes.length
      ? table("Misconceptions", "Misconception", head(), mistakes)
      : small("No answer shows a known misconception."),
  ];
}

function grid(view: View): Node[] {
  const { names, report } = view;
  const columns = report.scores.filter((each) => each.is_column);
  if (!columns.length) return [line("Add a homework’s hand-ins, and its scores appear here.")];
  const head = columns.map((column) => {
    const open = pressed("db-link db-column", "", () => view.show(column.id));
    open.removeAttribute("aria-label");
    open.append(...heading(column));
    return open;
  });
  const rows = names.all.map((pupil) => {
    const open = () => openBox(names.of(pupil), ...overTime(view, pupil, columns));
    const average = String(entryFor(report.markbook.averages, pupil));
    const scores = columns.map((column) => scoreOf(column, pupil));
    return [pressed("db-name db-link", names.of(pupil), open), ...scores, average && `${average}%`];
  });
  const isWaiting = columns.some(({ pupils }) => Object.values(pupils).some(({ waiting }) => waiting));
  const outOf = ["Out of", ...columns.map(({ out_of }) => String(out_of)), ""];
  return [
    table("Markbook", "Pupil", [...head, "Average"], rows, outOf),
    small(
      "Press a name for that pupil’s skills and misconceptions. The average is the share of all the marks in the work that was handed in. ",
      isWaiting ? "A score with * has an answer that is waiting for your mark." : "",
    ),
  ];
}

export function markbook(view: View, isOpen: boolean): HTMLDetailsElement {
  const contents = () => {
    const scores = make("div");
    follow(view, () => scores.replaceChildren(...grid(view)));
    const exports = [
      button("Download the scores as CSV", () => view.download("scores")),
      button("Download the scores as .xlsx", () => view.download("workbook")),
    ];
    return [scores, div("db-choices", ...exports)];
  };
  return fold(
    make("h2", {}, "Markbook ", make("small", {}, view.report.markbook.name)),
    contents,
    "db-chapter db-markbook",
    isOpen,
  );
}

/** How many handed a piece of work in, what is left to mark, and whether it has a column in the markbook. */
export function aboutScores(view: View, id: string): Node[] {
  const find = () => view.report.scores.find((each) => each.id === id);
  if (!find()) return [];
  const facts = line();
  const isColumn = make("input", { type: "checkbox" });
  isColumn.onchange = () => view.mark({ [`column:${id}`]: isColumn.checked ? "yes" : "no" });
  follow(view, () => {
    const { pupils = {}, is_column = false } = find() ?? {};
    const missing = view.names.all.filter((pupil) => !entryFor(pupils, pupil));
    const waiting = Object.values(pupils).reduce((sum, each) => sum + each.waiting, 0);
    const toMark = `${counted(waiting, "answer")} ${waiting === 1 ? "is" : "are"} waiting for your mark. `;
    facts.replaceChildren(
      `${view.names.all.length - missing.length} of ${view.names.all.length} handed in. `,
      waiting ? toMark : "",
      ...(missing.length ? [make("b", {}, "Not handed in: "), view.names.list(missing)] : []),
    );
    isColumn.checked = is_column;
  });
  const changes = find()?.changes.length ? [div("db-notice", find()?.changes.join(" ") ?? "")] : [];
  return [
    facts,
    ...changes,
    make("label", { className: "db-is-column" }, isColumn, " Has a column in the markbook"),
  ];
}

/** One tap gives the mark, or withholds it. Nothing, if the answer is not the teacher's to mark. */
export function markButtons(view: View, piece: string, question: string, pupil: string): Node[] {
  const find = () => entryFor(view.report.scores.find(({ id }) => id === piece)?.to_mark[question], pupil);
  const key = find()?.key;
  if (!key) return [];
  const show = (earns?: boolean | null) => {
    for (const [place, each] of buttons.entries()) each.ariaPressed = String(earns === !place);
  };
  const buttons = ["✓ 1 mark", "✗ 0"].map((label, place) =>
    button(label, () => {
      if (buttons[place]?.ariaPressed === "true") return;
      show(!place);
      view.mark({ [key]: place ? "0" : "1" });
    }),
  );
  follow(view, () => show(find()?.earns));
  return [
    make(
      "div",
      { className: "db-choices db-marks", role: "group", ariaLabel: `Mark for ${view.names.of(pupil)}` },
      question.replace(/^\S+ ?/, "").replace(/\w/, "($&)"),
      ...buttons,
      find()?.says ?? "",
    ),
  ];
}
