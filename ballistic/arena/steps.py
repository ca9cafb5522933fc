"""One step of a fight that has an arena. Every action comes through here, so that none can leave a car off its path."""

from fractions import Fraction

from ballistic.arena import goals, motion, placing, tokens
from ballistic.arena.actions import ARENA_ACTIONS
from ballistic.arena.driving import creeping, finish_move
from ballistic.arena.geometry import gap, middle, overlaps, touches
from ballistic.arena.measuring import in_reach, zones
from ballistic.arena.motion import Cause
from ballistic.arena.shapes import name_clash, near
from ballistic.arena.world import position_of, shifted, world_of
from ballistic.combat import dropped
from ballistic.combat.chain import Procedure, Scene, forbid, say
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.numbers import counted, yen
from ballistic.core.work import finish
from ballistic.core.working import Step
from ballistic.fight import actions as fight
from ballistic.fight.action import Action, free_to_act, watched
from ballistic.fight.board import Board, sheet_for
from ballistic.fight.positions import Token
from ballistic.fight.road import laid_at
from ballistic.fight.setting_up import name_for
from ballistic.fight.turns import slow_as_owed

# Each of these takes on trust what the arena would measure.
_UNMEASURED = (fight.Steer, fight.Ram, fight.HitObject, fight.Shoot, fight.HandShot, fight.Cross, fight.Splash)


def arena_step(action: Action, before: Board, scene: Scene) -> Procedure[Board]:
    """Play the action along its paths, open any new turn, and end the fight if that has decided it."""
    board = before
    if before.arena.trails or before.arena.flashes:
        board = before.with_arena(replace(before.arena, trails=(), flashes=()))
    if before.arena.timed_out and not before.state.over:
        board = board.with_arena(replace(board.arena, timed_out=False))
    board = yield from _play(action, board, scene)
    board = yield from _catch_people(before, board, scene)
    if board.state.round and (board.state.round, board.state.turn) != (before.state.round, before.state.turn):
        board = tokens.with_turn_opened(board)
    board = yield from _settled(board)
    if not before.state.round or before.state.over or board.state.over:
        return board
    # A fight that the referee has reopened is not ended again for the same reason.
    if (why := goals.why_over(board)) and why != goals.why_over(before):
        return (yield from goals.end_fight(board, why, scene))
    if board.arena.timed_out:
        return (yield from goals.end_fight(board, "", scene))
    return board


def _play(action: Action, board: Board, scene: Scene) -> Procedure[Board]:
    if type(action) in ARENA_ACTIONS.values():
        return (yield from action.play(board if action.goes_on() else board.afresh(), scene))
    if isinstance(action, fight.NextTurn):
        return (yield from _end_turn(board, scene))
    if isinstance(action, fight.AddCar):
        return (yield from _add_car(action, board, scene))
    yield from forbid(_objections(action, board), scene)
    if isinstance(action, fight.AddWalker):
        _check_name(board, action.name)
    cause = Cause()
    if isinstance(action, fight.Detonate):
        action, cause = _detonation(action, board)
    played = yield from motion.run(action, board, scene)
    after = placing.with_walkers_placed(played.after)
    if isinstance(action, fight.GetOut) and action.eject:
        after = _glided(after, action)
    after = yield from motion.follow(played._replace(after=after), cause, scene)
    if isinstance(action, fight.Override):
        for shape in world_of(after).vehicles:
            after = after if shape.kind == "junk" else placing.made_room_for(after, shape.name)
    name = board.state.turn
    if isinstance(action, fight.SetSpeed | fight.SettleDue) and not board.on_foot(name):
        speed = board.car(name).speed
        if speed != after.car(name).speed:
            after = creeping(after, speed)
            if after.arena.move.stopping and not after.arena.move.reversing:
                text = f"{name} stops as this move ends, and counts as going {after.car(name).speed} mph until then."
                yield say(text, "distance", "move")
    return after


def _objections(action: Action, board: Board) -> list[Step]:
    """The rules of space that one of the fight's own actions would break."""
    if isinstance(action, _UNMEASURED):
        return [
            Step(
                "In an arena you cannot enter that by hand. It happens as you drive or attack on the map.",
                "fight-tracker",
            )
        ]
    if isinstance(action, fight.Start) and len(board.state.cars) < (least := board.arena.scenario.least_cars):
        return [Step(f"{board.arena.scenario.name} needs {counted(least, 'car')}.", "setting-up")]
    match action:
        case fight.Punch() | fight.FirstAid():
            names = action.who, action.target
        case fight.Work(job="extinguish"):
            names = action.car, action.target
        case fight.GetIn():
            names = action.who, board.walker(action.who).car
        case _:
            return []
    world = world_of(board)
    if not all(name in world.tokens for name in names):
        return []
    if in_reach(world.outline(names[0]), world.outline(names[1]), board.edition):
        return []
    return [Step(f"{names[1]} is more than {board.edition.space.reach} ft from {names[0]}.", "on-foot", ("reach",))]


def _add_car(action: fight.AddCar, board: Board, scene: Scene) -> Procedure[Board]:
    """It takes the first start that no car has had, and that start's speed unless it is given one."""
    scenario = board.arena.scenario
    taken = [board.token(car.name).start for car in board.state.cars]
    number = next(number for number in range(len(taken) + 1) if number not in taken)
    start = scenario.starts[number % len(scenario.starts)]
    sheet = sheet_for(action.code, board.edition)
    reasons = []
    if scenario.budget is not None and sheet.cost > scenario.budget:
        name = action.name or sheet.car.name or "That car"
        text = f"{name} costs {yen(sheet.cost)}, and the budget is {yen(scenario.budget)}."
        reasons.append(Step(text, "setting-up"))
    if number >= len(scenario.starts) and not board.state.round:
        reasons.append(
            Step(f"{scenario.name} has starts for only {counted(len(scenario.starts), 'car')}.", "setting-up")
        )
    yield from forbid(reasons, scene)
    _check_name(board, action.name.strip() or sheet.car.name)
    board = (yield from motion.run(replace(action, speed=action.speed or start.speed), board, scene)).after
    at = position_of((start.x, start.y), start.heading)
    return placing.with_newcomer(board, Token(board.state.cars[-1].name, at, start=number, runner=start.runner))


def _check_name(board: Board, name: str) -> None:
    if clash := name_clash(name_for(board, name), world_of(board).layout, board.edition):
        raise InputError(f"{clash} Choose another name.", "name")


def _catch_people(before: Board, board: Board, scene: Scene) -> Procedure[Board]:
    """What has just been dropped, or has just become live, acts at once on anyone who is standing in it."""
    if not (board.state.walkers and board.state.laid) or board.state.over:
        return board
    known = {it.name for it in world_of(before).live}
    for person in world_of(board).people:
        for patch in near(world_of(board).live, person.box):
            if patch.name in known or patch.name in board.token(person.name).met:
                continue
            # A mine that goes off is lifted, which moves the others up.
            place = next(it.number for it in world_of(board).laid if it.name == patch.name)
            if board.state.laid[place].by and overlaps(person.polygon, patch.polygon):
                board = tokens.with_met(board, person.name, patch.name)
                played = yield from motion.run_on_the_way(fight.Cross(person.name, place), board, scene)
                board = yield from motion.follow(played, Cause(middle(patch.polygon)), scene)
    return board


def _glided(board: Board, action: fight.GetOut) -> Board:
    """With no place chosen, they glide along the car's course, as far as the map allows."""
    world = world_of(board)
    car = board.car(action.car)
    seats = [item.part.glide for item in car.sheet.items if hasattr(item.part, "glide")]
    feet = max(seats) if action.feet is None else action.feet
    spots = (shifted(world.poses[car.name], world.tokens[car.name].course, far) for far in range(feet, -1, -1))
    spot = next((spot for spot in spots if world.on_map(spot.center)), world.poses[car.name])
    return board.with_token(
        replace(board.token(board.state.walkers[-1].name), at=position_of(spot.center, spot.heading))
    )


def _detonation(action: fight.Detonate, board: Board) -> tuple[fight.Detonate, Cause]:
    """It strikes the nearest car in its trigger area, or within reach of a charge, or else anyone who is on it."""
    is_charge = dropped.is_charge(laid_at(board, action.laid).patch)
    world = world_of(board)
    area = world.laid[action.laid].polygon
    center = middle(area)
    cars = [it for it in world.vehicles if it.kind != "junk"]
    struck = [
        it for it in cars if (in_reach(it.polygon, area, board.edition) if is_charge else touches(it.polygon, area))
    ]
    struck = struck or [it for it in world.people if touches(it.polygon, area)]
    if not struck:
        return replace(action, target=""), Cause(center)
    name = min(struck, key=lambda it: round(gap(it.polygon, (center,)), 6)).name
    side = zones(world.poses[name], center, board.edition)[0]
    return replace(action, target=name, side=side), Cause(center, {name: side})


def _end_turn(board: Board, scene: Scene) -> Procedure[Board]:
    free_to_act(board, board.state.turn)
    decided = goals.why_over(board)
    board = yield from slow_as_owed(board.afresh())
    board = yield from finish_move(board, scene)
    board = yield from _settled(_stopped(board))
    if goals.why_over(board) not in ("", decided):
        return board
    # A car that has left the map is passed over.
    for _ in board.state.order:
        after, reports = finish(watched(fight.NextTurn().play(board, scene), object))
        if after.arena.timed_out or not after.token(after.state.turn).left:
            break
        board = after.with_state(replace(after.state, due=(), speed_set=True))
    yield from reports
    return after


def _stopped(board: Board) -> Board:
    """As the move of a car that is backing up, or has braked to 0, ends."""
    if not board.arena.move.stopping:
        return board
    car = board.car(board.state.turn)
    move = replace(board.arena.move, stopping=False, left=Fraction(0))
    return tokens.with_move(board.with_car(car.at_most(0)), move)


def _settled(board: Board) -> Procedure[Board]:
    """Stop what has finished stopping, line up cars that are under control, and move people out from under cars."""
    name = board.state.turn
    if board.arena.move.stopping and not tokens.feet_left(board):
        board = _stopped(board)
        yield say(f"{name} stops.", "distance", "move")
    for token in board.arena.tokens:
        if token.slip and _is_steady(board, token):
            if board.car(token.name).speed:
                board = tokens.slewed(board, token.name, 0, "drive")
            board = board.with_token(replace(board.token(token.name), slip=0))
    for person in world_of(board).people if board.state.walkers else ():
        if world_of(board).in_the_way(person.polygon, person.name):
            board = placing.made_room_for(board, person.name)
    return board


def _is_steady(board: Board, token: Token) -> bool:
    """Whether it has stopped, or has opened a turn with no skid to come."""
    state = board.entrant(token.name).state
    if not state.motion.speed:
        return True
    free = not (state.motion.queued or state.motion.rolling or state.move_over or board.arena.move.reversing)
    return free and token.name == board.state.turn
