// Keeps the screen on while a widget shows `data-stay-awake`. The browser lets go whenever the tab is hidden.
let lock = null;

async function update() {
  const wanted = document.querySelector("[data-live] [data-stay-awake]") && !document.hidden;
  document.getElementById("new-edition").classList.toggle("mid-fight", Boolean(wanted));
  if (wanted && !lock) lock = navigator.wakeLock?.request("screen").catch(() => null);
  else if (!wanted && lock) {
    const held = lock;
    lock = null;
    (await held)?.release();
  }
}

document.addEventListener("painted", update);
document.addEventListener("visibilitychange", update);
