// A web worker with one Python in it. Requests are carried out in the order they arrive.
import type { PyodideAPI } from "pyodide";
import type { PyProxy } from "pyodide/ffi";
import type { FileName, FromWorker, Outcome, Start, ToWorker } from "../protocol";
import { boot, install, SITE } from "./boot";
import { download, downloadNow } from "./download";
import { fetchMatplotlib } from "./matplotlib";

const post = (message: FromWorker) => postMessage(message);

let pyodide: PyodideAPI;
let kernel: { handle(message: string, buffers?: unknown): string };
let request = "";
let queue = Promise.resolve();

async function begin(start: Start): Promise<void> {
  pyodide = await boot(start, (fraction) => post({ type: "progress", fraction }));
  const fetchArchive = (name: FileName, path: string) => {
    post({ type: "note", request, text: name === "sympy" ? "Loading sympy…" : "Loading more of Python…" });
    const result = downloadNow(start, start.files[name]);
    return typeof result === "string" ? result : pyodide.FS.writeFile(path, result);
  };
  pyodide.pyimport("dicebook_site.kernel.on_demand").install(fetchArchive, `${SITE}/index.json`, start.role);
  const relay = (text: string, buffers: PyProxy) => post({ ...JSON.parse(text), buffers: buffers.toJs() });
  const module = pyodide.pyimport(`dicebook_site.kernel.${start.role}`);
  kernel = start.role === "cells" ? module.Kernel(relay) : module;
  post({ type: "ready" });
  // So that any module can be imported, should the network then go.
  if (start.role === "cells") download(start, start.files.rest, () => {}).catch(() => {});
}

function lastLine(error: unknown): string {
  const text = String((error as Error)?.message ?? error);
  return text.trim().split("\n").pop() ?? "";
}

/** The files are read from the disk as Python asks for their parts, so a huge one costs no memory. */
function call({ module, modules, files, input }: Extract<ToWorker, { type: "call" }>): string {
  // biome-ignore lint/suspicious/noExplicitAny: Pyodide's types leave out most of Emscripten's FS
  const FS: any = pyodide.FS;
  install(pyodide, modules);
  pyodide.runPython("import sys; sys.path_importer_cache.clear()"); // `invalidate_caches` is not in the lean Python
  FS.mkdirTree("/given");
  FS.mount(FS.filesystems.WORKERFS, { blobs: files }, "/given");
  try {
    return pyodide.pyimport(module).handle(JSON.stringify(input));
  } finally {
    FS.unmount("/given");
  }
}

function answer(work: () => string): Outcome {
  try {
    post({ type: "drawn", request, json: work() });
    return "ok";
  } catch (error) {
    if (!(error instanceof pyodide.ffi.PythonError)) throw error;
    console.error(error);
    post({ type: "note", request, text: lastLine(error).replace(/^[\w.]+: /, "") });
    return "error";
  }
}

async function handle(message: ToWorker): Promise<void> {
  if (message.type === "start") return begin(message);
  request = message.request;
  if (message.type === "matplotlib") {
    const fetched = await fetchMatplotlib(pyodide);
    const outcome = kernel.handle(JSON.stringify({ ...message, fetched })) as Outcome;
    return post({ type: "done", request, outcome });
  }
  if (message.type === "panel" || message.type === "call") {
    const work = () => (message.type === "call" ? call(message) : kernel.handle(JSON.stringify(message)));
    return post({ type: "done", request, outcome: answer(work) });
  }
  const { buffers, ...rest } = { buffers: [], ...message };
  const binary = pyodide.toPy(buffers);
  post({ type: "done", request, outcome: kernel.handle(JSON.stringify(rest), binary) as Outcome });
  binary.destroy();
}

addEventListener("message", (event: MessageEvent<ToWorker>) => {
  queue = queue
    .then(() => handle(event.data))
    .catch((error) => {
      console.error(error);
      post({ type: "failed", reason: lastLine(error) });
    });
});
