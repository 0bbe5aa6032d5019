// Turns the signs and words that a pupil types into plain digits. Its twin is exercises/tidying.py.

import wording from "../../../../dicebook/classroom/exercises/wording.json";

export { wording };

/** Thrown with the message for a response that has no one clear meaning. */
export class Unreadable extends Error {}

const cardinals: Record<string, number> = wording.cardinals;
const ordinals: Record<string, number> = wording.ordinals;
const signs: Record<string, string> = wording.signs;

export const all = (pattern: string) => new RegExp(pattern, "gu");
const named = (low: number, high: number, words: Record<string, number>) =>
  Object.entries(words)
    .flatMap(([word, value]) => (low <= value && value <= high ? [word] : []))
    .join("|");

const BELOW_100 =
  `(?:${named(20, 90, cardinals)})[ -]?(?:${named(1, 9, cardinals)}|(?:${named(3, 9, ordinals)})s?)` +
  `|${named(0, 90, cardinals)}|(?:${named(2, 100, ordinals)})s?`;
const IN_WORDS = all(
  `\\b(?:(?:a|${named(1, 9, cardinals)}) hundred(?: (?:and )?(?:${BELOW_100}))?|${BELOW_100})\\b`,
);
const WORD = all(
  [...Object.keys(ordinals), "hundred", ...Object.keys(cardinals).sort((a, b) => b.length - a.length)].join(
    "|",
  ),
);
const SPACES = all(wording.spaces);

export const spaced = (text: string) => text.replace(SPACES, " ").replace(/^ | $/g, "");

export function tidy(typed: string): string {
  let text = spaced(typed.replace(all(wording.invisible), ""));
  if (!text || [...text].length > wording.longest)
    throw new Unreadable(wording.says[text ? "tooLong" : "empty"]);
  text = text.replace(all(wording.composed), (sign) => ` ${sign.normalize("NFKC")}`);
  text = text.replace(all(wording.wide), (sign) => sign.normalize("NFKC"));
  text = spaced([...text].map(ordinary).join("").toLowerCase()).replace(IN_WORDS, inDigits);
  return rewritten(text, wording.rewrites);
}

export const rewritten = (text: string, rules: { find: string; put: string }[]) =>
  rules.reduce((text, { find, put }) => spaced(text.replace(all(find), put)), text);

export const wordsIn = (text: string): string[] =>
  rewritten(text, wording.synonyms).match(/[a-z]+|\d+/g) ?? [];

function ordinary(sign: string): string {
  const digits = [...wording.zeros].map((zero) => sign.charCodeAt(0) - zero.charCodeAt(0));
  return String(digits.find((digit) => digit >= 0 && digit <= 9) ?? signs[sign] ?? sign);
}

function inDigits(words: string): string {
  let [total, ending] = [0, ""];
  for (const word of words.match(WORD) ?? []) {
    total = word === "hundred" ? (total || 1) * 100 : total + (cardinals[word] ?? ordinals[word] ?? 0);
    ending = word in ordinals ? "th" : "";
  }
  return total + ending;
}
