// Keeps one whole release in one cache, and serves the page and its files from there alone.
// This file's address must never change, or installed copies would not hear of a new release.
const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Other apps, and other copies of this one, may share the origin.
const OUR_CACHES = `d4-table:${scope} `;
const CACHE = OUR_CACHES + d4Release.version;
const PAGE = `${scope}index.html`;

/** The page is checked by its version and not its digest, because some hosts add to the HTML they serve. */
async function fetchPage() {
  const response = await fetch(PAGE, { cache: "reload" });
  const html = await response.text();
  if (!response.ok || !html.includes(d4Release.version) || !html.includes("</html>")) {
    throw new Error("The page on the server is not the whole page of this release.");
  }
  // A new response, since a host that redirects index.html gives one that a navigation would refuse.
  return new Response(html, { headers: { "Content-Type": "text/html; charset=utf-8" } });
}

/** Fails, and so leaves the release before it in charge, unless every file arrives intact. */
async function save() {
  const page = await fetchPage();
  const files = Object.entries(d4Release.files);
  const cache = await caches.open(CACHE);
  await cache.addAll(files.map(([name, integrity]) => new Request(name, { integrity, cache: "no-cache" })));
  await cache.put(PAGE, page);
}

async function takeCharge() {
  const old = (await caches.keys()).filter((name) => name.startsWith(OUR_CACHES) && name !== CACHE);
  await Promise.all(old.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/**
 * Tells a page whether it would open offline. Another app on this origin may have emptied every cache.
 * @param {ExtendableMessageEvent["source"]} page
 */
async function vouch(page) {
  try {
    if (!(await caches.match(PAGE, { cacheName: CACHE }))) await save();
    page?.postMessage("ready");
  } catch {
    page?.postMessage("unavailable");
  }
}

/** @param {Request} request */
async function answer(request) {
  const [address] = request.url.split(/[?#]/);
  return (
    (await caches.match(address === scope ? PAGE : address, { cacheName: CACHE, ignoreVary: true })) ?? fetch(request)
  );
}

worker.addEventListener("install", (event) => event.waitUntil(save()));
worker.addEventListener("activate", (event) => event.waitUntil(takeCharge()));
worker.addEventListener("message", (event) => {
  event.waitUntil(event.data === "take over" ? worker.skipWaiting() : vouch(event.source));
});
worker.addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});
