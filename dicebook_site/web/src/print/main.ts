// Sets the whole book in pages, since a browser cannot tell a list of contents where its own pages break.
import { div, make } from "../page/dom";
import { isHidden } from "../page/hidden";

const MM = 96 / 25.4;
/** What is left of a page in pages/static/print.css above its number. */
const COLUMN = 238 * MM;
const LEADS_ON = "h2, h3, h4, h2 + p";

/** Blocks that stay together, such as a heading and what follows it. */
interface Run {
  blocks: HTMLElement[];
  height: number;
}

/** A block that is too wide or too tall for a column is shrunk. */
function measure(block: HTMLElement, room: number): number {
  const widest = Math.max(
    block.scrollWidth,
    ...[...block.querySelectorAll("table")].map((each) => each.offsetWidth),
  );
  const scale = Math.min(block.clientWidth / widest, room / block.offsetHeight);
  if (scale < 0.99) block.style.zoom = String(0.98 * scale);
  const { marginTop, marginBottom } = getComputedStyle(block);
  return (
    block.getBoundingClientRect().height + Number.parseFloat(marginTop) + Number.parseFloat(marginBottom)
  );
}

function runsOf(blocks: HTMLElement[]): Run[] {
  const runs: Run[] = [];
  for (const block of blocks) {
    const last = runs.at(-1);
    const height = measure(block, COLUMN - 20 * MM);
    const isTied = last?.blocks.at(-1)?.matches(LEADS_ON) || block.matches(".read-on");
    if (last && isTied && last.height + height <= COLUMN) {
      last.blocks.push(block);
      last.height += height;
    } else runs.push({ blocks: [block], height });
  }
  return runs;
}

/** As many of the runs as fit in so many columns of this height. */
function fill(runs: Run[], columns: number, height: number): Run[][] {
  const left = [...runs];
  return Array.from({ length: columns }, () => {
    let used = 0;
    const over = left.findIndex((run) => {
      used += run.height;
      return used > height;
    });
    return left.splice(0, over < 0 ? left.length : over);
  });
}

/** The columns of each page. The first is shorter by `head`, and those of the last are as even as can be. */
function layOut(all: Run[], count: number, head: number): Run[][][] {
  const [runs, pages] = [[...all], [] as Run[][][]];
  do {
    let height = COLUMN - (pages.length ? 0 : head);
    while (height > 0 && fill(runs, count, height - 2 * MM).flat().length === runs.length) height -= 2 * MM;
    const columns = fill(runs, count, height);
    pages.push(columns);
    runs.splice(0, columns.flat().length);
  } while (runs.length);
  return pages;
}

function pagesOf(section: HTMLElement): HTMLElement[] {
  const title = section.querySelector("h1")?.innerHTML ?? "";
  const head = div("page-head", ...section.querySelectorAll(":scope > :is(h1, .db-opening)"));
  const { className } = section;
  section.classList.add("measuring");
  const runs = runsOf([...section.children] as HTMLElement[]);
  section.prepend(head);
  const count = section.matches(".wide") ? 1 : 2;
  // Smaller gaps are used if they save a page, which would have had only a few lines.
  const squeezed = runs.map(({ blocks, height }) => ({ blocks, height: height - blocks.length * MM }));
  const [loose, tight] = [layOut(runs, count, head.offsetHeight), layOut(squeezed, count, head.offsetHeight)];
  const isTight = tight.length < loose.length && !section.matches(".answers");
  return (isTight ? tight : loose).map((columns, place) => {
    const set = columns.map((column) => div("column", ...column.flatMap(({ blocks }) => blocks)));
    const folio = div("folio", make("span", { innerHTML: title }), make("b"));
    return div(
      `page ${className} ${isTight ? "tight" : ""}`,
      place ? "" : head,
      div("columns", ...set),
      folio,
    );
  });
}

function setInPages(): void {
  const root = document.documentElement;
  if (root.dataset.pages) return;
  for (const section of document.querySelectorAll<HTMLElement>("main > section"))
    section.replaceWith(...pagesOf(section));
  const pages = [...document.querySelectorAll(".page")];
  for (const [place, page] of pages.entries()) page.querySelector(".folio > b")?.append(String(place + 1));
  for (const link of document.querySelectorAll<HTMLAnchorElement>(".contents a")) {
    const page = document.getElementById(decodeURIComponent(link.hash.slice(1)))?.closest(".page");
    link.append(String(pages.indexOf(page as Element) + 1));
  }
  root.dataset.pages = String(pages.length);
}

for (const part of document.querySelectorAll<HTMLElement>("[data-name]"))
  if (isHidden(part.dataset.name ?? "")) part.remove();
addEventListener("beforeprint", setInPages);
addEventListener("load", async () => {
  document.body.getBoundingClientRect(); // a font is not asked for until the page is laid out
  await document.fonts.ready;
  setInPages();
});
