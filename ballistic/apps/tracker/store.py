"""Fights in the host's store, saved at a cost that does not grow with their length.

`fights/ID/head` holds the position and the latest steps. Older steps are in chunks, each of which names the one before.
Chunks and editions are named by their checksums and written before the head, so a save cut short spoils nothing.
"""

import json
import time
from collections.abc import Callable, Mapping
from functools import lru_cache, partial
from typing import NamedTuple

from ballistic.core.edition import Edition
from ballistic.core.errors import BallisticError, InputError
from ballistic.core.json_files import checksum, compact, decoded
from ballistic.fight.editions import edition_text
from ballistic.fight.fight import Fight
from ballistic.fight.files import FORMAT, assembled, position_text
from ballistic.widgets.host import CONFLICT, Host, Saver

OPEN = "fights/open"
_CHUNK = 25
_LAST_DATE = 2**33
_EDITIONS = "fights/editions/"


def saved_ids(host: Host) -> list[str]:
    return [key.split("/")[1] for key in host.keys() if key.startswith("fights/") and key.endswith("/head")]  # noqa: SIM118


def keys_of(host: Host, fight_id: str) -> list[str]:
    return [key for key in host.keys() if key.startswith(f"fights/{fight_id}/")]  # noqa: SIM118


class Summary(NamedTuple):
    """`date` is that of the last save, in seconds since 1970, or 0 if it has none."""

    title: str
    date: int = 0
    arena: bool = False


def summary(host: Host, fight_id: str) -> Summary:
    text = host.load(f"fights/{fight_id}/head") or ""
    try:
        title = str(_head(text)[0])
    except BallisticError:
        return Summary("A fight that cannot be opened")
    head = decoded(text.partition("\n")[0], "its save")
    date = head.get("date")
    return Summary(title, date if isinstance(date, int) and 0 < date < _LAST_DATE else 0, "arena" in head)


def league_fights(host: Host, league: str) -> dict[str, str]:
    """By id, the key that each of a league's fights is recorded under. They are many, so none is decoded."""
    mark = f'"league":[{compact(league)},"'
    found = {}
    for fight_id in saved_ids(host):
        text = host.load(f"fights/{fight_id}/head") or ""
        if (at := text.find(mark, 0, text.find("\n"))) > 0:
            found[fight_id] = text[at + len(mark) : text.find('"', at + len(mark))]
    return found


def raw_save(host: Host, fight_id: str) -> str:
    """All that is stored of a fight, exactly as it is."""
    editions = [key for key in host.keys() if key.startswith(_EDITIONS)]  # noqa: SIM118
    return compact({key: host.load(key) for key in [*keys_of(host, fight_id), *editions]})


def renamed(texts: Mapping[str, str], fight_id: str, new_id: str) -> dict[str, str]:
    """A fight's keys and texts under another id. Each chunk names the one before, so all are named afresh."""
    moved = {key.replace(f"fights/{fight_id}/", f"fights/{new_id}/"): text for key, text in texts.items()}
    head = f"fights/{new_id}/head"
    first, _, body = moved[head].partition("\n")
    try:
        header = json.loads(first)
        key = header["chunk"]
        chunks: list[tuple[str, str]] = []
        while key:
            if not key.endswith(checksum(texts[key])) or len(chunks) > len(texts):
                return moved
            before, _, steps = texts[key].partition("\n")
            chunks.insert(0, (f"fights/{new_id}/{key.rpartition('/')[2]}", steps))
            key = before
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        # A damaged save moves as it is, and can still be downloaded.
        return moved
    key = ""
    for number, (old, steps) in enumerate(chunks):
        moved.pop(old, None)
        text = f"{key}\n{steps}"
        key = f"fights/{new_id}/{number}-{checksum(text)}"
        moved[key] = text
    return moved | {head: f"{compact(header | {'chunk': key})}\n{body}"}


@lru_cache(maxsize=8)
def _edition_key(edition: Edition) -> str:
    return _EDITIONS + checksum(edition_text(edition))


def _head(text: str) -> tuple[object, list[object], object, object, list[str], int]:
    first, _, rest = text.partition("\n")
    match decoded(first, "its save"):
        case {"format": int(version)} if version > FORMAT:
            raise InputError("it was saved by a newer edition of this book")
        case {
            "format": int(version),
            "checksum": given,
            "title": title,
            "editions": list(editions),
            "chunk": chunk,
        } if given == checksum(rest):
            position, *steps = rest.split("\n")
            return title, editions, chunk, position, steps, version
    raise InputError("its save is damaged")


class Keeper(Saver[Fight]):
    def __init__(self, host: Host, fight_id: str, on_problem: Callable[[], None]) -> None:
        super().__init__(host, f"fights/{fight_id}/head", on_problem)
        self.id = fight_id
        # Each full chunk's key and last step, those not yet written, and those that an undo has left behind.
        self._chunks: list[tuple[str, str]] = []
        self._unwritten: dict[str, str] = {}
        self._spare: set[str] = set()

    @property
    def overtaken(self) -> bool:
        return self.problem == CONFLICT or super().overtaken

    def load(self, edition: Edition) -> Fight:
        """The saved fight, or a new one under that edition if there is none."""
        if self.stored is None:
            return Fight.new(edition)
        _, editions, key, position, steps, version = _head(self.stored)
        chunks: list[tuple[str, list[str]]] = []
        while key:
            before, *older = self._blob(key).split("\n")
            if len(older) != _CHUNK:
                raise InputError("part of its save is damaged")
            chunks.insert(0, (str(key), older))
            key = before
        steps = [step for _, older in chunks for step in older] + steps
        if version == FORMAT:
            self._chunks = [(name, older[-1]) for name, older in chunks]
        else:
            # Migrated steps are written anew, and only then do the old chunks go.
            self._spare = {name for name, _ in chunks}
        texts = [*map(self._blob, editions)]
        return assembled(decoded(str(position), "its save"), steps, texts, "its save", [edition], version)

    def _write(self, fight: Fight) -> None:
        self._seal(fight.steps)
        first = {OPEN: self.id, **{_edition_key(one): edition_text(one) for one in fight.editions}, **self._unwritten}
        waiting = {key: text for key, text in first.items() if self.host.load(key) != text}
        problems = []

        def written(key: str, problem: str) -> None:
            problems.append("the store changed meanwhile" if problem == CONFLICT else problem)
            if len(problems) == len(waiting):
                self._save_head(fight, max(problems))

        for key, text in waiting.items():
            self.host.save(key, text, self.host.load(key), partial(written, key))
        if not waiting:
            self._save_head(fight, "")

    def _blob(self, key: object) -> str:
        text = self.host.load(key) if key in self.host.keys() and isinstance(key, str) else None  # noqa: SIM118
        if text is None or not str(key).endswith(checksum(text)):
            raise InputError("part of its save is missing or damaged")
        return text

    def _seal(self, steps: tuple[str, ...]) -> None:
        chunks = self._chunks
        while chunks and (len(steps) < (end := len(chunks) * _CHUNK) or steps[end - 1] is not chunks[-1][1]):
            self._unwritten.pop(chunks[-1][0], None)
            self._spare.add(chunks.pop()[0])
        while len(full := steps[len(chunks) * _CHUNK :][:_CHUNK]) == _CHUNK:
            text = "\n".join([chunks[-1][0] if chunks else "", *full])
            chunks.append((key := f"fights/{self.id}/{len(chunks)}-{checksum(text)}", full[-1]))
            self._unwritten[key] = text
            self._spare.discard(key)

    def _save_head(self, fight: Fight, problem: str) -> None:
        if problem:
            return self._finished(fight, None, problem)
        self._unwritten.clear()
        body = "\n".join([position_text(fight), *fight.steps[len(self._chunks) * _CHUNK :]])
        state = fight.state
        stage = f"round {state.round}" if state.round else "not begun"
        if state.over:
            stage = next((f"{car.name} won" for car in state.cars if car.books.place == 1), "nobody won")
        first = {
            "format": FORMAT,
            "checksum": checksum(body),
            "title": f"{', '.join(car.name for car in state.cars) or 'No cars'}: {stage}",
            "date": int(time.time()),
            "editions": [*map(_edition_key, fight.editions)],
            "chunk": self._chunks[-1][0] if self._chunks else "",
        }
        if state.fixture:
            first["league"] = [state.fixture.league, state.fixture.key]
        if state.arena:
            first |= {"title": f"{state.arena.scenario.name} · {first['title']}", "arena": True}
        text = f"{compact(first)}\n{body}"
        return self.host.save(self.key, text, self.stored, partial(self._finished, fight, text))

    def _finished(self, fight: Fight, text: str | None, problem: str) -> None:
        while self._spare and not problem:
            self.host.save(key := self._spare.pop(), None, self.host.load(key), lambda _: None)
        super()._finished(fight, text, problem)
