"""A car out of control: skids and rolls as strips of turns, and the fishtail, spin and vault."""

import math
from collections.abc import Sequence

from ballistic.calculators.kit.shapes import WIDTH, ahead, arrow, box, car, label, line, picture
from ballistic.core.markup import Content, Html, join, tag
from ballistic.core.numbers import counted, decimal
from ballistic.driving.crashes import Fishtail, Launch, Tumble
from ballistic.driving.motion import FACES_DOWN, Event
from ballistic.driving.skids import Skid, Spin

_ACROSS = 4
_MOST_TUMBLES = 8


def crash_pictures(events: Sequence[Event]) -> Html:
    """A picture of each part of a chain, as far as it has got."""
    swings = [event for event in events if isinstance(event, Fishtail)]
    skids = [event for event in events if isinstance(event, Skid)]
    tumbles = [event for event in events if isinstance(event, Tumble)]
    return join(
        fishtail(swings[0].side, sum(swing.feet for swing in swings)) if swings else None,
        skid_strip(skids) if skids else None,
        (spinout(event) for event in events if isinstance(event, Spin)),
        (vault(event) for event in events if isinstance(event, Launch)),
        roll_strip(tumbles) if tumbles else None,
    )


def skid_strip(skids: Sequence[Skid]) -> Html:
    """One panel for each turn. The car always travels up the page, whichever way it points."""
    width = WIDTH / max(len(skids), 3)
    longest = float(max(1, *(skid.feet for skid in skids)))
    marks: list[Content] = []
    for turn, skid in enumerate(skids):
        x = WIDTH / 2 + width * (turn - (len(skids) - 1) / 2)
        at = (x - 6, 112 - 56 * float(skid.feet) / longest)
        marks += [
            box((x - width / 2 + 2, 20), width - 4, 130, "road", 4),
            label((x, 13), _turn(turn), "strong"),
            arrow((at[0], 144), (at[0], at[1] + 18)),
            arrow(at, ahead(at, skid.angle, 38), style="faint"),
            car(at, skid.angle, 34),
            label((x, 166), f"{decimal(skid.feet)} ft at {skid.angle}°"),
            label((x, 182), _speeds(skid), "muted.small"),
        ]
    key = (
        arrow((62, 201), (86, 201)),
        label((92, 205), "travels", "muted.small", "start"),
        arrow((176, 201), (200, 201), style="faint"),
        label((206, 205), "points", "muted.small", "start"),
    )
    turns = (f"{_turn(n)}: {decimal(s.feet)} ft at {s.angle}°, {_speeds(s)}" for n, s in enumerate(skids))
    return picture(f"A skid, turn by turn. {'. '.join(turns)}.", 212, marks, key)


def fishtail(side: str, feet: int) -> Html:
    length = 88
    way = 1 if side == "right" else -1
    nose = (WIDTH / 2 - way * 16, 38)
    swing = math.degrees(math.asin(min(feet * 4.4 / length, 0.9)))
    heading = 180 - way * swing
    tail_x = ahead(nose, heading, length)[0]
    return picture(
        f"A fishtail. The front of the car stays put, and the rear swings {feet} ft to the {side}.",
        166,
        box((2, 2), WIDTH - 4, 160, "road", 4),
        car(ahead(nose, 180, length / 2), 0, length, "ghost"),
        car(ahead(nose, heading, length / 2), heading - 180, length),
        label((nose[0], 18), "The front stays put", "muted.small"),
        arrow((nose[0], 144), (tail_x, 144)),
        label((tail_x + way * 8, 148), f"{feet} ft {side}", "strong", "start" if way > 0 else "end"),
    )


def spinout(spin: Spin) -> Html:
    """Each car drawn is a quarter turn on from the last; past three half-turns, only the last few are shown."""
    quarters = 2 * (spin.half_turns if spin.half_turns <= 3 else 2 + spin.half_turns % 2)
    start = 26
    slid = 84
    end = WIDTH - 26
    turning = (
        car((slid + (end - slid) * n / quarters, 54), 90 + 90 * n, 34, "ghost" if n < quarters else "")
        for n in range(quarters + 1)
    )
    turns = counted(spin.half_turns, "half-turn")
    facing = "backward" if spin.half_turns % 2 else "forward"
    return picture(
        f"A spinout. The car covers {spin.feet} ft and {turns}, and stops facing {facing}.",
        122,
        box((2, 2), WIDTH - 4, 118, "road", 4),
        label(((start + slid) / 2, 22), "slides", "muted"),
        label(((slid + end) / 2, 22), f"spins {turns}", "muted"),
        car((start, 54), 90, 34, "ghost"),
        turning,
        arrow((start, 88), (end, 88)),
        label((WIDTH / 2, 108), f"{spin.feet} ft, and stops facing {facing}", "strong"),
    )


def vault(launch: Launch) -> Html:
    arc = [(66 + 188 * n / 16, 78 - 44 * math.sin(math.pi * n / 16)) for n in range(17)]
    return picture(
        f"A vault. The car flies {decimal(launch.feet)} ft, and rolls on from where it lands.",
        112,
        box((2, 2), WIDTH - 4, 108, "road", 4),
        line((10, 100), (WIDTH - 10, 100), style="measure"),
        arrow(*arc),
        _end_on(38, 74, 25),
        _end_on(WIDTH / 2, 32, 170),
        _end_on(WIDTH - 38, 74, 335),
        label((WIDTH / 2, 88), f"flies {decimal(launch.feet)} ft", "strong"),
    )


def roll_strip(tumbles: Sequence[Tumble]) -> Html:
    """The car from behind at the end of each turn. A long roll shows its first turns."""
    shown = tumbles[:_MOST_TUMBLES]
    width = WIDTH / _ACROSS
    height = 122
    left = (WIDTH - width * min(len(shown), _ACROSS)) / 2
    marks: list[Content] = []
    for turn, tumble in enumerate(shown):
        x = left + width * (turn % _ACROSS + 0.5)
        top = height * (turn // _ACROSS)
        quarter = FACES_DOWN.index(tumble.face)
        marks += [
            box((x - width / 2 + 2, top + 20), width - 4, 62, "road", 4),
            label((x, top + 13), _turn(turn), "strong"),
            line((x - 32, top + 75), (x + 32, top + 75), style="measure"),
            _end_on(x, top + (53 if quarter % 2 else 57), 90 * quarter),
            label((x, top + 98), _down(tumble)),
            label((x, top + 113), f"{tumble.after.speed} mph", "muted.small"),
        ]
    bottom = height * math.ceil(len(shown) / _ACROSS)
    if more := len(tumbles) - len(shown):
        marks.append(label((WIDTH / 2, bottom + 10), f"and {counted(more, 'more turn')}", "muted"))
    turns = (f"{_turn(n)}: {_down(tumble)} at {tumble.after.speed} mph" for n, tumble in enumerate(tumbles))
    return picture(f"A roll, turn by turn. {'. '.join(turns)}.", bottom + (16 if more else 0), marks)


def _end_on(x: float, y: float, turned: float) -> Html:
    return tag(
        "g.car",
        tag("path.tires", d="M-19 8h9v9h-9zM10 8h9v9h-9z"),
        tag("path.shell", d="M-21 11v-12l5-3 4-13h24l4 13 5 3v12z"),
        tag("path.glass", d="M-12-5l3-9h18l3 9zM-18 2h7v3h-7zM11 2h7v3h-7z"),
        transform=f"translate({x:g} {y:g}) rotate({turned:g})",
    )


def _down(tumble: Tumble) -> str:
    return "upright" if tumble.after.upright else f"on its {tumble.face.rpartition('-')[2]}"


def _turn(turn: int) -> str:
    return ("This turn", "Next turn")[turn] if turn < 2 else f"In {turn} turns"


def _speeds(skid: Skid) -> str:
    return f"{skid.after.speed + skid.speed_lost} to {skid.after.speed} mph"
