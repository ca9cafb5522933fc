"""What has just happened, laid out in time for `arena.js` and `arena.css` to play."""

from collections.abc import Iterable, Sequence
from math import dist

from ballistic.arena.geometry import Point, ahead, bearing
from ballistic.arena.measuring import Pose
from ballistic.arena.shapes import box_of
from ballistic.arena.world import pose_of
from ballistic.calculators.space.map_drawing import path_through, placed
from ballistic.core.markup import Content, Html, number, tag
from ballistic.core.numbers import decimal
from ballistic.fight.board import Board
from ballistic.fight.positions import Flash, Trail

_MS_A_FOOT = 7
_MS_A_DEGREE = 1.6
_LONGEST_TRAIL = 650
_FLASH_MS = {"shot": 420, "rocket": 420, "flame": 480, "throw": 420, "blast": 200, "crash": 160}
_LINGERS = 500
_MARGIN = 24
_BURST = "M0-30l6 17 16-9-7 17 19 5-19 6 8 16-17-8-6 18-6-18-16 8 7-16-18-6 18-5-8-17 17 9z"


def view_of(points: Iterable[Point], margin: float = _MARGIN) -> str:
    """The part of the picture that holds these points: its left, top, width and height."""
    west, south, east, north = box_of(points, margin)
    return ",".join(map(number, (west, -north, east - west, north - south)))


def pinned(point: Point, *content: Content) -> Html:
    """Something that stays upright at a point of the map, and is measured in the screen's pixels."""
    return tag("g", tag("g.pin", *content), transform=placed(Pose(*point, 0)))


class Film:
    """The steps of one tap, each as the boards before and after it. `key` tells it from the last film."""

    def __init__(self, key: str = "", steps: Sequence[tuple[Board, Board]] = ()) -> None:
        self.key = key
        self._ms = 0.0
        self._frames: dict[str, list[tuple[float, Pose]]] = {}
        self._marks: list[Html] = []
        self._points: list[Point] = []
        for before, after in steps:
            if before.state.arena and after.state.arena:
                self._add(before, after)
        self._ms += _LINGERS if self._marks else 1

    def frames(self, name: str) -> str | None:
        """Where a car or a person is, at each moment at which that changes."""
        if not (frames := self._frames.get(name)):
            return None
        whole = [(0, frames[0][1]), *frames, (self._ms, frames[-1][1])]
        return " ".join(",".join(map(number, (int(ms), *pose))) for ms, pose in whole)

    def drawing(self) -> Html | None:
        if not self._points:
            return None
        box = view_of(self._points)
        return tag("g.film", self._marks, data_film=self.key, data_key=self.key, data_ms=int(self._ms), data_box=box)

    def _add(self, before: Board, after: Board) -> None:
        trails = after.arena.trails
        flashes = after.arena.flashes
        for count in range(len(trails) + 1):
            for flash in flashes:
                if min(flash.after, len(trails)) == count:
                    self._flash(flash)
            if count < len(trails):
                self._trail(trails[count])
        missed = {flash.target for flash in flashes if not flash.hit}
        for token in after.arena.tokens:
            if token.name in before.state.names and (call := _harm(before, after, token.name, token.name in missed)):
                self._points.append(pose_of(token.at).center)
                self._marks.append(pinned(self._points[-1], tag("text.call", call, y=-26, style=self._delay(-150))))

    def _trail(self, trail: Trail) -> None:
        start = pose_of(trail.start)
        end = pose_of(trail.end)
        frames = self._frames.setdefault(trail.name, [])
        heading = frames[-1][1].heading if frames else start.heading
        # Headings run on past 360, so that a spin goes all the way round.
        turned = trail.turned or (end.heading - start.heading + 180) % 360 - 180
        frames.append((self._ms, start._replace(heading=heading)))
        self._ms += min(dist(start.center, end.center) * _MS_A_FOOT + abs(turned) * _MS_A_DEGREE, _LONGEST_TRAIL)
        frames.append((self._ms, end._replace(heading=heading + turned)))
        self._points += start.center, end.center

    def _flash(self, flash: Flash) -> None:
        start = pose_of(flash.start).center
        end = pose_of(flash.end).center
        self._points += start, end
        if flash.kind not in ("blast", "crash"):
            self._marks.append(tag(f"path.streak.{flash.kind}", d=_streak(flash, start, end), style=self._delay()))
        if flash.hit:
            burst = tag(f"path.burst.{flash.kind}", d=_BURST, style=self._delay(0 if start == end else 200))
            self._marks.append(tag("g", burst, transform=placed(Pose(*end, 0))))
        self._ms += _FLASH_MS[flash.kind]

    def _delay(self, more: int = 0) -> str:
        return f"animation-delay:{max(int(self._ms) + more, 0)}ms"


def _streak(flash: Flash, start: Point, end: Point) -> str:
    """A miss goes on past its target, a little wide."""
    heading = bearing(start, end)
    feet = dist(start, end)
    if flash.kind == "flame":
        points = [start, ahead(start, heading - 9, feet + 6), ahead(start, heading + 9, feet + 6)]
    else:
        points = [start, end if flash.hit or flash.kind == "throw" else ahead(start, heading + 4, feet + 30)]
    return path_through(points)


def _harm(before: Board, after: Board, name: str, missed: bool) -> str:
    """What a step cost someone, in a word or two."""
    if walker := after.on_foot(name):
        lost = before.walker(name).person.hp - walker.person.hp
        return f"−{decimal(lost)} HP" if lost > 0 else ""
    old = before.entrant(name).state
    new = after.entrant(name).state
    if new.hull <= 0 < old.hull:
        return "Wrecked!"
    if new.hull < old.hull:
        return f"−{decimal(old.hull - new.hull)} HP"
    if (armor := sum(old.armor.values()) - sum(new.armor.values())) > 0:
        return f"−{decimal(armor)} armor"
    return "No harm" if missed else ""
