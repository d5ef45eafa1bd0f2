// Keeps the reference pages for when there is no signal. `offline.py` serves this, and sets SITE.
// Pages are always asked of the network first, and only these public ones are ever stored.

const PREFIX = "tavola-";
/** How long a kept page waits for a signal that is there but too weak, in milliseconds. */
const PATIENCE = 4000;
const cacheFor = (language) => `${PREFIX}${SITE.release}-${language}`;
const ourCaches = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));
const languageOf = (cacheName) => cacheName.slice(cacheFor("").length);

/** The styles, scripts and pictures that a page names, or the modules that a script imports. */
function partsOf(text, address) {
  const named = text.matchAll(/(?:href|src)="(\/static\/[^"#]+)|(?:import|from)\s*"(\.\/[^"]+)"/g);
  return [...named].map(([, part, module]) => new URL(part ?? module, new URL(address, location)).pathname);
}

async function gather(address, found) {
  if (found.has(address)) return;
  found.set(address, null);
  // Without cookies, a page is the same for everyone.
  const response = await fetch(address, { credentials: "omit" });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  found.set(address, response.clone());
  if (!/html|javascript/.test(response.headers.get("Content-Type"))) return;
  const parts = partsOf(await response.text(), address).filter((part) => !part.endsWith(".png"));
  await Promise.all(parts.map((part) => gather(part, found)));
}

/** All of a language or none of it, so that a kept page never lacks its styles. */
async function keep(language) {
  const pages = SITE.pages[language];
  if (!pages || (await caches.match(pages[pages.length - 1], { cacheName: cacheFor(language), ignoreVary: true }))) return;
  const found = new Map();
  await Promise.all(pages.map((page) => gather(page, found)));
  const cache = await caches.open(cacheFor(language));
  const last = pages[pages.length - 1];
  await Promise.all([...found].filter(([address]) => address !== last).map((each) => cache.put(...each)));
  await cache.put(last, found.get(last));
}

const kept = (address) => caches.match(address, { ignoreSearch: true, ignoreVary: true });

async function page(request) {
  const { pathname } = new URL(request.url);
  const answer = fetch(request);
  const copy = await kept(pathname);
  if (copy) return Promise.race([answer.catch(() => copy), new Promise((then) => setTimeout(then, PATIENCE, copy))]);
  try {
    return await answer;
  } catch {
    const languages = [pathname.split("/")[1], ...(await ourCaches()).map(languageOf).reverse()];
    for (const pages of languages.map((each) => SITE.pages[each]).filter(Array.isArray)) {
      const notice = await kept(pages[pages.length - 1]);
      if (notice) return notice;
    }
    return Response.error();
  }
}

addEventListener("install", (event) => {
  // Where a browser can, taps go straight to the network without waking this up.
  event.addRoutes?.({ condition: { requestMode: "cors", requestDestination: "" }, source: "network" }).catch(() => {});
  const refill = ourCaches().then((names) => Promise.all(names.map(languageOf).map(keep)));
  event.waitUntil(refill.then(() => skipWaiting()));
});

addEventListener("activate", (event) => {
  const isOld = (name) => !name.startsWith(cacheFor(""));
  const cleared = ourCaches().then((names) => Promise.all(names.filter(isOld).map((name) => caches.delete(name))));
  event.waitUntil(cleared.then(() => clients.claim()));
});

addEventListener("message", (event) => event.waitUntil(keep(event.data).then(() => event.source.postMessage("kept"))));

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET") return;
  if (request.mode === "navigate") event.respondWith(page(request));
  else if (request.destination) {
    const standIn = () => (request.destination === "image" && kept(SITE.standIn)) || undefined;
    const otherwise = async () => (await kept(request.url)) ?? (await standIn()) ?? Response.error();
    // Unless they are collected, files keep their names when they change.
    const isForEver = /\.[0-9a-f]{12}\.\w+$/.test(new URL(request.url).pathname);
    const first = isForEver ? kept(request.url) : Promise.resolve();
    event.respondWith(first.then((copy) => copy ?? fetch(request).catch(otherwise)));
  }
});
