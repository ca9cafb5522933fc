// The address and the history entry of the page on show. The fragment holds the page's inputs, and `at=` its section.
//
// A history entry can be written only while it is current, and an answer may come after the reader has left. So an
// entry holds just two keys into `records`: its `spot` on the page, and its `stay`, which has the inputs and is shared
// by the entries that jumps within the page add.
const SHELF = `ballistic-history:${new URL("../..", import.meta.url).pathname}`;
// Browsers keep 50 or 100 entries, and each has up to two records.
const MOST_RECORDS = 200;
const records = readRecords();
const newKey = () => Math.random().toString(36).slice(2);
let entry;

// `section` is as the address spells it. `leaving` is set while the address is already the next page's.
export const here = { stay: null, spot: null, section: "", leaving: false };

function readRecords() {
  try {
    return new Map(JSON.parse(sessionStorage.getItem(SHELF)));
  } catch {
    return new Map();
  }
}

export function keepRecords() {
  try {
    sessionStorage.setItem(SHELF, JSON.stringify([...records]));
  } catch {
    // The address still has the inputs.
  }
}

function record(key) {
  const found = records.get(key) ?? {};
  records.delete(key);
  records.set(key, found);
  if (records.size > MOST_RECORDS) records.delete(records.keys().next().value);
  return found;
}

export function readFragment(hash) {
  if (!hash.includes("=")) return { inputs: "", section: hash.slice(1) };
  const pairs = hash.slice(1).split("&");
  const section = pairs.find((pair) => pair.startsWith("at="))?.slice(3) ?? "";
  return { inputs: pairs.filter((pair) => !pair.startsWith("at=")).join("&"), section };
}

function address() {
  const { stay, section } = here;
  const fragment = stay.inputs && section ? `${stay.inputs}&at=${section}` : stay.inputs || section;
  return location.pathname + location.search + (fragment && `#${fragment}`);
}

// Takes up the browser's current entry. `known` is its state, if the reader has been at it before.
export function enter(known, samePage = false) {
  const { inputs, section } = readFragment(location.hash);
  const stay = samePage && !inputs ? entry.stay : newKey();
  entry = known?.stay ? { stay: known.stay, spot: known.spot, held: known.held } : { stay, spot: newKey() };
  Object.assign(here, { stay: record(entry.stay), spot: record(entry.spot), section, leaving: false });
  here.stay.inputs ??= inputs;
  write();
}

// Adds an entry within the page. One that is `held` is there for a screen's Back button.
export function push(section, held = false) {
  const replace = entry.held || (!held && section === here.section);
  entry = { stay: entry.stay, spot: newKey(), held: held || entry.held };
  Object.assign(here, { spot: record(entry.spot), section });
  if (replace) write();
  else history.pushState(entry, "", address());
}

export const isHeld = () => Boolean(entry.held);

export function keepInputs(stay, inputs) {
  if (stay.inputs === inputs) return;
  stay.inputs = inputs;
  if (stay !== here.stay) return;
  // The address is now that of an answer, and should open at it.
  here.section = "";
  writeSoon();
}

let delayed;
function write() {
  clearTimeout(delayed);
  if (!here.leaving) history.replaceState(entry, "", address());
}

// Safari refuses more than 100 changes of address in 30 seconds. A burst is let through at once, so that a reload
// straight after an edit still finds it, and only a longer run is slowed.
const [BURST, GAP] = [25, 600];
let paidUntil = 0;
function writeSoon() {
  clearTimeout(delayed);
  const now = performance.now();
  const wait = paidUntil - now - BURST * GAP;
  if (wait > 0) {
    delayed = setTimeout(writeSoon, wait + 1);
    return;
  }
  paidUntil = Math.max(paidUntil, now) + GAP;
  write();
}

// The records are saved only as the tab leaves the book, so after a crash the address is the fresher.
if (records.has(history.state?.stay)) delete records.get(history.state.stay).inputs;
enter(history.state);
