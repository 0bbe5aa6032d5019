// Checks the arithmetic that a pupil shows. Its twin is exercises/working.py.

import { type Fraction, minus, ONE, tenTo, times, ZERO } from "./fraction";
import { all, rewritten, wording } from "./tidying";

const MOST_POWER = 1000;

const factorial = (n: bigint): bigint => (n ? n * factorial(n - 1n) : 1n);

/** The exact value, unless it cannot be followed. */
export function workOut(typed: string): Fraction | undefined {
  const working = rewritten(typed, wording.workingRewrites).replace(
    /[²³⁴-⁹]/g,
    (raised) => `^${"⁰¹²³⁴⁵⁶⁷⁸⁹".indexOf(raised)}`,
  );
  const powers = [...working.matchAll(/\^(\d+)/g)].map(([, power]) => Number(power) || 1);
  if (powers.reduce((a, b) => a * b, 1) > MOST_POWER) return undefined;
  const tokens: string[] = working.match(all(wording.workingToken)) ?? [];
  const take = (pattern: RegExp) => (pattern.test(tokens[0] ?? "") && tokens.shift()) || "";
  let isLost = false;

  function total(): Fraction {
    let value = product();
    for (let sign = take(/^[-+]$/); sign; sign = take(/^[-+]$/))
      value = minus(value, sign === "+" ? minus(ZERO, product()) : product());
    return value;
  }

  function product(): Fraction {
    let value = factor();
    for (let sign = take(/^[*/]$/); sign; sign = take(/^[*/]$/)) {
      const [top, bottom] = factor();
      if (sign === "/" && !top) isLost = true;
      value = times(value, sign === "*" ? [top, bottom] : top < 0n ? [-bottom, -top] : [bottom, top]);
    }
    return value;
  }

  function factor(): Fraction {
    if (take(/^-$/)) return minus(ZERO, factor());
    let value = ONE;
    const token = take(/^(?:\(|\d\d?!|\d*\.?\d+)$/);
    if (token === "(") {
      value = total();
      if (!take(/^\)$/)) isLost = true;
    } else if (token.endsWith("!")) value = [factorial(BigInt(token.slice(0, -1))), 1n];
    else if (token) value = [BigInt(token.replace(".", "")), tenTo(token.split(".")[1]?.length ?? 0)[0]];
    else isLost = true;
    if (take(/^%$/)) value = times(value, tenTo(-2));
    const power = BigInt(take(/^\^\d+$/).slice(1) || 1);
    return [value[0] ** power, value[1] ** power];
  }

  const value = total();
  return isLost || tokens.length ? undefined : value;
}
