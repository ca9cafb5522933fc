"""The files that a release gives an author, and the record of them that the author's edition keeps."""

import codecs
import tarfile
import zlib
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from ballistic.core.cache import PACKAGE
from ballistic.core.errors import BallisticError
from ballistic.core.rulebook import packaged_rulebook

RECORD = ".ballistic-release.tar.gz"
# The first release wrote no record, so the package carries the one that it would have written.
FIRST_RECORD = PACKAGE / "core/first-release.tar.gz"
_FIRST_VERSION = "0.1.0"
_NOT_SOURCES = {"__pycache__", ".ipynb_checkpoints", "ballistic-saves"}


class Release(NamedTuple):
    """`files` are by their paths in an edition."""

    version: str
    files: dict[str, bytes]


def installed_release() -> Release:
    source = packaged_rulebook()
    files = {name: (source / name).read_bytes() for name in ("_config.yml", "_toc.yml", "LICENSE.md")}
    files[".gitignore"] = b"_build/\n__pycache__/\n.ipynb_checkpoints/\nballistic-saves/\n"
    files[".github/workflows/pages.yml"] = (PACKAGE / "site/templates/pages.yml").read_bytes()
    for path in sorted([*source.glob("book/**/*"), *source.glob("data/**/*")]):
        name = path.relative_to(source)
        if path.is_file() and _NOT_SOURCES.isdisjoint(name.parts):
            files[name.as_posix()] = _schema_line(name) + path.read_bytes()
    return Release(version("ballistic"), files)


def _schema_line(name: Path) -> bytes:
    if name.parts[0] != "data" or name.suffix != ".yaml":
        return b""
    _, section, *deeper = name.with_suffix("").parts
    schema = f"{'../' * (len(deeper) + 1)}schemas/{'car' if section == 'cars' else section}.json"
    return f"# yaml-language-server: $schema={schema}\n".encode()


def record_of(release: Release) -> bytes:
    record = BytesIO()
    with tarfile.open(fileobj=record, mode="w:gz", pax_headers={"ballistic.version": release.version}) as archive:
        for name, data in release.files.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, BytesIO(data))
    return record.getvalue()


def release_of(rulebook: Path) -> Release:
    """The release that an edition was made from, or last upgraded to."""
    record = rulebook / RECORD if (rulebook / RECORD).exists() else FIRST_RECORD
    try:
        with tarfile.open(record, "r:gz") as archive:
            files = {member.name: file.read() for member in archive if (file := archive.extractfile(member))}
            if any(Path(name).anchor or ".." in Path(name).parts for name in files):
                raise tarfile.TarError
            return Release(archive.pax_headers.get("ballistic.version", _FIRST_VERSION), files)
    except (tarfile.TarError, EOFError, zlib.error):
        raise BallisticError(f"{record} is damaged. Restore it from a copy of this edition.") from None


def as_utf8(data: bytes | None) -> bytes | None:
    """A text file without what an editor or git may change by itself: its encoding and line endings."""
    if data is None:
        return None
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        data = data.decode("utf-16", "replace").encode()
    return data.removeprefix(codecs.BOM_UTF8).replace(b"\r\n", b"\n")


def contents(path: Path) -> bytes | None:
    return path.read_bytes() if path.is_file() else None


def upgrade_advice(rulebook: Path) -> str:
    """What to tell the author of an edition that is from another release, or else ""."""
    if rulebook.resolve() == packaged_rulebook():
        return ""
    try:
        old = release_of(rulebook).files
    except BallisticError:
        return ""
    new = installed_release().files
    changed = [name for name in old.keys() | new.keys() if as_utf8(old.get(name)) != as_utf8(new.get(name))]
    if not (rulebook / RECORD).exists():
        # A folder with no record may be a plain copy of this release, so look for a file that only the first had.
        changed = [name for name in changed if name in old and as_utf8(contents(rulebook / name)) == old[name]]
    if not changed:
        return ""
    return f"This edition is from another release. Run `ballistic upgrade` in {rulebook}; it keeps your edits."
