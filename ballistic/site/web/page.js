// Joins each page's calculators to the visit's one worker. It carries messages, and holds no rule.
import { here, keepInputs } from "./address.js";
import { drawCharts } from "./charts.js";
import { markHouseRules, readerMarks } from "./marks.js";
import { Model } from "./model.js";
import panel from "./panel.js";
import { linkedPlaces } from "./spot.js";
import { aboutStorage, onStoredElsewhere, readAll, save, unreadable } from "./store.js";

const html = document.documentElement;
const worker = window.ballisticWorker;
const post = (kind, message) => worker?.postMessage(JSON.stringify({ kind, ...message }));
const isBusy = (el) => el.hasAttribute("aria-busy");

// The page in the window, and the one that Python has open. They differ until the one that was left has its answers.
let shown;
let served;
let pages = 0;

class Page {
  number = ++pages;
  address = location.href.split("#")[0];
  stay = here.stay;
  needs = document.getElementById("main").dataset.needs.split(" ");
  rules = JSON.parse(document.getElementById("rule-pages")?.textContent ?? "{}");
  places = [...document.querySelectorAll("[data-start]")];
  models = this.places.map(() => new Model((id, data) => this.post("comm_msg", { id, data })));
  waiting = new Set(this.places);
  states = new Map();
  following = 0;
  finished = new Promise((resolve) => (this.finish = resolve));
  opened = new Promise((resolve) => (this.open = resolve));

  post(kind, message) {
    if (this === served) post(kind, message);
  }

  get done() {
    return this !== shown && !this.places.some(isBusy);
  }

  // One at a time, so that the calculator in use answers before the others are even imported.
  nextToShow() {
    const el = [...this.waiting].find(isBusy) ?? (this === shown && [...this.waiting][0]);
    return this.waiting.delete(el) ? { place: this.places.indexOf(el), ...JSON.parse(el.dataset.start) } : null;
  }

  // The example is not the answer to a link, nor under house rules.
  hideExamples(marks) {
    const linked = linkedPlaces(this.stay.inputs);
    const keys = new URLSearchParams(this.stay.inputs);
    const all = marks.switches.length || marks.overlay || keys.has("rules") || keys.has("file") || (this.stay.inputs && !linked.length);
    for (const el of all ? this.places : linked) el.setAttribute("aria-busy", "true");
  }
}

// Resolves once Python has answered, or has failed. Downloads wait for it.
let noteAnswered;
export const answered = new Promise((resolve) => (noteAnswered = resolve));

// Each message has its page's number, so a late one reaches only the page that was left.
const openPages = new Map();
const pageHandlers = {
  comm_open: (page, { id, data }) => page.states.set(id, data.state),
  comm_msg: (page, { id, data }) => page.models.find((model) => model.id === id)?.receive(data),
  comm_close: (page, { id }) => page.states.delete(id),
  ready: (page) => {
    for (const number of openPages.keys()) if (number < page.number) openPages.delete(number);
    page.open();
    if (!page.places.length) noteAnswered();
  },
  display: (page, { place, id }) => {
    page.models[place].open(id, page.states.get(id));
    const next = page.nextToShow();
    if (next) page.post("show", next);
  },
  link: (page, { fragment, marks }) => {
    if (page === shown) markHouseRules(marks);
    if (fragment !== undefined && !page.following) keepInputs(page.stay, fragment);
  },
  followed: (page) => page.following--,
};

const handlers = {
  save: async ({ ticket, changes }) => {
    html.toggleAttribute("data-saving", true);
    const problem = await save(changes);
    if (!problem) noteStored(Object.fromEntries(changes));
    post("saved", { ticket, problem, left: served !== shown });
  },
  ask_browser: async ({ ticket, persist }) => post("browser", { ticket, facts: await aboutStorage(persist) }),
  fetch: ({ add }) => worker.postMessage({ asked: add }),
  all_saved: () => html.removeAttribute("data-saving"),
  failed: ({ cause }) => fail(cause),
  holding: ({ lock }) => navigator.locks.request(lock, () => fail("the worker was stopped")),
};

function receive({ data }) {
  const { kind, page, ...message } = JSON.parse(data);
  if (kind in handlers) handlers[kind](message);
  else pageHandlers[kind](openPages.get(page), message);
  if (served?.done) served.finish();
}

// The reader's own house rules, so that a page can be marked before Python has opened it.
let ownMarks;
function noteStored(texts) {
  if ("house-rules" in texts) ownMarks = readerMarks(texts);
}

let hasFights = false;
async function loadStore(withFights) {
  const stored = await readAll(withFights);
  hasFights = withFights;
  ownMarks = readerMarks(stored);
  post("load", { stored, unreadable });
  onStoredElsewhere(withFights, (change) => {
    noteStored(change.texts);
    post("stored", change);
  });
}

// A download that an import waits for may bypass the offline copy, so with one, the usual zips come first.
const askForZips = ({ needs }) => worker?.postMessage({ needs, usual: Boolean(navigator.serviceWorker?.controller) });

async function serve(page) {
  if (page.done) return;
  const withFights = hasFights || page.needs.includes("fights");
  // A store that could not be read is tried again for each page.
  if (withFights !== hasFights || (unreadable && served)) await loadStore(withFights);
  askForZips(page);
  served = page;
  openPages.set(page.number, page);
  const { number, address, rules } = page;
  post("open", { number, address, rules, fragment: page.stay.inputs, first: page.nextToShow() });
  if (!page.done) await page.finished;
}

let loaded;
let serving;
function arrive() {
  const page = (shown = new Page());
  if (served?.done) served.finish();
  page.places.forEach((el, place) => panel.render({ model: page.models[place], el }));
  if (!loaded) askForZips(page);
  loaded ??= loadStore(page.needs.includes("fights"));
  loaded.then(() => {
    if (page !== shown) return;
    markHouseRules(ownMarks);
    page.hideExamples(ownMarks);
  });
  serving = (serving ?? loaded).then(() => serve(page));
}

// Until Python has taken up the new inputs, what it says of the address is about the old ones.
function follow() {
  const page = shown;
  const fragment = here.stay.inputs;
  page.stay = here.stay;
  page.following++;
  page.opened.then(() => page.post("follow", { fragment }));
}

function fail(cause) {
  console.warn("Ballistic's calculators stopped:", cause);
  html.dataset.python = "failed";
  noteAnswered();
  for (const el of shown.places) {
    const notice = document.getElementById("python-failed").content.cloneNode(true);
    el.querySelector(".alerts")?.replaceChildren(notice);
    el.querySelector("[data-live] .badge")?.replaceChildren("Stopped");
    el.firstElementChild.removeAttribute("data-live");
    for (const control of el.querySelectorAll("form :is(input, select, button)")) control.disabled = true;
  }
  document.dispatchEvent(new Event("painted"));
  document.querySelector("[data-stay-awake]")?.closest("[data-start]").scrollIntoView();
}

arrive();
drawCharts();
// A promise that held the event would keep the first page for the whole visit.
document.addEventListener("painted", () => noteAnswered(), { once: true });
document.addEventListener("followed", follow);
document.addEventListener("turned", arrive);
if (!worker || worker.failed) fail("the worker did not start");
else {
  worker.onerror = (event) => fail(event.message ?? "the worker did not start");
  worker.onmessage = receive;
  // A killed worker says nothing, but its lock comes free.
  if (navigator.locks) worker.postMessage({ lock: crypto.randomUUID() });
}
