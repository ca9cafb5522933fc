// Usage: node maths.mjs KATEX. Reads a page's formulas as JSON, each [tex, isBlock], and writes each one's HTML or fault.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const { default: katex } = await import(pathToFileURL(`${process.argv[2]}/dist/katex.mjs`));
// As in Jupyter, a formula may use the commands that an earlier one defined.
const macros = { "\\mbox": "\\text" };

function typeset([tex, displayMode]) {
  try {
    return { html: katex.renderToString(tex, { displayMode, macros, globalGroup: true, strict: "ignore" }) };
  } catch (error) {
    return { fault: error.rawMessage ?? error.message };
  }
}

// KaTeX warns of each letter that its own fonts lack, though the browser's will do.
console.warn = () => {};
process.stdout.write(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(typeset)));
