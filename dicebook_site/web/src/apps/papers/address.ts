// A paper as text: 1TH-CODE-KEY-KEY…, which is the version, the kind, the tier, its code and its questions.
// The code alone, which pupils see, cannot bring the paper back.
import { type Item, KINDS, type Paper } from "./bank";

const LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"; // Crockford's, which has no I, L, O or U
const ONLY_CODE =
  "That is the code on a sheet, which cannot open a paper. Type the long key from the top of its mark scheme, or search this browser’s history for the code.";
const DAMAGED = "That is not a paper’s key. It may have been cut short or mistyped.";

/** Five letters from the FNV-1a hash. */
function code(settings: string, keys: string[]): string {
  let hash = 0x811c9dc5;
  for (const letter of settings + keys.join("")) hash = Math.imul(hash ^ letter.charCodeAt(0), 0x01000193);
  return [27, 22, 17, 12, 7].map((shift) => LETTERS[(hash >>> shift) & 31]).join("");
}

const settingsOf = ({ kind, isHigher }: Paper) => `1${kind.name[0]}${isHigher ? "H" : "F"}`;
const keysOf = ({ items }: Paper) => items.map(({ key }) => key);

export const codeOf = (paper: Paper) => code(settingsOf(paper), keysOf(paper));
export const keyOf = (paper: Paper) => [settingsOf(paper), codeOf(paper), ...keysOf(paper)].join("-");

/** The paper in a key or a link, with a sentence about any question that the book has lost. Throws if unfit. */
export function paperOf(typed: string, all: Item[]): { paper: Paper; loss: string } {
  const tidy = (typed.split(/paper=/i).at(-1) ?? "").toUpperCase().replace(/%20|[^0-9A-Z]/g, "");
  const text = tidy.replaceAll("O", "0").replace(/[IL]/g, "1");
  if (/^\w{5}[AB]?$/.test(text)) throw new Error(ONLY_CODE);
  if (/^\d{7,}$/.test(text)) throw new Error("That number is from an earlier edition of the book.");
  const [, settings = "", given, rest = ""] = text.match(/^(\d[SHT][FH])(\w{5})((?:\w{6}){0,100})$/) ?? [];
  const keys = rest.match(/\w{6}/g) ?? [];
  if (settings > "2") throw new Error("That paper comes from a newer edition of the book.");
  const kind = KINDS.find(({ name }) => name[0] === settings[1]);
  if (!kind || given !== code(settings, keys)) throw new Error(DAMAGED);
  const found = keys.map((key) => all.find((item) => item.key === key));
  const lost = found.flatMap((item, place) => (item ? [] : `Q${place + 1}`)).join(", ");
  return {
    paper: { kind, isHigher: settings[2] === "H", items: found.flatMap((item) => item ?? []) },
    loss:
      lost &&
      `The book no longer has ${lost} of paper ${given}. Here is the rest, renumbered under a new code.`,
  };
}
