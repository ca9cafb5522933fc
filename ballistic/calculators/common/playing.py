"""Running a fight's procedure on a few cars, people or objects, and telling how far it got."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple, TypeVar

from ballistic.calculators.kit import Line, Sum
from ballistic.combat.car import Combatant
from ballistic.combat.chain import Choices, Procedure, Question, Report, Scene
from ballistic.combat.hits import AnyTarget
from ballistic.combat.outcome import outcome, subject_of
from ballistic.core.dice import Dice, Request, follow
from ballistic.core.edition import Edition
from ballistic.core.numbers import percent
from ballistic.driving.checks import Attempt, Check, CheckResult, success_chance
from ballistic.driving.conditions import Conditions

Party = TypeVar("Party", bound=AnyTarget)


class Faced(NamedTuple):
    """A handling check that a car has met. It has no `result` until its dice are in."""

    car: str
    check: Check
    attempt: Attempt
    result: CheckResult | None = None


class UpTo(Choices):
    """Spends `most` dice on each check, or all that are left if those are fewer or there is no limit."""

    def __init__(self, most: int | None) -> None:
        self.most = most
        self.last: Faced | None = None

    def handling_dice(self, question: Question) -> int:
        dice = question.most.dice if self.most is None else min(self.most, question.most.dice)
        self.last = Faced(question.car, question.check, replace(question.most, dice=dice))
        return dice


@dataclass(frozen=True)
class Played:
    """A procedure as far as the dice have got. `results` is what it returned, if it `needs` no more."""

    reports: tuple[Report, ...]
    needs: Request | None
    results: tuple[object, ...]
    checks: tuple[Faced, ...]

    def now(self, before: Party) -> Party:
        seen = [*(each for report in self.reports for each in (report.car, report.detail)), *self.results]
        return next(
            (one for one in reversed(seen) if isinstance(one, type(before)) and one.name == before.name), before
        )

    def sentences(self, *parties: AnyTarget) -> list[str]:
        """What has happened to each, with a car's crew apart from the car so that the first can be a headline."""
        said = []
        for before in parties:
            after = self.now(before)
            own = whole = outcome(before, after, self.reports)
            if isinstance(before, Combatant) and isinstance(after, Combatant):
                own = outcome(before, after.with_state(replace(after.state, crew=before.state.crew)), self.reports)
            said += [own, whole.removeprefix(own).strip()]
        return [sentence for sentence in said if sentence]

    def asks(self, edition: Edition) -> str:
        """The next roll, with the odds if it is a check. It is "" at the end."""
        if not self.needs:
            return ""
        ask = f"Now roll {self.needs}."
        if self.reports and isinstance(last := self.reports[-1].detail, CheckResult) and last.crash:
            return f"{subject_of(self.reports[-1])} loses control. {ask}"
        if not self.checks or self.checks[-1].result:
            return ask
        car, check, attempt, _ = self.checks[-1]
        chance = percent(success_chance(check, attempt, edition))
        return f"{car} faces D{check.difficulty.total}, and will pass {chance} of the time. {ask}"

    def told(self, parties: Sequence[AnyTarget], edition: Edition, otherwise: str, *notes: str) -> tuple[str, str]:
        """A headline and its detail. The headline is `otherwise` if nothing has happened to any of the parties."""
        headline, *rest = self.sentences(*parties) or [otherwise]
        return headline, " ".join(filter(None, [*rest, *notes, self.asks(edition)]))

    def working(self) -> Iterator[Line]:
        for report in self.reports:
            yield report.step
            for faced in self.checks:
                if report.working is faced.check.difficulty:
                    yield Sum("Difficulty", faced.check.difficulty)


def play(
    procedure: Callable[[Scene], Procedure[object]], dice: Dice, road: Conditions | None = None, most: int | None = None
) -> Played:
    """Each driver spends up to `most` handling dice on a check."""
    spending = UpTo(most)
    chain = follow(procedure(Scene(dice, spending, road or Conditions())))
    checks = [
        Faced(subject_of(report), result.check, result.attempt, result)
        for report in chain.events
        if isinstance(result := report.detail, CheckResult)
    ]
    if spending.last and all(faced.check is not spending.last.check for faced in checks):
        checks.append(spending.last)
    assert chain.needs is None or isinstance(chain.needs, Request)
    results = chain.result if isinstance(chain.result, tuple) else (chain.result,)
    return Played(chain.events, chain.needs, results, tuple(checks))
