"""Each thing that the veteran can do, in a position that calls for it."""

from fractions import Fraction

from ballistic import Attempt, load_edition, parse_cars, success_chance
from ballistic.advice.drivers.playing import steps_of
from ballistic.advice.drivers.roster import DRIVERS, hint
from ballistic.advice.drivers.view import Evade, Threat
from ballistic.arena.actions import Drive, FireAt
from ballistic.arena.geometry import ahead
from ballistic.arena.measuring import zones
from ballistic.arena.options import option_for
from ballistic.arena.planning import plan_drive
from ballistic.arena.world import world_of
from ballistic.combat.chain import Question
from ballistic.driving.conditions import Conditions
from ballistic.driving.maneuvers import Maneuver, plan_maneuver
from ballistic.fight.actions import Drop, Override
from tests.arena.table import play, table
from tests.support import EXAMPLE_RULES


def car(edition, text):
    return parse_cars(f"format: 1\nname: Test\nbody: sedan\npowerplant: large\n{text}", "car.yaml", edition)[0]


def turn_of(fight, seed=0):
    """The moves of A's turn, and the board after them, against a car that does nothing."""
    moves = []
    for move, board in steps_of(fight.board, {"A": DRIVERS["veteran"], "B": lambda view: None}, seed):
        moves.append(move)
        if board.state.turn != "A" or board.state.over:
            break
    return moves, board


def done(fight, kind):
    return [move for move in turn_of(fight)[0] if isinstance(move.action, kind)]


def test_the_chance_that_it_quotes_is_the_rules_own():
    fight = table((100, 100, 0, 40), (100, 300, 180, 0), cars=("coyote", "skeeter"))
    shot = done(fight, FireAt)[0]
    for move in turn_of(fight)[0]:
        if move == shot:
            break
        fight = play(fight, move.action)
    needs = option_for(fight.board, shot.action).salvos[0].needs
    assert f"hit {float(Fraction(sum(face >= needs for face in range(1, 7)), 6)):.0%} of the time" in shot.why


def test_it_keeps_its_weak_side_from_a_gun(edition):
    def times_shown(weak):
        """The left side, to a well-armed car that is parked at each point of the compass."""
        armor = {side: "6 steel" for side in ("front", "rear", "left", "right") if side != weak}
        mine = car(edition, f"armor: {armor}\ninterior: {{item: lmg, rof: 6, ammo: 200}}")
        shown = 0
        for bearing in range(0, 360, 30):
            x, y = map(round, ahead((200, 200), bearing, 130))
            poses = world_of(turn_of(table((200, 200, 0, 30), (x, y, 0, 0), cars=(mine, "paladin")))[1]).poses
            shown += "left" in zones(poses["A"], poses["B"].center, edition)
        return shown

    assert 2 * times_shown("left") < times_shown("right")


def test_it_spends_the_dice_that_a_check_needs_and_keeps_the_rest(edition):
    board = table((100, 100, 0, 60)).board

    def spends(speed, angle):
        check = plan_maneuver(Maneuver("bend", angle), speed, 2, Conditions(), edition).check
        dice = hint(board, "A", Question("A", check, Attempt(6, 2))).answer
        assert success_chance(check, Attempt(dice, 2), edition) > 0.9
        return dice

    assert 0 < spends(40, 45) < spends(60, 60) < 6


def test_it_evades_a_shot_that_it_cannot_answer():
    board = table((100, 100, 0, 40), (100, 200, 0, 40), cars=("typhoon", "skeeter")).board
    gun = str(board.car("A").numbers("gun")[0])
    assert hint(board, "B", Threat(FireAt("A", "B", gun))).answer.dice > 0


def test_it_shifts_out_of_a_flame_and_out_of_a_rams_path():
    fight = table((100, 100, 0, 30), (100, 135, 90, 40), cars=("firebug", "skeeter"))
    flame = FireAt("A", "B", "flamethrower")
    shift = hint(fight.board, "B", Threat(flame)).answer.shift
    assert play(fight, flame).car("B").state.fires
    assert not play(fight, FireAt("A", "B", "flamethrower", evade=1, shift=shift)).car("B").state.fires
    dodge = hint(fight.board, "B", Threat(Drive("A"))).answer
    assert isinstance(dodge, Evade) and plan_drive(fight.board, Drive("A")).hit.target == "B"
    assert play(fight, Drive("A", dodge=dodge.shift)).car("B").state.hull == fight.car("B").state.hull


def test_it_counter_attacks():
    fight = table((100, 100, 0, 0), (100, 200, 180, 0), cars=("skeeter", "typhoon"))
    fight = play(fight, FireAt("A", "B", "lmg"))
    answer = hint(fight.board, "B").answer
    assert (answer.who, answer.target) == ("B", "A")
    assert play(fight, answer).car("B").state.reaction == "counter-attack"


def test_it_rams_with_a_ram_bumper_but_not_at_the_cost_of_its_driver(edition):
    def rams(gear):
        mine = car(edition, f"armor: {{front: 4 steel}}\n{gear}")
        fight = table((100, 100, 0, 60), (100, 170, 90, 0), cars=(mine, "skeeter"))
        moves, board = turn_of(fight if gear else fight.do(Override("A", "crew.1.wounds", "4")))
        hit = board.car("B").state.hull < fight.car("B").state.hull
        assert hit == any("A ram should" in move.why for move in moves)
        return hit

    assert rams("extras: [ram-bumper, driver-safety-seat]")
    assert not rams("")


def test_it_does_not_ram_where_the_blow_would_come_through_its_own_door():
    fight = table((143, 165, 167, 60), (163, 122, 55, 0), drive=2)
    assert plan_drive(fight.board, Drive("A")).hit.facings == ("left", "left")
    hit = plan_drive(fight.board, done(fight, Drive)[0].action).hit
    assert not hit or hit.facings[0] == "front"


def test_it_drops_a_mine_only_for_a_car_that_is_following():
    def drops(heading):
        fight = table((100, 150, 0, 60), (100, 150 - 20, heading, 100), cars=("pioneer", "pioneer"))
        return isinstance(hint(play(fight, Drive("A")).board, "A").answer, Drop)

    assert drops(0) and not drops(180)


def test_it_fires_a_weapon_that_a_house_rule_adds():
    edition = load_edition(rules=EXAMPLE_RULES)
    mine = car(edition, "interior: {item: scrap-cannon, rof: 2, ammo: 50}")
    [shot] = done(table((100, 100, 0, 30), (100, 250, 90, 0), cars=(mine, "skeeter"), edition=edition), FireAt)
    assert "Scrap" in shot.why
