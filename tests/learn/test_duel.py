"""The first duel, played through its screen."""

import json
import random
import re

import pytest

from ballistic.apps.lesson.duel import coach, ideas
from ballistic.arena.geometry import ahead, bearing, turn_between
from ballistic.core.dice import RandomDice
from ballistic.core.nodes import node_of
from ballistic.core.overlay import apply_overlay
from tests.books import book_labels
from tests.widgets.arena_player import Player, Site

TAUGHT = {"speed", "dice-on", "aim", "hint", "go", "sheet"}
SPELLED_OUT = {"mph": "miles per hour", "ft": "feet", "HP": "hit points", "D": "difficulty"}
SPELLED_OUT |= {
    "MMG": "medium machine gun",
    "LMG": "light machine gun",
    "ROF": "rate of fire",
    "DV": "deflection value",
}


class Loaded(RandomDice):
    def __init__(self, face):
        super().__init__()
        self.face = face

    def faces(self, dice, die=None):
        return (self.face,) * dice


class Learner(Player):
    """Steers by the coach's words alone, so that no test rests on the veteran's moves, unless it is `helped`."""

    def __init__(self, edition, host=None, fragment="", dice=None, mph=30, helped=False):
        super().__init__(edition, host, fragment, screen="duel")
        self.screen.dice = dice or RandomDice(0)
        self.mph = mph
        self.helped = helped

    @property
    def said(self):
        return str(self.screen)

    @property
    def controls(self):
        return TAUGHT & {name for name, _ in self.buttons()} | ({"ghost"} if "data-piece" in self.html else set())

    def answer(self):
        """Whatever the rookie's turn asks. Says whether there was anything."""
        if self.cue:
            self.play_on()
        elif self.offered("evasion"):
            self.tap("evasion")
        elif self.offered("hold-fire"):
            self.tap("hold-fire")
        elif self.fight.pending:
            self.settle()
        else:
            return False
        return True

    def obey(self):
        """One thing that the coach asks for."""
        if self.answer():
            return self
        if "Tap a speed" in self.said or "You have stopped" in self.said:
            self.send("speed", min(self.offered("speed"), key=lambda mph: abs(int(mph) - self.mph)))
        elif "a little toward" in self.said or "turns yellow" in self.said:
            self._bend()
        elif "No side is in reach" in self.said and not self.helped:
            self._close_in()
        if "marked Here" in self.said or (self.helped and self.offered("show-me")):
            self.tap("show-me")
        if "to take aim" in self.said:
            return self.tap("aim", "Skeeter").tap("fire")
        return self.tap("hint").tap("take-hint") if self.offered("hint") else self.tap("next")

    def until(self, idea):
        while not self.fight.state.over and (self.screen.idea < idea or not self.offered("next")):
            self.obey()
        return self

    def _close_in(self):
        if (told := re.search(r"Slow toward (\d+)", self.said)) and (speeds := self.offered("speed")):
            self.send("speed", min(speeds, key=lambda mph: abs(int(mph) - int(told[1]))))
        x, y, heading = self.place("Firebug")
        *rival, facing = self.place("Skeeter")
        beside = [ahead(rival, facing + turn, 30) for turn in (-90, 90)]
        toward = min((turn_between(heading, bearing((x, y), spot)) for spot in beside), key=abs)
        for turn in sorted(range(-90, 91, 15), key=lambda turn: abs(turn - toward)):
            self.drag(*ahead((x, y), heading + turn, float(self.fight.state.arena.move.left)))
            if "red line" not in self.said:
                return

    def _bend(self):
        x, y, heading = self.place("Firebug")
        for angle in 15, 30, 45, 60, -30, -45, -60:
            self.drag(*ahead((x, y), heading - angle, float(self.fight.state.arena.move.left)))
            if "End turn" in self.said and "red line" not in self.said:
                return


def house_rules(edition, **changes):
    return apply_overlay(node_of({"format": "1", "name": "Club", **changes}, "club"), edition)


def test_each_idea_brings_in_one_control(edition):
    learner = Learner(edition)
    added = []
    known = set()
    for idea in range(ideas.FINISH):
        learner.until(idea)
        if idea == ideas.DICE:
            learner._bend()
        added.append(learner.controls - known)
        known |= learner.controls
    assert added == [set(), {"speed"}, {"ghost"}, {"dice-on"}, {"aim"}, set()]
    assert {"hint", "sheet"} <= learner.until(ideas.FINISH).controls


@pytest.mark.parametrize("seed", [0, 1, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(2, 20))])
def test_a_learner_who_follows_the_coach_earns_a_flank_shot_in_one_fight_against_the_rookie(edition, seed):
    learner = Learner(edition, dice=RandomDice(seed)).until(ideas.ARMOR)
    assert learner.screen.idea == ideas.ARMOR and learner.fight.state.round <= 10
    assert learner.fight.board.token("Skeeter").driver == "rookie"
    assert not any(step.overruled or step.title.startswith(("Move", "Override")) for step in learner.fight.log())
    side = re.search(r"Skeeter's (left|right) has (\d+) of its 30 armor", learner.said)
    assert learner.fight.car("Skeeter").state.armor[side[1]] == int(side[2])


@pytest.mark.slow
def test_show_me_brings_nine_learners_in_ten_to_the_flank_shot_at_any_speed(edition):
    learners = [Learner(edition, dice=RandomDice(seed), mph=20 + 10 * (seed % 4), helped=True) for seed in range(20)]
    assert sum(learner.until(ideas.ARMOR).screen.idea >= ideas.ARMOR for learner in learners) >= 18


def test_the_marked_spot_can_be_reached_by_dragging(edition):
    learner = Learner(edition).until(ideas.FLANK)
    while "marked Here" not in learner.said:
        if not learner.answer():
            learner._close_in()
            learner.tap("next")
    x, y = re.search(r'translate\((\S+) (\S+)\)[^>]*><g class="pin"><circle class="flank-spot"', learner.html).groups()
    assert re.search("That is its (left|right) side", learner.drag(x, -float(y)).said)
    assert "Tap Fire" in learner.tap("aim", "Skeeter").said and len(learner.offered("fire")) == 1


def test_show_me_has_a_move_even_with_no_side_in_reach(edition):
    learner = Learner(edition, dice=Loaded(6))
    while "No side is in reach" not in learner.said:
        learner.answer() or learner.tap("next")
    before = learner.screen.plan
    assert learner.tap("show-me").screen.plan is not before and not learner.screen.plan.path.refusal


def test_an_attack_is_an_idea_of_its_own_and_action_points_wait_for_the_last(edition):
    learner = Learner(edition)
    attacked = False
    while not learner.fight.state.over and learner.fight.state.round < 8:
        assert "action point" not in re.sub(r"<span popover.*?</span>", "", learner.html)
        if learner.offered("evasion"):
            attacked = True
            assert "Under attack" in learner.text and " of 7" not in learner.text
        learner.answer() or learner.tap("next")
    assert attacked and "Attacks cost [action points]" in coach.explanation(ideas.FINISH, learner.fight.board)


def test_no_abbreviation_is_shown_before_it_is_spelled_out(edition):
    learner = Learner(edition)
    seen = ""
    while not learner.fight.state.over:
        words = re.sub(r"<span popover.*?</span>|<[^>]*>", " ", learner.html)
        seen += words.lower()
        for short in re.findall(r"\b(mph|ft|[A-Z]{2,}|D(?=\d))\d*\b", words):
            assert SPELLED_OUT[short] in seen
        learner.obey()


@pytest.mark.parametrize("face", [1, 6])
@pytest.mark.parametrize("manner", ["obeys", "only ends turns"])
def test_the_worst_dice_and_the_idlest_learner_still_reach_the_table(edition, face, manner):
    learner = Learner(edition, dice=Loaded(face))
    while not learner.fight.state.over:
        if not learner.answer():
            learner.obey() if manner == "obeys" else learner.tap("next")
    assert ("before your flank shot" in learner.said) == (learner.screen.idea <= ideas.FLANK)
    assert "The same fight on a table" in learner.tap("page", "table").text


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 12))])
def test_no_taps_strand_the_learner_or_reach_their_own_fights(edition, seed):
    rng = random.Random(seed)
    host = Site()
    Player(edition, host).tap("open-arena")
    own = {key: host.load(key) for key in host.keys()}  # noqa: SIM118
    learner = Learner(edition, host, dice=RandomDice(seed)).until(seed % 7)
    for _ in range(120):
        events = [event for event in learner.buttons() if event[0] != "restart"]
        assert events
        events += [event for event in events if event[0] in ("next", "fire", "roll", "apply")] * 5
        events += [("ghost", f"{rng.uniform(0, 384)},{rng.uniform(0, 256)},0")] * 4
        events += [("play-on", learner.cue)] * (20 if learner.cue else 0)
        events += [rng.choice([("new", ""), ("copy", ""), ("delete", "x"), ("dice", "entered"), ("dice", "rolled")])]
        learner.screen.handle(*rng.choice(events))
        assert learner.html.count('role="status"') == 1 and "Cannot show this" not in learner.html
    assert {key: host.load(key) for key in host.keys() if key.startswith("fights/")} == own  # noqa: SIM118


def test_the_place_is_kept_over_a_reload_and_undo_goes_back_through_the_ideas(edition):
    learner = Learner(edition)
    assert not list(learner.host.keys())
    learner.until(ideas.DICE)
    again = Learner(edition, learner.host)
    assert (again.fight.state, again.said) == (learner.fight.state, learner.said)
    while again.offered("undo"):
        assert not again.tap("undo").offered("pause")
    assert again.said == Learner(edition).said
    assert learner.screen.html(live=True) and learner.screen.idea == ideas.MOVE


def test_starting_again_goes_through_the_bin(edition):
    learner = Learner(edition).until(ideas.STEER).tap("page", "more").tap("restart")
    assert learner.said.startswith("Move")
    assert "3 of 7" in learner.tap("bring-back").text


@pytest.mark.parametrize("version", [1, 2])
def test_a_link_to_the_scripted_lesson_opens_this_one_at_the_readers_place(edition, version):
    host = Learner(edition).until(ideas.SPEED).host
    learner = Learner(edition, host, f"v={version}&duel.moves=mph50,next,bend60,spend2,4")
    assert learner.said.startswith("Speed") and not learner.screen.refusal


@pytest.mark.parametrize(
    "record",
    [
        {"moves": "mph50,next"},
        {"position": 3},
        {"fight-format": 2, "position": {"state": {}}, "steps": [], "passed": []},
    ],
)
def test_a_record_that_is_old_or_damaged_opens_a_new_duel_and_goes_to_the_bin(edition, record):
    host = Site()
    host.save("lesson", json.dumps({"format": 1, **record}), None, lambda _: None)
    learner = Learner(edition, host)
    assert learner.said.startswith("Move") and bool(learner.screen.refusal) == ("moves" not in record)
    assert learner.tap("next").offered("bring-back")


def test_the_figures_follow_the_house_rules_even_in_mid_lesson(edition):
    learner = Learner(edition)
    # 30 × 0.3 − 2 = 7 inches, of 5⅓ ft each.
    assert "At 30 miles per hour (mph) it must move 37 feet" in learner.said
    assert "At 30 mph, a move is 7 inches" in learner.tap("page", "more").tap("page", "table").text
    club = house_rules(edition, speed={"distance": {"less-inches": "0"}})
    assert "it must move 48 feet" in Learner(club).said
    learner.tap("page", "").until(ideas.SPEED).screen.reader.edition = club
    assert "2 of 7" in learner.text and "rules now differ" not in learner.text
    assert "At 50 mph, that will be 80 ft" in learner.tap("speed", "50").said


@pytest.mark.slow
def test_the_duel_finishes_under_every_switch(edition):
    for name, ruling in edition.rulings.items():
        for choice in list(ruling.switch.choices)[1:] if ruling.switch else ():
            assert Learner(edition.with_switches({name: choice})).until(ideas.FINISH + 1).fight.state.over


def test_the_table_is_laid_out_in_inches_and_its_links_are_in_the_book(edition):
    learner = Learner(edition).tap("page", "more").tap("page", "table")
    # At 1/64 an inch is 5⅓ ft: the yard is 384 by 256 ft, and the first start is 24 ft east and 40 north.
    assert "Clear 72 by 48 inches" in learner.text
    assert "Car 1 at (4.5, 7.5): 30 mph, facing east" in learner.text
    assert set(re.findall('data-rule="(.*?)"', learner.html)) <= book_labels()
