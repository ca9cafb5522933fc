"""Dropped loads as a choice, and what running into one does, with no car to apply it to."""

from collections.abc import Iterator, Sequence

from ballistic.calculators.kit.engines import effect_of
from ballistic.combat.dropped import Patch, choking_turns, load_name, load_of, smoke_of, tire_damage, trigger_radius
from ballistic.combat.engine import roll_row
from ballistic.core.dice import Dice, Request, RollNeeded, follow
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, signed
from ballistic.core.tables.equipment import attack_with
from ballistic.core.working import Step
from ballistic.driving.checks import direct_crash
from ballistic.driving.motion import TIRES

_WHICH = (
    "The front-left tire takes",
    "Both front tires take",
    "Both front tires and the rear-left take",
    "All tires take",
)


def patches(edition: Edition) -> dict[str, Patch]:
    """Every load, alone and with each thing that can be added to it."""
    parts, found = edition.catalogue, {}
    for key in parts.loads:
        found[key] = Patch(key)
        found |= {f"{key}-{to}": Patch(key, (to,)) for to, added in parts.load_modifiers.items() if key in added.fits}
    return found


def tires_hit(damage: Sequence[int]) -> str:
    """Both front tires take 3."""
    if len(set(damage)) > 1:
        return ", ".join(f"{tire} takes {hit}" for tire, hit in zip(TIRES, damage, strict=False)).capitalize()
    return f"{_WHICH[min(len(damage), len(TIRES)) - 1]} {damage[0]}" if damage else "No tire is hit"


def effects(patch: Patch, dice: Dice, facts: dict[str, object], edition: Edition) -> Iterator[Step]:
    """Each effect in a sentence. `facts` gains its figures as they are rolled."""
    load, added = load_of(patch, edition)
    if load.tire_damage:
        face = dice.total(f"the {load_name(load)}", 1) if len(load.tire_damage) > 1 else 1
        facts["tire_damage"] = hits = tire_damage(load, face)
        yield Step(f"{tires_hit(hits)}.", "spikes", ("drop-misc",))
    if load.crash_tables:
        facts["crash_table"] = table = load.crash_tables[dice.total("which crash table", 1) - 1]
        yield Step(f"The car slides: {direct_crash(table, edition)}.", "oil", ("drop-misc",))
    if load.attack:
        attack = attack_with(load.attack, added)
        facts["damage"] = damage = max(dice.total(f"the {load_name(load)}", attack.damage), 0)
        struck = "nearest facing" if trigger_radius(patch, edition) else "underbody"
        if attack.fire:
            burns = f"{attack.burn_damage or attack.damage} with a Burn Time of {attack.burn_time}"
            yield Step(f"The {struck} takes {damage} fire damage, and burns for {burns}.", "napalm")
        else:
            pierce = f", at pierce {signed(attack.pierce)}" if attack.pierce else ""
            text = f"The {struck} takes a blast hit of {damage}{pierce}."
            yield Step(text, "mines", ("mines",))
        if attack.blast:
            yield Step(f"Then {direct_crash(1, edition)}.", "blast")
    if (smoke := smoke_of(patch, edition)) != "none":
        blinds = "sight and infrared" if smoke == "infrared" else "sight"
        yield Step(f"Its smoke blocks {blinds} for {counted(load.smoke_turns, 'turn')}.", "smoke", ("gas",))
    for roll in (modifier.engine_roll for modifier in added if modifier.engine_roll):
        progress = follow(roll_row(roll, dice, edition))
        if isinstance(progress.needs, Request):
            raise RollNeeded(progress.needs)
        row = progress.result
        facts["engine"] = row and row.result
        fate = f"suffers this: {row.name.lower()}. {effect_of(row)}" if row else "comes to no harm."
        yield Step(f"A gasoline engine rolls {roll}, and {fate}", "engine-damage", ("engine-rows",))
    if any(modifier.lingers for modifier in added):
        facts["choking_turns"] = turns = choking_turns(patch, dice, edition)
        yield Step(f"A pedestrian cannot attack inside it, or for {counted(turns, 'turn')} after leaving.", "smoke")
