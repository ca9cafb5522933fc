"""Leagues in the host's store, saved at a cost that does not grow with their length.

`leagues/ID/head` has the checksum of each chunk of entries, `leagues/ID/0` and on. A save is one transaction, of the
head and the chunks that have changed. A player's kept link is a head alone.
"""

import time
from collections.abc import Callable
from typing import NamedTuple

from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.json_files import checksum, compact, json_or_none
from ballistic.league.entries import Entry
from ballistic.league.files import assembled, head_text
from ballistic.league.league import League
from ballistic.widgets.host import Change, Host, Saver

FORMAT = 1
_CHUNK = 20


class Saved(NamedTuple):
    """`league` is the league's own id, which copies share. `link` is the fragment of a player's kept link."""

    name: str
    date: int = 0
    league: str = ""
    link: str = ""


def head_key(save_id: str) -> str:
    return f"leagues/{save_id}/head"


def keys_of(host: Host, save_id: str) -> list[str]:
    return host.keys(f"leagues/{save_id}/")


def saved(host: Host) -> dict[str, Saved]:
    """By id, newest first."""
    heads = (key for key in host.keys("leagues/") if key.endswith("/head"))
    found = {key.split("/")[1]: _summary(host.load(key) or "") for key in heads}
    return dict(sorted(found.items(), key=lambda pair: -pair[1].date))


def _summary(text: str) -> Saved:
    match json_or_none(text):
        case {"format": 1, "name": str(name), "date": int(date), "link": str(link)}:
            return Saved(name, date, link=link)
        case {"name": str(name), "date": int(date), "id": str(league)}:
            return Saved(name, date, league)
    return Saved("A league that cannot be opened")


def head(name: str, **rest: object) -> str:
    return compact({"format": FORMAT, "name": name, "date": int(time.time()), **rest})


def raw_save(host: Host, save_id: str) -> str:
    """All that is stored of a league, exactly as it is."""
    return compact({key: host.load(key) for key in keys_of(host, save_id)})


class Keeper(Saver[League]):
    def __init__(self, host: Host, save_id: str, on_problem: Callable[[], None]) -> None:
        super().__init__(host, head_key(save_id), on_problem)
        self.id = save_id
        # The entries that the store has, and the checksum of each chunk of them.
        self._entries: tuple[Entry, ...] = ()
        self._sums: list[str] = []

    def load(self, published: Edition) -> League:
        match json_or_none(self.stored):
            case {"format": int(version)} if version > FORMAT:
                raise InputError("it was saved by a newer edition of this book")
            case {"format": 1, "league": str(league), "chunks": list(sums)}:
                chunks = [self.host.load(f"leagues/{self.id}/{number}") or "" for number in range(len(sums))]
                if sums == [*map(checksum, chunks)]:
                    loaded = assembled(league, "\n".join(chunks).split("\n"), published, "its save")
                    self._entries = loaded.entries
                    self._sums = sums
                    return loaded
        raise InputError("its save is damaged")

    def _write(self, league: League) -> None:
        texts: dict[int, str | None] = {}
        sums = []
        for number, start in enumerate(range(0, len(league.entries), _CHUNK)):
            entries = league.entries[start : start + _CHUNK]
            if entries == self._entries[start : start + _CHUNK]:
                sums.append(self._sums[number])
            else:
                texts[number] = text = "\n".join(entry.text for entry in entries)
                sums.append(checksum(text))
        texts |= dict.fromkeys(range(len(sums), len(self._sums)))
        keys = {f"leagues/{self.id}/{number}": text for number, text in texts.items()}
        top = head(league.state.name, id=league.id, league=head_text(league), chunks=sums)

        def done(problem: str) -> None:
            if not problem:
                self._entries = league.entries
                self._sums = sums
            self._finished(league, top, problem)

        changes = [Change(key, text, self.host.load(key)) for key, text in keys.items()]
        self.host.save_all([*changes, Change(self.key, top, self.stored)], done)
