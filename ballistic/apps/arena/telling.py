"""What has just been played, in words, with the computer's reasons."""

from collections.abc import Sequence
from typing import NamedTuple

from ballistic.apps.arena.rolling import actor_of
from ballistic.arena.actions import Drive, FireAt, Run
from ballistic.core.names import sentence, uncapitalized
from ballistic.fight import actions as do
from ballistic.fight.board import Board, item_number
from ballistic.fight.log import read_step

# These are plain enough from the screen, unless dice were rolled in them.
_ROUTINE = (do.SetSpeed, do.NextTurn, do.Start)
_BENDS = "bends "
_STRAIGHT = "drives straight on"


class Deed(NamedTuple):
    """An action, the position that it was chosen in, and a driver's reason for it."""

    action: do.Action
    board: Board
    why: str


def account(deeds: Sequence[Deed], subject: str = "") -> str:
    """What one driver does, as a sentence, and then the reason that matters most: the move's, if it has one."""
    board = deeds[0].board
    steers = any(isinstance(it.action, Drive) and (it.action.kind or it.action.reverse) for it in deeds)
    phrases: list[str] = []
    for phrase in filter(None, map(_phrase, deeds)):
        if phrases and phrase.startswith(_BENDS) and phrases[-1].startswith(_BENDS):
            phrases[-1] += f" then {phrase.removeprefix(_BENDS)}"
        elif phrase.startswith(_BENDS) or not (phrase in phrases or (steers and phrase == _STRAIGHT)):
            phrases.append(phrase)
    told = sentence(subject or actor_of(deeds[0].action, board), phrases or ["ends its turn"])
    order = (Drive | Run), (FireAt | do.Drop), do.SetSpeed, do.Action
    why = next((it.why for kinds in order for it in deeds if it.why and isinstance(it.action, kinds)), "")
    return f"{told} {why}".strip()


def news_of(step: str, action: do.Action | None, *, by_computer: bool) -> str:
    """What came of a step. The computer has already said how it drove, so that is news only if it went wrong."""
    logged = read_step(step)
    rolled = any(line.roll and line.roll.source != "chosen" for line in logged.lines)
    if by_computer and isinstance(action, Drive | Run):
        return logged.summary if _went_wrong(step) else ""
    return logged.summary if rolled or not isinstance(action, _ROUTINE) else ""


def _went_wrong(step: str) -> bool:
    """More was rolled than one check."""
    rolls = [line.roll.source for line in read_step(step).lines if line.roll]
    return bool(rolls) and rolls not in (["chosen"], ["chosen", "generated"])


def _phrase(deed: Deed) -> str:
    action, board, _ = deed
    match action:
        case do.SetSpeed(car=name, speed=int(speed)):
            now = board.car(name).speed
            return "" if speed == now else f"{'speeds up' if speed > now else 'slows'} to {speed} mph"
        case Drive(kind=""):
            return "backs up" if action.reverse else _STRAIGHT
        case Drive(kind="bend"):
            return f"{'backs up and ' if action.reverse else ''}{_BENDS}{action.angle}° {action.side}"
        case Drive():
            return f"makes a {uncapitalized(board.edition.maneuvers.kinds[action.kind].name)} to the {action.side}"
        case FireAt(who=who, hand=None) if who == board.state.turn:
            car = board.car(who)
            return f"fires its {car.item(item_number(car, action.weapon)).name} at {action.target}"
        case FireAt(who=who):
            return f"{'attacks' if who == board.state.turn else 'counter-attacks'} {action.target}"
        case do.NextTurn() if not board.on_foot(board.state.turn) and board.arena.move.left:
            return _STRAIGHT
        case do.NextTurn() | do.SettleDue():
            return ""
    # Most titles are a name and then what it does.
    title = action.title(board)
    name = actor_of(action, board)
    return title.removeprefix(f"{name} ") if title.startswith(f"{name} ") else f"sees to a job ({title})"
