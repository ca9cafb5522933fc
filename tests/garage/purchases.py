"""What the book says of the parts that make a car stand and move.

For each list and id: the purchase; its cost, weight and spaces; every other figure of the sheet that it changes; and
the play figures of the last thing fitted or loaded, or failing that of the part itself.
"""

from fractions import Fraction

from ballistic.core.dice import DiceSum

HALF = Fraction(1, 2)
GAS = {"powerplant": "200ci", "fuel": 10}


def on(key, value, before="", **keys):
    """A purchase: the car's keys without it, and with it."""
    return keys | {key: before}, keys | {key: value}


def zoned(value, before="", **keys):
    return on("interior", value, before, **keys)


def ammo(gun, lots):
    return zoned(f"{{item: {gun}, ammo: {lots}}}", f"{{item: {gun}}}")


def load(dispenser, value, before):
    return zoned(*(f"{{item: {dispenser}-dispenser, load: [{loads}]}}" for loads in (value, before)))


def rocket(modifier, **keys):
    return on("exterior", f"light-rocket+{modifier}", "light-rocket", **keys)


def upgrade(name, **keys):
    return on("upgrades", name, **keys)


def extra(name, before=""):
    return on("extras", f"[{name}, {before}]", f"[{before}]")


def attack(damage, **fields):
    return {"attack.damage": DiceSum.parse(damage)} | {f"attack.{key}": value for key, value in fields.items()}


GUN = "{item: lmg, rof: 6}"
STEEL = "{left: 2 steel}"

CAR_PARTS = {
    "options": {
        "hatchback": (on("option", "hatchback", body="midsize"), 1000, 0, 0, {"interior": 6, "cargo": -4}, {}),
        "station-wagon": (on("option", "station-wagon"), 1000, 0, 0, {"interior": 7, "cargo": -5}, {}),
        "truck": (on("option", "truck"), 1000, 0, 0, {"exterior": 7, "cargo": -5}, {}),
    },
    "layouts": {
        "front": (on("layout", "front", "rear"), 0, 0, 0, {"cargo": 2}, {"hit_from": "front"}),
        "mid": (on("layout", "mid"), 0, 0, 0, {"cargo": -2}, {"hit_from": "rear"}),
        "rear": (on("layout", "rear", body="compact"), 0, 0, 0, {"cargo": -1}, {"hit_from": "rear"}),
    },
    "chassis": {
        "light": (
            on("chassis", "light"),
            -250,
            -975,
            0,
            {"hp": -5, "max_weight": -425, "top_speed": 10, "acceleration": 10},
            {},
        ),
        "medium": (on("chassis", "medium"), 0, 0, 0, {}, {}),
        "heavy": (on("chassis", "heavy"), 500, 325, 0, {"hp": 5, "max_weight": 1062}, {}),
        "superheavy": (on("chassis", "superheavy", body="midsize"), 1000, 550, 0, {"hp": 10, "max_weight": 1625}, {}),
    },
    "upgrades": {
        "in-hub": (
            upgrade("in-hub", powerplant="4 micro"),
            0,
            0,
            -4,
            {"power": -2000, "top_speed": -40, "acceleration": -5},
            {},
        ),
        "liquid-cooling": (
            upgrade("liquid-cooling"),
            1500,
            0,
            0,
            {"power": 1000, "top_speed": 20, "acceleration": 5},
            {"install": 15, "cooling": 2},
        ),
        "fractal-radiators": (upgrade("fractal-radiators"), 500, 0, 0, {"power": 400}, {"install": 4, "cooling": 1}),
        "superconductors": (
            upgrade("superconductors"),
            1000,
            0,
            0,
            {},
            {"install": 11, "boost": 2000, "boost_damage": DiceSum(1)},
        ),
        "ultralight-power-packs": (upgrade("ultralight-power-packs"), 2500, -175, 0, {}, {"install": 10}),
        "low-friction-bushings": (upgrade("low-friction-bushings"), 2000, 0, 0, {"top_speed": 5}, {"install": 14}),
        "porting": (
            upgrade("porting", **GAS),
            400,
            0,
            0,
            {"power": 800, "top_speed": 10, "acceleration": 5},
            {"install": 12},
        ),
        "blueprinting": (
            upgrade("blueprinting", **GAS),
            2000,
            0,
            0,
            {"power": 1000, "top_speed": 20, "acceleration": 5},
            {"install": 17},
        ),
        "three-valve": (
            upgrade("three-valve", **GAS),
            875,
            0,
            0,
            {"power": 1000, "top_speed": 20, "acceleration": 5},
            {},
        ),
        "four-valve": (
            upgrade("four-valve", **GAS),
            1313,
            0,
            0,
            {"power": 2000, "top_speed": 40, "acceleration": 10},
            {},
        ),
        "five-valve": (
            upgrade("five-valve", **GAS),
            1750,
            0,
            0,
            {"power": 3000, "top_speed": 60, "acceleration": 10},
            {},
        ),
        "nitrous": (upgrade("nitrous", **GAS), 500, 0, 0, {}, {"install": 6, "boost": 2000}),
        "lightweight-construction": (upgrade("lightweight-construction", **GAS), 2500, -137, 0, {}, {"install": 16}),
        "electronic-valve-timing": (
            upgrade("electronic-valve-timing", **GAS),
            3500,
            0,
            0,
            {"top_speed": 5, "acceleration": 5, "range": 50},
            {},
        ),
        "high-torque-differential": (
            upgrade("high-torque-differential", **GAS),
            2000,
            0,
            0,
            {"acceleration": 5},
            {"install": 12},
        ),
        "cold-air-intake": (upgrade("cold-air-intake", **GAS), 300, 0, 0, {"power": 200}, {"install": 4}),
        "turbocharger": (upgrade("turbocharger", **GAS), 2000, 0, 0, {"range": 50, "boosts": 1}, {"install": 14}),
        "variable-hybrid-turbocharger": (
            upgrade("variable-hybrid-turbocharger", **GAS),
            4000,
            0,
            0,
            {"power": 1500, "top_speed": 30, "acceleration": 5, "range": 50},
            {},
        ),
        "supercharger": (
            upgrade("supercharger", **GAS),
            5000,
            0,
            0,
            {"power": 2000, "top_speed": 40, "acceleration": 10},
            {"install": 15},
        ),
    },
    "fuel-tanks": {
        "regular": (
            on("fuel", 10, powerplant="200ci"),
            20,
            50,
            0,
            {"range": 350},
            {"explosion.damage": DiceSum(5), "explosion.blast_radius": 30},
        ),
        "foamed": (on("fuel", "10 foamed", powerplant="200ci"), 350, 70, 0, {"range": 350}, {"explosion": None}),
    },
    "suspensions": {
        "standard": (on("suspension", "standard"), 0, 0, 0, {}, {}),
        "sport": (on("suspension", "sport"), 500, 0, 0, {"road": 1, "dirt": 1}, {}),
        "performance": (on("suspension", "performance"), 1000, 0, 0, {"road": 2, "dirt": 2}, {}),
        "racing": (on("suspension", "racing"), 1500, 0, 0, {"road": 3, "dirt": 3}, {}),
    },
    "suspension-modifiers": {
        "off-road": (
            on("suspension", "racing+off-road", "racing"),
            1500,
            0,
            0,
            {"top_speed": -15, "all_terrain": 1},
            {},
        ),
    },
    "tires": {
        "standard": (on("tires", "standard"), 0, 0, 0, {}, {"hp": 10}),
        "heavy-duty": (on("tires", "heavy-duty"), 500, 0, 0, {"tire_hp": 2}, {}),
        "foam-filled": (on("tires", "foam-filled"), 700, 0, 0, {"tire_hp": 4}, {}),
        "solid": (on("tires", "solid"), 900, 0, 0, {"tire_hp": 6}, {}),
        "solid-carbon-fiber": (on("tires", "solid-carbon-fiber"), 1100, 0, 0, {"tire_hp": 8}, {}),
    },
    "tire-modifiers": {
        "racing": (on("tires", "standard+racing"), 1000, 0, 0, {"road": 2}, {}),
        "slicks": (
            on("tires", "standard+slicks"),
            1500,
            0,
            0,
            {"road": 1, "dirt": 1, "acceleration": 5, "slicks": 1},
            {},
        ),
        "off-road": (on("tires", "standard+off-road"), 1000, 0, 0, {"dirt": 2}, {}),
        "rally": (on("tires", "standard+rally"), 1500, 0, 0, {"road": 1, "dirt": 1}, {}),
        "fireproof": (on("tires", "standard+fireproof"), 150, 0, 0, {}, {"fireproof": True}),
    },
    "materials": {
        "plastic": (on("armor", "{left: 2 plastic}"), 400, 10, 0, {"armor": 50}, {"dv": 3, "max_layers": 4}),
        "kevlar": (on("armor", "{left: 2 kevlar}"), 500, 4, 0, {"armor": 20}, {"dv": 3, "max_layers": 6}),
        "steel": (on("armor", STEEL), 300, 24, 0, {"armor": 60}, {"dv": 5, "max_layers": 5}),
        "carbon-fiber": (on("armor", "{left: 2 carbon-fiber}"), 600, 6, 0, {"armor": 50}, {"dv": 4, "max_layers": 7}),
        "titanium": (on("armor", "{left: 2 titanium}"), 1000, 12, 0, {"armor": 30}, {"dv": 3, "max_layers": 8}),
    },
    "treatments": {
        "fireproof": (on("armor", "{left: [2 steel, fireproof]}", STEEL), 100, 2, 0, {}, {"fire_factor": HALF}),
        "reactive": (
            on("armor", "{left: [2 steel, reactive], rear: [steel, reactive]}", "{left: 2 steel, rear: steel}"),
            300,
            75,
            0,
            {},
            {"blast_factor": HALF},
        ),
    },
    "windows": {
        "alloy": (on("windows", "{left: 2 alloy}"), 500, 20, 0, {"windows": 60}, {"to_hit": -1}),
        "polycarbonate": (on("windows", "{left: 2 polycarbonate}"), 800, 12, 0, {"windows": 50}, {"to_hit": 0}),
    },
    "window-modifiers": {
        "rolling": (on("windows", "{left: 2 alloy+rolling}", "{left: 2 alloy}"), 100, 0, 0, {}, {"opens": True})
    },
    "wheelguards": {
        "wheelguards": (on("wheelguards", "{left: 3 steel}", armor=STEEL), 450, 36, 0, {"wheelguards": 90}, {})
    },
    "component-armor": {
        "component-armor": (zoned("{item: ecm, armor: 2}", "ecm"), 300, 0, 0, {}, {"armor.hp": 50, "armor.dv": 3})
    },
    "fireproof-insulation": {
        "fireproof-insulation": (
            zoned("{item: freeze-foam, insulated: true}", "freeze-foam"),
            150,
            0,
            0,
            {},
            {"insulated": True},
        )
    },
}
