"""Everything about a car that a fight can change, in plain values that can be saved."""

from collections import Counter
from dataclasses import dataclass
from typing import Literal

from ballistic.core.dice import DiceSum
from ballistic.core.lookup import Index
from ballistic.crew.occupant import Occupant
from ballistic.driving.motion import Motion

ENGINE = "engine"


@dataclass(frozen=True)
class PartState:
    """One of the sheet's items. `rounds` and `can_armor` have a figure for each of its lots.

    `shell` is its component armor's HP. `fired` counts this round's shots. `waits` is how many of the car's turns must
    open before a new drum is in. A fired rocket, an emptied tank and a used charge are `spent`.
    """

    hp: int
    shell: int = 0
    rounds: tuple[int, ...] = ()
    can_armor: tuple[int, ...] = ()
    fired: int = 0
    waits: int = 0
    dirty: bool = False
    jammed: bool = False
    armed: bool = False
    spent: bool = False


@dataclass(frozen=True)
class Fire:
    """A fire on a facing or in the `ENGINE`. With no `burn_time`, it does damage until someone puts it out."""

    place: str
    damage: DiceSum
    burn_time: int | None
    turns_alight: int = 0
    number: int = 0


@dataclass(frozen=True)
class Trouble:
    """A `result` of the Engine Damage Table, and how many of the car's `turns` have opened since."""

    result: str
    turns: int = 0
    power_for: int | None = None
    sparks: int = 0


@dataclass(frozen=True)
class Spare:
    """Ammunition of one kind that is carried for a hand weapon."""

    rounds: int
    modifiers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Held:
    """A hand weapon, and the `rounds` in it. `modifiers` are its ammunition type, or its warhead and guidance.

    `fired` counts this round's shots. A grenade, or anything else that is used once, has one round.
    `owed` is rounds that were never bought, which the referee let its owner load.
    """

    id: str
    rounds: int
    rof: int
    modifiers: tuple[str, ...] = ()
    fired: int = 0
    spare: tuple[Spare, ...] = ()
    owed: int = 0

    def stock(self) -> Counter[tuple[str, ...]]:
        """All the rounds that are left, loaded or spare, by their modifiers."""
        stock = Counter({self.modifiers: self.rounds - self.owed})
        for lot in self.spare:
            stock[lot.modifiers] += lot.rounds
        return stock


@dataclass(frozen=True)
class CarState:
    """`parts` runs beside the sheet's items. `points_spent` and `hands` run beside `crew`.

    `wheel` is the place in `crew` of whoever is driving, `gone` of those who have got out, and `standing` of those in
    the sunroof. `tables_rolled` is the crash tables that the latest event sent the car to, and `slide_speed` its speed
    as that began to slide it. `tank_turns` counts down to the fuel tank's explosion.
    The fields from `dice_spent` to `skid_to_hit` last until the car's next turn.
    """

    motion: Motion
    start_speed: int
    hull: int
    armor: Index[int]
    windows: Index[int]
    wheelguards: Index[int]
    parts: tuple[PartState, ...]
    crew: tuple[Occupant, ...]
    hands: tuple[tuple[Held, ...], ...]
    points_spent: tuple[int, ...]
    wheel: int = 0
    gone: tuple[int, ...] = ()
    standing: tuple[int, ...] = ()
    untrained: bool = False
    reflex: int = 0
    reflex_dice: int = 0
    dice_spent: int = 0
    maneuvered: bool = False
    busy: bool = False
    move_over: bool = False
    grabbed_wheel: bool = False
    flat_out: bool = False
    reaction: Literal["", "evade", "counter-attack"] = ""
    skid_to_hit: int = 0
    tables_rolled: tuple[int, ...] = ()
    slide_speed: int = 0
    fires: tuple[Fire, ...] = ()
    fires_lit: int = 0
    troubles: tuple[Trouble, ...] = ()
    stalled: bool = False
    engine_off: bool = False
    spooled: bool = False
    boosting: bool = False
    foam_hp: int = 0
    foam_turns: int = 0
    pieces: int = 0
    tank_turns: int | None = None
