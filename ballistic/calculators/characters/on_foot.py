"""What a character can do outside a car."""

from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any

from ballistic.calculators.characters.drawings import glide_path
from ballistic.calculators.characters.people import MOST, body_inputs, described_person, gear_options, harm_answer, worn
from ballistic.calculators.common.inputs import only_for, speed_input
from ballistic.calculators.kit import Answer, Calculator, Choice, Flag, Number, Rolls, Sum
from ballistic.core.dice import DiceSum, RealDice
from ballistic.core.edition import Edition
from ballistic.core.limits import LARGEST
from ballistic.core.numbers import Exact, counted, decimal, rounding
from ballistic.core.working import Step
from ballistic.crew import on_foot
from ballistic.crew.harm import stun
from ballistic.crew.occupant import MAX_SKILL, Occupant, new_occupant


def _solve(edition: Edition, deed: str, **given: Any) -> Answer:
    match deed:
        case "exit":
            return _exit(described_person("The jumper", given, edition), given["speed"], edition)
        case "enter":
            return _enter(given["speed"], given["from_roof"], edition)
        case "run":
            return _run(given["feet"], edition)
        case "unarmed":
            return _unarmed(described_person("The target", given, edition), given["skill"], given["roll"], edition)
        case "eject":
            return _eject(given["glide"], edition)
    return _carry(given["bulk"], given["weight"], given["pack"], given["second_pack"], edition)


def _takes(deed: str, edition: Edition) -> Step:
    name = edition.characters.on_foot.deeds[deed].name
    action = on_foot.action_for(deed, edition).name
    return Step(f"{name}: a {action.lower()}.", "on-foot")


def _exit(person: Occupant, speed: int, edition: Edition) -> Answer:
    damage = on_foot.exit_damage(speed, edition)
    change = on_foot.leave_car(person, speed, edition)
    answer = harm_answer(person, DiceSum(0, damage), lambda _: change, RealDice(), edition)
    return replace(
        answer,
        detail=f"{change.steps[0]} {answer.detail}",
        facts={**answer.facts, "damage": damage},
        working=[_takes("exit", edition), *answer.working],
    )


def _enter(speed: int, from_roof: bool, edition: Edition) -> Answer:
    if not on_foot.can_enter(speed, from_roof=from_roof):
        why = "The only way into a moving car is from its roof."
        return Answer("Not allowed", why, {"allowed": False}, [Step(why, "on-foot")], "bad")
    step = _takes("enter", edition)
    return Answer(on_foot.action_for("enter", edition).name, "You get in.", {"allowed": True}, [step], "good")


def _run(feet: int, edition: Edition) -> Answer:
    turns = on_foot.turns_to_run(feet, edition)
    pace = edition.characters.on_foot.run
    takes = counted(turns, "turn") + rounding(Fraction(feet, pace), turns)
    step = Step(f"At {pace} ft a turn, {decimal(feet)} ft takes {takes}.", "on-foot", ("running",))
    return Answer(counted(turns, "turn"), f"You run {pace} ft a turn, in any direction.", {"turns": turns}, [step])


def _unarmed(target: Occupant, skill: int, roll: RealDice, edition: Edition) -> Answer:
    amount = on_foot.unarmed_damage(new_occupant("The attacker", edition, skills={"unarmed-combat": skill}), edition)
    harm = partial(stun, target, source="unarmed", edition=edition)
    answer = harm_answer(target, amount, harm, roll, edition)
    return replace(answer, working=[_takes("unarmed", edition), *answer.working])


def _eject(feet: int, edition: Edition) -> Answer:
    seat = edition.catalogue.accessories.pick("accessory", "driver-ejection-seat")
    if feet > seat.glide:
        why = f"A paraglider can reach {decimal(seat.glide)} ft at most."
        return Answer("Too far", why, {"turns": None}, [Step(why, "ejection")], "bad")
    turns = on_foot.turns_aloft(seat, feet)
    return Answer(
        f"Lands in {counted(turns, 'turn')}",
        "You cannot use a weapon in the air, and must get out of the harness when you land.",
        {"turns": turns},
        [on_foot.glide(seat, feet), _takes("unharness", edition)],
        picture=partial(glide_path, feet, turns),
    )


def _carry(bulk: Exact, weight: Exact, pack: str, second_pack: str, edition: Edition) -> Answer:
    person = new_occupant("The carrier", edition, gear=worn(pack, second_pack))
    room = on_foot.carrying_limit(person, edition)
    fits = on_foot.can_carry(person, bulk, weight, edition)
    return Answer(
        "You can carry it" if fits else "Too much to carry",
        f"{decimal(bulk)} of {room.total} BU, and {decimal(weight)} of {edition.gear.person.carry_weight} lb.",
        {"allowed": fits, "max_bulk": room.total},
        [Sum("Room in BU", room)],
        "good" if fits else "bad",
    )


_DEEDS = {
    "exit": "Get out of a car",
    "enter": "Get into a car",
    "run": "Run",
    "unarmed": "Punch or kick",
    "eject": "Eject and glide",
    "carry": "Carry a load",
}
_CARRY = only_for("deed", "carry")
_PACKS = partial(gear_options, field="pocket")

ON_FOOT = Calculator(
    "on-foot",
    "On foot",
    (
        Choice("deed", "What you do", "exit", _DEEDS),
        speed_input(30, label="Car's speed", when=only_for("deed", "exit", "enter")),
        Flag("from-roof", "From its roof", when=only_for("deed", "enter")),
        Number("feet", "Distance", 30, 0, LARGEST, unit="ft", step=10, when=only_for("deed", "run")),
        Number("glide", "Distance", 1000, 0, LARGEST, unit="ft", step=250, when=only_for("deed", "eject")),
        Number("skill", "Unarmed Combat", 2, 0, MAX_SKILL, when=only_for("deed", "unarmed")),
        Number("bulk", "Bulk", 6, 0, MOST, unit="BU", exact=True, when=_CARRY),
        Number("weight", "Weight", 20, 0, MOST, unit="lb", exact=True, when=_CARRY),
        Choice("pack", "Worn gear with room in it", "none", _PACKS, when=_CARRY),
        Choice("second-pack", "More worn gear", "none", _PACKS, when=_CARRY),
        *body_inputs(only_for("deed", "exit", "unarmed")),
        Rolls(when=only_for("deed", "unarmed")),
    ),
    _solve,
)
