"""Charging for the fitted items, their protection and their firelinks."""

import math
from collections.abc import Iterator, Sequence

from ballistic.core.edition import Edition
from ballistic.core.names import quoted
from ballistic.core.numbers import Exact, counted, rounding, steps_begun
from ballistic.core.tables.equipment import Accessory, Ammunition, Gun
from ballistic.core.working import Step
from ballistic.garage.fitted import Fitted, Lot
from ballistic.garage.ledger import Ledger, Line


def _rule_for(item: Fitted) -> str:
    """The label of the book's section on this kind of item."""
    if isinstance(item.part, Accessory):
        return "seats" if item.part.seats else "accessories"
    return f"{item.kind}s"


def buy_item(item: Fitted, ledger: Ledger, edition: Edition) -> None:
    rule = _rule_for(item)
    ledger.own(item.id, item.part, rule)
    ledger.charge(Line(_item_label(item), item.cost, item.weight, rule, item.part.rulings, item.zone, item.spaces))
    _buy_protection(item, item.size, item.mount is not None, ledger, edition)
    for key, modifier in item.modifiers.items():
        ledger.own(key, modifier, rule)
    for lot in item.lots:
        lot_rule, ruling = ("ammunition", "ammo") if item.kind == "gun" else (rule, "loads")
        rulings = (ruling, *lot.part.rulings)
        ledger.charge(Line(_lot_label(lot), lot.cost, lot.weight, lot_rule, rulings, lot.zone, lot.spaces))
        _buy_protection(lot, lot.spaces, item.mount is not None and lot.with_weapon, ledger, edition)
        ledger.own(item.part.ammunition if isinstance(item.part, Gun) else lot.id, lot.part, lot_rule)
        for key, modifier in lot.modifiers.items():
            ledger.own(key, modifier, lot_rule)


def _item_label(item: Fitted) -> str:
    if item.kind != "mount" or item.size.denominator == 1:
        return item.name
    return f"{item.name}, size rounded up to {math.ceil(item.size)}"


def _lot_label(lot: Lot) -> str:
    if not isinstance(lot.part, Ammunition) or lot.drums or not lot.count % lot.part.per_box:
        return lot.name
    return f"{lot.name}, rounded up to {counted(steps_begun(lot.count, lot.part.per_box), 'box', 'boxes')}"


def _buy_protection(item: Fitted | Lot, size: Exact, mounted: bool, ledger: Ledger, edition: Edition) -> None:
    shell = edition.catalogue.component_armor
    insulation = edition.catalogue.fireproof_insulation
    layers = item.armor.layers if item.armor else 0
    spaces = max(1, math.ceil(size)) if item.insulated else 0
    for key, part, times, unit, exact in (
        ("component-armor", shell, layers, "layer", layers),
        ("fireproof-insulation", insulation, spaces, "space", size),
    ):
        if times:
            ledger.own(key, part, "component-armor")
            label = f"{part.name} on {item.name}, {counted(times, unit)}{rounding(exact, times)}"
            ledger.charge(Line(label, part.cost * times, part.weight * times, "component-armor", part.rulings))
    if layers > shell.max_layers:
        text = f"{item.name} can have {shell.max_layers} layers of component armor, not {layers}."
        ledger.refuse(text, "component-armor", "component-armor")
    if mounted and (layers or item.insulated):
        text = f"{item.name} is inside a mount, so protect the mount instead."
        ledger.refuse(text, "component-armor", "component-armor")


def zone_name(zone: str | None) -> str:
    return {"cargo": "cargo zone", "engine-bay": "engine bay"}.get(zone or "", zone or "")


def buy_links(items: Sequence[Fitted], ledger: Ledger, edition: Edition) -> None:
    firelink = edition.catalogue.firelink
    for label in dict.fromkeys(item.link for item in items if item.link):
        linked = [item for item in items if item.link == label]
        name = f"{firelink.name} {quoted(label)}"
        ledger.own("firelink", firelink, "firelinks")
        extra = len(linked) - 1
        ledger.charge(Line(name, firelink.cost * extra, firelink.weight * extra, "firelinks", firelink.rulings))
        if not 1 < len(linked) <= firelink.most:
            ledger.refuse(f"{name} must join 2 to {firelink.most} weapons, not {len(linked)}.", "firelinks", "firelink")
        if any(item.kind == "rocket" for item in linked):
            ledger.refuse(f"{name} cannot include rockets, which are linked already.", "firelinks", "firelink")
        if len({(item.mount, item.facing) for item in linked}) > 1:
            text = f"The weapons in {name} must share a mount, or be fixed and face the same way."
            ledger.refuse(text, "firelinks", "firelink")


def idle_protection(items: Sequence[Fitted]) -> Iterator[Step]:
    """Warnings of armor and insulation that a fight never reaches: it harms only the powerplant and the exterior."""
    for item in items:
        if item.kind not in ("motor", "engine"):
            yield from _idle(item, item.name)
        for lot in item.lots:
            yield from _idle(lot, f"The ammunition of the {item.name}")


def _idle(thing: Fitted | Lot, name: str) -> Iterator[Step]:
    if thing.zone == "exterior" or not (thing.armor or thing.insulated):
        return
    if thing.armor and thing.insulated:
        bought = "armor and insulation count"
    else:
        bought = "armor counts" if thing.armor else "insulation counts"
    text = f"{name} is in the {zone_name(thing.zone)}, so its {bought} only against damage that the referee assigns."
    yield Step(text, "component-armor", ("component-armor",))
