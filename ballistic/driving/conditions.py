"""What speed, darkness, weather and terrain add to a handling check."""

from dataclasses import dataclass

from ballistic.core.edition import Edition
from ballistic.core.frozen import memoized
from ballistic.core.tables.hazards import Surface
from ballistic.core.tables.speed import SpeedRow
from ballistic.core.working import Term
from ballistic.driving.distance import check_speed


@dataclass(frozen=True)
class Conditions:
    """The road, and the fittings that change how a car takes it. With no arguments: a dry road by day.

    `terrain_relief` is what its shock absorbers take off a hazard of the ground.
    """

    night: bool = False
    weather: str = "clear"
    terrain: str = "road"
    night_vision: bool = False
    slicks: bool = False
    off_road_suspension: bool = False
    terrain_relief: int = 0

    def sky(self, edition: Edition) -> Surface:
        return edition.hazards.weather.pick("weather", self.weather)

    def ground(self, edition: Edition) -> Surface:
        return edition.hazards.terrain.pick("terrain", self.terrain)

    def wet_slicks(self, edition: Edition) -> bool:
        return self.slicks and self.sky(edition).wet


def speed_row(speed: int, edition: Edition) -> SpeedRow:
    """The row of the Speed and Maneuvering table. Any speed will do, since two cars' speeds may have been added."""
    return edition.speed.maneuvering.row_for(speed + 1 if edition.switch("bands") == "higher" else speed)


def band_rulings(speed: int, edition: Edition) -> tuple[str, ...]:
    """The `bands` ruling, if it decided which row `speed` is in."""
    table = edition.speed.maneuvering
    return ("bands",) if speed > table[-1].up_to or any(speed == row.up_to for row in table[:-1]) else ()


@memoized(256)
def penalties(speed: int, road: Conditions, edition: Edition, *, bending: bool = False) -> tuple[Term[int], ...]:
    """The terms that every handling check adds to its own difficulty."""
    check_speed(speed)
    row = speed_row(speed, edition)
    rulings = band_rulings(speed, edition)
    penalty = row.penalty
    if bending:
        penalty = penalty * edition.maneuvers.bend_multiplier if row.bend_penalty is None else row.bend_penalty
        if penalty:
            rulings += ("bend-speed",)
    terms = []
    if road.night and not road.night_vision:
        terms.append(Term("night", penalty * (edition.hazards.night_multiplier - 1), "night"))
    sky = road.sky(edition)
    ground = road.ground(edition)
    terms.append(Term(sky.name.lower(), sky.penalty, "weather", ("weather",)))
    if road.wet_slicks(edition):
        extra = sky.penalty * (edition.hazards.wet_slicks.weather_multiplier - 1)
        terms.append(Term("wet slicks", extra, "weather", ("weather",)))
    if not road.off_road_suspension:
        terms.append(Term(ground.name.lower(), ground.penalty, "weather", ("weather",)))
    # The speed term stays even at 0, because it carries the ruling on the band's edge.
    return Term("speed", penalty, "speed-penalty", rulings), *(term for term in terms if term.value)
