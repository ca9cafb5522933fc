"""A car as a driver sizes it up. The slow sums are kept, under keys that hold all that they depend on."""

from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from ballistic.advice.drivers.arsenal import Arsenal, runs_low
from ballistic.advice.drivers.gunnery import Gunnery
from ballistic.advice.drivers.handling import Handling
from ballistic.arena.world import World
from ballistic.combat.turns import open_turn
from ballistic.core.frozen import replace
from ballistic.core.tables.parts import Side

T = TypeVar("T")
Key = tuple[object, ...]

_MOST_KEPT = 1024
_HANDLINGS: dict[Key, Handling] = {}
_ARSENALS: dict[Key, Arsenal] = {}
_GUNNERIES: dict[Key, Gunnery] = {}


class SizedUp:
    """A car, where it is, and the handling `dice` that it has left."""

    def __init__(self, world: World, name: str) -> None:
        self.board = board = world.board
        self.name = name
        self.car = car = board.car(name)
        self.state = state = car.state
        self.speed = state.motion.speed
        self.x, self.y, self.heading = world.poses[name]
        self.course = world.tokens[name].course
        self._key = (
            board.entrant(name).code,
            board.edition,
            board.state.night,
            board.state.weather,
            board.state.terrain,
            tuple([part.hp > 0 and not part.spent for part in state.parts]),
            tuple([person.state for person in state.crew]),
            tuple([tuple(person.skills.values()) for person in state.crew]),
            state.hull > 0,
            state.wheel,
            state.gone,
            state.untrained,
            state.foam_hp > 0,
            state.troubles,
        )
        power = state.terrain, state.stalled, state.engine_off, state.spooled, state.boosting
        key = self._key, power, state.motion.blowouts, state.reflex_dice
        self.handling = _kept(_HANDLINGS, key, self._handling)
        self.dice = max(self.handling.pool.dice - state.dice_spent, 0)

    @cached_property
    def arsenal(self) -> Arsenal:
        state = self.state
        loads = []
        for item, part in zip(self.car.sheet.items, state.parts, strict=True):
            if item.rof:
                rounds = tuple([min(left, item.rof) for left in part.rounds])
                loads.append((rounds, runs_low(sum(part.rounds), item.rof), part.jammed, part.waits > 1))
        hands = tuple([(it.id, min(it.rounds, it.rof + 1), it.modifiers) for held in state.hands for it in held])
        windows = tuple([hp > 0 for hp in state.windows.values()])
        key = self._key, tuple(loads), hands, windows, state.standing, state.motion.rolling, self.handling.pool.dice > 0
        return _kept(_ARSENALS, key, self._arsenal)

    @cached_property
    def mark(self) -> Key:
        """All that makes it harder to hit."""
        return self._key[0], tuple([part.hp > 0 for part in self.state.parts])

    def against(self, target: "SizedUp", side: Side) -> Gunnery:
        state = target.state
        driver = state.crew[state.wheel]
        armor = state.armor[side], state.windows.get(side), state.hull, state.foam_hp
        key = self.arsenal, target._key, target.mark, side, armor, driver.wounds, driver.armor_hp, target.speed > 0
        return _kept(_GUNNERIES, key, lambda: Gunnery(self.arsenal, target.car, target.mark, side))

    def can_evade(self) -> bool:
        fast = self.speed > self.board.edition.maneuvers.evasion.over
        return fast and self.dice > 0 and self.state.reaction != "counter-attack" and not self.state.motion.rolling

    def _handling(self) -> Handling:
        return Handling(self.car.with_state(replace(self.state, dice_spent=0)), self.board.road, self.board.edition)

    def _arsenal(self) -> Arsenal:
        board = self.board
        return Arsenal(open_turn(self.car, board.road, board.edition), board.road, board.edition)


def _kept(store: dict[Key, T], key: Key, make: Callable[[], T]) -> T:
    if (found := store.get(key)) is None:
        if len(store) >= _MOST_KEPT:
            store.clear()
        found = store[key] = make()
    return found
