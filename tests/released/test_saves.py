"""What readers saved or shared with the first release still opens whole. Expected values were recorded from it."""

import json
import random
import tarfile

import pytest

from ballistic import load_edition
from ballistic.apps.screens import open_screen
from ballistic.core.dice import Request
from ballistic.core.errors import InputError
from ballistic.core.rulebook import packaged_rulebook
from ballistic.fight.actions import NextTurn, SetSpeed
from ballistic.fight.ending import statement
from ballistic.fight.files import fight_json, read_fight
from ballistic.garage.files import load_cars
from ballistic.garage.link import read_link
from ballistic.garage.sheet import sheet_of
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.jupyter import FileHost
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.saved_cars import read_garage
from tests.fight.referee import answered
from tests.released.recorded import HERE, dice_entered, position, recorded, text_of
from tests.support import command

FIGHTS = recorded("fights.json.gz")
LINKS = recorded("links.json")


def opened(name):
    return read_fight(text_of(f"{name}.json.gz"))


def test_a_car_file_and_its_link_give_the_same_car_with_its_crew_and_gear(edition):
    (car,) = load_cars(HERE / "car.yaml", edition)
    sheet = sheet_of(car, edition)
    assert (sheet.cost, sheet.weight, sheet.hp, sheet.legal) == (13_530, 3663, 35, True)
    assert [(person.name, dict(person.skills), [item.id for item in person.gear]) for person in car.crew] == [
        ("Ada", {"drive": 3}, ["racing-helmet", "heavy-pistol"]),
        ("Bo", {"gunnery": 3}, []),
    ]
    assert read_link(text_of("car-link.txt").strip(), edition) == car


def test_a_house_rule_file_still_changes_adds_bans_and_switches():
    club = load_edition(packaged_rulebook(), rules=HERE / "house-rules.yaml")
    guns = club.catalogue.guns
    assert (guns["mmg"].cost_per_rof, guns["scrap-cannon"].weight, guns["gatling-gun"].banned) == (350, 60, True)
    assert club.switch("shunt") == "harder-major"


@pytest.mark.parametrize("name", LINKS)
def test_a_calculators_links_keep_every_input_and_die_and_are_answered(name, edition):
    for old in LINKS[name]:
        reader = ReaderState(edition, MemoryHost())
        reader.follow(old["link"])
        screen = open_screen(name, {}, reader)
        inputs = reader.linked[screen.name]
        screen.follow_link()
        assert (reader.notice, screen.refusal) == ("", "")
        assert inputs.items() <= screen.texts.items()
        assert screen.reply().answer, (old["link"], screen.reply().refusals)


@pytest.mark.parametrize("saved_again", [False, True])
@pytest.mark.parametrize("name", FIGHTS)
def test_a_fight_keeps_its_log_and_can_be_undone_to_the_start_and_redone_to_the_end(name, saved_again):
    fight, old = opened(name), FIGHTS[name]
    if saved_again:
        fight = read_fight(fight_json(fight))
    assert dice_entered(fight) == old["entered"]
    for expected in reversed(old["positions"][1 : old["done"] + 1]):
        assert position(fight) == expected
        fight = fight.undo()
    assert position(fight) == old["positions"][0]
    for expected in old["positions"][1:]:
        fight = fight.redo()
        assert position(fight) == expected
    log = [
        [step.title, *(line.text or list(line.roll.faces) or line.roll.value for line in step.lines)]
        for step in fight.log()
    ]
    assert log == old["log"]


@pytest.mark.parametrize("name", ["mid-shot", "mid-counter-attack", "mid-crash"])
def test_a_roll_that_was_under_way_is_finished_with_the_same_result(name):
    assert position(opened(name).enter(*FIGHTS[name]["rest"]).apply()) == FIGHTS[name]["after"]


def test_flames_that_were_under_way_still_catch_the_other_car_in_their_cone():
    fight = read_fight(fight_json(opened("mid-flame")))
    assert fight.preview.partial.faces == (3,)
    while fight.preview.needs:
        fight = fight.enter(3) if isinstance(fight.preview.needs, Request) else fight.spend(0)
    burned = [(car.name, car.state.hull, [fire.place for fire in car.state.fires]) for car in fight.apply().board.cars]
    assert burned == [("Firebug", 25, []), ("Skeeter", 22, ["rear"]), ("No: 2", 22, ["left"])]


def test_flames_that_were_being_rolled_still_reach_both_cars():
    fight = answered(opened("house-ruled"), random.Random(1)).apply()
    assert fight.car("Typhoon").state.hull < 55
    assert fight.car("Skeeter").state.hull < 25


@pytest.mark.parametrize("name", FIGHTS)
def test_the_command_prints_a_fight(name, tmp_path):
    (tmp_path / "fight.json").write_text(text_of(f"{name}.json.gz"))
    assert "Roll for order" in command("fight", tmp_path / "fight.json").out


def test_a_skid_still_takes_the_place_of_the_speed_phase_for_that_turn():
    fight = opened("busy")
    with pytest.raises(InputError, match="Speed Phase is over"):
        fight.do(SetSpeed("Typhoon", 20))
    assert fight.do(NextTurn()).state.turn == "Skeeter"


def test_an_ended_fight_keeps_its_salvage_hull_price_and_other_money():
    accounts = statement(opened("ended").board, "Typhoon")
    assert {58_000, -500, 600, -750} <= {term.value for term in accounts.money.terms}
    assert accounts.cash_after - accounts.money.total == 2000


def test_a_fight_keeps_the_house_rules_that_it_was_played_by():
    assert opened("house-ruled").edition.about.overlays == ("Junkyard League",)


def check_the_volley_is_finished(reader, armor):
    tracker = open_screen("fight", {}, reader)
    assert dice_entered(tracker.fight) == [[4, 4, 5, 1, 6, 4], [3, 6]]
    for face in "2513162":
        tracker.handle("die", face)
    tracker.handle("apply", "")
    fight = open_screen("fight", {}, reader).fight
    assert fight.car("Typhoon").state.armor["front"] == armor
    return fight


def garage(reader):
    saved = read_garage(reader.host, reader.edition)
    assert not saved.unreadable
    return {design.name: design.budget for design in saved.designs.values()}


def test_a_browsers_store_gives_its_cars_rules_and_long_fight(edition):
    host = MemoryHost()
    host.stored.update(recorded("browser.json.gz")["values"])
    reader = ReaderState(edition, host)
    assert (reader.edition.about.overlays, reader.edition.switch("overweight")) == (("Junkyard League",), "forbidden")
    assert garage(reader) == {"Example": 15_000, "Scrapper": None}
    fight = check_the_volley_is_finished(reader, armor=76)
    assert (fight.state.round, len(fight.log())) == (13, 29)
    for _ in range(26):
        fight = fight.undo()
    assert (fight.state.round, fight.car("Typhoon").state.armor["front"]) == (1, 100)


def test_a_kept_house_rule_file_goes_on_applying_though_its_prices_would_now_be_questioned(edition):
    parts = {"guns": {"mmg": {"cost": "350"}}, "wheelguards": {"cost": "9"}}
    file = {"format": "1", "name": "Old", "catalogue": parts}
    host = MemoryHost()
    host.stored["house-rules"] = json.dumps({"format": 1, "switches": {}, "file": file})
    reader = ReaderState(edition, host)
    assert (reader.unapplied, reader.edition.catalogue.guns["mmg"].cost) == ([], 350)


def test_jupyterlabs_folder_gives_its_car_switch_and_fight(edition, tmp_path):
    with tarfile.open(HERE / "ballistic-saves.tar.gz") as saves:
        saves.extractall(tmp_path, filter="data")
    reader = ReaderState(edition, FileHost(tmp_path / "ballistic-saves"))
    assert reader.edition.switch("shunt") == "harder-major"
    assert garage(reader) == {"Zoë's car": 15_000}
    check_the_volley_is_finished(reader, armor=88)
