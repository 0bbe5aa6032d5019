// Reads a number the way a pupil types it. Its twin, exercises/reading.py, gives the reasons for each rule.

import { abs, equal, type Fraction, gap, less, minus, ONE, over, tenTo, times, ZERO } from "./fraction";
import { rewritten, spaced, tidy, Unreadable, wording, wordsIn } from "./tidying";
import { workOut } from "./working";

const CALCULATOR_DIGITS = 7;
const FLOAT_DIGITS = 14;
const FLOAT_NOISE = tenTo(-12);
const DRIFT: Fraction = [1n, 20n];
const AFTER = [...wording.after, ...wording.units.map((unit) => `${unit}s?`)].join("|");
const NEVER_HARMLESS = `not|more|less|than|least|most|${wording.changesANumber}`;
const ENDS = [
  [new RegExp(`(?:,? |^)(?:${AFTER})$`), /(?:,? |^)[a-z]+$/],
  [new RegExp(`^(?:${wording.before.join("|")})(?:[ :,]+|$)`), /^[a-z]+(?:[ :,]+|$)/],
] as const;

type Doubt = "" | "otherLabel" | "working" | "unclear";
/** One meaning of some typed text. `unit` is what its last digit is worth. */
export type Reading = { value: Fraction; unit?: Fraction; form?: string; goesOn?: boolean; doubt?: Doubt };

/** The unit of a decimal that ends. */
export const lastDigit = ({ unit }: Reading) => (unit?.[0] ? unit : undefined);

export function digits(typed: Reading): number {
  const unit = lastDigit(typed);
  const [top, bottom] = unit ? over(abs(typed.value), unit) : ZERO;
  return top ? String(top / bottom).length : 0;
}

export function rounds(typed: Reading, exact: Fraction): boolean {
  const unit = lastDigit(typed);
  if (!unit || exact[0] * typed.value[0] <= 0n) return false;
  const shown = less(unit, ONE) ? digits(typed) : 0;
  if (shown >= FLOAT_DIGITS)
    return [unit, times(FLOAT_NOISE, abs(exact))].some((most) => !less(most, gap(exact, typed.value)));
  const [top, bottom] = over(minus(abs(exact), abs(typed.value)), unit);
  return -bottom <= 2n * top && 2n * top < (typed.goesOn || shown >= CALCULATOR_DIGITS ? 2n : 1n) * bottom;
}

export const spells = (typed: Reading, exact: Fraction) =>
  equal(typed.value, exact) || (digits(typed) >= 2 && rounds(typed, exact));

export const scaled = (typed: Reading, factor: Fraction): Reading => ({
  ...typed,
  value: times(typed.value, factor),
  unit: typed.unit && times(typed.unit, abs(factor)),
});

/** The meanings of each number in a line such as "4/36 = 11.1%". */
export function read(typed: string, own: string[]): Reading[][] {
  const rules = wording.askedRewrites.filter(({ asks }) => own.includes(asks));
  let text = rewritten(tidy(typed), rules);
  let doubt: Doubt = "";
  for (const pattern of wording.labels) {
    const [found, label = ""] = text.match(pattern) ?? [];
    if (!found) continue;
    doubt ||= doubtOfLabel(label, own);
    text = text.replace(found, "");
  }
  if (text.match(wording.denies)) doubt = "otherLabel";
  const numbers = text.split(/,? or /).flatMap((alternative) => {
    const sides = alternative.split("=").map((side) => bare(side, own));
    const ofWords = doubtOfWords(sides.map(({ spare }) => spare).join(" "), own);
    doubt ||= ofWords;
    return chain(sides.flatMap(({ part }) => part || []));
  });
  return numbers.map((number) => number.map((each) => ({ ...each, doubt: doubt || each.doubt })));
}

function chain(parts: string[]): Reading[][] {
  let numbers: Reading[][] = [];
  let worked: (Fraction | undefined)[] = [];
  for (const part of parts) {
    const terms = [...part.split(/(?!^)-|[+*x^() ]/), ...part.split("/")].filter((term) => term !== part);
    const used = terms.map(workOut);
    const isUsed = (value?: Fraction) => used.some((each) => each && value && equal(each, value));
    numbers = numbers.filter(([first]) => first?.doubt || !isUsed(first?.value));
    worked = worked.filter((each) => !isUsed(each));
    const readings = signed(part);
    if (readings.length) {
      numbers.push(readings.map((each) => ({ ...each, doubt: doubtOfWorking(each, worked) })));
      worked = [];
    } else if (part.match(wording.working)) worked.push(workOut(part));
    else throw new Unreadable(wording.says[part.match(wording.odds) ? "odds" : "noNumber"]);
  }
  if (worked.length || !numbers.length)
    throw new Unreadable(wording.says[worked.length ? "arithmetic" : "noNumber"]);
  return numbers;
}

const has = (kind: string, words: string[]) => words.some((word) => word.match(`^(?:${kind})$`));
const foreignIn = (words: string[], own: string[]) => words.filter((word) => !own.includes(word));

function doubtOfLabel(label: string, own: string[]): Doubt {
  const words = wordsIn(label.split(/\||\bgiven\b/)[0] ?? "");
  const foreign = foreignIn(words, own);
  const kinds = [...wording.rivals, wording.numeral];
  const rivals = foreign.filter((word) => kinds.some((kind) => has(kind, own) && has(kind, [word])));
  const lacksNot = own.includes("#opposite") && !words.includes("not") && has(kinds.join("|"), words);
  if (foreign.includes("not") || rivals.length || lacksNot) {
    const changes = new Set([...rivals, ...foreignIn(foreign, [...wording.before, "p"])]);
    const isOther = changes.size + Number(lacksNot) === 1 && !has(wording.numeral, [...changes]);
    return isOther ? "otherLabel" : "unclear";
  }
  const isDoubtful = words.some((word) => own.includes(`-${word}`)) || has(wording.changesALabel, foreign);
  return isDoubtful ? "unclear" : "";
}

function doubtOfWords(spare: string, own: string[]): Doubt {
  const words = wordsIn(spare);
  if (has(wording.changesANumber, words)) throw new Unreadable(wording.says.noNumber);
  const named = words.filter((word) => word !== "not").join(" ");
  return doubtOfLabel(named, own) || (words.length ? "unclear" : "");
}

function bare(side: string, own: string[]) {
  let [part, spare] = [spaced(side).replace(/([^.])\.$/, "$1"), ""];
  for (const [listed, anyWord] of ENDS)
    while (listed.test(part) || anyWord.test(part)) {
      const found = listed.test(part) ? "" : (part.match(anyWord)?.[0] ?? "");
      const words = wordsIn(found);
      if (foreignIn(words, own).length || has(NEVER_HARMLESS, words)) spare += ` ${found}`;
      part = part.replace(found ? anyWord : listed, "");
    }
  return { part, spare };
}

function doubtOfWorking(result: Reading, worked: (Fraction | undefined)[]): Doubt {
  const results = result.form === "percentage" ? [result, scaled(result, tenTo(2))] : [result];
  for (const value of worked) {
    if (!value) return "unclear";
    if (!results.some((each) => equal(each.value, value) || rounds(each, value)))
      return results.some((each) => less(gap(each.value, value), times(DRIFT, abs(value))))
        ? "unclear"
        : "working";
  }
  return "";
}

function signed(text: string): Reading[] {
  const [, sign, body = "", power = "0", dots, percent = "", lateDots] =
    text.match(/^([-+]?) ?(.+?)(?:e([-+]?\d{1,2}))?(\.\.\.*)?(%?)(\.\.\.*)?$/) ?? [];
  const factor = times([sign === "-" ? -1n : 1n, 1n], tenTo(Number(power) - 2 * percent.length));
  return (body.includes("/") ? fractions(body) : [...decimals(body), ...recurring(body)]).map((each) => ({
    ...scaled(each, factor),
    form: percent ? "percentage" : each.form,
    goesOn: !!(dots || lateDots),
  }));
}

const gcd = (a: bigint, b: bigint): bigint => (b ? gcd(b, a % b) : a);

function fractions(text: string): Reading[] {
  const [, above = "", line, under = ""] = text.match(/^(.*?) ?(\/\/?) ?(.*)$/) ?? [];
  const [top, bottom] = [above, under].map((part) => decimals(part)[0]);
  if (!bottom) return [];
  if (!bottom.value[0]) throw new Unreadable(wording.says.overZero);
  const form = (top?: Reading) => {
    if (line === "//") return "spoken";
    if (top?.form !== "whole" || bottom.form !== "whole") return "";
    return gcd(top.value[0], bottom.value[0]) === 1n ? "simplest" : "fraction";
  };
  const readings = top ? [{ value: over(top.value, bottom.value), form: form(top) }] : [];
  const [, whole, part] = above.match(/^(\d+) (?:and |& )?([1-9]\d*)$/) ?? [];
  if (whole && part && less([BigInt(part), 1n], bottom.value)) {
    const value = minus(over([BigInt(part), 1n], bottom.value), [-BigInt(whole), 1n]);
    readings.push({ value, form: form(decimals(part)[0]) });
  }
  return readings;
}

function decimals(text: string): Reading[] {
  const grouped = /^([1-9]\d{0,2}(?:(?:,\d{3})+|(?: \d{3})+|(?:'\d{3})+))(?:\.(\d+))?$/;
  const readings = [grouped, /^(\d*)(?:[.,·](\d+))?$/].flatMap((pattern) => {
    const [found, whole = "", rest = ""] = text.match(pattern) ?? [];
    const unit = tenTo(-rest.length);
    const value = times([BigInt(whole.replace(/\D/g, "") + rest), 1n], unit);
    return found ? [{ value, unit, form: rest ? "decimal" : "whole" }] : [];
  });
  return text.endsWith("0") ? readings.slice(0, 1) : readings;
}

function recurring(text: string): Reading[] {
  const [, whole = "", first = "", marked = ""] = text.match(/^(\d*)[.,·](\d*)(?:\((\d+)\)|r)$/) ?? [];
  const rest = first + marked;
  return (marked ? [first.length] : [...Array(rest.length).keys()].reverse()).map((start) => {
    const top = BigInt(whole + rest) - BigInt(whole + rest.slice(0, start));
    return { value: [top, tenTo(rest.length)[0] - tenTo(start)[0]], unit: ZERO, form: "decimal" };
  });
}
