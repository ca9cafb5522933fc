"""The rolls and choices given to an action so far, and the script that feeds them back to it."""

from dataclasses import dataclass
from typing import Literal

from ballistic.combat.chain import Choices, Question
from ballistic.core.dice import FACES, ChoiceNeeded, Dice, Request, Roll, RollNeeded
from ballistic.core.names import capitalized
from ballistic.core.numbers import check_range

Source = Literal["real", "generated", "mixed", "chosen"]


@dataclass(frozen=True)
class Given:
    """The answer to what was `asked`: faces, or a `value` (a total, a count, or the handling dice chosen).

    A roll that was begun with real dice and finished for the player is `mixed`.
    """

    asked: str
    source: Source = "real"
    faces: tuple[int, ...] = ()
    value: int | None = None

    def __post_init__(self) -> None:
        for face in self.faces:
            check_range("a die", face, FACES[0], FACES[-1])

    def __str__(self) -> str:
        shown = ", ".join(map(str, self.faces)) or self.value
        return f"{capitalized(self.asked)}: {shown} ({self.source})"


class Script(Dice, Choices):
    """Each answer serves only the question that it was given for, so a corrected die drops whatever no longer fits."""

    def __init__(self, given: tuple[Given, ...]) -> None:
        super().__init__()
        self.given = given
        self.used = 0
        self.partial: Given | None = None

    def handling_dice(self, question: Question) -> int:
        given = self._next(asking(question))
        if not given or given.value is None or not 0 <= given.value <= question.most.dice:
            raise ChoiceNeeded(question)
        self.used += 1
        return given.value

    def _roll(self, request: Request) -> Roll:
        given = self._next(asking(request)) or Given("")
        if given.value is not None and given.value in request.possible:
            roll = Roll(request, (), given.value)
        elif len(given.faces) == request.dice:
            roll = Roll(request, given.faces, request.read(given.faces))
        else:
            self.partial = given if 0 < len(given.faces) < request.dice else None
            raise RollNeeded(request)
        self.used += 1
        return roll

    def _next(self, asked: str) -> Given | None:
        return next((given for given in self.given[self.used : self.used + 1] if given.asked == asked), None)


def asking(need: Request | Question) -> str:
    """The text by which a `Given` names what it answers."""
    return str(need) if isinstance(need, Request) else f"handling dice that {need.car} spends on {need.check.name}"
