"""Dice belong to the rolls that they were entered for, and are never read as any other."""

from typing import NamedTuple

from ballistic.calculators.kit.calculator import Reply
from ballistic.calculators.kit.inputs import as_text
from ballistic.core.dice import Entry, Request, Total


class Entered(NamedTuple):
    """One roll's faces so far, or its total."""

    request: Request
    entries: tuple[Entry, ...]


def entered(reply: Reply) -> list[Entered]:
    """The rolls that a reply has read dice for, in order."""
    if not reply.dice:
        return []
    rolls = [Entered(roll.request, roll.faces or (Total(roll.value),)) for roll in reply.dice.rolls]
    if (waiting := reply.dice.waiting) and waiting.faces:
        rolls.append(Entered(waiting.request, waiting.faces))
    return rolls


def still_asked(before: list[Entered], reply: Reply) -> list[Entered] | None:
    """Those rolls, up to the first that `reply` does not ask for in its place.

    None if there is no telling yet, because another input is refused: it may be only half typed.
    """
    now = entered(reply)
    for place, (old, new) in enumerate(zip(before, now, strict=False)):
        if old != new:
            return before[:place]
    if reply.refusals.keys() - {"roll"}:
        return None
    return before[: len(now)]


def as_typed(rolls: list[Entered]) -> str:
    return as_text([entry for roll in rolls for entry in roll.entries])
