"""The Collisions chapter's objects, wrecks and junk, which keep their damage until they are gone."""

from ballistic.fight import actions as do
from ballistic.fight.weapons import OBJECT
from tests.book.armory import MMG, PLAIN, duel, face_needed, shot, sure
from tests.book.table import experts, given, next_round, play, refused


def rammed(fight, action, total):
    """A hits it at 40 mph, for a roll of 2d, and its next turn opens."""
    return next_round(play(given(fight, "A", motion__speed=40), action, total).fight)


def standing(fight):
    return {thing.name: thing.hp for thing in fight.state.objects}


def test_an_object_keeps_its_damage_from_rams_and_shots_and_goes_at_0(edition):
    fight = rammed(experts(duel(edition, interior=MMG)), do.HitObject("A", 15), 6)
    assert standing(fight) == {"Object 1": 15 - 6}
    fight = play(fight, sure(shot(target="Object 1", shots=1)), 4).fight
    assert standing(fight) == {"Object 1": 15 - 6 - 4}
    fight = rammed(fight, do.HitObject("A", target="Object 1"), 5)
    assert (standing(fight), refused(fight, shot(target="Object 1"))) == ({}, True)


def test_an_object_that_is_shot_stays_on_the_table_with_its_hit_rating(edition):
    fight = duel(edition, interior=MMG)
    fight = next_round(play(fight, sure(shot(target=OBJECT, object_hp=9, object_rating=3, shots=1)), 4).fight)
    assert (standing(fight), face_needed(fight, shot(target="Object 1"))) == ({"Object 1": 5}, PLAIN + 3 - 1)


def test_a_wreck_keeps_its_damage_and_goes_at_0(edition):
    fight, ram = play(experts(duel(edition, interior=MMG)), do.Damage("B", "rear", 50)).fight, do.Ram("A", "B")
    fight = rammed(rammed(fight, ram, 9), ram, 9)
    assert fight.board.entrant("B").remains == (50 // 2 - 9 - 9,)
    fight = rammed(fight, ram, 7)
    assert fight.car("A").speed > 0
    assert refused(fight, ram) and refused(fight, shot())


def test_junk_is_cleared_a_piece_at_a_time(edition):
    fight = play(experts(duel(edition, interior=MMG)), do.Damage("B", "rear", 60), 3).fight
    fight = rammed(fight, do.Ram("A", "B"), 8)
    assert fight.board.entrant("B").remains == (25 // 3,) * 2
    assert play(fight, sure(shot(shots=1)), 3).fight.board.entrant("B").remains == (8 - 3, 8)
