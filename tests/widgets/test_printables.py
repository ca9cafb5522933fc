"""The print shop's refusals, and its layout at any scale."""

import math
import re
from html import unescape

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ballistic.apps.printables.paper import HEIGHT, WIDTH, Piece, _packed, _split
from ballistic.apps.screens import open_screen
from ballistic.calculators.common.tables import braking, collision_hazards, skid_angles, targeting, weights
from ballistic.core.markup import Html
from ballistic.widgets.host import MemoryHost
from ballistic.widgets.reader_state import ReaderState


def shop(edition, **inputs):
    return open_screen("printables", inputs, ReaderState(edition, MemoryHost()))


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("scale", "<b>", "not a scale"),
        ("scale", "1/2", "from 1/12"),
        ("sheet", "rular", '"ruler"'),
        ("speed", "0", "1 to"),
    ],
)
def test_bad_input_is_refused_and_prints_nothing(edition, name, text, cause):
    screen = shop(edition, **{name: text})
    screen.handle("print", "")
    assert cause in screen.refusal
    assert not screen.effects
    assert "<b>" not in screen.html(live=True)


@pytest.mark.parametrize(
    "table",
    [
        braking,
        skid_angles,
        collision_hazards,
        targeting,
        weights,
    ],
)
def test_the_reference_prints_the_same_rows_as_the_chapters(edition, table):
    printed = unescape(re.sub("(<.*?>)+", "|", shop(edition).html(live=True)))
    assert "|".join(cell for row in table(edition).texts() for cell in row) in printed


def test_smoke_at_a_large_scale_is_tiled_at_full_size(edition):
    html = shop(edition, sheet="dropped", scale="1/24").html(live=True)
    # 25 by 35 feet is 317.5 by 444.5 mm, and there are two clouds.
    assert html.count('<svg width="158.75" height="222.25"') == 8


def test_the_protractor_marks_the_fastest_speed_for_a_bend_by_the_house_rules(edition):
    for rules, fastest in ({}, 60), ({"bands": "higher"}, 59):
        html = shop(edition.with_switches(rules), sheet="protractor").html(live=True)
        # A label at 60° to the right lies 30° from level.
        assert re.search(rf'end" transform="[^"]*rotate\(-30\)">to {fastest} mph', html)


@settings(derandomize=True, max_examples=40, deadline=None)
@given(st.lists(st.tuples(st.floats(1, 600), st.floats(1, 600)), min_size=1, max_size=8))
def test_pieces_keep_their_area_stay_on_the_page_and_never_overlap(sizes):
    pages = _packed([part for size in sizes for part in _split(Piece("", *size, Html()))])
    area = sum(piece.width * piece.height for page in pages for _, piece in page)
    assert area == pytest.approx(sum(width * height for width, height in sizes))
    for page in pages:
        boxes = [(x, y, x + piece.width, y + piece.height) for (x, y), piece in page]
        for place, (left, top, right, bottom) in enumerate(boxes):
            assert right < WIDTH and bottom < HEIGHT - 10
            assert all(a >= right or c <= left or b >= bottom or d <= top for a, b, c, d in boxes[:place])


def test_the_arc_template_has_the_mount_window_and_fixed_arcs(edition):
    html = shop(edition, sheet="counters").html(live=True)
    arcs = []
    for points in re.findall(r'<polygon class="heavy \w+" points="(.*?)"', html):
        (x, y), *rim = (tuple(map(float, point.split(","))) for point in points.split())
        arcs += [math.degrees(math.atan2(east - x, y - south)) for east, south in (rim[0], rim[-1])]
    assert arcs == pytest.approx([-90, 90, -45, 45, -15, 15], abs=0.1)
