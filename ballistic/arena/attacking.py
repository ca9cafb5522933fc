"""The attack action, which measures a shot and then plays the fight's own."""

from dataclasses import dataclass
from math import dist
from typing import NamedTuple

from ballistic.arena import aiming, measuring, motion, placing, tokens
from ballistic.arena.evading import Shift, check_shift, refusal_of, shift_car
from ballistic.arena.geometry import Point, Polygon, ahead, bearing, middle, nearest
from ballistic.arena.motion import Cause, Played
from ballistic.arena.shapes import Shape
from ballistic.arena.world import World, position_of, world_of
from ballistic.combat.chain import Procedure, Scene, forbid, say
from ballistic.combat.hand_weapons import against_leaning_out
from ballistic.combat.moving import evading
from ballistic.combat.targeting import Aim
from ballistic.combat.volley import Blast, blast_of
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.tables.parts import Side
from ballistic.core.working import Step
from ballistic.driving.motion import TIRES
from ballistic.fight.action import Action, free_to_act, has_turn, needed
from ballistic.fight.board import Board, item_number
from ballistic.fight.positions import Flash
from ballistic.fight.state import Burst
from ballistic.fight.weapons import HandShot, InCone, Shoot


class Shot(NamedTuple):
    """An attack as measured: the fight's own `action`, on `board`, and the rules of space that it breaks.

    It strikes `side` of the target at `point`. A flame covers `cone`.
    """

    board: Board
    action: Shoot | HandShot
    objections: list[Step]
    side: Side
    point: Point
    cone: Polygon | None = None


@dataclass(frozen=True)
class FireAt(Action):
    """A car fires `weapon`, an id or a place in its sheet. Or a pedestrian, or seat `by`, uses the weapon at `hand`.

    Out of turn it is a counter-attack. `side` chooses between two facings for a firer who is on a diagonal.
    A flame may be `raked`. The target spends `evade` handling dice, and may then `shift`. The rest is as in `Shoot`.
    """

    who: str
    target: str = ""
    weapon: str = ""
    hand: int | None = None
    by: int | None = None
    count: int = 1
    shots: int | None = None
    lot: int | None = None
    aim: Aim = "body"
    tire: str = ""
    item: int = 0
    side: str = ""
    raked: bool = False
    one_handed: bool = False
    evade: int = 0
    shift: Shift | None = None
    modifier: int = 0

    def title(self, board: Board) -> str:
        if self.hand is not None:
            return HandShot(self.who, self.hand, by=self.by, target=self.target).title(board)
        if not self.weapon:
            return f"{self.who} {'attacks' if has_turn(board, self.who) else 'counter-attacks'}"
        return Shoot(self.who, self.weapon, target=self.target).title(board)

    def author(self, board: Board) -> str:
        return self.who

    def measured(self, board: Board) -> Shot:
        world = world_of(board)
        edition = board.edition
        if board.token(self.who).left:
            raise InputError(f"{self.who} has left the map.", "who")
        target = world.find(needed(self.target, "target", "a target"))
        pose = world.poses[self.who]
        objections = []
        if not (view := aiming.seen(world, self.who, pose.center, target)):
            objections.append(Step(f"{self.who} cannot see {target.name}.", "shooting", ("sight",)))
        side = self._side(world, target)
        tire = self.tire or next(tire for tire in TIRES if side in tire)
        if self.aim == "tire" and side not in tire:
            objections.append(Step(f"Only the tires on {target.name}'s {side} show.", "aimed-shots", ("facing-hit",)))
        board = tokens.with_target(board, target)
        action: Shoot | HandShot
        if self.hand is None:
            action, cone = self._from_mount(world, board, target, objections)
        else:
            action = self._by_hand(world, target, self.hand)
            cone = None
        feet = measuring.range_between(world.outline(self.who), target.polygon)
        action = replace(
            action,
            target=target.id if target.kind == "junk" else target.name,
            side=side,
            feet=feet,
            smoke=view.smoke if view else "none",
            concealed=bool(view and view.concealed),
            aim=self.aim,
            tire=tire,
            item=self.item,
            evade=self.evade,
            modifier=self.modifier,
            firer_still=not world.tokens[self.who].ran,
            target_still=target.kind == "person" and not world.tokens[target.name].ran,
        )
        if target.kind in ("car", "wreck"):
            courses = world.tokens[self.who].course, world.tokens[target.name].course
            action = replace(action, course=measuring.course_between(*courses, board.car(target.name).speed, edition))
        shot = Shot(board, action, objections, side, nearest(target.polygon, pose.center), cone)
        return _with_flames(shot, self.who, target.name) if cone else shot

    def play(self, board: Board, scene: Scene) -> Procedure[Board]:
        free_to_act(board, self.who)
        shot = self.measured(board)
        if self.shift and not self.evade:
            raise InputError("A car must spend a handling die on evading in order to shift.", "shift")
        if self.shift:
            check_shift(board, shot.action.target, self.shift, self.evade)
        yield from forbid(shot.objections, scene)
        if shot.cone and self.evade:
            return (yield from self._at_dodging_car(shot, scene))
        after = yield from _fire(shot, self.who, scene)
        name = shot.action.target
        if self.shift and _kept_control(board, after, name):
            after = yield from shift_car(after, name, self.shift, scene)
        return after

    def _side(self, world: World, target: Shape) -> Side:
        if target.kind not in ("car", "wreck"):
            return "front"
        sides = measuring.zones(world.poses[target.name], world.poses[self.who].center, world.edition)
        if self.side and self.side not in sides:
            raise InputError(f"From there, a shot strikes {target.name}'s {' or '.join(sides)}.", "side")
        return next((side for side in sides if side == self.side), sides[0])

    def _from_mount(
        self, world: World, board: Board, target: Shape, objections: list[Step]
    ) -> tuple[Shoot, Polygon | None]:
        edition = board.edition
        car = board.car(self.who)
        pose = world.poses[self.who]
        first = car.item(item_number(car, needed(self.weapon, "weapon", "a weapon")))
        toward = aiming.fired_toward(pose, first, target.polygon, edition)
        shoot = Shoot(self.who, self.weapon, self.count, self.lot, by=self.by, shots=self.shots, toward=toward)
        order = shoot.order(board)
        items = [car.item(trigger.item) for trigger in order.triggers]
        for item in items:
            if not aiming.weapon_bears(pose, item, target.polygon, edition, raked=self.raked):
                ruling = "mount-arc" if item.arc else "fixed-arc"
                objections.append(Step(f"The {item.name} does not bear on {target.name}.", "shooting", (ruling,)))
        cones = (aiming.flame_of(pose, item, target.polygon, edition, raked=self.raked) for item in items)
        radii = (modifier.decoy_radius for item in items for modifier in item.modifiers.values())
        return replace(shoot, by=order.by, decoyed=aiming.is_decoyed(world, target, radii)), next(
            filter(None, cones), None
        )

    def _by_hand(self, world: World, target: Shape, hand: int) -> HandShot:
        board = world.board
        edition = board.edition
        seat = self.by or 0
        held = board.held(self.who, seat, hand)
        kits = edition.catalogue.rocket_modifiers
        decoyed = aiming.is_decoyed(world, target, (kits[key].decoy_radius for key in held.modifiers if key in kits))
        shot = HandShot(self.who, hand, self.one_handed, by=self.by, shots=self.shots, decoyed=decoyed)
        if board.on_foot(self.who):
            return shot
        car = board.car(self.who)
        sides = aiming.windows_on(world.poses[self.who], target.polygon, edition)
        sides = sides or list(measuring.zones(world.poses[self.who], middle(target.polygon), edition))
        return replace(
            shot, toward=min(sides, key=lambda side: len(against_leaning_out(car, seat, held, side, edition)))
        )

    def _at_dodging_car(self, shot: Shot, scene: Scene) -> Procedure[Board]:
        """A flame has no roll to spoil. The target shifts first, and the cone stays where it was pointed."""
        assert isinstance(shot.action, Shoot) and shot.cone
        board = shot.board
        shoot = replace(shot.action, evade=0, others=())
        name = shoot.target
        car = evading(board.car(name), self.evade, board.road, board.edition)
        shift = needed(self.shift, "shift", "where it shifts to, which is the only way to evade a flame")
        if refusal := refusal_of(shoot, board, overruled=scene.overruled):
            raise refusal
        yield say(f"{name} shifts {shift.feet} ft.", "evasion", "evade-path", car=car, gist="evades")
        board = yield from shift_car(board.with_car(car), name, shift, scene)
        world = world_of(board)
        still = next((it for it in aiming.burned_by(world, self.who, shot.cone) if it.name == name), None)
        side = measuring.zones(world.poses[name], world.poses[self.who].center, board.edition)[0]
        shoot = replace(shoot, side=side, escaped=still is None)
        if refusal := refusal_of(shoot, board, overruled=scene.overruled):
            yield say(f"The attack is off. {refusal}", "shooting")
            return board
        if not still:
            yield say(f"{name} is out of the flames.", "flamethrower", "evade-path", gist="gets clear", who=name)
        shot = _with_flames(shot._replace(board=board, action=shoot, side=side), self.who, name)
        return (yield from _fire(shot, self.who, scene))


def _with_flames(shot: Shot, who: str, target: str) -> Shot:
    """With everything else that is in the cone."""
    assert isinstance(shot.action, Shoot) and shot.cone
    board = shot.board
    world = world_of(board)
    others = []
    for shape in aiming.burned_by(world, who, shot.cone):
        if shape.name != target:
            board = tokens.with_target(board, shape)
            is_car = shape.kind in ("car", "wreck")
            sides = measuring.zones(world.poses[shape.name], world.poses[who].center, board.edition) if is_car else ()
            others.append(InCone(shape.name, *sides[:1]))
    feet = shot.action.feet
    if feet and not shot.objections:
        # The cone settles what is in reach, and its far corners are a little beyond its length.
        feet = min(feet, round(dist(shot.cone[0], middle(shot.cone[1:]))))
    return shot._replace(board=board, action=replace(shot.action, others=tuple(others), feet=feet))


def _fire(shot: Shot, who: str, scene: Scene) -> Procedure[Board]:
    action = shot.action
    played = yield from motion.run(action, shot.board, scene)
    eye = world_of(shot.board).poses[who].center
    start, end = (shot.cone[0], middle(shot.cone[1:])) if shot.cone else (eye, shot.point)
    hit = _harmed(played, action.target)
    thrown = isinstance(action, HandShot) and shot.board.edition.gear.items[action.held(shot.board).id].thrown
    rocket = (
        isinstance(action, Shoot)
        and shot.board.car(who).item(action.order(shot.board).triggers[0].item).kind == "rocket"
    )
    flash = Flash("shot", who, action.target, position_of(start), position_of(end), hit)
    flash = replace(flash, kind="flame" if shot.cone else "throw" if thrown else "rocket" if rocket else "shot")
    played = played._replace(after=tokens.with_flash(played.after, flash))
    board = yield from motion.follow(played, Cause(shot.point, {action.target: shot.side}), scene)
    if thrown and not any(isinstance(report.detail, Blast) for report in played.reports):
        board = yield from _stray_grenade(board, shot, eye, who, scene)
    return board


def _harmed(played: Played, name: str) -> bool:
    before = played.before
    after = played.after
    if walker := before.on_foot(name):
        return walker.person != after.walker(name).person
    if name not in before.state.names:
        return (before.state.objects, before.state.laid) != (after.state.objects, after.state.laid)
    old = before.entrant(name)
    new = after.entrant(name)
    unspent = replace(new.state, dice_spent=old.state.dice_spent, reaction=old.state.reaction)
    return (before.afresh().entrant(name).state, old.remains) != (unspent, new.remains)


def _stray_grenade(board: Board, shot: Shot, eye: Point, who: str, scene: Scene) -> Procedure[Board]:
    salvo = shot.action.salvos(shot.board)[0]
    if not (blast := blast_of(salvo.name, salvo.attack, None)):
        return board
    feet = board.edition.space.grenade_miss
    direction = bearing(eye, shot.point) + placing.random_bearing(f"where the {salvo.name} lands", scene)
    yield say(f"The {salvo.name} lands {feet} ft off.", "blast", "blast-center")
    bursts = board.state.bursts
    board = board.with_state(replace(board.state, bursts=(*bursts, Burst(blast, who))))
    return (yield from motion.burst_at(board, ahead(shot.point, direction, feet), len(bursts), scene))


def _kept_control(before: Board, after: Board, name: str) -> bool:
    car = after.car(name)
    return car.state.motion.can_crash and car.driven and before.token(name).at == after.token(name).at
