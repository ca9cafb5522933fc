"""Marks the first use of each of the glossary's terms in each section of prose."""

import re
from collections.abc import Iterator, Mapping

from docutils import nodes

from ballistic.core.edition import Edition
from ballistic.core.markup import tag
from ballistic.widgets.links import link_rules
from ballistic.widgets.terms import term

# The other games give the same words other meanings.
_LEFT_PLAIN = ("book/other-games/", "book/reference/", "book/index")
_MOST_IN_A_PARAGRAPH = 3


def mark_terms(doctree: nodes.document, docname: str, pages: Mapping[str, str], edition: Edition) -> None:
    entries = edition.glossary.terms.values()
    abbreviations = [re.escape(word) for entry in entries for word in entry.short]
    names = [word for entry in entries if not entry.everyday for word in (entry.name, *entry.also)]
    spelled = [f"(?i:{re.escape(name)}s?)" for name in sorted(names, key=len, reverse=True)]
    if docname.startswith(_LEFT_PLAIN) or not (abbreviations or spelled):
        return
    pattern = re.compile(rf"(\(?)(?<![\w-])({'|'.join(spelled + abbreviations)})(?![\w-])([.,:;?!)]*)")
    for section in doctree.findall(nodes.section):
        # The section that states a rule explains its term already.
        explained = {entry for entry in entries if entry.rule in section["ids"]}
        for paragraph in list(_paragraphs(section)):
            room = _MOST_IN_A_PARAGRAPH
            for text in [child for child in paragraph.children if isinstance(child, nodes.Text)]:
                pieces: list[nodes.Node] = []
                prose = text.astext()
                done = 0
                for found in pattern.finditer(prose):
                    opening, word, closing = found.groups()
                    if room and (entry := edition.glossary.entry_for(word)) not in explained:
                        explained.add(entry)
                        room -= 1
                        # A line may break on either side of a button, which would strand its punctuation.
                        whole = tag("span.unbroken", opening, term(word, edition), closing)
                        pieces.append(nodes.Text(prose[done : found.start()]))
                        pieces.append(nodes.raw("", link_rules(whole, pages), format="html"))
                        done = found.end()
                pieces.append(nodes.Text(prose[done:]))
                # By position, since equal texts compare equal.
                at = next(at for at, child in enumerate(paragraph.children) if child is text)
                paragraph[at : at + 1] = pieces


def _paragraphs(parent: nodes.Element) -> Iterator[nodes.paragraph]:
    """A section's own prose, without its subsections or its cells."""
    for child in parent.children:
        if isinstance(child, nodes.paragraph):
            yield child
        elif isinstance(child, nodes.bullet_list | nodes.enumerated_list | nodes.list_item):
            yield from _paragraphs(child)
