// What a screen may ask of the browser, and reading the files that it is given.

// A phone adds ".txt" to the name of anything typed as plain text.
const MEDIA_TYPES = { csv: "text/csv", json: "application/json", yaml: "application/yaml", txt: "text/plain;charset=utf-8" };

function download({ download: name, text }) {
  const type = MEDIA_TYPES[name.split(".").pop()] ?? "application/octet-stream";
  const url = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

// Whether it could be copied. If not, the reader is shown it.
async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    if (copyByCommand(text)) return true;
    prompt("Copy this:", text);
    return false;
  }
}

// A page on plain http has no `navigator.clipboard`.
function copyByCommand(text) {
  let copied = false;
  function fill(event) {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
    copied = true;
  }
  document.addEventListener("copy", fill);
  document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return copied;
}

let printing;

function endPrinting() {
  printing?.abort();
  document.querySelector(".printed-alone")?.remove();
}

// Prints one element with nothing around it. Android fires `afterprint` before it prints, and draws the page again for
// each change of paper, so the sheet stays until the reader is back on the page.
function printAlone(element) {
  const sheet = Object.assign(document.createElement("div"), { className: "ballistic printed-alone" });
  sheet.append(element.cloneNode(true));
  endPrinting();
  document.body.prepend(sheet);
  printing = new AbortController();
  const { signal } = printing;
  for (const type of ["pointerdown", "keydown", "popstate"]) addEventListener(type, endPrinting, { signal, capture: true });
  addEventListener("afterprint", () => addEventListener("focus", endPrinting, { signal }), { signal });
  print();
}

function perform(effect, root) {
  if (effect.download) download(effect);
  if (effect.focus) root.querySelector(effect.focus)?.focus();
  if (effect.reveal) root.querySelector(effect.reveal)?.scrollIntoView({ block: "nearest", behavior: "instant" });
  if (effect.print) printAlone(root.querySelector(effect.print));
}

function encoded(file, limit) {
  // Reading that much only to refuse it would stall a phone.
  if (file.size > limit && limit > 2 ** 20) return `>${limit >> 20}:${file.name}`;
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(`${reader.result?.split(",")[1] ?? ""}:${file.name}`);
    reader.readAsDataURL(file.slice(0, limit + 1));
  });
}
