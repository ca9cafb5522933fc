from dataclasses import replace
from fractions import Fraction
from itertools import product

import pytest

from ballistic.core.dice import RealDice
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.crew import on_foot
from ballistic.crew.driver_loss import lose_driver
from ballistic.crew.harm import first_aid_check, open_turn, survival_chance, treat, wound
from ballistic.crew.occupant import new_occupant
from ballistic.crew.skills import job_difficulty, repair_check, roll_skill, skill_chance
from ballistic.driving.checks import CrashDue
from ballistic.driving.motion import Motion

PAIRS = list(product(range(1, 7), repeat=2))


def expert(edition, skill, level, *gear):
    return new_occupant("Slag", edition, skills={skill: level}, gear=gear)


def patient(hp, edition):
    return wound(new_occupant("Joe", edition), 5 - hp, "shot", edition).after


def test_the_books_first_aid_example(edition):
    aid = treat(expert(edition, "first-aid", 3), patient(-3, edition), RealDice(3, 4), edition)
    assert (aid.result.check.difficulty.total, aid.result.margin, aid.patient.state) == (9, 1, "stabilized")
    assert open_turn(aid.patient, RealDice(), edition).after.hp == -3
    assert wound(aid.patient, 1, "shot", edition).after.state == "dying"


def test_only_the_best_kit_helps_until_it_is_used_up(edition):
    medic = replace(expert(edition, "first-aid", 1, "first-aid-kit", "trauma-kit"), used=Index({"trauma-kit": 24}))
    first = treat(medic, patient(-3, edition), RealDice(2, 3), edition)
    second = treat(first.medic, first.patient, RealDice(2, 3), edition)
    assert (first.result.margin, second.result.margin, second.patient.state) == (-1, -2, "dying")
    assert second.medic.used == {"trauma-kit": 25, "first-aid-kit": 1}


def test_skill_alone_passes_with_no_roll_and_spends_no_kit(edition):
    aid = treat(expert(edition, "first-aid", 3, "trauma-kit"), patient(-1, edition), RealDice(), edition)
    assert (aid.patient.state, aid.medic.used) == ("stabilized", {})
    assert not first_aid_check(expert(edition, "first-aid", 1, "trauma-kit"), patient(-1, edition), edition).automatic


@pytest.mark.parametrize(("level", "hp"), [(0, -1), (3, 1), (3, -6)])
def test_first_aid_needs_training_and_a_dying_patient(level, hp, edition):
    with pytest.raises(InputError):
        first_aid_check(expert(edition, "first-aid", level), patient(hp, edition), edition)


def test_survival_counts_every_turn_until_death(edition):
    saved = sum(sum(a) + 3 >= 9 or sum(b) + 3 >= 12 or sum(c) + 3 >= 15 for a, b, c in product(PAIRS, repeat=3))
    assert survival_chance(expert(edition, "first-aid", 3), patient(-3, edition), edition) == Fraction(saved, 36**3)


@pytest.mark.parametrize(("level", "gear", "bonus"), [(0, (), 0), (4, (), 4), (2, ("augmented-reality",), 4)])
def test_repair_odds_equal_a_count_of_real_rolls(level, gear, bonus, edition):
    for difficulty in range(19):
        check = repair_check(expert(edition, "repair", level, *gear), job_difficulty(difficulty), edition)
        passes = [roll_skill(check, RealDice(*pair)).passed for pair in PAIRS]
        assert passes == [sum(pair) + bonus >= difficulty for pair in PAIRS]
        assert skill_chance(check) == Fraction(sum(passes), 36)


def test_leaving_a_car_hurts_for_each_full_ten_mph(edition):
    person = new_occupant("Joe", edition)
    assert [on_foot.leave_car(person, mph, edition).after.wounds for mph in (0, 9, 10, 39)] == [0, 0, 1, 3]


def test_a_blow_adds_skill_and_needs_training(edition):
    target = new_occupant("Joe", edition)
    assert on_foot.strike(expert(edition, "unarmed-combat", 2), target, RealDice(3), edition).dropped
    with pytest.raises(InputError, match="Unarmed Combat 1"):
        on_foot.strike(target, target, RealDice(3), edition)


def test_a_glide_takes_a_turn_for_each_started_250_feet(edition):
    seats = edition.catalogue.accessories
    assert [on_foot.turns_aloft(seats["ejection-seat"], feet) for feet in (0, 250, 251, 3000)] == [1, 1, 2, 12]
    for seat, feet in ("ejection-seat", 3001), ("safety-seat", 0):
        with pytest.raises(InputError):
            on_foot.turns_aloft(seats[seat], feet)


def test_a_driverless_car_crashes_unless_it_has_stopped(edition):
    assert [lose_driver(Motion(mph), edition).crash for mph in (30, 0)] == [CrashDue(1, 2), None]
