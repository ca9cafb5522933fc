"""The tables and pictures of the Collisions chapter."""

from ballistic.calculators.collisions.drawings import meeting
from ballistic.calculators.common import tables
from ballistic.combat.impact import Party, impact
from ballistic.core.edition import Edition
from ballistic.core.markup import Html
from ballistic.core.numbers import decimal, signed
from ballistic.core.tables.combat import CollisionKind
from ballistic.core.tables.equipment import Ram
from ballistic.show.parts import figure, shown, table
from ballistic.show.shown import Shown

_SPEEDS = {"sum": "Both speeds added", "difference": "The difference", "own": "Your own speed"}
_AFTER = {
    "same": "No change",
    "difference": "The slower car stops, and the faster keeps the difference",
    "average": "Neither can go faster than their average",
    "stop": "The striker stops",
}


def kinds(edition: Edition) -> Shown:
    rows = [(kind.name, _speed(kind), f"×{decimal(kind.factor)}") for kind in edition.combat.collisions.kinds.values()]
    return table("The kinds of collision", ("Kind", "Collision speed", "Damage"), rows, ["t-bone"])


def meetings(edition: Edition, speed: int, other: int) -> Shown:
    pictures = (_meeting(kind, speed, other, edition) for kind in edition.combat.collisions.kinds)
    return figure("The same speeds, every way that they can meet. The striker is yellow.", *pictures)


def one_meeting(kind: str, edition: Edition, speed: int, other: int) -> Shown:
    return figure("The striker is yellow.", _meeting(kind, speed, other, edition))


def _meeting(kind: str, speed: int, other: int, edition: Edition) -> Html:
    crunch = impact(kind, Party(speed, 1), Party(other, 1), edition)
    return meeting(edition.combat.collisions.kinds[kind], speed, other, crunch.speed)


def ram_damage(edition: Edition) -> Shown:
    rows = [(f"{span} mph", str(row.ram_damage)) for span, row in edition.speed.maneuvering.spans()]
    return table("Ram damage", ("Collision speed", "Damage"), rows, ["bands"])


def gear(edition: Edition) -> Shown:
    rows = [
        (part.name, ", ".join(part.ram.facings).capitalize(), _does(part.ram))
        for part in edition.catalogue.accessories.values()
        if part.ram
    ]
    return table("Ram gear", ("Gear", "Facing", "Effect"), rows)


def new_speeds(edition: Edition) -> Shown:
    rows = [(kind.name, _AFTER[kind.after]) for kind in edition.combat.collisions.kinds.values() if kind.speed != "own"]
    return table("Speeds after a collision", ("Kind", "New speeds"), rows)


def _speed(kind: CollisionKind) -> str:
    whole = _SPEEDS[kind.speed]
    return whole if kind.speed_share == 1 else f"{kind.speed_share} of {whole.lower()}"


def _does(ram: Ram) -> str:
    said = [
        f"deals ×{decimal(ram.dealt)}" if ram.dealt != 1 else "",
        f"takes ×{decimal(ram.taken)}" if ram.taken != 1 else "",
        f"pierce {signed(ram.pierce)}" if ram.pierce else "",
        f"×{ram.pedestrian_factor} to pedestrians" if ram.pedestrian_factor else "",
        f"×{ram.tire_factor} to tires, at pierce {signed(ram.tire_pierce)}" if ram.tire_factor else "",
        f"one more hit of {ram.charge.damage}, at pierce {signed(ram.charge.pierce)}" if ram.charge else "",
    ]
    return "; ".join(filter(None, said)).capitalize()


def weights(edition: Edition) -> Shown:
    return shown(tables.weights(edition))
