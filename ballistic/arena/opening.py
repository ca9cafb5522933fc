"""Opening a fight on a scenario."""

from collections.abc import Iterable

from ballistic.arena import placing
from ballistic.arena.measuring import Pose
from ballistic.arena.world import position_of
from ballistic.combat.chain import AllIn, Scene
from ballistic.combat.dropped import Patch
from ballistic.core.dice import RealDice
from ballistic.core.edition import Edition
from ballistic.core.frozen import replace
from ballistic.core.tables.scenarios import Scenario
from ballistic.core.work import finish
from ballistic.fight.fight import Fight
from ballistic.fight.positions import Arena, Token
from ballistic.fight.setting_up import AddWalker
from ballistic.fight.state import Laid
from ballistic.fight.validation import check_board
from ballistic.garage.car import Car


def open_arena(edition: Edition, scenario: Scenario | str = "duel", cars: Iterable[Car | str] = ()) -> Fight:
    """A fight that is ready for `Start`, with those designs or samples on the scenario's starts, in order.

    The scenario's switches take the place of the edition's.
    """
    if isinstance(scenario, str):
        scenario = edition.scenarios.pick("scenario", scenario)
    fight = Fight.new(edition.with_switches(scenario.switches))
    plan = scenario.map
    state = replace(fight.state, night=scenario.night, weather=scenario.weather, terrain=plan.terrain)
    board = fight.board.with_state(replace(state, arena=Arena(scenario)))
    for load in plan.dropped:
        board = board.with_laid((*board.state.laid, Laid(Patch(load.load, load.modifiers), "")))
        board = placing.with_lie(board, len(board.state.laid) - 1, Pose(load.x, load.y, load.heading))
    for person in plan.pedestrians:
        joining = AddWalker(person.name, person.weapon, person.small_arms, person.spare_loads)
        board = finish(joining.play(board, Scene(RealDice(), AllIn())))
        board = placing.with_newcomer(board, Token(board.state.walkers[-1].name, position_of((person.x, person.y))))
    check_board(board)
    fight = replace(fight, state=board.state)
    for car in cars:
        fight = fight.add(car)
    return fight
