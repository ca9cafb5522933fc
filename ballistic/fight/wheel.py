"""Actions at the wheel: speed, maneuvers, hazards and rams, and damage that the referee records."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from ballistic.combat.ability import conditions_of
from ballistic.combat.car import Combatant, refuse
from ballistic.combat.chain import Procedure, Scene, say
from ballistic.combat.collisions import Contact, collide, hit_object, impact_of, run_down
from ballistic.combat.impact import Blow
from ballistic.combat.moving import drown, face, record_damage, set_speed, steer
from ballistic.combat.shooting import evading
from ballistic.combat.wrecks import junk_piece, wreck_hp
from ballistic.core.edition import Edition
from ballistic.core.names import slug
from ballistic.core.numbers import check_range
from ballistic.core.working import Term, Working
from ballistic.driving import hazards
from ballistic.driving.checks import LARGEST_BONUS, CheckResult, direct_crash
from ballistic.driving.maneuvers import Maneuver
from ballistic.driving.motion import TIRES
from ballistic.fight.action import Action, acting, modifier, needed, past_speed_phase, watched
from ballistic.fight.board import Board, item_number

# Hazards that take a `size`, and what it measures.
SIZED = {"water": "Depth in inches", "ditch": "Width in feet", "other": "Difficulty", "crash": "Crash table"}
# Whether a car shunts to evade a collision, and what the table shows once it has.
Dodge = Literal["no", "clear", "touching"]


@dataclass(frozen=True)
class SetSpeed(Action):
    car: str
    speed: int | None = None

    def title(self, board: Board) -> str:
        return f"{self.car}: new speed" if self.speed is None else f"{self.car}: {self.speed} mph"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        car = acting(board, self.car, own_turn=True)
        refuse([why] if (why := past_speed_phase(board)) else [], "car")
        car = yield from set_speed(car, needed(self.speed, "speed", "a speed"), scene, board.edition)
        return board.with_car(car).but(speed_set=True)


@dataclass(frozen=True)
class Steer(Action):
    """A maneuver. `modifier` is the referee's, and adds to the difficulty."""

    car: str
    kind: str
    angle: int | None = None
    skid: int | None = None
    skid_feet: int | None = None
    modifier: int = 0

    def title(self, board: Board) -> str:
        name = board.edition.maneuvers.kinds.pick("kind", self.kind).name
        return f"{self.car}: {name}" + (f" {self.angle}°" if self.angle else "")

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        car, kind = acting(board, self.car, own_turn=True), board.edition.maneuvers.kinds.pick("kind", self.kind)
        angle = needed(self.angle, "angle", "the angle") if kind.bends else None
        skid = needed(self.skid, "skid", "the skid's angle") if kind.skids else None
        maneuver = Maneuver(self.kind, angle, skid, self.skid_feet, modifier(self.modifier, "handling-check"))
        return board.with_car((yield from steer(car, maneuver, scene, board.edition)))


@dataclass(frozen=True)
class FaceHazard(Action):
    """`kind` is a road hazard's id, or one of `SIZED`."""

    car: str
    kind: str = ""
    size: Fraction | None = None
    modifier: int = 0

    def title(self, board: Board) -> str:
        return f"{self.car}: {self.kind.replace('-', ' ') if self.kind not in ('', 'other') else 'hazard'}"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        car, edition = acting(board, self.car), board.edition
        hazard = self._hazard(car, board)
        if check := hazard.check:
            difficulty = Working(*check.difficulty.terms, *modifier(self.modifier, "hazards"))
            hazard = replace(hazard, check=replace(check, difficulty=difficulty))
        car = yield from face(car, hazard, scene, edition)
        if hazard.impassable and self.kind == "water":
            car = yield from drown(car)
        elif hazard.impassable and car.speed:
            car = yield from _hit_solid(car, scene, edition)
        return board.with_car(car)

    def _hazard(self, car: Combatant, board: Board) -> hazards.Hazard:
        kind, edition = needed(self.kind, "kind", "the hazard"), board.edition
        where = car.speed, conditions_of(car, board.road), edition
        if kind not in SIZED:
            return hazards.road_hazard(kind, *where)
        size = needed(self.size, "size", f"the {SIZED[kind].lower()}")
        if kind == "ditch":
            return hazards.ditch_hazard(size, *where)
        refuse([] if size == int(size) else [f"The {SIZED[kind].lower()} must be a whole number."], "size")
        if kind == "water":
            return hazards.water_hazard(int(size), *where)
        if kind == "crash":
            edition.crashes.table(int(size))
            return hazards.Hazard(crash=direct_crash(int(size), edition))
        check_range("size", size, 0, LARGEST_BONUS)
        return hazards.hazard(Term("hazard", int(size), "hazards"), *where)


def _hit_solid(car: Combatant, scene: Scene, edition: Edition) -> Procedure[Combatant]:
    """Ram what cannot break, whose HP are not worth reporting."""
    ram = hit_object(car, hazards.LARGEST, scene, edition)
    while True:
        try:
            report = next(ram)
        except StopIteration as end:
            after: Combatant = end.value[0]
            return after
        if report.step.rule != "fixed-objects":
            yield report


def _dodge(car: Combatant, dodge: Dodge, board: Board) -> Procedure[Combatant]:
    if dodge != "no":
        car, feet = evading(car, 1, board.road, board.edition), board.edition.maneuvers.evasion.sideways
        outcome = "and there is no collision" if dodge == "clear" else "but does not get clear"
        yield say(f"{car.name} spends a handling die to shunt {feet} ft, {outcome}.", "evading-a-ram", "ram-evasion")
    return car


@dataclass(frozen=True)
class Ram(Action):
    """Hit a car, a wreck or a pedestrian. A sideswipe begins with the maneuver `shunt`, unless that is empty."""

    car: str
    target: str = ""
    kind: str = ""
    side: str = "left"
    shunt: str = "shunt"
    at_tires: bool = False
    knock_on: bool = False
    dodge: Dodge = "no"

    def title(self, board: Board) -> str:
        return f"{self.car} rams {self.target}".strip()

    def odds(self, board: Board) -> dict[Blow, Fraction]:
        """The chance of each blow between two cars. There are none for a wreck or a pedestrian."""
        if board.on_foot(self.target) or (other := board.car(self.target)).wrecked:
            return {}
        return impact_of(board.car(self.car), other, Contact(self.kind, self.side), board.edition).odds()

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        car, edition, name = acting(board, self.car), board.edition, needed(self.target, "target", "what it hits")
        refuse([f"{car.name} is a wreck."] if car.wrecked else ["A car cannot ram itself."] * (name == car.name), "car")
        board = board.but(speed_set=True) if car.name == board.state.turn else board
        if walker := board.on_foot(name):
            car, person = yield from run_down(car, walker.person, scene, edition)
            return board.with_car(car).with_walker(name, person=person)
        if (other := board.car(name)).wrecked:
            sheet, pieces = other.sheet, other.state.pieces
            hp = junk_piece(sheet.hp, sheet.weight, pieces, edition)[0] if pieces else wreck_hp(sheet.hp, edition)
            yield say(f"{'A piece' if pieces else 'The wreck'} of {name} has {hp} HP.", "wrecks", "wreck")
            return board.with_car((yield from hit_object(car, hp, scene, edition, knock_on=self.knock_on))[0])
        kind = edition.combat.collisions.kinds.pick("kind", needed(self.kind, "kind", "the kind of collision"))
        feet = 0
        if kind.strikes_with == "side" and self.shunt and not self.knock_on:
            acting(board, self.car, own_turn=True)
            harder = (Term(kind.name.lower(), kind.harder_shunt, "collisions"),) * bool(kind.harder_shunt)
            car, checks = yield from watched(
                steer(car, Maneuver(self.shunt, terms=harder), scene, edition), CheckResult
            )
            if not (isinstance(shunted := checks[0].detail, CheckResult) and shunted.passed):
                yield say(f"The shunt fails, so {car.name} misses {name}.", "collisions")
                return board.with_car(car)
            feet = edition.maneuvers.kinds.pick("shunt", self.shunt).sideways
        other = yield from _dodge(other, self.dodge, board)
        if self.dodge == "clear":
            return board.with_car(car).with_car(other)
        contact = Contact(self.kind, self.side, self.at_tires, feet, self.knock_on)
        car, other = yield from collide(car, other, contact, scene, edition)
        return board.with_car(car, name).with_car(other, car.name)


@dataclass(frozen=True)
class HitObject(Action):
    car: str
    hp: int | None = None
    knock_on: bool = False
    dodge: Dodge = "no"

    def title(self, board: Board) -> str:
        return f"{self.car} hits an object"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        car = acting(board, self.car)
        refuse([f"{car.name} is a wreck."] if car.wrecked else [], "car")
        car = yield from _dodge(car, self.dodge, board)
        if self.dodge == "clear":
            return board.with_car(car)
        hp = needed(self.hp, "hp", "the object's HP")
        return board.with_car((yield from hit_object(car, hp, scene, board.edition, knock_on=self.knock_on))[0])


@dataclass(frozen=True)
class Damage(Action):
    """Damage that the referee has worked out, with all that follows. `place` is a facing, a tire or an item."""

    car: str
    place: str = ""
    amount: int | None = None

    def title(self, board: Board) -> str:
        return f"Damage to {self.car}"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        car, place = board.car(self.car), slug(needed(self.place, "place", "what is damaged"))
        spot = place if place in (*car.state.armor, *TIRES) else item_number(car, place)
        amount = needed(self.amount, "amount", "the damage")
        return board.with_car((yield from record_damage(car, spot, amount, scene, board.edition)))
