"""The league's widget. A Skeeter costs ¥15,125, so each driver has ¥9,875 left, and two fight for ¥30,000."""

import random
import re
from dataclasses import replace

import pytest

from ballistic import calculator
from ballistic.apps.saves.merging import merge
from ballistic.core.dice import RandomDice
from ballistic.core.errors import InputError
from ballistic.core.lookup import Index
from ballistic.fight import actions as do
from ballistic.league.entries import Fought
from ballistic.widgets.host import CONFLICT
from tests.widgets.arena_player import Player, Site
from tests.widgets.league_user import User

LEFT = 25_000 - 15_125
ADA = "Ada's Skeeter"


@pytest.fixture(scope="module")
def founded(edition):
    return User(edition).found("Ada", "Bo").host.stored


@pytest.fixture
def ref(edition, founded):
    host = Site()
    host.stored = dict(founded)
    return User(edition, host)


def fights(user):
    return [entry for entry in user.league.entries if isinstance(entry, Fought)]


def test_a_fight_in_the_tracker_is_recorded_once_however_it_is_asked_for(ref):
    ref.press("Fight", "Start the fight").end_fight(ADA)
    other_tab = ref.reloaded()
    ref.press("Record").send("record")
    assert (ref.cash("Ada"), ref.cash("Bo"), ref.screen.refusal) == (LEFT + 30_000, LEFT, "")
    assert "recorded already" in other_tab.send("record").text
    assert "Not recorded yet" not in ref.reloaded().text

    ref.press("Entries", "Fight 1", "Open the fight", "↶").end_fight("Bo's Skeeter").press("Record again")
    assert (ref.cash("Ada"), ref.cash("Bo"), len(fights(ref))) == (LEFT, LEFT + 30_000, 1)


def test_a_fight_that_was_left_waits_on_the_standings(ref):
    ref.press("Fight", "Start the fight", "‹ League")
    assert "Not recorded yet" in ref.text
    ref.press(ADA).end_fight(ADA).press("Record")
    assert len(fights(ref)) == 1


def test_damage_from_paper_is_priced_first_and_comes_to_the_next_fight(ref):
    ref.on_paper(Ada={"Hull": 10}, Bo={"wounds": 2})
    assert ref.press("Fight").set("where", "table").press("Start the fight").screen.inside.fight.car(
        ADA
    ).state.hull == (ref.screen.inside.fight.car(ADA).sheet.hp - 10)
    ref.press("‹ League").driver("Ada").press("Repair ¥500")
    assert ref.cash("Ada") == LEFT + 30_000
    ref.press("Pay ¥500").send("confirm").driver("Bo").press("Heal").fill(wounds=1).press("Pay ¥2,500")
    assert (ref.cash("Ada"), ref.cash("Bo"), ref.league.driver("Bo").wounds) == (LEFT + 29_500, LEFT - 2_500, 1)


def test_with_no_garage_a_repair_waits_for_its_dice_and_a_failure_is_free(ref):
    ref.on_paper(Ada={"Hull": 10}, Bo={}).driver("Ada").press("Repair").fill(rolling="yes")
    assert "Roll the dice first" in ref.send("confirm").text
    while ("die", "1") in ref.sees.taps:
        ref.set("die", 1)
    assert "misses" in ref.text
    ref.press("Enter it")
    assert (ref.cash("Ada"), dict(ref.league.driver("Ada").cars[0].damage)) == (LEFT + 30_000, {"hull": 10})


def test_one_page_repairs_and_heals_everyone_who_is_ticked_and_can_pay(ref):
    ada, bo = ref.league.drivers
    ref.on_paper(Ada={"Hull": 10, "wounds": 1}, Bo={"Hull": 2, "wounds": 4})
    before = ref.league
    assert "Bo cannot pay all ¥10,100" in ref.press("Repair and heal everyone").text
    assert ref.set(f"billed:{ada.id}", "no").send("pay-bills").league is before
    ref.set(f"billed:{ada.id}", "yes").press("Pay ¥3,000").send("pay-bills")
    assert (ref.cash("Ada"), ref.league.driver("Ada").wounds) == (LEFT + 30_000 - 3_000, 0)
    assert (ref.league.driver("Ada").cars[0].damage, ref.league.driver("Bo")) == ({}, before.driver(bo.id))
    assert ref.press("Undo").reloaded().league == before


def test_a_car_that_has_only_fired_is_not_called_damaged(ref):
    ref.on_paper(Ada={"LMG6, LMG round": 20}, Bo={"Hull": 1, "dead": "yes"})
    assert "Skeeter (to restock)" in ref.text and "Skeeter (damaged)" in ref.text
    assert "Ada wins and Bo is 2nd. Bo is killed." in ref.text
    assert "20 LMG rounds (Armor-piercing), ¥13" in ref.driver("Ada").press("Restock").text


def test_a_league_fight_cannot_be_given_figures_that_the_league_would_ignore(ref):
    ref.press("Fight", "Start the fight").end_fight(ADA)
    assert "Opening figures" not in ref.text and "Recording pays no bills" in ref.text
    for action in do.SetCareer(ADA, cash=1), do.SetRates(hull_price=1), do.SetRates(healing="free"):
        with pytest.raises(InputError, match="The league"):
            ref.screen.inside.fight.do(action)
    ref.press("Set the prize").fill(prize=7000).press("Apply", "Record")
    assert ref.cash("Ada") == LEFT + 7000


def test_salvage_that_was_entered_by_mistake_is_struck_out_and_its_sale_lapses(ref):
    ada, bo = ref.league.drivers
    ref.on_paper(Ada={}, Bo={"beaten": ada.id, "Gas dispenser": "kept", "LMG6": "kept"})
    fight = fights(ref)[0].id
    ref.driver("Ada").send(*next(tap for tap in ref.sees.taps if "sell-part" in tap[1] and "gas" in tap[1]))
    ref.press("Sell").send("go", f"entry-{fight}").press("Correct", "Bo")
    assert "Kept: Gas dispenser" in ref.text and "Not taken" not in ref.text
    ref.set("set:salvage", "no")
    gun = next(it.name for it in ref.screen.deal.inputs.values() if it.label == "LMG6")
    ref.set(f"set:{gun}", "kept").press("See the accounts", "Record")
    assert [part.name for part in ref.league.driver("Ada").stock.values()] == ["LMG6"]
    assert (ref.cash("Ada"), list(ref.league.problems())) == (LEFT + 30_000, [fight + 1])
    assert list(ref.league.driver(bo.id).cars[0].damage) == ["lmg:stripped"]


@pytest.mark.parametrize("how", ["kept", "sold"])
@pytest.mark.parametrize("keeping", [True, False])
def test_a_corrected_fight_leaves_a_part_with_one_driver_and_never_both(ref, how, keeping):
    ada, bo = ref.league.drivers
    ref.on_paper(Ada={}, Bo={"beaten": ada.id, "LMG6": how})
    ref.send("go", f"entry-{fights(ref)[0].id}").press("Correct")
    if not keeping:
        ref.set("set:salvage", "no")
    ref.press("See the accounts", "Record")
    ada_gained = bool(ref.league.driver("Ada").stock) or ref.cash("Ada") > LEFT + 30_000
    bo_lost = "lmg:stripped" in ref.league.driver(bo.id).cars[0].damage
    assert (ada_gained, bo_lost) == (keeping, keeping)


def test_a_loss_on_paper_of_more_than_the_car_has_is_refused_by_name(ref):
    ref.press("Fight").set("where", "paper").press("Enter the result")
    fields = {it.label: it.name for it in ref.screen.deal.inputs.values()}
    ref.set(f"set:{fields['Front left tire']}", 99).press("See the accounts")
    assert "Front left tire: " in str(ref.screen.deal.quote.error)


def test_overspending_needs_the_referee_and_is_marked(ref):
    ref.driver("Bo").press("Buy a car").fill(design="skeeter")
    assert "Bo has ¥9,875" in ref.send("confirm").screen.refusal
    ref.press("Allow it")
    assert ref.cash("Bo") == LEFT - 15_125
    assert "overruled" in ref.press("Back", "Entries").text


def test_kept_salvage_can_be_sold(ref):
    bo = {"beaten": ref.league.driver("Ada").id, "wrecked": "yes", "LMG6": "kept"}
    ref.on_paper(Ada={}, Bo=bo)
    assert "no car" in ref.text
    ref.driver("Ada").send(*next(tap for tap in ref.sees.taps if tap[1].startswith("sell-part"))).press("Sell")
    assert ref.cash("Ada") == LEFT + 30_000 + 600


def test_a_dead_driver_cannot_be_ticked_until_replaced(ref):
    ref.on_paper(Ada={}, Bo={"dead": "yes"}).press("Fight", "Bo is dead", "Replace").fill(name="Cy").press("Add")
    assert ref.cash("Cy") == LEFT


def test_an_old_entry_is_corrected_in_its_own_form_and_undone(ref):
    ada, bo = ref.league.drivers
    ref.on_paper(Ada={"Hull": 10}, Bo={}).driver("Ada").press("Repair", "Pay", "Back", "Entries", "Fight 1", "Correct")
    ref.set(f"set:place.{ada.id}", 2).set(f"set:place.{bo.id}", 1).press("See the accounts", "Record")
    assert (ref.cash("Ada"), ref.cash("Bo")) == (LEFT - 500, LEFT + 30_000)
    ref.set("void", fights(ref)[0].id)
    assert (ref.cash("Ada"), ref.cash("Bo")) == (LEFT, LEFT)
    assert "1 entry to check" in ref.reloaded().send("go", "standings").text
    assert ref.press("Restore").cash("Ada") == LEFT - 500


def test_correcting_any_entry_without_changing_it_leaves_the_drivers_as_they_were(ref):
    ada = ref.league.driver("Ada").id
    ref.on_paper(Ada={"Hull": 10, "wounds": 1}, Bo={"wounds": 2, "beaten": ada, "LMG6": "kept"})
    ref.driver("Ada").press("Repair", "Pay")
    ref.press("Adjust").fill(label="Bet", cash=-300, fame=5).press("Pay")
    ref.send(*next(tap for tap in ref.sees.taps if tap[1].startswith("sell-part"))).press("Sell")
    refit(ref.press("Refit")).press("Refit it").driver("Bo").press("Heal", "Pay", "Sell", "Sell", "Retire")
    ref.fill(name="Cy").press("Add", "Back", "Back", "More", "Name and rules").fill(division="pro").press("Save")
    state = ref.league.state
    for entry in ref.league.entries:
        ref.send("go", f"entry-{entry.id}").press("Correct").send("check").send("confirm")
        assert (ref.screen.refusal, ref.league.state) == ("", state), entry.title


def refit(user):
    """Without one of its ¥200 layers of plastic, for which a shop pays half."""
    return user.set("tab", "armor").set("facing", "rear").send("set:armor.rear.0.count", 3).press("See what it costs")


def test_a_refit_survives_a_reload_and_leaves_the_garage_alone(ref):
    ref.driver("Ada").press("Refit").send("set:armor.rear.0.count", 3)
    ref = ref.reloaded().press("See what it costs", "Refit it")
    assert (ref.cash("Ada"), ref.host.keys("cars/")) == (LEFT + 100, [])


def test_a_player_refits_on_their_own_phone_and_the_referee_takes_it_back(ref, edition):
    ref.driver("Ada").press("Send to player")
    assert 'class="qr"' in ref.html
    player = User(edition, address=ref.screen.address())
    assert "¥9,875 in hand" in player.text
    assert "It brings ¥100" in refit(player.press("Refit it")).text
    back = player.screen.address()
    assert player.host.stored == {}
    assert "not on this device" in User(edition, address=back).text
    player.press("Start again", "Keep on this phone")
    assert "¥9,875 in hand" in User(edition, player.host).press("Ada and the Skeeter").text

    before = dict(ref.host.stored)
    opened = User(edition, ref.host, back)
    assert "On: " in opened.text and ref.host.stored == before
    assert opened.press("Accept it").cash("Ada") == LEFT + 100
    assert "as it is already" in ref.send("go", "more").set("paste", back).text


def test_the_league_keeps_the_house_rules_that_it_began_with(edition):
    user = User(edition).send("house-rule:speed-table", "true-travel").found("Ada", "Bo")
    user = user.send("house-rule", "published").reloaded()
    address = user.driver("Ada").press("Send to player").screen.address()
    user.send("go", "fight").press("Start the fight").set("table:night", "yes")
    editions = [user.screen.inside.fight.edition, User(edition, address=address).screen.reader.edition]
    tracker = Player(edition, user.host, screen="fight").send("table:night", "no")
    editions.append(tracker.fight.edition)
    editions.append(user.press("‹ League").driver("Ada").press("Refit").screen.inside.reader.edition)
    assert [it.switch("speed-table") for it in editions] == ["true-travel"] * 4


def test_in_a_solo_career_the_computer_drives_and_repairs(edition):
    user = User(edition).press("Solo career").fill(rivals=1).press("Start it").fill(name="Me").press("Add")
    assert "the Amateur division allows ¥16,000" in user.fill(design="vulture").send("confirm").screen.refusal
    user.fill(design="firebug").press("Pay", "Fight", "Start the fight")
    assert sorted(token.driver for token in user.screen.inside.fight.state.arena.tokens) == ["", "rookie"]
    user.press("‹ League").on_paper(Axle={"Hull": 10}, Me={"Hull": 10})
    assert [bool(driver.cars[0].damage) for driver in user.league.drivers] == [False, True]


def test_a_player_who_is_out_skips_to_the_end_and_records_it(edition):
    user = User(edition).press("Solo career").fill(rivals=2).press("Start it").fill(name="Me").press("Add")
    user.fill(design="hyena").press("Pay", "Fight", "Start the fight")
    arena = user.screen.inside
    arena.dice = RandomDice(1)
    user.press("Roll for order")
    assert "Skip to the end" not in user.text and not user.send("skip").screen.inside.fight.state.over
    arena.fight = arena.fight.do(do.Override("Me's Hyena", "hull", "0"), rest=RandomDice(1))
    if arena.fight.state.turn == "Me's Hyena":
        user.send("next")
    while ("apply", "") in user.sees.taps:
        user.send("apply")
    user.press("Skip to the end", "Record")
    assert (len(fights(user)), user.league.driver("Me").cars) == (1, ())


def test_a_file_goes_to_another_device_and_a_cut_one_changes_nothing(ref, edition):
    text = ref.on_paper(Ada={}, Bo={}).press("More", "Export the league").screen.effects[0]["text"]
    other = User(edition).upload(text)
    before = dict(other.host.stored)
    assert other.league == ref.league
    assert "not valid JSON" in other.upload(text[:-40]).screen.refusal
    assert other.upload(text).host.stored == before


def test_reports_print_and_download_with_names_as_text(edition):
    user = User(edition).found("=<b>", "Bo")
    assert "<b>" not in user.html
    assert '"\'=<b>"' in user.press("Standings as CSV").screen.effects[0]["text"]
    assert "-15125,9875" in user.driver("Bo").press("History", "Statement as CSV").screen.effects[0]["text"]
    assert re.search("league-paper.*Statement.*¥9,875", user.press("Print").html)
    paper = user.on_paper(Bo={}).press("Print").html.partition("league-paper")[2]
    assert ">yes<" in paper and "Bo wins." in paper


def test_the_chart_ends_at_each_drivers_figure(ref):
    ref.on_paper(Ada={}, Bo={}).on_paper(Ada={}, Bo={}).set("measure", "cash")
    assert "Bo ¥9,875" in ref.html and f"Ada ¥{ref.cash('Ada'):,}" in ref.html


def test_a_tap_writes_only_the_head_and_the_last_chunk(ref):
    ref.driver("Ada")
    for _ in range(45):
        before = dict(ref.host.stored)
        ref.send("deal", f"adjust {ref.league.drivers[0].id} label=Bet cash=1").send("confirm")
        assert sum(before.get(key) != text for key, text in ref.host.stored.items()) == 2
    assert ref.reloaded().cash("Ada") == LEFT + 45
    assert ref.press("Undo").reloaded().cash("Ada") == LEFT + 44


def test_a_deleted_league_comes_back_from_the_bin(ref):
    league = ref.league
    assert "No league yet" in ref.press("More", "Delete it").text
    assert ref.press("Undo").league == league


def test_a_backup_of_a_changed_league_comes_in_beside_it_once(ref, edition):
    backup = dict(ref.host.stored)
    ref.on_paper(Ada={}, Bo={})
    merged = merge(backup, ref.host.stored)
    assert "Kept beside a different version here: 1 league" in str(merged)
    ref.host.stored |= merged.added
    assert not merge(backup, ref.host.stored).added
    assert ref.press("More", "Tuesday").cash("Ada") == LEFT


def test_every_page_opens_after_a_part_of_a_car_leaves_the_edition(ref, edition):
    ada = ref.league.driver("Ada")
    ref.on_paper(Ada={"Hull": 10}, Bo={"Hull": 4}).driver("Bo").press("Repair", "Pay ¥200")
    guns = Index((key, gun) for key, gun in edition.catalogue.guns.items() if key != "lmg")
    changed = edition.with_sections({"catalogue": replace(edition.catalogue, guns=guns)})
    later = User(type(edition)(lambda name: getattr(changed, name)), ref.host)
    assert later.cash("Bo") == LEFT - 200
    for page in "standings", "bills", "entries-0", f"entry-{fights(ref)[0].id}", f"history-{ada.id}-0", "fight":
        assert "Cannot show" not in later.send("go", page).text, page
    assert "cannot be built" in later.text
    later.driver("Ada").press("Sell", "Sell")
    assert later.cash("Ada") == LEFT + 30_000 + 15_125 / 2


def test_a_damaged_save_is_left_alone(ref, edition):
    key = ref.host.keys("leagues/")[0]
    ref.host.stored[key] = ref.host.stored[key].replace("Ada", "Ida")
    before = dict(ref.host.stored)
    assert "its save is damaged" in User(edition, ref.host).text
    assert ref.host.stored == before


@pytest.mark.parametrize("problem", ["the browser's storage is full", CONFLICT])
def test_a_failed_save_is_told(ref, monkeypatch, problem):
    other = ref.reloaded()
    with monkeypatch.context() as patch:
        patch.setattr(ref.host, "save_all", lambda changes, done: done(problem))
        ref.on_paper(Ada={}, Bo={})
    if problem == CONFLICT:
        other.on_paper(Bo={}, Ada={})
        assert "your last entry was not kept" in ref.text
        assert ref.cash("Ada") == LEFT
    else:
        assert "Not saved" in ref.text
        assert ref.press("Try again").reloaded().cash("Ada") == LEFT + 30_000


def test_in_a_notebook_the_league_is_a_trait(ref, edition, tmp_path, monkeypatch):
    monkeypatch.setattr("ballistic.show.parts.reader_for", lambda _: User(edition).screen.reader)
    widget = calculator("league", edition)
    seen = []
    widget.observe(lambda change: seen.append(change["new"]), "league")
    widget.league = ref.league
    assert seen == [ref.league] and "1. Ada" in repr(widget)


@pytest.mark.parametrize("seed", [0, *(pytest.param(seed, marks=pytest.mark.slow) for seed in range(1, 12))])
def test_random_taps_never_raise_and_the_store_keeps_up(ref, seed):
    rng = random.Random(seed)
    ref.on_paper(Ada={"Hull": 10}, Bo={"wounds": 2, "beaten": ref.league.drivers[0].id, "LMG6": "kept"})
    for _ in range(600 if seed else 200):
        sees = ref.sees
        typed = [(box, rng.choice(["", "3", "-1", "Zed", "9" * 20])) for box in sees.boxes]
        choices = rng.choice([sees.taps + typed, [tap for tap in sees.labels if tap and tap[0] != "delete"]])
        ref.send(*(("leave",) if ref.screen.inside and rng.random() < 0.2 else rng.choice(choices)))
        if rng.random() < 0.05:
            # A deleted league is let go as the page is drawn.
            assert ref.html
            league, ref = ref.league, ref.reloaded()
            assert ref.league == league or ref.screen.player or not league
