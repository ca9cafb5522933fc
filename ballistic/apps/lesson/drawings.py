"""The road in the guided duel: the moves on offer, or the one that was chosen and how it ended."""

from collections.abc import Sequence

from ballistic.calculators.kit.shapes import WIDTH, Point, ahead, arrow, box, car, label, line, measure, picture
from ballistic.combat.car import Combatant
from ballistic.core.markup import Content, Html, tag
from ballistic.core.numbers import decimal
from ballistic.driving.distance import travel
from ballistic.fight.action import Action
from ballistic.fight.board import Board
from ballistic.fight.rams import Ram
from ballistic.fight.weapons import Shoot
from ballistic.fight.wheel import FaceHazard, SetSpeed, Steer

_HEIGHT, _LANE, _EAST, _LENGTH = 140, 76, 90, 44
# The heading at which a car turns that side to the west, where its attacker is.
_SHOWING = {"front": 270, "left": 0, "rear": 90}
_TURNS = {"front": 0, "right": 90, "rear": 180, "left": 270}

Scene = tuple[str, Content]


def road(before: Board, after: Board, actions: Sequence[Action], *, chosen: bool) -> Html:
    """The first car is the learner's. `after` is `before` until the chosen action has been played out."""
    match actions[0] if actions else None:
        case SetSpeed():
            told, marks = _moving(before, [one.speed or 0 for one in actions if isinstance(one, SetSpeed)])
        case Steer(kind="bend"):
            told, marks = _bending(before, after, [one.angle or 0 for one in actions if isinstance(one, Steer)], chosen)
        case Steer() | FaceHazard() as action:
            told, marks = _pothole(before, after, action)
        case Shoot() as shot:
            told, marks = _shooting(after, shot, chosen)
        case Ram() as ram:
            told, marks = _ramming(after, ram, chosen)
        case _:
            told = "The two cars, with the armor left on each side"
            marks = [
                _armored(after, one, (x, _LANE), _EAST + _slide(one, after))
                for one, x in zip(after.cars, (80, 240), strict=True)
            ]
    return picture(f"{told}.", _HEIGHT, box((0, 0), WIDTH, _HEIGHT, "road", 6), marks)


def _model(board: Board, one: Combatant, at: Point, heading: float) -> Html:
    down = one.wrecked or not one.state.motion.upright
    return car(at, heading, _LENGTH, "wrecked" if down else "" if one.name == board.state.cars[0].name else "rival")


def _slide(one: Combatant, board: Board) -> int:
    """The angle of the skid that a car is in, which its penalty to hit gives away."""
    rows = board.edition.crashes.skid_angles
    return next((row.angle for row in rows if one.state.skid_to_hit and row.to_hit == one.state.skid_to_hit), 0)


def _armored(board: Board, one: Combatant, at: Point, heading: float, hit: str = "") -> Content:
    def figure(side: str, turn: int) -> Html:
        x, y = ahead(at, heading + turn, 26 if turn % 180 else 36)
        return label((x, y + 4), str(one.state.armor[side]), "strong.bad" if side == hit else "small.muted")

    key = label((at[0], 20), "Armor HP", "small.muted")
    return _model(board, one, at, heading), [figure(side, turn) for side, turn in _TURNS.items()], key


def _moving(board: Board, speeds: Sequence[int]) -> Scene:
    you = board.cars[0]
    now, *later = (float(travel(speed, board.state.scale, board.edition).inches) for speed in (you.speed, *speeds))
    unit = 215 / max(now + max(later), 1)
    start, end = 30, 30 + now * unit
    marks: list[Content] = [car((start, _LANE), _EAST, _LENGTH, "ghost"), _model(board, you, (end, _LANE), _EAST)]
    marks += [measure((start, 104), (end, 104)), label((max((start + end) / 2, 48), 123), f"This turn: {now:.3g} in")]
    for row, (speed, inches) in enumerate(zip(speeds, later, strict=True)):
        y = _LANE + 22 * (row - (len(speeds) - 1) / 2)
        tip = end + 22 + max(inches * unit, 10)
        marks += [arrow((end + 26, y), (tip, y)), label((tip + 5, y + 4), f"{speed} mph", "small", "start")]
    marks.append(label((end + 28, 34), "Next turn", "small.muted", "start"))
    moves = ", ".join(f"{inches:.3g} inches at {speed} mph" for speed, inches in zip(speeds, later, strict=True))
    return f"{you.name} moves {now:.3g} inches this turn. Next turn: {moves}", marks


def _crashed(board: Board, one: Combatant, start: Point) -> Scene:
    end = start[0] + 85, start[1]
    tracks = (line((start[0], start[1] + gap), (end[0], end[1] + gap), style="danger") for gap in (-6, 6))
    marks = tracks, _model(board, one, end, _EAST - (_slide(one, board) or 150))
    return f"{one.name} loses control and slides straight on", marks


def _bending(before: Board, after: Board, angles: Sequence[int], chosen: bool) -> Scene:
    you, corner = after.cars[0], (130, 112)
    marks: list[Content] = [line((70, corner[1]), (WIDTH - 20, corner[1]), style="faint")]
    marks.append(car((46, corner[1]), _EAST, _LENGTH, "" if after is before else "ghost"))
    if after is not before and you.state.tables_rolled:
        told, slide = _crashed(after, you, (corner[0], corner[1] - 4))
        return told, [marks, slide, line((72, corner[1]), corner, style="path")]
    for angle in angles:
        heading, done = _EAST - angle, after is not before
        x, y = ahead(corner, heading, 92)
        marks.append(arrow((72, corner[1]), corner, ahead(corner, heading, 50 if done else 80)))
        marks.append(label((x + 26, y + 22) if done else (x + 4, y + 3), f"{angle}°", "strong"))
        marks.append(done and _model(after, you, ahead(corner, heading, 78), heading))
    return f"{you.name} {'takes' if chosen else 'can take'} a bend of {' or '.join(map(str, angles))} degrees", marks


def _pothole(before: Board, after: Board, action: Steer | FaceHazard) -> Scene:
    one, lane = after.car(action.car), 92
    hole = tag("ellipse.solid", cx=150, cy=lane, rx=17, ry=12), label((150, lane + 30), "Pothole", "small.muted")
    if after is before:
        return f"{one.name} nears a pothole", (
            hole,
            _model(after, one, (50, lane), _EAST),
            arrow((78, lane), (124, lane)),
        )
    start = hole, car((50, lane), _EAST, _LENGTH, "ghost")
    if one.state.tables_rolled:
        told, slide = _crashed(after, one, (170, lane))
        return told, (start, line((78, lane), (170, lane), style="path"), slide)
    y, angle = (lane - 45, action.angle or 0) if isinstance(action, Steer) else (lane, 0)
    path = line((78, lane), (100, lane), (130, y), (215, y), style="path")
    end = ahead((215, y), _EAST + angle, 26)
    return f"{one.name} gets past the pothole", (start, path, _model(after, one, end, _EAST + angle))


def _shooting(board: Board, shot: Shoot, chosen: bool) -> Scene:
    firer, target = board.car(shot.car), board.car(shot.target)
    heading = _SHOWING[shot.side] if chosen else 315
    tracers = (line((80, _LANE), (190, _LANE + spread), style="danger" if chosen else "faint") for spread in (-9, 0, 9))
    marks = (
        _model(board, firer, (52, _LANE), _EAST),
        tracers,
        _armored(board, target, (244, _LANE), heading, shot.side if chosen else ""),
        label((135, _LANE + 32), f"{decimal(shot.feet or 0)} ft", "small.muted"),
        chosen and shot.concealed and box((184, _LANE + 3), 9, 40, "solid", 2),
    )
    armor = ", ".join(f"{side} {target.state.armor[side]}" for side in _TURNS)
    return f"{firer.name} aims at {target.name}, whose armor is {armor}", marks


def _ramming(board: Board, ram: Ram, chosen: bool) -> Scene:
    you, rival = board.car(ram.car), board.car(ram.target)
    if not chosen:
        marks = _model(board, you, (52, _LANE), _EAST), arrow((82, _LANE), (185, _LANE), style="danger")
        return f"{you.name} bears down on {rival.name}", (marks, _armored(board, rival, (244, _LANE), 315))
    struck = board.edition.combat.collisions.kinds[ram.kind].strikes
    side = ram.side if struck == "side" else struck
    contact = 170, _LANE
    sparks = (
        line(ahead(contact, turn, 26), ahead(contact, turn, 40), style="danger") for turn in (-25, 0, 25, 155, 180, 205)
    )
    return f"{you.name} hits {rival.name}'s {side}", (
        arrow((40, _LANE), (116, _LANE)),
        _model(board, you, (contact[0] - 22, _LANE), _EAST),
        _model(board, rival, (contact[0] + (12 if struck == "side" else 22), _LANE), _SHOWING[side]),
        sparks,
        label((265, _LANE - 4), f"{side.title()} armor", "small.muted"),
        label((265, _LANE + 13), f"{rival.state.armor[side]} HP", "strong.bad"),
    )
