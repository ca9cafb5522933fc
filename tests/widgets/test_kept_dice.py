"""Dice are kept only for as long as the same rolls are asked for."""

import random

import pytest

from ballistic import calculator
from ballistic.apps.screens import open_screen
from ballistic.calculators.kit.calculator import calculator_names, find_calculator
from ballistic.calculators.kit.inputs import Rolls
from ballistic.core.dice import RandomDice
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.panel import Panel
from ballistic.widgets.reader_state import ReaderState
from tests.widgets.test_every_calculator import play

TOLD = "ice dropped"
# Inputs without which there is nothing to roll.
STARTS = {"wild-talents hit": {"height": "8"}}
WITH_DICE = [name for name in calculator_names() if any(isinstance(f, Rolls) for f in find_calculator(name).inputs)]


def panel(edition, name, **inputs):
    return Panel(open_screen(name, inputs, ReaderState(edition, MemoryHost())))


def send(widget, *events):
    widget._handle_custom_msg({"batch": "1", "events": events}, [])


def dice_of(widget):
    return widget.screen.texts["roll"], TOLD in widget.frame["html"]


def read_as(reply):
    """Each roll that has dice, with what was asked and what it shows."""
    dice = reply.dice
    begun = [(dice.waiting.request, dice.waiting.faces, None)] if dice.waiting and dice.waiting.faces else []
    return [(roll.request, roll.faces, roll.value) for roll in dice.rolls] + begun


def roll_some(screen, rng):
    """Whole rolls, totals and half a roll, by the pad."""
    for _ in range(rng.randint(1, 4)):
        dice = screen.reply().dice
        if not (dice and dice.waiting) or dice.waiting.request.dice > 40:
            return
        request = dice.waiting.request
        faces = RandomDice(rng.random()).faces(request.dice - len(dice.waiting.faces), request.die)
        keys = [faces, faces, faces[:1], faces if request.by_face else [f"={rng.choice(request.possible)}"]]
        for key in rng.choice(keys):
            screen.handle("roll:pad", str(key))


@pytest.mark.parametrize("name", WITH_DICE)
def test_no_change_of_input_rereads_a_die_or_drops_one_needlessly_or_silently(name, edition):
    rng = random.Random(name)
    checked = 0
    for _ in range(12):
        screen = open_screen(name, STARTS.get(name, {}), ReaderState(edition, MemoryHost()))
        for _ in range(6):
            roll_some(screen, rng)
            if not screen.reply().answer:
                break
            before = read_as(screen.reply())
            field = rng.choice([f for f in screen.calculator.inputs if f.applies(screen.texts) and f.name != "roll"])
            play(screen, rng, field)
            html, reply = screen.html(live=True), screen.reply()
            assert "roll" not in reply.refusals
            if not reply.answer:
                break
            after = read_as(reply)
            assert after == before[: len(after)]
            assert not reply.dice.unused
            if len(after) < len(before):
                assert TOLD in html
                assert not reply.dice.waiting or reply.dice.waiting.request != before[len(after)][0]
            checked += bool(before)
    assert checked


def test_a_change_keeps_the_rolls_before_the_first_that_differs(edition):
    # The attack's two dice are still asked for, and the defense's three are not.
    widget = panel(edition, "wild-talents force", dice="2", roll="6,6,1,1,1", **{"rival-dice": "3"})
    send(widget, ("rival-dice", "4"))
    assert dice_of(widget) == ("6,6", True)
    send(widget, ("roll:pad", "2"))
    assert dice_of(widget) == ("6,6,2", False)


def test_a_change_of_what_each_die_needs_drops_them(edition):
    widget = panel(edition, "attack", weapon="mmg", shots="3", roll="6,6,6", **{"net-speed": "50"})
    send(widget, ("net-speed", "60"))
    assert dice_of(widget) == ("", True)


def test_a_box_that_is_emptied_on_the_way_to_another_number_loses_nothing(edition):
    widget = panel(edition, "aberrant roll", dice="2", roll="7,8")
    for text in "", "x", "2":
        send(widget, ("dice", text))
        assert dice_of(widget) == ("7,8", False)
    send(widget, ("dice", ""))
    send(widget, ("dice", "3"))
    assert dice_of(widget) == ("", True)


def test_a_die_and_a_change_in_one_batch_are_taken_in_order(edition):
    widget = panel(edition, "aberrant roll", dice="2")
    send(widget, ("roll:pad", "7"), ("dice", "3"), ("roll:pad", "4"))
    assert dice_of(widget)[0] == "4"


@pytest.mark.parametrize("inputs", [{"roll": [7, 8], "dice": 3}, {"dice": 3, "roll": [7, 8]}])
def test_dice_entered_from_python_with_their_inputs_stand(inputs, edition):
    widget = calculator("aberrant roll", edition, dice=2, roll=[7, 8])
    widget.enter(**inputs)
    assert dice_of(widget) == ("7,8", False)
    widget.dice = 4
    assert dice_of(widget) == ("", True)


def test_spare_dice_in_a_link_never_become_a_roll(edition):
    widget = panel(edition, "wild-talents force", dice="2", roll="6,6,1,1,1", **{"rival-dice": "0"})
    send(widget, ("rival-dice", "3"))
    assert dice_of(widget) == ("6,6", True)


def test_a_house_rule_from_elsewhere_drops_them_from_the_page_and_the_address(edition):
    widget = panel(edition, "attack", weapon="mmg", shots="2", armor="2 steel", **{"net-speed": "50"})
    send(widget, ("roll:pad", "6"), ("roll:pad", "6"), ("roll:pad", "1"))
    assert dice_of(widget) == ("6,6,1", False)
    reader = widget.screen.reader
    reader.flip("pen-vs-deflect", "penetration")
    reader.redraw()
    assert dice_of(widget) == ("6,6", True)
    assert reader.linked["attack"]["roll"] == "6,6"


def test_a_speed_carried_across_the_referees_screen_drops_them_too(edition):
    widget = panel(edition, "referee", open="maneuver", speed="60", angle="60", dice="1", roll="6")
    send(widget, ("open", "distance"), ("speed", "200"), ("open", "maneuver"))
    assert (widget.screen.form.texts["roll"], TOLD in widget.frame["html"]) == ("", True)
