// Keeps one whole edition for use offline. The build puts Workbox above this, and the list of files in FILES.
workbox.core.setCacheNameDetails({ prefix: "ballistic" });
// Chromium keeps compiled WebAssembly beside the copy in its ordinary cache, so that copy is the quicker, if it has one.
workbox.routing.registerRoute(/\.wasm$/, async ({ request }) => {
  const usual = await fetch(request.url, { cache: "only-if-cached", mode: "same-origin" }).catch(() => null);
  return (usual?.ok && usual) || (await workbox.precaching.matchPrecache(request.url)) || fetch(request);
});
workbox.precaching.precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
workbox.core.clientsClaim();

// A new edition waits, complete, until the reader accepts it or has closed the book.
addEventListener("message", ({ data }) => data === "accept" && skipWaiting());
