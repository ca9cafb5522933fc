"""The lesson's own record on the device. It is no part of the reader's fights."""

import json
from collections.abc import Mapping
from typing import Any

from ballistic.apps.lesson.duel.ideas import FINISH, Passed
from ballistic.apps.tracker.store import Keeper
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.fight.editions import edition_text, switches_of
from ballistic.fight.fight import Fight
from ballistic.fight.files import FORMAT, assembled, position_text


class NoKeeper(Keeper):
    """Stands where the arena would save a fight."""

    @property
    def overtaken(self) -> bool:
        return False

    def save(self, fight: Fight) -> None:
        """The lesson keeps it, along with its progress."""


def record_of(fight: Fight, passed: tuple[Passed, ...]) -> dict[str, Any]:
    position = json.loads(position_text(fight))
    return {"fight-format": FORMAT, "position": position, "steps": fight.steps[: fight.done], "passed": passed}


def read_record(record: Mapping[str, Any], edition: Edition) -> tuple[Fight, tuple[Passed, ...]]:
    """A record holds no rules, so the fight goes on under the reader's, if it still fits them."""
    match record:
        case {
            "fight-format": int(version),
            "position": {"state": dict(state)} as at,
            "steps": [*steps],
            "passed": [*rows],
        }:
            passed = tuple(Passed(*row) for row in rows if _is_passed(row))
            if version <= FORMAT and len(rows) == len(passed) <= FINISH and all(isinstance(it, str) for it in steps):
                position = {**at, "state": {**state, "switches": list(switches_of(edition))}}
                fight = assembled(position, steps, [edition_text(edition)], "the lesson", [edition], version)
                if fight.state.arena and fight.state.round and len(fight.state.cars) > 1:
                    return fight, passed
    raise InputError("it cannot be read")


def _is_passed(row: object) -> bool:
    match row:
        case [int(), int()]:
            return True
    return False
