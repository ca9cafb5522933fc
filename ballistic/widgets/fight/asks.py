"""What the referee is asked about each action, and the controls that ask it."""

from collections.abc import Iterable, Iterator

from ballistic.combat.ability import dice_left
from ballistic.combat.car import Combatant
from ballistic.combat.collisions import ram_gear
from ballistic.combat.damage import FLANKS, exposed
from ballistic.combat.dropped import trigger_radius
from ballistic.core.lookup import names_of
from ballistic.core.names import spoken
from ballistic.core.tables.parts import SIDES
from ballistic.driving.conditions import speed_row
from ballistic.driving.motion import TIRES
from ballistic.fight import actions as do
from ballistic.fight.board import Board, item_number
from ballistic.fight.firing import partners
from ballistic.fight.road import laid_at
from ballistic.fight.weapons import OBJECT, Aimed
from ballistic.fight.wheel import SIZED
from ballistic.garage.fitted import Lot
from ballistic.widgets.fight.account_fields import account_asks
from ballistic.widgets.fight.parts import Ask
from ballistic.widgets.fight.ranges import range_bands, span
from ballistic.widgets.fight.values import overridable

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
        case do.AddWalker():
            yield Ask("name", "Name")
            yield Ask("weapon", "Weapon", {"": "None", **names_of(edition.gear.weapons)})
            yield Ask("small-arms", "Small Arms", step=1)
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
            yield from [Ask("size", SIZED[action.kind], step=1)] if action.kind in SIZED else []
            yield referee
        case do.Ram():
            yield from _ram(action, board)
            yield knock_on
        case do.HitObject():
            things = edition.turn.objects.values()
            yield Ask("hp", "Its HP", step=5)
            by_hp = {hp: ", ".join(it.name for it in things if it.hp == hp) for hp in {it.hp for it in things} if hp}
            yield Ask("hp", "Or choose one", {str(hp): f"{hp}: {by_hp[hp]}" for hp in sorted(by_hp)})
            yield from _dodge(board.car(action.car), board)
            yield knock_on
        case do.Damage():
            car = board.car(action.car)
            items = _items(car, filter(car.live, range(len(car.sheet.items))))
            yield Ask("amount", "Damage", named(range(1, 15)), 1)
            yield Ask("place", "To", named(car.state.armor) | named(TIRES, " tire") | items)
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
        case do.Cross() if not board.on_foot(action.who):
            bands = [row.up_to for row in edition.combat.dropped.distances if row.up_to]
            yield Ask("feet", "Dropped how far ahead, ft", named(bands), 5)
            if trigger_radius(laid_at(board, action.laid).patch, edition):
                yield Ask("side", "Nearest side", named(SIDES))
            yield Ask("unavoidable", "Runs into it with no check")
        case do.Detonate():
            yield Ask("target", "Car on it", {"": "None", **cars})
            if trigger_radius(laid_at(board, action.laid).patch, edition):
                yield Ask("side", "Nearest side", named(SIDES))
        case do.SettleDue():
            yield Ask("waived", "Waive it for this turn", more=True)
        case do.Work(job="extinguish" | "clear-jam" | "take-wheel") | do.GetOut():
            yield from _seats(board, action.car)
        case do.FirstAid():
            yield from _seats(board, action.who)
            yield Ask("target", "Patient", {name: name for name in board.state.names})
            yield from _seats(board, action.target, "seat", "In the seat of") if action.target else ()
        case do.Punch():
            yield Ask("target", "Target", {it.name: it.name for it in board.state.walkers if it.name != action.who})
        case do.Wound():
            yield Ask("amount", "Damage", named(range(1, 8)), 1)
            yield Ask("source", "From", named(("shot", "collision", "fire")) | {"unarmed": "A blow (stun)"})
            if board.on_foot(action.who):
                yield from (Ask("radius", "Blast radius, ft", step=5), Ask("feet", "Feet from it", step=5))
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
    return {other: other for other in board.state.names if other != name}


def _seats(board: Board, name: str, key: str = "by", label: str = "Who", *, more: bool = False) -> Iterator[Ask]:
    if not board.on_foot(name) and len((car := board.car(name)).state.crew) > 1:
        people = {str(seat): car.person(seat).name for seat in car.aboard}
        yield Ask(key, label, people, more=more, shown=str(car.state.wheel))


def _ram(action: do.Ram, board: Board) -> Iterator[Ask]:
    kinds = board.edition.combat.collisions.kinds
    yield Ask("target", "Target", _others(board, action.car))
    if action.target and (board.on_foot(action.target) or board.car(action.target).wrecked):
        return
    yield Ask("kind", "Collision", {key: kind.name for key, kind in kinds.items() if kind.speed != "own"})
    if (kind := kinds.get(action.kind)) and kind.strikes == "side":
        yield Ask("side", "Its side", named(FLANKS))
    if kind and kind.strikes_with == "side":
        moves = board.edition.maneuvers.kinds.items()
        yield Ask("shunt", "By", {key: it.name for key, it in moves if it.sideways and not it.bends} | {"": "No check"})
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
    if len(ready := partners(car, number, board.edition)) > 1:
        yield Ask("count", "Fired together", named(range(1, len(ready) + 1)))
    if len(lots := car.item(number).lots) > 1:
        left = car.state.parts[number].rounds
        kinds = {str(place): f"{_lot_name(lot)} ({left[place]})" for place, lot in enumerate(lots)}
        yield Ask("lot", "Load", kinds, shown=str(next((place for place, n in enumerate(left) if n), 0)))


def _marks(board: Board, firer: str) -> dict[str, str]:
    marks: dict[str, str] = {}
    for name in _others(board, firer):
        marks |= {f":{name}": name} if board.on_foot(name) else {f"{side}:{name}": spoken(side) for side in SIDES}
    return marks | {f":{OBJECT}": "An object"}


def _shot(action: do.Shoot | do.HandShot, board: Board) -> Iterator[Ask]:
    cone = isinstance(action, do.Shoot) and action.has_cone(board)
    firer = action.car if isinstance(action, do.Shoot) else action.who
    target = board.car(action.target) if any(car.name == action.target for car in board.state.cars) else None
    if isinstance(action, do.Shoot):
        # These change the roll, so they come before the taps that bring up the dice pad.
        yield from (ask._replace(shown=str(action.order(board).by)) for ask in _seats(board, firer, label="Fired by"))
        yield from _loads(action, board)
    yield Ask(MARK, "Target, and the side that is hit", _marks(board, firer))
    if action.target == OBJECT:
        yield from (Ask("object-hp", "Its HP", step=1), Ask("object-rating", "Hit Rating", step=1))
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
