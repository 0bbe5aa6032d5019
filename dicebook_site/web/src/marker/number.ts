// Marks a typed number. Its twin, exercises/marking.py, gives the reasons for each rule.

import {
  abs,
  equal,
  type Fraction,
  gap,
  less,
  minus,
  ONE,
  over,
  parse,
  tenTo,
  times,
  ZERO,
} from "./fraction";
import { digits, lastDigit, type Reading, read, rounds, scaled, spells } from "./reading";
import { type Mistake, unreadable, type Verdict, withOpening } from "./scheme";
import { Unreadable, wording } from "./tidying";

/** Each number is exact, written like "25/8". */
export type NumberScheme = {
  form: "number";
  answer: string;
  values: (Mistake & { value: string; unit: string | null; goesOn: boolean })[];
  spans: (Mistake & { low: string | null; high: string | null })[];
  guess: boolean;
  rounding: [value: string, asPercent: string] | null;
  ownWords: string[];
  forms: string[];
  request: string;
  counts: number[];
  /** What an unforeseen miss is told, where there is no hint to point to. */
  again?: string;
};

const COUNT_FOR_CHANCE = "count-for-chance";
const NEAR: Fraction = [2n, 100n];
const { says } = wording;

/** The first item with the smallest size. */
const least = <T>(items: T[], size: (item: T) => Fraction) =>
  items.reduce((best, each) => (less(size(each), size(best)) ? each : best));
const isWhole = ({ unit }: Reading) => !!unit && equal(unit, ONE);

export function markNumber(scheme: NumberScheme, text: string): Verdict {
  const { guess, rounding, forms, request, counts } = scheme;
  const verdict = withOpening.bind(null, guess);
  const answer = parse(scheme.answer);
  const values = scheme.values.map((each) => ({
    ...each,
    value: parse(each.value),
    unit: each.unit ? parse(each.unit) : undefined,
  }));

  try {
    const numbers = read(text, scheme.ownWords).map((readings) => least(readings, misfit));
    const finest = least(numbers, (each) => each.unit ?? ZERO);
    const right = spells(finest, answer) ? numbers.filter(isRight) : [];
    const agrees = (each: Reading) =>
      right.includes(each) ||
      equal(each.value, finest.value) ||
      (!isWhole(each) && rounds(each, finest.value));
    const doubt = numbers.find((each) => each.doubt)?.doubt;
    if (!numbers.every(agrees)) {
      if (doubt === "working") return verdict("wrong", says[doubt]);
      const endsWrong = !(numbers.slice(-1).some((last) => fits(last) || isWhole(last)) || doubt);
      if (text.toLowerCase().includes(" or ") || (numbers.some(fits) && !endsWrong))
        throw new Unreadable(says.disagree);
      return verdict("wrong", says.disagree);
    }
    const rank = (each: Reading): Fraction => [
      (hasForm(each) ? 0n : 2n) + (each.form === "spoken" ? 1n : 0n),
      1n,
    ];
    const marked = mark(right.length ? least(right, rank) : finest);
    if (marked.status !== "right" || !doubt) return marked;
    if (doubt === "unclear") throw new Unreadable(says[doubt]);
    return verdict("wrong", says[doubt]);
  } catch (error) {
    if (error instanceof Unreadable) return unreadable(error.message);
    throw error;
  }

  /** Likeness in size is at most 1, so it only breaks ties. */
  function misfit(typed: Reading): Fraction {
    const rank = (fits(typed) ? 0n : 4n) + (known(typed) ? 0n : 2n);
    const [a, b] = [abs(typed.value), abs(answer)];
    return minus([rank, 1n], less(a, b) ? over(a, b) : a[0] ? over(b, a) : ZERO);
  }

  function mark(typed: Reading): Verdict {
    if (isRight(typed)) {
      if (!hasForm(typed)) return verdict("near", request);
      return verdict("right", typed.form === "spoken" ? says.spoken : "");
    }
    if (standsForAnswer(typed)) {
      if (equal(typed.value, answer)) return verdict("near", says.dots);
      if (known(typed) && !isWhole(typed)) return verdict("near", says.ambiguous);
    }
    if (rounding && isRough(typed) && !isListed(typed)) return verdict("near", request);
    const mistake = known(typed);
    if (mistake) return mistake.verdict;
    const unsigned = markPercentSign(typed);
    if (unsigned) return unsigned;
    for (const { low, high, verdict: inSpan } of scheme.spans)
      if ((!low || less(parse(low), typed.value)) && (!high || less(typed.value, parse(high)))) return inSpan;
    const help = advice(typed);
    if (!guess) return help ? verdict("near", help) : verdict("wrong", scheme.again ?? says.again);
    const [higher, lower] = help ? [says.justHigher, says.justLower] : [says.higher, says.lower];
    return verdict(help ? "near" : "wrong", less(typed.value, answer) ? higher : lower);
  }

  function standsForAnswer(typed: Reading): boolean {
    if (equal(typed.value, answer)) return true;
    if (rounding) {
      const [value, asPercent] = rounding;
      const isAsPercent = typed.form === "percentage" && equal(typed.value, parse(asPercent));
      return !!lastDigit(typed) && (equal(typed.value, parse(value)) || isAsPercent);
    }
    if (isWhole(typed) && (isListed(typed) || answer[1] === 2n)) return false;
    return spells(typed, answer);
  }

  function isRight(typed: Reading): boolean {
    const unit = lastDigit(typed);
    if (equal(typed.value, answer)) return !(typed.goesOn && unit && less(unit, ONE));
    if (!standsForAnswer(typed)) return false;
    if (rounding) return true;
    const isCoarse =
      less(abs(answer), times(tenTo(1), unit ?? ZERO)) || (equal(typed.value, ONE) && less(answer, ONE));
    return !isCoarse && !known(typed);
  }

  function hasForm(typed: Reading): boolean {
    return !forms.length || forms.includes(typed.form ?? "");
  }

  function fits(typed: Reading): boolean {
    return spells(typed, answer) || isRight(typed);
  }

  function isRough(typed: Reading): boolean {
    return rounds(typed, answer) && (!isWhole(typed) || less(ONE, abs(answer)));
  }

  function isListed(typed: Reading): boolean {
    return values.some((wrong) => equal(typed.value, wrong.value));
  }

  function known(typed: Reading) {
    const matches = values.filter(
      (wrong) => spells(typed, wrong.value) || (digits(wrong) >= 3 && rounds(wrong, typed.value)),
    );
    return matches.length ? least(matches, (wrong) => gap(typed.value, wrong.value)) : undefined;
  }

  function markPercentSign(typed: Reading): Verdict | undefined {
    if (!typed.unit) return undefined;
    if (typed.form === "percentage") {
      if (spells(scaled(typed, tenTo(2)), answer)) throw new Unreadable(says.strayPercent);
      return undefined;
    }
    if (!(less(ZERO, answer) && less(answer, ONE))) return undefined;
    const percent = { ...scaled(typed, tenTo(-2)), form: "percentage" };
    const [isOverOne, isPercent] = [less(ONE, typed.value), fits(percent) || known(percent)];
    const isCount =
      counts.some((count) => equal(typed.value, [BigInt(count), 1n])) || (isOverOne && !isPercent);
    if (counts.length && isWhole(typed) && isCount)
      return { ...verdict("wrong", says.count), mistake: COUNT_FOR_CHANCE };
    if (!((isOverOne && !less(tenTo(2), typed.value)) || fits(percent))) return undefined;
    const marked = mark(percent);
    if (marked.status === "right" || (guess && !counts.length)) throw new Unreadable(says.missingPercent);
    return marked;
  }

  function advice(typed: Reading): string {
    const [unit, off] = [lastDigit(typed), gap(typed.value, answer)];
    if (unit && answer[1] > 1n) {
      if (isRough(typed)) return says.moreDigits;
      if (digits(typed) >= 2 && less(off, unit) && less(unit, ONE)) return says.lastDigit;
    }
    if (less(times(NEAR, abs(answer)), off)) return "";
    return answer[1] === 1n ? says.exact : says.roundLast;
  }
}
