"""The guided duel, played through its screen."""

import html
import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ballistic.apps.lesson import coach
from ballistic.apps.lesson.script import FINISH
from ballistic.apps.screens import open_screen
from ballistic.core.dice import Request
from ballistic.core.nodes import node_of
from ballistic.core.overlay import apply_overlay
from ballistic.fight.actions import Override, Shoot
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState
from tests.books import book_labels


def opened(edition, moves=""):
    return open_screen("duel", {"moves": moves}, ReaderState(edition, MemoryHost()))


def text(screen):
    return html.unescape(re.sub("<.*?>", "", screen.html(live=True)))


def play(screen, choose, roll):
    """To the end, by the buttons on the page. Gives the lessons that had their say."""
    taught = set()
    for _ in range(600):
        page, duel = screen.html(live=True), screen.duel
        assert screen.refusal == ""
        if duel.over:
            assert "Read next" in page
            return taught
        if duel.offer and duel.beat.teaches:
            taught.add(duel.beat.lesson)
        if isinstance(duel.needs, Request):
            assert 'data-name="roll"' in page
            if (answer := roll(duel.needs)).startswith("r"):  # "Roll for me", with a known seed
                screen.play(answer)
            else:
                screen.handle("roll", answer)
        else:
            screen.handle("choose", choose(re.findall(r'data-name="choose" data-value="(.*?)"', page)))
        assert screen.duel is not duel
    raise AssertionError(f"the duel never ends: {screen.duel.answers}")


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(0, 2**32), st.sampled_from(["r", "r", "r", "16", "12", "56"]))
def test_no_choices_or_rolls_strand_the_learner(edition, seed, faces):
    screen, rng = opened(edition), random.Random(seed)
    taught = play(screen, rng.choice, lambda _: f"r{rng.randrange(999)}" if faces == "r" else rng.choice(faces))
    assert taught == set(range(FINISH))
    assert opened(edition, ",".join(screen.duel.answers)).html(live=True) == screen.html(live=True)


@pytest.mark.parametrize("face", "16")
@pytest.mark.parametrize("place", [0, -1])
def test_all_ones_and_all_sixes_teach_every_lesson_and_finish(edition, face, place):
    assert play(opened(edition), lambda choices: choices[place], lambda _: face) == set(range(FINISH))


def test_the_duel_finishes_under_every_switch(edition):
    rng = random.Random(1)
    for name, ruling in edition.rulings.items():
        for choice in list(ruling.switch.choices)[1:] if ruling.switch else ():
            screen = opened(edition.with_switches({name: choice}))
            assert play(screen, rng.choice, lambda _: f"r{rng.randrange(999)}") == set(range(FINISH))


def test_a_learner_who_follows_the_advice_usually_wins_by_a_knockout(edition):
    def sensible(choices):
        """A gentle bend, the side shot every time, and every die on each check."""
        liked = [choice for choice in ("mph40", "bend30", "left", "through", "t-bone") if choice in choices]
        return liked[0] if liked else choices[-1]

    rng, endings = random.Random(0), []
    for _ in range(20):
        screen = opened(edition)
        play(screen, sensible, lambda _: f"r{rng.randrange(999)}")
        endings.append(str(screen))
        assert len(screen.duel.answers) < 70
    assert sum(bool(re.match(r"You win!\nSkeeter( is a wreck| is junk|'s driver is)", end)) for end in endings) >= 16


def test_the_odds_are_shown_before_each_choice(edition):
    assert "Speed up to 50 mph Moves 13 inches next turn" in text(opened(edition))
    # Bend 4, and 1 for bending at 50 mph. With Drive 2, one die needs a 3.
    assert "Bend 60° D5: 66.7% with 1 die, 100% with 3 dice" in text(opened(edition, "mph50,next"))
    assert "2 dice 97.2% to pass" in text(opened(edition, "mph50,next,bend60"))
    # Gunnery 2, a subcompact −2, closing at 50 mph −4. Six shots × 1/2 × 1/3 × 7 damage.
    shots = text(opened(edition, "mph30,next,bend30,next"))
    assert "front (20 armor) Hits on 4+, deflects on 3+: about 7 damage" in shots


def test_a_shot_that_is_likely_to_end_the_duel_says_so(edition):
    board = opened(edition).duel.fight.do(Override("Skeeter", "armor.left", "0")).board
    # All six hit a bare side, and 12 dice come to less than the hull's 25 only once in 877 times.
    assert coach.option(Shoot("Firebug", "mmg", target="Skeeter", side="left"), board)[1] == "All hit: 99.9% to wreck"


def test_a_volley_is_read_die_by_die(edition):
    screen = opened(edition, "mph30,next,bend30,next,front,4,4,5,1,6,3,3,6,2,1,3,1,6,2")
    assert "Skeeter takes 12" in text(screen)
    assert screen.duel.board.car("Skeeter").state.armor["front"] == 8


def test_a_learner_who_keeps_control_sees_the_rival_crash(edition):
    screen = opened(edition, "mph30,next,bend30,next,front,=0,next,front,=0,next,through,spend3,=18,next,watch")
    assert "2 dice for Crash Table 1" in text(screen)


@pytest.mark.parametrize(
    ("speed", "moves", "said"),
    [
        # A 6 is a moderate skid, which costs 30 mph and leaves a minor one (15 mph) and a trivial one to come.
        (50, "spend3,=18", "Back in control\nFirebug comes out of the skid at 20 mph."),
        (50, "spend0", "Still sliding\nFirebug skids again, and goes from 20 to 5 mph."),
        (40, "spend0", "The skid is over\nFirebug skids again, and goes from 10 to 0 mph. No more skids follow."),
    ],
)
def test_a_skid_is_reported_only_while_it_lasts(edition, speed, moves, said):
    assert str(opened(edition, f"mph{speed},next,bend60,spend0,=6,next,{moves}")) == said


def test_a_rollover_in_the_second_turn_brings_fresh_cars(edition):
    screen = opened(edition, "mph50,next,bend75,spend0,6,6")
    while screen.duel.needs:
        screen.handle("roll", "1")
    screen.handle("choose", "next")
    assert "two fresh cars" in text(screen)
    assert "Open fire" in text(screen)


def test_a_die_and_a_restart_are_taken_back_and_a_stale_choice_does_nothing(edition):
    screen = opened(edition, "mph50,next,bend60,spend2,4")
    screen.handle("roll", "back")
    screen.handle("restart", "")
    assert screen.link() == {} and not screen.duel.answers
    screen.handle("bring-back", screen.reader.host.keys("bin/")[0])
    screen.handle("choose", "spend2")
    assert (screen.duel.answers, screen.refusal) == (("mph50", "next", "bend60", "spend2"), "")


@pytest.mark.parametrize("moves", ["mph500", "mph50,6", "mph50,next,bend60,spend2,=13", "<b>", "mph50,next,bend60,r"])
def test_a_bad_link_is_refused_and_loses_nothing(edition, moves):
    screen = opened(edition, "mph40")
    screen.reader.linked = {"duel": {"moves": moves}}
    screen.follow_link()
    assert screen.refusal.startswith("This link was not opened")
    assert screen.link() == {"moves": "mph40"}


def test_new_house_rules_keep_the_moves_that_still_fit(edition):
    screen = opened(edition, "mph50,next,bend30,spend1,6")
    change = {"format": "1", "name": "Experts", "maneuvers": {"bends": {"2": {"difficulty": "0"}}}}
    screen.reader.edition = apply_overlay(node_of(change, "experts"), edition)
    assert "Made it" in text(screen)
    assert screen.link() == {"moves": "mph50,next,bend30"}


def test_what_to_read_next_is_in_the_book(edition):
    screen = opened(edition)
    play(screen, lambda choices: choices[0], lambda _: "r1")
    assert set(re.findall('data-rule="(.*?)"', screen.html(live=True))) <= book_labels()


def test_each_part_of_the_sample_sheet_explains_itself(edition):
    tour = open_screen("sheet-tour", {"car": "firebug"}, ReaderState(edition, MemoryHost()))
    said = {}
    for part in re.findall(r'data-name="part" data-value="(.*?)"', tour.html(live=True)):
        tour.handle("part", part)
        said[part] = str(tour)
    assert len(set(said.values())) == 13
    assert said["gun"] == f"MMG6: ROF 6\n{edition.glossary.entry_for('ROF').means}"
    assert said["rear"].startswith("Rear: 20 HP, DV 3\n")
