"""What the builder, the tracker and the quizzes keep from one opening to the next."""

import random
import re
import time

import pytest

from ballistic.apps.builder import history
from ballistic.apps.screens import open_screen
from ballistic.apps.tracker.ranges import span
from ballistic.fight import actions as do
from ballistic.garage.car import Entry
from ballistic.garage.link import link_code
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState
from ballistic.widgets.saved_cars import read_garage
from tests.fight.referee import started
from tests.widgets.builder_user import Controls, User
from tests.widgets.test_tracker import tap, tracker

VOLLEY = 4, 4, 5, 1, 6, 4, 3, 6, 2, 5, 1, 3, 1, 6, 2


def opened(name, edition, host, **inputs):
    return open_screen(name, inputs, ReaderState(edition, host))


def seen(screen):
    return Controls(screen.html(live=True))


def undo_from_bin(screen):
    return tap(screen, next(pair for pair in seen(screen).taps if pair[0] == "bring-back"))


def reopened(user, edition):
    return User(edition, user.host).do("load", f"saved:{user.screen.draft.id}")


def keyed(user, box, text):
    user.do("begin-typing")
    for end in range(1, len(text) + 1):
        user.do(box, text[:end])
    return user


def test_undo_and_redo_outlast_a_restart_and_a_spell_in_the_bin(edition):
    user = User(edition).type("set:name", "One").type("set:name", "Two").type("budget", "9000").tap("undo")
    car_id = user.screen.draft.id
    user.tap("tab", "garage").tap("delete", car_id)
    assert not read_garage(user.host, edition).designs and not user.host.keys("undo/")
    undo_from_bin(user.screen)
    user = User(edition, user.host).do("load", f"saved:{car_id}")
    assert user.tap("redo").screen.draft.design.budget == 9000
    assert [reopened(user, edition).tap("undo").car.name for _ in range(3)] == ["Two", "One", "New car"]
    assert ("undo", "") not in reopened(user, edition).sees.taps


def test_two_tabs_that_change_one_car_each_keep_their_undo(edition):
    first = User(edition).type("set:name", "One")
    second = reopened(first, edition)
    first.type("set:name", "First")
    second.type("set:name", "Second")
    assert [reopened(user, edition).tap("undo").car.name for user in (first, second)] == ["One", "One"]


def test_a_history_gives_back_each_text_and_is_bounded():
    chance = random.Random(1)
    texts = ["".join(chance.choices("ab", k=chance.randrange(6))) for _ in range(history.STEPS + 50)]
    steps = history.History(texts[0])
    for text in texts[1:]:
        steps = steps.changed(text)
    for text in texts[-2 : -2 - history.STEPS : -1]:
        steps = steps.undone()
        assert steps.text == text
    assert not steps.past and steps.redone().text == texts[50]
    for letter in "abcdef":
        steps = steps.changed(letter * (history.LETTERS // 2))
    assert len(steps.past) == 2


@pytest.mark.parametrize("text", ["{", '{"format": 2}', '{"format": 1, "of": 1, "past": [[0, "x", 0]], "future": []}'])
def test_a_history_that_does_not_fit_its_car_is_not_used(text, edition):
    user = User(edition).type("set:name", "One")
    user.host.remember(history.history_key(user.screen.draft.id), text)
    user = reopened(user, edition)
    assert ("undo", "") not in user.sees.taps
    assert reopened(user.type("set:name", "Two"), edition).tap("undo").car.name == "One"


@pytest.mark.parametrize(("box", "text"), [("budget", "20.000"), ("set:armor.front.0.count", "3x")])
def test_typing_that_ends_up_unreadable_leaves_things_as_they_were_before_it(box, text, edition):
    user = keyed(User(edition), "budget", "15000")
    before = user.screen.draft.design
    assert keyed(user, box, text).screen.typed.problem
    assert [*read_garage(user.host, edition).designs.values()] == [before] == [user.screen.draft.design]
    assert user.tap("undo").screen.draft.design.budget is None


def test_a_swapped_gun_keeps_the_ammunition_that_it_can_fire_and_names_the_rest(edition):
    user = User(edition, tab="parts").do("choose:interior.new", "mmg")
    gun = f"interior.{len(user.car.interior) - 1}"
    user.do(f"choose:{gun}.ammo.0", "armor-piercing").do(f"set:{gun}.ammo.0.count", "70")
    assert user.do(f"choose:{gun}", "hmg").car.interior[-1].ammo == (Entry("armor-piercing", 70),)
    assert "Taken off" not in user.sees.text
    guns, families = edition.catalogue.guns, edition.catalogue.ammunition
    other = next(key for key, it in guns.items() if "armor-piercing" not in families[it.ammunition].types)
    assert re.search("Taken off.*70 × Armor.piercing", user.do(f"choose:{gun}", other).sees.text)
    assert "armor-piercing" not in [lot.id for lot in user.car.interior[-1].ammo]


def test_a_menu_follows_the_saved_car_that_it_chose_as_each_save_lands(edition):
    user = User(edition).type("set:name", "One")
    matchup = open_screen("matchup", {"car": link_code(user.car, edition)}, user.screen.reader)
    pages = [matchup.html(live=True)]
    user.screen.reader.watchers += [lambda: None, lambda: pages.append(matchup.html(live=True))]
    user.type("set:name", "Two")
    assert matchup.texts["car"] == link_code(user.car, edition)
    assert ">Two<" in pages[-1] and "from the link" not in pages[-1]


def test_a_quiz_keeps_its_questions_and_answers_and_bins_a_record_that_it_cannot_read(edition):
    host = MemoryHost()
    host.remember("quizzes/speed", '{"format": 2}')
    quiz, other_tab = (opened("try-it", edition, host, chapter="speed") for _ in range(2))
    tap(quiz, ("another", "0"), "dismiss")
    tap(quiz, ("answer", f"0:{quiz.seeds[0]}:{quiz.question(0).answer}"))
    assert "1 of 1 right" in seen(quiz).text and len(host.keys("bin/")) == 1
    assert seen(quiz).text == seen(other_tab).text == seen(opened("try-it", edition, host, chapter="speed")).text


@pytest.fixture
def fired(edition):
    fight = started(edition, firebug=25, typhoon=25)
    gun = fight.car("Firebug").numbers("gun")[0]
    return fight.do(do.Shoot("Firebug", str(gun), target="Typhoon", side="front"), *VOLLEY)


def test_undo_takes_back_one_thing_at_a_time_and_redo_still_works(fired, edition):
    screen = tap(tracker(edition, tracker(edition, fight=fired).reader.host), "undo")
    assert (screen.fight.done, screen.fight.preview.after.state) == (fired.done - 1, fired.state)
    assert ("redo", "") in seen(screen).taps and tap(screen, "redo").fight == fired
    # The last damage die goes from 2 to 6.
    armor = tap(screen, "undo", ("fix", "2.3"), ("die", "6"), "apply").fight.car("Typhoon").state.armor["front"]
    assert armor == 100 - (3 + 1 + 6 + 6)
    tap(screen, "undo")
    for left in reversed(range(len(VOLLEY))):
        pending = tap(screen, "undo").fight.pending
        assert tuple(face for given in pending.given for face in given.faces) == VOLLEY[:left]
    assert (tap(screen, "undo").fight.pending, screen.fight.done) == (None, fired.done - 1)
    assert tap(screen, "undo").fight.done == fired.done - 2


def test_repeat_outlasts_a_restart_and_a_counter_attack_opens_on_the_weapons(fired, edition):
    screen = tracker(edition, tracker(edition, fight=fired).reader.host)
    assert "Repeat" in seen(tap(screen, "next", "next")).text
    tap(screen, "undo", "undo")
    text = seen(tap(screen, ("reply", "Typhoon"))).text
    assert "Counter-attack with Typhoon" in text and "to damage it" not in text
    assert "to damage it" in seen(tap(screen, ("look", "Firebug"), ("look", "Typhoon"))).text


def test_a_new_fight_stays_open_and_an_old_one_is_listed_deleted_and_brought_back(fired, edition):
    screen = tracker(edition, fight=fired.do(do.End("Typhoon")))
    old, host = screen.keeper.id, screen.reader.host
    saved = {key: host.load(key) for key in host.keys(f"fights/{old}/")}
    screen = tracker(edition, tap(screen, "new").reader.host)
    assert not screen.fight.state.cars
    assert re.search(f"Typhoon won .*{time.strftime('%Y')}", seen(tap(screen, ("page", "more"))).text)
    assert ("open", old) not in seen(tap(screen, ("delete", old))).taps
    assert ("open", old) in seen(undo_from_bin(screen)).taps and saved.items() <= host.stored.items()


def test_a_rams_first_roll_says_what_it_is_for(edition):
    fight = started(edition, skeeter=40, typhoon=0).begin(do.Ram("Skeeter", "Typhoon", "rear-end"))
    assert f"For {fight.preview.needs.purpose}. Skeeter rams" in seen(tracker(edition, fight=fight)).text


def test_a_band_of_one_distance_is_one_figure():
    assert (span(range(30, 31)), span(range(11, 30))) == ("30", "11–29")
