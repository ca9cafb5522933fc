"""Getting in and out, running, brawling and ejecting."""

from fractions import Fraction

from ballistic.core.dice import Dice, DiceSum
from ballistic.core.edition import Edition
from ballistic.core.errors import InputError
from ballistic.core.frozen import replace
from ballistic.core.limits import LARGEST
from ballistic.core.numbers import Exact, check_range, counted, decimal, down_to, rounding, steps_begun
from ballistic.core.tables.equipment import Accessory
from ballistic.core.tables.turn import Action
from ballistic.core.working import Step, Term, Working
from ballistic.crew.harm import Change, stun, wound
from ballistic.crew.occupant import Occupant
from ballistic.driving.distance import check_speed


def action_for(deed: str, edition: Edition) -> Action:
    """The kind of action that a deed on foot takes."""
    return edition.turn.actions.pick("action", edition.characters.on_foot.deeds.pick("deed", deed).action)


def can_enter(speed: int, *, from_roof: bool = False) -> bool:
    check_speed(speed)
    return from_roof or not speed


def exit_damage(speed: int, edition: Edition) -> int:
    check_speed(speed)
    rules = edition.characters.on_foot
    return speed // rules.exit_mph * rules.exit_wounds


def leave_car(person: Occupant, speed: int, edition: Edition) -> Change:
    damage = exit_damage(speed, edition)
    change = wound(person, damage, "collision", edition)
    counts_as = down_to(speed, edition.characters.on_foot.exit_mph)
    text = f"Getting out at {counts_as} mph{rounding(speed, counts_as)} does {damage} damage."
    step = Step(text, "on-foot", ("bailing-out",))
    return replace(change, steps=(step, *change.steps))


def turns_to_run(feet: int, edition: Edition) -> int:
    check_range("feet", feet, 0, LARGEST)
    return steps_begun(feet, edition.characters.on_foot.run)


def carrying_limit(person: Occupant, edition: Edition) -> Working[int]:
    """In bulk units."""
    pockets = (Term(item.name.lower(), item.pocket, "bulk", ("bulk",)) for item in person.items(edition) if item.pocket)
    return Working(Term("person", edition.gear.person.carry_bulk, "bulk"), *pockets)


def can_carry(person: Occupant, bulk: Exact, weight: Exact, edition: Edition) -> bool:
    return bulk <= carrying_limit(person, edition).total and weight <= edition.gear.person.carry_weight


def unarmed_damage(attacker: Occupant, edition: Edition) -> DiceSum:
    rules = edition.characters.on_foot
    level = attacker.skill("unarmed-combat")
    if level < rules.unarmed_skill or not attacker.conscious:
        raise InputError(f"a blow needs someone conscious, with Unarmed Combat {rules.unarmed_skill} or more", "skill")
    return DiceSum(rules.unarmed.dice, rules.unarmed.plus + level)


def strike(attacker: Occupant, target: Occupant, dice: Dice, edition: Edition) -> Change:
    """An unarmed blow."""
    return stun(target, max(dice.total("the blow", unarmed_damage(attacker, edition)), 0), "unarmed", edition)


def turns_aloft(seat: Accessory, feet: int) -> int:
    """How long an ejected person takes to land that far away."""
    if not seat.glide_per_turn:
        raise InputError(f"{seat.name} cannot eject anyone", "seat")
    check_range("feet", feet, 0, seat.glide)
    return max(steps_begun(feet, seat.glide_per_turn), 1)


def glide(seat: Accessory, feet: int) -> Step:
    turns = turns_aloft(seat, feet)
    takes = counted(turns, "turn") + rounding(Fraction(feet, seat.glide_per_turn), turns)
    text = f"A glide of {decimal(feet)} ft, at {decimal(seat.glide_per_turn)} ft a turn, takes {takes}."
    return Step(text, "ejection", ("bailing-out",))
