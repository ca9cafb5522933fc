"""Whose turn it is, how everyone stands, and what lies around them."""

from math import dist

from ballistic.apps.arena.picture import paint_of
from ballistic.apps.arena.seats import computer_in
from ballistic.apps.tracker.turn import troubles, troubles_on_foot
from ballistic.arena import goals
from ballistic.arena.geometry import bearing, nearest
from ballistic.arena.measuring import range_between
from ballistic.arena.options import Sighting, sightings
from ballistic.arena.paths import first_touch
from ballistic.arena.shapes import outline
from ballistic.arena.world import world_of
from ballistic.combat.ability import dice_left, points_left
from ballistic.core import limits
from ballistic.core.markup import Content, Html, tag
from ballistic.core.names import capitalized
from ballistic.core.numbers import counted, decimal
from ballistic.fight.action import points_on_foot, speed_owed
from ballistic.fight.board import Board
from ballistic.widgets.controls import button

_NEARBY = 3


def heading(board: Board) -> Html:
    """Whose turn it is, the round, and how far they are from the goal."""
    name = board.state.turn
    pace = "on foot" if board.on_foot(name) else f"{board.car(name).speed} mph"
    round_ = tag("b", f"Round {board.state.round} of {goals.round_limit(board)}")
    where = tag("p.standing", round_, " ", progress(board, board.side_of(name)))
    return tag(f"div.whose.{paint_of(board, name)}", tag("p.headline", f"{name}, {pace}"), where)


def progress(board: Board, name: str) -> str:
    scenario = board.arena.scenario
    gates = scenario.gates
    if scenario.goal == "last-car" or board.on_foot(name):
        left = sum(goals.in_the_running(board, car.name) for car in board.state.cars)
        return f"Last car wins · {left} left" if scenario.goal == "last-car" else scenario.name
    if scenario.goal == "laps":
        lap, gate = divmod(board.token(name).gates, len(gates))
        return f"Lap {min(lap + 1, scenario.laps)} of {scenario.laps} · to gate {gate + 1}"
    runners = [token for token in board.arena.tokens if token.runner]
    runner = next((token for token in runners if token.name == name), runners[0] if runners else board.token(name))
    center = world_of(board).poses[runner.name].center
    feet = round(dist(center, nearest(outline(gates[min(runner.gates, len(gates) - 1)]), center)))
    return f"Get away · {feet} ft to go" if runner.name == name else f"Stop {runner.name} · {feet} ft"


def means(board: Board) -> str:
    """What the mover has left to spend, and anything that is wrong."""
    name = board.state.turn
    if walker := board.on_foot(name):
        notes = [f"{counted(points_on_foot(walker, board), 'action point')} left", *troubles_on_foot(walker)]
    else:
        car = board.car(name)
        dice = counted(dice_left(car, board.road, board.edition), "die", "dice")
        points = counted(points_left(car, car.state.wheel, board.edition), "action point")
        notes = [f"{dice}, {points}", *troubles(car, board.edition)]
        if (most := speed_owed(board)) is not None:
            notes.append(f"must slow to {most} mph or less")
    return " ".join(f"{capitalized(note)}." for note in notes)


def surroundings(board: Board) -> Html:
    """For a screen reader: each other car and person, what lies straight ahead, and the nearest other things."""
    name = board.state.turn
    world = world_of(board)
    seen = sightings(board, name)
    told = [_sighted(it) for it in seen if it.kind in ("car", "wreck", "person")]
    things = [*world.solids(name), *world.laid, *world.layout.features]
    touch = first_touch(world.outline(name), board.token(name).course, limits.MAP_FEET, things)
    told.append(f"Ahead: {touch.shape.name}, {round(touch.feet)} ft." if touch else "Nothing lies ahead.")
    told += [_sighted(it) for it in seen if it.kind not in ("car", "wreck", "person", "area")][:_NEARBY]
    gates = {"The next gate", *(gate.name for gate in board.arena.scenario.gates)}
    told += [_sighted(it) for it in seen if it.kind == "area" and it.name in gates]
    return tag("p.unseen.around", " ".join(told))


def roster(board: Board, *, aims: bool = True) -> Html:
    """Tapping the mover opens its sheet, and tapping anyone else takes aim."""
    state = board.state
    return tag(
        "div.field-of-cars",
        (_card(board, name, aims) for name in state.order or state.names),
        role="group",
        aria_label="Turn order",
    )


def _card(board: Board, name: str, may_aim: bool) -> Html:
    state = board.state
    world = world_of(board)
    if walker := board.on_foot(name):
        left = walker.person.hp
        whole = walker.person.max_hp
        notes = troubles_on_foot(walker)
        out = not walker.person.conscious
    else:
        car = board.car(name)
        left = car.state.hull
        whole = car.sheet.hp
        notes = ["off the map"] if board.token(name).left else troubles(car, board.edition)
        out = not goals.in_the_running(board, name)
    playing = bool(state.round) and not state.over
    aims = may_aim and playing and name != state.turn and not computer_in(board, state.turn)
    figures: Content = f"{decimal(max(left, 0))} HP"
    if playing and name != state.turn and not out:
        way = round(bearing(world.poses[state.turn].center, world.poses[name].center))
        arrow = tag("span.way", "↑", style=f"rotate:{way}deg", aria_hidden="true")
        figures = figures, " ", arrow, f"{range_between(world.outline(state.turn), world.outline(name))} ft"
    style = f"{paint_of(board, name)}.{'now' if playing and name == state.turn else ''}.{'out' if out else ''}"
    share = min(max(100 * left // max(whole, 1), 0), 100)
    return button(
        "aim" if aims else "look",
        name,
        tag("b", name),
        bool(driver := computer_in(board, name)) and (" ", tag("i.driver", driver)),
        " ",
        tag("small", figures, bool(notes) and (" ", tag("span.trouble", ", ".join(notes)))),
        tag("span.health", style=f"width:{share}%"),
        style=style,
    )


def _sighted(sighting: Sighting) -> str:
    turn = sighting.bearing
    way = {0: "dead ahead", 180: "behind"}.get(abs(turn), f"{abs(turn)}° {'right' if turn > 0 else 'left'}")
    return f"{capitalized(sighting.name)}: {sighting.feet} ft, {way}."
