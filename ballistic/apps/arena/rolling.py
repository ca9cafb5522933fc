"""Playing an action through in one pass, with each roll and choice made as it comes up."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from ballistic.arena.actions import FireAt
from ballistic.combat.chain import Question, Scene
from ballistic.combat.volley import DEFLECTING
from ballistic.core.dice import FACES, Request, Roll, follow
from ballistic.core.errors import InputError
from ballistic.driving.evasion import EVADING
from ballistic.fight.action import Action
from ballistic.fight.board import Board
from ballistic.fight.fight import Fight
from ballistic.fight.pending import play_step
from ballistic.fight.rolls import Given, Script, asking

# Each gives None where a person must answer. A roll is asked for with the name of whoever makes it.
Spend = Callable[[Question], int | None]
Faces = Callable[[Request, str], tuple[int, ...] | None]


class _Answering(Script):
    """Whoever acts rolls the dice, and then whoever last faced a check.

    A target rolls to evade and to deflect, and anyone makes a roll that is in their name, such as for reflexes.
    """

    def __init__(self, given: tuple[Given, ...], action: Action, board: Board, spend: Spend, faces: Faces) -> None:
        super().__init__(given)
        self.spend = spend
        self.faces = faces
        self.names = board.state.names
        self.roller = actor_of(action, board)
        self.target = action.target if isinstance(action, FireAt) and action.target in self.names else ""

    def handling_dice(self, question: Question) -> int:
        self.roller = question.car
        if self.used == len(self.given) and (dice := self.spend(question)) is not None:
            self.given += (Given(asking(question), "chosen", value=dice),)
        return super().handling_dice(question)

    def _roll(self, request: Request) -> Roll:
        if self.used == len(self.given) and (faces := self.faces(request, self._whose(request))):
            self.given += (Given(asking(request), "generated", faces),)
        return super()._roll(request)

    def _whose(self, request: Request) -> str:
        if self.target and request.purpose.startswith((DEFLECTING, EVADING)):
            return self.target
        return next((name for name in self.names if request.purpose.startswith(f"{name}'s ")), self.roller)


def actor_of(action: Action, board: Board) -> str:
    """The car or person that it names, or else whoever's turn it is."""
    name = getattr(action, "who", getattr(action, "car", ""))
    return name if name in board.state.names else board.state.turn


def answered(fight: Fight, spend: Spend, faces: Faces) -> Fight:
    """With as many more answers to the pending action as these can give."""
    pending = fight.pending
    assert pending
    if fight.preview.partial or not fight.preview.needs:
        return fight
    given = fight.preview.given
    script = _Answering(given, pending.action, fight.board, spend, faces)
    # The preview will come to the same refusal, and show it.
    with suppress(InputError):
        follow(play_step(pending.action, fight.board, Scene(script, script, fight.board.road, pending.overruled)))
    return fight if script.given == given else replace(fight, pending=replace(pending, given=script.given))


def roller_of(fight: Fight) -> str:
    """Who makes the roll that the pending action needs. Nobody else can finish one that has been begun."""
    rollers = [""]
    answered(fight, lambda _: None, lambda _, name: rollers.append(name))
    return rollers[-1]


def if_all_goes_well(action: Action, board: Board, spend: Callable[[Question], int]) -> Board | None:
    """The position after it if each check rolls sixes and every other roll ones. There is none if it is refused."""
    face = FACES[0]

    def spent(question: Question) -> int:
        nonlocal face
        face = FACES[-1]
        return spend(question)

    def faces(request: Request, _: str) -> tuple[int, ...]:
        nonlocal face
        rolled = (face,) * request.dice
        face = FACES[0]
        return rolled

    script = _Answering((), action, board, spent, faces)
    try:
        return follow(play_step(action, board, Scene(script, script, board.road))).result
    except InputError:
        return None
