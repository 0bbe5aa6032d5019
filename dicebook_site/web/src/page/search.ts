// Sphinx's search finds pages. This says where on a page the words are, and takes the reader there.
import { isCodeHidden, setCode } from "./cells/switch";
import { make } from "./dom";
import { dropLinks } from "./hidden";
import { typeset } from "./load";
import { excerpt, find, marked, wordsOf } from "./passages";
import { notify } from "./status";

// Sphinx's own, on the search page alone.
type Result = [page: string, title: string, anchor: string, description: string | null, score: number];
declare const Scorer: { score(result: Result): number };
declare const Search: {
  _index: { docnames: string[] };
  makeSearchSummary(html: string, stems: Set<string>, anchor: string): Element;
};
declare const Stemmer: new () => { stemWord(word: string): string };
declare const stopwords: string[];

const CODE = ".cell_input, .tag_about-code";
/** What a page's address adds to Sphinx's score, which is at most 100. Most who search are pupils. */
const RANKS = [
  [/\/(reference|source)$/, -2000],
  [/\/(teachers\/|credits$|your-own-copy$)/, -1000],
  [/\/glossary$/, 20],
] as const;

/** Pages that score the same come in the order of their names, which is that of the chapters. */
function rank([page, , , , score]: Result): number {
  const bonus = RANKS.find(([address]) => address.test(page))?.[1] ?? 0;
  return score + bonus - Search._index.docnames.indexOf(page) / 1000;
}

function summary(html: string, anchor: string, starts: string[]): HTMLElement {
  const page = new DOMParser().parseFromString(html, "text/html");
  dropLinks(page);
  const root = page.getElementById(anchor.slice(1)) ?? page.querySelector("article") ?? page.body;
  const context = make("p", { className: "context nohighlight" }, ...excerpt(root, starts));
  typeset(context);
  return context;
}

/** The keyboard and a screen reader go on from here. */
function focusOn(element: Element): void {
  if (!element.matches("summary, [tabindex]")) element.setAttribute("tabindex", "-1");
  (element as HTMLElement).focus({ preventScroll: true });
}

/** Each result links to its page with `?find=`, and the part of each word that its other forms share. */
function listResults(results: HTMLElement): void {
  const words = wordsOf(new URLSearchParams(location.search).get("q") ?? "");
  const starts = words.flatMap((word) => {
    let stem = new Stemmer().stemWord(word);
    while (!word.startsWith(stem)) stem = stem.slice(0, -1);
    return stopwords.includes(word) ? [] : stem || word;
  });
  if (words.length) focusOn(results);
  if (!starts.length) return;
  Scorer.score = rank;
  Search.makeSearchSummary = (html, _, anchor) => summary(html, anchor, starts);
  new MutationObserver(() => {
    dropLinks(results);
    for (const link of results.querySelectorAll("a")) link.search = `find=${starts.join("+")}`;
  }).observe(results, { childList: true, subtree: true });
}

function showCodeOf(element: Element | null): void {
  if (!isCodeHidden() || !element?.closest(CODE) || "present" in document.documentElement.dataset) return;
  setCode("show");
  notify("code", { text: "Code is shown on this page, because your link leads to some." });
  element.scrollIntoView();
}

function showHits(article: Element, starts: string[]): void {
  const { texts, best } = find(article, starts);
  for (const text of texts.filter((each) => !each.parentElement?.closest("svg")))
    text.replaceWith(make("span", {}, ...marked(text.data, starts)));
  const linked = document.getElementById(location.hash.slice(1));
  if (linked) {
    // The browser scrolls to a link's target by itself, and drops the focus as it does.
    const heading = linked.querySelector(":scope > :is(h1, h2, h3, h4)");
    addEventListener("load", () => focusOn(heading ?? linked));
  } else if (best) goTo(best);
  else focusOn(article);
}

/** A hint or solution stays shut, since opening one is the reader's choice, and is recorded. */
function goTo(best: Element): void {
  const help = best.closest(".db-folds > details")?.querySelector("summary");
  help?.replaceChildren(make("mark", {}, help.textContent ?? ""));
  if (help) notify("find", { text: `What you searched for is in this question’s ${help.textContent}.` });
  const shown = help?.closest(".db-folds") ?? best;
  showCodeOf(shown);
  for (let fold = shown.closest("details"); fold; fold = fold.parentElement?.closest("details") ?? null)
    fold.open = true;
  const scroll = () => shown.scrollIntoView({ block: "center", behavior: "instant" });
  scroll();
  focusOn(help ?? best);
  addEventListener("load", scroll);
}

/** Lead the reader to what a search or a link was for. */
export function findTheWay(): void {
  const results = document.getElementById("search-results");
  if (results && typeof Search !== "undefined") listResults(results);
  const url = new URL(location.href);
  const starts = wordsOf(url.searchParams.get("find") ?? "");
  const article = document.querySelector("article");
  if (article && starts.length) {
    showHits(article, starts);
    url.searchParams.delete("find");
    history.replaceState(null, "", url);
  }
  const followLink = () => showCodeOf(document.getElementById(location.hash.slice(1)));
  for (const type of ["load", "hashchange"]) addEventListener(type, followLink);
  // On a phone the theme's menus are dialogs, which would stay over the place that a link leads to.
  addEventListener("click", ({ target }) => (target as Element).closest?.("a")?.closest("dialog")?.close());
}
