"""Prints a bound book with Chromium."""

import os
import shutil
import subprocess
import tempfile
from io import BytesIO
from pathlib import Path

from pypdf import PdfReader, PdfWriter
from pypdf.errors import PyPdfError

from ballistic.core.errors import BallisticError
from ballistic.site.binding import Binding

_CREATOR = "ballistic pdf"
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
_FLAGS = (
    *("--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking", "--disable-component-update"),
    *("--no-pdf-header-footer", "--generate-pdf-document-outline", "--allow-file-access-from-files"),
)


def find_chromium(named: str | None) -> str:
    if found := next(filter(None, map(shutil.which, [named] if named else _BROWSERS)), None):
        return found
    raise BallisticError("Printing needs Chromium or Chrome. Put it on PATH, or name it with --chromium.")


def print_book(book: Binding, paper: str, chromium: str) -> bytes:
    """It prints twice: Chromium cannot put page numbers in the contents until it has laid the pages out."""
    with tempfile.TemporaryDirectory() as scratch:
        draft = PdfReader(_printed(book.html(paper, {}), Path(scratch), chromium))
        places = {name.lstrip("/"): place for name, place in draft.named_destinations.items()}
        pages = {c.key: (draft.get_destination_page_number(places[c.key]) or 0) + 1 for c in book.chapters}
        final, signed = (
            PdfWriter(_printed(book.html(paper, pages), Path(scratch), chromium), incremental=True),
            BytesIO(),
        )
        final.add_metadata({"/Creator": _CREATOR, "/Author": book.about.designer})
        final.write(signed)
        return signed.getvalue()


def is_our_pdf(path: Path) -> bool:
    try:
        metadata = PdfReader(path).metadata if path.read_bytes().startswith(b"%PDF") else None
    except PyPdfError:
        return False
    return metadata is not None and metadata.creator == _CREATOR


def _printed(html: str, folder: Path, chromium: str) -> Path:
    source, pdf = folder / "book.html", folder / "book.pdf"
    source.write_text(html, "utf-8")
    pdf.unlink(missing_ok=True)
    # Chromium's sandbox will not start as root.
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    command = [chromium, *_FLAGS, *as_root, f"--user-data-dir={folder / 'profile'}", f"--print-to-pdf={pdf}"]
    done = subprocess.run([*command, source.as_uri()], capture_output=True, text=True, check=False)
    if not pdf.exists():
        raise BallisticError(f"Chromium did not print the book:\n{done.stderr[-2000:].strip()}")
    return pdf
