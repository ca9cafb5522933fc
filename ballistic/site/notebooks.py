"""Notebooks as git stores them, and as readers download them."""

import json
import os
import re
import warnings
from collections.abc import Iterator, Mapping
from pathlib import Path
from textwrap import indent
from typing import Any
from urllib.parse import quote

import nbformat
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbclient.output_widget import OutputWidget
from traitlets import CaselessStrEnum

from ballistic.core.errors import BallisticError
from ballistic.core.releases import as_utf8
from ballistic.show.shown import STILL
from ballistic.site.pictures import ATTACHMENT, attach

# MyST that means nothing outside the book: labels, attributes, and links between chapters.
_BOOK_ONLY = re.compile(
    r"^\([\w-]+\)=\n|^\{[.#][^}\n]*\}\n|^:::.*\n?|(?<!!)\[([^\]]*)\]\((?!https?:|attachment:)[^)]*\)", re.MULTILINE
)
_RULING_MARK = re.compile(r"\{ruling\}`([^`|]*)[^`]*`")
_KERNEL = {"display_name": "Python 3", "language": "python", "name": "python3"}
# Of the settings that editors leave in a notebook, these are the ones that the book obeys.
_SETTINGS = ("tags", "myst", "mystnb")


class _EncryptedKernel(AsyncKernelManager):
    transport_encryption = CaselessStrEnum(["disabled", "auto", "required"], "auto")


def prepare_nbclient() -> None:
    """myst-nb has no settings for these, so change nbclient's own defaults."""
    # Otherwise each chapter's kernel prints a warning.
    setattr(NotebookClient, "_kernel_manager_class_default", lambda _: _EncryptedKernel)  # noqa: B010
    # If it echoes an `Output` to the kernel as a cell ends, nbclient can miss the reply and wait for its timeout.
    setattr(OutputWidget, "send", lambda *_: None)  # noqa: B010


def read_notebook(path: Path) -> Any:
    try:
        return parse_notebook(as_utf8(path.read_bytes()) or b"")
    except BallisticError as error:
        raise BallisticError(f"{path}: {error}") from None


def parse_notebook(text: str | bytes) -> Any:
    """The same notebook whichever editor saved it, without the name of that computer's kernel."""
    try:
        with warnings.catch_warnings(action="ignore"):
            notebook = nbformat.convert(nbformat.reader.reads(text), 4)
        language = notebook.metadata.get("kernelspec", {}).get("language", "python")
        notebook.metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}, **_settings(notebook)}
        notebook.nbformat_minor = 5
        ids: set[str] = set()
        for number, cell in enumerate(notebook.cells):
            cell.source = cell.source.replace("\r\n", "\n")
            cell.metadata = _settings(cell)
            if cell.get("id") in (None, *ids):
                cell.id = f"cell-{number}"
            ids.add(cell.id)
    except (ValueError, AttributeError, TypeError, nbformat.ValidationError) as error:
        raise BallisticError(f"this notebook is damaged: {error.__cause__ or error}") from None
    if not language.lower().startswith("python"):
        raise BallisticError(f"this notebook is in {language}, and the book runs only Python")
    return nbformat.from_dict(notebook)


def _settings(holder: Any) -> dict[str, object]:
    return {key: holder.metadata[key] for key in _SETTINGS if holder.metadata.get(key)}


def text_to_build(path: Path) -> str:
    """Editors call every pasted picture "image.png", so each gets a name of its own."""
    notebook = parse_notebook(as_utf8(path.read_bytes()) or b"")
    for number, cell in enumerate(notebook.cells, 1):
        pasted = cell.pop("attachments", None) or {}
        for place, name in enumerate(sorted(pasted, key=len, reverse=True)):
            own = f"cell-{number}-{place}"
            cell.setdefault("attachments", {})[own] = pasted[name]
            for spelling in name, quote(name):
                cell.source = cell.source.replace(ATTACHMENT + spelling, ATTACHMENT + own)
    return json.dumps(notebook)


def stored_text(notebook: Any) -> str:
    """Only what changes when the answers do: text outputs, and no timestamps or widget state."""
    notebook.metadata = {"kernelspec": _KERNEL, "language_info": {"name": "python"}, **_settings(notebook)}
    for cell in notebook.cells:
        cell.metadata = _settings(cell)
        for output in cell.get("outputs", ()):
            if "data" in output:
                output.update(data={"text/plain": output.data.get("text/plain", "")}, metadata={})
    return f"{nbformat.writes(notebook)}\n"


def download_text(executed: Path, pictures: Mapping[str, Path]) -> str:
    notebook = read_notebook(executed)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
            attach(cell, pictures)
            cell.source = _BOOK_ONLY.sub(lambda found: found[1] or "", cell.source)
            cell.source = _RULING_MARK.sub(r" <sup>(ruling: \1)</sup>", cell.source)
        elif cell.cell_type == "code":
            # A traceback names the builder's own folders.
            cell.outputs = [output for output in cell.outputs if output.output_type != "error"]
    return stored_text(notebook)


def failures(executed: Path) -> Iterator[str]:
    for number, cell in enumerate(read_notebook(executed).cells, 1):
        for error in (output for output in cell.get("outputs", ()) if output.output_type == "error"):
            yield f"cell {number} failed with {error.ename}: {error.evalue}\n{indent(cell.source, '    ')}"


def refresh(path: Path) -> bool:
    """Run a chapter and store its outputs. Returns whether they changed."""
    notebook = read_notebook(path)
    prepare_nbclient()
    try:
        client = NotebookClient(notebook, record_timing=False, coalesce_streams=True)
        client.execute(cwd=str(path.parent), env={**os.environ, STILL: "1"})
    except CellExecutionError as error:
        raise BallisticError(f"{path}: a cell failed with {error.ename}: {error.evalue}") from None
    text = stored_text(notebook)
    if changed := text.encode() != as_utf8(path.read_bytes()):
        path.write_text(text, "utf-8", newline="\n")
    return changed
