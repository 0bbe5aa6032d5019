// Find the best place for some words in a page, and quote it.
import { make } from "./dom";

const BLOCKS = "p, li, dt, td, th, caption, pre, label, summary, h1, h2, h3, h4, svg, div";
const HEADINGS = "h1, h2, h3, h4";
const UNREAD = "script, style, noscript, select, textarea, [hidden]";
/** Places for a hit, from the worst to the best, with what a list of results says in place of their text. */
const PLACES = [
  [".db-folds", "In the hint or solution of a question."],
  ["svg", "In a picture."],
  [".cell_input", "In the Python code."],
  ["details", "In a part that is folded away, since it may give away an answer."],
] as const;
const NOT_QUOTED = [UNREAD, ".headerlink, button, div.math", ...PLACES.map(([selector]) => selector)].join();
/** In words: the shortest passage that says something, an excerpt, and its part before the hit. */
const [SENTENCE, EXCERPT, LEAD] = [8, 40, 16];
const FORMULA = /(\\\(.*?\\\))/;

export function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
}

function pattern(starts: string[]): RegExp {
  return new RegExp(`((?:\\b|(?=[^\\w]))(?:${starts.join("|")})[\\p{L}\\p{N}]*)`, "iu");
}

function placeOf(block: Element): number {
  const place = PLACES.findIndex(([selector]) => block.closest(selector));
  return place < 0 ? PLACES.length : place;
}

function countIn(element: Element, starts: string[]): number {
  return starts.filter((start) => pattern([start]).test(element.textContent ?? "")).length;
}

/** From 0 to 1. The book defines a word in bold. After that come a heading, a sentence, and last a label. */
function worth(block: Element, starts: string[]): number {
  const length = (element: Element) => wordsOf(element.textContent ?? "").length;
  const terms = [...block.querySelectorAll("strong")].filter(
    (term) => countIn(term, starts) === starts.length,
  );
  if (terms.some((term) => length(term) === starts.length)) return 0.8;
  if (terms.length || block.matches(HEADINGS)) return 0.6;
  return block.matches("p, li") && length(block) >= SENTENCE ? 0.3 : 0;
}

/** The texts that hold a word with one of these starts, and the best block of them. */
export function find(root: Element, starts: string[]): { texts: Text[]; best?: Element } {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const any = pattern(starts);
  const texts: Text[] = [];
  while (walker.nextNode()) {
    const text = walker.currentNode as Text;
    if (!text.parentElement?.closest(`${UNREAD}, .math`) && any.test(text.data)) texts.push(text);
  }
  const score = (block: Element) => placeOf(block) + 2 * countIn(block, starts) + worth(block, starts);
  const blocks = texts.flatMap((text) => text.parentElement?.closest(BLOCKS) ?? []);
  return { texts, best: blocks.sort((one, other) => score(other) - score(one))[0] };
}

export function marked(text: string, starts: string[]): (string | Node)[] {
  return text.split(pattern(starts)).map((part, place) => (place % 2 ? make("mark", {}, part) : part));
}

/** A block's open words, with a formula as one word. A table's cell makes sense only with its row. */
function quote(block: Element): string[] {
  const copy = (block.closest("tr") ?? block).cloneNode(true) as Element;
  for (const part of copy.querySelectorAll(NOT_QUOTED)) part.remove();
  // A cell that is only links, such as the glossary's chapter numbers, says nothing without its heading.
  for (const cell of copy.querySelectorAll("td:last-child")) {
    const links = [...cell.querySelectorAll("a")].map((link) => link.textContent);
    if (cell.textContent?.trim() === links.join(", ")) cell.remove();
  }
  for (const cell of copy.querySelectorAll(":is(td, th):not(:last-child)")) cell.append(" · ");
  return copy.textContent?.replace(/\s+/g, " ").match(/(?:\\\(.*?\\\)|\S)+/g) ?? [];
}

/** The words round the best hit. A heading or a label says too little, so the next paragraph follows it. */
function passage(root: Element, best?: Element): string[] {
  const words = best ? quote(best) : [];
  const { length } = words.filter((word) => /\p{L}/u.test(word));
  if (length >= SENTENCE && !best?.matches(HEADINGS)) return words;
  if (length >= SENTENCE / 2 && best?.closest("tr")) return words;
  const prose = [...root.querySelectorAll("p")].filter(
    (each) => !each.closest(`${NOT_QUOTED}, table, .db-notice`) && quote(each).length >= SENTENCE,
  );
  const isAfter = (each: Element) =>
    !best || best.compareDocumentPosition(each) & Node.DOCUMENT_POSITION_FOLLOWING;
  const next = prose.find(isAfter);
  const last = prose.at(-1);
  if (next) return words.length ? [...words, "·", ...quote(next)] : quote(next);
  return last ? [...quote(last), "·", ...words] : words;
}

/** What a list of results shows of a page or a section. Its formulas are still to be set. */
export function excerpt(root: Element, starts: string[]): (string | Node)[] {
  const { best } = find(root, starts);
  const instead = best && PLACES[placeOf(best)]?.[1];
  if (instead) return [instead];
  const words = passage(root, best);
  const hit = words.findIndex((word) => pattern(starts).test(word));
  const from = Math.max(Math.min(hit - LEAD, words.length - EXCERPT), 0);
  const shown = words.slice(from, from + EXCERPT).join(" ");
  const text = `${from ? "…" : ""}${shown}${from + EXCERPT < words.length ? "…" : ""}`;
  return text
    .split(FORMULA)
    .flatMap((part, place) => (place % 2 ? make("span", { className: "math" }, part) : marked(part, starts)));
}
