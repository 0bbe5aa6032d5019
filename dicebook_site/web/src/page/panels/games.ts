// Random rolls cannot be repeated, so an explorer whose dice have been rolled is kept until the tab closes.
import type { Drawn } from "../../protocol";
import type { CellData } from "../data";
import { parseJson } from "../dom";
import type { Store } from "../work/store";

/** A recording is named after its contents, so an explorer that has changed starts afresh. */
function keyOf(cell: CellData, store: Store): string {
  return ["dicebook-game", store.book, store.chapter, cell.id, cell.recording, store.owner.turn].join(":");
}

export function keepGame(cell: CellData, store: Store, game: Drawn): void {
  try {
    if (game.state.seeds_used) sessionStorage.setItem(keyOf(cell, store), JSON.stringify(game));
  } catch {} // with the storage full, the game goes on until the page is left
}

/** A link that opens Present gets none, since a teacher's rehearsal would give the result away. */
export function keptGame(cell: CellData, store: Store): Drawn | null {
  if ("present" in document.documentElement.dataset) return null;
  return parseJson(sessionStorage.getItem(keyOf(cell, store))) as Drawn | null;
}
