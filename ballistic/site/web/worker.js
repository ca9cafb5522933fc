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
  return [pyodide, pyodide.pyimport("ballistic.site.kernel")];
}

const digest = async (bytes) => String(new Uint8Array(await crypto.subtle.digest("SHA-256", bytes)));

async function keepSnapshot() {
  const shelf = await caches.open(SHELF);
  if (await shelf.match(SNAPSHOT)) return;
  for (const old of await shelf.keys()) await shelf.delete(old);
  // Saved cars and fights need the room more.
  const { quota, usage } = (await navigator.storage?.estimate?.()) ?? {};
  if (quota - usage < 200e6) return;
  // A failed download says nothing of snapshots, so the next visit tries again.
  if (!(await load().catch(() => null))) return;
  const [pyodide, bridge] = await startPyodide({ _makeSnapshot: true });
  bridge.warm_up();
  bridge.destroy();
  const image = pyodide.makeMemorySnapshot();
  await shelf.put(SNAPSHOT, new Response(image, { headers: { digest: await digest(image) } }));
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
  const image = await kept.arrayBuffer();
  // Nothing is answered from a damaged image, but checking it need not hold up the restoring.
  const [sum, python] = await Promise.all([digest(image), startPyodide({ _loadSnapshot: image })]);
  if (sum !== kept.headers.get("digest")) throw new Error("the snapshot is damaged");
  // Pyodide has copied the image, but would keep it too. Posting it to nobody frees it; `transfer` does not in Chromium.
  const { port1, port2 } = new MessageChannel();
  port1.postMessage(null, [image]);
  port2.close();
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

// The other games, the arena and the league come only for a page that needs them. The worker is named for them if the first page does.
let companions;
const fetchCompanions = () => (companions ??= Promise.all(["companions.zip", "companions.pickle"].map(fetched)));
if (self.name === "companions") fetchCompanions().catch(() => {});
const zips = {};
const fetchZip = (name) => (zips[name] ??= fetched(`${name}.zip`));
if (self.name === "arena") fetchZip("arena").catch(() => {});

async function start() {
  const [[pyodide, { Bridge }], edition] = await Promise.all([startPython(), fetched("edition.pickle")]);
  return { pyodide, bridge: Bridge((text) => postMessage(text), pyodide.toPy(edition)) };
}

const started = self.name === "snapshot" ? keepSnapshot().catch(giveUpSnapshot).finally(close) : start();
// The page may not be listening yet, so a failure waits for its first message.
started.catch(() => {});

function holdForLife(lock) {
  navigator.locks.request(lock, () => new Promise(() => postMessage(JSON.stringify({ kind: "holding", lock }))));
}

const added = new Set();
const failedDownload = (error) => Promise.reject(Object.assign(error, { download: true }));
async function deliver(data) {
  const { pyodide, bridge } = await started;
  if (!data.add) return bridge.receive(data);
  if (added.has(data.add)) return;
  if (data.add !== "companions") {
    pyodide.FS.writeFile(`/${data.add}.zip`, await fetchZip(data.add).catch(failedDownload));
    bridge[`add_${data.add}`](`/${data.add}.zip`);
  } else {
    const [code, tables] = await fetchCompanions().catch(failedDownload);
    pyodide.FS.writeFile("/companions.zip", code);
    bridge.add_companions("/companions.zip", pyodide.toPy(tables));
  }
  added.add(data.add);
}

// Other chapters' code is imported a piece at a time, once the reader has been quiet for this many milliseconds.
const QUIET = 400;
let idle;
async function importAhead() {
  if ((await started).bridge.import_ahead()) idle = setTimeout(importAhead);
}

// What Python asks for comes while the page goes on answering. If it fails, it can be asked for again.
async function fetchAsked(add) {
  let problem = "";
  try {
    await fetchZip(add);
    onmessage({ data: { add } });
  } catch (error) {
    delete zips[add];
    problem = String(error);
  }
  onmessage({ data: JSON.stringify({ kind: "fetched", problem }) });
}

// In order, though one may wait for a download.
let delivered = Promise.resolve();
onmessage = ({ data }) => {
  if (data.lock) return holdForLife(data.lock);
  if (data.asked) return fetchAsked(data.add);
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
};
