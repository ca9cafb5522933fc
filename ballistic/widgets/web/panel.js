// The anywidget view of a Panel. On the site it starts on the still HTML, and holds events until Python is up.

function render({ model, el }) {
  el.classList.add("ballistic");
  offerSharing(el);
  const view = Math.random().toString(36);
  let batches = 0;
  let queue = [];
  let awaited = null;
  let underFinger = null;
  let typingIn = null;

  function report(name, value, replaces) {
    if (replaces && queue.at(-1)?.[0] === name) queue.pop();
    queue.push([name, value]);
    el.setAttribute("aria-busy", "true");
    markIfLate(el, true);
    if (!awaited && model.get("frame")) send();
  }

  function send() {
    awaited = `${view} ${batches++}`;
    model.send({ batch: awaited, events: queue });
    queue = [];
  }

  function show() {
    const frame = model.get("frame");
    if (!frame || (awaited && frame.batch !== awaited)) return;
    // A frame from before the reader's first edit is not their answer.
    if (awaited || !queue.length) paint(frame.html);
    awaited = null;
    if (!queue.length) el.removeAttribute("aria-busy");
    markIfLate(el, queue.length > 0);
    // Long work is done a slice at a time, with whatever the reader did in between.
    if (el.querySelector("[data-resume]")) queue.push(["resume-job", ""]);
    if (queue.length) send();
  }

  function paint(html) {
    const focused = el.contains(document.activeElement) ? ancestry(document.activeElement) : [];
    const template = Object.assign(document.createElement("template"), { innerHTML: html });
    const top = underFinger?.getBoundingClientRect().top;
    morphChildren(el, template.content);
    // A longer answer must not move the button that is about to be tapped again.
    if (underFinger?.getClientRects().length) scrollBy(0, underFinger.getBoundingClientRect().top - top);
    underFinger = null;
    syncControls(el, new Set(queue.map(([name]) => name)));
    if (focused.length && !focused[0].isConnected) {
      const survivor = focused.find((node) => node.isConnected);
      survivor.tabIndex = -1;
      survivor.focus({ preventScroll: true });
    }
    el.dispatchEvent(new Event("painted", { bubbles: true }));
  }

  async function edited(control) {
    if (control.type === "file") {
      for (const file of [...control.files]) report(control.name, await encoded(file, +control.dataset.limit));
      control.value = "";
    } else if (control.type === "checkbox") report(control.name, control.checked ? "yes" : "no", true);
    else report(control.name, control.value, control.tagName !== "SELECT");
    if (control.matches(".sliding > [type=range]")) control.parentNode.querySelector("[type=text]").value = control.value;
  }

  function tapped(event) {
    const target = event.target.closest("[data-name]");
    // Before Python answers, the page cannot know that a button will be off.
    if (!target || (target.matches("[aria-disabled=true]") && !el.hasAttribute("aria-busy"))) return;
    const box = target.closest(".typed-in")?.querySelector("input");
    if (box && !box.value.trim()) return box.focus();
    underFinger = target.closest(".faces, .keys, .stepper");
    report(target.dataset.name, target.dataset.value + (box?.value ?? ""));
  }

  // Python is told where a run of typing begins, so that it can take back all of one that ends up unreadable.
  el.addEventListener("focusout", () => (typingIn = null));
  el.addEventListener("beforeinput", ({ target }) => {
    if (target.name && (target !== typingIn || target.selectionStart !== target.selectionEnd)) {
      queue.push(["begin-typing", ""]);
    }
    typingIn = target;
  });
  el.addEventListener("input", (event) => event.target.name && edited(event.target));
  el.addEventListener("click", tapped);
  el.addEventListener("keydown", (event) => {
    if (event.key === "Escape") el.querySelector(".picker > button")?.click();
    if (event.key === "Enter" && event.target.matches(".typed-in input")) {
      event.preventDefault();
      event.target.nextElementSibling.click();
    }
    const form = event.target.matches("input[type=text]") && event.target.closest("[data-enter]");
    if (event.key === "Enter" && form && !event.repeat) report(form.dataset.enter, "");
    if (!event.target.matches("g[data-name]") || !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    tapped(event);
  });
  followPieces(el, (name, place) => report(name, place, true), (name) => queue.some(([queued]) => queued === name));
  watchAnyArena(el, report);
  // JupyterLab would take these keys as notebook commands.
  el.dataset.lmSuppressShortcuts = "true";
  model.on("change:frame", show);
  model.on("msg:custom", (effect) => effect.batch.startsWith(view) && perform(effect, el));
  for (const control of el.querySelectorAll("input, select, textarea")) if (touched(control)) edited(control);
  show();
}

// The site fetches the arena's script only for a widget that shows an arena.
async function watchAnyArena(el, report) {
  if (!el.querySelector(".arena")) return el.addEventListener("painted", () => watchAnyArena(el, report), { once: true });
  const watch = typeof watchArena === "function" ? watchArena : (await import("./arena.js")).watchArena;
  watch(el, report, ARROW_KEYS);
}

// A double tap acts once: its second tap is dropped, whatever it lands on, since the first may have moved the page.
// Only a key that is meant to be tapped fast counts both, and only while that key is still there.
const FAST_KEYS = `.faces button, [data-name=step], .stepper button, [data-value=back], [data-name=back], [data-name=undo], [data-name=redo]`;
const DOUBLE_TAP = { ms: 300, px: 24 };
const fastKey = (target) => target.closest?.(FAST_KEYS)?.dataset.name;
let press = null;
let firstTap = null;
let dropping = false;

function isSecondTap(event) {
  if (!firstTap || (firstTap.key && firstTap.key === fastKey(event.target))) return false;
  if (Math.hypot(event.clientX - firstTap.x, event.clientY - firstTap.y) > DOUBLE_TAP.px) return false;
  // A mouse counts its own clicks, at the speed that its owner has set. Not every browser counts a finger's.
  if (press?.pointerType === "mouse") return event.detail > 1;
  return firstTap.pointerType === press?.pointerType && press?.timeStamp - firstTap.time < DOUBLE_TAP.ms;
}

function drop(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function clicked(event) {
  // A click by the keyboard or a script has no count.
  if (!event.detail) return;
  if (dropping) {
    dropping = false;
    return drop(event);
  }
  const acts = event.target.closest?.(".ballistic :is([data-name], label, summary)");
  const { clientX: x, clientY: y, timeStamp: time } = event;
  firstTap = acts && { x, y, time, key: fastKey(event.target), pointerType: press?.pointerType };
}

addEventListener("pointerdown", (event) => (press = event), true);
// A finger sends this too, just before its click. Dropping it keeps a box or a menu from taking the focus.
addEventListener("mousedown", (event) => (dropping = isSecondTap(event)) && drop(event), true);
addEventListener("click", clicked, true);

// Whether a control was changed before this script ran.
function touched(control) {
  if (control.type === "radio") return control.checked && !control.defaultChecked;
  if (control.type === "checkbox") return control.checked !== control.defaultChecked;
  if (control.tagName === "SELECT") return !control.selectedOptions[0]?.defaultSelected;
  if (control.type !== "range") return control.value !== control.defaultValue;
  const untouched = control.cloneNode();
  untouched.value = control.defaultValue;
  return control.value !== untouched.value;
}

// What is `behind` its inputs fades, but only once a reader could notice.
const deadlines = new WeakMap();
export function markIfLate(el, behind) {
  if (behind) {
    if (!deadlines.has(el)) deadlines.set(el, setTimeout(() => el.toggleAttribute("data-late", true), 150));
    return;
  }
  clearTimeout(deadlines.get(el));
  deadlines.delete(el);
  el.removeAttribute("data-late");
}

const ancestry = (node) => (node ? [node, ...ancestry(node.parentElement)] : []);

export default { render };
