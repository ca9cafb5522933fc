"""An action, and what it leaves on the road: debris, burning people, and blasts that may have caught someone."""

from collections.abc import Sequence
from dataclasses import replace

from ballistic.combat.chain import Procedure, Report, Scene
from ballistic.combat.dropped import Patch
from ballistic.combat.state import Fire
from ballistic.combat.volley import Blast
from ballistic.combat.wrecks import Debris
from ballistic.core import limits
from ballistic.fight.action import Action, watched
from ballistic.fight.board import Board
from ballistic.fight.state import Burst, Laid


def resolve(action: Action, before: Board, scene: Scene) -> Procedure[Board]:
    fresh = before if action.goes_on() else before.afresh()
    board, reports = yield from watched(action.play(fresh, scene), (Debris, Fire, Blast))
    for report in reports:
        if isinstance(report.detail, Debris):
            board = _with_debris(board)
        elif isinstance(report.detail, Fire):
            walker = board.walker(report.who)
            fire = replace(report.detail, number=max((old.number for old in walker.fires), default=0) + 1)
            board = board.with_walker(replace(walker, fires=(*walker.fires, fire)))
    if board.state.walkers and (blasts := _blasts(reports)):
        rolled = (it.who for it in reports if isinstance(it.detail, Blast) and it.detail.damage is not None)
        struck = tuple(dict.fromkeys(filter(board.on_foot, rolled)))
        bursts = (Burst(blast, action.author(before), struck) for blast in blasts)
        board = board.with_state(replace(board.state, bursts=(*board.state.bursts, *bursts)))
    return board


def _with_debris(board: Board) -> Board:
    loads = [key for key, load in board.edition.catalogue.loads.items() if load.hazard == "debris"]
    if not loads or not board.state.round or len(board.state.laid) >= limits.PARTS:
        return board
    return board.with_laid((*board.state.laid, Laid(Patch(loads[0]), board.state.turn)))


def _blasts(reports: Sequence[Report]) -> list[Blast]:
    """One for each weapon, with all the damage that it rolled."""
    rolls: dict[Blast, list[int]] = {}
    for blast in (report.detail for report in reports if isinstance(report.detail, Blast)):
        rolls.setdefault(replace(blast, damage=None), []).extend([] if blast.damage is None else [blast.damage])
    return [replace(blast, damage=sum(rolled) if rolled else None) for blast, rolled in rolls.items()]
