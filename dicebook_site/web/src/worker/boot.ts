// Start Pyodide from the site's own files.
import "./ipad";
import { loadPyodide, type PyodideAPI, version } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { XzReadableStream } from "xz-decompress";
import type { FileName, Start } from "../protocol";
import { download } from "./download";

/** Pyodide's own distribution. Only a cell that draws with matplotlib ever asks it for anything. */
const DISTRIBUTION = `https://cdn.jsdelivr.net/pyodide/v${version}/full/`;
const HOME = "https://runtime.invalid/";
export const SITE = "/lib/site";

type Bytes = Promise<ArrayBuffer>;

async function unpack(name: FileName, file: ArrayBuffer): Bytes {
  if (name === "lock") return file;
  return new Response(new XzReadableStream(new Response(file).body as ReadableStream)).arrayBuffer();
}

/** A reader who has pressed Run is waiting, so the panels' Python begins no file until theirs have come. */
async function alone(work: () => Promise<void>): Promise<void> {
  const turn = navigator.locks?.request("dicebook-python", work);
  // Plain http has no locks, and a browser with its storage off refuses them.
  await (turn?.catch((error) => (error.name === "SecurityError" ? work() : Promise.reject(error))) ?? work());
}

export async function boot(start: Start, progress: (fraction: number) => void): Promise<PyodideAPI> {
  const names: FileName[] =
    start.role === "cells" ? ["wasm", "stdlib", "dicebook", "packages", "lock"] : ["wasm", "lean", "models"];
  const total = names.reduce((sum, name) => sum + start.files[name].size, 0);
  let received = 0;
  const count = (bytes: number) => {
    received += bytes;
    progress(received / total);
  };
  // One at a time, so as to leave room on a slow line for whatever the page asks for. Each is unpacked
  // while the next arrives.
  const files: Bytes[] = [];
  const fetchAll = async () => {
    let unpackLast = () => {};
    for (const name of names) {
      if (start.role === "panels") await alone(async () => {});
      const arriving = download(start, start.files[name], count);
      unpackLast();
      const file = await arriving;
      unpackLast = () => files.push(unpack(name, file));
    }
    unpackLast();
  };
  await (start.role === "cells" ? alone(fetchAll) : fetchAll());
  const [program, library, dicebook, packages, lock] = await Promise.all(files).catch(() => {
    throw new Error("its files could not be unpacked");
  });

  // Pyodide fetches two files by name, and waits for ever if either fails. So it is handed ours.
  const ready: Record<string, Response> = {
    [`${HOME}pyodide.asm.wasm`]: new Response(program, { headers: { "Content-Type": "application/wasm" } }),
    [`${HOME}python_stdlib.zip`]: new Response(library),
  };
  const network = fetch;
  globalThis.fetch = async (address, options) => ready[String(address)] ?? network(address, options);
  const instantiate = WebAssembly.instantiateStreaming;
  const refused = new Promise<never>((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instance = instantiate(source, imports);
      instance.catch(() => reject(new Error("this browser would not run its WebAssembly")));
      return instance;
    };
  });

  const pyodide = await Promise.race([
    refused,
    loadPyodide({
      indexURL: HOME,
      createPyodideModule,
      lockFileContents: lock ? new TextDecoder().decode(lock) : JSON.stringify({ info, packages: {} }),
      packageBaseUrl: DISTRIBUTION,
    }),
  ]);
  pyodide.unpackArchive(dicebook as ArrayBuffer, "zip", { extractDir: SITE });
  if (packages) pyodide.FS.writeFile("/lib/packages.zip", new Uint8Array(packages));
  pyodide.runPython(`import sys; sys.path += ["${SITE}"${packages ? ', "/lib/packages.zip"' : ""}]`);
  return pyodide;
}
