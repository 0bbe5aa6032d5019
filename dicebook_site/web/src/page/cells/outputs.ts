// Draw a cell's outputs, as a notebook does.
import { type Output, WIDGET } from "../../protocol";
import { div, make } from "../dom";
import { typeset } from "../load";
import type { Notebook } from "./notebook";

export function text(content: string, className = ""): HTMLElement {
  return make("pre", { className: `db-text ${className}`, tabIndex: 0 }, content);
}

/** Add one output to an element that is in the page. Settles when it has been drawn. */
export async function draw(output: Output, into: HTMLElement, notebook: Notebook): Promise<void> {
  if (output.output_type === "error") return into.append(text(output.traceback.join("\n"), "db-error"));
  if (output.output_type === "stream") {
    const last = into.lastElementChild;
    const kind = `db-${output.name}`;
    return last?.classList.contains(kind) ? last.append(output.text) : into.append(text(output.text, kind));
  }
  const { data, metadata } = output;
  const box = into.appendChild(div("output"));
  const alt = metadata.alt || "A picture drawn by this cell";
  const image = ["image/png", "image/jpeg"].find((form) => form in data);
  if (WIDGET in data) {
    await notebook.showWidget((data[WIDGET] as { model_id: string }).model_id, box);
  } else if ("text/html" in data) {
    box.innerHTML = String(data["text/html"]);
  } else if ("image/svg+xml" in data) {
    box.append(
      make("img", { alt, src: `data:image/svg+xml,${encodeURIComponent(String(data["image/svg+xml"]))}` }),
    );
  } else if (image) {
    box.append(make("img", { alt, src: `data:${image};base64,${data[image]}` }));
  } else if ("text/latex" in data) {
    Object.assign(box, { className: "output math", tabIndex: 0, textContent: data["text/latex"] });
    await typeset(into);
  } else {
    box.replaceWith(text(String(data["text/markdown"] ?? data["text/plain"] ?? "")));
  }
}

/** Ours, an Output widget's, the widget manager's and KaTeX's. */
const ERRORS = `.db-error, [data-mime-type$=".jupyter.error"], [data-mime-type$=".jupyter.stderr"],
  .jupyter-widgets-error-widget, .katex-error`;
const MESSAGES = ".db-stderr, .db-checked .db-verdict:not(.db-right)";

/** What in an output shows that all is not well. A "message" is a warning, or any verdict but Right. */
export function troubleIn(output: Element): "error" | "message" | undefined {
  const hasTraceback = output.textContent?.includes("Traceback (most recent call last)");
  if (hasTraceback || output.querySelector(ERRORS)) return "error";
  return output.querySelector(MESSAGES) ? "message" : undefined;
}
