// node pack.mjs python|package IN OUT: run pack.py inside Pyodide, whose bytecode the browser needs.
import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { loadPyodide } from "pyodide";

const [job, input = "", output = ""] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } }); // bytecode without column numbers
pyodide.mountNodeFS("/in", input);
pyodide.mountNodeFS("/out", output);
pyodide.runPython(`${readFileSync(new URL("pack.py", import.meta.url), "utf8")}\npack_${job}()`);

if (job === "python") {
  const home = dirname(createRequire(import.meta.url).resolve("pyodide"));
  copyFileSync(join(home, "pyodide.asm.wasm"), join(output, "wasm.bin"));

  // Of Pyodide's own distribution, the page may ask only for matplotlib and what it needs.
  const { info, packages } = pyodide.lockfile;
  const wanted = new Set(["matplotlib"]);
  for (const name of wanted) for (const other of packages[name]?.depends ?? []) wanted.add(other);
  const kept = Object.fromEntries([...wanted].map((name) => [name, packages[name]]));
  writeFileSync(join(output, "lock.json"), JSON.stringify({ info, packages: kept }));
}
