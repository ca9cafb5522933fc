// Usage: node compile.mjs PYODIDE SOURCES OUT. Bytecode belongs to one Python, so the browser's own must write it.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, sources, out] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const pyodide = await loadPyodide({
  // Python starts from the sources, stand-ins and all, so it loads just what it will in the browser.
  fsInit(FS) {
    FS.mkdir("/sources");
    FS.mount(FS.filesystems.NODEFS, { root: sources }, "/sources");
  },
  // Tracebacks keep their lines, and lose their columns.
  env: { PYTHONPATH: "/sources", PYTHONNODEBUGRANGES: "1", PYTHONDONTWRITEBYTECODE: "1" },
});
pyodide.mountNodeFS("/out", out);
try {
  pyodide.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
