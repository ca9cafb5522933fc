"""Things that are slow to make, kept in the user's cache under a digest of what went into them."""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from platformdirs import user_cache_path

PACKAGE = Path(__file__).resolve().parent.parent
_KEPT = 30


def digest(files: Iterable[Path], *texts: str) -> str:
    """A short hash of these files' names and contents, and of the texts."""
    hashed = hashlib.sha256("\0".join(texts).encode())
    for path in sorted(files):
        hashed.update(f"{path.parent.name}/{path.name}".encode() + b"\0" + path.read_bytes())
    return hashed.hexdigest()[:12]


def cache_folder(kind: str) -> Path:
    return user_cache_path("ballistic") / kind


def cached(kind: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills. It appears whole or not at all, so builds may run side by side."""
    shelf = cache_folder(kind)
    folder = shelf / key
    if not folder.exists():
        shelf.mkdir(parents=True, exist_ok=True)
        for old in sorted(shelf.glob("[!.]*"), key=os.path.getmtime)[:-_KEPT]:
            shutil.rmtree(old, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=shelf) as scratch:
            draft = Path(scratch, key)
            draft.mkdir()
            make(draft)
            try:
                draft.rename(folder)
            except OSError:
                if not folder.exists():
                    raise
    os.utime(folder)
    return folder
