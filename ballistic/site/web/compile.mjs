// Usage: node compile.mjs PYODIDE SOURCES OUT. Bytecode belongs to one Python, so the browser's own must write it.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, sources, out] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
// Tracebacks keep their lines, and lose their columns.
const pyodide = await loadPyodide({ env: { PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/sources", sources);
pyodide.mountNodeFS("/out", out);
try {
  pyodide.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
