"""What a driver is shown, and what it answers."""

from collections.abc import Callable
from typing import NamedTuple

from ballistic.arena.actions import Drive, FireAt, Shift
from ballistic.arena.goals import in_the_running
from ballistic.arena.measuring import Pose
from ballistic.arena.world import world_of
from ballistic.combat.car import Combatant
from ballistic.combat.chain import Question
from ballistic.core.frozen import replace
from ballistic.fight.action import Action
from ballistic.fight.board import Board
from ballistic.fight.state import Attacked


class Threat(NamedTuple):
    """An attack or a ram that has been declared, and has not yet been rolled."""

    action: FireAt | Drive


class Evade(NamedTuple):
    """Handling dice to spend against a `Threat`. Against a flame or a ram only the `shift` helps."""

    dice: int = 1
    shift: Shift | None = None


class Choice(NamedTuple):
    """An `answer` of None passes: it ends the turn, neither evades nor counter-attacks, or spends every die."""

    answer: Action | Evade | int | None = None
    why: str = ""


Asked = Question | Threat | Attacked | None


class View(NamedTuple):
    """The table as the car or pedestrian `me` sees it, and what is `asked` of it.

    None asks for the next action of its turn, a `Question` for handling dice, a `Threat` for an `Evade`, and `Attacked`
    for a counter-attack. During a `Question`, the board is as it was when the action began.
    """

    board: Board
    me: str
    asked: Asked = None

    @property
    def on_foot(self) -> bool:
        return self.board.on_foot(self.me) is not None

    @property
    def car(self) -> Combatant:
        return self.board.car(self.me)

    @property
    def pose(self) -> Pose:
        return self.pose_of(self.me)

    def pose_of(self, name: str) -> Pose:
        return world_of(self.board).poses[name]

    @property
    def enemies(self) -> list[str]:
        """The other side's cars that are still in the running, nearest first. In a chase, hunters are on one side."""
        board = self.board
        side = board.side_of(self.me)
        names = [car.name for car in board.state.cars if car.name != side and in_the_running(board, car.name)]
        if board.arena.scenario.goal == "chase" and not board.on_foot(side):
            names = [name for name in names if board.token(name).runner != board.token(side).runner]
        if len(names) > 1:
            poses = world_of(board).poses
            x, y, _ = poses[self.me]
            names.sort(key=lambda name: round((poses[name].x - x) ** 2 + (poses[name].y - y) ** 2, 4))
        return names


Driver = Callable[[View], Choice | None]


def view_of(board: Board, name: str, asked: Asked = None) -> View:
    """A board holds no dice. Its one secret is whether a ram's charge is armed."""
    for car in board.state.cars:
        if any(part.armed for part in car.state.parts) and car.name != board.side_of(name):
            parts = tuple(replace(part, armed=False) for part in car.state.parts)
            board = board.with_entrant(replace(car, state=replace(car.state, parts=parts)))
    return View(board, name, asked)
