// Exact fractions, with just the arithmetic that marking needs.

/** A top and a positive bottom, not always in their lowest terms. */
export type Fraction = readonly [bigint, bigint];

export const ZERO: Fraction = [0n, 1n];
export const ONE: Fraction = [1n, 1n];

/** From "25/8" or "36". */
export function parse(text: string): Fraction {
  const [top = "", bottom = "1"] = text.split("/");
  return [BigInt(top), BigInt(bottom)];
}

/** The reverse of `parse`. It is in its lowest terms, since the marker goes by the bottom. */
export function exact([top, bottom]: Fraction): string {
  let [factor, rest] = [bottom, top < 0n ? -top : top];
  while (rest) [factor, rest] = [rest, factor % rest];
  return `${top / factor}/${bottom / factor}`;
}

export const tenTo = (power: number): Fraction =>
  power < 0 ? [1n, 10n ** BigInt(-power)] : [10n ** BigInt(power), 1n];
export const abs = ([a, b]: Fraction): Fraction => [a < 0n ? -a : a, b];
export const minus = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * d - c * b, b * d];
export const times = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * c, b * d];
/** The second must be positive. */
export const over = ([a, b]: Fraction, [c, d]: Fraction): Fraction => [a * d, b * c];
export const less = (x: Fraction, y: Fraction) => minus(x, y)[0] < 0n;
export const equal = (x: Fraction, y: Fraction) => minus(x, y)[0] === 0n;
export const gap = (x: Fraction, y: Fraction) => abs(minus(x, y));
