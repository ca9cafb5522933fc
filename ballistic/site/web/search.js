// Results as you type, in the dialog or on the search page, which keeps its query in the address.
import { here } from "./address.js";
import { searcher, stem, tokenize } from "./ranking.js";

const SHOWN = 20;
const [BEFORE, SNIPPET] = [6, 28];
const KINDS = { ruling: "Ruling", part: "Part" };
const root = new URL("../..", import.meta.url);

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

// The stretch of text that holds the most of the words asked for.
function snippet({ text, terms }) {
  const words = text.split(/ |(?<=[、。，！？])/);
  const matches = words.map((word) => tokenize(word).map(stem).find((term) => terms.includes(term)));
  const held = matches.map((term, at) => (term ? new Set(matches.slice(at, at + SNIPPET - BEFORE).filter(Boolean)).size : 0));
  const best = held.indexOf(Math.max(...held));
  const start = best < SNIPPET / 2 ? 0 : Math.max(0, Math.min(best - BEFORE, words.length - SNIPPET));
  const shown = words.slice(start, start + SNIPPET).flatMap((word, at) => [matches[start + at] ? element("mark", {}, word) : word, " "]);
  return element("p", {}, start ? "… " : "", ...shown, start + SNIPPET < words.length ? "…" : "");
}

function result(hit) {
  const place = [hit.chapter === hit.title ? "Chapter" : hit.chapter, KINDS[hit.kind]].filter(Boolean).join(" · ");
  const link = element("a", { href: new URL(hit.url, root) }, element("span", { className: "kicker" }, place), " ", hit.title.replace(/\.$/, ""));
  return element("li", {}, link, snippet(hit));
}

function show(search, box, count, list) {
  const query = box.value.trim().slice(0, 200);
  const hits = search(query);
  list.replaceChildren(...hits.slice(0, SHOWN).map(result));
  const found = hits.length > SHOWN ? `The best ${SHOWN} of ${hits.length} results` : `${hits.length} result${hits.length === 1 ? "" : "s"}`;
  count.textContent = query && (hits.length ? `${found} for “${query}”` : `Nothing found for “${query}”. Try another word.`);
}

let index;

export async function answer(place) {
  const [box, count, list] = ["input", ".search-count", ".search-results"].map((part) => place.querySelector(part));
  box.onkeydown = (event) => {
    if (event.key !== "Enter") return;
    event.preventDefault();
    list.querySelector("a")?.focus();
  };
  if (place.closest("main")) {
    // Not on every key, since Safari limits changes of address.
    box.onchange = list.onclick = () => {
      if (!here.leaving) history.replaceState(history.state, "", `?${new URLSearchParams({ q: box.value })}`);
    };
  }
  index ??= searcher(await (await fetch(new URL("search.json", root))).json());
  box.oninput = () => show(index, box, count, list);
  box.oninput();
}
