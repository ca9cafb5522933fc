"""Actions at the wheel: speed, maneuvers and hazards."""

from dataclasses import dataclass
from fractions import Fraction

from ballistic.combat.ability import conditions_of
from ballistic.combat.car import Combatant
from ballistic.combat.chain import Procedure, Scene
from ballistic.combat.collisions import hit_solid
from ballistic.combat.moving import drown, face, set_speed, steer
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.numbers import check_range
from ballistic.core.working import Term, Working
from ballistic.driving import hazards
from ballistic.driving.checks import LARGEST_BONUS, direct_crash
from ballistic.driving.maneuvers import Maneuver
from ballistic.fight.action import Action, acting, action_phase, modifier, needed, on_the_move, speed_phase
from ballistic.fight.board import Board
from ballistic.fight.rams import harder_shunt

# Hazards that take a `size`, and what it measures.
SIZED = {
    "water": "Depth in inches",
    "ditch": "Width in feet",
    "ramp": "Gap in feet",
    "other": "Difficulty",
    "crash": "Crash table",
}


@dataclass(frozen=True)
class SetSpeed(Action):
    car: str
    speed: int | None = None

    def title(self, board: Board) -> str:
        return f"{self.car}: new speed" if self.speed is None else f"{self.car}: {self.speed} mph"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        car = acting(board, self.car)
        speed = needed(self.speed, "speed", "a speed")
        yield from speed_phase(board, self.car, scene)
        board = board.with_car((yield from set_speed(car, speed, scene, board.edition)))
        return board.with_state(replace(board.state, speed_set=True)) if self.car == board.state.turn else board


@dataclass(frozen=True)
class Steer(Action):
    """A maneuver. `modifier` is the referee's, and adds to the difficulty.

    A shunt that `strikes` another car names the kind of collision, which may make it harder.
    """

    car: str
    kind: str
    angle: int | None = None
    skid: int | None = None
    skid_feet: int | None = None
    modifier: int = 0
    strikes: str = ""

    def title(self, board: Board) -> str:
        name = board.edition.maneuvers.kinds.pick("kind", self.kind).name
        return f"{self.car}: {name}" + (f" {self.angle}°" if self.angle else "")

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        car = acting(board, self.car)
        kind = board.edition.maneuvers.kinds.pick("kind", self.kind)
        angle = needed(self.angle, "angle", "the angle") if kind.bends else None
        skid = needed(self.skid, "skid", "the skid's angle") if kind.skids else None
        yield from action_phase(board, self.car, scene)
        terms = modifier(self.modifier, "handling-check") + harder_shunt(self.strikes, board.edition)
        maneuver = Maneuver(self.kind, angle, skid, self.skid_feet, terms)
        return board.with_car((yield from steer(car, maneuver, scene, board.edition)))


@dataclass(frozen=True)
class FaceHazard(Action):
    """`kind` is a road hazard's id, or one of `SIZED`. A `knock_on` hazard is met in a crash under way."""

    car: str
    kind: str = ""
    size: Fraction | None = None
    modifier: int = 0
    knock_on: bool = False

    def goes_on(self) -> bool:
        return self.knock_on

    def title(self, board: Board) -> str:
        return f"{self.car}: {self.kind.replace('-', ' ') if self.kind not in ('', 'other') else 'hazard'}"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        car = acting(board, self.car)
        hazard = self._hazard(car, board)
        if check := hazard.check:
            difficulty = Working(*check.difficulty.terms, *modifier(self.modifier, "hazards"))
            hazard = replace(hazard, check=replace(check, difficulty=difficulty))
        board = yield from on_the_move(board, self.car, scene)
        car = yield from face(car, hazard, scene, board.edition, knock_on=self.knock_on)
        if hazard.impassable and self.kind == "water":
            car = yield from drown(car)
        elif hazard.impassable and car.speed:
            car = yield from hit_solid(car, "the far wall", scene, board.edition)
        return board.with_car(car)

    def _hazard(self, car: Combatant, board: Board) -> hazards.Hazard:
        kind = needed(self.kind, "kind", "the hazard")
        edition = board.edition
        where = car.speed, conditions_of(car, board.road), edition
        if kind not in SIZED:
            return hazards.road_hazard(kind, *where)
        size = needed(self.size, "size", f"the {SIZED[kind].lower()}")
        if kind == "ditch":
            return hazards.ditch_hazard(size, *where, name=car.name)
        if size != int(size):
            raise InputError(f"The {SIZED[kind].lower()} must be a whole number.", "size")
        if kind == "ramp":
            return hazards.ramp_hazard(int(size), car.speed, edition, name=car.name)
        if kind == "water":
            return hazards.water_hazard(int(size), *where, name=car.name)
        if kind == "crash":
            edition.crashes.table(int(size))
            return hazards.Hazard(crash=direct_crash(int(size), edition))
        check_range("size", size, 0, LARGEST_BONUS)
        return hazards.hazard(Term("hazard", int(size), "hazards"), *where)
