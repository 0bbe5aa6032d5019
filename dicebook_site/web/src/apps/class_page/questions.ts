// The class's answers to one question: grouped in a chart or, for reasons and code, side by side.
import { counted, div, line, make } from "../../page/dom";
import { markButtons } from "./markbook";
import type { Question } from "./report";
import {
  bar,
  fold,
  lettersOf,
  mistakeNamed,
  OWN_REPORT,
  responseText,
  STATUSES,
  small,
  type View,
  wording,
} from "./view";

const MOST_BARS = 10;
const MOST_SHOWN = 36;

function chart(view: View, question: Question): Node[] {
  const { names } = view;
  const rows = question.groups.map(({ response, status, mistake, first, later }) => {
    const kind = status === "unreadable" ? "unmarked" : status;
    const sort = status === "right" ? "Right" : mistake ? "A known mistake" : "Another answer";
    const given = question.variants ? sort : responseText(view, question, response);
    const text = `${status === "right" ? "✓ " : ""}${given}`;
    const count = `${first.length}${later.length ? ` + ${later.length} later` : ""}`;
    const named = mistake && make("b", {}, `${mistakeNamed(view, mistake)}. `);
    const who = status === "right" ? "" : names.list([...first, ...later]);
    return div(
      "db-group",
      div("db-row", make("span", {}, text), make("b", {}, count)),
      bar(question.answers.length, [kind, first.length], [`${kind} db-faint`, later.length]),
      small(named, who),
    );
  });
  const rest = rows.splice(question.level === "guess" ? MOST_SHOWN : MOST_BARS);
  return rest.length ? [...rows, fold(counted(rest.length, "rarer answer"), () => rest)] : rows;
}

/** For each part, how the first answers to it went. */
function byPart(view: View, question: Question): Node[] {
  const { answers } = question;
  return lettersOf(question).map((letter) => {
    const firsts = answers.flatMap(({ pupil, responses }) => {
      const first = responses.flatMap((each) => each.parts ?? []).find(({ part }) => part === letter);
      return first ? { pupil, ...first } : [];
    });
    const right = firsts.filter(({ status }) => status === "right").length;
    const missed = firsts.filter(({ status }) => status !== "right");
    const reasons = [...new Set(missed.map(({ mistake }) => mistake))].map((name) => {
      const who = missed.filter(({ mistake }) => mistake === name).map(({ pupil }) => pupil);
      return small(make("b", {}, `${mistakeNamed(view, name) || "Another answer"}. `), view.names.list(who));
    });
    return div(
      "db-group",
      div(
        "db-row",
        make("span", {}, `Part (${letter})`),
        make("b", {}, `${right} of ${firsts.length} right at first`),
      ),
      bar(answers.length || 1, ["right", right], ["wrong", missed.length]),
      ...reasons,
    );
  });
}

function sideBySide(view: View, piece: string, { id, answers, points, form }: Question): Node[] {
  const { names } = view;
  const given = answers.filter((each) => each.responses.length);
  const ticks = points.map((point, place) => {
    const count = given.filter((each) => each.ticked?.includes(place)).length;
    const words = div("db-row", make("span", {}, `${place + 1}. ${point}`), make("b", {}, `${count} ticked`));
    return div("db-group", words, bar(given.length || 1, ["written", count]));
  });
  const cards = names
    .inOrder(given, (each) => each.pupil)
    .map(({ pupil, responses, code, status, ticked = [], saw_solution }) => {
      const [first = "", ...later] = responses.map((each) => names.typed(each.text));
      const own = ticked.length ? `ticked ${ticked.map((place) => place + 1).join(", ")}` : "ticked none";
      const facts = [
        status === "written" ? own : STATUSES[status],
        saw_solution && "opened the solution first",
      ];
      const words = [line(first), ...later.slice(-1).map((text) => small(`Rewritten: ${text}`))];
      return div(
        "db-card",
        small(make("b", {}, names.of(pupil)), ` · ${facts.filter(Boolean).join(" · ")}`),
        ...(form === "why" ? words : [make("pre", {}, names.typed(code ?? ""))]),
        ...markButtons(view, piece, id, pupil),
      );
    });
  const rest = cards.splice(MOST_SHOWN);
  const laidOut = (some: Node[]) => div(`db-side-by-side db-of-${form}`, ...some);
  return [
    ...ticks,
    small(form === "why" ? "Pupils tick the points themselves, against the model answer." : OWN_REPORT),
    laidOut(cards),
    ...(rest.length ? [fold(`${rest.length} more`, () => [laidOut(rest)])] : []),
  ];
}

export function isInWords({ form }: Question): boolean {
  return form === "why" || form === "function";
}

export function answersTo(view: View, piece: string, question: Question): Node[] {
  const { answers, groups, level, form } = question;
  const changed = answers.filter((each) => each.status === "changed").length;
  const peeked = answers.filter((each) => each.saw_solution).length;
  const facts = [
    question.variants && "Each pupil had numbers of their own.",
    `${answers.filter((each) => each.responses.length).length} of ${view.names.all.length} ${level === "guess" ? "guessed" : "answered"}.`,
    !isInWords(question) &&
      !question.variants &&
      form !== "grid" &&
      !groups.some((each) => each.status === "right") &&
      `The answer is ${question.answer.replace(/\.$/, "")}.`,
    changed && `${changed} answered an earlier form of the question. Press their squares above to mark them.`,
    peeked && `${peeked} opened the ${level === "guess" ? "result" : "solution"} first.`,
  ];
  const shown = isInWords(question) ? sideBySide(view, piece, question) : chart(view, question);
  return [wording(question), small(facts.filter(Boolean).join(" ")), ...shown, ...byPart(view, question)];
}
