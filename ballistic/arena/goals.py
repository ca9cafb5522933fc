"""When a scenario is over, and who takes which place."""

from fractions import Fraction
from math import dist

from ballistic.arena.geometry import nearest
from ballistic.arena.shapes import outline
from ballistic.arena.world import pose_of
from ballistic.combat.chain import Caution, Procedure, Report, Scene
from ballistic.core.frozen import replace
from ballistic.core.working import Step
from ballistic.fight.board import Board, fighting
from ballistic.fight.ending import End

_PLACES = 3


def round_limit(board: Board) -> int:
    return board.arena.scenario.round_limit(board.edition)


def in_the_running(board: Board, name: str) -> bool:
    """A car whose crew has got out still counts, for as long as one of them could get back in."""
    car = board.car(name)
    outside = any(walker.car == name and walker.person.conscious for walker in board.state.walkers)
    return not board.token(name).left and (fighting(car) or (outside and not car.wrecked))


def has_finished(board: Board, name: str) -> bool:
    scenario = board.arena.scenario
    token = board.token(name)
    racing = scenario.goal == "laps" or token.runner
    return racing and token.gates == len(scenario.gates) * scenario.laps


def why_over(board: Board) -> str:
    """How the scenario has been decided, or nothing if it goes on. The round limit is a separate matter."""
    names = [car.name for car in board.state.cars]
    if finished := [name for name in names if has_finished(board, name)]:
        return f"{finished[0]} reaches the finish."
    running = [name for name in names if in_the_running(board, name)]
    if not running:
        return "No car is left in the fight."
    if board.arena.scenario.goal == "chase":
        sides = {board.token(name).runner for name in running}
        return "" if len(sides) > 1 else f"No car is left to {'give chase' if True in sides else 'make the run'}."
    return f"{running[0]} is the last car fighting." if len(running) == 1 < len(names) else ""


def standings(board: Board) -> list[list[str]]:
    """The cars from first to last, as things stand. Those that are level share a list."""
    scores = {car.name: _score(board, car.name) for car in board.state.cars}
    return [[name for name in scores if scores[name] == score] for score in sorted(set(scores.values()), reverse=True)]


def end_fight(board: Board, why: str, scene: Scene) -> Procedure[Board]:
    """With no `why`, time has run out. Cars that are level take no place, and a beaten car cannot win."""
    text = why or f"Round {round_limit(board)} was the last."
    step = Step(text, "prizes", ("goals" if why else "stalemate",))
    yield Report(step, detail=Caution(step))
    places: list[str] = []
    for level in standings(board):
        places += level if len(level) == 1 else [""] * len(level)
    if places[0] and not (has_finished(board, places[0]) or in_the_running(board, places[0])):
        places = []
    board = board.with_arena(replace(board.arena, timed_out=not why))
    return (yield from End(*places[:_PLACES]).play(board, scene))


def _score(board: Board, name: str) -> tuple[bool, bool, bool, int, float, Fraction, int]:
    """A finisher leads, then those still running: chasers first, racers by how far they have got, and all by hull."""
    scenario = board.arena.scenario
    token = board.token(name)
    car = board.car(name)
    gates = 0
    to_go = 0.0
    if scenario.goal == "laps":
        gates = token.gates
        center = pose_of(token.at).center
        to_go = round(dist(center, nearest(outline(scenario.gates[gates % len(scenario.gates)]), center)), 2)
    hull = Fraction(max(car.state.hull, 0), car.sheet.hp)
    # Chasers are often unharmed, and a tie would leave nobody the winner.
    caught = sum(board.token(it.name).runner and board.side_of(it.hit_by) == name for it in board.state.cars)
    return has_finished(board, name), in_the_running(board, name), not token.runner, gates, -to_go, hull, caught
