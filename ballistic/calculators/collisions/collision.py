"""The collision calculator: a ram as a fight plays it, from contact to the new speeds."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from ballistic.calculators.collisions.drawings import meeting
from ballistic.calculators.common import vehicles
from ballistic.calculators.common.inputs import only_for
from ballistic.calculators.common.playing import Played, play
from ballistic.calculators.common.road import SURFACE, surface_of
from ballistic.calculators.common.vehicles import DESCRIBE, Values, When
from ballistic.calculators.kit import Answer, AnyCar, Calculator, Chart, Choice, Flag, Input, Number, Rolls, Texts, bar
from ballistic.combat.car import Combatant
from ballistic.combat.chain import Procedure, Scene
from ballistic.combat.collisions import Contact, collide, facings_of, hit_object, impact_of, ram_gear, run_down
from ballistic.combat.hits import AnyTarget, Thing
from ballistic.combat.impact import Impact, Party, impact, pedestrian_impact
from ballistic.core import limits
from ballistic.core.dice import RealDice, Roll
from ballistic.core.edition import Edition
from ballistic.core.lookup import names_of
from ballistic.core.names import slug
from ballistic.core.numbers import decimal
from ballistic.core.working import Step
from ballistic.crew.occupant import Occupant, new_occupant
from ballistic.driving.crashes import TableRoll
from ballistic.garage.car import Entry

_PEDESTRIAN = "pedestrian"
_OBJECT = "fixed-object"


def _solve(edition: Edition, kind: str, roll: RealDice, **given: Any) -> Answer:
    striker = _car(given, "Striker", edition)
    contact = Contact(kind, given["side"], given["at_tires"], given["shunt"])
    other, crunch = _struck(striker, contact, given, edition)
    road = surface_of(given)
    played = play(partial(_ram, striker, other, contact, edition), roll, road, given["dice"])

    dealt = defaultdict[int, Fraction](Fraction)
    for blow, chance in crunch.odds().items():
        dealt[blow.dealt] += chance
    mean = sum(damage * chance for damage, chance in dealt.items())
    facts: dict[str, Any] = {"collision_speed": crunch.speed, "dice": str(crunch.roll), "dealt": None, "taken": None}
    facts |= {"mean_dealt": mean, "odds": {str(damage): chance for damage, chance in dealt.items()}}
    if roll.rolls or not crunch.roll.dice:
        facts |= _facts(striker, other, contact, crunch, played, roll.rolls, edition)
        headline, detail = played.told([other, striker], edition, f"{striker.name} deals {facts['dealt']}.")
    else:
        times = f" × {decimal(crunch.dealt, 3)}" if crunch.dealt != 1 else ""
        dice = f"({crunch.roll})" if times and crunch.roll.plus else crunch.roll
        headline = f"{crunch.speed} mph · {dice}{times}"
        detail = f"{striker.name} deals {min(dealt)} to {max(dealt)} damage, and {decimal(mean, 1)} on average."

    rows = [bar(str(damage), chance, damage == facts["dealt"]) for damage, chance in sorted(dealt.items())]
    charts = [Chart("odds.totals", "Chance of dealing each total", rows)] if len(rows) > 1 else []
    picture = partial(
        meeting, crunch.kind, striker.speed, given["other_speed"], crunch.speed, person=kind == _PEDESTRIAN
    )
    working = [*_notes(striker, other, contact, crunch, edition), *played.working()]
    return Answer(headline, detail, facts, working, "plain" if facts["dealt"] is None else "bad", picture, charts)


def _car(own: Values, name: str, edition: Edition) -> Combatant:
    """A described car has the chosen gear, armed, and whatever that is bolted to."""
    parts = edition.catalogue.accessories
    gear = () if own["gear"] == "none" else (own["gear"], *parts[own["gear"]].needs)
    car = vehicles.vehicle(own, edition, name=name, extras=tuple(Entry(key) for key in gear if key in parts))
    for number, part in car.accessories():
        if part.ram and part.ram.charge and (own["armed"] or not own["car"]):
            car = car.with_part(number, replace(car.state.parts[number], armed=True))
    return car


def _struck(striker: Combatant, contact: Contact, given: Values, edition: Edition) -> tuple[AnyTarget, Impact]:
    """What is hit, and the collision up to its roll."""
    front = Party(striker.speed, striker.sheet.weight, tuple(ram_gear(striker, "front").values()))
    if contact.kind == _PEDESTRIAN:
        return new_occupant("Pedestrian", edition, role="pedestrian"), pedestrian_impact(front, edition)
    if contact.kind == _OBJECT:
        return Thing("The object", given["hp"], 0), impact(_OBJECT, front, None, edition)
    other = _car(vehicles.values_of(given, "other-"), "Target", edition)
    if other.name == striker.name:
        other = replace(other, name=f"{other.name} 2")
    return other, impact_of(striker, other, contact, edition)


def _ram(striker: Combatant, other: AnyTarget, contact: Contact, edition: Edition, scene: Scene) -> Procedure[object]:
    if isinstance(other, Combatant):
        return (yield from collide(striker, other, contact, scene, edition))
    if isinstance(other, Occupant):
        return (yield from run_down(striker, other, scene, edition))
    car, left = yield from hit_object(striker, other.hp, scene, edition)
    return car, replace(other, hp=left)


def _sides(
    striker: Combatant, other: AnyTarget, contact: Contact, edition: Edition
) -> list[tuple[str, Combatant, str]]:
    """Each car, with the prefix of its facts and the facing that meets."""
    if not isinstance(other, Combatant):
        return [("", striker, "front")]
    near, far = facings_of(contact, edition)
    return [("", striker, near), ("other_", other, far)]


def _notes(striker: Combatant, other: AnyTarget, contact: Contact, crunch: Impact, edition: Edition) -> Iterator[Step]:
    if crunch.kind.harder_shunt:
        yield Step(f"The shunt that makes this hit is {crunch.kind.harder_shunt} harder than usual.", "collision-speed")
    for _, car, facing in _sides(striker, other, contact, edition):
        for _, part in car.accessories():
            if part.ram and facing not in part.ram.facings:
                yield Step(f"{car.name}'s {part.name.lower()} is no help in a blow to its {facing}.", "ram-gear")
    if contact.kind == _PEDESTRIAN:
        yield from crunch.steps


def _facts(
    striker: Combatant,
    other: AnyTarget,
    contact: Contact,
    crunch: Impact,
    played: Played,
    rolls: list[Roll],
    edition: Edition,
) -> dict[str, object]:
    """Read off the chain, so a figure is None until the dice have got that far."""
    rolled = rolls[0].value if crunch.roll.dice else 0
    facts: dict[str, object] = {**crunch.read(rolled)._asdict(), "outcome": " ".join(played.sentences(other, striker))}
    unread = list(rolls)
    for prefix, before, facing in _sides(striker, other, contact, edition):
        car = played.now(before)
        checks = [faced.check for faced in played.checks if faced.car == car.name]
        check = next((check for check in checks if check.difficulty.terms[0].label in ("collision", _PEDESTRIAN)), None)
        rows = (report.detail for report in played.reports if report.car and report.car.name == car.name)
        table = next((row.table for row in rows if isinstance(row, TableRoll)), None)
        facts[f"{prefix}injury"] = car.driver.wounds
        facts[f"{prefix}difficulty"] = check.difficulty.total if check else None
        facts[f"{prefix}crash_table"] = table or (check.crash_table if check else None)
        facts[f"{prefix}new_speed"] = None if played.needs else car.speed
        for number, ram in ram_gear(before, facing).items():
            blast = next((roll for roll in unread if _damage_of(roll, car.item(number).name)), None)
            if ram.charge and blast:
                unread.remove(blast)
                facts[f"{prefix}charge"] = max(blast.value + ram.charge.damage.plus, 0)
            if ram.tire_factor and contact.at_tires and not prefix:
                facts["tire_damage"] = crunch.at_tires(rolled, ram)
    after = played.now(other)
    if isinstance(after, Thing):
        facts["hp_left"] = None if played.needs and after is other else after.hp
    if isinstance(after, Combatant) and crunch.kind.stuns:
        facts["stun"] = max(person.stun for person in after.state.crew)
    return facts


def _damage_of(roll: Roll, item: str) -> bool:
    return roll.request.each_needs is None and item in roll.request.purpose


def _gear(edition: Edition) -> dict[str, str]:
    parts = edition.catalogue.accessories.items()
    return {"none": "None"} | {
        key: part.name + (", armed" if part.ram.charge else "") for key, part in parts if part.ram
    }


def _two_cars(texts: Texts) -> bool:
    return slug(texts["kind"]) not in (_OBJECT, _PEDESTRIAN)


def _fold(prefix: str, whose: str, present: When) -> tuple[Input, ...]:
    """All that can be said of one car."""
    group = f"{whose} weight, gear and handling"

    def described(texts: Texts) -> bool:
        return present(texts) and not texts[f"{prefix}car"].strip()

    def chosen(texts: Texts) -> bool:
        return present(texts) and not described(texts)

    return (
        Number(
            f"{prefix}weight",
            f"{whose} weight",
            3000,
            1,
            limits.LARGEST,
            unit="lb",
            step=500,
            when=described,
            group=group,
        ),
        Choice(f"{prefix}gear", f"{whose} gear", "none", _gear, when=described, group=group),
        *vehicles.body_inputs(prefix, whose, described, group),
        vehicles.drive_input(prefix, whose, described, group),
        *vehicles.handling_inputs(prefix, whose, described, present, group),
        Flag(f"{prefix}armed", f"{whose} charges are armed", when=chosen, group=group),
    )


_SIDES = {"left": "Left", "right": "Right"}
_HOW = "Tactics"

COLLISION = Calculator(
    "collision",
    "Collision calculator",
    (
        Choice("kind", "Kind", "t-bone", lambda e: names_of(e.combat.collisions.kinds) | {_PEDESTRIAN: "Pedestrian"}),
        AnyCar("car", "Striker", blank=DESCRIBE),
        Number("speed", "Striker's speed", 50, 0, limits.MPH, unit="mph", step=5),
        AnyCar("other-car", "Target", blank=DESCRIBE, when=_two_cars),
        Number("other-speed", "Target's speed", 10, 0, limits.MPH, unit="mph", step=5, when=_two_cars),
        Number("hp", "Object's HP", 25, 0, limits.LARGEST, step=5, when=only_for("kind", _OBJECT)),
        Number("shunt", "Shunt", 10, 0, limits.LARGEST, unit="ft", step=5, when=only_for("kind", "sideswipe")),
        Rolls(),
        *_fold("", "Striker's", lambda texts: True),
        *_fold("other-", "Target's", _two_cars),
        Choice(
            "side", "Side hit", "left", _SIDES, when=only_for("kind", "t-bone", "sideswipe", "rear-corner"), group=_HOW
        ),
        Flag("at-tires", "Attack the tires", when=only_for("kind", "sideswipe", "rear-corner"), group=_HOW),
        vehicles.spending_input(_HOW),
        *SURFACE,
    ),
    _solve,
    switches=("ram-weight", "t-bone", "bands", "blowout", "crew", "light-chassis"),
)
