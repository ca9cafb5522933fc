"""The scenarios that ship: each is fair to begin, and simple steering reaches its goal with no override."""

from dataclasses import replace
from itertools import pairwise, permutations, product
from math import dist

import pytest

from ballistic.arena.actions import Drive
from ballistic.arena.geometry import ahead, bearing, crosses, turn_between
from ballistic.arena.goals import has_finished, in_the_running
from ballistic.arena.measuring import Pose, footprint, line_of_sight
from ballistic.arena.opening import open_arena
from ballistic.arena.options import attack_options, weapons_bearing
from ballistic.arena.planning import drive_to, nearest_legal
from ballistic.arena.shapes import layout_of
from ballistic.arena.world import pose_of
from ballistic.combat.chain import Question
from ballistic.core.dice import RandomDice
from ballistic.driving.distance import travel
from ballistic.fight.actions import NextTurn, SetSpeed, SettleDue, Start
from ballistic.garage.samples import sample_car
from ballistic.garage.sheet import sheet_of

SHIPPED = "duel", "four-corners", "gun-lap", "broken-bridge", "midnight-ford"
LAP = (270, 70), (322, 128), (270, 190), (114, 190), (62, 128), (100, 80)
RACE = *LAP, (240, 80), *LAP, (140, 76), (240, 80)
JUMP = (280, 104), (330, 108), (400, 126), (540, 128), (800, 112)
FORD = (280, 104), (360, 50), (480, 24), (560, 24), (582, 50), (596, 100), (800, 112)
RING = (140, 88), (244, 88), (260, 128), (244, 168), (140, 168), (124, 128)
# From each start, a way to where the others can be seen.
HUNTS = {
    "duel": [[(140, 70), (230, 70), (236, 128)], [(236, 128), (230, 70), (140, 70)]],
    "four-corners": [RING * 3, (RING[3:4] + RING[2::-1] + RING[:3:-1]) * 3, RING[4::-1] * 2, RING[1:] * 2],
    "midnight-ford": [[(160, 220), (160, 128), (340, 128)], [(224, 36), (224, 128), (40, 128)]],
}


def along(points, feet):
    for start, end in pairwise(points):
        if feet <= dist(start, end):
            return ahead(start, bearing(start, end), feet)
        feet -= dist(start, end)
    return points[-1]


class Game:
    """Plays a scenario on seeded dice. Nothing is ever overruled."""

    def __init__(self, edition, scenario, cars, routes, seed):
        self.dice = RandomDice(seed)
        self.fight = open_arena(edition, scenario, cars).do(Start(), rest=self.dice)
        self.names = [car.name for car in self.fight.state.cars]
        self.routes = {name: [self.pose(name).center, *way] for name, way in zip(self.names, routes, strict=False)}
        self.gone = dict.fromkeys(self.names, 0)

    def pose(self, name):
        return pose_of(self.fight.board.token(name).at)

    def do(self, action):
        """With every handling die that is on offer."""
        step = self.fight.begin(action)
        while needs := step.preview.needs:
            step = step.spend(needs.most.dice) if isinstance(needs, Question) else step.roll(self.dice)
        self.fight = step.apply()

    def attempt(self, action):
        if not self.fight.state.over and not self.fight.begin(action).preview.refusal:
            self.do(action)

    def set_speed(self, name, mph):
        car = self.fight.car(name)
        self.attempt(SetSpeed(name, max(car.speed - 25, min(mph, car.speed + car.sheet.acceleration))))

    def follow_route(self, name, mph):
        """Steer for the point of the route that is a little more than a move further on."""
        if name not in self.routes:
            return
        self.set_speed(name, mph)
        route = self.routes[name]
        here = self.pose(name).center
        near = range(self.gone[name], self.gone[name] + 160, 2)
        self.gone[name] = min(near, key=lambda feet: dist(along(route, feet), here))
        point = along(route, self.gone[name] + float(self.fight.state.arena.move.left) * 1.1 + 5)
        self.attempt(drive_to(self.fight.board, name, point))

    def hunt(self, name):
        """Follow the route until an enemy is in sight. Then crawl, face it and fire."""
        board = self.fight.board
        seen = [other for other in weapons_bearing(board, name) if other in self.names and in_the_running(board, other)]
        if not seen:
            self.follow_route(name, 30)
            return
        pose = self.pose(name)
        target = min(seen, key=lambda other: dist(pose.center, self.pose(other).center))
        self.set_speed(name, 30 if dist(pose.center, self.pose(target).center) > 80 else 10)
        turn = round(turn_between(pose.heading, bearing(pose.center, self.pose(target).center)))
        bend = Drive(name, kind="bend", angle=abs(turn), side="right" if turn > 0 else "left")
        self.attempt(nearest_legal(self.fight.board, bend) if turn else Drive(name))
        self.fire(name, target)

    def fire(self, name, target):
        for option in () if self.fight.state.over else attack_options(self.fight.board, name, target):
            self.attempt(option.action)

    def play(self, take_turn):
        while not self.fight.state.over:
            name = self.fight.state.turn
            while self.fight.state.due and not self.fight.state.over:
                self.do(SettleDue())
            if name in self.names and in_the_running(self.fight.board, name):
                take_turn(name)
                self.attempt(Drive(name))
            if not self.fight.state.over:
                self.do(NextTurn())
        return self.fight


def raced(edition, scenario, route, mph, seed=1):
    """The first car follows the route, and the second stays where it is."""
    scenario = edition.scenarios[scenario]
    parked = replace(scenario, starts=(scenario.starts[0], replace(scenario.starts[1], speed=0)))
    game = Game(edition, parked, scenario.cars[:2], [route], seed)
    fight = game.play(lambda name: game.follow_route(name, mph))
    return fight, has_finished(fight.board, game.names[0])


@pytest.mark.parametrize("key", SHIPPED)
def test_two_can_play_on_real_tables_with_cars_that_they_can_afford(edition, key):
    scenario = edition.scenarios[key]
    assert (scenario.least_cars, dict(scenario.switches)) == (2, {"evasion": "one-die"})
    # A table of 6 by 4 ft is 384 by 256 game feet.
    assert scenario.map.width <= (768 if scenario.goal == "chase" else 384)
    assert scenario.map.height <= 256
    costs = [sheet_of(sample_car(car, edition), edition).cost for car in scenario.cars]
    assert len(costs) == len(scenario.starts)
    assert scenario.budget is None or max(costs) <= scenario.budget


@pytest.mark.parametrize("key", SHIPPED)
def test_no_first_move_brings_an_enemy_on_its_start_into_sight(edition, key):
    scenario = edition.scenarios[key]
    walls = [solid.polygon for solid in layout_of(scenario.map, edition).solids]
    for (mover, car), (enemy, _) in permutations(zip(scenario.starts, scenario.cars, strict=True), 2):
        if scenario.goal == "chase" and mover.runner == enemy.runner:
            continue
        fastest = mover.speed + sheet_of(sample_car(car, edition), edition).acceleration
        move = float(travel(fastest, edition.speed.distance.scale, edition).feet)
        target = footprint(Pose(enemy.x, enemy.y, enemy.heading), edition)
        for turn, share in product(range(-100, 101, 10), (0, 0.5, 1)):
            eye = ahead((mover.x, mover.y), mover.heading + turn, move * share)
            if not any(crosses((mover.x, mover.y), eye, wall) for wall in walls):
                assert not line_of_sight(eye, target, walls), (car, turn, share)


def test_the_gun_lap_is_won_sooner_at_speed_and_not_at_all_at_a_crawl(edition):
    fast, medium, slow = (raced(edition, "gun-lap", RACE, mph) for mph in (50, 40, 30))
    assert (fast[1], medium[1], slow[1]) == (True, True, False)
    assert fast[0].state.round < medium[0].state.round
    assert fast[0].car("Stiletto").state.hull == fast[0].car("Stiletto").sheet.hp


def test_the_ramp_is_the_quick_way_over_the_river_but_only_from_60_mph(edition):
    jumped, short, forded = (
        raced(edition, "broken-bridge", route, mph) for route, mph in ((JUMP, 60), (JUMP, 50), (FORD, 40))
    )
    assert (jumped[1], short[1], forded[1]) == (True, False, True)
    assert jumped[0].state.round + 2 <= forded[0].state.round


def contested(edition, key, routes, mph, seed=1):
    """Two cars drive their routes, and fire whatever bears."""
    game = Game(edition, key, edition.scenarios[key].cars[:2], routes, seed)

    def take_turn(name):
        game.follow_route(name, mph)
        game.fire(name, next(other for other in game.names if other != name))

    return game.play(take_turn)


@pytest.mark.parametrize(
    ("key", "routes", "mph"),
    [("gun-lap", [RACE, ((240, 48), *RACE)], 50), ("broken-bridge", [JUMP, ((190, 48), *JUMP)], 60)],
)
def test_a_race_under_fire_is_decided_before_its_round_limit(edition, key, routes, mph):
    assert not contested(edition, key, routes, mph).state.arena.timed_out


@pytest.mark.parametrize(("key", "cars"), [("duel", 2), ("four-corners", 2), ("four-corners", 4), ("midnight-ford", 2)])
def test_a_fight_is_decided_before_its_round_limit(edition, key, cars):
    game = Game(edition, key, edition.scenarios[key].cars[:cars], HUNTS[key], seed=1)
    fight = game.play(game.hunt)
    assert not fight.state.arena.timed_out
    assert sum(in_the_running(fight.board, name) for name in game.names) == 1
