"""Merging other saves into this device's. It only ever adds keys."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from ballistic.apps.saves.backup import LAST_BACKUP
from ballistic.core.json_files import content_checksum
from ballistic.core.numbers import counted
from ballistic.widgets.bin import FOLDER, overflow
from ballistic.widgets.reader_state import HOUSE_RULES

# By folder, the key that stands for a thing. A car also has `undo/ID`, and a fight or a league `FOLDER/ID/...`.
_MAIN = {"cars": "cars/{}", "fights": "fights/{}/head", "leagues": "leagues/{}/head"}
_THINGS = ("car", "fight", "league")


@dataclass
class Merge:
    """The texts to add, and those that differ from the device's and can only replace them. The rest are for telling."""

    added: dict[str, str] = field(default_factory=dict)
    offered: dict[str, str] = field(default_factory=dict)
    separate: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    no_room: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        added = contents(self.added)
        told = [f"Added {added}." if added else "Nothing was added."]
        if self.separate:
            told.append(f"Kept beside a different version here: {contents(self.separate)}.")
        if contents(self.skipped):
            told.append(f"Already here: {contents(self.skipped)}.")
        if self.no_room:
            told.append(f"Left out, since the bin is full: {contents(self.no_room)}.")
        if self.offered:
            told.append(f"Different here, and left as it is: {contents(self.offered)}.")
        return " ".join(told)


def merge(incoming: Mapping[str, str], here: Mapping[str, str]) -> Merge:
    result = Merge()
    things: dict[tuple[str, str], dict[str, str]] = defaultdict(dict)
    binned = {}
    for key, text in incoming.items():
        folder, _, rest = key.partition("/")
        folder = "cars" if folder == "undo" else folder
        name = rest.partition("/")[0]
        if folder in _MAIN and _MAIN[folder].format(name) in incoming:
            things[folder, name][key] = text
        elif here.get(key) == text or key == LAST_BACKUP:
            result.skipped.append(key)
        elif key in here:
            if _kind(key):
                result.offered[key] = text
        elif key.startswith(FOLDER):
            binned[key] = text
        else:
            result.added[key] = text
    mains = {text for key, text in here.items() if _kind(key) in _THINGS}
    for (folder, name), texts in things.items():
        _add_thing(folder, name, texts, here, mains, result)
    _add_binned(binned, here, result)
    return result


def _add_thing(
    folder: str, name: str, texts: dict[str, str], here: Mapping[str, str], mains: set[str], result: Merge
) -> None:
    """A second version's id comes from its contents, so that the next restoring finds it there."""
    main = _MAIN[folder].format(name)
    first = main
    moved = texts
    new_name = name
    while moved[main] not in mains and (main in here or main in result.added):
        new_name = content_checksum({new_name: texts[first]})
        main = _MAIN[folder].format(new_name)
        moved = _renamed(texts, folder, name, new_name)
    if moved[main] in mains:
        result.skipped.append(main)
        if here.get(main) != moved[main]:
            return
    elif main != first:
        result.separate.append(main)
    result.added.update((key, text) for key, text in moved.items() if key not in here)


def _renamed(texts: dict[str, str], folder: str, name: str, new_name: str) -> dict[str, str]:
    if folder == "fights":
        from ballistic.apps.tracker.store import renamed  # this brings in all the rules of a fight

        return renamed(texts, name, new_name)
    return {key.replace(f"/{name}", f"/{new_name}", 1): text for key, text in texts.items()}


def _add_binned(binned: Mapping[str, str], here: Mapping[str, str], result: Merge) -> None:
    """The newest first, for as long as they push none of the device's own out."""
    entries = {key: text for key, text in here.items() if key.startswith(FOLDER)}
    for key in sorted(binned, reverse=True):
        if overflow(entries | {key: binned[key]}):
            result.no_room.append(key)
        else:
            entries[key] = result.added[key] = binned[key]


def contents(keys: Iterable[str]) -> str:
    """Such as "2 cars, 1 fight, house rules"."""
    kinds = Counter(map(_kind, keys))
    told = [counted(kinds[kind], kind) for kind in _THINGS if kinds[kind]]
    if kinds["rules"]:
        told.append("house rules")
    if kinds["progress"]:
        told.append(counted(kinds["progress"], "record of progress", "records of progress"))
    if kinds["bin"]:
        told.append(counted(kinds["bin"], "thing in the bin", "things in the bin"))
    return ", ".join(told)


def _kind(key: str) -> str:
    """What a key holds, or "" if it only serves another."""
    match key.split("/"):
        case ["cars", _]:
            return "car"
        case ["fights", _, "head"]:
            return "fight"
        case ["leagues", _, "head"]:
            return "league"
        case ["bin", *_]:
            return "bin"
        case ["cars" | "undo" | "fights" | "leagues", *_]:
            return ""
    return {HOUSE_RULES: "rules", LAST_BACKUP: ""}.get(key, "progress")
