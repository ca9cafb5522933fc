"""The arena's own actions, in one place to import them from. The lesser ones are here in full."""

from dataclasses import dataclass
from fractions import Fraction
from math import dist

from ballistic.arena import motion, placing, tokens
from ballistic.arena.attacking import FireAt
from ballistic.arena.driving import Drive
from ballistic.arena.evading import Shift
from ballistic.arena.geometry import HAIR, Point, bearing, crosses, disc, middle
from ballistic.arena.measuring import Pose, range_between, zones
from ballistic.arena.paths import first_touch
from ballistic.arena.shapes import box_of, near
from ballistic.arena.world import exact, given_feet, pose_of, position_of, shifted, world_of
from ballistic.combat.car import swapped
from ballistic.combat.chain import Procedure, Scene, forbid, say
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.lookup import Index
from ballistic.core.numbers import decimal
from ballistic.core.working import Step
from ballistic.fight.action import Action, on_their_feet, own_turn
from ballistic.fight.board import Board
from ballistic.fight.people import GetOut
from ballistic.fight.positions import Flash
from ballistic.fight.road import Cross, Lay

__all__ = ["ARENA_ACTIONS", "Drive", "Eject", "FireAt", "LayAt", "Relocate", "Run", "Seat", "Shift"]


@dataclass(frozen=True)
class _ToPoint(Action):
    who: str
    x: Fraction
    y: Fraction

    def __post_init__(self) -> None:
        object.__setattr__(self, "x", given_feet(self.x, "x"))
        object.__setattr__(self, "y", given_feet(self.y, "y"))

    def point(self, board: Board) -> Point:
        point = float(self.x), float(self.y)
        if not world_of(board).on_map(point):
            raise InputError("That is off the map.", "x")
        return point


@dataclass(frozen=True)
class Run(_ToPoint):
    """A pedestrian runs straight to that place. A route around something is several of these."""

    def title(self, board: Board) -> str:
        return f"{self.who} runs"

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        name = self.who
        walker = board.walker(name)
        world = world_of(board)
        start = world.poses[name]
        end = self.point(board)
        feet = dist(start.center, end)
        direction = bearing(start.center, end)
        yield from own_turn(board, name, scene)
        yield from on_their_feet(walker, scene)
        reasons = [Step(f"{name} is stuck in the slick.", "hand-weapons")] if walker.stuck else []
        if name == board.state.turn and exact(feet) > (left := tokens.feet_left(board)):
            reasons.append(Step(f"{name} can run {decimal(left)} ft more, not {decimal(exact(feet))}.", "on-foot"))
        yield from forbid(reasons, scene)
        others = [*world.solids(), *(it for it in world.people if it.name != name)]
        touch = first_touch(world.outline(name), direction, feet, others)
        if (
            blocker := touch.shape
            if touch
            else world.in_the_way(world.outline(name, start._replace(x=end[0], y=end[1])), name)
        ):
            raise InputError(f"{name} cannot run that way, because of {blocker.name}.", "x")
        yield say(f"{name} runs {decimal(exact(feet), 1)} ft.", "on-foot", "on-foot")
        board = board.with_token(replace(board.token(name), ran=feet > 0))
        return (yield from _run(board, name, end, scene))


def _run(board: Board, name: str, end: Point, scene: Scene) -> Procedure[Board]:
    """Through whatever is on the road, for as long as they are able."""
    while (walker := board.walker(name)).person.conscious:
        world = world_of(board)
        pose = world.poses[name]
        feet = dist(pose.center, end)
        direction = bearing(pose.center, end)
        things = [it for it in world.live if it.name not in board.token(name).met]
        touch = first_touch(world.outline(name), direction, feet, things) if feet > HAIR else None
        there = shifted(pose, direction, touch.feet) if touch else Pose(*end, pose.heading)
        board = tokens.move_used(tokens.moved(board, name, there, "run"), name, touch.feet if touch else feet)
        if not touch:
            break
        played = yield from motion.run(
            Cross(name, touch.shape.number), tokens.with_met(board, name, touch.shape.name), scene
        )
        board = yield from motion.follow(played, motion.Cause(middle(touch.shape.polygon)), scene)
        if board.walker(name).stuck > walker.stuck:
            break
    return board


@dataclass(frozen=True)
class LayAt(_ToPoint):
    """`Lay`, at a place within reach or within a throw."""

    hand: int = 0
    by: int = 0
    count: int = 1
    heading: int = 0

    def title(self, board: Board) -> str:
        return Lay(self.who, self.by, self.hand).title(board)

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        edition = board.edition
        item = edition.gear.items[board.held(self.who, self.by, self.hand).id]
        world = world_of(board)
        pose = world.poses[self.who]
        point = self.point(board)
        most = item.thrown or edition.space.reach
        reasons = []
        if (feet := range_between(world.outline(self.who), (point,))) > most:
            reasons.append(Step(f"The {item.name} can be put {most} ft away, not {feet}.", "laid-by-hand", ("reach",)))
        if any(crosses(pose.center, point, it.polygon) for it in near(world.walls, box_of([pose.center, point]))):
            reasons.append(Step("A wall is in the way.", "laid-by-hand", ("sight",)))
        yield from forbid(reasons, scene)
        lay = Lay(self.who, self.by, self.hand, self.count, zones(pose, point, edition)[0])
        board = (yield from motion.run(lay, board, scene)).after
        board = tokens.with_flash(board, Flash("throw", self.who, "", position_of(pose.center), position_of(point)))
        return placing.with_lie(board, len(board.state.laid) - 1, Pose(*point, self.heading), item.slick_area)


@dataclass(frozen=True)
class Eject(_ToPoint):
    """Whoever is in seat `by` of the car ejects, and glides to that place."""

    by: int = 0

    def title(self, board: Board) -> str:
        return GetOut(self.who, self.by, eject=True).title(board)

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        point = self.point(board)
        start = pose_of(board.token(self.who).at)
        played = yield from motion.run(GetOut(self.who, self.by, True, round(dist(start.center, point))), board, scene)
        board = placing.with_walkers_placed(played.after, start._replace(x=point[0], y=point[1]))
        return (yield from motion.follow(played._replace(after=board), motion.Cause(), scene))


@dataclass(frozen=True)
class Relocate(_ToPoint):
    """The referee puts a car, a person, a piece of junk or something on the road anywhere that is clear."""

    heading: int | None = None

    def title(self, board: Board) -> str:
        return f"Move {self.who}"

    def goes_on(self) -> bool:
        return True

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        world = world_of(board)
        name = self.who
        thing = next((it for it in (*world.vehicles, *world.laid) if it.name == name), None)
        heading = thing.heading if thing else board.token(name).at.heading
        pose = Pose(*self.point(board), (heading if self.heading is None else self.heading) % 360)
        at = position_of(pose.center, pose.heading)
        yield say(
            f"The referee moves {name} to {decimal(at.x)}, {decimal(at.y)}, heading {at.heading}°.", "fight-tracker"
        )
        if thing and thing.kind == "laid":
            laid = board.state.laid[thing.number]
            assert laid.lie
            return board.with_laid(swapped(board.state.laid, thing.number, replace(laid, lie=replace(laid.lie, at=at))))
        is_junk = thing is not None and thing.kind == "junk"
        polygon = (
            disc(pose.center, board.edition.space.sizes.junk, at.heading) if is_junk else world.outline(name, pose)
        )
        if blocker := world.in_the_way(polygon, name):
            raise InputError(f"{name} cannot go there, because of {blocker.name}.", "x")
        if thing and is_junk:
            token = board.token(thing.id)
            return board.with_token(replace(token, pieces=swapped(token.pieces, thing.number, at)))
        return tokens.moved(board.with_token(replace(board.token(name), met=())), name, pose, "place")


@dataclass(frozen=True)
class Seat(Action):
    """A computer `driver` plays that car or pedestrian from now on, or with none, a person. No rule reads it."""

    who: str
    driver: str = ""

    def title(self, board: Board) -> str:
        return f"Hand over {self.who}"

    def goes_on(self) -> bool:
        return True

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        token = board.token(board.side_of(self.who))
        player = f"The computer's {self.driver} driver" if self.driver else "A person"
        yield say(f"{player} plays {token.name}.", "arena")
        return board.with_token(replace(token, driver=self.driver))


ARENA_ACTIONS: Index[type[Action]] = Index(
    (kind.__name__, kind) for kind in (Drive, FireAt, Run, LayAt, Eject, Relocate, Seat)
)
