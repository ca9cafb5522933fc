// Make a live tree match a new one while keeping its nodes, so that focus, the caret and live regions survive.

const keyOf = (node) => `${node.nodeName} ${node.getAttribute?.("data-key") ?? ""}`;

function morphChildren(old, fresh) {
  let next = old.firstChild;
  for (const child of [...fresh.childNodes]) {
    let twin = next;
    while (twin && keyOf(twin) !== keyOf(child)) twin = twin.nextSibling;
    // Only a keyed node is worth deleting others to reach.
    if (!twin || (twin !== next && !child.hasAttribute?.("data-key"))) {
      old.insertBefore(child, next);
      continue;
    }
    while (next !== twin) next = dropped(next);
    next = twin.nextSibling;
    morph(twin, child);
  }
  while (next) next = dropped(next);
}

function dropped(node) {
  const next = node.nextSibling;
  node.remove();
  return next;
}

function morph(old, fresh) {
  if (old.isEqualNode(fresh)) return;
  if (old.nodeType !== Node.ELEMENT_NODE) {
    old.nodeValue = fresh.nodeValue;
    return;
  }
  // Whether a fold is open is the reader's business, and whether a chart is late is the page's.
  // So are the attributes that an element names in `data-own`, such as where a map has been panned to.
  const own = fresh.getAttribute("data-own")?.split(" ") ?? [];
  const ours = (name) => name !== "open" && name !== "data-late" && !own.includes(name);
  for (const name of old.getAttributeNames()) if (ours(name) && !fresh.hasAttribute(name)) old.removeAttribute(name);
  for (const { name, value } of fresh.attributes) {
    if (ours(name) && old.getAttribute(name) !== value) old.setAttribute(name, value);
  }
  // An empty plot is drawn by the page.
  if (fresh.hasChildNodes() || !fresh.hasAttribute("data-chart")) morphChildren(old, fresh);
}

// Controls stop following their attributes once touched. `unsent` names those that Python has yet to hear about.
function syncControls(root, unsent) {
  for (const control of root.querySelectorAll("input, select, textarea")) {
    if (unsent.has(control.name) || control.type === "file") continue;
    if (control.type === "checkbox" || control.type === "radio") control.checked = control.defaultChecked;
    else {
      const value = control.defaultValue ?? control.querySelector("[selected]")?.value ?? "";
      if (control.value !== value) control.value = value;
    }
  }
}
