// Marks a response without Python, from the "marking" in an exercise's details.

import { type Marking, markParts } from "./parts";
import type { Verdict } from "./scheme";
import { markSingle } from "./single";

export type { Marking } from "./parts";
export { presentText } from "./single";

export function mark(marking: Marking, response: string): Verdict {
  return marking.form === "parts" ? markParts(marking, response) : markSingle(marking, response);
}
