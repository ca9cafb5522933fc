"""What the reader did. The page reports a control's name and value, and only `read_event` takes those apart."""

from binascii import a2b_base64
from collections.abc import Container
from typing import NamedTuple

from ballistic.core.dice import Entry, Total
from ballistic.core.errors import InputError
from ballistic.core.numbers import read_whole

# Before the name of a field that comes and goes, as those of a car or an action do.
SET = "set:"
# After a field's name, for its − and +.
STEP = ":step"


class Set(NamedTuple):
    """A field was typed in or chosen. `option` says which part of it, if it has a control for each."""

    field: str
    text: str
    option: str = ""


class Step(NamedTuple):
    """A number's + was tapped, or if `taps` is negative, its −."""

    field: str
    taps: int


class DieKey(NamedTuple):
    """A key of the dice pad: a face, a total, "random", "back", "clear", or "" for the prompt of its menu."""

    key: Entry | str


class Upload(NamedTuple):
    """A file was chosen with the control called `name`."""

    name: str
    contents: bytes
    file_name: str


class Command(NamedTuple):
    """Any other control. One named `move:interior.0` has the target `interior.0`."""

    name: str
    value: str = ""
    target: str = ""


Event = Set | Step | DieKey | Upload | Command


def read_event(name: str, value: str, fields: Container[str], pad: str = "", uploads: Container[str] = ()) -> Event:
    """The event for a report, on a screen that has these fields, this dice pad and these file pickers."""
    if pad and name == pad:
        return DieKey(_die_key(value))
    if name in uploads:
        contents, _, file_name = value.partition(":")
        if contents.startswith(">"):
            raise InputError(f"{file_name} is larger than the limit of {contents[1:]} MB.")
        return Upload(name, a2b_base64(contents), file_name)
    if name in fields:
        return Set(name, value)
    word, _, target = name.partition(":")
    if word not in fields:
        if not name.startswith(SET):
            return Command(word, value, target)
        name = target
    if name.endswith(STEP):
        return Step(name.removesuffix(STEP), read_whole(value))
    field, _, option = name.partition(":")
    return Set(field, value, option)


def _die_key(value: str) -> Entry | str:
    if value in ("random", "back", "clear", ""):
        return value
    return Total(read_whole(value[1:])) if value.startswith("=") else read_whole(value)
