// The code editor. Its colours and spacing are in the book's style sheet, beside those of still code.
import { defaultKeymap, history, historyKeymap, indentLess, indentMore } from "@codemirror/commands";
import { pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  type IndentContext,
  indentOnInput,
  indentService,
  indentUnit,
  syntaxHighlighting,
} from "@codemirror/language";
import { EditorView, keymap } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";

export { standAlone } from "./set-up"; // here, since it needs the editor's parser
export type Editor = ReturnType<typeof createEditor>;

/** The line after a `return` is outside its block, since nothing more inside it could run. */
function afterReturn(context: IndentContext, at: number): number | undefined {
  const { text } = context.lineAt(at, -1);
  const isWhole = text.split(/[([{]/).length === text.split(/[)\]}]/).length;
  if (context.simulatedBreak !== at || !/^\s*return\b/.test(text) || !isWhole) return undefined;
  return Math.max(context.lineIndent(at, -1) - context.unit, 0);
}

export function createEditor(text: string, label: string, changed: (text: string) => void, run: () => void) {
  const runKey = () => {
    run();
    return true;
  };
  // Someone who is only tabbing through the page passes by. Tab indents once they click or type here.
  let editing = false;
  const watch = (now: boolean) => {
    editing = now;
  };
  const view = new EditorView({
    doc: text,
    extensions: [
      EditorView.domEventObservers({
        pointerup: () => watch(true),
        keydown: ({ key }) => ["Tab", "Shift"].includes(key) || watch(key !== "Escape"),
        blur: () => watch(false),
      }),
      keymap.of([
        { key: "Shift-Enter", run: runKey },
        { key: "Mod-Enter", run: runKey },
        { key: "Tab", run: (at) => editing && indentMore(at), shift: (at) => editing && indentLess(at) },
      ]),
      keymap.of([...defaultKeymap, ...historyKeymap]),
      history(),
      pythonLanguage,
      indentUnit.of("    "),
      indentService.of(afterReturn),
      indentOnInput(),
      bracketMatching(),
      syntaxHighlighting(classHighlighter),
      EditorView.contentAttributes.of({ "aria-label": label, tabindex: "0" }),
      EditorView.updateListener.of((update) => update.docChanged && changed(update.state.doc.toString())),
    ],
  });
  return {
    element: view.dom,
    /** Replace the text, as one step that can be undone. */
    set: (insert: string) => view.dispatch({ changes: { from: 0, to: view.state.doc.length, insert } }),
    /** Put the cursor at this place in the text, ready for typing. */
    begin(at: number) {
      view.dispatch({ selection: { anchor: Math.min(at, view.state.doc.length) } });
      view.focus();
      watch(true);
    },
    destroy: () => view.destroy(),
  };
}
