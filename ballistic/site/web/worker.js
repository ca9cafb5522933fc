// Runs Python off the page's thread. Messages each way are JSON text; see ballistic/browser/bridge.py.
import { loadPyodide } from "VENDOR/pyodide.js";
import createPyodideModule from "VENDOR/pyodide.asm.js";

const indexURL = new URL("VENDOR/", import.meta.url).href;

async function fetched(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

// Pyodide only logs a WebAssembly file that fails to load, and then waits for ever.
const wasmFailed = new Promise((_, reject) => {
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...args) => instantiate(...args).catch(reject);
});

async function start() {
  const companions = self.name === "companions";
  const [pyodide, code, ...packs] = await Promise.all([
    loadPyodide({
      indexURL,
      createPyodideModule,
      stdLibURL: new URL("python.zip", import.meta.url).href,
      lockFileContents: { info: LOCK_INFO, packages: {} },
      packageBaseUrl: indexURL,
      stderr: console.error,
    }),
    companions && fetched("companions.zip"),
    ...["edition.pickle", ...(companions ? ["companions.pickle"] : [])].map(fetched),
  ]);
  const { Bridge, add_code } = pyodide.pyimport("ballistic.browser.bridge");
  if (code) {
    pyodide.FS.writeFile("/companions.zip", code);
    add_code("/companions.zip");
  }
  return Bridge((text) => postMessage(text), pyodide.toPy(packs)).receive;
}

const started = Promise.race([start(), wasmFailed]);
// The page may not be listening yet, so a failure waits for its first message.
started.catch(() => {});

function holdForLife(lock) {
  navigator.locks.request(lock, () => new Promise(() => postMessage(JSON.stringify({ kind: "holding", lock }))));
}

onmessage = async ({ data }) => {
  if (data.lock) return holdForLife(data.lock);
  try {
    (await started)(data);
  } catch (error) {
    postMessage(JSON.stringify({ kind: "failed", cause: String(error) }));
  }
};
