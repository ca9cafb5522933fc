"""The head of a turn's page: whose turn it is, and everyone at a glance."""

from functools import lru_cache

from ballistic.combat.ability import dice_left, points_left
from ballistic.combat.car import Combatant
from ballistic.core.edition import Edition
from ballistic.core.markup import Html, tag
from ballistic.core.names import capitalized, spoken, uncapitalized
from ballistic.core.numbers import counted, decimal, signed
from ballistic.driving.distance import travel
from ballistic.fight.action import points_on_foot, speed_owed
from ballistic.fight.board import Board
from ballistic.fight.objects import is_gone
from ballistic.fight.state import Walker
from ballistic.widgets.answers import status
from ballistic.widgets.controls import button


def turn_status(board: Board) -> Html:
    state = board.state
    if walker := board.on_foot(state.turn):
        points = counted(points_on_foot(walker, board), "action point")
        run = "" if walker.stuck or walker.harnessed else f" Run {board.edition.characters.on_foot.run} ft."
        notes = "".join(f" {capitalized(note)}." for note in troubles_on_foot(walker))
        return status(walker.name, f"Round {state.round}.{run} {points} left.{notes}")
    car = board.car(state.turn)
    inches = decimal(travel(car.state.start_speed, state.scale, board.edition).inches)
    move = "Its move is over" if car.state.move_over else f"Move {inches} in"
    dice = counted(dice_left(car, board.road, board.edition), "die", "dice")
    points = counted(points_left(car, car.state.wheel, board.edition), "action point")
    notes = "".join(f" {capitalized(note)}." for note in troubles(car, board.edition))
    if (most := speed_owed(board)) is not None:
        notes += f" It is over its top speed, and must slow to {most} mph or less."
    detail = f"Round {state.round}. ", tag("b", move), f". {dice} and {points} left.{notes}"
    return status(f"{car.name}, {car.speed} mph", detail)


def troubles(car: Combatant, edition: Edition) -> list[str]:
    state = car.state
    motion = car.state.motion
    results = edition.crashes.results
    notes = {
        "junk" if car.junk else "wrecked": car.wrecked,
        "on fire": state.fires,
        f"tank blows in {state.tank_turns}": state.tank_turns is not None,
        "rolling" if motion.rolling else f"on its {uncapitalized(spoken(motion.down))}": motion.rolling
        or not motion.upright,
        "".join(f"{uncapitalized(results[skid].name)} to come" for skid in motion.queued[:1]): motion.queued,
        f"{signed(state.skid_to_hit)} to hit": state.skid_to_hit,
        counted(motion.blowouts, "tire") + " lost": motion.blowouts,
        "no driver" if state.wheel in state.gone else f"driver {car.driver.state}": not car.driven
        or car.driver.stunned,
        "in foam": state.foam_hp,
        "engine off": state.engine_off,
        "no power": not car.wrecked and (state.stalled or not car.numbers("motor", "engine")),
    }
    engine = [uncapitalized(edition.combat.engine.results[trouble.result].name) for trouble in state.troubles]
    return [note for note, true in notes.items() if true] + engine


def troubles_on_foot(walker: Walker) -> list[str]:
    notes = {
        walker.person.state: walker.person.state != "fine",
        "on fire": walker.fires,
        "choking": walker.choking,
        "stuck in a slick": walker.stuck,
        f"in the air for {counted(walker.aloft, 'turn')}" if walker.aloft else "in a paraglider": walker.harnessed,
    }
    return [note for note, true in notes.items() if true]


def roster(board: Board, looking: str) -> Html:
    state = board.state
    cards = []
    for name in state.order or state.names:
        if walker := board.on_foot(name):
            notes = troubles_on_foot(walker)
            figures = f"On foot, {decimal(walker.person.hp)} HP"
            health = (walker.person.hp, walker.person.max_hp)
        else:
            car = board.car(name)
            notes = ["gone"] if is_gone(board, name) else troubles(car, board.edition)
            figures = f"{car.speed} mph · {decimal(car.state.hull)} HP"
            health = (car.state.hull, car.sheet.hp)
        style = "now" if name == state.turn and not state.over else ""
        if name == looking:
            style += ".looking"
        cards.append(_card(name, figures, ", ".join(notes), health, style))
    return tag("div.roster", cards, role="group", aria_label="Turn order")


@lru_cache(maxsize=64)
def _card(name: str, figures: str, notes: str, health: tuple[int, int], style: str) -> Html:
    share = min(max(100 * health[0] // max(health[1], 1), 0), 100)
    lines = tag("b", name), " ", tag("small", figures), " ", bool(notes) and tag("small.trouble", notes)
    return button("look", name, lines, tag("span.health", style=f"width:{share}%"), style=style)
