// The questions that a paper can have; see dicebook_site/apps/papers.py.
import type { Listed } from "../../course";

/** Two variants of one recipe, for versions A and B. `key` stands for them in a paper's address. */
interface Pair {
  key: string;
  marks: number;
  higher: boolean;
  places: number[];
  /** Whether a new paper may have it. */
  isOffered?: boolean;
}

/** `rank` rises with the level. `file` has the `Printed` form of each variant, and `link` leads to practice. */
interface Recipe extends Listed {
  form: string;
  rank: number;
  link: string;
  file: string;
  pairs: Pair[];
}

export interface Bank {
  chapters: { name: string; title: string; place: number; isInUnit: boolean; questions: Recipe[] }[];
  styles: string;
}

export interface Skill {
  question: Recipe;
  chapter: Bank["chapters"][number];
}

/** One question of a paper. */
export type Item = Pair & Skill;

/** As HTML. */
export type Printed = Record<"question" | "scheme", string>;

/** The usual total of each kind of paper, and the share of it that goes to questions in parts. */
export const KINDS = [
  { name: "Starter", total: 8, inParts: 0 },
  { name: "Homework", total: 25, inParts: 0.6 },
  { name: "Test", total: 45, inParts: 0.75 },
] as const;

export interface Paper {
  kind: (typeof KINDS)[number];
  isHigher: boolean;
  items: Item[];
}

export function skillsIn({ chapters }: Bank): Skill[] {
  return chapters.flatMap((chapter) =>
    chapter.questions
      .filter(({ pairs }) => pairs.some(({ isOffered }) => isOffered))
      .map((question) => ({ question, chapter })),
  );
}

export const allItems = (skills: Skill[]): Item[] =>
  skills.flatMap((skill) => skill.question.pairs.map((pair) => ({ ...pair, ...skill })));

/** Those that a new paper may have. */
export const itemsOf = (skills: Skill[], isHigher: boolean) =>
  allItems(skills).filter(({ isOffered, higher }) => isOffered && (isHigher || !higher));

export const isInUnit = ({ chapter, question }: Skill) => chapter.isInUnit && question.syllabus !== "beyond";

export const totalOf = (items: Item[]) => items.reduce((sum, { marks }) => sum + marks, 0);

/** Which of P1 to P9 these questions test. */
export function codesIn(items: Item[]): string[] {
  return [...new Set(items.flatMap(({ question }) => question.syllabus?.match(/P\d/g) ?? []))].sort();
}
