"""An action under way. It is run again from its start whenever a roll or a choice is given."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ballistic.combat.aftermath import Debris
from ballistic.combat.chain import Caution, Procedure, Question, Report, Scene
from ballistic.combat.dropped import Patch
from ballistic.combat.hits import AnyTarget, Thing
from ballistic.combat.outcome import deeds_of, outcome, subject_of
from ballistic.combat.state import Fire
from ballistic.combat.volley import Blast
from ballistic.core import limits
from ballistic.core.dice import Request, follow
from ballistic.core.errors import BallisticError
from ballistic.core.frozen import replace
from ballistic.core.names import sentence
from ballistic.core.work import relay
from ballistic.fight.action import Action, watched
from ballistic.fight.board import Board
from ballistic.fight.log import Line, line_of
from ballistic.fight.rolls import Given, Script
from ballistic.fight.state import Burst, Laid
from ballistic.fight.validation import check_board


@dataclass(frozen=True)
class Pending:
    action: Action
    given: tuple[Given, ...] = ()
    overruled: bool = False


class Preview(NamedTuple):
    """How far an action gets. It has one of three: what it `needs` next, a `refusal`, or the board `after` it.

    `given` is the answers that it used, and `partial` the faces entered so far of the roll that it needs.
    Once it is complete, `summary` says what happened.
    """

    title: str
    lines: tuple[Line, ...]
    given: tuple[Given, ...]
    partial: Given | None = None
    needs: Request | Question | None = None
    refusal: BallisticError | None = None
    after: Board | None = None
    summary: str = ""

    def __str__(self) -> str:
        ending = f"Refused: {self.refusal}" if self.refusal else f"Next: {self.needs or 'apply'}"
        return "\n  ".join([self.title, *map(str, self.lines), ending])


def preview_of(pending: Pending, board: Board) -> Preview:
    """Play the action as far as its answers go."""
    script = Script(pending.given)
    title = "This action"
    lines: list[Line] = []
    noted = 0

    def note_rolls() -> None:
        nonlocal noted
        lines.extend(Line(roll=given) for given in pending.given[noted : script.used])
        noted = script.used

    def note(report: Report) -> list[Report]:
        note_rolls()
        # One rule may be met at two stages of an action, but it is overruled once.
        if not (isinstance(report.detail, Caution) and line_of(report) in lines):
            lines.append(line_of(report))
        return [report]

    try:
        title = pending.action.title(board)
        scene = Scene(script, script, board.road, pending.overruled)
        chain = follow(relay(play_step(pending.action, board, scene), note))
        if chain.result:
            check_board(chain.result, board.state)
    except BallisticError as error:
        note_rolls()
        return Preview(title, tuple(lines), pending.given[: script.used], refusal=error)
    note_rolls()
    assert isinstance(chain.needs, Request | Question | None)
    result = _summary(board, chain.result, chain.events) if chain.result else ""
    used = pending.given[: script.used]
    return Preview(title, tuple(lines), used, script.partial, chain.needs, after=chain.result, summary=result)


def play_step(action: Action, board: Board, scene: Scene) -> Procedure[Board]:
    """One whole step of a fight, with no log."""
    if not board.state.arena:
        return resolve(action, board, scene)
    from ballistic.arena.steps import arena_step

    return arena_step(action, board, scene)


def resolve(action: Action, before: Board, scene: Scene) -> Procedure[Board]:
    """Play an action, and keep what it leaves: debris, burning people, and blasts that may have caught someone."""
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


def _summary(before: Board, after: Board, reports: Sequence[Report]) -> str:
    """A sentence for each car, person or object that an action touched, or else the last thing that was said."""
    subjects = [subject_of(report) for report in reports if report.gist]
    changed = [car.name for car in after.state.cars if car not in before.state.cars]
    changed += [walker.name for walker in after.state.walkers if walker not in before.state.walkers]
    struck = {report.detail.name: report.detail for report in reports if isinstance(report.detail, Thing)}
    sentences = []
    for name in filter(None, dict.fromkeys([*subjects, *changed, *struck])):
        if name in before.state.names and name in after.state.names:
            sentences.append(outcome(_target(before, name), _target(after, name), reports))
            continue
        deeds = deeds_of(name, reports)
        if thing := struck.get(name):
            deeds.append(f"has {thing.hp} HP left" if thing.hp else "is destroyed")
        sentences.append(sentence(name, deeds))
    cautions = dict.fromkeys(report.step.text for report in reports if isinstance(report.detail, Caution))
    said = [report.step.text for report in reports if report.step.text not in cautions]
    news = [text for text in sentences if text] or said[-1:] or ["Nothing comes of it."]
    return " ".join([*news, *cautions])


def _target(board: Board, name: str) -> AnyTarget:
    return board.walker(name).person if board.on_foot(name) else board.car(name)
