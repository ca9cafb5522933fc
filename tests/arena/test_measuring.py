"""The rulings on measuring. Each scene is laid out by hand facing north, and then tried at many headings."""

import math

import pytest

from ballistic.arena import measuring as m
from ballistic.arena.geometry import rectangle
from tests.book.table import house


@pytest.fixture(params=[0, 1, 37, 90, 135, 180, 222, 359])
def at(request):
    """Makes a pose, with the whole scene turned."""
    cos, sin = math.cos(math.radians(request.param)), math.sin(math.radians(request.param))
    return lambda x, y, heading=0: m.Pose(192 + x * cos + y * sin, 128 - x * sin + y * cos, heading + request.param)


def test_range_is_the_gap_with_halves_going_up(at, edition):
    own = m.footprint(at(0, 0), edition)
    others = at(0, 35.5), at(0, 35.49), at(16.5, 0), at(9, 19), at(2, 2)
    assert [m.range_between(own, m.footprint(pose, edition)) for pose in others] == [21, 20, 11, 5, 0]
    assert [m.in_reach(own, m.person_footprint(at(x, 0), edition), edition) for x in (9, 10)] == [True, False]


def test_the_diagonals_divide_the_zones_and_a_point_on_one_is_in_both(at, edition):
    points = (11.9, 30), (12, 30), (12.1, 30), (-12, -30), (0, -9), (-5, 0)
    found = [m.zones(at(0, 0), at(*point).center, edition) for point in points]
    assert found == [("front",), ("front", "right"), ("right",), ("rear", "left"), ("rear",), ("left",)]


@pytest.mark.parametrize(("side", "way"), [("right", 1), ("left", -1)])
def test_a_corner_on_the_edge_of_an_arc_is_in_it(at, edition, side, way):
    edge = 50 * math.tan(math.radians(15))
    for beyond, sides in (0, (side,)), (0.01, ()):
        target = m.footprint(at(47 * way, edge + 7.5 + beyond), edition)
        assert m.fixed_sides(at(0, 0), target, edition) == sides
        assert m.fixed_sides(at(0, 0), target, house(edition, "space: {arcs: {fixed: 16}}")) == (side,)


def test_courses(edition):
    found = [m.course_between(350, 350 + apart, 40, edition) for apart in (45, -45, 46, 134, 135, -135)]
    assert found == ["same-way", "same-way", "crossing", "crossing", "opposed", "opposed"]
    assert m.course_between(0, 180, 0, edition) == "crossing"


def test_sight(at, edition):
    def view(solid=(), soft=(), smoke=()):
        """Each thing is 2 ft deep, halfway to a target that lies across the line, and runs from `west` to `east`."""
        things = [
            [rectangle(at((west + east) / 2, 25).center, at(0, 0).heading, 2, east - west) for west, east in spans]
            for spans in (solid, soft, smoke)
        ]
        seen = m.line_of_sight(at(0, 0).center, m.footprint(at(0, 50, 90), edition), *things)
        return seen and (seen.concealed, seen.smoke)

    assert view() == view(solid=[(1, 9)], soft=[(1, 9)], smoke=[(1, 9)]) == (False, False)
    assert view(solid=[(-9, 1)]) == view(soft=[(-9, 9)]) == (True, False)
    assert view(smoke=[(-1, 1)]) == (False, True)
    assert view(solid=[(-9, 1)], smoke=[(1, 9)]) == (True, True)
    assert view(solid=[(-1, 1)], smoke=[(1, 9)]) == (True, False)
    assert view(solid=[(-10, 0), (0, 10)]) is None


def test_a_flame_starts_at_the_middle_of_its_edge(at, edition):
    pose, cone = at(0, 0), edition.catalogue.guns["flamethrower"].cone
    start, heading = m.edge_middle(pose, "left", edition), m.pointing(pose, "left")
    for raked, half in (False, 5), (True, 15):
        corners = at(-3, 0), at(-78, -half), at(-78, half)
        assert list(m.flame_cone(start, heading, cone, raked=raked)) == [pytest.approx(c.center) for c in corners]
    assert m.edge_middle(pose, "rear", edition) == pytest.approx(at(0, -7.5).center)
