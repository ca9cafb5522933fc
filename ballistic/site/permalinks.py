"""Addresses that outlive a rule's move to another chapter: `rule.html#bend` leads to wherever `bend` is now."""

import re
from collections.abc import Container

from docutils import nodes

from ballistic.core.markup import tag

PAGE = "rule"
_HEADING = re.compile(r'(?<=<a class="headerlink" href=")#([^"]+)')
_RULING = re.compile(r' id="(ruling-[^"]+)"[^>]*><p class="kicker">[^<]*')


def with_permalinks(body: str, doctree: nodes.document, labels: Container[str], address: str) -> str:
    """Point each labelled heading's link, and a new one on each ruling, through the page at `address`."""
    sections = (section["ids"] for section in doctree.findall(nodes.section))
    # A label comes after the id that is made from its heading.
    stable = {ids[0]: f"{address}#{label}" for ids in sections for label in ids if label in labels}
    body = _HEADING.sub(lambda link: stable.get(link[1], link[0]), body)
    return _RULING.sub(
        lambda box: box[0] + tag("a.headerlink", "¶", href=f"{address}#{box[1]}", title="Link to this ruling"), body
    )
