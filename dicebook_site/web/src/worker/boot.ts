// Start Pyodide from the site's own files.
import "./ipad";
import { unzipSync } from "fflate";
import { loadPyodide, type PyodideAPI, version } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { Start } from "../protocol";
import { archives, refuse } from "./archives";

/** Pyodide's own distribution. Only a cell that draws with matplotlib ever asks it for anything. */
const DISTRIBUTION = `https://cdn.jsdelivr.net/pyodide/v${version}/full/`;
const HOME = "https://runtime.invalid/";
export const SITE = "/lib/site";

/** Write files, by their paths, where Python can import them. */
export function install({ FS }: PyodideAPI, files: Record<string, string | Uint8Array>): void {
  for (const [path, contents] of Object.entries(files)) {
    FS.mkdirTree(`${SITE}/${path.replace(/[^/]*$/, "")}`);
    FS.writeFile(`${SITE}/${path}`, contents);
  }
}

export async function boot(start: Start, progress: (fraction: number) => void): Promise<PyodideAPI> {
  const [module, library, dicebook, packages, lock] = await archives(start, progress);

  // Pyodide fetches two files by name, and waits for ever if either fails. So it is handed ours.
  const ready: Record<string, Response> = {
    [`${HOME}pyodide.asm.wasm`]: new Response(),
    [`${HOME}python_stdlib.zip`]: new Response(library),
  };
  const network = fetch;
  globalThis.fetch = async (address, options) => ready[String(address)] ?? network(address, options);
  const refused = new Promise<never>((resolve) => {
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(() => resolve(refuse()));
      return { module, instance: await instance };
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
  install(pyodide, unzipSync(new Uint8Array(dicebook)));
  if (packages) pyodide.FS.writeFile("/lib/packages.zip", new Uint8Array(packages));
  pyodide.runPython(`import sys; sys.path += ["${SITE}"${packages ? ', "/lib/packages.zip"' : ""}]`);
  return pyodide;
}
