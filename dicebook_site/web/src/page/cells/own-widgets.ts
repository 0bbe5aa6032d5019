// An author's own explorer, made with ipywidgets. It needs a full Python, which starts when it comes near.
import type { Output } from "../../protocol";
import { elementOf, type PageData } from "../data";
import { div, whenWanted } from "../dom";
import { notify } from "../status";
import type { Store } from "../work/store";
import { keepAccessible } from "./access";
import { Notebook } from "./notebook";
import { draw } from "./outputs";

export function wakeOwnWidgets(page: PageData, store: Store): void {
  let notebook: Notebook | undefined;
  for (const cell of page.cells.filter(({ kind }) => kind === "widgets")) {
    const element = elementOf(cell);
    let wokenBy: Notebook | undefined;
    const wake = async () => {
      if (!element || (wokenBy && !wokenBy.ended)) return;
      if (!notebook || notebook.ended) notebook = new Notebook(page.runtime, store);
      wokenBy = notebook;
      wokenBy.onfailure = (text) => notify("python", { text, action: ["Try again", wake] });
      const outputs: Output[] = [];
      const sink = { add: (each: Output) => outputs.push(each), clear: () => outputs.splice(0), note() {} };
      const save = store.save.bind(store);
      for (const code of cell.sources ?? []) {
        sink.clear();
        if ((await wokenBy.ask({ type: "run", code }, { ...sink, save })) === "ended") return;
      }
      const live = div("cell_output");
      element.querySelector(".cell_output")?.remove();
      keepAccessible(element.appendChild(live));
      for (const output of outputs) await draw(output, live, wokenBy);
      element.dataset.awake = "true";
    };
    if (element) whenWanted(element, wake);
  }
}
