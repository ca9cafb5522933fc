"""Ramming a car, a pedestrian or an object, and dodging the collision."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from ballistic.combat.car import Combatant
from ballistic.combat.chain import Procedure, Scene, forbid, say
from ballistic.combat.collisions import Contact, collide, hit_object, hit_solid, impact_of, run_down
from ballistic.combat.impact import Blow
from ballistic.combat.moving import evading, move_over, steer
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.names import check_known, uncapitalized, unknown
from ballistic.core.working import Step, Term
from ballistic.driving.checks import CheckResult
from ballistic.driving.maneuvers import Maneuver
from ballistic.fight.action import Action, acting, attacked, in_the_air, needed, on_the_move, watched
from ballistic.fight.board import Board
from ballistic.fight.objects import new_object, with_thing, with_wreck, wreck_of

# Whether a car shunts to evade a collision, and what the table shows once it has.
Dodge = Literal["no", "clear", "touching"]


def dodged(car: Combatant, dodge: Dodge, board: Board) -> Procedure[Combatant]:
    if dodge != "no":
        car = evading(car, 1, board.road, board.edition)
        outcome = "and there is no collision" if dodge == "clear" else "but does not get clear"
        text = f"{car.name} spends a handling die to shunt {board.edition.maneuvers.evasion.sideways} ft, {outcome}."
        yield say(text, "evading-a-ram", "ram-evasion", car=car, gist="gets clear" if dodge == "clear" else "")
    return car


def shunts(edition: Edition) -> dict[str, str]:
    """The maneuvers that can make a sideswipe, and their names."""
    return {key: kind.name for key, kind in edition.maneuvers.kinds.items() if kind.sideways and not kind.bends}


def harder_shunt(collision: str, edition: Edition) -> tuple[Term[int], ...]:
    """What that kind of collision, if there is one, adds to the difficulty of the shunt that makes it."""
    kind = edition.combat.collisions.kinds.pick("kind", collision) if collision else None
    return (Term(kind.name.lower(), kind.harder_shunt, "collisions"),) if kind and kind.harder_shunt else ()


def cannot_strike(board: Board, car: Combatant) -> list[Step]:
    """Why a car cannot drive into anything now. It may still slide or be pushed into it, as a `knock_on`."""
    if car.name != board.state.turn:
        return [Step(f"It is {board.state.turn}'s turn.", "collisions")]
    if car.state.motion.rolling or not (car.speed or car.state.start_speed or car.state.move_over):
        return [Step(f"{car.name} is {'rolling' if car.speed else 'not moving'}.", "collisions")]
    return move_over(car)


def _striking(board: Board, car: Combatant, knock_on: bool, scene: Scene) -> Procedure[Board]:
    if car.wrecked:
        raise InputError(f"{car.name} is a wreck.", "car")
    if not knock_on:
        yield from forbid(cannot_strike(board, car), scene)
    return (yield from on_the_move(board, car.name, scene))


@dataclass(frozen=True)
class Ram(Action):
    """Hit a car, a wreck or a pedestrian. A sideswipe begins with the maneuver `shunt`, unless that is empty.

    The `dodge` is the other car's, or the striker's own where what is in its way cannot move.
    `facings` are the striker's and the other car's, where they have been measured.
    """

    car: str
    target: str = ""
    kind: str = ""
    side: str = "left"
    shunt: str = "shunt"
    at_tires: bool = False
    knock_on: bool = False
    dodge: Dodge = "no"
    facings: tuple[str, ...] = ()

    def title(self, board: Board) -> str:
        return f"{self.car} rams {self.target}".strip()

    def odds(self, board: Board) -> dict[Blow, Fraction]:
        """The chance of each blow between two cars. There are none for a wreck or a pedestrian."""
        if board.on_foot(self.target) or (other := board.car(self.target)).wrecked:
            return {}
        contact = Contact(self.kind, self.side, knock_on=self.knock_on, facings=self.facings)
        return impact_of(board.car(self.car), other, contact, board.edition).odds()

    def goes_on(self) -> bool:
        return self.knock_on

    def author(self, board: Board) -> str:
        return self.car

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        car = acting(board, self.car)
        edition = board.edition
        name = needed(self.target, "target", "what it hits")
        if name == car.name:
            raise InputError("A car cannot ram itself.", "car")
        walker = board.on_foot(name)
        is_car = not (walker or board.car(name).wrecked)
        if is_car:
            needed(self.kind, "kind", "the kind of collision")
        board = yield from _striking(board, car, self.knock_on, scene)
        if not is_car:
            car = yield from dodged(car, self.dodge, board)
            if self.dodge == "clear":
                return board.with_car(car)
        if walker:
            yield from forbid(in_the_air(walker), scene)
            car, person = yield from run_down(car, walker.person, scene, edition, knock_on=self.knock_on)
            board = board.with_car(car).with_person(name, 0, person, car.name)
        elif board.car(name).wrecked:
            wreck = wreck_of(board, name)
            yield say(f"{wreck.name} has {wreck.hp} HP.", "wrecks", "wreck", "lasting-damage")
            side = self.facings[0] if self.facings else ""
            what = uncapitalized(wreck.name)
            striking = hit_object(car, wreck.hp, scene, edition, knock_on=self.knock_on, name=what, side=side)
            car, left = yield from striking
            return with_wreck(board.with_car(car), name, left)
        else:
            board = yield from self._collide(board, car, board.car(name), scene)
        return board if self.knock_on else attacked(board, name, car.name)

    def _collide(self, board: Board, car: Combatant, other: Combatant, scene: Scene) -> Procedure[Board]:
        edition = board.edition
        feet = 0
        kind = edition.combat.collisions.kinds.pick("kind", self.kind)
        # The dodge comes after the shunt, but one that cannot be made must not waste the shunt's dice.
        if self.dodge != "no":
            evading(other, 1, board.road, edition)
        if kind.strikes_with == "side" and self.shunt and not self.knock_on:
            check_known("shunt", self.shunt, shunts(edition), "shunt")
            shunting = steer(car, Maneuver(self.shunt, terms=harder_shunt(self.kind, edition)), scene, edition)
            car, checks = yield from watched(shunting, CheckResult)
            shunted = checks[0].detail
            if not (isinstance(shunted, CheckResult) and shunted.passed):
                text = f"The shunt fails, so {car.name} misses {other.name}."
                yield say(text, "collisions", car=car, gist=f"misses {other.name}")
                return board.with_car(car)
            feet = edition.maneuvers.kinds.pick("shunt", self.shunt).sideways
        other = yield from dodged(other, self.dodge, board)
        if self.dodge == "clear":
            return board.with_car(car).with_car(other)
        contact = Contact(self.kind, self.side, self.at_tires, feet, self.knock_on, self.facings)
        car, struck = yield from collide(car, other, contact, scene, edition)
        # A car that is parked, or in the way of a crash, has done no more than a wall would.
        went_off = [part.armed for part in other.state.parts] != [part.armed for part in struck.state.parts]
        took_part = went_off or (other.speed > 0 and not self.knock_on)
        return board.with_car(car, other.name if took_part else "").with_car(struck, car.name)


@dataclass(frozen=True)
class HitObject(Action):
    """Hit an object with that many `hp`, or else the standing object named `target`. It meets the car's `side`.

    A `solid` target cannot break, and needs only a name. A `glancing` blow is a scrape along a wall.
    """

    car: str
    hp: int | None = None
    knock_on: bool = False
    dodge: Dodge = "no"
    target: str = ""
    side: str = ""
    solid: bool = False
    glancing: bool = False

    def title(self, board: Board) -> str:
        return f"{self.car} hits {self.target or 'an object'}"

    def goes_on(self) -> bool:
        return self.knock_on

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        car = acting(board, self.car)
        standing = {thing.name: thing for thing in board.state.objects}
        if self.target and self.target not in standing and not self.solid:
            raise InputError(unknown("object", self.target, standing), "target")
        board = yield from _striking(board, car, self.knock_on, scene)
        car = yield from dodged(car, self.dodge, board)
        if self.dodge == "clear":
            return board.with_car(car)
        if self.solid:
            name = self.target or "the wall"
            car = yield from hit_solid(car, name, scene, board.edition, side=self.side, glancing=self.glancing)
            return board.with_car(car)
        thing = standing.get(self.target) or new_object(board, needed(self.hp, "hp", "the object's HP"))
        car, left = yield from hit_object(
            car,
            thing.hp,
            scene,
            board.edition,
            knock_on=self.knock_on,
            name=thing.name,
            side=self.side,
            glancing=self.glancing,
        )
        return with_thing(board.with_car(car), replace(thing, hp=left))
