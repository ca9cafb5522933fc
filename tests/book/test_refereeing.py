"""What the referee sets up, is warned of and may overrule, and how a result is told."""

import re

import pytest

from ballistic.combat.chain import Question
from ballistic.core.dice import RandomDice
from ballistic.core.errors import Forbidden, InputError
from ballistic.fight import actions as do
from tests.book.armory import (
    MATE,
    MMG,
    PLAIN,
    driver,
    duel,
    face_needed,
    gun,
    hand_shot,
    part,
    person,
    shot,
    sure,
    turn_of,
)
from tests.book.table import car, experts, given, play, refused, seated, table

CREW = [driver("assault-rifle", "spike-strip", "disposable-launcher"), person("Mate", ["light-pistol"]), person("Cy")]
KIT = {
    "interior": ["ejection-seat", "passenger-seat", MMG],
    "cargo": {"item": "mine-dispenser", "load": "2 he-mine+remote"},
    "extras": "sunroof",
    "crew": CREW,
}
MISS, RIFLE, MINE = shot(modifier=-20), hand_shot(modifier=-20), do.Drop("A", "mine-dispenser")
PASS, BEND = do.NextTurn(), do.Steer("A", "bend", 15)
EJECT = do.GetOut("A", 1, eject=True)


def after(edition, steps):
    """A and B, both well equipped and doing 30 mph, once these have been played with every die a 6."""
    fight = table(edition, A=car(30, **KIT), B=car(30, **KIT))
    for step in steps:
        fight = play(fight, *step if isinstance(step, tuple) else [step]).fight
    return fight


@pytest.mark.parametrize(
    ("steps", "action", "reason"),
    [
        ([], do.SetSpeed("B", 35), "It is A's turn"),
        ([], do.Steer("B", "bend", 15), "It is A's turn"),
        ([], do.Ram("B", "A", "rear-end"), "It is A's turn"),
        ([], do.HitObject("B", 5), "It is A's turn"),
        ([], do.GetOut("B", 1), "It is A's turn"),
        ([], do.Work("B", "sunroof", by=1), "It is A's turn"),
        ([], do.Work("B", "engine"), "It is A's turn"),
        ([], do.Drop("B", "mine-dispenser"), "no attack to answer"),
        ([], hand_shot("B", target="A"), "no attack to answer"),
        ([BEND], do.SetSpeed("A", 35), "Speed Phase is over"),
        ([do.Override("A", "motion.speed", "200")], MISS, "must first slow"),
        ([(do.FaceHazard("A", "crash", 1), 2)], BEND, "move is over"),
        ([BEND], do.GetOut("A"), "already maneuvered"),
        ([MISS], shot(), "already fired"),
        ([RIFLE], RIFLE, "already fired"),
        ([MINE], MINE, "used this round"),
        ([MISS, RIFLE], MINE, "takes 1 action point"),
        ([], shot(toward="rear"), "cannot point"),
        ([], shot(aim="tire"), "is fixed"),
        ([], shot(by=1), "gun controls"),
        ([], hand_shot(hand=2), "from inside a car"),
        ([], do.Work("A", "sunroof"), "driver cannot stand"),
        ([], do.Lay("A", hand=1), "on foot"),
        ([], do.Reload("A"), "no spare ammunition"),
        ([MINE, PASS], do.Detonate("B", 0), "did not drop"),
        ([], do.GetOut("A", 2, eject=True), "not in an ejection seat"),
        ([EJECT], shot(target=MATE), "in the air"),
        ([do.GetOut("A", 1), PASS, PASS], do.GetIn(MATE), "from its roof"),
        ([(do.Wound("A", amount=11), 2)], do.Work("A", "take-wheel", by=2), "beside the wheel"),
    ],
)
def test_the_referee_can_overrule_a_rule_and_the_log_says_so(edition, steps, action, reason):
    fight = after(edition, steps)
    with pytest.raises(Forbidden, match=reason):
        fight.do(action)
    done = fight.begin(action).overrule()
    while needs := done.preview.needs:
        done = done.spend(0) if isinstance(needs, Question) else done.roll(RandomDice(1))
    step = done.apply().log(-1)[0]
    assert done.apply().state != fight.state
    assert re.search(f"The referee overrules this: .*{reason}", step.summary)
    assert sum("overrules" in line.text and reason in line.text for line in step.lines) == 1


@pytest.mark.parametrize(
    ("steps", "action"),
    [
        ([do.Damage("A", "mmg", 99)], MISS),
        ([], shot(target="A")),
        ([], shot(shots=7)),
        ([], do.Ram("A", "A", "head-on")),
        ([], do.Work("A", "foam")),
        ([], do.Lay("A", hand=0)),
        ([], do.Reload("A", hand=2)),
        ([MINE, PASS, PASS, MINE, PASS, PASS], MINE),
        ([EJECT], hand_shot(by=1)),
        ([do.Wound("A", 1, 11)], hand_shot(by=1)),
        ([do.End()], MISS),
    ],
)
def test_what_is_impossible_cannot_be_overruled(edition, steps, action):
    fight = after(edition, steps)
    for attempt in fight.begin(action).overrule, lambda: fight.do(action, overrule=True, rest=RandomDice(1)):
        with pytest.raises(InputError) as refusal:
            attempt()
        assert not isinstance(refusal.value, Forbidden)


def test_an_overruling_covers_one_action_and_is_logged_only_if_a_rule_was_broken(edition):
    fight = after(edition, []).do(MISS, overrule=True)
    assert "overrules" not in str(fight.log(-1)[0])
    assert refused(fight.do(MISS, overrule=True), MISS)


@pytest.mark.parametrize(
    ("action", "dice", "summary"),
    [
        (do.FaceHazard("A", "crash", 1), [2, 3], "A skids 15 ft and slows to 30 mph."),
        (do.SetSpeed("A", 70), [], "A speeds up to 70 mph."),
        (sure(shot(shots=1)), [3, 4], "B takes 1 hit and loses 7 hull."),
        (do.Wound("B", amount=5), [], "B's driver takes 5 wounds and is dying."),
        (do.FaceHazard("B", "curb"), [], "B is not affected."),
    ],
)
def test_a_result_leads_with_whose_it_is_and_what_happened(edition, action, dice, summary):
    pending = duel(edition, speed=60, interior=MMG).begin(action).enter(*dice)
    assert pending.preview.summary == pending.apply().log(-1)[0].summary == summary


def test_the_lines_of_a_collision_say_whose_driver_and_engine_they_mean(edition):
    gas = car(30, powerplant="350ci", fuel=10)
    fight = play(experts(table(edition, A=gas, B=gas)), do.Ram("A", "B", "head-on"), 12).fight
    texts = [line.text for line in fight.log(-1)[0].lines if re.search("driver|Driver|comes to|The car", line.text)]
    assert {"A's driver", "B's driver", "A's engine", "B's engine"} <= set(re.findall(r"\w's \w+", " ".join(texts)))
    assert all(re.search(r"\b[AB]\b", text) for text in texts)


@pytest.mark.parametrize(
    ("entry", "warning"),
    [(car(400), "over A's top speed of 110 mph"), (car(crew=[driver(gunnery=9)]), "Gunnery"), (car(110), "")],
)
def test_a_doubtful_car_joins_with_a_warning(edition, entry, warning):
    summary = seated(edition, A=entry).log(-1)[0].summary
    assert warning in summary if warning else summary == "A joins the fight."


def joined(edition, keys, **choices):
    code = table(edition, A=car(10, **keys)).board.entrant("A").code
    return turn_of(table(edition, B=10).do(do.AddCar(code, 10, "A", **choices), 1), "A")


def test_a_gatling_gun_can_start_dirty(edition):
    keys, burst = {"interior": gun("gatling-gun", 100)}, shot("gatling-gun", modifier=-20)
    assert play(joined(edition, keys), burst).rolls == []
    assert part(joined(edition, keys, dirty=True).do(burst, 1), "A", "gatling-gun").jammed


def test_a_driver_can_start_new_to_a_cyberlink(edition):
    keys = {"interior": MMG, "extras": "bci-cyberlink"}
    assert [face_needed(joined(edition, keys, untrained=new), shot()) for new in (False, True)] == [PLAIN, PLAIN + 1]


@pytest.mark.parametrize(
    ("action", "speed"),
    [(do.SetSpeed("A", 200), 200), (do.SetSpeed("A", 0), 0), (do.Steer("A", "bend", 90), 100)],
    ids=["top speed", "braking", "Maximum Bend"],
)
def test_the_limits_of_speed_and_steering_can_be_overruled(edition, action, speed):
    fight = experts(table(edition, A=100))
    assert refused(fight, action)
    after = fight.do(action, overrule=True)
    assert after.car("A").speed == speed and "The referee overrules this" in after.log()[-1].summary


def skidding(edition, **keys):
    """A has begun its turn with a skid still due."""
    fight = play(table(edition, A=car(60, **keys), B=0), do.FaceHazard("A", "crash", 1), 5).fight
    fight = fight.do(do.NextTurn()).do(do.NextTurn())
    assert [item.kind for item in fight.state.due] == ["skid"]
    return fight


def test_ejecting_and_foam_need_not_wait_for_what_is_due(edition):
    ejected = play(skidding(edition, extras="driver-ejection-seat"), do.GetOut("A", eject=True), 2).fight
    assert ejected.state.walkers[0].aloft
    assert skidding(edition, interior="freeze-foam").do(do.Work("A", "foam")).car("A").state.foam_hp
    assert refused(skidding(edition), do.GetOut("A"))


@pytest.mark.parametrize(("chosen", "struck"), [("", "left"), ("rear", "rear")])
def test_a_car_that_skids_broadside_meets_an_object_with_its_flank(edition, chosen, struck):
    armor = dict.fromkeys(("front", "rear", "left", "right"), "4 steel")
    fight = experts(table(edition, A=car(40, armor=armor)))
    fight = play(fight, do.FaceHazard("A", "crash", 1), 5).fight
    after = play(fight, do.HitObject("A", 5, knock_on=True, side=chosen), 12, 0).state("A")
    assert [side for side in armor if after.armor[side] < 120] == [struck]


def test_a_summary_does_not_say_that_a_car_kept_control_if_it_then_lost_it(edition):
    # The T-bone deals 4. B passes its D6 for the hurt driver, then fails its D3 for the collision with none left.
    fight = given(table(edition, dice=1, A=car(30), B=car(20)), "A", crew__1__skills__drive=30)
    summary = play(fight, do.Ram("A", "B", "t-bone"), 4, 6, 2, spend=[1]).fight.log()[-1].summary
    assert "B skids" in summary and "B keeps control" not in summary
