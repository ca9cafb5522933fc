"""The two crash tables, and the chain of events that a roll on them starts, up to a car that leaves its wheels."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from fractions import Fraction

from ballistic.core.dice import Dice, DiceSum
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.names import check_known
from ballistic.core.numbers import Exact, check_range, counted, decimal, rounding
from ballistic.core.odds import odds
from ballistic.core.tables.crashes import CrashRow
from ballistic.core.working import Step
from ballistic.driving.checks import CrashDue, direct_crash
from ballistic.driving.conditions import band_rulings, speed_row
from ballistic.driving.distance import travel
from ballistic.driving.motion import FACES_DOWN, TIRES, Event, Motion, slowing
from ballistic.driving.skids import crash_skid, play_queued, spin


@dataclass(frozen=True)
class TableRoll(Event):
    table: int
    total: int
    row: CrashRow


@dataclass(frozen=True)
class Fishtail(Event):
    """The rear of the car swings `feet` to the `side`, left or right."""

    side: str
    feet: int


@dataclass(frozen=True)
class NextTurn(Event):
    """The events after this one fall in the car's next turn. The turn of the crash is turn 0."""

    turn: int


def crash_row(table: int, total: int, edition: Edition) -> CrashRow:
    return edition.crashes.table(table).row_for(total)


def crash_odds(table: int, dice: int, edition: Edition) -> dict[str, Fraction]:
    """The chance of every result, in the order of the table."""
    _check_dice(dice, edition)
    chances = odds(dice, lambda total: crash_row(table, total, edition).result)
    return {row.result: chances.get(row.result, Fraction(0)) for row in edition.crashes.table(table)}


def crash(due: CrashDue, car: Motion, dice: Dice, edition: Edition, *, used: Collection[int] = ()) -> Iterator[Event]:
    """All that a crash does this turn. `used` is the tables that the same cause has already sent this car to."""
    edition.crashes.table(due.table)
    if not due.result:
        _check_dice(due.dice, edition)
    if not car.can_crash or due.table in used:
        why = f"has already rolled on Crash Table {due.table}" if car.can_crash else "is stopped or already rolling"
        yield Event(Step(f"{car.name} {why}, so nothing more happens.", "crash-tables", ("chains",)), car)
        return
    if due.result:
        yield from _lose_control(edition.crashes.results.pick("result", due.result), car, dice, edition)
        return
    total = dice.total(f"Crash Table {due.table}", due.dice)
    row = crash_row(due.table, total, edition)
    step = Step(f"{total} on Crash Table {due.table} is a {row.name.lower()}.", "crash-tables")
    yield TableRoll(step, car, due.table, total, row)
    if due.table == 1:
        yield from _lose_control(row, car, dice, edition)
        return
    yield from _fishtail(row, car, dice, edition)
    if row.then_table_1:
        yield from crash(direct_crash(1, edition), car, dice, edition, used=used)


def later_turns(car: Motion, dice: Dice, edition: Edition) -> Iterator[Event]:
    """The rest of a roll, or the queued skids of a driver who never regains control."""
    turn = 0
    while car.rolling or car.queued:
        turn += 1
        if car.rolling:
            step = Step("Next turn, it is still rolling.", "rollover")
        else:
            step = Step("Next turn, unless the driver regains control:", "regaining-control", ("regain",))
        yield NextTurn(step, car, turn)
        event = tumble(car, dice, edition) if car.rolling else play_queued(car, edition)
        yield event
        car = event.after


def whole_crash(due: CrashDue, car: Motion, dice: Dice, edition: Edition) -> Iterator[Event]:
    """A crash, followed through its later turns to the end."""
    for event in crash(due, car, dice, edition):
        yield event
    yield from later_turns(event.after, dice, edition)


def _check_dice(dice: int, edition: Edition) -> None:
    check_range("dice", dice, edition.crashes.dice.usual, edition.crashes.dice.bad)


def _lose_control(row: CrashRow, car: Motion, dice: Dice, edition: Edition) -> Iterator[Event]:
    if row.does == "skid":
        yield crash_skid(row.result, car, edition)
    elif row.does == "spin":
        yield spin(car, dice, edition)
    else:
        yield from overturn(row, car, dice, edition)


def _fishtail(row: CrashRow, car: Motion, dice: Dice, edition: Edition) -> Iterator[Fishtail]:
    side = "left" if dice.total("the side of the fishtail", 1) <= edition.crashes.left_up_to else "right"
    gist = f"fishtails {sum(edition.crashes.fishtails[swing] for swing in row.swings)} ft to the {side}"
    for number, swing in enumerate(row.swings):
        feet = edition.crashes.fishtails[swing]
        text = f"{car.name}'s tail swings {'another ' if number else ''}{feet} ft to the {side}."
        yield Fishtail(Step(text, "fishtails", ("fishtail-side",)), car, side, feet, gist="" if number else gist)


# A car that leaves its wheels. Damage to the body is rolled here, and left to the caller to apply.


@dataclass(frozen=True)
class Ignition(Event):
    damage: DiceSum
    burn_time: int


@dataclass(frozen=True)
class Launch(Event):
    """`tire_damage` is to each of the two tires on the car's leading edge."""

    feet: Fraction
    tire_damage: int
    occupant_damage: int


@dataclass(frozen=True)
class Landing(Event):
    """`damage` is the ram damage rolled for `speed`, before the car's weight is counted."""

    speed: int
    damage: int


@dataclass(frozen=True)
class Tumble(Event):
    """A quarter turn onto `face`. `damage` is as rolled (see `rollover_damage`); `tire_damage` is to each tire."""

    face: str
    damage: int
    tire_damage: int


def overturn(row: CrashRow, car: Motion, dice: Dice, edition: Edition) -> Iterator[Event]:
    """The first turn of a roll, a burning roll or a vault."""
    car = replace(car, rolling=True, queued=())
    yield Event(_step(f"{car.name} slews sideways and starts to roll the way it was going."), car, gist="overturns")
    if row.burns:
        fire = edition.crashes.fire
        text = (
            f"{car.name} catches fire, and will take {fire.damage} damage a turn for {counted(fire.burn_time, 'turn')}."
        )
        yield Ignition(_step(text), car, fire.damage, fire.burn_time)
    if row.does == "vault":
        launch = _launch(car, dice, edition)
        yield launch
        car = launch.after
        yield _landing(car, dice, edition)
    yield tumble(car, dice, edition)


def tumble(car: Motion, dice: Dice, edition: Edition) -> Event:
    """One turn of a roll: a `Tumble`, or a plain event if the car comes to rest."""
    if not car.rolling:
        raise InputError("the car is not rolling")
    rules = edition.crashes.rollover
    after = car.slowed(rules.slows)
    if not after.speed:
        face = "wheels" if car.upright else _side(car.down)
        resting = f"{face}, and can be driven away if it survived" if car.upright else face
        text = f"{car.name} {slowing(car, after)}. It rests on its {resting}."
        return Event(_step(text), after, gist=f"comes to rest on its {face}")
    face = FACES_DOWN[(FACES_DOWN.index(car.down) + 1) % len(FACES_DOWN)]
    after = replace(after, down=face)
    if after.upright and car.blowouts < len(TIRES):
        rolled = max(dice.total("damage to each tire", rules.tire_damage), 0)
        damage = math.floor(exact := rolled * rollover_share(face, 0, edition, roll_factor=car.roll_factor))
        tires = f"Each tire takes {damage} damage{rounding(exact, damage)}."
        text = f"{car.name} {slowing(car, after)} and comes down on its wheels. {tires}"
        return Tumble(_step(text), after.worn(damage), face, 0, damage, gist="rolls onto its wheels")
    damage = max(dice.total(f"damage to the {_words(face)}", rules.damage), 0)
    text = f"{car.name} {slowing(car, after)} and rolls onto its {_side(face)} for {damage} damage."
    return Tumble(_step(text), after, face, damage, 0, gist=f"rolls onto its {_side(face)}")


def rollover_damage(
    rolled: int, face: str, layers: int, edition: Edition, *, half_hp: bool = False, roll_factor: Exact = 1
) -> int:
    """What is left of a tumble's damage after `rollover_share`."""
    if rolled < 0:
        raise InputError("damage cannot be negative")
    return math.floor(rolled * rollover_share(face, layers, edition, half_hp=half_hp, roll_factor=roll_factor))


def rollover_share(face: str, layers: int, edition: Edition, *, half_hp: bool = False, roll_factor: Exact = 1) -> Exact:
    """The share that gets past that face's `layers` of armor, which may be down to half HP, and any roll cage."""
    check_known("face", face, FACES_DOWN, "face")
    if layers < 0:
        raise InputError("layers of armor cannot be negative")
    rules = edition.crashes.rollover
    armored = face != "roof" and (Fraction(layers, 2) if half_hp else layers) > rules.armor_over
    return (rules.armor_leaves if armored else 1) * roll_factor


def _launch(car: Motion, dice: Dice, edition: Edition) -> Launch:
    vault = edition.crashes.vault
    feet = travel(car.speed, edition.speed.distance.scale, edition).feet * vault.share
    damage = max(dice.total(f"damage to the {car.leading} tires", vault.tire_damage), 0)
    text = (
        f"{car.name}'s two {car.leading} tires dig in and take {damage} damage each, and it flies {decimal(feet)} ft."
        f" Everyone inside takes {vault.occupant_damage} damage."
    )
    step = _step(text, "leading-edge")
    after = car.worn(damage, car.leading)
    return Launch(step, after, feet, damage, vault.occupant_damage, gist=f"flies {decimal(feet)} ft")


def _landing(car: Motion, dice: Dice, edition: Edition) -> Landing:
    speed = math.floor(exact := car.speed * edition.crashes.vault.share)
    damage = max(dice.total("the landing", speed_row(speed, edition).ram_damage), 0)
    text = (
        f"{car.name} lands as if it had rammed the road at {speed} mph{rounding(exact, speed)}."
        f" That is {damage} damage, before its weight is counted."
    )
    return Landing(_step(text, *band_rulings(speed, edition)), car, speed, damage)


def _step(text: str, *rulings: str) -> Step:
    return Step(text, "rollover", ("rollover", *rulings))


def _side(face: str) -> str:
    return {"first-side": "left side", "second-side": "right side"}.get(face, face)


def _words(face: str) -> str:
    return face.replace("-", " ")
