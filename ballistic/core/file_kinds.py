"""Telling one of our files from another, for a reader who has picked the wrong one."""

from ballistic.core.nodes import Node

# Keys at the top of each kind. A scenario may have switches too, so the first that fits is taken.
_KEYS = {
    "a car file": {"body", "garage"},
    "a scenario": {"starts"},
    "a fight file": {"fight"},
    "a league file": {"entries"},
    "a backup": {"ballistic-backup"},
    "a house-rule file": {"switches", "ban", "catalogue"},
}


def check_kind(file: Node, wanted: str) -> None:
    """One refusal is plainer than a fault for each key."""
    keys = file.value if isinstance(file.value, dict) else {}
    kind = next((kind for kind, marks in _KEYS.items() if not marks.isdisjoint(keys)), wanted)
    if kind != wanted:
        Node(None, file.file).refuse("", f"this is {kind}, not {wanted}")
