"""Prints a bound book with Chromium."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote

from pypdf import PdfReader, PdfWriter
from pypdf.errors import PyPdfError
from pypdf.generic import IndirectObject

from ballistic.core.errors import BallisticError
from ballistic.site.pdf.binding import Binding

_CREATOR = "ballistic pdf"
_MOST_PRINTINGS = 8
_ON_PATH = ("chromium", "chromium-browser", "google-chrome", "chrome", "microsoft-edge", "msedge")
_MAC_APPS = ("Google Chrome", "Chromium", "Microsoft Edge")
_WINDOWS_APPS = (
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)
_FLAGS = (
    *("--headless", "--disable-gpu", "--no-first-run", "--disable-background-networking", "--disable-component-update"),
    *("--no-pdf-header-footer", "--allow-file-access-from-files", "--font-render-hinting=none"),
)


def find_chromium(named: str | None) -> str:
    for name in [named] if named else _usual_browsers():
        if found := shutil.which(name):
            return found
    raise BallisticError("Printing needs Chrome, Edge or Chromium. Install one, or name it with --chromium.")


def _usual_browsers() -> Iterator[str]:
    """On macOS and Windows, installing a browser does not put it on PATH."""
    yield from _ON_PATH
    for folder in Path("/Applications"), Path.home() / "Applications":
        yield from (str(folder / f"{app}.app/Contents/MacOS/{app}") for app in _MAC_APPS)
    for variable in "PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA":
        if programs := os.environ.get(variable):
            yield from (str(Path(programs, app)) for app in _WINDOWS_APPS)


@contextmanager
def work_folder() -> Iterator[Path]:
    """A folder that the browser can see. A snap has a /tmp of its own, and sees no hidden folder in the home."""
    parent = Path.home() if shutil.which("snap") else None
    # On Windows, the browser may hold its profile open for a moment after it has printed.
    with tempfile.TemporaryDirectory(prefix="ballistic-pdf-", dir=parent, ignore_cleanup_errors=True) as folder:
        yield Path(folder)


def print_book(book: Binding, paper: str, chromium: str, folder: Path) -> bytes:
    """Chromium cannot refer to a page, so the book is printed again until the pages that it gives are the true ones."""
    pages: dict[str, int] = {}
    for _ in range(_MOST_PRINTINGS):
        pdf = _printed(book.html(paper, pages), folder, chromium)
        given = pages
        pages = _pages(pdf)
        if pages == given:
            break
    else:
        raise BallisticError("The page numbers did not settle, so nothing was written. Try the other --paper.")
    writer = PdfWriter(pdf, incremental=True)
    _add_bookmarks(writer, book, pages)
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
        parents = [mark(part, chapters[0].key, None, is_open=True) if part else None]
        for chapter in chapters:
            del parents[chapter.depth + 1 :]
            bookmark = mark(chapter.title, chapter.key, parents[-1])
            parents.append(bookmark)
            for key, title in chapter.sections().items():
                mark(title, key, bookmark)
    for key, title in book.back.items():
        mark(title, key, None)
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
    done = subprocess.run([*command, source.as_uri()], capture_output=True, text=True, errors="replace", check=False)
    if not pdf.exists():
        raise BallisticError(f"Chromium did not print the book:\n{done.stderr[-2000:].strip()}")
    return PdfReader(pdf)
