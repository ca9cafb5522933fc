"""Who goes first, and what a turn has room for."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ballistic.core.dice import FACES, Dice
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.numbers import check_range, counted
from ballistic.core.working import Step, Term, Working
from ballistic.driving.checks import check_drive


@dataclass(frozen=True)
class Reflexes:
    """A driver's roll for the game: `score` sets the turn order, and `bonus_dice` join the handling pool."""

    driver: str
    score: Working[int]
    bonus_dice: int

    @property
    def step(self) -> Step:
        earned = counted(self.bonus_dice, "extra handling die", "extra handling dice")
        roll, drive = (term.value for term in self.score.terms)
        text = f"{self.driver} rolls {roll} and adds Drive {drive}, for a score of {self.score.total}."
        return Step(f"{text} That earns {earned if self.bonus_dice else 'no extra dice'}.", "turn-order", ("reflex",))


@dataclass(frozen=True)
class RollOff:
    driver: str
    rolled: int

    @property
    def step(self) -> Step:
        return Step(f"{self.driver} rolls {self.rolled} to break the tie.", "turn-order", ("reflex",))


@dataclass(frozen=True)
class TurnOrder:
    drivers: tuple[str, ...]

    @property
    def step(self) -> Step:
        return Step(f"The turn order is {', '.join(self.drivers)}.", "turn-order")


def reflex_dice(rolled: int, drive: int, edition: Edition) -> int:
    """The handling dice that a reflex roll earns for the whole game."""
    check_drive(drive)
    reflex = edition.turn.reflex
    check_range("roll", rolled, reflex.roll.dice + reflex.roll.plus, reflex.roll.dice * FACES[-1] + reflex.roll.plus)
    return max(rolled + (drive if edition.switch("reflex") == "total" else 0) - reflex.dice_above, 0)


def roll_reflexes(driver: str, drive: int, dice: Dice, edition: Edition) -> Reflexes:
    check_drive(drive)
    rolled = dice.total(f"{driver}'s reflexes", edition.turn.reflex.roll)
    score = Working(Term("roll", rolled, "turn-order", ("reflex",)), Term("Drive", drive, "turn-order"))
    return Reflexes(driver, score, reflex_dice(rolled, drive, edition))


def turn_order(drivers: Mapping[str, int], dice: Dice, edition: Edition) -> Iterator[Reflexes | RollOff | TurnOrder]:
    """Roll for each driver, given as a name and a Drive skill, and roll off any ties. The last event is the order."""
    if not drivers:
        raise InputError("a turn order needs at least one driver", "drivers")
    scores: dict[str, list[int]] = {}
    for driver, drive in drivers.items():
        reflexes = roll_reflexes(driver, drive, dice, edition)
        scores[driver] = [reflexes.score.total]
        yield reflexes
    while tied := [driver for driver, score in scores.items() if list(scores.values()).count(score) > 1]:
        for driver in tied:
            scores[driver].append(dice.total(f"{driver}'s roll-off", 1))
            yield RollOff(driver, scores[driver][-1])
    yield TurnOrder(tuple(sorted(scores, key=lambda driver: scores[driver], reverse=True)))


def action_points(edition: Edition, *, stunned: bool = False) -> int:
    """The points that a character starts a turn with."""
    lost = edition.turn.points_lost_while_stunned if stunned else 0
    return max(edition.turn.action_points - lost, 0)
