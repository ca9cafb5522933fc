"""What a procedure asks of its caller, and what it tells it.

A procedure is a generator. It yields a `Report` for each thing that happens, and returns the new state. Rolls come from
`Dice`, and a driver's choice of handling dice from `Choices`. When either runs out, `core.dice.follow` says what is
wanted; run the procedure again with more, and it goes further.
"""

from abc import ABC, abstractmethod
from collections.abc import Generator, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple, TypeVar

from ballistic.core.dice import Decision, Dice
from ballistic.core.errors import Forbidden
from ballistic.core.working import Step, Working
from ballistic.driving.checks import Attempt, Check
from ballistic.driving.conditions import Conditions

if TYPE_CHECKING:
    from ballistic.combat.car import Combatant

T = TypeVar("T")
Told = Literal["always", "once", "if-last"]


class Report(NamedTuple):
    """One thing that happened, and the `car` that it happened to as it then stood. `detail` is a typed event.

    `gist` is its share of the sentence that sums up a result: what `who`, or else the car, does. It may be `told`
    only once however often it happens, or only if nothing comes after it.
    """

    step: Step
    car: "Combatant | None" = None
    working: Working[int] | None = None
    detail: object = None
    gist: str = ""
    who: str = ""
    told: Told = "always"


Procedure = Generator[Report, None, T]


def say(
    text: str,
    rule: str,
    *rulings: str,
    car: "Combatant | None" = None,
    working: Working[int] | None = None,
    detail: object = None,
    gist: str = "",
    who: str = "",
    told: Told = "always",
) -> Report:
    return Report(Step(text, rule, rulings), car, working, detail, gist, who, told)


@dataclass(frozen=True)
class Question(Decision):
    """How many handling dice does this car spend on this check? `most` is the attempt with all that it has left."""

    car: str
    check: Check
    most: Attempt

    def __str__(self) -> str:
        return f"choose up to {self.most.dice} handling dice for {self.car}: {self.check.name}"


class Choices(ABC):
    @abstractmethod
    def handling_dice(self, question: Question) -> int: ...


class AllIn(Choices):
    """Spends every die that is left."""

    def handling_dice(self, question: Question) -> int:
        return question.most.dice


class Scene(NamedTuple):
    """Where rolls and choices come from; the night, weather and terrain; and whether the referee has `overruled`."""

    dice: Dice
    choices: Choices
    road: Conditions = Conditions()
    overruled: bool = False


class Caution(NamedTuple):
    """The detail of a report that a result must repeat: a warning, an overruled rule, or why the fight ends."""

    step: Step


def forbid(reasons: Iterable[Step], scene: Scene) -> Procedure[None]:
    """Refuse for these reasons, if there are any, unless the referee overrules them."""
    reasons = list(dict.fromkeys(reasons))
    if reasons and not scene.overruled:
        raise Forbidden(" ".join(map(str, reasons)))
    for reason in reasons:
        step = Step(f"The referee overrules this: {reason}", reason.rule, reason.rulings)
        yield Report(step, detail=Caution(step))
