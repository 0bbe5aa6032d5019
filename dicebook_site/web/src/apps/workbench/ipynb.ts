// The workbench as a Jupyter notebook, and back. Only text is taken from an output, so none can run a script.
import { isRecord, parseJson } from "../../page/dom";
import type { Written } from "../../page/work/bench";
import { WIDGET } from "../../protocol";

const MOST_MEGABYTES = 10;
/** The note on installing dicebook, which a download has and the workbench does not need. */
const NOTE = "install-dicebook";
/** Colab keeps a picture in the text itself. It would not be shown here, and may be huge. */
const PASTED_PICTURE = /data:image\/[\w+]+;base64,[\w+/=]+/g;
// biome-ignore lint/suspicious/noControlCharactersInRegex: Jupyter stores a traceback with a terminal's colours
const COLOURS = /\u001b\[[\d;]*m/g;

/** A notebook may hold any text as a list of lines. */
function joined(text: unknown, between = ""): string {
  if (Array.isArray(text)) return text.filter((line) => typeof line === "string").join(between);
  return typeof text === "string" ? text : "";
}

function described(output: unknown): string {
  if (!isRecord(output)) return "";
  if (output.output_type === "stream") return joined(output.text);
  if (output.output_type === "error") return `${joined(output.traceback, "\n")}\n`;
  const data = isRecord(output.data) ? output.data : {};
  const alt = isRecord(output.metadata) ? joined(output.metadata.alt) : "";
  if (WIDGET in data) return "[A widget. Run the cell to use it.]\n";
  if (Object.keys(data).some((form) => form.startsWith("image/"))) return `[A picture${alt && `: ${alt}`}]\n`;
  return `${joined(data["text/plain"])}\n`;
}

export function asText(outputs: unknown[]): string {
  return outputs.map(described).join("").replace(COLOURS, "").trimEnd();
}

/** Throws an error that says why, if the file is not a notebook that can be opened here. */
export async function readNotebook(file: Blob): Promise<Written[]> {
  if (file.size > MOST_MEGABYTES * 1e6) throw new Error(`It is larger than ${MOST_MEGABYTES} MB.`);
  const notebook = parseJson(await new Response(file).text());
  if (isRecord(notebook) && notebook.format === "dicebook-work")
    throw new Error("It is your saved work. Open it with Load, under “My work”.");
  if (!isRecord(notebook) || typeof notebook.nbformat !== "number")
    throw new Error("It is not a Jupyter notebook, or it is damaged. A notebook’s name ends in .ipynb.");
  if (notebook.nbformat !== 4 || !Array.isArray(notebook.cells) || !notebook.cells.every(isRecord))
    throw new Error("It is not in version 4 of the notebook format. Open it in Jupyter, and save it again.");
  const { kernelspec, language_info: info } = isRecord(notebook.metadata)
    ? notebook.metadata
    : ({} as Record<string, unknown>);
  const language = joined((isRecord(kernelspec) && kernelspec.language) || (isRecord(info) && info.name));
  if (language && !/python/i.test(language))
    throw new Error(`Its code is in ${language.slice(0, 40)}, and the workbench runs only Python.`);
  const cells = notebook.cells.filter(({ id }) => id !== NOTE);
  if (!cells.length) throw new Error("It has no cells.");
  return cells.map(({ cell_type, source, outputs }) => ({
    kind: cell_type === "code" ? "code" : "text",
    source: joined(source)
      .replace(/\r\n?/g, "\n")
      .replace(cell_type === "code" ? /^$/ : PASTED_PICTURE, ""),
    output: (Array.isArray(outputs) && asText(outputs)) || undefined,
  }));
}

/** `howToInstall` goes first, if the code uses dicebook. */
export function writeNotebook(written: Written[], howToInstall: string): string {
  const cells = written.map(({ kind, source, output }, place): object => {
    const cell = { id: `cell-${place + 1}`, metadata: {}, source };
    if (kind === "text") return { cell_type: "markdown", ...cell };
    const outputs = output ? [{ output_type: "stream", name: "stdout", text: `${output}\n` }] : [];
    return { cell_type: "code", ...cell, execution_count: null, outputs };
  });
  if (written.some(({ kind, source }) => kind === "code" && source.includes("dicebook")))
    cells.unshift({ cell_type: "markdown", id: NOTE, metadata: {}, source: howToInstall });
  const kernelspec = { display_name: "Python 3", language: "python", name: "python3" };
  return JSON.stringify({ nbformat: 4, nbformat_minor: 5, metadata: { kernelspec }, cells }, null, 1);
}
