"""Flat geometry in game feet: x runs east, y north, and a heading is degrees clockwise from north.

A polygon is convex, and may be wound either way. Whatever is within `HAIR` of a line is on it, so that turning or
mirroring a whole scene, which changes only the floats' last digits, changes no answer.
"""

from math import atan2, cos, degrees, dist, hypot, inf, radians, sin

from ballistic.core.frozen import memoized

Point = tuple[float, float]
Polygon = tuple[Point, ...]

HAIR = 1e-7
_PARALLEL = 1e-10
_DISC_CORNERS = 16


def ahead(point: Point, heading: float, feet: float) -> Point:
    angle = radians(heading)
    return point[0] + feet * sin(angle), point[1] + feet * cos(angle)


def bearing(a: Point, b: Point) -> float:
    """The heading from `a` to `b`, from 0 up to 360."""
    return round(degrees(atan2(b[0] - a[0], b[1] - a[1])), 9) % 360


def turn_between(a: float, b: float) -> float:
    """The shorter turn from heading `a` to heading `b`: positive to the right, and 180 for an about-turn."""
    return 180 - (180 + a - b) % 360


def offset(origin: Point, heading: float, point: Point) -> Point:
    """How far `point` is ahead of something at `origin`, and how far to its right."""
    east, north = ahead((0, 0), heading, 1)
    x = point[0] - origin[0]
    y = point[1] - origin[1]
    return x * east + y * north, x * north - y * east


def rectangle(center: Point, heading: float, length: float, width: float) -> Polygon:
    """Its corners: front left, front right, rear right and rear left."""
    x, y = center
    nose_x, nose_y = ahead((0, 0), heading, length / 2)
    right_x, right_y = ahead((0, 0), heading + 90, width / 2)
    return (
        (x + nose_x - right_x, y + nose_y - right_y),
        (x + nose_x + right_x, y + nose_y + right_y),
        (x - nose_x + right_x, y - nose_y + right_y),
        (x - nose_x - right_x, y - nose_y - right_y),
    )


def disc(center: Point, across: float, heading: float = 0) -> Polygon:
    """A circle, to within 1% of its width. It has a corner at `heading`, and is the same after any quarter turn."""
    return tuple(ahead(center, heading + 360 * corner / _DISC_CORNERS, across / 2) for corner in range(_DISC_CORNERS))


def middle(polygon: Polygon) -> Point:
    """The average of the corners."""
    return sum(x for x, _ in polygon) / len(polygon), sum(y for _, y in polygon) / len(polygon)


def overlaps(a: Polygon, b: Polygon) -> bool:
    """Whether they share any area. Shapes that only touch do not."""
    return _within(a, b, -HAIR)


def touches(a: Polygon, b: Polygon) -> bool:
    """Whether they share any point, if only on their edges."""
    return _within(a, b, HAIR)


def crosses(start: Point, end: Point, polygon: Polygon) -> bool:
    """Whether the line meets the polygon. Grazing counts, so that nothing slips between two sections of a wall."""
    return touches((start, end), polygon)


def contains(polygon: Polygon, point: Point) -> bool:
    """Whether the point is inside, or on the edge."""
    return touches((point,), polygon)


def nearest(polygon: Polygon, point: Point) -> Point:
    """The polygon's point nearest to `point`, which is `point` itself if that is inside."""
    if contains(polygon, point):
        return point
    return _nearest_on_outline(polygon, point)


def closest_points(a: Polygon, b: Polygon) -> tuple[Point, Point]:
    """The ends of a shortest line from `a` to `b`, which must not overlap."""
    pairs = [(corner, _nearest_on_outline(b, corner)) for corner in a]
    pairs += [(_nearest_on_outline(a, corner), corner) for corner in b]
    return min(pairs, key=lambda pair: dist(*pair))


def gap(a: Polygon, b: Polygon) -> float:
    """The shortest distance between them, or 0 if they meet."""
    return 0.0 if touches(a, b) else dist(*closest_points(a, b))


def sweep(polygon: Polygon, heading: float, feet: float, obstacle: Polygon) -> tuple[float, Point] | None:
    """How far `polygon` slides before it runs into `obstacle`, and the point touched; None if not within `feet`.

    Edges that meet flat touch at the middle of what they share. Brushing past or drawing away is no touch, and shapes
    that already overlap touch at once.
    """
    east, north = ahead((0, 0), heading, 1)
    enters = -inf
    leaves = inf
    normal = east, north
    for x, y in _axes(polygon) + _axes(obstacle):
        closing = x * east + y * north
        axis = (x, y) if closing >= 0 else (-x, -y)
        closing = abs(closing)
        back, front = _span(polygon, axis)
        near, far = _span(obstacle, axis)
        if closing < HAIR:
            if near - front > -HAIR or back - far > -HAIR:
                return None
            continue
        if (near - front) / closing > enters:
            enters = (near - front) / closing
            normal = axis
        leaves = min(leaves, (far - back) / closing)
        if enters > feet + HAIR or leaves < max(enters, 0) + HAIR:
            return None
    if enters < -HAIR:
        return 0.0, nearest(obstacle, middle(polygon))
    moved = tuple((x + east * enters, y + north * enters) for x, y in polygon)
    return min(max(enters, 0.0), feet), _meeting_point(moved, obstacle, normal)


def in_wedge(origin: Point, heading: float, half_angle: float, polygon: Polygon) -> bool:
    """Whether any of the polygon is within `half_angle` either side of `heading`, edges included."""
    if any(abs(turn_between(heading, bearing(origin, corner))) <= half_angle + HAIR for corner in polygon):
        return True
    # With no corner inside, it can only lie right across the wedge.
    reach = max(dist(origin, corner) for corner in polygon)
    return crosses(origin, ahead(origin, heading, reach), polygon)


@memoized(512)
def _axes(polygon: Polygon) -> tuple[Point, ...]:
    """A unit vector square to each edge, with one for a parallel pair. Convex shapes are apart along one of these."""
    axes: list[Point] = []
    last_x, last_y = polygon[-1]
    for x, y in polygon:
        length = hypot(x - last_x, y - last_y)
        if length > HAIR:
            east = (y - last_y) / length
            north = (last_x - x) / length
            if all(abs(east * other[1] - north * other[0]) > _PARALLEL for other in axes):
                axes.append((east, north))
        last_x = x
        last_y = y
    return tuple(axes)


def _span(polygon: Polygon, axis: Point) -> tuple[float, float]:
    east, north = axis
    low = inf
    high = -inf
    for x, y in polygon:
        along = x * east + y * north
        if along < low:
            low = along
        if along > high:
            high = along
    return low, high


def _within(a: Polygon, b: Polygon, margin: float) -> bool:
    for polygon in b, a:
        for axis in _axes(polygon):
            a_low, a_high = _span(a, axis)
            b_low, b_high = _span(b, axis)
            if b_low - a_high > margin or a_low - b_high > margin:
                return False
    return True


def _nearest_on_outline(polygon: Polygon, point: Point) -> Point:
    best = last_x, last_y = polygon[-1]
    least = inf
    for x, y in polygon:
        east = x - last_x
        north = y - last_y
        along = (point[0] - last_x) * east + (point[1] - last_y) * north
        share = 0.0 if along <= 0 else min(along / (east * east + north * north), 1.0)
        candidate = last_x + share * east, last_y + share * north
        distance = dist(candidate, point)
        if distance < least:
            best = candidate
            least = distance
        last_x = x
        last_y = y
    return best


def _meeting_point(a: Polygon, b: Polygon, normal: Point) -> Point:
    """The middle of what two touching shapes share. `normal` points from `a` into `b`."""
    east, north = normal
    front = _span(a, normal)[1]
    near = _span(b, normal)[0]
    along = north, -east
    a_low, a_high = _span(tuple((x, y) for x, y in a if x * east + y * north > front - HAIR), along)
    b_low, b_high = _span(tuple((x, y) for x, y in b if x * east + y * north < near + HAIR), along)
    across = (max(a_low, b_low) + min(a_high, b_high)) / 2
    return near * east + across * north, near * north - across * east
