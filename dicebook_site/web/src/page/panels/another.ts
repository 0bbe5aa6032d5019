// "Another like this": a recipe's practice variants, which the build made and proved.
import type { Exercise } from "../data";
import { button, div, make } from "../dom";
import { loadData, NOT_ARRIVED, typeset } from "../load";
import { type Answer, asAnswer, forgetAnswer, type Keeper, savedAnswer } from "../work/answers";
import { ExerciseForm } from "./exercise";

export type Variant = Exercise & { html: string; higher: boolean };

/** A reader who gave up and read the solution needs another question most of all. */
export function isTried(answer?: Answer): boolean {
  return Boolean(answer?.tries || answer?.solution);
}

/** The worked example is left out, since the reader may have seen its answer. */
export const askable = (variants: Variant[]) => variants.filter(({ isExample }) => !isExample);

/** One that has been begun, or else any that is new. When all have been tried, the oldest starts afresh. */
export function nextVariant(variants: Variant[], store: Keeper): Variant | undefined {
  const all = askable(variants).map((variant) => ({ variant, saved: savedAnswer(store, variant) }));
  const untried = all.filter(({ saved }) => !isTried(saved));
  const fresh = untried.find(({ saved }) => saved) ?? untried[Math.floor(Math.random() * untried.length)];
  if (fresh) return fresh.variant;
  const [oldest] = all.sort((one, other) => (one.saved?.at ?? 0) - (other.saved?.at ?? 0));
  if (oldest) forgetAnswer(store, oldest.variant);
  return oldest?.variant;
}

/** Put a variant at the end of `parent`, ready to be answered. */
export function showVariant(variant: Variant, parent: HTMLElement, store: Keeper): ExerciseForm {
  parent.insertAdjacentHTML("beforeend", variant.html);
  const panel = parent.lastElementChild as HTMLElement;
  typeset(panel);
  return new ExerciseForm(variant, panel, store);
}

/** The fingerprint of the variant that was begun last, unless it has been settled. */
function unfinished({ id }: Exercise, store: Keeper): string | undefined {
  const begun = Object.entries(store.read().practice).filter(([key]) => key.startsWith(`${id} `));
  const last = asAnswer(begun.at(-1)?.[1]);
  return last?.solved ? undefined : last?.question;
}

/** The button appears under a question once it has been tried, and then under each variant in turn. */
export function offerAnother(exercise: Exercise, path: string, panel: HTMLElement, store: Keeper): void {
  let asked = exercise;
  let form: ExerciseForm | undefined;
  const place = div("db-variant");
  const note = make("span", { role: "status" });
  const another = button("Another like this", async () => {
    const variants = await loadData<Variant[]>(path).catch(() => undefined);
    note.textContent = variants ? "" : NOT_ARRIVED;
    const variant = variants && !offer.hidden && nextVariant(variants, store);
    if (!variant) return;
    show(variant);
    place.querySelector<HTMLElement>("input, textarea, button")?.focus();
  });
  const offer = div("db-another", another, note);

  function show(variant: Variant): void {
    form?.remove();
    asked = variant;
    form = showVariant(variant, place, store);
    update();
  }

  function update(): void {
    offer.hidden = !isTried(savedAnswer(store, asked));
    if (!offer.hidden) loadData(path).catch(() => {});
  }

  async function resume(): Promise<void> {
    form?.remove();
    asked = exercise;
    if (!unfinished(exercise, store)) return;
    const variants = await loadData<Variant[]>(path).catch(() => []);
    const variant = variants.find(({ fingerprint }) => fingerprint === unfinished(exercise, store));
    if (variant && asked === exercise) show(variant);
  }

  panel.after(place, offer);
  store.addEventListener("change", update);
  store.addEventListener("replace", resume);
  resume();
  update();
}
