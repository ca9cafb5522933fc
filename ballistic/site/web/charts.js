// Keeps each live chart's drawing in step with its rows. Vega loads only once a chart has changed.
// One that is out of view waits for a pause in the changes.
import { markIfLate } from "./panel.js";

const plots = new Map();
let library;

const loadVega = () =>
  (library ??= Promise.all([
    fetch(new URL("charts.json", import.meta.url)).then((response) => response.json()),
    import("VENDOR/vega.min.js"),
  ]).then(([specs]) => specs));

const watcher = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      if (plots.has(target)) plots.get(target).inView = isIntersecting;
      draw(target);
    }
  },
  { rootMargin: "200px" },
);

const wanted = (el) => `${el.dataset.chart} ${el.dataset.rows}`;

async function draw(el, paused) {
  const plot = plots.get(el);
  if (!plot || plot.busy || plot.drawn === wanted(el)) return;
  clearTimeout(plot.timer);
  if (!plot.inView && !paused) {
    plot.timer = setTimeout(draw, 400, el, true);
    return;
  }
  plot.busy = true;
  try {
    const specs = await loadVega();
    // The answer is painted first.
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    if (!plots.has(el)) return;
    const [drawing, { chart, rows }] = [wanted(el), el.dataset];
    if (plot.chart !== chart) {
      plot.view?.finalize();
      [plot.chart, plot.view] = [chart, new vega.View(vega.parse(specs[chart]), { renderer: "svg", container: el })];
    }
    await plot.view.data("rows", JSON.parse(rows)).resize().runAsync();
    plot.drawn = drawing;
  } catch (error) {
    // The chart's text alternative has the same figures.
    console.warn(error);
    [el.textContent, plot.drawn, plot.chart, library] = [el.getAttribute("aria-label"), wanted(el)];
  }
  plot.busy = false;
  refresh(el);
}

function refresh(el) {
  if (el.parentNode) markIfLate(el.parentNode, plots.get(el)?.drawn !== wanted(el));
  draw(el);
}

function survey() {
  for (const [el, plot] of plots) {
    if (el.isConnected) continue;
    clearTimeout(plot.timer);
    plot.view?.finalize();
    watcher.unobserve(el);
    plots.delete(el);
  }
  for (const el of document.querySelectorAll("[data-start] [data-chart]")) {
    if (!plots.has(el)) {
      plots.set(el, { drawn: el.hasChildNodes() ? wanted(el) : null });
      watcher.observe(el);
    }
    refresh(el);
  }
}

// A row's `taps` is the selector of a button that its mark stands for.
function tapped({ target }) {
  const selector = target.__data__?.datum?.taps;
  if (selector) target.closest("[data-start]").querySelector(selector)?.click();
}

export function drawCharts() {
  document.addEventListener("click", tapped);
  survey();
  for (const type of ["painted", "turned"]) document.addEventListener(type, survey);
}
