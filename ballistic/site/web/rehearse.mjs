// Usage: node rehearse.mjs PYODIDE ZIPS WORK. Runs rehearse.py with only what a reader's page has to import from.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, zips, work] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const pyodide = await loadPyodide({ stdLibURL: `${zips}/python.zip` });
pyodide.mountNodeFS("/zips", zips);
pyodide.mountNodeFS("/rehearsal", work);
try {
  pyodide.runPython(readFileSync(new URL("rehearse.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
