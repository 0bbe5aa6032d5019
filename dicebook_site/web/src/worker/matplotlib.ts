// Fetch matplotlib from Pyodide's own distribution. A school's filter may refuse it, or never answer.
import type { PyodideAPI } from "pyodide";
import { watched } from "./download";

/** How long every download may be silent at once. A slow one that is still arriving is never cut off. */
const PATIENCE_MS = 12_000;

/** Whether matplotlib, and all that it needs, arrived. */
export async function fetchMatplotlib(pyodide: PyodideAPI): Promise<boolean> {
  const network = fetch;
  const stalled = new AbortController();
  let timer: ReturnType<typeof setTimeout> | undefined;
  const waitAgain = () => {
    clearTimeout(timer);
    timer = setTimeout(() => stalled.abort(), PATIENCE_MS);
  };
  // A fetch that checks a file's integrity shows no progress, so the check is made on a copy afterwards.
  globalThis.fetch = async (address, options) => {
    waitAgain();
    const response = await network(address, { signal: stalled.signal });
    if (!response.ok) return response;
    const copy = URL.createObjectURL(await watched(response, waitAgain).blob());
    return network(copy, options).finally(() => URL.revokeObjectURL(copy));
  };
  let isWhole = true;
  const fail = () => {
    isWhole = false;
  };
  // Pyodide passes over what a loaded package needs, though an earlier try may have failed to get that.
  const needs = (name: string): string[] => [
    name,
    ...(pyodide.lockfile.packages[name]?.depends ?? []).flatMap(needs),
  ];
  await pyodide.loadPackage(needs("matplotlib"), { messageCallback() {}, errorCallback: fail }).catch(fail);
  clearTimeout(timer);
  globalThis.fetch = network;
  return isWhole;
}
