// Marks a question in parts. Its twin, exercises/parts_scheme.py, gives the reasons for each rule.

import { equal, exact, type Fraction, less, ONE, parse, ZERO } from "./fraction";
import { type Marking, mark, membersIn, presentText } from "./index";
import { markNumber } from "./number";
import { read } from "./reading";
import { unreadable, type Verdict, withOpening } from "./scheme";
import { wording } from "./tidying";
import { workOut } from "./working";

/** `follows` is working such as "{0} * 200", in which each number in braces is an earlier box. */
export type Parts = { form: "parts"; parts: { scheme: Marking; follows: string }[] };

/** The scheme of each line of a response. */
export function boxesOf(marking: Marking): Marking[] {
  if (marking.form === "parts") return marking.parts.flatMap(({ scheme }) => boxesOf(scheme));
  return marking.form === "blanks" ? marking.entries.map(({ scheme }) => scheme) : [marking];
}

/** The response to each part. Any other question has one part. */
export function split(marking: Marking, response: string): string[] {
  if (marking.form !== "parts") return [response];
  const lines = response.split("\n");
  return marking.parts.map(({ scheme }) =>
    boxesOf(scheme)
      .map(() => lines.shift() ?? "")
      .join("\n"),
  );
}

export const isEmpty = (text: string) => !/[^ \n]/.test(text);

/** A response on one line, with each part after its letter. */
export function inWords(marking: Marking, response: string): string {
  if (marking.form !== "parts") return response.replaceAll("\n", "; ");
  const texts = split(marking, response);
  const parts = marking.parts.map(({ scheme }, place) => {
    const text = texts[place] ?? "";
    return isEmpty(text) ? [] : `(${"abcdef"[place]}) ${inWords(scheme, presentText(scheme, text))}`;
  });
  return parts.flat().join(" ");
}

function isSensible(value: Fraction | undefined, box: Marking): value is Fraction {
  const isChance = box.form === "number" && less(ZERO, parse(box.answer)) && less(parse(box.answer), ONE);
  return value !== undefined && less(ZERO, value) && (!isChance || less(value, ONE));
}

function valueIn(box: Marking, text: string): Fraction | undefined {
  const { status } = mark(box, text);
  if (status === "unreadable") return undefined;
  if (box.form !== "number") return [BigInt(membersIn(text).length), 1n];
  const value = status === "right" ? parse(box.answer) : read(text, box.ownWords).at(-1)?.[0]?.value;
  return isSensible(value, box) ? value : undefined;
}

export function markParts(marking: Parts, response: string): Verdict {
  const [texts, boxes, lines] = [split(marking, response), boxesOf(marking), response.split("\n")];
  const typed = (_: string, place: string) => {
    const value = valueIn(boxes[Number(place)] as Marking, lines[Number(place)] ?? "");
    return value ? `(${exact(value)})` : "?";
  };
  const parts = marking.parts.map(({ scheme, follows }, place) => {
    const text = texts[place] ?? "";
    if (isEmpty(text)) return null;
    const verdict = mark(scheme, text);
    if (verdict.status === "right" || scheme.form !== "number") return verdict;
    const theirs = workOut(follows.replace(/\{(\d+)\}/g, typed));
    if (!isSensible(theirs, scheme) || equal(theirs, parse(scheme.answer))) return verdict;
    const own = markNumber({ ...scheme, answer: exact(theirs), values: [], spans: [], rounding: null }, text);
    if (own.status === "right") return { ...own, html: `<p>${wording.says.followed}</p>` };
    return own.status === "unreadable" ? own : verdict;
  });
  const unread = parts.map((each) => (each?.status === "unreadable" ? each : null));
  const first = unread.find(Boolean);
  if (first || !parts.some(Boolean))
    return { status: "unreadable", html: (first ?? unreadable(wording.says.noPart)).html, parts: unread };
  if (parts.every((each) => each?.status === "right")) return { ...withOpening(false, "right"), parts };
  const mistake = parts.find((each) => each?.mistake)?.mistake;
  return { ...withOpening(false, "wrong"), ...(mistake && { mistake }), parts };
}
