"""A car's undo and redo, kept beside its save. A step holds only the stretch of the save's text that it changes."""

from typing import NamedTuple
from zlib import crc32

from ballistic.widgets.kept import Kept

STEPS = 200
LETTERS = 20_000


class Splice(NamedTuple):
    """Keep the first `head` and the last `tail` letters of a text, and put `middle` between them."""

    head: int
    middle: str
    tail: int

    def applied(self, text: str) -> str:
        return text[: self.head] + self.middle + text[len(text) - self.tail :]


def splice(old: str, new: str) -> Splice:
    """What turns `old` into `new`."""
    head = _alike(old, new)
    tail = _alike(old[head:][::-1], new[head:][::-1])
    return Splice(head, new[head : len(new) - tail], tail)


class History(NamedTuple):
    """`text` is the car's save as it is now. The nearest step of `past` and of `future` is its last."""

    text: str
    past: tuple[Splice, ...] = ()
    future: tuple[Splice, ...] = ()

    def changed(self, text: str) -> "History":
        past = (*self.past, splice(text, self.text))[-STEPS:]
        while len(past) > 1 and sum(len(step.middle) for step in past) > LETTERS:
            past = past[1:]
        return History(text, past)

    def undone(self) -> "History":
        text = self.past[-1].applied(self.text)
        return History(text, self.past[:-1], (*self.future, splice(text, self.text)))

    def redone(self) -> "History":
        text = self.future[-1].applied(self.text)
        return History(text, (*self.past, splice(text, self.text)), self.future[:-1])

    def keep(self, kept: Kept) -> None:
        kept.refresh()
        kept.save({"of": _checksum(self.text), "past": self.past, "future": self.future})


def history_key(car_id: str) -> str:
    return f"undo/{car_id}"


def read_history(kept: Kept, text: str) -> History:
    """Steps that were kept for some other version of the save would garble this one, so they are left out."""
    match kept.values:
        case {"of": checksum, "past": list(past), "future": list(future)} if checksum == _checksum(text):
            return History(text, _splices(past), _splices(future))
    return History(text)


def _alike(one: str, other: str) -> int:
    """How many letters two texts begin with in common."""
    shorter = min(len(one), len(other))
    return next((place for place in range(shorter) if one[place] != other[place]), shorter)


def _splices(rows: list[object]) -> tuple[Splice, ...]:
    steps = []
    for row in rows[-STEPS:]:
        match row:
            case [int(head), str(middle), int(tail)]:
                steps.append(Splice(head, middle, tail))
            case _:
                return ()
    return tuple(steps)


def _checksum(text: str) -> int:
    return crc32(text.encode(errors="replace"))
