// The chapters that a teacher's link hides, as in `?hide=5,6`. static/guard.js reads the link and remembers it.
import { button, line, make } from "./dom";

const root = document.documentElement;
const numbers = (root.dataset.hide ?? "").split(",").filter(Boolean).map(Number);

/** A chapter's number is the one that its file's name starts with. */
export function isHidden(address: string): boolean {
  const number = /(?:^|\/)(\d+)-[^/]*$/.exec(address.replace(/[?#].*/, ""))?.[1];
  return number !== undefined && numbers.includes(Number(number));
}

/** A row or an item that leads only to hidden chapters goes, and any other such link becomes its words. */
export function dropLinks(area: ParentNode): void {
  const leadsThere = (link: HTMLAnchorElement) => link.origin === location.origin && isHidden(link.pathname);
  for (const link of [...area.querySelectorAll("a")].filter(leadsThere)) {
    const item = link.closest("tr, .bd-sidenav li, #search-results li");
    if (item && [...item.querySelectorAll("a")].every(leadsThere)) item.remove();
    else link.replaceWith(...link.childNodes);
  }
}

/** "Previous" and "next" step over what is hidden. */
function stepOver(): void {
  const pages = [...document.querySelectorAll<HTMLAnchorElement>(".bd-sidenav a")];
  const here = pages.findIndex((link) => link.matches(".current"));
  const sides = {
    ".left-prev": pages.slice(0, Math.max(here, 0)).reverse(),
    ".right-next": pages.slice(here + 1),
  };
  for (const [side, beyond] of Object.entries(sides)) {
    const link = document.querySelector<HTMLAnchorElement>(side);
    const next = beyond.find((each) => !isHidden(each.pathname));
    if (!link || !isHidden(link.pathname)) continue;
    if (!next) link.remove();
    link.href = next?.href ?? "";
    link.querySelector(".prev-next-title")?.replaceChildren(next?.textContent ?? "");
  }
}

/** Returns whether this very page is hidden. */
export function hideChapters(): boolean {
  if (!numbers.length) return false;
  const isHere = isHidden(location.pathname);
  stepOver();
  if (isHere) {
    document.title = "A hidden chapter";
    document.querySelector("article")?.replaceChildren(
      make("h1", {}, "This chapter is hidden"),
      line("A teacher’s link hid it on this device. Your class does not need it."),
      button("Show every chapter", () => location.replace(`?hide=none${location.hash}`)),
    );
    for (const part of document.querySelectorAll(".bd-sidebar-secondary > *, #jb-print-docs-body"))
      part.remove();
    delete root.dataset.present;
  }
  dropLinks(document);
  delete root.dataset.hiding;
  return isHere;
}
