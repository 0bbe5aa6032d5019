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
  private widgets: Promise<Widgets | undefined>;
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
    const fail = (error: Error) => void this.fail(error.message);
    const defining = Promise.resolve(functions ? loadData<string[][]>(functions) : []).then(async (all) => {
      await this.started;
      for (const sources of all) this.request({ type: "define", sources });
    }, fail);
    this.loading = this.started.then(() => (this.ended ? undefined : defining)).then(() => notify("cells"));
    // Few cells show a widget, so only those wait for the manager. What a widget's callback prints belongs
    // to no cell, so it goes to the last one that ran.
    this.widgets = this.started
      .then(() => (this.ended ? undefined : loadWidgets()))
      .then(
        (module) => module && new module.Widgets((request) => this.request(request, this.lastSink)),
        fail,
      );
  }

  async ask(request: Request, sink?: Sink): Promise<Outcome | "ended"> {
    await this.loading;
    this.lastSink = sink ?? this.lastSink;
    return this.request(request, sink).done;
  }

  async showWidget(id: string, element: HTMLElement): Promise<void> {
    await (await this.widgets)?.show(id, element);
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
    else if (product.type !== "drawn") this.widgets.then((widgets) => widgets?.receive(product));
  }
}
