// The larger scripts and style sheets, fetched when first needed. A failed fetch can be tried again.
import { scriptAddress, staticBase } from "./data";
import { make, unpacked } from "./dom";

function once<Value>(load: (suffix: string) => Promise<Value>): () => Promise<Value> {
  let loading: Promise<Value> | undefined;
  let failures = 0;
  return () => {
    // A browser remembers that a module failed, so each new try needs a new address.
    loading ??= load(failures ? `?try=${failures}` : "").catch(() => {
      failures++;
      loading = undefined;
      throw new Error(SCRIPT_MISSING);
    });
    return loading;
  };
}

export const SCRIPT_MISSING = "a script did not arrive. If trying again fails, reload the page";
export const NOT_ARRIVED = "The questions did not arrive. Check the network, and try again.";

export function arrival(element: HTMLElement): Promise<unknown> {
  return new Promise((onload, onerror) => document.head.prepend(Object.assign(element, { onload, onerror })));
}

const data = new Map<string, () => Promise<unknown>>();

/** What `write_data` in dicebook_site/pages/data_files.py wrote. */
export function loadData<Data>(path: string): Promise<Data> {
  const load = data.get(path) ?? once(() => unpack(path));
  data.set(path, load);
  return load() as Promise<Data>;
}

async function unpack(path: string): Promise<unknown> {
  const script = make("script", { src: staticBase + path });
  await arrival(script);
  script.remove();
  return new Response(unpacked(script.dataset.packed ?? "")).json();
}

export const loadEditor = once<typeof import("../editor")>(
  (suffix) => import(scriptAddress(`editor.js${suffix}`)),
);

export const loadWidgets = once<typeof import("../widgets")>(async (suffix) => {
  const sheet = arrival(make("link", { rel: "stylesheet", href: scriptAddress(`widgets.css${suffix}`) }));
  const [module] = await Promise.all([import(scriptAddress(`widgets.js${suffix}`)), sheet]);
  return module;
});

const loadFormulas = once(async (suffix) => {
  if (!window.typesetFormulas) await arrival(make("script", { src: scriptAddress(`formulas.js${suffix}`) }));
});

/** Set the formulas inside an element. If KaTeX does not arrive, their source still shows. */
export async function typeset(root: Element): Promise<void> {
  const unset = () =>
    [...root.querySelectorAll<HTMLElement>(".math")].filter((each) => !each.querySelector(".katex"));
  if (!unset().length) return;
  await loadFormulas().catch(() => {});
  for (const formula of unset()) window.typesetFormulas?.(formula);
}
