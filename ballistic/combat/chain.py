"""What a procedure asks of its caller, and what it tells it.

A procedure is a generator. It yields a `Report` for each thing that happens, and returns the new state. Rolls come from
`Dice`, and a driver's choice of handling dice from `Choices`. When either runs out, `run` says what is wanted; run the
procedure again with more, and it goes further.
"""

from abc import ABC, abstractmethod
from collections.abc import Generator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, NamedTuple, TypeVar

from ballistic.core.dice import Dice, Request, RollNeeded
from ballistic.core.errors import BallisticError
from ballistic.core.working import Step, Working
from ballistic.driving.checks import Attempt, Check
from ballistic.driving.conditions import Conditions

if TYPE_CHECKING:
    from ballistic.combat.car import Combatant

T = TypeVar("T")


class Report(NamedTuple):
    """One thing that happened, and the `car` that it happened to as it then stood. `detail` is a driving event."""

    step: Step
    car: "Combatant | None" = None
    working: Working[int] | None = None
    detail: object = None


Procedure = Generator[Report, None, T]


def say(
    text: str, rule: str, *rulings: str, car: "Combatant | None" = None, working: Working[int] | None = None
) -> Report:
    return Report(Step(text, rule, rulings), car, working)


class Question(NamedTuple):
    """How many handling dice does this car spend on this check? `most` is the attempt with all that it has left."""

    car: str
    check: Check
    most: Attempt

    def __str__(self) -> str:
        return f"choose up to {self.most.dice} handling dice for {self.car}: {self.check.name}"


class ChoiceNeeded(BallisticError):
    def __init__(self, question: Question) -> None:
        super().__init__(str(question))
        self.question = question


class Choices(ABC):
    @abstractmethod
    def handling_dice(self, question: Question) -> int: ...


class AllIn(Choices):
    """Spends every die that is left."""

    def handling_dice(self, question: Question) -> int:
        return question.most.dice


class Scene(NamedTuple):
    """Where rolls and choices come from, and the night, weather and terrain."""

    dice: Dice
    choices: Choices
    road: Conditions = Conditions()


@dataclass(frozen=True)
class Progress(Generic[T]):
    """What has happened so far, and either what it `needs` next or its `result`."""

    reports: tuple[Report, ...]
    needs: Request | Question | None
    result: T | None


def run(procedure: Procedure[T]) -> Progress[T]:
    reports: list[Report] = []
    try:
        while True:
            reports.append(next(procedure))
    except StopIteration as end:
        return Progress(tuple(reports), None, end.value)
    except RollNeeded as waiting:
        return Progress(tuple(reports), waiting.request, None)
    except ChoiceNeeded as waiting:
        return Progress(tuple(reports), waiting.question, None)
