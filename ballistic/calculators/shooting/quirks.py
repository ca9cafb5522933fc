"""What only some guns do: spray a cone of flame, or jam."""

from ballistic.calculators.common.inputs import speed_input
from ballistic.calculators.kit import Answer, Calculator, Choice, Flag, Number, Rolls
from ballistic.calculators.shooting.drawings import flame_cone
from ballistic.combat.quirks import blows_back, cone_width, jam_chance, roll_jam
from ballistic.core.dice import RealDice, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.limits import LARGEST
from ballistic.core.numbers import counted, decimal, percent
from ballistic.core.tables.parts import SIDES
from ballistic.core.working import Step


def _solve_flames(edition: Edition, toward: str, speed: int, feet: int, raked: bool) -> Answer:
    """A flamethrower's cone, and whether it catches its own car."""
    gun = next((gun for gun in edition.catalogue.guns.values() if gun.cone), None)
    if not (gun and (cone := gun.cone)):
        raise InputError("these rules have no flamethrower")
    width = cone_width(cone, feet, raked=raked)
    reaches = feet <= cone.length
    back = blows_back(cone, toward, speed)
    burns = f", and burns for {counted(gun.attack.burn_time, 'turn')}" if gun.attack.burn_time else ""
    steps = [
        Step(f"Everything in the cone takes {gun.attack.damage} fire damage{burns}.", "flamethrower", ("flamer",)),
        Step(f"It is safe to fire forward at up to {cone.safe_forward_speed} mph.", "flamethrower"),
    ]
    end = cone_width(cone, cone.length, raked=raked)
    return Answer(
        f"{decimal(width, 1)} ft wide there" if reaches else "Out of reach",
        "The flames blow back, and set your own front on fire." if back else "Your own car is safe.",
        {"reaches": reaches, "width": width, "blows_back": back},
        steps,
        "bad" if back or not reaches else "plain",
        lambda: flame_cone(cone.length, end, feet),
    )


FLAMES = Calculator(
    "flames",
    "Flame cone",
    (
        Choice("toward", "Fired to the", "front", {side: side.title() for side in SIDES}),
        speed_input(30, label="Your speed"),
        Number("feet", "Range", 45, 0, LARGEST, unit="ft", step=5),
        Flag("raked", "Raked from a mount"),
    ),
    _solve_flames,
)


def _guns(edition: Edition) -> dict[str, str]:
    parts = edition.catalogue
    return {key: gun.name for key, gun in parts.guns.items() if gun.jams_on or parts.ammunition[gun.ammunition].drum}


def _solve_jam(edition: Edition, weapon: str, roll: RealDice) -> Answer:
    """What stops a gun: a jam, or an empty drum."""
    parts = edition.catalogue
    gun = parts.guns[weapon]
    facts = {"jam": jam_chance(gun), "jammed": False}
    steps = []
    if drum := parts.drums.get(parts.ammunition[gun.ammunition].drum):
        change = f"After {drum.holds} shots, it spends {counted(drum.turns_to_change, 'turn')} changing drums."
        steps.append(Step(change, "jams", ("drums",)))
    if not gun.jams_on:
        return Answer("It never jams", " ".join(map(str, steps)), facts, steps)
    steps.append(Step(f"A dirty {gun.name} jams unless its die shows more than {gun.jams_on}.", "jams", ("jam",)))
    try:
        jammed = roll_jam(gun, roll)
    except RollNeeded:
        detail = f"If it is dirty, it has a {percent(jam_chance(gun))} chance to jam."
        return Answer(f"1 die, needs {gun.jams_on + 1}+", detail, {**facts, "jammed": None}, steps)
    if jammed:
        return Answer(
            "Jammed", "It fires nothing. Clearing it takes a full turn.", {**facts, "jammed": True}, steps, "bad"
        )
    return Answer("It fires", "Roll the attack as usual.", facts, steps, "good")


JAM = Calculator("jam", "Jams and drums", (Choice("weapon", "Gun", "gatling-gun", _guns), Rolls()), _solve_jam)
