"""Wounds and stun, how they run their course, and first aid for the dying."""

import math
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal, get_args

from ballistic.core.dice import Dice, RealDice
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.lookup import Index
from ballistic.core.names import check_known
from ballistic.core.numbers import Exact, check_range, counted, decimal
from ballistic.core.working import Step, Term, Working, rulings_of
from ballistic.crew.occupant import Occupant
from ballistic.crew.skills import SkillCheck, SkillResult, best_aid, roll_skill, skill_chance, skill_check

Source = Literal["shot", "collision", "fire", "unarmed"]
MAX_DAMAGE = 1_000_000


@dataclass(frozen=True)
class Change:
    """What happened to one person."""

    before: Occupant
    after: Occupant
    steps: tuple[Step, ...]

    @property
    def wounded(self) -> bool:
        """Did anything get past their armor? If so, a driver owes an injury check."""
        return self.after.wounds > self.before.wounds

    @property
    def dropped(self) -> bool:
        """Did this put them out of the fight? If so, a driver loses the car."""
        return self.before.conscious and not self.after.conscious

    @property
    def step(self) -> Step:
        """All the steps as one."""
        rule = self.steps[0].rule if self.steps else "wounds"
        return Step(" ".join(map(str, self.steps)), rule, rulings_of(self.steps))


def wound(person: Occupant, damage: Exact, source: Source, edition: Edition) -> Change:
    """Damage that has reached someone, past any deflection. Leave fractions in: it is rounded here, after their gear.

    Pass all of one collision's damage at once, so that a knockout is judged on the whole.
    """
    if source == "unarmed":
        return stun(person, damage, source, edition)
    points, steps = _softened(person, damage, source, edition)
    if person.state == "dead" or not points:
        return Change(person, person, steps)
    soaked = min(points, person.armor_hp)
    after = replace(person, armor_hp=person.armor_hp - soaked, wounds=person.wounds + points - soaked)
    if soaked:
        text = f"{person.name}'s armor takes {soaked} damage, and has {after.armor_hp} HP left."
        steps += (Step(text, "wounds", ("worn-armor",)),)
    if points > soaked:
        text = f"{person.name} takes {counted(points - soaked, 'wound')}, and has {decimal(after.hp)} HP."
        steps += (Step(text, "wounds"),)
    limit = edition.characters.wounds.knockout_over
    if after.hp <= edition.characters.wounds.dying_at:
        return _dying_or_dead(person, after, steps, edition)
    if source == "collision" and points > limit:
        text = f"{person.name} is knocked out, having taken more than {limit} damage in one collision."
        step = Step(text, "wounds", ("knockout",))
        return Change(person, replace(after, state="unconscious", turns=None), (*steps, step))
    return _stunned_or_out(person, after, steps, edition.characters.stun.out_at, edition)


def stun(person: Occupant, damage: Exact, source: Source, edition: Edition, *, always: bool = False) -> Change:
    """Stun damage. With `always`, as from a concussion grenade, it stuns however many HP are left."""
    points, steps = _softened(person, damage, source, edition)
    if person.state == "dead" or not (points or always):
        return Change(person, person, steps)
    after = replace(person, stun=person.stun + points)
    text = f"{person.name} takes {points} stun, so their HP minus their stun is now {decimal(wits(after))}."
    steps += (Step(text, "stun", ("stun",)),)
    out_at = edition.characters.stun.unarmed_out_at if source == "unarmed" else edition.characters.stun.out_at
    return _stunned_or_out(person, after, steps, out_at, edition, always=always)


def wits(person: Occupant) -> int:
    """HP, armor's included, less stun."""
    return person.hp + person.armor_hp - person.stun


def open_turn(person: Occupant, dice: Dice, edition: Edition) -> Change:
    """As someone's turn opens they bleed, or come closer to recovering. It has no steps if nothing is due."""
    name = person.name
    rules = edition.characters
    if person.state == "dying":
        after = replace(person, wounds=person.wounds + rules.wounds.bleeding)
        return _dying_or_dead(
            person, after, (Step(f"{name} bleeds, and has {decimal(after.hp)} HP.", "wounds"),), edition
        )
    if person.state not in ("stunned", "unconscious"):
        return Change(person, person, ())
    turns = person.turns
    if turns is None:
        turns = max(dice.total(f"the turns that {name} is out", rules.stun.out_turns), 0)
    if turns:
        more = f" and {turns - 1} more" if turns > 1 else ""
        text = f"{name} is {person.state} for this turn{more}."
        return Change(person, replace(person, turns=turns - 1), (Step(text, "stun", ("recovery",)),))
    step = Step(f"{name} {'recovers' if person.stunned else 'wakes'}, free of stun.", "stun", ("recovery",))
    return Change(person, replace(person, state="fine", stun=0, turns=None), (step,))


def _softened(person: Occupant, damage: Exact, source: Source, edition: Edition) -> tuple[int, tuple[Step, ...]]:
    """What is left after a helmet, padding or fireproofing. Only the best of each kind counts."""
    check_range("damage", damage, 0, MAX_DAMAGE)
    check_known("source", source, get_args(Source), "source")
    items = person.items(edition)
    changes: list[tuple[str, Exact]] = []
    if items and source in ("collision", "fire"):
        factor, name = min((it.fire_factor if source == "fire" else it.collision_factor, it.name) for it in items)
        changes.append((name, damage * factor))
    if items and source == "collision":
        relief, name = max((item.collision_relief, item.name) for item in items)
        changes.append((name, max(Fraction(changes[-1][1]) - relief, Fraction(0))))
    steps = []
    for name, left in changes:
        if left != damage:
            steps.append(Step(f"{name} cuts {decimal(damage)} damage to {decimal(left)}.", "wounds", ("protection",)))
        damage = left
    if (points := math.floor(damage)) != damage:
        steps.append(Step(f"{decimal(damage)} rounds down to {points}.", "wounds", ("protection",)))
    return points, tuple(steps)


def _dying_or_dead(before: Occupant, after: Occupant, steps: tuple[Step, ...], edition: Edition) -> Change:
    dead = after.hp <= edition.characters.wounds.dead_at
    after = replace(after, state="dead" if dead else "dying", turns=None)
    return Change(before, after, (*steps, Step(f"{after.name} is {after.state}.", "wounds", ("dying",))))


def _stunned_or_out(
    before: Occupant, after: Occupant, steps: tuple[Step, ...], out_at: int, edition: Edition, *, always: bool = False
) -> Change:
    rules = edition.characters.stun
    if after.conscious and after.stun and wits(after) <= out_at:
        after = replace(after, state="unconscious", turns=None)
        text = "is knocked out"
    elif after.conscious and (always or (after.stun and wits(after) <= rules.stunned_at)):
        after = replace(after, state="stunned", turns=rules.stunned_turns)
        text = f"is stunned for {counted(rules.stunned_turns, 'turn')}"
    else:
        return Change(before, after, steps)
    return Change(before, after, (*steps, Step(f"{after.name} {text}.", "stun", ("stun",))))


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
    difficulty = Term(f"{below} HP below zero at {rules.per_hp} each", below * rules.per_hp, _SKILL, ("dying",))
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
