// Which entries of the index answer a query, best first.
import MiniSearch from "VENDOR/minisearch.js";

const FILLER = new Set("a an and are at by can do does for from how i if in is it many much my of on or the to what when with".split(" "));
const SPELLINGS = { armour: "armor", fibre: "fiber", tyre: "tire", manoeuvre: "maneuver" };
const BRITISH = new RegExp(Object.keys(SPELLINGS).join("|"));
const FIELDS = { title: 4, keys: 4, rows: 2, text: 1, chapter: 0.5 };
// A rule comes before the ruling on it, and Ballistic's before another game's or the back of the book.
const KINDS = { section: 1, part: 0.8, ruling: 0.45, term: 0.35 };
const ASIDE = 0.3;
// For an entry with a name or a row that is the whole query.
const NAMED = { keys: 5, title: 4, rows: 2 };

// These scripts put no spaces between words, so each pair of letters counts as one.
const UNSPACED = /([\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}ー]+)/u;
const pairs = (run) => [...run].map((letter, at, letters) => letter + (letters[at + 1] ?? ""));
const words = (text) => text.match(/[\p{L}\p{M}\p{N}]+(?:['’]\p{L}+)?/gu) ?? [];
export const tokenize = (text) => text.normalize("NFKC").split(UNSPACED).flatMap((run, at) => (at % 2 ? pairs(run) : words(run)));

// Few readers type accents.
const BARE = { ß: "ss", æ: "ae", œ: "oe", ø: "o", ł: "l", đ: "d", ı: "i", ς: "σ" };
const bare = (word) => word.normalize("NFD").replace(/[\u0300-\u036f]/g, "").normalize().replace(/[ßæœøłđıς]/g, (letter) => BARE[letter]);

// Near enough that "skids", "skidding" and "skid" meet.
export function stem(word) {
  const plain = bare(word.toLowerCase()).replace(/['’]s?/, "").replace(BRITISH, (british) => SPELLINGS[british]);
  if (FILLER.has(plain)) return null;
  return plain.replace(/(?<=..[^s])s$/, "").replace(/(?<=...)(ing|ed|e)$/, "").replace(/(?<=..)(\D)\1$/, "$1");
}

const phrase = (text) => tokenize(text).map(stem).filter(Boolean).join(" ");

export function searcher(entries) {
  const index = new MiniSearch({ fields: Object.keys(FIELDS), tokenize, processTerm: stem });
  index.addAll(entries.map((entry, id) => ({ ...entry, id })));
  const names = entries.map((entry) => Object.keys(NAMED).map((field) => entry[field].split("|").map(phrase)));

  function weight(id, asked) {
    const { kind, url, chapter } = entries[id];
    const elsewhere = url.includes("/other-games/") && !asked.includes(phrase(chapter).split(" ").slice(0, 2).join(" "));
    const background = kind === "section" && url.includes("/reference/") && phrase(chapter) !== asked;
    const named = Object.values(NAMED).filter((_, field) => names[id][field].includes(asked));
    return KINDS[kind] * (elsewhere || background ? ASIDE : 1) * Math.max(1, ...named);
  }

  return (query) => {
    const asked = phrase(query);
    const prefix = (word, place, words) => place === words.length - 1 && (word.length > 2 || (words.length === 1 && UNSPACED.test(word)));
    // Allow for a slip of the thumb only in a word that the book lacks.
    const fuzzy = (word) => word.length > 3 && !index.search(word, { prefix: true }).length && 0.25;
    return index
      .search(query, { boost: FIELDS, prefix, fuzzy })
      .map(({ id, score, terms }) => ({ ...entries[id], terms, score: score * weight(id, asked) }))
      .sort((one, other) => other.score - one.score);
  };
}
