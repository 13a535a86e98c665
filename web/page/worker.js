// The service worker of the offline site. The builder puts `release` before it: { id, page, files: { path: integrity },
// packs: { name: { path, integrity } } }.
//
// The page is the only thing that changes under one name, and it names all its code by content. So the page comes from
// the network when there is one, releases cannot mix, and a game in progress, which fetches nothing, is never disturbed.

const TIMEOUT_MS = 3000;
const CACHE_PREFIX = `burncard ${registration.scope} `;
const CACHE = CACHE_PREFIX + release.id;

async function storePage(cache) {
  const text = await (await fetch(release.page, { cache: "no-cache" })).text();
  if (!text.includes(release.id)) throw new Error("the page belongs to another release");
  await cache.put(release.page, new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
}

// Code is named by content, so any copy that the browser already has will do, if its hash is right.
async function fetchCode(path, integrity) {
  const copy = await caches.match(path);
  const digest = copy && (await crypto.subtle.digest("SHA-256", await copy.clone().arrayBuffer()));
  if (copy && integrity === `sha256-${btoa(String.fromCharCode(...new Uint8Array(digest)))}`) return copy;
  return fetch(path, { integrity }).catch(() => fetch(path, { integrity, cache: "reload" }));
}

async function storeFile(cache, path, integrity) {
  const response = await (integrity ? fetchCode(path, integrity) : fetch(path, { cache: "no-cache" }));
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  await cache.put(path, response);
}

// Stores whatever the cache lacks, the page last, and says whether it lacked anything.
async function fillCache() {
  const cache = await caches.open(CACHE);
  const stored = new Set((await cache.keys()).map(({ url }) => url));
  const lacks = (path) => !stored.has(new URL(path, location).href);
  const missing = Object.keys(release.files).filter(lacks);
  await Promise.all(missing.map((path) => storeFile(cache, path, release.files[path])));
  if (lacks(release.page)) await storePage(cache);
  return missing.length > 0 || lacks(release.page);
}

// The page stores each language that it fetches. A new release takes over those that the last one had.
async function renewPacks() {
  const names = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX));
  const stored = (await Promise.all(names.map(async (name) => (await caches.open(name)).keys()))).flat();
  const inUse = ({ path }) => stored.some(({ url }) => url.startsWith(registration.scope + path.replace(/\w+\.zip$/, "")));
  const cache = await caches.open(CACHE);
  await Promise.all(Object.values(release.packs).filter(inUse).map(({ path, integrity }) => storeFile(cache, path, integrity)));
}

async function install() {
  await renewPacks();
  await fillCache();
  await skipWaiting();
}

// Any page of this host can delete the cache, and a worker is installed only once, so each visit has it checked.
async function repair({ data: pagesRelease, source: page }) {
  if (pagesRelease === release.id && (await fillCache())) page.postMessage("stored");
}

async function activate() {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await clients.claim();
}

async function newestPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  const tooSlow = new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS));
  const response = await Promise.race([fresh, tooSlow]).catch(() => null);
  if (response && response.status < 400) return response;
  return (await caches.match(release.page, { cacheName: CACHE })) ?? fresh;
}

async function storedFile(request) {
  return (await caches.match(request, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request);
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("message", (event) => event.waitUntil(repair(event)));
addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(registration.scope)) return;
  const path = request.url.slice(registration.scope.length).split(/[?#]/)[0];
  if (path === "" || path === release.page) event.respondWith(newestPage(request));
  else if (path in release.files || path.startsWith("languages/")) event.respondWith(storedFile(request));
});
