"""The sharing calculator: one car's collision damage, dealt out over its hull, armor, outside parts and crew."""

from functools import partial

from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import AnyCar, Choice, Number, Rolls
from ballistic.calculators.kit.standing import FACINGS, WORN, fate_of, latest, losses, lost_text, standing, steps_of
from ballistic.combat.aftermath import aftermath, jolt
from ballistic.combat.car import Combatant
from ballistic.combat.chain import AllIn, Procedure, Scene
from ballistic.core.dice import FACES, RealDice, follow
from ballistic.core.edition import Edition
from ballistic.core.limits import LARGEST
from ballistic.core.numbers import decimal
from ballistic.core.working import Step
from ballistic.drawings.collisions import shares
from ballistic.garage.car import Car


def _solve(
    edition: Edition, car: Car, facing: str, damage: int, pierce: int, roll: RealDice, hull_lost: int, armor_lost: int
) -> Answer:
    before = standing(car, edition, facing, hull_lost, armor_lost)
    progress = follow(_take(before, facing, damage, pierce, Scene(roll, AllIn()), edition))
    after, working = latest(before, progress), steps_of(progress)
    rows = losses(before, after, facing)
    facts = {
        "hull": after.state.hull,
        "armor": after.state.armor[facing],
        "losses": [{"part": name, "lost": was - now} for name, was, now in rows],
        "fate": fate_of(after),
        "finished": not progress.needs,
    }
    picture = partial(shares, rows)
    if progress.needs and not progress.events:
        return Answer(f"{damage} to share out", f"First roll {progress.needs}.", facts, picture=picture)
    headline = {"junk": "Junk", "wreck": "A wreck"}.get(fate_of(after), f"Hull {decimal(after.state.hull)} HP left")
    said = [f"{lost_text(rows)}."]
    if before.driven and not after.driven:
        said.append("The driver is out.")
        working.append(Step("A moving car with no driver goes to a crash table.", "driver-loss"))
    elif after.driver.wounds > before.driver.wounds:
        working.append(Step("A hurt driver is one more hazard for a moving car.", "road-hazards"))
    said += [f"Now roll {progress.needs}."] * bool(progress.needs)
    return Answer(headline, " ".join(said), facts, working, "bad" if damage else "plain", picture)


def _take(
    car: Combatant, facing: str, damage: int, pierce: int, scene: Scene, edition: Edition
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
