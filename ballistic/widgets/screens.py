"""Opening a screen by name, importing only that screen's code."""

from collections.abc import Mapping
from importlib import import_module

from ballistic.widgets.desk import Desk
from ballistic.widgets.screen import Screen

# Screens written by hand, as "module:Class" under `ballistic.widgets`. Each is made with (desk, inputs).
BESPOKE = {
    "car": "garage.builder:Builder",
    "fight": "fight.tracker:Tracker",
    "duel": "learn.guide:Guide",
    "house-rules": "rules_screen:RulesScreen",
    "printables": "printables.printer:Printer",
    "referee": "referee.screen:Referee",
    "sheet-tour": "learn.tour:Tour",
    "try-it": "learn.quiz:Quiz",
}


def open_screen(name: str, inputs: Mapping[str, str], desk: Desk) -> Screen:
    if name in BESPOKE:
        module, kind = BESPOKE[name].split(":")
        screen: Screen = getattr(import_module(f"ballistic.widgets.{module}"), kind)(desk, inputs)
        return screen
    from ballistic.calculators.kit.calculator import find_calculator
    from ballistic.widgets.form import Form

    return Form(find_calculator(name), inputs, desk)
