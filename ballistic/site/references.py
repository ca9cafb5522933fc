"""Links that MyST would not resolve: to a heading by its words, and into a chapter that an edition leaves out."""

import re
from functools import cache

from docutils import nodes
from sphinx import addnodes
from sphinx.environment import BuildEnvironment
from sphinx.transforms import SphinxTransform
from sphinx.transforms.post_transforms import SphinxPostTransform
from sphinx.util import docname_join

from ballistic.core.rulebook import packaged_rulebook
from ballistic.show.chapters import read_chapters

_LABEL = re.compile(r"^\(([\w-]+)\)=$", re.MULTILINE)
_RULING = re.compile(r"\{ruling\}`([\w-]+)`")


def omitted_targets(env: BuildEnvironment) -> set[str]:
    """The pages that this edition leaves out, and those of their labels and rulings that it has nowhere else."""
    targets = {target for page, held in _packaged_targets().items() if page not in env.found_docs for target in held}
    return targets.difference(env.domaindata["std"]["anonlabels"])


@cache
def _packaged_targets() -> dict[str, list[str]]:
    targets = {}
    for page, chapter in read_chapters(packaged_rulebook()).items():
        prose = "\n".join(cell.source for cell in chapter.cells if not cell.is_code)
        targets[page] = [page, *_LABEL.findall(prose), *(f"ruling-{name}" for name in _RULING.findall(prose))]
    return targets


class LabelsFirst(SphinxTransform):
    """MyST would let a heading on this page take a link from a label on another."""

    # Just before it does.
    default_priority = 878

    def apply(self, **_: object) -> None:
        vars(self.document)["myst_slugs"] = {}


class ResolveLinks(SphinxPostTransform):
    # Just before MyST finds that they lead nowhere.
    default_priority = 8

    def run(self, **_: object) -> None:
        omitted = omitted_targets(self.env)
        labels = self.env.domaindata["std"]["anonlabels"]
        for link in list(self.document.findall(addnodes.pending_xref)):
            target = link["reftarget"]
            page = link.get("refdoc", self.env.docname)
            if target in omitted or docname_join(page, target) in omitted:
                _unlink(link)
            elif target not in labels and target in self.env.metadata[page].get("myst_slugs", ()):
                link.attributes.update(refdomain="doc", reftarget=page, reftargetid=target)


def _unlink(link: nodes.Element) -> None:
    """Its words stay, unless they are a whole item of a list."""
    item = link.parent.parent
    if isinstance(item, nodes.list_item) and item.astext() == link.astext():
        item.parent.remove(item)
    else:
        link.replace_self(link.children)
