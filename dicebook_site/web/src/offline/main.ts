// The service worker. It keeps a file only if its hash is that of this edition, so editions never mix.
// Pages come from the network where there is one, so a new edition reaches the reader at once.
import { registerRoute, setCatchHandler } from "workbox-routing";
import { CacheFirst, NetworkFirst } from "workbox-strategies";
import type { Edition, Missing, Question } from "./edition";

declare const self: ServiceWorkerGlobalScope;
declare const EDITION: Edition;

const { files, needs } = EDITION;
const { scope } = self.registration;
const cacheName = `dicebook:${scope}`; // another copy of the book on this host has its own
const WHOLE_BOOK = `${scope}?whole-book`; // in the cache if the reader asked for everything
const NOT_KEPT = `<!DOCTYPE html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<title>No network</title><p style="font:1.2rem sans-serif;margin:2rem">There is no network, and this page is not
yet kept on this device. Go back, or try again when you are online. Your work is safe.</html>`;

/** The address of a request as the edition lists it. A page's query is for its script, so it is dropped. */
function addressOf(url: string): string {
  const [whole = ""] = url.slice(scope.length).split("#");
  const [path = ""] = whole.split("?");
  if (files[whole] || /\?(v|digest)=/.test(whole)) return whole;
  if (files[`${path}.html`]) return `${path}.html`; // some hosts redirect x.html to x
  return path.replace(/(^|\/)$/, "$1index.html");
}

/** These are named after their contents, so a page of the last edition that is still open finds its own. */
function isLive(address: string): boolean {
  return address.startsWith("_static/live/");
}

function isVersioned(address: string): boolean {
  return isLive(address) || Boolean(files[address]?.[2]);
}

function keyOf(address: string): string {
  return scope + address + (isLive(address) ? "" : `?${encodeURIComponent(files[address]?.[0] ?? "")}`);
}

/** Whether this is the very file that this edition lists. */
async function isListed(response: Response, address: string): Promise<boolean> {
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  return response.ok && btoa(String.fromCharCode(...new Uint8Array(digest))) === files[address]?.[0];
}

/** Whether this could be the file in some edition. A filter's block page can come with any status. */
async function isFromBook(response: Response, address: string): Promise<boolean> {
  if (!response.ok) return false;
  if (!address.endsWith(".html")) return !response.headers.get("Content-Type")?.includes("text/html");
  const hasStyles = needs[address]?.some((each) => each.startsWith("_static/"));
  return !hasStyles || (await response.clone().text()).includes("_static/");
}

/** Whether the browser's own cache has a good copy. It stores errors and block pages too. */
async function browserHas(url: string): Promise<boolean> {
  const address = addressOf(url);
  const isGood = files[address] ? isListed : isFromBook;
  return fetch(url, { cache: "only-if-cached", mode: "same-origin" })
    .then((response) => isGood(response, address))
    .catch(() => false);
}

/** A browser refuses to open a page from a response that was redirected, but it accepts a copy. */
function direct(response: Response): Response {
  return response.redirected ? new Response(response.body, response) : response;
}

type Exchange = { request: Request; response: Response };

const keeping = {
  cacheKeyWillBeUsed: async ({ request }: { request: Request }) => keyOf(addressOf(request.url)),
  cacheWillUpdate: async ({ request, response }: Exchange) =>
    (await isListed(response, addressOf(request.url))) ? direct(response) : null,
};
const fetching = {
  async requestWillFetch({ request }: { request: Request }) {
    const mayBeOld = isVersioned(addressOf(request.url)) || request.cache === "force-cache";
    const cache = mayBeOld && (await browserHas(request.url)) ? "force-cache" : "reload";
    return new Request(request, { cache });
  },
};
const revalidating = {
  requestWillFetch: async ({ request }: { request: Request }) =>
    new Request(request.url, { cache: "no-cache", mode: "same-origin" }),
  async fetchDidSucceed({ request, response }: Exchange) {
    const address = addressOf(request.url);
    if (await isFromBook(response, address)) return direct(response);
    // A server's "not modified" can bring an error back out of the browser's cache.
    const again = await fetch(request, { cache: "reload" });
    if (await isFromBook(again, address)) return direct(again);
    throw new Error("The network's answer is not the book's, so the kept file is used.");
  },
};
const matchOptions = { ignoreVary: true };
const fromDevice = new CacheFirst({ cacheName, plugins: [keeping, fetching], matchOptions });
const fromNetwork = new NetworkFirst({
  cacheName,
  plugins: [keeping, revalidating],
  matchOptions,
  networkTimeoutSeconds: 4,
});

/** With nothing kept to fall back on, the reader gets whatever the network says, such as a page to sign in. */
async function strategyFor(address: string): Promise<CacheFirst | NetworkFirst> {
  if (isVersioned(address)) return fromDevice;
  return (await caches.match(keyOf(address), { cacheName, ...matchOptions })) ? fromNetwork : fromDevice;
}

/** Each request that is still being answered or stored, by its address. */
const unfinished = new Map<string, Promise<unknown>>();

async function handle(request: Request, event: ExtendableEvent): Promise<Response> {
  const address = addressOf(request.url);
  const handling = strategyFor(address).then((strategy) => strategy.handleAll({ request, event }));
  const finished = handling.then(([, done]) => done).catch(() => {});
  unfinished.set(address, finished);
  const [response] = await handling;
  return response;
}

async function missing(addresses: string[]): Promise<Missing> {
  await Promise.all(addresses.map((address) => unfinished.get(address)));
  const held = new Set((await (await caches.open(cacheName)).keys()).map(({ url }) => url));
  const sized = addresses.map((address): [string, number] => [address, files[address]?.[1] ?? 0]);
  const total = sized.reduce((sum, [, size]) => sum + size, 0);
  return { files: sized.filter(([address]) => !held.has(keyOf(address))), total };
}

/** Fetch this edition's form of all that the reader has kept. If that fails, the last edition stays in charge. */
async function install(event: ExtendableEvent): Promise<void> {
  const held = (await (await caches.open(cacheName)).keys()).map(({ url }) => url);
  const kind = (address: string) => address.replace(/\?.*|-[0-9a-f]{12}/g, "");
  const kinds = new Set(held.map((url) => kind(url.slice(scope.length))));
  const again = Object.keys(files).filter((address) => held.includes(WHOLE_BOOK) || kinds.has(kind(address)));
  const wanted = [...new Set(again.flatMap((address) => [address, ...(needs[address] ?? [])]))];
  for (const [address] of (await missing(wanted)).files)
    await (await handle(new Request(scope + address, { cache: "force-cache" }), event)).blob();
  if ((await missing(wanted)).files.length) throw new Error("The new edition did not arrive whole.");
  await self.skipWaiting();
  // If a request arrives during the hand-over, Chromium puts it off for five minutes unless it is asked again.
  setTimeout(() => self.skipWaiting(), 3000);
}

/** Drop the files of earlier editions, when the only page that is open is of this one. */
async function tidy(uses: string[]): Promise<void> {
  if ((await self.clients.matchAll()).length > 1 || !uses.every((address) => address in files)) return;
  if (self.registration.installing || self.registration.waiting) return; // the next edition's files are arriving
  const current = new Set([WHOLE_BOOK, ...Object.keys(files).map(keyOf)]);
  const cache = await caches.open(cacheName);
  for (const request of await cache.keys()) if (!current.has(request.url)) await cache.delete(request);
}

async function answer(question: Question): Promise<Missing> {
  if ("book" in question) {
    if (question.book === "keep") await (await caches.open(cacheName)).put(WHOLE_BOOK, new Response());
    return missing(Object.keys(files));
  }
  await tidy(question.uses);
  const page = addressOf(question.page);
  return missing([...(needs[page] ?? []), page]);
}

registerRoute(
  ({ url }) => url.href.startsWith(scope) && (addressOf(url.href) in files || isLive(addressOf(url.href))),
  ({ request, event }) => handle(request, event),
);
setCatchHandler(async ({ request }) =>
  request.mode === "navigate"
    ? new Response(NOT_KEPT, { status: 503, headers: { "Content-Type": "text/html" } })
    : Response.error(),
);
self.addEventListener("install", (event) => event.waitUntil(install(event)));
self.addEventListener("activate", (event) => event.waitUntil(self.clients.claim()));
self.addEventListener("message", (event) => {
  const reply = async () => event.ports[0]?.postMessage(await answer(event.data));
  event.waitUntil(event.data === "claim" ? self.clients.claim() : reply());
});
