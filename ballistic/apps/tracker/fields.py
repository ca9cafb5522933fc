"""What the referee is asked about each action, and the controls that ask it."""

from collections.abc import Iterable, Iterator

from ballistic.apps.tracker.account_fields import account_asks
from ballistic.apps.tracker.overrides import overridable
from ballistic.apps.tracker.pieces import Ask
from ballistic.apps.tracker.ranges import range_bands, span
from ballistic.combat.ability import dice_left
from ballistic.combat.ammunition import can_reload
from ballistic.combat.car import Combatant
from ballistic.combat.collisions import leading_side, ram_gear
from ballistic.combat.damage import FLANKS, exposed
from ballistic.combat.dropped import is_charge, is_gas, load_of, trigger_radius
from ballistic.core.lookup import names_of
from ballistic.core.names import spoken
from ballistic.core.tables.equipment import Accessory, Gun
from ballistic.core.tables.parts import FACINGS, SIDES
from ballistic.driving.conditions import speed_row
from ballistic.driving.motion import TIRES
from ballistic.fight import actions as do
from ballistic.fight.board import Board, item_number, sheet_for
from ballistic.fight.firing import partners
from ballistic.fight.objects import is_gone, things
from ballistic.fight.rams import shunts
from ballistic.fight.road import laid_at
from ballistic.fight.weapons import OBJECT, Aimed
from ballistic.fight.wheel import SIZED
from ballistic.garage.fitted import Lot

_SMOKE = {"none": "None", "smoke": "Smoke", "infrared": "Infrared"}
_COURSES = {"opposed": "Opposed", "same-way": "Same way", "crossing": "Crossing"}
_DODGES = {"no": "No", "clear": "Gets clear", "touching": "Still hit"}
# The target and the side that is hit, chosen in one tap as `side:name`.
MARK = "mark"


def named(keys: Iterable[object], unit: str = "") -> dict[str, str]:
    return {str(key): spoken(str(key)) + unit for key in keys}


def asks(action: do.Action, board: Board) -> Iterator[Ask]:
    edition, cars = board.edition, {car.name: car.name for car in board.state.cars}
    referee = Ask("modifier", "Referee's modifier", step=1, more=True)
    knock_on = Ask("knock-on", "Part of a crash under way", more=True)
    match action:
        case do.AddCar():
            yield Ask("speed", "Starting speed, mph", named(range(0, 61, 10)), 5)
            yield Ask("name", "Another name")
            parts = [item.part for item in sheet_for(action.code, edition).items]
            if any(isinstance(part, Gun) and part.jams_on for part in parts):
                yield Ask("dirty", "Guns not cleaned today")
            if any(isinstance(part, Accessory) and part.untrained_skill for part in parts):
                yield Ask("untrained", "New to the cyberlink")
        case do.AddWalker():
            yield Ask("name", "Name")
            yield Ask("weapon", "Weapon", {"": "None", **names_of(edition.gear.weapons)})
            yield Ask("small-arms", "Small Arms", step=1)
            if action.weapon and can_reload(edition.gear.items[action.weapon], edition):
                yield Ask("spare-loads", "Spare loads", step=1)
        case do.SetSpeed():
            yield Ask("speed", "New speed, mph", step=5)
        case do.Steer():
            kind = edition.maneuvers.kinds.pick("kind", action.kind)
            most = speed_row(board.car(action.car).speed, edition).max_bend
            if kind.bends:
                yield Ask(
                    "angle", "Bend", named((row.up_to for row in edition.maneuvers.bends if row.up_to <= most), "°")
                )
                yield Ask("angle", "Exact angle", step=5, more=True)
            if kind.skids:
                yield Ask("skid", "Skid", named((row.angle for row in edition.crashes.skid_angles), "°"))
                yield Ask("skid-feet", "Skid, ft", step=5, shown=str(edition.crashes.skid_length))
            yield referee
        case do.FaceHazard():
            yield Ask("kind", "Hazard", names_of(edition.hazards.road) | named(SIZED))
            if action.kind in SIZED:
                yield Ask("size", SIZED[action.kind], step=1)
            yield from (referee, knock_on)
        case do.Ram():
            yield from _ram(action, board)
            yield knock_on
        case do.HitObject():
            yield from _object(action, board)
            leading = leading_side(board.car(action.car), action.knock_on)
            yield Ask("side", "With the car's", named(SIDES), more=not action.knock_on, shown=leading)
            yield from _dodge(board.car(action.car), board)
            yield knock_on
        case do.Damage():
            car = board.car(action.car)
            items = _items(car, filter(car.live, range(len(car.sheet.items))))
            yield Ask("amount", "Damage", named(range(1, 15)), 1)
            yield Ask("place", "To", named(car.state.armor) | named(TIRES, " tire") | items)
            yield Ask("fire", "It is fire damage", more=True)
        case do.Shoot() | do.HandShot():
            yield from _shot(action, board)
            yield referee
        case do.Drop():
            yield from _loads(action, board)
            yield from _seats(board, action.car, more=True)
        case do.Place():
            loads, added = edition.catalogue.loads, edition.catalogue.load_modifiers
            yield Ask("load", "What", names_of(loads))
            if fitting := {key: one.name for key, one in added.items() if action.load in one.fits}:
                yield Ask("modifiers", "With", {"": "Nothing", **fitting})
        case do.Cross() if not (
            board.on_foot(action.who) or is_gas(load_of(laid_at(board, action.laid).patch, edition)[0])
        ):
            bands = [row.up_to for row in edition.combat.dropped.distances if row.up_to]
            if not load_of(laid_at(board, action.laid).patch, edition)[0].hazard:
                yield Ask("feet", "Dropped how far ahead, ft", named(bands), 5)
            if trigger_radius(laid_at(board, action.laid).patch, edition):
                yield Ask("side", "Nearest side", named(SIDES))
            yield Ask("unavoidable", "Runs into it with no check")
        case do.Detonate():
            patch = laid_at(board, action.laid).patch
            yield Ask("target", "Who is on it", {"": "Nobody", **{name: name for name in board.state.names}})
            if action.target in cars and (is_charge(patch) or trigger_radius(patch, edition)):
                yield Ask("side", "Nearest side", named(FACINGS if is_charge(patch) else SIDES))
            yield from _seats(board, action.car, more=True)
        case do.Lay():
            if len(hands := action.alike(board)) > 1:
                yield Ask("count", "Pounds", named(range(1, len(hands) + 1)))
            if not board.on_foot(action.who):
                yield Ask("toward", "Thrown to the", named(SIDES))
        case do.Splash():
            radius, step = action.chosen(board).blast.attack.blast_radius, edition.combat.damage.blast_step
            rings = [range(near, min(near + step, radius + 1)) for near in range(0, radius + 1, step)]
            yield Ask(
                "feet", "Feet from it", {str(action.feet if action.feet in it else it[0]): span(it) for it in rings}
            )
        case do.Reload() if len(spare := board.held(action.who, action.by, action.hand).spare) > 1:
            kinds = {
                str(place): f"{spoken(', '.join(lot.modifiers)) or 'Plain'} ({lot.rounds})"
                for place, lot in enumerate(spare)
                if lot.rounds
            }
            yield Ask("lot", "With", kinds, shown=next(iter(kinds), ""))
        case do.GetIn():
            yield Ask("from-roof", "From its roof")
        case do.SettleDue():
            yield Ask("waived", "Waive it for this turn", more=True)
        case do.Work(job="extinguish" | "clear-jam" | "take-wheel" | "sunroof") | do.GetOut():
            yield from _seats(board, action.car)
            if isinstance(action, do.GetOut) and action.eject:
                yield Ask(
                    "feet",
                    "Glide, ft",
                    step=250,
                    shown=str(max((part.glide for _, part in board.car(action.car).accessories()), default=0)),
                )
        case do.FirstAid():
            yield from _seats(board, action.who)
            yield Ask("target", "Patient", {name: name for name in board.state.names})
            yield from _seats(board, action.target, "seat", "In the seat of") if action.target else ()
        case do.Punch():
            yield Ask("target", "Target", {it.name: it.name for it in board.state.walkers if it.name != action.who})
        case do.Wound():
            yield Ask("amount", "Damage", named(range(1, 8)), 1)
            yield Ask("source", "From", named(("shot", "collision", "fire", "stun")) | {"unarmed": "A blow"})
            if board.on_foot(action.who):
                yield from (Ask("radius", "Blast radius, ft", step=5), Ask("feet", "Feet from it", step=5))
            if board.on_foot(action.who) and action.source == "fire":
                yield from (Ask("burn-time", "Burn Time", step=1), Ask("burn-damage", "Damage each turn"))
        case do.Override():
            values = overridable(board, action.who)
            yield Ask("path", "What", {path: value.label for path, value in values.items()})
            if value := values.get(action.path):
                yield Ask("value", "New value", value.options, value.step)
        case _:
            yield from account_asks(action, board)


def _items(car: Combatant, numbers: Iterable[int]) -> dict[str, str]:
    return {str(number): car.sheet.items[number].name for number in numbers}


def _others(board: Board, name: str) -> dict[str, str]:
    return {other: other for other in board.state.names if other != name and not is_gone(board, other)}


def _object(action: do.HitObject, board: Board) -> Iterator[Ask]:
    if standing := {thing.name: f"{thing.name} ({thing.hp} HP)" for thing in board.state.objects}:
        yield Ask("target", "Which", {"": "A new one", **standing})
    if not action.target:
        samples = board.edition.turn.objects.values()
        by_hp = {hp: ", ".join(it.name for it in samples if it.hp == hp) for hp in {it.hp for it in samples} if hp}
        yield Ask("hp", "Its HP", step=5)
        yield Ask("hp", "Or choose one", {str(hp): f"{hp}: {by_hp[hp]}" for hp in sorted(by_hp)})


def _seats(board: Board, name: str, key: str = "by", label: str = "Who", *, more: bool = False) -> Iterator[Ask]:
    if not board.on_foot(name) and len((car := board.car(name)).state.crew) > 1:
        people = {str(seat): car.person(seat).name for seat in car.aboard}
        yield Ask(key, label, people, more=more, shown=str(car.state.wheel))


def _ram(action: do.Ram, board: Board) -> Iterator[Ask]:
    kinds = board.edition.combat.collisions.kinds
    yield Ask("target", "Target", _others(board, action.car))
    if action.target and (board.on_foot(action.target) or board.car(action.target).wrecked):
        yield from _dodge(board.car(action.car), board)
        return
    yield Ask("kind", "Collision", {key: kind.name for key, kind in kinds.items() if kind.speed != "own"})
    if (kind := kinds.get(action.kind)) and kind.strikes == "side":
        yield Ask("side", "Its side", named(FLANKS))
    if kind and kind.strikes_with == "side":
        yield Ask("shunt", "By", shunts(board.edition) | {"": "No check"})
    if any(ram.tire_factor for side in SIDES for ram in ram_gear(board.car(action.car), side).values()):
        yield Ask("at-tires", "Go for the tires")
    yield from _dodge(board.car(action.target), board) if action.target else ()


def _evasion_dice(car: Combatant, board: Board) -> int:
    free = car.speed > board.edition.maneuvers.evasion.over and car.state.reaction != "counter-attack"
    return dice_left(car, board.road, board.edition) if free and car.driven and not car.wrecked else 0


def _dodge(car: Combatant, board: Board) -> Iterator[Ask]:
    if _evasion_dice(car, board):
        yield Ask("dodge", f"{car.name} evades, for a die", _DODGES)


def _lot_name(lot: Lot) -> str:
    return ", ".join([lot.part.name, *(modifier.name for modifier in lot.modifiers.values())])


def _loads(action: do.Shoot | do.Drop, board: Board) -> Iterator[Ask]:
    car = board.car(action.car)
    number = item_number(car, action.weapon)
    if len(ready := partners(car, number, board.edition, getattr(action, "toward", None))) > 1:
        yield Ask("count", "Fired together", named(range(1, len(ready) + 1)))
    if len(lots := car.item(number).lots) > 1:
        left = car.state.parts[number].rounds
        kinds = {str(place): f"{_lot_name(lot)} ({left[place]})" for place, lot in enumerate(lots)}
        yield Ask("lot", "Load", kinds, shown=str(next((place for place, n in enumerate(left) if n), 0)))


def _marks(board: Board, firer: str) -> dict[str, str]:
    marks: dict[str, str] = {}
    for name in _others(board, firer):
        whole = board.on_foot(name) or board.car(name).junk
        marks |= {f":{name}": name} if whole else {f"{side}:{name}": spoken(side) for side in SIDES}
    marks |= {f":{name}": f"{name} ({thing.hp} HP)" for name, thing in things(board).items()}
    return marks | {f":{OBJECT}": "An object"}


def _shot(action: do.Shoot | do.HandShot, board: Board) -> Iterator[Ask]:
    cone = isinstance(action, do.Shoot) and action.has_cone(board)
    firer = action.car if isinstance(action, do.Shoot) else action.who
    target = next((car for car in board.cars if car.name == action.target and not car.junk), None)
    if isinstance(action, do.Shoot):
        # These change the roll, so they come before the taps that bring up the dice pad.
        yield from (ask._replace(shown=str(action.order(board).by)) for ask in _seats(board, firer, label="Fired by"))
        yield from _loads(action, board)
    yield Ask(MARK, "Target, and the side that is hit", _marks(board, firer))
    if action.target == OBJECT:
        yield from (Ask("object-hp", "Its HP", step=1), Ask("object-rating", "Hit Rating", step=1))
    elif action.target in things(board):
        yield Ask("object-rating", "Another Hit Rating", step=1, more=True)
    if board.on_foot(firer):
        yield Ask("firer-still", f"{firer} stands still")
    if board.on_foot(action.target):
        yield Ask("target-still", f"{action.target} stands still")
    if bands := range_bands(action, board):
        yield Ask("feet", "Range, ft", {str(action.feet if action.feet in it else it[0]): span(it) for it in bands})
        yield Ask("feet", "Exact range, ft", step=5, more=True)
    if target and action.side and not (board.on_foot(firer) or cone):
        yield Ask("course", "Courses", _COURSES, shown=action.heading(board))
    if target and (dice := _evasion_dice(target, board)):
        yield Ask("evade", "Evades with", {"0": "No dice"} | {str(n): f"{n} of {dice}" for n in range(1, dice + 1)})
    if isinstance(action, do.Shoot):
        for name in _others(board, firer) if cone and action.target else ():
            sides = {"front": "Caught"} if board.on_foot(name) else named(SIDES)
            yield from [Ask(f"others:{name}", f"{name} in the cone", {"": "No", **sides})] * (name != action.target)
    else:
        yield Ask("one-handed", "One-handed", more=True)
    yield from _sight(action, target, on_foot=bool(board.on_foot(firer)))


def _sight(action: Aimed, target: Combatant | None, *, on_foot: bool) -> Iterator[Ask]:
    yield Ask("shots", "Shots, if not all", step=1, more=True)
    if not on_foot:
        yield Ask("toward", "Fired to the", {"": "Weapon's facing", **named(SIDES)}, more=True)
    if target:
        yield Ask("aim", "Aimed at", named(("body", "tire", "driver", "item", "ammunition")), more=True)
        if action.aim == "tire":
            yield Ask("tire", "Tire", named(TIRES), more=True)
        elif action.aim != "driver" and action.aim != "body":
            shown = exposed(target) if action.aim == "item" else target.numbers("gun", "dispenser")
            yield Ask("item", "Item", _items(target, shown), more=True)
    yield Ask("smoke", "Through", _SMOKE, more=True)
    for key, label in ("concealed", "Concealed"), ("fog", "Fog"), ("decoyed", "Heat decoy"):
        yield Ask(key, label, more=True)
