// How a teacher's own question is marked. Its twin is in dicebook_site/marks/homework_questions.py.
import type { Marking } from "../marker";
import { exact, less, ONE, ZERO } from "../marker/fraction";
import { type Reading, read } from "../marker/reading";
import { type Mistake, withOpening } from "../marker/scheme";
import { wordsIn } from "../marker/tidying";
import type { Own } from "./link";

/** Every pupil is asked the same, and the homework's id already tells one wording from another. */
export const OWN_FINGERPRINT = "own";

/** The book's own words would send the pupil to a hint, and this question has none. */
const AGAIN = "Try again.";

export const asHtml = (text: string) => text.replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** The question's words may stand beside a number, and so may its sign for money. */
const ownWords = (ask: string) => [...wordsIn(ask.toLowerCase()), ...(/[£$€]/.test(ask) ? ["#money"] : [])];

/** What a number that the teacher typed can mean. Throws `Unreadable` if it is not a number. */
export const meanings = (typed: string, ask: string): Reading[] => read(typed, ownWords(ask)).flat();

export function ownMarking({ ask, answer, options, wrong }: Own): Marking {
  const mistake = ([name, feedback]: Own["wrong"][number]): Mistake => ({
    name,
    verdict: withOpening(false, "wrong", asHtml(feedback) || AGAIN),
  });
  if (options)
    return { form: "choice", guess: false, answer, options, wrong: wrong.map(mistake), reworded: {} };
  const meant = (typed: string) => meanings(typed, ask)[0] as Reading;
  const values = wrong.map((each) => {
    const { value, unit, goesOn = false } = meant(each[0]);
    return { ...mistake(each), value: exact(value), unit: unit ? exact(unit) : null, goesOn };
  });
  const right = meant(answer).value;
  const words = less(ZERO, right) && less(right, ONE) ? [...ownWords(ask), "#chance"] : ownWords(ask);
  const plain = { spans: [], guess: false, rounding: null, forms: [], request: "", counts: [] };
  return { form: "number", answer: exact(right), values, ownWords: words, again: AGAIN, ...plain };
}
