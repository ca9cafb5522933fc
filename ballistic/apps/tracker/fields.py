"""What the referee is asked about each action."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ballistic.apps.tracker.overrides import overridable
from ballistic.apps.tracker.pieces import MORE, measure
from ballistic.apps.tracker.ranges import range_bands, span
from ballistic.calculators.kit.inputs import UNLIMITED, ButtonRows, Buttons, Flag, Input, Menu, Number, Text
from ballistic.combat.ability import dice_left
from ballistic.combat.car import Combatant
from ballistic.combat.collisions import leading_side, ram_gear
from ballistic.combat.damage import FLANKS, exposed
from ballistic.combat.dropped import is_charge, is_gas, load_of, trigger_radius
from ballistic.combat.state import can_reload
from ballistic.core.lookup import names_of
from ballistic.core.names import spoken
from ballistic.core.numbers import signed, yen
from ballistic.core.tables.equipment import Accessory, Gun
from ballistic.core.tables.parts import FACINGS, SIDES
from ballistic.crew.settling import resale
from ballistic.crew.skills import salvage_difficulty
from ballistic.driving.conditions import speed_row
from ballistic.driving.evasion import most_dice
from ballistic.driving.motion import TIRES
from ballistic.fight import actions as do
from ballistic.fight.board import Board, item_number, sheet_for
from ballistic.fight.ending import purse
from ballistic.fight.objects import is_gone, things
from ballistic.fight.rams import shunts
from ballistic.fight.road import laid_at
from ballistic.fight.salvage import salvageable
from ballistic.fight.weapons import OBJECT, Aimed, partners
from ballistic.fight.wheel import SIZED
from ballistic.garage.fitted import Lot

_SMOKE = {"none": "None", "smoke": "Smoke", "infrared": "Infrared"}
_COURSES = {"opposed": "Opposed", "same-way": "Same way", "crossing": "Crossing"}
_DODGES = {"no": "No", "clear": "Gets clear", "touching": "Still hit"}
# A list of targets that is longer than this shrinks to the chosen one, so that the next question is in view.
_MOST_ROWS = 4
# The target and the side that is hit, chosen in one tap as `side:name`.
MARK = "mark"


def named(keys: Iterable[object], unit: str = "") -> dict[str, str]:
    return {str(key): spoken(str(key)) + unit for key in keys}


def fields_of(action: do.Action, board: Board) -> Iterator[Input]:
    """The fields of an action. Each is named for one of its attributes, and is plain where that is left blank."""
    edition = board.edition
    cars = [car.name for car in board.state.cars]
    referee = Number("modifier", "Referee's modifier", low=-UNLIMITED, group=MORE)
    knock_on = Flag("knock-on", "Part of a crash under way", group=MORE)
    match action:
        case do.AddCar():
            yield measure("speed", "Starting speed, mph", step=5, shortcuts=named(range(0, 61, 10)))
            yield Text("name", "Another name")
            parts = [item.part for item in sheet_for(action.code, edition).items]
            if any(isinstance(part, Gun) and part.jams_on for part in parts):
                yield Flag("dirty", "Guns not cleaned today")
            if any(isinstance(part, Accessory) and part.untrained_skill for part in parts):
                yield Flag("untrained", "New to the cyberlink")
        case do.AddWalker():
            yield Text("name", "Name")
            yield Buttons("weapon", "Weapon", "", {"": "None", **names_of(edition.gear.weapons)})
            yield measure("small-arms", "Small Arms")
            if action.weapon and can_reload(edition.gear.items[action.weapon], edition):
                yield measure("spare-loads", "Spare loads")
        case do.SetSpeed():
            yield measure("speed", "New speed, mph", step=5)
        case do.Steer():
            kind = edition.maneuvers.kinds.pick("kind", action.kind)
            most = speed_row(board.car(action.car).speed, edition).max_bend
            if kind.bends:
                bends = (row.up_to for row in edition.maneuvers.bends if row.up_to <= most)
                yield Buttons("angle", "Bend", "", named(bends, "°"))
                yield measure("angle", "Exact angle", step=5, group=MORE)
            if kind.skids:
                yield Buttons("skid", "Skid", "", named((row.angle for row in edition.crashes.skid_angles), "°"))
                yield measure("skid-feet", "Skid, ft", edition.crashes.skid_length, step=5)
            yield referee
        case do.FaceHazard():
            yield Buttons("kind", "Hazard", "", names_of(edition.hazards.road) | named(SIZED))
            if action.kind in SIZED:
                yield measure("size", SIZED[action.kind])
            yield from (referee, knock_on)
        case do.Ram():
            yield from _ram(action, board)
            yield knock_on
        case do.HitObject():
            yield from _object(action, board)
            leading = leading_side(board.car(action.car), action.knock_on)
            yield Buttons("side", "With the car's", leading, named(SIDES), group="" if action.knock_on else MORE)
            yield from _dodge(board.car(action.car), board)
            yield knock_on
        case do.Damage():
            car = board.car(action.car)
            items = _items(car, filter(car.live, range(len(car.sheet.items))))
            yield measure("amount", "Damage", shortcuts=named(range(1, 15)))
            yield Menu("place", "To", "", named(car.state.armor) | named(TIRES, " tire") | items)
            yield Flag("fire", "It is fire damage", group=MORE)
        case do.Shoot() | do.HandShot():
            yield from _shot(action, board)
            yield referee
        case do.Drop():
            yield from _loads(action, board)
            yield from _seats(board, action.car, group=MORE)
        case do.Place():
            loads = edition.catalogue.loads
            added = edition.catalogue.load_modifiers
            yield Buttons("load", "What", "", names_of(loads))
            if fitting := {key: one.name for key, one in added.items() if action.load in one.fits}:
                yield Buttons("modifiers", "With", "", {"": "Nothing", **fitting})
        case do.Cross() if not (
            board.on_foot(action.who) or is_gas(load_of(laid_at(board, action.laid).patch, edition)[0])
        ):
            bands = [row.up_to for row in edition.combat.dropped.distances if row.up_to]
            if not load_of(laid_at(board, action.laid).patch, edition)[0].hazard:
                yield measure("feet", "Dropped how far ahead, ft", step=5, shortcuts=named(bands))
            if trigger_radius(laid_at(board, action.laid).patch, edition):
                yield Buttons("side", "Nearest side", "", named(SIDES))
            yield Flag("unavoidable", "Runs into it with no check")
        case do.Detonate():
            patch = laid_at(board, action.laid).patch
            yield Buttons("target", "Who is on it", "", {"": "Nobody", **{name: name for name in board.state.names}})
            if action.target in cars and (is_charge(patch) or trigger_radius(patch, edition)):
                yield Buttons("side", "Nearest side", "", named(FACINGS if is_charge(patch) else SIDES))
            yield from _seats(board, action.car, group=MORE)
        case do.Lay():
            if len(hands := action.alike(board)) > 1:
                yield Buttons("count", "Pounds", "", named(range(1, len(hands) + 1)))
            if not board.on_foot(action.who):
                yield Menu("toward", "Thrown to the", "", named(SIDES))
        case do.Splash():
            radius = action.chosen(board).blast.attack.blast_radius
            step = edition.combat.damage.blast_step
            rings = [range(near, min(near + step, radius + 1)) for near in range(0, radius + 1, step)]
            yield Buttons("feet", "Feet from it", "", _bands(rings, action.feet))
        case do.Reload() if len(spare := board.held(action.who, action.by, action.hand).spare) > 1:
            kinds = {
                str(place): f"{spoken(', '.join(lot.modifiers)) or 'Plain'} ({lot.rounds})"
                for place, lot in enumerate(spare)
                if lot.rounds
            }
            yield Buttons("lot", "With", next(iter(kinds), ""), kinds)
        case do.GetIn():
            yield Flag("from-roof", "From its roof")
        case do.SettleDue():
            yield Flag("waived", "Waive it for this turn", group=MORE)
        case do.Work(job="extinguish" | "clear-jam" | "take-wheel" | "sunroof") | do.GetOut():
            yield from _seats(board, action.car)
            if isinstance(action, do.GetOut) and action.eject:
                glide = max((part.glide for _, part in board.car(action.car).accessories()), default=0)
                yield measure("feet", "Glide, ft", glide, step=250)
        case do.FirstAid():
            yield from _seats(board, action.who)
            yield Buttons("target", "Patient", "", {name: name for name in board.state.names})
            if action.target:
                yield from _seats(board, action.target, "seat", "In the seat of")
        case do.Punch():
            yield Buttons(
                "target", "Target", "", {it.name: it.name for it in board.state.walkers if it.name != action.who}
            )
        case do.Wound():
            yield measure("amount", "Damage", shortcuts=named(range(1, 8)))
            yield Buttons("source", "From", "", named(("shot", "collision", "fire", "stun")) | {"unarmed": "A blow"})
            if board.on_foot(action.who):
                yield from (measure("radius", "Blast radius, ft", step=5), measure("feet", "Feet from it", step=5))
            if board.on_foot(action.who) and action.source == "fire":
                yield from (measure("burn-time", "Burn Time"), Text("burn-damage", "Damage each turn"))
        case do.Override():
            values = overridable(board, action.who)
            yield Menu("path", "What", "", {path: value.label for path, value in values.items()})
            if value := values.get(action.path):
                yield replace(value, name="value", label="New value", plain="")
        case _:
            yield from _accounts(action, board)


def _items(car: Combatant, numbers: Iterable[int]) -> dict[str, str]:
    return {str(number): car.sheet.items[number].name for number in numbers}


def items_to_aim_at(target: Combatant, aim: str) -> dict[str, str]:
    return _items(target, exposed(target) if aim == "item" else target.numbers("gun", "dispenser"))


def _bands(bands: Iterable[range], feet: int | None) -> dict[str, str]:
    """Each band stands for its nearest distance, or for `feet` if that is within it."""
    return {str(feet if feet in band else band[0]): span(band) for band in bands}


def _others(board: Board, name: str) -> dict[str, str]:
    return {other: other for other in board.state.names if other != name and not is_gone(board, other)}


def _object(action: do.HitObject, board: Board) -> Iterator[Input]:
    if standing := {thing.name: f"{thing.name} ({thing.hp} HP)" for thing in board.state.objects}:
        yield Buttons("target", "Which", "", {"": "A new one", **standing})
    if not action.target:
        samples = board.edition.turn.objects.values()
        by_hp = {hp: ", ".join(it.name for it in samples if it.hp == hp) for hp in {it.hp for it in samples} if hp}
        yield measure("hp", "Its HP", step=5)
        yield Menu("hp", "Or choose one", "", {str(hp): f"{hp}: {by_hp[hp]}" for hp in sorted(by_hp)})


def _seats(board: Board, name: str, key: str = "by", label: str = "Who", *, group: str = "") -> Iterator[Input]:
    if not board.on_foot(name) and len((car := board.car(name)).state.crew) > 1:
        people = {str(seat): car.person(seat).name for seat in car.aboard}
        yield Buttons(key, label, car.state.wheel, people, group=group)


def _ram(action: do.Ram, board: Board) -> Iterator[Input]:
    kinds = board.edition.combat.collisions.kinds
    yield Buttons("target", "Target", "", _others(board, action.car))
    if action.target and (board.on_foot(action.target) or board.car(action.target).wrecked):
        yield from _dodge(board.car(action.car), board)
        return
    yield Buttons("kind", "Collision", "", {key: kind.name for key, kind in kinds.items() if kind.speed != "own"})
    if (kind := kinds.get(action.kind)) and kind.strikes == "side":
        yield Buttons("side", "Its side", "", named(FLANKS))
    if kind and kind.strikes_with == "side":
        yield Buttons("shunt", "By", "", shunts(board.edition) | {"": "No check"})
    if any(ram.tire_factor for side in SIDES for ram in ram_gear(board.car(action.car), side).values()):
        yield Flag("at-tires", "Go for the tires")
    if action.target:
        yield from _dodge(board.car(action.target), board)


def evasion_dice(car: Combatant, board: Board) -> int:
    free = car.speed > board.edition.maneuvers.evasion.over and car.state.reaction != "counter-attack"
    return dice_left(car, board.road, board.edition) if free and car.driven and not car.wrecked else 0


def _dodge(car: Combatant, board: Board) -> Iterator[Input]:
    if evasion_dice(car, board):
        yield Buttons("dodge", f"{car.name} evades, for a die", "", _DODGES)


def lot_name(lot: Lot) -> str:
    return ", ".join([lot.part.name, *(modifier.name for modifier in lot.modifiers.values())])


def _loads(action: do.Shoot | do.Drop, board: Board) -> Iterator[Input]:
    car = board.car(action.car)
    number = item_number(car, action.weapon)
    if len(ready := partners(car, number, board.edition, getattr(action, "toward", None))) > 1:
        yield Buttons("count", "Fired together", "", named(range(1, len(ready) + 1)))
    if len(lots := car.item(number).lots) > 1:
        left = car.state.parts[number].rounds
        kinds = {str(place): f"{lot_name(lot)} ({left[place]})" for place, lot in enumerate(lots)}
        yield Buttons("lot", "Load", next((place for place, n in enumerate(left) if n), 0), kinds)


def _marks(board: Board, firer: str, chosen: str) -> dict[str, dict[str, str]]:
    """A row of sides for each car, and a last one for the targets that have no sides."""
    rows: dict[str, dict[str, str]] = {}
    whole: dict[str, str] = {}
    for name in _others(board, firer):
        if board.on_foot(name) or board.car(name).junk:
            whole[f":{name}"] = name
        else:
            rows[name] = {f"{side}:{name}": spoken(side) for side in SIDES}
    if len(rows) >= _MOST_ROWS and chosen in rows:
        return {chosen: rows[chosen], "": {"": "Another target"}}
    whole |= {f":{name}": f"{name} ({thing.hp} HP)" for name, thing in things(board).items()}
    return rows | {"": whole | {f":{OBJECT}": "An object"}}


def _shot(action: do.Shoot | do.HandShot, board: Board) -> Iterator[Input]:
    cone = isinstance(action, do.Shoot) and action.has_cone(board)
    firer = action.car if isinstance(action, do.Shoot) else action.who
    target = next((car for car in board.cars if car.name == action.target and not car.junk), None)
    if isinstance(action, do.Shoot):
        # These change the roll, so they come before the taps that bring up the dice pad.
        yield from (replace(seat, plain=action.order(board).by) for seat in _seats(board, firer, label="Fired by"))
        yield from _loads(action, board)
    rows = _marks(board, firer, action.target)
    yield ButtonRows(MARK, "Target, and the side that is hit", f"{action.side}:{action.target}", rows)
    if action.target == OBJECT:
        yield from (measure("object-hp", "Its HP"), measure("object-rating", "Hit Rating"))
    elif action.target in things(board):
        yield measure("object-rating", "Another Hit Rating", group=MORE)
    if board.on_foot(firer):
        yield Flag("firer-still", f"{firer} stands still")
    if board.on_foot(action.target):
        yield Flag("target-still", f"{action.target} stands still")
    if bands := range_bands(action, board):
        yield Buttons("feet", "Range, ft", "", _bands(bands, action.feet))
        yield measure("feet", "Exact range, ft", step=5, group=MORE)
    if target and action.side and not (board.on_foot(firer) or cone):
        yield Buttons("course", "Courses", action.heading(board), _COURSES)
    if target and (dice := evasion_dice(target, board)):
        spends = {str(n): f"{n} of {dice}" for n in range(1, most_dice(dice, board.edition) + 1)}
        yield Menu("evade", "Evades with", "", {"0": "No dice"} | spends)
    if isinstance(action, do.Shoot):
        caught = {other.target: other.side for other in action.others}
        for name in _others(board, firer) if cone and action.target else ():
            sides = {"front": "Caught"} if board.on_foot(name) else named(SIDES)
            if name != action.target:
                yield Menu(f"others:{name}", f"{name} in the cone", caught.get(name), {"": "No", **sides})
    else:
        yield Flag("one-handed", "One-handed", group=MORE)
    yield from _sight(action, target, on_foot=bool(board.on_foot(firer)))


def _sight(action: Aimed, target: Combatant | None, *, on_foot: bool) -> Iterator[Input]:
    yield measure("shots", "Shots, if not all", group=MORE)
    if not on_foot:
        yield Menu("toward", "Fired to the", "", {"": "Weapon's facing", **named(SIDES)}, group=MORE)
    if target:
        yield Menu("aim", "Aimed at", "", named(("body", "tire", "driver", "item", "ammunition")), group=MORE)
        if action.aim == "tire":
            yield Menu("tire", "Tire", "", named(TIRES), group=MORE)
        elif action.aim != "driver" and action.aim != "body":
            yield Buttons("item", "Item", "", items_to_aim_at(target, action.aim), group=MORE)
    yield Buttons("smoke", "Through", "", _SMOKE, group=MORE)
    for key, label in ("concealed", "Concealed"), ("fog", "Fog"), ("decoyed", "Heat decoy"):
        yield Flag(key, label, group=MORE)


def _accounts(action: do.Action, board: Board) -> Iterator[Input]:
    """The fields for the end of a fight and its accounts."""
    money = board.edition.money
    cars = {car.name: car.name for car in board.state.cars}
    match action:
        case do.End():
            for key, place in zip(("winner", "second", "third"), money.places[: len(cars)], strict=False):
                yield Buttons(key, place.name, "", cars | {"": "Nobody"})
        case do.Salvage():
            yield Buttons("target", "From", "", cars)
            if action.target:
                yield Buttons("item", "Part, its difficulty and what a shop pays", "", _salvage(board, action.target))
            yield measure("repair", "Repair, if not the crew's")
            yield Flag("kept", "Keep it")
        case do.AddLine():
            yield Text("label", "What for")
            yield Buttons("way", "The driver", "", {"pays": "Pays", "receives": "Receives"})
            yield measure("amount", "Amount, ¥", step=100)
        case do.SetCareer():
            books = board.entrant(action.car).books
            yield measure("cash", "Cash, ¥", int(books.cash), step=100)
            yield measure("fame", "Fame", books.fame, step=100)
            yield measure("career-kills", "Career kills", books.career_kills)
        case do.SetDeed():
            deeds = {key: f"{row.name}, {signed(row.fame)}" for key, row in money.events.items()}
            yield Buttons("deed", "Deed", "", deeds)
            yield measure("count", "How many times in all")
        case do.CreditKill():
            others = {name: name for name in board.state.names if name != action.car}
            yield Buttons("by", "The kill goes to", "", others | {"": "Nobody"})
        case do.SetRates() if board.state.fixture:
            yield measure("prize", "The prize, ¥", purse(board), step=1000)
        case do.SetRates():
            books = board.state.cars[0].books
            healing = {None: "", True: "paid", False: "free"}[books.pays_healing]
            yield measure("hull-price", "Each hull HP, ¥", books.hull_price, step=10)
            yield Buttons("healing", "Healing", healing, {"free": "Free", "paid": f"{yen(money.healing)} a wound"})
            yield measure("prize", "A league's own prize, ¥", purse(board), step=1000, group=MORE)


def _salvage(board: Board, name: str) -> dict[str, str]:
    edition = board.edition
    return {
        thing.key: f"{thing.name} · D{hard.total} · {yen(resale(thing.worth, edition))}"
        for thing in sorted(salvageable(board, name), key=lambda thing: -thing.worth)
        if (hard := salvage_difficulty(thing.part, edition))
    }
