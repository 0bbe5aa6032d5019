// Two records of one question, as one. Part of the rule in merge.ts.
import { same } from "../dom";
import { type Answer, asAnswer, MOST_RESPONSES } from "./answers";

interface Merged {
  answer: unknown;
  /** Whether the response that shows is the newer side's. */
  isNewer: boolean;
  /** A response of the other side that is no longer anywhere. */
  dropped?: string;
}

/** With its checked response in its history, which version 1 did not keep. */
function whole(saved: unknown): Answer | undefined {
  const answer = asAnswer(saved);
  if (!answer) return undefined;
  const { response, status, history, solved } = answer;
  const isMissing = status !== "draft" && response && history.at(-1) !== response;
  return {
    ...answer,
    history: isMissing ? [...history, response] : history,
    solved: solved || (status !== "draft" && status !== "wrong"),
  };
}

/** What is left of `other`, once as much of its start as possible is found, in order, in `history`. */
function unseen(history: string[], other: string[]): string[] {
  let found = 0;
  for (const response of history) if (response === other[found]) found++;
  return other.slice(found);
}

/** Whether `one` has all the tries of `other`, and does not hide an earlier first try. */
function holds(one: Answer, other: Answer): boolean {
  if (!other.history.length) return true;
  const startsFirst = one.history[0] === other.history[0] || (one.at ?? 0) <= (other.at ?? Infinity);
  return startsFirst && !unseen(one.history, other.history).length;
}

/** Whether `saved` has tries that `other` lacks. */
export function isAhead(saved: unknown, other: unknown): boolean {
  const [one, two] = [whole(saved), whole(other)];
  return Boolean(one?.history.length) && !(one && two && holds(two, one));
}

/** The two in order of some numbers, of which the first to differ decides. A tie changes nothing. */
function ordered(
  one: Answer,
  other: Answer,
  rank: (answer: Answer) => (number | boolean)[],
): [Answer, Answer] {
  const gaps = rank(one).map((value, place) => Number(value) - Number(rank(other)[place]));
  return (gaps.find(Boolean) ?? 0) > 0 ? [other, one] : [one, other];
}

/** The one whose response is to show comes last. */
function inOrder(older: Answer, newer: Answer): [Answer, Answer] {
  if (older.question !== newer.question)
    return ordered(older, newer, (each) => [each.history.length > 0, each.at ?? 0]);
  if (holds(older, newer) !== holds(newer, older))
    return holds(older, newer) ? [newer, older] : [older, newer];
  // With the same tries, something typed since is the later.
  if (holds(older, newer))
    return ordered(older, newer, (each) => [
      each.tries,
      each.response !== "",
      each.response !== each.history.at(-1),
    ]);
  // Tries that never came right go first, so a second device can neither undo a right answer nor hide a wrong one.
  return ordered(older, newer, (each) => [each.solved, each.at ?? 0, each.tries]);
}

function either(one?: boolean, other?: boolean): boolean | undefined {
  if (one || other) return true;
  return one === undefined ? one : other;
}

export function mergeAnswers(olderSaved: unknown, newerSaved: unknown): Merged {
  const [older, newer] = [whole(olderSaved), whole(newerSaved)];
  if (older && !newer) return { answer: olderSaved, isNewer: false };
  if (!older || !newer || same(olderSaved, newerSaved))
    return { answer: newerSaved ?? olderSaved, isNewer: true };
  const [first, last] = inOrder(older, newer);
  const isNewer = last === newer;
  const saved = (isNewer ? newerSaved : olderSaved) as object;
  if (first.question !== last.question) return { answer: saved, isNewer, dropped: first.response };

  const isHeld = holds(last, first);
  const all = isHeld ? last.history : [...first.history, ...unseen(first.history, last.history)];
  // Version 1 counted tries that it did not keep, and they came before all of these.
  const unkept = isHeld || first.history.length >= MOST_RESPONSES ? 0 : first.tries - first.history.length;
  const begun = [first.at, last.at].filter((each) => each !== undefined);
  const { ticked } = first.response === last.response && !last.ticked?.length ? first : last;
  const answer = {
    ...saved,
    history: all.length > MOST_RESPONSES ? [...all.slice(0, MOST_RESPONSES - 1), ...all.slice(-1)] : all,
    tries: Math.max(all.length + Math.max(unkept, 0), first.tries, last.tries),
    solved: first.solved || last.solved,
    hint: either(first.hint, last.hint),
    solution: either(first.solution, last.solution),
    at: begun.length ? Math.min(...begun) : undefined,
    ticked: ticked?.length ? ticked : undefined,
  };
  const isKept = first.response === last.response || all.includes(first.response);
  return { answer, isNewer, dropped: isKept ? undefined : first.response };
}
