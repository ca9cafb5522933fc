"""The fight tracker, without a browser."""

import base64
import random
import re
from dataclasses import replace
from html import unescape

import pytest

from ballistic import load_edition
from ballistic.apps.screens import open_screen
from ballistic.apps.tracker import store
from ballistic.apps.tracker.ranges import range_bands
from ballistic.core.rulebook import packaged_rulebook
from ballistic.fight import actions as do
from ballistic.fight.fight import Fight
from ballistic.fight.files import fight_json
from ballistic.garage.files import car_yaml, garage_yaml, parse_cars
from ballistic.garage.link import link_code
from ballistic.garage.samples import sample_car
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState
from tests.books import book_labels
from tests.fight.referee import started
from tests.support import command, facts, refusal


class FillingHost(MemoryHost):
    """Takes only `room` more saves, and notes the size of each."""

    room = 10**9

    def __init__(self):
        super().__init__()
        self.sizes = []

    def save_all(self, changes, done):
        self.room -= 1
        self.sizes.append(sum(len(change.text or "") for change in changes))
        return super().save_all(changes, done) if self.room >= 0 else done("the store is full")


def upload(text, name="file"):
    return f"{base64.b64encode(text.encode()).decode()}:{name}"


def tracker(edition, host=None, fight=None):
    screen = open_screen("fight", {}, ReaderState(edition, host or FillingHost()))
    return tap(screen, ("import", upload(fight_json(fight)))) if fight else screen


def tap(screen, *events):
    for event in events:
        screen.handle(*((event, "") if isinstance(event, str) else event))
        assert not screen.refusal
    return screen


def controls_of(html):
    buttons = re.findall(r'data-name="([^"]*)" data-value="([^"]*)"(?![^>]*aria-disabled)', html)
    menus = re.findall(r'<select name="([^"]*)"(.*?)</select>', html)
    options = [(name, re.findall(r'value="([^"]*)"', inside)) for name, inside in menus]
    boxes = [(name, ["", "x", "3", "40", "-2"]) for name in re.findall(r'type="text" name="([^"]*)"', html)]
    ticks = [(name, ["yes", "no"]) for name in re.findall(r'type="checkbox" name="([^"]*)"', html)]
    return [(name, [value]) for name, value in buttons] + options + boxes + ticks


@pytest.mark.parametrize("seed", range(4))
def test_no_run_of_taps_breaks_a_page_or_leaves_a_save_that_differs(seed, edition):
    chance, rules = random.Random(seed), set()
    cars = dict.fromkeys(chance.sample(list(edition.cars), 3), 40)
    screen = tracker(edition, fight=started(edition, **cars).do(do.AddWalker("<b>Sam")))
    for count in range(900):
        html = screen.html(live=True)
        assert "<b><b>Sam" not in html and html.count('role="status"') == 1
        rules.update(re.findall(r'data-rule="(?!ruling-)([^"]*)"', html))
        found = [control for control in controls_of(html) if control[0] not in ("new", "export")]
        onward = [control for control in found if control[0] in ("apply", "spend") or control == ("die", ["random"])]
        name, values = chance.choice(onward if onward and chance.random() < 0.7 else found)
        screen.handle(unescape(name), unescape(chance.choice(values)))
        if not count % 100:
            again = tracker(edition, screen.reader.host).fight
            assert (again.state, again.steps, again.pending) == (
                screen.fight.state,
                screen.fight.steps,
                screen.fight.pending,
            )
    assert screen.fight.done > 15 and rules <= book_labels()


def begun(edition, action, **speeds):
    return tracker(edition, fight=started(edition, **speeds).begin(action))


def test_a_gunner_fires_unless_the_referee_says_otherwise_and_the_course_is_said(edition):
    screen = begun(
        edition, do.Shoot("Hannibal", "grenade-launcher", target="Skeeter", side="rear"), hannibal=60, skeeter=20
    )

    def gunnery():
        return screen.fight.pending.action.salvos(screen.fight.board)[0].bonus.terms[0].value

    assert gunnery() == 4 and "same way, net 40 mph" in screen.html(live=True)
    assert 'data-name="set:by" data-value="1" aria-pressed="true"' in screen.html(live=True)
    assert "set:feet" not in screen.html(live=True)
    tap(screen, ("set:by", "0"))
    assert gunnery() == 2  # the turret's computer


def test_loads_that_differ_only_by_a_modifier_can_be_told_apart(edition):
    html = begun(edition, do.Drop("Boomslang", "mine-dispenser"), boomslang=10).html(live=True)
    assert "EFP mine (2)" in html and "EFP mine, Remote detonator (3)" in html and "drops HE mine" in html


def test_a_repeated_rocket_asks_for_the_range_again(edition):
    rocket = do.Shoot("Typhoon", "light-rocket", target="Skeeter", side="front", feet=200)
    fight = started(edition, typhoon=10, skeeter=10)
    rocket = replace(rocket, weapon=str(fight.car("Typhoon").numbers("rocket")[0]))
    html = tap(tracker(edition, fight=fight.begin(rocket).enter(1)), "apply").html(live=True)
    again = {span: unescape(value) for value, span in re.findall(r'data-value="([^"]*)"[^>]*>([\d–]+) ft', html)}
    assert list(again) == ["0–49", "50–99", "100–149", "150–199"] and ">Repeat <" not in html
    near, far = (tap(tracker(edition, fight=fight), ("begin", again[span])).fight for span in ("0–49", "100–149"))
    assert far.pending.action.salvos(far.board)[0].needs == near.pending.action.salvos(near.board)[0].needs + 2


@pytest.mark.parametrize(
    ("weapon", "fitted", "ends"),
    [
        ("heavy-rocket", "{item: heavy-rocket}", [74, 149, 224, 299]),
        ("auto-shotgun", "{item: auto-shotgun, ammo: 30 shot}", [10, 50, 60, 70]),
        ("flamethrower", "{item: flamethrower, ammo: 2}", [75]),
        ("lmg", "{item: lmg, rof: 6, ammo: 100}", []),
    ],
)
def test_an_attack_is_the_same_all_through_a_band_of_range_and_differs_in_the_next(weapon, fitted, ends, edition):
    (car,) = parse_cars(
        f"format: 1\nname: Gun\nbody: sedan\npowerplant: ultra\nexterior: {fitted}", "car.yaml", edition
    )
    fight = Fight.new(edition).add(car).add("skeeter").do(do.Start(), 2, 1)
    shot = do.Shoot("Gun", weapon, target="Skeeter", side="left")
    bands = range_bands(shot, fight.board)
    assert [band[-1] for band in bands] == ends and bool(bands) == shot.ranged(fight.board)
    salvos = [{replace(shot, feet=feet).salvos(fight.board) for feet in band} for band in bands]
    assert all(len(alike) == 1 for alike in salvos) and len(set().union(*salvos)) == len(bands)


def test_a_long_list_of_targets_shrinks_to_the_chosen_one_and_opens_again(edition):
    fight = started(edition, firebug=30, skeeter=30, typhoon=30).add("vulture").enter(1).apply().add("hyena").enter(1)
    screen = tracker(edition, fight=fight.apply().begin(do.Shoot("Firebug", "mmg")))
    tap(screen, ("set:mark", "left:Typhoon"), ("set:evade", "1"), ("set:mark", "rear:Typhoon"))
    assert 'data-value="rear:Typhoon" aria-pressed="true"' in screen.html(live=True)
    assert screen.fight.pending.action.evade == 1 and "rear:Skeeter" not in screen.html(live=True)
    assert "rear:Skeeter" in tap(screen, ("set:mark", "")).html(live=True)
    assert tap(screen, ("set:mark", "rear:Skeeter")).fight.pending.action.evade == 0


def test_a_due_skid_waits_for_the_drivers_choice_and_its_last_die_applies_it_yet_can_be_corrected(edition):
    fight = started(edition, skeeter=60).do(do.Steer("Skeeter", "bend", 60), 3, 1, 4, spend=(1,))
    screen = tap(tracker(edition, fight=fight), "next")
    for too_soon_or_too_many in ("die", "6"), ("spend", "4"):
        screen.handle(*too_soon_or_too_many)
        assert screen.refusal and not screen.fight.preview.given
    assert tap(screen, ("spend", "2"), ("die", "1")).fight.car("Skeeter").speed == 30
    assert tap(screen, ("die", "2")).fight.car("Skeeter").speed == 15 and not screen.fight.pending
    steps = screen.fight.done
    # Drive 2 and dice of 5 and 2 meet the D9.
    assert tap(screen, ("fix", "1.0"), ("die", "5")).fight.car("Skeeter").speed == 30
    assert (screen.fight.done, screen.fight.car("Skeeter").state.motion.queued) == (steps, ())
    assert tracker(edition, screen.reader.host).fight == screen.fight
    assert "Correct the 5" in tap(screen, "undo").html(live=True)
    assert ">D9<" in tap(screen, "undo", "undo", "undo").html(live=True) and screen.fight.done == steps - 1


def test_cars_come_from_a_link_a_file_or_a_whole_garage(edition):
    skeeter, firebug = sample_car("skeeter", edition), sample_car("firebug", edition)
    address = f"https://example.org/builder.html#v=1&car.code={link_code(skeeter, edition)}&car.budget=15000"
    screen = tap(
        tracker(edition), ("link", address), "apply", ("car-file", upload(car_yaml(firebug, edition))), "apply"
    )
    tap(screen, ("car-file", upload(garage_yaml([skeeter, firebug], edition))))
    assert screen.fight.state.names == ("Skeeter", "Firebug", "Skeeter 2", "Firebug 2")
    screen.handle("link", address[:-40])
    assert "damaged" in screen.refusal and len(screen.fight.state.cars) == 4


def test_a_save_is_no_larger_late_in_a_fight_and_undoing_past_a_chunk_leaves_no_litter(edition):
    screen = tracker(edition, fight=started(edition, skeeter=10, firebug=10))
    host = screen.reader.host
    early, _, late = (
        host.sizes.clear() or (tap(screen, *["next"] * steps) and sum(host.sizes)) for steps in (50, 400, 50)
    )
    assert late < early * 1.05
    tap(screen, *["undo"] * 440, "next")
    assert len(store.keys_of(host, screen.keeper.id)) == 1 + screen.fight.done // 25
    assert tracker(edition, host).fight == screen.fight


@pytest.mark.parametrize("room", range(6))
def test_a_store_that_fills_at_any_point_keeps_the_last_whole_save(room, edition):
    screen = tap(tracker(edition, fight=started(edition, skeeter=10)), *["next"] * 20)
    host, screen.reader.host.room = screen.reader.host, room
    fights = [screen.fight] + [tap(screen, "next").fight for _ in range(8)]
    assert "Not saved: the store is full" in screen.html(live=True)
    assert tracker(edition, host).fight in fights[: room + 1]
    screen.handle("new", "")
    assert "not saved" in screen.refusal
    host.room = 99
    assert "Not saved" not in tap(screen, "retry").html(live=True) and tracker(edition, host).fight == fights[-1]


@pytest.mark.parametrize("part", ["/head", "/0-", "/editions/"])
def test_a_damaged_save_is_reported_and_left_alone(part, edition):
    host = tap(tracker(edition, fight=started(edition, skeeter=10)), *["next"] * 30).reader.host
    (key,) = (key for key in host.stored if part in key)
    host.stored[key] = host.stored[key].replace("1", "2")
    kept = {key: text for key, text in host.stored.items() if key != store.OPEN and "/editions/" not in key}
    screen = tracker(edition, host)
    assert "cannot be opened, and has been left alone" in screen.html(live=True)
    tap(screen, ("add", "sample:firebug"), "apply", ("rescue", screen.damaged))
    assert kept.items() <= host.stored.items() and key in screen.effects[-1]["text"]


def test_a_bad_import_changes_nothing_and_a_new_fight_keeps_the_old_one(edition):
    screen = tracker(edition, fight=started(edition, skeeter=10))
    fight, first, stored = screen.fight, screen.keeper.id, dict(screen.reader.host.stored)
    screen.handle("import", upload(fight_json(fight)[:-99], "cut.json"))
    assert "cut.json" in screen.refusal and (screen.fight, screen.reader.host.stored) == (fight, stored)
    tap(screen, "new", ("add", "sample:firebug"), "apply", ("page", "more"))
    assert "Skeeter: round 1" in screen.html(live=True)
    assert tap(screen, ("open", first)).fight == fight == tracker(edition, screen.reader.host).fight


def test_house_rules_reach_a_fight_at_once_before_it_begins_and_only_by_consent_after(edition):
    screen = tap(tracker(edition), ("add", "sample:skeeter"), "apply", ("house-rule:reflex", _other(edition, "reflex")))
    assert list(screen.fight.edition.house_rules) == ["reflex"]
    tap(screen, "start", ("die", "2"), "apply", ("house-rule:fire", "burns-on"))
    assert "rules now differ" in screen.html(live=True) and "fire" not in screen.fight.edition.house_rules
    assert tap(screen, "update").fight.edition.switch("fire") == "burns-on"
    assert "rules now differ" not in screen.html(live=True)


def test_a_sheet_can_be_read_and_overridden_while_something_is_due(edition):
    fight = started(edition, skeeter=60).do(do.Steer("Skeeter", "bend", 60), 3, 1, 4, spend=(1,))
    screen = tap(tracker(edition, fight=fight), "next", ("look", "Skeeter"))
    override = next(unescape(value) for _, (value, *_) in controls_of(screen.html(live=True)) if "Override" in value)
    tap(screen, ("begin", override), ("set:path", "motion.speed"), ("set:value", "6o"))
    screen.handle("apply", "")
    assert "not a number" in screen.refusal and screen.fight.car("Skeeter").speed == 30
    html = tap(screen, ("set:value", "60"), "apply").html(live=True)
    assert ">D10<" in html and "“Skeeter: Speed” from 30 to 60" in str(screen.fight.log()[-1])


def _other(edition, name):
    return next(choice for choice in edition.rulings[name].switch.choices if choice != edition.switch(name))


def test_a_house_rule_files_weapon_is_fired_and_the_export_needs_no_copy_of_the_file(edition, tmp_path):
    gun = "{like: mmg, name: Scrap cannon, short-name: Scrap, attack: {damage: 4d}}"
    (rules := tmp_path / "club.yaml").write_text(f"format: 1\nname: Club\ncatalogue: {{guns: {{scrap: {gun}}}}}")
    car = car_yaml(sample_car("firebug", edition), edition).replace("mmg", "scrap")
    screen = tap(tracker(load_edition(packaged_rulebook(), rules=rules)), ("car-file", upload(car)), "apply")
    tap(screen, ("add", "sample:typhoon"), "apply", "start", ("die", "2"), ("die", "1"), "apply")
    weapon = next(unescape(value) for _, (value, *_) in controls_of(screen.html(live=True)) if "Shoot" in value)
    tap(screen, ("begin", weapon), ("set:mark", "front:Typhoon"), ("die", "=5"))
    (file := tmp_path / "fight.json").write_text(tap(screen, ("die", "=24"), "apply", "export").effects[-1]["text"])
    printed = command("fight", file).out
    assert "with Club" in printed and "4 dice for the Scrap6's damage: 24 (real)" in printed
    assert facts("fight", file)["state"]["cars"][1]["state"]["armor"]["front"] == 76
    assert "not valid JSON" in refusal("fight", rules) and "No such file" in refusal("fight", tmp_path / "none")


def test_the_chance_to_pass_is_shown_over_the_checks_own_dice_and_not_over_the_crash(edition):
    def asked(spent):
        fight = started(edition, skeeter=60).begin(do.Steer("Skeeter", "bend", 60)).spend(spent)
        return tracker(edition, fight=fight).html(live=True)

    assert "to pass" in asked(2)
    assert "Crash Table 1" in asked(0) and "to pass" not in asked(0)


def test_a_deflection_is_headed_as_one_and_not_as_the_shot(edition):
    shot = do.Shoot("Skeeter", "lmg", target="Typhoon", side="front", modifier=20)
    html = tracker(edition, fight=started(edition, skeeter=0, typhoon=0).begin(shot)).html(live=True)
    heading = re.search(r"Roll 6 dice, each \d\+(.*?)\.", re.sub("<[^>]*>", " ", html))[1]
    assert "deflect" in heading
