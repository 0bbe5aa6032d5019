// What a pupil's answers say about each skill, and which five to ask next.

import type { Question } from "../../course";
import { mark } from "../../marker";
import { wording } from "../../marker/tidying";
import { isTried, type Variant } from "../../page/panels/another";
import { type Keeper, savedAnswer } from "../../page/work/answers";
import { firstGoes } from "../../page/work/first-go";

export const SECURE = wording.secureAfter;
const SET = 5;
const MOST_BROUGHT_BACK = 3;

export interface Attempt {
  question: Question;
  isPractice: boolean;
  isHigher: boolean;
  at: number;
  /** Right at the first response, with no solution opened. */
  isClean: boolean;
  mistakes: string[];
}

/** What was done on a question and on its variants, marked afresh. */
export function attempts(question: Question, variants: Variant[], store: Keeper): Attempt[] {
  return [question, ...variants].flatMap((asked) => {
    const saved = savedAnswer(store, asked);
    if (!saved || saved.question !== asked.fingerprint || !isTried(saved)) return [];
    const goes = firstGoes(asked.marking, saved);
    const isHalfWay = goes.includes(true) && goes.includes(undefined) && !goes.includes(false);
    if (isHalfWay) return [];
    const verdicts = saved.history.map((response) => mark(asked.marking, response));
    return {
      question,
      isPractice: asked !== question,
      isHigher: Boolean(asked.higher),
      at: saved.at ?? 0,
      isClean: goes.every(Boolean),
      mistakes: verdicts.flatMap((each) => each.parts ?? each).flatMap((each) => each?.mistake ?? []),
    };
  });
}

/** How a skill stands, from all the attempts in the book, oldest first. marks/report.py has a twin of `streak`. */
export function standing(question: Question, all: Attempt[]) {
  const own = all.filter((each) => each.question === question);
  const practice = own.filter((each) => each.isPractice).reverse();
  const broken = practice.findIndex((each) => !each.isClean);
  const streak = Math.min(broken < 0 ? practice.length : broken, SECURE);
  // A misconception is held until a question that could have shown it is answered cleanly.
  const isHeld = (name: string) => {
    const told = all.filter((each) => (each.isClean ? each.question.mistakes : each.mistakes).includes(name));
    return told.at(-1)?.isClean === false;
  };
  return { streak, isMissed: own.at(-1)?.isClean === false, meetsMistake: question.mistakes.some(isHeld) };
}

/** Up to three that went wrong, then the least secure, spread over the chapters, in a mixed order. */
export function chooseSet(chapters: Question[][], all: Attempt[]): Question[] {
  const pool = chapters.flatMap((questions, chapter) =>
    questions.map((question) => ({ question, chapter, luck: Math.random(), ...standing(question, all) })),
  );
  const set: typeof pool = [];
  const cost = (each: (typeof pool)[number]) => {
    const need = set.length < MOST_BROUGHT_BACK ? (each.isMissed ? 40 : each.meetsMistake ? 20 : 0) : 0;
    const repeats = set.filter((other) => other === each).length;
    const neighbours = set.filter((other) => other.chapter === each.chapter).length;
    return 100 * repeats - need + 10 * Number(each.streak === SECURE) + neighbours + each.luck;
  };
  while (pool.length && set.length < SET)
    set.push(pool.reduce((best, each) => (cost(each) < cost(best) ? each : best)));
  return set
    .map(({ question }) => ({ question, place: Math.random() }))
    .sort((one, other) => one.place - other.place)
    .map(({ question }) => question);
}
