"""Notebooks as git stores them, and as readers download them."""

import os
import re
from collections.abc import Iterator
from pathlib import Path
from textwrap import indent
from typing import Any

import nbformat
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from traitlets import CaselessStrEnum

from ballistic.core.errors import BallisticError
from ballistic.show.shown import STILL

# MyST that means nothing outside the book: labels, attributes, and links between chapters.
_BOOK_ONLY = re.compile(r"^\([\w-]+\)=\n|^\{[.#][^}\n]*\}\n|^:::.*\n?|\[([^\]]*)\]\((?!https?:)[^)]*\)", re.MULTILINE)
_RULING_MARK = re.compile(r"\{ruling\}`([^`|]*)[^`]*`")


class _EncryptedKernel(AsyncKernelManager):
    transport_encryption = CaselessStrEnum(["disabled", "auto", "required"], "auto")


def encrypt_kernels() -> None:
    """Otherwise each chapter's kernel prints a warning. myst-nb has no setting for it, so change nbclient's default."""
    setattr(NotebookClient, "_kernel_manager_class_default", lambda _: _EncryptedKernel)  # noqa: B010


def read_notebook(path: Path) -> Any:
    return nbformat.read(path, 4)


def stored_text(notebook: Any) -> str:
    """Only what changes when the answers do: text outputs, and no timestamps or widget state."""
    notebook.metadata = {"kernelspec": notebook.metadata.kernelspec, "language_info": {"name": "python"}}
    for cell in notebook.cells:
        cell.metadata = {"tags": cell.metadata.tags} if cell.metadata.get("tags") else {}
        for output in cell.get("outputs", ()):
            if "data" in output:
                output.update(data={"text/plain": output.data["text/plain"]}, metadata={})
    return f"{nbformat.writes(notebook)}\n"


def download_text(executed: Path) -> str:
    notebook = read_notebook(executed)
    for cell in notebook.cells:
        if cell.cell_type == "markdown":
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
    encrypt_kernels()
    try:
        client = NotebookClient(notebook, record_timing=False, coalesce_streams=True)
        client.execute(cwd=str(path.parent), env={**os.environ, STILL: "1"})
    except CellExecutionError as error:
        raise BallisticError(f"{path}: a cell failed with {error.ename}: {error.evalue}") from None
    text = stored_text(notebook)
    if changed := text != path.read_text("utf-8"):
        path.write_text(text, "utf-8", newline="\n")
    return changed
