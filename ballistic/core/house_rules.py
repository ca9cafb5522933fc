"""Switches and a house-rule file as one value, which a device keeps and a link or a car file carries."""

import json
from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from ballistic.core.edition import SECTIONS, Edition
from ballistic.core.json_files import compact
from ballistic.core.lookup import Index
from ballistic.core.nodes import Node, node_of

_DIGEST_LETTERS = 16


class HouseRules(NamedTuple):
    """`file` is the house-rule file as `file_text` writes it, or "" for none."""

    switches: Mapping[str, str] = Index()
    file: str = ""

    @property
    def name(self) -> str:
        """The name that the file gives itself, even if it cannot be applied."""
        match json.loads(self.file or "null"):
            case {"name": str(name)}:
                return " ".join(name.split())
        return ""

    @property
    def digest(self) -> str:
        """Tells the file from any other of the same name."""
        import hashlib  # only a very long file needs this

        return hashlib.sha256(self.file.encode()).hexdigest()[:_DIGEST_LETTERS]

    def applied(self, published: Edition, skipped: tuple[str, ...] = ()) -> Edition:
        """That edition under these rules, but for the `skipped` sections."""
        base = _under_file(self.file, published, skipped) if self.file else published
        return base.with_switches(self.switches) if self.switches else base

    def plain(self) -> dict[str, object]:
        return {"switches": dict(self.switches), "file": json.loads(self.file or "null")}


def file_text(file: Node) -> str:
    """A house-rule file as JSON, which is the same whatever its comments and layout."""
    return "" if file.value is None else compact(file.plain())


@lru_cache(maxsize=4)
def _under_file(text: str, published: Edition, skipped: tuple[str, ...]) -> Edition:
    from ballistic.core.overlay import apply_overlay  # few readers have a file

    return apply_overlay(node_of(json.loads(text), ""), published, skipped, kept=True)


def differences(
    ours: Edition, theirs: Edition, skipped: Collection[str] = ()
) -> Iterator[tuple[str, str | None, str | None]]:
    """Each switch and figure that differs, with what it is in ours and in theirs. None means that it is not there."""
    for name, ruling in theirs.rulings.items():
        own = ours.rulings.get(name)
        if ruling.switch and own and own.switch and ours.switch(name) != theirs.switch(name):
            yield ruling.title, own.switch.choices[ours.switch(name)], ruling.switch.choices[theirs.switch(name)]
    # Every file replaces `about`, so the other sections need not be loaded to know that they agree.
    if ours.about is theirs.about:
        return
    from ballistic.core.figure_names import worded_changes

    sections = (name for name in SECTIONS if name != "about" and name not in skipped)
    for path, name, old, new in worded_changes(ours, theirs, sections):
        if not path.endswith(".switch.default"):
            yield name, old, new
