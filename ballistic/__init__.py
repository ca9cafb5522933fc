"""The rules of Ballistic, as data and short functions. docs/api.md describes these names.

Every rule takes an `Edition` (see `load_edition`), returns a frozen value that keeps its working, and gets any
dice from its caller. Arithmetic is exact: integers and `Fraction`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

# Each is loaded on first use, so that a page or a command pays only for what it needs.
_HOMES = {
    "core.dice": ("RandomDice", "RealDice", "follow"),
    "core.edition": ("Edition",),
    "core.errors": ("BallisticError",),
    "core.odds": ("odds",),
    "core.rulebook": ("load_edition",),
    "driving.checks": ("Attempt", "roll_check", "success_chance"),
    "driving.conditions": ("Conditions",),
    "driving.distance": ("Scale", "travel"),
    "driving.maneuvers": ("Maneuver", "plan_maneuver"),
    "fight.fight": ("Fight",),
    "fight.files": ("fight_json", "read_fight"),
    "garage.car": ("Car",),
    "garage.files": ("load_cars", "parse_cars"),
    "garage.samples": ("sample_car",),
    "garage.sheet": ("sheet_of",),
    "league.league": ("League",),
    "league.files": ("league_json", "read_league"),
    "advice.simulation.running": ("simulate",),
    "calculators.kit.keywords": ("calculate",),
    "calculators.kit.answer": ("Answer", "Chart"),
    "calculators.kit.calculator": ("Calculator",),
    "calculators.kit.inputs": ("Choice", "Flag", "Number"),
    "show.parts": ("calculator", "chart", "charts_of"),
}
__all__ = ["actions", *(name for names in _HOMES.values() for name in names)]

if TYPE_CHECKING:
    from ballistic.advice.simulation.running import simulate as simulate
    from ballistic.calculators.kit.answer import Answer as Answer
    from ballistic.calculators.kit.answer import Chart as Chart
    from ballistic.calculators.kit.calculator import Calculator as Calculator
    from ballistic.calculators.kit.inputs import Choice as Choice
    from ballistic.calculators.kit.inputs import Flag as Flag
    from ballistic.calculators.kit.inputs import Number as Number
    from ballistic.calculators.kit.keywords import calculate as calculate
    from ballistic.core.dice import RandomDice as RandomDice
    from ballistic.core.dice import RealDice as RealDice
    from ballistic.core.dice import follow as follow
    from ballistic.core.edition import Edition as Edition
    from ballistic.core.errors import BallisticError as BallisticError
    from ballistic.core.odds import odds as odds
    from ballistic.core.rulebook import load_edition as load_edition
    from ballistic.driving.checks import Attempt as Attempt
    from ballistic.driving.checks import roll_check as roll_check
    from ballistic.driving.checks import success_chance as success_chance
    from ballistic.driving.conditions import Conditions as Conditions
    from ballistic.driving.distance import Scale as Scale
    from ballistic.driving.distance import travel as travel
    from ballistic.driving.maneuvers import Maneuver as Maneuver
    from ballistic.driving.maneuvers import plan_maneuver as plan_maneuver
    from ballistic.fight import actions as actions
    from ballistic.fight.fight import Fight as Fight
    from ballistic.fight.files import fight_json as fight_json
    from ballistic.fight.files import read_fight as read_fight
    from ballistic.garage.car import Car as Car
    from ballistic.garage.files import load_cars as load_cars
    from ballistic.garage.files import parse_cars as parse_cars
    from ballistic.garage.samples import sample_car as sample_car
    from ballistic.garage.sheet import sheet_of as sheet_of
    from ballistic.league.files import league_json as league_json
    from ballistic.league.files import read_league as read_league
    from ballistic.league.league import League as League
    from ballistic.show.parts import calculator as calculator
    from ballistic.show.parts import chart as chart
    from ballistic.show.parts import charts_of as charts_of
else:

    def __getattr__(name: str) -> object:
        if name == "actions":
            return import_module("ballistic.fight.actions")
        for home, names in _HOMES.items():
            if name in names:
                return getattr(import_module(f"ballistic.{home}"), name)
        raise AttributeError(f"module 'ballistic' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list(__all__)
