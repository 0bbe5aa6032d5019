// Turns the front page's table of chapters into cards, each with its picture and the reader's progress.
import { type Exercise, siteBase } from "../../page/data";
import { line, make } from "../../page/dom";
import { progressBar } from "../../page/work/progress";
import { Store } from "../../page/work/store";
import { start } from "../start";
import "./contents.css";

type Contents = {
  book: string;
  chapters: { name: string; hue: string; picture: string; exercises: Exercise[] }[];
};

start<Contents>(({ book, chapters }, root) => {
  const table = root.closest("section")?.querySelector("table");
  const cards = [...(table?.tBodies[0]?.rows ?? [])].map(({ cells: [first, question] }) => {
    const link = first?.querySelector("a");
    const chapter = chapters.find(({ name }) => link?.href === `${siteBase}${name}.html`);
    const picture = make("div", { innerHTML: chapter?.picture ?? "", ariaHidden: "true" });
    const card = make("li", {}, picture, link ?? first?.textContent ?? "", line(question?.textContent ?? ""));
    if (!chapter) return card;
    card.className = chapter.hue;
    const store = new Store(book, chapter.name);
    // This page's own script holds the store that Clear and Load act on.
    for (const type of ["click", "change"])
      addEventListener(type, () => store.dispatchEvent(new Event("change")));
    card.append(progressBar(chapter.exercises, ({ form }) => form === "function", store));
    return card;
  });
  table?.remove();
  root.append(make("ul", { className: "db-cards list-unstyled" }, ...cards));
});
