"""A return visit restores Python from an image of its memory, and never depends on that."""

import shutil

import pytest

from tests.support import SNAPSHOT_KEPT, edit

SPOIL = """async ([name, url, how]) => {
  const shelf = await caches.open(name);
  const kept = await shelf.match(url);
  let bytes = new Uint8Array(await kept.arrayBuffer());
  if (how === "one bit") bytes[bytes.length - 1] ^= 1;
  else bytes = bytes.subarray(0, 1000);
  await shelf.put(url, new Response(bytes, { headers: kept.headers }));
}"""


@pytest.fixture
def returning(new_reader, server):
    reader = new_reader(server.url, service_workers="allow")
    reader.open("rules/speed", "distance")
    reader.snapshot = reader.page.evaluate(SNAPSHOT_KEPT)
    return reader


def restored(reader):
    return reader.page.workers[0].evaluate("self.restored === true")


def test_a_restored_python_answers_and_rolls_different_dice_each_visit(returning):
    rolled = set()
    for _ in range(2):
        returning.visit("index")
        maneuver = returning.open("rules/maneuvers", "maneuver").set("speed", 45).says("D5")
        assert restored(returning)
        maneuver.set("dice", 40).tap("Roll for me")
        rolled.add(returning.link("maneuver.roll="))
    assert len(rolled) == 2


@pytest.mark.parametrize("how", ["one bit", "cut short"])
@pytest.mark.slow
def test_a_damaged_snapshot_leads_to_the_plain_start(returning, how):
    returning.page.evaluate(SPOIL, [*returning.snapshot, how])
    returning.open("rules/maneuvers", "maneuver").set("speed", 45).says("D5")
    assert not restored(returning)


@pytest.mark.slow
def test_a_pyodide_that_makes_no_snapshots_leads_to_the_plain_start(new_reader, serve, site, tmp_path):
    changed = shutil.copytree(site, tmp_path / "site")
    edit(next(changed.glob("_static/live-*/worker.js")), "makeMemorySnapshot", "noSuchMethod")
    reader = new_reader(serve(changed).url, service_workers="allow")
    reader.open("rules/speed", "distance")
    reader.page.evaluate(SNAPSHOT_KEPT)
    reader.open("rules/maneuvers", "maneuver").set("speed", 45).says("D5")
    assert not restored(reader)
