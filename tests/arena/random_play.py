"""Seeded fights of actions picked blindly, the referee's and illegal ones too, which no driver would try."""

import random
from dataclasses import replace

from ballistic.arena.actions import Drive, Eject, FireAt, LayAt, Relocate, Run, Shift
from ballistic.arena.geometry import ahead
from ballistic.arena.opening import open_arena
from ballistic.arena.options import attack_options, sightings
from ballistic.arena.planning import drive_to, nearest_legal, plan_drive
from ballistic.arena.tokens import feet_left
from ballistic.arena.world import pose_of, world_of
from ballistic.combat.chain import Question
from ballistic.core.reader import read_yaml
from ballistic.core.structure import structure
from ballistic.core.tables.scenarios import Scenario
from ballistic.fight import actions
from ballistic.fight.files import fight_json, read_fight
from tests.arena.invariants import check_space

YARD = structure(
    read_yaml(
        """
name: Yard
summary: One of everything, close together.
rounds: 8
starts:
  - {x: 30, y: 60, heading: 80, speed: 40}
  - {x: 170, y: 75, heading: 275, speed: 50}
  - {x: 100, y: 20, heading: 10, speed: 60}
  - {x: 42, y: 70, heading: 85, speed: 30}
map:
  width: 200
  height: 160
  blocks: [{x: 140, y: 125, width: 20, length: 30, heading: 25}]
  walls: [{points: [[20, 110], [57, 131], [90, 131]], made-of: wooden-fence}]
  objects: [{x: 150, y: 30, kind: small-tree}]
  cover: [{x: 70, y: 40, width: 12, length: 12}]
  ground: [{x: 160, y: 50, width: 60, length: 40}]
  water: [{x: 60, y: 95, width: 20, length: 20, inches: 6}]
  hazards: [{x: 120, y: 50, width: 2, length: 20, kind: curb}]
  ramps: [{x: 104, y: 50, width: 12, length: 10}]
  ditches: [{x: 104, y: 104, width: 20, length: 8}, {x: 30, y: 30, width: 3, length: 20}]
  dropped:
    - {x: 80, y: 80, load: oil}
    - {x: 130, y: 80, load: he-mine, modifiers: proximity}
  pedestrians:
    - {x: 110, y: 70, name: Ash, weapon: frag-grenade}
    - {x: 60, y: 55, name: Birch, weapon: superlube-grenade}
""",
        "yard",
    ),
    Scenario,
)


def choose(fight, rng):
    """Lengths and angles are chosen from the actor's point of view, so that a turned fight gets the same."""
    board = fight.board
    state = fight.state
    name = state.turn
    if state.due:
        return actions.SettleDue()
    pose = pose_of(fight.pose(name))
    spot = ahead(pose.center, pose.heading + rng.randrange(360), rng.randrange(9))
    roll = rng.random()
    if roll < 0.25:
        return actions.NextTurn()
    if roll < 0.45:
        return attack(fight, rng)
    if board.on_foot(name):
        return rng.choice([Run(name, *spot), Run(name, *spot), LayAt(name, *spot), actions.GetIn(name)])
    car = board.car(name)
    if roll < 0.55:
        return actions.SetSpeed(name, max(car.speed + rng.choice([-30, -10, 5, 10, 15]), 0))
    if roll < 0.63:
        dispensers = [actions.Drop(name, str(number)) for number in car.numbers("dispenser")]
        rare = [
            actions.GetOut(name, rng.randrange(2)),
            Eject(name, *spot),
            actions.Detonate(name, rng.randrange(4)),
            actions.Damage(name, rng.choice(["left", "front-left", "rear"]), rng.randrange(120)),
            Relocate(name, *ahead(pose.center, pose.heading, 30), pose.heading + rng.randrange(360)),
        ]
        return rng.choice([*dispensers * 4, *rare])
    kind = rng.choice(["", "", "bend", "bend", "bend", *board.edition.maneuvers.kinds])
    dodge = Shift(round(pose.heading + rng.choice([90, 270])) % 360, 12) if rng.random() < 0.1 else None
    before = float(feet_left(board)) * rng.choice([0, 0, rng.random(), 1])
    side = rng.choice(["left", "right"])
    after = rng.choice([None, None, 0])
    return Drive(name, before, kind, rng.randint(1, 90), side, after, 45, reverse=not car.speed, dodge=dodge)


def attack(fight, rng):
    world = world_of(fight.board)
    who = fight.state.turn
    targets = [it.name for it in (*world.vehicles, *world.people, *world.mines)]
    target = rng.choice(targets * 4 + list(world.layout.breakable)[:3])
    if fight.state.attacks and rng.random() < 0.4:
        who, target = fight.state.attacks[0].target, fight.state.attacks[0].by
    options = attack_options(fight.board, who, target) if who in fight.state.names else ()
    ready = [option.action for option in options if not option.refusal]
    action = rng.choice(ready) if ready else FireAt(who, target, "0")
    if rng.random() < 0.3:
        bearing = (fight.pose(fight.state.turn).heading + rng.randrange(360)) % 360
        action = replace(action, evade=1, shift=Shift(bearing, rng.randint(1, 15)), raked=True)
    return action


def played(fight, action, rng, *, saving=False):
    """The fight after the action, or None if it is refused, which it must be before any die."""
    fight = fight.begin(action)
    if fight.preview.refusal:
        return None
    while needs := fight.preview.needs:
        if saving:
            assert read_fight(fight_json(fight), known=fight.editions).preview.lines == fight.preview.lines
        if isinstance(needs, Question):
            fight = fight.spend(rng.randint(0, needs.most.dice))
        else:
            fight = fight.enter(*(rng.randint(1, 6) for _ in range(needs.dice)))
        assert not fight.preview.refusal, f"{action} was refused after dice: {fight.preview}"
    return fight.apply()


def check_plan(fight, drive, after):
    """A plan foresees a refusal, and the end of a drive that nothing upsets."""
    plan = plan_drive(fight.board, drive)
    if drive.dodge:
        return
    assert bool(plan.refusal) == (after is None), f"{drive}: {plan.refusal}"
    if after and not (plan.hit or plan.crosses) and all(risk.chances[0] == 1 for risk in plan.risks):
        calm = not after.car(drive.car).state.motion.blowouts and not after.state.arena.move.reversing
        sure = all(risk.difficulty <= risk.most.drive for risk in plan.risks)
        if calm and sure and not after.board.token(drive.car).left:
            assert pose_of(after.pose(drive.car)) == plan.end


def check_questions(fight, rng):
    name = fight.state.turn
    board = fight.board
    assert all(abs(it.bearing) <= 180 for it in sightings(board, name))
    if not board.on_foot(name) and not plan_drive(board, Drive(name)).refusal:
        point = ahead(pose_of(fight.pose(name)).center, rng.randrange(360), rng.randrange(100))
        wanted = Drive(name, rng.randrange(99), rng.choice(list(board.edition.maneuvers.kinds)), 170, skid=30)
        for drive in drive_to(board, name, point, stop=rng.random() < 0.5), nearest_legal(board, wanted):
            assert not plan_drive(board, drive).refusal, f"{drive}: {plan_drive(board, drive).refusal}"


def random_fight(edition, seed, scenario=None, steps=60):
    rng = random.Random(seed)
    scenario = scenario or rng.choice([YARD, YARD, YARD, *edition.scenarios.values()])
    scenario = replace(scenario, budget=None)
    cars = rng.choices(list(edition.cars), k=rng.randint(scenario.least_cars, len(scenario.starts)))
    fight = played(open_arena(edition, scenario, cars), actions.Start(), rng)
    save_at = rng.randrange(steps)
    for step in range(steps):
        if fight.state.over:
            break
        action = choose(fight, rng)
        after = played(fight, action, rng, saving=step == save_at)
        if isinstance(action, Drive):
            check_plan(fight, action, after)
        assert after or not isinstance(action, actions.NextTurn | actions.SettleDue), f"{action} was refused"
        if after:
            check_space(fight.board, after.board)
            assert after.undo().state == fight.state
            assert after.undo().redo().state == after.state
            fight = after
            if not step % 10:
                check_questions(fight, rng)
    assert read_fight(fight_json(fight), known=fight.editions).state == fight.state
    return fight
