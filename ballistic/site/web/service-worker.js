// Keeps one whole edition for use offline. The build puts Workbox above this, and the list of files in FILES.
workbox.core.setCacheNameDetails({ prefix: "ballistic" });
workbox.precaching.precacheAndRoute(FILES, { ignoreURLParametersMatching: [/./] });
workbox.core.clientsClaim();

// A new edition waits, complete, until the reader accepts it or has closed the book.
addEventListener("message", ({ data }) => data === "accept" && skipWaiting());
