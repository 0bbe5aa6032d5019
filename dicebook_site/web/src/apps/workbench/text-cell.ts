// A text cell: Markdown to read, and a box to write it in. HTML stays as typed, and no picture is fetched.
import { tex } from "@mdit/plugin-tex";
import MarkdownIt from "markdown-it";
import { button, div, make } from "../../page/dom";
import { typeset } from "../../page/load";
import type { Bench } from "../../page/work/bench";

const HELP = "# Heading, **bold**, *italic*, - list, $formula$. Shift+Enter shows the result.";

function formula(source: string, isBlock: boolean): string {
  const text = isBlock ? `\\[${source}\\]` : `\\(${source}\\)`;
  return make(isBlock ? "div" : "span", { className: "math" }, text).outerHTML;
}

const markdown = new MarkdownIt({ html: false }).disable("image").use(tex, { render: formula });

/** A notebook links to a chapter by its source's name. */
markdown.normalizeLink = (address) =>
  /^[\w./-]+(#|$)/.test(address) ? address.replace(/\.(ipynb|md)(?=#|$)/, ".html") : address;

export class TextCell {
  readonly element: HTMLElement;
  private shown = div("db-words");
  private box = make("textarea", { className: "db-field", ariaLabel: "Text", hidden: true });
  readonly toggle = button("Edit", () => this.setEditing(this.box.hidden !== false), "db-quiet");
  private help = make("span", { className: "db-cell-note", hidden: true }, HELP);
  private drawn?: string;

  constructor(
    private id: string,
    private bench: Bench,
  ) {
    this.element = div("db-text-cell", this.shown, this.box, this.help);
    this.shown.ondblclick = () => this.setEditing(true);
    this.box.oninput = () => bench.write(id, this.box.value);
    this.box.onkeydown = (event) => {
      if (event.key !== "Enter" || !(event.shiftKey || event.ctrlKey || event.metaKey)) return;
      event.preventDefault();
      this.setEditing(false);
    };
  }

  /** Show the text that is saved, which another tab may have changed. */
  load(): void {
    const source = this.bench.find(this.id)?.source ?? "";
    if (this.box.value !== source) this.box.value = source;
    this.box.rows = source.split("\n").reduce((rows, line) => rows + 1 + Math.floor(line.length / 80), 2);
    if (this.shown.hidden || source === this.drawn) return;
    this.drawn = source;
    this.shown.innerHTML = markdown.render(source);
    for (const link of this.shown.querySelectorAll("a")) link.rel = "noreferrer";
    typeset(this.shown);
  }

  setEditing(isEditing: boolean): void {
    this.shown.hidden = isEditing;
    this.box.hidden = this.help.hidden = !isEditing;
    this.toggle.textContent = isEditing ? "Done" : "Edit";
    this.toggle.classList.toggle("db-quiet", !isEditing);
    this.load();
    (isEditing ? this.box : this.toggle).focus();
  }
}
