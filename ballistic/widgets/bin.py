"""The bin. Whatever the reader deletes or replaces is kept under `bin/ID`, so that it can be brought back."""

import json
import os
import time
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from ballistic.core import limits
from ballistic.core.errors import InputError
from ballistic.core.json_files import json_or_none
from ballistic.widgets.host import Change, Host, is_key
from ballistic.widgets.reader_state import ReaderState

FORMAT = 1
FOLDER = "bin/"
_UNDONE = "Undone: "
BOUNDS = (
    f"The bin keeps the last {limits.BIN_ITEMS} things, up to {limits.BIN_BYTES // 2**20} MB, and drops the oldest."
)


class Binned(NamedTuple):
    """`date` is in seconds since 1970, and `texts` holds what was stored under each key."""

    label: str
    date: int
    texts: dict[str, str]


def discard(
    reader: ReaderState,
    key: str | Iterable[str],
    label: str,
    replacement: str | None = None,
    done: Callable[[], None] = lambda: None,
    blank: str | None = None,
) -> None:
    """Delete a key, or several that belong together, or replace one, and offer Undo beside `label` ("Deleted Wasp").

    The bin's copy and the change are saved together or not at all. `done` is called only if they are.
    The bin keeps `blank`, if it is given, for a key that held nothing.
    """
    keys = [key] if isinstance(key, str) else key
    _swap(reader, dict.fromkeys(keys, replacement), label, done, blank=blank)


def bring_back(reader: ReaderState, key: str, done: Callable[[], None] = lambda: None) -> None:
    """Put what the bin holds under `key` back where it was. Anything now in its place goes to the bin."""
    if key not in bin_keys(reader.host):
        raise InputError("That is no longer in the bin.")
    binned = read_binned(reader.host.load(key) or "")
    # To undo an undoing is to do the thing again.
    label = binned.label.removeprefix(_UNDONE) if binned.label.startswith(_UNDONE) else _UNDONE + binned.label
    _swap(reader, binned.texts, label, done, leaving=key)


def bin_keys(host: Host) -> list[str]:
    """Newest first."""
    return sorted(host.keys(FOLDER), reverse=True)


@lru_cache(maxsize=1)  # the offer of Undo asks at every redraw
def read_binned(text: str) -> Binned:
    match json_or_none(text):
        case {"format": int(version)} if version > FORMAT:
            raise InputError("This was put in the bin by a newer edition of this book.")
        case {"format": 1, "label": str(label), "date": int(date), "texts": dict(texts)} if all(
            is_key(key) and isinstance(kept, str) for key, kept in texts.items()
        ):
            return Binned(label, date, texts)
    raise InputError("This entry in the bin is damaged.")


def overflow(entries: Mapping[str, str]) -> list[str]:
    """The keys of the oldest entries, for which there is no room. The newest stays, however large it is."""
    size = 0
    keys = sorted(entries, reverse=True)
    for place, key in enumerate(keys):
        size += len(entries[key])
        if place and (place >= limits.BIN_ITEMS or size > limits.BIN_BYTES):
            return keys[place:]
    return []


def _swap(
    reader: ReaderState,
    texts: Mapping[str, str | None],
    label: str,
    done: Callable[[], None],
    leaving: str = "",
    blank: str | None = None,
) -> None:
    host = reader.host
    changes = [Change(key, text, host.load(key)) for key, text in texts.items() if text != host.load(key)]
    held = {change.key: blank if change.replacing is None else change.replacing for change in changes}
    lost = {key: text for key, text in held.items() if text is not None}
    entries = {key: host.load(key) or "" for key in bin_keys(host)}
    if leaving:
        changes.append(Change(leaving, None, entries.pop(leaving)))
    if lost:
        key = reader.binned = _new_key(entries)
        entries[key] = json.dumps({"format": FORMAT, "label": label, "date": int(time.time()), "texts": lost})
        changes.append(Change(key, entries[key], None))
        changes += [Change(old, None, entries[old]) for old in overflow(entries)]

    def saved(problem: str) -> None:
        if problem:
            reader.notice = f"That was not done, and nothing has changed: {problem}."
            reader.redraw()
        else:
            done()
            reader.stored_elsewhere(*texts)

    host.save_all(changes, saved)


def _new_key(keys: Iterable[str]) -> str:
    """Keys sort by age, even when the clock stands still or has been put back."""
    stamps = [key.removeprefix(FOLDER).partition("-")[0] for key in keys]
    latest = max((int(stamp) for stamp in stamps if stamp.isdecimal()), default=0)
    return f"{FOLDER}{max(int(time.time() * 1000), latest + 1):015}-{os.urandom(3).hex()}"
