// How far the reader has got: the marks of this chapter's exercises, and the results that guesses unfold.
import { isCodeHidden } from "../cells/switch";
import { type CellData, type Exercise, elementOf } from "../data";
import { make } from "../dom";
import { type Answer, recordHelp, savedAnswer } from "./answers";
import type { Store } from "./store";

/** "changed" is an answer to an earlier form of the question. */
export type Status = Answer["status"] | "changed" | "blank";

export function statusOf(exercise: Exercise, store: Store): Status {
  const saved = savedAnswer(store, exercise);
  if (!saved?.response) return "blank";
  return saved.question === exercise.fingerprint ? saved.status : "changed";
}

export function isDone(exercise: Exercise, store: Store): boolean {
  return ["right", "guessed", "written"].includes(statusOf(exercise, store));
}

/** A question that `needsCode` is not counted while the code is hidden. */
export function progressBar(all: Exercise[], needsCode: (each: Exercise) => boolean, store: Store) {
  const bar = make("progress", { ariaLabel: "Exercises done" });
  const words = make("span");
  const update = () => {
    const shown = all.filter((each) => !(isCodeHidden() && needsCode(each)));
    const done = shown.filter((each) => isDone(each, store)).length;
    Object.assign(bar, { max: shown.length, value: done });
    words.replaceChildren(`${done} of ${shown.length}`, make("span", { className: "db-wide-only" }, " done"));
  };
  addEventListener("code", update);
  store.addEventListener("change", update);
  update();
  return make("span", { className: "db-progress" }, bar, words);
}

/** A fold opens once its guess is made or skipped, or if a tally in it has counts. */
export function unfoldResults(cells: CellData[], store: Store): void {
  store.addEventListener("replace", () => {
    for (const fold of document.querySelectorAll(".db-reveal, .db-help details"))
      fold.removeAttribute("open");
  });
  for (const fold of document.querySelectorAll<HTMLDetailsElement>("details.db-reveal")) {
    const id = fold.dataset.guess ?? "";
    const guess = cells.find(({ exercise }) => exercise?.id === id)?.exercise;
    const tallies = cells.flatMap((cell) => (fold.contains(elementOf(cell)) && cell.saves?.[1]) || []);
    const update = () => {
      const { skipped, data } = store.read();
      fold.open ||= Boolean(
        (guess && isDone(guess, store)) || skipped[id] || tallies.some((key) => data[key]),
      );
    };
    const skip = () => {
      if (guess && !fold.open) recordHelp(store, guess, "solution");
      store.save("skipped", id, !fold.open || undefined);
    };
    fold.querySelector("summary")?.addEventListener("click", skip, { capture: true });
    store.addEventListener("change", () => setTimeout(update));
    update();
  }
}
