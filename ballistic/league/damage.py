"""A car's damage as what is gone from each of its gauges, which can be added up, mended and kept through a refit."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from ballistic.combat.car import Combatant, combatant, swapped
from ballistic.combat.state import CarState, Held, Spare, Trouble
from ballistic.core.edition import Edition
from ballistic.core.lookup import Index
from ballistic.core.names import slug, spoken
from ballistic.core.tables.equipment import Accessory
from ballistic.driving.motion import TIRES
from ballistic.fight.board import sheet_for
from ballistic.fight.holdings import Holding, holdings
from ballistic.garage.sheet import Sheet
from ballistic.league.state import Damage

HULL = "hull"
STRIPPED = "stripped"
Path = tuple[Any, ...]


class Gauge(NamedTuple):
    """Something that a fight can use up. `path` leads to it in a `CarState`, and a stripped part's is empty."""

    key: str
    label: str
    full: int
    path: Path

    @property
    def piece(self) -> str:
        """The key of the piece of the car that it belongs to."""
        return piece_of(self.key)


class Layout(NamedTuple):
    """A design when new. The key of each of its `pieces` is the part's id, numbered from the second of its kind."""

    new: Combatant
    pieces: Index[Holding]
    gauges: Index[Gauge]


def piece_of(key: str) -> str:
    return key.partition(":")[0]


@lru_cache(maxsize=128)
def layout(code: str, edition: Edition) -> Layout:
    new = combatant(sheet_for(code, edition), edition)
    seen = Counter[str]()
    pieces = {}
    gauges = [Gauge(HULL, "Hull", new.sheet.hp, ("hull",))]
    for thing in holdings(new, edition):
        seen[thing.id] += 1
        key = thing.id if seen[thing.id] == 1 else f"{thing.id}#{seen[thing.id]}"
        pieces[key] = thing
        which = "" if key == thing.id else f" (#{seen[thing.id]})"
        for what, label, full, path in _gauges_of(thing, new, edition):
            gauges.append(Gauge(f"{key}:{what}", label + which, full, path))
        gauges.append(Gauge(f"{key}:{STRIPPED}", f"{thing.name}, stripped{which}", 1, ()))
    gauges += _crew_gauges(new, edition)
    return Layout(new, Index(pieces), Index((gauge.key, gauge) for gauge in gauges if gauge.full))


def _gauges_of(thing: Holding, car: Combatant, edition: Edition) -> Iterator[tuple[str, str, int, Path]]:
    state = car.state
    number, _, lot = thing.key.partition("-ammunition-")
    if lot:
        part = state.parts[int(number)]
        at = int(lot) - 1
        name = f"{car.sheet.items[int(number)].name}, {thing.part.name}"
        yield "rounds", name, part.rounds[at], ("parts", int(number), "rounds", at)
        yield "armor", f"Armor on {name}", part.can_armor[at], ("parts", int(number), "can_armor", at)
    elif number.isdecimal():
        item = car.sheet.items[int(number)]
        yield "hp", f"{item.name}, HP", item.hp, ("parts", int(number), "hp")
        yield "armor", f"Armor on {item.name}", state.parts[int(number)].shell, ("parts", int(number), "shell")
        if item.kind == "rocket" or (isinstance(item.part, Accessory) and _works_once(item.id, item.part, edition)):
            yield "use", f"{item.name}, uses", 1, ("parts", int(number), "spent")
        for row in edition.combat.engine.table if item.kind == "engine" else ():
            if not (row.turns or row.again_from or row.fire or row.destroys):
                yield row.result, f"{item.name}: {row.name}", 1, ("troubles", row.result)
    elif thing.key == "tires":
        for place, tire in enumerate(TIRES):
            yield tire, f"{spoken(tire)} tire", car.sheet.tire_hp, ("motion", "tires", place)
    for kind in "armor", "windows", "wheelguards":
        for side, hp in getattr(state, kind).items():
            if thing.key == slug(f"{side} {kind}"):
                yield "hp", thing.name, hp, (kind, side)


def _works_once(key: str, part: Accessory, edition: Edition) -> bool:
    is_tank = any(upgrade.tank == key for upgrade in edition.catalogue.upgrades.values())
    return bool(is_tank or part.cocoon_hp or part.glide_per_turn or (part.ram and part.ram.charge))


def _crew_gauges(car: Combatant, edition: Edition) -> Iterator[Gauge]:
    """The driver's wounds are the driver's own, and go with them from car to car."""
    for seat, person in enumerate(car.state.crew):
        key = f"crew#{seat + 1}"
        if seat:
            most = person.max_hp - edition.characters.wounds.dead_at - 1
            yield Gauge(f"{key}:wounds", f"{person.name}'s wounds", most, ("crew", seat, "wounds"))
        yield Gauge(f"{key}:armor", f"{person.name}'s worn armor", person.armor_hp, ("crew", seat, "armor_hp"))
        for kit in dict.fromkeys(person.gear):
            item = edition.gear.items[kit]
            uses = (item.uses or 0) * person.gear.count(kit)
            yield Gauge(f"{key}:{kit}", f"{person.name}'s {item.name}", uses, ("crew", seat, "used", kit))
        for hand, held in enumerate(car.state.hands[seat]):
            for kind, rounds in held.stock().items():
                label = ", ".join([f"{person.name}'s {edition.gear.items[held.id].name}", *kind])
                yield Gauge(
                    "+".join([f"{key}:{held.id}#{hand + 1}", *kind]), label, rounds, ("hands", seat, hand, kind)
                )


def damage_of(state: CarState, plan: Layout) -> Damage:
    """What a car of that design has lost. A dead crew member's place is filled for nothing."""
    lost = ((gauge.key, _lost(state, gauge)) for gauge in plan.gauges.values())
    return Index((key, amount) for key, amount in lost if amount > 0)


def _lost(state: CarState, gauge: Gauge) -> int:
    match gauge.path:
        case ():
            return 0
        case ("crew" | "hands", seat, *_) if state.crew[seat].state == "dead":
            return 0
        case ("crew", seat, "wounds"):
            return state.crew[seat].wounds
        case ("crew", seat, "used", kit):
            return state.crew[seat].used.get(kit, 0)
        case ("hands", seat, hand, kind):
            held = state.hands[seat][hand : hand + 1]
            return gauge.full - max(held[0].stock()[kind], 0) if held else 0
        case ("troubles", result):
            return int(any(trouble.result == result for trouble in state.troubles))
        case ("parts", number, "spent"):
            return int(state.parts[number].spent)
    value: Any = state
    for step in gauge.path:
        value = value[step] if isinstance(value, tuple | Index) else getattr(value, step)
    return gauge.full - max(int(value), 0)


def damaged(plan: Layout, damage: Damage, *, bare: bool = True) -> Combatant:
    """The car with that damage. Only a fight can wreck it. Unless it is `bare`, stripped parts are still on it."""
    lost = dict(damage.items())
    if bare and (gone := stripped(damage)):
        lost |= {key: it.full for key, it in plan.gauges.items() if it.piece in gone and key.endswith(_EMPTIED)}
    state = plan.new.state
    for key, amount in lost.items():
        if amount > 0 and (gauge := plan.gauges.get(key)):
            most = gauge.full - 1 if key == HULL else gauge.full
            state = _with_loss(state, gauge, min(amount, most), plan.new.sheet)
    return plan.new.with_state(state)


_EMPTIED = (":hp", ":rounds", *(f":{tire}" for tire in TIRES))


def stripped(damage: Damage) -> list[str]:
    """The keys of the pieces that were taken off the car."""
    return [piece_of(key) for key, lost in damage.items() if key.endswith(f":{STRIPPED}") and lost > 0]


def _with_loss(state: CarState, gauge: Gauge, lost: int, sheet: Sheet) -> CarState:
    value: object = gauge.full - lost
    path = gauge.path
    match path:
        case ():
            return state
        case ("crew", seat, "wounds"):
            person = replace(state.crew[seat], wounds=lost)
            out = person.hp <= sheet.edition.characters.wounds.dying_at
            path = ("crew", seat)
            value = replace(person, state="stabilized" if out else "fine")
        case ("crew", _, "used", _):
            value = lost
        case ("hands", seat, hand, kind):
            path = ("hands", seat, hand)
            value = _short_of(state.hands[seat][hand], kind, lost)
        case ("troubles", result):
            roll = sheet.edition.combat.engine.results[result].power_for
            others = [trouble for trouble in state.troubles if trouble.result != result]
            path = ("troubles",)
            value = (*others, Trouble(result, power_for=roll.dice + roll.plus if roll else None))
        case ("parts", _, "spent"):
            value = True
    changed: CarState = _put(state, path, value)
    return changed


def _short_of(held: Held, kind: tuple[str, ...], lost: int) -> Held:
    """The weapon is kept loaded, so its spare rounds go first."""
    spare = []
    for lot in held.spare:
        taken = min(lot.rounds, lost) if lot.modifiers == kind else 0
        spare.append(Spare(lot.rounds - taken, lot.modifiers))
        lost -= taken
    return replace(held, rounds=held.rounds - lost, spare=tuple(spare))


def _put(holder: Any, path: Path, value: object) -> Any:
    if not path:
        return value
    step = path[0]
    if isinstance(holder, tuple):
        return swapped(holder, step, _put(holder[step], path[1:], value))
    if isinstance(holder, Index):
        return Index({**holder, step: value})
    return replace(holder, **{step: _put(getattr(holder, step), path[1:], value)})
