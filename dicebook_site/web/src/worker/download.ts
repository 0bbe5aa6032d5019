// Fetch the runtime's files, and refuse any that did not arrive whole.
// Each reason for a failure finishes the sentence "Python could not start: …".
import type { RuntimeFile, Start } from "../protocol";

const PATIENCE_MS = 30_000;
const CUT_SHORT = "a download was cut short";

/** An answer came, but it was not the file. */
class WrongAnswer extends Error {}

function cutShort(): string {
  return navigator.onLine ? CUT_SHORT : "there is no network, and it is not yet kept on this device";
}

function refusal(status: number): string {
  return status === 404
    ? "a file is missing, so the book may have been updated. Reload the page"
    : `the server answered with error ${status}`;
}

type Count = (bytes: number) => void;

/** The body of a response, with each piece counted as it arrives. */
export function watched(response: Response, count: Count): Response {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      count(chunk.length);
      onward.enqueue(chunk);
    },
  });
  return new Response(response.body?.pipeThrough(counter));
}

/** A file's name changes with its contents, so the browser's cache is tried first. It may hold an error. */
export async function download(start: Start, file: RuntimeFile, count: Count): Promise<ArrayBuffer> {
  try {
    return await attempt(start.base, file, count, start.fresh ? "reload" : "force-cache");
  } catch (error) {
    if (start.fresh || !(error instanceof WrongAnswer)) throw error;
    return attempt(start.base, file, count, "reload");
  }
}

async function attempt(
  base: string,
  file: RuntimeFile,
  count: Count,
  cache: RequestCache,
): Promise<ArrayBuffer> {
  const stalled = new AbortController();
  let timer = setTimeout(() => stalled.abort(), PATIENCE_MS);
  try {
    const response = await fetch(base + file.path, { cache, signal: stalled.signal, priority: "low" });
    if (!response.ok) throw new WrongAnswer(refusal(response.status));
    const bytes = await watched(response, (size) => {
      clearTimeout(timer);
      timer = setTimeout(() => stalled.abort(), PATIENCE_MS);
      count(size);
    }).arrayBuffer();
    if (bytes.byteLength !== file.size) throw new WrongAnswer(CUT_SHORT);
    return bytes;
  } catch (error) {
    throw error instanceof WrongAnswer ? error : new Error(cutShort());
  } finally {
    clearTimeout(timer);
  }
}

/** The same without yielding, for Python's `import`, which cannot wait for a promise. */
export function downloadNow(start: Start, file: RuntimeFile): Uint8Array | string {
  const result = attemptNow(start, file, false);
  return typeof result === "string" ? attemptNow(start, file, true) : result;
}

function attemptNow(start: Start, file: RuntimeFile, fresh: boolean): Uint8Array | string {
  const request = new XMLHttpRequest();
  request.open("GET", start.base + file.path, false);
  request.responseType = "arraybuffer";
  if (fresh) request.setRequestHeader("Cache-Control", "no-cache");
  try {
    request.send();
  } catch {
    return cutShort();
  }
  if (request.status !== 200) return refusal(request.status);
  return request.response.byteLength === file.size ? new Uint8Array(request.response) : CUT_SHORT;
}
