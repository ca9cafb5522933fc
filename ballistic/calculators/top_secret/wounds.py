"""What safety gear leaves of a crash's wounds."""

from ballistic.calculators.kit.answer import Answer, Sum
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Choice, Flag, Number
from ballistic.companions.top_secret.checks import LARGEST
from ballistic.companions.top_secret.crashes import wounds_taken
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted


def _solve(edition: Edition, wounds: int, location: str, **gear: bool) -> Answer:
    left = wounds_taken(wounds, int(location), edition, **gear)
    return Answer(
        f"{counted(left.taken, 'wound')} taken" if left.taken else "No wounds",
        f"Safety gear saves {wounds - left.taken} of the {wounds} to location {location}.",
        {"wounds": left.taken},
        [Sum("Wounds", left.sum), *left.steps],
        "bad" if left.taken else "good",
    )


def _locations(edition: Edition) -> dict[str, str]:
    rules = edition.top_secret.safety
    return {str(n): f"{n} (head)" if n == rules.head_location else str(n) for n in range(rules.last_location + 1)}


CALCULATOR = Calculator(
    "top-secret wounds",
    "Wounds in a crash",
    (
        Number("wounds", "Wounds rolled", 9, 0, LARGEST),
        Choice("location", "Hit location", "0", _locations),
        Flag("belt", "Seat belt"),
        Flag("bag", "Air bag"),
        Flag("helmet", "Crash helmet"),
        Flag("from-side", "Side collision"),
    ),
    _solve,
)
