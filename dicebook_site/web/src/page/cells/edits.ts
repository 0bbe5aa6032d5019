// What is saved of one cell: the reader's code, the marks that it earned, and the code that Reset put aside.
import type { CellData } from "../data";
import { isRecord } from "../dom";
import { type Answer, asAnswer } from "../work/answers";
import type { Shelf, Store } from "../work/store";

const MOST_ASIDE = 5;

/** Some code, with the answers that it gave, by exercise. */
interface Version {
  code: string;
  answers: Record<string, unknown>;
}

function isVersion(value: unknown): value is Version {
  return isRecord(value) && typeof value.code === "string" && isRecord(value.answers);
}

function isRight({ answers }: Version): boolean {
  return Object.values(answers).some((answer) => asAnswer(answer)?.status === "right");
}

export class Edits {
  /** Counts the changes of reader. A write may be how this page finds out about one. */
  private readers = 0;

  constructor(
    private data: CellData,
    private store: Store,
  ) {
    store.addEventListener("replace", () => this.readers++);
  }

  get code(): string {
    const saved = this.store.read().edits[this.data.id];
    return typeof saved === "string" ? saved : this.data.source;
  }

  /** The code that has been put aside, with the next to come back first. */
  get aside(): Version[] {
    const saved = this.store.read().aside[this.data.id];
    return Array.isArray(saved) ? saved.filter(isVersion) : [];
  }

  /** A mark is for the code that earned it. It goes when that changes, and comes back with code that was put aside. */
  save(code: string): void {
    if (!this.write("edits", code === this.data.source ? undefined : code)) return;
    const back = this.aside.find((version) => version.code === code);
    for (const [id, answer] of this.answers()) {
      const earned = asAnswer(back?.answers[id]);
      const { status, response } =
        earned?.question === answer.question ? earned : { status: "draft", response: "" };
      if (response !== answer.response) this.store.save("answers", id, { ...answer, status, response });
    }
    if (back) this.putAside(this.aside.filter((version) => version.code !== code));
  }

  reset(): void {
    const versions = [...this.present(), ...this.aside];
    const kept = versions.filter((version, place) => place < MOST_ASIDE || isRight(version));
    if (this.putAside(kept)) this.save(this.data.source);
  }

  /** Bring back the code that was put aside. Any newer edit takes the last place, so it can come back too. */
  undo(): void {
    const [next] = this.aside;
    if (next && this.putAside([...this.aside, ...this.present()])) this.save(next.code);
  }

  private answers(): [string, Answer][] {
    return Object.entries(this.store.read().answers).flatMap(([id, saved]): [string, Answer][] => {
      const answer = asAnswer(saved);
      const isMine = answer?.cell ? answer.cell === this.data.id : id === this.data.answers?.[0];
      return answer && isMine ? [[id, answer]] : [];
    });
  }

  /** The reader's edit, if there is one. */
  private present(): Version[] {
    const { code } = this;
    const answers = this.answers().map(([id, { question, status, response }]) => [
      id,
      { question, status, response },
    ]);
    return code === this.data.source ? [] : [{ code, answers: Object.fromEntries(answers) }];
  }

  private putAside(versions: Version[]): boolean {
    return this.write("aside", versions.length ? versions : undefined);
  }

  /** Says whether the work is still the same reader's. */
  private write(shelf: Shelf, value: unknown): boolean {
    const { readers } = this;
    this.store.save(shelf, this.data.id, value);
    return readers === this.readers;
  }
}
