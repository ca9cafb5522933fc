"""Finding a rulebook: a folder with `_config.yml` beside `data/`."""

from pathlib import Path

from ballistic.core.edition import Edition
from ballistic.core.packed import pack, unpack


def is_rulebook(folder: Path) -> bool:
    return (folder / "_config.yml").is_file() and (folder / "data").is_dir()


def packaged_rulebook() -> Path:
    """The rulebook inside the wheel, or around the package in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / "rulebook" if is_rulebook(package / "rulebook") else package.parent


def nearest_rulebook(folder: Path) -> Path:
    folder = folder.resolve()
    return next(filter(is_rulebook, (folder, *folder.parents)), packaged_rulebook())


def load_edition(folder: str | Path = ".") -> Edition:
    """The edition of the nearest rulebook at or above `folder`, or else the packaged one."""
    from ballistic.core.cache import PACKAGE, cached, digest  # the browser is handed its edition, and has no cache

    data = nearest_rulebook(Path(folder)) / "data"
    try:
        key = digest([*data.rglob("*.yaml"), *(PACKAGE / "core").rglob("*.py")])
        packed = cached("editions", key, lambda shelf: (shelf / "edition").write_bytes(pack(_read(data))))
        return unpack((packed / "edition").read_bytes())
    except OSError:
        # There may be nowhere to keep a cache.
        return _read(data)


def _read(data: Path) -> Edition:
    from ballistic.core.loading import read_edition  # importing the reader and every table takes a tenth of a second

    return read_edition(data)
