// Text and tables show the published edition, so each that a house rule touches says so,
// and a sentence that rests on a switch gives way to the reader's choice.

export function readerMarks(stored) {
  try {
    const saved = JSON.parse(stored["house-rules"]);
    // An older save names its choices only among the rules themselves.
    const { switches, choices = saved.switches, overlay } = saved.marks;
    return { switches: [...switches], choices: { ...choices }, overlay };
  } catch {
    return { switches: [], choices: {}, overlay: "" };
  }
}

const mark = (textContent) => Object.assign(document.createElement("p"), { className: "changed-by-house-rules", textContent });
let marked = "";
document.addEventListener("turned", () => (marked = ""));

export function markHouseRules({ switches, choices, overlay }) {
  if (marked === (marked = JSON.stringify([switches, choices, overlay]))) return;
  for (const sentence of document.querySelectorAll(".ruled[data-switch]")) {
    const choice = choices[sentence.dataset.switch] ?? sentence.dataset.published;
    const houseRules = [...sentence.querySelectorAll(".instead")];
    for (const rule of houseRules) rule.hidden = rule.dataset.choice !== choice;
    sentence.classList.toggle("overturned", houseRules.some((rule) => !rule.hidden));
  }
  for (const old of document.querySelectorAll(".changed-by-house-rules")) old.remove();
  for (const part of document.querySelectorAll("[data-rulings]")) {
    if (part.dataset.rulings.split(" ").some((ruling) => switches.includes(ruling))) {
      part.prepend(mark("Your house rules change this"));
    }
  }
  if (overlay) {
    const note = mark(`The calculators use your house-rule file, ${overlay}. The chapters show the published rules. `);
    const href = new URL("../../rule.html#house-rules", import.meta.url);
    note.append(Object.assign(document.createElement("a"), { href, textContent: "See what it changes." }));
    document.querySelector("main h1")?.after(note);
  }
}
