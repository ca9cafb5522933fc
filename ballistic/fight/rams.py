"""Ramming a car, a pedestrian or an object, and dodging the collision."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from ballistic.combat.car import Combatant, refuse
from ballistic.combat.chain import Procedure, Scene, say
from ballistic.combat.collisions import Contact, collide, hit_object, impact_of, run_down
from ballistic.combat.impact import Blow
from ballistic.combat.moving import evading, steer
from ballistic.combat.wrecks import junk_piece, wreck_hp
from ballistic.core.working import Term
from ballistic.driving.checks import CheckResult
from ballistic.driving.maneuvers import Maneuver
from ballistic.fight.action import Action, acting, needed, watched
from ballistic.fight.board import Board

# Whether a car shunts to evade a collision, and what the table shows once it has.
Dodge = Literal["no", "clear", "touching"]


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
            yield say(f"{'A piece' if pieces else 'The wreck'} of {name} has {hp} HP, rounded down.", "wrecks", "wreck")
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
