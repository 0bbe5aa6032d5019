// What is kept about one question: the latest response, the ones before it, and the help that was opened.
import { isRecord } from "../dom";
import type { Store } from "./store";

export const MOST_RESPONSES = 20;
const MARKED = ["right", "wrong", "guessed", "written"] as const;

export interface Answer {
  /** The fingerprint of the question that was answered. */
  question: string;
  response: string;
  status: (typeof MARKED)[number] | "draft";
  tries: number;
  /** The responses that were checked, in order. Past the limit, each new one takes the last place. */
  history: string[];
  /** Whether a response has settled the question. Help that is opened afterwards is not recorded. */
  solved: boolean;
  /** Whether each was opened before that. Absent if the answer was begun before they were recorded. */
  hint?: boolean;
  solution?: boolean;
  /** When a response was first checked or help first opened, in milliseconds since 1970. */
  at?: number;
  /** The points of a model answer that the reader says they made. */
  ticked?: number[];
  /** The cell whose code gave the answer. */
  cell?: string;
}

/** Where answers are kept. */
export type Keeper = Pick<Store, "read" | "save" | "addEventListener">;

/** A question, and its place in the store. A practice variant has a place of its own. */
export interface Asked {
  id: string;
  fingerprint: string;
  isVariant?: boolean;
}

function placeOf({ id, fingerprint, isVariant }: Asked): ["answers" | "practice", string] {
  return isVariant ? ["practice", `${id} ${fingerprint}`] : ["answers", id];
}

/** What was saved, made safe to use: it may come from a file that someone has edited. */
export function asAnswer(saved: unknown): Answer | undefined {
  if (!isRecord(saved) || typeof saved.response !== "string") return undefined;
  const flag = (value: unknown) => (typeof value === "boolean" ? value : undefined);
  return {
    question: String(saved.question),
    response: saved.response,
    status: MARKED.find((status) => status === saved.status) ?? "draft",
    tries: Number.isSafeInteger(saved.tries) ? Math.max(Number(saved.tries), 0) : 0,
    history: Array.isArray(saved.history) ? saved.history.filter((each) => typeof each === "string") : [],
    solved: saved.solved === true,
    hint: flag(saved.hint),
    solution: flag(saved.solution),
    at: typeof saved.at === "number" ? saved.at : undefined,
    ticked: Array.isArray(saved.ticked) ? saved.ticked.filter(Number.isInteger) : undefined,
    cell: typeof saved.cell === "string" ? saved.cell : undefined,
  };
}

/** All that a score depends on: the first response, and any other that is the first to fill some box. */
export function firstOnly(answer: Answer): Answer {
  const filled = new Set<number>();
  const history = answer.history.filter((response, place) => {
    const before = filled.size;
    for (const [box, line] of response.split("\n").entries()) if (line.trim()) filled.add(box);
    return !place || filled.size > before;
  });
  if (history.length === answer.history.length) return answer;
  const unkept = answer.history.length < MOST_RESPONSES ? answer.tries - answer.history.length : 0;
  const tries = history.length + Math.max(unkept, 0);
  return { ...answer, response: history.at(-1) ?? "", status: "draft", history, tries };
}

/** The answer in a question's place, which may be to an earlier form of the question. */
export function savedAnswer(store: Keeper, asked: Asked): Answer | undefined {
  const [shelf, key] = placeOf(asked);
  return asAnswer(store.read()[shelf][key]);
}

export function forgetAnswer(store: Keeper, asked: Asked): void {
  store.save(...placeOf(asked), undefined);
}

function answerSoFar(store: Keeper, asked: Asked): Answer {
  const saved = savedAnswer(store, asked);
  if (saved?.question === asked.fingerprint) return saved;
  const untried = { tries: 0, history: [], solved: false, hint: false, solution: false };
  return { question: asked.fingerprint, response: saved?.response ?? "", status: "draft", ...untried };
}

export function changeAnswer(store: Keeper, asked: Asked, changes: Partial<Answer>): void {
  store.save(...placeOf(asked), { ...answerSoFar(store, asked), ...changes });
}

/** Record a response that was checked. The same one twice running is one try. */
export function recordTry(store: Keeper, asked: Asked, tried: Pick<Answer, "response" | "status" | "cell">) {
  const { history, tries, solved, at } = answerSoFar(store, asked);
  const isNew = history.at(-1) !== tried.response;
  changeAnswer(store, asked, {
    ...tried,
    tries: tries + Number(isNew),
    history: isNew ? [...history.slice(0, MOST_RESPONSES - 1), tried.response] : history,
    solved: solved || tried.status !== "wrong",
    at: at ?? Date.now(),
  });
}

/** Record that some help was opened, unless the question was settled first. */
export function recordHelp(store: Keeper, asked: Asked, help: "hint" | "solution"): void {
  const { solved, at = Date.now() } = answerSoFar(store, asked);
  if (!solved) changeAnswer(store, asked, { [help]: true, at });
}

/** Watch an exercise's two folds, which may have been opened before this script arrived. */
export function watchHelp(panel: Element, store: Keeper, asked: Asked, isTooLate = () => false): void {
  const [hint, solution] = panel.querySelectorAll<HTMLDetailsElement>(".db-folds > details");
  for (const [help, fold] of [
    ["hint", hint],
    ["solution", solution],
  ] as const) {
    if (!fold) continue;
    const note = () => fold.open && !(help === "solution" && isTooLate()) && recordHelp(store, asked, help);
    // On a busy page a "toggle" event can come after the fold is shut again, or the question answered.
    new MutationObserver(note).observe(fold, { attributeFilter: ["open"] });
    note();
  }
}
