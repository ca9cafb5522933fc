"""Each rule, with a car that just keeps it and one that breaks it and nothing else."""

import pytest

GAS = {"powerplant": "200ci", "fuel": 5}
SEAT = {"interior": "passenger-seat"}
LMG = "{item: lmg, rof: 6}"


def gun(settings, item="lmg"):
    return f"{{item: {item}, rof: 6, {settings}}}"


def mount(settings, item="turret", holds=LMG):
    return f"{{item: {item}, {settings}, holds: {holds}}}"


# rule, words in the fault, other keys, the key that differs, a legal value, an illegal value
RULES = [
    ("body", "no Hatchback", {}, "option", "station-wagon", "hatchback"),
    (
        "power-and-weight",
        "cannot move",
        {"extras": "[spiked-ram, pimped-ride, sunroof]", "interior": "roll-cage"},
        "powerplant",
        "2 micro",
        "micro",
    ),
    ("overweight", "cannot move", {"powerplant": "200ci"}, "fuel", 144, 145),
    ("spaces", "cargo zone holds 6", {}, "cargo", "5 light-rocket", "6 light-rocket"),
    ("spaces", "engine bay holds 7", {}, "powerplant", "2 large", "[large, sport]"),
    ("spaces", "room for 0", {"cargo": "ecm"}, "option", "", "truck"),
    ("spaces", "must go in the interior", {}, "cargo", "ecm", "freeze-foam"),
    ("engines", "exactly one engine", GAS, "powerplant", "150ci", "2 150ci"),
    ("engines", "exactly one engine", GAS, "powerplant", "150ci", "[150ci, micro]"),
    ("motors", "exactly 4", {"upgrades": "in-hub"}, "powerplant", "[2 small, 2 small]", "3 small"),
    ("motors", "exactly 4", {"upgrades": "in-hub"}, "powerplant", "4 micro", "[2 micro, 2 small]"),
    ("upgrades", "engines only", {}, "upgrades", "liquid-cooling", "porting"),
    ("upgrades", "motors only", GAS, "upgrades", "porting", "liquid-cooling"),
    ("upgrades", "at most 1 Porting", GAS, "upgrades", "porting", "[porting, porting]"),
    ("upgrades", "valve system", GAS, "upgrades", "four-valve", "[three-valve, four-valve]"),
    (
        "upgrades",
        "at most 2 turbos",
        GAS,
        "upgrades",
        "2 turbocharger",
        "[2 turbocharger, variable-hybrid-turbocharger]",
    ),
    ("fuel", "needs a fuel tank", GAS, "fuel", 1, ""),
    ("fuel", "no fuel tank", {}, "fuel", "", 1),
    ("suspension", "at most 1", {}, "suspension", "sport+off-road", "sport+off-road+off-road"),
    ("tires", "tread", {}, "tires", "solid+rally+fireproof", "solid+rally+racing"),
    ("armor", "allow only 4", {}, "armor", "{left: 4 plastic}", "{left: [3 plastic, 2 plastic]}"),
    ("armor", "allow only 8", {}, "armor", "{front: [7 steel, titanium]}", "{front: [8 steel, titanium]}"),
    ("armor", "body's own", {"body": "luxury"}, "armor", "{rear: 4 steel}", "{rear: 5 steel}"),
    ("armor", "needs a layer", {}, "armor", "{rear: [steel, fireproof]}", "{rear: fireproof}"),
    ("armor", "underbody", {}, "armor", "{underbody: [steel, fireproof]}", "{underbody: [steel, reactive]}"),
    ("armor", "at most 1", {}, "armor", "{rear: [steel, reactive]}", "{rear: [steel, 2 reactive]}"),
    ("armor", "not in that side", {"armor": "{left: steel}"}, "wheelguards", "{left: steel}", "{right: steel}"),
    ("armor", "3 layers", {"armor": "{left: steel}"}, "wheelguards", "{left: 3 steel}", "{left: 4 steel}"),
    ("windows", "3 layers", {}, "windows", "{rear: 3 alloy}", "{rear: 4 alloy}"),
    ("component-armor", "4 layers", {}, "cargo", gun("armor: 4"), gun("armor: 5")),
    ("component-armor", "inside a mount", {}, "exterior", mount("armor: 1"), mount("at: roof", holds=gun("armor: 1"))),
    (
        "component-armor",
        "inside a mount",
        {},
        "exterior",
        mount("at: roof", holds=gun("ammo: {item: 9, in: cargo, insulated: true}")),
        mount("at: roof", holds=gun("ammo: {item: 9, insulated: true}")),
    ),
    ("guns", "6 to 13", {}, "cargo", "{item: lmg, rof: 13}", "{item: lmg, rof: 14}"),
    ("guns", "4 to 9", {}, "cargo", "{item: hmg, rof: 4}", "{item: hmg, rof: 3}"),
    (
        "ammunition",
        "cannot fire Shot",
        {},
        "cargo",
        "{item: autocannon, ammo: 5 apfds}",
        "{item: autocannon, ammo: 5 shot}",
    ),
    (
        "ammunition",
        "cannot fire APFDS",
        {},
        "cargo",
        "{item: grenade-launcher, ammo: 5 shot}",
        "{item: grenade-launcher, ammo: 5 apfds}",
    ),
    (
        "ammunition",
        "must be with it",
        {},
        "cargo",
        gun("ammo: {item: 9, in: engine-bay}"),
        gun("ammo: {item: 9, in: interior}"),
    ),
    (
        "ammunition",
        "must be with it",
        {},
        "cargo",
        "{item: flamethrower, ammo: {item: 1, in: exterior}}",
        gun("ammo: {item: 9, in: exterior}"),
    ),
    (
        "ammunition",
        "drums",
        {},
        "exterior",
        "{item: auto-shotgun, ammo: 9}",
        "{item: auto-shotgun, ammo: {item: 9, in: cargo}}",
    ),
    ("rockets", "warhead", {}, "cargo", "light-rocket+heat+heat-seeking", "light-rocket+heat+incendiary"),
    (
        "rockets",
        "guidance kit",
        {"interior": "[gun-controls, safety-seat]"},
        "cargo",
        "light-rocket+wire-guided",
        "light-rocket+wire-guided+heat-seeking",
    ),
    (
        "rockets",
        "requires Gun controls",
        {"cargo": "light-rocket+wire-guided"},
        "interior",
        "[gun-controls, safety-seat]",
        "",
    ),
    ("dispensers", "nose", {"cargo": "{item: gas-dispenser, load: smoke}"}, "layout", "front", "mid"),
    ("dispensers", "nose", {"engine_bay": "{item: gas-dispenser, load: smoke}"}, "layout", "rear", "front"),
    ("dispensers", "at least one use", {}, "cargo", "{item: gas-dispenser, load: smoke}", "gas-dispenser"),
    (
        "dispensers",
        "cannot drop Oil",
        {},
        "cargo",
        "{item: liquid-dispenser, load: oil}",
        "{item: gas-dispenser, load: oil}",
    ),
    (
        "dispensers",
        "cannot be added",
        {},
        "cargo",
        "{item: gas-dispenser, load: smoke+fouler}",
        "{item: gas-dispenser, load: smoke+heavy}",
    ),
    (
        "dispensers",
        "cannot be combined",
        {},
        "cargo",
        "{item: gas-dispenser, load: [smoke+fouler, smoke+infrared]}",
        "{item: gas-dispenser, load: smoke+fouler+infrared}",
    ),
    (
        "dispensers",
        "holds 1 use",
        {},
        "cargo",
        "{item: 2 spike-strip-dropper, load: spike-strip}",
        "{item: spike-strip-dropper, load: 2 spike-strip}",
    ),
    ("mounts", "must go in the exterior", {}, "cargo", LMG, mount("at: trunk")),
    ("mounts", "must hold", {}, "exterior", mount("at: roof"), "turret"),
    (
        "mounts",
        "2 mounts",
        {},
        "exterior",
        f"[{mount('at: left')}, {mount('at: right')}]",
        f"[{mount('at: left')}, {mount('at: left')}]",
    ),
    ("mounts", "Station wagon", {"exterior": mount("at: trunk")}, "option", "", "station-wagon"),
    ("mounts", "requires Truck", {"exterior": mount("at: bed")}, "option", "truck", ""),
    ("mounts", "Sunroof", {"extras": "sunroof"}, "exterior", mount("at: hood"), mount("at: roof")),
    ("mounts", "requires Sunroof", SEAT | {"exterior": mount("at: roof", "pintle")}, "extras", "sunroof", ""),
    (
        "mounts",
        "roof or bed",
        SEAT | {"option": "truck"},
        "exterior",
        mount("at: bed", "pintle"),
        mount("at: hood", "pintle"),
    ),
    (
        "mounts",
        "cannot hold Autocannon",
        SEAT | {"extras": "sunroof"},
        "exterior",
        "{item: pintle, holds: grenade-launcher}",
        "{item: pintle, holds: autocannon}",
    ),
    (
        "mounts",
        "cannot hold Light rocket",
        SEAT | {"extras": "sunroof"},
        "exterior",
        "{item: pintle, holds: flamethrower}",
        "{item: pintle, holds: light-rocket}",
    ),
    ("firelinks", "not 1", {}, "exterior", gun("link: a", "2 lmg"), gun("link: a")),
    ("firelinks", "not 6", {}, "exterior", gun("link: a", "5 lmg"), gun("link: a", "6 lmg")),
    ("firelinks", "rockets", {}, "exterior", "2 light-rocket", "{item: 2 light-rocket, link: a}"),
    ("firelinks", "same way", {"cargo": gun("link: a")}, "exterior", gun("link: a"), gun("link: a, facing: left")),
    (
        "firelinks",
        "share a mount",
        {"cargo": gun("link: a")},
        "exterior",
        gun("link: a"),
        mount("at: roof", holds=gun("link: a")),
    ),
    ("seats", "need 2 seats", {}, "interior", "[2 gun-controls, 2 safety-seat]", "[2 gun-controls, safety-seat]"),
    (
        "seats",
        "need 1 seat",
        {"extras": "sunroof", "exterior": mount("at: roof", "pintle")},
        "interior",
        "ejection-seat",
        "",
    ),
    ("crew", "only 1 seat", {"crew": "[{name: A}, {name: B}]"}, "interior", "passenger-seat", ""),
    ("accessories", "at most 1", {}, "cargo", "2 shotgun-shell-box", "2 ecm"),
    ("accessories", "roll cage", {}, "interior", "roll-cage", "[roll-cage, foam-filled-roll-cage]"),
    ("accessories", "driver's seat", {}, "extras", "driver-safety-seat", "[driver-safety-seat, driver-ejection-seat]"),
    ("accessories", "front ram", {}, "extras", "[spiked-ram, rear-explosive-ram]", "[spiked-ram, ram-bumper]"),
    ("accessories", "requires Ram bumper", {}, "extras", "[ram-bumper, explosive-ram]", "[spiked-ram, explosive-ram]"),
    ("accessories", "requires BCI", {}, "extras", "[bci-cyberlink, drive-by-wire]", "drive-by-wire"),
    ("accessories", "requires External", {}, "extras", "[external-cameras, infrared-cameras]", "infrared-cameras"),
    (
        "accessories",
        "requires Anti-theft",
        {},
        "extras",
        "[anti-theft, anti-theft-flamethrower]",
        "anti-theft-flamethrower",
    ),
    ("accessories", "requires Nitrous", GAS | {"cargo": "nitrous-tank"}, "upgrades", "nitrous", ""),
    ("accessories", "requires Superconductors", {"cargo": "cryo-tank"}, "upgrades", "superconductors", ""),
]


@pytest.mark.parametrize("row", RULES, ids=lambda row: f"{row[0]}: {row[1]}")
def test_a_broken_rule_is_named(build, edition, row):
    rule, words, keys, key, legal, illegal = row
    assert build(**keys | {key: legal}).broken == ()
    (fault,) = build(**keys | {key: illegal}).broken
    assert fault.rule == rule
    assert words in fault.text
    assert set(fault.rulings) <= set(edition.rulings)


def test_every_broken_rule_is_listed_and_the_figures_are_still_worked_out(build):
    sheet = build(fuel=2, armor="{front: 5 plastic}", cargo="3 heavy-rocket", extras="drive-by-wire")
    assert {step.rule for step in sheet.broken} == {"fuel", "armor", "spaces", "accessories"}
    assert (sheet.cost, sheet.top_speed) == (7000 + 4 + 1000 + 3000 + 1000, 110)


def test_a_car_with_no_powerplant_is_illegal(build):
    sheet = build(powerplant="[]")
    assert (sheet.power, sheet.range, [step.rule for step in sheet.broken]) == (0, 0, ["motors", "power-and-weight"])
