"""Maths, typeset by KaTeX as the book is built. A page that has some links its styles, and needs no script."""

import json
import re
import shutil
from pathlib import Path
from xml.etree import ElementTree

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging
from sphinx.writers.html5 import HTML5Translator

from ballistic.core.markup import Html, tag
from ballistic.site.npm import WEB, node_modules, run

FOLDER = "maths"
_log = logging.getLogger(__name__)
_JOINS = {"mfrac": "/", "msup": "^", "msub": "_", "msubsup": " ", "mtable": "; "}


def typeset(app: Sphinx, doctree: nodes.document, page: str) -> None:
    formulas = [node for node in doctree.findall(nodes.Element) if isinstance(node, nodes.math | nodes.math_block)]
    if unset := [node for node in formulas if "typeset" not in node]:
        asked = json.dumps([(_tex(node), isinstance(node, nodes.math_block)) for node in unset])
        answers = json.loads(run("node", WEB / "maths.mjs", node_modules() / "katex", given=asked))
        for node, answer in zip(unset, answers, strict=True):
            if "fault" in answer:
                _log.error(f"the formula {node.astext().strip()} cannot be typeset: {answer['fault']}", location=page)
            node["typeset"] = answer.get("html", "")


def _tex(node: nodes.Element) -> str:
    """Sphinx numbers a formula itself, and lets one of several lines leave out the environment that aligns them."""
    tex = re.sub(r"\\label\{[^}]*\}", "", node.astext())
    tex = re.sub(r"\\(begin|end)\{(?:eqnarray|flalign)\*?\}", r"\\\1{align}", tex)
    tex = re.sub(r"\\(begin|end)\{multline\*?\}", r"\\\1{gather}", tex)
    tex = re.sub(r"\\(begin|end)\{(equation|align|alignat|gather)\}", r"\\\1{\2*}", tex)
    lines = [line for line in tex.split("\n\n") if line.strip()]
    if isinstance(node, nodes.math_block) and not tex.lstrip().startswith(r"\begin") and (lines[1:] or r"\\" in tex):
        return r"\begin{aligned}" + r"\\".join(lines) + r"\end{aligned}"
    return tex


def write_inline(writer: HTML5Translator, node: nodes.Element) -> None:
    writer.body.append(_formula(node))
    raise nodes.SkipNode


def write_block(writer: HTML5Translator, node: nodes.Element) -> None:
    number = tag("span.eqno", f"({node['number']})") if node.get("number") else None
    # A wide formula scrolls, so a keyboard must be able to reach it.
    formula = tag("div", _formula(node), tabindex=0)
    writer.body += [writer.starttag(node, "div", CLASS="formulas"), formula, number or "", "</div>"]
    raise nodes.SkipNode


def _formula(node: nodes.Element) -> Html:
    """Search reads `data-text`."""
    mathml = re.search("<math.*</math>", node["typeset"], re.DOTALL)
    text = _on_one_line(ElementTree.fromstring(mathml[0])) if mathml else ""
    return tag("span.formula", Html(node["typeset"]), data_text=text)


def _on_one_line(element: ElementTree.Element) -> str:
    kind = element.tag.rpartition("}")[2]
    parts = [_on_one_line(child) for child in element]
    if kind in ("mfrac", "msup", "msub", "msqrt"):
        parts = [part if part.replace(" ", "").isalpha() or part.isdigit() else f"({part})" for part in parts]
    if kind == "annotation":
        return ""
    if kind == "mo" and element.text in tuple("=+−×<>≤≥≈"):
        return f" {element.text} "
    return ("√" if kind == "msqrt" else element.text or "") + _JOINS.get(kind, "").join(parts)


def write_styles(static: Path, wanted: bool) -> None:
    """A book with no maths carries none of its fonts."""
    folder = static / FOLDER
    shutil.rmtree(folder, ignore_errors=True)
    if wanted:
        katex = node_modules() / "katex/dist"
        shutil.copytree(katex / "fonts", folder / "fonts", ignore=shutil.ignore_patterns("*.ttf", "*.woff"))
        shutil.copy(katex / "katex.min.css", folder)
