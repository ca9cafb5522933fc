"""What a blast does to a pedestrian nearby."""

from ballistic.calculators.kit import Answer, Calculator, Choice, Number
from ballistic.calculators.shooting.drawings import blast_rings
from ballistic.combat.volley import splash_damage
from ballistic.core.edition import Edition
from ballistic.core.limits import LARGEST
from ballistic.core.numbers import multiplies
from ballistic.core.tables.parts import Attack
from ballistic.core.working import Step


def blast_weapons(edition: Edition) -> dict[str, tuple[str, Attack]]:
    """The name and attack of everything that has a blast radius."""
    parts = edition.catalogue
    listed = [
        *((key, part.name, part.attack) for key, part in parts.rockets.items()),
        *((key, part.name, part.attack) for key, part in parts.guns.items()),
        *((key, part.name, part.attack) for key, part in parts.loads.items()),
        *((key, part.name, part.attack) for key, part in edition.gear.weapons.items()),
    ]
    return {key: (name, attack) for key, name, attack in listed if attack and attack.blast_radius}


def _solve(edition: Edition, weapon: str, damage: int, feet: int) -> Answer:
    (name, attack) = blast_weapons(edition)[weapon]
    rules = edition.combat.damage
    splash = splash_damage(damage, attack, feet, edition)
    kind = "stun" if attack.stun else "damage"
    reach = f"The {name} deals {attack.damage} {kind}, out to {attack.blast_radius} ft."
    falloff = (
        f"Each full {rules.blast_step} ft {multiplies(rules.blast_falloff, 'that')}, and the result is rounded down."
    )
    starts = range(0, attack.blast_radius + 1, rules.blast_step)
    rings = [(start, splash_damage(damage, attack, start, edition)) for start in starts]
    return Answer(
        f"{splash} {kind}" if feet <= attack.blast_radius else "Out of the blast",
        f"For a pedestrian {feet} ft away. Nearby cars are unharmed.",
        {"splash": splash, "radius": attack.blast_radius},
        [Step(reach, "blast"), Step(falloff, "blast", ("blast",))],
        picture=lambda: blast_rings(rings, attack.blast_radius, feet),
    )


BLAST = Calculator(
    "blast",
    "Blast splash",
    (
        Choice(
            "weapon", "Weapon", "light-rocket", lambda e: {key: name for key, (name, _) in blast_weapons(e).items()}
        ),
        Number("damage", "Damage rolled", 32, 0, LARGEST),
        Number("feet", "Distance", 15, 0, LARGEST, unit="ft", step=5),
    ),
    _solve,
)
