// A full Python, with IPython and the widget manager: what a notebook's kernel and front end would be.
import type { Outcome, Output, Product, Request, Runtime } from "../../protocol";
import type { Widgets } from "../../widgets";
import { loadData, loadWidgets } from "../load";
import { Python } from "../python";
import { notify } from "../status";
import type { Store } from "../work/store";

/** Where a request's output goes. */
export interface Sink {
  add(output: Output): void;
  clear(): void;
  note(text: string): void;
  save(shelf: "answers" | "data", key: string, value: unknown): void;
}

export class Notebook extends Python {
  private widgets?: Widgets;
  private lastSink?: Sink;
  private loading: Promise<unknown>;

  constructor(
    runtime: Runtime,
    private store: Store,
    functions?: string,
  ) {
    super("cells", runtime);
    this.onprogress = (fraction) =>
      notify("cells", { text: "Starting Python in your browser…", fraction: 0.9 * fraction });
    this.onprogress(0);
    const manager = Promise.all([loadWidgets(), functions ? loadData<string[][]>(functions) : []]).then(
      async ([{ Widgets }, definitions]) => {
        // What a widget's callback prints belongs to no cell, so it goes to the last one that ran.
        this.widgets = new Widgets((request) => this.request(request, this.lastSink));
        await this.started;
        for (const sources of definitions) this.request({ type: "define", sources });
      },
      (error) => this.fail(error.message),
    );
    this.loading = this.started.then(() => (this.ended ? undefined : manager)).then(() => notify("cells"));
  }

  async ask(request: Request, sink?: Sink): Promise<Outcome | "ended"> {
    await this.loading;
    this.lastSink = sink ?? this.lastSink;
    return this.request(request, sink).done;
  }

  async showWidget(id: string, element: HTMLElement): Promise<void> {
    await this.widgets?.show(id, element);
  }

  private request(request: Request, sink?: Sink) {
    const { answers, data } = this.store.read();
    return this.send({ ...request, work: { answers, data } }, (product) => this.deliver(product, sink));
  }

  private deliver(product: Product, sink?: Sink): void {
    if (product.type === "note") sink?.note(product.text);
    else if (product.type === "output") sink?.add(product.output);
    else if (product.type === "clear") sink?.clear();
    else if (product.type === "save") sink?.save(product.shelf, product.key, product.value);
    else if (product.type !== "drawn") this.widgets?.receive(product);
  }
}
