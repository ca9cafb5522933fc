"""The tables and pictures of the Fire and engines chapter."""

from ballistic.calculators.fire import wording
from ballistic.calculators.fire.drawings import timeline
from ballistic.combat.fire import fire_odds
from ballistic.combat.state import Fire
from ballistic.core.dice import DiceSum
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, percent
from ballistic.show.parts import figure, shown, table
from ballistic.show.shown import Shown


def life(edition: Edition, damage: str, burn_time: int) -> Shown:
    caption = f"A {damage} fire with a Burn Time of {burn_time}. “Out?” marks each roll to see if it goes out."
    return figure(caption, timeline(Fire("rear", DiceSum.parse(damage), burn_time), edition), rulings=["fire"])


def left_alone(edition: Edition) -> Shown:
    last = edition.combat.fire.explodes_at
    rows = [
        (counted(turns, "turn") + " or more" * (turns == last), percent(fire_odds(_lit(turns), edition).explodes))
        for turns in range(1, last + 1)
    ]
    return table("A fire that nobody fights", ("Burn Time", "Chance of an explosion"), rows, ["fire"])


def engine_table(edition: Edition) -> Shown:
    return shown(wording.engine_damage(edition))


def _lit(burn_time: int) -> Fire:
    return Fire("rear", DiceSum(0), burn_time)
