"""What the ground does to a vehicle in one turn off the road, and over several."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, NamedTuple

from ballistic.companions.dark_future.tables import WheelCritical
from ballistic.core import limits
from ballistic.core.dice import Dice
from ballistic.core.edition import Edition
from ballistic.core.numbers import check_range, counted, signed, steps_begun
from ballistic.core.odds import odds
from ballistic.core.working import Step

MOST_TURNS = 50
# No armor, handling or count of points is accepted past this.
LARGEST = 30

Part = Literal["wheel", "floor"]


@dataclass(frozen=True)
class Drive:
    """A vehicle crossing `terrain`. The ground has already had `taken` points from it, and can have `cap` in all."""

    terrain: str
    speed: int
    armor: int
    cap: int
    tires: str = "standard"
    suspension: str = "standard"
    taken: int = 0

    def __post_init__(self) -> None:
        check_range("speed", self.speed, 0, limits.MPH)
        check_range("armor", self.armor, 0, LARGEST)
        check_range("cap", self.cap, 1, LARGEST)
        check_range("taken", self.taken, 0, self.cap)


class FloorHit(NamedTuple):
    points: int
    critical: bool


class Event(NamedTuple):
    """One die of one turn, and any harm that it did."""

    turn: int
    step: Step
    wheel: WheelCritical | None = None
    floor: FloorHit | None = None


class TurnOdds(NamedTuple):
    """The chance of each roll on the wheel table, and of each floor hit. What is left over is no roll at all."""

    wheels: dict[WheelCritical, Fraction]
    floors: dict[FloorHit, Fraction]

    @property
    def wheel(self) -> Fraction:
        return sum(self.wheels.values(), Fraction(0))

    @property
    def floor(self) -> Fraction:
        return sum(self.floors.values(), Fraction(0))

    @property
    def point(self) -> Fraction:
        return sum((chance for hit, chance in self.floors.items() if hit.points), Fraction(0))

    @property
    def critical(self) -> Fraction:
        return sum((chance for hit, chance in self.floors.items() if hit.critical), Fraction(0))


def check_modifier(drive: Drive, edition: Edition) -> int | None:
    """What speed adds to the damage check, or None if the vehicle is slow enough to need none."""
    over = drive.speed - edition.dark_future.terrain.pick("terrain", drive.terrain).damage_speed
    return steps_begun(over, edition.dark_future.damage_check.step) if over > 0 else None


def part_struck(die: int, drive: Drive, edition: Edition) -> Part | None:
    """What a damage check strikes, before any gear has its say."""
    modifier = check_modifier(drive, edition)
    if modifier is None or die + modifier < edition.dark_future.damage_check.harms_from:
        return None
    return "floor" if die % 2 else "wheel"


def part_harmed(die: int, drive: Drive, edition: Edition) -> Part | None:
    """The part that needs a further roll, once the gear has had its say. Racing tires have their own roll."""
    part = part_struck(die, drive, edition)
    tires = edition.dark_future.tires.pick("tires", drive.tires)
    if edition.dark_future.suspension.pick("suspension", drive.suspension).immune and part == "floor":
        return None
    return None if part == "wheel" and (tires.immune or tires.every_turn is not None) else part


def wheel_critical(die: int, drive: Drive, edition: Edition) -> WheelCritical:
    modifier = edition.dark_future.tires.pick("tires", drive.tires).every_turn or 0
    return edition.dark_future.wheel_criticals.row_for(die + modifier)


def _floor_modifier(drive: Drive, edition: Edition) -> int:
    return edition.dark_future.floor.damage + edition.dark_future.suspension.pick("suspension", drive.suspension).floor


def floor_hit(die: int, drive: Drive, edition: Edition) -> FloorHit:
    rules = edition.dark_future.floor
    through = die + _floor_modifier(drive, edition) - drive.armor
    return FloorHit(max(0, min(through, rules.most_points, drive.cap - drive.taken)), die >= rules.critical)


def turn_odds(drive: Drive, edition: Edition) -> TurnOdds:
    parts = odds(1, lambda die: part_harmed(die, drive, edition))
    racing = edition.dark_future.tires.pick("tires", drive.tires).every_turn is not None
    wheel = 1 if racing else parts.get("wheel", 0)
    floor = parts.get("floor", 0)
    wheels = odds(1, lambda die: wheel_critical(die, drive, edition))
    floors = odds(1, lambda die: floor_hit(die, drive, edition))
    return TurnOdds(
        {result: wheel * chance for result, chance in wheels.items() if wheel},
        {hit: floor * chance for hit, chance in floors.items() if floor},
    )


def points_odds(drive: Drive, turns: int, edition: Edition) -> list[Fraction]:
    """The chance that `turns` turns cost 0 points, 1 point, and so on up to the cap."""
    check_range("turns", turns, 1, MOST_TURNS)
    room = drive.cap - drive.taken
    each = turn_odds(drive, edition).floors
    # Whole-number weights: adding fractions is too slow for a long trip on a phone.
    whole = math.lcm(*(chance.denominator for chance in each.values()))
    ways = [(hit.points, int(chance * whole)) for hit, chance in each.items() if hit.points]
    ways.append((0, whole - sum(count for _, count in ways)))
    weights = [1] + [0] * room
    for _ in range(turns):
        before = weights
        weights = [0] * (room + 1)
        for points, count in ways:
            for lost, weight in enumerate(before):
                weights[min(lost + points, room)] += weight * count
    return [Fraction(weight, whole**turns) for weight in weights]


def at_least_once(chance: Fraction, turns: int) -> Fraction:
    return 1 - (1 - chance) ** turns


def wheel_effect(result: WheelCritical, times: int = 1) -> str:
    if result.loses:
        return f"lose {result.loses * times} {result.of}"
    return result.name.lower() + (f" ×{times}" if times > 1 else "")


def play(drive: Drive, turns: int, dice: Dice, edition: Edition) -> Iterator[Event]:
    """The dice of each turn in order: the damage check, then the floor, then the wheel."""
    check_range("turns", turns, 1, MOST_TURNS)
    tires = edition.dark_future.tires.pick("tires", drive.tires)
    modifier = check_modifier(drive, edition)
    for turn in range(1, turns + 1):
        when = f" in turn {turn}" if turns > 1 else ""
        part = None
        if modifier is not None:
            die = dice.total(f"the damage check{when}", 1)
            part = part_harmed(die, drive, edition)
            yield Event(turn, _check_step(die, modifier, drive, edition))
        if part == "floor":
            die = dice.total(f"the floor hit{when}", 1)
            hit = floor_hit(die, drive, edition)
            yield Event(turn, _floor_step(die, hit, drive, edition), floor=hit)
            drive = replace(drive, taken=drive.taken + hit.points)
        if part == "wheel" or tires.every_turn is not None:
            die = dice.total(f"the wheel critical{when}", 1)
            result = wheel_critical(die, drive, edition)
            plus, ruled = ("", ()) if tires.every_turn is None else (f" {signed(tires.every_turn)}", ("df-racing",))
            yield Event(turn, Step(f"Wheel roll {die}{plus}: {wheel_effect(result)}.", "df-wheels", ruled), result)


def _check_step(die: int, modifier: int, drive: Drive, edition: Edition) -> Step:
    rolled = f"Damage check {die} + {modifier} = {die + modifier}"
    part = part_struck(die, drive, edition)
    if part is None:
        return Step(f"{rolled}: no harm.", "df-damage")
    struck = f"{rolled}: an {'even' if part == 'wheel' else 'odd'} die strikes the {part}"
    if part_harmed(die, drive, edition):
        return Step(f"{struck}.", "df-damage", ("df-parity",))
    if part == "wheel" and edition.dark_future.tires.pick("tires", drive.tires).every_turn is not None:
        return Step(f"{struck}, but the tires' own roll replaces it.", "df-wheels", ("df-parity", "df-racing"))
    saved = "tires shrug" if part == "wheel" else "suspension shrugs"
    return Step(f"{struck}, but the {saved} it off.", "df-gear", ("df-parity", "df-immunity"))


def _floor_step(die: int, hit: FloorHit, drive: Drive, edition: Edition) -> Step:
    modifier = _floor_modifier(drive, edition)
    capped = drive.taken == drive.cap
    cost = f"{counted(hit.points, 'point')} lost" if hit.points else "no point lost"
    text = f"Floor hit {die}{f' {signed(modifier)}' if modifier else ''} against armor {drive.armor}: {cost}"
    text += ", as the cap is reached." if capped else "."
    critical = " It is critical: roll on the rulebook's floor table." if hit.critical else ""
    return Step(text + critical, "df-floor", ("df-floor", "df-cap") if capped else ("df-floor",))
