// What a score depends on. Its twin is `first_goes` in dicebook_site/marks/answers.py.
import { type Marking, mark } from "../../marker";
import { split } from "../../marker/parts";
import { type Answer, MOST_RESPONSES } from "./answers";

/** For each part: whether its first answer earned the mark, or undefined if none has been checked. */
export function firstGoes(marking: Marking, { history, tries, solution }: Answer): (boolean | undefined)[] {
  const verdicts = history.map((response) => mark(marking, response));
  const hasFirst = history.length >= Math.min(tries, MOST_RESPONSES);
  return split(marking, "").map((_, part) => {
    const own = verdicts.map((verdict) => (verdict.parts ? verdict.parts[part] : verdict));
    const first = own.findIndex(Boolean);
    if (first < 0) return undefined;
    const isOverwritten = first >= MOST_RESPONSES - 1 && tries > MOST_RESPONSES;
    return own[first]?.status === "right" && hasFirst && !isOverwritten && !solution;
  });
}

/** Whether every part has had an answer checked. */
export const isAnswered = (marking: Marking, answer?: Answer) =>
  Boolean(answer?.tries && !firstGoes(marking, answer).includes(undefined));
