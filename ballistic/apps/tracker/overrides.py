"""The values that the referee can override, each with its name."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, get_args

from ballistic.combat.car import Combatant
from ballistic.combat.state import Held
from ballistic.core.edition import Edition
from ballistic.core.names import spoken
from ballistic.crew.occupant import Occupant, State
from ballistic.driving.motion import EDGES, FACES_DOWN, TIRES
from ballistic.fight.board import Board

_YES = {"true": "Yes", "false": "No"}


class Value(NamedTuple):
    label: str
    now: object
    step: int = 1
    options: Mapping[str, str] | None = None

    @property
    def text(self) -> str:
        return "" if self.now is None else str(self.now).lower() if isinstance(self.now, bool) else str(self.now)


Values = Iterator[tuple[str, Value]]


def overridable(board: Board, who: str) -> dict[str, Value]:
    """By the path that `Override` takes."""
    if not who:
        return dict(_fight(board))
    if walker := board.on_foot(who):
        own = {
            "points-spent": Value("Points spent", walker.points_spent),
            "choking": Value("Turns choking", walker.choking),
            "stuck": Value("Turns stuck in a slick", walker.stuck),
            "aloft": Value("Turns in the air", walker.aloft),
        }
        fires = {"fires": Value("Fires", "", 0, {"": "All out"})} if walker.fires else {}
        return dict(_person("person", walker.person, "hands", walker.hands, board.edition)) | own | fires
    return dict(_car(board.car(who), board.edition)) | dict(_credit(board, who))


def _flag(label: str, now: bool) -> Value:
    return Value(label, now, 0, _YES)


def _among(label: str, now: str, keys: tuple[str, ...]) -> Value:
    return Value(label, now, 0, {key: spoken(key) or "None" for key in keys})


def _fight(board: Board) -> Values:
    state = board.state
    yield "scale", Value("Scale", state.scale, 0)
    if state.round:
        yield "round", Value("Round", state.round)
        yield "turn", Value("Whose turn it is", state.turn, 0, {name: name for name in state.order})
        yield "speed-set", _flag("Speed already changed this turn", state.speed_set)
        for row, thing in enumerate(state.objects, 1):
            yield f"objects.{row}.hp", Value(f"{thing.name}: HP", thing.hp)
        yield "over", _flag("The fight is over", state.over)


def _car(car: Combatant, edition: Edition) -> Values:
    state, motion = car.state, car.state.motion
    yield "motion.speed", Value("Speed", car.speed, 5)
    yield "start-speed", Value("Speed as the turn began", state.start_speed, 5)
    yield "hull", Value("Hull", state.hull)
    for key, name in ("armor", "armor"), ("windows", "window armor"), ("wheelguards", "wheelguards"):
        yield from ((f"{key}.{side}", Value(f"{side.title()} {name}", hp)) for side, hp in getattr(state, key).items())
    for row, (tire, hp) in enumerate(zip(TIRES, motion.tires or (), strict=True), 1):
        yield f"motion.tires.{row}", Value(f"{tire.capitalize()} tire", hp)
    for key in "dice-spent", "reflex-dice", "skid-to-hit", "foam-hp", "foam-turns", "tank-turns":
        yield key, Value(spoken(key).replace("hp", "HP"), getattr(state, key.replace("-", "_")))
    for key in "stalled", "engine-off", "spooled", "boosting", "maneuvered", "move-over", "busy", "untrained":
        yield key, _flag(spoken(key), getattr(state, key.replace("-", "_")))
    yield "reaction", _among("Reaction this round", state.reaction, ("", "evade", "counter-attack"))
    yield "motion.queued", _among("Skid to come", "".join(motion.queued[:1]), ("", *edition.crashes.skids))
    yield "motion.rolling", _flag("Rolling", motion.rolling)
    yield "motion.leading", _among("Edge that leads in a slide", motion.leading, EDGES)
    yield "motion.down", _among("Face down", motion.down, FACES_DOWN)
    for row, fire in enumerate(state.fires, 1):
        yield f"fires.{row}.burn-time", Value(f"Fire on the {fire.place}: Burn Time", fire.burn_time)
        yield f"fires.{row}.turns-alight", Value(f"Fire on the {fire.place}: turns alight", fire.turns_alight)
    for row, trouble in enumerate(state.troubles, 1):
        yield (
            f"troubles.{row}.turns",
            Value(f"{edition.combat.engine.results[trouble.result].name}: turns", trouble.turns),
        )
    for key, label in ("fires", "Fires"), ("troubles", "Engine troubles"):
        yield from [(key, Value(label, "", 0, {"": "End them all"}))] if getattr(state, key) else []
    for row, (person, hands) in enumerate(zip(state.crew, state.hands, strict=True), 1):
        yield f"points-spent.{row}", Value(f"{person.name}: points spent", state.points_spent[row - 1])
        yield from _person(f"crew.{row}", person, f"hands.{row}", hands, edition)
    yield from _parts(car)


def _parts(car: Combatant) -> Values:
    for row, (item, part) in enumerate(zip(car.sheet.items, car.state.parts, strict=True), 1):
        at, name = f"parts.{row}", f"{row}. {item.name}"
        yield f"{at}.hp", Value(f"{name}: HP", part.hp)
        yield from [(f"{at}.shell", Value(f"{name}: armor", part.shell))] if item.armor else []
        for lot, left in enumerate(part.rounds):
            yield f"{at}.rounds.{lot + 1}", Value(f"{name}: {item.lots[lot].id} left", left)
            if item.lots[lot].armor:
                yield f"{at}.can-armor.{lot + 1}", Value(f"{name}: can's armor", part.can_armor[lot])
        if item.lots:
            yield f"{at}.fired", Value(f"{name}: fired this round", part.fired)
        if item.kind == "gun":
            yield f"{at}.waits", Value(f"{name}: turns to change drums", part.waits)
            yield from ((f"{at}.{key}", _flag(f"{name}: {key}", getattr(part, key))) for key in ("dirty", "jammed"))
        elif item.kind in ("rocket", "accessory"):
            yield f"{at}.spent", _flag(f"{name}: used up", part.spent)


def _person(at: str, person: Occupant, held_at: str, hands: tuple[Held, ...], edition: Edition) -> Values:
    for key, label in ("wounds", "wounds"), ("stun", "stun"), ("armor_hp", "armor"), ("turns", "turns stunned or out"):
        yield f"{at}.{key.replace('_', '-')}", Value(f"{person.name}: {label}", getattr(person, key))
    yield f"{at}.state", _among(f"{person.name}: state", person.state, get_args(State))
    for key, skill in edition.gear.skills.items():
        yield f"{at}.skills.{key}", Value(f"{person.name}: {skill.name}", person.skill(key))
    for row, held in enumerate(hands, 1):
        yield f"{held_at}.{row}.rounds", Value(f"{person.name}: {edition.gear.items[held.id].name} rounds", held.rounds)


def _credit(board: Board, who: str) -> Values:
    yield "hit-by", Value("Last hit by", board.entrant(who).hit_by, 0, {name: name for name in board.state.names})
