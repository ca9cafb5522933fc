"""The values that the referee can override. Each is a field whose name is the path that `Override` takes."""

from collections.abc import Iterable, Iterator
from typing import get_args

from ballistic.calculators.kit.inputs import UNLIMITED, Buttons, Input, Number, Text
from ballistic.combat.car import Combatant
from ballistic.combat.state import Held
from ballistic.core.edition import Edition
from ballistic.core.names import spoken
from ballistic.crew.occupant import Occupant, State
from ballistic.driving.motion import EDGES, FACES_DOWN, TIRES
from ballistic.fight.board import Board
from ballistic.fight.state import Walker


def overridable(board: Board, who: str) -> dict[str, Input]:
    """By path, those of a car or a pedestrian, or with no name, of the fight. Their plain values are those of now."""
    if not who:
        fields = list(_fight(board))
    elif walker := board.on_foot(who):
        fields = list(_walker(walker, board.edition))
    else:
        hit_by = Buttons("hit-by", "Last hit by", board.entrant(who).hit_by, {name: name for name in board.state.names})
        fields = [*_car(board.car(who), board.edition), hit_by]
    return {field.name: field for field in fields}


def _number(path: str, label: str, now: object, step: int = 1) -> Number:
    return Number(path, label, now, -UNLIMITED, step=step, exact=True)


def _flag(path: str, label: str, now: bool) -> Buttons:
    return Buttons(path, label, str(now).lower(), {"true": "Yes", "false": "No"})


def _among(path: str, label: str, now: str, keys: Iterable[str]) -> Buttons:
    return Buttons(path, label, now, {key: spoken(key) or "None" for key in keys})


def _fight(board: Board) -> Iterator[Input]:
    state = board.state
    yield Text("scale", "Scale", state.scale)
    if state.round:
        yield _number("round", "Round", state.round)
        yield Buttons("turn", "Whose turn it is", state.turn, {name: name for name in state.order})
        yield _flag("speed-set", "Speed already changed this turn", state.speed_set)
        for row, thing in enumerate(state.objects, 1):
            yield _number(f"objects.{row}.hp", f"{thing.name}: HP", thing.hp)
        yield _flag("over", "The fight is over", state.over)


def _walker(walker: Walker, edition: Edition) -> Iterator[Input]:
    yield from _person("person", walker.person, "hands", walker.hands, edition)
    yield _number("points-spent", "Points spent", walker.points_spent)
    yield _number("choking", "Turns choking", walker.choking)
    yield _number("stuck", "Turns stuck in a slick", walker.stuck)
    yield _number("aloft", "Turns in the air", walker.aloft)
    if walker.fires:
        yield Buttons("fires", "Fires", "", {"": "All out"})


def _car(car: Combatant, edition: Edition) -> Iterator[Input]:
    state = car.state
    motion = car.state.motion
    yield _number("motion.speed", "Speed", car.speed, 5)
    yield _number("start-speed", "Speed as the turn began", state.start_speed, 5)
    yield _number("hull", "Hull", state.hull)
    for key, name in ("armor", "armor"), ("windows", "window armor"), ("wheelguards", "wheelguards"):
        yield from (_number(f"{key}.{side}", f"{side.title()} {name}", hp) for side, hp in getattr(state, key).items())
    for row, (tire, hp) in enumerate(zip(TIRES, motion.tires or (), strict=True), 1):
        yield _number(f"motion.tires.{row}", f"{tire.capitalize()} tire", hp)
    for key in "dice-spent", "reflex-dice", "skid-to-hit", "foam-hp", "foam-turns", "tank-turns":
        yield _number(key, spoken(key).replace("hp", "HP"), getattr(state, key.replace("-", "_")))
    for key in "stalled", "engine-off", "spooled", "boosting", "maneuvered", "move-over", "busy", "untrained":
        yield _flag(key, spoken(key), getattr(state, key.replace("-", "_")))
    yield _among("reaction", "Reaction this round", state.reaction, ("", "evade", "counter-attack"))
    yield _among("motion.queued", "Skid to come", "".join(motion.queued[:1]), ("", *edition.crashes.skids))
    yield _flag("motion.rolling", "Rolling", motion.rolling)
    yield _among("motion.leading", "Edge that leads in a slide", motion.leading, EDGES)
    yield _among("motion.down", "Face down", motion.down, FACES_DOWN)
    for row, fire in enumerate(state.fires, 1):
        yield _number(f"fires.{row}.burn-time", f"Fire on the {fire.place}: Burn Time", fire.burn_time)
        yield _number(f"fires.{row}.turns-alight", f"Fire on the {fire.place}: turns alight", fire.turns_alight)
    for row, trouble in enumerate(state.troubles, 1):
        name = edition.combat.engine.results[trouble.result].name
        yield _number(f"troubles.{row}.turns", f"{name}: turns", trouble.turns)
    for key, label in ("fires", "Fires"), ("troubles", "Engine troubles"):
        if getattr(state, key):
            yield Buttons(key, label, "", {"": "End them all"})
    for row, (person, hands) in enumerate(zip(state.crew, state.hands, strict=True), 1):
        yield _number(f"points-spent.{row}", f"{person.name}: points spent", state.points_spent[row - 1])
        yield from _person(f"crew.{row}", person, f"hands.{row}", hands, edition)
    yield from _parts(car)


def _parts(car: Combatant) -> Iterator[Input]:
    for row, (item, part) in enumerate(zip(car.sheet.items, car.state.parts, strict=True), 1):
        at = f"parts.{row}"
        name = f"{row}. {item.name}"
        yield _number(f"{at}.hp", f"{name}: HP", part.hp)
        if item.armor:
            yield _number(f"{at}.shell", f"{name}: armor", part.shell)
        for lot, left in enumerate(part.rounds):
            yield _number(f"{at}.rounds.{lot + 1}", f"{name}: {item.lots[lot].id} left", left)
            if item.lots[lot].armor:
                yield _number(f"{at}.can-armor.{lot + 1}", f"{name}: can's armor", part.can_armor[lot])
        if item.lots:
            yield _number(f"{at}.fired", f"{name}: fired this round", part.fired)
        if item.kind == "gun":
            yield _number(f"{at}.waits", f"{name}: turns to change drums", part.waits)
            yield from (_flag(f"{at}.{key}", f"{name}: {key}", getattr(part, key)) for key in ("dirty", "jammed"))
        elif item.kind in ("rocket", "accessory"):
            yield _flag(f"{at}.spent", f"{name}: used up", part.spent)


def _person(at: str, person: Occupant, held_at: str, hands: tuple[Held, ...], edition: Edition) -> Iterator[Input]:
    for key, label in ("wounds", "wounds"), ("stun", "stun"), ("armor_hp", "armor"), ("turns", "turns stunned or out"):
        yield _number(f"{at}.{key.replace('_', '-')}", f"{person.name}: {label}", getattr(person, key))
    yield _among(f"{at}.state", f"{person.name}: state", person.state, get_args(State))
    for key, skill in edition.gear.skills.items():
        yield _number(f"{at}.skills.{key}", f"{person.name}: {skill.name}", person.skill(key))
    for row, held in enumerate(hands, 1):
        yield _number(
            f"{held_at}.{row}.rounds", f"{person.name}: {edition.gear.items[held.id].name} rounds", held.rounds
        )
