// Turns the page in place, so that Python lives on. The document gets "turned" once a new page is in it, and
// "followed" when the address brings other inputs for the same page.
import "VENDOR/swup.js";
import { enter, here, isHeld, keepRecords, push, readFragment } from "./address.js";
import { elementAt, goToSpot, noteSpot } from "./spot.js";

const html = document.documentElement;
const root = new URL("../..", import.meta.url);
const tell = (name) => document.dispatchEvent(new Event(name));
let path = location.pathname;
// Some hosts redirect "speed.html" to "speed", and "index.html" to its folder.
const pageOf = (address) => address.split("?")[0].replace(/(\/index)?\.html$|\/$/, "");
const isShown = (url) => url.origin === location.origin && pageOf(url.pathname) === pageOf(path);

// Only a page that names the same runtime can be swapped in. One with scripts of its own names none.
const canSwap = () => Boolean(html.dataset.runtime) && html.dataset.python !== "failed";
const isPage = (url) => url.href.startsWith(root.href) && url.pathname.endsWith(".html");

const swup = new Swup({
  containers: ["#main"],
  animationSelector: false,
  // The browser's cache and the offline copy already do this, and know when a page is stale.
  cache: false,
  requestHeaders: {},
  // Clicks are sorted below.
  linkSelector: ":not(*)",
  resolveUrl: pageOf,
  skipPopStateHandling: () => false,
});

// An address that outlives its page's, since a swap changes what a relative one means.
function pin(links) {
  for (const link of links) link.setAttribute("href", link.href);
}
pin(document.querySelectorAll(".masthead a, link[rel*=icon], link[rel=manifest]"));

swup.hooks.on("visit:start", (visit) => {
  Object.assign(visit.animation, { animate: false, wait: true });
  if (here.leaving) return;
  noteSpot();
  pin(document.querySelectorAll("#main a[href], #contents a"));
  here.leaving = true;
});

function loadWhole(visit) {
  if (!visit.history.popstate) return visit.ignore();
  visit.abort();
  location.reload();
}
swup.hooks.on("page:load", (visit, { page }) => {
  if (!canSwap() || !page.html.includes(`data-runtime="${html.dataset.runtime}"`)) loadWhole(visit);
});
swup.hooks.before("visit:fail", (visit) => visit.history.popstate && location.reload());

swup.hooks.on("content:replace", (visit) => {
  path = location.pathname;
  document.getElementById("contents").replaceChildren(...visit.to.document.getElementById("contents").childNodes);
  enter(visit.history.popstate || visit.meta.again ? history.state : null);
  tell("turned");
});
swup.hooks.replace("content:scroll", () => {
  goToSpot({ moveFocus: true, swapped: true });
  document.getElementById("announcer").textContent = document.title;
});

function jump(section) {
  noteSpot();
  push(section);
  goToSpot({ moveFocus: true });
}

// `rule.html#label` only forwards, so it is skipped where this page knows the way.
function destination(link) {
  const url = new URL(link.href);
  if (url.pathname !== `${root.pathname}rule.html`) return url;
  const label = url.hash.slice(1);
  const rules = JSON.parse(document.getElementById("rule-pages")?.textContent ?? "{}");
  if (Object.hasOwn(rules, label)) return new URL(rules[label] + url.hash, root.origin + path);
  return link.matches(".headerlink") && elementAt(label) ? new URL(path + url.hash, root) : url;
}

document.addEventListener("click", (event) => {
  const link = event.target.closest("a[href]");
  const modified = event.button || event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  if (!(link instanceof HTMLAnchorElement) || modified || event.defaultPrevented || link.matches("[download], [target]")) return;
  const url = destination(link);
  const { inputs, section } = readFragment(url.hash);
  if (isShown(url) && !here.leaving) {
    if (inputs || (url.search && url.search !== location.search)) return;
    event.preventDefault();
    jump(section);
  } else if (isPage(url) && canSwap()) {
    event.preventDefault();
    swup.navigate(url.href, { history: isHeld() && !here.leaving ? "replace" : "push" });
  }
});

// While a screen shows a button of this class, the page holds a history entry, and the browser's Back taps it.
const backButton = () => document.querySelector("[data-live] .goes-back");
let dropping = false;

function holdBack() {
  const settled = document.querySelector("[data-live]") && !document.querySelector("[data-start][aria-busy]");
  if (here.leaving || dropping || !settled || Boolean(backButton()) === isHeld()) return;
  if (isHeld()) {
    dropping = true;
    history.back();
  } else {
    noteSpot();
    push(here.section, true);
  }
}
// A panel is still marked busy as it paints.
document.addEventListener("painted", () => queueMicrotask(holdBack));

addEventListener("popstate", ({ state }) => {
  const dropped = dropping;
  dropping = false;
  if (here.leaving || !isShown(location)) return;
  const { stay } = here;
  const wasHeld = isHeld();
  noteSpot();
  enter(state, true);
  if (here.stay === stay && (wasHeld || isHeld()) && state) {
    if (wasHeld && !dropped) backButton()?.click();
    holdBack();
  } else if (here.stay !== stay && !here.stay.inputs && canSwap()) {
    // Back from a link to before any input: only the page itself has its examples.
    swup.navigate(location.href, { history: "replace", meta: { again: true } });
  } else {
    if (here.stay !== stay) tell("followed");
    goToSpot({ moveFocus: true });
  }
});

addEventListener("pagehide", () => {
  if (!here.leaving) noteSpot();
  keepRecords();
});
// Swup has let go of a page that it left by a full load.
addEventListener("pageshow", ({ persisted }) => persisted && here.leaving && location.reload());

history.scrollRestoration = "manual";
// A reader on a slow line may have scrolled already.
if (here.spot.top !== undefined || here.section || here.stay.inputs) goToSpot({ moveFocus: false });
