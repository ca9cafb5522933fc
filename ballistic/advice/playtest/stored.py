"""`data/playtest.json`: how each duel of the last playtest went. Every finding is worked out from it."""

import json
import re
from collections.abc import Sequence
from pathlib import Path
from string import ascii_lowercase

from ballistic.advice.playtest.digest import digests_of
from ballistic.advice.playtest.study import SCENARIO, Playtest, Sample
from ballistic.advice.simulation.endings import ENDINGS
from ballistic.advice.simulation.match import Game
from ballistic.core.edition import Edition
from ballistic.core.errors import Fault, FileError
from ballistic.core.json_files import decoded
from ballistic.core.rulebook import PLAYTEST, nearest_rulebook, packaged_rulebook

FORMAT = 1
# Who won, or "-"; who moved first; the ending, as a letter for its place in the file's list; and the rounds.
_GAME = re.compile(r"([01-])([01])([a-z])([0-9]{1,6})")
_AGAIN = "Run `ballistic playtest` to make it afresh"


def playtest_text(study: Playtest) -> str:
    """A line for each part, so that a diff shows which has changed."""
    parts = {
        "format": FORMAT,
        "seed": study.seed,
        "digests": study.digests,
        "samples": study.samples,
        "endings": list(ENDINGS),
        "duels": _written(study.duels),
        "switches": {arm: _written(games) for arm, games in study.switches.items()},
        "speeds": {str(mph): _written(games) for mph, games in study.speeds.items()},
    }
    return "{\n" + ",\n".join(f'"{key}": {json.dumps(part)}' for key, part in parts.items()) + "\n}\n"


def load_playtest(folder: str | Path = ".") -> Playtest:
    """That of the nearest rulebook, or else the packaged one."""
    path = nearest_rulebook(Path(folder)) / PLAYTEST
    return read_playtest((path if path.exists() else packaged_rulebook() / PLAYTEST).read_bytes())


def read_playtest(source: str | bytes) -> Playtest:
    match decoded(source, PLAYTEST, "playtest"):
        case {"format": int(version)} if version > FORMAT:
            raise _fault("format", "is from a newer release of Ballistic")
        case {
            "format": 1,
            "seed": int(seed),
            "digests": dict(digests),
            "samples": list(rows),
            "endings": list(endings),
            "duels": duels,
            "switches": dict(switches),
            "speeds": dict(speeds),
        }:
            if not all(isinstance(it, str) and it in ENDINGS for it in endings):
                raise _fault("endings", "is damaged")
            if not all(re.fullmatch("[0-9]{1,4}", mph) for mph in speeds):
                raise _fault("speeds", "is damaged")
            played = _games("duels", duels, endings)
            arms = {arm: _games(f"switches.{arm}", text, endings)[: len(played)] for arm, text in switches.items()}
            held = {int(mph): _games(f"speeds.{mph}", text, endings) for mph, text in speeds.items()}
            return Playtest(_samples(rows), seed, played, arms, held, digests)
    raise _fault("", "is not a playtest's results")


def outdated(study: Playtest, edition: Edition) -> list[str]:
    """The parts of the data that have changed since it was played."""
    if SCENARIO not in edition.scenarios:
        return ["scenario"]
    now = digests_of(edition, edition.scenarios[SCENARIO])
    return [part for part, digest in now.items() if study.digests.get(part) != digest]


def _written(games: Sequence[Game]) -> str:
    letters = dict(zip(ENDINGS, ascii_lowercase, strict=False))
    return " ".join(
        f"{'-' if it.winner is None else it.winner}{it.first}{letters[it.ending]}{it.rounds}" for it in games
    )


def _games(field: str, text: object, endings: list[str]) -> tuple[Game, ...]:
    named = dict(zip(ascii_lowercase, endings, strict=False))
    games = []
    for word in str(text).split(" "):
        if not (found := _GAME.fullmatch(word)) or found[3] not in named:
            raise _fault(field, "is damaged")
        games.append(Game(None if found[1] == "-" else int(found[1]), int(found[2]), int(found[4]), named[found[3]]))
    return tuple(games)


def _samples(rows: list[object]) -> tuple[Sample, ...]:
    samples = {}
    for row in rows:
        match row:
            case [str(key), str(name), int(cost), int(top_speed)]:
                samples[key] = Sample(key, name, cost, top_speed)
    if len(samples) < max(len(rows), 2):
        raise _fault("samples", "is damaged")
    return tuple(samples.values())


def _fault(field: str, cause: str) -> FileError:
    return FileError([Fault(PLAYTEST, 0, field, f"{cause}. {_AGAIN}.")])
