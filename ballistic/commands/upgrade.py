"""`ballistic upgrade`: bring an author's edition up to the installed release."""

import re
from argparse import ArgumentParser
from itertools import count
from pathlib import Path
from typing import NamedTuple

from ballistic.commands.init import NO_ADDRESS, generated_files
from ballistic.commands.upgrading.notebooks import follow_moves, merge_notebook
from ballistic.commands.upgrading.text import merge_prose, merge_yaml
from ballistic.core.cache import write_whole
from ballistic.core.errors import BallisticError, InputError
from ballistic.core.names import printable
from ballistic.core.numbers import counted
from ballistic.core.releases import RECORD, Release, as_utf8, contents, installed_release, release_of
from ballistic.core.rulebook import PLAYTEST, edition_of, is_rulebook, packaged_rulebook
from ballistic.garage.samples import check_cars

_BACKUPS = ".ballistic-backups"
_OUR_REQUIREMENT = re.compile(rb"^(\./vendor/)?ballistic(-\d|\s*[@=<>~]|\s*$)")
_MERGES = {".ipynb": merge_notebook, ".yaml": merge_yaml, ".yml": merge_yaml}


def run(parser: ArgumentParser, arguments: list[str]) -> int:
    parser.add_argument("source", nargs="?", type=Path, default=Path(), help="your edition (default: this folder)")
    parser.add_argument("--dry-run", action="store_true", help="say what would happen, and write nothing")
    options = parser.parse_args(arguments)
    folder: Path = options.source.resolve()
    old, new = _releases(folder)
    outcomes = _upgraded_files(folder, old.files, new.files)
    changes = {name: data for name, (data, _) in outcomes.items() if data != contents(folder / name)}
    conflicts = [f"{name}: {conflict}" for name, outcome in outcomes.items() for conflict in outcome.conflicts]
    changed = counted(len(changes), "file")
    if old == new and not changes:
        print(printable("\n".join(["This edition is up to date.", *conflicts])))
        return 0
    if options.dry_run:
        print(printable("\n".join([f"An upgrade would change {changed}.", *changes, *conflicts])))
        return 0
    changes |= _generated(folder, new)
    theirs = {name: new.files[name] for name in new.files if outcomes[name].conflicts}
    backup = _back_up(folder, changes, theirs, conflicts)
    # The record goes last, so that an upgrade that is cut short can be run again.
    for name in sorted(changes, key=lambda name: name == RECORD):
        _write(folder / name, changes[name])
    print(f"Upgraded {changed}, keeping your edits. Your files as they were are in {backup / 'before'}.")
    if conflicts:
        print(f"Check {counted(len(conflicts), 'conflict')}. This release's own files are in {backup / 'release'}.")
        print(printable("\n".join(f"  {conflict}" for conflict in conflicts)))
    if "requirements.txt" not in changes:
        print(NO_ADDRESS)
    try:
        check_cars(edition_of(folder))
    except BallisticError as error:
        raise BallisticError(f"The upgrade is done, but put these right before you build:\n{error}") from None
    return 0


def _releases(folder: Path) -> tuple[Release, Release]:
    if not is_rulebook(folder):
        raise InputError(f"{folder} is not a rulebook: it needs _config.yml and data/")
    if folder == packaged_rulebook():
        raise InputError(f"{folder} is the installed release itself, so there is nothing to upgrade")
    old = release_of(folder)
    new = installed_release()
    if _numbers(old.version) > _numbers(new.version):
        raise InputError(f"This edition is from release {old.version}, but {new.version} is installed. Update that.")
    return old, new


def _numbers(version: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d+", version)[:3]]


def _generated(folder: Path, release: Release) -> dict[str, bytes]:
    """The workflow must install this release too. Any other requirements are the author's."""
    files = generated_files(release)
    if ours := files.pop("requirements.txt", None):
        lines = (contents(folder / "requirements.txt") or b"").splitlines(keepends=True)
        files["requirements.txt"] = b"".join([ours, *(line for line in lines if not _OUR_REQUIREMENT.match(line))])
    return files


def _back_up(folder: Path, changes: dict[str, bytes | None], theirs: dict[str, bytes], conflicts: list[str]) -> Path:
    backups = folder / _BACKUPS
    backup = next(backups / str(number) for number in count(1) if not (backups / str(number)).exists())
    _write(backups / ".gitignore", b"*\n")
    for name in changes:
        _write(backup / "before" / name, contents(folder / name))
    for name, data in theirs.items():
        _write(backup / "release" / name, data)
    if conflicts:
        _write(backup / "conflicts.txt", "".join(f"{conflict}\n" for conflict in conflicts).encode())
    return backup


def _write(path: Path, data: bytes | None) -> None:
    if data is None:
        path.unlink(missing_ok=True)
        return
    path = path.resolve()
    path.parent.mkdir(parents=True, exist_ok=True)
    write_whole(path, data)


class Outcome(NamedTuple):
    """`data` is None for a file that is not to exist."""

    data: bytes | None
    conflicts: tuple[str, ...] = ()


def _upgraded_files(rulebook: Path, base: dict[str, bytes], new: dict[str, bytes]) -> dict[str, Outcome]:
    """What an upgrade would make of each file. This writes nothing."""
    chapters = {path.relative_to(rulebook).as_posix() for path in rulebook.glob("book/**/*.ipynb")}
    outcomes = {}
    for name in sorted({*base, *new, *(name for name in chapters if "/." not in name)}):
        outcome = merge_file(name, base.get(name), contents(rulebook / name), new.get(name))
        if name in chapters and outcome.data and outcome.data != new.get(name):
            # Bytes that are not UTF-8 come back as they were.
            followed = follow_moves(outcome.data.decode(errors="surrogateescape"))
            outcome = Outcome(followed.text.encode(errors="surrogateescape"), outcome.conflicts + followed.conflicts)
        outcomes[name] = outcome
    return outcomes


def merge_file(name: str, base: bytes | None, mine: bytes | None, new: bytes | None) -> Outcome:
    was, ours, theirs = map(as_utf8, (base, mine, new))
    if theirs in (was, ours):
        return Outcome(mine)
    if ours == was:
        return Outcome(new)
    if ours is None:
        return Outcome(None)
    if name == PLAYTEST:
        return Outcome(mine, ("kept your results, as two playtests cannot be merged. Run `ballistic playtest`.",))
    if theirs is None:
        return Outcome(mine, ("kept your version of a file that this release removes",))
    if was is None:
        return Outcome(mine, ("kept your file, in place of this release's new one of the same name",))
    try:
        texts = was.decode(), ours.decode(), theirs.decode()
    except UnicodeDecodeError:
        return Outcome(mine, ("kept your file, which is not UTF-8 text",))
    merged = _MERGES.get(Path(name).suffix, merge_prose)(*texts)
    return Outcome(mine if merged.text == texts[1] else merged.text.encode(), merged.conflicts)
