// What every marking scheme has, and the verdicts that it gives. Its twin is exercises/scheme.py.

import { wording } from "./tidying";

export type Verdict = {
  status: "right" | "near" | "wrong" | "unreadable" | "written";
  html: string;
  /** The name of the misconception that the response shows. */
  mistake?: string;
  /** Which of several boxes it is about. */
  entry?: number;
  /** The verdict on each part, or null if there is none to give yet. */
  parts?: (Verdict | null)[];
};

/** A wrong answer that the author expects. `name` is how an answer key would print it. */
export type Mistake = { name: string; verdict: Verdict };

export const unreadable = (message: string): Verdict => ({ status: "unreadable", html: `<p>${message}</p>` });

export function withOpening(guess: boolean, status: "right" | "near" | "wrong", message = ""): Verdict {
  const opening = wording.openings[guess ? (status === "right" ? "rightGuess" : "guess") : status];
  return { status, html: `<p>${`${opening} ${message}`.trim()}</p>` };
}
