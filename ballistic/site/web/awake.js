// Keeps the screen on while a widget shows `data-stay-awake`. The browser may refuse, or let go, at any time.
let lock = null;
let asking = false;

const wanted = () => Boolean(document.querySelector("[data-live] [data-stay-awake]")) && !document.hidden;

async function update() {
  document.getElementById("new-edition").classList.toggle("mid-fight", wanted());
  if (wanted() && !lock && !asking) {
    asking = true;
    lock = await navigator.wakeLock?.request("screen").catch(() => null);
    asking = false;
    lock?.addEventListener("release", released);
  }
  if (!wanted()) lock?.release();
}

function released() {
  lock = null;
  update();
}

// Safari may grant the lock only during a tap.
for (const type of ["painted", "turned", "visibilitychange", "click"]) document.addEventListener(type, update);
