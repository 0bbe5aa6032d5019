// Marks a question in parts. Its twin, exercises/parts_scheme.py, gives the reasons for each rule.

import { equal, exact, type Fraction, less, ONE, parse, ZERO } from "./fraction";
import { markNumber } from "./number";
import { read } from "./reading";
import { unreadable, type Verdict, withOpening } from "./scheme";
import { markSingle, membersIn, presentText, type Single } from "./single";
import { wording } from "./tidying";
import { workOut } from "./working";

/** `follows` is working such as "{0} * 200", in which each number in braces is an earlier box. */
type Part = { scheme: Single; follows: string };
type Parts = { form: "parts"; parts: Part[] };
export type Marking = Single | Parts;
type Value = Fraction | undefined;

/** The scheme of each line of a response. */
export function boxesOf(marking: Marking): Single[] {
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

/** The response that one part's Check gives in: the last one, with that part and any that it follows from anew. */
export function toCheck(marking: Marking, last: string, typed: string, pressed: number): string {
  if (marking.form !== "parts") return typed;
  const owners = marking.parts.flatMap(({ scheme }, place) => boxesOf(scheme).map(() => place));
  const used = [...(marking.parts[pressed]?.follows.matchAll(/\{(\d+)\}/g) ?? [])].map(
    ([, box]) => owners[Number(box)],
  );
  const [before, now] = [split(marking, last), split(marking, typed)];
  const texts = marking.parts.map(({ scheme }, place) => {
    const isUsed = used.includes(place) && markSingle(scheme, now[place] ?? "").status !== "unreadable";
    return (place === pressed || isUsed ? now : before)[place];
  });
  return texts.join("\n");
}

/** A response on one line, with each part after its letter. */
export function inWords(marking: Marking, response: string): string {
  if (marking.form !== "parts") return response.replaceAll("\n", "; ");
  const texts = split(marking, response);
  const parts = marking.parts.map(({ scheme }, place) => {
    const text = texts[place] ?? "";
    return isEmpty(text)
      ? []
      : `(${wording.partLetters[place]}) ${inWords(scheme, presentText(scheme, text))}`;
  });
  return parts.flat().join(" ");
}

function isSensible(value: Fraction | undefined, box: Single): value is Fraction {
  const isChance = box.form === "number" && less(ZERO, parse(box.answer)) && less(parse(box.answer), ONE);
  return value !== undefined && less(ZERO, value) && (!isChance || less(value, ONE));
}

function valueIn(box: Single, text: string): Value {
  if (markSingle(box, text).status === "unreadable") return undefined;
  if (box.form !== "number") return [BigInt(membersIn(text).length), 1n];
  const value = read(text, box.ownWords).at(-1)?.[0]?.value;
  return isSensible(value, box) ? value : undefined;
}

function followed({ scheme, follows }: Part, values: Value[]): Value {
  const filled = follows.replace(/\{(\d+)\}/g, (_, place) => {
    const value = values[Number(place)];
    return value?.[0] ? `(${exact(value)})` : "(?)";
  });
  const value = workOut(filled);
  return isSensible(value, scheme) ? value : undefined;
}

function marked({ scheme }: Part, text: string, others: Value[]): [Verdict, Value] {
  let verdict = markSingle(scheme, text);
  if (verdict.status === "right" || scheme.form !== "number") return [verdict, undefined];
  for (const theirs of others) {
    if (!theirs || equal(theirs, parse(scheme.answer))) continue;
    const own = markNumber({ ...scheme, answer: exact(theirs), values: [], spans: [], rounding: null }, text);
    if (own.status === "right") return [{ ...own, html: `<p>${wording.says.followed}</p>` }, theirs];
    if (own.status === "unreadable") verdict = own;
  }
  return [verdict, undefined];
}

export function markParts(marking: Parts, response: string): Verdict {
  const texts = split(marking, response);
  const [typed, meant]: [Value[], Value[]] = [[], []];
  const parts = marking.parts.map((part, place) => {
    const text = texts[place] ?? "";
    const [verdict, theirs] = marked(part, text, [followed(part, meant), followed(part, typed)]);
    for (const [at, box] of boxesOf(part.scheme).entries()) {
      const line = text.split("\n")[at] ?? "";
      typed.push(valueIn(box, line));
      const isRight = box.form === "number" && markSingle(box, line).status === "right";
      meant.push(isRight ? parse(box.answer) : (theirs ?? typed.at(-1)));
    }
    return isEmpty(text) ? null : verdict;
  });
  const unread = parts.map((each) => (each?.status === "unreadable" ? each : null));
  const first = unread.find(Boolean);
  if (first || !parts.some(Boolean))
    return { status: "unreadable", html: (first ?? unreadable(wording.says.noPart)).html, parts: unread };
  if (parts.every((each) => each?.status === "right")) return { ...withOpening(false, "right"), parts };
  const mistake = parts.find((each) => each?.mistake)?.mistake;
  return { ...withOpening(false, "wrong"), ...(mistake && { mistake }), parts };
}
