"""A car from the garage that stands still while damage is applied, so that it is asked for no handling check."""

from collections.abc import Sequence
from dataclasses import replace

from ballistic.calculators.kit import Number
from ballistic.combat.car import Combatant, combatant
from ballistic.combat.damage import exposed, less
from ballistic.combat.state import ENGINE
from ballistic.core.edition import Edition
from ballistic.core.limits import LARGEST
from ballistic.core.numbers import check_range, decimal
from ballistic.garage.car import Car
from ballistic.garage.sheet import sheet_of

FACINGS = {facing: facing.title() for facing in ("front", "rear", "left", "right", "underbody")}
EARLIER = "Earlier damage"
WORN = (
    Number("hull-lost", "Hull HP already lost", 0, 0, LARGEST, group=EARLIER),
    Number("armor-lost", "Armor HP already lost", 0, 0, LARGEST, group=EARLIER),
)


def parked(car: Car, edition: Edition, facing: str = "front", hull_lost: int = 0, armor_lost: int = 0) -> Combatant:
    """The car at rest, with its earlier damage. One that has lost so much that it is junk is refused."""
    whole = combatant(sheet_of(car, edition), edition)
    check_range("hull-lost", hull_lost, 0, whole.sheet.hp - edition.combat.wrecks.junk_at - 1)
    armor = whole.state.armor
    if facing != ENGINE:
        check_range("armor-lost", armor_lost, 0, armor[facing])
        armor = less(armor, facing, armor_lost)
    return whole.with_state(replace(whole.state, hull=whole.sheet.hp - hull_lost, armor=armor))


def losses(before: Combatant, after: Combatant, facing: str) -> list[tuple[str, int, int]]:
    """The HP, then and now, of all that takes a share, and of anything inside that was hurt."""
    old = before.state
    new = after.state
    rows = [("Hull", old.hull, new.hull)]
    rows += [
        (f"{side.title()} armor", hp, new.armor[side])
        for side, hp in old.armor.items()
        if hp != new.armor[side] or (hp and side == facing)
    ]
    sharing = exposed(before) if facing != ENGINE else before.numbers("engine")
    for number, (was, now) in enumerate(zip(old.parts, new.parts, strict=True)):
        if number in sharing or (was.hp, was.shell) != (now.hp, now.shell):
            name = before.item(number).name + (" and armor" if was.shell else "")
            rows.append((name, was.hp + was.shell, now.hp + now.shell))
    return rows + [(was.name, was.hp, now.hp) for was, now in zip(old.crew, new.crew, strict=True) if was.hp != now.hp]


def lost_text(rows: Sequence[tuple[str, int, int]]) -> str:
    return ", ".join(f"{name} {decimal(now - was)}" for name, was, now in rows if now != was) or "No damage"


def fate_of(car: Combatant) -> str:
    return "junk" if car.junk else "wreck" if car.wrecked else "running"
