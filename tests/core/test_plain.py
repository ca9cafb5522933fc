import json
from dataclasses import replace

import pytest

from ballistic.core.edition import SECTIONS, shape_of
from ballistic.core.lookup import Index
from ballistic.core.nodes import node_of
from ballistic.core.plain import difference, plain
from ballistic.core.structure import structure
from ballistic.crew.occupant import Occupant


@pytest.mark.parametrize("name", [name for name in SECTIONS if name != "cars"])
def test_every_section_reads_back_from_json_as_it_was(name, edition):
    section = getattr(edition, name)
    again = structure(node_of(json.loads(json.dumps(plain(section))), ""), shape_of(name))
    if name == "catalogue":
        assert again.starter.plain() == section.starter.plain()
        again = replace(again, starter=section.starter)
    assert again == section


def test_a_difference_holds_only_what_changed_and_can_take_a_key_away():
    old = (Occupant("A", 10), Occupant("B", 10, turns=2))
    new = (old[0], replace(old[1], wounds=3, turns=None, used=Index({"kit": 1})))
    assert difference(new, old) == {"2": {"wounds": 3, "turns": None, "used": {"kit": 1}}}
    for one, other in (new, old), (old, new):
        assert structure(node_of(difference(one, other), ""), tuple[Occupant, ...], over=other) == one
