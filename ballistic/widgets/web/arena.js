// The arena's camera and its animations. Python draws the map in game feet, and says what to show:
//
//   <svg data-camera="X,Y,WIDTH,HEIGHT" data-whole="…" data-scene="KEY">   the view goes there when KEY changes
//   <svg data-close-up="…">                                                 or here, if that would be too small to steer in
//   <g data-film="KEY" data-ms="900" data-box="…">                          plays once for each KEY, within that box
//   <g data-frames="MS,X,Y,HEADING …">                                      where a piece is at each moment of the film
//   <button data-view="in | out | whole | mine">
//   <g data-nudges>                                                         its arrow keys go to Python as `nudge`
//   <svg data-next="KEY" data-rest="600">                                   KEY goes to Python as `play-on`, so many ms after the film
//
// `--px` on the map is the size of a screen pixel in feet, for the marks that keep their size.

const ZOOM = { step: 1.5, nearest: 1 / 14, closestFit: 1 / 4, farthestToSteer: 1.4, ms: 380, slop: 8 };
const CHOICES_HEIGHT = 64;
const CORNER_KEYS = { width: 98, height: 144 };
const boxOf = (text) => text.split(",").map(Number);
const within = (value, low, high) => Math.min(high, Math.max(low, value));
const stillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

export function watchArena(el, report, arrowKeys) {
  const fingers = new Map();
  let map = null;
  // The point at the middle of the view, and the feet in a pixel.
  let view = null;
  let size = null;
  let covered = { top: 0, bottom: 0 };
  let scene = "";
  let film = "";
  let glide = 0;
  let waiting = 0;
  let travel = 0;
  let next = { key: undefined, timer: 0 };
  let filmEnds = 0;
  // Whether the reader has moved the view, and the box of any film that it is following.
  let chosen = false;
  let playing = null;

  const clearHeight = () => size.height - covered.top - covered.bottom;
  const scaleFor = (width, height) => Math.max(width / size.width, height / clearHeight(), ZOOM.closestFit);

  // The roster and the news lie over the top of the map. The choice of dice may come over its foot, if that can be spared.
  function measure() {
    const top = Math.min(map.parentNode.querySelector(".over").offsetHeight, size.height / 2);
    covered = { top, bottom: size.height - top > 4 * CHOICES_HEIGHT ? CHOICES_HEIGHT : 0 };
  }

  // The view that has this box in the clear, with as little as can be of what is off the map.
  function fitted([x, y, width, height]) {
    measure();
    const px = scaleFor(width, height);
    const [left, top, across, down] = boxOf(map.dataset.whole);
    const inside = (middle, start, length, shown) =>
      shown >= length ? start + length / 2 : within(middle, start + shown / 2, start + length - shown / 2);
    return clearOfKeys([x, y, width, height], {
      x: inside(x + width / 2, left, across, size.width * px),
      y: inside(y + height / 2, top, down, clearHeight() * px) - ((covered.top - covered.bottom) / 2) * px,
      px,
    });
  }

  // Hint and the view's keys lie over the bottom right. The box moves up from under them, or else left, if it has room.
  function clearOfKeys([x, y, width, height], to) {
    const left = (x - to.x) / to.px + size.width / 2;
    const top = (y - to.y) / to.px + size.height / 2;
    const across = left + width / to.px - (size.width - CORNER_KEYS.width);
    const down = top + height / to.px - (size.height - CORNER_KEYS.height);
    if (across <= 0 || down <= 0) return to;
    if (down <= top - covered.top) return { ...to, y: to.y + down * to.px };
    return { ...to, x: to.x + within(left, 0, across) * to.px };
  }

  function camera() {
    measure();
    const box = boxOf(map.dataset.camera);
    return map.dataset.closeUp && scaleFor(box[2], box[3]) > ZOOM.farthestToSteer ? boxOf(map.dataset.closeUp) : box;
  }

  function look({ x, y, px }) {
    const [left, top, width, height] = boxOf(map.dataset.whole);
    px = within(px, ZOOM.nearest, scaleFor(width, height) * ZOOM.step);
    view = { x: within(x, left, left + width), y: within(y, top, top + height), px };
    const [across, down] = [size.width * px, size.height * px];
    map.setAttribute("viewBox", `${view.x - across / 2} ${view.y - down / 2} ${across} ${down}`);
    map.style.setProperty("--px", px);
  }

  function halt() {
    cancelAnimationFrame(glide);
    clearTimeout(waiting);
  }

  function glideTo(to) {
    halt();
    if (!view || stillness()) return look(to);
    const from = view;
    const start = performance.now();
    (function frame() {
      const share = 1 - (1 - Math.min((performance.now() - start) / ZOOM.ms, 1)) ** 3;
      const between = (key) => from[key] + (to[key] - from[key]) * share;
      look({ x: between("x"), y: between("y"), px: between("px") });
      if (share < 1) glide = requestAnimationFrame(frame);
    })();
  }

  function showMine() {
    chosen = false;
    playing = null;
    glideTo(fitted(camera()));
  }

  function inView([x, y, width, height]) {
    measure();
    const shown = map.viewBox.baseVal;
    const top = shown.y + covered.top * view.px;
    return x >= shown.x && y >= top && x + width <= shown.x + shown.width && y + height <= shown.y + shown.height;
  }

  // The point under the pointer stays under it.
  function zoom(factor, clientX, clientY) {
    const { left, top } = map.getBoundingClientRect();
    const [right, down] = [clientX - left - size.width / 2, clientY - top - size.height / 2];
    const before = view;
    look({ ...view, px: view.px / factor });
    look({ x: before.x + right * (before.px - view.px), y: before.y + down * (before.px - view.px), px: view.px });
  }

  const resized = new ResizeObserver(([{ contentRect }]) => {
    if (!map || !contentRect.width || !contentRect.height) return;
    size = contentRect;
    cancelAnimationFrame(glide);
    look(chosen ? view : fitted(playing ?? camera()));
  });

  function play(reel) {
    const duration = Number(reel.dataset.ms);
    for (const piece of map.querySelectorAll("[data-frames]")) {
      const frames = piece.dataset.frames.split(" ").map(boxOf);
      const at = ([ms, x, y, heading]) => ({ offset: ms / duration, transform: `translate(${x}px, ${-y}px) rotate(${heading}deg)` });
      piece.animate(frames.map(at), duration);
    }
    // What comes next, such as the ghost, waits for the film to end.
    for (const later of map.querySelectorAll(".after-film")) later.animate({ opacity: [0, 0, 1], offset: [0, 0.9, 1] }, duration);
    playing = boxOf(reel.dataset.box);
    if (view && !inView(playing)) glideTo(fitted(playing));
    return duration;
  }

  function painted() {
    const found = el.querySelector("[data-camera]");
    if (found !== map) {
      halt();
      resized.disconnect();
      [map, view, size, chosen, playing] = [found, null, null, false, null];
      if (map) resized.observe(map.parentNode);
    }
    if (!map) return cue(undefined);
    const reel = map.querySelector("[data-film]");
    const fresh = reel && reel.dataset.film !== film;
    const wait = fresh && !stillness() ? play(reel) : 0;
    if (reel) film = reel.dataset.film;
    if (size && (map.dataset.scene !== scene || (fresh && (!chosen || !inView(camera()))))) {
      clearTimeout(waiting);
      waiting = setTimeout(showMine, wait);
    }
    scene = map.dataset.scene;
    if (fresh) filmEnds = performance.now() + wait;
    cue(map.dataset.next);
  }

  // The computer's next turn, or a replay's next step. Neither goes on behind the reader's back.
  function cue(key) {
    if (key === next.key) return;
    clearTimeout(next.timer);
    next = { key, timer: 0 };
    if (!key) return;
    function due() {
      if (document.hidden) document.addEventListener("visibilitychange", due, { once: true });
      else if (el.isConnected && key === next.key) report("play-on", key);
    }
    next.timer = setTimeout(due, Math.max(filmEnds - performance.now(), 0) + Number(map.dataset.rest));
  }
  el.addEventListener("painted", painted);
  painted();

  el.addEventListener("pointerdown", (event) => {
    if (!view || !map.contains(event.target) || event.button) return;
    halt();
    if (event.target.closest("[data-grip]")) return;
    if (event.isPrimary) fingers.clear();
    if (!fingers.size) travel = 0;
    fingers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  });

  el.addEventListener("pointermove", (event) => {
    const last = fingers.get(event.pointerId);
    if (!last || !view) return;
    const now = { x: event.clientX, y: event.clientY };
    fingers.set(event.pointerId, now);
    travel += Math.hypot(now.x - last.x, now.y - last.y);
    if (travel < ZOOM.slop) return;
    // From here on it is not a tap, and its click goes to the panel rather than to a car.
    el.setPointerCapture(event.pointerId);
    chosen = true;
    const share = view.px / fingers.size;
    look({ ...view, x: view.x - (now.x - last.x) * share, y: view.y - (now.y - last.y) * share });
    const other = [...fingers.values()].find((finger) => finger !== now);
    if (!other) return;
    const apart = (finger) => Math.max(Math.hypot(finger.x - other.x, finger.y - other.y), 1);
    zoom(apart(now) / apart(last), (now.x + other.x) / 2, (now.y + other.y) / 2);
  });
  for (const type of ["pointerup", "pointercancel"]) el.addEventListener(type, (event) => fingers.delete(event.pointerId));

  function wheeled(event) {
    if (!view || !map.contains(event.target)) return;
    event.preventDefault();
    halt();
    chosen = true;
    zoom(ZOOM.step ** -Math.max(-1, Math.min(1, event.deltaY / (event.deltaMode ? 3 : 150))), event.clientX, event.clientY);
  }
  el.addEventListener("wheel", wheeled, { passive: false });

  function turnTo(way) {
    if (way === "mine") return showMine();
    chosen = true;
    glideTo(way === "whole" ? fitted(boxOf(map.dataset.whole)) : { ...view, px: view.px * ZOOM.step ** (way === "in" ? -1 : 1) });
  }
  el.addEventListener("click", (event) => {
    const way = event.target.closest("[data-view]")?.dataset.view;
    if (way && view) turnTo(way);
  });

  function keyed(event) {
    if (!view || !map.contains(event.target) || event.altKey || event.ctrlKey || event.metaKey) return;
    const arrow = arrowKeys[event.key];
    const way = { "+": "in", "=": "in", "-": "out", 0: "whole" }[event.key];
    if (way) turnTo(way);
    else if (arrow && event.target.closest("[data-nudges]")) report("nudge", `${event.key.slice(5).toLowerCase()}${event.shiftKey ? " fine" : ""}`);
    else if (arrow && event.target === map) {
      chosen = true;
      look({ ...view, x: view.x + arrow[0] * 60 * view.px, y: view.y - arrow[1] * 60 * view.px });
    } else return;
    event.preventDefault();
    event.stopPropagation();
  }
  el.addEventListener("keydown", keyed, true);
}
