// Buttons that send a cell, a prompt or a whole starter notebook to the end of the reader's workbench.
import { type CellData, elementOf, type PageData, siteBase } from "../data";
import { button, div, ignoreSecondClicks, make } from "../dom";
import { loadEditor } from "../load";
import { Bench, type Written } from "../work/bench";
import type { Store } from "../work/store";

const NOT_SAVED = "This browser is not saving your work, so the workbench cannot have it.";

export function offerToSend(page: PageData, store: Store): void {
  const { workbench } = page;
  if (!workbench) return;
  const codeOf = (cell: CellData): string => {
    const saved = store.read().edits[cell.id];
    return cell.sources?.at(-1) ?? (typeof saved === "string" ? saved : cell.source);
  };
  const here = location.origin + location.pathname;
  const title = page.title.replace(/[*_$[\]\\`]/g, "\\$&");
  const origin = (id: string): Written => ({ kind: "text", source: `From [${title}](<${here}#${id}>)` });

  function control(label: string, gather: () => Promise<Written[]> | Written[], className = ""): HTMLElement {
    const said = make("span", { className: "db-sent" });
    const send = async () => {
      if (offer.disabled) return;
      said.role = "status";
      offer.disabled = true;
      try {
        const turn = JSON.stringify([store.desk, store.owner.turn]);
        const cells = await gather();
        if (turn !== JSON.stringify([store.desk, store.owner.turn])) return; // it is now another pupil's turn
        const href = `${siteBase}${workbench}.html#cell-${new Bench(store).add(cells)}`;
        const open = make("a", { href }, "Open the workbench");
        said.replaceChildren(...(store.isFailing ? [NOT_SAVED] : ["Sent. ", open]));
      } catch (error) {
        said.replaceChildren(`Not sent. ${(error as Error).message.replace(/^./, (a) => a.toUpperCase())}`);
      } finally {
        offer.disabled = false;
      }
    };
    const offer = button(label, send, className);
    store.addEventListener("replace", () => said.replaceChildren());
    const element = div("db-send", offer, said);
    ignoreSecondClicks(element);
    return element;
  }

  for (const [place, cell] of page.cells.entries()) {
    const input = elementOf(cell)?.querySelector(".cell_input");
    if (!input || !codeOf(cell)) continue;
    const gather = async () => {
      const above = page.cells.slice(0, place).filter(({ kind }) => kind === "code");
      const sources = (await loadEditor()).standAlone(above.map(codeOf), codeOf(cell));
      return [
        origin(`cell-${cell.id}`),
        ...sources.filter(Boolean).map((source): Written => ({ kind: "code", source })),
      ];
    };
    const bar = input.querySelector(".db-cell-bar") ?? input.appendChild(div("db-cell-bar"));
    bar.append(control("Send to workbench", gather, "db-quiet"));
  }

  for (const [id, { isStarter, cells }] of Object.entries(page.prompts ?? {})) {
    const written = (cell: string | { id: string }): Written => {
      if (typeof cell === "string") return { kind: "text", source: cell.replaceAll("](#", `](${here}#`) };
      return { kind: "code", source: codeOf(page.cells.find((each) => each.id === cell.id) as CellData) };
    };
    const offer = isStarter
      ? control("Copy this notebook to my workbench", () => cells.map(written), "db-run")
      : control("Send this to the workbench", () => [
          origin(`send-${id}`),
          ...cells.map(written),
          { kind: "code", source: "" },
        ]);
    document.getElementById(`send-${id}`)?.append(offer);
  }
}
