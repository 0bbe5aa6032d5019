// The lean Python that all of a page's panels share. No reader's code ever reaches it.
import type { Drawn, Request, Runtime } from "../../protocol";
import { Python } from "../python";
import { notify, setState } from "../status";

/** Fires "change" as Python comes nearer, arrives or fails. */
export class Engine extends EventTarget {
  /** A sentence on how far Python has got. */
  status = "Python is on its way.";
  protected python?: Python;

  constructor(private runtime: Runtime) {
    super();
    addEventListener("online", () => this.python?.ended && this.start());
  }

  get isReady(): boolean {
    return Boolean(this.python?.ready && !this.python.ended);
  }

  /** Start Python, unless that has been tried. Settles when it is ready, or has failed. */
  async want(): Promise<void> {
    if (!this.python) this.start();
    await this.python?.started;
  }

  private async start(): Promise<void> {
    if (this.python) setState(this.python, "idle");
    notify("python");
    const python = new Python("panels", this.runtime);
    this.python = python;
    python.onprogress = (fraction) => this.report(`Python is on its way: ${5 * Math.floor(19 * fraction)}%.`);
    python.onfailure = (text) => {
      this.report(text);
      notify("python", { text, action: ["Try again", () => this.start()] });
    };
    this.report("Python is on its way: 0%.");
    await python.started;
    this.dispatchEvent(new Event("change"));
  }

  /** A panel's next state, or a call's result; or why there is none; or undefined if Python has gone. */
  async draw<Result extends object = Drawn>(request: Request): Promise<Result | string | undefined> {
    let answer: Result | string | undefined;
    const outcome = await this.python?.send(request, (product) => {
      if (product.type === "drawn") answer = JSON.parse(product.json);
      if (product.type === "note") answer = product.text;
    }).done;
    return outcome === "ended" ? undefined : answer;
  }

  private report(status: string): void {
    if (status === this.status) return;
    this.status = status;
    this.dispatchEvent(new Event("change"));
  }
}
