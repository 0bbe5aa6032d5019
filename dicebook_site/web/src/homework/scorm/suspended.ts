// The answers as a platform keeps them between visits: 1.ID.LETTERS, where the letters are the rows in work/rows.ts,
// deflated and in base 64. Some platforms damage quotation marks and accents.
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { type Answer, firstOnly } from "../../page/work/answers";
import { fromRows, toRow } from "../../page/work/rows";
import type { Go } from "../sheet";

const LONGEST = 4096;

/** Later tries give way if there is no room, which does not change the score. */
export function suspended(id: string, goes: Go[]): string | undefined {
  for (const shorten of [(answer: Answer) => answer, firstOnly]) {
    const rows = goes.map(({ variant, answer }) =>
      toRow(`${variant.id} ${variant.fingerprint}`, shorten(answer)),
    );
    const text = `1.${id}.${btoa(strFromU8(deflateSync(strToU8(JSON.stringify(rows))), true))}`;
    if (text.length <= LONGEST) return text;
  }
  return undefined;
}

/** Nothing, if the text is for a homework that this one replaced. Throws if it is damaged. */
export function resumed(id: string, text: string): ReturnType<typeof fromRows> {
  const [version, homework, letters = ""] = text.split(".");
  if (version !== "1" || homework !== id) return {};
  return fromRows(JSON.parse(strFromU8(inflateSync(strToU8(atob(letters), true)))));
}
