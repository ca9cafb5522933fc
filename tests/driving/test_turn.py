import pytest

from ballistic.core.dice import RealDice, follow
from ballistic.core.errors import InputError
from ballistic.driving.checks import CrashDue
from ballistic.driving.pool import crash_from_loss, handling_pool
from ballistic.driving.turn import action_points, reflex_dice, turn_order


def test_each_point_of_reflexes_over_four_earns_a_die(edition):
    assert [reflex_dice(face, 0, edition) for face in range(1, 7)] == [0, 0, 0, 0, 1, 2]
    assert [reflex_dice(face, 2, edition) for face in range(1, 7)] == [0, 0, 1, 2, 3, 4]


def test_natural_reflexes_leave_out_drive(edition):
    natural = edition.with_switches({"reflex": "natural"})
    assert [reflex_dice(face, 2, natural) for face in range(1, 7)] == [0, 0, 0, 0, 1, 2]


def test_ties_roll_off_until_broken_and_never_pass_a_higher_score(edition):
    drivers = {"Slag": 2, "Joe": 4, "Selima": 1, "Barrett": 1}
    dice = RealDice(3, 1, 5, 4, *(6, 6, 2), *(1, 4))
    *events, order = turn_order(drivers, dice, edition)
    assert order.drivers == ("Selima", "Joe", "Slag", "Barrett")
    assert [event.bonus_dice for event in events[:4]] == [1, 1, 2, 1]
    assert not dice.unused


def test_the_turn_order_waits_for_a_roll_off(edition):
    assert follow(turn_order({"Slag": 2, "Joe": 2}, RealDice(2, 2), edition)).needs.purpose == "Slag's roll-off"


def test_a_turn_holds_two_simple_actions_or_one_complex(edition):
    assert [edition.turn.actions[kind].points for kind in ("simple", "complex")] == [1, 2]
    assert (action_points(edition), action_points(edition, stunned=True)) == (2, 0)


def test_the_sample_tables_match_the_original(edition):
    printed = [5, 50, 5, 10, 14, 20, 10, 15, 5, 25, 30, 15, 5, 5, 10, 10, 20, 30, None, 25]
    assert [row.hp for row in edition.turn.objects.values()] == printed
    assert [row.printed for row in edition.turn.hit_ratings.values()] == [10, 6, 5, 12, 10, 12]


@pytest.mark.parametrize(
    ("sheet", "changes", "rating", "dice"),
    [(3, {}, 3, 3), (3, {"reflex": 2, "blowouts": 1}, 4, 4), (0, {}, 0, 1), (2, {"stunned": True}, -2, 1)],
)
def test_the_pool_is_the_rating_but_at_least_one_die(edition, sheet, changes, rating, dice):
    pool = handling_pool(sheet, edition, **changes)
    assert (pool.rating.total, pool.dice) == (rating, dice)
    assert pool.attempt(1, 2).penalty == min(rating, 0)


def test_the_blowout_switch_doubles_the_loss(edition):
    assert handling_pool(5, edition, blowouts=2).dice == 3
    assert handling_pool(5, edition.with_switches({"blowout": "two-dice"}), blowouts=2).dice == 1


def test_only_crossing_below_zero_causes_a_crash(edition):
    pools = [handling_pool(1, edition, blowouts=lost) for lost in range(4)]
    assert [crash_from_loss(pools[n], pools[n + 1], edition) for n in range(3)] == [None, CrashDue(1, 2), None]


@pytest.mark.parametrize(
    "mistake",
    [
        lambda edition: reflex_dice(7, 2, edition),
        lambda edition: reflex_dice(3, -1, edition),
        lambda edition: list(turn_order({}, RealDice(), edition)),
        lambda edition: handling_pool(3, edition, blowouts=5),
        lambda edition: handling_pool(3, edition).attempt(4, 2),
    ],
)
def test_impossible_input_is_refused(edition, mistake):
    with pytest.raises(InputError):
        mistake(edition)
