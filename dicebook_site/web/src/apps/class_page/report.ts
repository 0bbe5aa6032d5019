// What dicebook_site/marks/report.py says about a class. docs/class.md describes it.

export interface Response {
  text: string;
  status: string;
  mistake: string;
  /** The boxes that are wrong, where there are several. */
  faults?: string;
  /** Those that were answered. One that `follows` is right only given an earlier slip. */
  parts?: (Response & { part: string; follows: boolean })[];
}

export interface Answer {
  pupil: string;
  status: string;
  tries: number;
  responses: Response[];
  saw_hint: boolean | null;
  saw_solution: boolean | null;
  unchecked?: boolean;
  ticked?: number[];
  code?: string;
  variant?: string;
}

export interface Asked {
  id: string;
  form: string;
  level: string;
  /** HTML, from the book. */
  question: string;
  answer: string;
  points: string[];
  /** How many, if it has any. */
  parts?: number;
}

export interface Group {
  response: string;
  status: string;
  mistake: string;
  first: string[];
  later: string[];
}

export interface Question extends Asked {
  right_first_time: string[];
  groups: Group[];
  answers: Answer[];
  /** In a homework, where each pupil has numbers of their own. */
  skill?: string;
  chapter?: string;
  variants?: Record<string, Asked>;
}

export interface Skill {
  skill: string;
  variants: Record<string, Asked>;
  pupils: { pupil: string; right_first_time: number; secure: boolean; answers: Answer[] }[];
}

export interface Chapter {
  id: string;
  title: string;
  questions: Question[];
  skills: Skill[];
  /** `html` is drawn by the book, and holds nothing that a pupil typed. */
  tallies: { title: string; says: string; html: string }[];
}

export interface Misconception {
  name: string;
  says: string;
  reteach: string;
  link: string;
  count: number;
  pupils: Record<"still" | "guess" | "corrected", string[]>;
  seen: { chapter: string; exercise: string; practice: boolean; response: string; pupils: string[] }[];
}

/** As in dicebook_site/marks/doubts.py. Null takes a decision back. */
export type Decisions = Record<string, string | null>;

export interface Doubt {
  source: string;
  text: string;
  choices: { says: string; decides: Decisions }[];
}

interface HandIn {
  id: string;
  source: string;
}

/** A homework or a chapter. Only those who handed it in are among its `pupils`. */
export interface Scores {
  id: string;
  title: string;
  /** When half of its questions had been answered. */
  when: number;
  out_of: number;
  is_column: boolean;
  pupils: Record<string, Score>;
  /** What only the teacher can mark, by question and then by pupil. `key` names the decision. */
  to_mark: Record<string, Record<string, { key: string; earns: boolean | null; says: string }>>;
  /** A sentence for each question that is not as it was set. */
  changes: string[];
}

interface Score {
  score: number;
  waiting: number;
  /** The ids of questions, or for a part the id and its letter, as in "3 b". */
  earned: string[];
  skills: Record<string, [right: number, asked: number]>;
  mistakes: string[];
}

export interface Report {
  pupils: { name: string; sources: string[] }[];
  notes: { source: string; text: string; left_out: boolean }[];
  misconceptions: Misconception[];
  chapters: Chapter[];
  workbenches?: { pupil: string; cells: { kind: string; source: string; output: string }[] }[];
  unsettled: { doubts: Doubt[]; hand_ins: Record<string, HandIn[]>; removed: HandIn[] };
  /** Every chapter and homework that has work, by its id, and the one that is reported on, or "" for all. */
  titles: Record<string, string>;
  chapter: string;
  scores: Scores[];
  /** `state` changes with anything that a saved file would hold. `opened` has those of the files given. */
  markbook: {
    id: string;
    name: string;
    state: string;
    opened: string[];
    register: unknown[];
    averages: Record<string, number | "">;
  };
}
