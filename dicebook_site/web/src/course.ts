// The book's questions, as the practice and homework pages have them; see dicebook_site/apps/practice.py.
import type { Marking } from "./marker";
import { siteBase } from "./page/data";
import { loadData } from "./page/load";
import type { Variant } from "./page/panels/another";
import type { Asked } from "./page/work/answers";

/** What a list of skills shows of a recipe. `syllabus` has its GCSE codes, or is "beyond". */
export interface Listed {
  skill?: string;
  syllabus?: string;
  higher?: boolean;
}

export function tagOf({ syllabus, higher }: Listed): string {
  if (syllabus === "beyond") return "Beyond GCSE";
  return [syllabus, higher ? "Higher" : "Foundation"].filter(Boolean).join(", ");
}

/** `mistakes` are the misconceptions that it can show. Only a recipe has the rest. */
export interface Question extends Asked, Listed {
  marking: Marking;
  mistakes: string[];
  variants?: string;
  /** See `FromBook` in homework/link.ts. */
  edition?: string;
}

export interface Course {
  book: string;
  chapters: { name: string; title: string; questions: Question[] }[];
}

/** A recipe, with its chapter. */
export interface Skill {
  question: Question;
  chapter: Course["chapters"][number];
}

export function skillsOf({ chapters }: Course): Skill[] {
  return chapters.flatMap((chapter) =>
    chapter.questions.filter(({ variants }) => variants).map((question) => ({ question, chapter })),
  );
}

/** A recipe's variants. Their links lead to the chapter. */
export async function loadVariants({ question, chapter }: Skill): Promise<Variant[]> {
  const text = JSON.stringify(await loadData(question.variants ?? ""));
  return JSON.parse(text.replaceAll('href=\\"#', `href=\\"${siteBase}${chapter.name}.html#`));
}
