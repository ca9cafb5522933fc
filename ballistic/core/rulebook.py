"""Finding a rulebook: a folder with `_config.yml` beside `data/`."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import lru_cache
from pathlib import Path

from ballistic.core.edition import Edition, pack, unpack
from ballistic.core.errors import Fault, FileError

PLAYTEST = "data/playtest.json"
_YAML_ENDINGS = ".yaml", ".yml", ".yaml.txt", ".yml.txt"
_EDITION_VARIABLE = "BALLISTIC_EDITION"
# The code that reads and checks an edition.
_READERS = "core/**/*.py", "companions/*/tables.py", "arena/scenario_checks.py"
# A reader's page has no folder to look in, so it puts its edition here while a live cell runs.
page_edition: Edition | None = None


def is_rulebook(folder: Path) -> bool:
    return (folder / "_config.yml").is_file() and (folder / "data").is_dir()


def packaged_rulebook() -> Path:
    """The rulebook inside the wheel, or around the package in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / "rulebook" if is_rulebook(package / "rulebook") else package.parent


def nearest_rulebook(folder: Path) -> Path:
    folder = folder.resolve()
    return next(filter(is_rulebook, (folder, *folder.parents)), packaged_rulebook())


def load_edition(folder: str | Path = ".", rules: str | Path | None = None) -> Edition:
    """The edition of the nearest rulebook at or above `folder`, or else the packaged one, under a house-rule file."""
    if rules is not None:
        from ballistic.core.overlay import apply_overlay
        from ballistic.core.reader import read_file

        return apply_overlay(read_file(Path(rules)), load_edition(folder))
    if page_edition:
        return page_edition
    if packed := os.environ.get(_EDITION_VARIABLE):
        return unpack(Path(packed).read_bytes())
    return edition_of(nearest_rulebook(Path(folder)))


@contextmanager
def using_edition(edition: Edition) -> Iterator[None]:
    """Make `load_edition` give `edition`, here and in any kernel started meanwhile, so that chapters run under it."""
    import tempfile

    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "edition").write_bytes(pack(edition))
        with environment(_EDITION_VARIABLE, str(Path(scratch, "edition"))):
            yield


@contextmanager
def environment(name: str, value: str) -> Iterator[None]:
    """Set an environment variable for the length of a `with` block."""
    outer = os.environ.get(name)
    os.environ[name] = value
    try:
        yield
    finally:
        if outer is None:
            del os.environ[name]
        else:
            os.environ[name] = outer


def yaml_files(paths: Iterable[Path]) -> list[Path]:
    """With any ending that an editor may give them. Hidden ones, such as the `._` files of macOS, are left out."""
    return sorted(path for path in paths if not path.name.startswith(".") and path.name.lower().endswith(_YAML_ENDINGS))


def edition_of(rulebook: Path) -> Edition:
    """The edition in exactly that folder, from the cache if it has not changed."""
    from ballistic.core.cache import PACKAGE, cached, digest  # the browser is handed its edition, and has no cache

    data = rulebook / "data"
    try:
        readers = (path for found in _READERS for path in PACKAGE.glob(found))
        key = digest([*yaml_files(data.rglob("*")), *readers])
        packed = cached("editions", key, lambda shelf: (shelf / "edition").write_bytes(pack(_read(data))))
        return _unpacked(packed / "edition")
    except OSError:
        # There may be nowhere to keep a cache.
        return _read(data)


@lru_cache(maxsize=4)
def _unpacked(path: Path) -> Edition:
    """The same data gives the same `Edition`, so a notebook's widgets share their house rules."""
    return unpack(path.read_bytes())


def _read(data: Path) -> Edition:
    from ballistic.core.loading import read_edition  # importing the reader and every table takes a tenth of a second

    try:
        return read_edition(data)
    except FileError as error:
        from ballistic.core.releases import upgrade_advice

        if advice := upgrade_advice(data.parent):
            raise FileError([*error.faults, Fault("", 0, "", advice)]) from None
        raise
