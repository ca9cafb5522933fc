// Where the reader is on a page: its scroll, open folds and focus. The browser cannot restore these across a swap.
import { here } from "./address.js";

const folds = () => [...document.querySelectorAll("main details")];
const foldName = (fold) => `${fold.closest("section[id]")?.id} ${fold.querySelector("summary")?.textContent}`;
const links = () => [...document.querySelectorAll("main a[href]")];
let holding = null;

export function noteSpot() {
  holding = null;
  here.spot.top = scrollY;
  here.spot.open = folds().filter((fold) => fold.open).map(foldName);
  here.spot.link = links().indexOf(document.activeElement);
}

export function elementAt(section) {
  try {
    return document.getElementById(decodeURIComponent(section));
  } catch {
    return null;
  }
}

// The calculators that `inputs` speak of, in their order.
export function linkedPlaces(inputs) {
  const places = [...document.querySelectorAll("[data-start]")];
  const names = [...new URLSearchParams(inputs).keys()].map((key) => key.split(".")[0]);
  return names.flatMap((name) => places.filter((el) => el.firstElementChild.dataset.calculator === name));
}

function focus(el) {
  if (el.tabIndex < 0) {
    el.tabIndex = -1;
    el.addEventListener("blur", () => el.removeAttribute("tabindex"), { once: true });
  }
  el.focus({ preventScroll: true });
}

// A link to a ruling asks to read it, and moving on puts it away.
let card = null;
function showCard(sentence) {
  if (card?.offsetHeight) card.hidePopover();
  card = sentence?.querySelector(".ruling-card");
  // Through its mark, so that the card is placed by it.
  if (card && !card.offsetHeight) sentence.querySelector(".ruling-mark").click();
}

// A page that opens at its top is first laid out only as far as it shows. The rest follows at once, since a jump or a
// remembered spot needs true heights.
const HURRY = 300;
function hurry(atTop) {
  const main = document.getElementById("main");
  main.classList.toggle("arriving", atTop);
  if (atTop) setTimeout(() => main.classList.remove("arriving"), HURRY);
}

// Goes to where the reader left this entry, or else to what its address names.
export function goToSpot({ moveFocus, swapped = false }) {
  const { top, open = [], link } = here.spot;
  const section = elementAt(here.section);
  const target = section ?? linkedPlaces(here.stay.inputs)[0];
  document.querySelector(".jumped-to")?.classList.remove("jumped-to");
  section?.classList.add("jumped-to");
  hurry(swapped && !top && !target);
  holding = () => {
    for (const fold of folds()) if (open.includes(foldName(fold)) || (top === undefined && fold.contains(target))) fold.open = true;
    if (top === undefined && target) target.scrollIntoView();
    else scrollTo(0, top ?? 0);
  };
  holding();
  const start = links()[link] ?? target ?? document.querySelector("main h1");
  if (moveFocus && start) focus(start);
  showCard(top === undefined && section?.matches(".ruled") ? section : null);
  if (!(top || target) || allLive()) holding = null;
}

// Calculators change height as they come alive, so the spot is held until they have, or until the reader moves.
const allLive = () => !document.querySelector("[data-calculator]:not([data-live])");
document.addEventListener("painted", () => {
  holding?.();
  if (allLive()) holding = null;
});
for (const type of ["wheel", "pointerdown", "keydown", "input"]) {
  addEventListener(type, () => (holding = null), { capture: true, passive: true });
}
