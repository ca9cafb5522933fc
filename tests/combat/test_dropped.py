from fractions import Fraction

import pytest

from ballistic.combat.dropped import (
    Patch,
    avoiding,
    choking_turns,
    cross,
    drop,
    footprint,
    lasts,
    run_into,
    smoke_of,
    spike_odds,
)
from ballistic.combat.orders import Order, Trigger
from ballistic.core.dice import RealDice, Total
from ballistic.core.errors import InputError
from ballistic.driving.conditions import Conditions
from ballistic.garage.car import Entry
from tests.combat.rig import DAY, built, place, played, sample, waiting


def difficulty(load, feet, edition, speed=30, road=DAY):
    check = avoiding(Patch(load), feet, speed, road, edition)
    return check and check.difficulty.total


@pytest.mark.parametrize(
    ("near", "far", "oil", "napalm"),
    [(0, 20, 10, 10), (21, 30, 8, 6), (31, 40, 6, 2), (41, 50, 4, None), (51, 999, 2, None)],
)
def test_both_edges_of_each_distance_band(near, far, oil, napalm, edition):
    for feet in near, far:
        assert [difficulty(load, feet, edition) for load in ("oil", "napalm", "debris", "smoke")] == [
            oil,
            napalm,
            4,
            None,
        ]


def test_the_speed_penalty_is_doubled_and_doubled_again_at_night(edition):
    assert [difficulty("oil", 20, edition, 70, road) for road in (DAY, Conditions(True, "snow"))] == [14, 21]


def test_footprints_and_smoke(edition):
    assert [footprint(Patch("oil", added), edition) for added in ((), ("heavy",))] == [(15, 20), (Fraction(45, 2), 20)]
    patches = Patch("smoke", (), 2), Patch("smoke", ("infrared",)), Patch("napalm"), Patch("smoke", (), 3), Patch("oil")
    assert [smoke_of(patch, edition) for patch in patches] == ["smoke", "infrared", "infrared", "none", "none"]
    assert [lasts(Patch(load, (), 3), edition) for load in ("smoke", "napalm")] == [False, True]
    assert choking_turns(Patch("smoke", ("tear-gas",)), RealDice(4), edition) == 4
    with pytest.raises(InputError, match="cannot be added"):
        footprint(Patch("smoke", ("heavy",)), edition)


@pytest.mark.parametrize(
    ("load", "faces", "tires"),
    [("spikes", [1], (8, 16, 16, 16)), ("spikes", [4], (13, 13, 13, 16)), ("explosive-spikes", [3], (6, 6, 16, 16)),
     ("spike-strip", [], (4, 4, 4, 4))],
)  # fmt: skip
def test_spikes_tear_the_front_tires_first(load, faces, tires, edition):
    car = built(edition, 30, tires=Entry("solid"))
    assert played(lambda scene: run_into(car, Patch(load), scene, edition), *faces).state.motion.tires == tires
    assert spike_odds(edition.catalogue.loads["spikes"])[8, 8] == Fraction(1, 6)


def test_blowouts_ask_for_one_check_and_then_crash_a_car_with_no_handling_left(edition):
    spikes = lambda scene: run_into(built(edition, 30), Patch("explosive-spikes"), scene, edition)  # noqa: E731
    assert waiting(spikes, 3).check.difficulty.total == 6
    assert waiting(spikes, 3, 6, spend=[1]).purpose == "Crash Table 1"


def test_a_mine_hits_the_underbody_unless_it_has_a_proximity_fuze(edition):
    car = built(edition, armor={"left": [Entry("steel")]})
    mine = lambda *added: lambda scene: run_into(car, Patch("he-mine", added), scene, edition, facing="left")  # noqa: E731
    assert played(mine(), Total(9)).state.hull == 31
    assert played(mine("proximity"), 5, Total(9)).state.armor["left"] == 26


def test_napalm_burns_only_a_car_that_fails_to_avoid_it(edition):
    napalm = lambda scene: cross(built(edition, 30), Patch("napalm"), 25, scene, edition)  # noqa: E731
    assert not played(napalm, 4, spend=[1])[1]
    state = played(napalm, 3, 2, 3, spend=[1])[0].state
    assert (state.hull, state.fires[0].place, state.fires[0].burn_time) == (35, "underbody", 3)


def test_fouler_smoke_is_dropped_once_a_round_and_troubles_only_engines(edition):
    car = sample("typhoon", edition, 30)
    use = Order((Trigger(number := place(car, "gas-dispenser")),))
    car, (patch,) = played(lambda scene: drop(car, use, scene, edition))
    assert (patch, car.state.parts[number].rounds) == (Patch("smoke", ("fouler",)), (3,))
    with pytest.raises(InputError, match="used this round"):
        played(lambda scene: drop(car, use, scene, edition))
    assert (
        played(lambda scene: cross(car, patch, 5, scene, edition), 3, 4)[0].state.troubles[0].result == "transmission"
    )
    assert not played(lambda scene: cross(built(edition, 30), patch, 5, scene, edition))[0].state.troubles
