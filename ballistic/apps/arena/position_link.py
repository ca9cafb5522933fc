"""A fight's present position as the text of a link. It has no log, and names the rules and scenario that it needs."""

import json
from collections.abc import Iterator
from functools import lru_cache
from typing import Any, NamedTuple

from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.json_files import checksum, compact, decoded
from ballistic.core.packing import DAMAGED, packed, unpacked_code
from ballistic.core.plain import plain
from ballistic.fight.editions import edition_text
from ballistic.fight.fight import Fight
from ballistic.fight.files import FORMAT as FIGHT_FORMAT
from ballistic.fight.files import assembled

FORMAT = 1
_FILE = "its position"
_NEWS_LETTERS = 400


class Sent(NamedTuple):
    """`news` is what the sender last did. `other_rules` names their rules, if those are not the reader's."""

    fight: Fight
    news: str
    other_rules: str


def position_code(fight: Fight, news: str, book: Edition) -> str:
    """A scenario of the `book` is named, and any other is carried whole.

    Every shared link brings the house rules of `book`. A fight that has kept other rules carries their figures too.
    """
    state = plain(fight.state)
    state.pop("edition", None)
    arena = state["arena"]
    for passing in ("trails", "flashes"):
        arena.pop(passing, None)
    for key, scenario in book.scenarios.items():
        if scenario == fight.board.arena.scenario:
            arena["scenario"] = [key, _layout_digest(key, book)]
    edition = fight.editions[fight.state.edition]
    rules = [", ".join([edition.about.title, *edition.about.overlays]), checksum(edition_text(edition))]
    sent = {"format": FIGHT_FORMAT, "rules": rules, "news": news[:_NEWS_LETTERS], "state": state}
    if edition_text(edition) != edition_text(book):
        sent["figures"] = _own_figures(edition, book.published)
    return f"{FORMAT}.{packed(compact(sent))}"


def read_position(code: str, book: Edition) -> Sent:
    try:
        sent = decoded(unpacked_code(code, FORMAT), _FILE, "position")
    except InputError as error:
        raise InputError(f"{_FILE} is {error}.") from None
    match sent:
        case {"format": int(saved)} if saved > FIGHT_FORMAT:
            raise InputError("it was made by a newer edition of this book.")
        case {"format": int(saved), "rules": [str(title), digest], "news": str(news), "state": {"arena": dict(arena)}}:
            if isinstance(named := arena.get("scenario"), list):
                arena["scenario"] = _scenario(named, book)
            rules = _with_figures(sent["figures"], book.published) if "figures" in sent else edition_text(book)
            fight = assembled({"state": sent["state"], "done": 0}, [], [rules], _FILE, [book], saved)
            if fight.state.round:
                return Sent(fight, news[:_NEWS_LETTERS], "" if digest == checksum(rules) else title[:_NEWS_LETTERS])
    raise InputError(f"{_FILE} is {DAMAGED}.")


@lru_cache(maxsize=1)
def _own_figures(edition: Edition, published: Edition) -> list[tuple[list[str], object]]:
    return list(_changes(json.loads(edition_text(edition)), json.loads(edition_text(published)), []))


def _changes(new: object, old: object, path: list[str]) -> Iterator[tuple[list[str], object]]:
    """The keys that lead to each value that differs, with that value."""
    if isinstance(new, dict) and isinstance(old, dict) and list(new) == list(old):
        for key in new:
            yield from _changes(new[key], old[key], [*path, key])
    elif new != old:
        yield path, new


def _with_figures(figures: Any, published: Edition) -> str:
    rules = json.loads(edition_text(published))
    try:
        for (*path, last), value in figures:
            table = rules
            for key in path:
                table = table[key]
            table[last] = value
    except (LookupError, TypeError, ValueError):
        raise InputError("its rules do not fit this book. Ask the sender to export the fight.") from None
    return compact(rules)


@lru_cache(maxsize=8)
def _layout_digest(key: str, book: Edition) -> str:
    """Of all but its words, which an edition may reword without spoiling a game."""
    scenario = plain(book.scenarios[key])
    return checksum(compact({name: scenario[name] for name in scenario if name not in ("summary", "story", "cars")}))


def _scenario(named: list[object], book: Edition) -> object:
    match named:
        case [str(key), digest] if key in book.scenarios and digest == _layout_digest(key, book):
            return plain(book.scenarios[key])
    raise InputError("its scenario is not in this book, or has changed. Ask the sender to export the fight.")
