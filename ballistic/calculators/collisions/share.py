"""The sharing calculator: one car's collision damage, dealt out over its hull, armor, outside parts and crew."""

from functools import partial

from ballistic.calculators.collisions.drawings import shares
from ballistic.calculators.common.parked_car import FACINGS, WORN, fate_of, losses, lost_text, parked
from ballistic.calculators.common.playing import play
from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import AnyCar, Choice, Number, Rolls
from ballistic.combat.aftermath import aftermath, jolt
from ballistic.combat.car import Combatant
from ballistic.combat.chain import Procedure, Scene
from ballistic.core.dice import FACES, RealDice
from ballistic.core.edition import Edition
from ballistic.core.limits import LARGEST
from ballistic.garage.car import Car


def _solve(
    edition: Edition, car: Car, facing: str, damage: int, pierce: int, roll: RealDice, hull_lost: int, armor_lost: int
) -> Answer:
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


CALCULATOR = Calculator(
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
    _solve,
)
