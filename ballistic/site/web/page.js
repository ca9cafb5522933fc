// Joins a page's calculators to the worker. It carries messages, and holds no rule.
import { drawCharts } from "./charts.js";
import { markHouseRules, readerMarks } from "./marks.js";
import { Model } from "./model.js";
import panel from "./panel.js";
import { aboutStorage, onStoredElsewhere, readAll, save, unreadable } from "./store.js";

const html = document.documentElement;
const places = [...document.querySelectorAll("[data-start]")];
const fragment = () => location.hash.slice(1);
const hasTracker = places.some((el) => ["fight", "saves"].includes(el.firstElementChild.dataset.calculator));
const stored = readAll(hasTracker);

if (places.length) connect(window.ballisticWorker);
else stored.then((values) => markHouseRules(readerMarks(values)));

async function connect(worker) {
  const post = (kind, message) => worker.postMessage(JSON.stringify({ kind, ...message }));
  const models = places.map(() => new Model((id, data) => post("comm_msg", { id, data })));
  const opened = new Map();
  // One at a time, so that the calculator in use answers before the others are even imported.
  const waiting = new Set(places);
  function showNext() {
    const el = [...waiting].find((el) => el.hasAttribute("aria-busy")) ?? [...waiting][0];
    if (waiting.delete(el)) post("show", { place: places.indexOf(el), ...JSON.parse(el.dataset.start) });
  }
  const handlers = {
    comm_open: ({ id, data }) => opened.set(id, data.state),
    display: ({ place, id }) => {
      models[place].open(id, opened.get(id));
      showNext();
    },
    ready: showNext,
    comm_msg: ({ id, data }) => models.find((model) => model.id === id)?.receive(data),
    comm_close: ({ id }) => opened.delete(id),
    save: async ({ ticket, changes }) => {
      html.toggleAttribute("data-saving", true);
      post("saved", { ticket, problem: await save(changes) });
    },
    ask_browser: async ({ ticket, persist }) => post("browser", { ticket, facts: await aboutStorage(persist) }),
    all_saved: () => html.removeAttribute("data-saving"),
    link: ({ fragment, marks }) => {
      markHouseRules(marks);
      if (fragment) mirror(fragment);
    },
    failed: ({ cause }) => fail(cause),
    holding: ({ lock }) => navigator.locks.request(lock, () => fail("the worker was stopped")),
  };
  places.forEach((el, place) => panel.render({ model: models[place], el }));
  drawCharts();
  const linked = showLinked();
  if (!worker || worker.failed) return fail("the worker did not start");
  worker.onerror = (event) => fail(event.message ?? "the worker did not start");
  worker.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    handlers[message.kind](message);
  };

  // A killed worker says nothing, but its lock comes free. Other pages go without: a lock bars the back-forward cache.
  if (hasTracker && navigator.locks) worker.postMessage({ lock: crypto.randomUUID() });
  const values = await stored;
  const marks = readerMarks(values);
  markHouseRules(marks);
  // The example is not the answer to a link, nor under house rules.
  for (const el of marks.switches.length || marks.overlay ? places : linked) el.setAttribute("aria-busy", "true");
  post("open", {
    page: location.href.split("#")[0],
    fragment: fragment(),
    stored: values,
    unreadable,
    rules: JSON.parse(document.getElementById("rule-pages").textContent),
  });
  onStoredElsewhere(hasTracker, (change) => post("stored", change));
  addEventListener("hashchange", () => showLinked().length && post("follow", { fragment: fragment() }));
}

// The calculators that the address speaks of. The first is scrolled to.
function showLinked() {
  if (!fragment().includes("=")) return [];
  const names = [...new URLSearchParams(fragment()).keys()].map((key) => key.split(".")[0]);
  const linked = names.flatMap((name) => places.filter((el) => el.firstElementChild.dataset.calculator === name));
  linked[0]?.scrollIntoView();
  return names.includes("rules") || names.includes("file") || !linked.length ? places : linked;
}

// Safari refuses more than 100 changes of address in 30 seconds. A burst is let through at once, so that a reload
// straight after an edit still finds it, and only a longer run is slowed.
const [BURST, GAP] = [35, 500];
let paidUntil = 0;
let delayed;
function mirror(fragment) {
  clearTimeout(delayed);
  const now = performance.now();
  const wait = paidUntil - now - BURST * GAP;
  if (wait > 0) {
    delayed = setTimeout(mirror, wait + 1, fragment);
    return;
  }
  paidUntil = Math.max(paidUntil, now) + GAP;
  history.replaceState(null, "", `#${fragment}`);
}
addEventListener("hashchange", () => clearTimeout(delayed));

function fail(cause) {
  console.warn("Ballistic's calculators stopped:", cause);
  html.dataset.python = "failed";
  document.dispatchEvent(new Event("painted"));
  for (const el of places) {
    const notice = document.getElementById("python-failed").content.cloneNode(true);
    el.querySelector(".alerts")?.replaceChildren(notice);
    el.querySelector("[data-live] .badge")?.replaceChildren("Stopped");
    el.firstElementChild.removeAttribute("data-live");
    for (const control of el.querySelectorAll("form :is(input, select, button)")) control.disabled = true;
    if (el.querySelector("[data-stay-awake]")) el.scrollIntoView();
  }
}
