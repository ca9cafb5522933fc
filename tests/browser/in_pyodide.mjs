// Usage: node in_pyodide.mjs PYODIDE FOLDER SCRIPT. Runs SCRIPT with only the bundle in FOLDER to import from.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [runtime, folder, script] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const pyodide = await loadPyodide({ stdLibURL: `${folder}/python.zip` });
pyodide.mountNodeFS("/bundle", folder);
pyodide.FS.mkdir("/zips");
try {
  pyodide.runPython(readFileSync(script, "utf8"));
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
