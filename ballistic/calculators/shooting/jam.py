"""What stops a gun: a jam, or an empty drum."""

from ballistic.calculators.kit.answer import Answer
from ballistic.calculators.kit.calculator import Calculator
from ballistic.calculators.kit.inputs import Choice, Rolls
from ballistic.combat.quirks import jam_chance, roll_jam
from ballistic.core.dice import RealDice, RollNeeded
from ballistic.core.edition import Edition
from ballistic.core.numbers import counted, percent
from ballistic.core.working import Step


def _guns(edition: Edition) -> dict[str, str]:
    parts = edition.catalogue
    return {key: gun.name for key, gun in parts.guns.items() if gun.jams_on or parts.ammunition[gun.ammunition].drum}


def _solve(edition: Edition, weapon: str, roll: RealDice) -> Answer:
    parts = edition.catalogue
    gun = parts.guns[weapon]
    facts, steps = {"jam": jam_chance(gun), "jammed": False}, []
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


CALCULATOR = Calculator("jam", "Jams and drums", (Choice("weapon", "Gun", "gatling-gun", _guns), Rolls()), _solve)
