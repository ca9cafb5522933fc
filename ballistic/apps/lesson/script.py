"""The guided duel's script: whose turn each beat is, and what it lets the learner do. The fight engine does the rest.

The engine leaves positions on the table, so the script says what each car can reach. Its speeds and angles only set
the scene.
"""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import NamedTuple

from ballistic.combat.ability import acceleration_of
from ballistic.fight.action import Action
from ballistic.fight.board import Board
from ballistic.fight.rams import Ram
from ballistic.fight.weapons import Shoot
from ballistic.fight.wheel import FaceHazard, SetSpeed, Steer

YOU, RIVAL = "Firebug", "Skeeter"
CRUISING = {YOU: 30, RIVAL: 20}
LESSONS = ("Move", "Bend", "Shoot", "Deflect", "Fail a check", "Ram", "Finish it")
MOVE, BEND, SHOOT, DEFLECT, FAIL, RAM, FINISH = range(len(LESSONS))
LAST_ROUNDS = 5
_FEET = 40

Offer = Mapping[str, Action]


class Beat(NamedTuple):
    """`offer` gives the actions by key. A beat that `teaches` is worth fresh cars if these two cannot play it.

    An `unseen` beat is played without the learner, and a `rolled` one is shown with its dice already rolled.
    """

    lesson: int
    car: str
    offer: Callable[[Board], Offer]
    teaches: bool = False
    unseen: bool = False
    rolled: bool = False


def _gun(board: Board, name: str, target: str, *sides: str) -> dict[str, Shoot]:
    guns = board.car(name).numbers("gun")
    return {side: Shoot(name, str(guns[0]), target=target, side=side, feet=_FEET) for side in sides if guns}


def _gain(board: Board, name: str) -> int:
    return acceleration_of(board.car(name), board.road, board.edition).total


def speeds(board: Board) -> Offer:
    now, gain = board.car(YOU).speed, _gain(board, YOU)
    return {f"mph{speed}": SetSpeed(YOU, speed) for speed in (now, now + gain // 2, now + gain) if speed}


def get_going(board: Board) -> Offer:
    return speeds(board) if board.car(YOU).speed < CRUISING[YOU] else {}


def keep_up(board: Board) -> Offer:
    now = board.car(RIVAL).speed
    wanted = min(now + _gain(board, RIVAL), CRUISING[RIVAL])
    return {"go": SetSpeed(RIVAL, wanted)} if wanted > now else {}


def bends(board: Board) -> Offer:
    return {f"bend{angle}": Steer(YOU, "bend", angle) for angle in (30, 60, 75)}


def shots(board: Board) -> Offer:
    """The side is the easy shot. Concealing it leaves the learner something to roll."""
    clear = _gun(board, YOU, RIVAL, "front", "left", "rear")
    return {side: replace(shot, concealed=side == "left") for side, shot in clear.items()}


def under_fire(board: Board) -> Offer:
    return _gun(board, RIVAL, YOU, "front", "left", "rear")


def pothole(board: Board) -> Offer:
    ways: Offer = {
        "through": FaceHazard(YOU, "pothole"),
        "shunt": Steer(YOU, "shunt"),
        "swerve": Steer(YOU, "swerve", 45),
    }
    return ways if board.car(YOU).speed else {}


def rival_crashes(board: Board) -> Offer:
    """So that a learner who kept control still sees a crash."""
    return {} if board.car(YOU).state.tables_rolled else {"watch": FaceHazard(RIVAL, "pothole")}


def rams(board: Board) -> Offer:
    speed = board.car(YOU).speed
    kinds = ["head-on", "t-bone", "rear-end"] if speed > board.car(RIVAL).speed else ["head-on", "t-bone"]
    return {kind: Ram(YOU, RIVAL, kind) for kind in kinds if speed}


def attacks(board: Board) -> Offer:
    return {**_gun(board, YOU, RIVAL, "front", "left"), **dict(list(rams(board).items())[:2])}


def return_fire(board: Board) -> Offer:
    """The rival circles, and so spreads its fire. A learner who keeps to one side should break through first."""
    return _gun(board, RIVAL, YOU, ("left", "rear", "front")[board.state.round % 3])


def _round(lesson: int, offer: Callable[[Board], Offer], speed: Callable[[Board], Offer] = get_going) -> list[Beat]:
    return [
        Beat(lesson, YOU, speed),
        Beat(lesson, YOU, offer, teaches=lesson != FINISH),
        Beat(lesson, RIVAL, keep_up, unseen=True),
    ]


SCRIPT = (
    *_round(MOVE, speeds)[1:],
    *_round(BEND, bends),
    *_round(SHOOT, shots),
    Beat(DEFLECT, RIVAL, under_fire, teaches=True),
    *_round(FAIL, pothole),
    Beat(FAIL, RIVAL, rival_crashes),
    *_round(RAM, rams, speeds),
    *[*_round(FINISH, attacks), Beat(FINISH, RIVAL, return_fire, rolled=True)] * LAST_ROUNDS,
)
