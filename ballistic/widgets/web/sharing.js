// Copy link and Share. Safari allows both only within the tap, so the page carries the link and Python is not asked.

let toast;
let toastTimer;

function announce(text) {
  toast.textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => toast.replaceChildren(), 2500);
}

async function sendLink(action, el) {
  const url = el.querySelector("[data-link]").dataset.link;
  if (action === "share") {
    try {
      await navigator.share({ title: el.firstElementChild.getAttribute("aria-label"), url });
      return announce("Link shared");
    } catch (error) {
      if (error.name === "AbortError") return;
    }
  }
  if (await copy(url)) announce("Link copied");
}

function offerSharing(el) {
  el.toggleAttribute("data-can-share", Boolean(navigator.share));
  let asked = "";
  function sendIfCurrent() {
    // The link on show is out of date until the last edit has been answered.
    if (!asked || el.hasAttribute("aria-busy")) return;
    sendLink(asked, el);
    asked = "";
  }
  el.addEventListener("painted", () => queueMicrotask(sendIfCurrent));
  el.addEventListener("click", (event) => {
    asked = event.target.closest("[data-send]")?.dataset.send ?? "";
    if (!asked) return;
    // A screen reader announces only changes to a region that is already there.
    toast ??= Object.assign(document.createElement("p"), { className: "ballistic-toast" });
    toast.setAttribute("aria-live", "polite");
    if (!toast.isConnected) document.body.append(toast);
    sendIfCurrent();
  });
}
