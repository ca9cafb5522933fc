import json
import random

import pytest

from ballistic import load_edition
from ballistic.core.dice import RandomDice
from ballistic.core.errors import BallisticError, FileError
from ballistic.core.json_files import checksum, compact
from ballistic.core.rulebook import packaged_rulebook
from ballistic.fight import actions as do
from ballistic.fight.files import fight_json, read_fight
from tests.fight.referee import started


@pytest.fixture(scope="module")
def fight(edition):
    fight = started(edition, firebug=25, typhoon=25).do(do.Place("oil")).do(do.AddWalker("Zoë 🏁"))
    fight = fight.do(
        do.Shoot("Firebug", "flamethrower", target="Typhoon", side="left", feet=10), rest=RandomDice(1), spend=()
    )
    return fight.begin(do.Shoot("Firebug", "mmg", target="Typhoon", side="front")).enter(4, 4)


def test_a_file_stands_alone_however_an_editor_has_saved_it(fight):
    pretty = json.dumps(json.loads(fight_json(fight)), indent=2, ensure_ascii=False).replace("\n", "\r\n")
    for source in fight_json(fight), pretty.encode("utf-8-sig"), pretty.encode("utf-16"):
        again = read_fight(source)
        assert (again.state, again.steps, again.pending) == (fight.state, fight.steps, fight.pending)
        assert again.edition is not fight.edition and again.plays_by(fight.edition)
    assert again.enter(5, 1, 6, 4).preview.needs == fight.enter(5, 1, 6, 4).preview.needs


def test_a_fight_keeps_its_rules_until_it_is_updated_and_undo_brings_them_back(fight, tmp_path):
    (rules := tmp_path / "club.yaml").write_text("format: 1\nname: Club\ncatalogue: {guns: {mmg: {cost-per-rof: 350}}}")
    club = load_edition(packaged_rulebook(), rules=rules).with_switches({"fire": "burns-on"})
    assert not fight.plays_by(club)
    updated = read_fight(fight_json(fight.update(club)))
    assert updated.plays_by(club) and updated.edition.about.overlays == ("Club",)
    assert (updated.car("Firebug").sheet.cost, updated.undo().car("Firebug").sheet.cost) == (13_000, 13_900)
    assert updated.steps[:-1] == fight.steps and updated.undo().plays_by(fight.edition)


@pytest.mark.parametrize(
    ("source", "cause"),
    [
        ("", "not valid JSON"),
        ("[]", "not a fight file"),
        (b"\xff\xfe\xfd", "not readable"),
        ("[" * 100_000, "not readable"),
        ('{"kind": "ballistic-fight", "format": 3}', "newer edition"),
    ],
    ids=range(5),
)
def test_what_is_not_a_fight_is_refused_by_name(source, cause):
    with pytest.raises(FileError, match=f"mine.json.*{cause}"):
        read_fight(source, "mine.json")


def test_any_changed_or_missing_bytes_are_noticed(fight):
    text, chance = fight_json(fight).encode(), random.Random(1)
    for _ in range(150):
        at = chance.randrange(len(text) - 2)
        for damaged in text[:at], text[:at] + bytes([text[at] ^ 16]) + text[at + 1 :]:
            with pytest.raises(FileError):
                read_fight(damaged)


def spots(data):
    for key, value in data.items() if isinstance(data, dict) else enumerate(data):
        yield data, key
        if isinstance(value, dict | list):
            yield from spots(value)


@pytest.mark.parametrize(("part", "tries"), [("position", 150), ("steps", 100), ("editions", 30)])
def test_nonsense_under_a_good_checksum_gives_only_our_own_errors(part, tries, fight):
    file, chance, refused = json.loads(fight_json(fight)), random.Random(2), 0
    places = list(spots(file["fight"][part]))
    for _ in range(tries):
        holder, key = chance.choice(places)
        old, holder[key] = holder[key], chance.choice([None, -1, 0, 7, 10**9, "", "x", [], {}, [[1]], {"1": 2}, 1.5])
        try:
            again = read_fight(json.dumps(file | {"checksum": checksum(compact(file["fight"]))}), known=fight.editions)
            again.log()
            again.cancel().do(do.NextTurn()).begin(do.SettleDue()).preview  # noqa: B018
            while again.done:
                again = again.undo()
        except BallisticError:
            refused += 1
        holder[key] = old
    assert refused > tries / 3
