"""An action under way. It is run again from its start whenever a roll or a choice is given."""

from dataclasses import dataclass
from typing import NamedTuple

from ballistic.combat.chain import Caution, Question, Report, Scene
from ballistic.core.dice import Request, follow
from ballistic.core.errors import BallisticError
from ballistic.core.work import relay
from ballistic.fight.action import Action
from ballistic.fight.board import Board
from ballistic.fight.leavings import resolve
from ballistic.fight.log import Line, line_of
from ballistic.fight.rolls import Given, Script
from ballistic.fight.summary import summary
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
    script, title = Script(pending.given), "This action"
    lines: list[Line] = []

    def note_rolls() -> None:
        noted = sum(line.roll is not None for line in lines)
        lines.extend(Line(roll=given) for given in pending.given[noted : script.used])

    def note(report: Report) -> list[Report]:
        note_rolls()
        # One rule may be met at two stages of an action, but it is overruled once.
        if not (isinstance(report.detail, Caution) and line_of(report) in lines):
            lines.append(line_of(report))
        return [report]

    try:
        title = pending.action.title(board)
        scene = Scene(script, script, board.road, pending.overruled)
        chain = follow(relay(resolve(pending.action, board, scene), note))
        if chain.result:
            check_board(chain.result, board.state)
    except BallisticError as error:
        note_rolls()
        return Preview(title, tuple(lines), pending.given[: script.used], refusal=error)
    note_rolls()
    assert isinstance(chain.needs, Request | Question | None)
    result = summary(board, chain.result, chain.events) if chain.result else ""
    used = pending.given[: script.used]
    return Preview(title, tuple(lines), used, script.partial, chain.needs, after=chain.result, summary=result)
