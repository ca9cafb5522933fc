// Fills the offline copy once the page has its answer, says when that is done, and offers any new edition.
import { answered } from "./page.js";

const root = new URL("../..", import.meta.url);
const badge = document.getElementById("offline");
const offer = document.getElementById("new-edition");

async function keep() {
  const workers = navigator.serviceWorker;
  if (workers.controller) badge.dataset.state = "ready";
  // Downloads must not compete with Python's start.
  await answered;
  await new Promise((resolve) => setTimeout(resolve, 500));
  const registration = await workers.register(new URL("service-worker.js", root), { updateViaCache: "none" });
  let current = registration.active;
  let accepted = false;
  if (window.ballisticWorker) {
    workers.ready.then(() => new Worker(new URL("worker.js", import.meta.url), { type: "module", name: "snapshot" }));
  }

  function report() {
    badge.dataset.state = registration.active ? "ready" : registration.installing || registration.waiting ? "saving" : "failed";
    // Another tab may have accepted it. This one is left alone, since it may be in mid-fight.
    offer.hidden = !(current && (registration.waiting || registration.active !== current));
    current ??= registration.active;
  }
  function watch() {
    registration.installing?.addEventListener("statechange", () => setTimeout(report));
    report();
  }
  registration.addEventListener("updatefound", watch);
  watch();
  // A browser looks for a new edition whenever it loads a page, and a swap is not a load.
  document.addEventListener("turned", () => {
    report();
    setTimeout(() => registration.update().catch(() => {}), 1000);
  });

  workers.addEventListener("controllerchange", () => (accepted ? location.reload() : report()));
  offer.querySelector(".primary").onclick = () => {
    accepted = true;
    if (registration.waiting) registration.waiting.postMessage("accept");
    else location.reload();
  };
  offer.querySelector(".later").onclick = () => (offer.hidden = true);
  addEventListener("online", () => registration.active || keep(), { once: true });
}

// Saved cars and fights are not touched.
document.getElementById("reset-offline").onclick = async () => {
  // With no network, the copy is all that there is.
  if (!(await fetch(new URL("service-worker.js", root), { cache: "no-store" }).catch(() => null))?.ok) {
    return alert("The book cannot be reached, so the offline copy was kept.");
  }
  const registration = await navigator.serviceWorker?.getRegistration(root);
  if (registration?.scope === root.href) await registration.unregister();
  for (const name of (await self.caches?.keys()) ?? []) if (name.endsWith(root.href)) await caches.delete(name);
  location.reload();
};

keep().catch(() => (badge.dataset.state = navigator.serviceWorker?.controller ? "ready" : "failed"));
