// Pieces of an SVG picture that the reader moves and turns, by touch, mouse or arrow keys. Python draws a piece as
//
//   <g data-piece="NAME" data-place="X,Y,HEADING" transform="translate(X -Y) rotate(HEADING)">
//     <g data-grip="move" tabindex="0">…</g> <g data-grip="turn" tabindex="0">…</g>
//   </g>
//
// X and Y are in the units of the piece's parent, with Y upward. HEADING is degrees clockwise from the top. Either grip
// may be left out, and all else in the picture still scrolls the page. The piece follows the pointer at once, and
// reports "X,Y,HEADING" under NAME, latest only; anything after those three in `data-place` is handed back with them.
// While it is held (`data-held`) or its report is unanswered, a repaint leaves it be. Then it goes where Python says.
//
//   data-step="1"                      X and Y are multiples of this, which is also one key press (five with Shift)
//   data-bounds="WEST,SOUTH,EAST,NORTH"  where its center may go
//   data-reports="on-release"          one report for a whole drag, where each is a step to undo

const ARROW_KEYS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };

// `report(name, value)` sends a place, and `unsent(name)` is whether one has yet to go to Python.
function followPieces(el, report, unsent) {
  const moved = new Map();
  let held = null;

  const named = (name) => el.querySelector(`[data-piece="${CSS.escape(name)}"]`);
  const send = (piece) => report(piece.dataset.piece, piece.dataset.place);

  function move(piece, place) {
    const before = piece.dataset.place;
    moved.set(piece.dataset.piece, allowedPlace(piece, place));
    putPiece(piece, moved.get(piece.dataset.piece));
    return piece.dataset.place !== before;
  }

  el.addEventListener("pointerdown", (event) => {
    const grip = event.target.closest("[data-grip]");
    if (!grip || held || event.button) return;
    const piece = grip.closest("[data-piece]");
    const [x, y, heading] = placeOf(piece);
    const at = pointerOver(piece, event);
    // Where on the piece it was taken, so that it does not jump to the pointer.
    const offset = { x: at.x - x, y: at.y - y, angle: headingOf(at.x - x, at.y - y) - heading };
    held = { name: piece.dataset.piece, pointer: event.pointerId, turns: grip.dataset.grip === "turn", offset };
    piece.toggleAttribute("data-held", true);
    // The panel outlasts any repaint, which the piece may not.
    el.setPointerCapture(event.pointerId);
    event.preventDefault();
    grip.focus({ preventScroll: true });
  });

  el.addEventListener("pointermove", (event) => {
    const piece = held?.pointer === event.pointerId && named(held.name);
    if (!piece) return;
    const [x, y, heading] = placeOf(piece);
    const at = pointerOver(piece, event);
    const { offset, turns } = held;
    const place = turns ? [x, y, headingOf(at.x - x, at.y - y) - offset.angle] : [at.x - offset.x, at.y - offset.y, heading];
    if (!move(piece, place)) return;
    held.changed = true;
    if (piece.dataset.reports !== "on-release") send(piece);
  });

  function release(event) {
    if (held?.pointer !== event.pointerId) return;
    const piece = named(held.name);
    piece?.removeAttribute("data-held");
    // Even a place already reported, since the answer to this is what settles the piece.
    if (piece && held.changed) send(piece);
    else if (!unsent(held.name)) moved.delete(held.name);
    held = null;
  }
  for (const type of ["pointerup", "pointercancel", "lostpointercapture"]) el.addEventListener(type, release);

  // Safari ignores `touch-action` inside an SVG.
  el.addEventListener("touchstart", (event) => event.target.closest("[data-grip]") && event.preventDefault(), { passive: false });

  el.addEventListener("keydown", (event) => {
    const grip = event.target.dataset.grip;
    if (!grip || !ARROW_KEYS[event.key] || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    const piece = event.target.closest("[data-piece]");
    const [x, y, heading] = placeOf(piece);
    const [right, up] = ARROW_KEYS[event.key].map((way) => way * (event.shiftKey ? 5 : 1));
    const step = stepOf(piece);
    if (move(piece, grip === "turn" ? [x, y, heading + right + up] : [x + right * step, y + up * step, heading])) send(piece);
  });

  el.addEventListener("painted", () => {
    for (const [name, place] of moved) {
      if (held?.name !== name && !unsent(name)) moved.delete(name);
      else if (named(name)) putPiece(named(name), place);
    }
    if (!held) return;
    named(held.name)?.toggleAttribute("data-held", true);
    // Answers that keep coming are not late, though each is a little behind the finger.
    markIfLate(el, false);
  });
}

const placeOf = (piece) => piece.dataset.place.split(",", 3).map(Number);
const stepOf = (piece) => Number(piece.dataset.step ?? 1);
const headingOf = (right, up) => (Math.atan2(right, up) * 180) / Math.PI;

function pointerOver(piece, event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(piece.parentNode.getScreenCTM().inverse());
  return { x, y: -y };
}

function allowedPlace(piece, [x, y, heading]) {
  const [west, south, east, north] = piece.dataset.bounds?.split(",").map(Number) ?? [-Infinity, -Infinity, Infinity, Infinity];
  const step = stepOf(piece);
  const fitted = (value, low, high) => Number(Math.min(high, Math.max(low, Math.round(value / step) * step)).toFixed(4));
  return [fitted(x, west, east), fitted(y, south, north), ((Math.round(heading) % 360) + 360) % 360];
}

function putPiece(piece, [x, y, heading]) {
  piece.dataset.place = [x, y, heading, ...piece.dataset.place.split(",").slice(3)].join(",");
  piece.setAttribute("transform", `translate(${x} ${-y}) rotate(${heading})`);
}
