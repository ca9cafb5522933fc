"""The wreck calculator: what a loss of hull HP leaves on the road."""

from dataclasses import replace
from functools import partial

from ballistic.calculators.collisions.drawings import junk, shares
from ballistic.calculators.common.parked_car import parked
from ballistic.calculators.common.playing import play
from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import AnyCar, Number, Rolls
from ballistic.combat.wrecks import junk_piece, wreck_hp, wreckage
from ballistic.core.dice import RealDice
from ballistic.core.edition import Edition
from ballistic.core.limits import LARGEST
from ballistic.core.numbers import counted, decimal, rounding
from ballistic.core.working import Step
from ballistic.garage.car import Car


def _solve(edition: Edition, car: Car, hull_lost: int, damage: int, roll: RealDice) -> Answer:
    before, rules = parked(car, edition, hull_lost=hull_lost), edition.combat.wrecks
    hit = before.with_state(replace(before.state, hull=before.state.hull - damage))
    played = play(lambda _: wreckage(before, hit, roll, edition), roll)
    after, sheet, hull = played.now(hit), before.sheet, hit.state.hull
    steps = [report.step for report in played.reports]
    working = [Step(f"The hull goes from {decimal(before.state.hull)} to {decimal(hull)}.", "wrecks"), *steps]
    facts: dict[str, object] = {"hull": hull, "pieces": None, "wreck_hp": None}
    said = [f"Roll {played.needs}."] if played.needs else [step.text for step in steps] or ["It drops no debris."]
    if after.junk:
        pieces = after.state.pieces
        hp, weight = junk_piece(sheet.hp, sheet.weight, pieces, edition)
        facts |= {"pieces": pieces, "piece_hp": hp, "piece_weight": weight}
        detail = f"Each has {hp} HP, weighs {decimal(weight)} lb and lands {rules.junk_feet} ft away."
        scatter = partial(junk, pieces, hp, weight, rules.junk_feet, rules.junk_debris)
        return Answer(
            f"{before.name} breaks into {counted(pieces, 'piece')} of junk.", detail, facts, working, "bad", scatter
        )
    fate = "junk" if hull <= rules.junk_at else "a wreck" if hit.wrecked else "still running"
    headline = f"{before.name} is {fate}."
    if rules.junk_at < hull <= 0:
        facts["wreck_hp"] = left = wreck_hp(sheet.hp, edition)
        text = f"It stops, and has {left} HP{rounding(sheet.hp * rules.hp_share, left)} against a ram."
        working.append(Step(text, "wrecks", ("wreck",)))
        said.insert(0, working[-1].text)
    picture = partial(shares, [("Hull", before.state.hull, hull)])
    return Answer(headline, " ".join(said), facts, working, "bad" if hit.wrecked else "plain", picture)


CALCULATOR = Calculator(
    "wreck",
    "Debris, wreck or junk?",
    (
        AnyCar("car", "Car", "vulture"),
        Number("hull-lost", "Hull HP lost before", 0, 0, LARGEST, step=5),
        Number("damage", "Hull damage now", 20, 0, LARGEST),
        Rolls(),
    ),
    _solve,
    switches=("crew", "light-chassis"),
)
