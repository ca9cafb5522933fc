from dataclasses import dataclass
from typing import Annotated, Literal

from ballistic.core import limits
from ballistic.core.dice import DiceSum
from ballistic.core.errors import InputError
from ballistic.core.lookup import Bands, Index
from ballistic.core.names import unknown
from ballistic.core.numbers import Count, Mph, Proportion, check_range


@dataclass(frozen=True)
class CrashDice:
    usual: Annotated[int, 1, limits.DICE]
    bad: int
    bad_miss: int

    def __post_init__(self) -> None:
        check_range("bad", self.bad, self.usual, limits.DICE)


@dataclass(frozen=True)
class CrashRow:
    """A row of either table. `does` and `burns` are for the first; `swings` and `then_table_1` for the second."""

    result: str
    name: str
    up_to: int | None = None
    does: Literal["skid", "spin", "roll", "vault"] = "skid"
    burns: bool = False
    swings: tuple[str, ...] = ()
    then_table_1: bool = False


@dataclass(frozen=True)
class SkidGrade:
    feet: Count
    angle: int
    regain: int


@dataclass(frozen=True)
class SkidAngle:
    angle: int
    difficulty: int
    slows: Mph
    tire_damage: int
    to_hit: int


@dataclass(frozen=True)
class Spinout:
    slide: int
    half_turn: int
    slows: Mph
    tire_damage: DiceSum


@dataclass(frozen=True)
class Rollover:
    slows: Mph
    damage: DiceSum
    tire_damage: DiceSum
    armor_over: int
    armor_leaves: Proportion


@dataclass(frozen=True)
class Fire:
    damage: DiceSum
    burn_time: int


@dataclass(frozen=True)
class Vault:
    tire_damage: DiceSum
    share: Proportion
    occupant_damage: int


@dataclass(frozen=True)
class Crashes:
    dice: CrashDice
    table_1: Bands[CrashRow]
    table_2: Bands[CrashRow]
    fishtails: Index[Count]
    left_up_to: int
    skids: Index[SkidGrade]
    skid_length: Mph
    skid_angles: tuple[SkidAngle, ...]
    spinout: Spinout
    rollover: Rollover
    fire: Fire
    vault: Vault

    def __post_init__(self) -> None:
        for grade in self.skids.values():
            self.skid_angle(grade.angle)
        for row in self.table_1:
            if row.does == "skid" and row.result not in self.skids:
                raise InputError(f"table-1: {unknown('skid', row.result, self.skids)}")
        for name in self.skids:
            self.results.pick("result", name)
        for row in self.table_2:
            for swing in row.swings:
                if swing not in self.fishtails:
                    raise InputError(f"table-2: {unknown('fishtail', swing, self.fishtails)}")

    @property
    def results(self) -> Index[CrashRow]:
        """Crash Table 1, by result."""
        return Index((row.result, row) for row in self.table_1)

    def table(self, number: int) -> Bands[CrashRow]:
        if number not in (1, 2):
            raise InputError(f"the crash table must be 1 or 2, not {number}", "table")
        return self.table_1 if number == 1 else self.table_2

    def skid_angle(self, angle: int) -> SkidAngle:
        for row in self.skid_angles:
            if row.angle == angle:
                return row
        angles = ", ".join(str(row.angle) for row in self.skid_angles)
        raise InputError(f"a skid's angle must be one of {angles}, not {angle}", "skid")
