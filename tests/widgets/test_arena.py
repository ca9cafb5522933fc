"""The arena, without a browser. At 30 mph a car moves 7 in, which is 37⅓ ft."""

import base64
import json
import random
import re
from dataclasses import replace
from html import unescape

import pytest

from ballistic import calculator, load_edition
from ballistic.arena.geometry import ahead
from ballistic.core.dice import RandomDice
from ballistic.core.house_rules import HouseRules
from ballistic.core.packing import packed, unpacked
from ballistic.fight.files import fight_json, read_fight
from tests.widgets.arena_player import Player

SCENARIOS = list(load_edition().scenarios)


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    dice = RandomDice(1)
    for module in "fight.fight", "apps.arena.screen":
        monkeypatch.setattr(f"ballistic.{module}.RandomDice", lambda: dice)


def duel(edition, dice="rolled", **options):
    """Skeeter has the first turn."""
    player = Player(edition, **options).send("dice", "entered").tap("open-arena").roll(6, 1).tap("apply")
    assert player.fight.state.turn == "Skeeter"
    return player.tap("page", "more").send("dice", dice).tap("page")


def face_to_face(edition, **options):
    return duel(edition, **options).put(Skeeter="40,30,90", Firebug="160,30,270")


def titles(player, count):
    return [step.title for step in player.fight.log(-count)]


def link_of(player):
    return unescape(re.search(r'data-link="[^#]*#([^"]*)"', player.html)[1])


def upload(fight):
    return f"{base64.b64encode(fight_json(fight).encode()).decode()}:fight.json"


def test_a_stopped_car_that_is_dragged_forward_can_still_end_its_turn(edition):
    player = Player(edition, fragment="v=2&arena.scenario=gun-lap").tap("open-arena")
    first = player.fight.state.turn
    pose = player.fight.pose(first)
    assert not player.fight.car(first).speed
    player.drag(*ahead((float(pose.x), float(pose.y)), pose.heading, 30)).tap("next")
    assert player.fight.state.turn != first and not player.fight.pending


def finish(edition, scenario):
    player = Player(edition, fragment=f"v=2&arena.scenario={scenario}").tap("open-arena")
    while not player.fight.state.over:
        player.play_a_turn()
    log = player.fight.log()
    assert not any(step.overruled or step.title.startswith(("Override", "Move ")) for step in log)
    assert "The prize is" in player.text
    return player


@pytest.mark.parametrize(
    "scenario", [pytest.param(key, marks=[] if key == "duel" else pytest.mark.slow) for key in SCENARIOS]
)
def test_a_scenario_is_finished_by_the_controls_alone(edition, scenario):
    player = finish(edition, scenario)
    # This player cannot find the way over a river, so a chase may end at its round limit.
    assert not player.fight.state.arena.timed_out or edition.scenarios[scenario].goal == "chase"
    assert read_fight(fight_json(player.fight)).state == player.fight.state


@pytest.mark.parametrize("scenario", SCENARIOS)
def test_one_tap_starts_a_scenario_with_its_own_cars(edition, scenario):
    player = Player(edition, fragment=f"v=2&arena.scenario={scenario}")
    assert not list(player.host.keys())
    state = player.tap("open-arena").fight.state
    assert (state.round, len(state.cars)) == (1, len(edition.scenarios[scenario].cars))
    assert "rules now differ" not in player.text
    assert player.screen.link() == {}


def test_a_car_over_the_budget_starts_only_if_that_is_overruled(edition):
    player = Player(edition).tap("scenario", "four-corners").send("seat:0", "sample:typhoon")
    assert "Typhoon is ¥13,455 over the budget" in player.text  # ¥29,455 against ¥16,000
    player.screen.handle("open-arena", "")
    assert "over the budget" in player.screen.refusal
    assert player.tap("open-arena", "overrule").fight.log()[0].overruled


def test_the_goal_and_the_progress_toward_it_are_on_show(edition):
    scenario = edition.scenarios["broken-bridge"]
    finish, start = scenario.gates[0], scenario.starts[0]
    chase = Player(edition).tap("scenario", "broken-bridge").tap("open-arena")
    assert f"· {finish.x - finish.width // 2 - start.x} ft" in chase.text
    race = Player(edition).tap("scenario", "gun-lap").tap("open-arena")
    assert "Round 1 of 30 Lap 1 of 2 · to gate 1" in race.text


def test_a_drag_plays_nothing_and_saves_nothing(edition):
    player = duel(edition)
    fight = player.fight
    stored = {key: player.host.load(key) for key in player.host.keys()}  # noqa: SIM118
    player.tap("speed", "35").drag(142, 28)
    assert "Bend 45° right. D3" in player.text
    assert player.fight is fight
    assert stored == {key: player.host.load(key) for key in stored}


def test_a_speed_a_bend_and_a_shot_take_five_taps(edition):
    player = duel(edition).put(Skeeter="40,60,135", Firebug="160,34,270")
    player.drag(140, 60).drag(40 + 37.33, 60 - 7)
    assert "LMG6 on Firebug" in player.text
    player.tap("speed", "35").tap("aim", "Firebug")
    assert "after the move" in player.text
    player.tap("fire").tap("next")
    speed, bend, shot, end = titles(player, 4)
    assert (speed, shot, end) == ("Skeeter: 35 mph", "Skeeter fires LMG6 at Firebug", "Next turn")
    assert re.fullmatch(r"Skeeter: Bend 3\d° left", bend)
    assert "Firebug, 30 mph" in player.text


def test_the_verdict_names_what_would_be_hit_and_a_weapon_says_why_it_cannot_fire(edition):
    player = duel(edition).put(Skeeter="140,128,90")
    assert "Hits Concrete barrier" in player.text
    assert "Skeeter cannot see Firebug" in player.tap("aim", "Firebug").text
    assert not player.offered("fire")


def test_a_screen_reader_hears_bearings_ranges_and_what_lies_ahead(edition):
    status = re.search(r'role="status".*?</p></div><div class="stage', duel(edition).html)[0]
    # The noses are at 49.5 and 334.5, and the block begins at 172.
    assert "Firebug: 285 ft, dead ahead." in status
    assert re.search(r"Ahead: Concrete barrier \d+, 12[23] ft", status)


def test_the_arrow_keys_steer(edition):
    player = duel(edition).send("nudge", "left").send("nudge", "left").send("nudge", "right fine").send("nudge", "up")
    assert "Bend 29° left after 5 ft" in player.text
    assert player.tap("go").place("Skeeter")[2] == 61


def test_real_dice_are_asked_for_and_the_turn_then_goes_on(edition):
    player = duel(edition, "entered").drag(42, 228).tap("dice-on", "1").tap("next")
    assert "Roll 1 die" in player.text
    player.roll(6).tap("apply")
    assert titles(player, 2) == ["Skeeter: Bend 90° left", "Next turn"]
    assert Player(edition, player.host).screen.entered


def test_a_shot_is_not_fired_when_the_move_goes_wrong(edition):
    player = duel(edition, "entered").put(Skeeter="40,30,0", Firebug="160,30,270").drag(140, 30)
    player.tap("dice-on", "1").tap("aim", "Firebug").tap("fire").roll(1)
    while not player.offered("apply"):
        player.roll(1)
    player.tap("apply")
    assert not player.fight.pending
    assert titles(player, 1) == ["Skeeter: Bend 90° right"]


def test_a_shot_before_the_move_keeps_the_ghost_where_it_was(edition):
    player = face_to_face(edition).drag(70, 60).tap("aim", "Firebug").tap("fire")
    assert player.place("Skeeter") == (40, 30, 90)
    assert player.tap("next").place("Skeeter")[2] == 45


def test_a_car_stops_partway_to_shoot(edition):
    player = face_to_face(edition).tap("sheet", "actions").tap("partway").drag(50, 30)
    assert "Straight on 10 ft, with 27 ft to go" in player.text
    player.tap("aim", "Firebug").tap("fire")
    assert player.place("Skeeter") == (50, 30, 90)
    assert player.tap("next").place("Skeeter") == (77.33, 30, 90)


def test_a_shunt_is_one_tap_further(edition):
    player = duel(edition).tap("sheet", "actions").tap("kind", "shunt").drag(60, 150)
    assert "Shunt left" in player.text
    assert player.tap("dice-on", "3").tap("go").place("Skeeter")[1:] == (138, 90)


def test_the_target_evades_as_it_last_chose(edition):
    player = face_to_face(edition).tap("aim", "Firebug").tap("evade", "1").tap("shift", "left").tap("fire").settle()
    assert player.place("Firebug") == (160, 15, 270)
    assert not player.offered("aim:Firebug")
    player.tap("next").tap("next").tap("aim", "Firebug")
    assert 'data-name="evade" data-value="1" aria-pressed="true"' in player.html


def test_the_target_may_counter_attack(edition):
    player = face_to_face(edition).tap("aim", "Firebug").tap("fire").settle().tap("aim:Firebug").tap("fire").settle()
    assert titles(player, 1) == ["Firebug counter-attacks with MMG6 at Skeeter"]


def test_a_shot_can_be_adjusted_and_a_refusal_overruled(edition):
    player = face_to_face(edition).tap("aim", "Firebug").tap("adjust", "0").send("set:shots", "2").settle()
    assert player.fight.log()[-1].action.plain()["shots"] == "2"
    player.tap("undo").tap("aim", "Firebug").tap("adjust", "0").tap("set:aim", "tire")
    assert "is fixed, so it cannot be aimed" in player.text
    assert player.tap("overrule").settle().fight.log()[-1].overruled


def test_a_stopped_car_backs_up_and_its_driver_gets_out_and_runs(edition):
    player = Player(edition).tap("scenario", "gun-lap").tap("open-arena")
    name = player.fight.state.turn
    x, y, _ = player.place(name)
    assert player.drag(x - 5, y).tap("go").place(name) == (x - 5, y, 90)
    player.tap("sheet", "actions").tap("begin", "GetOut").settle()
    walker = player.fight.state.walkers[0].name
    while player.fight.state.turn != walker:
        player.tap("next")
    x, y, _ = player.place(walker)
    assert player.drag(x + 10, y).tap("next").place(walker)[:2] == (x + 10, y)


def test_whoever_ejects_lands_where_the_ring_is_dragged(edition):
    player = Player(edition).send("seat:0", "sample:penumbra").send("dice", "entered").tap("open-arena")
    player.roll(6, 1).tap("apply").tap("sheet", "actions").tap("begin", "eject")
    assert 'data-piece="spot"' in player.html
    player.send("spot", "100,50,0").send("dice", "rolled").settle()
    assert player.place(player.fight.state.walkers[0].name)[:2] == (100, 50)


def test_the_referee_cannot_put_a_car_in_a_wall(edition):
    player = duel(edition).tap("page", "more").tap("sheet", "referee")
    player.screen.handle("put:Skeeter", "192,128,0")
    assert "cannot go there" in player.screen.refusal
    assert player.place("Skeeter") == (42, 128, 90)


def test_a_replay_shows_each_step_and_changes_nothing(edition):
    player = duel(edition).tap("next").tap("next")
    fight = player.fight
    player.tap("page", "more").tap("replay").send("replay", "3")
    assert "translate(42 -128) rotate(90)" in player.html
    assert "translate(79.33 -128) rotate(90)" in player.tap("step", "1").html
    assert "data-frames" in player.html
    assert player.tap("sheet").fight is fight


def test_a_link_carries_the_position_and_writes_nothing_until_it_is_played_on(edition):
    sender = face_to_face(edition).tap("aim", "Firebug").tap("fire").settle().tap("next")
    link = link_of(sender)
    assert len(link) < 2000
    other = Player(edition, fragment=link)
    assert other.fight.state.cars == sender.fight.state.cars
    assert other.place("Skeeter") == (77.33, 30, 90)
    other.drag(130, 50).tap("aim", "Skeeter")
    assert not list(other.host.keys())
    other.tap("sheet").tap("next")
    assert Player(edition, other.host).fight.state.round == 2
    assert other.screen.link() == {}


@pytest.mark.parametrize(
    ("spoil", "says"),
    [
        (lambda code: code[:-20], "cut off or damaged"),
        (lambda code: "2" + code[1:], "newer edition"),
        (lambda _: "1." + packed("[]"), "cut off or damaged"),
        (lambda code: "1." + packed(unpacked(code[2:]).decode().replace('["duel"', '["joust"')), "not in this book"),
    ],
)
def test_a_bad_link_is_refused_and_leaves_the_open_fight(edition, spoil, says):
    player = duel(edition)
    code = player.screen.shared()["position"]
    again = Player(edition, player.host, f"v=2&arena.position={spoil(code)}")
    assert says in again.screen.refusal
    assert again.fight.state == player.fight.state


def test_a_link_made_under_other_rules_says_so(edition):
    sent = json.loads(unpacked(duel(edition).screen.shared()["position"][2:]))
    code = packed(json.dumps(sent | {"rules": ["Our club's", "0"]}))
    assert "other rules (Our club's)" in Player(edition, fragment=f"v=2&arena.position=1.{code}").text


def club(edition):
    """A player with a house-rule file, and a duel begun under it."""
    player = Player(edition)
    rules = HouseRules(file=json.dumps({"format": 1, "name": "Club", "crashes": {"skid-length": 30}}))
    player.screen.reader.replace(rules, "Club")
    return Player(edition, player.host).tap("scenario", "duel").tap("open-arena")


def test_a_link_borrows_the_senders_house_rules(edition):
    other = Player(edition, fragment=link_of(club(edition)))
    assert other.fight.edition.crashes.skid_length == 30
    assert "other rules" not in other.text
    assert not list(other.host.keys())


def test_a_link_carries_rules_that_only_the_fight_has_kept(edition):
    other = Player(edition, fragment=link_of(club(edition))).tap("next")
    resumed = Player(edition, other.host)
    assert resumed.screen.reader.edition.crashes.skid_length == 20
    link = link_of(resumed)
    assert len(link) < 2000
    third = Player(edition, fragment=link)
    assert third.fight.edition.crashes.skid_length == 30
    assert "other rules" not in third.text


@pytest.mark.parametrize("figures", [7, [[[], 1]], [[["no", "such"], 1]], [[["crashes", "skid-length"], "far"]]])
def test_a_link_with_bad_figures_is_refused(edition, figures):
    sent = json.loads(unpacked(duel(edition).screen.shared()["position"][2:]))
    code = packed(json.dumps(sent | {"figures": figures}))
    assert "This link was not opened" in Player(edition, fragment=f"v=2&arena.position=1.{code}").screen.refusal


def test_a_drift_skids_the_length_that_is_chosen(edition):
    player = duel(edition).tap("speed", "35").tap("sheet", "actions").tap("kind", "drift")
    usual = player.screen.plan.path.path
    assert player.tap("skid-length", "5").screen.plan.path.path != usual
    assert player.drag(130, 50).screen.plan.move.skid_feet == 5
    assert not player.screen.plan.path.refusal


def test_the_referee_drags_each_piece_of_junk(edition):
    player = duel(edition)
    board = player.fight.board
    car = board.car("Firebug")
    token = board.token("Firebug")
    board = board.with_car(car.with_state(replace(car.state, hull=-1, pieces=2)))
    board = board.with_token(replace(token, pieces=(token.at, replace(token.at, y=token.at.y + 20))))
    player.screen.open_fight(replace(player.fight, state=board.state))
    player.put(**{"Piece 2 of Firebug": "100,80,0"})
    first, second = player.fight.board.token("Firebug").pieces
    assert (first, second.x, second.y) == (token.at, 100, 80)


def test_the_tracker_points_to_the_arena_for_a_saved_or_imported_fight(edition):
    player = duel(edition)
    tracker = Player(edition, player.host, screen="fight")
    assert "opens in the arena" in tracker.text
    assert not tracker.fight.state.cars
    tracker = Player(edition, screen="fight").send("import", upload(player.fight))
    assert "opens in the arena" in tracker.text
    assert Player(edition, tracker.host).fight.state == player.fight.state


def test_each_page_resumes_its_own_fight(edition):
    player = duel(edition)
    Player(edition, player.host, screen="fight").send("add", "sample:typhoon").tap("apply")
    assert Player(edition, player.host).fight.state.names == ("Skeeter", "Firebug")
    player.tap("next")
    assert Player(edition, player.host, screen="fight").fight.state.names == ("Typhoon",)


def test_in_a_notebook_its_fight_can_be_set_and_read(edition, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    widget = calculator("arena", edition, fight=duel(edition).fight)
    widget._apply([("next", "")])
    assert widget.fight.state.turn == "Firebug"
    assert "Gun lap" in calculator("arena", edition, scenario="gun-lap").frame["html"]


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 20))])
def test_any_control_in_any_order_gets_an_answer(edition, seed):
    rng = random.Random(seed)
    player = Player(edition).tap("scenario", SCENARIOS[seed % len(SCENARIOS)])
    player.tap("against" if seed % 2 else "open-arena")
    player.send("dice", rng.choice(["rolled", "rolled", "entered"]))
    stale = []
    for _ in range(120):
        place = f"{rng.uniform(-20, 400)},{rng.uniform(-20, 270)},{rng.randrange(360)}"
        events = [event for event in player.buttons() if event[0] != "new"]
        events += [(unescape(piece), place) for piece in re.findall(r'data-piece="([^"]*)"', player.html)] * 4
        events += [("nudge", rng.choice(["left", "up", "down fine"])), ("ghost", "nan,1"), *stale[-1:]]
        events += [event for event in events if event[0] in ("next", "fire", "roll", "apply", "go")] * 4
        events += [("play-on", player.cue)] * (20 if player.cue else 0)
        stale.append(rng.choice(events))
        player.screen.handle(*rng.choice(events))
        assert player.html.count('role="status"') == 1
        assert "Cannot show this" not in player.html and "computer chose" not in player.screen.refusal
