// Saved values, in IndexedDB. Two books on one origin keep apart, because the name holds the site's base path.
const PREFIX = "ballistic:";
const name = PREFIX + new URL("../..", import.meta.url).pathname;
// Fights and leagues are large, so only a page that needs fights reads them.
const [FIGHTS, LEAGUES] = ["fights/", "leagues/"];
const smallThings = () => [
  IDBKeyRange.upperBound(FIGHTS, true),
  IDBKeyRange.bound(`${FIGHTS}\uffff`, LEAGUES),
  IDBKeyRange.lowerBound(`${LEAGUES}\uffff`),
];
const otherTabs = new BroadcastChannel(name);

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

function open(name) {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => request.result.createObjectStore("values");
  return result(request);
}

let connection;
async function connect() {
  const database = await open(name);
  database.onclose = database.onversionchange = () => {
    database.close();
    connection = null;
  };
  return database;
}

// Safari drops a background tab's connection, and does not always say so. A failure gets one more try on a new one.
async function withStore(mode, work) {
  for (const again of [false, true]) {
    const used = (connection ??= connect());
    try {
      return await work((await used).transaction("values", mode).objectStore("values"), again);
    } catch (error) {
      if (connection === used) connection = null;
      used.then((database) => database.close()).catch(() => {});
      if (again) throw error;
    }
  }
}

async function entries(store, ranges) {
  const read = async (range) => {
    const [keys, texts] = await Promise.all([result(store.getAllKeys(range)), result(store.getAll(range))]);
    return keys.map((key, index) => [key, texts[index]]);
  };
  return Object.fromEntries((await Promise.all(ranges.map(read))).flat());
}

const causeOf = (error) => error?.name ?? "AbortError";

// Why the last reading failed, so that its empty result is not taken for an empty store.
export let unreadable = "";

export async function readAll(withFights) {
  try {
    const ranges = withFights ? [null] : smallThings();
    const values = await withStore("readonly", (store) => entries(store, ranges));
    unreadable = "";
    return values;
  } catch (error) {
    unreadable = causeOf(error);
    return {};
  }
}

// The check and the writes are one transaction.
async function write(changes, store, again) {
  const found = await Promise.all(changes.map(async ([key]) => (await result(store.get(key))) ?? null));
  // The first try may have gone through just before its connection dropped.
  if (again && changes.every(([, text], index) => found[index] === text)) return "";
  if (changes.some(([, , replacing], index) => found[index] !== replacing)) return "conflict";
  try {
    for (const [key, text] of changes) text === null ? store.delete(key) : store.put(text, key);
  } catch (error) {
    store.transaction.abort();
    throw error;
  }
  return new Promise((resolve, reject) => {
    store.transaction.oncomplete = () => resolve("");
    store.transaction.onabort = () => reject(store.transaction.error);
  });
}

let savedBefore = false;

// Each change is [key, text, replacing]. Resolves to "" once all are stored, or to why none is.
export async function save(changes) {
  const problem = await withStore("readwrite", (store, again) => write(changes, store, again)).catch(causeOf);
  if (problem) return problem;
  otherTabs.postMessage(changes.map(([key, text]) => [key, text]));
  if (!savedBefore) {
    navigator.storage?.persist?.();
    if (inSafari()) setTimeout(warnOfSafari);
  }
  savedBefore = true;
  return "";
}

export function onStoredElsewhere(withFights, listener) {
  otherTabs.onmessage = ({ data }) => {
    const wanted = data.filter(([key]) => withFights || !(key.startsWith(FIGHTS) || key.startsWith(LEAGUES)));
    if (wanted.length) listener({ texts: Object.fromEntries(wanted) });
  };
}

// Every browser on an iPhone is Safari underneath. A Home Screen app is spared its clearing of storage.
const inSafari = () =>
  /AppleWebKit/.test(navigator.userAgent) &&
  !/Chrome|Android|Linux/.test(navigator.userAgent) &&
  !(navigator.standalone || matchMedia("(display-mode: standalone)").matches);

function warnOfSafari() {
  const dismissed = `${name} safari-note`;
  if (localStorage?.getItem(dismissed)) return;
  const note = document.getElementById("safari-note");
  note.hidden = false;
  note.querySelector("a").href = new URL("../../rule.html#your-saves", import.meta.url);
  note.onclick = ({ target }) => {
    if (!target.closest("a, button")) return;
    note.hidden = true;
    localStorage?.setItem(dismissed, "dismissed");
  };
}

// What the stores at this origin's other paths hold, by path. One that cannot be read is left out.
async function elsewhere() {
  const found = {};
  for (const other of (await indexedDB.databases?.()) ?? []) {
    if (!other.name.startsWith(PREFIX) || other.name === name) continue;
    const database = await open(other.name).catch(() => null);
    try {
      found[other.name.slice(PREFIX.length)] = await entries(database.transaction("values").objectStore("values"), [null]);
    } catch {}
    database?.close();
  }
  return found;
}

// Answers `Host.ask_browser`.
export async function aboutStorage(persist) {
  const promise = persist ? navigator.storage?.persist?.() : navigator.storage?.persisted?.();
  return {
    persisted: Boolean(await promise?.catch(() => false)),
    safari: inSafari(),
    elsewhere: await elsewhere().catch(() => ({})),
  };
}
