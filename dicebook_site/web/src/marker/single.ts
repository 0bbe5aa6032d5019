// Marks a question that has no parts, or one part. Its twin is exercises/schemes.py.

import { markNumber, type NumberScheme } from "./number";
import { type Mistake, unreadable, type Verdict, withOpening } from "./scheme";
import { wording } from "./tidying";

type Listed = { guess: boolean; answer: string; wrong: Mistake[] };
/** `reworded` has each earlier text of an option, with the option's position. */
type Choice = Listed & { form: "choice"; options: string[]; reworded: Record<string, number> };
type Grid = Listed & { form: "grid"; sides: number };
/** `heading` is HTML that names the entry. */
type Blanks = { form: "blanks"; entries: { heading: string; scheme: NumberScheme }[] };
type Why = { form: "why"; points: string[]; written: Verdict };
type List = { form: "list"; answer: string; wrong: Mistake[] };
export type Single = NumberScheme | Choice | Grid | Blanks | Why | List;

const { says } = wording;

/** `response` is spelt as it is saved: the typed text, an option's label, "(1, 2), (2, 1)", or a line a box. */
export function markSingle(marking: Single, response: string): Verdict {
  if (marking.form === "number") return markNumber(marking, response);
  if (marking.form === "grid") return markGrid(marking, response);
  if (marking.form === "blanks") return markBlanks(marking, response);
  if (marking.form === "why") return markWhy(marking, response);
  if (marking.form === "list") return markList(marking, response);
  return markChoice(marking, presentText(marking, response));
}

/** The option that a response picks, in the words that it has now. Any other response is left as it is. */
export function presentText(marking: Single | { form: "parts" }, response: string): string {
  if (marking.form !== "choice" || marking.options.includes(response)) return response;
  return marking.options.find((_, place) => place === marking.reworded[response]) ?? response;
}

function markChoice({ guess, options, answer, wrong }: Choice, picked: string): Verdict {
  if (!options.includes(picked)) return unreadable(says.noOption);
  if (picked === answer) return withOpening(guess, "right");
  const listed = wrong.find(({ name }) => name === picked);
  return listed?.verdict ?? withOpening(guess, "wrong", guess ? says.otherwise : says.again);
}

/** The whole numbers in a list, each once, from the smallest. */
export function membersIn(response: string): bigint[] {
  return [...new Set(response.match(/-?[0-9]+/g)?.map(BigInt))].sort((one, other) => Number(one - other));
}

function markList({ answer, wrong }: List, response: string): Verdict {
  if ([...response].length > wording.longest || !new RegExp(wording.list).test(response))
    return unreadable(says.noList);
  const members = membersIn(response);
  const written = `{${members.join(", ")}}`;
  if (written === answer) return withOpening(false, "right");
  const belong = members.every((each) => membersIn(answer).includes(each));
  const listed = wrong.find(({ name }) => name === written);
  return listed?.verdict ?? withOpening(false, "wrong", belong ? says.tooFewMembers : says.extraMember);
}

function markBlanks({ entries }: Blanks, response: string): Verdict {
  const lines = response.split("\n");
  const verdicts = entries.map(({ heading, scheme }, entry) => {
    const verdict = markNumber(scheme, lines[entry] ?? "");
    return { ...verdict, html: heading + verdict.html, entry };
  });
  const faults = verdicts.filter(({ status }) => status !== "right");
  const fault = faults.find(({ status }) => status === "unreadable") ?? faults[0];
  return fault ?? withOpening(false, "right", says.entriesRight);
}

function markWhy({ written }: Why, response: string): Verdict {
  if ([...response].length > wording.longestReason) return unreadable(says.longReason);
  const words = response.match(/[^ \n]+/g) ?? [];
  return words.length < wording.fewestWords ? unreadable(says.noReason) : written;
}

function markGrid({ guess, sides, answer, wrong }: Grid, response: string): Verdict {
  const pairs = [...response.matchAll(/\b(\d{1,3}), ?(\d{1,3})\b/g)].map(([, a, b]) => [a, b].map(Number));
  if (!pairs.length || pairs.flat().some((face) => face < 1 || face > sides)) return unreadable(says.noCells);
  const picked = [...new Set(pairs.map(([first, second]) => `(${first}, ${second})`))].sort();
  const filled = (text: string, count: number) =>
    text.replace("{count}", String(count)).replace("{all}", String(sides ** 2));
  if (picked.join(", ") === answer)
    return withOpening(guess, "right", filled(says.cellsRight, picked.length));
  const listed = wrong.find(({ name }) => name === picked.join(", "));
  if (listed) return listed.verdict;
  const extra = picked.filter((cell) => !answer.includes(cell)).length;
  if (!extra) return withOpening(guess, "wrong", says.tooFewCells);
  const ending = picked.length - extra < answer.split("), ").length ? says.andMoreCells : ".";
  return withOpening(guess, "wrong", filled(extra === 1 ? says.extraCell : says.extraCells, extra) + ending);
}
