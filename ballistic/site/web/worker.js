// Runs Python off the page's thread. Messages each way are JSON text; see ballistic/site/kernel.py.
//
// A worker named "snapshot" instead starts Python, keeps an image of its memory on this device, and ends. Later visits
// restore that image. Pyodide's snapshots are not a public API, so any failure leads to the plain start.
const here = (name) => new URL(name, import.meta.url).href;
const [WASM, CODE, SNAPSHOT] = ["VENDOR/pyodide.asm.wasm", "python.zip", "snapshot"].map(here);
const SHELF = `ballistic-snapshot-${here("../..")}`;

async function fetched(name) {
  const response = await fetch(here(name));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

// Pyodide would ask for its big files only once its scripts had loaded, and would wait for ever if the WebAssembly
// failed. So they are fetched here, at once, and handed over.
let loading;
const load = () =>
  (loading ??= Promise.all([
    WebAssembly.compileStreaming(fetch(WASM)),
    fetched(CODE),
    import("VENDOR/pyodide.js"),
    import("VENDOR/pyodide.asm.js"),
  ]));
const plainFetch = fetch;

async function startPyodide(options) {
  const [module, code, { loadPyodide }, { default: createPyodideModule }] = await load();
  const held = { [WASM]: "", [CODE]: code };
  self.fetch = async (url, ...rest) => (url in held ? new Response(held[url]) : plainFetch(url, ...rest));
  const failed = new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (_, imports) =>
      WebAssembly.instantiate(module, imports).then((instance) => ({ instance, module }), reject);
  });
  const settings = {
    indexURL: here("VENDOR/"),
    packageBaseUrl: here("VENDOR/"),
    stdLibURL: CODE,
    lockFileContents: { info: LOCK_INFO, packages: {} },
    createPyodideModule,
    stderr: console.error,
  };
  const pyodide = await Promise.race([loadPyodide({ ...settings, ...options }), failed]);
  pyodide.FS.mkdir("/zips");
  return [pyodide, pyodide.pyimport("ballistic.site.kernel")];
}

// The rest of the code is in other zips; see ballistic/site/bundle.py. The usual ones come once the first page has its
// answer, and the others only for a page that needs them.
const USUAL = ["combat", "apps"];
const ZIPS = [...USUAL, "companions", "arena", "league", "cells"];
const downloads = {};
// One that fails can be asked for again.
const download = (name) =>
  (downloads[name] ??= fetched(name).catch((error) => {
    delete downloads[name];
    throw Object.assign(error, { download: true });
  }));
const filesOf = (zip) => (zip === "companions" ? ["companions.zip", "companions.pickle"] : [`${zip}.zip`]);
const fetchZips = (needs) => Promise.all(ZIPS.filter((zip) => needs.includes(zip)).flatMap(filesOf).map(download));
const putZip = ({ FS }, zip, bytes) => FS.writeFile(`/zips/${zip}.zip`, bytes, { canOwn: true });

// For an import that the page did not foresee, as of the reader of house-rule files. An import cannot be put off.
function fetchNow(pyodide, zip) {
  const request = new XMLHttpRequest();
  request.open("GET", here(`${zip}.zip`), false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${zip}.zip: ${request.status}`);
  putZip(pyodide, zip, new Uint8Array(request.response));
}

const digest = async (bytes) => String(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)));

// Over half of the image is zeros, so only the blocks in use are stored. `map` has a 1 for each of those.
const BLOCK = 65536;
function squeezed(image) {
  const blocks = [];
  let map = "";
  for (let start = 0; start < image.length; start += BLOCK) {
    const block = image.subarray(start, start + BLOCK);
    const used = block.some(Boolean);
    if (used) blocks.push(block);
    map += Number(used);
  }
  return [new Blob(blocks), map];
}

function unsqueezed(bytes, map, size) {
  const image = new Uint8Array(size);
  let from = 0;
  for (let block = 0; block < map.length; block++) {
    if (map[block] === "1") image.set(bytes.subarray(from, (from += BLOCK)), block * BLOCK);
  }
  return image;
}

// Posting a buffer to nobody frees it; `transfer` does not in Chromium.
function free(...buffers) {
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(null, buffers);
  port2.close();
}

async function keepSnapshot() {
  const shelf = await caches.open(SHELF);
  if (await shelf.match(SNAPSHOT)) return;
  for (const old of await shelf.keys()) await shelf.delete(old);
  // Saved cars and fights need the room more.
  const { quota, usage } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < 200e6) return;
  // A failed download says nothing of snapshots, so the next visit tries again.
  if (!(await Promise.all([load(), download("combat.zip")]).catch(() => null))) return;
  const [pyodide, bridge] = await startPyodide({ _makeSnapshot: true });
  putZip(pyodide, "combat", await download("combat.zip"));
  bridge.warm_up();
  bridge.destroy();
  const image = pyodide.makeMemorySnapshot();
  const [blocks, map] = squeezed(image);
  const headers = { map, size: image.length, digest: await digest(await blocks.arrayBuffer()) };
  await shelf.put(SNAPSHOT, new Response(blocks, { headers }));
}

// An empty entry marks this edition's snapshot as tried, so that it is neither restored nor made again.
const giveUpSnapshot = () =>
  caches
    .open(SHELF)
    .then((shelf) => shelf.put(SNAPSHOT, new Response(null, { status: 204 })))
    .catch(() => {});

async function restore() {
  const kept = await self.caches?.match(SNAPSHOT, { cacheName: SHELF });
  if (kept?.status !== 200) return null;
  const blocks = new Uint8Array(await kept.arrayBuffer());
  const sum = digest(blocks);
  const image = unsqueezed(blocks, kept.headers.get("map"), Number(kept.headers.get("size")));
  if ((await sum) !== kept.headers.get("digest")) throw new Error("the snapshot is damaged");
  const python = await startPyodide({ _loadSnapshot: image });
  // Pyodide has copied the image, but would keep it too.
  free(blocks.buffer, image.buffer);
  self.restored = true;
  return python;
}

async function startPython() {
  const [python] = await Promise.all([
    restore().catch(async (error) => {
      console.warn("Starting Python afresh:", error);
      await giveUpSnapshot();
    }),
    load(),
  ]);
  return python ?? startPyodide();
}

async function start() {
  const starting = Promise.all([startPython(), fetched("edition.pickle")]);
  // The worker is named for what the first page needs.
  fetchZips(self.name.split(" ")).catch(() => {});
  const [[pyodide, { Bridge }], edition] = await starting;
  const bridge = Bridge((text) => postMessage(text), pyodide.toPy(edition), (zip) => fetchNow(pyodide, zip));
  return { pyodide, bridge };
}

const started = self.name === "snapshot" ? keepSnapshot().catch(giveUpSnapshot).finally(close) : start();
// The page may not be listening yet, so a failure waits for its first message.
started.catch(() => {});

function holdForLife(lock) {
  navigator.locks.request(lock, () => new Promise(() => postMessage(JSON.stringify({ kind: "holding", lock }))));
}

const added = new Set();
async function deliver(data) {
  const { pyodide, bridge } = await started;
  if (!data.needs) return bridge.receive(data);
  for (const zip of ZIPS.filter((zip) => data.needs.includes(zip) && !added.has(zip))) {
    const [code, tables] = await fetchZips([zip]);
    putZip(pyodide, zip, code);
    if (zip === "companions") bridge.add_companions(pyodide.toPy(tables));
    if (zip === "cells") bridge.add_controls();
    added.add(zip);
  }
}

// These zips come while the page goes on answering.
async function fetchMeanwhile(needs) {
  await fetchZips(needs);
  receive({ needs });
}

// Other chapters' code is fetched, and then imported a piece at a time, once the reader has been quiet for this many
// milliseconds.
const QUIET = 400;
let idle;
async function importAhead() {
  if (!USUAL.every((zip) => added.has(zip))) fetchMeanwhile(USUAL).catch(() => {});
  else if ((await started).bridge.import_ahead()) idle = setTimeout(importAhead);
}

async function fetchAsked(zip) {
  const problem = await fetchMeanwhile([...USUAL, zip]).then(() => "", String);
  receive(JSON.stringify({ kind: "fetched", problem }));
}

// In order, though one may wait for a download.
let delivered = Promise.resolve();
onmessage = ({ data }) => receive(data);

function receive(data) {
  if (data.lock) return holdForLife(data.lock);
  if (data.asked) return fetchAsked(data.asked);
  if (data.usual) data.needs.push(...USUAL);
  if (data.needs) fetchZips(data.needs).catch(() => {});
  delivered = delivered.then(async () => {
    clearTimeout(idle);
    try {
      await deliver(data);
      idle = setTimeout(importAhead, QUIET);
    } catch (error) {
      if (self.restored && !error.download) await giveUpSnapshot();
      postMessage(JSON.stringify({ kind: "failed", cause: String(error) }));
    }
  });
}
