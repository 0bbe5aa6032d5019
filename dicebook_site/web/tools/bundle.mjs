// node bundle.mjs OUT: bundle the page's scripts into OUT, with the licences of what they contain.
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "esbuild";

const outdir = process.argv[2] ?? "";

/** Leaves out ipywidgets 7, which the HTML manager carries as well as 8.
 * @type {import("esbuild").Plugin} */
const trim = {
  name: "trim",
  setup(bundler) {
    bundler.onResolve({ filter: /^@jupyter-widgets\/(base|controls)7/ }, () => ({
      path: "7",
      namespace: "none",
    }));
    bundler.onLoad({ filter: /./, namespace: "none" }, () => ({ contents: "" }));
  },
};

/** @type {import("esbuild").BuildOptions} */
const shared = {
  outdir,
  bundle: true,
  minify: true,
  metafile: true,
  target: "es2022",
  logLevel: "error",
  plugins: [trim],
  external: ["node:*", "ws"],
  loader: { ".woff2": "file", ".woff": "empty", ".ttf": "empty", ".svg": "dataurl" },
};

const apps = Object.fromEntries(
  readdirSync("src/apps")
    .map((name) => [`app-${name}`, `src/apps/${name}/main.ts`])
    .filter(([, path = ""]) => existsSync(path)),
);

const results = await Promise.all([
  // Classic scripts, which also run from file://.
  build({
    ...shared,
    format: "iife",
    target: "es2020", // so that a browser too old for Python still marks answers, and says what it lacks
    entryPoints: {
      page: "src/page/main.ts",
      formulas: "src/formulas.ts",
      print: "src/print/main.ts",
      player: "src/homework/scorm/player.ts",
      sw: "src/offline/main.ts",
      ...apps,
    },
  }),
  // The book's type. dicebook_site/pages/static/type.css names these files.
  build({
    ...shared,
    loader: { ".woff2": "copy" },
    entryPoints: {
      "type-text": "@fontsource/literata/files/literata-latin-400-normal.woff2",
      "type-italic": "@fontsource/literata/files/literata-latin-400-italic.woff2",
      "type-bold": "@fontsource/literata/files/literata-latin-700-normal.woff2",
      "type-sans": "@fontsource-variable/figtree/files/figtree-latin-wght-normal.woff2",
    },
  }),
  build({
    ...shared,
    format: "esm",
    entryPoints: { worker: "src/worker/main.ts", widgets: "src/widgets.ts", editor: "src/editor.ts" },
  }),
]);

const inputs = results.flatMap((result) => Object.keys(result.metafile?.inputs ?? {})).filter(existsSync);
const packages = new Set(
  inputs.flatMap((path) => path.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/)?.[0] ?? []),
);
const notices = [...packages].map((folder) => {
  const read = (/** @type {string} */ file) => readFileSync(join(folder, file), "utf8");
  const { name, version, license, author, homepage = "" } = JSON.parse(read("package.json"));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const by = author ? `, by ${author.name ?? author}` : "";
  return [`==== ${name} ${version} (${license}${by}) ====`, homepage, ...files.map(read), ""].join("\n");
});
writeFileSync(join(outdir, "licences.txt"), [...new Set(notices)].sort().join("\n"));
