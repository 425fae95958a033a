// Keeps every file of one build, so that the page opens offline. A new build takes over once it has
// arrived whole, and shows at the next visit.

/** `web/build` fills these in. */
const BUILD = "";
const FILES = [""];

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
/** Other folders of the same site may hold builds of their own. */
const OURS = `${worker.registration.scope} `;
const CACHE = OURS + BUILD;

worker.addEventListener("install", (event) => event.waitUntil(fill()));
worker.addEventListener("activate", (event) => event.waitUntil(takeOver()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));

async function fill() {
  const cache = await caches.open(CACHE);
  await cache.addAll(FILES.map((file) => new Request(file, { cache: "no-cache" })));
  await worker.skipWaiting();
}

async function takeOver() {
  const older = (await caches.keys()).filter((name) => name.startsWith(OURS) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function answer(request) {
  const { origin, pathname } = new URL(request.url);
  const file = origin + pathname.replace(/\/$/, "/index.html");
  const kept = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  // A copy forgets that a server redirected `index.html`, which a browser would hold against it.
  return kept ? new Response(kept.body, kept) : fetch(request);
}
