"""The calculators of the two shooting chapters. Expected figures are summed by hand from the printed tables."""

from fractions import Fraction

import pytest

from ballistic.apps.screens import open_screen
from ballistic.calculators.damage import attack
from ballistic.calculators.kit.calculator import find_calculator
from ballistic.combat.car import bare_car
from ballistic.combat.hits import strike_facing
from ballistic.combat.volley import Salvo
from ballistic.core.dice import RandomDice, follow
from ballistic.garage.car import Entry
from ballistic.garage.link import link_code
from ballistic.garage.samples import sample_car
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState
from tests.combat.rig import changed
from tests.support import ROOT, command, facts, refusal

VOLLEY = "--car typhoon --shots 6 --net-speed 50"


def attacking(options, *more):
    return facts("attack", *options.split(), *more)


@pytest.mark.parametrize(
    ("options", "needs"),
    [
        ("--weapon hmg --shots 5 --linked 2 --target compact --net-speed 40", 2),
        ("--facing left --target luxury --firer-stopped --target-stopped", -6),
        ("--net-speed 20 --night --weather heavy-rain --smoke smoke --fog --concealed", 24),
        ("--night --smoke smoke --fog --gear thermal-vision", -4),
        ("--smoke infrared --gear thermal-vision", -1),
        ("--gear targeting-system", -3),
        ("--gear targeting-system --ecm", -2),
        ("--gunnery 4 --mount turret --gear targeting-system", -4),
        ("--gunnery 4 --mount turret --gear gun-controls --aim tire", -3),
        ("--gunnery 4 --mount pintle --aim driver --facing left", -1),
        ("--skid 3 --slats 2 --engine-smoke --evasion 7", 12),
        ("--slats 2 --gear external-cameras", -2),
        ("--weapon light-rocket --feet 149", 0),
        ("--weapon heavy-rocket --feet 150 --guidance heat-seeking", -5),
        ("--weapon heavy-rocket --guidance heat-seeking --decoyed", -2),
        ("--weapon light-rocket --guidance wire-guided --gear gun-controls", -7),
        ("--weapon auto-shotgun --ammo shot", -3),
        ("--weapon machine-pistol --one-handed --target pedestrian", 5),
        ("--target object --rating 6", 6 - 2 - 1),
    ],
)
def test_each_modifier_moves_the_face_needed(options, needs):
    assert attacking(options)["needs"] == needs


@pytest.mark.parametrize(
    ("options", "armor", "roll", "left"),
    [
        (VOLLEY, "none", "4,4,5,1,6,4,3,6,2,5,1,3,1,6,2", (88, 55)),
        ("--shots 2 --armor-lost 10", "1 kevlar, 1 steel", "4,5,=12", (18, 40)),
        ("--shots 1 --ammo armor-piercing --hull-lost 35", "1 kevlar", "4,=12", (0, 3)),
        ("--weapon light-rocket", "1 steel, reactive", "6,=16", (23, 40)),
        ("--weapon light-rocket --ammo incendiary", "1 steel, fireproof", "1,=6", (20, 40)),
        ("--shots 1 --mount turret --aim tire --wheelguards kevlar", "none", "2,=12", (0, 8)),
        ("--shots 1 --mount turret --aim driver --windows alloy", "none", "4,=12", (18, 5)),
        ("--shots 3 --mount turret --aim item --item hmg --component-armor 1", "none", "=0,=30", (0, 10)),
        ("--shots 1 --mount turret --aim item --car typhoon --item turret", "none", "=12", (0, 0)),
        ("--weapon heavy-pistol --target pedestrian --shots 1", "none", "2,3", (0, 2)),
    ],
)
def test_real_dice_go_through_hit_deflection_and_damage(options, armor, roll, left):
    told = attacking(options, "--armor", armor, f"--roll={roll}")
    assert (told["armor_left"], told["hp_left"]) == left


def test_a_hit_goes_on_through_the_engine_the_crash_and_the_debris():
    rocket, dice, asked = "--weapon light-rocket --car typhoon --armor-lost 100", ["=5"], []
    for more in "1,1", "1,1", "1":
        asked.append(attacking(rocket, "--roll", ",".join(dice))["next_roll"])
        dice.append(more)
    assert [roll.partition(" for ")[2] for roll in asked] == [
        "Typhoon on the Engine Damage Table",
        "Crash Table 1",
        "Typhoon's debris",
    ]
    done = attacking(rocket, "--roll", ",".join(dice))
    assert done["next_roll"] is None
    assert "skids 5 ft" in done["outcome"] and "slows to 35 mph" in done["outcome"]


def test_a_blown_tire_sends_a_stock_luxury_to_the_crash_table_unless_it_is_stopped():
    # It passes the blowout check, but its handling has fallen from 0 to -1.
    shot = "--target luxury --shots 1 --mount turret --aim tire"
    assert attacking(shot, "--roll", "6,6,6")["next_roll"] == "2 dice for Crash Table 1"
    assert attacking(shot, "--target-stopped", "--roll", "6,6")["next_roll"] is None


def test_the_working_says_that_linked_guns_multiply_the_dice():
    assert "6 shots × 2 linked weapons = 12 dice." in attacking("--shots 6 --linked 2")["working"]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (f"{VOLLEY} --roll 7", "1 to 6, not 7"),
        (f"{VOLLEY} --roll 4,4", "only 2 given"),
        (f"{VOLLEY} --roll =7", "between 0 and 6"),
        ("--weapon autocannon --shots 4", "1 to 3 shots"),
        ("--hull-lost 40", "Hull already lost can be 39 at most"),
        ("--linked 6", "from 1 to 5"),
        ("--ammo apfds", "cannot fire APFDS"),
        ("--aim tire", "fixed weapon"),
        ("--weapon autocannon --mount pintle", "cannot hold"),
        ("--weapon hmg --mount hand", "too big"),
        ("--weapon light-rocket --guidance wire-guided", "gun controls"),
        ("--mount turret --aim tire --counter-attack", "counter-attack cannot"),
        ("--weapon light-pistol --gear targeting-system", "for a car"),
        ("--weapon flamethrower --feet 80", "reaches 75 ft"),
        ("--car skeeter --mount turret --aim item --item autocannon", "no such part"),
        ("--armor steal", "steel"),
        ("--car typhon", "typhoon"),
        ("--car missing.yaml", "missing.yaml"),
    ],
)
def test_an_impossible_attack_is_refused_with_the_reason(options, cause):
    assert cause in refusal("attack", *options.split())


def test_a_sample_its_file_and_its_link_code_are_the_same_target(edition):
    cars = "typhoon", ROOT / "data/cars/typhoon.yaml", link_code(sample_car("typhoon", edition), edition)
    told = [attacking("--shots 6 --net-speed 50 --car", car)["mean_armor_damage"] for car in cars]
    assert set(map(Fraction, told)) == {6 * Fraction(5, 6) * Fraction(2, 6) * 7}


def test_every_weapon_can_be_fired_at_every_kind_of_target(edition):
    calculator = find_calculator("attack")
    targets = [{"car": "paladin"}, {"target": "pedestrian", "vest": "body-armor"}, {"target": "object"}]
    targets += [{"aim": aim, "mount": "turret"} for aim in ("tire", "driver", "item", "ammunition")]
    for weapon in calculator.input("weapon").options(edition):
        for target in targets:
            screen = open_screen(
                "attack", {"weapon": weapon, "gunnery": "9", **target}, ReaderState(edition, MemoryHost())
            )
            while (reply := screen.reply()).dice.waiting:
                screen.handle("roll:pad", "random")
            if reply.answer:
                assert reply.answer.facts["hp_left"] is not None
            else:
                assert "cannot pick out one part" in reply.refusals["weapon"]


def test_the_bars_of_each_chart_cover_every_outcome(edition):
    inputs = {"weapon": "hmg", "shots": "9", "armor": "2 kevlar"}
    charts = open_screen("attack", inputs, ReaderState(edition, MemoryHost())).reply().answer.charts
    assert [sum(row["chance"] for row in chart.rows) for chart in charts] == pytest.approx([1, 1], abs=0.001)
    assert charts[0].rows[0]["chance"] == round(0.5**9, 4)


def test_entering_dice_does_not_work_out_the_odds_again(edition, monkeypatch):
    screen = open_screen("attack", {"weapon": "gatling-gun", "net-speed": "50"}, ReaderState(edition, MemoryHost()))
    screen.reply()
    monkeypatch.delattr(attack, "attack_odds")
    screen.handle("roll:pad", "=15")
    assert screen.reply().answer.headline == "Roll 30d"


@pytest.mark.parametrize(
    ("gun", "shots", "turns"),
    [
        ("lmg", 10, (2.2, 6.8, 12.9, 8.6)),
        ("mmg", 8, (1.6, 4.5, 8.4, 5.6)),
        ("hmg", 6, (1.4, 3.2, 5.5, 4.3)),
        ("autocannon", 3, (1.6, 2.8, 4.5, 5.0)),
    ],
)
def test_turns_to_wreck_fifty_hp_behind_four_layers(gun, shots, turns, edition):
    salvo, dice, fights = Salvo(gun, edition.catalogue.guns[gun].attack, shots, 2), RandomDice(1), 200
    for material, expected in zip((None, "kevlar", "plastic", "steel"), turns, strict=True):
        fresh = changed(bare_car("midsize", {"front": [Entry(material, 4)] if material else []}, edition), hull=50)
        taken = 0
        for _ in range(fights):
            car = fresh
            while not car.wrecked:
                car, taken = follow(strike_facing(car, "front", [salvo], dice, edition)).result[0], taken + 1
        assert taken / fights == pytest.approx(expected, rel=0.07)


@pytest.mark.parametrize(("feet", "splash"), [(9, 33), (10, 16), (29, 8), (30, 4), (31, 0)])
def test_a_blast_halves_for_each_full_ten_feet(feet, splash):
    assert facts("blast", "--damage", 33, "--feet", feet)["splash"] == splash


def test_a_dirty_gatling_gun_jams_on_a_one():
    assert [facts("jam", "--roll", face)["jammed"] for face in (1, 2)] == [True, False]
    assert (facts("jam")["jam"], facts("jam", "--weapon", "auto-shotgun")["jam"]) == ("1/6", 0)


def test_flames_spread_and_blow_back_above_thirty():
    told = facts("flames", "--speed", 31, "--feet", 75, "--raked")
    assert (told["width"], told["blows_back"]) == (30, True)
    assert not facts("flames", "--speed", 30)["blows_back"]
    assert not facts("flames", "--speed", 90, "--toward", "rear")["blows_back"]
    assert not facts("flames", "--feet", 76)["reaches"]


def test_flame_odds_warn_that_they_leave_out_cook_offs():
    assert "not counting cook-offs" in command("attack", "--weapon", "flamethrower", "--car", "typhoon").out
    assert "not counting cook-offs" in command("attack", "--weapon", "flamethrower", "--car", "vulture").out
    assert "cook-offs" not in command("attack", "--weapon", "flamethrower").out


def test_a_car_that_an_incendiary_turns_to_junk_explodes():
    told = attacking("--weapon light-rocket --ammo thermobaric --roll =36,=4")
    assert "junk" in told["outcome"]
    assert any("explodes into 4 pieces" in line for line in told["follow_ups"])
