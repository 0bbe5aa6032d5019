// Every name, and everything that a pupil typed, goes through here on its way to the screen.
import { make } from "../../page/dom";

const MOST_LISTED = 30;

export class Names {
  /** The pupils, in the order to show them. */
  readonly all: string[];
  private places: Map<string, number>;
  private words: Set<string>;

  /** Hidden pupils are shuffled by `lots`, since a place in the alphabet would give one away. */
  constructor(
    pupils: string[],
    readonly areHidden: boolean,
    lots: Map<string, number>,
  ) {
    for (const pupil of pupils) if (!lots.has(pupil)) lots.set(pupil, Math.random());
    const lot = (pupil: string) => lots.get(pupil) ?? 0;
    this.all = areHidden ? pupils.toSorted((one, other) => lot(one) - lot(other)) : pupils;
    this.places = new Map(this.all.map((pupil, place) => [pupil, place]));
    const named = pupils.filter((pupil) => !/^No name \d+$/.test(pupil)).join(" ");
    this.words = new Set(named.toLowerCase().match(/[\p{L}\p{M}]{2,}/gu));
  }

  of(pupil: string): string {
    return this.areHidden ? `Pupil ${(this.places.get(pupil) ?? 0) + 1}` : pupil;
  }

  inOrder<Item>(items: Item[], pupilOf: (item: Item) => string): Item[] {
    const place = (item: Item) => this.places.get(pupilOf(item)) ?? 0;
    return items.toSorted((one, other) => place(one) - place(other));
  }

  /** A pupil may sign an answer, or name a friend in it. */
  typed(text: string): string {
    if (!this.areHidden) return text;
    const isName = (word: string) => this.words.has(word.toLowerCase()) && !/^[a-z]{2}$/.test(word);
    return text.normalize().replace(/[\p{L}\p{M}]+/gu, (word) => (isName(word) ? "…" : word));
  }

  list(pupils: string[]): HTMLElement {
    const names = this.inOrder(pupils, String).map((pupil) => this.of(pupil));
    if (names.length <= MOST_LISTED) return make("span", {}, names.join(", "));
    const [first, others] = [names.slice(0, MOST_LISTED), names.slice(MOST_LISTED)];
    const more = make("button", { type: "button", className: "db-link" }, `and ${others.length} more`);
    const rest = make("span", { className: "db-on-paper", tabIndex: -1 }, others.join(", "));
    more.onclick = () => {
      rest.className = "";
      rest.focus();
      more.remove();
    };
    return make("span", {}, `${first.join(", ")}, `, more, rest);
  }
}
