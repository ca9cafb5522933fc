"""Prints a bound book with Chromium."""

import os
import shutil
import subprocess
import tempfile
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote

from pypdf import PdfReader, PdfWriter
from pypdf.errors import PyPdfError
from pypdf.generic import IndirectObject

from ballistic.core.errors import BallisticError
from ballistic.site.binding import Binding

_CREATOR = "ballistic pdf"
_BROWSERS = ("chromium", "chromium-browser", "google-chrome", "chrome", "msedge")
_FLAGS = (
    *("--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking", "--disable-component-update"),
    *("--no-pdf-header-footer", "--allow-file-access-from-files"),
)


def find_chromium(named: str | None) -> str:
    for name in [named] if named else _BROWSERS:
        if found := shutil.which(name):
            return found
    raise BallisticError("Printing needs Chromium or Chrome. Put it on PATH, or name it with --chromium.")


def print_book(book: Binding, paper: str, chromium: str) -> bytes:
    """It prints twice: Chromium cannot put page numbers in the contents until it has laid the pages out."""
    with tempfile.TemporaryDirectory() as scratch:
        draft = _printed(book.html(paper, {}), Path(scratch), chromium)
        final = _printed(book.html(paper, _pages(draft)), Path(scratch), chromium)
    writer = PdfWriter(final, incremental=True)
    _add_bookmarks(writer, book, _pages(final))
    writer.add_metadata({"/Creator": _CREATOR, "/Author": book.edition.about.designer})
    signed = BytesIO()
    writer.write(signed)
    return signed.getvalue()


def _pages(pdf: PdfReader) -> dict[str, int]:
    """The page of everything that is linked to, by its key."""
    places = pdf.named_destinations.items()
    return {unquote(key.lstrip("/")): (pdf.get_destination_page_number(place) or 0) + 1 for key, place in places}


def _add_bookmarks(writer: PdfWriter, book: Binding, pages: dict[str, int]) -> None:
    def mark(title: str, key: str, parent: IndirectObject | None, is_open: bool = False) -> IndirectObject:
        return writer.add_outline_item(title=title, page_number=pages[key] - 1, parent=parent, is_open=is_open)

    for part, chapters in book.parts():
        under = mark(part, chapters[0].key, None, is_open=True) if part else None
        for chapter in chapters:
            bookmark = mark(chapter.title, chapter.key, under)
            for key, title in chapter.sections.items():
                mark(title, key, bookmark)
    writer.page_mode = "/UseOutlines"


def is_our_pdf(path: Path) -> bool:
    try:
        metadata = PdfReader(path).metadata if path.read_bytes().startswith(b"%PDF") else None
    except PyPdfError:
        return False
    return metadata is not None and metadata.creator == _CREATOR


def _printed(html: str, folder: Path, chromium: str) -> PdfReader:
    source = folder / "book.html"
    pdf = folder / "book.pdf"
    source.write_text(html, "utf-8")
    pdf.unlink(missing_ok=True)
    # Chromium's sandbox will not start as root.
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    command = [chromium, *_FLAGS, *as_root, f"--user-data-dir={folder / 'profile'}", f"--print-to-pdf={pdf}"]
    done = subprocess.run([*command, source.as_uri()], capture_output=True, text=True, check=False)
    if not pdf.exists():
        raise BallisticError(f"Chromium did not print the book:\n{done.stderr[-2000:].strip()}")
    return PdfReader(pdf)
