"""Whole steps, with figures worked by hand from the rules."""

import random
import re
from fractions import Fraction

import pytest

from ballistic.core.dice import RandomDice, Total
from ballistic.core.errors import InputError
from ballistic.fight import actions as do
from ballistic.fight.ending import statement
from ballistic.fight.weapons import InCone
from tests.fight.referee import answered, started
from tests.support import ROOT

VOLLEY = do.Shoot("Firebug", "mmg", target="Typhoon", side="front")


def test_the_example_in_the_docs_runs():
    exec(re.search(r"```python\n(.*?)```", (ROOT / "docs/fights.md").read_text(), re.S)[1], {})


def test_a_failed_regain_takes_the_place_of_the_speed_phase(edition):
    fight = started(edition, skeeter=60).do(do.Steer("Skeeter", "bend", 60), 3, 1, 4, spend=(1,)).do(do.NextTurn())
    with pytest.raises(InputError, match="Settle what is due"):
        fight.do(do.SetSpeed("Skeeter", 35))
    assert fight.do(do.SettleDue(), 6, 6, spend=(2,)).do(do.SetSpeed("Skeeter", 35)).car("Skeeter").speed == 35
    with pytest.raises(InputError, match="Speed Phase is over"):
        fight.do(do.SettleDue(), 1, spend=(1,)).do(do.SetSpeed("Skeeter", 20))


def test_speed_changes_once_and_before_any_maneuver_or_attack(edition):
    fight = started(edition, firebug=25, typhoon=25)
    for first in (
        do.SetSpeed("Firebug", 30),
        do.Steer("Firebug", "bend", 15),
        VOLLEY,
        do.Ram("Firebug", "Typhoon", "rear-end"),
    ):
        later = answered(fight.begin(first), random.Random(1)).apply()
        with pytest.raises(InputError, match="Speed Phase is over"):
            later.do(do.SetSpeed("Firebug", 35))


def test_a_corrected_die_keeps_later_rolls_only_while_they_fit(edition):
    shot = started(edition, firebug=25, typhoon=25).begin(VOLLEY).enter(4, 4, 5, 1, 6, 4, 3, 6, 2, 5, 1, 3, 1, 6, 2)
    assert shot.correct(0, 0, 6).apply().car("Typhoon").state.armor["front"] == 88
    assert shot.correct(2, 0, 6).apply().car("Typhoon").state.armor["front"] == 85
    missed = shot.correct(0, 0, 1).preview
    assert (len(missed.given), missed.needs.dice, missed.needs.each_needs) == (1, 4, 3)


def test_totals_and_generated_rolls_are_marked_and_an_impossible_one_loses_nothing(edition):
    shot = started(edition, firebug=25, typhoon=25).begin(VOLLEY).enter(Total(5), 1, 1).roll(RandomDice(1))
    with pytest.raises(InputError, match="must come to between"):
        shot.enter(Total(99))
    (step,) = shot.roll(RandomDice(1)).apply().log(-1)
    assert [line.roll.source for line in step.lines if line.roll] == ["real", "mixed", "generated"]


def test_evasion_raises_the_number_to_hit_and_rules_out_a_counter_attack(edition):
    fight = started(edition, firebug=20, typhoon=30)
    shot = fight.begin(VOLLEY).amend(evade=1).enter(3)
    assert shot.preview.needs.each_needs == 2 + 3
    reply = do.Shoot("Typhoon", "auto-shotgun", target="Firebug", side="front")
    assert "has evaded" in str(shot.enter(Total(0)).apply().begin(reply).preview.refusal)
    replied = fight.do(VOLLEY, Total(0)).do(reply, Total(0)).car("Typhoon").state
    assert (replied.reaction, replied.points_spent[0]) == ("counter-attack", 0)


def test_flames_catch_all_in_the_cone_and_a_pedestrian_burns_on_their_turn(edition):
    fight = started(edition, firebug=10, skeeter=10, typhoon=10).do(do.AddWalker("Sam"))
    flame = do.Shoot("Firebug", "flamethrower", target="Skeeter", side="rear", feet=10, others=(InCone("Sam"),))
    fight = fight.do(flame, 3, 4, 1, 1, 2)
    assert (fight.car("Skeeter").state.hull, fight.board.walker("Sam").person.wounds) == (21, 3)
    fight = fight.do(do.NextTurn()).do(do.SettleDue(waived=True)).do(do.NextTurn()).do(do.NextTurn())
    sam = fight.do(do.SettleDue(), 1, 1, 1).board.walker("Sam")
    assert (sam.person.wounds, sam.fires) == (5, ())


def test_smoke_blows_away_after_three_of_its_droppers_turns(edition):
    fight = started(edition, skeeter=10, firebug=10).do(do.Drop("Skeeter", "gas-dispenser"))
    clouds = [len((fight := fight.do(do.NextTurn())).state.laid) for _ in range(6)]
    assert clouds == [1, 1, 1, 1, 1, 0]


def test_a_rear_corner_ram_is_a_harder_shunt_and_a_wreck_is_an_object(edition):
    fight = started(edition, typhoon=60, skeeter=30)
    ram = lambda kind: fight.begin(do.Ram("Typhoon", "Skeeter", kind))  # noqa: E731
    side, corner = (ram(kind).preview.needs.check.difficulty.total for kind in ("sideswipe", "rear-corner"))
    assert corner == side + 1
    missed = ram("rear-corner").spend(0).enter(1, 1, 1).apply()
    assert missed.car("Skeeter") == fight.car("Skeeter")
    wrecked = fight.do(do.Override("Skeeter", "hull", "0")).begin(do.Ram("Typhoon", "Skeeter"))
    assert wrecked.preview.lines[0].text == "The wreck of Skeeter has 12 HP."


def test_the_referee_can_shift_a_difficulty_but_not_make_an_impossible_state(edition):
    fight = started(edition, skeeter=60)
    assert fight.begin(do.Steer("Skeeter", "bend", 60, modifier=2)).preview.needs.check.difficulty.total == 8
    assert fight.begin(do.FaceHazard("Skeeter", "other", Fraction(5), -1)).preview.needs.check.difficulty.total == 5
    for path, value in ("armor.front", "-1"), ("armor.top", "1"), ("hull", "abc"), ("wheel", "3"), ("parts", ""):
        with pytest.raises(InputError):
            fight.do(do.Override("Skeeter", path, value))


def test_the_end_credits_the_kill_and_itemizes_the_accounts(edition):
    fight = started(edition, typhoon=0, skeeter=0, firebug=0).do(do.Override("Typhoon", "hull", "50"))
    fight = fight.do(do.Override("Skeeter", "hull", "1")).do(do.Override("Skeeter", "armor.rear", "0"))
    fight = fight.do(do.Shoot("Typhoon", "auto-shotgun", target="Skeeter", side="rear", shots=1), rest=RandomDice(2))
    assert fight.do(do.NextTurn()).state.turn == "Firebug"
    fight = fight.do(do.End("Typhoon")).do(do.Salvage("Typhoon", "Skeeter", "lmg", repair=2))
    books = statement(fight.board, "Typhoon")
    # The shell cost ¥2.
    assert (books.fame_after, books.money.total, books.unpriced) == (29_100, 58_598, ("Repairing 5 hull HP",))
    assert statement(fight.do(do.Override("Typhoon", "books.hull-price", "100")).board, "Typhoon").cash_after == 58_098


def test_a_shop_pays_exactly_half_for_salvage_as_the_log_says(edition):
    fight = started(edition, typhoon=0, vulture=0).do(do.Override("Vulture", "hull", "0")).do(do.End("Typhoon"))
    fight = fight.do(do.Salvage("Typhoon", "Vulture", "gun-controls", repair=20))
    assert "for ¥62.50" in str(fight.log()[-1])
    assert statement(fight.board, "Typhoon").money.terms[-1].value == Fraction(125, 2)
