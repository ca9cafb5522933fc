"""The collision calculator: the damage to each side, and what each must do next."""

from collections import defaultdict
from collections.abc import Generator, Iterator
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from ballistic.calculators.kit.answer import Answer, Chart, Line, Sum, bar
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.common import only_for
from ballistic.calculators.kit.inputs import Choice, Flag, Number, Rolls, Texts
from ballistic.calculators.kit.road import SURFACE
from ballistic.combat.impact import (
    Blow,
    Impact,
    Party,
    impact,
    injury,
    pedestrian_impact,
    speed_caps,
    speed_past,
    stun_roll,
)
from ballistic.core import limits
from ballistic.core.dice import RealDice, follow
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.lookup import names_of
from ballistic.core.names import slug
from ballistic.core.numbers import decimal, percent, rounding, signed
from ballistic.core.tables.equipment import Ram
from ballistic.core.working import Step
from ballistic.drawings.collisions import meeting
from ballistic.driving.checks import direct_crash
from ballistic.driving.conditions import Conditions
from ballistic.driving.hazards import Hazard, damage_hazard, road_hazard

_PEDESTRIAN, _GEAR = "pedestrian", "Ram gear and weight"
_FACINGS = {"side": "left"}


class _Ram(NamedTuple):
    """All that was entered. `facts` fills as the dice come in."""

    crunch: Impact
    striker: Party
    other: Party
    person: bool
    hp: int
    shunt: int
    blades: Ram | None
    road: Conditions
    facts: dict[str, Any]


def _solve(
    edition: Edition,
    kind: str,
    speed: int,
    other_speed: int,
    hp: int,
    weight: int,
    shunt: int,
    roll: RealDice,
    gear: str,
    at_tires: bool,
    other_gear: str,
    other_weight: int,
    **surface: Any,
) -> Answer:
    person = kind == _PEDESTRIAN
    row = edition.combat.collisions.kinds["fixed-object" if person else kind]
    own, unused = _fitted(gear, row.strikes_with, edition)
    theirs, idle = _fitted(other_gear, row.strikes, edition)
    striker, other = Party(speed, weight, own), Party(other_speed, other_weight, theirs)
    crunch = pedestrian_impact(striker, edition) if person else impact(kind, striker, other, edition)
    blades = next((ram for ram in own if ram.tire_factor and at_tires), None)
    if at_tires and not blades:
        raise InputError("only ram gear such as wheelspikes can attack tires", "at-tires")
    chances, dealt = crunch.odds(), defaultdict[int, Fraction](Fraction)
    for blow, chance in chances.items():
        dealt[blow.dealt] += chance
    mean = sum(damage * chance for damage, chance in dealt.items())
    facts: dict[str, Any] = {"collision_speed": crunch.speed, "dice": str(crunch.roll), "dealt": None, "taken": None}
    facts |= {"mean_dealt": mean, "odds": {str(damage): chance for damage, chance in dealt.items()}}
    ram = _Ram(crunch, striker, other, person, hp, shunt, blades, Conditions(**surface), facts)
    chain = follow(_resolve(ram, roll, edition))
    harder = Step(f"The shunt that makes this hit is {row.harder_shunt} harder than usual.", "collision-speed")
    working = [*[harder] * bool(row.harder_shunt), *crunch.steps, *unused, *idle, *chain.events]
    rows = [bar(str(damage), chance, damage == facts["dealt"]) for damage, chance in sorted(dealt.items())]
    charts = [Chart("mishaps.ram_damage", "Chance of dealing each total", rows)] * (len(rows) > 1)
    picture = partial(meeting, row, speed, other_speed, crunch.speed, person=person)
    if facts["dealt"] is None:
        times = f" × {decimal(crunch.dealt, 3)}" if crunch.dealt != 1 else ""
        dice = f"({crunch.roll})" if times and crunch.roll.plus else crunch.roll
        detail = f"It deals {min(dealt)} to {max(dealt)} damage, and {decimal(mean, 1)} on average."
        if hurts := sum(chance for blow, chance in chances.items() if injury(blow.taken, edition)):
            working.append(Step(f"Chance that the striker's crew is hurt: {percent(hurts)}.", "collision-injury"))
        return Answer(f"{crunch.speed} mph · {dice}{times}", detail, facts, working, "plain", picture, charts)
    headline = f"Deals {facts['dealt']} · takes {facts['taken']}"
    detail = f"Now roll {chain.needs}." if chain.needs else facts.pop("summary")
    return Answer(headline, detail, facts, working, "bad", picture, charts)


def _fitted(key: str, facing: str, edition: Edition) -> tuple[tuple[Ram, ...], list[Step]]:
    """The chosen gear with whatever it is bolted to, or else a note that it faces the wrong way."""
    parts = edition.catalogue.accessories
    if key == "none":
        return (), []
    rams = (parts[name].ram for name in (key, *parts[key].needs) if name in parts)
    gear = tuple(ram for ram in rams if ram and _FACINGS.get(facing, facing) in ram.facings)
    return gear, [] if gear else [
        Step(f"{parts[key].name}: no effect, as that car's {facing} is what hits.", "ram-gear")
    ]


def _resolve(ram: _Ram, dice: RealDice, edition: Edition) -> Iterator[Line]:
    crunch, facts = ram.crunch, ram.facts
    rolled = crunch.throw(dice)
    blow = crunch.read(rolled)
    facts |= blow._asdict()
    base = f"{crunch.roll} comes to {max(rolled + crunch.roll.plus, 0)}. " if crunch.roll.dice else ""
    yield Step(f"{base}The striker deals {blow.dealt} and takes {blow.taken}, rounded down.", "ram-damage")
    if ram.person:
        due = road_hazard("pedestrian", ram.striker.speed, ram.road, edition)
        own = yield from _next("Striker", "", due, 0, ram.striker.speed, ram.striker.speed, facts, edition)
        facts["summary"] = f"The pedestrian takes {blow.dealt} collision damage. {own}"
        return
    if crunch.kind.stuns:
        stun = stun_roll(crunch.speed, edition)
        facts["stun"] = dice.total("the stun", stun)
        text = f"Each person on the struck side rolls {stun} for stun. The first takes {facts['stun']}."
        yield Step(text, "collision-injury", ("t-bone",))
    if ram.blades:
        facts["tire_damage"] = crunch.at_tires(rolled, ram.blades)
        pierce = signed(ram.blades.tire_pierce)
        text = f"Each tire on that side takes {facts['tire_damage']}, rounded down, at pierce {pierce}."
        yield Step(text, "ram-gear", ("ram-gear",))
    for key, who, party in ("charge", "striker", ram.striker), ("other_charge", "other car", ram.other):
        for charge in (gear.charge for gear in party.gear if gear.charge):
            facts[key] = max(dice.total(f"the {who}'s explosive ram", charge.damage), 0)
            text = f"The {who}'s charge adds one hit of {facts[key]} damage, at pierce {signed(charge.pierce)}."
            yield Step(text, "ram-gear", ("ram-gear",))
    facts["summary"] = yield from _afterward(ram, blow, edition)


def _afterward(ram: _Ram, blow: Blow, edition: Edition) -> Generator[Line, None, str]:
    kind, facts, speed, theirs = ram.crunch.kind, ram.facts, ram.striker.speed, ram.other.speed
    due = damage_hazard(blow.taken, speed, ram.road, edition)
    yield Step("A car that this damage wrecks stops at once, and skips its check and new speed.", "wrecks", ("wreck",))
    if kind.speed == "own":
        facts["hp_left"] = left = max(ram.hp - blow.dealt - facts.get("charge", 0), 0)
        fate = f"The object has {left} HP left." if left else "The object is destroyed."
        yield Step(fate, "fixed-objects")
        own = yield from _next("Striker", "", due, blow.taken, speed, speed_past(speed, left, edition), facts, edition)
        return f"{fate} {own}"
    if pierce := sum(gear.pierce for gear in ram.striker.gear):
        yield Step(f"The other car's armor deflects its share at pierce {signed(pierce)}.", "sharing-damage")
    if kind.shunts is not None and ram.shunt:
        text = f"The other car is pushed {ram.shunt} ft, and the striker shunts {decimal(ram.shunt * kind.shunts)} ft."
        yield Step(text, "after-a-collision")
    own_cap, cap = speed_caps(kind, speed, theirs, edition)
    own = yield from _next("Striker", "", due, blow.taken, speed, own_cap, facts, edition)
    due = damage_hazard(blow.dealt, theirs, ram.road, edition, table=kind.table)
    if kind.crashes and theirs:
        due = Hazard(crash=direct_crash(kind.table, edition))
    other = yield from _next("Other car", "other_", due, blow.dealt, theirs, cap, facts, edition)
    return f"{own} {other}" + (f" Stun {facts['stun']}." if "stun" in facts else "")


def _next(
    who: str, key: str, due: Hazard, damage: int, speed: int, cap: int, facts: dict[str, Any], edition: Edition
) -> Generator[Line, None, str]:
    """One car's injuries, hazard and new speed. Gives them in a sentence."""
    wounds, cap, name = injury(damage, edition), min(cap, speed), f"the {who.lower()}"
    table = due.crash.table if due.crash else due.check.crash_table if due.check else None
    difficulty = due.check.difficulty.total if due.check else None
    facts |= {f"{key}injury": wounds, f"{key}difficulty": difficulty, f"{key}crash_table": table}
    facts[f"{key}new_speed"] = cap
    if wounds:
        each = f"{wounds}{rounding(damage * edition.combat.collisions.injury_share, wounds)}"
        text = f"Everyone in {name} takes {each}, before any seat or helmet. A hurt driver makes one more check."
        yield Step(text, "collision-injury", ("ram-driver",))
    if due.check:
        yield Sum(f"{who}: difficulty", due.check.difficulty)
        yield Step(f"If {name} fails, it rolls on Crash Table {table}.", "after-a-collision")
    elif due.crash:
        yield Step(f"No check can save {name}: {due.crash}.", "after-a-collision", ("which-table",))
    if cap < speed:
        yield Step(f"Then {name} {f'slows to {cap} mph' if cap else 'stops'}.", "after-a-collision", ("after-ram",))
    check = f"D{difficulty}" if due.check else f"Crash Table {table}" if due.crash else "no check"
    slows = [f"slows to {cap} mph" if cap else "stops"] * (cap < speed)
    return f"{who}: {', '.join([check, *slows, *[f'crew takes {wounds}'] * bool(wounds)])}."


def _kinds(edition: Edition) -> dict[str, str]:
    return names_of(edition.combat.collisions.kinds) | {_PEDESTRIAN: "Pedestrian"}


def _gear(edition: Edition) -> dict[str, str]:
    parts = edition.catalogue.accessories.items()
    return {"none": "None"} | {key: part.name + ", armed" * bool(part.ram.charge) for key, part in parts if part.ram}


def _two_cars(texts: Texts) -> bool:
    return slug(texts["kind"]) not in ("fixed-object", _PEDESTRIAN)


CALCULATOR = Calculator(
    "collision",
    "Collision calculator",
    (
        Choice("kind", "Kind", "t-bone", _kinds),
        Number("speed", "Striker", 50, 0, limits.MPH, unit="mph", step=5),
        Number("other-speed", "Other car", 10, 0, limits.MPH, unit="mph", step=5, when=_two_cars),
        Number("hp", "Object's HP", 25, 0, limits.LARGEST, step=5, when=only_for("kind", "fixed-object")),
        Number("weight", "Striker's weight", 3000, 1, limits.LARGEST, unit="lb", step=500),
        Number("shunt", "Shunt", 10, 0, limits.LARGEST, unit="ft", step=5, when=only_for("kind", "sideswipe")),
        Rolls(),
        Choice("gear", "Striker's gear", "none", _gear, group=_GEAR),
        Flag("at-tires", "Attack the tires", when=only_for("kind", "sideswipe", "rear-corner"), group=_GEAR),
        Choice("other-gear", "Other car's gear", "none", _gear, when=_two_cars, group=_GEAR),
        Number(
            "other-weight",
            "Other car's weight",
            3000,
            1,
            limits.LARGEST,
            unit="lb",
            step=500,
            when=_two_cars,
            group=_GEAR,
        ),
        *SURFACE,
    ),
    _solve,
    switches=("ram-weight", "t-bone", "bands"),
)
