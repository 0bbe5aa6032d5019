// A cell's code: plain text at first, and an editor from when the reader wants one.
import type { Editor } from "../../editor";
import { div, make } from "../dom";
import { loadEditor } from "../load";

export class Code {
  private editor?: Editor;
  /** The book's own code, in colour. */
  private built: Element;
  private place = div("db-code");

  constructor(
    input: Element,
    public text: string,
    private label: string,
    private on: { change(): void; run(): void; note(text: string): void },
  ) {
    this.built = input.firstElementChild as Element;
    this.built.replaceWith(this.place);
    this.place.append(this.built);
    this.place.onclick = () => {
      const caret = getSelection();
      if (this.editor || !caret?.isCollapsed) return; // selecting, to copy
      const before = new Range();
      before.setStart(this.place.querySelector("pre") as Node, 0);
      if (caret.anchorNode) before.setEnd(caret.anchorNode, caret.anchorOffset);
      this.edit(before.toString().length);
    };
  }

  /** Show other code. Unless it `canBeUndone`, nothing of the old code is left for Ctrl+Z to bring back. */
  show(text: string, isBooks: boolean, canBeUndone: boolean): void {
    const isSame = text === this.text;
    this.text = text;
    if (this.editor && canBeUndone) {
      if (!isSame) this.editor.set(text);
      return;
    }
    this.editor?.destroy();
    this.editor = undefined;
    this.place.replaceChildren(isBooks ? this.built : make("pre", { tabIndex: 0 }, text));
  }

  /** Bring the editor, with its cursor at this place in the text if one is given. */
  async edit(at?: number): Promise<void> {
    const slow = at === undefined ? undefined : setTimeout(() => this.on.note("Loading the editor…"), 200);
    const module = await loadEditor().catch(() => undefined);
    clearTimeout(slow);
    if (at !== undefined) this.on.note(module ? "" : "The editor did not load. Press Edit to try again.");
    if (!module) return;
    const changed = (text: string) => {
      if (text === this.text) return;
      this.text = text;
      this.on.change();
    };
    if (!this.editor) {
      this.editor = module.createEditor(this.text, this.label, changed, this.on.run);
      this.place.replaceChildren(this.editor.element);
    }
    if (at !== undefined) this.editor.begin(at);
  }
}
