"""What speed adds to a roll on the Crash Table."""

from ballistic.calculators.common.inputs import speed_input
from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.companions.top_secret.crashes import crash
from ballistic.core.edition import Edition
from ballistic.core.working import Step


def _solve(edition: Edition, speed: int, oncoming: int) -> Answer:
    due, over = crash(speed + oncoming, edition), edition.top_secret.fast_crashes.over
    crashing = f"A head-on crash at {speed + oncoming} mph combined" if oncoming else f"A crash at {speed} mph"
    how = f"is {speed + oncoming - over} mph over {over}" if due.crash else f"is not over {over} mph"
    reason = Step(f"{crashing} {how}.", "ts-crashes")
    headline = f"Crash Table +{due.crash}" if due.crash else "Crash Table, unmodified"
    return Answer(headline, reason.text, {"crash_modifier": due.crash}, [reason, due.step])


CALCULATOR = Calculator(
    "top-secret crash",
    "High-speed crash",
    (speed_input(65), speed_input(0, "oncoming", "Oncoming speed, if head-on")),
    _solve,
)
