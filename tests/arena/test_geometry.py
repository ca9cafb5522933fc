"""The geometry, against shapely and brute force. Half of the shapes sit on a grid, so that many meet exactly."""

import math
from random import Random

import pytest
import shapely

from ballistic.arena import geometry as g

TRIALS = 600


def shape(rng):
    if rng.random() < 0.5:
        center = rng.randint(-6, 6), rng.randint(-6, 6)
        return g.rectangle(center, rng.choice([0, 90, 180, 270]), 2 * rng.randint(1, 5), 2 * rng.randint(1, 3))
    center = point(rng)
    if rng.random() < 0.2:
        return g.disc(center, rng.uniform(1, 9))
    if rng.random() < 0.2:
        return center, point(rng), point(rng)
    return g.rectangle(center, rng.randrange(360), 15, 6)[:: rng.choice([1, -1])]


def point(rng):
    return rng.uniform(-15, 15), rng.uniform(-15, 15)


def pairs(seed):
    rng = Random(seed)
    return [(shape(rng), shape(rng), rng) for _ in range(TRIALS)]


def solid(polygon):
    """Rounded, since shapely is exact, and would see a sliver between shapes that are meant to touch."""
    return shapely.Polygon([(round(x, 10), round(y, 10)) for x, y in polygon])


def slid(polygon, heading, feet):
    east, north = math.sin(math.radians(heading)), math.cos(math.radians(heading))
    return [(x + feet * east, y + feet * north) for x, y in polygon]


def test_headings_run_clockwise_from_north():
    assert [g.bearing((1, 1), to) for to in [(1, 5), (3, 3), (1, 0), (-4, 1)]] == [0, 45, 180, 270]
    assert g.ahead((1, 1), 30, 2) == pytest.approx((2, 1 + math.sqrt(3)))
    assert [g.turn_between(*pair) for pair in [(350, 10), (10, 350), (0, 180), (180, 0)]] == [20, -20, 180, 180]
    assert g.offset((1, 1), 90, (4, -1)) == pytest.approx((3, 2))
    assert solid(g.rectangle((10, 0), 90, 15, 6)).exterior.coords[:4] == [(17.5, 3), (17.5, -3), (2.5, -3), (2.5, 3)]
    assert solid(g.disc((3, 4), 10)).hausdorff_distance(shapely.Point(3, 4).buffer(5, 64)) < 0.1


def test_overlaps_touches_and_gaps():
    only_touching = 0
    for a, b, _ in pairs(1):
        assert g.overlaps(a, b) == (solid(a).intersection(solid(b)).area > 1e-9)
        assert g.touches(a, b) == solid(a).intersects(solid(b))
        assert g.gap(a, b) == pytest.approx(solid(a).distance(solid(b)), abs=1e-6)
        only_touching += solid(a).touches(solid(b))
    assert only_touching > 10


def test_nearest_points_and_crossing_lines():
    for polygon, other, rng in pairs(2):
        at = point(rng)
        assert g.nearest(polygon, at) == pytest.approx(
            shapely.shortest_line(solid(polygon), shapely.Point(at)).coords[0]
        )
        start, _, end = solid(other).exterior.coords[:3]
        assert g.crosses(start, end, polygon) == (shapely.LineString([start, end]).distance(solid(polygon)) < 1e-8)


def test_a_sweep_stops_where_the_ground_swept_first_meets_the_obstacle():
    def swept(polygon, heading, feet):
        return solid([*polygon, *slid(polygon, heading, feet)]).convex_hull

    hits = 0
    for a, b, rng in pairs(3) + pairs(4):
        heading, feet = rng.choice([0, 90, 180, 270, rng.randrange(360)]), rng.uniform(1, 30)
        found = g.sweep(a, heading, feet, b)
        assert bool(found) == (swept(a, heading, feet).intersection(solid(b)).area > 1e-8)
        if g.overlaps(a, b):
            assert found[0] == 0
        elif found:
            distance, touched = found
            assert swept(a, heading, distance).intersection(solid(b)).area < 1e-7
            assert swept(a, heading, distance + 0.01).intersection(solid(b)).area > 1e-7
            assert shapely.Point(touched).distance(solid(b)) < 1e-6
            assert shapely.Point(touched).distance(solid(slid(a, heading, distance))) < 1e-6
            hits += 1
    assert hits > 80


def test_edges_that_meet_flat_touch_at_the_middle_of_what_they_share():
    distance, touched = g.sweep(g.rectangle((0, 0), 0, 10, 6), 0, 10, g.rectangle((4, 20), 0, 10, 6))
    assert (distance, *touched) == pytest.approx((10, 2, 15))


def test_wedges():
    for polygon, _, rng in pairs(5):
        origin, heading, half = point(rng), rng.randrange(360), rng.choice([1, 15, 45, 90, 135, 179])
        rim = [slid([origin], heading + half * step / 8, 500)[0] for step in range(-8, 9)]
        assert g.in_wedge(origin, heading, half, polygon) == solid([origin, *rim]).intersects(solid(polygon))


def test_turning_or_mirroring_the_scene_changes_nothing():
    for a, b, rng in pairs(6):
        angle, mirror, heading = rng.randrange(360), rng.choice([1, -1]), rng.randrange(0, 360, 45)
        cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))

        def moved(points, cos=cos, sin=sin, mirror=mirror):
            return tuple((300 + mirror * x * cos + y * sin, 200 - mirror * x * sin + y * cos) for x, y in points)

        a2, b2, heading2 = moved(a), moved(b), mirror * heading + angle
        assert (g.overlaps(a, b), g.touches(a, b)) == (g.overlaps(a2, b2), g.touches(a2, b2))
        assert g.crosses(a[0], a[2], b) == g.crosses(a2[0], a2[2], b2)
        assert g.in_wedge(a[0], heading, 45, b) == g.in_wedge(a2[0], heading2, 45, b2)
        before, after = g.sweep(a, heading, 6, b), g.sweep(a2, heading2, 6, b2)
        assert bool(before) == bool(after)
        if before:
            assert (after[0], *after[1]) == pytest.approx((before[0], *moved([before[1]])[0]), abs=1e-6)
