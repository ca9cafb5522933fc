// Saved values, in IndexedDB. Two books on one origin keep apart, because the name holds the site's base path.
const name = `ballistic:${new URL("../..", import.meta.url).pathname}`;
// Fights are large, so only a page that has the tracker reads them.
const FIGHTS = "fights/";
const otherTabs = new BroadcastChannel(name);

const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

let connection;
async function values(mode) {
  connection ??= result(
    Object.assign(indexedDB.open(name, 1), { onupgradeneeded: (e) => e.target.result.createObjectStore("values") }),
  );
  return (await connection).transaction("values", mode).objectStore("values");
}

// With storage blocked there is nothing to read, and each save reports the cause.
export async function readAll(withFights) {
  try {
    const store = await values("readonly");
    const ranges = withFights ? [null] : [IDBKeyRange.upperBound(FIGHTS, true), IDBKeyRange.lowerBound(`${FIGHTS}\uffff`)];
    const read = async (range) => {
      const [keys, texts] = await Promise.all([result(store.getAllKeys(range)), result(store.getAll(range))]);
      return keys.map((key, index) => [key, texts[index]]);
    };
    return Object.fromEntries((await Promise.all(ranges.map(read))).flat());
  } catch {
    return {};
  }
}

let askedToPersist = false;

// Each change is [key, text, replacing]. Resolves to "" once all are stored, or to why none is.
export async function save(changes) {
  try {
    const store = await values("readwrite");
    const found = await Promise.all(changes.map(([key]) => result(store.get(key))));
    if (changes.some(([, , replacing], index) => (found[index] ?? null) !== replacing)) return "conflict";
    await new Promise((resolve, reject) => {
      store.transaction.oncomplete = resolve;
      store.transaction.onabort = () => reject(store.transaction.error);
      for (const [key, text] of changes) text === null ? store.delete(key) : store.put(text, key);
    });
  } catch (error) {
    return error?.name ?? "AbortError";
  }
  for (const [key, text] of changes) otherTabs.postMessage({ key, text });
  if (!askedToPersist) navigator.storage?.persist?.();
  askedToPersist = true;
  return "";
}

export function onStoredElsewhere(withFights, listener) {
  otherTabs.onmessage = ({ data }) => (withFights || !data.key.startsWith(FIGHTS)) && listener(data);
}
