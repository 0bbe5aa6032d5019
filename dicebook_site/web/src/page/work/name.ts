// The name box in "My work". A new name never takes over work that has another's name on it.
import { button, make, type Say } from "../dom";
import { contents, whose } from "./merge";
import type { Store } from "./store";
import { isSameName, nameBox, pupilCalled } from "./who";

export class NameField {
  readonly element = make("label", {}, "Your name");
  private box = nameBox();
  /** The stored name that the box was last given. */
  private shown = "";

  constructor(
    private store: Store,
    private say: Say,
  ) {
    store.addEventListener("replace", () => this.reset());
    store.addEventListener("change", () => this.stored !== this.shown && this.show());
    this.reset();
  }

  focus(): void {
    this.box.focus();
  }

  /** Take what has been typed, or ask whose the work is. The result is false if it asked. */
  settle(): boolean {
    const { store, stored } = this;
    const typed = this.box.value.trim();
    if (!typed || typed === stored) {
      this.show();
      return true;
    }
    const other = isSameName(typed, stored) ? undefined : pupilCalled(typed, store);
    if (other || (stored.trim() && !isSameName(typed, stored) && contents(store.everything()))) {
      const takeTurn = () => (other ? store.sitAt(other.desk) : store.sitAtNewDesk(typed));
      const correct = button(`I am ${stored}: just correct my name`, () => this.rename(typed));
      this.say(
        `The work here is by ${whose(store.everything())}, and will be kept.`,
        ...(other ? [`${other.name} has work here too. If that is not you, add to your name.`] : []),
        button(other ? `Open ${other.name}’s work` : `Start my own work, as ${typed}`, takeTurn, "db-run"),
        ...(other ? [] : [correct]),
      );
      return false;
    }
    this.rename(typed);
    return true;
  }

  /** Put the stored name back in the box. */
  show(): void {
    this.box.value = this.shown = this.stored;
  }

  private get stored(): string {
    return String(this.store.owner.name ?? "");
  }

  private rename(name: string): void {
    this.store.rename(name);
    this.say();
  }

  /** A new box has no typing for Ctrl+Z to bring back. */
  private reset(): void {
    const old = this.box;
    old.onchange = null;
    this.box = nameBox();
    this.box.onchange = () => this.settle();
    old.remove();
    this.element.append(this.box);
    this.show();
  }
}
