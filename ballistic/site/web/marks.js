// Text and tables show the published edition, so each that a house rule touches says so.

export function readerRules(stored) {
  try {
    return Object.keys(JSON.parse(stored["house-rules"]).switches);
  } catch {
    return [];
  }
}

let marked = "";

export function markHouseRules(switches) {
  if (marked === String(switches)) return;
  marked = String(switches);
  for (const mark of document.querySelectorAll(".changed-by-house-rules")) mark.remove();
  for (const part of document.querySelectorAll("[data-rulings]")) {
    if (!part.dataset.rulings.split(" ").some((ruling) => switches.includes(ruling))) continue;
    const mark = { className: "changed-by-house-rules", textContent: "Your house rules change this" };
    part.prepend(Object.assign(document.createElement("p"), mark));
  }
}
