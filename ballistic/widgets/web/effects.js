// What a screen may ask of the browser, and reading the files that it is given.

function download({ download: name, text }) {
  const url = URL.createObjectURL(new Blob([text], { type: "text/plain;charset=utf-8" }));
  Object.assign(document.createElement("a"), { href: url, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(url), 60_000);
}

async function copy({ copy: text }) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    prompt("Copy this:", text);
  }
}

// Prints one element with nothing around it.
function printAlone(element) {
  const sheet = Object.assign(document.createElement("div"), { className: "ballistic printed-alone" });
  sheet.append(element.cloneNode(true));
  document.querySelector(".printed-alone")?.remove();
  document.body.append(sheet);
  addEventListener("afterprint", () => sheet.remove(), { once: true });
  print();
}

function perform(effect, root) {
  if (effect.download) download(effect);
  if (effect.copy) copy(effect);
  if (effect.focus) root.querySelector(effect.focus)?.focus();
  if (effect.reveal) root.querySelector(effect.reveal)?.scrollIntoView({ block: "nearest", behavior: "instant" });
  if (effect.print) printAlone(root.querySelector(effect.print));
}

function encoded(file, limit) {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(`${reader.result?.split(",")[1] ?? ""}:${file.name}`);
    reader.readAsDataURL(file.slice(0, limit + 1));
  });
}
