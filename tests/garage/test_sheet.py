from dataclasses import replace
from fractions import Fraction

import pytest

from ballistic import BallisticError, Edition
from ballistic.core.lookup import Index
from ballistic.crew.skills import salvage_difficulty
from ballistic.garage.car import Entry
from ballistic.garage.cliffs import cliffs
from ballistic.garage.performance import Tuning, performance, table_cell
from ballistic.garage.powerplant import cruising_ranges
from ballistic.garage.sheet import sheet_of

FIGURES = ("cost", "weight", "max_weight", "hp", "power", "top_speed", "acceleration", "handling_dice", "legal")
SCENARIO = {
    "body": "midsize",
    "chassis": "heavy",
    "powerplant": "200ci",
    "upgrades": "[porting, cold-air-intake]",
    "fuel": 10,
    "suspension": "sport",
    "tires": "heavy-duty",
    "interior": "{item: mmg, rof: 6, ammo: 250}",
    "exterior": "3 light-rocket",
    "cargo": "{item: liquid-dispenser, load: 4 oil}",
    "armor": "{front: 5 steel, rear: 3 steel, left: 3 steel, right: 3 steel}",
    "extras": "[targeting-system, driver-safety-seat]",
}


def changed(edition, kind, key, new_key=None, **fields):
    """The edition with one part changed or copied, as a house rule would."""
    rows = getattr(edition.catalogue, kind)
    catalogue = replace(edition.catalogue, **{kind: Index({**rows, new_key or key: replace(rows[key], **fields)})})
    return Edition(lambda name: catalogue if name == "catalogue" else getattr(edition, name))


@pytest.mark.parametrize(
    ("name", "figures"),
    [
        ("anvil", (52530, 7284, 7500, 70, 9000, 140, 20, 0, True)),
        ("carpool", (29527, 4686, 5312, 55, 7700, 150, 30, 2, True)),
        ("firebug", (13900, 2275, 2250, 25, 2000, 80, 20, 3, True)),
        ("pioneer", (20700, 3430, 3000, 35, 4400, 90, 0, 6, False)),
        ("skeeter", (15125, 2431, 2250, 25, 4000, 110, 20, 3, True)),
        ("typhoon", (28455, 4038, 3250, 45, 5000, 85, 0, 6, False)),
        ("vulture", (23525, 3896, 3250, 45, 5000, 100, 0, 2, False)),
    ],
)
def test_cars_match_sums_done_separately(case, edition, name, figures):
    sheet = sheet_of(case(name), edition)
    assert tuple(getattr(sheet, figure) for figure in FIGURES) == figures


def test_half_a_space_over_is_illegal(case, edition):
    sheet = sheet_of(case("illegal-stuffed"), edition)
    assert [step.rule for step in sheet.broken] == ["spaces"]
    assert sheet.zones["engine-bay"].free == Fraction(-1, 2)


def test_a_ram_bumper_tips_a_car_into_a_slower_column(build):
    car = build(**SCENARIO)
    assert (car.cost, car.weight, car.handling_dice, car.top_speed, car.acceleration) == (14970, 3833, 2, 130, 20)
    assert car.legal
    rammer = build(**SCENARIO | {"extras": "[targeting-system, driver-safety-seat, ram-bumper]"})
    assert (rammer.cost, rammer.weight, rammer.top_speed, rammer.acceleration) == (16470, 4083, 120, 15)


def test_one_changed_price_reprices_every_car(build, case, edition):
    cheaper = changed(edition, "guns", "mmg", cost_per_rof=350)
    assert build(cheaper, **SCENARIO).cost == 14070
    assert sheet_of(case("firebug"), cheaper).cost == 13000


def test_data_alone_adds_or_bans_a_part(build, case, edition):
    added = changed(edition, "upgrades", "fractal-radiators", "ice-box", name="Ice box", power_bonus=Fraction(1, 2))
    assert sheet_of(replace(build().car, upgrades=[Entry("ice-box")]), added).power == 6000
    banned = changed(edition, "guns", "flamethrower", banned=True)
    assert [str(step) for step in sheet_of(case("firebug"), banned).broken] == ["Flamethrower is banned."]


def test_data_that_names_a_missing_part_is_refused(edition):
    with pytest.raises(BallisticError, match=r'accessories.ecm: unknown id "sunrof"; did you mean "sunroof"'):
        changed(edition, "accessories", "ecm", needs=("sunrof",))


def test_the_skeeter_with_micro_motors_has_its_printed_figures(case, edition):
    sheet = sheet_of(replace(case("skeeter"), powerplant=[Entry("micro", 4)]), edition)
    assert (sheet.weight, sheet.top_speed, sheet.range) == (2131, 80, 500)


@pytest.mark.parametrize(
    ("power", "weight", "cell"),
    [
        (1000, 1750, (60, 5)),
        (999, 2000, None),
        (4499, 2999, (120, 25)),
        (4500, 3000, (120, 20)),
        (2500, 4999, (70, 5)),
        (2500, 5000, None),
        (6500, 6500, (110, 15)),
        (20000, 9000, (120, 15)),
        (20000, 9001, None),
    ],
)
def test_the_table_is_read_by_the_row_reached_and_the_exact_weight(edition, power, weight, cell):
    assert table_cell(power, weight, edition) == cell


@pytest.mark.parametrize(("weight", "figures"), [(3324, (130, 20)), (3325, (125, 15)), (3999, (95, 0))])
def test_overweight_rounds_to_fifty_pounds_and_stops_at_zero(edition, weight, figures):
    result = performance(5000, weight, Tuning(3250), edition)
    assert (result.top_speed.total, result.acceleration.total) == figures


def test_the_electric_cap_binds_only_the_electric_bonus(build):
    keys = {"body": "compact", "chassis": "light", "powerplant": "[large, large]"}
    assert build(**keys).acceleration == 35
    assert build(**keys, tires="standard+slicks").acceleration == 40


def test_a_car_on_an_x_gets_no_bonuses(build):
    sheet = build(body="luxury", powerplant="2 micro", upgrades="[in-hub, low-friction-bushings]", extras="pimped-ride")
    assert (sheet.top_speed, sheet.acceleration) == (0, 0)


def test_turbos_and_tanks_give_their_own_figures(build):
    upgrades = "[nitrous, turbocharger, variable-hybrid-turbocharger]"
    sheet = build(powerplant="200ci", fuel=10, upgrades=upgrades, cargo="2 nitrous-tank")
    assert (sheet.power, sheet.mpg, sheet.range) == (5500, 40, 400)
    figures = [(b.spooled, b.tanks, b.power.total, b.top_speed.total, b.acceleration.total) for b in sheet.boosts]
    assert figures == [(True, 0, 6500, 160, 25), (False, 2, 7500, 180, 30), (True, 2, 8500, 200, 35)]
    assert not build(upgrades="superconductors").boosts


def test_weight_and_speed_change_range(build, edition):
    assert build(powerplant="[large, medium]", extras="ram-bumper").range == 245
    assert build(body="luxury", chassis="superheavy", powerplant="700ci", fuel=500).mpg == 1
    assert cruising_ranges(400, edition) == {"40": 460, "60": 400, "80": 300}


def test_the_bill_rounds_up_on_a_line_of_its_own(build):
    sheet = build(powerplant="200ci", fuel=1, upgrades="lightweight-construction", cargo="{item: lmg, rof: 6, ammo: 1}")
    assert sheet.bill[-1][:3] == ("Rounding up", Fraction(1, 2), Fraction(1, 2))
    assert (sheet.cost, sheet.weight) == (9453, 3703)
    assert build().bill[-1].item == "Large motor"


def test_armor_is_listed_from_the_outside_in_with_the_luxurys_steel_last(build):
    sheet = build(body="luxury", armor="{front: [2 kevlar, carbon-fiber, fireproof]}", wheelguards="{left: 2 steel}")
    front = sheet.facings["front"]
    assert [(run.id, run.hp, run.dv) for run in front.armor] == [
        ("kevlar", 20, 3),
        ("carbon-fiber", 25, 4),
        ("steel", 30, 5),
    ]
    assert (front.layers, front.hp, front.dv, sheet.facings["underbody"].hp) == (4, 75, 3, 30)
    assert sheet.cost == 5500 + 3000 + 500 + 300 + 4 * 50 + 300
    assert sheet.legal


def test_fitted_items_know_where_they_are(case, edition):
    items = sheet_of(case("anvil"), edition).items
    assert [
        (item.name, item.zone, item.facing, item.arc, item.mount, item.link, item.shots) for item in items[1:7]
    ] == [
        ("Autocannon", "interior", "left", 0, None, "", 100),
        *[("HMG4", "exterior", "front", 0, None, "battery", 200)] * 3,
        ("Turret (bed)", "exterior", "rear", 180, None, "", 0),
        ("Flamethrower", "exterior", "rear", 180, 5, "", 4),
    ]


def test_ammunition_stored_elsewhere_shrinks_a_mount(build):
    sheet = build(exterior="{item: turret, holds: {item: mmg, rof: 5, ammo: [251, {item: 10, in: cargo}]}}")
    assert (sheet.items[1].cost, sheet.items[1].weight) == (5 * 300, 5 * 20)
    assert (sheet.zones["exterior"].used, sheet.zones["cargo"].used) == (5, 1)


def test_only_the_fourth_plain_seat_is_free(build):
    seats = [build(interior=f"{count} passenger-seat") for count in (3, 4, 8)]
    assert [(sheet.weight - 3600, sheet.zones["interior"].used) for sheet in seats] == [(225, 6), (225, 6), (525, 14)]


def test_cliffs_say_how_far_the_next_change_is(build, edition):
    found = {cliff.kind: cliff[1:4] for cliff in cliffs(build(**SCENARIO), edition)}
    assert found == {
        "slower-column": (167, 120, 15),
        "faster-column": (-834, 140, 25),
        "overweight": (342, 115, 10),
        "power-row": (500, 140, 20),
    }
    assert str(cliffs(build(**SCENARIO), edition)[0].step) == "167 lb from a slower column"


def test_an_overweight_car_is_told_what_to_shed(case, edition):
    found = {cliff.kind: cliff[1:4] for cliff in cliffs(sheet_of(case("skeeter"), edition), edition)}
    assert found["less-overweight"] == (2424 - 2431, 115, 25)
    assert found["overweight"] == (2525 - 2431, 105, 15)


def test_the_handling_switch_drops_the_free_die(build, edition):
    bonuses = edition.with_switches({"handling": "bonuses-only"})
    assert (build(suspension="racing").handling_dice, build(bonuses, suspension="racing").handling_dice) == (4, 3)
    assert (build(body="luxury").handling_dice, build(bonuses, body="luxury").handling_dice) == (0, 1)


def test_the_crew_switch_weighs_people(build, edition):
    keys = {"interior": "passenger-seat", "crew": "[{name: A}, {name: B}]"}
    sheets = build(**keys), build(edition.with_switches({"crew": "counted"}), **keys)
    assert [(sheet.weight, sheet.zones["interior"].used) for sheet in sheets] == [(3675, 2), (3975, 5)]


def test_the_overweight_switch_bans_a_single_extra_pound(build, case, edition):
    strict = edition.with_switches({"overweight": "forbidden"})
    assert [step.rule for step in sheet_of(case("firebug"), strict).broken] == ["overweight"]
    full = build(strict, powerplant="500ci", fuel=30)
    assert (full.weight, full.legal) == (4250, True)
    assert {cliff.kind: cliff.change for cliff in cliffs(full, strict)}["max-weight"] == 1


def test_the_light_chassis_switch_sheds_less(build, edition):
    assert build(chassis="light").weight == 3600 - 975
    assert build(edition.with_switches({"light-chassis": "modest"}), chassis="light").weight == 3600 - 325


def test_salvage_is_two_harder_than_installation(edition):
    parts = edition.catalogue
    assert salvage_difficulty(parts.guns["lmg"], edition).total == 2
    assert salvage_difficulty(parts.upgrades["blueprinting"], edition).total == 19
    assert salvage_difficulty(parts.upgrades["four-valve"], edition) is None
    assert salvage_difficulty(parts.suspensions["racing"], edition) is None


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"body": "sedna"}, 'did you mean "sedan"'),
        ({"cargo": [Entry("ecm", -1)]}, "must be 1 or more"),
        ({"cargo": [Entry("light-rocket", rof=3)]}, r"cargo\.rof"),
        ({"armor": {"roof": [Entry("steel")]}}, 'unknown key "roof"'),
    ],
)
def test_a_car_that_no_file_could_hold_has_no_sheet(build, edition, fields, cause):
    with pytest.raises(BallisticError, match=cause):
        sheet_of(replace(build().car, **fields), edition)
