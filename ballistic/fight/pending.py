"""An action under way. It is run again from its start whenever a roll or a choice is given."""

from dataclasses import dataclass
from typing import NamedTuple

from ballistic.combat.chain import Question, Report, Scene
from ballistic.core.dice import Request, follow
from ballistic.core.errors import BallisticError
from ballistic.core.work import relay
from ballistic.fight.action import Action
from ballistic.fight.board import Board
from ballistic.fight.log import Line, line_of
from ballistic.fight.rolls import Given, Script
from ballistic.fight.soundness import check_board


@dataclass(frozen=True)
class Pending:
    action: Action
    given: tuple[Given, ...] = ()
    overruled: bool = False


class Preview(NamedTuple):
    """How far an action gets. It has one of three: what it `needs` next, a `refusal`, or the board `after` it.

    `given` is the answers that it used, and `partial` the faces entered so far of the roll that it needs.
    """

    title: str
    lines: tuple[Line, ...]
    given: tuple[Given, ...]
    partial: Given | None = None
    needs: Request | Question | None = None
    refusal: BallisticError | None = None
    after: Board | None = None

    def __str__(self) -> str:
        ending = f"Refused: {self.refusal}" if self.refusal else f"Next: {self.needs or 'apply'}"
        return "\n  ".join([self.title, *map(str, self.lines), ending])


def preview_of(pending: Pending, board: Board) -> Preview:
    script, lines, title = Script(pending.given), list[Line](), "This action"

    def note_rolls() -> None:
        noted = sum(line.roll is not None for line in lines)
        lines.extend(Line(roll=given) for given in pending.given[noted : script.used])

    def note(report: Report) -> list[Report]:
        note_rolls()
        lines.append(line_of(report))
        return []

    try:
        title = pending.action.title(board)
        progress = follow(relay(pending.action.play(board, Scene(script, script, board.road, pending.overruled)), note))
        if progress.result:
            check_board(progress.result, board.state)
    except BallisticError as error:
        note_rolls()
        return Preview(title, tuple(lines), pending.given[: script.used], refusal=error)
    note_rolls()
    used = pending.given[: script.used]
    assert isinstance(progress.needs, Request | Question | None)
    return Preview(title, tuple(lines), used, script.partial, progress.needs, after=progress.result)
