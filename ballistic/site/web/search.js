// The search page: results as you type, with the query kept in the address.
import { searcher, stem, tokenize } from "./ranking.js";

const SHOWN = 20;
const [BEFORE, SNIPPET] = [6, 28];
const KINDS = { ruling: "Ruling", part: "Part" };
const box = document.querySelector("form.search input");
const [count, list] = ["search-count", "search-results"].map((id) => document.getElementById(id));

function element(name, properties, ...children) {
  const made = Object.assign(document.createElement(name), properties);
  made.append(...children);
  return made;
}

// The stretch of text that holds the most of the words asked for.
function snippet({ text, terms }) {
  const words = text.split(" ");
  const matches = words.map((word) => tokenize(word).map(stem).find((term) => terms.includes(term)));
  const held = matches.map((term, at) => (term ? new Set(matches.slice(at, at + SNIPPET - BEFORE).filter(Boolean)).size : 0));
  const best = held.indexOf(Math.max(...held));
  const start = best < SNIPPET / 2 ? 0 : Math.max(0, Math.min(best - BEFORE, words.length - SNIPPET));
  const shown = words.slice(start, start + SNIPPET).flatMap((word, at) => [matches[start + at] ? element("mark", {}, word) : word, " "]);
  return element("p", {}, start ? "… " : "", ...shown, start + SNIPPET < words.length ? "…" : "");
}

function result(hit) {
  const place = [hit.chapter === hit.title ? "Chapter" : hit.chapter, KINDS[hit.kind]].filter(Boolean).join(" · ");
  const link = element("a", { href: hit.url }, element("span", { className: "kicker" }, place), " ", hit.title.replace(/\.$/, ""));
  return element("li", {}, link, snippet(hit));
}

function show(search) {
  const query = box.value.trim().slice(0, 200);
  const hits = search(query);
  list.replaceChildren(...hits.slice(0, SHOWN).map(result));
  const found = hits.length > SHOWN ? `The best ${SHOWN} of ${hits.length} results` : `${hits.length} result${hits.length === 1 ? "" : "s"}`;
  count.textContent = query && (hits.length ? `${found} for “${query}”` : `Nothing found for “${query}”. Try another word.`);
}

// Not on every key, since Safari limits changes of address.
const remember = () => history.replaceState(null, "", `?${new URLSearchParams({ q: box.value })}`);
box.addEventListener("change", remember);
list.addEventListener("click", remember);
box.form.addEventListener("submit", (event) => {
  event.preventDefault();
  list.querySelector("a")?.focus();
});
box.value ||= new URLSearchParams(location.search).get("q") ?? "";

try {
  const search = searcher(await (await fetch("search.json")).json());
  box.addEventListener("input", () => show(search));
  show(search);
} catch (error) {
  console.warn(error);
  count.textContent = "The index could not be fetched. Reload the page to try again.";
}
