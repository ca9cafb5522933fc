"""A screen's own record on the device, such as progress in the lesson."""

from collections.abc import Mapping
from typing import Any

from ballistic.core.json_files import compact, json_or_none
from ballistic.widgets.host import CONFLICT, Slot
from ballistic.widgets.reader_state import ReaderState

FORMAT = 1


class Kept:
    """`what` names the record for the reader. One that cannot be read goes to the bin before it is saved over."""

    def __init__(self, reader: ReaderState, key: str, what: str) -> None:
        self.reader = reader
        self.key = key
        self.what = what
        # Why what is stored must go to the bin, until it has.
        self._loss = ""
        self._slot = Slot(reader.host, key, self._report)
        self._values = _read(self._slot.stored)

    @property
    def values(self) -> Mapping[str, Any]:
        return self._values or {}

    def refresh(self) -> bool:
        """Take on whatever another tab or the bin has put there, and say whether there was anything."""
        if not self._slot.overtaken:
            return False
        self._slot = Slot(self.reader.host, self.key, self._report)
        self._values = _read(self._slot.stored)
        self._loss = ""
        return True

    def save(self, values: dict[str, Any], loss: str = "") -> None:
        """With `loss` as its label, what was there goes to the bin."""
        text = compact({"format": FORMAT, **values})
        if self._values is None:
            loss = f"Replaced {self.what}, which could not be read"
        self._values = values
        self._loss = (loss or self._loss) if self._slot.stored is not None else ""
        if self._loss:
            from ballistic.widgets.bin import discard  # seldom wanted

            discard(self.reader, self.key, self._loss, text)
        else:
            self._slot.save(text)

    def _report(self) -> None:
        if self._slot.problem not in ("", CONFLICT) and not self.reader.notice:
            self.reader.notice = f"This device has not kept {self.what}: {self._slot.problem}."
        self.reader.redraw()


def _read(text: str | None) -> dict[str, Any] | None:
    """None if it is damaged, or from a newer edition."""
    values = {"format": FORMAT} if text is None else json_or_none(text)
    return values if isinstance(values, dict) and values.get("format") == FORMAT else None
