"""The backup file: every stored text under its key, so that it needs no change when a feature adds a key."""

import json
import time
from collections.abc import Mapping

from ballistic.core import limits
from ballistic.core.errors import FileError, InputError
from ballistic.core.json_files import content_checksum, decoded
from ballistic.core.names import quoted
from ballistic.widgets.host import UNREADABLE, Host, is_key

FORMAT = 1
# The key of the format's version. It comes first in the file, even once the keys are sorted.
MARK = "ballistic-backup"
# This speaks of one device, so it does not travel.
LAST_BACKUP = "last-backup"


def stored(host: Host) -> dict[str, str]:
    """Everything that a backup holds."""
    if host.unreadable:
        raise InputError(f"{UNREADABLE}. Reload the page to try again.")
    return {key: host.load(key) or "" for key in host.keys("") if key != LAST_BACKUP and is_key(key)}


def backup_file(saves: Mapping[str, str], name: str = "backup") -> dict[str, str]:
    """The effect that downloads these. One that could not be restored is refused now."""
    text = json.dumps({MARK: FORMAT, "checksum": content_checksum(saves), "saves": saves}, indent=1)
    if len(text) > limits.BACKUP_BYTES or len(saves) > limits.BACKUP_KEYS:
        raise InputError(f"A backup would be {limits.BACKUP_TOO_BIG}. Export your longest fights, then delete them.")
    return {"download": f"ballistic-{name}-{time.strftime('%Y-%m-%d')}.json", "text": text}


def is_backup(contents: bytes) -> bool:
    """Whether a file starts as a backup does, though it may be damaged further on."""
    return f'"{MARK}":' in contents[:100].decode("ascii", "ignore").replace("\0", "")


def read_backup(contents: bytes, file: str) -> dict[str, str]:
    if len(contents) > limits.BACKUP_BYTES:
        raise InputError(f"{file} is {limits.BACKUP_TOO_BIG}.")
    try:
        data = decoded(contents, file)
    except FileError:
        data = None
    if not is_backup(contents) and not (isinstance(data, dict) and MARK in data):
        raise InputError(f"{file} is not a backup. A car's file opens in the builder, and a fight's in the tracker.")
    match data:
        case {"ballistic-backup": int(version)} if version > FORMAT:
            raise InputError(f"{file} was made by a newer edition of this book. Update this one, or restore it there.")
        case {"ballistic-backup": 1, "checksum": given, "saves": dict(saves)}:
            check_saves(saves, file)
            if given == content_checksum(saves):
                return saves
    raise InputError(f"{file} is damaged: it has been cut short or edited. Nothing was restored.")


def check_saves(saves: Mapping[str, object], source: str) -> None:
    """In JupyterLab a key is a file's name, so one that could lead out of the folder is refused."""
    if len(saves) > limits.BACKUP_KEYS:
        raise InputError(f"{source} is {limits.BACKUP_TOO_BIG}.")
    for key, text in saves.items():
        if not is_key(key):
            raise InputError(f"{source} has an unsafe key, {quoted(key)}. Nothing was restored.")
        if not isinstance(text, str):
            raise InputError(f"{source} is damaged: {quoted(key)} does not hold text. Nothing was restored.")
