// Keeps one whole edition for use offline. The build puts Workbox above this, and the list of files in FILES.
workbox.core.setCacheNameDetails({ prefix: "ballistic" });

// Some hosts answer a missing file with their front page, and call that a success.
function isTheFile(url, response) {
  const isPage = response?.headers.get("Content-Type")?.startsWith("text/html");
  return response?.ok && (!isPage || new URL(url).pathname.endsWith(".html"));
}

const copy = new workbox.precaching.PrecacheController({
  plugins: [{ cacheWillUpdate: ({ request, response }) => (isTheFile(request.url, response) ? response : null) }],
});
copy.addToCacheList(FILES);
addEventListener("install", copy.install);

// An open tab may still be on an earlier edition, so its files go only when no tab is open.
async function dropOldEditions(event) {
  const tabs = await clients.matchAll();
  // A coming edition fills the same cache.
  if (!tabs.length && !registration.installing && !registration.waiting) await copy.activate(event);
}
addEventListener("activate", (event) => event.waitUntil(dropOldEditions(event)));
addEventListener("fetch", (event) => {
  if (event.request.mode === "navigate") event.waitUntil(dropOldEditions(event));
});

async function ofAnyEdition({ request }) {
  const kept = await caches.match(request.url, { cacheName: copy.strategy.cacheName, ignoreSearch: true });
  return kept ?? fetch(request);
}

// Chromium keeps compiled WebAssembly beside the copy in its ordinary cache, so that copy is the quicker, if it has one.
workbox.routing.registerRoute(/\.wasm$/, async ({ request }) => {
  const usual = await fetch(request.url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
  return isTheFile(request.url, usual) ? usual : ofAnyEdition({ request });
});
workbox.routing.registerRoute(new workbox.precaching.PrecacheRoute(copy, { ignoreURLParametersMatching: [/./] }));
workbox.routing.registerRoute(/\/_static\/(live|vendor)-/, ofAnyEdition);
workbox.core.clientsClaim();

// A new edition waits, complete, until the reader accepts it or has closed the book.
addEventListener("message", ({ data }) => data === "accept" && skipWaiting());
