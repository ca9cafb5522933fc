"""What a chapter's Markdown has beyond MyST: the mark of a ruling on a sentence, and the fold of a rare case."""

import re

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.util.docutils import SphinxRole

from ballistic.core.edition import Edition
from ballistic.core.markup import tag
from ballistic.core.names import unknown
from ballistic.show.rulings import around_sentence
from ballistic.site.cells import PERMALINK_PAGE

_log = logging.getLogger(__name__)
# Ends a mark whose ruling has its home at another sentence.
_AGAIN = "|again"
_UP_TO_LAST_SENTENCE = re.compile(r".*(?:\n|[.?!]\s+)", re.DOTALL)


class _Mark(nodes.Inline, nodes.TextElement):
    """Holds a mark's place until the whole page has been read."""


class RulingRole(SphinxRole):
    """{ruling}`braking`, just after a sentence."""

    def run(self) -> tuple[list[nodes.Node], list[nodes.system_message]]:
        return [_Mark(self.rawtext, ruling=self.text.removesuffix(_AGAIN), again=self.text.endswith(_AGAIN))], []


def mark_rulings(app: Sphinx, doctree: nodes.document, edition: Edition) -> None:
    page = app.env.docname
    homes = app.env.metadata[page]["anchors"]
    permalink = app.builder.get_relative_uri(page, PERMALINK_PAGE)
    for number, mark in enumerate(list(doctree.findall(_Mark)), 1):
        name = mark["ruling"]
        paragraph = mark.parent
        if name not in edition.rulings:
            _log.error(f"{{ruling}}`{name}`: {unknown('ruling', name, edition.rulings)}", location=page)
        elif not isinstance(paragraph, nodes.paragraph):
            _log.error(f"{{ruling}}`{name}` must follow a sentence, outside any heading, link or bold", location=page)
        else:
            home = not mark["again"] and f"ruling-{name}" not in homes
            if home:
                homes.append(f"ruling-{name}")
            before, after = around_sentence(name, edition, card=f"card-{number}", home=home, permalink=permalink)
            # Beside the sentence and not around it, so that its words are still the paragraph's own.
            paragraph.insert(sentence_start(paragraph, paragraph.index(mark)), _html(before))
            paragraph.insert(paragraph.index(mark), _html(after, ends_sentence=True))
        paragraph.remove(mark)


def sentence_start(paragraph: nodes.paragraph, end: int) -> int:
    """Where the sentence that ends at child `end` starts. A text that it starts within is split in two."""
    for at in reversed(range(end)):
        child = paragraph.children[at]
        if isinstance(child, nodes.raw) and child.get("ends_sentence"):
            return at + 1
        if isinstance(child, nodes.Text):
            text = child.astext()
            if earlier := _UP_TO_LAST_SENTENCE.match(text.rstrip() if at == end - 1 else text):
                paragraph[at : at + 1] = [nodes.Text(earlier[0]), nodes.Text(text[earlier.end() :])]
                return at + 1
    return 0


def fold_rare_cases(doctree: nodes.document) -> None:
    """The fold is around the whole section, so that a browser opens it for any address within."""
    for section in list(doctree.findall(nodes.section)):
        if "rare" in section["classes"]:
            summary = tag("summary", section.children[0].astext())
            at = section.parent.index(section)
            section.parent.insert(at + 1, _html("</details>"))
            section.parent.insert(at, _html(f'<details class="rare-case">{summary}'))


def unlist_print_only(app: Sphinx, doctree: nodes.document) -> None:
    """The site hides such a section, so its menu must not lead there."""
    hidden = {f"#{part['ids'][0]}" for part in doctree.findall(nodes.section) if "print-only" in part["classes"]}
    for link in list(app.env.tocs[app.env.docname].findall(nodes.reference)):
        if link["anchorname"] in hidden:
            item = link.parent.parent
            item.parent.remove(item)


def _html(text: str, ends_sentence: bool = False) -> nodes.raw:
    return nodes.raw("", text, format="html", ends_sentence=ends_sentence)
