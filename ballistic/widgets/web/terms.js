// Opens a term's meaning. Its button is joined to its popover only when used, so that a term needs no id.

function joinTerm({ type, target, pointerType }) {
  if (!target.matches?.(".term > button")) return;
  const meaning = (target.popoverTargetElement = target.nextElementSibling);
  // A click must not shut what the mouse has just opened.
  target.popoverTargetAction = pointerType === "mouse" ? "show" : "toggle";
  if (type !== "pointerover" || pointerType !== "mouse") return;
  const rested = setTimeout(() => target.isConnected && meaning.showPopover?.({ source: target }), 250);
  target.parentNode.onpointerleave = () => {
    clearTimeout(rested);
    if (meaning.isConnected && document.activeElement !== target) meaning.hidePopover?.();
  };
}

for (const type of ["pointerover", "focusin", "click"]) document.addEventListener(type, joinTerm, true);
