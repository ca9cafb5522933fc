"""What an upgrade makes of each file of an edition."""

from pathlib import Path
from typing import NamedTuple

from ballistic.commands.upgrading.imports import follow_moves
from ballistic.commands.upgrading.notebooks import merge_notebook
from ballistic.commands.upgrading.tables import merge_yaml
from ballistic.commands.upgrading.text import merge_prose
from ballistic.core.releases import as_utf8, contents

_MERGES = {".ipynb": merge_notebook, ".yaml": merge_yaml, ".yml": merge_yaml}


class Outcome(NamedTuple):
    """`data` is None for a file that is not to exist."""

    data: bytes | None
    conflicts: tuple[str, ...] = ()


def upgraded_files(rulebook: Path, base: dict[str, bytes], new: dict[str, bytes]) -> dict[str, Outcome]:
    """Writes nothing."""
    chapters = {path.relative_to(rulebook).as_posix() for path in rulebook.glob("book/**/*.ipynb")}
    outcomes = {}
    for name in sorted({*base, *new, *(name for name in chapters if "/." not in name)}):
        outcome = merge_file(name, base.get(name), contents(rulebook / name), new.get(name))
        if name in chapters and outcome.data and outcome.data != new.get(name):
            outcome = _with_imports_followed(outcome.data, outcome.conflicts)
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


def _with_imports_followed(data: bytes, conflicts: tuple[str, ...]) -> Outcome:
    # Bytes that are not UTF-8 come back as they were.
    followed = follow_moves(data.decode(errors="surrogateescape"))
    return Outcome(followed.text.encode(errors="surrogateescape"), conflicts + followed.conflicts)
