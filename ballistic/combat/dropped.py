"""Dropped weapons: laying them, avoiding them, and running into them."""

from dataclasses import dataclass
from fractions import Fraction
from math import prod

from ballistic.combat.ability import conditions_of, engine_runs, unable
from ballistic.combat.aftermath import aftermath, make_check, suffer
from ballistic.combat.car import Combatant, refuse, swapped
from ballistic.combat.chain import Procedure, Scene, forbid, say
from ballistic.combat.engine import roll_engine
from ballistic.combat.hits import land, wear_tire
from ballistic.combat.orders import Order, against_attack, controls_of, lot_of, paid
from ballistic.combat.targeting import Sight, Smoke
from ballistic.combat.volley import Salvo
from ballistic.core.dice import Dice, DiceSum
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.limits import DICE, LARGEST
from ballistic.core.numbers import Exact, check_range, counted
from ballistic.core.odds import odds
from ballistic.core.tables.equipment import Load, Modifier, attack_with
from ballistic.core.tables.parts import Attack
from ballistic.core.working import Step, Term, Working
from ballistic.driving.checks import Check, direct_crash
from ballistic.driving.conditions import Conditions, penalties
from ballistic.driving.hazards import road_hazard
from ballistic.driving.motion import TIRES


@dataclass(frozen=True)
class Patch:
    """One use of a load, lying on the road. `turns` counts those that have passed since it was dropped.

    One that was laid by hand names its `gear`. A charge has no `load`, and is `count` pounds of that gear.
    """

    load: str
    modifiers: tuple[str, ...] = ()
    turns: int = 0
    gear: str = ""
    count: int = 1


def laid_by_hand(key: str, count: int, edition: Edition) -> Patch:
    item = edition.gear.items.pick("gear", key)
    return Patch(item.slick_load if item.slick_area else item.vehicle_part, gear=key, count=count)


def load_of(patch: Patch, edition: Edition) -> tuple[Load, tuple[Modifier, ...]]:
    """What it is, and what has been added to it."""
    parts = edition.catalogue
    if patch.gear:
        item = edition.gear.items.pick("gear", patch.gear)
        if item.attack:
            return _charge(item.name, item.attack, patch.count), ()
        if item.slick_area:
            return replace(parts.loads.pick("load", patch.load), name=f"{item.name} slick", width=0, length=0), ()
    load = parts.loads.pick("load", patch.load)
    added = tuple(parts.load_modifiers.pick("modifier", key) for key in patch.modifiers)
    for modifier in added:
        if all(parts.loads[key] is not load for key in modifier.fits):
            raise InputError(f"{modifier.name} cannot be added to {load.name}", "modifier")
        if clash := set(modifier.excludes) & set(patch.modifiers):
            raise InputError(f"{modifier.name} cannot be mixed with {min(clash)}", "modifier")
    return load, added


def _charge(name: str, pound: Attack, pounds: int) -> Load:
    check_range("count", pounds, 1, DICE // max(pound.damage.dice, 1))
    damage = DiceSum(pound.damage.dice * pounds, pound.damage.plus * pounds)
    attack = replace(pound, damage=damage, blast_radius=pound.blast_radius * pounds)
    return Load(name=f"{name} ({pounds} lb)", summary="", attack=attack)


def is_charge(patch: Patch) -> bool:
    """A charge goes off only when it is set off, and strikes whichever facing is nearest."""
    return not patch.load


def is_remote(patch: Patch, edition: Edition) -> bool:
    return is_charge(patch) or any(modifier.remote for modifier in load_of(patch, edition)[1])


def load_name(load: Load) -> str:
    """As it reads inside a sentence: oil, but HE mine."""
    return load.name if load.name[:2].isupper() else load.name.lower()


def patch_name(patch: Patch, edition: Edition) -> str:
    load, added = load_of(patch, edition)
    return load.name + (f" ({', '.join(modifier.name.lower() for modifier in added)})" if added else "")


def footprint(patch: Patch, edition: Edition) -> tuple[Exact, int]:
    """Its width and length in feet. A mine has neither, but may have a `trigger_radius`."""
    load, added = load_of(patch, edition)
    return load.width * prod(modifier.width_factor for modifier in added), load.length


def trigger_radius(patch: Patch, edition: Edition) -> int:
    return max((modifier.trigger_radius for modifier in load_of(patch, edition)[1]), default=0)


def smoke_of(patch: Patch, edition: Edition) -> Smoke:
    """What it does to a shot through it now."""
    load, added = load_of(patch, edition)
    blocks = {*load.blocks, *(vision for modifier in added for vision in modifier.blocks)}
    if not blocks or patch.turns >= load.smoke_turns:
        return "none"
    return "infrared" if "infrared" in blocks else "smoke"


def is_gas(load: Load) -> bool:
    return not (load.attack or load.tire_damage or load.crash_tables or load.hazard)


def lasts(patch: Patch, edition: Edition) -> bool:
    """Gas blows away, and all else stays."""
    return not is_gas(load_of(patch, edition)[0]) or smoke_of(patch, edition) != "none"


def distance_terms(load: Load, feet: int, edition: Edition) -> list[Term[int]]:
    """The difficulty of avoiding a load, before speed and the road."""
    bands = edition.combat.dropped.distances
    band = bands.row_for(feet)
    seen = -load.easier_by * bands.index(band)
    terms = [Term("distance", band.difficulty, "dropped-weapons", ("drop-range",))]
    return terms + ([Term("easy to see", seen, "napalm", ("napalm",))] if seen else [])


def avoiding(patch: Patch, feet: int, speed: int, road: Conditions, edition: Edition) -> Check | None:
    """The check to miss something that was dropped `feet` away. Gas has none, and nor has what is plain to see."""
    check_range("feet", feet, 0, LARGEST)
    load = load_of(patch, edition)[0]
    rules = edition.combat.dropped
    if load.hazard:
        return road_hazard(load.hazard, speed, road, edition).check
    terms = distance_terms(load, feet, edition)
    added = [
        replace(term, value=term.value * rules.speed_multiplier) if term.rule in ("speed-penalty", "night") else term
        for term in penalties(speed, road, edition)
    ]
    if is_gas(load) or not speed or sum(term.value for term in terms) <= 0:
        return None
    return Check(f"avoiding the {load_name(load)}", Working(*terms, *added), crash_table=None)


def tire_damage(load: Load, face: int) -> tuple[int, ...]:
    """The damage to each tire hit, front tires first. A load with one row needs no die."""
    return tuple(hit + load.extra_tire_damage for hit in load.tire_damage[min(face, len(load.tire_damage)) - 1])


def spike_odds(load: Load) -> dict[tuple[int, ...], Fraction]:
    if not load.tire_damage:
        raise InputError(f"{load.name} does nothing to tires", "load")
    return odds(1, lambda face: tire_damage(load, face))


def drop(
    car: Combatant, order: Order, scene: Scene, edition: Edition
) -> Procedure[tuple[Combatant, tuple[Patch, ...]]]:
    """Use a dispenser, or several on one firelink."""
    items = [car.item(trigger.item) for trigger in order.triggers]
    refuse(unable(car, order.by), "by")
    if not items or (len(items) > 1 and (len({item.link for item in items}) > 1 or not items[0].link)):
        raise InputError("Use one dispenser, or several on one firelink.", "weapon")
    texts = [f"{car.name} is a wreck."] if car.wrecked else []
    for trigger, item in zip(order.triggers, items, strict=True):
        if trigger.item not in car.numbers("dispenser"):
            raise InputError(f"the {item.name} is not a working dispenser", "weapon")
        if not (item.lots and car.state.parts[trigger.item].rounds[lot_of(car, trigger)]):
            raise InputError(f"the {item.name} is empty", "weapon")
        if car.state.parts[trigger.item].fired:
            texts.append(f"The {item.name} has been used this round.")
    if order.by != car.state.wheel and not controls_of(car, order):
        texts.append("Only the driver, or a gunner at the gun controls, can work a dispenser.")
    reasons = [Step(text, "dropping", ("who-fires",)) for text in texts]
    yield from forbid([*against_attack(car, order, "simple", edition), *reasons], scene)
    car = paid(car, order, "simple", edition)
    patches = []
    for trigger, item in zip(order.triggers, items, strict=True):
        part = car.state.parts[trigger.item]
        lot = lot_of(car, trigger)
        rounds = swapped(part.rounds, lot, part.rounds[lot] - 1)
        car = car.with_part(trigger.item, replace(part, rounds=rounds, fired=1))
        patches.append(Patch(item.lots[lot].id, tuple(item.lots[lot].modifiers)))
        what = load_name(load_of(patches[-1], edition)[0])
        text = f"{car.name} drops {what}, and has {counted(sum(part.rounds) - 1, 'use')} left."
        yield say(text, "dropped-weapons", car=car, gist=f"drops {what}")
    return car, tuple(patches)


def cross(
    car: Combatant, patch: Patch, feet: int, scene: Scene, edition: Edition, *, facing: str = "front"
) -> Procedure[tuple[Combatant, bool]]:
    """Drive at a patch that was dropped `feet` away, and say whether it was hit. A proximity mine strikes `facing`."""
    car = car.afresh()
    name = load_name(load_of(patch, edition)[0])
    steered = car.driven and not (car.state.motion.rolling or car.state.foam_hp)
    if check := avoiding(patch, feet, car.speed, conditions_of(car, scene.road), edition):
        # A rolling car cannot steer around anything.
        if car.state.motion.can_crash:
            car, result = yield from make_check(car, check, scene, edition, gist=f"avoids the {name}")
            if result.passed:
                return car, False
            if result.crash:
                return (yield from suffer(car, result.crash, scene, edition)), True
    elif not is_gas(load_of(patch, edition)[0]) and (steered or not car.speed):
        text = f"{car.name} avoids it with no roll."
        yield say(text, "dropped-weapons", "napalm", car=car, gist=f"avoids the {name}")
        return car, False
    return (yield from run_into(car, patch, scene, edition, facing=facing)), True


def run_into(
    car: Combatant, patch: Patch, scene: Scene, edition: Edition, *, facing: str = "front"
) -> Procedure[Combatant]:
    """The effect alone, with no check. A mine is used up by it."""
    load, added = load_of(patch, edition)
    name = load_name(load)
    car = before = car.afresh()
    if load.tire_damage:
        face = scene.dice.total(f"the {name}", 1) if len(load.tire_damage) > 1 else 1
        yield say(f"{car.name} runs over the {name}.", "spikes", "drop-misc", car=car, gist=f"runs over the {name}")
        for tire, damage in zip(TIRES, tire_damage(load, face), strict=False):
            car = yield from wear_tire(car, tire, damage)
        car = yield from aftermath(before, car, scene, edition)
    if (load.crash_tables or load.hazard) and car.state.motion.can_crash:
        table = load.crash_tables[scene.dice.total("which crash table", 1) - 1] if load.crash_tables else 1
        text = f"The {name} sends {car.name} to Crash Table {table}."
        yield say(text, "oil" if load.crash_tables else "debris", "drop-misc", car=car, gist=f"hits the {name}")
        car = yield from suffer(car, direct_crash(table, edition), scene, edition)
    if load.attack:
        struck = facing if is_charge(patch) or trigger_radius(patch, edition) else "underbody"
        rule = "napalm" if load.attack.fire else "mines"
        yield say(f"The {name} strikes {car.name}'s {struck}.", rule, rule, car=car, gist=f"hits the {name}")
        car = yield from land(car, salvos_of(patch, edition), Sight(struck), scene, edition)
    if smoke_of(patch, edition) != "none":
        gist = "" if load.attack else "is in the smoke"
        yield say(f"{car.name} is in the smoke.", "smoke", "gas", car=car, gist=gist)
        for roll in (modifier.engine_roll for modifier in added if modifier.engine_roll and engine_runs(car)):
            car = yield from roll_engine(car, roll, scene.dice, edition)
    return car


def salvos_of(patch: Patch, edition: Edition) -> list[Salvo]:
    """The sure hit that it deals, if it deals one."""
    load, added = load_of(patch, edition)
    return [Salvo(load.name, attack_with(load.attack, added), 1, 0)] if load.attack else []


def choking_turns(patch: Patch, dice: Dice, edition: Edition) -> int:
    """How long a pedestrian who leaves this gas stays unable to attack."""
    rolls = (modifier.lingers for modifier in load_of(patch, edition)[1] if modifier.lingers)
    return sum(dice.total("the turns that the gas lingers", roll) for roll in rolls)
