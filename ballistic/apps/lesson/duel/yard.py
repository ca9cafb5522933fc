"""Where the first duel is fought, and who is in it."""

from dataclasses import replace

from ballistic.arena.actions import Seat
from ballistic.arena.opening import open_arena
from ballistic.core.dice import FACES, RandomDice, Request
from ballistic.core.edition import Edition
from ballistic.core.tables.scenarios import Block, Map, Paint, Scenario, StartingPlace
from ballistic.fight.actions import Start
from ballistic.fight.board import Board
from ballistic.fight.fight import Fight

# The learner has open ground for the first turns, and the rookie has to come round the block.
YARD = Scenario(
    name="The practice yard",
    summary="Two cars, one block, and room to turn.",
    cars=("firebug", "skeeter"),
    rounds=15,
    starts=(StartingPlace(x=24, y=40, heading=90, speed=30), StartingPlace(x=352, y=224, heading=270, speed=20)),
    map=Map(
        width=384,
        height=256,
        blocks=(Block(x=272, y=176, width=64, length=64),),
        paint=(
            Paint(points=((0, 56), (40, 56), (40, 24), (0, 24)), color="yellow"),
            Paint(points=((384, 240), (336, 240), (336, 208), (384, 208)), color="yellow"),
            Paint(points=((48, 40), (288, 40), (344, 96), (344, 192)), dashed=True),
            Paint(points=((328, 224), (96, 224), (40, 168), (40, 72)), dashed=True),
        ),
    ),
)


def new_duel(edition: Edition) -> Fight:
    """At the learner's first turn, with nothing before it to undo."""
    fight = open_arena(edition, YARD, YARD.cars)
    fight = fight.do(Seat(rival(fight.board), "rookie")).begin(Start())
    # Low reflex rolls, which put the learner first and earn no extra dice.
    for face in FACES[1], FACES[0]:
        if isinstance(request := fight.preview.needs, Request):
            fight = fight.enter(*[face] * request.dice)
    dice = RandomDice(0)
    while fight.preview.needs:
        fight = fight.roll(dice)
    return replace(fight.apply(), steps=(), done=0)


def learner(board: Board) -> str:
    return board.state.cars[0].name


def rival(board: Board) -> str:
    return board.state.cars[1].name


def main_gun(board: Board) -> int | None:
    """The place in the learner's sheet of the fixed gun that the lesson is about, while they have one."""
    car = board.car(learner(board))
    return next((number for number in car.numbers("gun") if not car.item(number).arc), None)
