"""Computer seats and hints, without a browser. Most tests seat a driver whose every choice is known."""

import base64
import re

import pytest

from ballistic.advice.drivers.view import Choice, Evade, Threat
from ballistic.apps.arena import seats
from ballistic.arena.actions import Drive, FireAt, Seat
from ballistic.arena.options import attack_options
from ballistic.combat.chain import Question
from ballistic.core.dice import RandomDice
from ballistic.core.lookup import Index
from ballistic.fight.actions import SetSpeed
from ballistic.fight.files import fight_json
from ballistic.fight.state import Attacked
from tests.widgets.arena_player import Player
from tests.widgets.test_arena import SCENARIOS, duel, link_of, titles


@pytest.fixture(autouse=True)
def seeded(monkeypatch):
    dice = RandomDice(1)
    for module in "fight.fight", "apps.arena.screen":
        monkeypatch.setattr(f"ballistic.{module}.RandomDice", lambda: dice)


def shot(view):
    options = attack_options(view.board, view.me, view.enemies[0])
    return next((it.action for it in options[:1] if not it.refusal), None)


def gunner(view):
    """Fires its first gun whenever it can, and otherwise goes straight on."""
    if isinstance(view.asked, Question | Threat):
        return None
    return Choice(shot(view), "It likes to shoot.")


def dodger(view):
    return Choice(Evade(1), "It is shy.") if isinstance(view.asked, Threat) else None


@pytest.fixture
def facing(edition, monkeypatch):
    """Skeeter is a person's and has the turn. Firebug faces it, and is that driver's."""

    def opened(driver, dice="rolled", firebug="240,30,270"):
        monkeypatch.setattr(seats, "DRIVERS", Index({**seats.DRIVERS, "rookie": driver}))
        player = duel(edition, dice).put(Skeeter="40,30,90", Firebug=firebug)
        return player.tap("page", "more").send("hand-over:Firebug", "rookie").tap("page")

    return opened


def drivers(fight):
    return [token.driver for token in fight.state.arena.tokens]


def test_one_tap_starts_a_fight_against_the_computer_which_is_kept_with_it(edition):
    player = Player(edition).tap("against", "veteran")
    assert drivers(player.fight) == ["", "veteran"]
    assert drivers(Player(edition, player.host).fight) == ["", "veteran"]
    assert drivers(Player(edition, fragment=link_of(player)).fight) == ["", "veteran"]
    file = base64.b64encode(fight_json(player.fight).encode()).decode()
    assert drivers(Player(edition).send("import", f"{file}:fight.json").fight) == ["", "veteran"]


def test_each_seat_is_chosen_at_set_up_and_an_unknown_driver_is_refused(edition):
    player = Player(edition).tap("scenario", "four-corners").send("driver:0", "random").send("driver:2", "rookie")
    player.screen.handle("driver:1", "ace")
    assert "ace" in player.screen.refusal
    assert drivers(player.send("seat:1", "").tap("open-arena").fight) == ["random", "rookie", ""]


def test_the_computer_takes_its_turn_once_the_film_is_over_and_says_why(facing):
    def swerver(view):
        if not view.board.state.speed_set:
            return Choice(SetSpeed(view.me, 35), "Speed is life.")
        bend = Drive(view.me, kind="bend", angle=15, side="right")
        return Choice(bend, "It wants the high ground.") if view.board.arena.move.left and not view.asked else None

    player = facing(swerver).tap("next")
    assert player.place("Firebug") == (240, 30, 270)
    cue = player.cue
    player.screen.effects.clear()
    player.play_on()
    assert "Firebug speeds up to 35 mph and bends 15° right. It wants the high ground." in player.text
    assert (player.fight.state.turn, player.place("Firebug")[2]) == ("Skeeter", 285)
    assert not player.cue and not player.screen.effects
    fight = player.fight
    assert player.send("play-on", cue).fight is fight


def test_a_late_tap_cannot_end_the_computers_turn(facing):
    player = facing(gunner).tap("next")
    fight = player.fight
    assert player.send("next").send("go").send("wait").send("fire", "0").fight is fight


def test_a_person_is_asked_to_evade_and_the_question_outlasts_a_reload(facing, edition):
    def slow_gunner(view):
        return gunner(view) if view.board.state.speed_set else Choice(SetSpeed(view.me, 20))

    player = facing(slow_gunner).tap("next").play_on()
    # Gunnery 2, a subcompact −2 and a net 50 mph −4 need a 4. A die more makes that 5 or 6, or else too much: 3 in 36.
    assert "Firebug fires its MMG6 at Skeeter's front (20 armor): 6 shots at 50%" in player.text
    assert "down to 8.3%" in player.text
    player = Player(edition, player.host).send("dice", "rolled")
    assert not player.cue
    player.tap("evasion", "left").settle()
    assert player.place("Skeeter")[1] == 45
    assert not player.offered("hold-fire")
    assert player.play_on().fight.state.turn == "Skeeter"
    assert "Skeeter evades" in player.text


def test_a_person_may_counter_attack_or_hold_fire(facing):
    player = facing(gunner).tap("next").play_on().tap("evasion", "no").settle()
    assert "Skeeter: fire back?" in player.text and not player.cue
    player.tap("fire").settle()
    assert titles(player, 1) == ["Skeeter counter-attacks with LMG6 at Firebug"]
    assert player.tap("undo").tap("hold-fire").fight.state.turn == "Skeeter"


def test_a_person_may_dodge_a_ram(facing):
    player = facing(lambda view: None, firebug="110,30,270").tap("next").play_on()
    assert "Firebug is about to ram Skeeter" in player.text
    assert player.offered("evasion") == ["left", "right", "front", "rear", "no"]
    player.tap("evasion", "left").settle()
    assert (player.place("Firebug")[0], player.fight.car("Skeeter").state.hull) == (72.67, 25)


def test_the_computer_evades_and_counter_attacks_in_a_persons_turn(facing):
    player = facing(dodger).tap("aim", "Firebug")
    assert not player.offered("evade")
    assert "Firebug evades. It is shy." in player.tap("fire").settle().text
    assert player.fight.car("Firebug").state.dice_spent == 1

    player = facing(gunner).tap("aim", "Firebug").tap("fire").settle()
    assert "Skeeter: evade?" in player.text
    player.tap("evasion", "no").settle()
    assert titles(player, 1) == ["Firebug counter-attacks with MMG6 at Skeeter"]
    assert player.offered("next")


def test_the_computer_evades_a_shot_that_was_adjusted(facing):
    player = facing(dodger, "entered").tap("aim", "Firebug").tap("adjust", "0").send("set:shots", "2")
    assert not player.offered("die")
    fired = seats.action_in(player.tap("roll").send("dice", "rolled").settle().fight.steps[-1])
    assert (fired.shots, fired.evade) == (2, 1)


def test_with_real_dice_each_side_rolls_its_own(facing, edition):
    player = facing(gunner, "entered").tap("next").play_on().tap("evasion", "no")
    assert "deflecting the MMG6" in player.text and not player.offered("set:aim")
    while player.offered("die"):
        player.roll(6)
    assert not player.offered("cancel")
    rolls = [line.roll for line in player.tap("apply").fight.log()[-1].lines if line.roll]
    assert [roll.source for roll in rolls] == ["generated", "real"]
    player.tap("fire").roll(*[6] * 6)
    assert [roll.source for roll in player.fight.preview.given[:2]] == ["real", "generated"]
    assert Player(edition, player.host).screen.entered


def test_with_real_dice_the_computer_rolls_its_own_reflexes(edition):
    player = Player(edition).send("dice", "entered").tap("against", "rookie").roll(6)
    assert [roll.source for roll in player.fight.preview.given[:2]] == ["real", "generated"]


def test_undo_visits_each_of_a_persons_choices_and_the_computer_waits(facing):
    player = facing(gunner).tap("next")
    before = player.fight.undo().state
    player.play_on().tap("evasion", "no").settle().tap("hold-fire")
    assert "Firebug fires its MMG6 at Skeeter and drives straight on. It likes to shoot. Skeeter " in player.text
    after = player.fight.state
    assert "fire back?" in player.tap("undo").text and not player.cue
    assert "evade?" in player.tap("undo").text and not player.cue
    assert player.tap("undo").fight.state == before
    assert player.offered("next") and not player.cue
    assert player.send("redo").fight.state == after


def test_undo_takes_back_a_shot_along_with_the_computers_answer(facing):
    def sniper(view):
        return Choice(shot(view)) if isinstance(view.asked, Attacked) else None

    # At 20 mph Skeeter is too slow to be asked about evading.
    player = facing(sniper).tap("speed", "20").tap("aim", "Firebug").tap("fire").settle()
    assert "counter-attacks" in titles(player, 1)[0]
    assert titles(player.tap("undo"), 1) == ["Skeeter: 20 mph"]


def test_computers_alone_are_watched_paused_and_stepped_by_turns(edition):
    player = Player(edition).send("driver:0", "rookie").send("driver:1", "rookie").tap("open-arena")
    first = player.fight.state
    assert player.play_on().fight.state.turn != first.turn and player.cue
    assert not player.tap("pause", "yes").cue
    assert player.tap("one-turn").fight.state.round == 2 and not player.cue
    assert player.tap("undo").tap("undo").fight.state == first
    assert player.tap("pause", "no").cue
    assert not Player(edition, player.host).cue
    assert not player.tap("page", "more").cue
    assert player.send(f"hand-over:{first.turn}", "").tap("page").offered("next")


def test_a_link_to_the_computers_turn_writes_nothing_by_itself(facing, edition):
    other = Player(edition, fragment=link_of(facing(gunner).tap("next")))
    assert not other.cue and not list(other.host.keys())
    assert other.tap("pause", "no").cue


def test_a_driver_that_breaks_a_rule_pauses_the_fight_and_loses_nothing(facing):
    player = facing(lambda view: Choice(SetSpeed(view.me, 200))).tap("next")
    fight = player.fight
    player.screen.handle("play-on", player.cue)
    assert "the rules refuse" in player.screen.refusal
    assert player.fight is fight and not player.cue


def test_a_driver_that_this_book_lacks_is_a_person(edition):
    player = duel(edition)
    player.screen.open_fight(player.fight.do(Seat("Skeeter", "ace")))
    assert player.offered("next")


def test_a_hint_draws_the_veterans_turn_and_one_tap_plays_it(edition, monkeypatch):
    def veteran(view):
        board = view.board
        if isinstance(view.asked, Question):
            return Choice(3)
        if not board.state.speed_set:
            return Choice(SetSpeed(view.me, 35))
        if board.arena.move.left:
            return Choice(Drive(view.me, kind="bend", angle=45, side="left"), "That lines up the gun.")
        return Choice(shot(view))

    monkeypatch.setattr("ballistic.advice.drivers.roster.veteran", veteran)
    player = duel(edition).put(Skeeter="40,60,135", Firebug="160,60,270")
    fight = player.fight
    player.tap("hint")
    assert "speeds up to 35 mph, bends 45° left and fires its LMG6 at Firebug. That lines up the gun." in player.text
    assert 'data-place="77.33,60,90"' in player.html and "with 3 dice" in player.text
    assert player.fight is fight
    player.tap("take-hint").settle()
    assert titles(player, 3) == ["Skeeter: Bend 45° left", "Skeeter fires LMG6 at Firebug", "Next turn"]


def test_a_hint_answers_a_threat(facing, monkeypatch):
    monkeypatch.setattr("ballistic.advice.drivers.roster.veteran", dodger)
    player = facing(gunner).tap("next").play_on().tap("hint")
    assert "The veteran evades, with 1 die. It is shy." in player.text
    step = player.tap("take-hint").settle().fight.steps[-1]
    assert seats.action_in(step) == FireAt("Firebug", "Skeeter", seats.action_in(step).weapon, evade=1)


@pytest.mark.parametrize(
    "scenario", [pytest.param(key, marks=[] if key == "duel" else pytest.mark.slow) for key in SCENARIOS]
)
def test_hints_alone_finish_a_fight_against_the_computer(edition, scenario):
    player = Player(edition).tap("scenario", scenario).tap("against", "rookie")
    while not player.settle().fight.state.over:
        player.play_on() if player.cue else player.tap("hint").tap("take-hint")
    assert not any(step.overruled for step in player.fight.log())


def test_a_replay_opens_with_the_cars_on_the_map_and_plays_itself(edition):
    player = duel(edition).tap("next").tap("page", "more").tap("replay")
    assert "Replay: round 1 of 1" in player.text and "The turn order is" in player.text
    assert "translate(42 -128) rotate(90)" in player.html and "Firebug 25 HP" in player.text
    assert player.offered("step") == ["1"] and not player.cue
    player.tap("pause", "no").play_on().play_on()
    assert player.screen.replay.done == 5 and not player.cue


def test_a_section_of_wall_that_is_named_has_its_number_on_the_map(edition):
    player = duel(edition).put(Skeeter="140,128,90")
    hit = re.search(r"Hits Concrete barrier (\d+)", player.text)[1]
    assert re.findall(r'<g class="numbered">.*?>(\d+)</text>', player.html) == [hit]
    offered = re.findall(r'data-value="Concrete barrier (\d+)"', player.tap("sheet", "actions").html)
    assert len(offered) == 6 and all(f">{number}</text>" in player.html for number in offered)
