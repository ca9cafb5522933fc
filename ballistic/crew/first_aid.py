"""Stabilizing the dying."""

from dataclasses import dataclass, replace
from fractions import Fraction

from ballistic.core.dice import Dice, RealDice
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.core.working import Step, Term, Working
from ballistic.crew.harm import open_turn
from ballistic.crew.occupant import Occupant
from ballistic.crew.skills import SkillCheck, SkillResult, best_aid, roll_skill, skill_chance, skill_check

_SKILL = "first-aid"


@dataclass(frozen=True)
class Treatment:
    """Both people, after one attempt."""

    result: SkillResult
    medic: Occupant
    patient: Occupant

    @property
    def step(self) -> Step:
        outcome = "is stabilized" if self.result.passed else "is still dying"
        return replace(self.result.step, text=f"{self.result.step} {self.patient.name} {outcome}.")


def can_treat(medic: Occupant, edition: Edition) -> bool:
    return medic.conscious and medic.skill(_SKILL) >= edition.characters.first_aid.least_skill


def first_aid_check(medic: Occupant, patient: Occupant, edition: Edition) -> SkillCheck:
    rules = edition.characters.first_aid
    if patient.state != "dying":
        raise InputError(f"first aid is for the dying, and {patient.name} is {patient.state}", "hp")
    if not can_treat(medic, edition):
        raise InputError(f"first aid needs someone conscious, with First Aid {rules.least_skill} or more", "skill")
    below = max(-patient.hp, 0)
    difficulty = Term(f"wounds ({rules.per_hp} × {below} HP below zero)", below * rules.per_hp, _SKILL, ("dying",))
    return skill_check(medic, _SKILL, Working(difficulty), rules.roll, edition)


def treat(medic: Occupant, patient: Occupant, dice: Dice, edition: Edition) -> Treatment:
    result = roll_skill(first_aid_check(medic, patient, edition), dice)
    if result.rolled is not None and (kit := best_aid(medic, _SKILL, edition)):
        medic = replace(medic, used=Index({**medic.used, kit: medic.used.get(kit, 0) + 1}))
    return Treatment(result, medic, replace(patient, state="stabilized") if result.passed else patient)


def decline(patient: Occupant, edition: Edition) -> tuple[Occupant, ...]:
    """Someone dying, now and after each turn of bleeding that they survive."""
    turns = []
    while patient.state == "dying":
        turns.append(patient)
        patient = open_turn(patient, RealDice(), edition).after
    return tuple(turns)


def survival_chance(medic: Occupant, patient: Occupant, edition: Edition) -> Fraction:
    """The chance of saving the patient by trying now and on every later turn, if the kit lasts."""
    lost = Fraction(1)
    for weaker in decline(patient, edition):
        lost *= 1 - skill_chance(first_aid_check(medic, weaker, edition))
    return 1 - lost
