"""The pages around the turns: setting up, the log, the files, and settling up."""

import time
from functools import lru_cache

from ballistic.apps.tracker import store
from ballistic.apps.tracker.pieces import group, logged, offer
from ballistic.calculators.kit.inputs import Flag, Menu, Text, as_text
from ballistic.combat.dropped import patch_name
from ballistic.core import limits
from ballistic.core.lookup import names_of
from ballistic.core.markup import Content, Html, rule_link, tag
from ballistic.core.numbers import counted, decimal, yen
from ballistic.fight import actions as do
from ballistic.fight.board import Board
from ballistic.fight.ending import purse
from ballistic.fight.fight import Fight
from ballistic.fight.log import read_step
from ballistic.fight.setting_up import warnings_about
from ballistic.widgets import house_rules
from ballistic.widgets.answers import status
from ballistic.widgets.controls import button, upload
from ballistic.widgets.fields import control
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.saved_cars import car_choices

LOG_PAGE = 10
_WARNINGS = 3
_DURABLE = "A browser can clear its storage without warning. Make a backup, or look for a missing fight, in "


def setup_status(board: Board) -> Html:
    if not board.state.cars:
        return status("Set up a fight", "Add the cars, set the conditions, and roll for order.")
    return status(
        counted(len(board.state.cars), "car"), f"The prize is {yen(purse(board))}. Add more, or roll for order."
    )


def entrants(board: Board) -> Html:
    rows = (
        tag(
            "div.row",
            button(
                "look",
                car.name,
                tag("b", car.name),
                " ",
                tag("small", f"{car.speed} mph · {yen(car.sheet.cost)}{'' if car.sheet.legal else ' · illegal'}"),
                [tag("small.trouble", str(warning)) for warning in warnings_about(car, board)[:_WARNINGS]],
            ),
            button("remove", car.name, "×", label=f"Remove {car.name}"),
        )
        for car in board.cars
    )
    return tag("div.rows", rows, data_key="entrants")


def adding(reader: ReaderState) -> Html:
    cars = {"": "Your garage and the samples…", **car_choices(reader.host, reader.edition)}
    return tag(
        "div.fields",
        control(Menu("add", "Add a car", "", cars), "", reader),
        control(Text("link", "Or paste its link", wide=False, spoken="Paste a car's link"), "", reader),
        upload("car-file", "Open a car file", ".yaml,.yml,.json"),
        data_key="adding",
    )


def conditions(board: Board, reader: ReaderState) -> Content:
    state, edition = board
    scales = {str(usual.scale): str(usual.scale) for usual in edition.speed.scales}
    menus = (
        Menu("scale", "Scale", state.scale, scales),
        Menu("weather", "Weather", state.weather, names_of(edition.hazards.weather), narrow=True),
        Menu("terrain", "Terrain", state.terrain, names_of(edition.hazards.terrain), narrow=True),
    )
    fields = [control(menu, menu.default, reader, prefix="table:") for menu in menus]
    fields.append(control(Flag("night", "Night"), as_text(state.night), reader, prefix="table:"))
    switches = [name for name, ruling in reader.edition.rulings.items() if ruling.switch]
    own = "".join(f"; {house_rules.described(name, edition)}" for name in edition.house_rules)
    return (
        tag("div.fields", fields, data_key="conditions"),
        tag("p.note", f"This fight plays by: {edition.about.title}{own}."),
        not state.fixture and house_rules.switches(switches, reader.edition),
    )


def referee(board: Board) -> Html | None:
    laid = enumerate(board.state.laid)
    playing = bool(board.state.round) and not board.state.over
    return group(
        "Referee",
        playing and offer(do.End(), "End the fight"),
        playing and offer(do.Place(), "Put something on the road"),
        (offer(do.Clear(number), "Clear away", patch_name(thing.patch, board.edition)) for number, thing in laid),
        offer(do.AddWalker(), "Add a pedestrian"),
        offer(do.Override("", "", None), "Override the turn" if playing else "Override the scale"),
        style="halves",
    )


def files(reader: ReaderState, open_id: str) -> Content:
    others = {key: store.summary(reader.host, key) for key in store.saved_ids(reader.host) if key != open_id}
    rows = (_saved(key, others[key]) for key in sorted(others, key=lambda key: -others[key].date))
    picker = upload("import", "Import a fight", ".json", limits.FIGHT_BYTES)
    return (
        group("Files", button("export", "", "Export"), picker, button("new", "", "New fight")),
        tag("p.note", _DURABLE, rule_link("your-saves", "Your saves"), "."),
        group("Your other fights", rows, style="whole"),
    )


def _saved(fight_id: str, summary: store.Summary) -> Html:
    date = bool(summary.date) and (" ", tag("small", time.strftime("%b %d, %Y, %H:%M", time.localtime(summary.date))))
    delete = button("delete", fight_id, "×", label=f"Delete {summary.title}")
    return tag("div.row", button("open", fight_id, summary.title, date), delete, data_key=fight_id)


@lru_cache(maxsize=32)
def summed_up(step: str) -> str:
    """One step of the log, in a line."""
    read = read_step(step)
    return f"{read.title}. {read.summary}"


def log_page(fight: Fight, back: int) -> tuple[Html, Content]:
    """The steps from `back` before the latest, newest first."""
    stop = max(fight.done - back, 0)
    start = max(stop - LOG_PAGE, 0)
    paging = tag(
        "div.offers",
        button("log", str(max(back - LOG_PAGE, 0)), "Newer", enabled=back > 0),
        button("log", str(back + LOG_PAGE), "Older", enabled=start > 0),
        button("log", str(max(fight.done - LOG_PAGE, 0)), "Oldest", enabled=start > 0),
    )
    detail = (
        f"Steps {decimal(start + 1)} to {decimal(stop)} of {decimal(fight.done)}, newest first."
        if stop
        else "No steps yet."
    )
    return status("The log", detail), ((logged(step, fight.edition) for step in fight.steps[start:stop][::-1]), paging)
