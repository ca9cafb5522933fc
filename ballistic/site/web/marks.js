// Text and tables show the published edition, so each that a house rule touches says so.

export function readerMarks(stored) {
  try {
    const { switches, overlay } = JSON.parse(stored["house-rules"]).marks;
    return { switches: [...switches], overlay };
  } catch {
    return { switches: [], overlay: "" };
  }
}

const mark = (textContent) => Object.assign(document.createElement("p"), { className: "changed-by-house-rules", textContent });
let marked = "";
document.addEventListener("turned", () => (marked = ""));

export function markHouseRules({ switches, overlay }) {
  if (marked === (marked = `${switches} ${overlay}`)) return;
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
