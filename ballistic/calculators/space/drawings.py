"""A piece of the table from above, drawn from the shapes that the rules measure."""

from math import ceil, dist
from typing import NamedTuple

from ballistic.arena.geometry import Point, Polygon, ahead, bearing, closest_points, overlaps
from ballistic.arena.measuring import Pose, footprint, pointing, range_between
from ballistic.calculators.kit import shapes
from ballistic.core.edition import Edition
from ballistic.core.markup import Content, Html, join, number, tag
from ballistic.core.tables.parts import Side

# The corners of a footprint that bound each side.
_CORNERS: dict[Side, tuple[int, int]] = {"front": (0, 1), "right": (1, 2), "rear": (2, 3), "left": (3, 0)}
# The size at which `shapes.car` is drawn.
_CAR_LENGTH = 36
_CAR_WIDTH = 17


class Plan(NamedTuple):
    """A view of the ground that is `wide` by `deep` feet, with north at the top. Its marks are placed in feet."""

    edition: Edition
    wide: float
    deep: float
    west: float = 0
    south: float = 0

    @property
    def scale(self) -> float:
        return shapes.WIDTH / self.wide

    def at(self, point: Point) -> Point:
        return (point[0] - self.west) * self.scale, (self.south + self.deep - point[1]) * self.scale

    def picture(self, description: str, *marks: Content, tappable: bool = False) -> Html:
        height = self.deep * self.scale
        ground = shapes.box((0, 0), shapes.WIDTH, height, "road")
        return shapes.picture(description, height, ground, *marks, tappable=tappable)

    def label(self, point: Point, text: str, style: str = "") -> Html:
        x, y = self.at(point)
        return shapes.label((x, y + 4), text, f"haloed.{style}")

    def line(self, *points: Point, style: str = "line") -> Html:
        return shapes.line(*map(self.at, points), style=style)

    def arrow(self, *points: Point, style: str = "path") -> Html:
        return shapes.arrow(*map(self.at, points), style=style)

    def shape(self, polygon: Polygon, style: str) -> Html:
        return shapes.polygon(*map(self.at, polygon), style=style)

    def car(self, pose: Pose, style: str = "") -> Html:
        x, y = self.at(pose.center)
        place = f"translate({number(x)} {number(y)}) rotate({number(pose.heading)})"
        return tag("g", self.body(style), transform=place)

    def body(self, style: str) -> Html:
        """A car at the origin, nose up, stretched to fill its footprint."""
        sizes = self.edition.space.sizes
        across = sizes.car_width * self.scale / _CAR_WIDTH
        along = sizes.car_length * self.scale / _CAR_LENGTH
        return tag("g", shapes.car((0, 0), 0, _CAR_LENGTH, style), transform=f"scale({across:.3f} {along:.3f})")

    def arc(self, pose: Pose, side: Side, half_angle: float, feet: float, style: str = "arc") -> Html:
        steps = ceil(half_angle / 4) or 1
        headings = (pointing(pose, side) + half_angle * step / steps for step in range(-steps, steps + 1))
        return self.shape((pose.center, *(ahead(pose.center, heading, feet) for heading in headings)), style)

    def diagonals(self, pose: Pose) -> Html:
        ends = self._far_corners(pose)
        return join(self.line(ends[0], ends[2], style="faint"), self.line(ends[1], ends[3], style="faint"))

    def zone(self, pose: Pose, side: Side) -> Html:
        ends = self._far_corners(pose)
        first, second = _CORNERS[side]
        beyond = ahead(pose.center, pointing(pose, side), dist(pose.center, ends[0]))
        return self.shape((pose.center, ends[first], beyond, ends[second]), "zone")

    def tape(self, a: Polygon, b: Polygon) -> Html:
        """The line along which range is measured, with its length beside it."""
        if overlaps(a, b):
            return Html()
        start, end = closest_points(a, b)
        heading = bearing(start, end)
        beside = ahead(ahead(start, heading, dist(start, end) / 2), heading % 180 - 90, 15 / self.scale)
        return join(self.line(start, end, style="danger"), self.label(beside, f"{range_between(a, b)} ft", "strong"))

    def _far_corners(self, pose: Pose) -> list[Point]:
        """Points on the diagonals that are out of view."""
        feet = 2 * (self.wide + self.deep)
        return [ahead(pose.center, bearing(pose.center, corner), feet) for corner in footprint(pose, self.edition)]
