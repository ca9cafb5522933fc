from fractions import Fraction
from operator import attrgetter

import pytest

from ballistic.core.errors import FileError
from ballistic.garage.crew import refill_cost

# cost, weight, BU, damage, pierce, ROF, capacity, price of a refill
WEAPONS = {
    "light-pistol": (500, 1, 1, "1d−2", 0, 2, 15, 0.5),
    "heavy-pistol": (750, 3, 2, "1d", 0, 2, 8, 0.5),
    "machine-pistol": (1000, 5, 2, "1d+1", 0, 10, 20, 0.5),
    "submachine-gun": (750, 7, 3, "1d+2", 0, 8, 30, 0.5),
    "pdw": (1500, 5, 2, "1d+1", 2, 10, 40, 0.5),
    "assault-rifle": (1000, 8, 4, "2d−3", 1, 7, 30, 0.5),
    "battle-rifle": (1000, 10, 5, "2d−2", 2, 2, 20, 1),
    "sniper-rifle": (2000, 10, 6, "2d−1", 2, 1, 10, 1),
    "anti-vehicular-rifle": (1500, 10, 4, "3d−3", 1, 6, 10, 2.5),
    "anti-materiel-rifle": (3000, 25, 7, "3d", 3, 2, 10, 2.5),
    "assault-cannon": (5000, 50, 7, "4d−3", 3, 1, 5, 20),
    "sawed-off-shotgun": (100, 4, 3, "2d", 0, 2, 2, 2),
    "pump-shotgun": (250, 9, 4, "2d", 0, 1, 8, 2),
    "combat-shotgun": (1000, 11, 5, "2d", 0, 2, 10, 2),
    "lmg": (1200, 20, 5, "1d", 0, 6, 0, 0.5),
    "mmg": (3000, 25, 7, "2d", 0, 6, 0, 1),
    "auto-shotgun": (2500, 15, 6, "2d+2", -1, 4, 0, 2),
    "underslung-grenade-launcher": (500, 2, 2, "5d", 0, 1, 1, 25),
    "grenade-pistol": (700, 2, 2, "5d", 0, 1, 1, 25),
    "rotary-grenade-launcher": (2000, 8, 5, "5d", 0, 2, 6, 25),
    "rpg": (750, 15, 6, "5d+15", 0, 1, 1, 500),
    "missile-launcher": (1750, 15, 6, "5d+15", 0, 1, 1, 500),
    "disposable-launcher": (500, 7.5, 6, "5d+15", 0, 1, 1, None),
    "counterweighted-launcher": (700, 7.5, 6, "5d+15", 0, 1, 1, None),
    "multi-launcher": (2000, 26, 8, "5d+15", 0, 2, 4, 500),
    "frag-grenade": (20, 1, 1, "2d", 0, 0, 0, None),
    "he-grenade": (25, 1, 1, "4d", 0, 0, 0, None),
    "molotov-cocktail": (5, 1, 1, "2d", 0, 0, 0, None),
    "concussion-grenade": (20, 1, 1, "5", 0, 0, 0, None),
    "c4": (100, 1, 1, "2d", 0, 0, 0, None),
}
# cost, weight, BU, effects
OTHERS = {
    "superlube-grenade": (35, 1, 1, {"slick_area": 10, "slick_turns": 2}),
    "nomex-suit": (400, 0, 0, {"fire_factor": 0.5, "fireproof": True}),
    "racing-helmet": (500, 0, 0, {"collision_factor": 0.5}),
    "body-armor": (1000, 25, 0, {"armor": 2, "hp_bonus": 5}),
    "racing-armor": (3000, 10, 0, {"armor": 3, "hp_bonus": 5, "collision_relief": 5, "pocket": 2}),
    "tactical-vest": (50, 0, 0, {"pocket": 3}),
    "holster": (20, 0, 0, {"referee": True}),
    "sling": (20, 0, 0, {"sling_factor": 0.5}),
    "shotgun-scabbard": (20, 0, 0, {"slings": ("shotgun",)}),
    "backpack": (100, 0, 0, {"pocket": 6}),
    "night-vision-goggles": (1000, 0, 0, {"ignores": ("night-targeting",)}),
    "bandolier": (20, 0, 0, {"pouches": {"shotgun-shell": 24}}),
    "grenade-bandolier": (20, 0, 0, {"pouches": {"grenade": 10}}),
    "augmented-reality": (500, 0, 0, {"skill_bonus": {"repair": 2, "small-arms": 1}}),
    "field-radio": (1000, 0, 0, {"radio_miles": 25}),
    "fire-extinguisher": (100, 0, 4, {"burn_relief": 3}),
    "comlink": (500, 0, 1, {"referee": True}),
    "walkie-talkies": (50, 0, 2, {"radio_miles": 5}),
    "first-aid-kit": (20, 0, 3, {"uses": 10, "skill_bonus": {"first-aid": 1}}),
    "trauma-kit": (100, 0, 4, {"uses": 25, "skill_bonus": {"first-aid": 2}}),
    "smartgun-system": (1000, 0, 0, {"to_hit": 2}),
    "spike-strip": (100, 0, 4, {"vehicle_part": "spike-strip"}),
}


@pytest.fixture
def person(build):
    def person(gear="", skills=""):
        sheet = build(crew=f"{{gear: [{gear}], skills: {{{skills}}}}}")
        assert (sheet.legal, sheet.cost, sheet.weight) == (True, 7000, 3600)
        return sheet.crew[0]

    return person


def test_these_tests_cover_all_the_gear(edition):
    assert set(edition.gear.items) == {*WEAPONS, *OTHERS}
    assert len(edition.gear.items) == 52


@pytest.mark.parametrize("key", WEAPONS)
def test_a_hand_weapon_has_its_printed_figures(person, edition, key):
    member = person(f"{{item: {key}, rof: 6}}" if key in ("lmg", "mmg") else key)
    (held,) = member.gear
    play = str(held.attack.damage), held.attack.pierce, held.rof, held.item.capacity, refill_cost(held.item, edition)
    assert (member.cost, member.weight, member.bulk, *play) == WEAPONS[key]


@pytest.mark.parametrize("key", OTHERS)
def test_other_gear_has_its_printed_figures(person, key):
    member = person(key)
    effects = {name: attrgetter(name)(member.gear[0].item) for name in OTHERS[key][-1]}
    assert (member.cost, member.weight, member.bulk, effects) == OTHERS[key]


def test_firearms_come_loaded_and_launchers_do_not(person):
    member = person("pdw, rpg, disposable-launcher, {item: lmg, rof: 6, ammo: 100}")
    assert [piece.rounds for piece in member.gear] == [40, 0, 1, 100]
    assert (member.gear[-1].cost, member.gear[-1].weight) == (1250, 35)


@pytest.mark.parametrize(
    ("gear", "bulk", "room"),
    [
        ("sling, pdw, anti-materiel-rifle", Fraction(11, 2), 6),
        ("sling, shotgun-scabbard, combat-shotgun, assault-rifle", Fraction(9, 2), 6),
        ("shotgun-scabbard, {item: auto-shotgun, ammo: 30}", 6, 6),
        ("tactical-vest, light-pistol, heavy-pistol, 3 frag-grenade", 2, 9),
        ("grenade-bandolier, backpack, 12 he-grenade", 2, 12),
    ],
)
def test_slings_and_pouches_lighten_the_load(person, gear, bulk, room):
    member = person(gear)
    assert (member.bulk, member.max_bulk, member.warnings) == (bulk, room, ())


@pytest.mark.parametrize(
    ("gear", "skills", "words"),
    [
        ("battle-rifle, heavy-pistol", "", "7 BU"),
        ("sling, assault-cannon, light-pistol", "", "51 lb"),
        ("backpack, {item: multi-launcher, ammo: 4}", "", "without a sling"),
        ("2 sling", "", "at most 1"),
        ("backpack, field-radio", "", "cannot be combined"),
        ("{item: underslung-grenade-launcher, ammo: 1}", "", "Assault rifle or Battle rifle"),
        ("rpg", "", "has no ammunition"),
        ("{item: rpg, ammo: light-rocket+heat-seeking}", "", "cannot fire guided"),
        ("{item: missile-launcher, ammo: light-rocket+heat+incendiary}", "", "at most 1 warhead"),
        ("{item: lmg, rof: 20, ammo: 5}", "", "6 to 13"),
        ("{item: lmg, rof: 6, ammo: 5 shot}", "", "cannot fire Shot"),
        ("", "drive: 4, gunnery: 4, repair: 1", "9 skill levels"),
        ("", "drive: 5", "Drive 5"),
    ],
)
def test_a_characters_limits_warn_and_leave_the_car_legal(person, gear, skills, words):
    (warning,) = person(gear, skills).warnings
    assert words in warning.text


@pytest.mark.parametrize(
    ("gear", "cost", "weight", "bulk"),
    [
        ("{item: rpg, ammo: 1}", 750 + 500, 15, 6),
        ("{item: rpg, ammo: [1, 2 light-rocket+heat]}", 750 + 500 + 2 * 1000, 15 + 20, 6 + 2),
        ("{item: missile-launcher, ammo: light-rocket+incendiary+heat-seeking}", 1750 + 1400, 15, 6),
        ("sling, {item: multi-launcher, ammo: 5}", 20 + 2000 + 2500, 26 + 10, 4 + 1),
        ("{item: grenade-pistol, ammo: [2, 2 shot]}", 700 + 50 + 45, 2 + 3, 2 + 3),
        ("grenade-bandolier, 8 he-grenade, {item: grenade-pistol, ammo: 4}", 20 + 200 + 800, 8 + 2 + 3, 2 + 1),
        ("{item: light-pistol, ammo: 100}", 550, 1 + 3, 1 + 7),
        ("tactical-vest, {item: light-pistol, ammo: 100}", 600, 1 + 3, 5),
        ("{item: battle-rifle, ammo: [15, 10 armor-piercing]}", 1000 + 15 + 13, 10 + 2, 5 + 2),
        ("tactical-vest, {item: 2 pdw, ammo: 200}", 50 + 2 * 1600, 2 * (5 + 6), 2 * 2 + 4),
        ("{item: pump-shotgun, ammo: 30}", 250 + 60, 9 + 6, 4 + 3),
        ("bandolier, {item: pump-shotgun, ammo: 34}", 20 + 250 + 68, Fraction(158, 10), 4 + 1),
    ],
)
def test_ammunition_is_paid_for_and_spares_are_carried(person, gear, cost, weight, bulk):
    member = person(gear)
    assert (member.cost, member.weight, member.bulk) == (cost, weight, bulk)


def test_each_lot_has_its_own_attack_and_the_weapon_keeps_the_rounds_it_is_sold_with(person):
    launcher, pistol = person("{item: rpg, ammo: [2 light-rocket+heat, 1]}, {item: heavy-pistol, ammo: 9}").gear
    lots = [(lot.count, list(lot.modifiers), str(lot.attack.damage)) for lot in launcher.lots + pistol.lots]
    assert lots == [(2, ["heat"], "6d+15"), (1, [], "5d+15"), (9, [], "1d")]
    assert (launcher.rounds, pistol.rounds) == (0, 8)


@pytest.mark.parametrize(
    ("gear", "words"),
    [
        ("{item: disposable-launcher, ammo: 1}", "takes no settings"),
        ("{item: frag-grenade, ammo: 1}", "takes no settings"),
        ("{item: light-pistol, ammo: 5 armor-piercing}", "armor-piercing"),
        ("{item: rpg, ammo: heavy-rocket}", "heavy-rocket"),
    ],
)
def test_a_weapon_takes_only_what_can_reload_it(person, gear, words):
    with pytest.raises(FileError, match=words):
        person(gear)


def test_a_character_with_no_skills_listed_can_drive_and_shoot(person):
    assert {key: level for key, level in person().skills.items() if level} == {"drive": 2, "gunnery": 2}
    assert person(skills="repair: 1").skills["drive"] == 0


def test_the_crew_take_controls_then_pintles_then_seats(build):
    sheet = build(
        interior="[3 passenger-seat, gun-controls]",
        exterior="{item: pintle, holds: flamethrower}",
        extras="sunroof",
        crew="[{}, {}, {}, {}]",
    )
    posts = [(member.role, member.station and sheet.items[member.station].id) for member in sheet.crew]
    assert posts == [("driver", None), ("gunner", "gun-controls"), ("gunner", "pintle"), ("passenger", None)]
