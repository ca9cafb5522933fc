import shutil

import pytest

from ballistic import BallisticError, load_edition
from ballistic.core.errors import FileError
from ballistic.core.reader import read_yaml
from tests.support import ROOT, command, edit, line_of


@pytest.fixture
def rulebook(tmp_path):
    shutil.copytree(ROOT / "data", tmp_path / "data")
    shutil.copy(ROOT / "_config.yml", tmp_path)
    return tmp_path


def test_the_nearest_rulebook_above_a_folder_is_used(rulebook):
    edit(rulebook / "data/speed.yaml", "limit: 75", "limit: 80")
    (rulebook / "book/rules").mkdir(parents=True)
    assert load_edition(rulebook / "book/rules").speed.braking.limit == 80


def test_a_data_folder_with_no_config_beside_it_is_not_a_rulebook(tmp_path):
    (tmp_path / "data").mkdir()
    assert load_edition(tmp_path).speed.braking.limit == 75


def test_a_mistyped_field_gets_one_message_and_no_traceback(rulebook, monkeypatch):
    speed = rulebook / "data/speed.yaml"
    edit(speed, "max-bend: 140", "max-bned: 140")
    monkeypatch.chdir(rulebook)
    done = command("distance", "--speed", "40")
    place = f"data/speed.yaml, line {line_of(speed, 'max-bned')}: maneuvering[2]"
    assert (done.status, done.out, done.err) == (
        2,
        "",
        f'{place}: unknown field "max-bned"; did you mean "max-bend"?\n',
    )


def test_every_fault_in_every_file_is_reported_at_once(rulebook):
    edit(rulebook / "data/speed.yaml", "ram-damage: 2d+3", "ram-damage: 2x")
    edit(rulebook / "data/speed.yaml", "{up-to: 45, difficulty: 6}", "{up-to: 30, difficulty: 6}")
    edit(rulebook / "data/turn.yaml", "seconds: 2", "seconds: abc")
    with pytest.raises(FileError) as refusal:
        load_edition(rulebook)
    assert {(fault.file, fault.field) for fault in refusal.value.faults} == {
        ("data/turn.yaml", "seconds"),
        ("data/speed.yaml", "braking.bands"),
        ("data/speed.yaml", "maneuvering[4].ram-damage"),
    }


def test_a_missing_file_is_named(rulebook):
    (rulebook / "data/speed.yaml").unlink()
    with pytest.raises(FileError, match=r"data/speed\.yaml: No such file"):
        load_edition(rulebook)


def test_a_switch_gives_another_edition_and_leaves_this_one(edition):
    other = edition.with_switches({"Speed table": "True travel"})
    assert (other.switch("speed-table"), edition.switch("speed-table")) == ("true-travel", "printed")
    assert dict(other.with_switches({"speed-table": "printed"}).house_rules) == {}
    with pytest.raises(AttributeError):
        edition.speed = None


@pytest.mark.parametrize("choices", [{"speed-tabel": "printed"}, {"speed-table": "fast"}, {"rounding": "up"}])
def test_an_unknown_switch_or_choice_is_refused(edition, choices):
    with pytest.raises(BallisticError, match="unknown"):
        edition.with_switches(choices)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_scalars_stay_text_in_any_unicode_encoding(encoding):
    node = read_yaml("Name: No\r\nyear: 1984\r\nprice: ¥5\r\n".encode(encoding), "car.yaml")
    assert {key: item.value for key, item in node.value.items()} == {"name": "No", "year": "1984", "price": "¥5"}


ALIAS_BOMB = "a0: &a0 xxxxxxxxxx\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 12))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("body: sedan\nBody: compact", "line 2: body: .* is repeated; it is also on line 1"),
        ("[" * 500, "limit of 20"),
        ("a: " + "x" * 300_000, "limit of 256 KB"),
        (ALIAS_BOMB, "limit of 256 KB"),
        ("a: &a [*a]", "refers to nothing"),
        ("a: 1\n---\na: 2", "second document"),
        ("a: [1", "not valid YAML"),
        (b"name: caf\xe9 racer", "UTF-8"),
    ],
    ids=["repeat", "deep", "big", "aliases", "loop", "documents", "syntax", "latin-1"],
)
def test_a_malformed_file_is_refused_with_the_cause(text, cause):
    with pytest.raises(FileError, match=cause):
        read_yaml(text, "car.yaml")
