"""Files and links that pass their checksums with wrong values inside. Whatever is accepted is then used."""

import base64
import json
import random
from contextlib import suppress
from dataclasses import replace
from functools import cache, reduce
from itertools import islice
from operator import getitem

import pytest

from ballistic.advice.drivers.playing import steps_of
from ballistic.advice.drivers.roster import DRIVERS
from ballistic.apps.arena.position_link import position_code
from ballistic.apps.saves.backup import backup_file
from ballistic.apps.screens import BESPOKE
from ballistic.arena.opening import open_arena
from ballistic.commands import fight as fight_command
from ballistic.core.dice import RandomDice
from ballistic.core.errors import BallisticError, FileError
from ballistic.core.json_files import checksum, content_checksum
from ballistic.core.nodes import node_of
from ballistic.core.overlay import apply_overlay
from ballistic.core.packing import packed, unpacked
from ballistic.core.reader import read_file
from ballistic.fight.actions import Start
from ballistic.fight.files import fight_json, read_fight
from ballistic.garage import link as car_link
from ballistic.garage.samples import sample_car
from ballistic.league import computer, links, reports, workshop
from ballistic.league.fights import open_fight, record
from ballistic.league.files import league_json
from ballistic.show import scenarios
from ballistic.widgets.links import Link
from tests.arena.random_play import YARD, random_fight
from tests.fuzzing import TEXTS, drawn, mangled, opened, spoiled, use, whole
from tests.league.club import ANN, ANNS, BO, BOS, any_league, fought, founded, result
from tests.released.recorded import recorded, text_of
from tests.support import EXAMPLE_RULES

STORING = "car", "fight", "arena", "league", "duel", "house-rules", "write-rules", "saves", "simulate"


@cache
def arena_fight(edition, seed):
    return random_fight(edition, seed, YARD if seed else edition.scenarios["gun-lap"], steps=14)


@cache
def table_fight(edition, name):
    if name == "league":
        return open_fight(founded(edition), {ANN: ANNS, BO: BOS}).do(Start(), rest=RandomDice(1))
    return read_fight(text_of(f"{name}.json.gz"), known=[edition]).update(edition)


@cache
def season(edition):
    league = any_league(edition, 1, 30)
    return computer.upkeep(league.add(workshop.join(league, "Axle", computer="rookie")))


def link_to(screen, **inputs):
    return str(Link({screen: inputs}))


def coded(data, common=b""):
    return "1." + packed(json.dumps(data), common)


def uploaded(screen, control, contents):
    """Whether it was accepted. One that is refused is named, and changes nothing."""
    before = dict(screen.reader.host.stored)
    screen.handle(control, f"{base64.b64encode(contents).decode()}:mine.json")
    if screen.refusal:
        assert "mine.json" in screen.refusal and screen.reader.host.stored == before, screen.refusal
        drawn(screen)
    return not screen.refusal


def followed(name, edition, fragment, chance, stored=()):
    """Opening a link writes nothing."""
    screen = opened(name, edition, fragment, stored)
    assert screen.reader.host.stored == dict(stored)
    use(screen, chance, 0 if screen.refusal else 6)
    return screen


def play_on(fight, steps=4):
    drivers = dict.fromkeys(fight.state.names, DRIVERS["veteran"])
    fight = fight.cancel()
    with suppress(BallisticError):
        dice = RandomDice(1)
        for move, _ in islice(steps_of(fight.board, drivers, 1), steps):
            fight = fight.do(move.action, spend=move.spend, rest=dice)


def a_scenario(edition, chance):
    scenario = spoiled(whole(chance.choice([YARD, YARD, *edition.scenarios.values()])), chance)
    try:
        rules = apply_overlay(node_of({"format": 1, "name": "X", "scenarios": {"mine": scenario}}, "mine"), edition)
    except FileError as error:
        assert all(fault.file == "mine" and fault.field.startswith("scenarios.mine") for fault in error.faults)
        return
    mine = rules.scenarios["mine"]
    assert "<blink" not in scenarios._page("mine", mine, rules).html
    fight = open_arena(rules, replace(mine, budget=None), ["firebug"] * mine.least_cars)
    fight = fight.do(Start(), rest=RandomDice(1))
    screen = opened("arena", rules, link_to("arena", scenario="mine"))
    drawn(screen)
    screen.open_fight(fight)
    use(screen, chance, 2)
    play_on(fight)


def a_position_link(edition, chance):
    fight = arena_fight(edition, chance.randrange(4))
    sent = json.loads(unpacked(position_code(fight, "News", edition)[2:]))
    sent["state"] = whole(fight.state)
    sent["figures"] = [[["space", "round-limit"], 40]] if chance.random() < 0.05 else None
    sent = spoiled({key: value for key, value in sent.items() if value}, chance)
    screen = followed("arena", edition, link_to("arena", position=coded(sent)), chance)
    if screen.fight.state.arena:
        play_on(screen.fight)


def a_fight_file(edition, chance):
    kind = chance.choice([0, 1, 2, 3, "league", "busy", "ended"])
    fight = arena_fight(edition, kind) if isinstance(kind, int) else table_fight(edition, kind)
    body = {"position": {"state": whole(fight.state), "done": fight.done}, "steps": [*map(json.loads, fight.steps)]}
    part = chance.choice(["position", "position", "steps"])
    body[part] = spoiled(body[part], chance)
    body["editions"] = editions_of(fight)
    text = json.dumps({"kind": "ballistic-fight", "format": 2, "checksum": content_checksum(body), "fight": body})
    screen = opened("arena" if fight.state.arena else "fight", edition)
    if uploaded(screen, "import", text.encode()):
        fight = screen.fight
        use(screen, chance)
        with suppress(BallisticError):
            list(fight_command._report(fight))
        with suppress(BallisticError):
            record(founded(edition), fight)
        with suppress(BallisticError):
            while fight.done:
                fight = fight.undo()


@cache
def editions_of(fight):
    return json.loads(fight_json(fight))["fight"]["editions"]


def a_league_file(edition, chance):
    league = season(edition)
    file = json.loads(league_json(league))
    place = chance.randrange(len(league.entries))
    file["entries"][place] = spoiled(file["entries"][place] | whole(league.entries[place]), chance)
    file["checksum"] = content_checksum([file["league"], *file["entries"]])
    screen = opened("league", edition)
    if uploaded(screen, "import", json.dumps(file).encode()):
        for rows in reports.standings_rows, reports.history_rows, reports.statement_rows:
            reports.csv_text(rows(screen.league)).encode()
        for page in [*(f"driver-{it.id}" for it in screen.league.drivers), "fight"]:
            screen.handle("go", page)
            use(screen, chance, 2)


def a_league_link(edition, chance):
    league = fought(founded(edition), result(ANN, {"hull": 2, "front-armor:hp": 1}))
    referee = opened("league", edition)
    referee.open_league(league)
    card = links.read_card(links.card_code(league, ANN, ANNS))
    car = sample_car("hyena", edition)
    if chance.random() < 0.7:
        inputs = {"card": coded(spoiled(whole(card), chance), links._COMMON)}
        inputs |= chance.choice([{}, {"design": car_link.link_code(car, edition)}])
    else:
        back = json.loads(unpacked(links.return_code(card, car, edition)[2:], links._COMMON))
        inputs = {"car": coded(spoiled(back, chance), links._COMMON)}
    followed("league", edition, link_to("league", **inputs), chance, referee.reader.host.stored)


def a_car_link(edition, chance):
    car = json.loads(car_link.car_json(sample_car(chance.choice(list(edition.cars)), edition), edition))
    code = coded(spoiled(car, chance))
    followed("car", edition, link_to("car", code=code), chance)
    with suppress(BallisticError):
        fight = open_arena(edition, YARD, [car_link.read_link(code, edition), "skeeter"])
        play_on(fight.do(Start(), rest=RandomDice(1)))


def a_link_with_house_rules(edition, chance):
    rules = packed(json.dumps(spoiled(read_file(EXAMPLE_RULES).plain(), chance)))
    name = chance.choice(["attack", "braking", "car", "house-rules", "write-rules"])
    followed(name, edition, f"v=2&rules=none&file-code={rules}", chance)


def an_address(edition, chance):
    """Of a screen that has been used for a while."""
    name = chance.choice([*sorted(BESPOKE.keys() - {"sheet-tour", "try-it"}), "league", "league", "league"])
    screen = opened(name, edition, stored=everything(edition))
    use(screen, chance, 4)
    inputs = dict(chance.choice([screen.link(), screen.shared()]))
    if name == "arena" and chance.random() < 0.5:
        terms = ["duel", "kept", "1", "1", "rookie", "firebug", "skeeter"]
        terms[chance.randrange(len(terms))] = chance.choice(TEXTS)
        inputs = {"replay": "/".join(terms)}
    elif inputs:
        inputs = {key: str(text) for key, text in spoiled(inputs, chance).items()}
    followed(name, edition, link_to(name, **inputs), chance, screen.reader.host.stored)


@cache
def everything(edition):
    """A store with every kind of key in it."""
    stored = recorded("browser.json.gz")["values"]
    for name, act in {
        "arena": lambda screen: screen.open_fight(arena_fight(edition, 1)),
        "league": lambda screen: screen.open_league(season(edition)),
        "duel": lambda screen: use(screen, random.Random(1), 12),
        "write-rules": lambda screen: use(screen, random.Random(1), 12),
        "car": lambda screen: use(screen, random.Random(1), 30),
        "house-rules": lambda screen: screen.handle("house-rule:shunt", "harder-major"),
    }.items():
        screen = opened(name, edition, stored=stored)
        act(screen)
        stored = screen.reader.host.stored
    return stored


def a_backup(edition, chance):
    saves = dict(everything(edition))
    key = chance.choice([key for key, text in saves.items() if text.startswith("{") and "/editions/" not in key])
    lines = saves[key].split("\n")
    place = chance.randrange(min(len(lines), 2))
    print(key)
    lines[place] = json.dumps(spoiled(json.loads(lines[place]), chance))
    if key.startswith("fights/") and place:
        lines[0] = json.dumps(json.loads(lines[0]) | {"checksum": checksum("\n".join(lines[1:]))})
    saves[key] = "\n".join(lines)
    screen = opened("saves", edition, stored=chance.choice([{}, everything(edition)]))
    assert uploaded(screen, "restore", backup_file(saves)["text"].encode())
    use(screen, chance, 2)
    for name in STORING:
        use(opened(name, edition, stored=screen.reader.host.stored), chance, 2)


def a_long_visit(edition, chance):
    """Nothing is spoiled, but the page is reloaded now and then."""
    name = chance.choice(["arena", "arena", "league", "league", "fight", "duel", "write-rules", "simulate"])
    screen = opened(name, edition, stored=chance.choice([{}, everything(edition)]))
    for _ in range(3):
        use(screen, chance, 12)
        screen = opened(name, edition, link_to(name, **screen.link()), screen.reader.host.stored)


def damaged_bytes(edition, chance):
    """These fail their checksums, unless nothing that matters was touched."""
    fight = arena_fight(edition, 1)
    league = season(edition)
    for name, control, text in [
        ("arena", "import", fight_json(fight)),
        ("league", "import", league_json(league)),
        ("saves", "restore", backup_file(everything(edition))["text"]),
    ]:
        uploaded(opened(name, edition), control, mangled(text.encode(), chance))
    for name, key, code in [
        ("arena", "position", position_code(fight, "", edition)),
        ("league", "card", links.card_code(league, league.drivers[0].id)),
        ("car", "code", fight.state.cars[0].code),
    ]:
        fragment = mangled(link_to(name, **{key: code}).encode(), chance).decode("latin-1")
        drawn(opened(name, edition, fragment))


TRIES = {
    a_scenario: 15,
    a_position_link: 25,
    a_fight_file: 15,
    a_league_file: 15,
    a_league_link: 20,
    a_car_link: 15,
    a_link_with_house_rules: 15,
    an_address: 15,
    a_backup: 5,
    a_long_visit: 3,
    damaged_bytes: 5,
}


@pytest.mark.parametrize("batch", [0, *(pytest.param(batch, marks=pytest.mark.slow) for batch in range(1, 10))])
@pytest.mark.parametrize("trial", TRIES)
def test_only_our_own_errors_come_of(edition, trial, batch):
    for seed in range(batch * TRIES[trial], (batch + 1) * TRIES[trial]):
        print("seed", seed)
        trial(edition, random.Random(seed))


def test_a_house_rule_can_be_changed_while_the_arena_is_being_set_up(edition):
    screen = opened("arena", edition)
    screen.handle("house-rule:shunt", "harder-major")
    screen.handle("house-rule", "published")
    assert not screen.refusal and screen.fight.plays_by(edition)


@pytest.mark.parametrize(
    ("path", "value", "refusal"),
    [(("walkers", 0, "car"), "Nobody", "Nobody"), (("arena", "scenario", "switches"), {"evasion": "gone"}, "")],
)
def test_a_position_that_names_what_is_not_there(edition, path, value, refusal):
    sent = json.loads(unpacked(position_code(arena_fight(edition, 1), "", edition)[2:]))
    reduce(getitem, path[:-1], sent["state"])[path[-1]] = value
    screen = opened("arena", edition, link_to("arena", position=coded(sent)))
    drawn(screen)
    assert refusal in screen.refusal and bool(screen.fight.state.arena) == (not refusal)
