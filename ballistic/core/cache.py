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
_SEAL = ".seal"


def digest(files: Iterable[Path], *texts: str) -> str:
    """A short hash of these files' names and contents, and of the texts."""
    hashed = hashlib.sha256("\0".join(texts).encode())
    for path in sorted(files):
        hashed.update(f"{path.parent.name}/{path.name}".encode() + b"\0" + path.read_bytes())
    return hashed.hexdigest()[:12]


def write_whole(path: Path, data: bytes) -> None:
    """Ctrl+C or a full disk must spoil only a draft."""
    draft = path.with_name(f".{path.name}.draft")
    try:
        draft.write_bytes(data)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def cache_folder(kind: str) -> Path:
    return user_cache_path("ballistic") / kind


def cached(kind: str, key: str, make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills. It appears whole or not at all, and is made again if it has been damaged since."""
    shelf = cache_folder(kind)
    folder = shelf / key
    if folder.exists() and not _is_whole(folder):
        shutil.rmtree(folder, ignore_errors=True)
    if not folder.exists():
        shelf.mkdir(parents=True, exist_ok=True)
        for old in sorted(shelf.glob("[!.]*"), key=os.path.getmtime)[:-_KEPT]:
            shutil.rmtree(old, ignore_errors=True)
        with tempfile.TemporaryDirectory(prefix=".", dir=shelf) as scratch:
            draft = Path(scratch, key)
            draft.mkdir()
            make(draft)
            (draft / _SEAL).write_bytes(_seal(draft))
            try:
                draft.rename(folder)
            except OSError:
                # Another build has just made the same.
                if not folder.exists():
                    raise
    os.utime(folder)
    return folder


def _is_whole(folder: Path) -> bool:
    return (folder / _SEAL).is_file() and (folder / _SEAL).read_bytes() == _seal(folder)


def _seal(folder: Path) -> bytes:
    return digest(path for path in folder.rglob("*") if path.name != _SEAL and path.is_file()).encode()
