"""The build runs each page's live cells in the browser's own Python. That gives their still HTML, or their faults."""

import json
import re
import tempfile
from functools import partial
from pathlib import Path
from typing import Any

from docutils import nodes
from sphinx.application import Sphinx
from sphinx.util import logging

from ballistic.core.cache import cached, digest
from ballistic.core.edition import Edition, pack
from ballistic.core.errors import InputError
from ballistic.core.markup import Html, tag
from ballistic.site.bundle import python_zips
from ballistic.site.cells import executed, is_notebook
from ballistic.site.live.code import LIVE, live_code
from ballistic.site.notebooks import read_notebook
from ballistic.site.npm import WEB, node_modules, run

_log = logging.getLogger(__name__)
_WIDGET = "application/vnd.jupyter.widget-view+json"
_FETCHED = re.compile(r"""<[^>]*\ssrc=["']?(?!["']?data:)([^"'\s>]+)""")


def show_live_cells(app: Sphinx, doctree: nodes.document, edition: Edition, stamp: str) -> None:
    """`stamp` stands for the edition and the package."""
    page = app.env.docname
    places = {
        block["cell_index"] + 1: output
        for block in doctree.findall(nodes.container)
        if block.get("nb_element") == "cell_code"
        for output in block.findall(nodes.container)
        if output.get("nb_element") == "cell_code_output"
    }
    try:
        if code := live_code(read_notebook(executed(app, page)).cells if is_notebook(app, page) else []):
            shown = _rehearsed(code, edition, stamp)
            for number, fault in shown["faults"].items():
                raise InputError(f"cell {number} cannot run in a reader's page: {fault}")
            for number, _ in code:
                if number in places:
                    html = _still(number, code, shown)
                    places[number][:] = [nodes.raw("", html, format="html", classes=["output", "text_html"])]
            app.env.metadata[page]["needs"] = shown["needs"]
        for number, output in places.items():
            if _has_widget(output):
                raise InputError(f'cell {number} shows a widget, which would be blank. Give it the tag "{LIVE}".')
    except InputError as error:
        _log.error(str(error), location=page)


def check_glued(app: Sphinx, doctree: nodes.document, page: str) -> None:
    if _has_widget(doctree):
        _log.error(f'a glued widget would be blank. Show it from a cell with the tag "{LIVE}".', location=page)


def _has_widget(part: nodes.Element) -> bool:
    return any(_WIDGET in raw.astext() for raw in part.findall(nodes.raw))


def _still(number: int, code: list[tuple[int, str]], shown: dict[str, Any]) -> Html:
    name, html = shown["cells"][str(number)]
    if fetched := _FETCHED.search(html):
        raise InputError(f"cell {number} is live, so it cannot show the file {fetched[1]}. Use a Markdown cell.")
    start = {"name": name, "inputs": {}, "cell": {"number": number, "code": code}}
    return tag("div", Html(html), data_start=json.dumps(start))


def _rehearsed(code: list[tuple[int, str]], edition: Edition, stamp: str) -> Any:
    zips = python_zips()[0].parent
    key = digest(WEB.glob("rehearse.*"), json.dumps(code), stamp, zips.name)
    folder = cached("rehearsals", key, partial(_rehearse, code, edition, zips))
    return json.loads((folder / "shown.json").read_bytes())


def _rehearse(code: list[tuple[int, str]], edition: Edition, zips: Path, folder: Path) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "code.json").write_text(json.dumps(code), "utf-8")
        Path(scratch, "edition.pickle").write_bytes(pack(edition))
        run("node", WEB / "rehearse.mjs", node_modules() / "pyodide", zips, scratch)
        (folder / "shown.json").write_bytes(Path(scratch, "shown.json").read_bytes())
