"""What damage does to one car: how it is shared out, and the wreck that it leaves."""

from dataclasses import replace
from functools import partial

from ballistic.calculators.collisions.drawings import junk, shares
from ballistic.calculators.common.parked_car import FACINGS, WORN, fate_of, losses, lost_text, parked
from ballistic.calculators.common.playing import play
from ballistic.calculators.kit import Answer, AnyCar, Calculator, Choice, Number, Rolls
from ballistic.combat.aftermath import aftermath, jolt, junk_piece, wreck_hp, wreckage
from ballistic.combat.car import Combatant
from ballistic.combat.chain import Procedure, Scene
from ballistic.core.dice import FACES, RealDice
from ballistic.core.edition import Edition
from ballistic.core.limits import LARGEST
from ballistic.core.numbers import counted, decimal, rounding
from ballistic.core.working import Step
from ballistic.garage.car import Car


def _solve_share(
    edition: Edition, car: Car, facing: str, damage: int, pierce: int, roll: RealDice, hull_lost: int, armor_lost: int
) -> Answer:
    """One car's collision damage, dealt out over its hull, armor, outside parts and crew."""
    before = parked(car, edition, facing, hull_lost, armor_lost)
    played = play(partial(_take, before, facing, damage, pierce, edition), roll)
    after = played.now(before)
    rows = losses(before, after, facing)
    facts = {
        "hull": after.state.hull,
        "armor": after.state.armor[facing],
        "losses": [{"part": name, "lost": was - now} for name, was, now in rows],
        "fate": fate_of(after),
        "finished": not played.needs,
    }
    picture = partial(shares, rows)
    if played.needs and not played.reports:
        return Answer(f"{damage} to share out", f"First roll {played.needs}.", facts, picture=picture)
    headline, detail = played.told([before], edition, f"{before.name} loses no hull or armor.", f"{lost_text(rows)}.")
    return Answer(headline, detail, facts, list(played.working()), "bad" if damage else "plain", picture)


def _take(
    car: Combatant, facing: str, damage: int, pierce: int, edition: Edition, scene: Scene
) -> Procedure[Combatant]:
    hit = yield from jolt(car, facing, damage, pierce, scene, edition)
    return (yield from aftermath(car, hit, scene, edition))


SHARE = Calculator(
    "share",
    "Sharing out a collision",
    (
        AnyCar("car", "Car", "vulture"),
        Choice("facing", "Where it was hit", "left", FACINGS),
        Number("damage", "Damage", 14, 0, LARGEST),
        Number("pierce", "Ram's pierce", 0, 0, FACES[-1]),
        Rolls(),
        *WORN,
    ),
    _solve_share,
)


def _solve_wreck(edition: Edition, car: Car, hull_lost: int, damage: int, roll: RealDice) -> Answer:
    """What a loss of hull HP leaves on the road."""
    before = parked(car, edition, hull_lost=hull_lost)
    rules = edition.combat.wrecks
    hit = before.with_state(replace(before.state, hull=before.state.hull - damage))
    played = play(lambda _: wreckage(before, hit, roll, edition), roll)
    after = played.now(hit)
    sheet = before.sheet
    hull = hit.state.hull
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


WRECK = Calculator(
    "wreck",
    "Debris, wreck or junk?",
    (
        AnyCar("car", "Car", "vulture"),
        Number("hull-lost", "Hull HP lost before", 0, 0, LARGEST, step=5),
        Number("damage", "Hull damage now", 20, 0, LARGEST),
        Rolls(),
    ),
    _solve_wreck,
    switches=("crew", "light-chassis"),
)
