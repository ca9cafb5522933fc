"""The search index: one entry for each section, ruling, catalogue card and term, read from the finished pages."""

import json
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from html.parser import HTMLParser
from pathlib import Path

from ballistic.core.cache import digest, write_whole
from ballistic.core.edition import Edition

_INLINE = {"a", "b", "button", "cite", "code", "em", "i", "span", "strong"}
_VOID = {"area", "br", "col", "embed", "hr", "img", "input", "link", "meta", "source", "track", "wbr"}
_HEADINGS = {"h1", "h2", "h3", "h4"}
_UNREAD_CLASSES = {
    "headerlink",
    "cell_input",
    "kicker",
    "working",
    "rulings-used",
    "instead",
    "print-only",
    "tag_print-only",
}
_ENDINGS = {"tr": " · ", "caption": ": ", "dt": ": "}
_KINDS = ("ruling", "part", "term")


@dataclass
class _Entry:
    """`rows` is what the eye picks out: a table's caption and the heads of its rows, words in bold, a part's id."""

    kind: str
    anchors: list[str]
    fields: dict[str, list[str]] = field(default_factory=lambda: {"title": [], "rows": [], "text": []})

    @property
    def anchor(self) -> str:
        """A section's label follows the id made from its heading. Sphinx numbers any id that would be a repeat."""
        return next((name for name in reversed(self.anchors) if not re.fullmatch(r"id\d+", name)), self.anchors[0])

    def read(self, name: str) -> str:
        return " ".join("".join(self.fields[name]).split())


class _Page(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.entries: list[_Entry] = []
        # For each open element, the entry that its text belongs to, and the fields that it goes into.
        self._open: list[tuple[_Entry | None, tuple[str, ...]]] = [(None, ("text",))]
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        entry, fields = self._open[-1]
        anchor = given.get("id", "")
        classes = set(given.get("class", "").split())
        kind = anchor.partition("-")[0] if tag in ("div", "li") else tag
        if "data-home" in given:
            kind = "ruling"
            anchor = given["data-home"]
        # A box that does not bear its ruling's label is a copy of one that has its home elsewhere.
        copy = "ruling" in classes and kind != "ruling"
        if not fields or copy or _is_unread(tag, classes, given):
            fields = ()
        elif "formula" in classes:
            self.handle_data(given["data-text"])
            fields = ()
        elif tag == "img":
            self.handle_data(f" {given.get('alt', '')} " if " " in given.get("alt", "") else " ")
        elif anchor and kind in ("section", *_KINDS):
            entry = _Entry(kind, [anchor])
            self.entries.append(entry)
        elif entry and tag == "span" and anchor and not classes:
            entry.anchors.append(anchor)
        elif entry and not entry.fields["title"] and tag in (_HEADINGS if entry.kind == "section" else ("b", "dt")):
            fields = ("title",)
        elif entry and entry.kind == "part" and tag == "code":
            fields = ("rows",)
        elif tag in ("caption", "strong", "dt") or given.get("scope") == "row":
            fields = ("rows", "text")
        if tag not in _VOID:
            self._open.append((entry, fields))

    def handle_endtag(self, tag: str) -> None:
        # An author's own HTML may close more than it opens.
        if tag in _VOID or len(self._open) == 1:
            return
        entry, fields = self._open[-1]
        if entry and "rows" in fields and "rows" not in self._open[-2][1]:
            entry.fields["rows"].append("|")
        titled = "title" in self._open.pop()[1]
        if tag not in _INLINE:
            self.handle_data(" " if titled else _ENDINGS.get(tag, " "))

    def handle_data(self, data: str) -> None:
        entry, fields = self._open[-1]
        if entry:
            for name in fields:
                entry.fields[name].append(data)


def _is_unread(tag: str, classes: set[str], given: Mapping[str, str]) -> bool:
    hidden = ("popover" in given and "data-home" not in given) or "data-start" in given or "popovertarget" in given
    return hidden or tag in ("script", "style", "svg", "summary", "pre") or bool(classes & _UNREAD_CLASSES)


def write_index(site: Path, bodies: Mapping[str, str], edition: Edition, kept: Path, stamp: str) -> None:
    """`bodies` is each page's HTML, by its address. `kept` holds the pages' entries for as long as `stamp` lasts."""
    before = json.loads(kept.read_bytes()) if kept.exists() else {}
    pages = {}
    for address, body in sorted(bodies.items()):
        key = digest([], stamp, address, body)
        pages[key] = before.get(key) or list(_entries(address, body, edition))
    write_whole(kept, json.dumps(pages).encode())
    entries = [entry for page in pages.values() for entry in page]
    (site / "search.json").write_text(json.dumps(entries, ensure_ascii=False, separators=(",", ":")), "utf-8")


def _entries(address: str, html: str, edition: Edition) -> Iterator[dict[str, str]]:
    entries = _Page(html).entries
    terms = edition.glossary.terms.values()
    for entry in entries:
        keys = [word for term in terms if term.rule in entry.anchors for word in (*term.words, *term.searched)]
        yield {
            "kind": entry.kind,
            "url": f"{address}#{entry.anchor}",
            "chapter": entries[0].read("title"),
            "keys": "|".join(keys),
            **{name: entry.read(name) for name in entry.fields},
        }
