// Serves the page from the browser's cache. site.py puts RELEASE above this, so a new version is a
// new worker, which the browser installs at the next visit.

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
const OURS = `pocket66 ${scope} `; // a host may have other sites, and other copies of this
const CACHE = OURS + RELEASE.version;

async function install() {
  const cache = await caches.open(CACHE);
  for (const name of RELEASE.files) {
    const response = await fetch(`${name}?${RELEASE.version}`, { cache: "reload" });
    const content = await response.arrayBuffer();
    if (!response.ok) throw new Error(`${name}: ${response.status}`);
    // A new response, as one that a host has redirected cannot be given for a page.
    const headers = { "Content-Type": response.headers.get("Content-Type") ?? "" };
    await cache.put(name, new Response(content, { headers }));
  }
  await worker.skipWaiting();
}

async function takeOver() {
  for (const name of await caches.keys()) {
    if (name.startsWith(OURS) && name !== CACHE) await caches.delete(name);
  }
  await worker.clients.claim();
}

/**
 * @param {string} name
 * @param {Request} request
 */
async function answer(name, request) {
  return (await caches.match(name, { cacheName: CACHE })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => {
  const name = event.request.url.replace(/[?#].*/, "").replace(scope, "") || "index.html";
  if (RELEASE.files.includes(name)) event.respondWith(answer(name, event.request));
});
