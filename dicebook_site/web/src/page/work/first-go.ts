// What a score depends on. Its twin is `first_goes` in dicebook_site/marks/answers.py.
import { type Marking, mark } from "../../marker";
import { split } from "../../marker/parts";
import { type Answer, MOST_RESPONSES } from "./answers";

/** For each part: whether its first answer earned the mark, or undefined if none has been checked. */
export function firstGoes(marking: Marking, { history, tries, solution }: Answer): (boolean | undefined)[] {
  const hasFirst = history.length >= Math.min(tries, MOST_RESPONSES);
  const goes = split(marking, "").map((): boolean | undefined => undefined);
  for (const [place, response] of history.entries()) {
    if (!goes.includes(undefined)) break;
    const isOverwritten = place >= MOST_RESPONSES - 1 && tries > MOST_RESPONSES;
    const whole = mark(marking, response);
    for (const [part, verdict] of (whole.parts ?? [whole]).entries())
      if (verdict) goes[part] ??= verdict.status === "right" && hasFirst && !isOverwritten && !solution;
  }
  return goes;
}

/** Whether every part has had an answer checked. */
export const isAnswered = (marking: Marking, answer?: Answer) =>
  Boolean(answer?.tries && !firstGoes(marking, answer).includes(undefined));
