import json
from dataclasses import asdict
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ballistic.core.dice import RandomDice, RealDice, RollNeeded
from ballistic.core.errors import InputError
from ballistic.crew.harm import open_turn, stun, wound
from ballistic.crew.occupant import armor_dv, can_burn, new_occupant, occupant_of
from ballistic.garage.car import Character, Entry
from ballistic.garage.crew import member_of

GEAR = ["racing-helmet", "racing-armor", "body-armor", "nomex-suit"]


def joe(edition, *gear):
    return new_occupant("Joe", edition, gear=gear)


def states(person, dice, turns, edition):
    for _ in range(turns):
        person = open_turn(person, dice, edition).after
        yield person.state


@pytest.mark.parametrize(("damage", "state"), [(0, "fine"), (4, "fine"), (5, "dying"), (10, "dying"), (11, "dead")])
def test_five_hit_points_then_dying_down_to_minus_five(damage, state, edition):
    after = wound(joe(edition), damage, "shot", edition).after
    assert (after.hp, after.state) == (5 - damage, state)


def test_worn_armor_goes_first_and_then_stops_deflecting(edition):
    dented = wound(joe(edition, "body-armor"), 4, "shot", edition)
    assert (dented.after.armor_hp, dented.wounded, armor_dv(dented.after, edition)) == (1, False, 3)
    holed = wound(dented.after, 3, "shot", edition)
    assert (holed.after.hp, holed.wounded, armor_dv(holed.after, edition)) == (3, True, None)


@pytest.mark.parametrize(
    ("gear", "source", "damage", "lost"),
    [
        (["racing-helmet"], "collision", 7, 3),
        (["racing-helmet"], "shot", 4, 4),
        (["racing-helmet", "racing-helmet"], "collision", 8, 4),
        (["racing-armor"], "collision", 4, 0),
        (["racing-helmet", "racing-armor"], "collision", 17, 3),
        (["nomex-suit"], "fire", 9, 4),
        (["nomex-suit"], "collision", 4, 4),
        (["nomex-suit", "racing-armor"], "fire", 8, 4),
        ([], "collision", Fraction(11, 4), 2),
    ],
)
def test_gear_softens_only_its_own_kind_of_damage(gear, source, damage, lost, edition):
    person = joe(edition, *gear)
    after = wound(person, damage, source, edition).after
    assert person.hp + person.armor_hp - after.hp - after.armor_hp == lost
    assert stun(person, damage, source, edition).after.stun == lost


def test_nomex_never_catches_fire(edition):
    assert [can_burn(joe(edition, key), edition) for key in GEAR] == [True, False, True, False]


@pytest.mark.parametrize(
    ("damage", "source", "state"), [(5, "collision", "fine"), (6, "collision", "unconscious"), (6, "shot", "fine")]
)
def test_over_five_collision_damage_at_once_knocks_out(damage, source, state, edition):
    change = wound(joe(edition, "body-armor"), damage, source, edition)
    assert (change.after.state, change.dropped) == (state, state != "fine")


@pytest.mark.parametrize(
    ("points", "source", "state"),
    [
        (4, "shot", "fine"),
        (5, "shot", "stunned"),
        (10, "shot", "stunned"),
        (11, "shot", "unconscious"),
        (99, "shot", "unconscious"),
        (4, "unarmed", "fine"),
        (5, "unarmed", "unconscious"),
    ],
)
def test_stun_never_kills_and_fists_knock_out_sooner(points, source, state, edition):
    after = stun(joe(edition), points, source, edition).after
    assert (after.state, after.hp) == (state, 5)


def test_a_wound_can_tip_someone_with_stun_into_being_stunned(edition):
    assert wound(stun(joe(edition), 3, "shot", edition).after, 2, "shot", edition).after.state == "stunned"


def test_a_concussion_grenade_stuns_even_the_armored(edition):
    assert stun(joe(edition, "body-armor"), 5, "shot", edition, always=True).after.state == "stunned"


def test_being_stunned_costs_two_turns_and_a_knockout_2d(edition):
    stunned, out = (stun(joe(edition), points, "shot", edition).after for points in (5, 11))
    assert list(states(stunned, RealDice(), 3, edition)) == ["stunned", "stunned", "fine"]
    assert list(states(out, RealDice(1, 2), 4, edition)) == ["unconscious"] * 3 + ["fine"]
    with pytest.raises(RollNeeded):
        open_turn(out, RealDice(), edition)


def test_the_dying_bleed_to_death(edition):
    person = wound(joe(edition), 8, "shot", edition).after
    assert list(states(person, RealDice(), 4, edition)) == ["dying", "dying", "dead", "dead"]


def test_a_crew_member_brings_skills_and_gear_and_can_be_saved(edition):
    member = member_of(Character(name="Ann", gear=(Entry("racing-armor"),)), "gunner", 0, edition)
    person = occupant_of(member, edition)
    saved = json.loads(json.dumps(asdict(person), default=dict))
    assert (saved["role"], saved["armor_hp"], saved["skills"]["gunnery"]) == ("gunner", 5, 2)


def test_impossible_harm_is_refused(edition):
    for damage, source in (-1, "shot"), (1, "poison"):
        with pytest.raises(InputError):
            wound(joe(edition), damage, source, edition)
    with pytest.raises(InputError, match="racing-helmet"):
        joe(edition, "racing-helmut")


@given(
    gear=st.lists(st.sampled_from(GEAR)),
    blows=st.lists(
        st.tuples(st.sampled_from([wound, stun]), st.integers(0, 14), st.sampled_from(["shot", "collision", "unarmed"]))
    ),
)
def test_whatever_happens_the_state_fits_the_hit_points(gear, blows, edition):
    person, dice = joe(edition, *gear), RandomDice(1)
    for harm, damage, source in blows:
        after = open_turn(harm(person, damage, source, edition).after, dice, edition).after
        assert after.hp <= person.hp
        assert (after.state == "dead") == (after.hp < -5)
        assert (after.state == "dying") == (-5 <= after.hp < 1)
        assert not (after.wounds and after.armor_hp)
        person = after
