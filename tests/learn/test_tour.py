"""The tour of a car's sheet."""

import re

from ballistic.apps.screens import open_screen
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState


def test_each_part_of_the_sample_sheet_explains_itself(edition):
    tour = open_screen("sheet-tour", {"car": "firebug"}, ReaderState(edition, MemoryHost()))
    said = {}
    for part in re.findall(r'data-name="part" data-value="(.*?)"', tour.html(live=True)):
        tour.handle("part", part)
        said[part] = str(tour)
    assert len(set(said.values())) == 13
    assert said["gun"] == f"MMG6: ROF 6\n{edition.glossary.entry_for('ROF').means}"
    assert said["rear"].startswith("Rear: 20 HP, DV 3\n")
