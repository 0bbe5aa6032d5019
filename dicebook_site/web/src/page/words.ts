// The glossary's words explain themselves when they are tapped or have the focus.
import { siteBase } from "./data";
import { make } from "./dom";
import { loadData, typeset } from "./load";

/** See dicebook_site/pages/glossary.py. `meaning` is HTML, and `pages` are those that teach the word. */
interface Entry {
  word: string;
  meaning: string;
  isEveryday: boolean;
  pages: string[];
}

const QUESTION = ".db-exercise .db-question > p";
const LEFT_ALONE = "a, code, .math, .db-word, .db-score-rule, .db-notice, .tag_about-code:not(.cell)";
const tip = make("div", { id: "db-meaning", role: "tooltip", hidden: true });
const meanings = new WeakMap<Element, Entry>();
let open: Element | undefined;

function explain(word?: Element | null): void {
  const entry = word ? meanings.get(word) : undefined;
  open?.removeAttribute("aria-describedby");
  open = entry && word ? word : undefined;
  tip.hidden = !open;
  if (!open || !entry) return;
  tip.replaceChildren(make("b", {}, entry.word), make("span", { innerHTML: entry.meaning }));
  open.setAttribute("aria-describedby", tip.id);
  const { left, top, bottom } = [...open.getClientRects()].at(-1) as DOMRect;
  const room = document.documentElement.clientWidth - tip.offsetWidth - 8;
  // Above the word it hides what has been read, and not an answer box.
  const fitsAbove = top > tip.offsetHeight + 64;
  tip.style.left = `${scrollX + Math.max(Math.min(left - 12, room), 8)}px`;
  tip.style.top = `${scrollY + (fitsAbove ? top - tip.offsetHeight - 6 : bottom + 6)}px`;
  typeset(tip);
}

/**
 * Mark each word where it first comes in a section or a question. An everyday word, such as "run", may not
 * have the glossary's meaning. It is marked only as a noun, on a page that teaches it.
 */
function marker(entries: Entry[]): (paragraph: Element) => void {
  const isTaught = ({ pages }: Entry) => pages.some((page) => location.href.startsWith(siteBase + page));
  const known = new Map(
    entries
      .filter((entry) => !entry.isEveryday || isTaught(entry))
      .map((entry) => [entry.word.toLowerCase(), entry]),
  );
  const words = [...known.keys()].sort((one, other) => other.length - one.length);
  const choices = words.map((word) => word.replace(/[^\w ]/g, ".").replace(/y$/, "(?:y|ie)")).join("|");
  const pattern = new RegExp(`\\b(?:${choices})s?\\b`, "gi");
  const done = new WeakMap<Element, Set<Entry>>();

  function markIn(text: Text, seen: Set<Entry>): void {
    const parts: (string | Node)[] = [];
    let end = 0;
    for (const { 0: found, index } of text.data.matchAll(pattern)) {
      const word = found.toLowerCase().replace("’", "'");
      const entry = known.get(word) ?? known.get(word.replace(/ies$/, "y").replace(/s$/, ""));
      if (!entry || seen.has(entry) || (entry.isEveryday && !isNoun(text, found, index))) continue;
      seen.add(entry);
      const element = make("span", { className: "db-word", role: "button", tabIndex: 0 }, found);
      meanings.set(element, entry);
      parts.push(text.data.slice(end, index), element);
      end = index + found.length;
    }
    if (end) text.replaceWith(...parts, text.data.slice(end));
  }

  return (paragraph) => {
    const scope = paragraph.closest(".db-panel, section") ?? paragraph;
    const seen = done.get(scope) ?? new Set();
    done.set(scope, seen);
    const walker = document.createTreeWalker(paragraph, NodeFilter.SHOW_TEXT);
    const texts: Text[] = [];
    while (walker.nextNode()) texts.push(walker.currentNode as Text);
    for (const text of texts) if (!text.parentElement?.closest(LEFT_ALONE)) markIn(text, seen);
  };
}

/** Whether an everyday word is set in bold by itself, or follows "a" or "the". */
function isNoun(text: Text, found: string, index: number): boolean {
  const isBold = text.parentElement?.matches("strong, b") && text.data === found.toLowerCase();
  return isBold || /\b(?:an?|the|its|their) $/i.test(text.data.slice(0, index));
}

/** In a chapter the prose is marked. Questions are marked on any page, whenever they are put there. */
export async function explainWords(isChapter: boolean): Promise<void> {
  const article = document.querySelector("article");
  const path = document.querySelector<HTMLMetaElement>("meta[name=db-words]")?.content;
  if (!article || !path || !(isChapter || document.getElementById("db-app"))) return;
  const entries = await loadData<Entry[]>(path).catch(() => []);
  if (!entries.length) return;
  const mark = marker(entries);
  const markQuestions = (root: Element) => root.querySelectorAll(QUESTION).forEach(mark);
  for (const each of isChapter ? article.querySelectorAll("p") : [])
    if (!each.closest(".cell, summary, #db-app")) mark(each);
  markQuestions(article);
  new MutationObserver((changes) => {
    for (const { addedNodes } of changes)
      for (const node of addedNodes) if (node instanceof HTMLElement) markQuestions(node);
  }).observe(article, { childList: true, subtree: true });

  document.body.append(tip);
  const follow = ({ target }: Event) =>
    tip.contains(target as Node) || explain((target as Element).closest?.(".db-word"));
  for (const type of ["focusin", "click"]) addEventListener(type, follow);
  addEventListener("resize", () => explain(open));
  addEventListener("popstate", () => explain());
  addEventListener("keydown", (event) => {
    if (event.key === "Escape") explain();
    else if ([" ", "Enter"].includes(event.key) && meanings.has(event.target as Element)) {
      event.preventDefault();
      follow(event);
    }
  });
}
