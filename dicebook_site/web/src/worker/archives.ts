// Fetch and unpack the files that a Python needs in order to start.
import { XzReadableStream } from "xz-decompress";
import type { FileName, Start } from "../protocol";
import { download } from "./download";

const NEEDED: Record<Start["role"], FileName[]> = {
  panels: ["wasm", "lean", "models"],
  cells: ["wasm", "stdlib", "dicebook", "packages", "lock"],
};

async function unpack(name: FileName, file: ArrayBuffer): Promise<ArrayBuffer | WebAssembly.Module> {
  if (name === "lock") return file;
  const unpacked = new Response(new XzReadableStream(new Response(file).body as ReadableStream));
  const bytes = await unpacked.arrayBuffer().catch(() => Promise.reject(new Error("a file was damaged")));
  return name === "wasm" ? WebAssembly.compile(bytes).catch(refuse) : bytes;
}

export const refuse = () => Promise.reject(new Error("this browser would not run its WebAssembly"));

/** A reader who has pressed Run is waiting, so the panels' Python begins no file until theirs have come. */
async function alone(work: () => Promise<void>): Promise<void> {
  const turn = navigator.locks?.request("dicebook-python", work);
  // Plain http has no locks, and a browser with its storage off refuses them.
  await (turn?.catch((error) => (error.name === "SecurityError" ? work() : Promise.reject(error))) ?? work());
}

/** The files come one at a time, to leave room on a slow line. Each is unpacked while the next arrives. */
export async function archives(start: Start, progress: (fraction: number) => void) {
  const names = NEEDED[start.role];
  const total = names.reduce((sum, name) => sum + start.files[name].size, 0);
  let received = 0;
  const count = (bytes: number) => {
    received += bytes;
    progress(received / total);
  };
  const files: Promise<unknown>[] = [];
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
  return (await Promise.all(files)) as [
    WebAssembly.Module,
    ArrayBuffer,
    ArrayBuffer,
    ArrayBuffer?,
    ArrayBuffer?,
  ];
}
