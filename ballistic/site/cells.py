"""What the build makes of a chapter's cells once they have run, and of its headings' links."""

import re
import sys
from collections import Counter
from collections.abc import Container, Iterator, Mapping
from pathlib import Path

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

from ballistic.core.edition import Edition
from ballistic.core.markup import tag
from ballistic.site.notebooks import failures, read_notebook
from ballistic.site.pictures import Pictures
from ballistic.widgets.links import RULE, link_rules
from ballistic.widgets.still_charts import with_charts

_log = logging.getLogger(__name__)
_LEFT_OUT = "This example does not work under this book's house rules, so it is left out."
# `rule.html#bend` leads to wherever `bend` is now, so an address outlives a rule's move to another chapter.
PERMALINK_PAGE = "rule"
_HEADING = re.compile(r'(?<=<a class="headerlink" href=")#([^"]+)')
_RULING = re.compile(r' id="(ruling-[^"]+)"[^>]*><p class="kicker">[^<]*')


def check_cells(app: Sphinx, doctree: nodes.document, edition: Edition) -> None:
    """A failed cell stops the build. Under a house-rule file, which may forbid an example, it is left out."""
    page = app.env.docname
    for failure in failures(executed(app, page)) if is_notebook(app, page) else ():
        if edition.about.overlays:
            print(f"{page}: left out under these house rules, because {failure}", file=sys.stderr)
        else:
            _log.error(failure, location=page)
    for block in list(doctree.findall(nodes.literal_block)):
        if "traceback" in block["classes"]:
            block.parent.replace(block, nodes.paragraph(text=_LEFT_OUT, classes=["overruled"]))


def read_outputs(app: Sphinx, doctree: nodes.document) -> None:
    """Draw the still charts, frame Markdown tables as our own are, and note the rulings and calculators."""
    for table in list(doctree.findall(nodes.table)):
        frame = nodes.container(classes=["table"])
        table.parent.replace(table, frame)
        frame += table
    for raw in _outputs(doctree):
        raw[:] = [nodes.Text(with_charts(raw.astext()))]
    html = "".join(raw.astext() for raw in _outputs(doctree))
    calculators = Counter(re.findall(r'data-calculator="([^"]+)"', html))
    for name in (name for name, times in calculators.items() if times > 1):
        _log.error(f"the {name} calculator is on this page twice, so a link could not tell them apart")
    app.env.metadata[app.env.docname].update(
        anchors=re.findall(r' id="(ruling-[^"]+)"', html), calculators=list(calculators)
    )


def link_outputs(doctree: nodes.document, docname: str, pages: Mapping[str, str], omitted: set[str]) -> None:
    """Point each rule that a result names at its section."""
    for raw in _outputs(doctree):
        linked = link_rules(raw.astext(), pages)
        raw[:] = [nodes.Text(linked)]
        for rule in sorted(set(RULE.findall(linked)) - omitted):
            _log.warning(f"no section or ruling is labeled {rule}", location=docname, type="ballistic", subtype="rule")


def is_notebook(app: Sphinx, page: str) -> bool:
    """A Markdown chapter is one too, if it names a kernel."""
    return "kernelspec" in app.env.metadata.get(page, {})


def gather_pictures(app: Sphinx, doctree: nodes.document) -> None:
    page = app.env.docname
    cells = read_notebook(executed(app, page)).cells if is_notebook(app, page) else []
    attachments = {name: pasted for cell in cells for name, pasted in cell.get("attachments", {}).items()}
    Pictures(app, attachments).gather(doctree)


def keep_one_title(app: Sphinx, doctree: nodes.document) -> None:
    """Each later top heading becomes a section of the first, where Sphinx would list it as a chapter of its own."""
    sections = [child for child in doctree.children if isinstance(child, nodes.section)]
    for section in sections[1:]:
        doctree.remove(section)
        sections[0] += section


def keep_labels(app: Sphinx, doctree: nodes.document) -> None:
    """Docutils makes a label's id from its ASCII letters alone, but an address gives the label itself."""
    for label, anchor in doctree.nameids.items():
        if anchor and doctree.nametypes[label] and not label.isascii() and " " not in label:
            doctree.ids[anchor]["ids"].append(label)


def executed(app: Sphinx, page: str) -> Path:
    """Where myst-nb put the page's notebook after running it."""
    return Path(vars(app.env)["mystnb_config"].output_folder, f"{page}.ipynb")


def _outputs(doctree: nodes.document) -> Iterator[nodes.raw]:
    return (raw for raw in list(doctree.findall(nodes.raw)) if "text_html" in raw["classes"])


def with_permalinks(body: str, doctree: nodes.document, labels: Container[str], address: str) -> str:
    """Point each labelled heading's link, and a new one on each ruling, through the page at `address`."""
    sections = (section["ids"] for section in doctree.findall(nodes.section))
    # A label comes after the id that is made from its heading.
    stable = {ids[0]: f"{address}#{label}" for ids in sections for label in ids if label in labels}
    body = _HEADING.sub(lambda link: stable.get(link[1], link[0]), body)
    return _RULING.sub(
        lambda box: box[0] + tag("a.headerlink", "¶", href=f"{address}#{box[1]}", title="Link to this ruling"), body
    )
