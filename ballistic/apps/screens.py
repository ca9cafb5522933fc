"""Opening a screen by name, importing only that screen's code."""

from collections.abc import Mapping
from importlib import import_module

from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.screen import Screen

# Screens written by hand, as "module:Class" under `ballistic.apps`. Each is made with (reader, inputs).
BESPOKE = {
    "arena": "arena.screen:ArenaScreen",
    "car": "builder.builder:Builder",
    "fight": "tracker.tracker:Tracker",
    "duel": "lesson.duel.guide:Guide",
    "house-rules": "rules_screen:RulesScreen",
    "matchup": "simulator.matchup:Matchup",
    "league": "league.screen:LeagueScreen",
    "printables": "printables.printer:Printer",
    "referee": "referee.screen:Referee",
    "saves": "saves.screen:SavesScreen",
    "sheet-tour": "lesson.tour:Tour",
    "write-rules": "rule_editor.screen:RuleEditor",
    "simulate": "simulator.screen:Simulator",
    "try-it": "lesson.quiz:Quiz",
}


def open_screen(name: str, inputs: Mapping[str, str], reader: ReaderState) -> Screen:
    if name in BESPOKE:
        module, kind = BESPOKE[name].split(":")
        screen: Screen = getattr(import_module(f"ballistic.apps.{module}"), kind)(reader, inputs)
        return screen
    from ballistic.calculators.kit.calculator import find_calculator
    from ballistic.widgets.form import Form

    return Form(find_calculator(name), inputs, reader)
